"use strict";
const require_start = require("./start.js");
const require_choose = require("./choose.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_command = require("./command.js");
const require_task_files = require("./task-files.js");
const require_gate = require("./gate.js");
const require_federation = require("./federation.js");
const require_backends = require("./backends.js");
async function findCheckout(directory) {
	const root = (0, node_path.resolve)(directory);
	if (!(0, node_fs.existsSync)((0, node_path.join)(root, ".git"))) return null;
	const git = require_start.extended(require_start.gitIn(root), { config: [`safe.directory=${root.replaceAll("\\", "/")}`] });
	const [located, object] = await Promise.all([require_start.tryGit(git, [
		"rev-parse",
		"--git-common-dir",
		"HEAD"
	]), require_start.tryGit(git, [
		"cat-file",
		"commit",
		"HEAD"
	])]);
	const [commonDirectory, commit] = located.stdout.split("\n");
	if (located.code !== 0 || !commonDirectory || !commit) return null;
	const parents = object.stdout.split("\n\n", 1)[0]?.match(/(?<=^parent )[0-9a-f]+/gm) ?? [];
	return {
		git,
		root,
		commonDirectory: (0, node_path.resolve)(root, commonDirectory),
		commit,
		parents
	};
}
function isMergeOf({ parents }, head) {
	return parents.length === 2 && parents[1] === head;
}
function holdsHead(checkout, head) {
	return checkout !== null && (checkout.commit === head || isMergeOf(checkout, head));
}
async function workplace({ comparison, forbidden }) {
	if (forbidden !== null) return { why: forbidden };
	const { repository, headCommit } = comparison;
	const { root } = repository;
	if (root !== null && (headCommit === null || holdsHead(await findCheckout(root), headCommit))) return { directory: root };
	return { why: "The commit is not checked out. Check it out first; in a workflow, add actions/checkout." };
}
async function run(command, directory, { settings, secrets, progress }) {
	const { exitCode, timedOut, excerpt } = await progress(`Running ${command}`, () => require_command.runCommand({
		command,
		directory,
		secrets,
		timeoutSeconds: settings.commandTimeout,
		mergeOutput: true
	}));
	return {
		name: command,
		from: "command",
		status: timedOut ? "unfinished" : exitCode === 0 ? "passed" : "failed",
		exitCode,
		excerpt,
		url: null
	};
}
async function runCriteria(criteria, context) {
	const place = await workplace(context);
	const byCommand = new Map();
	const runs = new Map();
	for (const { id, command } of criteria) {
		if (command === null) continue;
		const outcome = byCommand.get(command) ?? ("why" in place ? {
			status: "not-run",
			...place
		} : await run(command, place.directory, context));
		byCommand.set(command, outcome);
		runs.set(id, outcome);
	}
	return runs;
}
const PARSERS = {
	javascript: async () => (await Promise.resolve().then(() => require("./javascript.js"))).parseJavaScript,
	json: async () => (await Promise.resolve().then(() => require("./json2.js"))).parseJson,
	python: async () => (await Promise.resolve().then(() => require("./python.js"))).parsePython,
	shell: async () => (await Promise.resolve().then(() => require("./shell.js"))).parseShell,
	yaml: async () => (await Promise.resolve().then(() => require("./yaml.js"))).parseYaml
};
async function parseScripts(scripts) {
	const parses = new Map();
	for (const [language, load] of Object.entries(PARSERS)) {
		const own = scripts.filter(({ path, text }) => require_gate.scriptLanguage(path, text) === language);
		const parsed = own.length === 0 ? [] : await (await load())(own);
		for (const [index, script] of own.entries()) parses.set(script, parsed[index]);
	}
	return scripts.map((script) => parses.get(script) ?? { state: "unchecked" });
}
function whyForbidden({ mayRunCommands, settings }) {
	if (!mayRunCommands) return "No code of the pull request may run here.";
	return require_federation.isFederated(settings) ? "With `reviewer-oidc`, no code of the pull request may run in this job." : null;
}
function uncheckedNotices(paths) {
	if (paths.size === 0) return [];
	return [{
		message: `The syntax of ${require_start.codeList([...paths])} was not checked: it is a template, or no fitting interpreter is installed.`,
		prominent: false
	}];
}
async function contractStage(request, work, history) {
	const { contract, breaches, notices, bound } = await require_choose.chooseContract({
		...request,
		change: work.change,
		bound: history.bound
	});
	if (contract === null) return require_gate.withoutContract(request, breaches, notices);
	const stored = history.review;
	const reviewer = require_backends.reviewerOf(request.settings, request.secrets, request.mayRunCommands);
	const marks = require_task_files.readMarks(contract.criteria, request.texts);
	const markOf = new Map(marks.claims.map(({ subject, mark }) => [subject, mark]));
	const criterionRuns = require_start.once(async () => {
		const decided = contract.criteria.filter(({ id, command }) => command !== null && markOf.get(id) === "pass");
		return contract.mayRunCommands && decided.length > 0 ? runCriteria(decided, {
			...request,
			forbidden: whyForbidden(request)
		}) : new Map();
	});
	const unchecked = new Set();
	async function parses(scripts) {
		const parsed = await parseScripts(scripts);
		for (const [index, { path }] of scripts.entries()) if (parsed[index]?.state === "unchecked") unchecked.add(path);
		return parsed;
	}
	let reviewed = null;
	const review = require_start.once(async () => {
		if (reviewer === null) return null;
		const { reviewWork } = await Promise.resolve().then(() => require("./contract-review.js"));
		reviewed = await reviewWork({
			request,
			change: work.change,
			contract,
			breaches,
			marks,
			runs: await criterionRuns(),
			reviewer,
			stored
		});
		return reviewed;
	});
	return {
		claims: marks.claims,
		providers: {
			contract: require_gate.inTurn(async () => contract),
			breaches: require_gate.inTurn(async () => breaches),
			marks: require_gate.inTurn(async () => markOf),
			parses: require_gate.inTurn(parses),
			criterionRuns: require_gate.inTurn(criterionRuns),
			review: require_gate.inTurn(async () => (await review())?.summary ?? null)
		},
		close() {
			const { path, hash, criteria } = contract;
			return {
				summary: {
					path,
					hash,
					lock: require_start.lockBreach(contract) === null && breaches.length === 0 ? contract.lock?.by ?? null : null,
					criteria: criteria.length,
					review: reviewed?.summary ?? null
				},
				remembered: {
					review: reviewed?.history ?? stored,
					...bound && { bound }
				},
				notices: [
					...notices,
					...reviewed?.notices ?? [],
					...uncheckedNotices(unchecked)
				]
			};
		}
	};
}
exports.contractStage = contractStage;
