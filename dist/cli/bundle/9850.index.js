"use strict";
exports.id = 9850;
exports.ids = [9850];
exports.modules = {

/***/ 49850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   format: () => (/* binding */ format)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94343);
/* harmony import */ var _agents_protocol_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67680);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85432);






const textsSchema = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ text: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR })));
const rowSchema = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    timestamp: _log_js__WEBPACK_IMPORTED_MODULE_4__/* .timeSchema */ .R,
    payload: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({ type: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR, started_at_ms: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig()) }),
});
const sessionSchema = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ cwd: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR, originator: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR, forked_from_id: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR });
const messageSchema = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ role: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR, content: textsSchema });
const callSchema = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    call_id: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR,
    name: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR,
    arguments: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()),
    input: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR,
});
const outputSchema = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ call_id: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), output: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J() });
const startSchema = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ cmd: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), workdir: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR });
const itemSchema = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({ type: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), id: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR, status: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR });
const commandSchema = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    command: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    cwd: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR,
    exit_code: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig()),
    aggregated_output: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR,
});
const changeSchema = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ changes: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()) });
const delegationSchema = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ receiver_thread_ids: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()) });
const PATCHED_FILE = /^\*\*\* (?:Add|Update|Delete) File: (.+)$/gm;
function textOf(message) {
    return (messageSchema.parse(message).content ?? []).map(({ text }) => text ?? '').join('');
}
function readCommand(log, id, item, startedAt, at) {
    const { command, cwd, exit_code: exit, aggregated_output: output } = commandSchema.parse(item);
    const isInShell = /^(?:-l?c|-Command|\/c)$/i.test(command.at(-2) ?? '');
    const line = command.slice(isInShell ? -1 : 0).join(' ');
    log.started(id, line, startedAt, cwd?.startsWith('file:') ? (0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(cwd) : cwd);
    log.ended(id, { at, exit: (exit ?? 0) < 0 ? 'stopped' : (exit ?? 'unknown'), output: output ?? '' });
}
function readItem(log, given, startedAt, at) {
    const item = itemSchema.parse(given);
    const id = item.id ?? `${at} ${log.commands.size}`;
    const { type, status } = item;
    if (type === 'UserMessage')
        log.prompted(at);
    else if (type === 'HookPrompt')
        log.resumed();
    else if (type === 'AgentMessage')
        log.said(textOf(item), false);
    else if (status === 'declined' && type === 'CommandExecution')
        log.commands.delete(id);
    else if (type === 'CommandExecution')
        readCommand(log, id, item, startedAt, at);
    else if (type === 'FileChange') {
        log.edited(Object.keys(changeSchema.parse(item).changes), at, status === 'failed' || status === 'declined');
    }
    else if (type === 'CollabAgentToolCall') {
        log.unseen.delete(id);
        for (const thread of delegationSchema.parse(item).receiver_thread_ids)
            log.subagents.add(thread);
    }
    else
        log.usedOtherTool(id, `${type} ${item.tool}`, item, at);
}
/** A model may call a tool with arguments that are no JSON, and Codex then runs nothing. */
function argumentsOf(text) {
    try {
        return JSON.parse(String(text));
    }
    catch {
        return null;
    }
}
function reader(log) {
    const patching = new Map();
    // A command that still runs, and a patch that did not apply, have a call but no item.
    function readCall(payload, at) {
        const { call_id, name, arguments: text, input } = callSchema.parse(payload);
        const [id, given] = [call_id ?? '', argumentsOf(text)];
        const start = name === 'exec_command' ? startSchema.safeParse(given).data : undefined;
        log.said(null, true);
        if (start)
            log.started(id, start.cmd, at, start.workdir);
        else if (name === 'spawn_agent')
            log.unseen.set(id, at);
        else if (name !== 'apply_patch')
            log.usedOtherTool(id, name ?? String(payload.type), given, at);
        else
            patching.set(id, [...(input ?? '').matchAll(PATCHED_FILE)].map(([, path = '']) => path));
    }
    function readResponse(payload, at) {
        const type = String(payload.type);
        if (type === 'message' && payload.role === 'assistant')
            log.said(textOf(payload), false);
        if (type.endsWith('_call'))
            readCall(payload, at);
        if (type !== 'custom_tool_call_output')
            return;
        const { call_id: id, output } = outputSchema.parse(payload);
        if (/^apply_patch .*failed/.test(String(output)))
            log.edited(patching.get(id) ?? [], at, true);
    }
    return (row) => {
        if (row.type !== 'session_meta' && row.type !== 'event_msg' && row.type !== 'response_item')
            return;
        const { timestamp: at, payload } = rowSchema.parse(row);
        if (row.type === 'response_item')
            readResponse(payload, at);
        else if (payload.type === 'item_completed')
            readItem(log, payload.item, payload.started_at_ms ?? at, at);
        else if (row.type === 'session_meta') {
            const { cwd, originator, forked_from_id: fork } = sessionSchema.parse(payload);
            log.folder = cwd ?? log.folder;
            log.isHeadless = originator === 'codex_exec';
            if (fork)
                log.unseen.set(fork, at);
        }
    };
}
const format = {
    reader,
    // Transcripts lie in folders by year, month and day, and a subagent may start on a later day.
    subagentFile(parent, id) {
        const folder = parent.replace(/(?:[/\\]\d{4}[/\\]\d\d[/\\]\d\d)?[/\\][^/\\]*$/, '');
        const name = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { recursive: true, encoding: 'utf8' }).find((path) => path.endsWith(`${id}.jsonl`));
        return name && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name);
    },
};


