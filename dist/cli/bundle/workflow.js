"use strict";
const require_schemas = require("./schemas.js");
const require_dist$1 = require("./dist.js");
const CHECK_NAME = "claimcheck report";
const STATUS_NAME = "claimcheck";
var import_dist = require_dist$1.require_dist();
const scalar = require_schemas.union([
	require_schemas.string(),
	require_schemas.number(),
	require_schemas.boolean()
]).transform(String).nullish().catch(null);
const WRAPPED = require_schemas.object({
	command: scalar,
	run: scalar
}).nullish().catch(null);
const STEP = require_schemas.object({
	name: scalar,
	run: scalar,
	uses: scalar,
	with: WRAPPED,
	"continue-on-error": scalar
});
const GROUP = require_schemas.object({ parallel: require_schemas.array(require_schemas.unknown()) });
const CONTROL_KEYS = [
	"wait",
	"wait-all",
	"cancel"
];
const texts = require_schemas.union([require_schemas.string().transform((one) => [one]), require_schemas.array(require_schemas.string())]).catch([]);
const JOB = require_schemas.object({
	name: scalar,
	uses: scalar,
	needs: texts,
	environment: require_schemas.unknown().optional(),
	steps: require_schemas.array(require_schemas.unknown()).catch([]),
	"continue-on-error": scalar
}).catch({
	needs: [],
	steps: []
});
const TRIGGER = require_schemas.object({
	paths: require_schemas.unknown().optional(),
	"paths-ignore": require_schemas.unknown().optional(),
	workflows: texts
}).catch({ workflows: [] });
const WORKFLOW = require_schemas.object({
	name: scalar,
	on: require_schemas.unknown().optional(),
	jobs: require_schemas.record(require_schemas.string(), JOB).catch({})
}).catch({ jobs: {} });
const WORKFLOW_PATH = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const OTHER_REPOSITORY = /^[\w.-]+\/[\w.-]+\/\S+@\S+$/;
const EXPRESSION = /\$\{\{.{0,500}?\}\}/s;
const NAMES_HEAD = /github\.event\.pull_request\.(?:head\.(?:sha|ref)|merge_commit_sha)|refs\/pull\//;
function leniencyOf(continueOnError) {
	if (!continueOnError || continueOnError === "false") return "never";
	return continueOnError === "true" ? "always" : "sometimes";
}
function stepOf({ name, run = null, uses = null, ...rest }) {
	return {
		name: name ?? `Run ${(run ?? uses ?? "").trim().split("\n")[0]?.trim()}`,
		run: run ?? rest.with?.run ?? rest.with?.command ?? null,
		uses,
		mayFail: leniencyOf(rest["continue-on-error"]) !== "never"
	};
}
function isLocal(uses) {
	return /^[.$]\//.test(uses ?? "");
}
function flattened(steps) {
	return steps.flatMap((step) => {
		const group = GROUP.safeParse(step).data;
		if (group) return flattened(group.parallel);
		const { data } = STEP.safeParse(step);
		if (data?.run || data?.uses) return [stepOf(data)];
		return CONTROL_KEYS.some((key) => key in Object(step)) ? [] : [null];
	});
}
function definedJob([key, { name, needs, uses = null, ...job }]) {
	const steps = flattened(job.steps);
	const isKnownCall = isLocal(uses) || OTHER_REPOSITORY.test(uses ?? "");
	return {
		key,
		name: name ?? key,
		needs,
		uses,
		steps: steps.filter((step) => step !== null),
		mayFail: leniencyOf(job["continue-on-error"]),
		hasEnvironment: Boolean(job.environment),
		isOpaque: steps.includes(null) || steps.length === 0 && !isKnownCall
	};
}
function documentOf(text) {
	try {
		return (0, import_dist.parse)(text, {
			logLevel: "error",
			uniqueKeys: false,
			merge: true
		});
	} catch {
		return null;
	}
}
function parseWorkflow(text) {
	const { name = null, on, jobs } = WORKFLOW.parse(documentOf(text));
	const triggers = require_schemas.record(require_schemas.string(), TRIGGER).catch({}).parse(on);
	return {
		name,
		events: [...texts.parse(on), ...Object.keys(triggers)],
		follows: triggers.workflow_run?.workflows ?? [],
		jobs: Object.entries(jobs).map(definedJob),
		isPathFiltered: [triggers.pull_request, triggers.push].some((one) => Boolean(one?.paths ?? one?.["paths-ignore"])),
		namesHead: NAMES_HEAD.test(text)
	};
}
async function readWorkflows(commit) {
	const files = await commit.files((await commit.tree()).paths.filter((path) => WORKFLOW_PATH.test(path)));
	return new Map([...files].map(([path, file]) => [path, parseWorkflow(file.state === "text" ? file.text : "")]));
}
function fit(template, shown) {
	const [first = "", ...rest] = template.split(EXPRESSION).map((part) => part.trim());
	if (rest.length === 0) return shown === first || shown.startsWith(`${first} (`) ? first.length + 1 : -1;
	if (!shown.startsWith(first)) return -1;
	let at = first.length;
	for (const part of rest) {
		const found = shown.indexOf(part, at);
		if (found < 0) return -1;
		at = found + part.length;
	}
	return first.length + rest.join("").length;
}
function definitionOf(candidates, shown) {
	const fits = candidates.map((candidate) => fit(candidate.name, shown));
	const best = fits.reduce((most, one) => Math.max(most, one), 0);
	return candidates.filter((_, index) => fits[index] === best);
}
function prerequisites(workflow, job) {
	const keys = new Set(job.needs);
	for (const key of keys) for (const more of workflow.jobs.find((one) => one.key === key)?.needs ?? []) keys.add(more);
	return keys;
}
Object.defineProperty(exports, "CHECK_NAME", {
	enumerable: true,
	get: function() {
		return CHECK_NAME;
	}
});
Object.defineProperty(exports, "STATUS_NAME", {
	enumerable: true,
	get: function() {
		return STATUS_NAME;
	}
});
Object.defineProperty(exports, "definitionOf", {
	enumerable: true,
	get: function() {
		return definitionOf;
	}
});
Object.defineProperty(exports, "isLocal", {
	enumerable: true,
	get: function() {
		return isLocal;
	}
});
Object.defineProperty(exports, "parseWorkflow", {
	enumerable: true,
	get: function() {
		return parseWorkflow;
	}
});
Object.defineProperty(exports, "prerequisites", {
	enumerable: true,
	get: function() {
		return prerequisites;
	}
});
Object.defineProperty(exports, "readWorkflows", {
	enumerable: true,
	get: function() {
		return readWorkflows;
	}
});
