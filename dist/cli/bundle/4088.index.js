exports.id = 4088;
exports.ids = [4088];
exports.modules = {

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

/***/ 77761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_comparison_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26799);
/* harmony import */ var _change_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28746);
/* harmony import */ var _commands_local_source_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(23043);
/* harmony import */ var _gate_given_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90385);
/* harmony import */ var _gate_report_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78068);
/* harmony import */ var _settings_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13329);
/* harmony import */ var _settings_secrets_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6792);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(59144);
/* harmony import */ var _change_flags_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49530);
/* harmony import */ var _exit_code_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29052);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(89833);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(82722);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(71915);














const USAGE = {
    synopsis: 'verify [options]',
    about: "Checks a report's claims against the change and the test evidence. Exits 0 if the gate passes, 1 if it fails.",
    flags: {
        ..._change_flags_js__WEBPACK_IMPORTED_MODULE_6__/* .CHANGE_FLAGS */ .v,
        pr: { placeholder: 'URL', about: 'Check a pull request instead, with GITHUB_TOKEN if set. Posts nothing.' },
        explain: { about: 'Also show how each statement was read: its score, and the signals that weighed most.' },
        format: _output_js__WEBPACK_IMPORTED_MODULE_9__/* .FORMAT_FLAG */ .rp,
    },
    settings: ['gate', 'evidence', 'contract'],
};
async function readRepository({ flags, overrides }) {
    const comparison = await (0,_change_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .compare */ .U)(await (0,_change_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .openRepository */ .h_)(flags.repo ?? '.'), flags);
    const [settings] = await Promise.all([(0,_settings_index_js__WEBPACK_IMPORTED_MODULE_5__/* .loadSettings */ .M)(comparison.baseTip, overrides), comparison.change()]);
    return [comparison, settings];
}
/** Loads in steps, so that each git process that has ended meanwhile can be followed by the next. */
async function loadGate() {
    for (const load of [() => Promise.all(/* import() */[__webpack_require__.e(5251), __webpack_require__.e(8126), __webpack_require__.e(3547), __webpack_require__.e(8063), __webpack_require__.e(4877), __webpack_require__.e(1483)]).then(__webpack_require__.bind(__webpack_require__, 51483)), () => __webpack_require__.e(/* import() */ 3547).then(__webpack_require__.bind(__webpack_require__, 43547))]) {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(1);
        await load();
    }
    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(1);
    return Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(5251), __webpack_require__.e(673), __webpack_require__.e(8126), __webpack_require__.e(3547), __webpack_require__.e(8063), __webpack_require__.e(4877), __webpack_require__.e(2544), __webpack_require__.e(1483), __webpack_require__.e(420), __webpack_require__.e(865)]).then(__webpack_require__.bind(__webpack_require__, 60420));
}
async function verifyLocally(line) {
    const { flags } = line;
    const [[comparison, settings], { runGate }] = await Promise.all([readRepository(line), loadGate()]);
    const report = await (flags.report === undefined
        ? (0,_gate_report_file_js__WEBPACK_IMPORTED_MODULE_4__/* .findReportFile */ .uD)(comparison, settings)
        : (0,_gate_given_report_js__WEBPACK_IMPORTED_MODULE_3__/* .readGivenReport */ .u)(flags.report, comparison.repository.root, settings));
    const context = { comparison, settings, secrets: (0,_settings_secrets_js__WEBPACK_IMPORTED_MODULE_10__/* .secretsFromEnvironment */ .$)(), progress: _progress_js__WEBPACK_IMPORTED_MODULE_11__/* .showProgress */ .R };
    const runs = (0,_commands_local_source_js__WEBPACK_IMPORTED_MODULE_12__/* .localSource */ .j)({ ...context, directory: process.cwd() });
    return runGate({
        ...context,
        texts: report ? [report] : [],
        runs,
        mayRunCommands: true,
        explain: 'explain' in flags,
    });
}
async function verify(line) {
    if (line.flags.pr === undefined)
        return { result: await verifyLocally(line), links: null };
    const clash = Object.keys(_change_flags_js__WEBPACK_IMPORTED_MODULE_6__/* .CHANGE_FLAGS */ .v).find((name) => name in line.flags);
    if (clash)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .CannotRunError */ .F3(`--pr takes the change and the report from the pull request. Leave out --${clash}.`);
    const { verifyPullRequest } = await Promise.all(/* import() */[__webpack_require__.e(2164), __webpack_require__.e(9800), __webpack_require__.e(5251), __webpack_require__.e(673), __webpack_require__.e(8942), __webpack_require__.e(891), __webpack_require__.e(8126), __webpack_require__.e(3547), __webpack_require__.e(8063), __webpack_require__.e(4877), __webpack_require__.e(2544), __webpack_require__.e(1483), __webpack_require__.e(420), __webpack_require__.e(4823)]).then(__webpack_require__.bind(__webpack_require__, 6855));
    return verifyPullRequest(line.flags.pr, line.overrides, 'explain' in line.flags);
}
async function run(args) {
    const line = await (0,_flags_js__WEBPACK_IMPORTED_MODULE_8__/* .parseCommandLine */ .D)(USAGE, args);
    if (line === null)
        return _exit_code_js__WEBPACK_IMPORTED_MODULE_7__/* .EXIT */ .d.pass;
    const { result, links } = await verify(line);
    const { format = 'text' } = line.flags;
    if (result.explanation && format !== 'json') {
        const { renderExplanation } = await __webpack_require__.e(/* import() */ 3275).then(__webpack_require__.bind(__webpack_require__, 73275));
        // Markdown and SARIF are for other programs, so they stay as they are.
        (format === 'text' ? process.stdout : process.stderr).write(renderExplanation(result.explanation));
    }
    process.stdout.write(await (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .formatResult */ .J9)(result, format, links));
    return _exit_code_js__WEBPACK_IMPORTED_MODULE_7__/* .EXIT */ .d[result.conclusion];
}


