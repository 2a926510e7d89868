"use strict";
exports.id = 6949;
exports.ids = [6949];
exports.modules = {

/***/ 96949:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   activityIn: () => (/* binding */ activityIn),
/* harmony export */   isUnder: () => (/* binding */ isUnder)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_file_times_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82587);
/* harmony import */ var _checks_shared_runs_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92837);
/* harmony import */ var _syntax_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43547);
/* harmony import */ var _text_once_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8630);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67583);
/* harmony import */ var _text_remembered_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5453);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16880);
/* harmony import */ var _shell_effects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38863);
// What the agent's commands and edits amount to in one checkout.









/** Of the commands that may run checks, only the latest are read. */
const MAX_COMMANDS = 300;
const STASH = /^git stash(?: (?!list|show|drop|clear)(?:(pop|apply)\b)?|$)/;
/** Commands between `git stash` and `git stash pop` ran on other code. */
function whileStashed(commands) {
    const found = new Set();
    let open = null;
    for (const command of commands) {
        for (const part of (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .partsOf */ .CI)(command)) {
            const [isStash, restores] = STASH.exec(part.text) ?? [];
            if (restores)
                for (const earlier of open ?? [])
                    found.add(earlier);
            if (isStash)
                open = restores ? null : [];
            else if (!(0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlain */ .$i)(part))
                open?.push(command);
        }
    }
    return found;
}
function isUnder(path, folder) {
    return folder === '' || folder === '.' || path === folder || path.startsWith(`${folder}/`);
}
function covers({ program, folder }, path, role) {
    const { ecosystem, operands } = program;
    const kind = (0,_syntax_index_js__WEBPACK_IMPORTED_MODULE_3__.fileRole)(path);
    if (!isUnder(path, folder) || (kind !== 'source' && (kind !== 'test' || role === 'build')))
        return false;
    if (ecosystem !== null && ecosystem !== 'other' && ecosystem !== (0,_checks_shared_runs_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ecosystemOfPath */ .jH)(path))
        return false;
    // Any source may lie behind a test file, but a linter reads only what it is given.
    if (operands.length === 0 || (kind === 'source' && role !== 'lint'))
        return true;
    return operands.some((operand) => `/${path}/`.includes(`/${operand.replace(/::.*|\/?(?:\.\.\.|\*.*)$/, '')}/`));
}
function names({ words, output }, path) {
    return [...words, output ?? ''].some((word) => (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(word) === (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(path));
}
function activityIn(transcript, { root, changed, turnStart, paths }) {
    const places = new Map();
    const placeOf = (file) => (0,_text_remembered_js__WEBPACK_IMPORTED_MODULE_7__/* .remembered */ .H)(places, file, () => (0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .pathIn */ .lW)(root, file));
    const running = transcript.commands.filter((command) => !(0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .partsOf */ .CI)(command).every(_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlain */ .$i));
    const stashed = whileStashed(transcript.commands);
    const commands = running.slice(-MAX_COMMANDS).flatMap((command) => {
        const parts = (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .partsOf */ .CI)(command).filter((part) => !(0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlain */ .$i)(part));
        if (stashed.has(command) || parts.some(({ folder }) => placeOf(folder) === null))
            return [];
        const programs = parts.flatMap(({ program, folder }) => program ? [{ program, folder: placeOf(folder) ?? '' }] : []);
        return [{ command, programs }];
    });
    const edits = transcript.edits.map((edit) => ({ ...edit, path: placeOf(edit.file) ?? '' }));
    const done = edits.filter(({ hasFailed }) => !hasFailed);
    const editing = transcript.commands.filter((command) => (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .partsOf */ .CI)(command).some(_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .mayEdit */ .IA));
    /** When the agent last changed each file. Edits through the shell leave no record but the file's time. */
    const editTimes = (0,_text_once_js__WEBPACK_IMPORTED_MODULE_8__/* .once */ .O)(() => {
        const existing = new Set([...paths, ...changed]);
        const times = new Map();
        const note = (path, time) => times.set(path, Math.max(times.get(path) ?? 0, time));
        for (const { path, at } of done)
            if (existing.has(path))
                note(path, at);
        for (const path of new Set([...changed, ...times.keys()])) {
            const time = (0,_change_file_times_js__WEBPACK_IMPORTED_MODULE_1__/* .statsOf */ .LZ)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path))?.mtimeMs;
            if (time === undefined) {
                const remover = editing.findLast((command) => (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .partsOf */ .CI)(command).some((part) => (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .mayEdit */ .IA)(part) && names(part, path)));
                note(path, remover?.startedAt ?? 0);
                continue;
            }
            const during = (command) => (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .wasRunningAt */ .yQ)(command, time);
            // Between two turns it was the person, and beside a subagent it may be the parent.
            const isOwnTime = time >= turnStart && !transcript.isSubagent;
            if (editing.some(during) || (isOwnTime && !transcript.commands.some(during)))
                note(path, time);
        }
        return times;
    });
    function editedAfter({ command, programs }, role) {
        const ofRole = programs.filter(({ program }) => program.roles.includes(role));
        const checks = ofRole.length > 0 ? ofRole : programs;
        const parts = (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .partsOf */ .CI)(command);
        const rest = parts.slice(parts.findLastIndex(({ program }) => program === checks.at(-1)?.program) + 1);
        const isLater = (path, time) => time > (command.ending?.at ?? Number.POSITIVE_INFINITY) ||
            ((0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .wasRunningAt */ .yQ)(command, time) && rest.some((part) => (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlain */ .$i)(part) && (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .mayEdit */ .IA)(part) && names(part, path)));
        return [...editTimes()].flatMap(([path, time]) => isLater(path, time) && checks.some((check) => covers(check, path, role)) ? [path] : []);
    }
    return {
        commands,
        editedAfter,
        mayHaveChecked(role, time, known) {
            const isKnown = new Set(known.map(({ command }) => command));
            const later = running.filter((command) => (command.ending?.at ?? Date.now()) > time && !isKnown.has(command));
            return (transcript.lastUnseen ?? -1) >= time || later.some((command) => (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .mayCheck */ .Sr)(command, role));
        },
        failedEdits: (0,_text_once_js__WEBPACK_IMPORTED_MODULE_8__/* .once */ .O)(() => {
            const made = new Set(done.map(({ path }) => path));
            return [...new Set(edits.map(({ path }) => path))].filter((path) => path !== '' && !made.has(path));
        }),
    };
}


/***/ })

};
;