"use strict";
exports.id = 9777;
exports.ids = [9777,1844];
exports.modules = {

/***/ 28939:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ isSince),
/* harmony export */   mp: () => (/* binding */ beforeCommitsSince),
/* harmony export */   pW: () => (/* binding */ branchMoves)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60244);

const MAX_ENTRIES = 500;
/** Moves of a branch that bring in what was there before, or someone else's work. */
const STARTING_POINT = /^(commit \(initial\)|clone|branch|checkout|reset|fetch|initial pull)\b|^pull\b.*: Fast-forward$/;
/** Where a branch has stood in this clone, the latest first. Empty if git keeps no log of it. */
async function branchMoves(git, ref) {
    const options = ['--walk-reflogs', '--no-show-signature', '--date=unix', '--format=%H %gd %gs', `-${MAX_ENTRIES}`];
    const { stdout } = await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(git, ['log', ...options, ref, '--']);
    return stdout.split('\n').flatMap((line) => {
        const [, commit, seconds, action = ''] = /^([0-9a-f]+) \S*@\{(\d+)\} (.*)$/.exec(line) ?? [];
        return commit === undefined ? [] : [{ commit, at: Number(seconds) * 1000, action }];
    });
}
/** The log counts whole seconds, so a move may have been made up to a second after its time. */
function isSince({ at }, time) {
    return at + 1000 > time;
}
/** Where the branch stood before the commits that were made on it here since `time`. */
function beforeCommitsSince(moves, time) {
    const isEarlier = (move) => !isSince(move, time) || STARTING_POINT.test(move.action);
    return (moves.find(isEarlier) ?? moves.at(-1))?.commit ?? null;
}


/***/ }),

/***/ 90385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ readGivenReport)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42761);
/* harmony import */ var _report_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78068);





async function readStream(stream, name) {
    const chunks = [];
    let size = 0;
    for await (const chunk of stream) {
        size += chunk.length;
        (0,_report_file_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseLongReport */ .L7)(size, name);
        chunks.push(Buffer.from(chunk));
    }
    return Buffer.concat(chunks);
}
/** The report that `--report` names: standard input, or a file from here or from the repository's root. */
async function readGivenReport(given, root, settings) {
    if (given === '-') {
        const name = 'Standard input';
        return { origin: 'text', path: null, text: (0,_report_file_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeReport */ .bl)(await readStream(process.stdin, name), name) };
    }
    const name = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(given);
    const file = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(given), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root ?? '', given)].find((candidate) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(candidate));
    if (file === undefined)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`There is no report at ${name}. Give a file, or - for standard input.`);
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
    if (stats.isDirectory())
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`${name} is a folder. Give the report's file with --report.`);
    // A pipe, as from the shell's `<(...)`, has neither a size nor a place in the repository.
    if (!stats.isFile()) {
        return { origin: 'text', path: null, text: (0,_report_file_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeReport */ .bl)(await readStream((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file), name), name) };
    }
    (0,_report_file_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseLongReport */ .L7)(stats.size, name);
    const path = root === null ? null : (0,_report_file_js__WEBPACK_IMPORTED_MODULE_2__/* .pathWithin */ .RY)(root, file);
    const origin = path !== null && (0,_report_file_js__WEBPACK_IMPORTED_MODULE_2__/* .reportPaths */ .Rs)(settings).includes(path) ? 'report-file' : 'text';
    return { origin, path, text: (0,_report_file_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeReport */ .bl)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file), name) };
}


/***/ }),

/***/ 78068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L7: () => (/* binding */ refuseLongReport),
/* harmony export */   RY: () => (/* binding */ pathWithin),
/* harmony export */   Rs: () => (/* binding */ reportPaths),
/* harmony export */   bl: () => (/* binding */ decodeReport),
/* harmony export */   uD: () => (/* binding */ findReportFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _change_entry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47884);
/* harmony import */ var _change_snapshot_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8800);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17932);
/* harmony import */ var _text_decode_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89021);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59144);
/* harmony import */ var _text_limits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79163);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(42761);










