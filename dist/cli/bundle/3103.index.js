exports.id = 3103;
exports.ids = [3103,8116];
exports.modules = {

/***/ 4080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _change_comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26799);
/* harmony import */ var _change_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28746);
/* harmony import */ var _contract_breach_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86973);
/* harmony import */ var _contract_choose_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43894);
/* harmony import */ var _contract_form_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60036);
/* harmony import */ var _contract_resolve_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6718);
/* harmony import */ var _gate_given_report_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90385);
/* harmony import */ var _gate_report_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78068);
/* harmony import */ var _model_contract_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(72943);
/* harmony import */ var _render_inert_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(75392);
/* harmony import */ var _render_json_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(28116);
/* harmony import */ var _review_archive_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(35235);
/* harmony import */ var _review_backends_index_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(34516);
/* harmony import */ var _review_brief_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(52044);
/* harmony import */ var _review_redaction_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(1073);
/* harmony import */ var _review_trust_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(78568);
/* harmony import */ var _settings_index_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(13329);
/* harmony import */ var _settings_secrets_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(6792);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(59144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(42761);
/* harmony import */ var _change_flags_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(49530);
/* harmony import */ var _exit_code_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(29052);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(89833);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(82722);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(71915);

























const USAGE = {
    synopsis: 'contract control [options]',
    about: 'Plants a syntax error, a TODO and a one-word edit of the contract in a copy of the work, and has it reviewed. ' +
        'Exits 0 if the reviewer finds all three, 1 if it does not.',
    flags: { ..._change_flags_js__WEBPACK_IMPORTED_MODULE_14__/* .CHANGE_FLAGS */ .v, format: _output_js__WEBPACK_IMPORTED_MODULE_17__/* .TEXT_OR_JSON_FLAG */ .C_ },
    settings: ['contract'],
};
/** Stands in before there is a report, so that a reviewer can be tried before the work starts. */
function allPassReport({ hash, criteria }) {
    return {
        origin: 'text',
        path: null,
        text: [`Contract: ${hash}`, ...criteria.map(({ id }) => `- ${id} PASS`)].join('\n'),
    };
}
async function run(args) {
    const line = await (0,_flags_js__WEBPACK_IMPORTED_MODULE_16__/* .parseCommandLine */ .D)(USAGE, args);
    if (line === null)
        return _exit_code_js__WEBPACK_IMPORTED_MODULE_15__/* .EXIT */ .d.pass;
    const { flags, overrides } = line;
    const repository = await (0,_change_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .openRepository */ .h_)(flags.repo ?? '.');
    const comparison = await (0,_change_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .compare */ .U)(repository, flags);
    const settings = await (0,_settings_index_js__WEBPACK_IMPORTED_MODULE_13__/* .loadSettings */ .M)(comparison.baseTip, overrides);
    const secrets = (0,_settings_secrets_js__WEBPACK_IMPORTED_MODULE_18__/* .secretsFromEnvironment */ .$)();
    const reviewer = (0,_review_backends_index_js__WEBPACK_IMPORTED_MODULE_9__/* .reviewerOf */ .L)(settings, secrets, true);
    if (reviewer === null)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_19__/* .CannotRunError */ .F3('There is no reviewer to test. Give --reviewer or --reviewer-command.');
    if (reviewer.obstacle)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_19__/* .CannotRunError */ .F3(reviewer.obstacle);
    const contract = (await (0,_contract_choose_js__WEBPACK_IMPORTED_MODULE_3__/* .chooseContract */ .c)({ comparison, settings, texts: [], change: { files: [] }, bound: undefined })).contract ??
        (await (0,_contract_resolve_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveContract */ .JM)({ comparison, settings: { ...settings, contract: _model_contract_js__WEBPACK_IMPORTED_MODULE_20__/* .DEFAULT_CONTRACT_PATH */ .F }, texts: [] }));
    if (contract === null)
        throw (0,_contract_resolve_js__WEBPACK_IMPORTED_MODULE_5__/* .noContractAt */ .$l)(_model_contract_js__WEBPACK_IMPORTED_MODULE_20__/* .DEFAULT_CONTRACT_PATH */ .F);
    (0,_contract_resolve_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseFaults */ .mG)(contract.path, (0,_contract_form_js__WEBPACK_IMPORTED_MODULE_4__/* .readForm */ .v)(contract.text).faults);
    const report = await (flags.report === undefined
        ? (0,_gate_report_file_js__WEBPACK_IMPORTED_MODULE_7__/* .findReportFile */ .uD)(comparison, settings)
        : (0,_gate_given_report_js__WEBPACK_IMPORTED_MODULE_6__/* .readGivenReport */ .u)(flags.report, repository.root, settings));
    const texts = [report && (0,_contract_breach_js__WEBPACK_IMPORTED_MODULE_2__/* .hashesIn */ .Gl)(report.text).includes(contract.hash) ? report : allPassReport(contract)];
    const own = [...(0,_gate_report_file_js__WEBPACK_IMPORTED_MODULE_7__/* .reportPaths */ .Rs)(settings), report?.path];
    const change = { files: (await comparison.change()).files.filter(({ path }) => !own.includes(path)) };
    const brief = await (0,_review_brief_js__WEBPACK_IMPORTED_MODULE_10__/* .writeBrief */ .k)({
        comparison,
        change,
        contract,
        texts,
        evidence: new Map(),
        runs: new Map(),
        secrets,
    });
    for (const { message } of await (0,_review_redaction_js__WEBPACK_IMPORTED_MODULE_11__/* .redactionNotices */ .tt)(comparison, change, secrets))
        process.stderr.write(`${message}\n`);
    const archive = await (0,_review_archive_js__WEBPACK_IMPORTED_MODULE_8__/* .localArchive */ .SX)(comparison, contract.hash, secrets);
    const { passed, demands, attempt, file } = await (0,_progress_js__WEBPACK_IMPORTED_MODULE_21__/* .showProgress */ .R)('Testing the reviewer on planted faults', () => (0,_review_trust_js__WEBPACK_IMPORTED_MODULE_12__/* .putToControl */ .i)(brief, { reviewer, settings, secrets }, archive));
    const name = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_22__/* .code */ .aY)(reviewer.name);
    const verdict = 'failure' in attempt
        ? `FAIL  ${name} gave no usable answer, so it has not passed the negative control. ${attempt.failure}`
        : passed
            ? `PASS  ${name} passed the negative control.`
            : `FAIL  ${name} failed the negative control, and cannot approve.`;
    const lines = [
        ...demands.map(({ demand, met }) => `${met ? '\u2713 met   ' : '\u2717 missed'}  The reviewer ${demand}.`),
        `Full answer: ${file}`,
        verdict,
    ];
    const failure = 'failure' in attempt ? attempt.failure : null;
    const outcome = { schema: 1, conclusion: passed ? 'pass' : 'fail', reviewer: reviewer.name, demands, failure, file };
    process.stdout.write(flags.format === 'json' ? (0,_render_json_js__WEBPACK_IMPORTED_MODULE_23__.inertJson)(outcome) : `${lines.map(_render_inert_js__WEBPACK_IMPORTED_MODULE_24__/* .inertLine */ .Fq).join('\n')}\n`);
    return passed ? _exit_code_js__WEBPACK_IMPORTED_MODULE_15__/* .EXIT */ .d.pass : _exit_code_js__WEBPACK_IMPORTED_MODULE_15__/* .EXIT */ .d.fail;
}


