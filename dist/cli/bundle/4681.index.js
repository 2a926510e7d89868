"use strict";
exports.id = 4681;
exports.ids = [4681,8116];
exports.modules = {

/***/ 28116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

/***/ 80213:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pl: () => (/* binding */ safeUrl),
/* harmony export */   eL: () => (/* binding */ permalink),
/* harmony export */   yT: () => (/* binding */ encodedPath)
/* harmony export */ });
function percentEncoded(character) {
    return Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&');
}
/** Percent-encodes whatever could end a Markdown link or a table cell. Null for anything but a web address. */
function safeUrl(url) {
    return /^https?:\/\//.test(url) ? url.replace(/[^\w:/?#%&=.~+-]/gu, percentEncoded) : null;
}
function encodedPath(path) {
    return path.replace(/[^\w/.~-]/gu, percentEncoded);
}
/** A link that keeps showing the evidence as it was judged. */
function permalink(evidence, change, links) {
    if (evidence.url !== undefined)
        return safeUrl(evidence.url);
    if (evidence.at === 'run')
        return links?.runUrl ? safeUrl(links.runUrl) : null;
    const commit = evidence.at === 'base' ? change.base : change.head;
    if (links === null || commit === null)
        return null;
    // GitHub shows the lines of a rendered file, such as Markdown, only in its plain view.
    const view = /\.(md|mdx|markdown|rst|adoc|csv|ipynb|svg)$/i.test(evidence.path) ? '?plain=1' : '';
    const anchor = evidence.line === null ? '' : `${view}#L${evidence.line}`;
    return safeUrl(`${links.repositoryUrl}/blob/${commit}/${encodedPath(evidence.path)}${anchor}`);
}


/***/ }),

/***/ 44681:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5192);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33031);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11166);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28116);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80213);





/** Code scanning refuses a run of more than 25,000 results, and shows only the first 5,000. */
const MAX_UNCHECKED = 1000;
function claimAlert(claim) {
    const { kind, verdict, suspect, blocking, text, evidence } = claim;
    const { title, question } = (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .doubtOf */ .kv)(claim);
    return {
        ruleId: kind,
        level: blocking ? 'error' : verdict === 'contradicted' || suspect ? 'warning' : 'note',
        text: suspect
            ? `${title}. ${question} ${(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .factOf */ .yD)(claim)} Said: "${text}"`
            : `${(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .factOf */ .yD)(claim)} The claim "${text}" is ${verdict}.`,
        evidence,
    };
}
function alertsOf({ claims, findings, unchecked }) {
    return [
        ...claims.filter((claim) => claim.verdict !== 'verified').map(claimAlert),
        ...findings.map((f) => ({ ruleId: f.rule, level: f.level, text: f.message, evidence: (0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceOf */ .X1)(f) })),
        ...unchecked.slice(0, MAX_UNCHECKED).map((one) => ({
            ruleId: 'unchecked',
            level: 'note',
            text: `Not checked: "${one.text}" (${(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .whereSaid */ .VK)(one)})`,
            evidence: [],
        })),
    ];
}
function location(evidence) {
    const place = evidence.find(({ at = 'head' }) => at === 'head') ?? evidence.find(({ at }) => at === 'base');
    // Code scanning rejects a result without a location, so one about the whole change points at the root.
    const artifactLocation = { uri: place ? (0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .encodedPath */ .yT)(place.path) : '.', uriBaseId: '%SRCROOT%' };
    const hasLine = place?.line && place.at !== 'base';
    return { physicalLocation: { artifactLocation, ...(hasLine ? { region: { startLine: place.line } } : {}) } };
}
/** SARIF reads square brackets in a message as a link, and braces as a placeholder. */
function messageText(text) {
    return text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');
}
function renderSarif(result) {
    const alerts = alertsOf(result);
    const ruleIds = [...new Set(alerts.map(({ ruleId }) => ruleId))];
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_3__.inertJson)({
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: { driver: { name: 'claimcheck', version: _model_project_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .xv, rules: ruleIds.map((id) => ({ id })) } },
                results: alerts.map(({ ruleId, level, text, evidence }) => ({
                    ruleId,
                    ruleIndex: ruleIds.indexOf(ruleId),
                    level,
                    message: { text: messageText(text) },
                    locations: [location(evidence)],
                })),
                properties: { conclusion: result.conclusion, headline: (0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .headline */ .Pl)(result) },
            },
        ],
    });
}


/***/ })

};
;