function refuseLongReport(bytes, name) {
    if (bytes <= _text_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_TEXT_BYTES */ .$D)
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRunError */ .F3(`${name} is larger than ${(0,_text_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .inMegabytes */ .BD)(_text_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_TEXT_BYTES */ .$D)}, the limit for a report. Shorten it.`);
}
function decodeReport(bytes, name) {
    refuseLongReport(bytes.length, name);
    if ((0,_text_decode_text_js__WEBPACK_IMPORTED_MODULE_6__/* .isBinary */ .Go)(bytes))
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRunError */ .F3(`${name} is not text. Save the report as Markdown or plain text.`);
    if ((0,_text_decode_text_js__WEBPACK_IMPORTED_MODULE_6__/* .hasOtherEncoding */ .ce)(bytes)) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRunError */ .F3(`${name} is not in UTF-8, UTF-16 or Windows-1252, but in an encoding such as GBK or Shift-JIS. Save it as UTF-8.`);
    }
    // A report that was piped from an agent's terminal output may be coloured.
    return (0,node_util__WEBPACK_IMPORTED_MODULE_2__.stripVTControlCharacters)((0,_text_decode_text_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g7)(bytes));
}
/** The path from `root` with forward slashes, or null if the file lies outside it. */
function pathWithin(root, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(root), node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(file));
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) || path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] === '..' ? null : path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/');
}
function leavesRepository(path) {
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRunError */ .F3(`The report path ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(path)} leads out of the repository. Name a plain file inside it.`);
}
/** Where the repository's report file may be, in order of preference. */
function reportPaths({ reportFile }) {
    if (reportFile === null)
        return _model_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_REPORT_FILES */ .h2;
    const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(reportFile.replaceAll('\\', '/'));
    if (!(0,_change_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .isRepositoryPath */ .o)(path) || /^[a-z]:/i.test(path))
        throw leavesRepository(reportFile);
    return [path];
}
// The report is usually ignored by git, so the working tree's snapshot lacks it.
function readFromDisk(root, path) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return undefined;
    const real = pathWithin(root, file);
    if (real === null || real.startsWith('.git/'))
        throw leavesRepository(path);
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
    if (!stats.isFile())
        return undefined;
    refuseLongReport(stats.size, (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(path));
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
}
async function readFromHead({ head }, path) {
    const entry = (await head.entries([path])).get(path);
    if (entry?.mode === _change_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .MODE */ .g.symlink) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRunError */ .F3(`The report ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(path)} is a symlink, which is not followed. Commit a plain file.`);
    }
    const bytes = (await head.bytes([path])).get(path);
    if (bytes !== undefined)
        return bytes;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRunError */ .F3(`Cannot read the report ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(path)}. It must be at most ${(0,_text_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .inMegabytes */ .BD)(_text_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_TEXT_BYTES */ .$D)}.`);
}
function sameText(one, other) {
    return one.toString('latin1').replaceAll('\r', '') === other?.toString('latin1').replaceAll('\r', '');
}
async function writtenByChange(comparison, path) {
    const { root } = comparison.repository;
    if (comparison.headCommit !== null || root === null) {
        const file = (await comparison.change()).files.find((changed) => changed.path === path);
        const isWritten = file !== undefined && file.status !== 'deleted' && (file.content !== 'text' || file.hunks.length > 0);
        return isWritten ? readFromHead(comparison, path) : undefined;
    }
    const bytes = readFromDisk(root, path);
    return bytes === undefined || sameText(bytes, (await comparison.base.bytes([path])).get(path)) ? undefined : bytes;
}
/** The repository's report file, if this change wrote one. One that is unchanged from the base is an old one. */
async function findReportFile(comparison, settings) {
    for (const path of reportPaths(settings)) {
        const bytes = await writtenByChange(comparison, path);
        if (bytes !== undefined)
            return { origin: 'report-file', path, text: decodeReport(bytes, (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(path)) };
    }
    return null;
}


/***/ }),

/***/ 55315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ isVouched),
/* harmony export */   z: () => (/* binding */ vouchFor)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94343);
/* harmony import */ var _state_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45661);
/* harmony import */ var _state_state_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83463);




const vouchedSchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ version: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1), digest: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
function fileIn(commonDirectory) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(commonDirectory, 'claimcheck', 'vouched-settings.json');
}
function digestOfSettings(text) {
    return (0,_state_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .s)(text.replace(/\r\n?/g, '\n'));
}
/** Whether this is the settings file as `init` last left it in this clone. */
function isVouched(commonDirectory, text) {
    return (0,_state_state_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readDisposableState */ .wb)(fileIn(commonDirectory), vouchedSchema)?.digest === digestOfSettings(text);
}
/** Lets the hook use a settings file that a person has just set up, before it has reached the base branch. */
function vouchFor(commonDirectory, text) {
    if (isVouched(commonDirectory, text))
        return;
    (0,_state_state_file_js__WEBPACK_IMPORTED_MODULE_2__/* .writeState */ .Jq)(fileIn(commonDirectory), { version: 1, digest: digestOfSettings(text) });
}


/***/ }),

