"use strict";
exports.id = 181;
exports.ids = [181];
exports.modules = {

/***/ 40181:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   format: () => (/* binding */ format)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94343);
/* harmony import */ var _agents_protocol_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67680);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85432);




const textsSchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ text: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR }))]);
const blockSchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    type: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    text: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR,
    id: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR,
    name: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR,
    input: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()),
    tool_use_id: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR,
    is_error: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY()),
    content: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ["catch"] */ .MfU(textsSchema, ''),
});
const resultSchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    stdout: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR,
    stderr: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR,
    interrupted: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY()),
    returnCodeInterpretation: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR,
    persistedOutputPath: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR,
    backgroundTaskId: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR,
    agentId: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR,
});
const rowSchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    timestamp: _log_js__WEBPACK_IMPORTED_MODULE_2__/* .timeSchema */ .R,
    cwd: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR,
    entrypoint: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR,
    isMeta: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY()),
    isCompactSummary: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY()),
    message: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ content: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(blockSchema)]) }),
    toolUseResult: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ["catch"] */ .MfU(resultSchema, {}),
});
const commandSchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ command: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
const editSchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ file_path: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR, notebook_path: _agents_protocol_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR });
const SHELLS = new Set(['Bash', 'PowerShell']);
const EDITORS = new Set(['Edit', 'MultiEdit', 'Write', 'NotebookEdit']);
const DELEGATORS = new Set(['Agent', 'Task']);
const KNOWN_BLOCKS = /^(?:text|tool_use|(?:redacted_)?thinking|server_tool_use|web_\w+)$/;
function textOf(content) {
    return typeof content === 'string' ? content : content.flatMap(({ text }) => text ?? []).join('\n');
}
/** A command that ran in the background ends with a notice to the agent. */
function readNotice(log, notice, at) {
    const field = (name) => new RegExp(`<${name}>(.*)</${name}>`).exec(notice)?.[1];
    const id = field('tool-use-id') ?? '';
    const exit = /exit code (\d+)\)?$/.exec(field('summary') ?? '')?.[1];
    if (log.commands.get(id)?.ending !== null)
        return;
    log.ended(id, {
        at,
        exit: exit === undefined ? 'unknown' : Number(exit),
        output: '',
        outputFile: field('output-file'),
    });
}
function readEnding(log, id, block, { timestamp: at, toolUseResult: result }) {
    const text = textOf(block.content);
    if (!block.is_error) {
        if (result.backgroundTaskId)
            return;
        const output = typeof result.stdout === 'string' ? `${result.stdout}\n${result.stderr ?? ''}` : text;
        const exit = result.interrupted ? 'stopped' : result.returnCodeInterpretation ? 'unknown' : 0;
        log.ended(id, { at, exit, output, outputFile: result.persistedOutputPath ?? undefined });
        return;
    }
    const [heading, exit] = /^(?:Error: )?Exit code (\d+)\n?/.exec(text) ?? [];
    if (heading !== undefined)
        log.ended(id, { at, exit: Number(exit), output: text.slice(heading.length) });
    // Any other error is a refusal to start the command.
    else if (/timed out|interrupted|aborted/i.test(text))
        log.ended(id, { at, exit: 'stopped', output: text });
    else
        log.commands.delete(id);
}
function reader(log) {
    const editing = new Map();
    function readCall({ type, id: given, name, input }, at) {
        const id = given ?? '';
        if (!KNOWN_BLOCKS.test(type) || DELEGATORS.has(name ?? ''))
            log.unseen.set(id, at);
        else if (type !== 'tool_use')
            return;
        else if (SHELLS.has(name ?? ''))
            log.started(id, commandSchema.parse(input).command, at);
        else if (EDITORS.has(name ?? ''))
            editing.set(id, Object.values(editSchema.parse(input)).find(Boolean) ?? '');
        else
            log.usedOtherTool(id, name ?? '', input, at);
    }
    function readResult(block, row) {
        const id = block.tool_use_id ?? '';
        const [path, { agentId }] = [editing.get(id), row.toolUseResult];
        if (path !== undefined)
            log.edited([path], row.timestamp, block.is_error === true);
        if (log.commands.has(id))
            readEnding(log, id, block, row);
        if (!agentId)
            return;
        log.subagents.add(agentId);
        log.unseen.delete(id);
    }
    function readUser(row, blocks) {
        const results = blocks.filter(({ type }) => type === 'tool_result');
        for (const block of results)
            readResult(block, row);
        if (results.length > 0)
            return;
        const text = textOf(row.message.content);
        // The person ran a command with `!`, or the conversation goes on from one that is not in this file.
        if (text.startsWith('<bash-') || (row.isCompactSummary && log.isAtRest === null))
            log.unseen.set('user', row.timestamp);
        if (text.startsWith('<task-notification>'))
            readNotice(log, text, row.timestamp);
        if (row.isMeta || row.isCompactSummary || text.startsWith('<task-notification>'))
            log.resumed();
        else
            log.prompted(row.timestamp);
    }
    function readAssistant({ message, timestamp }, blocks) {
        const callsTools = blocks.some(({ type }) => type === 'tool_use');
        log.said(textOf(message.content), callsTools);
        for (const block of blocks)
            readCall(block, timestamp);
    }
    return (given) => {
        if (given.type === 'queue-operation' && typeof given.content === 'string') {
            readNotice(log, given.content, _log_js__WEBPACK_IMPORTED_MODULE_2__/* .timeSchema */ .R.parse(given.timestamp));
        }
        if (given.type !== 'user' && given.type !== 'assistant')
            return;
        const row = rowSchema.parse(given);
        const { content } = row.message;
        const blocks = typeof content === 'string' ? [] : content;
        log.folder = row.cwd ?? log.folder;
        if (row.entrypoint)
            log.isHeadless = row.entrypoint.startsWith('sdk-');
        if (given.type === 'user')
            readUser(row, blocks);
        else
            readAssistant(row, blocks);
    };
}
const format = {
    reader,
    subagentFile(parent, id) {
        const isNested = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(parent)) === 'subagents';
        return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(isNested ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(parent) : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(parent.replace(/\.jsonl$/, ''), 'subagents'), `agent-${id}.jsonl`);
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