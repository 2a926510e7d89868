"use strict";
exports.id = 3275;
exports.ids = [3275];
exports.modules = {

/***/ 73275:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderExplanation: () => (/* binding */ renderExplanation)
/* harmony export */ });
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75392);

const CERTAINTIES = {
    sure: 'a claim',
    likely: 'likely a claim',
    mention: 'a mention',
};
function signalLines(signals) {
    return signals.map(({ signal, weight }) => `    ${weight < 0 ? '-' : '+'}${Math.abs(weight).toFixed(2)}  ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLine */ .Fq)(signal)}`);
}
function claimLines({ kind, subject, action, certainty, score, signals }) {
    const what = [kind, subject, action && `(${action})`].filter(Boolean).join(' ');
    return [
        `  ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLine */ .Fq)(what)}: ${CERTAINTIES[certainty]}${score === null ? '' : `, score ${score}`}`,
        ...signalLines(signals),
    ];
}
function resultLines({ word, reading, isRead, score, signals }) {
    const how = `${isRead ? 'read' : 'not read'} as ${reading}`;
    return [`  "${(0,_inert_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLine */ .Fq)(word)}": ${how}, score ${Number(score.toFixed(3))}`, ...signalLines(signals)];
}
function renderExplanation(statements) {
    const blocks = statements.map(({ text, line, origin, read, results }) => {
        const lines = [...results.flatMap(resultLines), ...read.flatMap(claimLines)];
        return [
            `${origin === 'title' ? 'Title' : `Line ${line}`}: "${(0,_inert_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLine */ .Fq)(text)}"`,
            ...(lines.length > 0 ? lines : ['  nothing to check']),
        ];
    });
    return blocks.map((lines) => `${lines.join('\n')}\n\n`).join('');
}


/***/ })

};
;