/***/ 16880:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   lW: () => (/* binding */ pathIn),
/* harmony export */   o5: () => (/* binding */ checkoutOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Agents write paths as they were given, and git resolves their links. The file itself may be gone. */
function realPath(file) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(file);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file) === file ? file : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(realPath((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file));
}
/** The root of the worktree or clone that holds the file or folder. */
function checkoutOf(file) {
    for (let folder = realPath(file);; folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')))
            return folder;
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) === folder)
            return null;
    }
}
/** The path from `root` with forward slashes, or null if it lies outside, or in another checkout within it. */
function pathIn(root, file) {
    return checkoutOf(file) === root ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, realPath(file)).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/') : null;
}


/***/ }),

/***/ 38863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ isPlain),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   IA: () => (/* binding */ mayEdit),
/* harmony export */   Sr: () => (/* binding */ mayCheck),
/* harmony export */   yQ: () => (/* binding */ wasRunningAt)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _shell_command_line_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98126);
/* harmony import */ var _shell_command_tools_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57385);
/* harmony import */ var _shell_control_flow_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28900);
/* harmony import */ var _shell_test_programs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41844);
/* harmony import */ var _text_cached_by_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28039);
// What a command line of the agent may have done, beyond what its programs are known for.







/** Programs that start no other. */
const PLAIN = new Set(`ls cat head tail grep egrep rg ag fd find sed awk cut sort uniq tr wc diff cmp echo printf pwd cd pushd popd mkdir
  rmdir rm mv cp ln touch chmod tee stat file tree which type test [ [[ true false : sleep export unset set source . date
  nl jq basename dirname realpath patch apply_patch du df ps kill seq exit git`.split(/\s+/));
const STARTS_OTHERS = /^(?:git (?:-\S+ (?:\S+ )?)*(?:commit|push|rebase|bisect)\b|(?:find|fd) .* (?:-exec(?:dir)?|-x) )/;
const WRITES = /^(?:rm|mv|cp|ln|tee|patch|apply_patch|sed (?:.* )?(?:-[a-zA-Z]*i\S*|--in-place\S*)|git (?:apply|am|restore|revert|cherry-pick|mv|rm|checkout (?:.* )?--)) /;
const INSTALLS = /^(?:(?:npm|pnpm|yarn|bun) (?:install|ci|i|add)|.*\bpip3? install|uv (?:sync|add)|go (?:mod|get)|cargo add)\b/;
const INTERPRETER = /(?:^|\/)(?:python[\d.]*|node|ruby|perl|php)$/;
const SUCCESS_WORDS = /\b(?:pass(?:ed|es|ing)?|ok|success(?:ful)?|assert\w*|checks?|verify|validate)\b/;
/** The shell's words are read this far. */
const LONGEST_LINE = 8000;
const partsOf = (0,_text_cached_by_js__WEBPACK_IMPORTED_MODULE_6__/* .cachedBy */ .u)(({ line, folder: start }) => {
    const programs = (0,_shell_test_programs_js__WEBPACK_IMPORTED_MODULE_5__/* .programsOf */ .h2)(line);
    let folder = start;
    return (0,_shell_control_flow_js__WEBPACK_IMPORTED_MODULE_4__/* .placedCommands */ .q)(line).map((command) => {
        const text = command.words.join(' ');
        const [first, target = '~'] = command.words;
        // A folder that a variable names is taken to be the project's, as `$(git rev-parse --show-toplevel)` is.
        if (/^(?:cd|pushd)$/.test(first ?? '') && !/^[$-]/.test(target))
            folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, target.replace(/^~/, node_os__WEBPACK_IMPORTED_MODULE_0__.homedir));
        const program = programs[0]?.words.join(' ') === text ? programs.shift() : undefined;
        return { ...command, text, folder, program };
    });
});
function isPlain({ words: [first = ''], text }) {
    return (PLAIN.has(first) || /^\w+=\S*$/.test(text)) && !STARTS_OTHERS.test(text);
}
function speaksOf(role, text) {
    const words = (0,_shell_command_line_js__WEBPACK_IMPORTED_MODULE_2__/* .nameWords */ .Lo)(text).join(' ');
    return _shell_command_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .ROLE_WORDS */ .J$.some(([own, pattern]) => own === role && pattern.test(words));
}
/** Running the tests of a compiled language builds it, and a build checks types. */
function implies({ roles, ecosystem }, role) {
    if (role === 'test')
        return false;
    if (role === 'lint')
        return ecosystem === 'jvm';
    return roles.includes('build') || roles.includes('typecheck') || !/^(?:js|python|ruby|php)$/.test(ecosystem ?? '');
}
/** Whether the command may have run a check of this role, be it under a name that does not say so. */
function mayCheck(command, role) {
    const { line, ending } = command;
    const mayRun = ({ program, text, words }) => {
        const output = ending?.output ?? '';
        if (program?.roles.length) {
            const isShown = program.tasks.length > 0 && role !== 'test' && speaksOf(role, output);
            return program.roles.includes(role) || implies(program, role) || isShown;
        }
        if (words[0] === 'git')
            return speaksOf(role, output.replace(/^\[.*\] .*|^ (?:create|delete|rename) .*/gm, ''));
        if (INSTALLS.test(text))
            return false;
        const isScript = words.some((word) => INTERPRETER.test(word));
        return !isScript || speaksOf(role, `${line} ${output}`) || SUCCESS_WORDS.test(`${text} ${output}`.toLowerCase());
    };
    return line.length > LONGEST_LINE || partsOf(command).some((part) => !isPlain(part) && mayRun(part));
}
/** Whether the part may edit code. Formatters and git give files new times, but leave what the code does. */
function mayEdit(part) {
    if (part.program?.roles.length)
        return false;
    if (WRITES.test(`${part.text} `) || (part.output !== null && part.output !== '/dev/null'))
        return true;
    return !isPlain(part) && part.words[0] !== 'git';
}
/** A file system's clock is a little coarser than the agent's. */
const CLOCK_MS = 50;
function wasRunningAt({ startedAt, ending }, time) {
    return ending !== null && startedAt - CLOCK_MS <= time && time <= ending.at;
}


