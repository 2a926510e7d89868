"use strict";
exports.id = 4877;
exports.ids = [4877];
exports.modules = {

/***/ 15407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GZ: () => (/* binding */ isDenied),
/* harmony export */   Ob: () => (/* binding */ isReported),
/* harmony export */   SZ: () => (/* binding */ isAsserted),
/* harmony export */   rK: () => (/* binding */ isTrial),
/* harmony export */   s2: () => (/* binding */ clausesIn)
/* harmony export */ });
/* harmony import */ var _text_cached_by_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28039);
/* harmony import */ var _grammar_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94151);
/* harmony import */ var _grammar_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28931);
/* harmony import */ var _grammar_tokens_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67957);
/* harmony import */ var _languages_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68063);





/** Longer lead-ins give reasons, and the edits may well follow: "The cache must not outlive its owner:". */
const MAX_DENIAL_TOKENS = 8;
/** The clauses of a sentence, and after each those of its parentheses. */
const clausesIn = (0,_text_cached_by_js__WEBPACK_IMPORTED_MODULE_4__/* .cachedBy */ .u)(({ tokens }) => (0,_grammar_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clausesOf */ .IN)(tokens).flatMap((clause) => [clause, ...clause.flatMap(({ inner }) => (0,_grammar_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clausesOf */ .IN)(inner))]));
/** Makes what follows a plan, a wish, an instruction or a thing left undone. */
function isUnreal(token) {
    return (0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_2__.is)(token, 'modal', 'reader') || (token.verb?.form !== 'base' && (0,_languages_index_js__WEBPACK_IMPORTED_MODULE_3__/* .hasCue */ .GF)(token.text, 'forgone'));
}
/** It stands below "Mutants:" or "Tried and undone:", among edits that were made only to see what happens. */
function isTrial({ leadIn, heading }) {
    const isUndoing = (token) => token.verb?.action === 'undo' && token.verb.form === 'past';
    return leadIn.some(isUndoing) || [...leadIn, ...heading].some((token) => (0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_2__.is)(token, 'trial'));
}
/** It stands below "Next:" or "Not changed:". */
function isDenied(sentence) {
    const denies = (token) => isUnreal(token) || (0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_2__.is)(token, 'not', 'unchanged', 'elsewhere');
    const { leadIn, heading } = sentence;
    return (isTrial(sentence) || [leadIn, heading].some((above) => above.length <= MAX_DENIAL_TOKENS && above.some(denies)));
}
/** Whether the words around a token are said of this change, and not as a plan, a condition or a question. */
function isAsserted(sentence, token) {
    const clauses = clausesIn(sentence);
    const index = clauses.findIndex((clause) => (0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_2__/* .flattened */ .aO)(clause).includes(token));
    const clause = clauses[index];
    if (clause === undefined || (0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_2__/* .isMark */ .qi)(sentence.tokens.at(-1), '?') || isDenied(sentence))
        return false;
    const isDependent = (0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_2__.is)(clause[0], 'condition', 'subordinator') && !(0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_2__.is)(clause[0], 'so-that');
    // "I will update X and add Y" plans both. "Could not run it, so I fixed X" reports the second.
    const isReport = clause.some((word) => word.verb?.form === 'past' || (0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_2__.is)(word, 'self', 'perfect'));
    const governing = isReport ? clause : clauses.slice(0, index + 1).flat();
    const lead = token.language.verbs === 'last' ? clause : governing.filter(({ start }) => start < token.start);
    return (!isDependent &&
        !lead.some((word) => isUnreal(word) || (0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_2__.is)(word, 'condition')) &&
        !clause.some((word) => (0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_2__.is)(word, 'condition-after') && word.language.verbs === 'last'));
}
/** Asserted, and neither denied, nor told of the past or of another place, nor done only for a trial. */
function isReported(sentence, clause, token) {
    // "The upstream timeout" may well be fixed here.
    const isAttribute = (word) => (0,_grammar_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .match */ .Y)('determiner @ !PREPOSITION&!repository', clause, word) !== null && !word.text.includes(' ');
    const isOfOther = (word) => (0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_2__.is)(word, 'history', 'trial') ||
        ((0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_2__.is)(word, 'elsewhere') && !isAttribute(word)) ||
        (0,_languages_index_js__WEBPACK_IMPORTED_MODULE_3__/* .hasCue */ .GF)(word.text, 'for-a-while') ||
        (0,_languages_index_js__WEBPACK_IMPORTED_MODULE_3__/* .hasCue */ .GF)(word.text, 'other-change');
    const isNegated = clause.some((word) => word.verb?.form === 'negative' || (word.start < token.start && (0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_2__.is)(word, 'not', 'none')));
    const isAside = sentence.topic === 'background' || sentence.topic === 'reference';
    // In "PR #12 tried this, but only updated X", the later verbs are that other change's too.
    const isAnothers = !clause.some((word) => (0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_2__.is)(word, 'self')) && (0,_grammar_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .match */ .Y)("^ 'pr'? #other-change !MARK", sentence.tokens) !== null;
    return isAsserted(sentence, token) && !isAnothers && !isNegated && !isAside && !(0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_2__/* .flattened */ .aO)(clause).some(isOfOther);
}


/***/ }),

/***/ 54256:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c$: () => (/* binding */ isLiteral),
/* harmony export */   lF: () => (/* binding */ isVersion),
/* harmony export */   oR: () => (/* binding */ joined)
/* harmony export */ });
/* harmony import */ var _languages_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68063);

const VERSION = /^[@^~=<>]*v?(?!\d+\.\d+(?:x|[n\u00b5um]?s|[kKMG]i?B)$)\d+(?:\.[\dx*]+)+(?:[-+.]?[\w.-]*)$|^@?v\d+$/;
const LITERAL = /^-?\d[\d_,.]*[a-z\u00b5%]{0,4}(?: \S+)?$|^(?:true|false|null|none)$/i;
const NO_SENSES = new Set();
function isVersion({ text }) {
    return VERSION.test(text);
}
function isLiteral({ text }) {
    return LITERAL.test(text) || VERSION.test(text);
}
/** One token for `owner/name`, for `@scope/*`, for "0,5" and for "30 seconds", which the tokenizer keeps apart. */
function joined(tokens) {
    const whole = [];
    for (const [at, token] of tokens.entries()) {
        const [last, next] = [whole.at(-1), tokens[at + 1]];
        const touches = last?.end === token.start && last.shape === 'word';
        const isGlue = token.text === '/' || (token.text === ',' && /^\d+$/.test(last?.text ?? '') && /^\d/.test(next?.text ?? ''));
        const continues = touches && (/[/,]$/.test(last.text) || (isGlue && next?.start === token.end));
        const isUnit = /^[\d.,]+$/.test(last?.text ?? '') && (0,_languages_index_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCue */ .GF)(token.text, 'unit');
        if (last && (continues || isUnit)) {
            const text = last.text + (continues ? '' : ' ') + token.text;
            whole[whole.length - 1] = {
                ...last,
                text,
                end: token.end,
                senses: NO_SENSES,
                verb: null,
                count: null,
                name: null,
            };
        }
        else
            whole.push(token);
    }
    return whole;
}


/***/ }),

/***/ 94151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IN: () => (/* binding */ clausesOf),
/* harmony export */   XM: () => (/* binding */ isJoint),
/* harmony export */   v1: () => (/* binding */ isEdit)
/* harmony export */ });
/* harmony import */ var _sentences_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29431);
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67957);


const EDITS = new Set([
    'add',
    'remove',
    'rename',
    'move',
    'extract',
    'replace',
    'change',
    'adjust',
]);
/** Many verbs are nouns too: "docs and test fixtures". */
const NOUNS = ['file', 'definition', 'symbol', 'container', 'docs', 'test', 'build', 'edit', 'lint'];
const MAX_AUXILIARIES = 4;
function isEdit(token) {
    return EDITS.has(token?.verb?.action);
}
function isJoint(token) {
    return (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .isMark */ .qi)(token, ',\u3001/') || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(token, 'and', 'or');
}
/** Whether what follows a comma or an "and" is a clause, and not one more member of a list. */
function opensClause(tokens, from) {
    const ahead = tokens.slice(from, from + MAX_AUXILIARIES + 2);
    const at = ahead.findIndex((token) => !(0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(token, 'adverb', 'perfect', 'not', 'only') || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(token, 'none'));
    const [word, next] = [ahead[at], ahead[at + 1]];
    if (word === undefined || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(word, 'self', 'all', 'none', 'modal'))
        return word !== undefined;
    // "Updated `a.ts`, and `b.ts` is unchanged".
    if (word.name && (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(next, 'be') && (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .isMark */ .qi)(tokens[from - 2], ','))
        return true;
    if (word.language.verbs === 'last')
        return (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .isMark */ .qi)(tokens[from - 1], ',\u3001') && !tokens[from - 2]?.name;
    if (word.verb === null)
        return word.language.verbs === 'anywhere' && (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .isMark */ .qi)(tokens[from - 1], ',') && !word.name;
    const hasObject = next !== undefined && (next.name !== null || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(next, 'determiner', 'indefinite', 'new', 'test'));
    return !(0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(word, ...NOUNS) || (hasObject && !(0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(word, 'test'));
}
/** Cuts at colons, dashes and table bars, before "but", "if" and "which", and where a comma or "and" leads to a verb. */
function clausesOf(tokens) {
    const clauses = [[]];
    for (const [at, token] of tokens.entries()) {
        const isBreak = ((0,_sentences_js__WEBPACK_IMPORTED_MODULE_0__/* .isSeparator */ .k$)(token) && !(0,_sentences_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithinName */ .N6)(tokens, at)) ||
            (isJoint(token) && (opensClause(tokens, at + 1) || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(tokens[at + 1], 'but', 'subordinator', 'condition'))) ||
            ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .isMark */ .qi)(token, ',') && (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(tokens[at + 1], 'and') && opensClause(tokens, at + 2));
        if (isBreak || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(token, 'but', 'subordinator', 'condition'))
            clauses.push([]);
        if (!isBreak && !(0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .isMark */ .qi)(token, '.!?'))
            clauses.at(-1)?.push(token);
    }
    return clauses.filter((clause) => clause.length > 0);
}


/***/ }),

/***/ 92485:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ed: () => (/* binding */ UNSPACED),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   mb: () => (/* binding */ lexiconFor)
/* harmony export */ });
/* harmony import */ var _text_grouped_by_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69471);
/* harmony import */ var _text_remembered_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5453);
/* harmony import */ var _languages_english_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49927);
/* harmony import */ var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68063);




