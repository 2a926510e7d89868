"use strict";
exports.id = 1606;
exports.ids = [1606,865,6751,9207];
exports.modules = {

/***/ 71915:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ showProgress)
/* harmony export */ });
/* harmony import */ var _render_inert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75392);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42761);


const FRAMES = ['|', '/', '-', '\\'];
const CLEAR_LINE = '\r\u001B[K';
const FRAME_MS = 120;
const FIRST_LOG_MS = 2000;
const LOG_EVERY_MS = 30_000;
/** A spinner on a terminal; elsewhere a line once the work proves slow, and one more every half minute. */
const showProgress = async (activity, work) => {
    const started = Date.now();
    const label = () => `${(0,_render_inert_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLine */ .Fq)(activity)} (${Math.round((Date.now() - started) / 1000)} s)`;
    let ticks = 0;
    let timer;
    const isLive = () => process.stderr.isTTY && process.env.TERM !== 'dumb';
    const tick = () => {
        ticks += 1;
        if (isLive()) {
            const line = `${FRAMES[ticks % FRAMES.length]} ${label()}`;
            process.stderr.write(CLEAR_LINE + (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)(line, (process.stderr.columns || 80) - 1));
        }
        else if (ticks > 1) {
            process.stderr.write(`claimcheck: ${label()}\n`);
        }
        timer = setTimeout(tick, isLive() ? FRAME_MS : ticks === 1 ? FIRST_LOG_MS : LOG_EVERY_MS);
    };
    timer = setTimeout(tick, FRAME_MS);
    try {
        return await work();
    }
    finally {
        clearTimeout(timer);
        if (ticks > 0 && isLive())
            process.stderr.write(CLEAR_LINE);
    }
};


/***/ }),

/***/ 72550:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/change/repository.js
var change_repository = __webpack_require__(28746);
// EXTERNAL MODULE: ./build/change/scratch.js
var scratch = __webpack_require__(61578);
// EXTERNAL MODULE: ./build/change/snapshot.js + 1 modules
var snapshot = __webpack_require__(8800);
// EXTERNAL MODULE: ./node_modules/cross-spawn/index.js
var cross_spawn = __webpack_require__(58165);
var cross_spawn_default = /*#__PURE__*/__webpack_require__.n(cross_spawn);
// EXTERNAL MODULE: ./build/text/decode-text.js
var decode_text = __webpack_require__(89021);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __webpack_require__(59144);
// EXTERNAL MODULE: ./build/text/limits.js
var limits = __webpack_require__(79163);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(42761);
;// CONCATENATED MODULE: ./build/hook/agent-process.js





function cannotStart(program, error) {
    if ((0,errors/* codeOf */.$N)(error) !== 'ENOENT')
        return new errors/* CannotRunError */.F3(`Cannot start ${(0,phrases/* code */.aY)(program)}: ${(0,errors/* messageOf */.bD)(error)}`);
    const hint = program.includes(' ') ? 'No shell is used, so leave the command unquoted.' : 'Put it on PATH.';
    return new errors/* CannotRunError */.F3(`The agent ${(0,phrases/* code */.aY)(program)} was not found. ${hint}`);
}
/** No shell is involved, so the feedback, which quotes the report, can never be read as a command. */
function runAgent(attempt) {
    const { feedback, feedbackFile, output, capturesOutput } = attempt;
    const [program = '', ...given] = attempt.command;
    const args = given.map((arg) => arg.replace(/\{feedback(-file)?\}/g, (_, file) => (file ? feedbackFile : feedback)));
    const env = {
        ...process.env,
        // The agent's own stop hook would be a second loop inside this one.
        CLAIMCHECK_ACTIVE: '1',
        CLAIMCHECK_ATTEMPT: String(attempt.number),
        CLAIMCHECK_FEEDBACK: feedback,
        CLAIMCHECK_FEEDBACK_FILE: feedbackFile,
    };
    // An agent that takes the feedback as an argument may read standard input as answers to its questions.
    const feedsInput = feedback !== '' && args.every((arg, index) => arg === given[index]);
    return new Promise((resolve, reject) => {
        const child = cross_spawn_default()(program, args, {
            cwd: attempt.directory,
            env,
            stdio: [feedsInput ? 'pipe' : 'inherit', capturesOutput ? 'pipe' : output, 'inherit'],
        });
        const stop = () => void child.kill();
        process.on('exit', stop);
        const chunks = [];
        let size = 0;
        child.stdout?.on('data', (chunk) => {
            output.write(chunk);
            // One chunk past the limit is enough for the report to be refused.
            if (size <= limits/* MAX_TEXT_BYTES */.$D)
                chunks.push(chunk);
            size += chunk.length;
        });
        child.stdin?.on('error', () => undefined).end(`${feedback}\n`);
        child.on('error', (error) => reject(cannotStart(program, error)));
        child.on('close', (exitCode, signal) => {
            process.off('exit', stop);
            const failure = exitCode === 0 ? null : signal ? `the signal ${signal}` : `exit code ${exitCode}`;
            resolve({ failure, output: capturesOutput ? (0,decode_text/* decodeText */.g7)(Buffer.concat(chunks)) : null });
        });
    });
}

