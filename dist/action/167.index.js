"use strict";
exports.id = 167;
exports.ids = [167];
exports.modules = {

/***/ 6167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explainReading: () => (/* binding */ explainReading)
});

// EXTERNAL MODULE: ./build/checks/claims/file/reader.js + 1 modules
var reader = __webpack_require__(4093);
// EXTERNAL MODULE: ./build/checks/claims/symbol/reader.js + 1 modules
var symbol_reader = __webpack_require__(1362);
// EXTERNAL MODULE: ./build/checks/claims/tests-added/reader.js + 1 modules
var tests_added_reader = __webpack_require__(646);
// EXTERNAL MODULE: ./build/checks/shared/mentions/score.js
var mentions_score = __webpack_require__(7053);
;// CONCATENATED MODULE: ./build/checks/shared/mentions/explain.js




const SHOWN_SIGNALS = 5;
const MENTION_READERS = { file: reader/* fileReader */.q, symbol: symbol_reader/* symbolReader */.a, 'tests-added': tests_added_reader/* testsAddedReader */.V };
/** How a claim was read. Its score is the one that it has, or would have, if the change does not bear it out. */
function* explain(claim, work) {
    const { kind, subject } = claim;
    const read = { kind, subject, action: 'action' in claim ? claim.action : null };
    const context = work.reading.contexts.get(claim);
    if (context === undefined)
        return { ...read, certainty: claim.firm ? 'sure' : 'likely', score: null, signals: [] };
    const reader = MENTION_READERS[kind];
    const signals = yield* (0,mentions_score/* signalsOf */.B7)(reader, claim, context, work);
    const score = reader.classifier.probability(signals);
    return {
        ...read,
        certainty: (0,mentions_score/* certaintyAt */.xr)(reader, score, claim, context),
        score: Number(score.toFixed(3)),
        signals: reader.classifier.heaviest(signals, SHOWN_SIGNALS),
    };
}

// EXTERNAL MODULE: ./build/checks/shared/sentences.js
var sentences = __webpack_require__(241);
// EXTERNAL MODULE: ./build/text/grouped-by.js
var grouped_by = __webpack_require__(9471);
// EXTERNAL MODULE: ./build/gate/pursue.js
var pursue = __webpack_require__(9657);
;// CONCATENATED MODULE: ./build/gate/explanation.js




/** Weighing a claim's signals takes a few milliseconds, so a huge report is explained only in part. */
const MAX_CLAIMS = 500;
/** Each statement, with what was read out of it. */
async function explainReading({ work, providers }) {
    const { reading } = work;
    const claims = reading.claims.slice(0, MAX_CLAIMS);
    const explained = await (0,pursue/* pursue */.l)(claims.map((claim) => explain(claim, work))).finish(providers);
    const bySentence = (0,grouped_by/* groupedBy */.m)([...claims.entries()], ([, claim]) => `${claim.origin} ${(0,sentences/* sentenceOf */.$N)(claim, reading)}`);
    return reading.statements.map(({ text, line, origin }, at) => ({
        text,
        line,
        origin,
        read: (bySentence.get(`${origin} ${text}`) ?? []).flatMap(([index]) => explained[index] ?? []),
        results: at < MAX_CLAIMS ? reading.explainResults(at) : [],
    }));
}


/***/ })

};
;