const UNSPACED = /^[\u3005\u3041-\u30FF\u3400-\u9FFF]/;
function listed(list) {
    return list.split(/,\s*/).filter((phrase) => phrase !== '');
}
function byInitial(lists) {
    const meanings = lists.flatMap(([meaning, phrases]) => listed(phrases).map((phrase) => ({ phrase, meaning })));
    return (0,_text_grouped_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupedBy */ .m)(meanings, ({ phrase }) => phrase.charAt(0));
}
const glossaries = new Map();
function glossaryOf(language) {
    return (0,_text_remembered_js__WEBPACK_IMPORTED_MODULE_3__/* .remembered */ .H)(glossaries, language, () => {
        const numbers = listed(language.numbers).map((words, index) => [index + 1, words.replaceAll('/', ',')]);
        return {
            verbs: byInitial(Object.entries(language.actions)),
            words: byInitial([...Object.entries(language.words), ...numbers]),
        };
    });
}
function buildTable(language, initial) {
    const table = { entries: new Map(), longest: new Map() };
    const entryOf = (phrase) => {
        const parts = UNSPACED.test(phrase) ? [...phrase] : phrase.split(' ');
        const first = parts[0] ?? '';
        const key = parts.join(' ');
        const entry = table.entries.get(key) ?? { language, senses: new Set(), verb: null, count: null };
        table.entries.set(key, entry);
        table.longest.set(first, Math.max(parts.length, table.longest.get(first) ?? 0));
        return entry;
    };
    const { verbs, words } = glossaryOf(language);
    for (const { phrase: verb, meaning: action } of verbs.get(initial) ?? []) {
        for (const [phrase, form] of language.inflect(verb))
            entryOf(phrase).verb ??= { action, form };
    }
    for (const { phrase, meaning } of words.get(initial) ?? []) {
        if (typeof meaning === 'number')
            entryOf(phrase).count = meaning;
        else
            entryOf(phrase).senses.add(meaning);
    }
    return table;
}
const tables = new Map();
/** One table for each first letter, since a report needs few of them and inflecting every verb is slow. */
function tableOf(language, word) {
    const initial = word.charAt(0);
    const own = (0,_text_remembered_js__WEBPACK_IMPORTED_MODULE_3__/* .remembered */ .H)(tables, language, () => new Map());
    return (0,_text_remembered_js__WEBPACK_IMPORTED_MODULE_3__/* .remembered */ .H)(own, initial, () => buildTable(language, initial));
}
/** A short word of another language is more likely to be a word or a name of the passage's own. */
function isTelling(key) {
    return key.length > (UNSPACED.test(key) ? 2 : 4) || /[^ -~\u3005-\u9FFF]/.test(key);
}
function lexiconFor(text) {
    const signed = _languages_index_js__WEBPACK_IMPORTED_MODULE_1__/* .OTHER_LANGUAGES */ .dE.filter(({ signs }) => signs.test(text));
    const sure = [...signed, _languages_english_js__WEBPACK_IMPORTED_MODULE_0__/* .english */ .x];
    const consulted = [...sure, ..._languages_index_js__WEBPACK_IMPORTED_MODULE_1__/* .OTHER_LANGUAGES */ .dE.filter((language) => !signed.includes(language))];
    return {
        language: signed[0] ?? _languages_english_js__WEBPACK_IMPORTED_MODULE_0__/* .english */ .x,
        match(parts, from) {
            const word = parts[from] ?? '';
            let best = null;
            for (const language of consulted) {
                const isSure = sure.includes(language);
                if (!isSure && !language.standby?.test(word))
                    continue;
                const { entries, longest } = tableOf(language, word);
                for (let length = Math.min(longest.get(word) ?? 0, parts.length - from); length > (best?.length ?? 0); length -= 1) {
                    const key = parts.slice(from, from + length).join(' ');
                    const entry = entries.get(key);
                    if (entry && (isSure || isTelling(key)))
                        best = { entry, length };
                }
            }
            return best;
        },
    };
}


/***/ }),

/***/ 28931:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ match),
/* harmony export */   o: () => (/* binding */ firstMatch)
/* harmony export */ });
/* harmony import */ var _text_remembered_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5453);
/* harmony import */ var _languages_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68063);
/* harmony import */ var _amounts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54256);
/* harmony import */ var _clauses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94151);
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67957);
// A pattern is a row of steps with spaces between them, and each step matches one token.
//
//   determiner, in, test \u2026   a sense from the language tables     add, remove \u2026   a verb's action
//   past, base, gerund \u2026     a verb's form                        'word', '\u2192'     that very text
//   PATH, SYMBOL, EDIT \u2026     one of `SHAPES` below                #unit           a cue
//   @                        the token in question                ^  $            the start and the end
//
// `a|b` is either, `a&b` both and `!a` anything but. `?`, `*` and `+` repeat a step. `name=` keeps its tokens.





/** Keeps the work on one clause linear in its length. */
const MAX_REPEATS = 8;
const SHAPES = {
    '@': (token, focus) => token === focus,
    ANY: () => true,
    PATH: ({ name }) => name?.type === 'path',
    SYMBOL: ({ name }) => name?.type === 'symbol',
    NAME: ({ name }) => name !== null,
    /** A symbol that no ordinary word is spelled like. */
    CODE_NAME: ({ name }) => name?.type === 'symbol' && name.isCodeLike,
    CODE: ({ shape }) => shape === 'code',
    QUOTE: ({ shape }) => shape === 'quote',
    ASIDE: ({ shape }) => shape === 'aside',
    MARK: ({ shape }) => shape === 'mark',
    COUNT: ({ count }) => count !== null,
    VERSION: _amounts_js__WEBPACK_IMPORTED_MODULE_1__/* .isVersion */ .lF,
    /** A number, a version, or what is quoted as a value. */
    AMOUNT: (token) => (0,_amounts_js__WEBPACK_IMPORTED_MODULE_1__/* .isLiteral */ .c$)(token) || token.shape === 'code' || token.shape === 'quote',
    LITERAL: _amounts_js__WEBPACK_IMPORTED_MODULE_1__/* .isLiteral */ .c$,
    VERB: ({ verb }) => verb !== null,
    EDIT: _clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .isEdit */ .v1,
    JOINT: _clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .isJoint */ .XM,
    /** A word that no table knows. */
    WORD: ({ shape, senses, verb, name }) => shape === 'word' && senses.size === 0 && verb === null && name === null,
    PREPOSITION: (token) => (0,_tokens_js__WEBPACK_IMPORTED_MODULE_3__.is)(token, 'in', 'to', 'from', 'with', 'of', 'for', 'by', 'like'),
    /** May stand before a verb that reports: "I have also", "\u2705". */
    LEAD: (token) => token.shape === 'mark' || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_3__.is)(token, 'self', 'adverb', 'perfect', 'only', 'and', 'but', 'so-that'),
    /** May stand before a name, and leaves the name the thing spoken of: "the new file". */
    ARTICLE: (token) => (0,_tokens_js__WEBPACK_IMPORTED_MODULE_3__.is)(token, 'determiner', 'indefinite', 'new', 'classifier', 'existing') || token.count !== null,
    /** Says what a name is: "function", "flag", "file". */
    KIND: (token) => (0,_tokens_js__WEBPACK_IMPORTED_MODULE_3__.is)(token, 'file', 'folder', 'definition', 'symbol'),
};
function testOf(term) {
    if (term.startsWith('!')) {
        const test = testOf(term.slice(1));
        return (token, focus) => !test(token, focus);
    }
    if (term.startsWith("'"))
        return ({ text }) => text.toLowerCase() === term.slice(1, -1);
    if (term.startsWith('#'))
        return ({ text }) => (0,_languages_index_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCue */ .GF)(text, term.slice(1));
    return (SHAPES[term] ?? (({ senses, verb }) => senses.has(term) || verb?.action === term || verb?.form === term));
}
function stepOf(written) {
    const [, name, terms = '', repeat] = /^(?:(\w+)=)?(.+?)([?*+])?$/.exec(written) ?? [];
    const choices = terms.split(/\|(?!'(?:$|\|))/).map((choice) => choice.split('&').map(testOf));
    const test = (token, focus) => choices.some((all) => all.every((one) => one(token, focus)));
    return {
        test: terms === '^' || terms === '$' ? terms : test,
        least: repeat === '?' || repeat === '*' ? 0 : 1,
        most: repeat === '*' || repeat === '+' ? MAX_REPEATS : 1,
        name,
    };
}
const compiled = new Map();
/** The first match in `tokens`, with repeats as long as they can be. */
function match(pattern, tokens, focus) {
    const steps = (0,_text_remembered_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .H)(compiled, pattern, () => pattern.split(/\s+/).map(stepOf));
    const failed = new Set();
    function matchFrom(index, at) {
        const step = steps[index];
        if (step === undefined)
            return {};
        const { test, least, most, name } = step;
        if (typeof test === 'string')
            return at === (test === '^' ? 0 : tokens.length) ? matchFrom(index + 1, at) : null;
        if (failed.has(at * steps.length + index))
            return null;
        let length = 0;
        while (length < most && at + length < tokens.length && test(tokens[at + length], focus))
            length += 1;
        for (; length >= least; length -= 1) {
            const rest = matchFrom(index + 1, at + length);
            if (rest)
                return name && length > 0 ? { ...rest, [name]: tokens.slice(at, at + length) } : rest;
        }
        failed.add(at * steps.length + index);
        return null;
    }
    const lastStart = steps[0]?.test === '^' ? 0 : tokens.length - 1;
    for (let start = 0; start <= lastStart; start += 1) {
        const captures = matchFrom(0, start);
        if (captures)
            return captures;
    }
    return null;
}
/** The first row of a table that matches. */
function firstMatch(table, tokens, focus) {
    for (const row of table) {
        const captures = match(row.pattern, tokens, focus);
        if (captures)
            return { row, captures };
    }
    return null;
}


/***/ }),

/***/ 29431:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N6: () => (/* binding */ isWithinName),
/* harmony export */   PC: () => (/* binding */ splitSentences),
/* harmony export */   k$: () => (/* binding */ isSeparator),
/* harmony export */   ud: () => (/* binding */ MAX_SENTENCE_TOKENS)
/* harmony export */ });
/* harmony import */ var _text_unicode_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89003);
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67957);


