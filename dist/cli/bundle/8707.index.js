exports.id = 8707;
exports.ids = [8707,865];
exports.modules = {

/***/ 79216:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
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
// EXTERNAL MODULE: ./build/change/repository.js
var repository = __webpack_require__(28746);
// EXTERNAL MODULE: ./build/hook/agents/index.js + 5 modules
var agents = __webpack_require__(88598);
// EXTERNAL MODULE: ./build/hook/agents/protocol.js
var agents_protocol = __webpack_require__(67680);
// EXTERNAL MODULE: ./build/change/file-times.js
var file_times = __webpack_require__(82587);
// EXTERNAL MODULE: ./build/model/settings.js
var settings = __webpack_require__(17932);
// EXTERNAL MODULE: ./build/state/digest.js
var digest = __webpack_require__(45661);
// EXTERNAL MODULE: ./build/state/file-lock.js
var file_lock = __webpack_require__(94731);
// EXTERNAL MODULE: ./build/state/state-file.js
var state_file = __webpack_require__(83463);
// EXTERNAL MODULE: ./build/hook/openings.js
var openings = __webpack_require__(63830);
// EXTERNAL MODULE: ./build/hook/state/conversations.js
var conversations = __webpack_require__(17033);
// EXTERNAL MODULE: ./build/hook/state/session.js + 1 modules
var state_session = __webpack_require__(305);
// EXTERNAL MODULE: ./build/hook/state/state-folder.js
var state_folder = __webpack_require__(62169);
// EXTERNAL MODULE: ./build/hook/stop.js + 1 modules
var hook_stop = __webpack_require__(62228);
;// CONCATENATED MODULE: ./build/hook/event.js
// Most events leave nothing to check, so this module loads little, and records the working tree only if a file changed.













/** The session after an event that is not a stop to check. */
function noted({ event }, session, tree) {
    if (event.type === 'response')
        return { ...session, response: event.text };
    if (event.type === 'stop')
        return { ...session, isWorking: true };
    if (event.type === 'abort')
        return { ...session, run: session.run && { ...session.run, isOpen: false }, response: null };
    return (0,openings/* isFeedback */.Kt)(event.text ?? '') ? session : (0,state_session/* atPrompt */.Uk)(session, event, { tree, at: Date.now() });
}
function makeReportFolder(root, reportFile) {
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(root, reportFile ?? settings/* DEFAULT_REPORT_FILES */.h2[0])), { recursive: true });
    }
    catch {
        // The agent meets the same fault, and can tell of it.
    }
}
async function answer(repository, call, file) {
    const { event, flags } = call;
    const save = ({ session, reply }) => {
        // Saved before the answer is given: a retry that was not counted could repeat without end.
        (0,state_file/* writeState */.Jq)(file, { ...session, conversation: (0,conversations/* conversationOf */.$y)(event) });
        return { session, reply };
    };
    const stored = (0,state_file/* readDisposableState */.wb)(file, state_session/* sessionSchema */._M);
    const [files, stop] = await Promise.all([
        repository.root === null || flags.head !== undefined ? null : (0,file_times/* stampOf */.Zs)(repository.git),
        event.type === 'stop' && !event.isInterim ? (0,hook_stop/* stopOf */.EV)(call, repository, stored) : null,
    ]);
    const stamp = files === null ? null : (0,digest/* sha256 */.s)(files);
    if (stored?.seen?.stamp === stamp) {
        const { tree } = stored.seen;
        if (stop === null)
            return save({ session: noted(call, stored, tree), reply: agents_protocol/* SILENCE */.I7 });
        const outcome = await (0,hook_stop/* answerUnchanged */.kR)(stop, stored, tree);
        if (outcome !== null)
            return save(outcome);
    }
    const { withPosition } = await __webpack_require__.e(/* import() */ 9912).then(__webpack_require__.bind(__webpack_require__, 59912));
    return withPosition(repository, call, stored, async (position, before) => {
        const { tree } = position;
        const { session, reply } = stop === null
            ? { session: noted(call, before, tree), reply: agents_protocol/* SILENCE */.I7 }
            : await (await Promise.all(/* import() */[__webpack_require__.e(5251), __webpack_require__.e(8126), __webpack_require__.e(3547), __webpack_require__.e(8063), __webpack_require__.e(4877), __webpack_require__.e(1483), __webpack_require__.e(903), __webpack_require__.e(9777), __webpack_require__.e(9661)]).then(__webpack_require__.bind(__webpack_require__, 79661))).answerStop(stop, before, position);
        const outcome = save({ session: { ...session, seen: stamp === null ? undefined : { tree, stamp } }, reply });
        (0,state_folder/* pruneState */.Qf)((0,state_folder/* stateFolder */.yp)(repository.gitDirectory));
        return outcome;
    });
}
/** Takes one event into the state of its session, and says what to answer. */
async function answerEvent(repository, call) {
    const file = (0,conversations/* sessionFile */.NE)(repository.gitDirectory, call.event);
    const { session, reply } = await (0,file_lock/* withLock */.k)(`${file}.lock`, () => answer(repository, call, file));
    const goesOn = call.event.type === 'prompt' || reply.feedback !== null;
    if (goesOn && call.protocol.needsReportFolder)
        makeReportFolder(repository.git.directory, session.reportFile);
    return reply;
}