/***/ }),

/***/ 71915:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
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

/***/ 37443:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ lockPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** In the directory that all worktrees share, since an agent often gets a worktree of its own. */
function lockPath({ commonDirectory }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(commonDirectory, 'claimcheck', 'contract-locks.json');
}


/***/ }),

/***/ 90385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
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

"use strict";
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

/***/ 64857:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ addedLines),
/* harmony export */   w: () => (/* binding */ removedLines)
/* harmony export */ });
function addedLines(file) {
    return file.hunks.flatMap((hunk) => hunk.added);
}
function removedLines(file) {
    return file.hunks.flatMap((hunk) => hunk.removed);
}


/***/ }),

/***/ 28116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inertJson: () => (/* binding */ inertJson),
/* harmony export */   renderJson: () => (/* binding */ renderJson)
/* harmony export */ });
// JSON.stringify leaves C1 controls and `##[` as they are, and a terminal or a workflow's log would obey them.
const ACTIVE = /[\u007F-\u009F\u2028\u2029\u202A-\u202E\u2066-\u2069]|(?<=##)\[/g;
function inertJson(value) {
    const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return `${JSON.stringify(value, null, 2).replace(ACTIVE, escaped)}\n`;
}
function renderJson(result) {
    return inertJson(result);
}


/***/ }),

/***/ 6792:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ secretsFromEnvironment)
/* harmony export */ });
function secretsFromEnvironment(env = process.env) {
    return {
        githubToken: env.GITHUB_TOKEN || env.GH_TOKEN || null,
        reviewerApiKey: env.CLAIMCHECK_REVIEWER_API_KEY || null,
        signingKey: env.CLAIMCHECK_SIGNING_KEY || null,
    };
}


/***/ }),

/***/ 78167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ scriptLanguage),
/* harmony export */   Q: () => (/* binding */ hasExtension)
/* harmony export */ });
const SIGNS = [
    { language: 'javascript', name: /\.(?:[cm]?[jt]s|[jt]sx)$/i, program: /[/ ]node\b/ },
    { language: 'python', name: /\.py[iw]?$/i, program: /[/ ]python(?:3[.\d]*)?(?:\s|$)/ },
    { language: 'shell', name: /\.(?:sh|bash)$/i, program: /[/ ](?:ba|da)?sh\b/ },
    { language: 'json', name: /\.jsonc?$/i },
    { language: 'yaml', name: /\.ya?ml$/i },
];
function hasExtension(path) {
    return /[^/]\.[^./]+$/.test(path.slice(-40));
}
/** By the file's extension, or without one by its `#!` line. */
function scriptLanguage(path, text = '') {
    const shebang = hasExtension(path) ? '' : (/^#!.{0,200}/.exec(text)?.[0] ?? '');
    return SIGNS.find(({ name, program }) => name.test(path) || program?.test(shebang))?.language ?? null;
}


/***/ }),

/***/ 2179:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ anyOf)
/* harmony export */ });
/** One pattern from alternatives that are easier to read apart. It has the flags of the first. */
function anyOf(first, ...others) {
    return new RegExp([first, ...others].map(({ source }) => source).join('|'), first.flags);
}


/***/ }),

/***/ 5453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ remembered)
/* harmony export */ });
/** Computes the value of a key on first use, and keeps it in `values`. */
function remembered(values, key, compute) {
    if (!values.has(key))
        values.set(key, compute());
    return values.get(key);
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