const CAPITALISED = (0,_text_unicode_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .unicodePattern */ .g)(String.raw `^\p{Lu}[^\p{Lu}]*$`);
/** An emoji that opens a line stands for a bullet. */
const PICTURE = /^[\u{1F300}-\u{1FAFF}\u2600-\u2728]/u;
/** Rules look along a sentence from each name in it, so its length is bounded. */
const MAX_SENTENCE_TOKENS = 250;
/** Hard wrapping fills a line further than this. */
const SHORT_LINE = 50;
const ABBREVIATION = /^(?:e\.g|i\.e|vs|cf|incl|approx|p\.ej)$/i;
const OPEN_ENDED = [
    'in',
    'to',
    'from',
    'with',
    'of',
    'for',
    'by',
    'like',
    'object',
    'and',
    'or',
    'determiner',
    'indefinite',
    'be',
    'not',
    'new',
    'subordinator',
];
function isEditVerb(token) {
    return token?.verb != null && token.verb.action !== 'observe' && token.verb.action !== 'work';
}
/** A line break is a space in hard-wrapped text, and the end of a sentence where each line says one thing. */
function startsAfresh(tokens, index, lineStart) {
    const [previous, token, next] = [tokens[index - 1], tokens[index], tokens[index + 1]];
    if (!previous || !token || token.row === previous.row)
        return false;
    if ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .isMark */ .qi)(previous, ':'))
        return true;
    if ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .isMark */ .qi)(previous, ',\u3001\u2014/') || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(previous, ...OPEN_ENDED) || token.shape === 'aside')
        return false;
    if (token.name?.type === 'path' && (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .isMark */ .qi)(next, ':\u2014'))
        return true;
    if (token.shape === 'mark')
        return (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(token, 'pass', 'fail') || PICTURE.test(token.text);
    const isCapitalised = token.shape === 'word' && CAPITALISED(token.text).test(token.text);
    if (isCapitalised && (isEditVerb(token) || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(token, 'all', 'self', 'perfect') || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .isMark */ .qi)(next, ':')))
        return true;
    if (previous.end - lineStart + token.text.length >= SHORT_LINE || previous.verb)
        return false;
    return (isCapitalised ||
        token.count !== null ||
        isEditVerb(token) ||
        (token.language.verbs !== 'after-subject' && !token.name));
}
function endsSentence(tokens, index) {
    const next = tokens[index + 1];
    // A path in parentheses after the full stop says where that sentence happened.
    const isPlaced = next?.shape === 'aside' && next.inner.length === 1 && next.inner[0]?.name?.type === 'path';
    return (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .isMark */ .qi)(tokens[index], '.!?') && !isPlaced && !ABBREVIATION.test(tokens[index - 1]?.text ?? '');
}
function splitSentences(tokens) {
    const sentences = [];
    let sentence = [];
    let lineStart = 0;
    const close = () => {
        if (sentence.some(({ shape }) => shape !== 'mark'))
            sentences.push(sentence);
        sentence = [];
    };
    for (const [index, token] of tokens.entries()) {
        if (sentence.length >= MAX_SENTENCE_TOKENS || startsAfresh(tokens, index, lineStart))
            close();
        if (token.row !== tokens[index - 1]?.row)
            lineStart = token.start;
        sentence.push(token);
        if (endsSentence(tokens, index))
            close();
    }
    close();
    return sentences;
}
function isSeparator(token) {
    return (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .isMark */ .qi)(token, ':;\u2014\u2013|-') || (token?.shape === 'mark' && token.text === '--');
}
/** The colon of `contents:write` and `test:unit`. */
function isWithinName(tokens, at) {
    const [before, mark, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
    const isPart = (word) => word?.shape === 'word' && /^[a-z][a-z-]*$/.test(word.text);
    return (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .isMark */ .qi)(mark, ':') && isPart(before) && isPart(after) && after?.start === (before?.end ?? 0) + 1;
}


/***/ }),

/***/ 67957:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aO: () => (/* binding */ flattened),
  is: () => (/* binding */ is),
  qi: () => (/* binding */ isMark),
  k8: () => (/* binding */ tokensOf)
});

// EXTERNAL MODULE: ./build/text/unicode-pattern.js
var unicode_pattern = __webpack_require__(89003);
// EXTERNAL MODULE: ./build/prose/grammar/lexicon.js
var grammar_lexicon = __webpack_require__(92485);
;// CONCATENATED MODULE: ./build/prose/grammar/names.js

const MAX_NAME_LENGTH = 400;
const EXTENSIONS = new Set(`ts tsx mts cts js jsx mjs cjs json jsonc json5 jsonl py pyi pyx ipynb go mod sum rs java kt kts scala groovy gradle
  cs csproj fs fsproj vb sln slnx props targets razor cshtml xaml rb rbs rake gemspec erb haml php swift m mm c h cc cpp
  hpp cxx cu ex exs heex erl hs ml clj lua dart zig nim jl r pl sh bash zsh fish nu bat cmd ps1 psm1 bats sql prisma
  graphql gql proto html htm css scss sass less vue svelte astro md mdx mdc rst adoc txt tex yml yaml toml ini cfg conf
  xml plist properties lock csv tsv svg png jpg jpeg gif ico webp pdf tf tfvars hcl nix kdl pkl cmake mk bzl bazel j2
  jinja jinja2 mustache handlebars gotmpl jsonnet hbs ejs tmpl tpl tera snap po pot resx sol wasm dockerfile example sample template patch pbxproj
  xcstrings bicep feature liquid twig wxml wxss webmanifest mmd puml editorconfig desktop nuspec ejs njk pug sbt cabal elm gd tscn glsl wgsl`.split(/\s+/));
