"use strict";
const require_task_files = require("./task-files.js");
const require_versions = require("./versions.js");
const require_start = require("./start.js");
const require_target = require("./target.js");
const USAGE = {
	synopsis: "contract lock [FILE] [options]",
	about: "Checks the contract's form, locks it in this clone and prints its SHA-256. Run it before the work starts.",
	flags: require_target.TARGET_FLAGS,
	settings: [],
	takesArguments: true
};
const BLANK = /^<[^<>]+>$/;
function refuseOverruled({ path, onBase, pinnedHash }, hash) {
	if (pinnedHash !== null && !pinnedHash.toLowerCase().includes(hash)) throw new require_start.CannotRunError(`The settings lock another contract, which outranks a local lock. Set \`contract-hash\` to ${hash} on the base branch.`);
	if (pinnedHash === null && onBase !== null && onBase.hash !== hash) throw new require_start.CannotRunError(`The base branch holds another ${require_start.code(path)}, which outranks a local lock. Put this one there, or pass --contract-hash ${hash}.`);
}
function remarks(path, { criteria, conditions }) {
	const ids = criteria.map(({ id }) => id);
	return [
		`Locked ${require_start.code(path)}: ${require_start.counted(ids.length, "criterion", "criteria")} (${require_start.codeList(ids, 12)}) and ${require_start.counted(conditions.length, "not-done condition")}.`,
		...criteria.flatMap(({ id, command }) => command === null ? [] : `${require_start.code(id)} is decided by ${require_start.code(command)}.`),
		`The report must carry the hash, and a line for each criterion, such as ${require_start.code(`- ${ids[0]} PASS src/file.js:4`)}.`
	];
}
function lockLocally({ path, comparison, workBranch: branch, onBase, isGiven }, current) {
	const locks = require_versions.readLocks(comparison.repository);
	const standing = locks.find((lock) => (lock.branch === branch || lock.branch === null) && (lock.path !== path || lock.hash !== current.hash));
	if (standing) throw new require_start.CannotRunError(`${require_start.code(standing.path)} is already locked, with the hash ${standing.hash}. A person who means to change the contract runs \`claimcheck contract unlock\` first.`);
	if (onBase !== null && !isGiven) return;
	require_versions.writeLocks(comparison.repository, [...locks.filter((lock) => lock.branch !== branch), {
		path,
		...current,
		branch
	}]);
}
async function run(args) {
	const line = await require_start.parseCommandLine(USAGE, args);
	if (line === null) return require_start.EXIT.pass;
	const target = await require_target.findTarget(line);
	const { path, current, onBase, workBranch } = target;
	if (current === null) throw require_task_files.noContractAt(path);
	const form = require_task_files.readForm(current.text);
	const blanks = form.criteria.filter(({ text }) => BLANK.test(text)).map(({ id }) => `${require_start.code(id)} is still the template's blank. Fill it in.`);
	require_task_files.refuseFaults(path, [...form.faults, ...blanks]);
	refuseOverruled(target, current.hash);
	const isLeftToBase = require_task_files.isTaskPath(path) && (onBase !== null || workBranch === null);
	if (!isLeftToBase) lockLocally(target, current);
	const lines = remarks(path, form);
	if (isLeftToBase) lines.push(`${onBase ? "It" : "Once it is on the base branch, it"} binds ${require_task_files.bindingPhrase(require_task_files.bindingOf(path, current.text))}.`);
	else if (!onBase) lines.push("This lock holds in this clone only. For CI, put the file on the base branch or set `contract-hash`.");
	process.stdout.write(`${current.hash}\n`);
	process.stderr.write(`${lines.map(require_start.inertLine).join("\n")}\n`);
	return require_start.EXIT.pass;
}
exports.run = run;