/***/ }),

/***/ 23043:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ localSource)
/* harmony export */ });
/* harmony import */ var _model_test_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84917);
/* harmony import */ var _text_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8630);
/* harmony import */ var _text_remembered_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5453);



/** Evidence from the result files and commands that the settings name. With none named, nothing more is loaded. */
function localSource(options) {
    const { settings, forbidden } = options;
    const notices = new Map();
    const context = { ...options, notify: (notice) => notices.set(notice.message, notice) };
    const testCommand = forbidden === undefined ? settings.testCommand : null;
    const hasCommands = [
        settings.testCommand,
        settings.lintCommand,
        settings.typecheckCommand,
        settings.buildCommand,
        ...settings.commands,
    ].some(Boolean);
    const results = (0,_text_once_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(async () => (await Promise.all(/* import() */[__webpack_require__.e(3562), __webpack_require__.e(9644)]).then(__webpack_require__.bind(__webpack_require__, 27762))).givenResults(context));
    const checkout = (0,_text_once_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(async () => (await __webpack_require__.e(/* import() */ 8048).then(__webpack_require__.bind(__webpack_require__, 18048))).openCheckout(context));
    const testRun = (0,_text_once_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(async () => {
        if (testCommand === null)
            return null;
        const { runTests } = await Promise.all(/* import() */[__webpack_require__.e(8126), __webpack_require__.e(3562), __webpack_require__.e(8176), __webpack_require__.e(2757)]).then(__webpack_require__.bind(__webpack_require__, 38176));
        const { root, countCaveat } = await checkout();
        const ran = await runTests({ command: testCommand, root, directory: options.directory, on: null }, context);
        return { ...ran, evidence: { ...ran.evidence, countCaveat: ran.evidence.countCaveat ?? countCaveat } };
    });
    const absence = (advice) => settings.testCommand && forbidden ? `The test command was not run. ${forbidden}` : advice;
    const outcomes = new Map();
    async function outcomeOf(command) {
        const ran = command === testCommand ? await testRun() : null;
        const { runConfigured } = await __webpack_require__.e(/* import() */ 7100).then(__webpack_require__.bind(__webpack_require__, 77100));
        return ran?.outcome ?? runConfigured({ command, root: (await checkout()).root, on: null }, context);
    }
    const proofs = new Map();
    /** The head's run comes first, since a run elsewhere may write to the same result files. */
    const afterHeadRun = async () => {
        await testRun();
        return (await checkout()).root;
    };
    const tests = (0,_text_once_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(async () => {
        const ran = await testRun();
        if (ran !== null)
            return ran.evidence;
        if (settings.testResults.length > 0)
            return (await results()).head();
        return (0,_model_test_run_js__WEBPACK_IMPORTED_MODULE_1__/* .noTestEvidence */ .v)(absence('No test run was given. Set `test-results` or `test-command`.'));
    });
    return {
        tests,
        baseTests: (0,_text_once_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(async () => {
            if (settings.baseTestResults.length > 0)
                return (await results()).base();
            if (testCommand === null)
                return (0,_model_test_run_js__WEBPACK_IMPORTED_MODULE_1__/* .noTestEvidence */ .v)(absence('No test run of the base was given. Set `base-test-results` or `test-command`.'));
            const { runBase } = await Promise.all(/* import() */[__webpack_require__.e(8126), __webpack_require__.e(3562), __webpack_require__.e(8176), __webpack_require__.e(5585)]).then(__webpack_require__.bind(__webpack_require__, 5973));
            return runBase(testCommand, await afterHeadRun(), await tests(), context);
        }),
        async commands(query) {
            if (!hasCommands || forbidden !== undefined)
                return [];
            const { commandsFor } = await Promise.all(/* import() */[__webpack_require__.e(8126), __webpack_require__.e(4127)]).then(__webpack_require__.bind(__webpack_require__, 4127));
            const found = [];
            for (const command of commandsFor(query, settings))
                found.push(await (0,_text_remembered_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .H)(outcomes, command, () => outcomeOf(command)));
            return found;
        },
        prove: (query) => (0,_text_remembered_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .H)(proofs, JSON.stringify(query), async () => {
            if (!settings.proveTests)
                return { state: 'off' };
            if (testCommand === null)
                return { state: 'impossible', why: absence('`prove-tests` needs `test-command`.') };
            return (await Promise.all(/* import() */[__webpack_require__.e(8126), __webpack_require__.e(3562), __webpack_require__.e(8176), __webpack_require__.e(8578)]).then(__webpack_require__.bind(__webpack_require__, 60308))).prove(query, testCommand, await afterHeadRun(), context);
        }),
        resultFiles: (0,_text_once_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(async () => settings.testResults.length + settings.baseTestResults.length === 0 ? [] : (await results()).inChange()),
        notices: () => [...notices.values()],
    };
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

/***/ 84917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ noTestEvidence)
/* harmony export */ });
function noTestEvidence(absence) {
    return { runs: [], totals: null, otherCounts: [], countCaveat: null, absence };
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