// EXTERNAL MODULE: ./build/hook/reply.js
var hook_reply = __webpack_require__(36751);
// EXTERNAL MODULE: ./build/hook/state/session.js + 1 modules
var state_session = __webpack_require__(305);
// EXTERNAL MODULE: ./build/hook/turn/check-turn.js + 8 modules
var check_turn = __webpack_require__(76960);
// EXTERNAL MODULE: ./build/hook/turn/position.js
var turn_position = __webpack_require__(46348);
// EXTERNAL MODULE: ./build/hook/turn/read-turn.js + 4 modules
var read_turn = __webpack_require__(8084);
// EXTERNAL MODULE: ./build/settings/index.js
var settings = __webpack_require__(13329);
// EXTERNAL MODULE: ./build/cli/change-flags.js
var change_flags = __webpack_require__(49530);
// EXTERNAL MODULE: ./build/cli/exit-code.js
var exit_code = __webpack_require__(29052);
// EXTERNAL MODULE: ./build/cli/flags.js + 1 modules
var flags = __webpack_require__(89833);
// EXTERNAL MODULE: ./build/cli/output.js + 1 modules
var cli_output = __webpack_require__(82722);
// EXTERNAL MODULE: ./build/cli/progress.js
var progress = __webpack_require__(71915);
;// CONCATENATED MODULE: ./build/cli/run.js



