// EXTERNAL MODULE: ./build/render/inert.js
var inert = __webpack_require__(75392);
// EXTERNAL MODULE: ./build/text/decode-text.js
var decode_text = __webpack_require__(89021);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __webpack_require__(59144);
// EXTERNAL MODULE: ./build/text/limits.js
var limits = __webpack_require__(79163);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(42761);
// EXTERNAL MODULE: ./build/cli/change-flags.js
var change_flags = __webpack_require__(49530);
// EXTERNAL MODULE: ./build/cli/exit-code.js
var exit_code = __webpack_require__(29052);
// EXTERNAL MODULE: ./build/cli/flags.js + 1 modules
var cli_flags = __webpack_require__(89833);
// EXTERNAL MODULE: ./build/cli/output.js + 1 modules
var output = __webpack_require__(82722);
;// CONCATENATED MODULE: ./build/cli/hook.js















const USAGE = {
    synopsis: 'hook [options]',
    about: 'Reads an event of Claude Code, Codex, Gemini CLI, Copilot or Cursor on standard input. When the agent stops, ' +
        'checks its final message and its report file, and sends it back if they are false. Always exits 0.',
    flags: {
        ...change_flags/* CHANGE_FLAGS */.v,
        repo: { ...change_flags/* CHANGE_FLAGS */.v.repo, about: "The repository (default: the agent's folder)." },
        report: {
            ...change_flags/* CHANGE_FLAGS */.v.report,
            about: 'The report file (default: .agent/report.md, then COMPLETION_REPORT.md).',
        },
        format: { ...output/* FORMAT_FLAG */.rp, about: "Has no effect: the answer is in the agent's protocol." },
    },
    settings: ['gate', 'evidence', 'agent', 'contract'],
};
const MAX_CAUSE = 1000;
async function readInput() {
    if (process.stdin.isTTY)
        return '';
    const chunks = [];
    let size = 0;
    for await (const chunk of process.stdin) {
        size += chunk.length;
        // The rest is still read, since an agent may take a closed pipe for a failed hook.
        if (size <= limits/* MAX_FILE_BYTES */.gZ)
            chunks.push(chunk);
    }
    if (size > limits/* MAX_FILE_BYTES */.gZ)
        throw new errors/* CannotRunError */.F3(`The event is larger than ${(0,limits/* inMegabytes */.BD)(limits/* MAX_FILE_BYTES */.gZ)}.`);
    return (0,decode_text/* decodeText */.g7)(Buffer.concat(chunks));
}
/** Of a workspace's folders, the one whose hook file started us. */
function agentFolder({ folders }) {
    return folders.find((folder) => (process.cwd() + external_node_path_.sep).startsWith((0,external_node_path_.resolve)(folder) + external_node_path_.sep)) ?? folders[0] ?? '.';
}
async function replyTo(args, caller) {
    const input = await readInput();
    // A test or a reviewer that we started may itself be an agent with this hook.
    if (process.env.CLAIMCHECK_ACTIVE === '1')
        return agents_protocol/* SILENCE */.I7;
    const { protocol, payload } = (0,agents/* recogniseCaller */.Ny)(input);
    caller.protocol = protocol;
    const event = (0,agents/* readEvent */.j_)(protocol, payload);
    caller.event = event.type;
    const line = await (0,cli_flags/* parseCommandLine */.D)(USAGE, args);
    if (line === null || event.type === 'other')
        return agents_protocol/* SILENCE */.I7;
    if (line.flags.report === '-')
        throw new errors/* CannotRunError */.F3('Standard input holds the event. Give --report a file.');
    const { flags, overrides } = line;
    return answerEvent(await (0,repository/* openRepository */.h_)(flags.repo ?? agentFolder(event)), {
        protocol,
        event,
        input,
        flags,
        overrides,
    });
}
function faultReply(cause) {
    const notice = `claimcheck could not run, so the agent's report was not checked. ${(0,inert/* inertLine */.Fq)((0,phrases/* shortened */.vI)(cause, MAX_CAUSE))}`;
    return { feedback: null, notice };
}
function outputOf(reply, { protocol, event }) {
    // A fault that lasts is told at the stop, and need not be told at the prompt too.
    const answer = protocol.answer(event === 'stop' ? reply : agents_protocol/* SILENCE */.I7, event);
    return { stdout: answer ? `${JSON.stringify(answer)}\n` : '', stderr: reply.notice ? `${reply.notice}\n` : '' };
}
async function run(args) {
    if (args.some((arg) => arg === '--help' || arg === '-h')) {
        await (0,cli_flags/* parseCommandLine */.D)(USAGE, ['--help']);
        return exit_code/* EXIT */.d.pass;
    }
    const caller = { protocol: agents/* COMMONEST_PROTOCOL */.f1, event: 'stop' };
    // Some agents take any exit code above 1 as an order to go on, so not even a signal or a crash may set one.
    const onEarlyExit = () => {
        const { stdout, stderr } = outputOf(faultReply("It was stopped early, perhaps by the hook's time limit."), caller);
        process.exitCode = exit_code/* EXIT */.d.pass;
        (0,external_node_fs_.writeSync)(process.stdout.fd, stdout);
        (0,external_node_fs_.writeSync)(process.stderr.fd, stderr);
    };
    process.on('exit', onEarlyExit);
    const reply = await replyTo(args, caller).catch((error) => faultReply((0,errors/* messageOf */.bD)(error)));
    process.off('exit', onEarlyExit);
    const { stdout, stderr } = outputOf(reply, caller);
    process.stdout.write(stdout);
    process.stderr.write(stderr);
    return exit_code/* EXIT */.d.pass;
}


