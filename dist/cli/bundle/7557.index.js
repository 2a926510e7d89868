"use strict";
exports.id = 7557;
exports.ids = [7557];
exports.modules = {

/***/ 87557:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderComment: () => (/* binding */ renderComment)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42761);
/* harmony import */ var _contract_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5172);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33031);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11166);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75392);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80213);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21846);







const DETAILS = [
    { problems: Infinity, rows: Infinity, characters: 600 },
    { problems: 400, rows: 1000, characters: 300 },
    { problems: 100, rows: 200, characters: 300 },
    { problems: 100, rows: 50, characters: 200 },
    { problems: 100, rows: 0, characters: 200 },
    { problems: 40, rows: 0, characters: 160 },
    { problems: 10, rows: 0, characters: 120 },
    { problems: 2, rows: 0, characters: 80 },
    { problems: 0, rows: 0, characters: 0 },
];
const MARKS = { bad: '\u274c', doubtful: '\u26a0\ufe0f', partial: '\ud83d\udd0e', good: '\u2705' };
/** So many statements that were not checked stand in the open. The rest are folded. */
const OPEN_UNCHECKED = 5;
function prose(text, page) {
    const cut = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .shortened */ .vI)(text, page.characters);
    // A cut through a code span would leave its opening backtick alone.
    return (0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .markdownProse */ .h$)(cut !== text && cut.split('`').length % 2 === 0 ? `${cut}\`` : cut);
}
/** A file that `sentence` or the link before has just named is not spelled out again. */
function places(evidence, sentence, page) {
    return (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .firstPlaces */ .TD)(evidence)
        .map((item, index, all) => {
        const name = (0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .markdownCode */ .D9)((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .shortened */ .vI)((0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .placeName */ .fW)(item), page.characters));
        const url = (0,_links_js__WEBPACK_IMPORTED_MODULE_6__/* .permalink */ .eL)(item, page.result.change, page.links);
        if (url === null)
            return name;
        const isNamed = index === 0 ? sentence.includes((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(item.path)) : all[index - 1]?.path === item.path;
        return `[${isNamed && item.line !== null ? `line ${item.line}` : name}](${url})`;
    })
        .join(', ');
}
function withPlaces(sentence, evidence, page) {
    return prose(sentence, page) + (evidence.length === 0 ? '' : ` See ${places(evidence, sentence, page)}.`);
}
function said({ text }, page) {
    return `**Said:** \u201c${prose(text, page)}\u201d`;
}
function claimItem(claim, page) {
    const excerpt = claim.evidence.find((item) => item.excerpt)?.excerpt;
    const mark = claim.blocking ? '\u274c' : claim.suspect ? '\u2753' : '\u26a0\ufe0f';
    const verdict = claim.verdict === 'contradicted' || claim.suspect ? '' : ' (unverifiable)';
    const log = excerpt ? `<br>${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .markdownCode */ .D9)((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .shortened */ .vI)(excerpt, Math.min(page.characters, 200)))}` : '';
    const instead = claim.correction ? `<br>**Write instead:** \u201c${prose(claim.correction, page)}\u201d` : '';
    const found = withPlaces((0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factOf */ .yD)(claim), claim.evidence, page);
    return `${mark} **Found:** ${found}${log}<br>${said(claim, page)}${verdict}${instead}\n`;
}
function findingItem(finding, page) {
    const mark = finding.level === 'error' ? '\u274c' : '\u26a0\ufe0f';
    return `${mark} **${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .markdownText */ .p7)(finding.rule)}:** ${withPlaces(finding.message, (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .evidenceOf */ .X1)(finding), page)}\n`;
}
function capped(items, most, line, noun) {
    const shown = items.slice(0, most).map(line).join('\n').trimEnd();
    if (items.length <= most)
        return shown;
    return `${shown}\n\n\u2026and ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(items.length - most, `more ${noun}`)}, in the JSON result.`.trimStart();
}
function folded(title, body, isOpen) {
    return `<details${isOpen ? ' open' : ''}><summary>${title}</summary>\n\n${body}\n\n</details>`;
}
function claimItems(claims, noun, page) {
    return capped((0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .byFact */ .kc)(claims), page.problems, (claim) => claimItem(claim, page), noun);
}
function suspects(page) {
    return (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .suspectsOf */ .k_)(page.result.claims).map(([{ title, question }, claims]) => `#### ${title}\n\n${question}\n\n${claimItems(claims, 'question', page)}`);
}
function modelRows(page) {
    const { review } = page.result;
    const rows = (0,_review_js__WEBPACK_IMPORTED_MODULE_3__/* .shownRows */ .$6)(page.result);
    if (review === undefined || rows.length === 0)
        return '';
    const item = ({ weight, label, text, why, evidence }) => `- ${{ error: '\u274c ', warning: '\u26a0\ufe0f ', news: '', quiet: '' }[weight]}**${label}:** \u201c${prose(text, page)}\u201d${why && `<br>${withPlaces(why, evidence, page)}`}`;
    const quiet = rows.filter(({ weight }) => weight === 'quiet');
    return [
        `#### \ud83e\udd16 ${_review_js__WEBPACK_IMPORTED_MODULE_3__/* .REVIEW_TITLE */ .kV}`,
        capped(rows.slice(0, rows.length - quiet.length), page.problems, item, 'row'),
        quiet.length > 0
            ? folded(`${quiet.length} not refuted`, capped(quiet, page.rows, item, 'row'), page.unfolded === true)
            : '',
        `<sub>${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .markdownProse */ .h$)((0,_review_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewAccount */ .ay)(review))}</sub>`,
    ]
        .filter(Boolean)
        .join('\n\n');
}
function notChecked(page) {
    const unchecked = (0,_review_js__WEBPACK_IMPORTED_MODULE_3__/* .leftUnchecked */ .ML)(page.result);
    if (unchecked.length === 0)
        return '';
    const item = (one) => `- \u201c${prose(one.text, page)}\u201d <sub>${(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .whereSaid */ .VK)(one)}</sub>`;
    const rest = unchecked.slice(OPEN_UNCHECKED);
    if (rest.length === 0 || page.rows === 0) {
        return `#### Not checked\n\n${capped(unchecked, Math.min(page.problems, OPEN_UNCHECKED), item, 'statement')}`;
    }
    const more = folded(`${rest.length} more not checked`, capped(rest, page.rows, item, 'statement'), page.unfolded === true);
    return `#### Not checked\n\n${unchecked.slice(0, OPEN_UNCHECKED).map(item).join('\n')}\n\n${more}`;
}
/** A tick stands beside the fact alone: the sentence around it may say much more. */
function factRow(claim, page) {
    const fact = prose((0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factOf */ .yD)(claim), page);
    const found = claim.verdict === 'verified' ? `\u2705 ${fact}` : `\u2754 ${fact}<br>${said(claim, page)}`;
    return `| ${found} | ${places(claim.evidence.slice(0, 1), '', page)} | ${(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .whereSaid */ .VK)(claim).replace(' ', '&nbsp;')} |`;
}
/** The claims that do not stand above. */
function factTable(page) {
    const others = page.result.claims.filter((claim) => !(0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .isProblem */ .AN)(claim) && !claim.suspect);
    if (others.length === 0)
        return '';
    const groups = ['unverifiable', 'verified']
        .map((verdict) => ({ verdict, claims: others.filter((claim) => claim.verdict === verdict) }))
        .filter(({ claims }) => claims.length > 0);
    const title = groups.map(({ verdict, claims }) => `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(claims.length, 'claim')} ${verdict}`).join(', ');
    if (page.rows === 0)
        return `${title}. The JSON result lists them.`;
    const facts = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .byFact */ .kc)(groups.flatMap(({ claims }) => claims));
    const rows = capped(facts, page.rows, (claim) => factRow(claim, page), 'claim');
    return folded(title, `| Found | Evidence | Said in |\n|---|---|---|\n${rows}`, page.unfolded === true);
}
/** Signs of gaming the gate must be seen without a click, whatever their level. */
function isProminent(finding) {
    if ((0,_review_js__WEBPACK_IMPORTED_MODULE_3__/* .isModelRow */ .ip)(finding))
        return false;
    return finding.level === 'error' || finding.rule === 'withdrawn-claim' || finding.rule === 'gate-changed';
}
function warnings(page) {
    const found = page.result.findings.filter((finding) => !isProminent(finding) && !(0,_review_js__WEBPACK_IMPORTED_MODULE_3__/* .isModelRow */ .ip)(finding));
    if (found.length === 0 || page.rows === 0)
        return '';
    const list = capped(found, page.rows, (finding) => findingItem(finding, page), 'warning');
    const rules = [...new Set(found.map(({ rule }) => rule))].slice(0, 4).map(_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .markdownText */ .p7);
    return folded(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(found.length, 'warning')}: ${rules.join(', ')}`, list, page.unfolded === true);
}
function remarks(page) {
    const { waiver, notices, claims } = page.result;
    const prominent = notices.filter((notice) => notice.prominent).slice(0, Math.min(page.problems, 5));
    return [
        waiver?.type === 'override' ? `Accepted by ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .markdownCode */ .D9)(waiver.by)} at ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .markdownText */ .p7)(waiver.at)}.` : '',
        waiver?.type === 'report-only' ? 'The gate would fail, but `report-only` is set.' : '',
        claims.length === 0
            ? 'Nothing was verified: the report names no file, symbol or test result that can be checked.'
            : '',
        ...prominent.map(({ message }) => prose(message, page)),
    ]
        .filter(Boolean)
        .map((remark) => `> ${remark}`);
}
function notes(page) {
    const quiet = page.result.notices.filter((notice) => !notice.prominent);
    if (quiet.length === 0 || page.rows === 0)
        return '';
    const list = capped(quiet, Math.min(page.rows, 20), ({ message }) => `- ${prose(message, page)}`, 'note');
    return folded(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(quiet.length, 'note')} on the evidence`, list, false);
}
function footer({ result, links, overrideLabel, pending }) {
    const runUrl = links?.runUrl ? (0,_links_js__WEBPACK_IMPORTED_MODULE_6__/* .safeUrl */ .Pl)(links.runUrl) : null;
    const parts = [
        `Checked ${result.change.head?.slice(0, 7) ?? 'the working tree'}, ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(result.change.files, 'changed file')}`,
        result.tests ? `Tests: ${(0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .testsPhrase */ .D0)(result.tests)}` : '',
        runUrl ? `[Run](${runUrl})` : '',
    ];
    const override = overrideLabel ? ` A maintainer can accept it with the label ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .markdownCode */ .D9)(overrideLabel)}.` : '';
    const advice = result.conclusion === 'fail' && !pending ? `To pass, fix the work or correct the report.${override}\n\n` : '';
    return `${advice}<sub>${parts.filter(Boolean).join(' \u00b7 ')}</sub>`;
}
function render(page) {
    const { result } = page;
    const mark = page.pending ? '\u23f3' : MARKS[(0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .toneOf */ .YV)(result)];
    const sections = [
        `### ${mark} claimcheck: ${(0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .headline */ .Pl)(result)}${page.pending ? ' so far; waiting for CI' : ''}`,
        ...remarks(page),
        claimItems(result.claims.filter((claim) => (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .isProblem */ .AN)(claim) && !claim.suspect), 'failing claim', page),
        capped(result.findings.filter(isProminent), page.problems, (finding) => findingItem(finding, page), 'finding'),
        ...suspects(page),
        result.contract && page.problems > 10 ? (0,_contract_js__WEBPACK_IMPORTED_MODULE_0__/* .contractMarkdown */ .e)(result.contract) : '',
        modelRows(page),
        notChecked(page),
        factTable(page),
        warnings(page),
        notes(page),
        footer(page),
    ];
    return `${sections.filter(Boolean).join('\n\n')}\n`;
}
/** The review comment, the check run's summary and the job summary. */
function renderComment(result, options) {
    let text = '';
    for (const detail of DETAILS) {
        text = render({ ...options, ...detail, result });
        if (Buffer.byteLength(text) <= (options.maxBytes ?? Infinity))
            break;
    }
    return text;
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


/***/ })

};
;