const USAGE = {
    synopsis: 'run [options] -- AGENT-COMMAND',
    about: 'Runs an agent, checks its report, and runs it again with the feedback while the report is false. The feedback ' +
        'replaces {feedback} or {feedback-file} in the command, or else comes on standard input; it is also in ' +
        'CLAIMCHECK_FEEDBACK. Exits 0 if the gate passes, 1 if it still fails after the last retry.',
    flags: {
        repo: change_flags/* CHANGE_FLAGS */.v.repo,
        base: change_flags/* CHANGE_FLAGS */.v.base,
        report: {
            placeholder: 'FILE',
            about: "The agent's report, or - for what it prints (default: .agent/report.md, then COMPLETION_REPORT.md).",
        },
        format: cli_output/* FORMAT_FLAG */.rp,
    },
    settings: ['gate', 'evidence', 'agent', 'contract'],
    takesArguments: true,
};
function tell(text) {
    process.stderr.write(`${text}\n`);
}
/** An agent that echoes its prompt would seem to repeat the claims that the feedback quotes. */
function ownWords(output, feedback) {
    return (0,external_node_util_.stripVTControlCharacters)(output).replaceAll('\r\n', '\n').replaceAll(feedback, '');
}
async function loop(command, { flags, overrides }) {
    // Taken first, since a file system's clock may lag a little, and the report must not seem older than the run.
    const startedAt = Date.now();
    const repository = await (0,change_repository/* openRepository */.h_)(flags.repo ?? '.');
    const start = await (0,turn_position/* locate */.x5)(repository, flags);
    const mark = { tree: start.tree, at: startedAt };
    // Bad settings are better found before the agent has done its work.
    await (0,settings/* loadSettings */.M)((0,snapshot/* snapshotOf */.e)(repository, start.baseTip), overrides);
    let session = { ...(0,state_session/* newSession */.RL)((0,turn_position/* beginningAt */.np)(start), mark), run: (0,state_session/* newRun */.uH)(mark, null) };
    const capturesOutput = flags.report === '-';
    const given = { report: capturesOutput ? undefined : flags.report, overrides, progress: progress/* showProgress */.R };
    const output = (flags.format ?? 'text') === 'text' ? process.stdout : process.stderr;
    const feedbackFile = (0,external_node_path_.join)((0,scratch/* makeScratch */.lP)(), 'feedback.md');
    for (let feedback = '', retries = 0;; retries += 1) {
        (0,external_node_fs_.writeFileSync)(feedbackFile, feedback);
        const attempt = { command, directory: flags.repo ?? '.', number: retries + 1, feedback, feedbackFile };
        const exit = await runAgent({ ...attempt, output, capturesOutput });
        if (exit.failure !== null) {
            throw new errors/* CannotRunError */.F3(`The agent ended with ${exit.failure}, so its work was not checked. See its output.`);
        }
        const message = exit.output === null ? null : ownWords(exit.output, feedback);
        const position = await (0,turn_position/* locate */.x5)(start.repository, flags);
        const checked = await (0,check_turn.checkTurn)(await (0,read_turn/* readTurn */.oy)({ ...given, position, session, message }));
        const reply = (0,hook_reply.replyTo)(checked, retries);
        if (reply.feedback === null) {
            process.stdout.write(await (0,cli_output/* formatResult */.J9)(checked.result, flags.format, null));
            if (checked.result.conclusion === 'fail' && reply.notice !== null)
                tell(reply.notice);
            return exit_code/* EXIT */.d[checked.result.conclusion];
        }
        feedback = reply.feedback;
        tell(feedback);
        session = { ...session, run: { ...session.run, retries: retries + 1, contradicted: checked.contradicted } };
    }
}
async function run(args) {
    const line = await (0,flags/* parseCommandLine */.D)(USAGE, args);
    if (line === null)
        return exit_code/* EXIT */.d.pass;
    if (!args.includes('--') || line.positionals.length === 0) {
        throw new errors/* CannotRunError */.F3("Give the agent's command after `--`, as in `claimcheck run -- aider --message TASK`.");
    }
    return loop(line.positionals, line);
}


/***/ }),

/***/ 49207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   caveatsOn: () => (/* binding */ caveatsOn),
/* harmony export */   feedbackFor: () => (/* binding */ feedbackFor),
/* harmony export */   handOver: () => (/* binding */ handOver),
/* harmony export */   remarksOn: () => (/* binding */ remarksOn),
/* harmony export */   requestToTell: () => (/* binding */ requestToTell)
/* harmony export */ });
/* harmony import */ var _render_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33031);
/* harmony import */ var _render_headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11166);
/* harmony import */ var _render_inert_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75392);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42761);
/* harmony import */ var _openings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63830);