/***/ }),

/***/ 88598:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f1: () => (/* binding */ COMMONEST_PROTOCOL),
  yv: () => (/* binding */ PROTOCOLS),
  j_: () => (/* binding */ readEvent),
  Ny: () => (/* binding */ recogniseCaller)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(94343);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./build/text/errors.js
var text_errors = __webpack_require__(59144);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(42761);
// EXTERNAL MODULE: ./build/hook/agents/protocol.js
var protocol = __webpack_require__(67680);
;// CONCATENATED MODULE: ./build/hook/agents/claude-code.js


const eventSchema = schemas/* object */.Ikc({
    hook_event_name: protocol/* optionalText */.mR,
    session_id: protocol/* optionalText */.mR,
    agent_id: protocol/* optionalText */.mR,
    turn_id: protocol/* optionalText */.mR,
    cwd: protocol/* optionalText */.mR,
    transcript_path: protocol/* optionalText */.mR,
    agent_transcript_path: protocol/* optionalText */.mR,
    prompt: protocol/* optionalText */.mR,
    last_assistant_message: protocol/* optionalText */.mR,
    stop_hook_active: schemas/* nullish */.cl6(schemas/* boolean */.zMY()),
    background_tasks: schemas/* catch */.MfU(schemas/* array */.YOg(schemas/* object */.Ikc({ type: protocol/* optionalText */.mR, status: protocol/* optionalText */.mR })), []),
});
const EVENT_TYPES = new Map([
    ['UserPromptSubmit', 'prompt'],
    ['Stop', 'stop'],
    ['SubagentStop', 'stop'],
]);
/** Claude Code's form of event, which other agents have adopted. */
function readClaudeEvent(payload) {
    const event = eventSchema.parse(payload);
    const name = event.hook_event_name ?? 'Stop';
    const type = EVENT_TYPES.get(name) ?? 'other';
    // A command in the background, such as a server, may never end.
    const isWaiting = event.background_tasks.some((task) => task.status === 'running' && /agent|workflow/.test(task.type ?? 'subagent'));
    return {
        type,
        name,
        session: [event.session_id, event.agent_id].filter(Boolean).join('/'),
        folders: event.cwd ? [event.cwd] : [],
        transcript: event.agent_transcript_path ?? event.transcript_path ?? null,
        text: (type === 'prompt' ? event.prompt : event.last_assistant_message) ?? null,
        attempt: (0,protocol/* attemptOf */.tx)(event.stop_hook_active),
        turn: event.turn_id ?? null,
        isSubagent: Boolean(event.agent_id) || name === 'SubagentStop',
        isInterim: name === 'Stop' ? isWaiting : /^\s*<task-notification>/.test(event.prompt ?? ''),
    };
}
function answerAsClaude({ feedback, notice }) {
    if (feedback === null && notice === null)
        return null;
    return { ...(feedback && { decision: 'block', reason: feedback }), ...(notice && { systemMessage: notice }) };
}
function claudeEntries({ posix: command }, timeout) {
    const entry = { hooks: [{ type: 'command', command, timeout }] };
    return { UserPromptSubmit: entry, Stop: entry };
}
const claudeCode = {
    id: 'claude',
    title: 'Claude Code',
    recognises: (payload) => ['hook_event_name', 'session_id', 'last_assistant_message'].some((key) => key in payload),
    read: readClaudeEvent,
    answer: answerAsClaude,
    transcriptFormat: async () => (await Promise.all(/* import() */[__webpack_require__.e(8126), __webpack_require__.e(181)]).then(__webpack_require__.bind(__webpack_require__, 40181))).format,
    installation: {
        file: '.claude/settings.json',
        header: {},
        entries: claudeEntries,
        signs: ['.claude', 'CLAUDE.md'],
        program: 'claude',
        instructions: 'CLAUDE.md',
        step: "Start Claude Code in the repository's root: in a subfolder it loads no hook. `/hooks` lists those that it has.",
    },
};

