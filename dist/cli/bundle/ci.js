"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_start = require("./start.js");
const require_verify_pull_request = require("./verify-pull-request.js");
const require_prose = require("./prose.js");
const require_workflow = require("./workflow.js");
const require_schemas = require("./schemas.js");
const require_picomatch$1 = require("./picomatch.js");
const require_gate = require("./gate.js");
const require_results = require("./results.js");
let node_timers_promises = require("node:timers/promises");
const OWN_NAME = /(?:^| \/ )claim[- ]?check\b/i;
const OWN_ACTION = /(?:^|\/)claimcheck(?:[@/]|$)/i;
const OWN_COMMAND = /(?:^|[\s/])claimcheck(?:@\S+)? verify\b/;
const MAX_CALL_DEPTH = 4;
function workflowPath({ path }) {
	return path?.split("@")[0] ?? "";
}
function calledWorkflow({ uses }, workflows) {
	return require_workflow.isLocal(uses) ? workflows.get(uses.slice(2)) : void 0;
}
function jobsBehind(job, workflows, depth = 0) {
	const called = depth < MAX_CALL_DEPTH ? calledWorkflow(job, workflows)?.jobs : void 0;
	return called?.length ? called.flatMap((inner) => jobsBehind(inner, workflows, depth + 1)) : [job];
}
function findDefinitions(workflow, name, workflows, depth) {
	const jobs = workflow?.jobs ?? [];
	const cut = name.indexOf(" / ");
	const callers = jobs.filter((job) => job.uses !== null);
	const [caller] = cut < 0 || depth >= MAX_CALL_DEPTH ? [] : require_workflow.definitionOf(callers, name.slice(0, cut));
	if (caller === void 0) {
		const found = require_workflow.definitionOf(jobs, name);
		return found.length === 1 ? found : [];
	}
	return [caller, ...findDefinitions(calledWorkflow(caller, workflows), name.slice(cut + 3), workflows, depth + 1)];
}
function jobOf(job, run, workflows) {
	const chain = findDefinitions(workflows.get(workflowPath(run)), job.name, workflows, 0);
	return {
		...job,
		steps: job.steps,
		run,
		entry: chain[0] ?? null,
		definition: chain.at(-1) ?? null
	};
}
function isPostedCheck({ name, entry, steps, runner_name, labels, status, conclusion }) {
	const hasNoRunner = !steps?.length && !runner_name && labels?.length === 0;
	return name === "claimcheck report" || hasNoRunner && !(status === "queued" || conclusion === "skipped" || conclusion === "cancelled") && (entry === null || entry.name.includes("${{"));
}
function planOf(entry, run) {
	return {
		name: entry.name,
		run,
		entry,
		definition: entry,
		steps: null
	};
}
function unnamedPlan(run) {
	return {
		name: run.name ?? "a workflow",
		run,
		entry: null,
		definition: null,
		steps: null
	};
}
function namesOf(jobs) {
	return require_start.codeList([...new Set(jobs.map(({ name }) => name))]);
}
function isFinished({ status }) {
	return status === "completed";
}
function hasRun(job) {
	return isFinished(job) && job.conclusion !== "skipped";
}
function isPassedOver({ conclusion }) {
	return conclusion === "skipped" || conclusion === "neutral";
}
function isRed({ conclusion }) {
	return conclusion === "failure";
}
function isOptional(job) {
	return job.conclusion !== "success" && (job.definition?.mayFail === "always" || isRed(job) && job.run.conclusion === "success");
}
function mayBeOptional(job, all) {
	if (job.definition?.mayFail !== "sometimes" || !isRed(job) || isOptional(job)) return false;
	const isOtherCause = (other) => other.run.id === job.run.id && isRed(other) && other.entry !== job.entry;
	return !isRed(job.run) || all.some(isOtherCause);
}
function runsClaimcheck({ name, definition, steps }) {
	return OWN_NAME.test(name) || (steps ?? []).some((step) => OWN_ACTION.test(step.name)) || [definition, ...definition?.steps ?? []].some((part) => OWN_ACTION.test(part?.uses ?? "")) || (definition?.steps ?? []).some((step) => OWN_COMMAND.test(step.run ?? ""));
}
function ownJobs(jobs, self) {
	const running = jobs.filter((job) => !isFinished(job));
	return [
		(job) => job.definition?.key === self.job || job.name === self.job,
		(job) => job.status === "in_progress" && self.runnerName !== null && job.runner_name === self.runnerName,
		runsClaimcheck,
		() => running.length === 1
	].map((sign) => running.filter(sign)).find((found) => found.length > 0) ?? [];
}
function comesAfter({ entry, run }, keys, workflows) {
	const workflow = workflows.get(workflowPath(run));
	return Boolean(entry && workflow && [...require_workflow.prerequisites(workflow, entry)].some((key) => keys.has(key)));
}
const LIKELIHOODS = [
	"no",
	"hardly",
	"perhaps",
	"plainly"
];
const CHORE = /^(?:post |(?:run )?(?:set ?-?up|install|init|cache|restore|save|upload|download|publish|archive|check ?out|prepare|report|comment|merge|configure|start|stop|complete job)\b)/i;
const CHORE_ACTION = /^[^@]*(?:setup|install|cache|upload|download|checkout|report|comment|toolchain|codecov|coveralls|publish)/i;
const OTHER_WORK = /\b(?:deploy\w*|release|publish\w*|preview|label\w*|triage|stale|codeql|analy[sz]e|security|audit|licen[cs]es?|docs?|documentation|changelog|spell\w*|cla|dco|bench\w*|fuzz\w*|review|notify|assign\w*|automerge)\b/i;
const IMAGE_WORK = /\b(?:docker|image)\b/i;
const WHOLE_MAKE = /\bmake(?: +-\S+)*(?: +(?:all|check|ci))? *$/m;
const CHORE_JOB = /^(?:set-?up|prepare|generate|publish|upload)\b|\b(?:report|comment|summary)$/i;
const AGENT_ACTION = /^(?:anthropics\/claude-code|openai\/codex-action|google-github-actions\/run-gemini-cli)/;
const PLAIN_BUILD = /^(?:run )?(?:build|compile)(?: (?:the )?(?:project|app|application|packages?|all|solution|library|binary|binaries|frontend|backend|client|server|code|extension|release))?$/i;
function impliedBy(name) {
	const rest = /^Run (.+)/.exec(name)?.[1] ?? null;
	const isAction = rest !== null && /^[\w.-]+\/[\w./-]+@\S+$/.test(rest);
	return {
		name,
		run: isAction ? null : rest,
		uses: isAction ? rest : null,
		mayFail: false
	};
}
function stepOf({ name, conclusion }, defined, taken) {
	const definition = (/^(?:Post |Set up job$|Complete job$)/.test(name) ? [] : require_workflow.definitionOf(defined, name)).find((candidate) => !taken.has(candidate));
	if (definition) taken.add(definition);
	return {
		...definition ?? impliedBy(name),
		name,
		conclusion: conclusion ?? null
	};
}
function stepsOf({ definition, steps }) {
	const defined = definition?.steps ?? [];
	const taken = new Set();
	if (!steps?.length) return defined.map((step) => ({
		...step,
		conclusion: null
	}));
	return steps.map((step) => stepOf(step, defined, taken));
}
function isChore({ name, uses }) {
	return CHORE.test(name) || uses !== null && CHORE_ACTION.test(uses);
}
function rolesOfStep(step) {
	const commanded = step.run === null ? [] : require_prose.rolesOf(step.run);
	if (commanded.length > 0 || isChore(step)) return commanded;
	const role = step.run !== null && step.name === `Run ${step.run.trim().split("\n")[0]?.trim()}` && step.run?.includes(" ") ? null : require_prose.roleOfName(step.name.replace(/@\S+$/, ""));
	return role === null || role === "build" && !PLAIN_BUILD.test(step.name) ? [] : [role];
}
function isMasked({ mayFail, run }) {
	return mayFail || /\|\| *(?:true|:|echo|exit 0)|^ *set \+e|--exit-zero|--issues-exit-code[= ]0|\| *tee\b/m.test(run ?? "");
}
function isAgent({ run }, steps) {
	return /\.lock\.ya?ml/.test(run.path ?? "") || steps.some(({ uses }) => AGENT_ACTION.test(uses ?? ""));
}
function mayDoAnything(step) {
	const isOwnCode = step.run !== null || require_workflow.isLocal(step.uses);
	const isBuildByName = PLAIN_BUILD.test(step.name) && require_prose.rolesOf(step.run ?? "").length === 0;
	const isUnknown = rolesOfStep(step).length === 0 || isBuildByName || WHOLE_MAKE.test(step.run ?? "");
	return isOwnCode && !isChore(step) && isUnknown;
}
function possibleSteps(plan, workflows) {
	const written = plan.definition ? jobsBehind(plan.definition, workflows).flatMap((job) => job.steps) : [];
	return plan.steps?.length ? [...stepsOf(plan), ...written] : written;
}
function isOpaque({ definition, run }, workflows) {
	if (definition === null) return workflows.get(workflowPath(run))?.jobs.length === 0;
	return jobsBehind(definition, workflows).some((job) => job.isOpaque || require_workflow.isLocal(job.uses));
}
function runsTests(plan, workflows) {
	const steps = possibleSteps(plan, workflows);
	if (isAgent(plan, steps)) return "no";
	const role = CHORE_JOB.test(plan.name) ? null : require_prose.roleOfName(plan.name);
	if (role === "test" || steps.some((step) => rolesOfStep(step).includes("test"))) return "plainly";
	if (role === "lint" || role === "typecheck" || OTHER_WORK.test(plan.name)) return "no";
	if (isOpaque(plan, workflows)) return "plainly";
	if (OTHER_WORK.test(plan.run.name ?? "") || IMAGE_WORK.test(`${plan.run.name} ${plan.name}`)) return "hardly";
	return !(plan.definition !== null && jobsBehind(plan.definition, workflows).every(({ uses }) => !uses)) || steps.some(mayDoAnything) ? "perhaps" : "hardly";
}
function isTestJob(plan, workflows) {
	return runsTests(plan, workflows) === "plainly";
}
function rankOfLikelihood(likelihood) {
	return LIKELIHOODS.indexOf(likelihood);
}
const NOT_THE_CODE = /\b(?:pr|pull request|title|commits?|commitlint|labels?|changelog|branch|docker\w*|images?|containers?|docs?|documentation|storybook|actionlint|workflows?|markdown\w*|links?|matrix|helm)\b/i;
const PRE_COMMIT = /\bpre-commit(?: run|\/action)/;
function mentions(name, tool) {
	return name.toLowerCase().split(/[^\w.-]+|-action\b/).includes(tool.toLowerCase());
}
function matchQuoted(step, quoted, role) {
	const isOneJob = rolesOfStep(step).length <= 1;
	const isToolAlone = !quoted.includes(" ");
	const isSingle = !/\n\s*\S|&&|;/.test(step.run?.trim() ?? "");
	if (step.run !== null && (require_prose.includesCommand(step.run, quoted) || isToolAlone && require_prose.usesSameTools(step.run, quoted))) return isOneJob && isSingle ? "exact" : "loose";
	if (role === "command" || isChore(step)) return null;
	if (step.run !== null && require_prose.usesSameTools(step.run, quoted)) return "loose";
	return isToolAlone && mentions(`${step.name} ${step.uses ?? ""}`, quoted) ? "loose" : null;
}
function matchStep(step, plan, { role, quoted }) {
	if (isMasked(step)) return null;
	if (quoted !== null) return matchQuoted(step, quoted, role);
	if (role === "lint" && !isChore(step) && PRE_COMMIT.test(step.run ?? step.uses ?? "")) return "loose";
	const roles = rolesOfStep(step);
	if (!roles.includes(role) || NOT_THE_CODE.test(`${plan.name} ${step.name}`)) return null;
	return roles.every((other) => other === role || other !== "test" && other !== "lint" && role !== "lint") ? "exact" : "loose";
}
function isNamedFor(plan, { role, quoted }) {
	if (NOT_THE_CODE.test(plan.name) || role === "command") return false;
	const steps = stepsOf(plan);
	if (steps.some((step) => isMasked(step) && rolesOfStep(step).includes(role))) return false;
	if (quoted !== null) return !quoted.includes(" ") && mentions(plan.name, quoted);
	return require_prose.roleOfName(plan.name) === role && (role !== "build" || steps.length === 0);
}
function mayAnswer(plan, query, workflows) {
	const called = plan.definition && calledWorkflow(plan.definition, workflows);
	const steps = possibleSteps(plan, workflows);
	const isUnknown = isOpaque(plan, workflows) || plan.definition === null && steps.length === 0 && plan.name === plan.run.name;
	const isElsewhere = Boolean(plan.definition?.uses) && !called && runsTests(plan, workflows) === "perhaps";
	return isUnknown || isElsewhere || isNamedFor(plan, query) || steps.some((step) => matchStep(step, plan, query) !== null);
}
function outcome(job, name, conclusion, match) {
	return {
		name,
		from: "ci",
		status: conclusion === "success" ? "passed" : conclusion === "failure" && match === "exact" ? "failed" : "unfinished",
		exitCode: null,
		excerpt: null,
		url: job.html_url ?? null
	};
}
function outcomesOfJob(job, query) {
	const steps = job.steps?.length ? stepsOf(job) : [];
	const matched = steps.flatMap((step) => {
		const match = matchStep(step, job, query);
		return match === null ? [] : [{
			step,
			match
		}];
	});
	if (matched.length > 0) return matched.filter(({ step }) => step.conclusion !== "skipped" || job.conclusion !== "success").map(({ step, match }) => outcome(job, step.run?.includes("\n") === false ? step.run : step.name, step.conclusion, match));
	if (!isNamedFor(job, query)) return [];
	const culprit = steps.find(isRed);
	const failsOtherwise = culprit !== void 0 && (isChore(culprit) || rolesOfStep(culprit).length > 0);
	return [outcome(job, job.name, job.conclusion, failsOtherwise ? "loose" : "exact")];
}
function commandOutcomes(jobs, query) {
	const ran = jobs.filter(hasRun);
	const binding = ran.filter((job) => !isOptional(job) && !mayBeOptional(job, jobs)).flatMap((job) => outcomesOfJob(job, query));
	return binding.length > 0 ? binding : ran.flatMap((job) => outcomesOfJob(job, query));
}
function checksCode({ name, run }) {
	return !OTHER_WORK.test(name) && !NOT_THE_CODE.test(name) && !OTHER_WORK.test(run.name ?? "");
}
function doubtAbout(job, all, isNamed) {
	if (!isFinished(job)) return "has not ended";
	if (!isRed(job)) return "was stopped";
	if (mayBeOptional(job, all)) return "failed, which its workflow may allow";
	const culprit = stepsOf(job).find(isRed);
	if (culprit && isChore(culprit)) return "failed in a step that only prepares or reports";
	return isNamed || checksCode(job) ? null : "failed, but may not be a check of the code";
}
function unfinished({ name }, cause) {
	return {
		name,
		from: "ci",
		status: "unfinished",
		cause,
		exitCode: null,
		excerpt: null,
		url: null
	};
}
function jobOutcomes(jobs, awaited, isNamed) {
	const common = {
		from: "ci",
		exitCode: null,
		excerpt: null
	};
	return [...jobs.filter((job) => !isPassedOver(job) && !isOptional(job)).map((job) => {
		const outcome = {
			...common,
			name: job.name,
			url: job.html_url ?? null
		};
		if (job.conclusion === "success") return {
			...outcome,
			status: "passed"
		};
		const cause = doubtAbout(job, jobs, isNamed);
		return cause === null ? {
			...outcome,
			status: "failed"
		} : {
			...outcome,
			status: "unfinished",
			cause
		};
	}), ...awaited.map((plan) => unfinished(plan, "has not ended"))];
}
var import_picomatch = require_rolldown_runtime.__toESM(require_picomatch$1.require_picomatch(), 1);
const EVERY_JOB = () => true;
function callerOf(name) {
	return name.replace(/ \/ .*/, "");
}
function namedJobs(patterns) {
	const escaped = patterns.map((pattern) => pattern.replace(/[()]/g, "\\$&"));
	const matches = (0, import_picomatch.default)(escaped, {
		bash: true,
		dot: true,
		nocase: true
	});
	return ({ name, run, entry }) => {
		const names = [
			name,
			name.replace(/ \(.*/, ""),
			callerOf(name),
			entry?.key ?? name
		];
		const wanted = entry?.uses ? patterns.map(callerOf) : patterns;
		return entry?.name === name && wanted.some((pattern) => require_workflow.definitionOf([entry], pattern).length > 0) || names.some((own) => own !== "" && (matches(own) || matches(`${run.name} / ${own}`)));
	};
}
function requiredJobs(checks, workflows) {
	const names = new Set(checks);
	return ({ name, run, entry }) => {
		const workflow = workflows.get(workflowPath(run));
		if (names.has(name)) return true;
		if (entry === null) return workflow?.jobs.length === 0;
		if (workflow === void 0) return false;
		const required = checks.flatMap((check) => require_workflow.definitionOf(workflow.jobs, callerOf(check)));
		return entry.name === name && required.includes(entry) || required.some((job) => require_workflow.prerequisites(workflow, job).has(entry.key));
	};
}
function originOf({ name, html_url }) {
	return {
		source: name,
		url: html_url
	};
}
function isBad({ outcome }) {
	return outcome === "failed" || outcome === "incomplete";
}
function unseenIn(job, why) {
	return [require_results.withOrigin(require_gate.unseenRun(why), originOf(job))];
}
function missesTests(steps) {
	const first = steps.findIndex((step) => step.conclusion !== "success" && step.conclusion !== "skipped");
	return first >= 0 && steps.slice(first).some((step) => step.conclusion !== "success" && rolesOfStep(step).includes("test"));
}
function runsOfJob(job, logged, isExpected) {
	if (job.conclusion === "success" || logged.some(isBad)) return [...logged];
	const why = `The job ${isRed(job) ? "failed" : "was stopped"} before all its tests had run`;
	if (logged.length === 0) return isExpected ? unseenIn(job, why) : [];
	const steps = job.steps?.length ? stepsOf(job) : [];
	const failsElsewhere = isRed(job) && steps.some(isRed) && !missesTests(steps);
	return logged.map((run) => run.outcome === "passed" && !failsElsewhere ? require_gate.asIncomplete(run, why) : run);
}
function isUnsuccessful(check) {
	return isFinished(check) && check.conclusion !== "success" && !isPassedOver(check);
}
function stateOf(check) {
	if (check.status === "unread") return "is required, but the token may not read it";
	if (!isFinished(check)) return "has not ended";
	if (check.conclusion === "success") return "passed";
	return isRed(check) ? "failed" : "did not succeed";
}
function mayHoldTests(check) {
	if (check.runsTests === "no" || isPassedOver(check)) return false;
	return check.runsTests === "plainly" || isUnsuccessful(check);
}
function unseenRunsOf(checks) {
	return checks.flatMap((check) => unseenIn(check, `It ${stateOf(check)}, and its tests can be seen only on that service, or through \`test-results\``));
}
function withUnseen(evidence, unseen) {
	const runs = [...unseen, ...evidence?.runs ?? []];
	return {
		otherCounts: [],
		countCaveat: null,
		...evidence,
		runs,
		totals: require_gate.sumTotals(runs),
		absence: null
	};
}
function staticRole({ name }) {
	const role = require_prose.roleOfName(name);
	return (role === "lint" || role === "typecheck") && !NOT_THE_CODE.test(name) ? role : null;
}
function isAwaitable(check) {
	return (check.runsTests !== "no" || staticRole(check) !== null) && check.isBinding && !isFinished(check) && check.status !== "unread";
}
function answers(check, { role, quoted }) {
	if (isPassedOver(check)) return false;
	if (role === "all") return true;
	return quoted === null && staticRole(check) === role;
}
function outcomeOf(check, { role }) {
	const outcome = {
		name: check.name,
		from: "ci",
		exitCode: null,
		excerpt: null,
		url: check.html_url ?? null
	};
	if (check.conclusion === "success") return {
		...outcome,
		status: "passed"
	};
	if (!isRed(check)) return {
		...outcome,
		status: "unfinished",
		cause: stateOf(check)
	};
	const isCi = check.runsTests === "plainly" || staticRole(check) !== null || check.isBinding && check.runsTests === "perhaps";
	if (role === "all" && isCi) return {
		...outcome,
		status: "failed"
	};
	return {
		...outcome,
		status: "unfinished",
		cause: "failed, for a reason that only that service shows"
	};
}
const text = require_schemas.string().nullish();
const RUN = require_schemas.object({
	id: require_schemas.number(),
	name: text,
	path: text,
	event: text,
	status: text,
	conclusion: text,
	head_sha: text,
	run_attempt: require_schemas.number().nullish()
});
const STEP = require_schemas.object({
	name: require_schemas.string(),
	status: text,
	conclusion: text
});
const JOB = require_schemas.object({
	id: require_schemas.number(),
	name: require_schemas.string(),
	status: require_schemas.string(),
	conclusion: text,
	html_url: text,
	runner_name: text,
	labels: require_schemas.array(require_schemas.string()).nullish(),
	started_at: text,
	completed_at: text,
	run_attempt: require_schemas.number().nullish(),
	steps: require_schemas.array(STEP).nullish()
});
const ARTIFACT = require_schemas.object({
	id: require_schemas.number(),
	name: require_schemas.string(),
	size_in_bytes: require_schemas.number().nullish(),
	expired: require_schemas.boolean().nullish(),
	created_at: text
});
const STATUS = require_schemas.object({
	context: require_schemas.string(),
	state: require_schemas.string(),
	target_url: text
});
const CHECK_RUN = require_schemas.object({
	name: require_schemas.string(),
	status: require_schemas.string(),
	conclusion: text,
	html_url: text,
	details_url: text,
	app: require_schemas.object({ slug: text }).nullish()
});
const RULE = require_schemas.object({ parameters: require_schemas.object({ required_status_checks: require_schemas.array(require_schemas.object({ context: require_schemas.string() })).nullish() }).nullish() });
const BRANCH = require_schemas.object({ protection: require_schemas.object({ required_status_checks: require_schemas.object({ contexts: require_schemas.array(require_schemas.string()).nullish() }).nullish() }).nullish() });
async function unlessOutOfReach(names) {
	return names.catch((error) => {
		if (require_verify_pull_request.isOutOfReach(error)) return [];
		throw error;
	});
}
function actionsApi({ client, repository }) {
	async function list(item, path, parameters) {
		const route = `GET /repos/{owner}/{repo}/${path}`;
		return require_schemas.array(item).parse(await client.paginate(route, {
			...repository,
			per_page: 100,
			...parameters
		}));
	}
	async function byRulesets(branch) {
		return (await list(RULE, "rules/branches/{branch}", { branch })).flatMap((rule) => rule.parameters?.required_status_checks ?? []).map(({ context }) => context);
	}
	async function byProtection(branch) {
		const { data } = await client.request("GET /repos/{owner}/{repo}/branches/{branch}", {
			...repository,
			branch
		});
		return BRANCH.parse(data).protection?.required_status_checks?.contexts ?? [];
	}
	return {
		async runs(commit) {
			return (await list(RUN, "actions/runs", { head_sha: commit })).filter((run) => (run.head_sha ?? commit) === commit);
		},
		jobs: (runId) => list(JOB, "actions/runs/{run_id}/jobs", {
			run_id: runId,
			filter: "latest"
		}),
		artifacts: (runId) => list(ARTIFACT, "actions/runs/{run_id}/artifacts", { run_id: runId }),
		statuses: (ref) => list(STATUS, "commits/{ref}/statuses", { ref }),
		checkRuns: (ref) => list(CHECK_RUN, "commits/{ref}/check-runs", { ref }),
		requiredChecks: async (branch) => (await Promise.all([byRulesets(branch), byProtection(branch)].map(unlessOutOfReach))).flat()
	};
}
const REASONS = [
	"approval",
	"startup",
	"invalid",
	"environment"
];
const REMEDIES = {
	approval: "must be approved first. Someone with write access must choose \"Approve workflows to run\" on the pull request.",
	startup: "could not start. The author or a maintainer must fix the workflow; its run's page names the error.",
	invalid: "is no valid workflow. The author or a maintainer must fix it; its run's page names the error.",
	environment: "waits for a deployment review. One of the environment's reviewers must approve it on the run's page."
};
function reasonOf({ status, conclusion }, listed) {
	if (status === "action_required" || conclusion === "action_required") return "approval";
	if (conclusion === "startup_failure") return "startup";
	if (listed.length > 0) return null;
	if (status === "waiting") return "environment";
	return conclusion === "failure" ? "invalid" : null;
}
function stallsOf(runs, jobs, workflows) {
	const started = jobs.filter(({ conclusion }) => ![
		"skipped",
		"cancelled",
		"action_required"
	].includes(conclusion ?? ""));
	const hasStarted = ({ run, entry }) => started.some((job) => workflowPath(job.run) === workflowPath(run) && (!entry || job.entry === entry));
	const ofRuns = runs.flatMap((run) => {
		const reason = reasonOf(run, jobs.filter((job) => job.run.id === run.id));
		if (reason === null) return [];
		const entries = workflows.get(workflowPath(run))?.jobs ?? [];
		return (entries.length > 0 ? entries.map((entry) => planOf(entry, run)) : [unnamedPlan(run)]).filter((plan) => !runsClaimcheck(plan) && !hasStarted(plan)).map((plan) => ({
			...plan,
			reason
		}));
	});
	const waiting = jobs.filter((job) => !isFinished(job) && job.status === "waiting");
	return [...ofRuns, ...waiting.map((job) => ({
		...job,
		reason: "environment"
	}))];
}
function whyStalled(stalls) {
	return `CI has not run: ${REASONS.flatMap((reason) => {
		const names = stalls.filter((stall) => stall.reason === reason).map(({ run, name }) => run.name ?? name);
		return names.length > 0 ? `${require_start.codeList([...new Set(names)])} ${REMEDIES[reason]}` : [];
	}).join(" ")}`;
}
const TESTING_EVENTS = new Set([
	"pull_request",
	"push",
	"workflow_dispatch",
	"merge_group",
	"schedule"
]);
const HELD = new Set(["waiting", "action_required"]);
const RUNS_PER_WORKFLOW = 3;
function isUnderway(item) {
	return !isFinished(item) && !HELD.has(item.status ?? "");
}
function testsCommit(run, workflows) {
	const workflow = workflows.get(workflowPath(run));
	if (workflow?.jobs.length && workflow.jobs.every((job) => runsClaimcheck(planOf(job, run)))) return false;
	if (run.conclusion === "skipped") return false;
	if (run.event === "pull_request_target") return workflow?.namesHead === true;
	return TESTING_EVENTS.has(run.event ?? "push");
}
function workflowKey(run) {
	return workflowPath(run) || (run.name ?? String(run.id));
}
function newestRuns(runs) {
	const seen = new Map();
	return runs.toSorted((one, other) => other.id - one.id).filter((run) => {
		const newer = seen.get(workflowKey(run)) ?? 0;
		seen.set(workflowKey(run), newer + 1);
		return newer < RUNS_PER_WORKFLOW;
	});
}
function latestOfEach(jobs) {
	const keyOf = (job) => `${workflowKey(job.run)}\n${job.name}`;
	const isTelling = (job) => Number(job.conclusion !== "skipped" && job.conclusion !== "cancelled");
	const order = (one, other) => isTelling(one) - isTelling(other) || one.run.id - other.run.id || (one.run_attempt ?? 1) - (other.run_attempt ?? 1);
	const latest = new Map(jobs.toSorted(order).map((job) => [keyOf(job), job]));
	const ran = new Set(jobs.filter(isTelling).map(({ entry }) => entry));
	const isStandIn = (job) => !isTelling(job) && job.name === job.entry?.name && ran.has(job.entry);
	return jobs.filter((job) => order(job, latest.get(keyOf(job)) ?? job) === 0 && !isStandIn(job));
}
function isListed(entry, listed, mayGrow, workflows) {
	const own = listed.filter((job) => job.entry === entry);
	if (entry.uses === null || own.length === 0) return own.length > 0;
	const inner = calledWorkflow(entry, workflows)?.jobs;
	return (inner?.length !== 0 && inner?.every((job) => own.some(({ definition }) => definition === job))) === true || !(mayGrow || own.some(isUnderway));
}
function remaining(run, listed, ours, workflows) {
	const unfinished = listed.filter((job) => !isFinished(job));
	const running = unfinished.filter((job) => isUnderway(job) && !ours.includes(job));
	const held = unfinished.filter((job) => !isUnderway(job));
	const endsByItself = ours.length === 0 && held.length === 0;
	const workflow = workflows.get(workflowPath(run));
	const isPlaced = Boolean(workflow?.jobs.length) && listed.every((job) => job.entry !== null);
	if (!isPlaced && running.length === 0) {
		const unnamed = unnamedPlan(run);
		return endsByItself && !runsClaimcheck(unnamed) ? [unnamed] : [];
	}
	const entries = workflow?.jobs ?? [];
	const stalled = [
		...ours,
		...entries.map((entry) => planOf(entry, run)).filter(runsClaimcheck),
		...held
	];
	const stalledKeys = new Set(stalled.flatMap(({ entry }) => entry?.key ?? []));
	const mayCome = ({ needs, uses }) => needs.length > 0 || uses !== null || isPlaced && ours.length === 0;
	const toCome = entries.filter((entry) => mayCome(entry) && !stalledKeys.has(entry.key)).filter((entry) => !isListed(entry, listed, endsByItself, workflows)).map((entry) => planOf(entry, run));
	return [...running, ...toCome].filter((plan) => !comesAfter(plan, stalledKeys, workflows));
}
function commitJobs(api, commit, workflows, self) {
	const listings = new Map();
	let listedRuns;
	let lastAwaited = null;
	async function jobsOf(run) {
		const attempt = `${run.id} ${run.run_attempt}`;
		const jobs = listings.get(attempt)?.jobs ?? (await api.jobs(run.id)).map((job) => jobOf(job, run, workflows)).filter((job) => !isPostedCheck(job));
		listings.set(attempt, {
			jobs,
			isFinal: isFinished(run) && jobs.every(isFinished)
		});
		return jobs;
	}
	return {
		refresh() {
			listedRuns = void 0;
			for (const [attempt, { isFinal }] of listings) if (!isFinal) listings.delete(attempt);
		},
		async look(isWanted) {
			listedRuns ??= await api.runs(commit);
			const all = listedRuns;
			const runs = newestRuns(all.filter((run) => testsCommit(run, workflows)));
			const isLast = (run) => Number(run.id === lastAwaited);
			const jobs = [];
			const everyJob = [];
			for (const run of runs.toSorted((one, other) => isLast(other) - isLast(one))) {
				const listed = await jobsOf(run);
				everyJob.push(...listed);
				const own = self?.runId === run.id ? ownJobs(listed, self) : [];
				const ours = listed.filter((job) => own.includes(job) || runsClaimcheck(job));
				jobs.push(...listed.filter((job) => !ours.includes(job)));
				const isIdle = isFinished(run) || HELD.has(run.status ?? "") && listed.length === 0;
				const isUnlistedSelf = self?.runId === run.id && listed.every(isFinished);
				const awaited = isIdle || isUnlistedSelf ? [] : remaining(run, listed, ours, workflows).filter(isWanted);
				if (awaited.length === 0) continue;
				lastAwaited = run.id;
				return {
					jobs: latestOfEach(jobs),
					awaited,
					stalls: [],
					runs: all
				};
			}
			const stalls = stallsOf(runs, everyJob, workflows).filter(isWanted);
			return {
				jobs: latestOfEach(jobs),
				awaited: [],
				stalls,
				runs: all
			};
		}
	};
}
const CI_SERVICE = /buildkite|circleci|jenkins|travis|teamcity|appveyor|cirrus|azure.pipelines|codebuild|cloud.?build|bitrise|semaphore|drone|woodpecker|gitlab|continuous-integration|\b(?:ci|pipelines?)\b/i;
const OTHER_SERVICE = /\b(?:codecov|coveralls|codacy|codeclimate|deepsource|sonar\w*|snyk|socket|semgrep|gitguardian|vercel|netlify|cloudflare|readthedocs|coderabbit\w*|bugbot|renovate|mergify|tide|policy-bot|easycla|wip|pre-commit)\b/i;
const REPORTER = /\b(?:results?|reports?|summary)\b/i;
const APPROVAL = /\b(?:hold|approv(?:e|al))(?![a-z])/i;
function likelihoodOf(name, app) {
	if (OTHER_SERVICE.test(`${app} ${name}`) || APPROVAL.test(name)) return "no";
	const role = require_prose.roleOfName(name);
	if (role === "test") return "plainly";
	if (role === "lint" || role === "typecheck") return "no";
	const isCi = role === "build" || CI_SERVICE.test(`${app} ${name}`);
	if (!OTHER_WORK.test(name) && !NOT_THE_CODE.test(name)) return isCi ? "plainly" : "perhaps";
	return isCi && /^[\w-]+\/[^:]+$/.test(name) ? "perhaps" : "no";
}
function ofStatus({ context, state, target_url }) {
	return {
		...state === "pending" ? { status: "in_progress" } : {
			status: "completed",
			conclusion: state
		},
		name: context,
		html_url: target_url,
		app: "",
		event: "status"
	};
}
function ofCheckRun({ name, status, conclusion, html_url, details_url, app }) {
	return {
		name,
		status,
		conclusion,
		html_url: details_url ?? html_url,
		app: app?.slug ?? "",
		event: "check_run"
	};
}
function serviceChecks({ api, commit, workflows, named, ...search }) {
	const lacking = new Set();
	let seen;
	async function ifPermitted(permission, list) {
		if (lacking.has(permission)) return [];
		return list(commit).catch((error) => {
			if (require_verify_pull_request.isForbidden(error)) lacking.add(permission);
			else if (require_verify_pull_request.statusOf(error) !== 404) throw error;
			return [];
		});
	}
	async function unlisted(required, listed) {
		const defined = [...workflows.values()].flatMap(({ jobs }) => jobs).filter(({ name }) => !/^\$\{\{[^}]*\}\}$/.test(name));
		const names = required.filter((name) => likelihoodOf(name, "") === "plainly" && !listed.some((one) => one.name === name)).filter((name) => !REPORTER.test(name)).filter((name) => require_workflow.definitionOf(defined, callerOf(name)).length === 0);
		const jobs = names.length > 0 ? await search.actionsJobs() : [];
		return names.filter((name) => !jobs.some((job) => job.name === name)).map((name) => ({
			name,
			status: lacking.size > 0 ? "unread" : "expected",
			app: "",
			event: null
		}));
	}
	async function read() {
		const [required, statuses, checkRuns] = await Promise.all([
			search.required(),
			ifPermitted("statuses: read", api.statuses),
			ifPermitted("checks: read", api.checkRuns)
		]);
		const all = [...statuses.map(ofStatus), ...checkRuns.map(ofCheckRun)].reverse();
		const listed = [...new Map(all.map((one) => [`${one.app} ${one.name}`, one])).values()];
		return [...listed, ...await unlisted(required, listed)].filter(({ app, name }) => app !== "github-actions" && name !== "claimcheck report").map(({ app, event, ...check }) => {
			const plan = {
				id: 0,
				run: {
					id: 0,
					event
				},
				entry: null,
				definition: null,
				steps: null
			};
			const runsTests = likelihoodOf(check.name, app);
			return {
				...check,
				...plan,
				runsTests,
				isBinding: named !== null || required.includes(check.name)
			};
		}).filter((check) => !runsClaimcheck(check) && (named?.(check) ?? true));
	}
	return {
		look() {
			seen ??= read();
			return seen;
		},
		refresh() {
			seen = void 0;
		},
		unread() {
			const permissions = [...lacking].sort().map(require_start.code).join(" and ");
			return permissions ? `Results of other CI services may be missing: the token lacks ${permissions}.` : null;
		}
	};
}
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 6e4;
const GROWTH = 1.6;
const BRIEF_MS = 1e4;
function waiter({ settings, self, byEvents, progress, onWait, onGap }, refresh) {
	const start = Date.now();
	const deadline = start + (self === null ? 0 : Math.min(settings.ciTimeout * 1e3, byEvents ? BRIEF_MS : 1e400));
	const graceEnd = byEvents?.isAfterCi ? start : Math.min(deadline, start + settings.ciGrace * 1e3);
	const announce = require_start.once(async () => onWait?.());
	let next = FIRST_PAUSE_MS;
	async function pause(until) {
		await announce();
		await (0, node_timers_promises.setTimeout)(Math.max(0, Math.min(next, until - Date.now())));
		refresh();
		next = Math.min(next * GROWTH, LONGEST_PAUSE_MS);
	}
	function keepsWaiting(awaited) {
		return Date.now() < deadline && awaited.some(({ run }) => !byEvents || run.id === byEvents.endedRun);
	}
	return {
		async until(look) {
			let seen = await look();
			if (keepsWaiting(seen.awaited)) await progress(`Waiting for ${namesOf(seen.awaited)}`, async () => {
				do {
					await pause(deadline);
					seen = await look();
				} while (keepsWaiting(seen.awaited));
			});
			if (seen.awaited.length > 0) onGap?.({
				cause: `Waiting for ${namesOf(seen.awaited)}.`,
				isNeeded: false,
				awaited: seen.awaited
			});
			return seen;
		},
		async hasGrace() {
			if (Date.now() >= graceEnd) return false;
			await pause(graceEnd);
			return true;
		}
	};
}
async function openSession(options, notify) {
	const { settings, pull, self, byEvents, onGap } = options;
	const workflows = await require_workflow.readWorkflows(options.comparison.head);
	const api = actionsApi(options.api);
	const named = settings.ciJobs.length > 0 ? namedJobs(settings.ciJobs) : null;
	const required = require_start.once(() => api.requiredChecks(pull.baseBranch));
	const commit = commitJobs(api, pull.head, workflows, self);
	const actionsJobs = async () => (await commit.look(() => false)).jobs;
	const others = serviceChecks({
		api,
		commit: pull.head,
		workflows,
		required,
		named,
		actionsJobs
	});
	const wait = waiter(options, () => {
		commit.refresh();
		others.refresh();
	});
	function giveUp(cause, awaited = []) {
		onGap?.({
			cause,
			isNeeded: true,
			awaited
		});
		notify({
			message: cause,
			prominent: true
		});
		return cause;
	}
	return {
		options,
		api,
		workflows,
		named,
		notify,
		giveUp,
		unread: others.unread,
		async selections() {
			if (named) return [named];
			const checks = await required();
			return checks.length > 0 ? [requiredJobs(checks, workflows), EVERY_JOB] : [EVERY_JOB];
		},
		jobs: (isWanted) => wait.until(() => commit.look(isWanted)),
		services: (isWanted) => wait.until(async () => {
			const checks = (await others.look()).filter(isWanted);
			const message = others.unread();
			if (message !== null) notify({
				message,
				prominent: false
			});
			return {
				checks,
				awaited: checks.filter(isAwaitable)
			};
		}),
		hasGrace: async () => !(await others.look()).some(({ runsTests }) => runsTests === "plainly") && wait.hasGrace(),
		outOfTime(awaited) {
			const names = namesOf(awaited);
			if (byEvents) return `CI is still running ${names}.`;
			if (self === null) return giveUp(`CI is still running ${names}. Check again once it has ended.`);
			return giveUp(`A claim needs CI, but ${names} did not end within ${require_start.counted(settings.ciTimeout, "second")}. Run this check again later, raise \`ci-timeout\`, or name the jobs to wait for in \`ci-jobs\`.`);
		},
		stalled(stalls, isNeeded) {
			const cause = whyStalled(stalls) + (byEvents ? "" : " Then run this check again.");
			const willEnd = ({ reason }) => reason === "approval" || isNeeded && reason === "environment";
			const awaited = settings.requireCi && stalls.every(willEnd) ? stalls : [];
			if (isNeeded) return giveUp(cause, awaited);
			onGap?.({
				cause,
				isNeeded,
				awaited
			});
			return cause;
		}
	};
}
function filteredOut({ runs }, workflows) {
	const started = new Set(runs.map(workflowPath));
	return [...workflows].filter(([path, { isPathFiltered }]) => isPathFiltered && !started.has(path)).filter(([, { jobs }]) => jobs.some((job) => isTestJob(planOf(job, { id: 0 }), workflows))).map(([path]) => path);
}
function leavingOut(evidence, jobs) {
	if (jobs.length === 0) return evidence;
	return withPartialLists(evidence, evidence.countCaveat ?? `CI's count leaves out the tests of ${namesOf(jobs)}.`);
}
function withPartialLists(evidence, countCaveat) {
	return {
		...evidence,
		countCaveat,
		runs: evidence.runs.map((run) => ({
			...run,
			listsEveryTest: false
		}))
	};
}
function withCaveats(evidence, { sighting, leftOut, workflows, hasBaseMoved }) {
	if (evidence.countCaveat !== null) return withPartialLists(evidence, evidence.countCaveat);
	const missing = [...leftOut, ...filteredOut(sighting, workflows).map((name) => ({ name }))];
	if (missing.length > 0) return leavingOut(evidence, missing);
	if (!sighting.jobs.some(({ run }) => run.event?.startsWith("pull_request")) || !hasBaseMoved) return evidence;
	return {
		...evidence,
		countCaveat: "CI tested the merge with the base branch, which has changed since this work began."
	};
}
var require_pend = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = Pend;
	function Pend() {
		this.pending = 0;
		this.max = 1e400;
		this.listeners = [];
		this.waiting = [];
		this.error = null;
	}
	Pend.prototype.go = function(fn) {
		if (this.pending < this.max) pendGo(this, fn);
		else this.waiting.push(fn);
	};
	Pend.prototype.wait = function(cb) {
		if (this.pending === 0) cb(this.error);
		else this.listeners.push(cb);
	};
	Pend.prototype.hold = function() {
		return pendHold(this);
	};
	function pendHold(self) {
		self.pending += 1;
		var called = false;
		return onCb;
		function onCb(err) {
			if (called) throw new Error("callback called twice");
			called = true;
			self.error = self.error || err;
			self.pending -= 1;
			if (self.waiting.length > 0 && self.pending < self.max) pendGo(self, self.waiting.shift());
			else if (self.pending === 0) {
				var listeners = self.listeners;
				self.listeners = [];
				listeners.forEach(cbListener);
			}
		}
		function cbListener(listener) {
			listener(self.error);
		}
	}
	function pendGo(self, fn) {
		fn(pendHold(self));
	}
}));
var require_fd_slicer = require_rolldown_runtime.__commonJSMin(((exports) => {
	var fs = require("fs");
	var util = require("util");
	var stream = require("stream");
	var Readable = stream.Readable;
	var PassThrough = stream.PassThrough;
	var Pend = require_pend();
	var EventEmitter = require("events").EventEmitter;
	exports.BufferSlicer = BufferSlicer;
	exports.FdSlicer = FdSlicer;
	util.inherits(FdSlicer, EventEmitter);
	function FdSlicer(fd) {
		EventEmitter.call(this);
		this.fd = fd;
		this.pend = new Pend();
		this.pend.max = 1;
		this.refCount = 0;
	}
	FdSlicer.prototype.read = function(buffer, offset, length, position, callback) {
		var self = this;
		self.pend.go(function(cb) {
			fs.read(self.fd, buffer, offset, length, position, function(err, bytesRead, buffer) {
				cb();
				callback(err, bytesRead, buffer);
			});
		});
	};
	FdSlicer.prototype.createReadStream = function(options) {
		return new ReadStream(this, options);
	};
	FdSlicer.prototype.ref = function() {
		this.refCount += 1;
	};
	FdSlicer.prototype.unref = function() {
		var self = this;
		self.refCount -= 1;
		if (self.refCount < 0) throw new Error("invalid unref");
		if (self.refCount > 0) return;
		fs.close(self.fd, onCloseDone);
		function onCloseDone(err) {
			if (err) self.emit("error", err);
			else self.emit("close");
		}
	};
	util.inherits(ReadStream, Readable);
	function ReadStream(context, options) {
		options = options || {};
		Readable.call(this, options);
		this.context = context;
		this.context.ref();
		this.start = options.start || 0;
		this.endOffset = options.end;
		this.pos = this.start;
	}
	ReadStream.prototype._read = function(n) {
		var self = this;
		var toRead = Math.min(self._readableState.highWaterMark, n);
		if (self.endOffset != null) toRead = Math.min(toRead, self.endOffset - self.pos);
		if (toRead <= 0) {
			self.push(null);
			this._cleanup();
			return;
		}
		self.context.pend.go(function(cb) {
			var buffer = Buffer.allocUnsafe(toRead);
			fs.read(self.context.fd, buffer, 0, toRead, self.pos, function(err, bytesRead) {
				if (err) self.destroy(err);
				else if (bytesRead === 0) {
					self.push(null);
					self._cleanup();
				} else {
					self.pos += bytesRead;
					self.push(buffer.slice(0, bytesRead));
				}
				cb();
			});
		});
	};
	ReadStream.prototype._destroy = function(err, cb) {
		this._cleanup();
		cb(err);
	};
	ReadStream.prototype._cleanup = function() {
		if (this.context != null) {
			this.context.unref();
			this.context = null;
		}
	};
	util.inherits(BufferSlicer, EventEmitter);
	function BufferSlicer(buffer) {
		EventEmitter.call(this);
		this.refCount = 0;
		this.buffer = buffer;
	}
	BufferSlicer.prototype.read = function(buffer, offset, length, position, callback) {
		if (!(0 <= offset && offset <= buffer.length)) throw new RangeError("offset outside buffer: 0 <= " + offset + " <= " + buffer.length);
		if (position < 0) throw new RangeError("position is negative: " + position);
		if (offset + length > buffer.length) length = buffer.length - offset;
		if (position + length > this.buffer.length) length = this.buffer.length - position;
		if (length <= 0) {
			setImmediate(function() {
				callback(null, 0);
			});
			return;
		}
		this.buffer.copy(buffer, offset, position, position + length);
		setImmediate(function() {
			callback(null, length);
		});
	};
	BufferSlicer.prototype.createReadStream = function(options) {
		options = options || {};
		var readStream = new PassThrough(options);
		readStream.start = options.start || 0;
		readStream.endOffset = options.end;
		readStream.pos = readStream.endOffset || this.buffer.length;
		var entireSlice = this.buffer.slice(readStream.start, readStream.pos);
		var maxChunkSize = 65536;
		var offset = 0;
		while (true) {
			var nextOffset = offset + maxChunkSize;
			if (nextOffset >= entireSlice.length) {
				if (offset < entireSlice.length) readStream.write(entireSlice.slice(offset, entireSlice.length));
				break;
			}
			readStream.write(entireSlice.slice(offset, nextOffset));
			offset = nextOffset;
		}
		readStream.end();
		return readStream;
	};
	BufferSlicer.prototype.ref = function() {
		this.refCount += 1;
	};
	BufferSlicer.prototype.unref = function() {
		this.refCount -= 1;
		if (this.refCount < 0) throw new Error("invalid unref");
	};
}));
var require_crc32 = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	const CRC_TABLE = new Int32Array([
		0,
		0x77073096,
		0xee0e612c,
		0x990951ba,
		0x76dc419,
		0x706af48f,
		0xe963a535,
		0x9e6495a3,
		0xedb8832,
		0x79dcb8a4,
		0xe0d5e91e,
		0x97d2d988,
		0x9b64c2b,
		0x7eb17cbd,
		0xe7b82d07,
		0x90bf1d91,
		498536548,
		0x6ab020f2,
		0xf3b97148,
		0x84be41de,
		450548861,
		0x6ddde4eb,
		0xf4d4b551,
		0x83d385c7,
		325883990,
		0x646ba8c0,
		0xfd62f97a,
		0x8a65c9ec,
		335633487,
		0x63066cd9,
		0xfa0f3d63,
		0x8d080df5,
		997073096,
		0x4c69105e,
		0xd56041e4,
		0xa2677172,
		0x3c03e4d1,
		0x4b04d447,
		0xd20d85fd,
		0xa50ab56b,
		901097722,
		0x42b2986c,
		0xdbbbc9d6,
		0xacbcf940,
		853044451,
		0x45df5c75,
		0xdcd60dcf,
		0xabd13d59,
		651767980,
		0x51de003a,
		0xc8d75180,
		0xbfd06116,
		565507253,
		0x56b3c423,
		0xcfba9599,
		0xb8bda50f,
		671266974,
		0x5f058808,
		0xc60cd9b2,
		0xb10be924,
		795835527,
		0x58684c11,
		0xc1611dab,
		0xb6662d3d,
		0x76dc4190,
		31158534,
		0x98d220bc,
		0xefd5102a,
		0x71b18589,
		0x6b6b51f,
		0x9fbfe4a5,
		0xe8b8d433,
		0x7807c9a2,
		0xf00f934,
		0x9609a88e,
		0xe10e9818,
		0x7f6a0dbb,
		0x86d3d2d,
		0x91646c97,
		0xe6635c01,
		0x6b6b51f4,
		476864866,
		0x856530d8,
		0xf262004e,
		0x6c0695ed,
		453092731,
		0x8208f4c1,
		0xf50fc457,
		0x65b0d9c6,
		314042704,
		0x8bbeb8ea,
		0xfcb9887c,
		0x62dd1ddf,
		366619977,
		0x8cd37cf3,
		0xfbd44c65,
		0x4db26158,
		984961486,
		0xa3bc0074,
		0xd4bb30e2,
		0x4adfa541,
		0x3dd895d7,
		0xa4d1c46d,
		0xd3d6f4fb,
		0x4369e96a,
		879679996,
		0xad678846,
		0xda60b8d0,
		0x44042d73,
		855842277,
		0xaa0a4c5f,
		0xdd0d7cc9,
		0x5005713c,
		654459306,
		0xbe0b1010,
		0xc90c2086,
		0x5768b525,
		544179635,
		0xb966d409,
		0xce61e49f,
		0x5edef90e,
		702138776,
		0xb0d09822,
		0xc7d7a8b4,
		0x59b33d17,
		783551873,
		0xb7bd5c3b,
		0xc0ba6cad,
		0xedb88320,
		0x9abfb3b6,
		62317068,
		0x74b1d29a,
		0xead54739,
		0x9dd277af,
		81470997,
		0x73dc1683,
		0xe3630b12,
		0x94643b84,
		0xd6d6a3e,
		0x7a6a5aa8,
		0xe40ecf0b,
		0x9309ff9d,
		0xa00ae27,
		0x7d079eb1,
		0xf00f9344,
		0x8708a3d2,
		503444072,
		0x6906c2fe,
		0xf762575d,
		0x806567cb,
		426522225,
		0x6e6b06e7,
		0xfed41b76,
		0x89d32be0,
		282753626,
		0x67dd4acc,
		0xf9b9df6f,
		0x8ebeeff9,
		397917763,
		0x60b08ed5,
		0xd6d6a3e8,
		0xa1d1937e,
		953729732,
		0x4fdff252,
		0xd1bb67f1,
		0xa6bc5767,
		0x3fb506dd,
		0x48b2364b,
		0xd80d2bda,
		0xaf0a1b4c,
		906185462,
		0x41047a60,
		0xdf60efc3,
		0xa867df55,
		829329135,
		0x4669be79,
		0xcb61b38c,
		0xbc66831a,
		628085408,
		0x5268e236,
		0xcc0c7795,
		0xbb0b4703,
		570562233,
		0x5505262f,
		0xc5ba3bbe,
		0xb2bd0b28,
		733239954,
		0x5cb36a04,
		0xc2d7ffa7,
		0xb5d0cf31,
		752459403,
		0x5bdeae1d,
		0x9b64c2b0,
		0xec63f226,
		0x756aa39c,
		40735498,
		0x9c0906a9,
		0xeb0e363f,
		0x72076785,
		83908371,
		0x95bf4a82,
		0xe2b87a14,
		0x7bb12bae,
		0xcb61b38,
		0x92d28e9b,
		0xe5d5be0d,
		0x7cdcefb7,
		0xbdbdf21,
		0x86d3d2d4,
		0xf1d4e242,
		0x68ddb3f8,
		534414190,
		0x81be16cd,
		0xf6b9265b,
		0x6fb077e1,
		414664567,
		0x88085ae6,
		0xff0f6a70,
		0x66063bca,
		285281116,
		0x8f659eff,
		0xf862ae69,
		0x616bffd3,
		376229701,
		0xa00ae278,
		0xd70dd2ee,
		0x4e048354,
		956543938,
		0xa7672661,
		0xd06016f7,
		0x4969474d,
		0x3e6e77db,
		0xaed16a4a,
		0xd9d65adc,
		0x40df0b66,
		936918e3,
		0xa9bcae53,
		0xdebb9ec5,
		0x47b2cf7f,
		817233897,
		0xbdbdf21c,
		0xcabac28a,
		0x53b39330,
		615818150,
		0xbad03605,
		0xcdd70693,
		0x54de5729,
		601450431,
		0xb3667a2e,
		0xc4614ab8,
		0x5d681b02,
		711928724,
		0xb40bbe37,
		0xc30c8ea1,
		0x5a05df1b,
		755167117
	]);
	function crc32(buf) {
		let crc = -1;
		for (let x of buf) crc = CRC_TABLE[(crc ^ x) & 255] ^ crc >>> 8;
		return (crc ^ -1) >>> 0;
	}
	module.exports = crc32;
}));
var import_yauzl = require_rolldown_runtime.__commonJSMin(((exports) => {
	require("fs");
	var zlib = require("zlib");
	var fd_slicer = require_fd_slicer();
	var util = require("util");
	var EventEmitter = require("events").EventEmitter;
	var Transform = require("stream").Transform;
	var PassThrough = require("stream").PassThrough;
	var Writable = require("stream").Writable;
	const crc32 = typeof zlib.crc32 === "function" ? zlib.crc32 : require_crc32();
	exports.fromBufferPromise = fromBufferPromise;
	function fromBufferPromise(buffer, options) {
		return new Promise((resolve, reject) => {
			fromBuffer(buffer, {
				...options,
				lazyEntries: true
			}, function(err, zipfile) {
				if (err) return reject(err);
				resolve(zipfile);
			});
		});
	}
	function fromBuffer(buffer, options, callback) {
		if (typeof options === "function") {
			callback = options;
			options = null;
		}
		if (options == null) options = {};
		options.autoClose = false;
		if (options.lazyEntries == null) options.lazyEntries = false;
		if (options.decodeStrings == null) options.decodeStrings = true;
		if (options.validateEntrySizes == null) options.validateEntrySizes = true;
		if (options.strictFileNames == null) options.strictFileNames = false;
		fromRandomAccessReader(new fd_slicer.BufferSlicer(buffer), buffer.length, options, callback);
	}
	function fromRandomAccessReader(reader, totalSize, options, callback) {
		if (typeof options === "function") {
			callback = options;
			options = null;
		}
		if (options == null) options = {};
		if (options.autoClose == null) options.autoClose = true;
		if (options.lazyEntries == null) options.lazyEntries = false;
		if (options.decodeStrings == null) options.decodeStrings = true;
		var decodeStrings = !!options.decodeStrings;
		if (options.validateEntrySizes == null) options.validateEntrySizes = true;
		if (options.strictFileNames == null) options.strictFileNames = false;
		if (callback == null) callback = defaultCallback;
		if (typeof totalSize !== "number") throw new Error("expected totalSize parameter to be a number");
		if (totalSize > Number.MAX_SAFE_INTEGER) throw new Error("zip file too large. only file sizes up to 2^52 are supported due to JavaScript's Number type being an IEEE 754 double.");
		reader.ref();
		var eocdrWithoutCommentSize = 22;
		var zip64EocdlSize = 20;
		var bufferSize = Math.min(zip64EocdlSize + eocdrWithoutCommentSize + 65535, totalSize);
		var buffer = newBuffer(bufferSize);
		readAndAssertNoEof(reader, buffer, 0, bufferSize, totalSize - buffer.length, function(err) {
			if (err) return callback(err);
			for (var i = bufferSize - eocdrWithoutCommentSize; i >= 0; i -= 1) {
				if (buffer.readUInt32LE(i) !== 0x6054b50) continue;
				var eocdrBuffer = buffer.subarray(i);
				var diskNumber = eocdrBuffer.readUInt16LE(4);
				var entryCount = eocdrBuffer.readUInt16LE(10);
				var centralDirectoryOffset = eocdrBuffer.readUInt32LE(16);
				var commentLength = eocdrBuffer.readUInt16LE(20);
				var expectedCommentLength = eocdrBuffer.length - eocdrWithoutCommentSize;
				if (commentLength !== expectedCommentLength) return callback(new Error("Invalid comment length. Expected: " + expectedCommentLength + ". Found: " + commentLength + ". Are there extra bytes at the end of the file? Or is the end of central dir signature `PK\u263a\u263b` in the comment?"));
				var comment = decodeStrings ? decodeBuffer(eocdrBuffer.subarray(22), false) : eocdrBuffer.subarray(22);
				if (i - zip64EocdlSize >= 0 && buffer.readUInt32LE(i - zip64EocdlSize) === 0x7064b50) {
					var zip64EocdrOffset = readUInt64LE(buffer.subarray(i - zip64EocdlSize, i - zip64EocdlSize + zip64EocdlSize), 8);
					var zip64EocdrBuffer = newBuffer(56);
					return readAndAssertNoEof(reader, zip64EocdrBuffer, 0, zip64EocdrBuffer.length, zip64EocdrOffset, function(err) {
						if (err) return callback(err);
						if (zip64EocdrBuffer.readUInt32LE(0) !== 0x6064b50) return callback(new Error("invalid zip64 end of central directory record signature"));
						diskNumber = zip64EocdrBuffer.readUInt32LE(16);
						if (diskNumber !== 0) return callback(new Error("multi-disk zip files are not supported: found disk number: " + diskNumber));
						entryCount = readUInt64LE(zip64EocdrBuffer, 32);
						centralDirectoryOffset = readUInt64LE(zip64EocdrBuffer, 48);
						return callback(null, new ZipFile(reader, centralDirectoryOffset, totalSize, entryCount, comment, options.autoClose, options.lazyEntries, decodeStrings, options.validateEntrySizes, options.strictFileNames));
					});
				}
				if (diskNumber !== 0) return callback(new Error("multi-disk zip files are not supported: found disk number: " + diskNumber));
				return callback(null, new ZipFile(reader, centralDirectoryOffset, totalSize, entryCount, comment, options.autoClose, options.lazyEntries, decodeStrings, options.validateEntrySizes, options.strictFileNames));
			}
			callback(new Error("End of central directory record signature not found. Either not a zip file, or file is truncated."));
		});
	}
	util.inherits(ZipFile, EventEmitter);
	function ZipFile(reader, centralDirectoryOffset, fileSize, entryCount, comment, autoClose, lazyEntries, decodeStrings, validateEntrySizes, strictFileNames) {
		var self = this;
		EventEmitter.call(self);
		self.reader = reader;
		self.reader.on("error", function(err) {
			emitError(self, err);
		});
		self.reader.once("close", function() {
			self.emit("close");
		});
		self.readEntryCursor = centralDirectoryOffset;
		self.fileSize = fileSize;
		self.entryCount = entryCount;
		self.comment = comment;
		self.entriesRead = 0;
		self.autoClose = !!autoClose;
		self.lazyEntries = !!lazyEntries;
		self.decodeStrings = !!decodeStrings;
		self.validateEntrySizes = !!validateEntrySizes;
		self.strictFileNames = !!strictFileNames;
		self.isOpen = true;
		self.emittedError = false;
		self.hasEachEntryBeenCalled = false;
		if (!self.lazyEntries) self._readEntry();
	}
	ZipFile.prototype.close = function() {
		if (!this.isOpen) return;
		this.isOpen = false;
		this.reader.unref();
	};
	function emitErrorAndAutoClose(self, err) {
		if (self.autoClose) self.close();
		emitError(self, err);
	}
	function emitError(self, err) {
		if (self.emittedError) return;
		self.emittedError = true;
		self.emit("error", err);
	}
	ZipFile.prototype.readEntry = function() {
		if (!this.lazyEntries) throw new Error("readEntry() called without lazyEntries:true");
		this._readEntry();
	};
	ZipFile.prototype._readEntry = function() {
		var self = this;
		if (self.entryCount === self.entriesRead) {
			setImmediate(function() {
				if (self.autoClose) self.close();
				if (self.emittedError) return;
				self.emit("end");
			});
			return;
		}
		if (self.emittedError) return;
		var buffer = newBuffer(46);
		readAndAssertNoEof(self.reader, buffer, 0, buffer.length, self.readEntryCursor, function(err) {
			if (err) return emitErrorAndAutoClose(self, err);
			if (self.emittedError) return;
			var entry = new Entry();
			var signature = buffer.readUInt32LE(0);
			if (signature !== 33639248) return emitErrorAndAutoClose(self, new Error("invalid central directory file header signature: 0x" + signature.toString(16)));
			entry.versionMadeBy = buffer.readUInt16LE(4);
			entry.versionNeededToExtract = buffer.readUInt16LE(6);
			entry.generalPurposeBitFlag = buffer.readUInt16LE(8);
			entry.compressionMethod = buffer.readUInt16LE(10);
			entry.lastModFileTime = buffer.readUInt16LE(12);
			entry.lastModFileDate = buffer.readUInt16LE(14);
			entry.crc32 = buffer.readUInt32LE(16);
			entry.compressedSize = buffer.readUInt32LE(20);
			entry.uncompressedSize = buffer.readUInt32LE(24);
			entry.fileNameLength = buffer.readUInt16LE(28);
			entry.extraFieldLength = buffer.readUInt16LE(30);
			entry.fileCommentLength = buffer.readUInt16LE(32);
			entry.internalFileAttributes = buffer.readUInt16LE(36);
			entry.externalFileAttributes = buffer.readUInt32LE(38);
			entry.relativeOffsetOfLocalHeader = buffer.readUInt32LE(42);
			if (entry.generalPurposeBitFlag & 64) return emitErrorAndAutoClose(self, new Error("strong encryption is not supported"));
			self.readEntryCursor += 46;
			buffer = newBuffer(entry.fileNameLength + entry.extraFieldLength + entry.fileCommentLength);
			readAndAssertNoEof(self.reader, buffer, 0, buffer.length, self.readEntryCursor, function(err) {
				if (err) return emitErrorAndAutoClose(self, err);
				if (self.emittedError) return;
				entry.fileNameRaw = buffer.subarray(0, entry.fileNameLength);
				var fileCommentStart = entry.fileNameLength + entry.extraFieldLength;
				entry.extraFieldRaw = buffer.subarray(entry.fileNameLength, fileCommentStart);
				entry.fileCommentRaw = buffer.subarray(fileCommentStart, fileCommentStart + entry.fileCommentLength);
				try {
					entry.extraFields = parseExtraFields(entry.extraFieldRaw);
				} catch (err) {
					return emitErrorAndAutoClose(self, err);
				}
				if (self.decodeStrings) {
					var isUtf8 = (entry.generalPurposeBitFlag & 2048) !== 0;
					entry.fileComment = decodeBuffer(entry.fileCommentRaw, isUtf8);
					entry.fileName = getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, self.strictFileNames);
					var errorMessage = validateFileName(entry.fileName);
					if (errorMessage != null) return emitErrorAndAutoClose(self, new Error(errorMessage));
				} else {
					entry.fileComment = entry.fileCommentRaw;
					entry.fileName = entry.fileNameRaw;
				}
				entry.comment = entry.fileComment;
				self.readEntryCursor += buffer.length;
				self.entriesRead += 1;
				for (var i = 0; i < entry.extraFields.length; i++) {
					var extraField = entry.extraFields[i];
					if (extraField.id !== 1) continue;
					var zip64EiefBuffer = extraField.data;
					var index = 0;
					if (entry.uncompressedSize === 0xffffffff) {
						if (index + 8 > zip64EiefBuffer.length) return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include uncompressed size"));
						entry.uncompressedSize = readUInt64LE(zip64EiefBuffer, index);
						index += 8;
					}
					if (entry.compressedSize === 0xffffffff) {
						if (index + 8 > zip64EiefBuffer.length) return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include compressed size"));
						entry.compressedSize = readUInt64LE(zip64EiefBuffer, index);
						index += 8;
					}
					if (entry.relativeOffsetOfLocalHeader === 0xffffffff) {
						if (index + 8 > zip64EiefBuffer.length) return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include relative header offset"));
						entry.relativeOffsetOfLocalHeader = readUInt64LE(zip64EiefBuffer, index);
						index += 8;
					}
					break;
				}
				if (self.validateEntrySizes && entry.compressionMethod === 0) {
					var expectedCompressedSize = entry.uncompressedSize;
					if (entry.isEncrypted()) expectedCompressedSize += 12;
					if (entry.compressedSize !== expectedCompressedSize) {
						var msg = "compressed/uncompressed size mismatch for stored file: " + entry.compressedSize + " != " + entry.uncompressedSize;
						return emitErrorAndAutoClose(self, new Error(msg));
					}
				}
				self.emit("entry", entry);
				if (!self.lazyEntries) self._readEntry();
			});
		});
	};
	ZipFile.prototype.eachEntry = function() {
		const self = this;
		if (!self.lazyEntries) throw new Error("eachEntry() requires lazyEntries: true");
		if (self.hasEachEntryBeenCalled) throw new Error("eachEntry() must only be called once per ZipFile");
		self.hasEachEntryBeenCalled = true;
		let pendingResolveReject = null;
		self.on("entry", onEntry);
		self.on("end", onEnd);
		self.on("error", onError);
		function cleanup() {
			self.removeListener("entry", onEntry);
			self.removeListener("end", onEnd);
			self.removeListener("error", onError);
			if (self.autoClose) self.close();
		}
		function onEntry(entry) {
			let { resolve } = pendingResolveReject;
			pendingResolveReject = null;
			resolve({ value: entry });
		}
		function onEnd() {
			let { resolve } = pendingResolveReject;
			pendingResolveReject = null;
			cleanup();
			resolve({ done: true });
		}
		function onError(err) {
			let { reject } = pendingResolveReject;
			pendingResolveReject = null;
			cleanup();
			reject(err);
		}
		return {
			[Symbol.asyncIterator]() {
				return this;
			},
			next() {
				const promise = new Promise((resolve, reject) => {
					if (pendingResolveReject != null) throw new Error("next() called before previous Promise was resolved.");
					pendingResolveReject = {
						resolve,
						reject
					};
				});
				self.readEntry();
				return promise;
			},
			return(value) {
				cleanup();
				return Promise.resolve({
					done: true,
					value
				});
			},
			throw(value) {
				cleanup();
				return Promise.reject(value);
			}
		};
	};
	ZipFile.prototype.openReadStream = function(entry, options, callback) {
		var self = this;
		var relativeStart = 0;
		var relativeEnd = entry.compressedSize;
		if (callback == null) {
			callback = options;
			options = null;
		}
		if (options == null) options = {};
		else {
			if (options.decodeFileData === false) {
				if (options.decrypt != null) throw new Error("cannot use options.decrypt when options.decodeFileData === false");
				if (options.decompress != null) throw new Error("cannot use options.decompress when options.decodeFileData === false");
			} else {
				if (options.decrypt != null) {
					if (!entry.isEncrypted()) throw new Error("options.decrypt can only be specified for encrypted entries. See also option decodeFileData.");
					if (options.decrypt !== false) throw new Error("invalid options.decrypt value: " + options.decrypt);
					if (entry.isCompressed()) {
						if (options.decompress !== false) throw new Error("entry is encrypted and compressed, and options.decompress !== false. See also option decodeFileData.");
					}
				}
				if (options.decompress != null) {
					if (!entry.isCompressed()) throw new Error("options.decompress can only be specified for compressed entries. See also option decodeFileData.");
					if (!(options.decompress === false || options.decompress === true)) throw new Error("invalid options.decompress value: " + options.decompress);
					decompress = options.decompress;
				}
			}
			if (options.start != null) {
				relativeStart = options.start;
				if (relativeStart < 0) throw new Error("options.start < 0");
				if (relativeStart > entry.compressedSize) throw new Error("options.start > entry.compressedSize");
			}
			if (options.end != null) {
				relativeEnd = options.end;
				if (relativeEnd < 0) throw new Error("options.end < 0");
				if (relativeEnd > entry.compressedSize) throw new Error("options.end > entry.compressedSize");
				if (relativeEnd < relativeStart) throw new Error("options.end < options.start");
			}
		}
		var rawMode = options.decodeFileData === false || (entry.compressionMethod === 0 || entry.compressionMethod === 8 && options.decompress === false) && (!entry.isEncrypted() || options.decrypt === false);
		if (options.start != null || options.end != null) {
			if (!rawMode) throw new Error("start/end range require options.decodeFileData === false for non-trivial encoded entries.");
		}
		if (!self.isOpen) return callback(new Error("closed"));
		if (entry.isEncrypted() && !rawMode) {
			if (options.decrypt !== false) return callback(new Error("entry is encrypted, and options.decodeFileData !== false"));
		}
		var decompress;
		if (rawMode) decompress = false;
		else if (entry.compressionMethod === 8) decompress = options.decodeFileData !== true;
		else return callback(new Error("unsupported compression method: " + entry.compressionMethod));
		self.readLocalFileHeader(entry, { minimal: true }, function(err, localFileHeader) {
			if (err) return callback(err);
			self.openReadStreamLowLevel(localFileHeader.fileDataStart, entry.compressedSize, relativeStart, relativeEnd, decompress, entry.uncompressedSize, callback);
		});
	};
	ZipFile.prototype.openReadStreamLowLevel = function(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize, callback) {
		var self = this;
		fileDataStart + compressedSize;
		var readStream = self.reader.createReadStream({
			start: fileDataStart + relativeStart,
			end: fileDataStart + relativeEnd
		});
		var endpointStream = readStream;
		if (decompress) {
			var destroyed = false;
			var inflateFilter = zlib.createInflateRaw();
			readStream.on("error", function(err) {
				setImmediate(function() {
					if (!destroyed) inflateFilter.emit("error", err);
				});
			});
			readStream.pipe(inflateFilter);
			if (self.validateEntrySizes) {
				endpointStream = new AssertByteCountStream(uncompressedSize);
				inflateFilter.on("error", function(err) {
					setImmediate(function() {
						if (!destroyed) endpointStream.emit("error", err);
					});
				});
				inflateFilter.pipe(endpointStream);
			} else endpointStream = inflateFilter;
			installDestroyFn(endpointStream, function() {
				destroyed = true;
				if (inflateFilter !== endpointStream) inflateFilter.unpipe(endpointStream);
				readStream.unpipe(inflateFilter);
				readStream.destroy();
			});
		}
		callback(null, endpointStream);
	};
	ZipFile.prototype.readLocalFileHeader = function(entry, options, callback) {
		var self = this;
		if (callback == null) {
			callback = options;
			options = null;
		}
		if (options == null) options = {};
		self.reader.ref();
		var buffer = newBuffer(30);
		readAndAssertNoEof(self.reader, buffer, 0, buffer.length, entry.relativeOffsetOfLocalHeader, function(err) {
			try {
				if (err) return callback(err);
				var signature = buffer.readUInt32LE(0);
				if (signature !== 67324752) return callback(new Error("invalid local file header signature: 0x" + signature.toString(16)));
				var fileNameLength = buffer.readUInt16LE(26);
				var extraFieldLength = buffer.readUInt16LE(28);
				var fileDataStart = entry.relativeOffsetOfLocalHeader + 30 + fileNameLength + extraFieldLength;
				if (fileDataStart + entry.compressedSize > self.fileSize) return callback(new Error("file data overflows file bounds: " + fileDataStart + " + " + entry.compressedSize + " > " + self.fileSize));
				if (options.minimal) return callback(null, { fileDataStart });
				var localFileHeader = new LocalFileHeader();
				localFileHeader.fileDataStart = fileDataStart;
				localFileHeader.versionNeededToExtract = buffer.readUInt16LE(4);
				localFileHeader.generalPurposeBitFlag = buffer.readUInt16LE(6);
				localFileHeader.compressionMethod = buffer.readUInt16LE(8);
				localFileHeader.lastModFileTime = buffer.readUInt16LE(10);
				localFileHeader.lastModFileDate = buffer.readUInt16LE(12);
				localFileHeader.crc32 = buffer.readUInt32LE(14);
				localFileHeader.compressedSize = buffer.readUInt32LE(18);
				localFileHeader.uncompressedSize = buffer.readUInt32LE(22);
				localFileHeader.fileNameLength = fileNameLength;
				localFileHeader.extraFieldLength = extraFieldLength;
				buffer = newBuffer(fileNameLength + extraFieldLength);
				self.reader.ref();
				readAndAssertNoEof(self.reader, buffer, 0, buffer.length, entry.relativeOffsetOfLocalHeader + 30, function(err) {
					try {
						if (err) return callback(err);
						localFileHeader.fileName = buffer.subarray(0, fileNameLength);
						localFileHeader.extraField = buffer.subarray(fileNameLength);
						return callback(null, localFileHeader);
					} finally {
						self.reader.unref();
					}
				});
			} finally {
				self.reader.unref();
			}
		});
	};
	ZipFile.prototype.openReadStreamPromise = function(entry, options) {
		return new Promise((resolve, reject) => {
			this.openReadStream(entry, options, function(err, readStream) {
				if (err) return reject(err);
				resolve(readStream);
			});
		});
	};
	ZipFile.prototype.openReadStreamLowLevelPromise = function(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize) {
		return new Promise((resolve, reject) => {
			this.openReadStream(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize, function(err, readStream) {
				if (err) return reject(err);
				resolve(readStream);
			});
		});
	};
	ZipFile.prototype.readLocalFileHeaderPromise = function(entry, options) {
		return new Promise((resolve, reject) => {
			this.readLocalFileHeader(entry, options, function(err, localFileHeader) {
				if (err) return reject(err);
				resolve(localFileHeader);
			});
		});
	};
	function Entry() {}
	Entry.prototype.getLastModDate = function(options) {
		if (options == null) options = {};
		if (!options.forceDosFormat) for (var i = 0; i < this.extraFields.length; i++) {
			var extraField = this.extraFields[i];
			if (extraField.id === 21589) {
				var data = extraField.data;
				if (data.length < 5) continue;
				if (!(data[0] & 1)) continue;
				var posixTimestamp = data.readInt32LE(1);
				return new Date(posixTimestamp * 1e3);
			} else if (extraField.id === 10) {
				var data = extraField.data;
				if (data.length !== 32) continue;
				if (data.readUInt16LE(4) !== 1) continue;
				if (data.readUInt16LE(6) !== 24) continue;
				var millisecondsSince1970 = (data.readUInt32LE(8) + 4294967296 * data.readInt32LE(12)) / 1e4 - 116444736e5;
				return new Date(millisecondsSince1970);
			}
		}
		return dosDateTimeToDate(this.lastModFileDate, this.lastModFileTime, options.timezone);
	};
	Entry.prototype.canDecodeFileData = function() {
		return !this.isEncrypted() && (this.compressionMethod === 0 || this.compressionMethod === 8);
	};
	Entry.prototype.isEncrypted = function() {
		return (this.generalPurposeBitFlag & 1) !== 0;
	};
	Entry.prototype.isCompressed = function() {
		return this.compressionMethod === 8;
	};
	function LocalFileHeader() {}
	function dosDateTimeToDate(date, time, timezone) {
		var day = date & 31;
		var month = (date >> 5 & 15) - 1;
		var year = (date >> 9 & 127) + 1980;
		var millisecond = 0;
		var second = (time & 31) * 2;
		var minute = time >> 5 & 63;
		var hour = time >> 11 & 31;
		if (timezone == null || timezone === "local") return new Date(year, month, day, hour, minute, second, millisecond);
		else if (timezone === "UTC") return new Date(Date.UTC(year, month, day, hour, minute, second, millisecond));
		else throw new Error("unrecognized options.timezone: " + options.timezone);
	}
	function getFileNameLowLevel(generalPurposeBitFlag, fileNameBuffer, extraFields, strictFileNames) {
		var fileName = null;
		for (var i = 0; i < extraFields.length; i++) {
			var extraField = extraFields[i];
			if (extraField.id === 28789) {
				if (extraField.data.length < 6) continue;
				if (extraField.data.readUInt8(0) !== 1) continue;
				var oldNameCrc32 = extraField.data.readUInt32LE(1);
				if (crc32(fileNameBuffer) !== oldNameCrc32) continue;
				fileName = decodeBuffer(extraField.data.subarray(5), true);
				break;
			}
		}
		if (fileName == null) fileName = decodeBuffer(fileNameBuffer, (generalPurposeBitFlag & 2048) !== 0);
		if (!strictFileNames) fileName = fileName.replace(/\\/g, "/");
		return fileName;
	}
	function validateFileName(fileName) {
		if (fileName.indexOf("\\") !== -1) return "invalid characters in fileName: " + fileName;
		if (/^[a-zA-Z]:/.test(fileName) || /^\//.test(fileName)) return "absolute path: " + fileName;
		if (fileName.split("/").indexOf("..") !== -1) return "invalid relative path: " + fileName;
		return null;
	}
	function parseExtraFields(extraFieldBuffer) {
		var extraFields = [];
		var i = 0;
		while (i < extraFieldBuffer.length - 3) {
			var headerId = extraFieldBuffer.readUInt16LE(i + 0);
			var dataSize = extraFieldBuffer.readUInt16LE(i + 2);
			var dataStart = i + 4;
			var dataEnd = dataStart + dataSize;
			if (dataEnd > extraFieldBuffer.length) throw new Error("extra field length exceeds extra field buffer size");
			var dataBuffer = extraFieldBuffer.subarray(dataStart, dataEnd);
			extraFields.push({
				id: headerId,
				data: dataBuffer
			});
			i = dataEnd;
		}
		return extraFields;
	}
	function readAndAssertNoEof(reader, buffer, offset, length, position, callback) {
		if (length === 0) return setImmediate(function() {
			callback(null, newBuffer(0));
		});
		reader.read(buffer, offset, length, position, function(err, bytesRead) {
			if (err) return callback(err);
			if (bytesRead < length) return callback(new Error("unexpected EOF"));
			callback();
		});
	}
	util.inherits(AssertByteCountStream, Transform);
	function AssertByteCountStream(byteCount) {
		Transform.call(this);
		this.actualByteCount = 0;
		this.expectedByteCount = byteCount;
	}
	AssertByteCountStream.prototype._transform = function(chunk, encoding, cb) {
		this.actualByteCount += chunk.length;
		if (this.actualByteCount > this.expectedByteCount) {
			var msg = "too many bytes in the stream. expected " + this.expectedByteCount + ". got at least " + this.actualByteCount;
			return cb(new Error(msg));
		}
		cb(null, chunk);
	};
	AssertByteCountStream.prototype._flush = function(cb) {
		if (this.actualByteCount < this.expectedByteCount) {
			var msg = "not enough bytes in the stream. expected " + this.expectedByteCount + ". got only " + this.actualByteCount;
			return cb(new Error(msg));
		}
		cb();
	};
	util.inherits(RandomAccessReader, EventEmitter);
	function RandomAccessReader() {
		EventEmitter.call(this);
		this.refCount = 0;
	}
	RandomAccessReader.prototype.ref = function() {
		this.refCount += 1;
	};
	RandomAccessReader.prototype.unref = function() {
		var self = this;
		self.refCount -= 1;
		if (self.refCount > 0) return;
		if (self.refCount < 0) throw new Error("invalid unref");
		self.close(onCloseDone);
		function onCloseDone(err) {
			if (err) return self.emit("error", err);
			self.emit("close");
		}
	};
	RandomAccessReader.prototype.createReadStream = function(options) {
		if (options == null) options = {};
		var start = options.start;
		var end = options.end;
		if (start === end) {
			var emptyStream = new PassThrough();
			setImmediate(function() {
				emptyStream.end();
			});
			return emptyStream;
		}
		var stream = this._readStreamForRange(start, end);
		var destroyed = false;
		var refUnrefFilter = new RefUnrefFilter(this);
		stream.on("error", function(err) {
			setImmediate(function() {
				if (!destroyed) refUnrefFilter.emit("error", err);
			});
		});
		installDestroyFn(refUnrefFilter, function() {
			stream.unpipe(refUnrefFilter);
			refUnrefFilter.unref();
			stream.destroy();
		});
		var byteCounter = new AssertByteCountStream(end - start);
		refUnrefFilter.on("error", function(err) {
			setImmediate(function() {
				if (!destroyed) byteCounter.emit("error", err);
			});
		});
		installDestroyFn(byteCounter, function() {
			destroyed = true;
			refUnrefFilter.unpipe(byteCounter);
			refUnrefFilter.destroy();
		});
		return stream.pipe(refUnrefFilter).pipe(byteCounter);
	};
	RandomAccessReader.prototype._readStreamForRange = function(start, end) {
		throw new Error("not implemented");
	};
	RandomAccessReader.prototype.read = function(buffer, offset, length, position, callback) {
		var readStream = this.createReadStream({
			start: position,
			end: position + length
		});
		var writeStream = new Writable();
		var written = 0;
		writeStream._write = function(chunk, encoding, cb) {
			chunk.copy(buffer, offset + written, 0, chunk.length);
			written += chunk.length;
			cb();
		};
		writeStream.on("finish", callback);
		readStream.on("error", function(error) {
			callback(error);
		});
		readStream.pipe(writeStream);
	};
	RandomAccessReader.prototype.close = function(callback) {
		setImmediate(callback);
	};
	util.inherits(RefUnrefFilter, PassThrough);
	function RefUnrefFilter(context) {
		PassThrough.call(this);
		this.context = context;
		this.context.ref();
		this.unreffedYet = false;
	}
	RefUnrefFilter.prototype._flush = function(cb) {
		this.unref();
		cb();
	};
	RefUnrefFilter.prototype.unref = function(cb) {
		if (this.unreffedYet) return;
		this.unreffedYet = true;
		this.context.unref();
	};
	var cp437 = "\0\u263a\u263b\u2665\u2666\u2663\u2660\u2022\u25d8\u25cb\u25d9\u2642\u2640\u266a\u266b\u263c\u25ba\u25c4\u2195\u203c\u00b6\u00a7\u25ac\u21a8\u2191\u2193\u2192\u2190\u221f\u2194\u25b2\u25bc !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~\u2302\u00c7\u00fc\u00e9\u00e2\u00e4\u00e0\u00e5\u00e7\u00ea\u00eb\u00e8\u00ef\u00ee\u00ec\u00c4\u00c5\u00c9\u00e6\u00c6\u00f4\u00f6\u00f2\u00fb\u00f9\u00ff\u00d6\u00dc\u00a2\u00a3\u00a5\u20a7\u0192\u00e1\u00ed\u00f3\u00fa\u00f1\u00d1\u00aa\u00ba\u00bf\u2310\u00ac\u00bd\u00bc\u00a1\u00ab\u00bb\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255d\u255c\u255b\u2510\u2514\u2534\u252c\u251c\u2500\u253c\u255e\u255f\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256b\u256a\u2518\u250c\u2588\u2584\u258c\u2590\u2580\u03b1\u00df\u0393\u03c0\u03a3\u03c3\u00b5\u03c4\u03a6\u0398\u03a9\u03b4\u221e\u03c6\u03b5\u2229\u2261\u00b1\u2265\u2264\u2320\u2321\u00f7\u2248\u00b0\u2219\u00b7\u221a\u207f\u00b2\u25a0\xA0";
	function decodeBuffer(buffer, isUtf8) {
		if (isUtf8) return buffer.toString("utf8");
		else {
			var result = "";
			for (var i = 0; i < buffer.length; i++) result += cp437[buffer[i]];
			return result;
		}
	}
	function readUInt64LE(buffer, offset) {
		var lower32 = buffer.readUInt32LE(offset);
		return buffer.readUInt32LE(offset + 4) * 4294967296 + lower32;
	}
	var newBuffer;
	if (typeof Buffer.allocUnsafe === "function") newBuffer = function(len) {
		return Buffer.allocUnsafe(len);
	};
	else newBuffer = function(len) {
		return new Buffer(len);
	};
	function installDestroyFn(stream, fn) {
		if (typeof stream.destroy === "function") stream._destroy = function(err, cb) {
			fn();
			if (cb != null) cb(err);
		};
		else stream.destroy = fn;
	}
	function defaultCallback(err) {
		if (err) throw err;
	}
}))();
const TIME_LIMIT_MS = 3e5;
function isGone(status) {
	return status === 404 || status === 410;
}
async function open({ client, repository }, path, what) {
	const signal = AbortSignal.timeout(TIME_LIMIT_MS);
	const answer = await client.request(`GET /repos/{owner}/{repo}/${path}`, {
		...repository,
		request: {
			redirect: "manual",
			parseSuccessResponseBody: false,
			signal
		}
	}).catch((error) => {
		if (isGone(require_verify_pull_request.statusOf(error))) return null;
		throw error;
	});
	if (answer === null) return null;
	const { location } = answer.headers;
	if (location === void 0) return answer.data ?? [];
	const stored = await require_verify_pull_request.retrying(require_verify_pull_request.proxiedFetch, require_verify_pull_request.silentPause)(new URL(location, answer.url), { signal });
	if (stored.ok) return stored.body ?? [];
	if (isGone(stored.status)) return null;
	throw new require_start.CannotRunError(`Cannot download ${what}: GitHub's storage answered ${stored.status}. Run it again.`);
}
async function download(api, path, what, read) {
	for (let attempt = 0;; attempt += 1) {
		const body = await open(api, path, what);
		if (body === null) return null;
		try {
			return await read(body);
		} catch (error) {
			if (error instanceof require_start.CannotRunError) throw error;
			const pause = require_verify_pull_request.BACKOFF_MS[attempt];
			if (pause === void 0) throw new require_start.CannotRunError(`Cannot download ${what}: ${require_start.messageOf(error)}. Run it again.`);
			await require_verify_pull_request.silentPause(pause, "a download that broke off");
		}
	}
}
const MAX_ARTIFACT_BYTES = 67108864;
const MAX_ENTRIES = 2e4;
const REPORT_NAME = /test|junit|xunit|nunit|trx|result|report|spec|surefire|e2e/i;
const OTHER_NAME = /lint|sarif|checkstyle|audit|scan|security|bench|claimcheck/i;
const REPORT_FILE = /\.(?:xml|trx|json|jsonl|ndjson|tap)$/i;
const SAMPLE_FOLDER = /(?:^|\/)(?:node_modules|_*fixtures?_*|testdata|resources|samples?)\//i;
const SLACK_MS = 2e3;
function wasRunningAt(job, time) {
	const [start, moment, end] = [
		job.started_at,
		time,
		job.completed_at
	].map((text) => Date.parse(text ?? ""));
	return !(Number(moment) < Number(start) - SLACK_MS || Number(moment) > Number(end) + SLACK_MS);
}
function possibleUploaders(artifact, jobs) {
	return jobs.filter((job) => job.conclusion !== "skipped" && (!isFinished(job) || wasRunningAt(job, artifact.created_at)));
}
function likelyReports(artifacts) {
	return [...new Map(artifacts.toSorted((one, other) => one.id - other.id).map((one) => [one.name, one])).values()].filter(({ name }) => REPORT_NAME.test(name) && !OTHER_NAME.test(name));
}
async function readArchive(bytes, origin) {
	const archive = await import_yauzl.fromBufferPromise(bytes);
	const runs = [];
	let unpacked = 0;
	let hasEmptyReport = false;
	if (archive.entryCount > MAX_ENTRIES) return null;
	for await (const entry of archive.eachEntry()) {
		if (!REPORT_FILE.test(entry.fileName) || SAMPLE_FOLDER.test(entry.fileName)) continue;
		unpacked += entry.uncompressedSize;
		require_gate.refuseLargeResult(unpacked, origin.source);
		runs.push(...await require_results.readRuns(await archive.openReadStreamPromise(entry), origin));
		hasEmptyReport ||= entry.uncompressedSize === 0;
	}
	return hasEmptyReport && runs.length > 0 ? [...runs, require_results.withOrigin(require_gate.unseenRun("One of its reports is empty, as when a runner crashes"), origin)] : runs;
}
async function collect(body) {
	const chunks = [];
	let size = 0;
	for await (const chunk of body) {
		size += chunk.length;
		if (size > MAX_ARTIFACT_BYTES) return null;
		chunks.push(chunk);
	}
	return Buffer.concat(chunks);
}
async function readArtifact(api, artifact, origin) {
	const { id, name, expired, size_in_bytes: size } = artifact;
	if (expired || (size ?? 0) > MAX_ARTIFACT_BYTES) return null;
	const bytes = await download(api, `actions/artifacts/${id}/zip`, `the artifact ${require_start.code(name)}`, collect);
	if (bytes === null) return null;
	return (bytes.subarray(0, 2).toString() === "PK" ? readArchive(bytes, origin) : require_results.readRuns([bytes], origin)).catch(() => null);
}
const LOG_DELAY_MS = 3e3;
const FRESH_MS = 6e4;
const MAX_ARTIFACTS = 30;
function jobReader(options, api) {
	const read = new Map();
	function masked(runs) {
		for (const test of runs?.flatMap((run) => run.cases) ?? []) {
			if (test.status !== "failed") continue;
			test.name = require_results.maskSecrets(test.name, options.secrets);
			test.message &&= require_results.maskSecrets(test.message, options.secrets);
		}
		return runs;
	}
	async function readLog(job) {
		const attempt = () => download(options.api, `actions/jobs/${job.id}/logs`, `the log of ${require_start.code(job.name)}`, (body) => require_results.readRuns(body, originOf(job)));
		const runs = await attempt();
		const age = Date.now() - Date.parse(job.completed_at ?? "");
		return runs === null && age < FRESH_MS ? (0, node_timers_promises.setTimeout)(LOG_DELAY_MS).then(attempt) : runs;
	}
	function readUpload(artifact, { html_url: url }) {
		const origin = {
			source: artifact.name,
			url: url?.replace(/\/job\/\d+$/, "")
		};
		return require_start.remembered(read, `artifact ${artifact.id}`, () => readArtifact(options.api, artifact, origin).then(masked));
	}
	return {
		log: (job) => require_start.remembered(read, `log ${job.id}`, () => readLog(job).then(masked)),
		async uploads(wanted, all) {
			const [first] = wanted;
			const uploads = [];
			for (const artifact of first ? likelyReports(await api.artifacts(first.run.id)) : []) {
				const uploaders = possibleUploaders(artifact, all);
				const uploader = uploaders.find((job) => wanted.includes(job));
				if (uploader === void 0) continue;
				const runs = uploads.length < MAX_ARTIFACTS ? await readUpload(artifact, uploader) : null;
				uploads.push({
					name: artifact.name,
					runs,
					uploaders
				});
			}
			return uploads;
		}
	};
}
const PLATFORM = new Set([
	"ubuntu linux manylinux musllinux debian alpine fedora musl gnu windows win msvc mingw macos macosx mac osx darwin",
	"freebsd apple pc unknown arm aarch amd intel os on latest lts current stable beta nightly dev msrv oldstable oldest",
	"newest lowest highest min max minimum minimal locked pinned node nodejs python py pypy cp cpython go ruby jruby",
	"truffleruby php java jdk temurin zulu rust dotnet net gcc clang rc alpha pre true false self hosted large xlarge"
].join(" ").split(" "));
const SHARD_WORD = /shard|split|chunk|partition|\b(?:slice|batch|bucket|group|part)s?\b|\b\d{1,3} ?(?:\/|of) ?\d/;
const SYSTEM_VERSION = /\b(ubuntu|macos|windows|node|python|java|jdk)-[\d.]+/g;
const MISSING_SHARDS = 4;
function textOf({ name, runs }) {
	return [name, ...new Set(runs.map(({ command }) => command ?? ""))].join(" ").toLowerCase();
}
function isPlatform(word) {
	if (!/\d/.test(word)) return PLATFORM.has(word);
	const letters = word.match(/\p{L}+/gu) ?? [];
	return word !== "e2e" && !/^\d+$/.test(word) && letters.every((run) => run.length === 1 || PLATFORM.has(run));
}
function wordsOf(leg) {
	return (textOf(leg).replace(SYSTEM_VERSION, "$1").match(/[\p{L}\d.]+/gu) ?? []).filter((word) => !isPlatform(word));
}
function suiteOf(leg) {
	return [...new Set(wordsOf(leg).map((word) => word.replace(/\d+$/, "")))].filter(Boolean).sort().join(" ");
}
function numbersOf(leg) {
	return wordsOf(leg).flatMap((word) => /^\p{L}*(\d+)$/u.exec(word)?.slice(1).map(Number) ?? []);
}
function shardPlace(legs) {
	const numbers = legs.map(numbersOf);
	const columns = (numbers[0] ?? []).map((_, place) => [...new Set(numbers.map((own) => own[place] ?? NaN))].sort((one, other) => one - other));
	const countsUp = (values) => values.length > 1 && values.every((value, index) => value === index + (values[0] === 0 ? 0 : 1));
	if (columns.some(countsUp) || !legs.every((leg) => SHARD_WORD.test(textOf(leg)))) return columns.findIndex(countsUp);
	return columns.findIndex((values) => values.length > 1 && values.every((value) => value <= values.length + MISSING_SHARDS));
}
function byWeight(one, other) {
	const [first, second] = [require_gate.sumTotals(one.runs), require_gate.sumTotals(other.runs)];
	return require_gate.rankOf(first) - require_gate.rankOf(second) || (second.failed ?? 0) - (first.failed ?? 0) || (second.passed ?? 0) - (first.passed ?? 0);
}
function contentOf(legs) {
	const [{ name, runs }] = legs.toSorted(byWeight);
	if (runs.some((run) => require_gate.sizeOf(run) === 0 || run.listsEveryTest)) return `${name} ${legs.map(textOf)}`;
	return JSON.stringify(runs.map((run) => [
		run.runner,
		require_gate.sizeOf(run),
		run.units?.toSorted()
	]));
}
function suitesOf(legs) {
	const shards = [];
	const wholes = [];
	for (const suite of require_start.groupedBy(legs, suiteOf).values()) {
		const place = shardPlace(suite);
		if (place < 0) wholes.push(suite);
		else shards.push(...require_start.groupedBy(suite, (leg) => String(numbersOf(leg)[place])).values());
	}
	const alike = [...require_start.groupedBy(wholes, contentOf).values()];
	const ranked = [...shards, ...alike.map((same) => same.flat())].map((same) => same.toSorted(byWeight));
	const counted = ranked.flatMap((same) => same.slice(0, 1));
	return {
		counted,
		repeats: ranked.flatMap((same) => same.slice(1)),
		lookalikes: wholes.filter((suite) => !suite.some((leg) => counted.includes(leg))).flatMap((suite) => suite.slice(0, 1))
	};
}
function runsOf(legs) {
	return legs.flatMap(({ runs }) => runs);
}
function passedIn(legs) {
	return runsOf(legs).reduce((sum, run) => sum + (run.passed ?? 0), 0);
}
function mergeLegs(logs, reports) {
	const { counted, repeats, lookalikes } = suitesOf(logs.filter(({ runs }) => runs.length > 0));
	const all = runsOf([...counted, ...reports]);
	if (all.length === 0) return null;
	const evidence = require_results.mergeRuns(all, runsOf(repeats));
	const ofEach = [...logs, ...reports].map((leg) => passedIn([leg]));
	const otherCounts = new Set([
		...evidence.otherCounts,
		...ofEach,
		passedIn([...counted, ...lookalikes])
	]);
	return {
		...evidence,
		otherCounts: [...otherCounts].filter((count) => count > 0 && count !== evidence.totals?.passed)
	};
}
function isForgiven({ command }, job) {
	return stepsOf(job).some(({ mayFail, run, conclusion }) => {
		if (!mayFail || conclusion === "failure" || run === null || command === null) return false;
		const [start = "", ...afterExpressions] = run.trim().split(/\$\{\{/);
		return afterExpressions.length > 0 ? command.startsWith(start) : command === require_start.shortened(start.replace(/[ \t]+$/gm, ""), 500);
	});
}
function bindingRuns({ job, runs }, all) {
	if (isOptional(job)) return [];
	if (mayBeOptional(job, all)) return runs.map((run) => require_gate.asIncomplete(run, "The job failed, but its workflow may allow that"));
	return runs.filter((run) => !isBad(run) || !isForgiven(run, job));
}
function withoutOptional(legs, all, notes) {
	const binding = legs.map((leg) => ({
		...leg,
		runs: bindingRuns(leg, all)
	}));
	if (binding.every(({ runs }) => runs.length === 0)) return [...legs];
	const excused = legs.filter((leg, index) => leg.runs.some(isBad) && binding[index]?.runs.length !== leg.runs.length);
	if (excused.length > 0) notes.push(`Tests did not pass in ${namesOf(excused)}, which the workflow allows to fail.`);
	return binding;
}
const MAX_LOGS = 100;
const AT_ONCE = 4;
async function readLegs(jobs, { reader, workflows }, notes) {
	async function readLeg(job) {
		const isExpected = isTestJob(job, workflows);
		const logged = await reader.log(job);
		if (logged === null && isExpected) notes.push(`GitHub no longer has the log of ${require_start.code(job.name)}.`);
		return {
			job,
			name: job.name,
			runs: runsOfJob(job, logged ?? [], isExpected)
		};
	}
	const legs = [];
	for (let start = 0; start < jobs.length; start += AT_ONCE) legs.push(...await Promise.all(jobs.slice(start, start + AT_ONCE).map(readLeg)));
	return legs;
}
function isUnreadable({ job, runs }) {
	const ranTests = stepsOf(job).some(({ run, conclusion }) => conclusion === "success" && require_prose.rolesOf(run ?? "").includes("test"));
	return runs.length === 0 && ranTests;
}
function isBelieved({ runs, uploaders }, counted) {
	if (!runs?.some(isBad)) return true;
	return uploaders.every((job) => counted.includes(job) && (job.run.run_attempt ?? 1) === 1) || uploaders.some((job) => counted.includes(job) && isRed(job));
}
async function readUploads(counted, all, reader) {
	const uploads = [];
	for (const runId of new Set(counted.map(({ run }) => run.id))) {
		const inRun = (jobs) => jobs.filter(({ run }) => run.id === runId);
		uploads.push(...await reader.uploads(inRun(counted), inRun(all)));
	}
	return uploads.filter((upload) => isBelieved(upload, counted));
}
function mayBeFrom(uploads, job) {
	return uploads.some(({ uploaders }) => uploaders.includes(job));
}
function printedRuns({ runs }) {
	return runs.filter(({ runner }) => runner !== require_gate.NO_RUNNER);
}
async function gatherTests(all, selection, gathering) {
	const notes = [];
	const selected = all.filter(selection);
	const likelihood = (job) => rankOfLikelihood(runsTests(job, gathering.workflows));
	const isLikely = (job) => likelihood(job) >= rankOfLikelihood(gathering.least);
	const isGreen = (job) => job.conclusion === "success";
	const jobs = selected.filter((job) => hasRun(job) && (job.definition === null || isLikely(job))).toSorted((one, other) => Number(isGreen(one)) - Number(isGreen(other)) || likelihood(other) - likelihood(one));
	const unread = jobs.slice(MAX_LOGS);
	if (unread.length > 0) notes.push(`Only the logs of ${MAX_LOGS} of ${jobs.length} jobs were read.`);
	const read = await readLegs(jobs.slice(0, MAX_LOGS), gathering, notes);
	const unseen = unread.filter((job) => !isGreen(job)).map((job) => ({
		job,
		name: job.name,
		runs: unseenIn(job, "The job did not succeed, and its log was not read")
	}));
	const legs = withoutOptional([...read, ...unseen], all, notes);
	const mayUpload = ({ job, runs }) => runs.length > 0 || isLikely(job) && !isOptional(job);
	const uploads = await readUploads(legs.filter(mayUpload).map(({ job }) => job), all, gathering.reader);
	const reports = uploads.flatMap(({ runs, ...upload }) => runs?.length ? {
		...upload,
		runs
	} : []);
	const lost = uploads.filter(({ runs }) => runs === null);
	if (lost.length > 0) notes.push(`Of the artifacts, ${require_start.codeList(lost.map(({ name }) => name))} could not be read.`);
	const shown = legs.map((leg) => isGreen(leg.job) && mayBeFrom(reports, leg.job) ? {
		...leg,
		runs: printedRuns(leg)
	} : leg);
	const notRun = selected.filter((job) => !hasRun(job) && isTestJob(job, gathering.workflows));
	const isMissed = (leg) => reports.length === 0 && isUnreadable(leg) || printedRuns(leg).length === 0 && mayUpload(leg) && mayBeFrom(lost, leg.job);
	const unreadable = read.filter(isMissed).map(({ job }) => job);
	return {
		evidence: mergeLegs(shown, reports),
		leftOut: [
			...notRun,
			...unread,
			...unreadable
		],
		notes
	};
}
function whyNoTests(jobs, leftOut, named) {
	const names = jobs.map(({ name }) => name);
	if (named.length > 0 && names.length > 0) return `CI ran no tests in the jobs that \`ci-jobs\` names. This commit has ${require_start.codeList(names, 5)}.`;
	const unread = leftOut.filter(hasRun);
	return `CI ran no tests ${unread.length > 0 ? `that could be read: ${namesOf(unread)} left no test results` : "on this commit"}. Have a job print or upload its results, or set \`test-results\` or \`test-command\`.`;
}
function unselectedTestJobs({ jobs }, selection, workflows) {
	const entries = new Set(jobs.filter(selection).flatMap(({ entry }) => entry ?? []));
	return jobs.filter((job) => !selection(job) && isTestJob(job, workflows) && !(job.entry && entries.has(job.entry)));
}
function doubtfulRuns(stalls, unrequired) {
	return [...stalls.filter(({ reason }) => reason === "invalid").map(({ name }) => require_results.withOrigin(require_gate.unseenRun("Its workflow is invalid, so it never started"), { source: name })), ...unrequired.filter((job) => isRed(job) && !isOptional(job)).flatMap((job) => unseenIn(job, "The job failed, but the branch does not require it"))];
}
function withoutTests({ notify }, cause) {
	notify({
		message: `CI's tests were not read. ${cause}`,
		prominent: false
	});
	return require_start.noTestEvidence(cause);
}
async function withServices(session, own) {
	const { checks, awaited } = await session.services((check) => check.runsTests !== "no");
	const owed = awaited.filter(mayHoldTests);
	const open = checks.filter((check) => mayHoldTests(check) || awaited.includes(check));
	const doubts = open.filter(({ conclusion }) => conclusion !== "success");
	const red = doubts.filter(isUnsuccessful);
	const message = `${namesOf(red)} did not succeed, so the tests are not known to pass.`;
	if (red.some(({ isBinding }) => isBinding)) session.giveUp(message);
	else if (red.length > 0) session.notify({
		message,
		prominent: true
	});
	if (owed.length > 0) session.outOfTime(owed);
	if (typeof own !== "string") return doubts.length > 0 ? withUnseen(own, unseenRunsOf(doubts)) : leavingOut(own, open);
	if (open.length > 0) return withUnseen(null, unseenRunsOf(doubts.length > 0 ? doubts : open));
	const absence = `${own} ${session.unread() ?? ""}`.trim();
	session.notify({
		message: absence,
		prominent: true
	});
	return require_start.noTestEvidence(absence);
}
function ciTests(session) {
	const { options, api, workflows, named, notify } = session;
	const { settings } = options;
	const baseCommits = new Set([options.comparison.base.id, options.comparison.baseTip.id]);
	const gathering = {
		reader: jobReader(options, api),
		workflows,
		least: named ? "no" : "perhaps"
	};
	const neededOf = (selection) => (plan) => selection(plan) && (named !== null || isTestJob(plan, workflows));
	async function testsOf(selection, least) {
		const { awaited: late, stalls } = await session.jobs((plan) => selection(plan) && rankOfLikelihood(runsTests(plan, workflows)) >= rankOfLikelihood(least));
		const sighting = await session.jobs(neededOf(selection));
		if (sighting.awaited.length > 0) return require_start.noTestEvidence(session.outOfTime(sighting.awaited));
		const { evidence, leftOut, notes } = await gatherTests(sighting.jobs, selection, {
			...gathering,
			least
		});
		for (const message of notes) notify({
			message,
			prominent: false
		});
		const outcome = evidence?.totals?.outcome;
		const owed = stalls.filter(({ reason }) => !evidence || reason === "approval" || reason === "startup");
		if (owed.length > 0 && outcome !== "failed" && least !== "hardly") return require_start.noTestEvidence(session.stalled(owed, true));
		if (evidence === null) return late.length > 0 && least !== "hardly" ? require_start.noTestEvidence(session.outOfTime(late)) : whyNoTests(sighting.jobs, leftOut, settings.ciJobs);
		if (outcome === "empty") notify({
			message: whyNoTests(sighting.jobs, [], []),
			prominent: true
		});
		const others = unselectedTestJobs(sighting, selection, workflows);
		const doubts = doubtfulRuns(stalls, named ? [] : others);
		if (doubts.length > 0 && outcome === "passed") return withUnseen(evidence, doubts);
		const hasBaseMoved = baseCommits.size > 1;
		return withCaveats(evidence, {
			sighting,
			leftOut: [
				...leftOut,
				...late,
				...others
			],
			workflows,
			hasBaseMoved
		});
	}
	async function testsOfActions() {
		let absence = "";
		do
			for (const selection of await session.selections()) {
				const found = await testsOf(selection, gathering.least);
				if (typeof found !== "string") return found;
				absence = found;
			}
		while (await session.hasGrace());
		const unexpected = named ? absence : await testsOf(EVERY_JOB, "hardly");
		return typeof unexpected === "string" ? absence : unexpected;
	}
	return {
		async needed() {
			const own = await testsOfActions();
			return typeof own === "string" || own.totals?.outcome === "passed" ? withServices(session, own) : own;
		},
		async wanted() {
			for (const selection of await session.selections()) {
				const { jobs, awaited, stalls } = await session.jobs(neededOf(selection));
				const { evidence } = await gatherTests(jobs, selection, gathering);
				if (evidence?.totals?.outcome === "failed") return evidence;
				if (awaited.length > 0) return withoutTests(session, `${namesOf(awaited)} had not ended.`);
				if (stalls.some(({ reason }) => !evidence || reason === "approval")) return withoutTests(session, session.stalled(stalls, false));
				if (evidence !== null) return evidence;
			}
			return require_start.noTestEvidence("CI ran no tests on this commit.");
		},
		async ofBase() {
			const selection = named ?? EVERY_JOB;
			const runs = [];
			for (const commit of baseCommits) {
				const base = await commitJobs(api, commit, workflows, null).look((plan) => selection(plan) && isTestJob(plan, workflows));
				if (base.awaited.length > 0) continue;
				const { evidence } = await gatherTests(base.jobs, selection, gathering);
				runs.push(...evidence?.runs ?? []);
			}
			if (runs.length > 0) return require_results.mergeRuns(runs);
			return require_start.noTestEvidence("CI has no finished test run of the base commit. Set `base-test-results` or `test-command`.");
		}
	};
}
const NO_ACTIONS = "This server lists no workflow runs, so CI cannot be read. Set `test-results` or a command.";
async function allJobs(session) {
	const selection = session.named ?? EVERY_JOB;
	const isNamed = session.named !== null;
	const isOwed = (plan) => isNamed || checksCode(plan);
	const { jobs, awaited, stalls } = await session.jobs(selection);
	const outcomes = jobOutcomes(jobs.filter(selection), awaited, isNamed);
	const owed = stalls.filter((stall) => stall.reason !== "environment" && isOwed(stall));
	if (!outcomes.some(({ status }) => status === "failed")) {
		if (awaited.some(isOwed)) session.outOfTime(awaited.filter(isOwed));
		if (owed.length > 0) session.stalled(owed, true);
	}
	return [...outcomes, ...stalls.map((stall) => unfinished(stall, "has not started"))];
}
async function matchingSteps(session, query) {
	for (const selection of await session.selections()) {
		const { jobs, awaited, stalls } = await session.jobs((plan) => selection(plan) && mayAnswer(plan, query, session.workflows));
		if (awaited.length > 0) {
			session.outOfTime(awaited);
			return awaited.map((plan) => unfinished(plan, "has not ended"));
		}
		const outcomes = commandOutcomes(jobs.filter(selection), query);
		const owed = stalls.filter(({ reason }) => outcomes.length === 0 || reason === "approval");
		if (owed.length > 0) session.stalled(owed, true);
		const all = [...outcomes, ...owed.map((stall) => unfinished(stall, "has not started"))];
		if (all.length > 0) return all;
	}
	return [];
}
async function commands(session, query) {
	for (;;) {
		const own = await (query.role === "all" ? allJobs(session) : matchingSteps(session, query));
		if (own.some(({ status }) => status === "failed")) return own;
		const { checks, awaited } = await session.services((check) => answers(check, query));
		const outcomes = [...own, ...checks.map((check) => outcomeOf(check, query))];
		const owed = awaited.filter(({ runsTests }) => query.role !== "all" || runsTests === "plainly");
		if (owed.length > 0 && !outcomes.some(({ status }) => status === "failed")) session.outOfTime(owed);
		if (own.length > 0 || checks.some(({ runsTests }) => query.role !== "all" || runsTests === "plainly")) return outcomes;
		if (!await session.hasGrace()) return outcomes.filter(({ status }) => status !== "passed");
	}
}
async function openCi(options, notify) {
	const session = await openSession(options, notify);
	const tests = ciTests(session);
	function causeOf(error) {
		if (require_verify_pull_request.statusOf(error) === 404) return NO_ACTIONS;
		const failure = require_verify_pull_request.apiFailure(error, "read the commit's other jobs", "actions: read");
		if (require_verify_pull_request.isForbidden(error)) return failure.message;
		throw failure;
	}
	function needing(work, without) {
		return work.catch((error) => {
			const cause = causeOf(error);
			if (cause === NO_ACTIONS) notify({
				message: cause,
				prominent: true
			});
			else session.giveUp(cause);
			return without(cause);
		});
	}
	function doWithout(error) {
		const cause = causeOf(error);
		return cause === NO_ACTIONS ? require_start.noTestEvidence(cause) : withoutTests(session, cause);
	}
	return {
		tests: (demand) => demand === "needed" ? needing(tests.needed(), require_start.noTestEvidence) : tests.wanted().catch(doWithout),
		baseTests: () => needing(tests.ofBase(), require_start.noTestEvidence),
		commands: (query) => needing(commands(session, query), () => [])
	};
}
exports.openCi = openCi;