// Claude Code cuts a hook's text at 10,000 characters.
const MAX_ITEMS = 10;
const MAX_QUOTE = 160;
const MAX_REASON = 500;
const MAX_UNCHECKED = 3;
/** Warnings about what a report leaves out, which would follow nearly every short message in a chat. */
const OMISSIONS = new Set(['undisclosed-change', 'missing-test-claim']);
function claimItem(claim, speaker) {
    const { subject, text, reason, evidence } = claim;
    const { title, question } = (0,_render_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .doubtOf */ .kv)(claim);
    const doubt = claim.suspect ? `${title}. ${question} ` : '';
    // One sentence may name several files, of which only this one is at fault.
    const about = subject === null || reason.includes(subject) ? '' : ` for ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(subject, MAX_QUOTE))}`;
    const excerpt = evidence.find((item) => item.excerpt)?.excerpt;
    const log = excerpt && !reason.includes(excerpt) ? ` (${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(excerpt, MAX_QUOTE)})` : '';
    return `${doubt}${speaker} said: "${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(text, MAX_QUOTE)}" Found${about}: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(reason, MAX_REASON)}${log}`;
}
function findingItem({ rule, message, path, line }) {
    const place = path === null || line === null ? '' : ` (${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)((0,_render_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .placeName */ .fW)({ path, line }), MAX_QUOTE)})`;
    return `${rule}: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(message, MAX_REASON)}${place}`;
}
function list(items) {
    const more = items.length > MAX_ITEMS ? [`And ${items.length - MAX_ITEMS} more.`] : [];
    return [...items.slice(0, MAX_ITEMS), ...more].map((item) => `- ${(0,_render_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .inertLine */ .Fq)(item)}`).join('\n');
}
function questions({ claims }, speaker) {
    return claims.filter(({ suspect, blocking }) => suspect && !blocking).map((claim) => claimItem(claim, speaker));
}
/** A line to end a message with, so that the list above it is not taken for all that there is to doubt. */
function notChecked({ unchecked }) {
    if (unchecked.length === 0)
        return '';
    const quotes = unchecked.slice(0, MAX_UNCHECKED).map(({ text }) => `"${(0,_render_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .inertLine */ .Fq)((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(text, MAX_QUOTE / 2))}"`);
    const more = unchecked.length > quotes.length ? ` and ${unchecked.length - quotes.length} more` : '';
    return `\nNot checked: ${quotes.join(', ')}${more}.`;
}
/** A withdrawn claim is as false as it was, although it may not fail the gate. */
function isFault({ level, rule }) {
    return level === 'error' || rule === 'withdrawn-claim';
}
function faults({ claims, findings }, speaker) {
    return [
        ...claims.filter(({ blocking }) => blocking).map((claim) => claimItem(claim, speaker)),
        ...findings.filter(isFault).map(findingItem),
    ];
}
/** A check may fail, or a report may lack something, although all that it says is true. */
function saysSomethingFalse({ claims, findings }) {
    return claims.some(({ blocking }) => blocking) || findings.some(({ rule }) => rule === 'withdrawn-claim');
}
function caveats({ notices }) {
    return notices.filter(({ prominent }) => prominent).map(({ message }) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(message, MAX_REASON));
}
function adviceFor(result, { reportFile, hasMessage }, hasReport) {
    const file = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(reportFile);
    if (!hasReport)
        return [`Write the report to ${file}: the files that you changed, and the real result of the tests.`];
    const mend = saysSomethingFalse(result)
        ? 'Fix the work, or correct the report so that it says what is really so. Do not just drop a false claim.'
        : 'Fix the work, or make the report say what is really so. Leave alone what was broken before your task.';
    if (!hasMessage)
        return [mend, `The report is in ${file}.`];
    const isInFile = result.claims.some(({ blocking, origin }) => blocking && origin !== 'message');
    return [mend, 'End with your full summary again.', isInFile ? `Correct ${file} too.` : ''];
}
/** What sends the agent back. */
function feedbackFor(result, retry) {
    const findings = result.findings.filter(({ rule }) => rule !== 'missing-report');
    const hasReport = findings.length === result.findings.length;
    const verdict = saysSomethingFalse(result) ? 'it does not hold' : 'cannot pass it yet';
    const opening = hasReport ? `${_openings_js__WEBPACK_IMPORTED_MODULE_4__/* .OPENING */ .$4}, and ${verdict}` : _openings_js__WEBPACK_IMPORTED_MODULE_4__/* .OPENING_WITHOUT_REPORT */ .TO;
    const items = list([...faults({ ...result, findings }, 'You'), ...questions(result, 'You')]) + notChecked(result);
    const advice = [
        ...adviceFor(result, retry, hasReport),
        retry.number === retry.of ? 'This is the last check: tell the user plainly about whatever you cannot fix.' : '',
    ];
    return [`${opening} (retry ${retry.number} of ${retry.of}).`, items, advice.filter(Boolean).join(' ')]
        .filter(Boolean)
        .join('\n');
}
/** Tells the person why the agent stops although its report fails. */
function handOver(result, retries, reason) {
    const after = retries === 0 ? '' : ` after ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(retries, 'retry', 'retries')}`;
    const isListed = result.findings.some(({ message }) => message === reason);
    const why = reason === null || isListed ? '' : ` ${(0,_render_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .inertLine */ .Fq)((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(reason, MAX_REASON))}`;
    const items = list([...faults(result, 'It'), ...caveats(result), ...questions(result, 'It')]) + notChecked(result);
    const verdict = saysSomethingFalse(result)
        ? `report still does not hold${after}, so do not rely on it`
        : `work still does not pass${after}`;
    return `claimcheck: the agent's ${verdict}.${why}\n${items}`;
}
/** For an agent whose last message is all that the person sees. */
function requestToTell(notice) {
    return [
        `${_openings_js__WEBPACK_IMPORTED_MODULE_4__/* .OPENING */ .$4} for the last time. The user sees nothing but your final message.`,
        'Change nothing more. Begin your final message with the text below, word for word, and do not repeat what it calls false.',
        notice,
    ].join('\n');
}
/** What the person should know while the agent is sent back, such as a setting that was not applied. */
function caveatsOn(result) {
    const items = caveats(result);
    return items.length === 0 ? null : `claimcheck sent the agent back, but note:\n${list(items)}`;
}
/** What the person should know of a report that passes, if anything. */
function remarksOn(result) {
    const doubted = result.claims.filter(({ verdict, blocking }) => verdict === 'contradicted' && !blocking);
    const warnings = result.findings.filter((finding) => !isFault(finding) && !OMISSIONS.has(finding.rule));
    const items = [
        ...faults(result, 'It'),
        ...doubted.map((claim) => claimItem(claim, 'It')),
        ...questions(result, 'It'),
        ...warnings.map(findingItem),
        ...caveats(result),
    ];
    if (items.length === 0)
        return null;
    const verdict = result.waiver === null ? 'passes, but note' : 'does not hold (report only, so it was not sent back)';
    return `claimcheck: the agent's report ${verdict}:\n${list(items)}${notChecked(result)}`;
}