;// CONCATENATED MODULE: ./build/hook/agents/codex.js

/** Codex speaks Claude Code's protocol, names the turn, and refuses an answer with any other key. */
const codex = {
    id: 'codex',
    title: 'Codex',
    recognises: (payload) => 'turn_id' in payload,
    read: readClaudeEvent,
    answer: answerAsClaude,
    transcriptFormat: async () => (await Promise.all(/* import() */[__webpack_require__.e(8126), __webpack_require__.e(9850)]).then(__webpack_require__.bind(__webpack_require__, 49850))).format,
    installation: {
        file: '.codex/hooks.json',
        header: {},
        entries: claudeEntries,
        signs: ['.codex'],
        program: 'codex',
        step: 'In Codex, trust the project, then run `/hooks` and trust the new hooks: until then it runs none, even under `codex exec`.',
    },
};

;// CONCATENATED MODULE: ./build/hook/agents/copilot.js



const copilot_eventSchema = schemas/* object */.Ikc({
    sessionId: protocol/* optionalText */.mR,
    agentId: protocol/* optionalText */.mR,
    cwd: protocol/* optionalText */.mR,
    transcriptPath: protocol/* optionalText */.mR,
    stopReason: protocol/* optionalText */.mR,
    prompt: protocol/* optionalText */.mR,
    response: protocol/* optionalText */.mR,
    stop_hook_active: schemas/* nullish */.cl6(schemas/* boolean */.zMY()),
});
const STOP_FIELDS = ['stopReason', 'stop_hook_active', 'response'];
/** These events carry no name, so their fields tell them apart. */
function readCamelCase(payload) {
    const event = copilot_eventSchema.parse(payload);
    const type = STOP_FIELDS.some((key) => key in payload) ? 'stop' : 'prompt' in payload ? 'prompt' : 'other';
    return {
        type,
        name: type === 'stop' ? 'agentStop' : type,
        session: [event.sessionId, event.agentId].filter(Boolean).join('/'),
        folders: event.cwd ? [event.cwd] : [],
        transcript: event.transcriptPath ?? null,
        text: event.prompt ?? event.response ?? null,
        attempt: (0,protocol/* attemptOf */.tx)(event.stop_hook_active),
        turn: null,
        isSubagent: Boolean(event.agentId),
        isInterim: false,
    };
}
/** Copilot also runs the hooks of `.claude/settings.json`, and sends those its events in Claude Code's form. */
const copilot = {
    id: 'copilot',
    title: 'Copilot',
    recognises: (payload) => 'sessionId' in payload || 'stopReason' in payload || ('stop_reason' in payload && 'timestamp' in payload),
    read(payload) {
        const event = 'session_id' in payload ? readClaudeEvent(payload) : readCamelCase(payload);
        // Copilot sends a subagent's prompt and stop like the agent's own, and drops the answer.
        const isMoot = Boolean(payload.parentAgentId ?? payload.parent_agent_id) && !('response' in payload);
        return isMoot ? { ...event, type: 'other' } : event;
    },
    answer({ feedback, notice }) {
        if (feedback !== null)
            return { decision: 'block', reason: feedback };
        // A progress line is the one thing that a hook can put on Copilot's timeline while exiting with 0.
        return notice === null ? null : { type: 'progress', message: notice };
    },
    message: 'absent',
    needsReportFolder: true,
    transcriptFormat: async () => (await Promise.all(/* import() */[__webpack_require__.e(8126), __webpack_require__.e(3577)]).then(__webpack_require__.bind(__webpack_require__, 3577))).format,
    installation: {
        file: '.github/hooks/claimcheck.json',
        header: { version: 1 },
        entries({ posix, powershell }, timeoutSec) {
            const entry = { type: 'command', bash: posix, powershell, timeoutSec };
            return { userPromptSubmitted: entry, agentStop: entry };
        },
        signs: [
            '.github/copilot-instructions.md',
            '.github/copilot',
            '.github/instructions',
            '.github/workflows/copilot-setup-steps.yml',
            '.github/hooks',
        ],
        program: 'copilot',
        step: 'In Copilot CLI, trust the folder, or start it with `--trust-folder`: until then it runs no hook. For its cloud agent, install claimcheck in `.github/workflows/copilot-setup-steps.yml`.',
    },
};

