"use strict";
exports.id = 9218;
exports.ids = [9218,865,8630];
exports.modules = {

/***/ 86973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gl: () => (/* binding */ hashesIn),
/* harmony export */   UH: () => (/* binding */ hashBreach),
/* harmony export */   bG: () => (/* binding */ lockBreach),
/* harmony export */   zC: () => (/* binding */ LOCK_PHRASES)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42761);

const SHA_256 = /(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])/gi;
const LOCK_PHRASES = {
    base: 'on the base branch',
    hash: 'by `contract-hash`',
    local: 'by `claimcheck contract lock`',
    issue: 'in the issue that the pull request closes',
};
function hashesIn(text) {
    return (text.match(SHA_256) ?? []).map((hash) => hash.toLowerCase());
}
/** Why the file is not the locked contract, if it is not. */
function lockBreach({ source, path, lock, fileHash }) {
    if (lock === null) {
        return (`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} was not locked before the work began, so it is the author's own and cannot approve the change. ` +
            'A person must put it on the base branch, set `contract-hash`, or run `claimcheck contract lock`.');
    }
    // The change that fulfils a task's contract may retire its file. The locked criteria still apply to it.
    if (fileHash === lock.hash || (source === 'task' && fileHash === null))
        return null;
    const locked = `the contract locked ${LOCK_PHRASES[lock.by]}`;
    if (fileHash === null)
        return `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)}, ${locked}, is gone. Restore it.`;
    return `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} is not ${locked}: its SHA-256 is ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(fileHash)}, not ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(lock.hash)}. Restore it.`;
}
function reportBreach({ source, path, hash, lock }, texts) {
    // GitHub's own record shows which text of an issue the work began with.
    if (source === 'issue')
        return null;
    const wanted = lock?.hash ?? hash;
    const given = texts.flatMap(({ text }) => hashesIn(text));
    if (given.includes(wanted))
        return null;
    const fix = `Check the work against ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)}, then quote its SHA-256, ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(wanted)}.`;
    return given[0] === undefined
        ? `The report does not carry the contract's hash. ${fix}`
        : `The report carries the hash ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(given[0])}, which is not the contract's. ${fix}`;
}
/** What voids any approval: the file is not the locked contract, or the report does not carry its hash. */
function hashBreach(contract, texts) {
    return lockBreach(contract) ?? reportBreach(contract, texts);
}


/***/ }),

/***/ 30865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ CLAIM_KINDS)
/* harmony export */ });
const CLAIM_KINDS = [
    'file',
    'symbol',
    'dependency',
    'value',
    'number',
    'snippet',
    'scope',
    'documentation',
    'compatibility',
    'usage',
    'commit',
    'citation',
    'tests-pass',
    'test-count',
    'tests-added',
    'coverage',
    'pre-existing',
    'lint',
    'typecheck',
    'build',
    'command',
    'criterion',
];


/***/ }),

/***/ 17932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RJ: () => (/* binding */ SETTINGS_PATHS),
/* harmony export */   aJ: () => (/* binding */ SETTINGS_PATH),
/* harmony export */   h2: () => (/* binding */ DEFAULT_REPORT_FILES)
/* harmony export */ });
const SETTINGS_PATH = '.github/claimcheck.yml';
const SETTINGS_PATHS = [SETTINGS_PATH, '.github/claimcheck.yaml'];
const DEFAULT_REPORT_FILES = ['.agent/report.md', 'COMPLETION_REPORT.md'];


/***/ }),

/***/ 190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseSettings: () => (/* binding */ parseSettings)
/* harmony export */ });
/* unused harmony export settingsFileSchema */
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43759);
/* harmony import */ var _checks_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92544);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42761);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55041);






const FORMAT_VERSION = 1;
function valueSchema({ type, choices, least = 0 }) {
    switch (type) {
        case 'text':
            return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP('must be text');
        case 'list':
            return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP())], 'must be text or a list of texts');
        case 'switch':
            return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY('must be true or false');
        case 'number':
            return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr('must be a whole number').check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._gte */ .qm(least, `must be at least ${least}`));
        case 'choice':
            return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(choices ?? [], `must be one of ${choices?.join(', ')}`);
        case 'levels': {
            const level = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['error', 'warning', 'off'], 'must be error, warning or off'));
            return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej(Object.fromEntries(_checks_index_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECK_IDS */ .Sh.map((id) => [id, level])), 'must map ids to levels');
        }
    }
}
function schemaOf(settings) {
    const version = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(FORMAT_VERSION, `must be ${FORMAT_VERSION}; a higher one needs a newer claimcheck`);
    const shape = Object.fromEntries(settings.map((setting) => [setting.key, zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .nullish */ .cl6(valueSchema(setting))]));
    return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ version: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(version), ...shape }, 'must be a map of `key: value` lines');
}
/** The schema of the whole settings file. */
function settingsFileSchema() {
    return schemaOf(SETTINGS);
}
function describe(issue) {
    if (issue.code !== 'unrecognized_keys') {
        return `${issue.path.length > 0 ? (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(issue.path.join('.')) : 'it'} ${issue.message}.`;
    }
    const key = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .shortened */ .vI)(issue.keys[0] ?? '', 80);
    const isLevel = issue.path.length > 0;
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(key, isLevel ? _checks_index_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECK_IDS */ .Sh : _table_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS */ .y.map((setting) => setting.key));
    const hint = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(key, nearest) <= key.length / 2 ? `Did you mean ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(nearest)}?` : 'Remove it.';
    return `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(key)} is not a ${isLevel ? 'claim kind or finding rule' : 'setting'}. ${hint}`;
}
/** Validates values that are keyed as in the settings file. `place` says where they were written. */
function parseSettings(values, place) {
    // Building the schema takes longer than using it, so it covers just the keys that are given.
    const given = _table_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS */ .y.filter(({ key }) => typeof values === 'object' && values !== null && key in values);
    const parsed = schemaOf(given).safeParse(values);
    if (!parsed.success)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRunError */ .F3(`In ${place}: ${parsed.error.issues.slice(0, 3).map(describe).join(' ')}`);
    return Object.fromEntries(given.flatMap(({ key, name, type }) => {
        const value = parsed.data[key] ?? '';
        return value === '' ? [] : [[name, type === 'list' ? [value].flat() : value]];
    }));
}