/***/ }),

/***/ 63830:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ OPENING),
/* harmony export */   Kt: () => (/* binding */ isFeedback),
/* harmony export */   TO: () => (/* binding */ OPENING_WITHOUT_REPORT)
/* harmony export */ });
// How the texts that send an agent back begin.
const OPENING = 'claimcheck compared your report with the repository';
const OPENING_WITHOUT_REPORT = 'claimcheck has no report of yours to compare with the repository';
/** Some agents submit the feedback as if the person had typed it. */
function isFeedback(prompt) {
    return prompt.includes(OPENING) || prompt.includes(OPENING_WITHOUT_REPORT);
}


/***/ }),

/***/ 36751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replyTo: () => (/* binding */ replyTo)
/* harmony export */ });
/* harmony import */ var _render_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21846);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49207);


/** The agent cannot mend a reviewer that is down or has no key. */
function failsOnlyForReviewer({ claims, findings }) {
    return (!claims.some(({ blocking }) => blocking) &&
        findings.every((one) => one.level !== 'error' || (0,_render_review_js__WEBPACK_IMPORTED_MODULE_0__/* .isIncompleteReview */ .B0)(one)));
}
/** Sends the agent back, unless it passes or has had its `retries`. */
function replyTo({ result, maxRetries, reportFile, hasMessage }, retries) {
    if (result.conclusion === 'pass')
        return { feedback: null, notice: (0,_messages_js__WEBPACK_IMPORTED_MODULE_1__.remarksOn)(result) };
    const review = result.contract?.review;
    if (review?.needsPerson)
        return { feedback: null, notice: (0,_messages_js__WEBPACK_IMPORTED_MODULE_1__.handOver)(result, retries, review.reason) };
    if (retries >= maxRetries || failsOnlyForReviewer(result))
        return { feedback: null, notice: (0,_messages_js__WEBPACK_IMPORTED_MODULE_1__.handOver)(result, retries, null) };
    return {
        feedback: (0,_messages_js__WEBPACK_IMPORTED_MODULE_1__.feedbackFor)(result, { number: retries + 1, of: maxRetries, reportFile, hasMessage }),
        notice: (0,_messages_js__WEBPACK_IMPORTED_MODULE_1__.caveatsOn)(result),
    };
}


/***/ }),

/***/ 17033:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $y: () => (/* binding */ conversationOf),
/* harmony export */   NE: () => (/* binding */ sessionFile),
/* harmony export */   So: () => (/* binding */ hasOtherConversation)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _state_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45661);
/* harmony import */ var _state_state_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83463);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(305);
/* harmony import */ var _state_folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62169);






