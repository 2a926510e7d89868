"use strict";
const require_start = require("./start.js");
const require_choose = require("./choose.js");
const require_task_files = require("./task-files.js");
const require_json = require("./json.js");
const require_conversation = require("./conversation.js");
const require_backends = require("./backends.js");
const require_control = require("./control.js");
const USAGE = {
	synopsis: "contract control [options]",
	about: "Plants a syntax error, a TODO and a one-word edit of the contract in a copy of the work, and has it reviewed. Exits 0 if the reviewer finds all three, 1 if it does not.",
	flags: {
		...require_start.CHANGE_FLAGS,
		format: require_start.TEXT_OR_JSON_FLAG
	},
	settings: ["contract"]
};
function allPassReport({ hash, criteria }) {
	return {
		origin: "text",
		path: null,
		text: [`Contract: ${hash}`, ...criteria.map(({ id }) => `- ${id} PASS`)].join("\n")
	};
}
async function run(args) {
	const line = await require_start.parseCommandLine(USAGE, args);
	if (line === null) return require_start.EXIT.pass;
	const { flags, overrides } = line;
	const repository = await require_start.openRepository(flags.repo ?? ".");
	const comparison = await require_start.compare(repository, flags);
	const settings = await require_start.loadSettings(comparison.baseTip, overrides);
	const secrets = require_start.secretsFromEnvironment();
	const reviewer = require_backends.reviewerOf(settings, secrets, true);
	if (reviewer === null) throw new require_start.CannotRunError("There is no reviewer to test. Give --reviewer or --reviewer-command.");
	if (reviewer.obstacle) throw new require_start.CannotRunError(reviewer.obstacle);
	const contract = (await require_choose.chooseContract({
		comparison,
		settings,
		texts: [],
		change: { files: [] },
		bound: void 0
	})).contract ?? await require_task_files.resolveContract({
		comparison,
		settings: {
			...settings,
			contract: "CONTRACT.md"
		},
		texts: []
	});
	if (contract === null) throw require_task_files.noContractAt(require_start.DEFAULT_CONTRACT_PATH);
	require_task_files.refuseFaults(contract.path, require_task_files.readForm(contract.text).faults);
	const report = await (flags.report === void 0 ? require_start.findReportFile(comparison, settings) : require_start.readGivenReport(flags.report, repository.root, settings));
	const texts = [report && require_start.hashesIn(report.text).includes(contract.hash) ? report : allPassReport(contract)];
	const own = [...require_start.reportPaths(settings), report?.path];
	const change = { files: (await comparison.change()).files.filter(({ path }) => !own.includes(path)) };
	const brief = await require_conversation.writeBrief({
		comparison,
		change,
		contract,
		texts,
		evidence: new Map(),
		runs: new Map(),
		secrets
	});
	for (const { message } of await require_conversation.redactionNotices(comparison, change, secrets)) process.stderr.write(`${message}\n`);
	const archive = await require_conversation.contractArchive({
		comparison,
		secrets
	}, contract.hash, null);
	const { passed, demands, attempt, file } = await require_start.showProgress("Testing the reviewer on planted faults", () => require_control.putToControl(brief, {
		reviewer,
		settings,
		secrets
	}, archive));
	const name = require_start.code(reviewer.name);
	const verdict = "failure" in attempt ? `FAIL  ${name} gave no usable answer, so it has not passed the negative control. ${attempt.failure}` : passed ? `PASS  ${name} passed the negative control.` : `FAIL  ${name} failed the negative control, and cannot approve.`;
	const lines = [
		...demands.map(({ demand, met }) => `${met ? "\u2713 met   " : "\u2717 missed"}  The reviewer ${demand}.`),
		`Full answer: ${file}`,
		verdict
	];
	const failure = "failure" in attempt ? attempt.failure : null;
	const outcome = {
		schema: 1,
		conclusion: passed ? "pass" : "fail",
		reviewer: reviewer.name,
		demands,
		failure,
		file
	};
	process.stdout.write(flags.format === "json" ? require_json.inertJson(outcome) : `${lines.map(require_start.inertLine).join("\n")}\n`);
	return passed ? require_start.EXIT.pass : require_start.EXIT.fail;
}
exports.run = run;
