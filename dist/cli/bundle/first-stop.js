"use strict";
const require_start = require("./start.js");
const require_reflog = require("./reflog.js");
const require_hook = require("./hook.js");
const require_position = require("./position.js");
const SETTINGS = new Set(require_start.SETTINGS_PATHS);
async function onlySetsUp(repository, from, to) {
	const files = await require_start.diff(repository, [from, to]);
	const contract = files.find(({ path, oldPath }) => [path, oldPath].includes(require_start.DEFAULT_CONTRACT_PATH));
	if (contract ? contract.before : !files.some(({ path }) => SETTINGS.has(path))) return false;
	const { fileRole } = await Promise.resolve().then(() => require("./prose.js")).then((n) => n.syntax_exports);
	return files.every(({ path }) => !["source", "test"].includes(fileRole(path)));
}
async function endOfSetUp(repository, start, commits) {
	let end = null;
	for (const commit of commits.toReversed()) {
		if (!await onlySetsUp(repository, end ?? start, commit)) break;
		end = commit;
	}
	return end;
}
const HOUR_MS = 36e5;
const RECENT_COMMITS_MS = 4 * HOUR_MS;
const RECENT_REPORT_MS = HOUR_MS;
async function tipBefore(position, commit) {
	const { repository, baseTip, checkedOut, onBase } = position;
	if (onBase === null || commit === null || commit === checkedOut) return baseTip;
	return await require_start.mergeBase(repository.git, baseTip, commit) === commit ? commit : baseTip;
}
async function oldestReportTime({ repository }, commit) {
	const committed = commit === null ? 0 : Number(await require_start.runGit(repository.git, [
		"log",
		...[
			"-1",
			"--no-show-signature",
			"--format=%ct"
		],
		commit,
		"--"
	])) * 1e3;
	return Math.max(Date.now() - RECENT_REPORT_MS, committed <= Date.now() ? committed : 0);
}
function turnStart({ tree }, own, last) {
	if (last === null) return own;
	if (!last.isOpen) return last.mark;
	return last.mark.tree === tree ? own : {
		...own,
		at: Math.max(own.at, last.mark.at)
	};
}
async function inferSession(position, began, last) {
	const { git } = position.repository;
	const moves = await require_reflog.branchMoves(git, position.branch);
	const commitAt = (time) => require_reflog.beforeCommitsSince(moves, time) ?? position.checkedOut;
	const recently = Date.now() - RECENT_COMMITS_MS;
	const commit = commitAt(began ?? recently);
	const committed = commit ?? await require_position.emptyTree(git);
	const tree = began === null ? committed : await require_start.treeAsOf(git, committed, position.tree, began);
	const earliest = commitAt(Math.min(began ?? recently, recently));
	const beginning = {
		commit: earliest,
		baseTip: await tipBefore(position, commit),
		tree,
		at: began ?? recently
	};
	const count = began === null ? moves.findIndex((move) => move.commit === commit) : 0;
	const recent = moves.filter((_, index) => index < count).map((move) => move.commit);
	const own = {
		tree: await endOfSetUp(position.repository, committed, recent) ?? tree,
		at: began ?? await oldestReportTime(position, earliest)
	};
	const isLastEarlier = began !== null && last !== null && last.mark.at < began;
	const session = require_hook.newSession(beginning, turnStart(position, own, isLastEarlier ? null : last));
	return position.onBase === "local" ? {
		...session,
		earlierStarts: recent.slice(0, 3)
	} : session;
}
exports.inferSession = inferSession;