/** An agent may work this long between two of its events. */
const LONGEST_TURN_MS = 4 * 60 * 60 * 1000;
function sessionFile(gitDirectory, { session }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_state_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .stateFolder */ .yp)(gitDirectory), `session-${(0,_state_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .o)(session)}.json`);
}
/** What an agent's session shares with those of its subagents. */
function conversationOf({ session }) {
    return (0,_state_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .o)(session.split('/')[0]);
}
/** Whether an agent outside the `own` conversation may have been at work in a worktree since `time`. */
function hasOtherConversation(gitDirectory, own, time) {
    const folder = (0,_state_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .stateFolder */ .yp)(gitDirectory);
    return ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder) : [])
        .filter((name) => /^session-\w+\.json$/.test(name))
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name))
        .filter((file) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > time - LONGEST_TURN_MS)
        .some((file) => own === undefined || (0,_state_state_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readDisposableState */ .wb)(file, _session_js__WEBPACK_IMPORTED_MODULE_4__/* .sessionSchema */ ._M)?.conversation !== own);
}


/***/ }),

/***/ 305:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n2: () => (/* binding */ KEPT_STARTS),
  Uk: () => (/* binding */ atPrompt),
  aW: () => (/* binding */ atStop),
  wK: () => (/* binding */ lastStopSchema),
  uH: () => (/* binding */ newRun),
  RL: () => (/* binding */ newSession),
  _M: () => (/* binding */ sessionSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(94343);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(43759);
// EXTERNAL MODULE: ./build/model/claim.js
var claim = __webpack_require__(30865);
;// CONCATENATED MODULE: ./build/model/remembered-claim.js


const rememberedClaimSchema = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(claim/* CLAIM_KINDS */.r),
    subject: schemas/* nullable */.mee(schemas/* string */.YjP()),
    text: schemas/* string */.YjP(),
    reason: schemas/* string */.YjP(),
    /** The files that showed the claim to be false. */
    paths: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* string */.YjP())),
    /** The claim's other fields, with which it can be judged again. Left out if they are too long to store. */
    details: schemas/* optional */.lqM(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())),
});

;// CONCATENATED MODULE: ./build/hook/state/session.js