/***/ }),

/***/ 85432:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ timeSchema),
/* harmony export */   t: () => (/* binding */ Log)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94343);
/* harmony import */ var _shell_command_line_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98126);
// What an agent's transcript says, in terms that are the same for every agent.



/** The output of the latest commands is kept, up to this many characters in all. */
const MAX_OUTPUT = 8_000_000;
const RUNNING_WORDS = /\b(?:tests?|run|exec(?:ute)?|bash|sh|shell|terminal|command|checks?|lint|build|diagnostics?|ci|pipelines?|workflows?|monitor|repl|script)\b/;
class Log {
    /** Where commands start and relative paths lead, until the transcript names another folder. */
    folder;
    /** Nobody sees what a hook says to the person, as under `claude -p`. */
    isHeadless = false;
    /** When the person spoke. */
    prompts = [];
    /** By the id of the tool call. */
    commands = new Map();
    edits = [];
    /** When something happened that may have run checks out of our sight, by any id. */
    unseen = new Map();
    /** The ids of the subagents that have transcripts of their own. */
    subagents = new Set();
    /** The agent's latest words since the person spoke. */
    message = null;
    /** The agent has answered, and nothing has happened since. Null until it has said or done anything. */
    isAtRest = null;
    withOutput = new Set();
    outputLength = 0;
    constructor(folder) {
        this.folder = folder;
    }
    prompted(at) {
        this.prompts.push(at);
        this.resumed();
    }
    /** The agent was given something new to answer. */
    resumed() {
        this.message = null;
        this.isAtRest &&= false;
    }
    said(text, callsTools) {
        if (this.isAtRest === null && this.prompts.length === 0)
            this.unseen.set('the beginning', 0);
        if (text?.trim())
            this.message = text;
        this.isAtRest = !callsTools;
    }
    started(id, line, at, folder) {
        this.commands.set(id, { line, folder: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(this.folder, folder ?? ''), startedAt: at, ending: null });
    }
    ended(id, ending) {
        const command = this.commands.get(id);
        if (command === undefined)
            return;
        command.ending = ending;
        this.withOutput.add(ending);
        this.outputLength += ending.output.length;
        for (const oldest of this.withOutput) {
            if (this.outputLength <= MAX_OUTPUT)
                break;
            this.outputLength -= oldest.output.length;
            this.withOutput.delete(oldest);
            Object.assign(oldest, { exit: 'unknown', output: '' });
        }
    }
    edited(paths, at, hasFailed) {
        for (const path of paths)
            this.edits.push({ file: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(this.folder, path), at, hasFailed });
    }
    /** A tool that we do not read, such as an MCP server's. Its name or its input tells whether it may run programs. */
    usedOtherTool(id, name, input, at) {
        const takesCode = typeof input === 'object' && ['command', 'cmd', 'code'].some((key) => key in (input ?? {}));
        if (takesCode || RUNNING_WORDS.test((0,_shell_command_line_js__WEBPACK_IMPORTED_MODULE_1__/* .nameWords */ .Lo)(name).join(' ')))
            this.unseen.set(id, at);
    }
}
/** An ISO date, as milliseconds. */
const timeSchema = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .transform */ .pdi((text) => Date.parse(text))), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig());


/***/ })

};
;