;// CONCATENATED MODULE: ./build/hook/agents/cursor.js


const cursor_eventSchema = schemas/* object */.Ikc({
    hook_event_name: protocol/* optionalText */.mR,
    conversation_id: protocol/* optionalText */.mR,
    workspace_roots: schemas/* nullish */.cl6(schemas/* array */.YOg(schemas/* string */.YjP())),
    transcript_path: protocol/* optionalText */.mR,
    status: protocol/* optionalText */.mR,
    loop_count: schemas/* nullish */.cl6(schemas/* number */.aig()),
    prompt: protocol/* optionalText */.mR,
    text: protocol/* optionalText */.mR,
});
const cursor_EVENT_TYPES = new Map([
    ['beforeSubmitPrompt', 'prompt'],
    ['afterAgentResponse', 'response'],
    ['stop', 'stop'],
]);
/** Above any sensible `max-retries`, so that our own cap decides. */
const LOOP_LIMIT = 10;
const cursor = {
    id: 'cursor',
    title: 'Cursor',
    recognises: (payload) => 'conversation_id' in payload,
    read(payload) {
        const event = cursor_eventSchema.parse(payload);
        const name = event.hook_event_name ?? ('text' in payload ? 'afterAgentResponse' : 'stop');
        const type = cursor_EVENT_TYPES.get(name) ?? 'other';
        return {
            type: type === 'stop' && (event.status ?? 'completed') !== 'completed' ? 'abort' : type,
            name,
            session: event.conversation_id ?? '',
            // On Windows a root may be written like a URL's path, as in `/c:/project`.
            folders: (event.workspace_roots ?? []).map((root) => root.replace(/^\/(?=[a-z]:)/i, '')),
            transcript: event.transcript_path ?? null,
            text: event.text ?? event.prompt ?? null,
            attempt: event.loop_count ?? null,
            turn: null,
            isSubagent: false,
            isInterim: false,
        };
    },
    // Cursor has no field for the person; it shows a hook's standard error in its Hooks output.
    answer({ feedback }, event) {
        if (event === 'prompt')
            return { continue: true };
        return feedback === null ? null : { followup_message: feedback };
    },
    installation: {
        file: '.cursor/hooks.json',
        header: { version: 1 },
        entries: ({ posix: command }, timeout) => ({
            beforeSubmitPrompt: { command },
            afterAgentResponse: { command },
            stop: { command, timeout, loop_limit: LOOP_LIMIT },
        }),
        signs: ['.cursor', '.cursorrules'],
        program: 'cursor-agent',
        step: "In Cursor, open the repository's root. What claimcheck tells you is in the Hooks output.",
    },
};

;// CONCATENATED MODULE: ./build/hook/agents/gemini-cli.js



