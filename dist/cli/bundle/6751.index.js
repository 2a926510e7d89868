"use strict";
exports.id = 6751;
exports.ids = [6751,9207];
exports.modules = {

/***/ 49207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   caveatsOn: () => (/* binding */ caveatsOn),
/* harmony export */   feedbackFor: () => (/* binding */ feedbackFor),
/* harmony export */   handOver: () => (/* binding */ handOver),
/* harmony export */   remarksOn: () => (/* binding */ remarksOn),
/* harmony export */   requestToTell: () => (/* binding */ requestToTell)
/* harmony export */ });
/* harmony import */ var _render_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33031);
/* harmony import */ var _render_headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11166);
/* harmony import */ var _render_inert_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75392);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42761);
/* harmony import */ var _openings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63830);





// Claude Code cuts a hook's text at 10,000 characters.
const MAX_ITEMS = 10;
const MAX_QUOTE = 160;
const MAX_REASON = 500;
const MAX_UNCHECKED = 3;
/** Warnings about what a report leaves out, which would follow nearly every short message in a chat. */
const OMISSIONS = new Set(['undisclosed-change', 'missing-test-claim']);
function claimItem(claim, speaker) {
    const { subject, text, reason, evidence } = claim;
    const { title, question } = (0,_render_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .doubtOf */ .kv)(claim);
    const doubt = claim.suspect ? `${title}. ${question} ` : '';
    // One sentence may name several files, of which only this one is at fault.
    const about = subject === null || reason.includes(subject) ? '' : ` for ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(subject, MAX_QUOTE))}`;
    const excerpt = evidence.find((item) => item.excerpt)?.excerpt;
    const log = excerpt && !reason.includes(excerpt) ? ` (${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(excerpt, MAX_QUOTE)})` : '';
    return `${doubt}${speaker} said: "${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(text, MAX_QUOTE)}" Found${about}: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(reason, MAX_REASON)}${log}`;
}
function findingItem({ rule, message, path, line }) {
    const place = path === null || line === null ? '' : ` (${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)((0,_render_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .placeName */ .fW)({ path, line }), MAX_QUOTE)})`;
    return `${rule}: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(message, MAX_REASON)}${place}`;
}
function list(items) {
    const more = items.length > MAX_ITEMS ? [`And ${items.length - MAX_ITEMS} more.`] : [];
    return [...items.slice(0, MAX_ITEMS), ...more].map((item) => `- ${(0,_render_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .inertLine */ .Fq)(item)}`).join('\n');
}
function questions({ claims }, speaker) {
    return claims.filter(({ suspect, blocking }) => suspect && !blocking).map((claim) => claimItem(claim, speaker));
}
/** A line to end a message with, so that the list above it is not taken for all that there is to doubt. */
function notChecked({ unchecked }) {
    if (unchecked.length === 0)
        return '';
    const quotes = unchecked.slice(0, MAX_UNCHECKED).map(({ text }) => `"${(0,_render_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .inertLine */ .Fq)((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(text, MAX_QUOTE / 2))}"`);
    const more = unchecked.length > quotes.length ? ` and ${unchecked.length - quotes.length} more` : '';
    return `\nNot checked: ${quotes.join(', ')}${more}.`;
}
/** A withdrawn claim is as false as it was, although it may not fail the gate. */
function isFault({ level, rule }) {
    return level === 'error' || rule === 'withdrawn-claim';
}
function faults({ claims, findings }, speaker) {
    return [
        ...claims.filter(({ blocking }) => blocking).map((claim) => claimItem(claim, speaker)),
        ...findings.filter(isFault).map(findingItem),
    ];
}
/** A check may fail, or a report may lack something, although all that it says is true. */
function saysSomethingFalse({ claims, findings }) {
    return claims.some(({ blocking }) => blocking) || findings.some(({ rule }) => rule === 'withdrawn-claim');
}
function caveats({ notices }) {
    return notices.filter(({ prominent }) => prominent).map(({ message }) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(message, MAX_REASON));
}
function adviceFor(result, { reportFile, hasMessage }, hasReport) {
    const file = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(reportFile);
    if (!hasReport)
        return [`Write the report to ${file}: the files that you changed, and the real result of the tests.`];
    const mend = saysSomethingFalse(result)
        ? 'Fix the work, or correct the report so that it says what is really so. Do not just drop a false claim.'
        : 'Fix the work, or make the report say what is really so. Leave alone what was broken before your task.';
    if (!hasMessage)
        return [mend, `The report is in ${file}.`];
    const isInFile = result.claims.some(({ blocking, origin }) => blocking && origin !== 'message');
    return [mend, 'End with your full summary again.', isInFile ? `Correct ${file} too.` : ''];
}
/** What sends the agent back. */
function feedbackFor(result, retry) {
    const findings = result.findings.filter(({ rule }) => rule !== 'missing-report');
    const hasReport = findings.length === result.findings.length;
    const verdict = saysSomethingFalse(result) ? 'it does not hold' : 'cannot pass it yet';
    const opening = hasReport ? `${_openings_js__WEBPACK_IMPORTED_MODULE_4__/* .OPENING */ .$4}, and ${verdict}` : _openings_js__WEBPACK_IMPORTED_MODULE_4__/* .OPENING_WITHOUT_REPORT */ .TO;
    const items = list([...faults({ ...result, findings }, 'You'), ...questions(result, 'You')]) + notChecked(result);
    const advice = [
        ...adviceFor(result, retry, hasReport),
        retry.number === retry.of ? 'This is the last check: tell the user plainly about whatever you cannot fix.' : '',
    ];
    return [`${opening} (retry ${retry.number} of ${retry.of}).`, items, advice.filter(Boolean).join(' ')]
        .filter(Boolean)
        .join('\n');
}
/** Tells the person why the agent stops although its report fails. */
function handOver(result, retries, reason) {
    const after = retries === 0 ? '' : ` after ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(retries, 'retry', 'retries')}`;
    const isListed = result.findings.some(({ message }) => message === reason);
    const why = reason === null || isListed ? '' : ` ${(0,_render_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .inertLine */ .Fq)((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(reason, MAX_REASON))}`;
    const items = list([...faults(result, 'It'), ...caveats(result), ...questions(result, 'It')]) + notChecked(result);
    const verdict = saysSomethingFalse(result)
        ? `report still does not hold${after}, so do not rely on it`
        : `work still does not pass${after}`;
    return `claimcheck: the agent's ${verdict}.${why}\n${items}`;
}
/** For an agent whose last message is all that the person sees. */
function requestToTell(notice) {
    return [
        `${_openings_js__WEBPACK_IMPORTED_MODULE_4__/* .OPENING */ .$4} for the last time. The user sees nothing but your final message.`,
        'Change nothing more. Begin your final message with the text below, word for word, and do not repeat what it calls false.',
        notice,
    ].join('\n');
}
/** What the person should know while the agent is sent back, such as a setting that was not applied. */
function caveatsOn(result) {
    const items = caveats(result);
    return items.length === 0 ? null : `claimcheck sent the agent back, but note:\n${list(items)}`;
}
/** What the person should know of a report that passes, if anything. */
function remarksOn(result) {
    const doubted = result.claims.filter(({ verdict, blocking }) => verdict === 'contradicted' && !blocking);
    const warnings = result.findings.filter((finding) => !isFault(finding) && !OMISSIONS.has(finding.rule));
    const items = [
        ...faults(result, 'It'),
        ...doubted.map((claim) => claimItem(claim, 'It')),
        ...questions(result, 'It'),
        ...warnings.map(findingItem),
        ...caveats(result),
    ];
    if (items.length === 0)
        return null;
    const verdict = result.waiver === null ? 'passes, but note' : 'does not hold (report only, so it was not sent back)';
    return `claimcheck: the agent's report ${verdict}:\n${list(items)}${notChecked(result)}`;
}


