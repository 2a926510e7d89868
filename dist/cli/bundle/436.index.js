"use strict";
exports.id = 436;
exports.ids = [436,8055];
exports.modules = {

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


/***/ }),

/***/ 10436:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   finalMessage: () => (/* binding */ finalMessage),
/* harmony export */   readTranscript: () => (/* binding */ readTranscript)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79163);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14006);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85432);





/** Agents write their transcripts a moment after they call the hook. */
const PATIENCE_MS = 3000;
const POLL_MS = 25;
const NEWLINE = 0x0a;
/** Room for the longest message that is checked, and for the rows after it. */
const TAIL_BYTES = 2 * _text_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_TEXT_BYTES */ .$D;
/** Hands over each line from the byte `start` on, and gives what follows the last line break with its place. */
async function readLines(file, start, onLine) {
    let open = [];
    let [read, lineStart] = [start, start];
    for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file, { start, highWaterMark: _text_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_TEXT_BYTES */ .$D })) {
        let from = 0;
        for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, from)) {
            onLine(Buffer.concat([...open, chunk.subarray(from, end)]).toString());
            open = [];
            from = end + 1;
            lineStart = read + from;
        }
        open.push(chunk.subarray(from));
        read += chunk.length;
    }
    return [Buffer.concat(open).toString(), lineStart];
}
/** Reads on until the log `isWhole`, or the agent has had its time to write it. */
async function readLog(source, start, isWhole) {
    const log = new _log_js__WEBPACK_IMPORTED_MODULE_4__/* .Log */ .t(source.folder);
    const take = source.format.reader(log);
    let isInLine = start > 0;
    const onLine = (line) => {
        if (!isInLine && line.trim() !== '')
            take(JSON.parse(line.trim()));
        isInLine = false;
    };
    let deadline;
    for (let offset = start;; await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(POLL_MS)) {
        if ((0,_file_js__WEBPACK_IMPORTED_MODULE_3__/* .transcriptSize */ .e)(source.file) === null)
            return 'is missing';
        let rest;
        try {
            [rest, offset] = await readLines(source.file, offset, onLine);
        }
        catch (error) {
            return error instanceof SyntaxError && log.isAtRest !== null ? 'is cut off' : 'is of an unknown shape';
        }
        try {
            // A last row may be whole, and only lack its line break.
            onLine(rest);
            offset += Buffer.byteLength(rest);
            rest = '';
        }
        catch {
            // The next round reads it again.
        }
        if (rest === '' && isWhole(log))
            return log;
        deadline ??= Date.now() + PATIENCE_MS;
        if (Date.now() < deadline)
            continue;
        if (log.isAtRest === null && log.prompts.length === 0)
            return 'is of an unknown shape';
        return rest === '' ? 'lags behind' : 'is cut off';
    }
}
async function readOwnLog(protocol, event, bytes) {
    const size = (0,_file_js__WEBPACK_IMPORTED_MODULE_3__/* .transcriptSize */ .e)(event.transcript);
    if (event.transcript === null || size === null)
        return 'is missing';
    if (protocol.transcriptFormat === undefined)
        return 'is of an unknown shape';
    const source = { format: await protocol.transcriptFormat(), file: event.transcript, folder: event.folders[0] ?? '.' };
    const squeezed = (text) => text?.replace(/\s+/g, '') ?? '';
    const endsWithStop = ({ isAtRest, message }) => isAtRest === true && (!event.text || squeezed(event.text).endsWith(squeezed(message)));
    const log = await readLog(source, Math.max(0, size - bytes), endsWithStop);
    return typeof log === 'string' ? log : [log, source];
}
/** The message with which the agent stops. Only the end of the transcript is read. */
async function finalMessage(protocol, event) {
    const own = await readOwnLog(protocol, event, TAIL_BYTES);
    return typeof own === 'string' ? null : own[0].message;
}
async function readTranscript(protocol, event) {
    const own = await readOwnLog(protocol, event, Number.POSITIVE_INFINITY);
    if (typeof own === 'string')
        return own;
    const [{ isHeadless, prompts }, source] = own;
    const logs = new Map([[source.file, own[0]]]);
    let lastUnseen = null;
    // The loop also comes to the logs that it adds.
    for (const [parent, { subagents, unseen }] of logs) {
        for (const at of unseen.values())
            lastUnseen = Math.max(lastUnseen ?? at, at);
        for (const id of subagents) {
            const file = source.format.subagentFile?.(parent, id) ?? '';
            const log = logs.get(file) ?? (await readLog({ ...source, file }, 0, ({ isAtRest }) => isAtRest !== null));
            // Nothing tells when such a subagent did its work.
            if (typeof log === 'string')
                lastUnseen = Date.now();
            else
                logs.set(file, log);
        }
    }
    const all = [...logs.values()];
    return {
        isHeadless,
        isSubagent: event.isSubagent,
        prompts,
        commands: all.flatMap((log) => [...log.commands.values()]).sort((one, other) => one.startedAt - other.startedAt),
        edits: all.flatMap((log) => log.edits),
        lastUnseen,
    };
}


/***/ })

};
;