/***/ }),

/***/ 69471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ groupedBy)
/* harmony export */ });
/** Each item under its key or each of its keys, in the items' order. An item without a key is left out. */
function groupedBy(items, keysOf) {
    const groups = new Map();
    for (const item of items) {
        const keys = keysOf(item) ?? [];
        for (const key of typeof keys === 'string' ? [keys] : keys) {
            const group = groups.get(key);
            if (group)
                group.push(item);
            else
                groups.set(key, [item]);
        }
    }
    return groups;
}


/***/ }),

/***/ 79163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $D: () => (/* binding */ MAX_TEXT_BYTES),
/* harmony export */   BD: () => (/* binding */ inMegabytes),
/* harmony export */   MP: () => (/* binding */ MAX_COMMITS),
/* harmony export */   QB: () => (/* binding */ MAX_PATCH_BYTES),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES)
/* harmony export */ });
const MIB = 1024 * 1024;
/** A longer report, settings file or contract is refused. */
const MAX_TEXT_BYTES = MIB;
/** A larger file of the repository is listed as changed, but its lines are not read. */
const MAX_FILE_BYTES = 8 * MIB;
/** A longer patch is refused. */
const MAX_PATCH_BYTES = 256 * MIB;
/** The commits of a longer change are not read, and only its diff is judged. One page of GitHub's API holds them. */
const MAX_COMMITS = 100;
function inMegabytes(bytes) {
    return `${Number((bytes / MIB).toFixed(1))} MB`;
}


/***/ }),

/***/ 8967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ literalPattern)
/* harmony export */ });
/** A pattern that matches just this text, in JavaScript and in git's regular expressions. */
function literalPattern(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}


/***/ }),

/***/ 8630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ once)
/* harmony export */ });
/** Computes a value on first use, and keeps it. */
function once(compute) {
    let kept;
    return () => {
        kept ??= { value: compute() };
        return kept.value;
    };
}


/***/ }),

/***/ 67583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GE: () => (/* binding */ tidied),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   qe: () => (/* binding */ braceAlternatives),
/* harmony export */   wj: () => (/* binding */ withoutExtension),
/* harmony export */   yS: () => (/* binding */ folderOf),
/* harmony export */   zC: () => (/* binding */ classAlternatives)
/* harmony export */ });
const MAX_ALTERNATIVES = 256;
const INNERMOST_BRACES = /\{([^{}]*)\}/;
const CHARACTER_CLASS = /\[([^[\]/]{1,12})\]/;
/** The form in which two spellings of a name are equal, whatever their letter case or accent encoding. */
function folded(text) {
    return text.normalize('NFC').toLowerCase();
}
/** Forward slashes, and no `./` in front. */
function tidied(written) {
    const segments = written.trim().replaceAll('\\', '/').split('/');
    return segments.filter((part, index) => part !== '.' && (part !== '' || index === 0)).join('/');
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
/** Empty for a file at the root. */
function folderOf(path) {
    return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}
/** Without the last extension. A leading dot belongs to the name. */
function withoutExtension(path) {
    const dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') + 1 ? path.slice(0, dot) : path;
}
function expanded(written, group, choicesIn) {
    const done = new Set();
    const open = [written];
    // Each group multiplies the alternatives, so the steps are counted, not the results.
    for (let steps = 0; steps < 2 * MAX_ALTERNATIVES; steps += 1) {
        const text = open.shift();
        if (text === undefined)
            return [...done];
        const found = group.exec(text);
        if (found === null) {
            done.add(text);
            continue;
        }
        const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
        open.push(...choicesIn(found[1] ?? '').map((choice) => before + choice + after));
    }
    return [];
}
function charactersIn(characterClass) {
    const spelled = characterClass.replace(/(\w)-(\w)/g, (_, first, last) => {
        const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
        return String.fromCharCode(...Array.from({ length: Math.max(to - from + 1, 0) }, (_, step) => from + step));
    });
    return [...spelled];
}
/** `src/{a,b}.ts` as two paths. Empty if there are too many to be meant as a list. */
function braceAlternatives(written) {
    return expanded(written, INNERMOST_BRACES, (inside) => inside.split(',').map((choice) => choice.trim()));
}
/** `*.[jt]s` as two globs. Empty if there are too many. */
function classAlternatives(written) {
    return expanded(written, CHARACTER_CLASS, charactersIn);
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