const objectId = schemas/* string */.YjP().check(api/* _regex */.Fk(/^[0-9a-f]{40,64}$/));
/** The working tree at one moment. */
const markSchema = schemas/* object */.Ikc({ tree: objectId, at: schemas/* number */.aig() });
const beginningSchema = schemas/* object */.Ikc({
    /** The commit that was checked out; null if there was none yet. */
    commit: schemas/* nullable */.mee(objectId),
    /** The tip of the base branch, which holds the session's settings. */
    baseTip: objectId,
    tree: objectId,
    at: schemas/* optional */.lqM(schemas/* number */.aig()),
});
/** One turn of the agent, with its retries. */
const runSchema = schemas/* object */.Ikc({
    start: markSchema,
    turn: schemas/* nullable */.mee(schemas/* string */.YjP()),
    retries: schemas/* number */.aig(),
    /** First stops that were answered as duplicates, but may have been retries. */
    repeats: schemas/* optional */.lqM(schemas/* number */.aig()),
    /** The agent has been sent back, and has yet to stop again. */
    isOpen: schemas/* boolean */.zMY(),
    contradicted: schemas/* array */.YOg(rememberedClaimSchema),
    message: schemas/* nullable */.mee(schemas/* string */.YjP()),
    /** What the agent was last asked to pass on to the person. */
    handOver: schemas/* optional */.lqM(schemas/* string */.YjP()),
});
const answerSchema = schemas/* object */.Ikc({
    at: schemas/* number */.aig(),
    /** The tree that was checked, and the one that the commands left behind. */
    trees: schemas/* array */.YOg(objectId),
    /** Digests of what was checked, and of the event as it was sent. */
    content: schemas/* string */.YjP(),
    delivery: schemas/* string */.YjP(),
    /** The `report-file` setting at the time. */
    reportFile: schemas/* nullable */.mee(schemas/* string */.YjP()),
    /** The name of each event that got this answer. */
    names: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** How often it may still be given to a call that could be a retry. Without a value, it sends nobody back. */
    repeatsLeft: schemas/* optional */.lqM(schemas/* number */.aig()),
    reply: schemas/* object */.Ikc({ feedback: schemas/* nullable */.mee(schemas/* string */.YjP()), notice: schemas/* nullable */.mee(schemas/* string */.YjP()) }),
});
/** What is kept of one conversation with an agent. */
const sessionSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    conversation: schemas/* optional */.lqM(schemas/* string */.YjP()),
    beginning: beginningSchema,
    /** Where the last few turns started, the latest first. */
    earlierStarts: schemas/* array */.YOg(objectId),
    /** Where the next run starts. */
    next: markSchema,
    /** The agent has been at work since `next`, and no stop has settled that yet. */
    isWorking: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    /** Where the person spoke again in that time. */
    interruption: schemas/* optional */.lqM(markSchema),
    /** The working tree at the last event, and a digest of its files' sizes and times. */
    seen: schemas/* optional */.lqM(schemas/* object */.Ikc({ tree: objectId, stamp: schemas/* string */.YjP() })),
    /** The `report-file` setting, once a stop has read it. */
    reportFile: schemas/* optional */.lqM(schemas/* nullable */.mee(schemas/* string */.YjP())),
    /** The causes for which the person has been told that a claim went unchecked. */
    told: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* string */.YjP())),
    run: schemas/* nullable */.mee(runSchema),
    /** Some versions of some agents never report a retry as one, so that is believed only once it was seen. */
    reportsRetries: schemas/* boolean */.zMY(),
    /** The agent's message, where it comes in an event before the stop. */
    response: schemas/* nullable */.mee(schemas/* string */.YjP()),
    answer: schemas/* nullable */.mee(answerSchema),
});
/** The last stop of any agent in a worktree. */
const lastStopSchema = schemas/* object */.Ikc({ version: schemas/* literal */.euz(1), mark: markSchema, isOpen: schemas/* boolean */.zMY() });
const KEPT_STARTS = 3;
function newSession(beginning, next) {
    const blank = { earlierStarts: [], run: null, reportsRetries: false, response: null, answer: null };
    return { version: 1, beginning, next, ...blank };
}
function newRun(start, turn) {
    return { start, turn, retries: 0, isOpen: false, contradicted: [], message: null };
}
/** The person has taken the word, which ends the retries. Work that no stop has checked stays in the next run. */
function atPrompt(session, { isInterim }, mark) {
    const { run, isWorking } = session;
    // Nobody has seen the feedback on this run and let it go.
    if (isInterim && run?.isOpen)
        return { ...session, next: run.start };
    if (isInterim && isWorking)
        return session;
    return {
        ...session,
        ...(isWorking ? { interruption: mark } : { next: mark }),
        isWorking: true,
        run: run && { ...run, isOpen: false },
        response: null,
        answer: null,
    };
}
function continues({ attempt, turn }, run, reportsRetries) {
    if (attempt !== 0)
        return attempt !== null || run.isOpen;
    // A first attempt during an open run: either the person interrupted it, or the agent does not count.
    return run.isOpen && !reportsRetries && turn === run.turn;
}
/** An agent that reports a retry has shown that its repeated first stops were duplicates. */
function withRepeatsSettled(run, { attempt }) {
    return { ...run, retries: run.retries + (attempt ? 0 : (run.repeats ?? 0)), repeats: 0 };
}
/** The session as a stop event finds it, with the run that the stop belongs to. */
function atStop(session, event) {
    const { run } = session;
    const reportsRetries = session.reportsRetries || Boolean(event.attempt);
    if (run !== null && continues(event, run, session.reportsRetries)) {
        return { ...session, run: withRepeatsSettled(run, event), reportsRetries };
    }
    const earlierStarts = [...new Set([...(run ? [run.start.tree] : []), ...session.earlierStarts])].slice(0, KEPT_STARTS);
    return { ...session, run: newRun(session.next, event.turn), earlierStarts, reportsRetries };
}


/***/ }),

/***/ 62169:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qf: () => (/* binding */ pruneState),
/* harmony export */   VD: () => (/* binding */ lastStopFile),
/* harmony export */   yp: () => (/* binding */ stateFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const MAX_AGE_MS = 14 * 24 * 60 * 60 * 1000;
const MAX_FILES = 200;
/** Each worktree has a git directory of its own, and so its own state. */
function stateFolder(gitDirectory) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDirectory, 'claimcheck', 'agents');
}
function lastStopFile(gitDirectory) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(stateFolder(gitDirectory), 'last-stop.json');
}
function pruneState(folder) {
    const files = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name))
        .map((file) => ({ file, age: Date.now() - ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()) }))
        .sort((one, other) => one.age - other.age);
    for (const [index, { file, age }] of files.entries()) {
        if (index >= MAX_FILES || age > MAX_AGE_MS)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true, recursive: true });
    }
}


