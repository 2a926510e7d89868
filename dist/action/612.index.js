"use strict";
exports.id = 612;
exports.ids = [612];
exports.modules = {

/***/ 2612:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openCi: () => (/* binding */ openCi)
});

// EXTERNAL MODULE: ./build/model/test-run.js
var test_run = __webpack_require__(4917);
// EXTERNAL MODULE: ./build/github/api-error.js
var api_error = __webpack_require__(7416);
// EXTERNAL MODULE: ./build/shell/command-line.js
var command_line = __webpack_require__(8126);
// EXTERNAL MODULE: ./build/github/ci/job.js
var ci_job = __webpack_require__(3116);
// EXTERNAL MODULE: ./build/github/ci/workflow.js
var ci_workflow = __webpack_require__(8259);
;// CONCATENATED MODULE: ./build/github/ci/purpose.js



/** From the least to the most likely. A job that `hardly` runs tests is tried only if no other has. */
const LIKELIHOODS = ['no', 'hardly', 'perhaps', 'plainly'];
/** Steps that prepare or report, whatever tool or test their name mentions. */
const CHORE = /^(?:post |(?:run )?(?:set ?-?up|install|init|cache|restore|save|upload|download|publish|archive|check ?out|prepare|report|comment|merge|configure|start|stop|complete job)\b)/i;
const CHORE_ACTION = /^[^@]*(?:setup|install|cache|upload|download|checkout|report|comment|toolchain|codecov|coveralls|publish)/i;
const OTHER_WORK = /\b(?:deploy\w*|release|publish\w*|preview|label\w*|triage|stale|codeql|analy[sz]e|security|audit|licen[cs]es?|docs?|documentation|changelog|spell\w*|cla|dco|bench\w*|fuzz\w*|review|notify|assign\w*|automerge)\b/i;
const IMAGE_WORK = /\b(?:docker|image)\b/i;
/** These targets often include the tests. */
const WHOLE_MAKE = /\bmake(?: +-\S+)*(?: +(?:all|check|ci))? *$/m;
const CHORE_JOB = /^(?:set-?up|prepare|generate|publish|upload)\b|\b(?:report|comment|summary)$/i;
const AGENT_ACTION = /^(?:anthropics\/claude-code|openai\/codex-action|google-github-actions\/run-gemini-cli)/;
/** "Build" and "Build the app" speak of the project; "Build the prompt" does not. */
const PLAIN_BUILD = /^(?:run )?(?:build|compile)(?: (?:the )?(?:project|app|application|packages?|all|solution|library|binary|binaries|frontend|backend|client|server|code|extension|release))?$/i;
/** GitHub names a step without a name after its command or action. */
function impliedBy(name) {
    const rest = /^Run (.+)/.exec(name)?.[1] ?? null;
    const isAction = rest !== null && /^[\w.-]+\/[\w./-]+@\S+$/.test(rest);
    return { name, run: isAction ? null : rest, uses: isAction ? rest : null, mayFail: false };
}
function stepOf({ name, conclusion }, defined, taken) {
    const candidates = /^(?:Post |Set up job$|Complete job$)/.test(name) ? [] : (0,ci_workflow/* definitionOf */.Fg)(defined, name);
    const definition = candidates.find((candidate) => !taken.has(candidate));
    if (definition)
        taken.add(definition);
    return { ...(definition ?? impliedBy(name)), name, conclusion: conclusion ?? null };
}
function stepsOf({ definition, steps }) {
    const defined = definition?.steps ?? [];
    const taken = new Set();
    if (!steps?.length)
        return defined.map((step) => ({ ...step, conclusion: null }));
    return steps.map((step) => stepOf(step, defined, taken));
}
function isChore({ name, uses }) {
    return CHORE.test(name) || (uses !== null && CHORE_ACTION.test(uses));
}
/** By its command where that tells, else by its name. */
function rolesOfStep(step) {
    const commanded = step.run === null ? [] : (0,command_line/* rolesOf */.R7)(step.run);
    if (commanded.length > 0 || isChore(step))
        return commanded;
    const isUnnamedCommand = step.run !== null && step.name === `Run ${step.run.trim().split('\n')[0]?.trim()}`;
    const role = isUnnamedCommand && step.run?.includes(' ') ? null : (0,command_line/* roleOfName */.xD)(step.name.replace(/@\S+$/, ''));
    return role === null || (role === 'build' && !PLAIN_BUILD.test(step.name)) ? [] : [role];
}
/** The step's result says nothing of its command's: a failure is forgiven, or lost in a pipe. */
function isMasked({ mayFail, run }) {
    return (mayFail || /\|\| *(?:true|:|echo|exit 0)|^ *set \+e|--exit-zero|--issues-exit-code[= ]0|\| *tee\b/m.test(run ?? ''));
}
/** A model at work runs tests as it pleases, on code that it may have changed. */
function isAgent({ run }, steps) {
    return /\.lock\.ya?ml/.test(run.path ?? '') || steps.some(({ uses }) => AGENT_ACTION.test(uses ?? ''));
}
/** A script or a local action of unknown purpose. */
function mayDoAnything(step) {
    const isOwnCode = step.run !== null || (0,ci_workflow/* isLocal */.IX)(step.uses);
    const isBuildByName = PLAIN_BUILD.test(step.name) && (0,command_line/* rolesOf */.R7)(step.run ?? '').length === 0;
    const isUnknown = rolesOfStep(step).length === 0 || isBuildByName || WHOLE_MAKE.test(step.run ?? '');
    return isOwnCode && !isChore(step) && isUnknown;
}
/** All that a job may do: the steps that the API lists, and those written in its workflow or in the ones it calls. */
function possibleSteps(plan, workflows) {
    const written = plan.definition ? (0,ci_job/* jobsBehind */.$D)(plan.definition, workflows).flatMap((job) => job.steps) : [];
    return plan.steps?.length ? [...stepsOf(plan), ...written] : written;
}
/** Its workflow is at hand, but not understood. */
function isOpaque({ definition, run }, workflows) {
    if (definition === null)
        return workflows.get((0,ci_job/* workflowPath */.RB)(run))?.jobs.length === 0;
    return (0,ci_job/* jobsBehind */.$D)(definition, workflows).some((job) => job.isOpaque || (0,ci_workflow/* isLocal */.IX)(job.uses));
}
/** Whether a job runs tests, as far as can be told without its log. One that is not understood is taken to. */
function runsTests(plan, workflows) {
    const steps = possibleSteps(plan, workflows);
    if (isAgent(plan, steps))
        return 'no';
    const role = CHORE_JOB.test(plan.name) ? null : (0,command_line/* roleOfName */.xD)(plan.name);
    if (role === 'test' || steps.some((step) => rolesOfStep(step).includes('test')))
        return 'plainly';
    if (role === 'lint' || role === 'typecheck' || OTHER_WORK.test(plan.name))
        return 'no';
    if (isOpaque(plan, workflows))
        return 'plainly';
    if (OTHER_WORK.test(plan.run.name ?? '') || IMAGE_WORK.test(`${plan.run.name} ${plan.name}`))
        return 'hardly';
    const isWritten = plan.definition !== null && (0,ci_job/* jobsBehind */.$D)(plan.definition, workflows).every(({ uses }) => !uses);
    return !isWritten || steps.some(mayDoAnything) ? 'perhaps' : 'hardly';
}
function isTestJob(plan, workflows) {
    return runsTests(plan, workflows) === 'plainly';
}
function rankOfLikelihood(likelihood) {
    return LIKELIHOODS.indexOf(likelihood);
}

;// CONCATENATED MODULE: ./build/github/ci/commands.js



