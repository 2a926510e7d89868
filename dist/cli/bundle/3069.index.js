"use strict";
exports.id = 3069;
exports.ids = [3069];
exports.modules = {

/***/ 53069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   format: () => (/* binding */ format)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94343);
/* harmony import */ var _agents_protocol_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67680);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85432);





const responseSchema = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    id: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_2__/* .optionalText */ .mR,
    response: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ output: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J()) })),
});
const partsSchema = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ text: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_2__/* .optionalText */ .mR, functionResponse: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .nullish */ .cl6(responseSchema) }));
const callSchema = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    id: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    name: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    args: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J(),
    status: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    timestamp: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(_log_js__WEBPACK_IMPORTED_MODULE_3__/* .timeSchema */ .R),
    result: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ["catch"] */ .MfU(partsSchema, []),
    resultDisplay: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J()),
    agentId: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_2__/* .optionalText */ .mR,
});
const rowSchema = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    timestamp: _log_js__WEBPACK_IMPORTED_MODULE_3__/* .timeSchema */ .R,
    content: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), partsSchema])),
    toolCalls: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(callSchema)),
});
const commandSchema = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ command: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), dir_path: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_2__/* .optionalText */ .mR });
const editSchema = zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ file_path: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() });
/** The lines with which Gemini CLI ends the output. It gives no exit code for a success. */
const FOOTER = /(?:\nExit Code: (\d+))?(\nSignal: .*)?(?:\nBackground PIDs: .*)?(?:\nProcess Group PGID: \d+)?(?:\n<\/\w+>)?\s*$/;
const FOOTER_LENGTH = 500;
const UNFINISHED = /^(?:<\w+>\n)?Command (?:(moved to|is running in) (?:the )?background|was (?:automatically )?cancelled)/;
function readCommand(log, { id, args, status, result, resultDisplay }, startedAt, at) {
    const { command, dir_path: folder } = commandSchema.parse(args);
    log.started(id, command, startedAt, folder);
    const told = result[0]?.functionResponse?.response?.output;
    const [unfinished, isInBackground] = UNFINISHED.exec(String(told)) ?? [];
    if (status === 'error' && told === undefined)
        log.commands.delete(id);
    if (typeof told !== 'string' || isInBackground)
        return;
    const [, exit = 0, signal] = FOOTER.exec(told.slice(-FOOTER_LENGTH)) ?? [];
    const output = typeof resultDisplay === 'string' ? resultDisplay : told.replace(/^(?:<\w+>\n)?Output: /, '');
    log.ended(id, { at, exit: unfinished || signal ? 'stopped' : Number(exit), output });
}
function readCall(log, call, startedAt) {
    const { id, name, args, status, agentId, timestamp: at = startedAt } = call;
    if (name === 'run_shell_command')
        readCommand(log, call, startedAt, at);
    else if (name === 'replace' || name === 'write_file') {
        const path = editSchema.safeParse(args).data?.file_path;
        if (path && /^(?:success|error|cancelled)$/.test(status))
            log.edited([path], at, status !== 'success');
    }
    else if (agentId) {
        log.subagents.add(agentId);
        log.unseen.delete(id);
    }
    else if (/agent/.test(name))
        log.unseen.set(id, at);
    else
        log.usedOtherTool(id, name, args, at);
}
function reader(log) {
    const calls = new Set();
    // A row is written again whenever one of its calls gets further.
    return (row) => {
        if (row.type !== 'user' && row.type !== 'gemini')
            return;
        const { timestamp: at, content, toolCalls } = rowSchema.parse(row);
        const parts = typeof content === 'string' ? [{ text: content, functionResponse: null }] : (content ?? []);
        if (row.type === 'gemini') {
            log.said(parts.map(({ text }) => text ?? '').join(''), Boolean(toolCalls?.length));
            for (const call of toolCalls ?? []) {
                calls.add(call.id);
                readCall(log, call, at);
            }
            return;
        }
        const answers = parts.flatMap(({ functionResponse }) => functionResponse ?? []);
        if (answers.length === 0)
            log.prompted(at);
        else if (!answers.some(({ id }) => calls.has(id ?? '')))
            log.unseen.set('an answer without a call', at);
    };
}
const format = {
    reader,
    // Subagents' transcripts lie in a folder for each session, beside the session's own.
    subagentFile: (parent, id) => ['', ...(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(parent))].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(parent), name, `${id}.jsonl`)).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync),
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