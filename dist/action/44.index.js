"use strict";
exports.id = 44;
exports.ids = [44];
exports.modules = {

/***/ 4044:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   coverageReports: () => (/* binding */ coverageReports)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _change_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8800);
/* harmony import */ var _runs_coverage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(750);
/* harmony import */ var _text_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9163);





/** Where the usual tools write their reports unless told otherwise. */
const USUAL_PATHS = [
    'coverage.xml',
    'coverage.json',
    'coverage.lcov',
    'lcov.info',
    'cobertura.xml',
    'coverage/coverage-summary.json',
    'coverage/lcov.info',
    'coverage/cobertura-coverage.xml',
];
/** Files that are written together differ by this much in their times. */
const SLACK_MS = 2000;
/** The coverage reports in the checkout. One that is older than an edit, or is committed, shows no run of this change. */
async function coverageReports(comparison) {
    const { repository, headCommit, checkedOut, base } = comparison;
    const { root } = repository;
    if (root === null || (headCommit !== null && headCommit !== checkedOut))
        return [];
    const statOf = (path) => {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path));
        }
        catch {
            return undefined;
        }
    };
    const found = USUAL_PATHS.filter((path) => statOf(path)?.isFile() && (statOf(path)?.size ?? 0) <= _text_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_FILE_BYTES */ .gZ);
    if (found.length === 0)
        return [];
    const timeOf = (path) => statOf(path)?.mtimeMs ?? 0;
    const { files } = await comparison.change();
    const lastEdit = files.reduce((last, { path }) => (found.includes(path) ? last : Math.max(last, timeOf(path))), 0);
    const tracked = await (checkedOut === null ? base : (0,_change_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .snapshotOf */ .e)(repository, checkedOut)).entries(found);
    return found.flatMap((source) => {
        const figures = (0,_runs_coverage_js__WEBPACK_IMPORTED_MODULE_3__/* .coverageInReport */ .s)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, source), 'utf8'));
        const isCurrent = !tracked.get(source) && timeOf(source) + SLACK_MS >= lastEdit;
        return figures ? [{ ...figures, source, isCurrent }] : [];
    });
}


/***/ }),

/***/ 750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ coverageInLog),
/* harmony export */   s: () => (/* binding */ coverageInReport)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

const MAX_LINE_LENGTH = 2000;
const MAX_FIGURES = 5000;
const FIGURE = String.raw `(\d{1,3}(?:\.\d+)?)`;
/** Each group is a percentage. A CI log may put a time before each line. */
const TOTALS = [
    // coverage.py
    String.raw `(?:^|\s)TOTAL(?:\s+\d+){2,4}\s+${FIGURE}%\s*$`,
    // Istanbul, c8, Jest and Vitest: statements, branches, functions and lines. Node and Bun have fewer columns.
    String.raw `\b[Aa]ll files\s*\|\s*${FIGURE}\s*\|\s*${FIGURE}\s*\|(?:\s*${FIGURE}\s*\|)?(?:\s*${FIGURE}\s*\|)?`,
    String.raw `(?:^|\s)(?:Statements|Branches|Functions|Lines)\s*:\s+${FIGURE}% \(`,
    // go tool cover, Tarpaulin and SimpleCov
    String.raw `(?:^|\s)total:\s+\(statements\)\s+${FIGURE}%`,
    String.raw `${FIGURE}% coverage, \d+/\d+ lines`,
    String.raw `(?:Line|Branch) [Cc]overage: (?:\d+ / \d+ \()?${FIGURE}%`,
].map((source) => new RegExp(source));
const GO_PACKAGE = new RegExp(`coverage: ${FIGURE}% of statements`);
const PARTS = [
    new RegExp(String.raw `\.py(?:\s+\d+){2,4}\s+${FIGURE}%`),
    new RegExp(String.raw `\w\s*\|\s*${FIGURE}\s*\|\s*${FIGURE}\s*\|`),
];
function percentOf(covered, all) {
    return all > 0 ? [Math.round((10_000 * covered) / all) / 100] : [];
}
function figuresBy(patterns, line) {
    return patterns.flatMap((pattern) => pattern.exec(line)?.slice(1).filter(Boolean).map(Number) ?? []);
}
/** Picks the coverage that a runner prints out of its output, which comes piece by piece. */
function coverageInLog() {
    const [totals, parts, packages] = [[], [], []];
    let rest = '';
    function read(raw) {
        if (!/[%|]/.test(raw) || parts.length + totals.length > MAX_FIGURES)
            return;
        const line = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(raw.slice(0, MAX_LINE_LENGTH));
        totals.push(...figuresBy(TOTALS, line));
        parts.push(...figuresBy(PARTS, line));
        packages.push(...figuresBy([GO_PACKAGE], line));
    }
    return {
        write(text) {
            const lines = (rest + text).split('\n');
            rest = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH);
            lines.forEach(read);
        },
        end() {
            read(rest);
            // Go prints no total, so only a single package's figure is that of all.
            const all = totals.length === 0 && packages.length === 1 ? packages : totals;
            return all.length > 0 ? { totals: all, parts: [...parts, ...packages] } : null;
        },
    };
}
function inLcov(text) {
    const sum = (key) => [...text.matchAll(new RegExp(String.raw `^${key}:(\d+)`, 'gm'))].reduce((all, [, count]) => all + Number(count), 0);
    return ['L', 'BR', 'FN'].flatMap((what) => percentOf(sum(`${what}H`), sum(`${what}F`)));
}
function inCobertura(text) {
    const [root = ''] = /<coverage\s[^>]*/.exec(text) ?? [];
    const number = (name) => Number(new RegExp(`\\s${name}="([\\d.]+)"`).exec(root)?.[1] ?? Number.NaN);
    const rates = [number('line-rate'), number('branch-rate')].filter((rate, index) => index === 0 ? rate >= 0 : rate > 0);
    // coverage.py prints one figure for lines and branches together.
    const [covered, all] = ['covered', 'valid'].map((what) => number(`lines-${what}`) + number(`branches-${what}`));
    return [...rates.flatMap((rate) => percentOf(rate, 1)), ...percentOf(covered ?? 0, all ?? 0)];
}
function inJson(text) {
    const [istanbul = ''] = /^\{\s*"total":\s*\{(?:[^{}]*\{[^{}]*\})+/.exec(text) ?? [];
    const [python = ''] = /"totals":\s*\{[^{}]*\}\s*\}\s*$/.exec(text) ?? [];
    const figures = (istanbul.replace(/"branchesTrue".*/s, '') + python).matchAll(/"(?:pct|percent_covered)":\s*([\d.]+)/g);
    return [...figures].flatMap(([, figure]) => percentOf(Number(figure), 100));
}
/** The totals of an LCOV or Cobertura report, or of the JSON summary of Istanbul or coverage.py. */
function coverageInReport(text) {
    const totals = [inLcov, inCobertura, inJson].flatMap((read) => read(text));
    return totals.length > 0 ? { totals, parts: [] } : null;
}


/***/ })

};
;