/***/ }),

/***/ 46348:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "in": () => (/* binding */ emptyTree),
/* harmony export */   np: () => (/* binding */ beginningAt),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _change_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60244);
/* harmony import */ var _change_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28746);
/* harmony import */ var _change_working_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4124);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42761);





function relationOf(branch, baseName) {
    const name = branch.replace(/^refs\/heads\//, '');
    if ([branch, name, 'HEAD'].includes(baseName))
        return 'local';
    return baseName.replace(/^(refs\/remotes\/)?[^/]+\//, '') === name ? 'remote' : null;
}
async function emptyTree(git) {
    return (await (0,_change_git_js__WEBPACK_IMPORTED_MODULE_0__/* .runGit */ .EO)(git, ['mktree'], '')).trim();
}
/** Only the position's own `repository` can read its tree. */
async function locate(given, refs) {
    const { root } = given;
    if (root === null)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRunError */ .F3('A bare repository has no working tree for an agent to work in.');
    const [{ repository, tree }, named, symbolic] = await Promise.all([
        (0,_change_working_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .recordWorkingTree */ .hN)(given),
        refs.base ?? (0,_change_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultBranch */ .OR)(given.git),
        (0,_change_git_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(given.git, ['symbolic-ref', '--quiet', 'HEAD']),
    ]);
    const { git } = repository;
    const branch = symbolic.stdout.trim() || 'HEAD';
    // Without a default branch, as in a new repository whose only branch is `trunk`, the agent's own will do.
    const baseName = named ?? branch;
    const [tip, head, checkedOut = null] = await (0,_change_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveCommits */ .J9)(git, [baseName, refs.head ?? 'HEAD', 'HEAD']);
    const missing = (!tip && refs.base) || (!head && refs.head);
    if (missing)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(missing)} is not a commit in this repository. Fetch it, or name another.`);
    const shared = tip && head ? await (0,_change_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeBase */ .wu)(git, tip, head) : null;
    // A shallow clone may lack the merge base, which leaves the agent's own commits to go by.
    const base = shared ?? head ?? (await emptyTree(git));
    const headCommit = refs.head === undefined ? null : (head ?? null);
    const onBase = shared === null ? 'local' : relationOf(branch, baseName);
    return {
        repository,
        root,
        tree: headCommit ?? tree,
        headCommit,
        checkedOut,
        branch,
        baseName,
        baseTip: tip ?? base,
        base,
        onBase,
    };
}
function beginningAt({ checkedOut, baseTip, tree }) {
    return { commit: checkedOut, baseTip, tree, at: Date.now() };
}


/***/ }),

/***/ 8084:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Im: () => (/* binding */ isEmpty),
  xB: () => (/* binding */ isIdle),
  Sx: () => (/* binding */ namesUnseenWork),
  oy: () => (/* binding */ readTurn)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/gate/given-report.js
var given_report = __webpack_require__(90385);
// EXTERNAL MODULE: ./build/gate/report-file.js
var report_file = __webpack_require__(78068);
// EXTERNAL MODULE: ./build/prose/index.js + 41 modules
var prose = __webpack_require__(51483);
// EXTERNAL MODULE: ./build/change/comparison.js
var comparison = __webpack_require__(26799);
// EXTERNAL MODULE: ./build/change/git.js
var change_git = __webpack_require__(60244);
// EXTERNAL MODULE: ./build/change/repository.js
var change_repository = __webpack_require__(28746);
// EXTERNAL MODULE: ./build/change/snapshot.js + 1 modules
var snapshot = __webpack_require__(8800);
// EXTERNAL MODULE: ./build/hook/turn/position.js
var position = __webpack_require__(46348);
// EXTERNAL MODULE: ./build/change/overlay.js
var overlay = __webpack_require__(10412);
// EXTERNAL MODULE: ./build/change/reflog.js
var reflog = __webpack_require__(28939);
;// CONCATENATED MODULE: ./build/hook/turn/upstream.js
// After a pull, the base branch holds other people's work, and perhaps the agent's own under new commits.




const OWN_COMMIT = /^(?:commit(?: \((?:amend|initial|cherry-pick)\))?|cherry-pick|revert|am|rebase.* \(continue\)):/;
/** Null unless commits have come in from the base branch since the session began. */
async function upstreamOf(position, beginning) {
    const { repository, base, tree, onBase, headCommit } = position;
    const { git } = repository;
    if (headCommit !== null || beginning.at === undefined)
        return null;
    const all = await (0,reflog/* branchMoves */.pW)(git, 'HEAD');
    const moves = all.filter((move) => (0,reflog/* isSince */.$l)(move, beginning.at ?? 0));
    // On a base branch without a remote, a merge brings in the agent's own branch.
    const bringsIn = onBase === 'local' ? /^pull\b/ : /^(?:pull|merge|rebase|reset|checkout)\b/;
    if (!moves.some(({ action }) => bringsIn.test(action)))
        return null;
    const own = moves.filter(({ action }) => OWN_COMMIT.test(action));
    const first = own.at(-1);
    const origin = first ? all[all.indexOf(first) + 1]?.commit : beginning.commit;
    const fork = origin ? await (0,change_repository/* mergeBase */.wu)(git, origin, base) : null;
    if (!origin || fork === null || fork === base)
        return null;
    const listed = async (args, input) => new Set((0,change_git/* records */.V0)(await (0,change_git/* runGit */.EO)(git, ['diff-tree', '-r', '-z', '--name-only', '--no-renames', ...args], input)));
    const [committed, cameIn, unmerged] = await Promise.all([
        listed(['--stdin', '--no-commit-id'], own.map(({ commit }) => `${commit}\n`).join('')),
        listed([fork, base]),
        listed([base, tree]),
    ]);
    return {
        withoutOwnWork: await (0,overlay/* overlaid */.Z)(git, base, fork, (path) => committed.has(path)),
        withOthersWork: (start) => (0,overlay/* overlaid */.Z)(git, start, tree, (path) => cameIn.has(path) && !committed.has(path) && !unmerged.has(path)),
    };
}

;// CONCATENATED MODULE: ./build/hook/turn/comparisons.js






/** The tree of each commit or tree that git still has. */
async function treesOf({ repository }, ids) {
    const input = ids.map((id) => `${id}^{tree}\n`).join('');
    const lines = (await (0,change_git/* runGit */.EO)(repository.git, ['cat-file', '--batch-check=%(objectname)'], input)).split('\n');
    return new Map(ids.flatMap((id, index) => (/^[0-9a-f]+$/.test(lines[index] ?? '') ? [[id, lines[index] ?? '']] : [])));
}
async function wholeBase({ repository, base, checkedOut, onBase }, began) {
    if (onBase === null && base !== checkedOut)
        return base;
    if (began === null)
        return (0,position/* emptyTree */["in"])(repository.git);
    return checkedOut === null ? base : ((await (0,change_repository/* mergeBase */.wu)(repository.git, base, began)) ?? began);
}
async function comparisonsFor(position, session) {
    const { repository, tree: head, headCommit, checkedOut } = position;
    const { beginning, earlierStarts, run } = session;
    const starts = [beginning.tree, ...earlierStarts, run.start.tree];
    const trees = await treesOf(position, [head, position.base, beginning.baseTip, beginning.commit ?? head, ...starts]);
    const baseTip = trees.has(beginning.baseTip) ? beginning.baseTip : position.baseTip;
    const from = (base) => (0,comparison/* comparisonOf */.j)(repository, { baseTip, base, head, headCommit, checkedOut });
    const isLost = beginning.commit !== null && !trees.has(beginning.commit);
    const whole = from(isLost ? position.base : await wholeBase(position, beginning.commit));
    const upstream = isLost ? null : await upstreamOf(position, beginning);
    const started = trees.get(run.start.tree);
    const turnTree = started && upstream ? await upstream.withOthersWork(started) : started;
    // After a pull, only the merge base tells the agent's work from what came in.
    const earlier = [...(position.onBase === 'local' ? [] : [position.base]), ...starts].flatMap((id) => trees.get(id) ?? []);
    const turn = turnTree === undefined || turnTree === trees.get(whole.base.id) ? whole : from(turnTree);
    if (upstream !== null)
        earlier.push(upstream.withoutOwnWork);
    const distinct = new Set(earlier.filter((tree) => tree !== turnTree && tree !== trees.get(whole.base.id)));
    return { whole, turn, earlier: [...distinct].map(from), currentTip: (0,snapshot/* snapshotOf */.e)(repository, position.baseTip) };
}

// EXTERNAL MODULE: ./build/model/settings.js
var settings = __webpack_require__(17932);
// EXTERNAL MODULE: ./build/settings/index.js
var build_settings = __webpack_require__(13329);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __webpack_require__(59144);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(42761);
// EXTERNAL MODULE: ./build/settings/table.js
var table = __webpack_require__(55041);
;// CONCATENATED MODULE: ./build/settings/pinned.js





/** Settings that add a check where there was none. */
const ADDITIONS = new Set([
    'testCommand',
    'lintCommand',
    'typecheckCommand',
    'buildCommand',
    'commands',
    'proveTests',
    'failOnUnverifiable',
    'maxRetries',
]);
function onlyTightens(name, pinned, now) {
    // Where a claim without evidence fails, a new command that always succeeds would let it through.
    if (pinned.failOnUnverifiable || (name === 'maxRetries' && now.maxRetries === 0))
        return false;
    return ADDITIONS.has(name) && (0,external_node_util_.isDeepStrictEqual)(pinned[name], table/* DEFAULT_SETTINGS */.a[name]);
}
async function loadOrFault(snapshot, overrides) {
    try {
        return await (0,build_settings/* loadSettings */.M)(snapshot, overrides);
    }
    catch (error) {
        if (error instanceof errors/* CannotRunError */.F3)
            return error;
        throw error;
    }
}
/**
 * An agent on the base branch moves its tip, so the settings are those of `start`, the tip when the session began.
 * Of later edits only those count that cannot loosen the gate; `notice` names the others.
 */
async function loadPinnedSettings(start, tip, overrides) {
    const pinned = start.id === tip.id ? null : await loadOrFault(start, overrides);
    if (pinned === null || pinned instanceof errors/* CannotRunError */.F3)
        return { settings: await (0,build_settings/* loadSettings */.M)(tip, overrides), notice: null };
    const now = await loadOrFault(tip, overrides);
    if (now instanceof errors/* CannotRunError */.F3)
        return {
            settings: pinned,
            notice: `A recent commit breaks the settings, so the earlier ones were used. ${now.message}`,
        };
    const edited = table/* SETTINGS */.y.filter(({ name, group }) => group !== 'github' && !(0,external_node_util_.isDeepStrictEqual)(pinned[name], now[name]));
    const taken = edited.filter(({ name }) => onlyTightens(name, pinned, now));
    const refused = edited.filter((setting) => !taken.includes(setting)).map(({ key }) => key);
    return {
        settings: { ...pinned, ...Object.fromEntries(taken.map(({ name }) => [name, now[name]])) },
        notice: refused.length === 0
            ? null
            : `A commit that may be the agent's changes the setting ${(0,phrases/* codeList */.E5)(refused)}. It does not apply in this session.`,
    };
}

// EXTERNAL MODULE: ./build/hook/state/vouched-settings.js
var vouched_settings = __webpack_require__(55315);
;// CONCATENATED MODULE: ./build/hook/turn/settings.js




async function settingsText(snapshot) {
    const file = [...(await snapshot.files(settings/* SETTINGS_PATHS */.RJ)).values()].find(({ state }) => state !== 'absent');
    if (file === undefined)
        return null;
    return file.state === 'text' ? file.text : '';
}
/** Those of the base branch. Until it has any, those that `init` wrote in this clone, if they are still unedited. */
async function settingsOfTurn({ whole, turn, currentTip }, overrides) {
    let isWaiting = false;
    if ((await settingsText(whole.baseTip)) === null) {
        const isOnBase = (await settingsText(currentTip)) !== null;
        for (const snapshot of isOnBase ? [currentTip] : [whole.head, turn.base]) {
            const text = await settingsText(snapshot);
            if (text === null)
                continue;
            if ((0,vouched_settings/* isVouched */.d)(whole.repository.commonDirectory, text)) {
                return { settings: await (0,build_settings/* loadSettings */.M)(snapshot, overrides), notice: null, isWaiting: false };
            }
            isWaiting = !isOnBase;
        }
    }
    return { ...(await loadPinnedSettings(whole.baseTip, currentTip, overrides)), isWaiting };
}

// EXTERNAL MODULE: ./build/hook/turn/talk.js
var talk = __webpack_require__(2717);
;// CONCATENATED MODULE: ./build/hook/turn/read-turn.js









function isWrittenSince(file, time) {
    const stats = (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.statSync)(file) : null;
    return stats?.isFile() === true && stats.mtimeMs >= time;
}
/** Git ignores the report file, so only its time shows that it is left over from an earlier task. */
async function freshReport(turn, comparison, settings) {
    const { root, headCommit } = turn.position;
    const since = turn.session.run.start.at;
    if (turn.report !== undefined) {
        const file = [(0,external_node_path_.resolve)(turn.report), (0,external_node_path_.resolve)(root, turn.report)].find((path) => isWrittenSince(path, since));
        return file === undefined ? null : (0,given_report/* readGivenReport */.u)(file, root, settings);
    }
    for (const reportFile of (0,report_file/* reportPaths */.Rs)(settings)) {
        if (headCommit === null && !isWrittenSince((0,external_node_path_.join)(root, reportFile), since))
            continue;
        const report = await (0,report_file/* findReportFile */.uD)(comparison, { ...settings, reportFile });
        if (report !== null)
            return report;
    }
    return null;
}
async function isEmpty(comparison, settings) {
    return (await comparison.change()).files.every(({ path }) => (0,report_file/* reportPaths */.Rs)(settings).includes(path));
}
async function readTurn(turn) {
    const message = turn.message?.trim() ? turn.message : null;
    (0,report_file/* refuseLongReport */.L7)(Buffer.byteLength(message ?? ''), "The agent's message");
    const comparisons = await comparisonsFor(turn.position, turn.session);
    const comparison = comparisons.whole;
    const inForce = await settingsOfTurn(comparisons, turn.overrides);
    const { settings } = inForce;
    const [report, isUnchanged] = await Promise.all([
        freshReport(turn, comparison, settings),
        isEmpty(comparisons.turn, settings),
    ]);
    const texts = [
        ...(message === null ? [] : [{ origin: 'message', path: null, text: message }]),
        ...(report === null ? [] : [report]),
    ];
    return { ...turn, ...inForce, message, comparisons, texts, isTalk: isUnchanged && report === null };
}
/** Whether the message names a file that the turn wrote where no diff shows it: ignored, or outside the repository. */
async function namesUnseenWork({ position, session, comparisons, texts }) {
    const paths = (0,prose.readReport)(texts)
        .mentions.map((mention) => (0,external_node_path_.resolve)(position.root, mention.replace(/^~(?=[/\\])/, external_node_os_.homedir)))
        .filter((file) => isWrittenSince(file, session.run.start.at))
        .map((file) => (0,report_file/* pathWithin */.RY)(position.root, file));
    if (paths.includes(null))
        return true;
    return [...(await comparisons.whole.head.entries(paths.flatMap((path) => path ?? []))).values()].includes(null);
}
/** The turn changed nothing and claims nothing, like an answer to a question. */
function isIdle({ session, isTalk, message }) {
    return session.run.contradicted.length === 0 && isTalk && (0,talk.claimsNothing)(message ?? '');
}


/***/ }),