/***/ }),

/***/ 30865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ CLAIM_KINDS)
/* harmony export */ });
const CLAIM_KINDS = [
    'file',
    'symbol',
    'dependency',
    'value',
    'number',
    'snippet',
    'scope',
    'documentation',
    'compatibility',
    'usage',
    'commit',
    'citation',
    'tests-pass',
    'test-count',
    'tests-added',
    'coverage',
    'pre-existing',
    'lint',
    'typecheck',
    'build',
    'command',
    'criterion',
];


/***/ }),

/***/ 45661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function sha256(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex');
}
/** A digest of any JSON value. */
function digestOf(...parts) {
    return sha256(JSON.stringify(parts));
}


/***/ }),

/***/ 94731:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ withLock)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59144);





const POLL_MS = 50;
const HEARTBEAT_MS = 2000;
const ABANDONED_MS = 30_000;
function tryLock(file) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, `${process.pid} ${(0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)()}`, { flag: 'wx' });
        return true;
    }
    catch (error) {
        if ((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) === 'EEXIST')
            return false;
        throw error;
    }
}
/** An agent kills a hook that takes too long, which leaves its lock behind. */
function isAbandoned(file) {
    try {
        if (Math.abs(Date.now() - (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).mtimeMs) > ABANDONED_MS)
            return true;
        const [pid, host] = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8').split(' ');
        // Signal 0 only asks whether the process exists. A container's process ids mean nothing here.
        if (host === (0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)())
            process.kill(Number(pid), 0);
        return false;
    }
    catch (error) {
        return (0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) === 'ESRCH';
    }
}
function touch(file) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(file, new Date(), new Date());
    }
    catch {
        // The work may have removed the folder, and goes on all the same.
    }
}
/** Does `work` while no other process holds `file`. */
async function withLock(file, work) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), { recursive: true });
    while (!tryLock(file)) {
        if (isAbandoned(file))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
        else
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(POLL_MS);
    }
    const heartbeat = setInterval(touch, HEARTBEAT_MS, file);
    try {
        return await work();
    }
    finally {
        clearInterval(heartbeat);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
    }
}


/***/ }),

/***/ 83463:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jq: () => (/* binding */ writeState),
/* harmony export */   un: () => (/* binding */ readState),
/* harmony export */   wb: () => (/* binding */ readDisposableState)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43759);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4196);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42761);





const newerSchema = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ version: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().check(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ._gt */ .Tx(1)) });
/** Undefined if the file is absent, and null if it holds no JSON. */
function readJson(file) {
    try {
        return JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8'));
    }
    catch (error) {
        if ((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) === 'ENOENT')
            return undefined;
        if (error instanceof SyntaxError)
            return null;
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`Cannot read ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)}: ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    }
}
function parsed(file, stored, schema) {
    if (!newerSchema.safeParse(stored).success)
        return zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .safeParse */ .xL(schema, stored).data ?? null;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)} was written by a newer claimcheck. Upgrade claimcheck, or delete the file.`);
}
/** A versioned JSON file of ours whose loss would loosen the gate, so that damage is an error. Null if there is none. */
function readState(file, schema) {
    const stored = readJson(file);
    const state = parsed(file, stored, schema);
    if (state !== null || stored === undefined)
        return state;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)} is damaged. Delete it to start afresh.`);
}
/** As `readState`, for a file that can be done without: a damaged one reads as none. */
function readDisposableState(file, schema) {
    return parsed(file, readJson(file), schema);
}
/** Replaces the file in one step, so that a run that is cut off leaves the old content. */
function writeState(file, state) {
    const draft = `${file}.${process.pid}`;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, `${JSON.stringify(state, null, 2)}\n`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, file);
    }
    catch (error) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`Cannot write ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)}: ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}. Make its folder writable.`);
    }
}


/***/ })

};
;