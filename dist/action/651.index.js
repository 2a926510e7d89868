"use strict";
exports.id = 651;
exports.ids = [651,190];
exports.modules = {

/***/ 5651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseSettingsFile: () => (/* binding */ parseSettingsFile)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9144);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(190);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5041);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4455);





function readYaml(text, place) {
    try {
        // A no-break space, pasted from a web page, would turn `key: value` into one word.
        const clean = text.replace(/\r\n?/g, '\n').replace(/[\u00A0\u202F]/g, ' ');
        // Every value is read as text, so that a command `true` or a hash of digits stays what was written.
        const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(clean, { schema: 'failsafe', customTags: ['null'], logLevel: 'error' });
        if (document.errors[0])
            throw document.errors[0];
        return document.toJS();
    }
    catch (error) {
        const cause = (0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error).split('\n')[0]?.replace(/:$/, '');
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`In ${place}: it is not valid YAML. ${cause}.`);
    }
}
function typed([key, value]) {
    if (typeof value !== 'string')
        return [key, value];
    if (key === 'version')
        return [key, Number(value)];
    const setting = _table_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS */ .y.find((candidate) => candidate.key === key);
    return [key, setting ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .typedValue */ .i)(setting, value) : value];
}
function parseSettingsFile(text, place) {
    const values = readYaml(text, place) ?? {};
    const isMap = typeof values === 'object' && !Array.isArray(values);
    return (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__.parseSettings)(isMap ? Object.fromEntries(Object.entries(values).map(typed)) : values, place);
}


/***/ }),

/***/ 190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseSettings: () => (/* binding */ parseSettings)
/* harmony export */ });
/* unused harmony export settingsFileSchema */
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3759);
/* harmony import */ var _checks_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4388);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2761);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5041);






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


/***/ })

};
;