const textsSchema = schemas/* object */.Ikc({ prompt: protocol/* optionalText */.mR, prompt_response: protocol/* optionalText */.mR });
/** What Gemini CLI sends when the model said nothing. */
const NO_RESPONSE = '[no response text]';
const geminiCli = {
    id: 'gemini',
    title: 'Gemini CLI',
    recognises: ({ hook_event_name: name }) => name === 'AfterAgent' || name === 'BeforeAgent',
    read(payload) {
        const event = readClaudeEvent(payload);
        const { prompt = null, prompt_response: response = null } = textsSchema.parse(payload);
        if (event.name === 'BeforeAgent')
            return { ...event, type: 'prompt', text: prompt };
        return { ...event, type: 'stop', text: response === NO_RESPONSE ? null : response };
    },
    answer: answerAsClaude,
    message: 'accumulated',
    transcriptFormat: async () => (await Promise.all(/* import() */[__webpack_require__.e(8126), __webpack_require__.e(3069)]).then(__webpack_require__.bind(__webpack_require__, 53069))).format,
    installation: {
        file: '.gemini/settings.json',
        header: {},
        entries({ posix: command }, timeoutSeconds) {
            const entry = { hooks: [{ name: 'claimcheck', type: 'command', command, timeout: timeoutSeconds * 1000 }] };
            return { BeforeAgent: entry, AfterAgent: entry };
        },
        signs: ['.gemini', 'GEMINI.md'],
        program: 'gemini',
        instructions: 'GEMINI.md',
        ignoresAgentsFile: true,
        step: "Start Gemini CLI in the repository's root, and trust that folder: in a subfolder, or with `--skip-trust`, it loads no hook. For `gemini -p`, set `GEMINI_CLI_TRUST_WORKSPACE=true`.",
    },
};

;// CONCATENATED MODULE: ./build/hook/agents/index.js








/** Claude Code comes last, since the others' events resemble its own. */
const PROTOCOLS = [cursor, geminiCli, codex, copilot, claudeCode];
/** For an answer to input that names no agent: most of them understand this one. */
const COMMONEST_PROTOCOL = claudeCode;
function parseObject(input) {
    try {
        return schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).parse(JSON.parse(input));
    }
    catch {
        return null;
    }
}
function recogniseCaller(input) {
    const payload = parseObject(input);
    if (payload === null) {
        const found = input.trim() === '' ? 'empty' : 'not a JSON object';
        throw new text_errors/* CannotRunError */.F3(`Standard input is ${found}. \`claimcheck hook\` takes an agent's event; by hand, use \`claimcheck verify\`.`);
    }
    const protocol = PROTOCOLS.find((candidate) => candidate.recognises(payload));
    if (protocol === undefined) {
        const titles = PROTOCOLS.map(({ title }) => title).join(', ');
        throw new text_errors/* CannotRunError */.F3(`The event is from none of ${titles}. For another agent, use \`claimcheck run\`.`);
    }
    return { protocol, payload };
}
function readEvent(protocol, payload) {
    try {
        return protocol.read(payload);
    }
    catch (error) {
        if (!(error instanceof errors/* $ZodError */.a$))
            throw error;
        const field = (0,phrases/* code */.aY)(error.issues[0]?.path.join('.') ?? '');
        throw new text_errors/* CannotRunError */.F3(`The field ${field} is not of the type that ${protocol.title} sends. Upgrade claimcheck.`);
    }
}


/***/ }),

/***/ 67680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I7: () => (/* binding */ SILENCE),
/* harmony export */   mR: () => (/* binding */ optionalText),
/* harmony export */   tx: () => (/* binding */ attemptOf)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94343);

const SILENCE = { feedback: null, notice: null };
/** A field that agents leave out, or send as null. */
const optionalText = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
function attemptOf(stopHookActive) {
    if (stopHookActive === true)
        return 'some';
    return stopHookActive === false ? 0 : null;
}


/***/ }),

/***/ 63830:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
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

/***/ 17033:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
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

"use strict";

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

"use strict";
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