/** Checks and builds of something other than the code, which "lint is clean" and "it builds" do not speak of. */
const NOT_THE_CODE = /\b(?:pr|pull request|title|commits?|commitlint|labels?|changelog|branch|docker\w*|images?|containers?|docs?|documentation|storybook|actionlint|workflows?|markdown\w*|links?|matrix|helm)\b/i;
const PRE_COMMIT = /\bpre-commit(?: run|\/action)/;
function mentions(name, tool) {
    return name
        .toLowerCase()
        .split(/[^\w.-]+|-action\b/)
        .includes(tool.toLowerCase());
}
function matchQuoted(step, quoted, role) {
    const isOneJob = rolesOfStep(step).length <= 1;
    const isToolAlone = !quoted.includes(' ');
    const isSingle = !/\n\s*\S|&&|;/.test(step.run?.trim() ?? '');
    if (step.run !== null && ((0,command_line/* includesCommand */.bD)(step.run, quoted) || (isToolAlone && (0,command_line/* usesSameTools */.qb)(step.run, quoted)))) {
        return isOneJob && isSingle ? 'exact' : 'loose';
    }
    if (role === 'command' || isChore(step))
        return null;
    if (step.run !== null && (0,command_line/* usesSameTools */.qb)(step.run, quoted))
        return 'loose';
    return isToolAlone && mentions(`${step.name} ${step.uses ?? ''}`, quoted) ? 'loose' : null;
}
function matchStep(step, plan, { role, quoted }) {
    if (isMasked(step))
        return null;
    if (quoted !== null)
        return matchQuoted(step, quoted, role);
    // Its hooks are mostly linters, but one that fails may be any other.
    if (role === 'lint' && !isChore(step) && PRE_COMMIT.test(step.run ?? step.uses ?? ''))
        return 'loose';
    const roles = rolesOfStep(step);
    if (!roles.includes(role) || NOT_THE_CODE.test(`${plan.name} ${step.name}`))
        return null;
    // `tsc` is a type check and a build at once, and fails as both.
    return roles.every((other) => other === role || (other !== 'test' && other !== 'lint' && role !== 'lint'))
        ? 'exact'
        : 'loose';
}
/** GitHub's starter workflows call any job "build", so that name counts only where nothing is known of the steps. */
function isNamedFor(plan, { role, quoted }) {
    if (NOT_THE_CODE.test(plan.name) || role === 'command')
        return false;
    const steps = stepsOf(plan);
    if (steps.some((step) => isMasked(step) && rolesOfStep(step).includes(role)))
        return false;
    if (quoted !== null)
        return !quoted.includes(' ') && mentions(plan.name, quoted);
    return (0,command_line/* roleOfName */.xD)(plan.name) === role && (role !== 'build' || steps.length === 0);
}
/** Whether a job is worth waiting for. The steps of one that has not started are known only from its workflow. */
function mayAnswer(plan, query, workflows) {
    const called = plan.definition && (0,ci_job/* calledWorkflow */.vZ)(plan.definition, workflows);
    const steps = possibleSteps(plan, workflows);
    const isUnknown = isOpaque(plan, workflows) || (plan.definition === null && steps.length === 0 && plan.name === plan.run.name);
    const isElsewhere = Boolean(plan.definition?.uses) && !called && runsTests(plan, workflows) === 'perhaps';
    return (isUnknown || isElsewhere || isNamedFor(plan, query) || steps.some((step) => matchStep(step, plan, query) !== null));
}
function outcome(job, name, conclusion, match) {
    const failure = conclusion === 'failure' && match === 'exact' ? 'failed' : 'unfinished';
    const status = conclusion === 'success' ? 'passed' : failure;
    return { name, from: 'ci', status, exitCode: null, excerpt: null, url: job.html_url ?? null };
}
function outcomesOfJob(job, query) {
    const steps = job.steps?.length ? stepsOf(job) : [];
    const matched = steps.flatMap((step) => {
        const match = matchStep(step, job, query);
        return match === null ? [] : [{ step, match }];
    });
    if (matched.length > 0) {
        // A step that a green job skipped is meant for another leg or event.
        return matched
            .filter(({ step }) => step.conclusion !== 'skipped' || job.conclusion !== 'success')
            .map(({ step, match }) => outcome(job, step.run?.includes('\n') === false ? step.run : step.name, step.conclusion, match));
    }
    if (!isNamedFor(job, query))
        return [];
    const culprit = steps.find(ci_job/* isRed */.iI);
    const failsOtherwise = culprit !== undefined && (isChore(culprit) || rolesOfStep(culprit).length > 0);
    return [outcome(job, job.name, job.conclusion, failsOtherwise ? 'loose' : 'exact')];
}
/** How the steps or jobs ended that do what a claim speaks of. */
function commandOutcomes(jobs, query) {
    const ran = jobs.filter(ci_job/* hasRun */.gb);
    const binding = ran
        .filter((job) => !(0,ci_job/* isOptional */.dK)(job) && !(0,ci_job/* mayBeOptional */.V7)(job, jobs))
        .flatMap((job) => outcomesOfJob(job, query));
    return binding.length > 0 ? binding : ran.flatMap((job) => outcomesOfJob(job, query));
}

;// CONCATENATED MODULE: ./build/github/ci/job-outcomes.js