/***/ 2717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   claimsNothing: () => (/* binding */ claimsNothing),
/* harmony export */   conversationIn: () => (/* binding */ conversationIn)
/* harmony export */ });
/* harmony import */ var _prose_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51483);
/* harmony import */ var _text_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79163);


const CONTRACT_HASH = /\b[0-9a-f]{64}\b/i;
/** What a message says, if it is mere conversation and reports no work. */
function conversationIn(message) {
    if (CONTRACT_HASH.test(message) || message.length > _text_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_TEXT_BYTES */ .$D)
        return null;
    const reading = (0,_prose_index_js__WEBPACK_IMPORTED_MODULE_0__.readReport)([{ origin: 'message', path: null, text: message }]);
    return reading.describesWork ? null : reading;
}
/** Like an answer to a question. */
function claimsNothing(message) {
    return conversationIn(message)?.claims.some(({ firm }) => firm) === false;
}


/***/ }),

/***/ 41844:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W2: () => (/* binding */ retryOf),
/* harmony export */   h2: () => (/* binding */ programsOf),
/* harmony export */   x_: () => (/* binding */ echoedCall)
/* harmony export */ });
/* harmony import */ var _command_line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98126);
/* harmony import */ var _command_tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57385);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80546);



const TEST_KINDS = /^(?:unit|integration|e2e|unittests?|runtests?)$/;
const LAST_FAILED = /^--(?:lf|last-failed|onlyFailures|only-failures)$/;
const TOOL_NAMES = [...new Set([..._command_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .TOOLS */ .It.map(({ words }) => words[0]), ..._command_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILD_TOOLS */ .Li, 'mvnw', 'gradlew'])];
/** npm, Yarn, tox, `set -x` and make print the command that they are about to run. */
const ECHOED_CALL = new RegExp(String.raw `^(?:[>$+] |\S+: commands\[\d+\]> )?((?:npx |python3? -m |uv run |\./)?(?:${TOOL_NAMES.join('|')})(?: .*)?)$`);
function isPlainTask(task) {
    const words = (0,_command_line_js__WEBPACK_IMPORTED_MODULE_0__/* .nameWords */ .Lo)(task);
    const isPlain = (word) => _command_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .WHOLE_SUITE_WORDS */ .RU.has(word) || TEST_KINDS.test(word);
    return words.every(isPlain) && words.some((word) => /test|spec|e2e/.test(word));
}
function programsOf(line, shellOptions = '') {
    return (0,_invocation_js__WEBPACK_IMPORTED_MODULE_2__/* .invocationsOf */ .Z)(line, shellOptions).map(({ command, ...invocation }) => {
        const step = (0,_command_line_js__WEBPACK_IMPORTED_MODULE_0__/* .stepOf */ .cg)(invocation);
        const runner = _command_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .TOOLS */ .It.some(({ role, words }) => role === 'test' && words.join(' ') === step.name);
        const runsTests = step.roles.includes('test');
        return {
            ...step,
            ...command,
            runsTests,
            showsTests: (runner && !_command_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .UNREAD_RUNNERS */ .cc.has(step.name)) || _command_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILD_TOOLS */ .Li.has(invocation.tool),
            isPlainlyTests: runsTests && (runner || step.tasks.some(isPlainTask)),
            launch: [command.exports, ...command.words.slice(0, command.words.length - invocation.args.length)].join(' '),
        };
    });
}
/** The command that a line of output says is being run, if it starts a tool that we know. */
function echoedCall(line) {
    return ECHOED_CALL.exec(line)?.[1] ?? null;
}
function retryBetween(first, second) {
    if (second?.launch !== first.launch || second.name !== first.name || first.setsExitCode)
        return null;
    if (second.options.some(({ name }) => LAST_FAILED.test(name)))
        return 'failed';
    if ((0,_command_line_js__WEBPACK_IMPORTED_MODULE_0__/* .meaningOf */ .Pr)(first) === (0,_command_line_js__WEBPACK_IMPORTED_MODULE_0__/* .meaningOf */ .Pr)(second))
        return 'same';
    return first.joint === '||' && second.isConditional ? 'chosen' : null;
}
/**
 * How a line tries failing tests again. Null unless the run after a failing one can only be such a try: each program
 * that runs tests is tried again, or ends the line if it fails, or is the last and in no loop over other tests.
 */
function retryOf(programs) {
    const last = programs.findLast(({ runsTests }) => runsTests);
    const retries = programs.flatMap((program, index) => {
        if (!program.runsTests)
            return [];
        if (program.loopsUntilSuccess || program.launch.split(' ').some((word) => _invocation_js__WEBPACK_IMPORTED_MODULE_2__/* .RETRY_SCRIPT */ .l.test(word)))
            return ['same'];
        const retry = retryBetween(program, programs[index + 1]);
        const isFinal = program.setsExitCode || (program === last && !program.isInLoop);
        return retry === null && isFinal ? [] : [retry];
    });
    if (retries.includes(null))
        return null;
    return ['chosen', 'failed', 'same'].find((kind) => retries.includes(kind)) ?? null;
}


/***/ }),

/***/ 5453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ remembered)
/* harmony export */ });
/** Computes the value of a key on first use, and keeps it in `values`. */
function remembered(values, key, compute) {
    if (!values.has(key))
        values.set(key, compute());
    return values.get(key);
}


/***/ })

};
;