"use strict";
exports.id = 3577;
exports.ids = [3577];
exports.modules = {

/***/ 3577:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   format: () => (/* binding */ format)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94343);
/* harmony import */ var _agents_protocol_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67680);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85432);



const rowSchema = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ timestamp: _log_js__WEBPACK_IMPORTED_MODULE_1__/* .timeSchema */ .R, agentId: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalText */ .mR, data: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({}) });
const sessionSchema = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ context: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ cwd: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalText */ .mR })) });
const messageSchema = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    content: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalText */ .mR,
    toolRequests: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ toolCallId: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }))),
});
const startSchema = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    toolCallId: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    toolName: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    arguments: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["catch"] */ .MfU(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ command: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalText */ .mR, path: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalText */ .mR, shellId: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalText */ .mR }), {}),
});
const endSchema = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    toolCallId: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    success: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()),
    shellExecution: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ exitCode: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()) })),
    fileEdits: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }))),
    result: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ content: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalText */ .mR })),
});
const SHELL_TOOL = /^(?:(read|stop|list|write)_)?(?:bash|powershell)$/;
const EXITED = /\n?<shellId: (\S+) completed with exit code (\d+)>\s*$/;
const STILL_RUNS = /shellId: ([^\s>]+)[^<>]*>\s*$/;
const PUT_ASIDE = /^Output too large.*? Saved to: (.+)/;
function reader(log) {
    const editing = new Map();
    const reading = new Set();
    /** The call that started the command in each shell that is still busy. */
    const shells = new Map();
    function readStart(data, at) {
        const { toolCallId: id, toolName: name, arguments: input } = startSchema.parse(data);
        const [isShell, action] = SHELL_TOOL.exec(name) ?? [];
        log.unseen.delete(id);
        if (action)
            reading.add(id);
        else if (isShell)
            log.started(id, zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().parse(input.command), at);
        else if (/^(?:edit|create|str_replace\w*)$/.test(name))
            editing.set(id, input.path ?? '');
        else
            log.usedOtherTool(id, name, input, at);
    }
    function readEnd(data, at) {
        const { toolCallId: id, success, shellExecution, fileEdits, result } = endSchema.parse(data);
        const path = editing.get(id);
        log.edited(fileEdits?.map((edit) => edit.path) ?? (path && !success ? [path] : []), at, success === false);
        if (!log.commands.has(id) && !reading.has(id))
            return;
        const content = result?.content ?? '';
        const [footer = '', shell = '', shown] = EXITED.exec(content) ?? [];
        const exit = shellExecution?.exitCode ?? shown;
        if (exit !== undefined) {
            const output = content.slice(0, content.length - footer.length);
            const ending = { at, exit: Number(exit), output, outputFile: PUT_ASIDE.exec(output)?.[1] };
            log.ended(reading.has(id) ? (shells.get(shell) ?? '') : id, ending);
            shells.delete(shell);
        }
        else if (success === false)
            log.commands.delete(id);
        else if (!reading.has(id))
            shells.set(STILL_RUNS.exec(content)?.[1] ?? '', id);
    }
    function readMessage(data, at, isOwn) {
        const { content, toolRequests } = messageSchema.parse(data);
        if (isOwn)
            log.said(content, Boolean(toolRequests?.length));
        for (const { toolCallId } of toolRequests ?? [])
            log.unseen.set(toolCallId, at);
    }
    // Subagents write to the same file, and their rows have an `agentId`.
    return (row) => {
        if (!/^(?:session\.start|(?:user|assistant)\.message|tool\.execution_\w+|hook\.end)$/.test(String(row.type)))
            return;
        const { timestamp: at, agentId, data } = rowSchema.parse(row);
        if (row.type === 'session.start')
            log.folder = sessionSchema.parse(data).context?.cwd ?? log.folder;
        if (row.type === 'tool.execution_start')
            readStart(data, at);
        if (row.type === 'tool.execution_complete')
            readEnd(data, at);
        if (row.type === 'assistant.message')
            readMessage(data, at, !agentId);
        if (row.type === 'user.message' && !agentId)
            log.prompted(at);
        // The message before an earlier stop is not that of this one.
        if (row.type === 'hook.end' && data.hookType === 'agentStop' && !agentId)
            log.resumed();
    };
}
const format = { reader };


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