/** A preview, a licence bot or a check of the title may be red whatever the code is like. */
function checksCode({ name, run }) {
    return !OTHER_WORK.test(name) && !NOT_THE_CODE.test(name) && !OTHER_WORK.test(run.name ?? '');
}
/** Why a job that did not succeed says nothing against the change, if it does not. */
function doubtAbout(job, all, isNamed) {
    if (!(0,ci_job/* isFinished */.$g)(job))
        return 'has not ended';
    if (!(0,ci_job/* isRed */.iI)(job))
        return 'was stopped';
    if ((0,ci_job/* mayBeOptional */.V7)(job, all))
        return 'failed, which its workflow may allow';
    const culprit = stepsOf(job).find(ci_job/* isRed */.iI);
    if (culprit && isChore(culprit))
        return 'failed in a step that only prepares or reports';
    return isNamed || checksCode(job) ? null : 'failed, but may not be a check of the code';
}
function unfinished({ name }, cause) {
    return { name, from: 'ci', status: 'unfinished', cause, exitCode: null, excerpt: null, url: null };
}
/** How each job ended, for "CI is green". Jobs that were skipped, or that the workflow lets fail, are left out. */
function jobOutcomes(jobs, awaited, isNamed) {
    const common = { from: 'ci', exitCode: null, excerpt: null };
    const counted = jobs.filter((job) => !(0,ci_job/* isPassedOver */.VZ)(job) && !(0,ci_job/* isOptional */.dK)(job));
    const listed = counted.map((job) => {
        const outcome = { ...common, name: job.name, url: job.html_url ?? null };
        if (job.conclusion === 'success')
            return { ...outcome, status: 'passed' };
        const cause = doubtAbout(job, jobs, isNamed);
        return cause === null ? { ...outcome, status: 'failed' } : { ...outcome, status: 'unfinished', cause };
    });
    return [...listed, ...awaited.map((plan) => unfinished(plan, 'has not ended'))];
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./build/github/ci/selection.js



const EVERY_JOB = () => true;
function callerOf(name) {
    return name.replace(/ \/ .*/, '');
}
/** A pattern may give a job's name, with or without its workflow and its matrix values, or its key. */
function namedJobs(patterns) {
    const escaped = patterns.map((pattern) => pattern.replace(/[()]/g, '\\$&'));
    const matches = picomatch_default()(escaped, { bash: true, dot: true, nocase: true });
    return ({ name, run, entry }) => {
        const names = [name, name.replace(/ \(.*/, ''), callerOf(name), entry?.key ?? name];
        const wanted = entry?.uses ? patterns.map(callerOf) : patterns;
        const isPlanned = entry?.name === name && wanted.some((pattern) => (0,ci_workflow/* definitionOf */.Fg)([entry], pattern).length > 0);
        return isPlanned || names.some((own) => own !== '' && (matches(own) || matches(`${run.name} / ${own}`)));
    };
}
/** The required checks, and what they need: many projects require one job that only waits for all the others. */
function requiredJobs(checks, workflows) {
    const names = new Set(checks);
    return ({ name, run, entry }) => {
        const workflow = workflows.get((0,ci_job/* workflowPath */.RB)(run));
        if (names.has(name))
            return true;
        // A run that has not started, and whose file tells nothing, may hold any of them.
        if (entry === null)
            return workflow?.jobs.length === 0;
        if (workflow === undefined)
            return false;
        const required = checks.flatMap((check) => (0,ci_workflow/* definitionOf */.Fg)(workflow.jobs, callerOf(check)));
        // Of a matrix only the named legs are required, but which those are cannot be told before it has started.
        const isPlanned = entry.name === name && required.includes(entry);
        return isPlanned || required.some((job) => (0,ci_workflow/* prerequisites */.a4)(workflow, job).has(entry.key));
    };
}

// EXTERNAL MODULE: ./build/runs/totals.js
var totals = __webpack_require__(2703);
// EXTERNAL MODULE: ./build/runs/origin.js
var runs_origin = __webpack_require__(8406);
// EXTERNAL MODULE: ./build/runs/reading.js
var reading = __webpack_require__(3314);
;// CONCATENATED MODULE: ./build/github/ci/job-runs.js




function originOf({ name, html_url }) {
    return { source: name, url: html_url };
}
function isBad({ outcome }) {
    return outcome === 'failed' || outcome === 'incomplete';
}
function unseenIn(job, why) {
    return [(0,runs_origin/* withOrigin */.D)((0,reading/* unseenRun */.UM)(why), originOf(job))];
}
/** A test step failed without saying so in a summary, or was never reached. */
function missesTests(steps) {
    const first = steps.findIndex((step) => step.conclusion !== 'success' && step.conclusion !== 'skipped');
    return (first >= 0 && steps.slice(first).some((step) => step.conclusion !== 'success' && rolesOfStep(step).includes('test')));
}
/**
 * The runs in a job's log, and what its log cannot show: steps that it never reached. `isExpected` means that it
 * plainly is a test job, so that the tests are not known to pass if it stopped before them.
 */
function runsOfJob(job, logged, isExpected) {
    if (job.conclusion === 'success' || logged.some(isBad))
        return [...logged];
    const why = `The job ${(0,ci_job/* isRed */.iI)(job) ? 'failed' : 'was stopped'} before all its tests had run`;
    if (logged.length === 0)
        return isExpected ? unseenIn(job, why) : [];
    const steps = job.steps?.length ? stepsOf(job) : [];
    const failsElsewhere = (0,ci_job/* isRed */.iI)(job) && steps.some(ci_job/* isRed */.iI) && !missesTests(steps);
    return logged.map((run) => (run.outcome === 'passed' && !failsElsewhere ? (0,reading/* asIncomplete */.L7)(run, why) : run));
}

;// CONCATENATED MODULE: ./build/github/ci/service-evidence.js





function isUnsuccessful(check) {
    return (0,ci_job/* isFinished */.$g)(check) && check.conclusion !== 'success' && !(0,ci_job/* isPassedOver */.VZ)(check);
}
/** To follow its name in a sentence. */
function stateOf(check) {
    if (check.status === 'unread')
        return 'is required, but the token may not read it';
    if (!(0,ci_job/* isFinished */.$g)(check))
        return 'has not ended';
    if (check.conclusion === 'success')
        return 'passed';
    return (0,ci_job/* isRed */.iI)(check) ? 'failed' : 'did not succeed';
}
/** A check of unknown purpose is held against a claim once it is red, and not while a bot keeps it pending. */
function mayHoldTests(check) {
    if (check.runsTests === 'no' || (0,ci_job/* isPassedOver */.VZ)(check))
        return false;
    return check.runsTests === 'plainly' || isUnsuccessful(check);
}
/** A status shows no test, so it neither verifies nor contradicts. It stands as a run that cannot be seen. */
function unseenRunsOf(checks) {
    return checks.flatMap((check) => unseenIn(check, `It ${stateOf(check)}, and its tests can be seen only on that service, or through \`test-results\``));
}
function withUnseen(evidence, unseen) {
    const runs = [...unseen, ...(evidence?.runs ?? [])];
    return { otherCounts: [], countCaveat: null, ...evidence, runs, totals: (0,totals/* sumTotals */.L_)(runs), absence: null };
}
/** Only these two can be told from a name: a job called "build" may do anything. */
function staticRole({ name }) {
    const role = (0,command_line/* roleOfName */.xD)(name);
    return (role === 'lint' || role === 'typecheck') && !NOT_THE_CODE.test(name) ? role : null;
}
/** A bot may stay pending until a person acts, or until our own check has passed. */
function isAwaitable(check) {
    const isCi = check.runsTests !== 'no' || staticRole(check) !== null;
    return isCi && check.isBinding && !(0,ci_job/* isFinished */.$g)(check) && check.status !== 'unread';
}
/** Whether a claim of lint, types or all checks speaks of it. */
function answers(check, { role, quoted }) {
    if ((0,ci_job/* isPassedOver */.VZ)(check))
        return false;
    if (role === 'all')
        return true;
    return quoted === null && staticRole(check) === role;
}
/** Red CI is not green, but which of its steps failed cannot be told, and a red bot is no CI. */
function outcomeOf(check, { role }) {
    const outcome = { name: check.name, from: 'ci', exitCode: null, excerpt: null, url: check.html_url ?? null };
    if (check.conclusion === 'success')
        return { ...outcome, status: 'passed' };
    if (!(0,ci_job/* isRed */.iI)(check))
        return { ...outcome, status: 'unfinished', cause: stateOf(check) };
    const isCi = check.runsTests === 'plainly' || staticRole(check) !== null || (check.isBinding && check.runsTests === 'perhaps');
    if (role === 'all' && isCi)
        return { ...outcome, status: 'failed' };
    return { ...outcome, status: 'unfinished', cause: 'failed, for a reason that only that service shows' };
}

// EXTERNAL MODULE: ./build/text/once.js
var once = __webpack_require__(8630);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(2761);
// EXTERNAL MODULE: ./build/github/ci/api.js
var ci_api = __webpack_require__(4272);
;// CONCATENATED MODULE: ./build/github/ci/stalls.js


/** Why a job does not start, from the gravest. GitHub fails the run of an `invalid` file whatever its triggers are. */
const REASONS = ['approval', 'startup', 'invalid', 'environment'];
const REMEDIES = {
    approval: 'must be approved first. Someone with write access must choose "Approve workflows to run" on the pull request.',
    startup: "could not start. The author or a maintainer must mend the workflow; its run's page names the error.",
    invalid: "is no valid workflow. The author or a maintainer must mend it; its run's page names the error.",
    environment: "waits for a deployment review. One of the environment's reviewers must approve it on the run's page.",
};
function reasonOf({ status, conclusion }, listed) {
    if (status === 'action_required' || conclusion === 'action_required')
        return 'approval';
    if (conclusion === 'startup_failure')
        return 'startup';
    if (listed.length > 0)
        return null;
    if (status === 'waiting')
        return 'environment';
    return conclusion === 'failure' ? 'invalid' : null;
}
/** A job that another run of the commit has started is not missed: each edit of the body can add a held run. */
function stallsOf(runs, jobs, workflows) {
    const started = jobs.filter(({ conclusion }) => !['skipped', 'cancelled', 'action_required'].includes(conclusion ?? ''));
    const hasStarted = ({ run, entry }) => started.some((job) => (0,ci_job/* workflowPath */.RB)(job.run) === (0,ci_job/* workflowPath */.RB)(run) && (!entry || job.entry === entry));
    const ofRuns = runs.flatMap((run) => {
        const reason = reasonOf(run, jobs.filter((job) => job.run.id === run.id));
        if (reason === null)
            return [];
        const entries = workflows.get((0,ci_job/* workflowPath */.RB)(run))?.jobs ?? [];
        const plans = entries.length > 0 ? entries.map((entry) => (0,ci_job/* planOf */.XC)(entry, run)) : [(0,ci_job/* unnamedPlan */.Y5)(run)];
        return plans.filter((plan) => !(0,ci_job/* runsClaimcheck */.PQ)(plan) && !hasStarted(plan)).map((plan) => ({ ...plan, reason }));
    });
    const waiting = jobs.filter((job) => !(0,ci_job/* isFinished */.$g)(job) && job.status === 'waiting');
    return [...ofRuns, ...waiting.map((job) => ({ ...job, reason: 'environment' }))];
}
/** What has not run, and who must do what. */
function whyStalled(stalls) {
    const sentences = REASONS.flatMap((reason) => {
        const names = stalls.filter((stall) => stall.reason === reason).map(({ run, name }) => run.name ?? name);
        return names.length > 0 ? `${(0,phrases/* codeList */.E5)([...new Set(names)])} ${REMEDIES[reason]}` : [];
    });
    return `CI has not run: ${sentences.join(' ')}`;
}

;// CONCATENATED MODULE: ./build/github/ci/commit-jobs.js


/** Other events start bots and the coding agent's own session, whose test runs are not those of the commit. */
const TESTING_EVENTS = new Set(['pull_request', 'push', 'workflow_dispatch', 'merge_group', 'schedule']);
/** A person has to approve these, which may take days. */
const HELD = new Set(['waiting', 'action_required']);
/** Each edit of a pull request's body or labels can start a workflow again. */
const RUNS_PER_WORKFLOW = 3;
function isUnderway(item) {
    return !(0,ci_job/* isFinished */.$g)(item) && !HELD.has(item.status ?? '');
}
function testsCommit(run, workflows) {
    const workflow = workflows.get((0,ci_job/* workflowPath */.RB)(run));
    if (workflow?.jobs.length && workflow.jobs.every((job) => (0,ci_job/* runsClaimcheck */.PQ)((0,ci_job/* planOf */.XC)(job, run))))
        return false;
    if (run.conclusion === 'skipped')
        return false;
    // By default this event checks out the base.
    if (run.event === 'pull_request_target')
        return workflow?.namesHead === true;
    return TESTING_EVENTS.has(run.event ?? 'push');
}
function workflowKey(run) {
    return (0,ci_job/* workflowPath */.RB)(run) || (run.name ?? String(run.id));
}
function newestRuns(runs) {
    const seen = new Map();
    return runs
        .toSorted((one, other) => other.id - one.id)
        .filter((run) => {
        const newer = seen.get(workflowKey(run)) ?? 0;
        seen.set(workflowKey(run), newer + 1);
        return newer < RUNS_PER_WORKFLOW;
    });
}
/** Of a job that ran again, the last try counts, unless that was skipped or cancelled while an earlier one ended. */
function latestOfEach(jobs) {
    const keyOf = (job) => `${workflowKey(job.run)}\n${job.name}`;
    const isTelling = (job) => Number(job.conclusion !== 'skipped' && job.conclusion !== 'cancelled');
    const order = (one, other) => isTelling(one) - isTelling(other) || one.run.id - other.run.id || (one.run_attempt ?? 1) - (other.run_attempt ?? 1);
    const latest = new Map(jobs.toSorted(order).map((job) => [keyOf(job), job]));
    const ran = new Set(jobs.filter(isTelling).map(({ entry }) => entry));
    // A matrix that never started is listed once, under a name that none of its legs has.
    const isStandIn = (job) => !isTelling(job) && job.name === job.entry?.name && ran.has(job.entry);
    // Legs of a matrix can share one name.
    return jobs.filter((job) => order(job, latest.get(keyOf(job)) ?? job) === 0 && !isStandIn(job));
}
/** Whether all jobs of an entry are listed. Those of a called workflow appear one by one, too. */
function isListed(entry, listed, mayGrow, workflows) {
    const own = listed.filter((job) => job.entry === entry);
    if (entry.uses === null || own.length === 0)
        return own.length > 0;
    const inner = (0,ci_job/* calledWorkflow */.vZ)(entry, workflows)?.jobs;
    const isWhole = inner?.length !== 0 && inner?.every((job) => own.some(({ definition }) => definition === job));
    return isWhole === true || !(mayGrow || own.some(isUnderway));
}
/** What a run that is underway still has to do. A job that needs others is not listed until they have ended. */
function remaining(run, listed, ours, workflows) {
    const unfinished = listed.filter((job) => !(0,ci_job/* isFinished */.$g)(job));
    const running = unfinished.filter((job) => isUnderway(job) && !ours.includes(job));
    const held = unfinished.filter((job) => !isUnderway(job));
    // Only then is the run sure to end without us or a person.
    const endsByItself = ours.length === 0 && held.length === 0;
    const workflow = workflows.get((0,ci_job/* workflowPath */.RB)(run));
    const isPlaced = Boolean(workflow?.jobs.length) && listed.every((job) => job.entry !== null);
    if (!isPlaced && running.length === 0) {
        const unnamed = (0,ci_job/* unnamedPlan */.Y5)(run);
        return endsByItself && !(0,ci_job/* runsClaimcheck */.PQ)(unnamed) ? [unnamed] : [];
    }
    const entries = workflow?.jobs ?? [];
    const stalled = [...ours, ...entries.map((entry) => (0,ci_job/* planOf */.XC)(entry, run)).filter(ci_job/* runsClaimcheck */.PQ), ...held];
    const stalledKeys = new Set(stalled.flatMap(({ entry }) => entry?.key ?? []));
    // One that needs nothing is listed at once, if under a name that we cannot place, or else will not come.
    const mayCome = ({ needs, uses }) => needs.length > 0 || uses !== null || (isPlaced && ours.length === 0);
    const toCome = entries
        .filter((entry) => mayCome(entry) && !stalledKeys.has(entry.key))
        .filter((entry) => !isListed(entry, listed, endsByItself, workflows))
        .map((entry) => (0,ci_job/* planOf */.XC)(entry, run));
    return [...running, ...toCome].filter((plan) => !(0,ci_job/* comesAfter */.eq)(plan, stalledKeys, workflows));
}
function commitJobs(api, commit, workflows, self) {
    const listings = new Map();
    let listedRuns;
    let lastAwaited = null;
    async function jobsOf(run) {
        const attempt = `${run.id} ${run.run_attempt}`;
        const jobs = listings.get(attempt)?.jobs ??
            (await api.jobs(run.id)).map((job) => (0,ci_job/* jobOf */.Zw)(job, run, workflows)).filter((job) => !(0,ci_job/* isPostedCheck */.y3)(job));
        listings.set(attempt, { jobs, isFinal: (0,ci_job/* isFinished */.$g)(run) && jobs.every(ci_job/* isFinished */.$g) });
        return jobs;
    }
    return {
        refresh() {
            listedRuns = undefined;
            for (const [attempt, { isFinal }] of listings)
                if (!isFinal)
                    listings.delete(attempt);
        },
        async look(isWanted) {
            listedRuns ??= await api.runs(commit);
            const all = listedRuns;
            const runs = newestRuns(all.filter((run) => testsCommit(run, workflows)));
            // The run that was last waited for most likely still is, which makes a poll two requests.
            const isLast = (run) => Number(run.id === lastAwaited);
            const jobs = [];
            const everyJob = [];
            for (const run of runs.toSorted((one, other) => isLast(other) - isLast(one))) {
                const listed = await jobsOf(run);
                everyJob.push(...listed);
                const own = self?.runId === run.id ? (0,ci_job/* ownJobs */.F1)(listed, self) : [];
                const ours = listed.filter((job) => own.includes(job) || (0,ci_job/* runsClaimcheck */.PQ)(job));
                jobs.push(...listed.filter((job) => !ours.includes(job)));
                const isIdle = (0,ci_job/* isFinished */.$g)(run) || (HELD.has(run.status ?? '') && listed.length === 0);
                const isUnlistedSelf = self?.runId === run.id && listed.every(ci_job/* isFinished */.$g);
                const awaited = isIdle || isUnlistedSelf ? [] : remaining(run, listed, ours, workflows).filter(isWanted);
                if (awaited.length === 0)
                    continue;
                lastAwaited = run.id;
                return { jobs: latestOfEach(jobs), awaited, stalls: [], runs: all };
            }
            const stalls = stallsOf(runs, everyJob, workflows).filter(isWanted);
            return { jobs: latestOfEach(jobs), awaited: [], stalls, runs: all };
        },
    };
}

// EXTERNAL MODULE: ./build/github/check-name.js
var check_name = __webpack_require__(5655);
;// CONCATENATED MODULE: ./build/github/ci/services.js









const CI_SERVICE = /buildkite|circleci|jenkins|travis|teamcity|appveyor|cirrus|azure.pipelines|codebuild|cloud.?build|bitrise|semaphore|drone|woodpecker|gitlab|continuous-integration|\b(?:ci|pipelines?)\b/i;
/** These measure, scan, review or deploy, whatever they call their checks. */
const OTHER_SERVICE = /\b(?:codecov|coveralls|codacy|codeclimate|deepsource|sonar\w*|snyk|socket|semgrep|gitguardian|vercel|netlify|cloudflare|readthedocs|coderabbit\w*|bugbot|renovate|mergify|tide|policy-bot|easycla|wip|pre-commit)\b/i;
const REPORTER = /\b(?:results?|reports?|summary)\b/i;
/** CircleCI shows a step that waits for a person as a pending job. */
const APPROVAL = /\b(?:hold|approv(?:e|al))(?![a-z])/i;
function likelihoodOf(name, app) {
    if (OTHER_SERVICE.test(`${app} ${name}`) || APPROVAL.test(name))
        return 'no';
    const role = (0,command_line/* roleOfName */.xD)(name);
    if (role === 'test')
        return 'plainly';
    if (role === 'lint' || role === 'typecheck')
        return 'no';
    const isCi = role === 'build' || CI_SERVICE.test(`${app} ${name}`);
    if (!OTHER_WORK.test(name) && !NOT_THE_CODE.test(name))
        return isCi ? 'plainly' : 'perhaps';
    // `ci/circleci: docs` names one job, but `buildkite/docs-site` a whole pipeline.
    return isCi && /^[\w-]+\/[^:]+$/.test(name) ? 'perhaps' : 'no';
}
function ofStatus({ context, state, target_url }) {
    const ending = state === 'pending' ? { status: 'in_progress' } : { status: 'completed', conclusion: state };
    return { ...ending, name: context, html_url: target_url, app: '', event: 'status' };
}
function ofCheckRun({ name, status, conclusion, html_url, details_url, app }) {
    return { name, status, conclusion, html_url: details_url ?? html_url, app: app?.slug ?? '', event: 'check_run' };
}
/** What other services than GitHub Actions have reported on a commit, or are required to. */
function serviceChecks({ api, commit, workflows, named, ...search }) {
    const lacking = new Set();
    let seen;
    async function ifPermitted(permission, list) {
        if (lacking.has(permission))
            return [];
        return list(commit).catch((error) => {
            if ((0,api_error/* isForbidden */.US)(error))
                lacking.add(permission);
            else if ((0,api_error/* statusOf */.c2)(error) !== 404)
                throw error;
            return [];
        });
    }
    /** Only CI is sure to report. A bot may do so once a person has approved, and a test reporter with no event. */
    async function unlisted(required, listed) {
        const defined = [...workflows.values()]
            .flatMap(({ jobs }) => jobs)
            .filter(({ name }) => !/^\$\{\{[^}]*\}\}$/.test(name));
        const names = required
            .filter((name) => likelihoodOf(name, '') === 'plainly' && !listed.some((one) => one.name === name))
            .filter((name) => !REPORTER.test(name))
            .filter((name) => (0,ci_workflow/* definitionOf */.Fg)(defined, callerOf(name)).length === 0);
        const jobs = names.length > 0 ? await search.actionsJobs() : [];
        return names
            .filter((name) => !jobs.some((job) => job.name === name))
            .map((name) => ({ name, status: lacking.size > 0 ? 'unread' : 'expected', app: '', event: null }));
    }
    async function read() {
        const [required, statuses, checkRuns] = await Promise.all([
            search.required(),
            ifPermitted('statuses: read', api.statuses),
            ifPermitted('checks: read', api.checkRuns),
        ]);
        // Both lists have the newest first.
        const all = [...statuses.map(ofStatus), ...checkRuns.map(ofCheckRun)].reverse();
        const listed = [...new Map(all.map((one) => [`${one.app} ${one.name}`, one])).values()];
        return [...listed, ...(await unlisted(required, listed))]
            .filter(({ app, name }) => app !== 'github-actions' && name !== check_name/* CHECK_NAME */.$)
            .map(({ app, event, ...check }) => {
            const plan = { id: 0, run: { id: 0, event }, entry: null, definition: null, steps: null };
            const runsTests = likelihoodOf(check.name, app);
            return { ...check, ...plan, runsTests, isBinding: named !== null || required.includes(check.name) };
        })
            .filter((check) => !(0,ci_job/* runsClaimcheck */.PQ)(check) && (named?.(check) ?? true));
    }
    return {
        look() {
            seen ??= read();
            return seen;
        },
        refresh() {
            seen = undefined;
        },
        unread() {
            const permissions = [...lacking].sort().map(phrases/* code */.aY).join(' and ');
            return permissions ? `Results of other CI services may be missing: the token lacks ${permissions}.` : null;
        },
    };
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./build/github/ci/waiting.js



// Half an hour takes about 35 polls of two requests each, of the 1,000 an hour that a repository has.
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 60_000;
const GROWTH = 1.6;
/** Where events finish the check, this is only for GitHub's lists to catch up with the event. */
const BRIEF_MS = 10_000;
function waiter({ settings, self, byEvents, progress, onWait, onGap }, refresh) {
    const start = Date.now();
    const deadline = start + (self === null ? 0 : Math.min(settings.ciTimeout * 1000, byEvents ? BRIEF_MS : Infinity));
    const graceEnd = byEvents?.isAfterCi ? start : Math.min(deadline, start + settings.ciGrace * 1000);
    const announce = (0,once/* once */.O)(async () => onWait?.());
    let next = FIRST_PAUSE_MS;
    async function pause(until) {
        await announce();
        await (0,promises_.setTimeout)(Math.max(0, Math.min(next, until - Date.now())));
        refresh();
        next = Math.min(next * GROWTH, LONGEST_PAUSE_MS);
    }
    function keepsWaiting(awaited) {
        return Date.now() < deadline && awaited.some(({ run }) => !byEvents || run.id === byEvents.endedRun);
    }
    return {
        async until(look) {
            let seen = await look();
            if (keepsWaiting(seen.awaited)) {
                await progress(`Waiting for ${(0,ci_job/* namesOf */.eZ)(seen.awaited)}`, async () => {
                    do {
                        await pause(deadline);
                        seen = await look();
                    } while (keepsWaiting(seen.awaited));
                });
            }
            if (seen.awaited.length > 0)
                onGap?.({ cause: `Waiting for ${(0,ci_job/* namesOf */.eZ)(seen.awaited)}.`, isNeeded: false, awaited: seen.awaited });
            return seen;
        },
        async hasGrace() {
            if (Date.now() >= graceEnd)
                return false;
            await pause(graceEnd);
            return true;
        },
    };
}

;// CONCATENATED MODULE: ./build/github/ci/session.js











async function openSession(options, notify) {
    const { settings, pull, self, byEvents, onGap } = options;
    const workflows = await (0,ci_workflow.readWorkflows)(options.head);
    const api = (0,ci_api/* actionsApi */.U)(options.client, pull);
    const named = settings.ciJobs.length > 0 ? namedJobs(settings.ciJobs) : null;
    const required = (0,once/* once */.O)(api.requiredChecks);
    const commit = commitJobs(api, pull.headSha, workflows, self);
    const actionsJobs = async () => (await commit.look(() => false)).jobs;
    const others = serviceChecks({ api, commit: pull.headSha, workflows, required, named, actionsJobs });
    const wait = waiter(options, () => {
        commit.refresh();
        others.refresh();
    });
    function giveUp(cause, awaited = []) {
        onGap?.({ cause, isNeeded: true, awaited });
        notify({ message: cause, prominent: true });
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
            if (named)
                return [named];
            const checks = await required();
            return checks.length > 0 ? [requiredJobs(checks, workflows), EVERY_JOB] : [EVERY_JOB];
        },
        jobs: (isWanted) => wait.until(() => commit.look(isWanted)),
        services: (isWanted) => wait.until(async () => {
            const checks = (await others.look()).filter(isWanted);
            const message = others.unread();
            if (message !== null)
                notify({ message, prominent: false });
            return { checks, awaited: checks.filter(isAwaitable) };
        }),
        hasGrace: async () => !(await others.look()).some(({ runsTests }) => runsTests === 'plainly') && wait.hasGrace(),
        outOfTime(awaited) {
            const names = (0,ci_job/* namesOf */.eZ)(awaited);
            if (byEvents)
                return `CI is still running ${names}.`;
            if (self === null)
                return giveUp(`CI is still running ${names}. Check again once it has ended.`);
            return giveUp(`A claim needs CI, but ${names} did not end within ${(0,phrases/* counted */.hS)(settings.ciTimeout, 'second')}. ` +
                'Run this check again later, raise `ci-timeout`, or name the jobs to wait for in `ci-jobs`.');
        },
        stalled(stalls, isNeeded) {
            const cause = whyStalled(stalls) + (byEvents ? '' : ' Then run this check again.');
            // A deployment review may never be given, so only a claim waits for one.
            const willEnd = ({ reason }) => reason === 'approval' || (isNeeded && reason === 'environment');
            const awaited = settings.requireCi && stalls.every(willEnd) ? stalls : [];
            if (isNeeded)
                return giveUp(cause, awaited);
            onGap?.({ cause, isNeeded, awaited });
            return cause;
        },
    };
}

// EXTERNAL MODULE: ./build/runs/index.js + 5 modules
var build_runs = __webpack_require__(1368);
;// CONCATENATED MODULE: ./build/github/ci/caveats.js


/** Test workflows that did not start because of their path filters. */
function filteredOut({ runs }, workflows) {
    const started = new Set(runs.map(ci_job/* workflowPath */.RB));
    return [...workflows]
        .filter(([path, { isPathFiltered }]) => isPathFiltered && !started.has(path))
        .filter(([, { jobs }]) => jobs.some((job) => isTestJob((0,ci_job/* planOf */.XC)(job, { id: 0 }), workflows)))
        .map(([path]) => path);
}
/** Where some tests were left out, a test that no run lists may still be collected by another, so no list is whole. */
function leavingOut(evidence, jobs) {
    if (jobs.length === 0)
        return evidence;
    return withPartialLists(evidence, evidence.countCaveat ?? `CI's count leaves out the tests of ${(0,ci_job/* namesOf */.eZ)(jobs)}.`);
}
function withPartialLists(evidence, countCaveat) {
    return { ...evidence, countCaveat, runs: evidence.runs.map((run) => ({ ...run, listsEveryTest: false })) };
}
/** Says why CI's count may differ from an honest one at the head. */
function withCaveats(evidence, { sighting, leftOut, workflows, pull, }) {
    if (evidence.countCaveat !== null)
        return withPartialLists(evidence, evidence.countCaveat);
    const missing = [...leftOut, ...filteredOut(sighting, workflows).map((name) => ({ name }))];
    if (missing.length > 0)
        return leavingOut(evidence, missing);
    const ranOnMerge = sighting.jobs.some(({ run }) => run.event?.startsWith('pull_request'));
    if (!ranOnMerge || pull.baseTipSha === pull.mergeBaseSha)
        return evidence;
    return {
        ...evidence,
        countCaveat: 'CI tested the merge with the base branch, which has changed since this work began.',
    };
}

// EXTERNAL MODULE: ./build/text/mask-secrets.js
var mask_secrets = __webpack_require__(5775);
// EXTERNAL MODULE: ./build/text/remembered.js
var remembered = __webpack_require__(5453);
// EXTERNAL MODULE: ./node_modules/yauzl/index.js
var yauzl = __webpack_require__(663);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __webpack_require__(9144);
// EXTERNAL MODULE: ./build/github/proxy.js
var proxy = __webpack_require__(4003);
// EXTERNAL MODULE: ./build/github/retry.js
var retry = __webpack_require__(4745);
;// CONCATENATED MODULE: ./build/github/ci/download.js




const TIME_LIMIT_MS = 5 * 60_000;
/** Never there, or no longer kept. */
function isGone(status) {
    return status === 404 || status === 410;
}
async function download_open({ client, pull }, path, what) {
    const signal = AbortSignal.timeout(TIME_LIMIT_MS);
    const answer = await client
        .request(`GET /repos/{owner}/{repo}/${path}`, {
        owner: pull.owner,
        repo: pull.repo,
        request: { redirect: 'manual', parseSuccessResponseBody: false, signal },
    })
        .catch((error) => {
        if (isGone((0,api_error/* statusOf */.c2)(error)))
            return null;
        throw error;
    });
    if (answer === null)
        return null;
    const { location } = answer.headers;
    if (location === undefined)
        return answer.data ?? [];
    // The address is signed and belongs to a storage service, which must not see the token.
    const stored = await (0,retry/* retrying */.R$)(proxy/* proxiedFetch */.i, retry/* silentPause */._5)(new URL(location, answer.url), { signal });
    if (stored.ok)
        return stored.body ?? [];
    if (isGone(stored.status))
        return null;
    throw new errors/* CannotRunError */.F3(`Cannot download ${what}: GitHub's storage answered ${stored.status}. Run it again.`);
}
/** Streams a log or an artifact into `read`, from the start again if it breaks off. Null if GitHub does not have it. */
async function download(options, path, what, read) {
    for (let attempt = 0;; attempt += 1) {
        const body = await download_open(options, path, what);
        if (body === null)
            return null;
        try {
            return await read(body);
        }
        catch (error) {
            if (error instanceof errors/* CannotRunError */.F3)
                throw error;
            const pause = retry/* BACKOFF_MS */.o5[attempt];
            if (pause === undefined)
                throw new errors/* CannotRunError */.F3(`Cannot download ${what}: ${(0,errors/* messageOf */.bD)(error)}. Run it again.`);
            await (0,retry/* silentPause */._5)(pause, 'a download that broke off');
        }
    }
}

;// CONCATENATED MODULE: ./build/github/ci/artifacts.js







const MAX_ARTIFACT_BYTES = 64 * 1024 * 1024;
const MAX_ARTIFACTS = 30;
const MAX_ENTRIES = 20_000;
const REPORT_NAME = /test|junit|xunit|nunit|trx|result|report|spec|surefire|e2e/i;
const OTHER_NAME = /lint|sarif|checkstyle|audit|scan|security|bench|claimcheck/i;
const REPORT_FILE = /\.(?:xml|trx|json|jsonl|ndjson|tap)$/i;
const SAMPLE_FOLDER = /(?:^|\/)(?:node_modules|_*fixtures?_*|testdata|resources|samples?)\//i;
/** The clocks of a runner and of GitHub differ a little. */
const SLACK_MS = 2000;
function wasRunningAt(job, time) {
    const [start, moment, end] = [job.started_at, time, job.completed_at].map((text) => Date.parse(text ?? ''));
    return !(Number(moment) < Number(start) - SLACK_MS || Number(moment) > Number(end) + SLACK_MS);
}
/** The API does not say which job uploaded an artifact, so it can be any that was running at that moment. */
function possibleUploaders(artifact, jobs) {
    return jobs.filter((job) => job.conclusion !== 'skipped' && (!(0,ci_job/* isFinished */.$g)(job) || wasRunningAt(job, artifact.created_at)));
}
/** The newest artifact of each name that suggests test reports. */
function likelyReports(artifacts) {
    const newest = new Map(artifacts.toSorted((one, other) => one.id - other.id).map((one) => [one.name, one]));
    return [...newest.values()]
        .filter(({ name, expired }) => !expired && REPORT_NAME.test(name) && !OTHER_NAME.test(name))
        .filter(({ size_in_bytes: size }) => (size ?? 0) <= MAX_ARTIFACT_BYTES)
        .slice(0, MAX_ARTIFACTS);
}
async function readArchive(bytes, origin) {
    const archive = await (0,yauzl/* fromBufferPromise */.SY)(bytes);
    const runs = [];
    let unpacked = 0;
    let hasEmptyReport = false;
    if (archive.entryCount > MAX_ENTRIES)
        return [];
    for await (const entry of archive.eachEntry()) {
        if (!REPORT_FILE.test(entry.fileName) || SAMPLE_FOLDER.test(entry.fileName))
            continue;
        // yauzl holds each entry to its stated size, so this bounds what a small archive can unpack to.
        unpacked += entry.uncompressedSize;
        (0,build_runs/* refuseLargeResult */.LR)(unpacked, origin.source);
        runs.push(...(await (0,build_runs/* readRuns */.xx)(await archive.openReadStreamPromise(entry), origin)));
        hasEmptyReport ||= entry.uncompressedSize === 0;
    }
    const isCrashed = hasEmptyReport && runs.length > 0;
    return isCrashed
        ? [...runs, (0,runs_origin/* withOrigin */.D)((0,reading/* unseenRun */.UM)('One of its reports is empty, as when a runner crashes'), origin)]
        : runs;
}
async function collect(body) {
    const chunks = [];
    let size = 0;
    for await (const chunk of body) {
        size += chunk.length;
        if (size > MAX_ARTIFACT_BYTES)
            return null;
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}
/** Null if it is gone, too large or damaged. Nothing of it is written to disk. */
async function readArtifact(options, artifact, origin) {
    const bytes = await download(options, `actions/artifacts/${artifact.id}/zip`, `the artifact ${(0,phrases/* code */.aY)(artifact.name)}`, collect);
    if (bytes === null)
        return null;
    // A single file can be uploaded without an archive.
    const isArchive = bytes.subarray(0, 2).toString() === 'PK';
    return (isArchive ? readArchive(bytes, origin) : (0,build_runs/* readRuns */.xx)([bytes], origin)).catch(() => null);
}

;// CONCATENATED MODULE: ./build/github/ci/job-reader.js








/** A log can lag a moment behind its job. */
const LOG_DELAY_MS = 3000;
const FRESH_MS = 60_000;
function jobReader(options, api) {
    const read = new Map();
    /** GitHub masks the secrets in a log, but not those in an artifact. */
    function masked(runs) {
        for (const test of runs?.flatMap((run) => run.cases) ?? []) {
            if (test.status !== 'failed')
                continue;
            test.name = (0,mask_secrets/* maskSecrets */.Q)(test.name, options.secrets);
            test.message &&= (0,mask_secrets/* maskSecrets */.Q)(test.message, options.secrets);
        }
        return runs;
    }
    async function readLog(job) {
        const attempt = () => download(options, `actions/jobs/${job.id}/logs`, `the log of ${(0,phrases/* code */.aY)(job.name)}`, (body) => (0,build_runs/* readRuns */.xx)(body, originOf(job)));
        const runs = await attempt();
        const age = Date.now() - Date.parse(job.completed_at ?? '');
        return runs === null && age < FRESH_MS ? (0,promises_.setTimeout)(LOG_DELAY_MS).then(attempt) : runs;
    }
    function readUpload(artifact, { html_url: url }) {
        const origin = { source: artifact.name, url: url?.replace(/\/job\/\d+$/, '') };
        return (0,remembered/* remembered */.H)(read, `artifact ${artifact.id}`, () => readArtifact(options, artifact, origin).then(masked));
    }
    return {
        log: (job) => (0,remembered/* remembered */.H)(read, `log ${job.id}`, () => readLog(job).then(masked)),
        async uploads(wanted, all) {
            const [first] = wanted;
            const uploads = [];
            for (const artifact of first ? likelyReports(await api.artifacts(first.run.id)) : []) {
                const uploaders = possibleUploaders(artifact, all);
                const uploader = uploaders.find((job) => wanted.includes(job));
                if (uploader)
                    uploads.push({ name: artifact.name, runs: await readUpload(artifact, uploader), uploaders });
            }
            return uploads;
        },
    };
}

// EXTERNAL MODULE: ./build/runs/case-list.js
var case_list = __webpack_require__(6205);
// EXTERNAL MODULE: ./build/text/grouped-by.js
var grouped_by = __webpack_require__(9471);
;// CONCATENATED MODULE: ./build/github/ci/matrix.js



/** Words for where tests run, as against which tests. */
const PLATFORM = new Set([
    'ubuntu linux manylinux musllinux debian alpine fedora musl gnu windows win msvc mingw macos macosx mac osx darwin',
    'freebsd apple pc unknown arm aarch amd intel os on latest lts current stable beta nightly dev msrv oldstable oldest',
    'newest lowest highest min max minimum minimal locked pinned node nodejs python py pypy cp cpython go ruby jruby',
    'truffleruby php java jdk temurin zulu rust dotnet net gcc clang rc alpha pre true false self hosted large xlarge',
]
    .join(' ')
    .split(' '));
const SHARD_WORD = /shard|split|chunk|partition|\b(?:slice|batch|bucket|group|part)s?\b|\b\d{1,3} ?(?:\/|of) ?\d/;
const SYSTEM_VERSION = /\b(ubuntu|macos|windows|node|python|java|jdk)-[\d.]+/g;
/** Larger numbers than this, beyond the number of legs, are versions of Node or Java. */
const MISSING_SHARDS = 4;
function textOf({ name, runs }) {
    return [name, ...new Set(runs.map(({ command }) => command ?? ''))].join(' ').toLowerCase();
}
/** "py311", "x86", "3.13t" and "22.x", but neither "e2e" nor a bare number. */
function isPlatform(word) {
    if (!/\d/.test(word))
        return PLATFORM.has(word);
    const letters = word.match(/\p{L}+/gu) ?? [];
    return word !== 'e2e' && !/^\d+$/.test(word) && letters.every((run) => run.length === 1 || PLATFORM.has(run));
}
function wordsOf(leg) {
    const words = textOf(leg)
        .replace(SYSTEM_VERSION, '$1')
        .match(/[\p{L}\d.]+/gu) ?? [];
    return words.filter((word) => !isPlatform(word));
}
/** Which tests a leg runs, as far as its name and commands tell. */
function suiteOf(leg) {
    return [...new Set(wordsOf(leg).map((word) => word.replace(/\d+$/, '')))].filter(Boolean).sort().join(' ');
}
function numbersOf(leg) {
    return wordsOf(leg).flatMap((word) => /^\p{L}*(\d+)$/u.exec(word)?.slice(1).map(Number) ?? []);
}
/** The place among its numbers at which the legs count up from 0 or 1, as shards do and versions do not. */
function shardPlace(legs) {
    const numbers = legs.map(numbersOf);
    const columns = (numbers[0] ?? []).map((_, place) => [...new Set(numbers.map((own) => own[place] ?? Number.NaN))].sort((one, other) => one - other));
    const countsUp = (values) => values.length > 1 && values.every((value, index) => value === index + (values[0] === 0 ? 0 : 1));
    if (columns.some(countsUp) || !legs.every((leg) => SHARD_WORD.test(textOf(leg))))
        return columns.findIndex(countsUp);
    // With a word for it, shards are known even if some are missing.
    return columns.findIndex((values) => values.length > 1 && values.every((value) => value <= values.length + MISSING_SHARDS));
}
/** A failure stands for the suite if there is one, else the leg that passed most. */
function byWeight(one, other) {
    const [first, second] = [(0,totals/* sumTotals */.L_)(one.runs), (0,totals/* sumTotals */.L_)(other.runs)];
    return ((0,totals/* rankOf */.IQ)(first) - (0,totals/* rankOf */.IQ)(second) ||
        (second.failed ?? 0) - (first.failed ?? 0) ||
        (second.passed ?? 0) - (first.passed ?? 0));
}
/** Jobs of different names that ran equally many tests, and name no different ones, ran the same: as for coverage. */
function contentOf(legs) {
    const [{ name, runs }] = legs.toSorted(byWeight);
    if (runs.some((run) => (0,case_list/* sizeOf */.$d)(run) === 0 || run.listsEveryTest))
        return `${name} ${legs.map(textOf)}`;
    return JSON.stringify(runs.map((run) => [run.runner, (0,case_list/* sizeOf */.$d)(run), run.units?.toSorted()]));
}
/** Tells a matrix that repeats the suite from one that shards it. */
function suitesOf(legs) {
    const shards = [];
    const wholes = [];
    for (const suite of (0,grouped_by/* groupedBy */.m)(legs, suiteOf).values()) {
        const place = shardPlace(suite);
        if (place < 0)
            wholes.push(suite);
        else
            shards.push(...(0,grouped_by/* groupedBy */.m)(suite, (leg) => String(numbersOf(leg)[place])).values());
    }
    const alike = [...(0,grouped_by/* groupedBy */.m)(wholes, contentOf).values()];
    const ranked = [...shards, ...alike.map((same) => same.flat())].map((same) => same.toSorted(byWeight));
    const counted = ranked.flatMap((same) => same.slice(0, 1));
    return {
        counted,
        repeats: ranked.flatMap((same) => same.slice(1)),
        lookalikes: wholes
            .filter((suite) => !suite.some((leg) => counted.includes(leg)))
            .flatMap((suite) => suite.slice(0, 1)),
    };
}

;// CONCATENATED MODULE: ./build/github/ci/merge-legs.js


function runsOf(legs) {
    return legs.flatMap(({ runs }) => runs);
}
function passedIn(legs) {
    return runsOf(legs).reduce((sum, run) => sum + (run.passed ?? 0), 0);
}
/** The evidence of the jobs' logs and artifacts together; null if they hold no run. */
function mergeLegs(logs, reports) {
    const { counted, repeats, lookalikes } = suitesOf(logs.filter(({ runs }) => runs.length > 0));
    const all = runsOf([...counted, ...reports]);
    if (all.length === 0)
        return null;
    const evidence = (0,build_runs/* mergeRuns */.rV)(all, runsOf(repeats));
    const ofEach = [...logs, ...reports].map((leg) => passedIn([leg]));
    const otherCounts = new Set([...evidence.otherCounts, ...ofEach, passedIn([...counted, ...lookalikes])]);
    return {
        ...evidence,
        otherCounts: [...otherCounts].filter((count) => count > 0 && count !== evidence.totals?.passed),
    };
}

// EXTERNAL MODULE: ./build/runs/limits.js
var limits = __webpack_require__(5020);
;// CONCATENATED MODULE: ./build/github/ci/optional.js






/** It ran in a step that the workflow lets fail, as for quarantined tests. */
function isForgiven({ command }, job) {
    return stepsOf(job).some(({ mayFail, run, conclusion }) => {
        if (!mayFail || conclusion === 'failure' || run === null || command === null)
            return false;
        const [start = '', ...afterExpressions] = run.trim().split(/\$\{\{/);
        return afterExpressions.length > 0
            ? command.startsWith(start)
            : command === (0,phrases/* shortened */.vI)(start.replace(/[ \t]+$/gm, ''), limits/* MAX_NAME_LENGTH */.EM);
    });
}
function bindingRuns({ job, runs }, all) {
    if ((0,ci_job/* isOptional */.dK)(job))
        return [];
    if ((0,ci_job/* mayBeOptional */.V7)(job, all))
        return runs.map((run) => (0,reading/* asIncomplete */.L7)(run, 'The job failed, but its workflow may allow that'));
    return runs.filter((run) => !isBad(run) || !isForgiven(run, job));
}
/** What is allowed to fail does not count beside tests that are not. Alone, it is all the evidence there is. */
function withoutOptional(legs, all, notes) {
    const binding = legs.map((leg) => ({ ...leg, runs: bindingRuns(leg, all) }));
    if (binding.every(({ runs }) => runs.length === 0))
        return [...legs];
    const excused = legs.filter((leg, index) => leg.runs.some(isBad) && binding[index]?.runs.length !== leg.runs.length);
    if (excused.length > 0)
        notes.push(`Tests did not pass in ${(0,ci_job/* namesOf */.eZ)(excused)}, which the workflow allows to fail.`);
    return binding;
}

;// CONCATENATED MODULE: ./build/github/ci/test-evidence.js








const MAX_LOGS = 100;
const AT_ONCE = 4;
async function readLegs(jobs, { reader, workflows }, notes) {
    async function readLeg(job) {
        const isExpected = isTestJob(job, workflows);
        const logged = await reader.log(job);
        if (logged === null && isExpected)
            notes.push(`GitHub no longer has the log of ${(0,phrases/* code */.aY)(job.name)}.`);
        return { job, name: job.name, runs: runsOfJob(job, logged ?? [], isExpected) };
    }
    const legs = [];
    for (let start = 0; start < jobs.length; start += AT_ONCE) {
        legs.push(...(await Promise.all(jobs.slice(start, start + AT_ONCE).map(readLeg))));
    }
    return legs;
}
/** It ran a test command whose output is in no format that we read. */
function isUnreadable({ job, runs }) {
    const ranTests = stepsOf(job).some(({ run, conclusion }) => conclusion === 'success' && (0,command_line/* rolesOf */.R7)(run ?? '').includes('test'));
    return runs.length === 0 && ranTests;
}
/**
 * An artifact may be left from an earlier attempt, or come from a job that does not count. So a failure in it is
 * believed only if a counted job that may have uploaded it is red, or if no other source is possible.
 */
function isBelieved({ runs, uploaders }, counted) {
    if (!runs?.some(isBad))
        return true;
    const isOnlySource = uploaders.every((job) => counted.includes(job) && (job.run.run_attempt ?? 1) === 1);
    return isOnlySource || uploaders.some((job) => counted.includes(job) && (0,ci_job/* isRed */.iI)(job));
}
async function readReports(counted, all, reader, notes) {
    const reports = [];
    const reporters = new Set();
    for (const runId of new Set(counted.map(({ run }) => run.id))) {
        const inRun = (jobs) => jobs.filter(({ run }) => run.id === runId);
        for (const upload of await reader.uploads(inRun(counted), inRun(all))) {
            if (upload.runs === null)
                notes.push(`The artifact ${(0,phrases/* code */.aY)(upload.name)} could not be read.`);
            if (!upload.runs?.length || !isBelieved(upload, counted))
                continue;
            reports.push({ name: upload.name, runs: upload.runs });
            for (const job of upload.uploaders)
                reporters.add(job);
        }
    }
    return { reports, reporters };
}
/** The test runs in the logs and artifacts of the selected jobs. */
async function gatherTests(all, selection, gathering) {
    const notes = [];
    const selected = all.filter(selection);
    const likelihood = (job) => rankOfLikelihood(runsTests(job, gathering.workflows));
    const isLikely = (job) => likelihood(job) >= rankOfLikelihood(gathering.least);
    const isGreen = (job) => job.conclusion === 'success';
    // Red jobs come first, so that the limit never hides a failure behind a hundred green legs.
    const jobs = selected
        .filter((job) => (0,ci_job/* hasRun */.gb)(job) && (job.definition === null || isLikely(job)))
        .toSorted((one, other) => Number(isGreen(one)) - Number(isGreen(other)) || likelihood(other) - likelihood(one));
    const unread = jobs.slice(MAX_LOGS);
    if (unread.length > 0)
        notes.push(`Only the logs of ${MAX_LOGS} of ${jobs.length} jobs were read.`);
    const read = await readLegs(jobs.slice(0, MAX_LOGS), gathering, notes);
    const unseen = unread
        .filter((job) => !isGreen(job))
        .map((job) => ({ job, name: job.name, runs: unseenIn(job, 'The job did not succeed, and its log was not read') }));
    const legs = withoutOptional([...read, ...unseen], all, notes);
    const mayUpload = ({ job, runs }) => runs.length > 0 || (isLikely(job) && !(0,ci_job/* isOptional */.dK)(job));
    const uploaders = legs.filter(mayUpload).map(({ job }) => job);
    const { reports, reporters } = await readReports(uploaders, all, gathering.reader, notes);
    // A green job whose runner is quiet has shown its tests by uploading their report.
    const shown = legs.map((leg) => isGreen(leg.job) && reporters.has(leg.job)
        ? { ...leg, runs: leg.runs.filter(({ runner }) => runner !== reading/* NO_RUNNER */.Ro) }
        : leg);
    const notRun = selected.filter((job) => !(0,ci_job/* hasRun */.gb)(job) && isTestJob(job, gathering.workflows));
    const unreadable = reports.length > 0 ? [] : read.filter(isUnreadable).map(({ job }) => job);
    return { evidence: mergeLegs(shown, reports), leftOut: [...notRun, ...unread, ...unreadable], notes };
}

;// CONCATENATED MODULE: ./build/github/ci/tests.js













function whyNoTests(jobs, leftOut, named) {
    const names = jobs.map(({ name }) => name);
    if (named.length > 0 && names.length > 0) {
        return `CI ran no tests in the jobs that \`ci-jobs\` names. This commit has ${(0,phrases/* codeList */.E5)(names, 5)}.`;
    }
    const unread = leftOut.filter(ci_job/* hasRun */.gb);
    const what = unread.length > 0 ? `that could be read: ${(0,ci_job/* namesOf */.eZ)(unread)} left no test results` : 'on this commit';
    return `CI ran no tests ${what}. Have a job print or upload its results, or set \`test-results\` or \`test-command\`.`;
}
function withoutTests({ notify }, cause) {
    notify({ message: `CI's tests were not read. ${cause}`, prominent: false });
    return (0,test_run/* noTestEvidence */.v)(cause);
}
/** Holds what GitHub Actions has shown, or why it has shown nothing, beside the checks of other services. */
async function withServices(session, own) {
    const { checks, awaited } = await session.services((check) => check.runsTests !== 'no');
    const owed = awaited.filter(mayHoldTests);
    const open = checks.filter((check) => mayHoldTests(check) || awaited.includes(check));
    const doubts = open.filter(({ conclusion }) => conclusion !== 'success');
    const red = doubts.filter(isUnsuccessful);
    const message = `${(0,ci_job/* namesOf */.eZ)(red)} did not succeed, so the tests are not known to pass.`;
    if (red.some(({ isBinding }) => isBinding))
        session.giveUp(message);
    else if (red.length > 0)
        session.notify({ message, prominent: true });
    if (owed.length > 0)
        session.outOfTime(owed);
    if (typeof own !== 'string')
        return doubts.length > 0 ? withUnseen(own, unseenRunsOf(doubts)) : leavingOut(own, open);
    if (open.length > 0)
        return withUnseen(null, unseenRunsOf(doubts.length > 0 ? doubts : open));
    const absence = `${own} ${session.unread() ?? ''}`.trim();
    session.notify({ message: absence, prominent: true });
    return (0,test_run/* noTestEvidence */.v)(absence);
}
function ciTests(session) {
    const { options, api, workflows, named, notify } = session;
    const { settings, pull } = options;
    // A job that the settings name is read whatever it seems to do.
    const gathering = { reader: jobReader(options, api), workflows, least: named ? 'no' : 'perhaps' };
    const neededOf = (selection) => (plan) => selection(plan) && (named !== null || isTestJob(plan, workflows));
    /** The evidence of the selected jobs, or why they have none. */
    async function testsOf(selection, least) {
        const { awaited: late, stalls } = await session.jobs((plan) => selection(plan) && rankOfLikelihood(runsTests(plan, workflows)) >= rankOfLikelihood(least));
        // A job that only might run tests does not hold up the verdict for good.
        const sighting = await session.jobs(neededOf(selection));
        if (sighting.awaited.length > 0)
            return (0,test_run/* noTestEvidence */.v)(session.outOfTime(sighting.awaited));
        const { evidence, leftOut, notes } = await gatherTests(sighting.jobs, selection, { ...gathering, least });
        for (const message of notes)
            notify({ message, prominent: false });
        const outcome = evidence?.totals?.outcome;
        const owed = stalls.filter(({ reason }) => !evidence || reason === 'approval' || reason === 'startup');
        if (owed.length > 0 && outcome !== 'failed' && least !== 'hardly')
            return (0,test_run/* noTestEvidence */.v)(session.stalled(owed, true));
        if (evidence === null) {
            const isOwed = late.length > 0 && least !== 'hardly';
            return isOwed ? (0,test_run/* noTestEvidence */.v)(session.outOfTime(late)) : whyNoTests(sighting.jobs, leftOut, settings.ciJobs);
        }
        if (outcome === 'empty')
            notify({ message: whyNoTests(sighting.jobs, [], []), prominent: true });
        const unseen = stalls
            .filter(({ reason }) => reason === 'invalid')
            .map(({ name }) => (0,runs_origin/* withOrigin */.D)((0,reading/* unseenRun */.UM)('Its workflow is invalid, so it never started'), { source: name }));
        if (unseen.length > 0 && outcome === 'passed')
            return withUnseen(evidence, unseen);
        // Another leg of a selected matrix has no tests that the selected ones lack.
        const entries = new Set(sighting.jobs.filter(selection).flatMap(({ entry }) => entry ?? []));
        const others = sighting.jobs.filter((job) => !selection(job) && isTestJob(job, workflows) && !(job.entry && entries.has(job.entry)));
        return withCaveats(evidence, { sighting, leftOut: [...leftOut, ...late, ...others], workflows, pull });
    }
    async function testsOfActions() {
        let absence = '';
        do {
            for (const selection of await session.selections()) {
                const found = await testsOf(selection, gathering.least);
                if (typeof found !== 'string')
                    return found;
                absence = found;
            }
        } while (await session.hasGrace());
        const unexpected = named ? absence : await testsOf(EVERY_JOB, 'hardly');
        return typeof unexpected === 'string' ? absence : unexpected;
    }
    return {
        async needed() {
            const own = await testsOfActions();
            return typeof own === 'string' || own.totals?.outcome === 'passed' ? withServices(session, own) : own;
        },
        async wanted() {
            for (const selection of await session.selections()) {
                const { jobs, awaited, stalls } = await session.jobs(neededOf(selection));
                const { evidence } = await gatherTests(jobs, selection, gathering);
                if (evidence?.totals?.outcome === 'failed')
                    return evidence;
                if (awaited.length > 0)
                    return withoutTests(session, `${(0,ci_job/* namesOf */.eZ)(awaited)} had not ended.`);
                const isOwed = stalls.some(({ reason }) => !evidence || reason === 'approval');
                if (isOwed)
                    return withoutTests(session, session.stalled(stalls, false));
                if (evidence !== null)
                    return evidence;
            }
            return (0,test_run/* noTestEvidence */.v)('CI ran no tests on this commit.');
        },
        /** A failure is pre-existing if it was there when the work began, or came with the base branch since. */
        async ofBase() {
            const selection = named ?? EVERY_JOB;
            const runs = [];
            for (const commit of new Set([pull.mergeBaseSha, pull.baseTipSha])) {
                const base = await commitJobs(api, commit, workflows, null).look((plan) => selection(plan) && isTestJob(plan, workflows));
                // Half a run of the base would make an old failure look new.
                if (base.awaited.length > 0)
                    continue;
                const { evidence } = await gatherTests(base.jobs, selection, gathering);
                runs.push(...(evidence?.runs ?? []));
            }
            if (runs.length > 0)
                return (0,build_runs/* mergeRuns */.rV)(runs);
            return (0,test_run/* noTestEvidence */.v)('CI has no finished test run of the base commit. Set `base-test-results` or `test-command`.');
        },
    };
}

;// CONCATENATED MODULE: ./build/github/ci/ci.js








const NO_ACTIONS = 'This server lists no workflow runs, so CI cannot be read. Set `test-results` or a command.';
/** Every job, not only the required ones: a red one makes CI red all the same. */
async function allJobs(session) {
    const selection = session.named ?? EVERY_JOB;
    const isNamed = session.named !== null;
    const isOwed = (plan) => isNamed || checksCode(plan);
    const { jobs, awaited, stalls } = await session.jobs(selection);
    const outcomes = jobOutcomes(jobs.filter(selection), awaited, isNamed);
    const owed = stalls.filter((stall) => stall.reason !== 'environment' && isOwed(stall));
    if (!outcomes.some(({ status }) => status === 'failed')) {
        if (awaited.some(isOwed))
            session.outOfTime(awaited.filter(isOwed));
        if (owed.length > 0)
            session.stalled(owed, true);
    }
    return [...outcomes, ...stalls.map((stall) => unfinished(stall, 'has not started'))];
}
async function matchingSteps(session, query) {
    for (const selection of await session.selections()) {
        const { jobs, awaited, stalls } = await session.jobs((plan) => selection(plan) && mayAnswer(plan, query, session.workflows));
        if (awaited.length > 0) {
            session.outOfTime(awaited);
            return awaited.map((plan) => unfinished(plan, 'has not ended'));
        }
        const outcomes = commandOutcomes(jobs.filter(selection), query);
        const owed = stalls.filter(({ reason }) => outcomes.length === 0 || reason === 'approval');
        if (owed.length > 0)
            session.stalled(owed, true);
        const all = [...outcomes, ...owed.map((stall) => unfinished(stall, 'has not started'))];
        if (all.length > 0)
            return all;
    }
    return [];
}
async function commands(session, query) {
    for (;;) {
        const own = await (query.role === 'all' ? allJobs(session) : matchingSteps(session, query));
        if (own.some(({ status }) => status === 'failed'))
            return own;
        const { checks, awaited } = await session.services((check) => answers(check, query));
        const outcomes = [...own, ...checks.map((check) => outcomeOf(check, query))];
        const owed = awaited.filter(({ runsTests }) => query.role !== 'all' || runsTests === 'plainly');
        if (owed.length > 0 && !outcomes.some(({ status }) => status === 'failed'))
            session.outOfTime(owed);
        // A bot's green check, which comes at once, is no sign that CI has begun.
        const hasCi = own.length > 0 || checks.some(({ runsTests }) => query.role !== 'all' || runsTests === 'plainly');
        if (hasCi)
            return outcomes;
        if (!(await session.hasGrace()))
            return outcomes.filter(({ status }) => status !== 'passed');
    }
}
async function openCi(options, notify) {
    const session = await openSession(options, notify);
    const tests = ciTests(session);
    /** Why CI is out of this token's reach. Any other error is a fault. */
    function causeOf(error) {
        // The pull request could be read, so the repository is visible: a missing permission would be a 403.
        if ((0,api_error/* statusOf */.c2)(error) === 404)
            return NO_ACTIONS;
        const failure = (0,api_error/* apiFailure */.tF)(error, "read the commit's other jobs", 'actions: read');
        if ((0,api_error/* isForbidden */.US)(error))
            return failure.message;
        throw failure;
    }
    function needing(work, without) {
        return work.catch((error) => {
            const cause = causeOf(error);
            if (cause === NO_ACTIONS)
                notify({ message: cause, prominent: true });
            else
                session.giveUp(cause);
            return without(cause);
        });
    }
    function doWithout(error) {
        const cause = causeOf(error);
        return cause === NO_ACTIONS ? (0,test_run/* noTestEvidence */.v)(cause) : withoutTests(session, cause);
    }
    return {
        tests: (demand) => demand === 'needed' ? needing(tests.needed(), test_run/* noTestEvidence */.v) : tests.wanted().catch(doWithout),
        baseTests: () => needing(tests.ofBase(), test_run/* noTestEvidence */.v),
        commands: (query) => needing(commands(session, query), () => []),
    };
}


/***/ })

};
;