/***/ }),

/***/ 36751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replyTo: () => (/* binding */ replyTo)
/* harmony export */ });
/* harmony import */ var _render_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21846);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49207);


/** The agent cannot mend a reviewer that is down or has no key. */
function failsOnlyForReviewer({ claims, findings }) {
    return (!claims.some(({ blocking }) => blocking) &&
        findings.every((one) => one.level !== 'error' || (0,_render_review_js__WEBPACK_IMPORTED_MODULE_0__/* .isIncompleteReview */ .B0)(one)));
}
/** Sends the agent back, unless it passes or has had its `retries`. */
function replyTo({ result, maxRetries, reportFile, hasMessage }, retries) {
    if (result.conclusion === 'pass')
        return { feedback: null, notice: (0,_messages_js__WEBPACK_IMPORTED_MODULE_1__.remarksOn)(result) };
    const review = result.contract?.review;
    if (review?.needsPerson)
        return { feedback: null, notice: (0,_messages_js__WEBPACK_IMPORTED_MODULE_1__.handOver)(result, retries, review.reason) };
    if (retries >= maxRetries || failsOnlyForReviewer(result))
        return { feedback: null, notice: (0,_messages_js__WEBPACK_IMPORTED_MODULE_1__.handOver)(result, retries, null) };
    return {
        feedback: (0,_messages_js__WEBPACK_IMPORTED_MODULE_1__.feedbackFor)(result, { number: retries + 1, of: maxRetries, reportFile, hasMessage }),
        notice: (0,_messages_js__WEBPACK_IMPORTED_MODULE_1__.caveatsOn)(result),
    };
}


/***/ })

};
;