const FILES_WITHOUT_EXTENSION = /^(?:Makefile|Dockerfile|Containerfile|Gemfile|Rakefile|Procfile|Justfile|justfile|Jenkinsfile|Pipfile|Podfile|Caddyfile|Vagrantfile|Brewfile|CODEOWNERS|LICENSE|README|CHANGELOG)$|^Dockerfile\.\w+$/;
const DOTFILE = /^\.(?:[\w-]*(?:ignore|rc|config|attributes|modules|keep|version|versions)|env(?:\.[\w.-]+)?)$/;
const PRODUCT = /^(?:node|next|nuxt|vue|react|nest|express|three|chart|d3|ember|angular|alpine|solid|moment|highlight|pdf|video|p5|discord|auth|day|scala|vis|anime|pixi|babylon|hls|transformers|tesseract)\.js$/i;
/** iMessage, gRPC. */
const BRAND = /^[a-z][A-Z][A-Za-z]*$/;
const NAME_OF_A_SPELLING = /^(?:camel|pascal|snake|screaming_snake|upper|lower)_?case$/i;
const MEMBER_OF_OBJECT = /^(?:res|req|response|request|resp|r|this|self|ctx|console|process|import\.meta|express|c)\.(?:json|html|txt|conf|config|lock|properties)$/;
const PATH_CHARACTERS = (0,unicode_pattern/* unicodePattern */.g)(String.raw `^(?:[A-Za-z]:(?=[\\/]))?[\p{L}\p{N}\p{M}_.@$+~*?\-/\\{},[\]() \u2026]+$`);
const LETTER = (0,unicode_pattern/* unicodePattern */.g)(String.raw `\p{L}`);
const PLACE_IN_FILE = /(?:(?::L?|#L)(\d{1,7})(?:[-\u2013]L?(\d{1,7})|:\d{1,4})?|(?:::?|#)([A-Za-z_][\w:.[\]-]*)(?:\(\))?)$/;
const DECLARATION_WORDS = /^(?:(?:pub|public|private|protected|internal|static|async|export|default|const|let|var|val|def|fn|fun|func|function|class|struct|enum|interface|type|trait) +)+/;
const IDENTIFIER = /^[@$:.<#]?[A-Za-z_$][\w$]*(?:(?:\.|::|#|->|-|:(?=[a-z]))[A-Za-z_$\d][\w$]*)*/;
const AFTER_IDENTIFIER = /^(?:$|[?!]?(?:$|[(<[:=])| *(?:=|\{|\/?>$|\())/;
const WITH_ARITY = /^[\w.?!]+\/\d$/;
const FLAG = /^--?[A-Za-z][\w-]*(?=$|[ =])/;
const ROUTE = /^(?:(?:GET|POST|PUT|PATCH|DELETE) +)?(\/[\w{}:<>[\]*./-]+)(?:\?\S*)?$/;
const CODE_LIKE = /_|^[^A-Z]*[a-z\d][A-Z][a-z]|^--|(?:[A-Z]+[a-z\d]+){3}|^[A-Z]{3,}[a-z]+[A-Z]|^@/;
const HUMPED = /^[A-Z][A-Za-z\d]*[a-z\d][A-Z][a-z]\w*$|^[A-Z]{2,}[a-z]{2}\w*$/;
const DOTTED = /^@?[A-Za-z_]\w+(?:(?:\.|::|#)[A-Za-z_]\w+)+$/;
function isFileName(path) {
    const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    if (FILES_WITHOUT_EXTENSION.test(name) || DOTFILE.test(name))
        return true;
    const dot = name.lastIndexOf('.');
    const extension = name.slice(dot + 1).replace(/^\{|[,}].*$/g, '');
    if (dot < 1 || !EXTENSIONS.has(/^(?:R|MD|TXT|RST)$/.test(extension) ? extension.toLowerCase() : extension))
        return false;
    return (name !== path || !(PRODUCT.test(name) || MEMBER_OF_OBJECT.test(name) || /^(?:org|com|io|net)\.\w+\./.test(name)));
}
/** `docs/user guide.md` is one path; `cat docs/guide.md` and `a.ts b.ts` are not. */
function isOneSpacedPath(path) {
    const words = path.replace(/, /g, ',').split(' ');
    if (words.length === 1)
        return true;
    if (words.length > 6 || words.slice(0, -1).some(isFileName) || words.some((word) => /^-\S/.test(word)))
        return false;
    return isFileName(path) && (/[^.][\\/]|^[^a-z.]/.test(words[0] ?? '') || !/^[a-z\d-]+$/.test(words[0] ?? ''));
}
function pathName(written) {
    const place = PLACE_IN_FILE.exec(written);
    const path = place ? written.slice(0, place.index) : written;
    if (path.startsWith('@/') || !PATH_CHARACTERS(path).test(path) || !LETTER(path).test(path) || !isOneSpacedPath(path))
        return null;
    const isFile = isFileName(path);
    if (!isFile && (place !== null || !/[\\/]|^\.[a-z][a-z-]{5,}$/.test(path) || /^[@/]|\(\)/.test(path)))
        return null;
    const [, first, last = first, member = null] = place ?? [];
    return { type: 'path', path, isFile, lines: first ? { first: Number(first), last: Number(last) } : null, member };
}
function symbolName(name, isCalled) {
    return { type: 'symbol', name, isCalled, isCodeLike: isCalled || CODE_LIKE.test(name) };
}
/** What stands between backticks. */
function nameInCode(span) {
    if (span.length > MAX_NAME_LENGTH)
        return null;
    // Hard wrapping breaks a long path after a slash or a hyphen.
    const text = span
        .replace(/(?<=\w[/-])\n */g, '')
        .replace(/\s+/g, ' ')
        .trim();
    const route = ROUTE.exec(text)?.[1];
    if (route && (route !== text || !isFileName(route)))
        return symbolName(route, false);
    const path = pathName(text);
    if (path && !WITH_ARITY.test(text))
        return path;
    const flag = FLAG.exec(text)?.[0];
    if (flag)
        return symbolName(flag, false);
    const declared = text.replace(DECLARATION_WORDS, '').replace(/\/\d$/, '()');
    const identifier = IDENTIFIER.exec(declared)?.[0];
    const rest = declared.slice(identifier?.length ?? 0);
    if (identifier && AFTER_IDENTIFIER.test(rest) && !/^[A-Z_]+=\S* \w/.test(text)) {
        const ending = /^[?!](?=$|\()/.exec(rest)?.[0] ?? '';
        return symbolName(identifier.replace(/^[<:.#]/, '') + ending, /^[?!]?\(/.test(rest));
    }
    return /^(?:\$ )?[\w./=-]+ \S/.test(text) ? { type: 'command', line: text.replace(/^\$ /, '') } : null;
}
/** A word of running text, which is a name only if its spelling says so. */
function nameInProse(word) {
    if (word.length > MAX_NAME_LENGTH || (/^[A-Z]?[a-z]*$/.test(word) && !FILES_WITHOUT_EXTENSION.test(word)))
        return null;
    const path = pathName(word);
    if (path)
        return path.isFile ||
            /^\.|\/$|\*|^[a-z\d_-]+(?:\/[a-z\d_-]+){2,}$|^(?:src|lib|docs|tests?|apps?|packages)\//.test(word)
            ? path
            : null;
    if (/^\/[a-z][\w{}:/-]*\/[\w{}:-]+$/.test(word) || /^--[a-z]/.test(word))
        return nameInCode(word);
    const isCalled = word.endsWith('()');
    const name = (isCalled ? word.slice(0, -2) : word).replace(/=.*/, '');
    if (IDENTIFIER.exec(name)?.[0] !== name ||
        PRODUCT.test(name) ||
        (BRAND.test(name) && !isCalled) ||
        NAME_OF_A_SPELLING.test(name))
        return null;
    const isName = isCalled || DOTTED.test(name) || (!name.includes('-') && (CODE_LIKE.test(name) || HUMPED.test(name)));
    return isName ? symbolName(name, isCalled) : null;
}

;// CONCATENATED MODULE: ./build/prose/grammar/tokens.js



const NO_SENSES = new Set();
const NO_TOKENS = [];
const UNSPACED_CHARACTER = String.raw `[\u3005\u3041-\u30FF\u3400-\u9FFF]`;
const WITHIN_WORD = [
    String.raw `[_@$/\\*[\]=^%]|-(?!-?>)|\.(?=[^\s.)"'\x60])|\.\.\.?(?=/)|[#+](?=\w)`,
    String.raw `\{[\w.,/ -]{1,200}\}`,
    String.raw `(?<=/)\([\w-]{1,40}\)(?=/)`,
    String.raw `(?<=\w)(?:\(\)|::(?=\w)|:(?=\d|\\)|'(?!s\b)(?=[a-z])|(?<=\b(?:[Ii]t|[Ll]et|[Tt]hat|[Tt]here))')`,
    String.raw `~(?=/)|(?<=\w)\|(?=\w)|(?<=/):(?=\w)|(?<=\d),(?=\d{3}\b)`,
].join('|');
const ATOM = (0,unicode_pattern/* unicodePattern */.g)([
    '`(?<code>[^`]{1,2000})`',
    '["\u201c\u300c](?<quote>[^"\u201c\u201d\u300c\u300d]{1,300})["\u201d\u300d]',
    String.raw `(?<=^|[\s(])['\u2018](?<single>[^'\u2018\s][^'\u2018\n]{0,120})'(?![a-z])`,
    String.raw `(?<url>https?://[^\s)\uff09]+)`,
    String.raw `(?<mark>--?>|=>|'s\b|(?<=\s)--?(?=\s))`,
    String.raw `(?<word>${UNSPACED_CHARACTER}|(?:(?!${UNSPACED_CHARACTER})[\p{L}\p{N}\p{M}]|${WITHIN_WORD}){1,500})`,
    String.raw `\S`,
].join('|'), 'g');
const LETTER_OR_DIGIT = (0,unicode_pattern/* unicodePattern */.g)(String.raw `[\p{L}\p{N}]`);
const ASCII_MARKS = {
    '\uff08': '(',
    '\uff09': ')',
    '\uff0c': ',',
    '\uff1a': ':',
    '\uff1b': ';',
    '\u3002': '.',
    '\uff01': '!',
    '\uff1f': '?',
};
const ABBREVIATION = /^(?:BE|IT|ES|DE|EN|PATCH|PUT|DELETE)$/;
const SLASHED_WORDS = /^[\w$.-]+(?:\(\))?(?:\/[\w$.-]+(?:\(\))?)+$/;
function is(token, ...senses) {
    if (token === undefined || token.senses.size === 0)
        return false;
    for (const sense of senses)
        if (token.senses.has(sense))
            return true;
    return false;
}
function isMark(token, marks) {
    return token?.shape === 'mark' && token.text.length === 1 && marks.includes(token.text);
}
function isAside({ shape }) {
    return shape === 'aside';
}
/** Asides replaced by their content. */
function flattened(tokens) {
    return tokens.some(isAside) ? tokens.flatMap((token) => (isAside(token) ? token.inner : [token])) : tokens;
}
/** "add/update" and "a.ts/b.ts" are lists, where "src/a.ts" is a path. */
function slashedParts(word) {
    if (!SLASHED_WORDS.test(word) || /^\d+\/\d+$|^[a-z]+\.(?:com|org|io|in|dev)\//.test(word))
        return [word];
    const parts = word.split('/');
    const areFiles = parts.map(nameInProse).every((name) => name?.type === 'path' && name.isFile);
    return areFiles || nameInProse(word) === null ? word.split(/(\/)/) : [word];
}
function atomsOf(text) {
    const atoms = [];
    let row = 0;
    let nextBreak = text.indexOf('\n');
    for (const { 0: whole, index: start, groups = {} } of text.matchAll(ATOM(text))) {
        for (; nextBreak >= 0 && nextBreak < start; nextBreak = text.indexOf('\n', nextBreak + 1))
            row += 1;
        const quoted = groups.quote ?? groups.single ?? groups.url;
        const place = { start, end: start + whole.length, row };
        if (groups.code !== undefined)
            atoms.push({ shape: 'code', text: groups.code, ...place });
        else if (quoted !== undefined)
            atoms.push({ shape: 'quote', text: quoted, ...place });
        else if (groups.word === undefined)
            atoms.push({ shape: 'mark', text: ASCII_MARKS[whole] ?? whole, ...place });
        else {
            let at = start;
            for (const part of slashedParts(whole)) {
                // Emphasis next to Chinese or Japanese punctuation is left unparsed by Markdown.
                const word = part.replace(/^\*\*(?![/.])|(?<![/*])\*\*$/g, '');
                const shape = LETTER_OR_DIGIT(word).test(word) ? 'word' : 'mark';
                if (word !== '')
                    atoms.push({ shape, text: word, start: at, end: at + part.length, row });
                at += part.length;
            }
        }
    }
    return atoms;
}
function nameOf({ shape, text }) {
    if (shape === 'code')
        return nameInCode(text);
    if (shape === 'word')
        return nameInProse(text);
    const quoted = shape === 'quote' ? nameInCode(text.replaceAll('`', '')) : null;
    return quoted?.type === 'path' && quoted.isFile ? quoted : null;
}
function countOf({ shape, text }) {
    return shape !== 'mark' && /^\d{1,3}(?:[,.]\d{3})*$|^\d{1,9}$/.test(text) ? Number(text.replace(/[,.]/g, '')) : null;
}
function lookUp(atoms, source, lexicon) {
    const parts = atoms.map(({ shape, text }) => (shape === 'word' || shape === 'mark' ? text.toLowerCase() : ''));
    const tokens = [];
    for (let at = 0; at < atoms.length;) {
        const atom = atoms[at];
        const name = nameOf(atom);
        const isWord = name ? /^[A-Z][A-Za-z]+$|^(?:dev|peer)Dependency$/.test(atom.text) : !ABBREVIATION.test(atom.text);
        const found = isWord ? lexicon.match(parts, at) : null;
        const length = found?.length ?? 1;
        const end = atoms[at + length - 1]?.end ?? atom.end;
        const previous = tokens.at(-1);
        at += length;
        if (!found && previous && isUnknownRun(previous) && previous.end === atom.start && grammar_lexicon/* UNSPACED */.Ed.test(atom.text)) {
            previous.text += atom.text;
            previous.end = end;
            continue;
        }
        const { language = lexicon.language, senses = NO_SENSES, verb = null, count = countOf(atom) } = found?.entry ?? {};
        const text = length === 1 ? atom.text : source.slice(atom.start, end);
        const kept = found && name?.type !== 'path' ? null : name;
        tokens.push({
            shape: atom.shape,
            text,
            start: atom.start,
            end,
            row: atom.row,
            language,
            senses,
            verb,
            count,
            name: kept,
            inner: NO_TOKENS,
        });
    }
    return tokens;
}
function isUnknownRun(token) {
    return (token.shape === 'word' &&
        token.senses.size === 0 &&
        !token.verb &&
        token.count === null &&
        grammar_lexicon/* UNSPACED */.Ed.test(token.text));
}
/** Folds each outermost pair of parentheses into one token. */
function withAsides(tokens) {
    const closerOf = new Map();
    const opened = [];
    for (const [index, token] of tokens.entries()) {
        if (isMark(token, '('))
            opened.push(index);
        const opener = isMark(token, ')') ? opened.pop() : undefined;
        if (opener !== undefined && index - opener < 200)
            closerOf.set(opener, index);
    }
    const folded = [];
    for (let index = 0; index < tokens.length; index += 1) {
        const token = tokens[index];
        const closer = closerOf.get(index) ?? index;
        const inner = tokens.slice(index + 1, closer);
        folded.push(closer === index ? token : { ...token, shape: 'aside', end: tokens[closer]?.end ?? token.end, inner });
        index = closer;
    }
    return folded;
}
function tokensOf(text) {
    const prose = text.replace(/`[^`]*`/g, ' ');
    return withAsides(lookUp(atomsOf(text), text, (0,grammar_lexicon/* lexiconFor */.mb)(prose)));
}


/***/ }),

/***/ 41744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ mentionsIn),
/* harmony export */   n: () => (/* binding */ withoutFellows)
/* harmony export */ });
/* harmony import */ var _assertion_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15407);
/* harmony import */ var _grammar_clauses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94151);


function mentionsIn(sentence, isMeant) {
    return (0,_assertion_js__WEBPACK_IMPORTED_MODULE_0__/* .clausesIn */ .s2)(sentence).flatMap((clause) => clause.filter((token, at) => isMeant(token, at, clause)).map((token) => ({ sentence, clause, token })));
}
/** The tokens with the other members of the token's list left out: "`a`, `b` and `c`" as "`b`". */
function withoutFellows(tokens, token) {
    const at = tokens.indexOf(token);
    const edge = (step) => {
        let last = at;
        for (let next = at + step; next >= 0 && next < tokens.length; next += step) {
            const other = tokens[next];
            if (other.name?.type === token.name?.type && token.name && (0,_grammar_clauses_js__WEBPACK_IMPORTED_MODULE_1__/* .isJoint */ .XM)(tokens[next - step]))
                last = next;
            else if (!(0,_grammar_clauses_js__WEBPACK_IMPORTED_MODULE_1__/* .isJoint */ .XM)(other) && other.shape !== 'aside')
                break;
        }
        return last;
    };
    return [...tokens.slice(0, edge(-1)), token, ...tokens.slice(edge(1) + 1)];
}


/***/ }),

/***/ 67444:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ findPhrase),
  _: () => (/* binding */ hasPhrase)
});

// EXTERNAL MODULE: ./build/text/remembered.js
var remembered = __webpack_require__(5453);
;// CONCATENATED MODULE: ./build/prose/languages/set-phrases/chinese.js
const chinese = {
    'changelog-updated': /(?:^\W?|\u5df2|\u540c\u6b65)(?:\u66f4\u65b0|\u6dfb\u52a0|\u8865\u5145)\u4e86? ?(?:changelog|\u66f4\u65b0\u65e5\u5fd7|\u53d8\u66f4\u65e5\u5fd7)|(?:changelog|\u66f4\u65b0\u65e5\u5fd7|\u53d8\u66f4\u65e5\u5fd7) ?\u5df2\u66f4\u65b0/,
    'docs-updated': /(?:^|\u5df2|\u540c\u6b65)\u66f4\u65b0\u4e86?(?:\u76f8\u5173)?\u6587\u6863(?:$|[\u3002\uff0c,])|^(?:\u76f8\u5173)?\u6587\u6863\u5df2(?:\u540c\u6b65)?\u66f4\u65b0/,
    'no-breaking-change': /(?:\u65e0|\u6ca1\u6709|\u4e0d\u542b|\u4e0d\u5305\u542b)(?:\u4efb\u4f55)?\u7834\u574f\u6027(?:\u53d8\u66f4|\u66f4\u6539|\u6539\u52a8)/,
    'nothing-changed': /(?:\u6ca1\u6709|\u672a)(?:\u4fee\u6539|\u6539\u52a8|\u66f4\u6539)\u4efb\u4f55\u6587\u4ef6\u3002?$/,
    'no-migration': /(?:\u65e0\u9700|\u4e0d\u9700\u8981|\u6ca1\u6709|\u65e0)\u6570\u636e\u5e93\u8fc1\u79fb/,
    committed: /(?:\u6539\u52a8|\u66f4\u6539|\u4fee\u6539|\u4ee3\u7801)\u5df2\u63d0\u4ea4|^\u5df2\u63d0\u4ea4/,
    'now-uses': /\u73b0\u5728(?:\u4f7f\u7528|\u8c03\u7528|\u6539\u7528) ?/,
    'coverage-is': /\u8986\u76d6\u7387(?:\u73b0\u5728|\u73b0|\u5df2|\u4e3a|\u662f|\u8fbe\u5230|\u8fbe|\u63d0\u5347|\u63d0\u9ad8|\u5230|\u81f3|[ \uff1a:])*(?=[\d.]+ ?%)/,
    'has-value': /^[\s\uff08(\uff0c\uff1a]*(?:\u9ed8\u8ba4\u503c?[\u4e3a\u662f]?|\u4e3a)[\s\uff1a:=`]*$/,
    default: /\u9ed8\u8ba4/,
    limit: /\u6700\u591a|\u6700\u5927|\u4e0a\u9650|\u8d85\u65f6|\u9650\u5236/,
    'other-number': /(?:\u4ece|\u7531|\u539f\u6765|\u539f\u4e3a|\u4e4b\u524d|\u4f8b\u5982|\u7b2c)\s?$/,
    about: /\u7ea6\s?$/,
    'at-least': /(?:\u8d85\u8fc7|\u81f3\u5c11)\s?$/,
    unit: /^ ?(?:\u6beb\u79d2|\u79d2|\u5206\u949f|\u5c0f\u65f6|\u5929)/,
    tests: /^ ?[\u4e2a\u6761\u9879](?:\u65b0\u7684?|\u5355\u5143|\u96c6\u6210|\u56de\u5f52)*(?:\u6d4b\u8bd5|\u7528\u4f8b)(?!\u6587\u4ef6)/,
    'files-changed': /^ ?\u4e2a\u6587\u4ef6(?:\u88ab)?(?:\u4fee\u6539|\u53d8\u66f4|\u6539\u52a8)/,
    new: /\u65b0\u589e|\u6dfb\u52a0|\u8865\u5145/,
    undone: /\u56de\u6eda|\u56de\u9000|\u64a4\u9500|\u8fd8\u539f|\u6062\u590d|\u6700\u521d|\u4e34\u65f6/,
    removed: /\u5220\u9664|\u79fb\u9664|\u53bb\u6389|\u53bb\u9664|\u6e05\u7406/,
    former: /\u4e0d\u518d|\u539f\u6765|\u539f\u5148|\u4e4b\u524d|\u65e7|\u66ff\u6362|\u66ff\u4ee3|\u53d6\u4ee3|\u91cd\u547d\u540d|\u6539\u540d|\u6539\u4e3a|\u800c\u975e|\u8fc1\u79fb/,
    'left-alone': /\u4e0d\u53d8|\u4fdd\u6301|\u4fdd\u7559|\u73b0\u6709|\u5df2\u6709|\u53c2\u8003|\u4e00\u81f4/,
    denied: /\u4e0d|\u672a|\u6ca1\u6709|\u65e0|\u7701\u7565/,
    proviso: /\u5982\u9002\u7528|\u5982\u6709|\u5982\u9700|\u5982\u679c|\u82e5/,
    narrowed: /\u9664\u4e86|\u9664\u5916|\u4f46/,
    part: /\u6a21\u5757|\u6587\u4ef6|\u65b0\u589e|\u7684/,
    everywhere: /\u6240\u6709|\u5168\u90e8|\u5168\u5c40/,
    fixed: /\u4fee\u590d|\u89e3\u51b3/,
    database: /\u67e5\u8be2|\u6570\u636e\u5e93|\u5b57\u6bb5/,
    fault: /\u5d29\u6e83|\u5f02\u5e38|\u62a5\u9519|\u6cc4\u6f0f/,
    implemented: /\u5b9e\u73b0/,
    uncommitted: /\u672a\u63d0\u4ea4/,
    cosmetic: /\u6ce8\u91ca|\u6587\u6863|\u62fc\u5199|\u9519\u522b\u5b57|\u683c\u5f0f|\u7f29\u8fdb/,
    unfinished: /\u5360\u4f4d|\u5f85\u5b9e\u73b0|\u6682\u672a|\u6682\u65f6/,
};

// EXTERNAL MODULE: ./build/text/any-of.js
var any_of = __webpack_require__(2179);
;// CONCATENATED MODULE: ./build/prose/languages/set-phrases/english.js

/** "Updated the X" or "X updated" at the start of a clause. In the middle of one it tells what a program does. */
function updated(thing, more) {
    const start = /(?:^\W*|\b(?:I|we|I've|we've|I have|we have|also|this (?:PR|change)) )/.source;
    const verb = /(?:updated?|updates|added|adds?|wrote)/.source;
    const filler = /(?:(?:the|an?|new|relevant|corresponding|necessary|project|user|API) ){0,3}/.source;
    const passive = /(?:entry |file )?(?:(?:is|was|are|were|has been|have been) )?(?:updated|added)\b/.source;
    const end = /(?=\W*$|\s*[,;(]| (?:and (?:\w+ed|(?:the )?(?:docs|documentation|readme|changelog|tests|examples))|for|to|with|accordingly|entry|entries|file|note)\b)/
        .source;
    const active = `(?:${start}${verb}|(?<=\\band )(?:updated|added))(?: ?(?:/|or|and) ?${verb})? ${filler}${thing.source}${end}`;
    return new RegExp(`${active}|^\\W*${filler}${thing.source} ${passive}|${more.source}`);
}
const english = {
    'changelog-updated': updated(/(?:change ?log|changeset)/, /\b(?:added|recorded|noted) (?:an? (?:entry|note|line)|it|this|the change) (?:to|in) the change ?log\b/),
    'docs-updated': updated(/(?:docs|documentation)/, /\bI have made (?:the )?corresponding changes to the documentation/),
    'no-breaking-change': (0,any_of/* anyOf */.E)(/\b(?:no|without(?: any)?|not a|not (?:introduce|contain|include)(?: any| a)?) (?:API[ -])?breaking(?: API)? changes?\b/, /\bbreaking changes?\W{1,6}(?:none|no)\W*$|\bno (?:changes? to the public API|public API changes?)\b/, /(?:^\W*|\b(?:this|it|changes?|PR) (?:is|are|remains?) )(?:fully |100% )?backwards?[ -]compatible\W*$/),
    'nothing-changed': (0,any_of/* anyOf */.E)(/\b(?:I|we) (?:did not|didn't|have not|haven't) (?:change|modif|edit|touch)\w* (?:any files?|anything)(?=\W*$|[;,])/, /^\W*no files? (?:(?:was|were|has been|have been) )?(?:changed|modified|edited|touched)(?=\W*$|[;,])/, /\b(?:I|we) (?:have )?(?:made no (?:file )?(?:changes|edits)|changed (?:nothing|no files))(?=\W*$|[;,])/, /^\W*no (?:file )?(?:changes|edits) (?:were|have been) made(?=\W*$|[;,])/),
    'no-migration': /\bno (?:new |database |DB |schema )*migrations?(?=\W*$|[,;]| (?:(?:is|are|was|were) )?(?:needed|required|necessary|created|added|included)\b)/,
    committed: (0,any_of/* anyOf */.E)(/(?:^\W*|\b(?:I|I've|I have|and|then) )committed(?: and pushed)?(?: (?:it|them|this|everything|(?:the|all|my)(?: the)? (?:changes?|fix|work)))?(?=\W*$| (?:as|in|to|on|with|and pushed)\b|[:(,]| [(`])/, /\b(?:changes?|fix|work|everything) (?:is|are|was|were|has been|have been) (?:now |all )?committed\b/),
    'now-uses': /\bnow (?:uses?|calls?|relies on|goes through|delegates to) (?:the |a )?(?:new |shared |existing )?/,
    'coverage-is': /\bcoverage\b(?:[ :]+(?:is|now|at|of|has|stands|remains|stays|went|rose|reaches|increased|improved|up|to|from [\d.]+ ?%|[\d.]+ ?% ?(?:\u2192|->)|about|around|over|above|at least))*[ :~>\u2265]*(?=[\d.]+ ?%(?! ?(?:\u2192|->|to \d)))|(?=\b[\d.]+ ?% (?:test |line |code |statement )?coverage\b)/,
    'has-value': /^(?:\s?(?:constant|option|setting|flag|env(?:ironment)? var(?:iable)?|parameter))?[\s(,:=\u2014\u2013]*(?:is |of |(?:which )?defaults? ?(?:to|of|is|value)?|with a default of|set to|now|currently)*[\s:=`]*$/,
    default: /\bdefault/,
    limit: /\b(?:timeout|limit|max(?:imum)?|min(?:imum)?|at most|up to|cap(?:ped|s)?|threshold|interval|ttl|delay|every)\b/,
    'other-number': /\b(?:from|was|were|previous(?:ly)?|old|than|instead of|not|e\.g\.?|example|like|say|line|step|phase|issue|PR|version)\W{0,3}$/,
    about: /(?:\b(?:about|around|roughly|approximately|nearly|almost)|[~\u2248])\s?$/,
    'at-least': /(?:\b(?:over|above|at least|more than)|[>\u2265])\s?$/,
    unit: /^[ -]?(?:ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|[kmg]i?b|k)\b|^ ?%/,
    tests: /^ (?:(?!of |more |other |existing |failing |old |remaining )[\w`-]+ ){0,3}?(?:tests|cases|specs)\b(?! (?:files|suites))/,
    'files-changed': /^ files (?:were )?(?:changed|modified|touched)\b/,
    new: /\b(?:new|add(?:s|ed)?|wrote|introduc\w+)\b/,
    undone: (0,any_of/* anyOf */.E)(/\b(?:revert\w*|restor\w+|undo|undid|undone|roll(?:ed)? back|back(?:ed)? out|supersede\w*|abandon\w*)\b/, /\b(?:temporar\w+|originally|initially|at first|tried|experiment\w*)\b/, /\b(?:earlier|previous|first|initial|original|prior) (?:commit|version|revision|iteration|approach|attempt|draft)/),
    removed: /\b(?:remov\w+|delet\w+|drop(?:s|ped|ping)?|eliminat\w+|strip(?:s|ped)?|clean(?:s|ed)? ?up|inlin\w+|gone|unused|dead)\b/,
    former: /\b(?:instead|rather than|no longer|previous(?:ly)?|former(?:ly)?|old|legacy|was|were|used to|replac\w+|renam\w+|mov(?:e[ds]?|ing)|switch\w*|migrat\w+|merged?|consolidat\w+|avoid\w*|alternativ\w+|unlike|vs)\b|\u2192|->/,
    'left-alone': /\b(?:unchanged|untouched|unmodified|unaffected|as[ -]is|already|existing|see|per|specified|described|according|based on|from the|point\w* (?:to|at)|same|like|mirror\w*|match\w*|follow\w*|keeps?|kept|leaves?|left|stays?|remains?|still)\b/,
    'other-work': /(?:#|\/(?:pull|issues|commit)\/)\d+(?!\d*\)$)/,
    denied: /\b(?:no|not|never|without|neither|nor|none|omit\w*|absent|lacks?|left out|deferred|declined|unnecessary|out of scope)\b|n't\b/,
    proviso: /\b(?:if|where|when|as) (?:applicable|necessary|needed|appropriate|relevant|required|any)\b|\bN\/A\b|\b(?:if|or) |~~/,
    narrowed: /\b(?:except|apart from|other than|besides|but|unless|otherwise|repo(?:sitory)?|submodule|for (?!users|callers)\w+|in (?:this|that) (?:turn|step))\b/,
    part: /\b(?:for|on|in|new|changed|patch|diff|module|package|file|class|function|component)\b/,
    everywhere: /\b(?:everywhere|throughout|across the (?:code ?base|repo\w*|project)|(?:all|every) (?:\w+ )?(?:callers?|call ?sites?|usages?|uses|references?|occurrences?))\b/,
    fixed: /\b(?:fix(?:e[ds])?|resolved?|repaired|patched|handled?)\b/,
    database: /sql|\b(?:quer(?:y|ies)|database|db|schema|migrations?|columns?|tables?|postgres\w*)\b/,
    fault: /\b(?:crash\w*|bugs?|errors?|exceptions?|leaks?|race|deadlock|hangs?|overflow|regression|off-by-one|failures?|panics?)\b/,
    implemented: /\bimplement(?:s|ed)?\b/,
    uncommitted: /\b(?:uncommitted|unstaged|untracked|not (?:yet |been )?committed)\b|(?:n't|not) commit\b/,
    cosmetic: /comment|docs?\b|document|docstring|typo|spell|grammar|wording|format|indent|white ?space|new ?line|blank|lint|style|clippy|prettier|warning|\btodo|\blinks?\b|licen[cs]e|header|annotation|example|reference|description|\bnote|stale/,
    unfinished: /\b(?:stub\w*|placeholders?|skeletons?|scaffold\w*|todo|no-?op|for now|not (?:yet )?implemented|follow-up|later)\b/,
};

;// CONCATENATED MODULE: ./build/prose/languages/set-phrases/japanese.js
const japanese = {
    'changelog-updated': /(?:changelog|\u5909\u66f4\u5c65\u6b74) ?(?:\u3092\u66f4\u65b0|\u306b\u8ffd\u8a18|\u306b(?:\u30a8\u30f3\u30c8\u30ea|\u9805\u76ee)\u3092\u8ffd\u52a0)(?:\u3057\u305f|\u3057\u307e\u3057\u305f|\u6e08\u307f|\u3002|$)/,
    'docs-updated': /^(?:\u95a2\u9023)?\u30c9\u30ad\u30e5\u30e1\u30f3\u30c8[\u3092\u3082]?\u66f4\u65b0(?:\u3057\u305f|\u3057\u307e\u3057\u305f|\u6e08\u307f|\u3002|$)/,
    'no-breaking-change': /\u7834\u58ca\u7684\u5909\u66f4[\u306f\u3082\uff1a: ]*(?:\u306a\u3057|\u7121\u3057|\u306a\u3044|\u3042\u308a\u307e\u305b\u3093)/,
    'nothing-changed': /\u30d5\u30a1\u30a4\u30eb\u306f(?:\u4f55\u3082|\u4e00\u5207)?\u5909\u66f4\u3057\u3066(?:\u3044\u307e\u305b\u3093|\u3044\u306a\u3044)\u3002?$/,
    'no-migration': /\u30de\u30a4\u30b0\u30ec\u30fc\u30b7\u30e7\u30f3\u306f?(?:\u4e0d\u8981|\u306a\u3057|\u3042\u308a\u307e\u305b\u3093)/,
    committed: /\u30b3\u30df\u30c3\u30c8(?:\u3057\u307e\u3057\u305f|\u6e08\u307f\u3067\u3059)/,
    'now-uses-after': / ?\u3092(?:\u4f7f\u3046|\u4f7f\u7528\u3059\u308b|\u547c\u3076|\u547c\u3073\u51fa\u3059)\u3088\u3046\u306b(?:\u306a\u308a\u307e\u3057\u305f|\u306a\u3063\u305f|\u3057\u307e\u3057\u305f|\u3057\u305f|\u5909\u66f4)(?:\u3057\u307e\u3057\u305f|\u3057\u305f)?\u3002?$/,
    'coverage-is': /\u30ab\u30d0\u30ec\u30c3\u30b8(?:\u306f|\u304c|\u3092|\u73fe\u5728|[ \uff1a:])*(?=[\d.]+ ?%(?! ?(?:\u304b\u3089|\u2192|->)))/,
    'has-value': /^[\s\uff08(\u3001\uff1a]*\u306e?(?:(?:\u30c7\u30d5\u30a9\u30eb\u30c8|\u65e2\u5b9a)\u5024?\u306f?|\u306f)[\s\uff1a:=`]*$/,
    default: /\u30c7\u30d5\u30a9\u30eb\u30c8|\u65e2\u5b9a/,
    limit: /\u6700\u5927|\u4e0a\u9650|\u30bf\u30a4\u30e0\u30a2\u30a6\u30c8/,
    'other-number': /(?:\u4ee5\u524d\u306f|\u5f93\u6765\u306f?|\u65e7|\u4f8b\u3048\u3070)\s?$/,
    about: /\u7d04\s?$/,
    unit: /^ ?(?:\u30df\u30ea\u79d2|\u79d2|\u5206|\u6642\u9593|\u65e5)/,
    tests: /^ ?(?:\u4ef6|\u500b|\u3064)?\u306e?(?:\u65b0\u898f|\u65b0\u3057\u3044|\u5358\u4f53|\u30e6\u30cb\u30c3\u30c8)*\u30c6\u30b9\u30c8(?!\u30d5\u30a1\u30a4\u30eb)/,
    'files-changed': /^ ?\u30d5\u30a1\u30a4\u30eb\u3092?\u5909\u66f4/,
    new: /\u8ffd\u52a0|\u65b0\u898f/,
    undone: /\u623b[\u3057\u3059]|\u53d6\u308a\u6d88|\u30ea\u30d0\u30fc\u30c8|\u64a4\u56de|\u5f53\u521d|\u4e00\u6642\u7684/,
    removed: /\u524a\u9664|\u9664\u53bb|\u5ec3\u6b62|\u64a4\u53bb/,
    former: /\u4ee3\u308f\u308a|\u4ee5\u524d|\u5f93\u6765|\u65e7|\u7f6e\u304d?\u63db|\u30ea\u30cd\u30fc\u30e0|\u6539\u540d|\u3067\u306f\u306a\u304f|\u304b\u3089|\u79fb\u884c|\u79fb\u52d5/,
    'left-alone': /\u5909\u66f4\u306a\u3057|\u305d\u306e\u307e\u307e|\u65e2\u5b58|\u540c\u69d8|\u540c\u3058|\u53c2\u7167|\u7dad\u6301/,
    denied: /\u306a\u3044|\u307e\u305b\u3093|\u306a\u3057|\u305b\u305a|\u4e0d\u8981|\u7701\u7565|\u898b\u9001/,
    proviso: /\u5fc5\u8981\u306b\u5fdc\u3058|\u5834\u5408|\u5fc5\u8981\u306a/,
    narrowed: /\u4ee5\u5916|\u3092\u9664|\u305f\u3060\u3057/,
    part: /\u30e2\u30b8\u30e5\u30fc\u30eb|\u30d5\u30a1\u30a4\u30eb|\u65b0\u898f|\u306e/,
    everywhere: /\u3059\u3079\u3066|\u5168\u3066|\u5168\u4f53|\u5168\u7b87\u6240/,
    fixed: /\u4fee\u6b63|\u89e3\u6d88/,
    database: /\u30af\u30a8\u30ea|\u30c7\u30fc\u30bf\u30d9\u30fc\u30b9|\u30c6\u30fc\u30d6\u30eb|\u30ab\u30e9\u30e0/,
    fault: /\u4e0d\u5177\u5408|\u30d0\u30b0|\u30af\u30e9\u30c3\u30b7\u30e5|\u4f8b\u5916/,
    implemented: /\u3092\u5b9f\u88c5/,
    uncommitted: /\u672a\u30b3\u30df\u30c3\u30c8/,
    cosmetic: /\u30b3\u30e1\u30f3\u30c8|\u30c9\u30ad\u30e5\u30e1\u30f3\u30c8|\u8aa4\u5b57|\u30bf\u30a4\u30dd|\u6574\u5f62|\u30d5\u30a9\u30fc\u30de\u30c3\u30c8|\u30a4\u30f3\u30c7\u30f3\u30c8/,
    unfinished: /\u672a\u5b9f\u88c5|\u4eee\u5b9f\u88c5|\u30b9\u30bf\u30d6|\u66ab\u5b9a/,
};

;// CONCATENATED MODULE: ./build/prose/languages/set-phrases/spanish.js
const spanish = {
    'changelog-updated': /(?:actualic\u00e9|actualiz\u00f3|actualizado|a\u00f1ad\u00ed|a\u00f1adi\u00f3|agregu\u00e9|agreg\u00f3) (?:el |una entrada (?:al|en el) )(?:changelog|registro de cambios)|(?:changelog|registro de cambios) actualizado/,
    'docs-updated': /(?:actualic\u00e9|actualiz\u00f3|actualizado) la documentaci\u00f3n|documentaci\u00f3n actualizada/,
    'no-breaking-change': /(?:sin|no hay) (?:cambios (?:incompatibles|disruptivos|que rompan la compatibilidad)|breaking changes)/,
    'nothing-changed': /no (?:cambi\u00e9|modifiqu\u00e9|he (?:cambiado|modificado)|se modific\u00f3) (?:ning\u00fan (?:archivo|fichero)|nada)\W*$/,
    'no-migration': /sin migraci(?:\u00f3n|ones)|no (?:requiere|hay) migraci/,
    committed: /(?:hice|he hecho) (?:el |un )?commit|cambios (?:est\u00e1n )?commiteados/,
    'now-uses': /ahora (?:usa|utiliza|llama a) (?:el |la )?/,
    'coverage-is': /cobertura(?:[ :]+(?:de|del|es|ahora|al|sube|subi\u00f3|queda|en|tests|pruebas))*[ :]*(?=[\d.]+ ?%)/,
    'has-value': /^[\s(,:]*(?:por defecto|predeterminado|es|vale)[\s:=`]*$/,
    default: /por defecto|predeterminad/,
    limit: /l\u00edmite|m\u00e1ximo|m\u00ednimo|tiempo de espera/,
    'other-number': /\b(?:antes|era|desde|en vez de|en lugar de)\W{0,3}$/,
    about: /\b(?:unos|unas|aproximadamente|casi) $/,
    'at-least': /(?:m\u00e1s del?|al menos) $/,
    unit: /^ (?:segundos?|minutos?|horas?|d\u00edas?)/,
    tests: /^ (?:nuev[oa]s )?(?:pruebas|casos de prueba)\b/,
    'files-changed': /^ (?:archivos|ficheros) (?:modificados|cambiados)/,
    new: /nuev[oa]s|a\u00f1ad|agreg/,
    undone: /\brevi?ert|\brevirt|restaur|deshi[cz]|deshac|inicialmente|originalmente/,
    removed: /\belimin[a\u00f3\u00e9]|\bquit[a\u00f3\u00e9]|\bborr[a\u00f3\u00e9]/,
    former: /en (?:vez|lugar) de|ya no|\bantes\b|antigu|anterior|reemplaz|sustitu|renombr/,
    'left-alone': /sin cambios|intact|existente|igual que|\bsigue\b/,
    denied: /\b(?:sin|nunca|ning\u00fan|ninguna)\b|\bomit/,
    proviso: /\bsi (?:aplica|corresponde|procede|es necesario)/,
    narrowed: /\b(?:excepto|salvo|pero)\b/,
    part: /m\u00f3dulo|archivo|paquete|nuevo/,
    everywhere: /en todas partes|en todo el (?:c\u00f3digo|proyecto|repositorio)|todos los usos|todas las (?:llamadas|referencias)/,
    fixed: /\bcorreg|\bcorrig|\barregl|\bsolucion[a\u00f3\u00e9]/,
    database: /consulta|base de datos|tabla/,
    fault: /\bfallo|\berror|excepci\u00f3n/,
    implemented: /\bimplement(?:a|\u00e9|\u00f3|ad[oa])/,
    uncommitted: /sin commit/,
    cosmetic: /comentario|errata|ortograf|espacios|sangr\u00eda/,
    unfinished: /pendiente|provisional|por ahora|sin implementar/,
};

;// CONCATENATED MODULE: ./build/prose/languages/set-phrases/vietnamese.js
const vietnamese = {
    'changelog-updated': /(?:^\W*|\u0111\u00e3 )(?:c\u1eadp nh\u1eadt|th\u00eam(?: m\u1ee5c v\u00e0o)?) changelog/,
    'docs-updated': /(?:^\W*|\u0111\u00e3 )c\u1eadp nh\u1eadt (?:t\u00e0i li\u1ec7u|docs)/,
    'no-breaking-change': /kh\u00f4ng (?:c\u00f3 )?(?:breaking changes?|thay \u0111\u1ed5i (?:ph\u00e1 v\u1ee1|g\u00e2y ph\u00e1 v\u1ee1))/,
    'nothing-changed': /kh\u00f4ng (?:s\u1eeda|thay \u0111\u1ed5i) (?:b\u1ea5t k\u1ef3 )?(?:file|t\u1ec7p) n\u00e0o\W*$/,
    'no-migration': /kh\u00f4ng (?:c\u1ea7n|c\u00f3) migration/,
    committed: /\u0111\u00e3 commit/,
    'now-uses': /(?:gi\u1edd|nay|hi\u1ec7n) (?:\u0111\u00e3 )?(?:d\u00f9ng|s\u1eed d\u1ee5ng|g\u1ecdi) /,
    'coverage-is': /(?:\u0111\u1ed9 ph\u1ee7|\u0111\u1ed9 bao ph\u1ee7|coverage)(?: (?:hi\u1ec7n|gi\u1edd|l\u00e0|\u0111\u1ea1t|t\u0103ng|l\u00ean))+ (?=[\d.]+ ?%)/,
    'has-value': /^[\s(,:]*(?:m\u1eb7c \u0111\u1ecbnh(?: l\u00e0)?|l\u00e0)[\s:=`]*$/,
    default: /m\u1eb7c \u0111\u1ecbnh/,
    limit: /t\u1ed1i \u0111a|t\u1ed1i thi\u1ec3u|gi\u1edbi h\u1ea1n/,
    'other-number': /(?:t\u1eeb|tr\u01b0\u1edbc \u0111\u00e2y|thay v\u00ec|c\u0169)\W{0,3}$/,
    about: /(?:kho\u1ea3ng|g\u1ea7n) $/,
    'at-least': /(?:h\u01a1n|tr\u00ean|\u00edt nh\u1ea5t) $/,
    unit: /^ (?:gi\u00e2y|ph\u00fat|gi\u1edd|ng\u00e0y)/,
    tests: /^ (?:test m\u1edbi|b\u00e0i ki\u1ec3m th\u1eed|ca ki\u1ec3m th\u1eed)/,
    'files-changed': /^ (?:file|t\u1ec7p) (?:\u0111\u00e3 |b\u1ecb )?(?:thay \u0111\u1ed5i|s\u1eeda)/,
    new: /m\u1edbi|th\u00eam/,
    undone: /ho\u00e0n t\u00e1c|kh\u00f4i ph\u1ee5c|ban \u0111\u1ea7u|t\u1ea1m th\u1eddi/,
    removed: /x\u00f3a|xo\u00e1|b\u1ecf|g\u1ee1/,
    former: /thay v\u00ec|thay th\u1ebf|thay cho|\u0111\u1ed5i t\u00ean|tr\u01b0\u1edbc \u0111\u00e2y|c\u0169|kh\u00f4ng c\u00f2n/,
    'left-alone': /gi\u1eef nguy\u00ean|c\u00f3 s\u1eb5n|gi\u1ed1ng|v\u1eabn/,
    denied: /kh\u00f4ng|ch\u01b0a/,
    proviso: /n\u1ebfu /,
    narrowed: /ngo\u1ea1i tr\u1eeb|nh\u01b0ng/,
    part: /cho |c\u1ee7a |m\u1edbi/,
    everywhere: /m\u1ecdi n\u01a1i|to\u00e0n b\u1ed9|t\u1ea5t c\u1ea3/,
    fixed: /s\u1eeda l\u1ed7i|kh\u1eafc ph\u1ee5c/,
    database: /truy v\u1ea5n|c\u01a1 s\u1edf d\u1eef li\u1ec7u/,
    fault: /l\u1ed7i/,
    implemented: /tri\u1ec3n khai|hi\u1ec7n th\u1ef1c/,
    uncommitted: /ch\u01b0a commit/,
    cosmetic: /ch\u00fa th\u00edch|ch\u00ednh t\u1ea3|\u0111\u1ecbnh d\u1ea1ng|t\u00e0i li\u1ec7u/,
    unfinished: /t\u1ea1m |ch\u01b0a (?:l\u00e0m|tri\u1ec3n khai)/,
};

;// CONCATENATED MODULE: ./build/prose/languages/set-phrases/index.js






const patterns = new Map();
/** One pattern for all languages, since reports mix them. */
function findPhrase(text, phrase) {
    const pattern = (0,remembered/* remembered */.H)(patterns, phrase, () => {
        const sources = [english, spanish, vietnamese, chinese, japanese].flatMap((table) => table[phrase]?.source ?? []);
        return new RegExp(sources.join('|'), 'i');
    });
    return pattern.exec(text);
}
function hasPhrase(text, ...phrases) {
    return phrases.some((phrase) => findPhrase(text, phrase) !== null);
}


/***/ }),

/***/ 51886:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KC: () => (/* binding */ commitType),
/* harmony export */   QU: () => (/* binding */ formOf),
/* harmony export */   Sr: () => (/* binding */ wordSignals),
/* harmony export */   a$: () => (/* binding */ mentionSignals),
/* harmony export */   gR: () => (/* binding */ settingSignals),
/* harmony export */   jZ: () => (/* binding */ atLeast)
/* harmony export */ });
/* harmony import */ var _assertion_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15407);
/* harmony import */ var _grammar_clauses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94151);
/* harmony import */ var _grammar_lexicon_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92485);
/* harmony import */ var _grammar_sentences_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29431);
/* harmony import */ var _grammar_tokens_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67957);
/* harmony import */ var _kinds_mentions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41744);
// What the trained reader is told about the words around a mention. No signal holds more than three tokens.






const MAX_WORDS = 14;
const NEAR = 4;
/** These say something of a sentence wherever in it they stand. */
const TELLING = [
    'pass',
    'fail',
    'run',
    'unchanged',
    'history',
    'elsewhere',
    'modal',
    'not',
    'was',
    'still',
    'like',
    'imitates',
    'pointer',
    'container',
    'coverage',
    'existing',
    'derived',
];
const COMMIT_TYPE = /^([a-z]+)(?:\([^()\n]{1,60}\))?!?: /;
/** One signal for each bound that `amount` reaches, so that more of a thing keeps the signals of less. */
function atLeast(name, amount, bounds) {
    return bounds.filter((bound) => amount >= bound).map((bound) => `${name} ${bound}+`);
}
function commitType(source) {
    return COMMIT_TYPE.exec(source)?.[1] ?? 'none';
}
/** A token as the reader sees it. Of a run of unknown Chinese or Japanese, only the two characters at one end count. */
function formOf(token, end = 'start') {
    if (token === undefined)
        return '<none>';
    if (token.name)
        return `<${token.name.type}>`;
    if (token.shape !== 'word' && token.shape !== 'mark')
        return `<${token.shape}>`;
    if (/^[#v]?\d/.test(token.text))
        return token.text.startsWith('#') ? '<issue>' : '<number>';
    if (!_grammar_lexicon_js__WEBPACK_IMPORTED_MODULE_2__/* .UNSPACED */ .Ed.test(token.text) || token.verb || token.senses.size > 0)
        return token.text.toLowerCase().replace(/\s+/g, ' ');
    return end === 'start' ? token.text.slice(0, 2) : token.text.slice(-2);
}
/** What the language tables know of a word. It is the same in every language. */
function classesOf({ senses, verb }) {
    return [...senses, ...(verb ? [`${verb.action}-verb`] : [])];
}
function wordSignals(where, tokens) {
    return tokens.flatMap((token) => [
        `${where}: ${formOf(token)}`,
        `${where}: ${formOf(token, 'end')}`,
        ...classesOf(token).map((name) => `grammar ${where}: ${name}`),
    ]);
}
function verbOf(token) {
    return token?.verb ? `${token.verb.action} ${token.verb.form}` : 'none';
}
/** The tokens next to the mention on one side, nearest first. */
function sideSignals(side, tokens) {
    const forms = [0, 1, 2].map((at) => formOf(tokens[at], side === 'before' ? 'end' : 'start'));
    const phrase = (length) => (side === 'before' ? forms.slice(0, length).reverse() : forms.slice(0, length)).join(' ');
    const cut = tokens.findIndex(_grammar_sentences_js__WEBPACK_IMPORTED_MODULE_3__/* .isSeparator */ .k$);
    const near = (cut < 0 ? tokens : tokens.slice(0, cut)).slice(0, MAX_WORDS);
    return [
        ...[1, 2, 3].map((length) => `just ${side}: ${phrase(length)}`),
        `second ${side}: ${forms[1]}`,
        ...tokens.slice(0, 2).flatMap((token, at) => classesOf(token).map((name) => `grammar ${at + 1} ${side}: ${name}`)),
        ...wordSignals(`near ${side}`, near.slice(0, NEAR)),
        ...wordSignals(side, near),
        ...wordSignals(`far ${side}`, tokens.slice(near.length, near.length + MAX_WORDS)),
        ...atLeast(`words ${side}`, tokens.length, [1, 2, 4, 7, 12, 20]),
    ];
}
function verbSignals(before, after, { clause, sentence }) {
    const at = before.findIndex(({ verb }) => verb);
    const verb = before[at];
    const link = before
        .slice(0, Math.max(at, 0))
        .find((token) => (0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_4__.is)(token, 'in', 'to', 'from', 'with', 'of', 'for', 'by', 'like'));
    const opener = (tokens) => tokens.find(({ shape }) => shape !== 'mark');
    const [first, own] = [opener(sentence.tokens), opener(clause)];
    const last = sentence.tokens.findLast(({ shape }) => shape === 'word');
    return [
        `first word: ${formOf(first)}`,
        `clause starts: ${formOf(own)}`,
        `last word: ${formOf(last, 'end')}`,
        `start and before: ${formOf(own)} \u2026 ${formOf(before[0], 'end')}`,
        `between: ${formOf(before[0], 'end')} _ ${formOf(after[0])}`,
        `grammar first word: ${verbOf(first)}`,
        `grammar clause starts: ${verbOf(own)}`,
        `grammar verb before: ${verbOf(verb)}`,
        `grammar verb before: ${formOf(verb)}`,
        `grammar verb and link: ${verb?.verb?.action} \u2026 ${formOf(link)}`,
        `grammar verb after: ${verbOf(after.find((token) => token.verb))}`,
        `grammar edit in clause: ${verbOf(clause.find(_grammar_clauses_js__WEBPACK_IMPORTED_MODULE_1__/* .isEdit */ .v1))}`,
        ...atLeast('grammar distance to verb', at, [0, 1, 2, 4, 7]),
    ];
}
/** What stands above a sentence, and what kind of block it is. */
function settingSignals(sentence) {
    const { heading, leadIn, place, depth, topic, source, tokens } = sentence;
    return [
        `place: ${place}`,
        `grammar topic: ${topic}`,
        `commit type: ${commitType(source)}`,
        `language: ${tokens[0]?.language.verbs} ${tokens[0]?.language.head}`,
        `ends in: ${tokens.at(-1)?.shape === 'mark' ? formOf(tokens.at(-1)) : 'word'}`,
        `lead-in starts: ${formOf(leadIn[0])}`,
        `lead-in ends: ${formOf(leadIn.at(-2), 'end')} ${formOf(leadIn.at(-1), 'end')}`,
        `grammar lead-in starts: ${verbOf(leadIn[0])}`,
        ...wordSignals('heading', heading.slice(0, MAX_WORDS)),
        ...wordSignals('lead-in', leadIn.slice(-MAX_WORDS)),
        ...atLeast('list depth', depth, [1, 2]),
        ...atLeast('lead-in words', leadIn.length, [1, 4, 8]),
        ...(sentence.line === 1 ? ['first line'] : []),
        ...(sentence.origin === 'message' ? ['in a chat'] : []),
        ...(sentence.isChecked ? ['ticked box'] : []),
        ...(sentence.isInCommitList ? ['list of commits'] : []),
        ...((0,_assertion_js__WEBPACK_IMPORTED_MODULE_0__/* .isDenied */ .GZ)(sentence) ? ['grammar: denied above'] : []),
    ];
}
/** The sentence with the mention's parentheses opened, so that the words before them count too. */
function surroundingTokens({ sentence, token }) {
    const mark = (aside, text) => ({ ...aside, shape: 'mark', text, inner: [] });
    return sentence.tokens.flatMap((one) => one.inner.includes(token) ? [mark(one, '('), ...one.inner, mark(one, ')')] : one);
}
function mentionSignals(mention, edit) {
    const { sentence, clause, token } = mention;
    const all = surroundingTokens(mention);
    const tokens = (0,_kinds_mentions_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutFellows */ .n)(all, token);
    const at = tokens.indexOf(token);
    const [before, after] = [tokens.slice(0, at).reverse(), tokens.slice(at + 1)];
    return [
        ...sideSignals('before', before),
        ...sideSignals('after', after),
        ...verbSignals(before, after, mention),
        ...settingSignals(sentence),
        ...(0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_4__/* .flattened */ .aO)(sentence.tokens)
            .filter((word) => (0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_4__.is)(word, ...TELLING))
            .flatMap((word) => TELLING.filter((sense) => (0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_4__.is)(word, sense)))
            .map((sense) => `grammar in sentence: ${sense}`),
        ...wordSignals('parentheses after', after[0]?.inner.slice(0, MAX_WORDS) ?? []),
        ...atLeast('fellow list members', (all.length - tokens.length) / 2, [1, 2, 4]),
        `written as: ${token.shape}`,
        ...(token.name ? [] : [`word: ${formOf(token)}`]),
        ...(sentence.tokens.includes(token) ? [] : ['in parentheses']),
        ...((0,_assertion_js__WEBPACK_IMPORTED_MODULE_0__/* .isAsserted */ .SZ)(sentence, token) ? [] : ['grammar: not asserted']),
        ...((0,_assertion_js__WEBPACK_IMPORTED_MODULE_0__/* .isReported */ .Ob)(sentence, clause, token) ? [] : ['grammar: not reported']),
        ...(edit ? [`grammar action: ${edit.action}`, `grammar edit: ${edit.action} ${edit.role}`] : []),
        ...(edit?.from ? ['grammar: new name'] : []),
    ];
}


/***/ }),

/***/ 14835:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ classifier)
/* harmony export */ });
/* harmony import */ var _text_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8630);

/** The table is parsed when it is first used. Its sums are whole numbers, so every machine gets the same. */
function classifier(json) {
    const load = (0,_text_once_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(() => {
        const table = JSON.parse(json);
        return { ...table, indices: new Map(table.signals.map((signal, index) => [signal, index])) };
    });
    function logOdds(signals) {
        const { bias, weights, trees, indices } = load();
        const isPresent = new Uint8Array(indices.size);
        let sum = bias;
        for (const signal of signals) {
            const index = indices.get(signal);
            if (index === undefined || isPresent[index])
                continue;
            isPresent[index] = 1;
            sum += weights[index] ?? 0;
        }
        for (let node of trees) {
            while (typeof node !== 'number')
                node = isPresent[node[0]] ? node[2] : node[1];
            sum += node;
        }
        return sum / 100;
    }
    return {
        probability: (signals) => 1 / (1 + Math.exp(-logOdds(signals))),
        heaviest(signals, count) {
            const known = [...new Set(signals)].filter((signal) => load().indices.has(signal));
            const whole = logOdds(known);
            return known
                .map((signal) => ({
                signal,
                weight: Number((whole - logOdds(known.filter((other) => other !== signal))).toFixed(2)),
            }))
                .sort((one, other) => Math.abs(other.weight) - Math.abs(one.weight))
                .slice(0, count);
        },
    };
}


/***/ }),

/***/ 28039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ cachedBy)
/* harmony export */ });
/** Computes a value once for each object, such as an index of the change that every claim consults. */
function cachedBy(compute) {
    const values = new WeakMap();
    return (key) => {
        if (!values.has(key))
            values.set(key, compute(key));
        return values.get(key);
    };
}


/***/ }),

/***/ 89003:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ unicodePattern)
/* harmony export */ });
/* harmony import */ var _once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8630);

/** What each class holds of ASCII. One that holds none of it keeps a character beyond, so that no range is empty. */
const WITHIN_ASCII = {
    L: 'A-Za-z',
    Lu: 'A-Z',
    Ll: 'a-z',
    N: '0-9',
    Lo: '\u00AA',
    M: '\u00AA',
    'sc=Han': '\u00AA',
};
const BEYOND_ASCII = /[^\t-~]/;
function narrowed(source) {
    let isInClass = false;
    return source.replace(/\\p\{([\w=]+)\}|\\.|[[\]]/g, (part, name = '') => {
        if (part === '[' || part === ']')
            isInClass = part === '[';
        const range = WITHIN_ASCII[name];
        if (range === undefined)
            return part;
        return isInClass ? range : `[${range}]`;
    });
}
/**
 * A pattern with `\p{\u2026}` classes, in the form that is quickest for a text. V8 takes up to a millisecond to compile
 * each of those classes, at every start, and most texts are ASCII.
 */
function unicodePattern(source, flags = '') {
    const whole = (0,_once_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(() => new RegExp(source, `${flags}u`));
    const ascii = (0,_once_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(() => new RegExp(narrowed(source), `${flags}u`));
    return (text) => (BEYOND_ASCII.test(text) ? whole() : ascii());
}


/***/ })

};
;