/***/ 62228:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x_: () => (/* binding */ answerRepeated),
  kR: () => (/* binding */ answerUnchanged),
  gu: () => (/* binding */ settled),
  EV: () => (/* binding */ stopOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/model/settings.js
var settings = __webpack_require__(17932);
// EXTERNAL MODULE: ./build/state/digest.js
var digest = __webpack_require__(45661);
// EXTERNAL MODULE: ./build/state/state-file.js
var state_file = __webpack_require__(83463);
// EXTERNAL MODULE: ./build/text/limits.js
var limits = __webpack_require__(79163);
// EXTERNAL MODULE: ./build/hook/agents/protocol.js
var protocol = __webpack_require__(67680);
;// CONCATENATED MODULE: ./build/hook/state/duplicate.js
const SOON_MS = 30_000;
const MAX_DELIVERIES = 4;
/** Some agents never report a retry as one, and nothing tells their first stop from a copy of it. */
function mayBeRetry({ event, startedAt }, answer) {
    return event.attempt === 0 && startedAt >= answer.at && answer.names.includes(event.name);
}
/**
 * Whether a call brings the stop that was answered last, as when the hook is registered in two files.
 * An agent that repeats itself word for word after being sent back makes a new stop.
 */
function isDuplicate(call, answer) {
    const { event, tree, content, delivery, startedAt } = call;
    if (content !== answer.content || !answer.trees.includes(tree))
        return false;
    // The agent cannot have reacted to an answer that it did not have yet.
    if (startedAt < answer.at)
        return true;
    if (startedAt - answer.at > SOON_MS || answer.names.length >= MAX_DELIVERIES)
        return false;
    if (!answer.names.includes(event.name))
        return true;
    if (answer.repeatsLeft === 0 && mayBeRetry(call, answer))
        return false;
    return delivery === answer.delivery && typeof event.attempt === 'number';
}
/** The session after its last answer was given again. Where that may send the agent back anew, it nears the cap. */
function afterDuplicate(session, call, answer) {
    const { run } = session;
    const given = { ...answer, names: [...answer.names, call.event.name] };
    if (run === null || !answer.repeatsLeft || !mayBeRetry(call, answer))
        return { ...session, answer: given };
    return {
        ...session,
        run: { ...run, repeats: (run.repeats ?? 0) + 1 },
        answer: { ...given, repeatsLeft: answer.repeatsLeft - 1 },
    };
}

// EXTERNAL MODULE: ./build/hook/state/session.js + 1 modules
var state_session = __webpack_require__(305);
// EXTERNAL MODULE: ./build/hook/state/state-folder.js
var state_folder = __webpack_require__(62169);
// EXTERNAL MODULE: ./build/hook/transcript/file.js
var file = __webpack_require__(14006);
;// CONCATENATED MODULE: ./build/hook/stop.js
// What can be answered at a stop from the session's state alone, and how any answer goes into that state.











async function stopOf(call, repository, session) {
    const { protocol, event } = call;
    const text = event.text ?? session?.response ?? null;
    const isInTranscript = protocol.message === (text === null ? 'absent' : 'accumulated');
    const final = isInTranscript ? await (await Promise.all(/* import() */[__webpack_require__.e(8126), __webpack_require__.e(436)]).then(__webpack_require__.bind(__webpack_require__, 10436))).finalMessage(protocol, event) : null;
    // After a retry, an accumulated text still begins with the words that were sent back.
    const previous = protocol.message === 'accumulated' ? `${session?.run?.message}\n` : '';
    const message = final ?? (text?.startsWith(previous) ? text.slice(previous.length) : text);
    return { ...call, repository, text: text ?? final, message };
}
/** Git ignores the report file, so no tree shows it. */
function reportFiles({ flags, repository }, reportFile) {
    const paths = [flags.report, reportFile, ...settings/* DEFAULT_REPORT_FILES */.h2].flatMap((path) => path ?? []);
    const files = [...paths.map((path) => (0,external_node_path_.resolve)(repository.git.directory, path)), (0,external_node_path_.resolve)(flags.report ?? '')];
    return files.filter((file) => (0,external_node_fs_.existsSync)(file) && (0,external_node_fs_.statSync)(file).isFile());
}
/** What a stop asks to have checked, beyond the tree. */
function contentOf(stop, text, reportFile) {
    const reports = reportFiles(stop, reportFile).map((file) => (0,external_node_fs_.statSync)(file).size <= limits/* MAX_TEXT_BYTES */.$D ? (0,external_node_fs_.readFileSync)(file, 'latin1') : null);
    return (0,digest/* digestOf */.o)(text, reports, stop.event.attempt, stop.event.turn, stop.flags, stop.overrides);
}
function deliveryOf({ input, event }) {
    return (0,digest/* digestOf */.o)(input, (0,file/* transcriptSize */.e)(event.transcript));
}
/** The session once its run has had this answer. */
function settled(stop, session, answered) {
    const { reply, trees, repeatsLeft } = answered;
    const { run, reportFile = null } = session;
    const isOpen = reply.feedback !== null;
    const mark = { tree: trees[1], at: Date.now() };
    (0,state_file/* writeState */.Jq)((0,state_folder/* lastStopFile */.VD)(stop.repository.gitDirectory), { version: 1, mark, isOpen });
    const content = contentOf(stop, stop.text, reportFile);
    const answer = {
        at: mark.at,
        trees,
        names: [stop.event.name],
        content,
        delivery: deliveryOf(stop),
        reportFile,
        reply,
    };
    return {
        session: {
            ...session,
            next: mark,
            isWorking: isOpen,
            interruption: undefined,
            response: null,
            run: { ...run, retries: run.retries + Number(isOpen), isOpen, message: stop.text },
            answer: { ...answer, ...(isOpen && { repeatsLeft }) },
        },
        reply,
    };
}
/** The answer to a stop that is a duplicate, or that only passes our last word on to the person. */
function answerRepeated(stop, before, tree) {
    const { answer } = before;
    // A message that came in an event of its own is used up by the first call, but its duplicate means the same.
    const content = contentOf(stop, stop.text ?? before.run?.message ?? null, answer?.reportFile ?? null);
    const call = { event: stop.event, tree, content, delivery: deliveryOf(stop), startedAt: performance.timeOrigin };
    if (answer !== null && isDuplicate(call, answer)) {
        return { session: afterDuplicate(before, call, answer), reply: answer.reply };
    }
    const session = (0,state_session/* atStop */.aW)(before, stop.event);
    const { handOver, isOpen } = session.run;
    if (handOver === undefined || !isOpen || tree !== before.next.tree)
        return null;
    return settled(stop, session, { reply: { feedback: null, notice: handOver }, trees: [tree, tree] });
}
/** The answer to a stop at which the working tree is known to be `tree`, if it takes no look at git. */
async function answerUnchanged(stop, before, tree) {
    const repeated = answerRepeated(stop, before, tree);
    if (repeated !== null)
        return repeated;
    const session = (0,state_session/* atStop */.aW)(before, stop.event);
    const { run, reportFile } = session;
    if (tree !== run.start.tree || run.contradicted.length > 0 || reportFile === undefined)
        return null;
    if (reportFiles(stop, reportFile).some((file) => (0,external_node_fs_.statSync)(file).mtimeMs >= run.start.at))
        return null;
    const isIdle = !stop.message?.trim() || (await Promise.all(/* import() */[__webpack_require__.e(5251), __webpack_require__.e(8126), __webpack_require__.e(3547), __webpack_require__.e(8063), __webpack_require__.e(4877), __webpack_require__.e(1483), __webpack_require__.e(8598)]).then(__webpack_require__.bind(__webpack_require__, 2717))).claimsNothing(stop.message);
    return isIdle ? settled(stop, session, { reply: protocol/* SILENCE */.I7, trees: [tree, tree] }) : null;
}


/***/ }),

/***/ 14006:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ sessionBegan),
/* harmony export */   e: () => (/* binding */ transcriptSize)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

const OPENING_BYTES = 64 * 1024;
/** A log that begins only at the stop says nothing of when the work did. */
const SHORTEST_SESSION_MS = 5000;
const FIRST_TIME = /"(?:timestamp|startTime)"\s*:\s*"(\d{4}-[^"]{10,35})"/;
/** The size of the agent's log of the session, which grows with every real retry. */
function transcriptSize(file) {
    try {
        const stats = file === null ? null : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
        return stats?.isFile() ? stats.size : null;
    }
    catch {
        return null;
    }
}
/** When the session began. The log's format is the agent's own affair, so nothing but its first time is read. */
function sessionBegan(file) {
    if (file === null || transcriptSize(file) === null)
        return null;
    try {
        const opening = Buffer.alloc(OPENING_BYTES);
        const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, 'r');
        const length = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, opening);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        const time = Date.parse(FIRST_TIME.exec(opening.toString('utf8', 0, length))?.[1] ?? '');
        return time <= Date.now() - SHORTEST_SESSION_MS ? time : null;
    }
    catch {
        return null;
    }
}


/***/ }),

/***/ 30865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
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

"use strict";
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

"use strict";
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

"use strict";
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


/***/ }),

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ })

};
;