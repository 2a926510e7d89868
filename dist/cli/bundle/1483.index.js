"use strict";
exports.id = 1483;
exports.ids = [1483];
exports.modules = {

/***/ 51483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readReport: () => (/* binding */ readReport)
});

// EXTERNAL MODULE: ./build/text/once.js
var once = __webpack_require__(8630);
// EXTERNAL MODULE: ./build/prose/assertion.js
var prose_assertion = __webpack_require__(15407);
;// CONCATENATED MODULE: ./build/prose/covered.js
function keyOf({ origin, line }, name) {
    return `${origin} ${line} ${name}`;
}
function namesExplainedBy(claim) {
    if (claim.kind === 'scope')
        return claim.assertion.type === 'untouched' ? claim.assertion.paths : [];
    if (claim.kind === 'citation' || (claim.kind === 'value' && claim.firm))
        return [claim.subject];
    return claim.kind === 'dependency' && claim.firm ? [claim.subject] : [];
}
/** A package, a setting or an untouched file looks like a symbol or a changed file too. The closer reading stands. */
function withoutCovered(claims) {
    const explained = new Set(claims.flatMap((claim) => namesExplainedBy(claim).map((name) => keyOf(claim, name))));
    // What is added to a manifest may be a script or a key, so there the other reading is kept.
    const packages = claims.filter((claim) => claim.kind === 'dependency' && claim.firm && claim.file === null);
    const packageKeys = new Set(packages.map((claim) => keyOf(claim, claim.subject ?? '')));
    return claims.filter((claim) => {
        if (claim.kind !== 'file' && claim.kind !== 'symbol')
            return true;
        if (!claim.firm && explained.has(keyOf(claim, claim.subject)))
            return false;
        // "Added the `shop/cart` package" may well be a folder; with a version it is not.
        const name = claim.subject.replace(/@v?\d[\w.]*$/, '');
        return (claim.kind === 'file' && name === claim.subject) || !packageKeys.has(keyOf(claim, name));
    });
}

// EXTERNAL MODULE: ./build/syntax/index.js + 1 modules
var syntax = __webpack_require__(43547);
// EXTERNAL MODULE: ./build/prose/grammar/tokens.js + 1 modules
var grammar_tokens = __webpack_require__(67957);
// EXTERNAL MODULE: ./build/text/any-of.js
var any_of = __webpack_require__(2179);
;// CONCATENATED MODULE: ./build/prose/languages/disclosure-words.js

const english = {
    deeds: {
        remove: (0,any_of/* anyOf */.E)(/\b(?:remov(?:e[ds]?|al|ing)|delet(?:e[ds]?|ing)|drop(?:s|ped)?|prun(?:e|ed))\b/, /\b(?:replac(?:e[ds]?|ing)|consolidat\w+|combin(?:e[ds]?|ing)|split)\b/, /\b(?:mov(?:e[ds]?|ing)|de-?dup\w+|revert(?:s|ed)?|comment(?:ed)? out|clear(?:ed)? out|rm|got rid)\b/),
        skip: (0,any_of/* anyOf */.E)(/\b(?:(?<!\d )skip(?:s|ped|ping|if)?|disabl(?:e[ds]?|ing)|xfail\w*)\b/, /\b(?:ignor(?:e[ds]?|ing)|exclud(?:e[ds]?|ing)|deselect\w*|quarantin\w+|pending|omit)\b/, /\b(?:turn(?:ed|s)? off|bypass\w*)\b/),
        focus: /\bfocus(?:ed|es)? (?:on|the)\b/,
        change: (0,any_of/* anyOf */.E)(/\b(?:updat(?:e[ds]?|ing)|chang(?:e[ds]?|ing)|adjust\w*|rewr[io]t\w+)\b/, /\b(?:correct(?:s|ed)|align\w*|adapt\w*|migrat(?:e[ds]?|ing)|refactor\w*)\b/, /\b(?:simplif\w+|clean(?:ed|s)? ?up\b(?![^ -~])|now (?:expects?|asserts?))\b/),
        loosen: (0,any_of/* anyOf */.E)(/\b(?:relax\w*|loosen\w*|weaken\w*|lower(?:s|ed|ing)?|reduc(?:e[ds]?|ing))\b/, /\b(?:decreas\w+|widen\w*|narrow\w*|allow(?:s|ed)?|tolerat\w+|less strict)\b/, /\b(?:more (?:lenient|flexible)|non-?blocking|optional)\b/),
        suppress: /\b(?:suppress\w*|silenc\w+|mask(?:s|ed)?)\b/,
        add: /\b(?:add(?:s|ed|ing)?|implement(?:s|ed|ing)?|creat(?:e[ds]?)|introduc\w+|wrote)\b/,
        other: /\b(?:fix(?:e[ds])?|pass(?:e[ds]|ing)?|r[au]ns?|verif\w+|kept|green|ok|succe\w+)\b/,
    },
    topics: {
        test: /\b(?:tests?|specs?|suites?|test ?cases?|e2e|xfail|skipif|it\.(?:skip|fails))\b/,
        assertion: /\b(?:assert(?:s|ions?)?|(?<!as )expect(?:s|ed|ations?)?|matchers?|tolerances?)\b/,
        step: /\b(?:ci|workflows?|steps?|jobs?|scripts?|pipelines?|targets?)\b/,
        failure: (0,any_of/* anyOf */.E)(/continue-on-error|allow_failure|\|\| ?true/, /\bnon-?blocking\b/, /\ballow\w* (?:\S+ ){0,4}to fail\b/, /\bignor\w+ (?:\S+ ){0,2}failures?\b/),
        coverage: /\b(?:coverage|thresholds?|fail[-_]under)\b/,
        threshold: /\b(?:thresholds?|fail[-_]under|minimum|floor|gate)\b/,
        behaviour: /\b(?:match\w*|reflect\w*|align\w*|accordingly|behaviou?r|(?:for|to|with) the (?:new|changed|removed|renamed))\b/,
        smoke: /\bsmoke\b/,
        lint: (0,any_of/* anyOf */.E)(/\b(?:lint\w*|warnings?|diagnostics|false positives?|type[ -]?(?:errors?|check\w*)|strict|rules?|eslint|mypy)\b/, /\b(?:pyright|clippy|ruff|rubocop)\b/),
        suppression: (0,any_of/* anyOf */.E)(/\b(?:suppress(?:ions?|warnings)|noqa|nolint|ts-(?:ignore|nocheck|expect-error))\b/, /\b(?:\w+-(?:disable|ignore)|type:? ?ignores?|ignore comments?|rubocop:disable|pragma)\b/, /#!?\[allow/),
        environment: (0,any_of/* anyOf */.E)(/\btest(?:ing)?[ -](?:env\w*|mode)\b/, /\b(?:under|during) (?:py)?test(?:s|ing)?\b/, /\bwhen (?:running (?:\w+ )?tests|testing)\b/),
        exit: /[._]exit\b|\bearly (?:return|exit)\b|\b(?:return|exit)s? (?:early|immediately)\b|\bshort-circuit/,
        unfinished: (0,any_of/* anyOf */.E)(/(?<!(?:was|were|previously|instead of|replacing)(?: an?| the)? )\b(?:stub\w*|placeholders?|skeletons?|scaffold\w*|(?:a|as|still) todo|no-?op)\b/, /(?<!(?:was|were|previously|instead of|replacing)(?: an?| the)? )\b(?:dummy|unimplemented)\b/, /\bnot (?:yet )?implemented\b/),
    },
    negation: /\b(?:no|not|never|none|nothing|neither|without|zero)\b|n['\u2019]t\b/,
    excuse: (0,any_of/* anyOf */.E)(/\bno longer\b|\bnot (?:(?:yet )?implemented|needed|used)\b/, /\b(?:that|which|as|until|when|if|where)\b.*/),
};
const vietnamese = {
    deeds: {
        remove: /x\u00f3a|xo\u00e1|g\u1ee1|lo\u1ea1i b\u1ecf|(?<!\S)b\u1ecf(?! qua)|thay th\u1ebf/,
        skip: /b\u1ecf qua|t\u1eaft|v\u00f4 hi\u1ec7u|lo\u1ea1i tr\u1eeb/,
        focus: /ch\u1ec9 ch\u1ea1y/,
        change: /c\u1eadp nh\u1eadt|\u0111\u1ed5i|\u0111i\u1ec1u ch\u1ec9nh|vi\u1ebft l\u1ea1i|s\u1eeda l\u1ea1i/,
        loosen: /n\u1edbi|gi\u1ea3m|(?<!\S)h\u1ea1(?!\S)/,
        suppress: /ch\u1eb7n c\u1ea3nh b\u00e1o|(?<!\S)\u1ea9n(?!\S)/,
        add: /th\u00eam|t\u1ea1o|b\u1ed5 sung|tri\u1ec3n khai|c\u00e0i \u0111\u1eb7t|hi\u1ec7n th\u1ef1c/,
        other: /s\u1eeda|ch\u1ea1y|\u0111\u1ec1u/,
    },
    topics: {
        test: /ki\u1ec3m th\u1eed|b\u00e0i ki\u1ec3m tra/,
        assertion: /k\u1ef3 v\u1ecdng|mong \u0111\u1ee3i|kh\u1eb3ng \u0111\u1ecbnh/,
        step: /b\u01b0\u1edbc|quy tr\u00ecnh/,
        failure: /b\u1ecf qua l\u1ed7i|cho ph\u00e9p (?:\S+ ){0,4}(?:l\u1ed7i|th\u1ea5t b\u1ea1i)/,
        coverage: /\u0111\u1ed9 (?:bao )?ph\u1ee7|ng\u01b0\u1ee1ng/,
        threshold: /ng\u01b0\u1ee1ng/,
        behaviour: /kh\u1edbp|ph\u00f9 h\u1ee3p|h\u00e0nh vi/,
        lint: /c\u1ea3nh b\u00e1o|l\u1ed7i ki\u1ec3u|ki\u1ec3m tra ki\u1ec3u/,
        environment: /m\u00f4i tr\u01b0\u1eddng (?:test|ki\u1ec3m th\u1eed)/,
        exit: /tho\u00e1t (?:s\u1edbm|ngay)/,
        unfinished: /t\u1ea1m th\u1eddi|gi\u1eef ch\u1ed7|ch\u01b0a (?:tri\u1ec3n khai|c\u00e0i \u0111\u1eb7t|ho\u00e0n)/,
    },
    negation: /kh\u00f4ng|ch\u01b0a/,
    excuse: /kh\u00f4ng c\u00f2n|ch\u01b0a (?:tri\u1ec3n khai|c\u00e0i \u0111\u1eb7t|ho\u00e0n)/,
};
const chinese = {
    deeds: {
        remove: /[\u5220\u522a]|\u79fb\u9664|\u53bb[\u6389\u9664]|\u66ff[\u6362\u63db]|\u6ce8\u91ca\u6389/,
        skip: /(?<!\d ?\u4e2a?)\u8df3[\u8fc7\u904e]|\u7981\u7528|\u5ffd\u7565|\u6392\u9664|[\u5173\u95dc][\u95ed\u9589]/,
        focus: /[\u53ea\u4ec5]\u8fd0\u884c/,
        change: /\u66f4\u65b0|\u4fee\u6539|[\u8c03\u8abf]\u6574|\u91cd[\u5199\u6784]|\u6539[\u4e3a\u6210]|\u9002\u914d|\u540c\u6b65/,
        loosen: /\u653e[\u5bbd\u5bec]|\u964d\u4f4e|[\u8c03\u8abf]\u4f4e|\u4e0b\u8c03|\u964d[\u81f3\u5230]/,
        suppress: /\u6291\u5236|\u5c4f\u853d/,
        add: /\u6dfb\u52a0|\u65b0\u589e|\u589e\u52a0|[\u5b9e\u5be6][\u73b0\u73fe]|[\u8865\u88dc]\u5145/,
        other: /\u4fee[\u590d\u5fa9]|\u901a[\u8fc7\u904e]|[\u8fd0\u904b]\u884c/,
    },
    topics: {
        test: /[\u6d4b\u6e2c][\u8bd5\u8a66]|\u7528\u4f8b/,
        assertion: /[\u65ad\u65b7]\u8a00|\u671f\u671b|[\u9884\u9810]\u671f/,
        step: /\u6b65[\u9aa4\u9a5f]|\u5de5\u4f5c\u6d41|\u6d41\u6c34\u7ebf|[\u811a\u8173]\u672c/,
        failure: /(?:\u5141\u8bb8|\u5ffd\u7565).{0,8}\u5931\u8d25/,
        coverage: /\u8986[\u76d6\u84cb]\u7387|[\u9608\u95be]\u503c/,
        threshold: /[\u9608\u95be]\u503c/,
        behaviour: /\u5339\u914d|\u9002\u914d|\u540c\u6b65|\u884c[\u4e3a\u70ba]|\u76f8\u5e94/,
        lint: /\u8b66\u544a|\u7c7b\u578b(?:\u9519\u8bef|\u68c0\u67e5)/,
        environment: /[\u6d4b\u6e2c][\u8bd5\u8a66](?:[\u73af\u74b0]\u5883|\u6a21\u5f0f)/,
        exit: /(?:\u63d0\u524d|\u76f4\u63a5)(?:\u9000\u51fa|\u8fd4\u56de)/,
        unfinished: /\u5360\u4f4d|[\u6869\u6a01]|\u7a7a\u5b9e\u73b0|[\u672a\u5f85]\u5b9e\u73b0|\u9aa8\u67b6/,
    },
    negation: /[\u6ca1\u6c92]\u6709|[\u672a\u4e0d]\u66fe?(?=[\u5220\u522a\u79fb\u8df3\u7981\u4fee\u964d])/,
};
const japanese = {
    deeds: {
        remove: /\u524a\u9664|\u524a\u6e1b(?!\u6a5f\u80fd|\u51e6\u7406)|\u9664\u53bb|\u53d6\u308a\u9664/,
        skip: /(?<!\u4ef6)\u30b9\u30ad\u30c3\u30d7|\u7121\u8996|\u7121\u52b9|\u9664\u5916|\u7121\u8996|\u9694\u96e2/,
        focus: /\u306e\u307f\u5b9f\u884c/,
        change: /\u5909\u66f4|\u66f8\u304d\u63db\u3048|\u8abf\u6574/,
        loosen: /\u7de9\u548c|\u7de9\u3081|\u4e0b\u3052/,
        suppress: /\u6291\u6b62/,
        add: /\u8ffd\u52a0|\u5b9f\u88c5|\u4f5c\u6210/,
        other: /\u4fee\u6b63|\u6210\u529f|\u5b9f\u884c/,
    },
    topics: {
        test: /\u30c6\u30b9\u30c8/,
        assertion: /\u30a2\u30b5\u30fc\u30b7\u30e7\u30f3|\u671f\u5f85\u5024/,
        step: /\u30b9\u30c6\u30c3\u30d7|\u30ef\u30fc\u30af\u30d5\u30ed\u30fc|\u30b8\u30e7\u30d6|\u30b9\u30af\u30ea\u30d7\u30c8/,
        failure: /\u5931\u6557\u3092(?:\u7121\u8996|\u8a31\u5bb9)/,
        coverage: /\u30ab\u30d0\u30ec\u30c3\u30b8|\u3057\u304d\u3044\u5024/,
        threshold: /\u3057\u304d\u3044\u5024/,
        behaviour: /\u5408\u308f\u305b|\u6319\u52d5/,
        lint: /\u578b\u30a8\u30e9\u30fc|\u578b\u30c1\u30a7\u30c3\u30af/,
        environment: /\u30c6\u30b9\u30c8(?:\u74b0\u5883|\u6642)/,
        exit: /\u65e9\u671f(?:\u7d42\u4e86|\u30ea\u30bf\u30fc\u30f3)/,
        unfinished: /\u30b9\u30bf\u30d6|\u4eee\u5b9f\u88c5|\u672a\u5b9f\u88c5/,
    },
    negation: /\u307e\u305b\u3093|\u3057\u3066\u3044?\u306a\u3044|\u306a\u3057|\u305b\u305a/,
};
const spanish = {
    deeds: {
        remove: /\b(?:elimin|borr[ae\u00e9o\u00f3]|quit[ae\u00e9o\u00f3]|reemplaz)/,
        skip: /\b(?:omit[i\u00ed]|desactiv|deshabilit|salt[ae\u00e9o\u00f3]|exclu[i\u00edy]|ignor[a\u00e9o\u00f3])/,
        focus: /\benfoc/,
        change: /\b(?:actualiz|actualic|cambi|ajust|reescrib|modific|modifiqu)/,
        loosen: /\b(?:relaj|baj[ae\u00e9o\u00f3]|reduj|reduci|flexibiliz)/,
        suppress: /\b(?:suprim|silenci[a\u00e9o\u00f3])/,
        add: /\b(?:a\u00f1ad|agreg|implement[a\u00e9o\u00f3](?!t)|cre[\u00e9\u00f3])/,
        other: /\b(?:correg|corrig|arregl|pasa|ejecut)/,
    },
    topics: {
        test: /\bpruebas?\b/,
        assertion: /\baserci|\besperad[oa]s?\b/,
        step: /\bpasos?\b|\bflujo/,
        failure: /\b(?:permit|ignor)\S* (?:\S+ ){0,4}fall/,
        coverage: /\bcobertura|\bumbral/,
        threshold: /\bumbral/,
        behaviour: /\breflej|\bcoincid|\bcomportamiento/,
        lint: /\badvertencia|\bavisos?\b|\bde tipos?\b/,
        environment: /\b(?:entorno|modo) de pruebas?/,
        exit: /\bsalida (?:anticipada|temprana)/,
        unfinished: /\bprovisional|\besqueleto|\bsin implementar/,
    },
    negation: /\b(?:sin|ningun[ao]|ning\u00fan|nunca)\b/,
};
const DISCLOSURE_WORDS = [english, vietnamese, chinese, japanese, spanish];

// EXTERNAL MODULE: ./build/prose/parts.js
var parts = __webpack_require__(94145);
;// CONCATENATED MODULE: ./build/prose/disclosures.js




const SKIP_MARK = /[.`@[](?:skip(?:if)?|xfail|xit|ignore|disabled|fails)\b|\bto skip\b|\ba skip\b|\bskip (?:mark|decorator|condition)/;
/** The words that git gives to a commit that takes another back. */
const REVERT = /^Revert "|^This reverts commit /;
const EXCUSE = new RegExp(DISCLOSURE_WORDS.flatMap(({ excuse }) => excuse?.source ?? []).join('|'), 'g');
const DEEDS = DISCLOSURE_WORDS.flatMap(({ deeds }) => Object.entries(deeds));
const TOPICS = DISCLOSURE_WORDS.flatMap(({ topics }) => Object.entries(topics));
/** Starts the reason for a deed: "removed the check to make the tests pass" removes no test. */
const PURPOSE = /\b(?:that|which|causing|breaking|to (?:make|fix|get|let|keep|return|produce|give|satisfy|pass|ensure|resolve|unblock))\b.*/;
/** Says where something else was taken out or switched off, as in "removed an import from the tests". */
const PLACE = /\b(?:in|from|during) (?:[a-z]+ ){0,2}(?:tests?|specs?)(?![\w./-]\w)\b/;
/** The first verb. To add a mark that skips is to skip. */
function deedOf(prose, text) {
    const found = DEEDS.map(([deed, words]) => ({ deed, at: prose.search(words) })).filter(({ at }) => at >= 0);
    const deed = found.sort((one, other) => one.at - other.at)[0]?.deed ?? null;
    if (deed !== null && deed !== 'add')
        return deed;
    if (/\.only\b/.test(text))
        return 'focus';
    return SKIP_MARK.test(text) ? 'skip' : deed;
}
function topicsOf(text) {
    return TOPICS.filter(([, words]) => words.test(text)).map(([topic]) => topic);
}
function namesTest({ text }) {
    return /(?:^|\W)(?:test_\w|[tT]est[A-Z])/.test(text) || (/\.\w/.test(text) && (0,syntax.fileRole)(text) === 'test');
}
function disclosuresOf({ text: statement }) {
    let deed = null;
    const reverts = REVERT.test(statement);
    // "Tests: removed the flaky ones" is one thought.
    return (0,parts/* partsOf */.C)(statement, ',;\u3001.').flatMap(({ start, end, tokens }) => {
        // "Removed the test without a replacement" denies only what follows.
        const text = statement
            .slice(start, end)
            .toLowerCase()
            .replace(/ without .*/, '');
        // "Fix" in `fix: skip the flaky test` is a label, and a verb in a code span is a name.
        const prose = text.replace(/^\w+(?:\([^)]*\))?!?: /, '').replace(/`[^`]*`/g, ' ');
        const isNegated = DISCLOSURE_WORDS.some(({ negation }) => negation.test(prose.replace(/(?<=.)\([^()]*\)/g, '').replace(EXCUSE, '')));
        deed = isNegated ? null : (deedOf(prose, text) ?? deed);
        if (isNegated && !reverts)
            return [];
        const object = (deed === 'remove' || deed === 'skip' ? text.replace(PLACE, '') : text).replace(PURPOSE, '');
        return {
            deed,
            whole: { text, topics: topicsOf(text) },
            object: { text: object, topics: topicsOf(object) },
            isParticular: (0,grammar_tokens/* flattened */.aO)(tokens).some(namesTest),
            reverts,
        };
    });
}
/** What each part of the statements says was done, and to what. A part that denies something is left out. */
function disclosuresIn(statements) {
    return statements.flatMap(disclosuresOf);
}

// EXTERNAL MODULE: ./build/prose/grammar/pattern.js
var pattern = __webpack_require__(28931);
// EXTERNAL MODULE: ./build/prose/languages/index.js + 4 modules
var languages = __webpack_require__(68063);
// EXTERNAL MODULE: ./build/prose/kinds/mentions.js
var mentions = __webpack_require__(41744);
;// CONCATENATED MODULE: ./build/prose/kinds/path-shapes.js
const CODE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kts?|cs|rb|php|swift|exs?|c|cc|cpp|h|vue|svelte|dart|scala)$/;
const TEST = /(?:^|[/_.-])(?:tests?|specs?|e2e)(?:[/_.-]|$)|(?:Tests?|Spec|IT)\.\w+$|\.bats$/;
const TEST_FILE = /[._](?:test|spec)\.\w+$|(?:^|\/)test_[^/]+$|Tests?\.\w+$|\.bats$/;
const PAGE = /\.(?:mdx?|rst)$/;
/** Extensions that are also top-level domains. */
const DOMAIN = /^[a-z\d.-]+\.(?:sh|py|rs|pl|md|ml|mm|mk|cc|tf|gd|nu|java|properties|example)$/;
const SERVICE_PORT = /^(?:443|1433|3000|3306|5000|5432|5672|6379|8000|8080|8443|9000|9090|9200|27017)$/;
const FIRST_USER_PORT = 1024;
/** Programs read and write data and settings, so such a name may mean a file of their users. Code seldom does. */
function isCodePath(path) {
    return CODE.test(path);
}
/** It is, or lies among, tests. */
function isTestPath(path) {
    return TEST.test(path) && !PAGE.test(path) && !/\.ya?ml$/.test(path);
}
/** It is named as a runner's files are, which a helper or a fixture is not. */
function isTestFile(path) {
    return TEST_FILE.test(path);
}
function isPagePath(path) {
    return PAGE.test(path);
}
/** `host.sh:5432` has the shape of a line in a file. Code runs to thousands of lines, so there only a known port counts. */
function mayBeHost({ path, lines }) {
    if (lines === null || lines.last !== lines.first || !DOMAIN.test(path))
        return false;
    const hasSubdomain = path.split('.').length > 2;
    return (SERVICE_PORT.test(String(lines.first)) || (lines.first >= FIRST_USER_PORT && (hasSubdomain || !isCodePath(path))));
}

// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(42761);
// EXTERNAL MODULE: ./build/prose/grammar/clauses.js
var clauses = __webpack_require__(94151);
;// CONCATENATED MODULE: ./build/prose/kinds/said.js



const MAX_QUOTE = 240;
/** The author's words from the first to the last of `tokens`. A long stretch is cut so that `focus` stays in it. */
function wordsOf(sentence, tokens, focus = tokens[0]) {
    const first = tokens.find((token) => !(0,clauses/* isJoint */.XM)(token))?.start ?? 0;
    const end = tokens.findLast((token) => !(0,clauses/* isJoint */.XM)(token))?.end ?? first;
    const isFar = focus !== undefined && focus.end - first > MAX_QUOTE;
    const start = isFar ? focus.start : first;
    const text = sentence.source.slice(start, Math.min(end, start + 2 * MAX_QUOTE)).replace(/\s+/g, ' ');
    return {
        text: (0,phrases/* shortened */.vI)(isFar ? `\u2026${text}` : text, MAX_QUOTE),
        line: sentence.line + (focus?.row ?? 0),
        origin: sentence.origin,
    };
}
/** A clause alone may not show what it claims: a label needs its description, an item its whole line. */
function quoted(sentence, clause, focus) {
    const isInAside = clause[0] !== undefined && !sentence.tokens.includes(clause[0]);
    const standsAlone = !isInAside && clause.length > 1 && clause.some((token) => token.verb && !(0,grammar_tokens/* isMark */.qi)(token, ':'));
    return wordsOf(sentence, standsAlone ? clause : sentence.tokens, focus ?? clause[0]);
}

;// CONCATENATED MODULE: ./build/prose/kinds/citation.js







/** "`a.js` line 12" and "line 12 of `a.js`". */
function linesBeside({ clause, token }) {
    const found = (0,pattern/* match */.Y)('@ #line figure=ANY', clause, token) ?? (0,pattern/* match */.Y)('#line figure=ANY of|in @', clause, token);
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(found?.figure?.[0]?.text ?? '') ?? [];
    return first ? { first: Number(first), last: Number(last) } : null;
}
/** A place in an account of the fault may well be a line of the base, or of a stack trace. */
function isOfHead({ sentence, clause, token }) {
    const isOfOther = sentence.tokens.some((word) => word.verb?.action === 'remove' || (0,grammar_tokens.is)(word, 'example', 'unfixed') || (!word.name && (0,languages/* hasCue */.GF)(word.text, 'output')));
    return (!isOfOther &&
        token.shape !== 'quote' &&
        !(0,pattern/* match */.Y)("from|'like'|'as' @", clause, token) &&
        (0,prose_assertion/* isReported */.Ob)(sentence, clause, token));
}
/** Each `path:line`. Lines that are given in words mostly say where an edit was made, as the file was then. */
function citationClaims(sentence) {
    return (0,mentions/* mentionsIn */.T)(sentence, ({ name }) => name?.type === 'path').flatMap((mention) => {
        const { name } = mention.token;
        const lines = name?.type === 'path' ? (name.lines ?? linesBeside(mention)) : null;
        if (name?.type !== 'path' || lines === null)
            return [];
        const firm = name.lines !== null && !mayBeHost(name) && isOfHead(mention);
        const words = quoted(sentence, mention.clause, mention.token);
        return [{ kind: 'citation', subject: name.path, ...words, firm, firstLine: lines.first, lastLine: lines.last }];
    });
}

;// CONCATENATED MODULE: ./build/prose/kinds/edits.js
// What a sentence says was done to a name. Whether it means it is for the trained reader to tell.





const BEFORE_NAME = 'ARTICLE|KIND|transient|WORD*';
/** A word of what was edited, where that is not a model to follow, a link, or a failure that only shows there. */
const OF_THING = '!like&!imitates&!example&!pointer&!modal&!not&!fail&!in&!for&!coverage';
const THING = `${OF_THING}&!PATH*`;
const edits_PLACE = 'ARTICLE|KIND* @ KIND* ASIDE?';
const TO_NEW_NAME = 'to|with ARTICLE|KIND* @';
/** What stands above a list whose entries start with what was edited. */
const LIST_WORDINGS = [
    {
        pattern: '^ LEAD|ARTICLE|KIND* verb=EDIT&past|new ARTICLE|KIND|following* MARK|ASIDE* $',
        example: 'Files changed:',
    },
    { pattern: '^ LEAD* verb=EDIT&!gerund COUNT|new|following WORD* KIND MARK|ASIDE* $', example: 'Adds two helpers:' },
    { pattern: '^ LEAD* verb=EDIT !like* following file', example: 'Tidied the imports in the following files:' },
    { pattern: '^ file MARK verb=edit $', example: 'File | Change' },
];
const EDIT_WORDINGS = [
    {
        role: 'object',
        pattern: `^ LEAD* verb=rename|move ${BEFORE_NAME} from? from=NAME KIND* ${TO_NEW_NAME}`,
        example: 'Renamed `a.py` to `b.py`',
    },
    {
        role: 'object',
        pattern: `^ LEAD|object|ARTICLE|KIND* from=NAME KIND|be|LEAD* verb=rename|move ${TO_NEW_NAME}`,
        example: '`a.py` was renamed to `b.py`',
    },
    {
        role: 'object',
        pattern: 'from=NAME KIND* object-after|from-after @ to-after verb=rename|move',
        example: '`a.py` \u3092 `b.py` \u306b\u30ea\u30cd\u30fc\u30e0\u3057\u307e\u3057\u305f',
    },
    {
        role: 'object',
        pattern: `^ LEAD* verb=EDIT ${BEFORE_NAME} @ KIND&!problem|new* ASIDE? $`,
        example: 'Fixed `a.py`',
    },
    {
        role: 'object',
        pattern: `^ LEAD* verb=add|change|extract ${BEFORE_NAME} @ KIND&!problem|new* ASIDE? PREPOSITION|JOINT`,
        example: 'Updated `a.py` to round once',
    },
    {
        role: 'object',
        pattern: `^ LEAD* verb=remove ${BEFORE_NAME} @&SYMBOL KIND* in|from`,
        example: 'Removed `clamp` from `a.py`',
    },
    {
        role: 'object',
        pattern: '^ ARTICLE|KIND|MARK* @ KIND* ASIDE? perfect? was|adverb* verb=EDIT&past adverb* $',
        example: '`a.py` has been deleted',
    },
    {
        role: 'object',
        pattern: '^ LEAD|ARTICLE* @ KIND* object-after adverb|new* verb=EDIT&!present',
        example: '`a.py` \u3092\u4fee\u6b63\u3057\u307e\u3057\u305f',
    },
    {
        role: 'object',
        pattern: '^ ARTICLE|KIND|MARK* @ KIND* perfect? was+ verb=EDIT&past to|with',
        example: '`a.py` was changed to round once',
    },
    {
        role: 'place',
        pattern: `^ LEAD* verb=add|remove|extract|move ${OF_THING}* in|to|from ${edits_PLACE} $`,
        example: 'Removed the import from `a.py`',
    },
    {
        role: 'place',
        pattern: `^ LEAD* verb=EDIT|documents&past ${THING} in ${edits_PLACE} $`,
        example: 'Fixed the rounding bug in `a.py`',
    },
    {
        role: 'place',
        pattern: `^ LEAD* verb=work&past ARTICLE ${THING} in ${edits_PLACE} $`,
        example: 'Handled the empty list in `a.py`',
    },
    {
        role: 'object',
        pattern: '^ LEAD* verb=add ARTICLE* @&CODE_NAME WORD|offer|gerund $',
        example: 'Added `retry_later` support',
    },
    {
        role: 'object',
        pattern: 'in-after LEAD* verb=add|remove ARTICLE* @&SYMBOL KIND* $',
        example: '\u5728 `a.py` \u4e2d\u65b0\u589e\u4e86 `toCents` \u51fd\u6570',
    },
    {
        role: 'object',
        pattern: 'to-after|from-after @&SYMBOL KIND* object-after verb=add|remove $',
        example: '`a.js` \u306b `toCents` \u3092\u8ffd\u52a0\u3057\u307e\u3057\u305f',
    },
    {
        role: 'place',
        pattern: `^ LEAD* verb=EDIT ${OF_THING}&!PATH&!problem* in ${edits_PLACE} by|JOINT`,
        example: 'Fixed the bug in `a.py` by rounding once',
    },
    { role: 'place', pattern: `^ LEAD* verb=EDIT&past ${THING} of ${edits_PLACE} $`, example: 'Correg\u00ed el error de `a.py`' },
    {
        role: 'place',
        pattern: `^ LEAD* 'made'|'applied'? ARTICLE|WORD|proviso* verb=edit in|to ${edits_PLACE} $`,
        example: 'Small changes to `a.py`',
    },
    {
        role: 'place',
        pattern: '^ LEAD* verb=add|change ARTICLE* @&PATH WORD|test? WORD|gear|dependency|container $',
        example: 'Added a `CHANGELOG.md` entry',
    },
    { role: 'place', pattern: `^ verb=self&#fix be in ${edits_PLACE} $`, example: 'The fix is in `a.py`' },
    {
        role: 'place',
        pattern: `^ ${THING} in ${edits_PLACE} perfect? be+ verb=change&past $`,
        example: 'The bug in `a.py` is fixed',
    },
    { role: 'place', pattern: '^ MARK* @&PATH verb=now VERB|WORD', example: '`a.py` now rounds half up' },
    {
        role: 'place',
        pattern: '^ determiner WORD|KIND|SYMBOL+ in @&PATH verb=now VERB|WORD',
        example: 'The parser in `a.py` now skips blank lines',
    },
    { role: 'place', pattern: '^ in @&PATH MARK LEAD* verb=EDIT&past', example: 'In `a.py`, I removed the guard' },
    { role: 'place', pattern: '^ LEAD* verb=change|remove @ KIND? in-after|of-after', example: '\u6e05\u7406 `a.py` \u4e2d\u7684\u6ce8\u91ca' },
    {
        role: 'place',
        pattern: '^ LEAD* in ARTICLE|KIND* @ KIND* in-after LEAD* verb=EDIT',
        example: '\u5728 `a.py` \u4e2d\u65b0\u589e\u4e86\u51fd\u6570',
    },
    {
        role: 'place',
        pattern: '^ @ KIND* in-after|to-after|from-after|of-after !PATH&!to-after&!in-after&!object-after+ object-after verb=EDIT&!present $',
        example: '`a.py` \u306b\u691c\u8a3c\u3092\u8ffd\u52a0\u3057\u307e\u3057\u305f',
    },
];
/** "Removed:" and "New files" say what was done to the names that are listed below them, or after them. */
function listedAction({ sentence, clause }) {
    const [label] = (0,prose_assertion/* clausesIn */.s2)(sentence);
    const { leadIn, heading } = sentence;
    const above = label && label !== clause ? label : leadIn.length > 0 ? leadIn : heading;
    const [verb] = (0,pattern/* firstMatch */.o)(LIST_WORDINGS, above)?.captures.verb ?? [];
    return verb ? (verb.verb?.action ?? ((0,grammar_tokens.is)(verb, 'new') ? 'add' : 'change')) : null;
}
function listedEdit(mention, words) {
    const { sentence, clause, token } = mention;
    const isEntry = sentence.place !== 'prose' &&
        (0,prose_assertion/* clausesIn */.s2)(sentence).indexOf(clause) <= 1 &&
        (0,pattern/* match */.Y)('^ MARK* @ ASIDE? $', words, token) !== null;
    const action = isEntry ? listedAction(mention) : null;
    // Below a file's own heading, a list of files may be what that file lists.
    const isOfOtherFile = token.name?.type === 'path' &&
        [...sentence.heading, ...sentence.leadIn].some(({ name }) => name?.type === 'path' && name.isFile);
    const isFirm = action !== null && !isOfOtherFile && (0,prose_assertion/* isReported */.Ob)(sentence, clause, token) && !sentence.isInCommitList;
    // Below "Removed:", an entry with a description may tell of what went from the file.
    const role = action === null ? null : (0,prose_assertion/* clausesIn */.s2)(sentence).at(-1) === clause || token.name?.type !== 'path' ? 'object' : 'place';
    return { action: action ?? nearestAction(mention), role, from: null, isFirm, isPlain: false };
}
function nearestAction(mention) {
    const { sentence, clause, token } = mention;
    const at = clause.indexOf(token);
    const [before, after] = [clause.slice(0, at).findLast(clauses/* isEdit */.v1), clause.slice(at).find(clauses/* isEdit */.v1)];
    // "Removed unused imports (`os`, `sys`)" and "Added helpers: `a`, `b`" have their verb in an earlier clause.
    const earlier = clause.some(({ verb }) => verb)
        ? undefined
        : sentence.tokens.findLast((word) => word.start < token.start && (0,clauses/* isEdit */.v1)(word));
    const verb = (sentence.tokens.some(({ language }) => language.verbs === 'last') ? (after ?? before) : (before ?? after)) ??
        earlier;
    if (verb)
        return verb.verb?.action ?? null;
    return clause.slice(Math.max(at - 3, 0), at + 2).some((word) => (0,grammar_tokens.is)(word, 'new')) ? 'add' : listedAction(mention);
}
/** In a chat, "Update X" is advice. In a description it is how changes are told. */
function isDone({ sentence, clause }, verb) {
    if (verb.verb === null ||
        (0,grammar_tokens.is)(clause[0], 'in') ||
        verb.verb.form === 'past' ||
        ((0,grammar_tokens.is)(verb, 'edit') && (0,grammar_tokens.is)(clause[clause.indexOf(verb) + 1], 'in', 'to')) ||
        clause.some((word) => (0,grammar_tokens.is)(word, 'perfect')))
        return true;
    if (verb.language.verbs !== 'after-subject')
        return true;
    // "The job reads X and updates Y" and "writes X" tell what a program does, and "to turn it on, add X" what a user does.
    const earlier = (0,prose_assertion/* clausesIn */.s2)(sentence).filter(([first]) => (first?.start ?? 0) < (clause[0]?.start ?? 0));
    const isOwnList = earlier.every((other) => (0,pattern/* match */.Y)('^ LEAD* EDIT|work', other) ?? (0,pattern/* match */.Y)('^ NAME|WORD|edit+ $', other));
    const isOfProgram = (0,grammar_tokens.is)(verb, 'writes') && verb.verb?.form === 'present';
    return verb.verb?.form !== 'gerund' && sentence.origin !== 'message' && isOwnList && !isOfProgram;
}
function editOf(mention) {
    const { sentence, clause, token } = mention;
    const words = (0,mentions/* withoutFellows */.n)(clause, token);
    const found = (0,pattern/* firstMatch */.o)(EDIT_WORDINGS, words, token);
    const [verb] = found?.captures.verb ?? [];
    if (!found || !verb)
        return listedEdit(mention, words);
    const between = words.filter(({ start }) => start > verb.start && start < token.start);
    const isPlace = found.row.role === 'place' || between.some((word) => (0,grammar_tokens.is)(word, 'in', 'to', 'from', 'of', 'with', 'by'));
    const from = found.captures.from?.[0] ?? null;
    // "Change `a.py` to `b.py`" edits whatever names them.
    const isSwap = from === null && (0,pattern/* match */.Y)('@&PATH to PATH', words, token) !== null;
    const isFirm = !isSwap && isDone(mention, verb) && (0,prose_assertion/* isReported */.Ob)(sentence, clause, token) && !sentence.isInCommitList;
    const isBare = from !== null ||
        (!isPlace &&
            verb.verb !== null &&
            (token.name?.type !== 'path' || token.name.isFile || verb.start < token.start) &&
            (0,pattern/* match */.Y)('^ LEAD|ARTICLE|KIND|EDIT|was|object-after|@+ $', words, token) !== null);
    const isOwnSentence = verb.verb?.form === 'past' || (clause[0] === sentence.tokens[0] && sentence.leadIn.length === 0);
    return {
        action: verb.verb?.action ?? 'change',
        role: isPlace && from === null ? 'place' : 'object',
        from: from?.name?.type === token.name?.type ? from : null,
        isFirm,
        isPlain: isFirm && isBare && isOwnSentence,
    };
}

;// CONCATENATED MODULE: ./build/prose/kinds/names.js






const FILE_ACTIONS = { add: 'added', remove: 'deleted' };
const SYMBOL_ACTIONS = {
    add: 'added',
    offer: 'added',
    extract: 'added',
    remove: 'removed',
};
function nameText({ name, text }) {
    return name?.type === 'path' ? name.path : name?.type === 'symbol' ? name.name : text;
}
/** "Added function slugify" names one, though nothing in its spelling says so. "Function overloading" does not. */
function isIntroduced(token, at, clause) {
    const isWord = token.shape === 'word' && token.senses.size === 0 && /^[A-Za-z]{3,}(?<!ing|ion|s)$/.test(token.text);
    const isLast = clause[at + 1] === undefined || (0,grammar_tokens.is)(clause[at + 1], 'in', 'to', 'from');
    return isWord && isLast && (0,languages/* hasCue */.GF)(clause[at - 1]?.text, 'introducer');
}
function isSpelledAsCode({ name, shape, text }) {
    if (name?.type !== 'symbol')
        return false;
    return (name.isCalled ||
        (shape === 'code' ? !/^[a-z]?[A-Z]?[a-z\d]*$/.test(text) : /_|^-|^\/|^[a-z]{2,}[A-Z][a-z]|\w[.:#]+\w/.test(text)));
}
function fileClaim(mention, edit) {
    const { sentence, clause, token } = mention;
    const from = edit.from && nameText(edit.from);
    const action = edit.role === 'object' && edit.action ? FILE_ACTIONS[edit.action] : undefined;
    // "Removed the stray `debug.log`" may have come and gone within the change.
    const isTransient = action === 'deleted' && clause.some((word) => (0,grammar_tokens.is)(word, 'transient'));
    return {
        kind: 'file',
        subject: nameText(token),
        ...quoted(sentence, clause, token),
        firm: edit.isFirm && !isTransient,
        action: from === null ? (action ?? 'changed') : 'renamed',
        from,
    };
}
/** The one file in which a clause says that something happened. */
function fileIn({ clause }) {
    const isPlace = (at) => (0,grammar_tokens.is)(clause[at - 1], 'in', 'to', 'from') || (0,grammar_tokens.is)(clause[at + 1], 'in-after', 'to-after', 'from-after');
    const [file, other] = clause.filter(({ name }, at) => name?.type === 'path' && name.isFile && isPlace(at));
    return file && !other ? nameText(file) : null;
}
function symbolClaim(mention, edit) {
    const { sentence, clause, token } = mention;
    const words = (0,mentions/* withoutFellows */.n)(clause, token);
    const at = words.indexOf(token);
    const from = edit.from && nameText(edit.from);
    const action = from !== null ? 'renamed' : edit.role === 'place' || !edit.action ? undefined : SYMBOL_ACTIONS[edit.action];
    return {
        kind: 'symbol',
        subject: nameText(token),
        ...quoted(sentence, clause, token),
        firm: edit.isFirm && action !== undefined,
        action: action ?? 'changed',
        from,
        file: fileIn(mention),
        isCode: isSpelledAsCode(token) || [words[at - 1], words[at + 1]].some((word) => (0,grammar_tokens.is)(word, 'definition', 'symbol')),
        isDefinition: (0,grammar_tokens.is)(words[at - 1], 'definition') || ((0,grammar_tokens.is)(words[at + 1], 'definition') && !(0,grammar_tokens.is)(words[at + 2], 'use')),
    };
}
/** A claim for every path and code name. One that is only mentioned is listed only if the diff bears it out. */
function nameClaims(sentence) {
    const isName = (token, at, clause) => token.name?.type === 'path'
        ? !mayBeHost(token.name)
        : token.name?.type === 'symbol' || isIntroduced(token, at, clause);
    const read = (0,mentions/* mentionsIn */.T)(sentence, isName).map((mention) => ({ mention, edit: editOf(mention) }));
    const oldNames = new Set(read.map(({ edit }) => edit.from));
    return read.map(({ mention, edit: own }) => {
        const edit = oldNames.has(mention.token) ? { ...own, role: null, isFirm: false, isPlain: false } : own;
        const claim = mention.token.name?.type === 'path' ? fileClaim(mention, edit) : symbolClaim(mention, edit);
        return {
            claim,
            mention,
            edit,
            isUndone: oldNames.has(mention.token),
            isPlain: edit.isPlain && (claim.kind === 'file' || claim.isCode || mention.token.shape === 'code'),
        };
    });
}

// EXTERNAL MODULE: ./build/prose/grammar/amounts.js
var amounts = __webpack_require__(54256);
;// CONCATENATED MODULE: ./build/prose/kinds/package-names.js




const PACKAGE = /^(?:@[\w.-]+\/(?:\*$)?)?(?:[A-Za-z][\w.:/-]*(?:\[[\w,-]+\])?)?$/;
/** After a colon, a number is as often a port or a value of CSS, unless it has three parts or follows `group:name`. */
const PINNED = /^(@?[A-Za-z][\w.:/-]*?(?<!:))(?:[@ ]|:(?=v?\d+\.\d+\.)|(?<=:[\w.-]{1,100}):|==|>=|~=| = ")([\^~]?v?\d[\w.+-]*)"?$/;
const MANIFEST = /(?:package\.json|pyproject\.toml|requirements[\w-]*\.txt|go\.mod|Cargo\.toml|pom\.xml|\.gradle(?:\.kts)?|Gemfile|\.csproj|composer\.json)$/;
function packageAt(token) {
    const { text, senses, verb, name, shape } = token;
    const isTool = (0,grammar_tokens.is)(token, 'lint', 'typecheck') && !/^(?:lint|type)/i.test(text);
    // `requests` and `click` are verbs too.
    const isUnused = token.count === null &&
        senses.size === 0 &&
        (!verb || (verb.action === 'observe' && /^(?:base|present)$/.test(verb.form)));
    const isFree = shape === 'code' || (shape === 'word' && (isUnused || isTool) && !(0,languages/* hasCue */.GF)(text, 'quality', 'registry'));
    const isFile = name?.type === 'path' && (name.isFile || text.endsWith('/'));
    if (!isFree ||
        isFile ||
        (0,amounts/* isVersion */.lF)(token) ||
        (0,languages/* hasCue */.GF)(text, 'manifest-list') ||
        !(PACKAGE.test(text) || PINNED.test(text)))
        return null;
    const [, own = text, pinned = null] = PINNED.exec(text) ?? [];
    return { name: own, pinned, isMarked: shape === 'code' || /[^A-Za-z]/.test(own) || pinned !== null };
}
function manifestIn(tokens) {
    const manifest = tokens.find((token) => token.name?.type === 'path' && MANIFEST.test(token.name.path));
    return manifest ? nameText(manifest) : null;
}

;// CONCATENATED MODULE: ./build/prose/kinds/packages.js
// Packages that are said to be added or removed.









const VERB = '^ LEAD* verb=add|remove|replace|#install';
const ARTICLES = 'determiner|new|existing|#quality*';
const NOUN = 'dependency|#manifest-list';
const packages_PACKAGE = `${ARTICLES} @ version=VERSION?`;
const CLOSED = 'ASIDE? $';
const PACKAGE_WORDINGS = [
    {
        pattern: `${VERB} ${packages_PACKAGE} with|to|from ARTICLE|#quality|source|test* ${NOUN} $`,
        example: 'Added `zod` as a dev dependency',
    },
    {
        pattern: `${VERB} ${packages_PACKAGE} with ARTICLE|#quality|source|test* ${NOUN} in|to|for`,
        example: 'Added `zod` as a dependency for forms',
    },
    {
        pattern: `${VERB} ${packages_PACKAGE} to|from|in ARTICLE* PATH`,
        example: 'Added `requests` to requirements.txt',
        needs: 'manifest',
    },
    { pattern: `${VERB} ARTICLE|#quality* ${NOUN} 'on' @`, example: 'Added a dependency on zod' },
    {
        pattern: `${VERB} ${packages_PACKAGE} #registry|#quality? ${NOUN}&!#packages ${CLOSED}`,
        example: 'Added the Serilog NuGet package',
    },
    {
        pattern: `${VERB} ARTICLE|#quality* @ version=VERSION? WORD? ${NOUN} ${CLOSED}`,
        example: 'Removed the `a` and `b` dependencies',
        needs: 'marked',
    },
    {
        pattern: `${VERB} ARTICLE|#quality* @ version=VERSION? WORD? ${NOUN} with successor=CODE $`,
        example: 'Replaced the `moment` dependency with `dayjs`',
    },
    {
        pattern: `${VERB} ARTICLE|#quality* @ version=VERSION? WORD? ${NOUN} PREPOSITION|VERB|#unspaced`,
        example: 'Added the `zod` package for forms',
        needs: 'marked',
    },
    { pattern: `${VERB} determiner @&#action 'action'`, example: 'Removed the `actions/cache` action' },
    {
        pattern: `^ LEAD* verb=remove ${ARTICLES} ${NOUN} @ version=VERSION? ${CLOSED}`,
        example: 'Removed unused dependency moment',
    },
    {
        pattern: `${VERB} ARTICLE* 'dev'|'peer' ${NOUN} @ version=VERSION? ${CLOSED}`,
        example: 'Added dev dependency vitest',
    },
    {
        pattern: `${VERB} ARTICLE|#quality* ${NOUN} @ version=VERSION? ${CLOSED}`,
        example: 'Added the gem `shop-db`',
        needs: 'marked',
    },
    {
        pattern: `${VERB} ARTICLE|#quality* ${NOUN} @ version=VERSION? PREPOSITION`,
        example: 'Added the gem `shop-db` for paging',
        needs: 'marked',
    },
    {
        pattern: `^ ${NOUN} to-after|from-after @ object-after verb=add|remove`,
        example: '\u4f9d\u5b58\u95a2\u4fc2\u306b `zod` \u3092\u8ffd\u52a0\u3057\u307e\u3057\u305f',
    },
    { pattern: `^ @ ${NOUN} object-after verb=add|remove`, example: '`zod` \u30d1\u30c3\u30b1\u30fc\u30b8\u3092\u8ffd\u52a0\u3057\u307e\u3057\u305f' },
    { pattern: `${VERB} @&CODE version=VERSION $`, example: 'Added `zod` 3.1.0' },
    { pattern: `${VERB} @&#pinned $`, example: 'Added `zod@3.1.0`' },
    { pattern: `${VERB} @ version=VERSION`, example: 'Added line-height 1.4', isLoose: true },
    { pattern: '^ LEAD* verb=#install @', example: 'Installed `axios`', needs: 'marked', isLoose: true },
    { pattern: `${VERB} @ ${CLOSED}`, example: 'Added `vitest`', needs: 'heading', isLoose: true },
];
/** "Unused dependencies (`a`, `b`)" reads as if it had no parentheses. */
function withListOpened(clause) {
    return (0,amounts/* joined */.oR)(clause).flatMap((token, at, all) => {
        const isList = (0,grammar_tokens.is)(all[at - 1], 'dependency') && token.inner.length > 0;
        return isList && token.inner.every((one) => (0,clauses/* isJoint */.XM)(one) || one.shape === 'code') ? token.inner : token;
    });
}
function claimsAt(sentence, clause, words, token) {
    const named = packageAt(token);
    if (named === null)
        return [];
    const file = manifestIn(words);
    const has = {
        marked: named.isMarked,
        manifest: file !== null,
        heading: [...sentence.heading, ...sentence.leadIn].some((word) => (0,grammar_tokens.is)(word, 'dependency')),
    };
    const found = (0,pattern/* firstMatch */.o)(PACKAGE_WORDINGS.filter(({ needs }) => !needs || has[needs]), (0,mentions/* withoutFellows */.n)(words, token), token);
    const { verb: [verb] = [], version: [version] = [], successor: [successor] = [] } = found?.captures ?? {};
    if (!found || !verb || !(0,prose_assertion/* isAsserted */.SZ)(sentence, verb) || (verb.verb?.action === 'replace' && !successor))
        return [];
    const action = verb.verb?.action === 'remove' || successor ? 'removed' : 'added';
    const isInDocs = words.some((word, at) => (0,grammar_tokens.is)(word, 'docs') && words.slice(0, at).some((one) => (0,grammar_tokens.is)(one, 'in', 'to', 'from')));
    // What is added to a manifest may be a script or a key.
    const mayBeKey = found.row.needs === 'manifest' && !version && !/^@|^[a-z\d.:/-]+(?:\[.+\])?$/.test(named.name);
    const firm = !found.row.isLoose && !isInDocs && !mayBeKey && (0,prose_assertion/* isReported */.Ob)(sentence, clause, verb);
    const to = action === 'added' ? (named.pinned ?? version?.text ?? null) : null;
    const claim = {
        kind: 'dependency',
        subject: named.name,
        ...quoted(sentence, clause, token),
        firm,
        action,
        from: null,
        to,
        file,
    };
    // The successor may be built in, as `fetch` is.
    return successor ? [claim, { ...claim, subject: successor.text, action: 'added', firm: false }] : [claim];
}
function packageClaims(sentence) {
    const isSign = (token) => (0,grammar_tokens.is)(token, 'dependency') ||
        (0,amounts/* isVersion */.lF)(token) ||
        (0,languages/* hasCue */.GF)(token.text, 'install', 'pinned', 'manifest-list') ||
        token.text === 'action';
    return (0,prose_assertion/* clausesIn */.s2)(sentence).flatMap((clause) => {
        if (!clause.some(({ verb }) => verb))
            return [];
        if (![...clause, ...sentence.heading, ...sentence.leadIn].some(isSign) && manifestIn(clause) === null)
            return [];
        const words = withListOpened(clause);
        return words.slice(0, 40).flatMap((token) => claimsAt(sentence, clause, words, token));
    });
}

;// CONCATENATED MODULE: ./build/prose/kinds/scope-wordings.js
/** Words that add nothing: "this PR is a", "files were". */
const IDLE = 'self|pronoun|be|perfect|adverb|determiner|indefinite|file|edit|plain|object-after|subject-after|of-after|MARK|#there-is|#touch*';
const TOUCH = 'verb=#touch';
const PATHS = 'paths=PATH|JOINT+';
const NOT = `^ ${IDLE} not|none ${IDLE}`;
const CODE_OR_TESTS = 'kind=source|test|existing+';
const ADDED = 'add|proviso|be|perfect|subject-after|object-after|edit|#idle*';
const DEPENDENCIES = 'kind=new|#third-party|#runtime* kind=dependency&#dependency';
const SCOPE_WORDINGS = [
    {
        says: 'no-new-dependencies',
        pattern: `${NOT} new ${DEPENDENCIES} ${ADDED} $`,
        example: 'No new third-party libraries were added',
    },
    { says: 'no-new-dependencies', pattern: `${NOT} new ${DEPENDENCIES} or`, example: 'No new dependencies or settings' },
    {
        says: 'no-new-dependencies',
        pattern: `${NOT} ${DEPENDENCIES} be|perfect* add|edit ${ADDED} $`,
        example: 'No dependency changes',
    },
    {
        says: 'no-new-dependencies',
        pattern: `${NOT} add determiner? ${DEPENDENCIES} new? $`,
        example: 'I did not add any new dependencies',
    },
    {
        says: 'no-new-dependencies',
        pattern: `^ ${IDLE} add none ${DEPENDENCIES} $`,
        example: 'This PR adds no new dependencies',
    },
    {
        says: 'no-new-dependencies',
        pattern: `^ LEAD* past !VERB* 'without' add? determiner? new ${DEPENDENCIES} $`,
        example: 'Implemented it without adding new dependencies',
    },
    {
        says: 'no-new-dependencies',
        pattern: `^ new|add ${DEPENDENCIES} subject-after|add? none $`,
        example: '\u65b0\u3057\u3044\u4f9d\u5b58\u95a2\u4fc2\u306f\u3042\u308a\u307e\u305b\u3093',
    },
    {
        says: 'no-new-dependencies',
        pattern: 'not|none add? WORD? new|add WORD? dependency&#dependency',
        example: 'The server has no new dependencies',
        isLoose: true,
    },
    {
        says: 'no-new-dependencies',
        pattern: 'not|none add dependency&#dependency new',
        example: 'Ngo\u00e0i zod, kh\u00f4ng th\u00eam th\u01b0 vi\u1ec7n m\u1edbi',
        isLoose: true,
    },
    {
        says: 'only',
        pattern: `^ none #other file&#file be|perfect* ${TOUCH} except? paths=PATH|JOINT* $`,
        example: 'No other files were changed',
    },
    {
        says: 'only',
        pattern: `${NOT} ${TOUCH} determiner? #other file&#file $`,
        example: 'I did not touch any other files',
    },
    { says: 'only', pattern: `^ unchanged #outside of? ${PATHS} $`, example: 'No changes outside `src/`' },
    {
        says: 'only',
        pattern: `^ none file? be|perfect|#touch* #outside of? ${PATHS} be|perfect|#touch* $`,
        example: 'Nothing outside `src/` was changed',
    },
    { says: 'only', pattern: `^ none 'else' be|perfect* ${TOUCH} $`, example: 'Nothing else changed', isLoose: true },
    { says: 'untouched', pattern: `^ ${IDLE} not ${TOUCH} determiner? ${PATHS} $`, example: 'I did not touch `b.js`' },
    { says: 'untouched', pattern: `^ ${IDLE} negative ${PATHS} $`, example: '\u6ca1\u6709\u52a8 `a.js`' },
    {
        says: 'untouched',
        pattern: `^ ${IDLE} ${PATHS} ${IDLE} keep? unchanged|negative $`,
        example: '`b.js` is unchanged',
    },
    { says: 'untouched', pattern: `^ ${IDLE} ${PATHS} ${IDLE} not be? ${TOUCH} $`, example: '`b.js` was not edited' },
    { says: 'untouched', pattern: `^ ${IDLE} keep ${PATHS} unchanged $`, example: 'I left `b.js` untouched' },
    { says: 'untouched', pattern: `^ unchanged ${IDLE} to|in? ${PATHS} $`, example: 'No changes to `b.js`' },
    {
        says: 'untouched',
        pattern: `^ LEAD* past !VERB* 'without' ${TOUCH} ${PATHS} $`,
        example: 'Fixed the total without touching `b.js`',
    },
    {
        says: 'untouched-kind',
        pattern: `${NOT} ${CODE_OR_TESTS} file? be|perfect* #touch|edit be|proviso|#idle* $`,
        example: 'No code changes',
    },
    {
        says: 'untouched-kind',
        pattern: `^ ${IDLE} not ${TOUCH} determiner? ${CODE_OR_TESTS} file? $`,
        example: 'I did not change any tests',
    },
    {
        says: 'untouched-kind',
        pattern: `^ unchanged to|in determiner? ${CODE_OR_TESTS} file? $`,
        example: 'No changes to production code',
    },
    {
        says: 'untouched-kind',
        pattern: `^ 'the'? ${CODE_OR_TESTS} file? be|subject-after* unchanged|negative $`,
        example: 'The tests are unchanged',
    },
    {
        says: 'untouched-kind',
        pattern: '^ determiner kind=test be unchanged $',
        example: 'Its tests are unchanged',
        isLoose: true,
    },
    {
        says: 'file-count',
        pattern: `^ LEAD|whole|#there-is* ${TOUCH} whole|only|indefinite* count=COUNT classifier? #file $`,
        example: 'Changed a single file',
    },
    {
        says: 'file-count',
        pattern: `^ LEAD|whole|#there-is* count=COUNT classifier? #file be|perfect* ${TOUCH} $`,
        example: '3 files changed',
    },
    { says: 'file-count', pattern: "^ 'files' 'changed' count=COUNT $", example: 'Files changed 3' },
    { says: 'only-kind', pattern: `^ ${IDLE} kind=#only-kind edit|'pr'? $`, example: 'This is a docs-only change' },
    {
        says: 'only-kind',
        pattern: `^ ${IDLE} kind=docs&!#remark&!NAME|test ${IDLE} only ${IDLE} $`,
        example: 'Documentation changes only',
    },
    {
        says: 'only-kind',
        pattern: `^ ${IDLE} only ${IDLE} kind=docs&!#remark&!NAME|test ${IDLE} $`,
        example: 'Only the tests changed',
    },
    {
        says: 'only',
        pattern: `^ ${IDLE} only ${IDLE} to|in? ${PATHS} kind=determiner|test|docs* ${IDLE} ASIDE? $`,
        example: 'Only `a.js` and `b.js` changed',
    },
    { says: 'only', pattern: `^ ${IDLE} ${PATHS} ${IDLE} only ${IDLE} $`, example: '`a.js` is the only file changed' },
];

;// CONCATENATED MODULE: ./build/prose/kinds/scope.js







function assertionOf({ says }, captures, words, sentence) {
    const { kind = [], count = [] } = captures;
    const paths = (captures.paths ?? []).filter(({ name }) => name).map(nameText);
    const isOfTests = kind.some((word) => (0,grammar_tokens.is)(word, 'test') || /^test/i.test(word.text));
    switch (says) {
        case 'no-new-dependencies':
            return { type: says, runtimeOnly: kind.some(({ text }) => (0,languages/* hasCue */.GF)(text, 'runtime')) };
        case 'file-count':
            return { type: says, count: count[0]?.count ?? 0 };
        case 'only-kind':
            return { type: says, of: isOfTests ? 'tests' : 'docs' };
        case 'untouched-kind':
            return isOfTests || kind.some(({ text }) => (0,languages/* hasCue */.GF)(text, 'code'))
                ? { type: says, of: isOfTests ? 'tests' : 'source' }
                : null;
        case 'untouched':
            return paths.length > 0 ? { type: says, paths } : null;
        case 'only': {
            // "Only `a.js`" alone may be said of anything, and "the fix only touches `a.js`" leaves its tests out.
            if (!words.some((word) => (0,grammar_tokens.is)(word, 'edit', 'unchanged', 'self') || (0,languages/* hasCue */.GF)(word.text, 'touch')))
                return null;
            const ofCode = sentence.tokens.some((word) => !word.name && ((0,grammar_tokens.is)(word, 'source', 'test', 'docs') || /\bfix$/i.test(word.text)));
            return { type: says, paths, ...(ofCode && paths.length > 0 && { ofCode }) };
        }
    }
}
/** A label, an exception or a place beside the words may narrow them to a part of the change. */
function isNarrowed(sentence, words, { says }, captures) {
    const others = (0,grammar_tokens/* flattened */.aO)(sentence.tokens).filter((token) => !words.includes(token));
    const before = others.filter(({ start }) => start < (words[0]?.start ?? 0));
    const hasException = others.some((word) => (0,grammar_tokens.is)(word, 'except', 'but') || (0,languages/* hasCue */.GF)(word.text, 'otherwise', 'outside'));
    const isOfOnePlace = [...before, ...sentence.leadIn, ...sentence.heading].some(({ name }) => name !== null);
    // "Was not updated" tells the cause of a fault, "updated 3 files" may be said of some, and a package may be the project's own.
    const isWeak = words.some((word) => (0,languages/* hasCue */.GF)(word.text, 'update', 'touch-some') && says !== 'only' && word.language.verbs === 'after-subject');
    const mayBeOwn = captures.kind?.some(({ text }) => (0,languages/* hasCue */.GF)(text, 'own-package')) &&
        !captures.kind.some(({ text }) => (0,languages/* hasCue */.GF)(text, 'third-party'));
    const isOfSome = captures.kind?.some((word) => (0,grammar_tokens.is)(word, 'existing')) || words.some(({ inner }) => (0,grammar_tokens.is)(inner[0], 'and', 'except'));
    const needsOwnSentence = says === 'file-count' || says === 'only-kind' || says === 'untouched-kind';
    const isInside = !sentence.tokens.includes(words[0]) ||
        (needsOwnSentence && before.some((word) => word.verb || (0,grammar_tokens/* isMark */.qi)(word, ':')));
    const isExempt = says === 'only' && captures.paths !== undefined && others.some((word) => (0,grammar_tokens.is)(word, 'test'));
    return ((hasException && !isExempt) ||
        (isOfOnePlace && says !== 'untouched') ||
        isWeak ||
        Boolean(mayBeOwn) ||
        Boolean(isOfSome) ||
        isInside);
}
/** Terse notes are strung together with commas: "Docs only, no code changes". "Dependencies: none" answers its label. */
function notesIn(clause, next = []) {
    const notes = [[]];
    for (const token of clause) {
        if ((0,grammar_tokens/* isMark */.qi)(token, ','))
            notes.push([]);
        else
            notes.at(-1)?.push(token);
    }
    const answered = (0,pattern/* match */.Y)('^ none|COUNT $', next) ? [[...clause, ...next]] : [];
    return [...answered, clause, ...(notes.length > 1 ? notes : [])];
}
/** What the change is said to be confined to. */
function scopeClaims(sentence) {
    const isSign = (token) => (0,grammar_tokens.is)(token, 'only', 'not', 'none', 'unchanged') ||
        token.verb?.form === 'negative' ||
        token.count !== null ||
        token.text.endsWith('-only');
    if (sentence.topic === 'background' || !(0,grammar_tokens/* flattened */.aO)(sentence.tokens).some(isSign))
        return [];
    return (0,prose_assertion/* clausesIn */.s2)(sentence).flatMap((clause, at, all) => {
        for (const words of notesIn(clause, all[at + 1])) {
            const found = (0,pattern/* firstMatch */.o)(SCOPE_WORDINGS, words);
            const assertion = found && assertionOf(found.row, found.captures, words, sentence);
            if (!found || !assertion || !(0,prose_assertion/* isAsserted */.SZ)({ ...sentence, leadIn: [], heading: [] }, words[0]))
                continue;
            const firm = !found.row.isLoose &&
                (0,prose_assertion/* isAsserted */.SZ)(sentence, words[0]) &&
                !isNarrowed(sentence, words, found.row, found.captures);
            const subject = 'paths' in assertion ? (assertion.paths[0] ?? null) : null;
            return [{ kind: 'scope', subject, ...quoted(sentence, clause), firm, assertion }];
        }
        return [];
    });
}

;// CONCATENATED MODULE: ./build/prose/kinds/bumps.js




const CONSTANT = /^[A-Z\d]+_[A-Z_\d]+$/;
const RELEASE = /\.\d+\./;
const NUMBER = /^\d+(?:\.\d+)?$/;
const THOUSANDS = /^[1-9]\d{0,2}(?:\.\d\d0)*\.000$/;
/** The one package that some words name: the marked one, a product's two words, or the project's own version. */
function packageIn({ thing, to, verb }) {
    const [first, second, third] = thing.flatMap((word) => packageAt(word) ?? []);
    if (first && second) {
        const isProduct = !third && [first, second].every(({ name }) => /^[A-Z]/.test(name));
        return isProduct
            ? { ...second, name: `${first.name} ${second.name}` }
            : ([first, second].find(({ isMarked }) => isMarked) ?? null);
    }
    if (first)
        return first;
    const isOwn = thing.every((word) => (0,grammar_tokens.is)(word, 'version', 'determiner', 'dependency', 'repository', 'source'));
    if (isOwn)
        return thing.some((word) => (0,grammar_tokens.is)(word, 'version')) ? { name: 'version', pinned: null, isMarked: false } : null;
    // `debug`, `log` and `config` are words of our own, and packages where they are bumped to a release.
    const [word, other] = thing;
    const isRelease = (0,languages/* hasCue */.GF)(verb?.text, 'upgrade') && RELEASE.test(to?.text ?? '');
    return word && !other && isRelease && !(0,grammar_tokens.is)(word, 'pronoun', 'docs', 'all')
        ? { name: word.text, pinned: null, isMarked: false }
        : null;
}
/** "0.8" and "19" are versions only after a verb that is used of versions. Settings are bumped and updated too. */
function takesVersion({ verb, thing }, { name }, number) {
    if (thing.some((word) => (0,grammar_tokens.is)(word, 'dependency', 'version')))
        return true;
    const isDecimal = number.includes('.');
    if (!thing.some((word) => word.name?.type === 'symbol'))
        return (0,languages/* hasCue */.GF)(verb?.text, 'upgrade') || (isDecimal && (0,languages/* hasCue */.GF)(verb?.text, 'update'));
    if ((0,languages/* hasCue */.GF)(verb?.text, 'upgrade') && !/^bump/i.test(verb?.text ?? ''))
        return true;
    return isDecimal && !/_|^[a-z]+[A-Z]/.test(name) && (0,languages/* hasCue */.GF)(verb?.text, 'upgrade', 'update');
}
function versionIn(token) {
    return token ? (packageAt(token)?.pinned ?? token.text.replace(/^@(?=v?\d)/, '')) : null;
}
/** A package that is said to get another version. */
function bumpOf(shift) {
    const { thing, from, to, rest, isPlaced, verb } = shift;
    const named = packageIn(shift);
    if (named === null || CONSTANT.test(named.name) || THOUSANDS.test(to?.text ?? ''))
        return null;
    const file = manifestIn(rest);
    const said = { kind: 'dependency', subject: named.name, action: 'bumped', file };
    if (to === undefined)
        return (0,languages/* hasCue */.GF)(verb?.text, 'upgrade') ? { ...said, from: null, to: named.pinned, firm: true } : null;
    const version = versionIn(to) ?? '';
    const isNumber = NUMBER.test(version);
    if (isNumber ? !takesVersion(shift, named, version) : !(0,amounts/* isVersion */.lF)({ ...to, text: version }))
        return null;
    const old = named.pinned ?? versionIn(from);
    const isAction = named.name.includes('/') && /^v\d+$/.test(version);
    // "Upgraded to Node 20" may be said of a tool that no manifest lists, and "rc.3.6 \u2192 3.7" repeats only an ending.
    const isPartial = isNumber &&
        (((thing[0]?.start ?? 0) > (verb?.end ?? 0) + 2 && to.start === (thing[0]?.end ?? 0) + 1) ||
            /-.*\d$/.test(old ?? ''));
    return { ...said, from: old, to: version, firm: (isAction || !isPlaced || file !== null) && !isPartial };
}

;// CONCATENATED MODULE: ./build/prose/kinds/values.js




const STRING = /^(["']).+\1$/;
const ONE_WORD = /^[\w.:/-]+$/;
/** It is a decimal comma to some, and a list to others. */
const AMBIGUOUS = /^\d+,\d{1,2}$/;
/** In "from 30 to 60 seconds" the unit goes with both. */
function withUnitOf(to, from) {
    const [, unit = ''] = /^[\d.,]+( ?\D+)$/.exec(to.text) ?? [];
    return /^[\d.,]+$/.test(from.text) && (0,languages/* hasCue */.GF)(unit.trim(), 'unit') ? from.text + unit : from.text;
}
/** "Raised X from 3 to 5". A plain noun, as in "the timeout", may name a setting too, but is never firm. */
function valueChangeOf({ verb, thing, from, to, rest }) {
    const files = rest.filter(({ name }) => name?.type === 'path' && name.isFile);
    const said = { kind: 'value', file: files.length === 1 ? nameText(files[0]) : null };
    const token = thing.findLast(({ name }) => name?.type === 'symbol');
    if (to === undefined) {
        const [, assigned] = thing[0]?.text.split(' = ') ?? [];
        return token && assigned && verb?.verb?.action === 'adjust'
            ? { ...said, subject: nameText(token), from: null, to: assigned, firm: true }
            : null;
    }
    if (AMBIGUOUS.test(to.text))
        return null;
    const values = { ...said, from: from ? withUnitOf(to, from) : null, to: to.text };
    if (token === undefined) {
        const noun = thing.at(-1)?.text ?? '';
        const isOfAmount = verb !== undefined && (0,amounts/* isLiteral */.c$)(to) && (from !== undefined || /^\d+ ?[a-z]+$/i.test(to.text));
        return isOfAmount && /^[a-z]{4,}$|^[A-Z]{3,}$/.test(noun) ? { ...values, subject: noun, firm: false } : null;
    }
    // "Into 14 locales" counts things.
    if (!from && verb?.verb?.action !== 'adjust' && /^[a-z]+s$/.test(rest[0]?.text ?? ''))
        return null;
    const isValue = (0,amounts/* isLiteral */.c$)(to) || STRING.test(to.text);
    if (!isValue && (!from || !verb))
        return null;
    const isPlain = isValue || [from, to].every((amount) => ONE_WORD.test(amount?.text ?? ''));
    const isItself = thing
        .slice(thing.indexOf(token) + 1)
        .every((word) => (word.senses.size > 0 && !(0,grammar_tokens.is)(word, 'use', 'pointer')) || (0,languages/* hasCue */.GF)(word.text, 'of-the-name', 'value-of'));
    const isTold = verb !== undefined || from !== undefined || /^[A-Z][A-Z\d_]+$/.test(nameText(token));
    return { ...values, subject: nameText(token), firm: isPlain && isItself && isTold };
}

;// CONCATENATED MODULE: ./build/prose/kinds/shifts.js
// Things that are said to go from one amount to another: a package's version, or a setting's value.










const shifts_VERB = '^ LEAD|#for-a-while* verb=adjust|change';
const shifts_THING = 'thing=!PREPOSITION&!LITERAL&!JOINT&!ASIDE&!MARK&!EDIT&!be&!modal&!not&!history|of|CODE|#of-the-name+';
const NAMED = '^ LEAD|object|ARTICLE* thing=NAME|WORD|CODE|of-after|version|dependency|#of-the-name+';
const TO = 'to version? to=AMOUNT rest=ANY*';
const SHIFT_WORDINGS = [
    {
        pattern: `^ LEAD|#for-a-while* verb=adjust|change|add ${shifts_THING} from|of? version? from=LITERAL ${TO}`,
        example: 'Raised `MAX_RETRIES` from 3 to 5',
    },
    { pattern: `${shifts_VERB} ${shifts_THING} from from=AMOUNT ${TO}`, example: 'Changed `LOG_LEVEL` from "info" to "debug"' },
    {
        pattern: `${shifts_VERB} ${shifts_THING} in|for place=!PREPOSITION+ from from=AMOUNT ${TO}`,
        example: 'Bumped `zod` in /web from 3.0.0 to 3.1.0',
    },
    { pattern: `${shifts_VERB} ${shifts_THING} ${TO}`, example: 'Bumped `retries` to 5' },
    { pattern: `^ LEAD* verb=#pin ${shifts_THING} in to=VERSION rest=ANY*`, example: 'Pinned flask at 3.0.1' },
    { pattern: `${shifts_VERB} thing=#pinned|#assigned $`, example: 'Set `MAX_RETRIES = 5`' },
    { pattern: `^ LEAD* verb=#pin thing=#pinned rest=ANY*`, example: 'Pinned `requests==2.31.0` in `requirements.txt`' },
    { pattern: '^ LEAD* verb=#upgrade to thing=WORD|NAME to=LITERAL rest=ANY*', example: 'Upgraded to lodash 4.17.21' },
    {
        pattern: '^ LEAD* verb=#upgrade !PREPOSITION+ to thing=WORD to=VERSION',
        example: 'Pin all jobs to Python 3.13',
        isLoose: true,
    },
    { pattern: '^ LEAD* verb=#upgrade determiner? thing=CODE dependency $', example: 'Upgraded the `lodash` dependency' },
    {
        pattern: `${NAMED} be|LEAD* verb=adjust|change? from|of? from=LITERAL verb=adjust|change|add? ${TO}`,
        example: '`MAX_RETRIES` \u7531 3 \u8c03\u6574\u4e3a 5',
    },
    {
        pattern: `${NAMED} be|LEAD* verb=adjust&!present&!gerund|change&past ${TO}`,
        example: '`lodash` was upgraded to 4.17.21',
    },
    {
        pattern: `${NAMED} object-after from=AMOUNT? from-after? to=AMOUNT to-after verb=adjust|change`,
        example: '`MAX_RETRIES` \u3092 3 \u304b\u3089 5 \u306b\u5909\u66f4\u3057\u307e\u3057\u305f',
    },
    {
        pattern: '^ thing=SYMBOL be now to=LITERAL instead|was|history? from=LITERAL? $',
        example: '`MAX_RETRIES` is now 5 instead of 3',
    },
];
/** "X (1 \u2192 2)" and "X is now 2 (was 1)" read as if they had no parentheses. */
function withAmountsOpened(tokens) {
    return (0,amounts/* joined */.oR)(tokens).flatMap((token) => {
        const inner = (0,amounts/* joined */.oR)(token.inner);
        return ((0,pattern/* match */.Y)('^ from? LITERAL to LITERAL $', inner) ?? (0,pattern/* match */.Y)('^ was|history LITERAL $', inner)) ? inner : token;
    });
}
/** "Bumped X to 1 and Y to 2" as two clauses, each with the verb. */
function members(words) {
    const verb = words.find((word) => word.verb);
    const parts = [[]];
    for (const [at, word] of words.entries()) {
        const last = words[at - 1];
        if ((0,clauses/* isJoint */.XM)(word) && last && (0,amounts/* isLiteral */.c$)(last))
            parts.push(verb ? [verb] : []);
        else if (!(0,clauses/* isJoint */.XM)(word) || parts.at(-1)?.length !== 1)
            parts.at(-1)?.push(word);
    }
    return parts;
}
/** "Set `DEBUG` to false to silence it" may tell the reader what to do, and "`README.md`: bump X" edits the page. */
function isDoubtful(sentence, clause, { verb, from, rest }) {
    const isTold = clause.some((word) => (0,grammar_tokens.is)(word, 'self', 'perfect', 'was'));
    const isAdvice = !isTold && !from && (0,languages/* hasCue */.GF)(verb?.text, 'set') && rest.length > 0 && !rest.some(({ name }) => name?.type === 'path');
    const isOfPage = [sentence.tokens[0], sentence.leadIn[0]].some((word) => word?.name?.type === 'path' && isPagePath(word.name.path));
    // "X was pinned to 1.2, but \u2026" tells how the fault came about.
    const isStory = clause.some((word) => (0,grammar_tokens.is)(word, 'was')) && sentence.tokens.some((word) => (0,grammar_tokens.is)(word, 'but'));
    const isRough = (0,grammar_tokens/* flattened */.aO)(clause).some((word) => (0,grammar_tokens.is)(word, 'about') && word.shape === 'mark');
    const isChatOrTopic = verb?.language.verbs === 'after-subject' &&
        (verb.verb?.form === 'gerund' || (sentence.origin === 'message' && verb.verb?.form === 'base' && !isTold));
    return isAdvice || isOfPage || isStory || isRough || isChatOrTopic;
}
function claimsIn(sentence, clause, words) {
    const found = (0,pattern/* firstMatch */.o)(SHIFT_WORDINGS, words);
    const { thing = [], verb: [verb] = [], from: [from] = [], to: [to] = [], rest = [], place = [], } = found?.captures ?? {};
    const anchor = verb ?? clause[0];
    if (!found || !anchor || !(0,prose_assertion/* isAsserted */.SZ)(sentence, anchor) || (0,languages/* hasCue */.GF)(rest[0]?.text, 'measure'))
        return [];
    const shift = {
        verb,
        thing,
        from,
        to,
        rest: [...place, ...rest],
        isPlaced: place.length > 0 || (0,grammar_tokens.is)(rest[0], 'in'),
    };
    const read = bumpOf(shift) ?? valueChangeOf(shift);
    if (read === null || (clause.some((word) => (0,grammar_tokens.is)(word, 'history')) && !(0,grammar_tokens.is)(words.at(-2), 'history')))
        return [];
    const firm = read.firm && !found.row.isLoose && (0,prose_assertion/* isReported */.Ob)(sentence, words, anchor) && !isDoubtful(sentence, clause, shift);
    return [{ ...read, ...quoted(sentence, clause, thing[0]), firm }];
}
function shiftClaims(sentence) {
    return (0,prose_assertion/* clausesIn */.s2)(sentence).flatMap((clause, at, all) => {
        if (!(0,grammar_tokens/* flattened */.aO)(clause).some((token) => (0,amounts/* isLiteral */.c$)(token) || token.shape === 'code'))
            return [];
        // "`X`: raised from 3 to 5".
        const label = all[at - 1]?.length === 1 && all[at - 1]?.[0]?.shape === 'code' && (0,pattern/* match */.Y)('^ EDIT? from? LITERAL', clause)
            ? (all[at - 1] ?? [])
            : [];
        return members(withAmountsOpened([...label, ...clause])).flatMap((words) => claimsIn(sentence, clause, words));
    });
}

// EXTERNAL MODULE: ./build/prose/languages/set-phrases/index.js + 5 modules
var set_phrases = __webpack_require__(67444);
;// CONCATENATED MODULE: ./build/prose/kinds/stock/numbers.js


/** No part of a name, version, date, time, range or reference. */
const numbers_NUMBER = /(?<![\w.,#/@$+\u2013-]|\d:)\d+(?:[,_]\d{3})*(?:\.\d+)?(?![\d_+]|[.,:/\u2013-]\d)/g;
const ASSIGNMENT = /^[\w.-]+ ?[=: ] ?[\d_,.]+\w{0,3}$/;
const OLD_VALUE = /^`? ?(?:\u2192|->|=>|to `?\d)/;
/** How many characters to either side may say what a number measures. */
const REACH = 40;
const LAST_WORDS = /(?:[^\s,;\uff0c\u3001/]+\s+){0,4}[^\s,;\uff0c\u3001/]*$/;
const FIRST_WORDS = /^[^\s,;\uff0c\u3001/(\uff08]*(?:\s[^\s,;\uff0c\u3001/(\uff08]+){0,2}/;
const MAX_NUMBERS = 12;
/** The name that the number is given as the value of: "`LIMIT` (default 5)", "`LIMIT = 5`" or "5 (`LIMIT`)". */
function nameFor({ text, tokens, spanOf }, holder, start, end) {
    const before = tokens.findLast((token) => token.name?.type === 'symbol' && spanOf(token).start < start);
    const after = tokens.find((token) => token.name?.type === 'symbol' && spanOf(token).start >= end);
    const link = before ? text.slice(spanOf(before).end, start) : '';
    const isLinked = before === holder || (/[^ `,]/.test(link) && (0,set_phrases/* hasPhrase */._)(link, 'has-value'));
    const isApposed = after && /^`?(?: \w+)? \($/.test(text.slice(end, spanOf(after).start));
    const { name } = (isLinked ? before : isApposed && text[spanOf(after).end] === ')' ? after : undefined) ?? {};
    return name?.type === 'symbol' ? name.name : null;
}
function claimAt(said, digits, start) {
    const { sentence, own, tokens } = said;
    const holder = said.tokenAt(start);
    const [before, after] = [own.slice(0, start), own.slice(start + digits.length)];
    const unit = (0,set_phrases/* findPhrase */.n)(after, 'unit')?.[0] ?? '';
    const rest = after.slice(unit.length);
    const isInCode = holder?.shape === 'code' && holder.text !== digits + unit && !ASSIGNMENT.test(holder.text);
    if (!holder || isInCode || holder.name?.type === 'path' || /^[a-z]/i.test(rest) || OLD_VALUE.test(rest))
        return [];
    if ((0,set_phrases/* hasPhrase */._)(before, 'other-number', 'about', 'at-least') || !said.isAssertedAt(start))
        return [];
    const of = (0,set_phrases/* hasPhrase */._)(after, 'tests') ? 'tests' : (0,set_phrases/* hasPhrase */._)(after, 'files-changed') ? 'files' : 'value';
    const near = `${LAST_WORDS.exec(before.slice(-REACH))?.[0]} ${FIRST_WORDS.exec(rest.slice(0, REACH))?.[0]}`;
    const subject = of === 'value' ? nameFor(said, holder, start, own.length - rest.length) : null;
    return [
        {
            kind: 'number',
            subject,
            ...wordsOf(sentence, sentence.tokens, holder),
            firm: subject !== null,
            of,
            amount: digits + unit,
            near,
            files: tokens.flatMap(({ name }) => (name?.type === 'path' && name.isFile ? [name.path] : [])),
        },
    ];
}
/** Every number that may be a value in the code or a count of the change. Only the facts can tell which are. */
function numberClaims(said) {
    // In a list of commits, each number is that of one step.
    if (said.sentence.isInCommitList)
        return [];
    return [...said.own.matchAll(numbers_NUMBER)].slice(0, MAX_NUMBERS).flatMap((match) => claimAt(said, match[0], match.index));
}

;// CONCATENATED MODULE: ./build/prose/kinds/stock/sentence-text.js


function sentenceText(sentence) {
    const tokens = (0,grammar_tokens/* flattened */.aO)(sentence.tokens);
    const origin = sentence.tokens[0]?.start ?? 0;
    const text = sentence.source.slice(origin, sentence.tokens.at(-1)?.end).replace(/\s/g, ' ');
    const spanOf = ({ start, end }) => ({
        start: start - origin,
        end: end - origin,
    });
    const tokenAt = (offset) => tokens.find(({ end, shape }) => shape !== 'mark' && end - origin > offset);
    return {
        sentence,
        text,
        own: text.replace(/["\u201c\u300c][^"\u201c\u201d\u300c\u300d]*["\u201d\u300d]/g, (quote) => '"'.repeat(quote.length)),
        tokens,
        spanOf,
        tokenAt,
        isAssertedAt(offset) {
            const token = tokenAt(offset);
            return token !== undefined && (0,prose_assertion/* isAsserted */.SZ)(sentence, token);
        },
    };
}

;// CONCATENATED MODULE: ./build/prose/kinds/stock/index.js





const COMMIT_ID = /(?<![\w#-])(?=[a-f]*\d)[\da-f]{7,40}(?![\w-])/;
/** Long enough to be no chance likeness, and with a value, a list or arguments in it. */
const SNIPPET = /^(?=.{10,200}$).*\w ?(?:=|: |\([^)]|\[[^\]])/;
const PACKAGE_WORD = /^[A-Za-z][\w.-]{2,}$/;
/** A set phrase, unless it stands in a plan, a condition or a question. */
function phraseIn(said, sought) {
    const { sentence, own } = said;
    const match = (0,set_phrases/* findPhrase */.n)(own, sought);
    if (match === null)
        return null;
    const [start, end] = [match.index, match.index + match[0].length];
    const token = said.tokenAt(start);
    // That one ends its sentence with a verb of report, before which its own words look like a purpose.
    if (token?.shape === 'code' || (sought !== 'now-uses-after' && !said.isAssertedAt(start)))
        return null;
    return {
        words: wordsOf(sentence, sentence.tokens, token),
        start,
        end,
        around: `${own.slice(0, start)} ${own.slice(end)}`,
    };
}
function documentationClaims(said) {
    return ['changelog', 'docs'].flatMap((of) => {
        const phrase = phraseIn(said, `${of}-updated`);
        if (phrase === null || (0,set_phrases/* hasPhrase */._)(phrase.around, 'proviso', 'denied', 'undone', 'removed'))
            return [];
        return [
            { kind: 'documentation', subject: null, ...phrase.words, firm: true, of, isTicked: said.sentence.isChecked },
        ];
    });
}
function denials(said) {
    const plain = ({ words, around }) => {
        return { ...words, subject: null, firm: !(0,set_phrases/* hasPhrase */._)(around, 'narrowed', 'proviso') };
    };
    const compatible = phraseIn(said, 'no-breaking-change');
    const scopes = ['nothing', 'no-migration'].flatMap((type) => {
        const phrase = phraseIn(said, type === 'nothing' ? 'nothing-changed' : type);
        return phrase ? [{ kind: 'scope', ...plain(phrase), assertion: { type } }] : [];
    });
    return compatible ? [{ kind: 'compatibility', ...plain(compatible) }, ...scopes] : scopes;
}
function usageClaims(said) {
    const before = phraseIn(said, 'now-uses');
    const phrase = before ?? phraseIn(said, 'now-uses-after');
    const token = phrase && said.tokenAt(before ? phrase.end : phrase.start - 1);
    if (!token || token.name?.type === 'path' || token.shape === 'quote')
        return [];
    const subject = token.name?.type === 'symbol' ? token.name.name : token.text;
    const isCode = token.name?.type === 'symbol' && (token.shape === 'code' || token.name.isCodeLike);
    return isCode || PACKAGE_WORD.test(subject) ? [{ kind: 'usage', subject, ...phrase.words, firm: true, isCode }] : [];
}
function commitClaims(said) {
    const phrase = phraseIn(said, 'committed');
    if (phrase === null || (0,set_phrases/* hasPhrase */._)(said.own.slice(0, phrase.start), 'denied', 'former'))
        return [];
    const subject = COMMIT_ID.exec(said.own)?.[0] ?? null;
    return [
        { kind: 'commit', subject, ...phrase.words, firm: !(0,set_phrases/* hasPhrase */._)(phrase.around.replace(/for .*/, ''), 'narrowed') },
    ];
}
function coverageClaims(said) {
    const phrase = phraseIn(said, 'coverage-is');
    const percent = phrase && /^\d{1,3}(?:\.\d+)?/.exec(said.own.slice(phrase.end))?.[0];
    if (!phrase || !percent || (0,set_phrases/* hasPhrase */._)(phrase.around, 'limit', 'denied'))
        return [];
    const before = said.own.slice(0, phrase.end);
    if ((0,set_phrases/* hasPhrase */._)(said.own.slice(0, phrase.start), 'former'))
        return [];
    const precision = (0,set_phrases/* hasPhrase */._)(before, 'about') ? 'about' : (0,set_phrases/* hasPhrase */._)(before, 'at-least') ? 'at-least' : 'exact';
    const isOfPart = said.tokens.some(({ name }) => name && name.type !== 'command') || (0,set_phrases/* hasPhrase */._)(phrase.around, 'part');
    return [{ kind: 'coverage', subject: null, ...phrase.words, firm: true, percent, precision, isOfPart }];
}
function snippetClaims({ sentence, tokens }) {
    return tokens.flatMap((token) => {
        const subject = token.text.replace(/\s+/g, ' ');
        if (token.shape !== 'code' || !SNIPPET.test(subject) || !(0,prose_assertion/* isAsserted */.SZ)(sentence, token))
            return [];
        return [{ kind: 'snippet', subject, ...wordsOf(sentence, sentence.tokens, token), firm: false }];
    });
}
const READERS = [numberClaims, snippetClaims, documentationClaims, denials, usageClaims, commitClaims, coverageClaims];
/** Numbers, and the statements that most descriptions make in much the same words. */
function stockClaims(sentence) {
    // An account of the problem tells how things were.
    if (sentence.topic === 'background')
        return [];
    const said = sentenceText(sentence);
    return READERS.flatMap((read) => read(said));
}

;// CONCATENATED MODULE: ./build/prose/kinds/tests-added.js








const TEST_NAME = /^test_\w|^Test[A-Z]\w*_|[a-z]Tests?$/;
const MAX_HEADING_TOKENS = 5;
const QUALITIES = '!PREPOSITION&!informal&!transient&!existing&!none&!determiner*';
/** Not "a test script" or "test coverage guide". */
const AS_HEAD = "@&!'suite' case|coverage|file&!gear|definition&!gear? ASIDE?";
const AFTER_HEAD = 'PREPOSITION|JOINT|covers|gerund|NAME|adverb';
const NEW_TEST_WORDINGS = [
    { pattern: `^ LEAD* verb=add ${QUALITIES} ${AS_HEAD} $`, example: 'Added two unit tests' },
    { pattern: `^ LEAD* verb=add ${QUALITIES} ${AS_HEAD} ${AFTER_HEAD}`, example: 'Added a test for the edge case' },
    {
        pattern: `^ LEAD|includes* COUNT|indefinite? new ${QUALITIES} ${AS_HEAD} !gear&!docs`,
        example: '3 new tests cover it',
    },
    { pattern: `^ LEAD|includes* COUNT|indefinite? new ${QUALITIES} ${AS_HEAD} $`, example: 'Includes 5 new tests' },
    {
        pattern: `^ ${QUALITIES} ${AS_HEAD} be|LEAD|object-after|COUNT|classifier* verb=add&!present`,
        example: 'Tests were added',
    },
];
function isTestName({ name }) {
    return name?.type === 'symbol' && TEST_NAME.test(name.name);
}
/** The word that a clause about tests turns on: the last of "regression test cases", or else a test's name or file. */
function testWord(clause) {
    const isNamed = (token) => isTestName(token) || (token.name?.type === 'path' && isTestFile(token.name.path));
    return (clause.findLast((token) => (0,grammar_tokens.is)(token, 'test', 'suite')) ??
        clause.find(isNamed) ??
        clause.find((token) => (0,grammar_tokens.is)(token, 'coverage')));
}
/** The 3 of "3 new unit tests", but not of "3 test files" or "Python 3 tests". */
function countOf({ clause, token }) {
    const before = (0,pattern/* match */.Y)('add|includes|adverb count=COUNT classifier|new|regression|WORD|test* @', clause, token) ??
        (0,pattern/* match */.Y)('^ LEAD* count=COUNT new WORD|regression|test* @', clause, token);
    const after = (0,pattern/* match */.Y)('@ object-after? count=COUNT classifier add', clause, token);
    const isOfOther = token.name || (0,grammar_tokens.is)(token, 'suite', 'coverage') || (0,grammar_tokens.is)(clause[clause.indexOf(token) + 1], 'file', 'definition');
    return isOfOther ? null : ((before ?? after)?.count?.[0]?.count ?? null);
}
/** What makes a template's box true of any change: "where needed", "added or updated", "N/A". */
function isProviso(token, index, tokens) {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const isChoice = ((0,grammar_tokens.is)(token, 'or') || token.text === '/') && (((0,clauses/* isEdit */.v1)(before) && (0,clauses/* isEdit */.v1)(after)) || before?.text === 'N');
    return isChoice || [token, ...token.inner].some((word) => (0,grammar_tokens.is)(word, 'proviso'));
}
/** Results, and edits of another kind, say nothing of new tests. */
function mayTellOfNew({ clause, token }) {
    // "A test script", "test discovery".
    if (/^(?:test|spec)$/i.test(token.text) &&
        token.language.head === 'last' &&
        (0,pattern/* match */.Y)('!indefinite @ gear', clause, token))
        return false;
    if (clause.some((word) => word.verb?.action === 'add' || (0,grammar_tokens.is)(word, 'new', 'covers', 'includes')))
        return true;
    const isOtherEdit = (word) => (0,clauses/* isEdit */.v1)(word) && (word.start < token.start || word.verb?.form === 'past');
    return !clause.some((word) => isOtherEdit(word) || (0,grammar_tokens.is)(word, 'pass', 'clean', 'run', 'not-run', 'skipped'));
}
function claimOf(mention) {
    const { sentence, clause, token } = mention;
    const found = (0,pattern/* firstMatch */.o)(NEW_TEST_WORDINGS, clause, token);
    const [verb] = found?.captures.verb ?? [];
    const isAdvice = sentence.origin === 'message' && verb?.verb?.form === 'base' && verb.language.verbs === 'after-subject';
    // "Add `a.test.ts` to the list of slow tests" and "add test and lint scripts" write none.
    const isOfOther = (0,pattern/* match */.Y)('@ to ARTICLE|WORD* container|ci', clause, token) ?? (0,pattern/* match */.Y)('@ JOINT ANY gear', clause, token);
    const firm = found !== null && !isAdvice && !isOfOther && (0,prose_assertion/* isReported */.Ob)(sentence, clause, token) && !sentence.isInCommitList;
    const isTestFileAt = ({ name }, at) => name?.type === 'path' && isTestPath(name.path) && (clause[at] === token || (0,grammar_tokens.is)(clause[at - 1], 'in', 'to'));
    const files = firm ? clause.filter(isTestFileAt).map(nameText) : [];
    const words = (0,grammar_tokens/* flattened */.aO)(sentence.tokens);
    return {
        kind: 'tests-added',
        subject: files[0] ?? null,
        ...quoted(sentence, clause, token),
        firm,
        count: firm ? countOf(mention) : null,
        files,
        names: clause.filter(isTestName).map(nameText),
        guardsFix: words.some((word, at) => (0,grammar_tokens.is)(word, 'regression') || ((0,grammar_tokens.is)(word, 'fail') && (0,grammar_tokens.is)(words[at + 1], 'unfixed', 'base'))),
        isTicked: sentence.isChecked && (0,grammar_tokens.is)(clause[0], 'self'),
    };
}
/** "Added tests" and "add a regression test for X" leave nothing to interpret. */
function isPlain({ clause, token }) {
    const words = "^ LEAD* add&!gerund indefinite|new|COUNT|regression|classifier|'unit'* @&test&!'spec'&!'specs'&!'e2e' case?";
    return ((0,pattern/* match */.Y)(`${words} $`, clause, token) ?? (0,pattern/* match */.Y)(`${words} for|covers|to|in`, clause, token)) !== null;
}
/** A claim for every clause that may tell of new tests. */
function testsAddedClaims(sentence) {
    // "Tests added" heads a section of a template, whatever is written below it.
    const isTemplate = sentence.place === 'heading' && sentence.line > 1 && sentence.tokens.length <= MAX_HEADING_TOKENS;
    if (isTemplate || (0,prose_assertion/* isDenied */.GZ)(sentence) || (sentence.isChecked && sentence.tokens.some(isProviso)))
        return [];
    const isWord = (token, _, clause) => (token.name !== null || (0,grammar_tokens.is)(token, 'test', 'suite', 'coverage')) && testWord(clause) === token;
    return (0,mentions/* mentionsIn */.T)(sentence, isWord)
        .filter(mayTellOfNew)
        .map((mention) => ({ claim: claimOf(mention), mention, edit: null, isPlain: isPlain(mention) }));
}

// EXTERNAL MODULE: ./build/text/cached-by.js
var cached_by = __webpack_require__(28039);
// EXTERNAL MODULE: ./build/text/paths.js
var paths = __webpack_require__(67583);
// EXTERNAL MODULE: ./build/prose/grammar/sentences.js
var sentences = __webpack_require__(29431);
;// CONCATENATED MODULE: ./build/prose/kinds/undone.js









const UNDOING_WORDINGS = [
    { pattern: '^ LEAD* undo', example: 'Reverted the change to `a.lock`' },
    { pattern: 'undo&past', example: 'The edit to `a.py` was rolled back' },
    { pattern: 'undo&!present $', example: '`a.py` \u3092\u5fa9\u5143' },
    {
        pattern: "remove&past pronoun|'them' adverb|'afterwards'|'afterward'|sequence|elsewhere* $",
        example: 'then removed it again',
    },
];
const takesBack = (0,cached_by/* cachedBy */.u)((sentence) => (0,prose_assertion/* clausesIn */.s2)(sentence).some((clause) => (0,pattern/* firstMatch */.o)(UNDOING_WORDINGS, clause) !== null));
/** The names, without their folders, that the report tells of as taken back, or as both added and gone. */
function undoneNames(all) {
    const named = all.flatMap(({ mention, edit }) => edit ? { mention, edit, name: (0,paths/* nameOf */.Vb)(nameText(mention.token)) } : []);
    const edited = named.filter(({ edit }) => edit.role === 'object');
    const added = new Set(edited.filter(({ edit }) => edit.action === 'add' || edit.from).map(({ name }) => name));
    const gone = edited.flatMap(({ edit, name }) => {
        const old = edit.from && (0,paths/* nameOf */.Vb)(nameText(edit.from));
        return edit.action === 'remove' ? name : old && old !== name ? old : [];
    });
    const reverted = named.filter(({ mention }) => takesBack(mention.sentence)).map(({ name }) => name);
    return new Set([...reverted, ...gone.filter((name) => added.has(name))]);
}
const UNCHANGED_WORDINGS = [
    {
        pattern: '@ KIND|be|keep|adverb|subject-after|to-after|plain|MARK* unchanged|negative',
        example: '`a.py`: no change needed',
    },
    { pattern: '@&PATH ASIDE? MARK problem', example: 'src/a.ts(10,5): error TS2304' },
    { pattern: 'keep ARTICLE* @ KIND? unchanged', example: 'Left `a.py` as is' },
];
/** It is said to be unchanged, or only starts a compiler's message. */
function isLeftAlone({ sentence, clause, token }) {
    const [start = 0, end = 0] = [clause[0]?.start, clause.at(-1)?.end];
    const after = sentence.tokens.filter((word) => word.start >= end);
    // What follows a colon is said of the label before it.
    const words = [
        ...sentence.tokens.filter((word) => word.start >= start && word.end <= end),
        ...((0,sentences/* isSeparator */.k$)(after[0]) ? after : []),
    ];
    const isDenied = words.some((word) => (0,grammar_tokens.is)(word, 'unchanged', 'problem') || word.verb?.form === 'negative');
    return isDenied && (0,pattern/* firstMatch */.o)(UNCHANGED_WORDINGS, (0,mentions/* withoutFellows */.n)(words, token), token) !== null;
}
/** A trial, or something that is said not to be committed. */
function isOutsideChange({ sentence, clause }) {
    const last = (0,prose_assertion/* clausesIn */.s2)(sentence).findLast((other) => other.length <= 3) ?? [];
    return (0,prose_assertion/* isTrial */.rK)(sentence) || [...(0,grammar_tokens/* flattened */.aO)(clause), ...last].some(({ text }) => (0,languages/* hasCue */.GF)(text, 'uncommitted'));
}
function withUndone(all) {
    const undone = undoneNames(all);
    return all.map((candidate) => {
        const { claim, mention } = candidate;
        const isUndone = isOutsideChange(mention) ||
            (mention.token.name !== null && (undone.has((0,paths/* nameOf */.Vb)(nameText(mention.token))) || isLeftAlone(mention)));
        return isUndone ? { ...candidate, claim: { ...claim, firm: false }, isUndone } : candidate;
    });
}

// EXTERNAL MODULE: ./build/text/unicode-pattern.js
var unicode_pattern = __webpack_require__(89003);
// EXTERNAL MODULE: ./build/prose/grammar/lexicon.js
var lexicon = __webpack_require__(92485);
;// CONCATENATED MODULE: ./build/prose/grammar/headings.js




/** Where a heading names several, the first of these holds. */
const headings_TOPICS = ['foreign', 'background', 'testing', 'reference', 'notes', 'changes'];
const MAX_HEADING_LENGTH = 60;
const headings_phrases = (0,once/* once */.O)(() => headings_TOPICS.map((topic) => ({
    topic,
    all: [...new Set(languages/* LANGUAGES */.Yj.flatMap(({ topics }) => (0,lexicon/* listed */.KE)(topics[topic])))]
        .sort((one, other) => other.length - one.length)
        .map((phrase) => (lexicon/* UNSPACED */.Ed.test(phrase) ? phrase : ` ${phrase} `)),
})));
const NOT_LETTER = (0,unicode_pattern/* unicodePattern */.g)(String.raw `[^\p{L}]`, 'g');
const WORD_GAP = (0,unicode_pattern/* unicodePattern */.g)(String.raw `[^\p{L}\p{N};-]+|(?<=[a-z])(?=\p{sc=Han})`, 'g');
function letters(text) {
    return text.replace(NOT_LETTER(text), '').length;
}
/** "Next steps" and "Why" name a topic; "Task queue limits" does not, though "Task" would. */
function topicOf(heading) {
    const spaced = heading
        .slice(0, 4 * MAX_HEADING_LENGTH)
        .toLowerCase()
        .replace(WORD_GAP(heading), ' ');
    const text = ` ${spaced.trim()} `;
    const found = headings_phrases().find(({ topic, all }) => {
        const present = all.filter((phrase) => text.includes(phrase));
        if (topic === 'changes' || present.length === 0 || text.length > MAX_HEADING_LENGTH)
            return topic === 'changes' && present.length > 0;
        const share = 1 - letters(present.reduce((rest, phrase) => rest.replace(phrase, ' '), text)) / letters(text);
        if (share > 0.7 || present.some((phrase) => /\S \S/.test(phrase)))
            return true;
        return topic !== 'foreign' && (share > 0.45 || present.some((phrase) => text.startsWith(phrase)));
    });
    return found?.topic ?? null;
}

// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(65251);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __webpack_require__(59144);
;// CONCATENATED MODULE: ./build/prose/markdown/inline.js
const STRUCK_TAG = /^<(\/?)(?:del|s|strike)>/i;
const CODE_TAG = /^<\/?(?:code|kbd|tt)>/i;
const RELATIVE_FILE = /^(?!\.\.)[\w./-]{1,300}\.\w{1,8}(?:#L\d+(?:-L\d+)?$|(?=$|#))/;
const BREAK_TAG = /^<br\s*\/?>/i;
const STRUCK_BY_ONE_TILDE = /(?<=^|\s)~(?=[^\s\d~/.])[^~\n]{1,500}~(?=[\s.,;]|$)/g;
function lineBreaksIn(text) {
    return text.replace(/[^\n]+/g, '');
}
/** Markdown takes the underscores of `__init__.py` and the stars of `src/*.ts` for emphasis. */
function isPartOfName(children, open, close) {
    const before = children[open - 1];
    const after = children[close + 1];
    if (before?.type === 'text' && /[\w-][/.]$/.test(before.content.slice(-2)))
        return true;
    if (after?.type === 'text' && /^(\.[a-z]|\/\w)/.test(after.content.slice(0, 2)))
        return true;
    return children[open]?.markup === '__' && close === open + 2 && /^[a-z]+$/.test(children[open + 1]?.content ?? '');
}
function literalEmphasis(children) {
    const literal = new Set();
    const opened = [];
    for (const [index, { type }] of children.entries()) {
        if (type === 'em_open' || type === 'strong_open')
            opened.push(index);
        if (type !== 'em_close' && type !== 'strong_close')
            continue;
        const open = opened.pop() ?? index;
        if (isPartOfName(children, open, index))
            literal.add(open).add(index);
    }
    return literal;
}
/** A link such as `[the parser](src/parse.ts)` names its file, unless its text does so already. */
function linkedFile(children, close) {
    const [open, label] = [children[close - 2], children[close - 1]];
    const target = open?.type === 'link_open' ? String(open.attrGet('href') ?? '') : '';
    const path = RELATIVE_FILE.exec(target)?.[0];
    return path === undefined || /[./]/.test(label?.content ?? '') ? '' : ` (\`${path}\`)`;
}
/**
 * The words of an inline token, with its code spans between single backticks and its line breaks where they were.
 * Links leave their text. Images, tags and struck-out text leave nothing.
 */
function plainText({ children: parsed, content: source }) {
    const children = parsed ?? [];
    const literal = literalEmphasis(children);
    const unwrapped = source.replaceAll('\n', ' ');
    let cursor = 0;
    let struck = 0;
    // markdown-it turns a line break in a code span into a space, which would shift all later lines.
    const asWritten = (span) => {
        const at = span.includes(' ') ? unwrapped.slice(cursor, cursor + span.length + 2000).indexOf(span) : -1;
        if (at < 0)
            return span;
        cursor += at + span.length;
        return source.slice(cursor - span.length, cursor);
    };
    const textOf = ({ type, content, markup }, index) => {
        if (type === 'text')
            return content.replaceAll('`', "'").replaceAll('\n', ' ');
        if (type === 'code_inline')
            return `\`${asWritten(content).replaceAll('`', "'")}\``;
        if (type === 'softbreak' || type === 'hardbreak') {
            cursor = source.indexOf('\n', cursor) + 1;
            return '\n';
        }
        if (type === 'link_close')
            return linkedFile(children, index);
        if (type === 's_open' || type === 's_close')
            struck += type === 's_open' ? 1 : -1;
        if (type !== 'html_inline')
            return literal.has(index) ? markup : '';
        const [, closes] = STRUCK_TAG.exec(content) ?? [];
        if (closes !== undefined)
            struck = Math.max(0, struck + (closes ? -1 : 1));
        if (CODE_TAG.test(content))
            return '`';
        return BREAK_TAG.test(content) ? '; ' : lineBreaksIn(content);
    };
    const pieces = children.map((child, index) => {
        const text = textOf(child, index);
        return struck > 0 ? lineBreaksIn(text) : text;
    });
    return pieces.join('').replace(STRUCK_BY_ONE_TILDE, '');
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./build/prose/markdown/tidy.js

const INVISIBLE = /\uFEFF|\u200B|\u200C|\u200D|\u2060|\u00AD|\u200E|\u200F|\uFE0F/g;
const ODD_SPACE = /[\u00A0\u2000-\u200A\u202F\u205F\u3000]/g;
const FULL_WIDTH = /[\uFF10-\uFF19\uFF21-\uFF3A\uFF41-\uFF5A\uFF0F]/g;
const TYPED_BULLET = /^( *)[\u2022\u25cf\u25aa\u25e6\u2023] */gm;
const FENCE = /^ *`{3,}/;
const MARKDOWN_FENCE = /^ *(?:`{3,}|~{3,}) *(?:markdown|md) *$/i;
const BULLET = /^\s*(?:[-*+]|\d{1,3}[.)]) +\S/;
const ESCAPED_BLOCK = /\\n(?:(?:\\r)?\\n|[-*] |#{1,6} |\d+\. )/;
const MAX_MENDED_LINES = 100;
/** Room for a title, and for the line that an agent signs with. */
const MAX_LINES_AROUND_FENCE = 3;
const MAX_ESCAPED_LINES = 8;
const TRAILER = /^(?:co-authored-by|signed-off-by|reviewed-by|change-id):.*$/gim;
/** Summaries that review bots append, between the comments that each of them leaves. */
const BOT_SECTIONS = [
    [/^CURSOR_SUMMARY/, /^\/CURSOR_SUMMARY/],
    [/^This is an auto-generated (?:comment|description)/i, /^end of auto-generated/i],
    [/^ELLIPSIS_HIDDEN/, /^ELLIPSIS_HIDDEN/],
    [/^greptile_comment/, /^\/greptile_comment/],
    [/^devin-review-badge-begin/, /^devin-review-badge-end/],
    [/^START COPILOT (?:ORIGINAL PROMPT|CODING AGENT (?:SUFFIX|TIPS))/, /^END COPILOT/],
];
const COMMENT_START = /^ {0,3}<!--\s*/;
/** A marker that is never closed hides nothing: what a bot writes after one is quoted, or has a heading of its own. */
function withoutBotSections(lines) {
    const kept = [...lines];
    const opened = new Map();
    for (const [at, line] of lines.entries()) {
        if (!COMMENT_START.test(line))
            continue;
        const comment = line.replace(COMMENT_START, '');
        const start = [...opened].find(([end]) => end.test(comment))?.[1];
        const end = BOT_SECTIONS.find(([opener]) => opener.test(comment))?.[1];
        if (start !== undefined) {
            kept.fill('', start, at + 1);
            opened.clear();
        }
        else if (end && !opened.has(end))
            opened.set(end, at);
    }
    return kept;
}
/** Models often answer with the whole text in one `markdown` fence, and it is posted so. */
function unfenced(lines) {
    const first = lines.findIndex((line) => MARKDOWN_FENCE.test(line));
    const last = lines.findLastIndex((line) => /^ *(?:`{3,}|~{3,}) *$/.test(line));
    const outside = lines.filter((line, at) => (at < first || at > last) && line.trim() !== '');
    const isWhole = first >= 0 && last > first && outside.length <= MAX_LINES_AROUND_FENCE && outside.length < last - first;
    const isExample = outside.some((line) => line.trimEnd().endsWith(':') && !/\b(?:summary|description|report|body)\b/i.test(line));
    return isWhole && !isExample ? lines.map((line, at) => (at === first || at === last ? '' : line)) : lines;
}
/** `gh pr create --body "a\nb"` leaves the two characters in place of each line end. */
function withLineEnds(text) {
    const outsideCode = (line) => line.replace(/`[^`]*`/g, '');
    const lines = text.trim().split('\n');
    const isEscaped = (line) => ESCAPED_BLOCK.test(outsideCode(line)) || (lines.length === 1 && /[.!`]\\n\p{Lu}/u.test(line));
    if (lines.length > MAX_ESCAPED_LINES || !lines.some(isEscaped))
        return text;
    return text.replace(/`[^`\n]{1,200}`(?!`)|(?:\\r)?\\n/g, (found) => found.startsWith('`') && !ESCAPED_BLOCK.test(found) ? found : found.replace(/(?:\\r)?\\n/g, '\n'));
}
/** Markdown takes a list that is indented by four spaces for code, or for the rest of the paragraph above. */
function withListsOutdented(lines) {
    let [indent, isInList, isFenced] = [0, false, false];
    return lines.map((line) => {
        const own = line.search(/\S/);
        if (FENCE.test(line))
            isFenced = !isFenced;
        if (own < 0 || isFenced)
            return line;
        if (own < indent)
            [indent, isInList] = [0, false];
        if (BULLET.test(line) && !isInList)
            [indent, isInList] = [own >= 4 || line.startsWith('\t') ? own : 0, true];
        else if (own === 0 && !BULLET.test(line))
            isInList &&= /^[^#A-Z*]/.test(line);
        return line.slice(indent);
    });
}
/** Hard wrapping pulls long lines out of an indented code block, whose closing fence would then open another. */
function withFencesWhole(lines) {
    let fence = null;
    return lines.map((line, index) => {
        const opener = FENCE.exec(line)?.[0];
        if (fence === null) {
            const isClosed = opener !== undefined && lines.slice(index + 1, index + MAX_MENDED_LINES).includes(opener);
            fence = isClosed ? opener : null;
            return line;
        }
        const indent = ' '.repeat(fence.search(/\S/));
        if (line.trim() === fence.trim())
            fence = null;
        return line.startsWith(indent) ? line : indent + line;
    });
}
/** GitHub's squash message lists every commit, and the commits may have undone one another. */
function listsCommits(text) {
    const lines = text.split(/\r?\n/);
    const isCommit = (line, index) => line.startsWith('* ') && lines[index - 1] === '' && !lines[index + 1]?.startsWith('* ');
    return /\(#\d+\)$/.test(lines[0] ?? '') && isCommit(lines[2] ?? '', 2) && lines.filter(isCommit).length > 1;
}
/** A report that is indented as a whole would otherwise be one code block. */
function dedented(lines) {
    const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
    const common = indents.reduce((least, indent) => Math.min(least, indent), indents[0] ?? 0);
    return common === 0 ? lines : lines.map((line) => line.slice(common));
}
/** The text as a clean editor would have saved it, without what bots appended. No line is taken out. */
function tidy(text) {
    const clean = withLineEnds((0,external_node_util_.stripVTControlCharacters)(text))
        .normalize('NFC')
        .replace(/\r\n?/g, '\n')
        .replace(INVISIBLE, '')
        .replace(ODD_SPACE, ' ')
        .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
        .replaceAll('\u2019', "'")
        .replaceAll('\u2011', '-')
        .replace(TYPED_BULLET, '$1- ')
        .replace(TRAILER, '');
    return withFencesWhole(withListsOutdented(dedented(unfenced(withoutBotSections(clean.split('\n')))))).join('\n');
}

;// CONCATENATED MODULE: ./build/prose/markdown/blocks.js





/** Lists and quotes within one another. */
const MAX_NESTING = 40;
const MAX_MENDED_ROW = 1000;
/** Below every heading, so that a heading within `<details>` does not end it. */
const SUMMARY_LEVEL = 0;
// A list takes two levels, and markdown-it drops in silence what lies deeper than its limit.
const parser = (0,once/* once */.O)(() => new markdown_it/* default */.A({ html: true, maxNesting: 2 * MAX_NESTING + 10 }));
const LISTS = new Set(['ul', 'ol', 'table']);
const BOX = /^\[([ xX\u2713\u2714]?)\]\s+/;
const HTML_COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
const HTML_QUOTE = /<(pre|blockquote|script|style)\b[\s\S]*?(?:<\/\1>|$)/gi;
const DETAILS_PART = /(<summary\b[^<>]*>|<\/summary>|<\/details>)/i;
function blanked(text) {
    return text.replace(/[^\n]+/g, '');
}
function inlineText(source) {
    const [inline] = parser().parseInline(source, {});
    return inline ? plainText(inline) : '';
}
function htmlPassages(html, at) {
    const parts = html.replace(HTML_COMMENT, blanked).replace(HTML_QUOTE, blanked).split(DETAILS_PART);
    let { line } = at;
    return parts.flatMap((part, index) => {
        const start = line;
        line += blanked(part).length;
        if (index % 2 === 1)
            return /details/i.test(part) ? [{ ...at, type: 'details-end', line: start }] : [];
        const text = inlineText(part);
        const isSummary = /^<summary/i.test(parts[index - 1] ?? '');
        if (isSummary)
            return [{ ...at, type: 'heading', level: SUMMARY_LEVEL, text, line: start }];
        return text.trim() === '' ? [] : [{ ...at, text, line: start }];
    });
}
function textPassage(inline, opener, isItem, at) {
    const text = plainText(inline);
    if (opener?.type === 'heading_open')
        return { ...at, type: 'heading', level: Number(opener.tag.slice(1)), text };
    const [box = '', mark] = BOX.exec(text) ?? [];
    return {
        ...at,
        type: isItem ? 'item' : 'paragraph',
        text: blanked(box) + text.slice(box.length),
        box: mark === undefined ? null : mark.trim() === '' ? 'unchecked' : 'checked',
    };
}
function opensWithBar(line = '') {
    return /^ {0,40}\|/.test(line);
}
function refuseDeepNesting(levels) {
    if (levels <= MAX_NESTING)
        return;
    throw new errors/* CannotRunError */.F3(`The report nests lists or quotes more than ${MAX_NESTING} deep. Flatten it.`);
}
/** The blocks of a Markdown text in their order, without quotations, comments and bots' summaries. */
function passagesOf(markdown) {
    const source = tidy(markdown);
    const lines = source.split('\n');
    const tokens = parser().parse(source, {});
    const passages = [];
    let depth = 0;
    let quotes = 0;
    const lists = [];
    let line = 1;
    let row = null;
    for (const [index, token] of tokens.entries()) {
        if (token.map)
            line = token.map[0] + 1;
        if (token.tag === 'li')
            depth += token.nesting;
        if (token.tag === 'blockquote')
            quotes += token.nesting;
        if (LISTS.has(token.tag) && token.nesting > 0)
            lists.push(line);
        else if (LISTS.has(token.tag))
            lists.pop();
        refuseDeepNesting(depth + quotes);
        if (quotes > 0)
            continue;
        const at = { type: 'paragraph', text: '', line, depth, list: lists.at(-1) ?? line, level: 0, box: null };
        if (token.type === 'tr_open') {
            row = { type: tokens[index - 1]?.type === 'thead_open' ? 'table-head' : 'row', cells: [] };
        }
        else if (token.type === 'tr_close' && row) {
            const above = passages.at(-1);
            // Hard wrapping breaks a long row, and Markdown takes the rest for a row of its own.
            const isRest = row.type === 'row' && opensWithBar(lines[at.list - 1]) && !opensWithBar(lines[line - 1]);
            if (above && isRest && above.text.length < MAX_MENDED_ROW)
                above.text = `${above.text.replace(/(?: \| )+$/, '')}\n${row.cells.join(' | ')}`;
            else
                passages.push({ ...at, type: row.type, text: row.cells.join(' | ') });
            row = null;
        }
        else if (token.type === 'inline' && row) {
            row.cells.push(plainText(token));
        }
        else if (token.type === 'inline') {
            passages.push(textPassage(token, tokens[index - 1], tokens[index - 2]?.type === 'list_item_open', at));
        }
        else if (token.type === 'fence' || token.type === 'code_block') {
            passages.push({ ...at, type: 'code', text: token.content, line: token.type === 'fence' ? line + 1 : line });
        }
        else if (token.type === 'hr') {
            passages.push({ ...at, type: 'rule' });
        }
        else if (token.type === 'html_block') {
            for (const passage of htmlPassages(token.content, at))
                passages.push(passage);
        }
    }
    return passages;
}

;// CONCATENATED MODULE: ./build/prose/outline.js






const NOTHING = { tokens: [], topic: null };
/** The level of a line such as "**Root cause**" that serves as a heading. */
const LINE_AS_HEADING = 7;
const MAX_LABEL_TOKENS = 7;
const COMMIT_TYPE = /^(?:feat|fix|docs|style|refactor|perf|tests?|build|ci|chore|hotfix|deps)(?:\([^()\n]{1,60}\))?!?: /;
/** "C1 PASS src/lib.js:4" answers a contract, and is judged as that. */
const CRITERION = /^[A-Z]{1,3}-?\d+[ :.|\u2014\u2013-]+(?:PASS|FAIL)\b.*/gm;
/** "Fix the cache by @ana in #12" and "Fix the cache (#12) (3f2a9c0)" are release notes, about earlier changes. */
const RELEASE_NOTE = /\sby\s@[\w[\]-]+\sin\s\S+$|\(#\d+\)\s\([\da-f]{7,40}\)$/;
/** Update bots fold what they quote from another project under these. */
const UPSTREAM_NOTES = /^\s*(?:commits|release notes|changelog|dependabot commands.*|maintainer changes)\s*$/i;
function ownTopic(tokens) {
    const words = tokens.filter(({ shape, name }) => shape === 'word' && !name);
    const isOfEdits = words.some((word) => (0,grammar_tokens.is)(word, 'edit'));
    if (words.length > MAX_LABEL_TOKENS || ((0,clauses/* isEdit */.v1)(words[0]) && words.length > 2))
        return isOfEdits ? 'changes' : null;
    const topic = topicOf(words.map(({ text, start }, at) => (words[at - 1]?.end === start ? text : ` ${text}`)).join(''));
    if (topic === 'foreign')
        return topic;
    return isOfEdits && words.length > 1 ? 'changes' : tokens.some(({ name }) => name) ? null : topic;
}
/** Nothing below someone else's words is the author's again. */
function governing(tokens, outer) {
    return { tokens, topic: outer === 'foreign' ? outer : (ownTopic(tokens) ?? outer) };
}
function labelOf(tokens) {
    const end = tokens.slice(0, MAX_LABEL_TOKENS + 1).findIndex((token) => (0,grammar_tokens/* isMark */.qi)(token, ':\u2014'));
    return end > 0 ? tokens.slice(0, end + 1) : (0,grammar_tokens/* isMark */.qi)(tokens.at(-1), ':') ? tokens : null;
}
function sentencesOf(walk, passage, outer) {
    const { type, line, depth, list } = passage;
    const source = passage.text.replace(CRITERION, '');
    const prefix = COMMIT_TYPE.exec(source)?.[0].length ?? 0;
    const all = (0,grammar_tokens/* tokensOf */.k8)(source).filter(({ start }) => start >= prefix);
    const parts = type === 'row' ? [all.slice(0, sentences/* MAX_SENTENCE_TOKENS */.ud)].filter(([first]) => first) : (0,sentences/* splitSentences */.PC)(all);
    const [heading, isChecked] = [walk.sections.at(-1)?.tokens ?? [], passage.box === 'checked'];
    const isInCommitList = walk.isInCommitList && line > 1;
    let [leadIn, above] = [outer, outer];
    return parts.map((tokens, index) => {
        const label = type === 'row' ? null : labelOf(tokens);
        const endsInColon = (0,grammar_tokens/* isMark */.qi)(tokens.at(-1), ':');
        // A label on a new line ends the reach of the label before it.
        if (label && tokens[0]?.row !== parts[index - 1]?.at(-1)?.row)
            above = endsInColon ? outer : leadIn;
        const before = above;
        if (label)
            above = governing(label, above.topic);
        if (endsInColon)
            leadIn = above;
        const place = type === 'heading' || type === 'row' ? type : (type === 'item' && index === 0) || label ? 'entry' : 'prose';
        const { origin } = walk;
        return {
            tokens,
            source,
            line,
            origin,
            place,
            isChecked,
            depth,
            list,
            heading,
            leadIn: before.tokens,
            topic: above.topic,
            isInCommitList,
        };
    });
}
function keep(walk, sentences) {
    for (const sentence of sentences)
        if (sentence.topic !== 'foreign')
            walk.sentences.push(sentence);
}
function openSection(walk, passage, level) {
    const { sections } = walk;
    while (level !== SUMMARY_LEVEL && (sections.at(-1)?.level ?? -1) >= level)
        sections.pop();
    // A title's topic does not reach the headings below it.
    const { topic: inherited = null, level: outerLevel = 0 } = sections.at(-1) ?? {};
    const outer = outerLevel === 1 && inherited !== 'foreign' ? null : inherited;
    const sentences = sentencesOf(walk, { ...passage, type: 'heading' }, { tokens: [], topic: outer });
    const tokens = sentences.at(-1)?.tokens ?? [];
    const isQuoted = level === SUMMARY_LEVEL && UPSTREAM_NOTES.test(passage.text);
    const isOwnNotes = ownTopic(tokens) === 'notes' && !sections.some((section) => section.level === SUMMARY_LEVEL);
    const topic = isQuoted ? 'foreign' : isOwnNotes ? 'notes' : governing(tokens, outer).topic;
    if (topic !== 'foreign')
        keep(walk, sentences);
    sections.push({ tokens, topic, level });
    walk.leadIns = [];
}
function closeSections({ sections }, isClosed) {
    const first = sections.findLastIndex(isClosed);
    if (first >= 0)
        sections.length = first;
}
function isLineAsHeading([only, second], { line, depth }) {
    if (!only || second || depth > 0 || only.tokens.length > MAX_LABEL_TOKENS)
        return false;
    if (only.tokens.some((token) => (0,grammar_tokens/* isMark */.qi)(token, '.:!') || (0,grammar_tokens.is)(token, 'be', 'pass', 'fail')))
        return false;
    const topic = ownTopic(only.tokens);
    return topic === 'foreign' || (line > 1 && (topic !== null || only.tokens.length === 1));
}
function readText(walk, passage, outer) {
    const { depth, box, text, line } = passage;
    const isForeign = box === 'unchecked' || RELEASE_NOTE.test(text);
    const sentences = isForeign ? [] : sentencesOf(walk, passage, outer);
    if (isLineAsHeading(sentences, passage)) {
        openSection(walk, passage, LINE_AS_HEADING);
        return;
    }
    keep(walk, sentences);
    walk.leadIns.length = depth;
    const last = sentences.at(-1);
    if (last === undefined)
        walk.leadIns[depth] = { tokens: [], topic: 'foreign' };
    else if (depth > 0 && sentences.length === 1)
        walk.leadIns[depth] = governing(last.tokens, last.topic);
    else if (depth > 0 || line > 1 || (0,grammar_tokens/* isMark */.qi)(last.tokens.at(-1), ':'))
        walk.leadIns[depth] = last;
    if (last === undefined && depth === 0 && !isForeign)
        walk.leadIns = [];
}
function read(walk, passage) {
    const { type, depth, text, line } = passage;
    const section = walk.sections.at(-1) ?? NOTHING;
    const inSection = { tokens: [], topic: section.topic };
    const leadIn = walk.leadIns.slice(0, type === 'item' ? depth : depth + 1).findLast(Boolean) ?? inSection;
    // A plan may follow its lead-in as a paragraph; any other lead-in introduces only a list.
    const isPlan = leadIn.topic === 'foreign' && (0,grammar_tokens/* isMark */.qi)(leadIn.tokens.at(-1), ':');
    const isFolded = walk.sections.some(({ level }) => level === SUMMARY_LEVEL);
    if (type === 'heading')
        openSection(walk, passage, passage.level);
    else if (type === 'details-end')
        closeSections(walk, ({ level }) => level === SUMMARY_LEVEL);
    // What follows a rule is no longer a part of the checklist for reviewers above it.
    else if (type === 'rule')
        closeSections(walk, ({ level, topic }) => !isFolded && topic === 'foreign' && level > 1);
    else if (type === 'code')
        walk.code.push({
            text,
            line,
            origin: walk.origin,
            heading: section.tokens,
            leadIn: leadIn.tokens,
            topic: leadIn.topic,
        });
    else if (type === 'table-head')
        walk.tableHead = {
            tokens: [...leadIn.tokens.filter((token) => (0,grammar_tokens.is)(token, 'trial')), ...(0,grammar_tokens/* tokensOf */.k8)(text)],
            topic: leadIn.topic,
        };
    else if (type === 'row')
        keep(walk, sentencesOf(walk, passage, walk.tableHead ?? leadIn));
    else
        readText(walk, passage, depth > 0 || isPlan ? leadIn : inSection);
}
function outlineOf(markdown, origin) {
    const isInCommitList = listsCommits(markdown);
    const walk = {
        sentences: [],
        code: [],
        origin,
        isInCommitList,
        sections: [],
        leadIns: [],
        tableHead: undefined,
    };
    for (const passage of passagesOf(markdown))
        read(walk, passage);
    return { sentences: walk.sentences, code: walk.code };
}

// EXTERNAL MODULE: ./build/shell/command-line.js
var command_line = __webpack_require__(98126);
;// CONCATENATED MODULE: ./build/prose/runs/checks.js




const PROGRAM = /^(?:npm|npx|pnpm|yarn|bun|make|just|cargo|go|mvn|gradle|\.\/gradlew|dotnet|flutter|mix|bundle|uv|poetry|python3?|mise|tox|rake|composer|swift|deno|node)$/;
const RUNNER = /^(?:pytest|jest|vitest|mocha|rspec|phpunit|playwright|ctest)$/i;
const ARGUMENT = /^[\w./:=-]+$/;
const STARTS_WITH_PROGRAM = /^[a-z.][\w./-]* (?![=<>{(])/;
const PROSE = 'COUNT|PREPOSITION|pass|fail|clean|be|adverb|and|all|determiner|indefinite|not|none';
const MAX_BARE_WORDS = 6;
/** "npm run lint" without backticks. */
function bareCommand([first, ...rest]) {
    const isRunner = RUNNER.test(first?.text ?? '');
    if (first?.shape !== 'word' || !(isRunner || PROGRAM.test(first.text)))
        return [];
    const isProse = (word) => word.shape !== 'word' ||
        !ARGUMENT.test(word.text) ||
        /^\d+\/\d+$/.test(word.text) ||
        (0,pattern/* match */.Y)(PROSE, [word]) !== null ||
        (isRunner && !word.name && !word.text.startsWith('-'));
    const end = rest.findIndex(isProse);
    return [first, ...rest.slice(0, end < 0 ? undefined : end)];
}
function quotedCommand({ name, shape, text }) {
    if (name?.type === 'command')
        return name.line;
    const isTestFile = name?.type === 'path' && isTestPath(name.path) && !text.startsWith('./');
    return shape === 'code' && !isTestFile ? text : null;
}
function commandChecks(words, at, speaksOfTests) {
    const token = words[at];
    const bare = bareCommand(words.slice(at, at + MAX_BARE_WORDS));
    const command = bare.length > 0 ? bare.map(({ text }) => text).join(' ') : quotedCommand(token);
    if (command === null)
        return [];
    // `gradle build` runs tests too, but its success is reported as that of a build.
    const isMeant = (role, index) => role !== 'test' || index === 0 || speaksOfTests || /test|spec/i.test(command);
    const roles = (0,command_line/* rolesOf */.R7)(command).filter(isMeant);
    if (roles.length === 0 && token.name?.type === 'command' && STARTS_WITH_PROGRAM.test(command))
        roles.push('command');
    return roles.map((role) => ({ role, token, at, end: at + Math.max(1, bare.length), command }));
}
function nounRole(token, next) {
    if ((0,grammar_tokens.is)(token, 'test', 'suite') || (token.name?.type === 'path' && isTestPath(token.name.path)))
        return 'test';
    if (token.shape !== 'word' && token.shape !== 'code')
        return undefined;
    if ((0,pattern/* match */.Y)('ci|#checks', [token]))
        return 'all';
    if (/^(?:unit|integration)$/i.test(token.text) && (next?.shape !== 'word' || next.count !== null || (0,grammar_tokens.is)(next, 'and')))
        return 'test';
    if (/^types$/i.test(token.text) && (next?.shape === 'mark' || (0,grammar_tokens.is)(next, 'and', 'clean')))
        return 'typecheck';
    return ['lint', 'typecheck', 'build'].find((role) => (0,grammar_tokens.is)(token, role));
}
function nounChecks(words, at) {
    const token = words[at];
    const role = nounRole(token, words[at + 1]);
    const tool = token.text.toLowerCase();
    const isTool = role !== undefined && role !== 'test' && role !== 'all' && (0,command_line/* rolesOf */.R7)(tool).length > 0;
    return role ? [{ role, token, at, end: at + 1, command: isTool ? tool : null }] : [];
}
function checksAmong(words) {
    const speaksOfTests = words.some((word) => (0,grammar_tokens.is)(word, 'test'));
    const checks = [];
    for (let at = 0; at < words.length;) {
        const commands = commandChecks(words, at, speaksOfTests);
        checks.push(...(commands.length > 0 ? commands : nounChecks(words, at)));
        at = commands[0]?.end ?? at + 1;
    }
    return checks;
}

;// CONCATENATED MODULE: ./build/prose/runs/outcomes.js






const OUTPUT = /\d\s+(?:tests?\s+)?(?:pass|fail)/;
/** "lint/build/test" is spelled like a folder. */
const SLASHED_CHECKS = /^(?:(?:lint|tsc|build|type-?check|test)\/){2}[a-z/-]+$/;
/** How many words may stand between a check and the next, or its outcome. */
const MAX_DISTANCE = 9;
/** "It fails as expected" names no test. */
const SHORT_SENTENCE = 8;
function isRatio(token) {
    const [, part, whole] = /^(\d+)\/(\d+)$/.exec(token?.text ?? '') ?? [];
    return token?.shape === 'word' && Number(part) <= Number(whole);
}
/** A code span such as `142 passed` is output, and reads as words. "139/142" counts 139. */
function opened(token) {
    const mark = (text, start) => ({ ...token, shape: 'mark', text, start, end: start + 1 });
    if (token.shape === 'aside')
        return [mark('(', token.start), ...token.inner.flatMap(opened), mark(')', token.end - 1)];
    if (isRatio(token))
        return [{ ...token, count: Number.parseInt(token.text, 10) }];
    const isList = token.shape === 'word' && SLASHED_CHECKS.test(token.text);
    if (!isList && (token.shape !== 'code' || !OUTPUT.test(token.text)))
        return [token];
    const [text, shift] = isList ? [token.text.replaceAll('/', ','), token.start] : [token.text, token.start + 1];
    return (0,grammar_tokens/* tokensOf */.k8)(text)
        .flatMap(opened)
        .map((word) => ({ ...word, start: word.start + shift, end: word.end + shift, row: token.row }));
}
function runSentenceOf(sentence) {
    const words = sentence.tokens.flatMap(opened).slice(0, sentences/* MAX_SENTENCE_TOKENS */.ud);
    return { sentence, words, checks: checksAmong(words) };
}
function isOutcomeWord(words, at) {
    const token = words[at];
    const follows = (reach, test) => words.slice(Math.max(0, at - reach), at).some(test);
    if ((0,grammar_tokens.is)(token, 'pass', 'clean', 'fail', 'works', 'not-run', 'pre-existing'))
        return true;
    if ((0,grammar_tokens.is)(token, 'problem'))
        return follows(3, (word) => (0,grammar_tokens.is)(word, 'none', 'test') || word.count === 0) || (0,grammar_tokens.is)(words[at + 1], 'none');
    if ((0,grammar_tokens.is)(token, 'run', 'tested'))
        return follows(4, (word) => (0,grammar_tokens.is)(word, 'not', 'none', 'unable'));
    return isRatio(token) && !words.slice(Math.max(0, at - 2), at + 5).some((word) => (0,grammar_tokens.is)(word, 'pass', 'clean', 'fail'));
}
/** Whether anything in or above the sentence could make the word one about a run. */
function mayTellOfRun({ sentence, words, checks }, at) {
    const near = words.slice(Math.max(0, at - 3), at + 3);
    if (checks.length > 0 || words.some(isTestName) || (0,pattern/* match */.Y)('not-run|pre-existing&#failing', words.slice(at, at + 1)))
        return true;
    if (!(0,grammar_tokens.is)(words[at], 'pass', 'fail', 'tested'))
        return false;
    const isBelowTests = sentence.topic === 'testing' || sentence.leadIn.some((word) => (0,grammar_tokens.is)(word, 'test', 'suite'));
    const isShort = words.length <= SHORT_SENTENCE && (0,grammar_tokens.is)(words[at], 'fail');
    return (isBelowTests || isShort || near.some((word) => word.count !== null || (0,grammar_tokens.is)(word, 'all', 'pre-existing', 'unrelated')));
}
function breaksList(word) {
    const isVerb = word.verb !== null && word.senses.size === 0 && word.verb.form !== 'gerund' && word.verb.action !== 'work';
    return (isVerb && !/^check$/i.test(word.text)) || (0,grammar_tokens.is)(word, 'subordinator', 'but', 'self');
}
/** The checks that stand in one list with the last of them: "lint, `tsc` and the unit tests". */
function listEndingAt(checks, words, at) {
    const listed = [];
    for (const check of checks.toReversed()) {
        const between = words.slice(check.end, listed[0]?.at ?? at);
        const wordsBetween = between.filter(({ shape }) => shape !== 'mark');
        // In "fixed the build and tests pass", the build is an object.
        const isObject = check.command === null && words.slice(Math.max(0, check.at - 4), check.at).some(clauses/* isEdit */.v1);
        const isApart = listed.length > 0 && (isObject || between.some((word) => (0,grammar_tokens/* isMark */.qi)(word, ';')));
        if (wordsBetween.length > MAX_DISTANCE || wordsBetween.some(breaksList) || isApart)
            break;
        listed.unshift(check);
    }
    return listed;
}
/** "Passes lint", "\u2705 `npm test`", and all that "green:" introduces. */
function checksAfter({ words, checks }, at, end) {
    const reach = (0,grammar_tokens/* isMark */.qi)(words[at + 1], ':') ? ((0,grammar_tokens.is)(words[at], 'pass') ? end : at) : at + MAX_DISTANCE / 2;
    return checks.filter((check) => check.at > at && check.at < reach);
}
function outcomesOf(said) {
    const { words, checks } = said;
    const places = words.flatMap((_, at) => {
        const isArgument = checks.some((check) => check.at < at && at < check.end);
        return !isArgument && isOutcomeWord(words, at) && mayTellOfRun(said, at) ? at : [];
    });
    let subjects = [];
    return places.map((at, index) => {
        const from = (places[index - 1] ?? -1) + 1;
        const before = checks.filter((check) => check.at >= from && check.at <= at);
        const own = listEndingAt(before, words, at);
        const isOpen = own.length === 0 ? subjects.length === 0 : own.every(({ role }) => role === 'all');
        const listed = [...own, ...(isOpen ? checksAfter(said, at, places[index + 1] ?? words.length) : [])];
        const isContinued = words
            .slice(from, at)
            .every((word) => word.shape === 'mark' || word.senses.size > 0 || word.count !== null);
        subjects = listed.length === 0 && isContinued ? subjects : listed;
        return { ...said, token: words[at], at, from, subjects };
    });
}

// EXTERNAL MODULE: ./build/prose/trained/table.js
var table = __webpack_require__(14835);
;// CONCATENATED MODULE: ./build/prose/trained/tables/check-passed.js
// Written by `npm run train`.
const check_passed_table = '{"bias":-66,"signals":["grammar before: modal","grammar distance to check 0+","grammar sentence names: typecheck","grammar before: ensure","sentence words 6+","grammar word: pass","grammar word: fail","grammar outermost before: all","with before: tests passed","sentence words 12+","grammar topic: testing","before: <number>","grammar word: pre-existing","grammar distance to check 4+","grammar sentence names: lint","just before: <number>","grammar just before: none","grammar sentence has: pre-existing","grammar with after: pass mark","grammar: counted","grammar word: clean","grammar after: determiner","grammar nearest check: undefined noun","clause words before 5+","grammar before: all","grammar just before: zero","grammar before: not","grammar two before: test determiner","grammar sentence names: build","sentence words 24+","clause words before 3+","clause words after 5+","grammar said of: test pass","language: after-subject last","grammar after: indefinite","grammar word: observe-verb","before: the","before: to","grammar first word: observe base","grammar word: not-run","grammar: pass is negated","grammar with after: ratio mark","grammar with before: zero fail","grammar before: self","grammar said of: build","grammar narrowing words 1+","grammar after: symbol","grammar just after: mark","lead-in starts: <none>","just after: undefined","grammar outermost before: base","grammar before: subordinator","grammar far after: but","grammar just after: word","grammar before: condition","grammar with after: clean mark","after: the","grammar just before: all","before: not","grammar outermost before: condition","word: <number>","ticked box","grammar two before: zero mark","grammar word: work-verb","grammar sentence names: test","grammar just before: was","grammar outermost after: word","grammar said of: undefined fail","before: and","before: build","grammar just after: base","grammar said of: test not-run","word: success","grammar narrowing words 2+","grammar topic: null","grammar said of: undefined pass","clause words after 3+","grammar before: was","grammar before: to","lead-in words 4+","grammar said of: test fail","grammar just after: condition","grammar first word: observe past","grammar sentence has: history","grammar with before: all pass","grammar before: typecheck","word: green","just before: no","grammar after: onward","word: pre-existing","just after: before","two before: \u304c \u30c6\u30b9\u30c8","grammar just before: subject-after","grammar before: whole","grammar with after: not-run mark","grammar first word: undefined undefined","grammar just before: word","after: <number>","grammar far after: work-verb","grammar nearest check: test noun","grammar before: change-verb","list of commits","grammar before: determiner","grammar before: gear","grammar after: sequence","grammar said of: lint","grammar before: work-verb","grammar just before: test","grammar: pass, then pass","word: \u901a\u8fc7","grammar word: by-way-of","grammar just before: count","word: clean","before: a","grammar before: none","grammar with before: and pass","grammar after: suite","word: errors","heading: test","grammar distance to check 1+","far before: <symbol>","far after: ,","clause words after 1+","commit type: none","lead-in words 1+","grammar before: and","grammar before: observe past","far before: <number>","clause words before 8+","just after: (","clause words after 8+","after: .","just before: were","grammar two before: was test","grammar before: change base","two after: undefined undefined","grammar just after: nothing","grammar outermost after: nothing","commit type: fix","before: <symbol>","grammar nearest check: all noun","before: for","word: pass","grammar with after: pass with","grammar with before: test pass","grammar after: work-verb","grammar after: work base","grammar two before: test count","grammar after: pass","before: when","word: fail","far before: but","grammar far before: but","grammar with before: count fail","grammar just after: for","far before: ;","grammar sentence names: command","grammar before: existing","before: are","grammar: count falls short","grammar far after: modal","grammar said of: undefined ratio","grammar after: clean","two before: <number> ,","grammar outermost before: zero","before: +","grammar outermost before: self","after: before","grammar after: self","just before: \u304c","grammar just after: but","grammar said of: lint clean","just after: after","far after: fails","with after: fail .","grammar sentence names: all","grammar far before: not","clause words before 1+","lead-in: :","word: \u6210\u529f","grammar before: observe-verb","grammar outermost after: mark","grammar after: to","lead-in ends: <none> <none>","grammar distance to check 2+","grammar outcome before: pass","grammar before: be","before: tests","grammar before: observe present","grammar outermost before: edit","grammar before: edit","grammar first word: work base","before: all","first line","grammar before: observe base","grammar after: in","word: fails","grammar two after: in word","grammar lead-in: test","after: after","grammar just before: present","far before: all","grammar with before: test fail","just before: test","grammar before: pass","grammar said of: test by-way-of","with after: failures .","grammar before: so-that","after: all","with before: <number> passed","grammar outermost before: typecheck","before: tsc","grammar far after: test","grammar outermost before: lint","far after: and","grammar word: run","grammar far before: to","just before: (","language: last last","grammar with before: mark ratio","grammar after: subject-after","grammar heading: gear","grammar just before: ratio","far after: tests","two before: tests <number>","grammar with after: pass adverb","after: this","grammar with after: clean nothing","grammar said of: test pre-existing","grammar far after: clean","far after: yet","before: of","before: that","grammar said of: test ratio","with before: <number> pass","grammar with after: pass for","grammar outermost before: not","just before: is","grammar with before: adverb pass","grammar outcome before: ratio","two before: <number> /","grammar with before: word ratio","with before: test pass","before: full","grammar with after: pass condition","with after: passes .","in a chat","two before: is ci","grammar outermost before: container","before: /","grammar far before: modal","grammar outermost after: symbol","grammar far after: not","place: entry","language: anywhere last","grammar lead-in starts: none","list depth 1+","grammar outermost before: word","far before: :","far before: )","far before: (","grammar far before: dependency","after: (","grammar after: from","grammar after: change base","grammar far after: be","grammar with before: word fail","grammar before: symbol","grammar far before: be","word: passing","grammar with before: was pass","grammar first word: observe present","two before: were tests","before: were","grammar after: like","far after: )","word: red","grammar before: mends","grammar two after: nothing nothing","grammar far before: in","far before: tests","grammar far before: test","after: a","grammar topic: background","grammar outermost before: determiner","before: was","grammar just after: in","grammar lead-in: determiner","grammar lead-in: be","grammar said of: test problem","before: now","grammar before: pronoun","grammar after: none","grammar with before: present pass","before: checks","grammar after: lint","grammar topic: changes","grammar lead-in: edit","grammar before: add-verb","grammar before: work base","after: /","grammar after: fail","grammar far after: observe-verb","far after: <number>","after: tests","just before: now","grammar just after: with","lead-in: <symbol>","with before: tests pass","grammar said of: build pass","grammar after: and","with after: pass (","grammar after: work past","word: failure","just after: :","with after: pass <none>","heading: \u6d4b\u8bd5","grammar with after: by-way-of mark","grammar two before: test word","with before: test passes","after: on","far before: the","far before: +","grammar before: work present","grammar after: gear","before: one","grammar with after: pass all","grammar just after: all","grammar after: all","just before: all","grammar far before: for","grammar said of: typecheck clean","with after: green .","grammar far before: covers","far after: ;","grammar nearest check: build command","grammar before: run","grammar just before: base","far before: container","grammar far before: none","before: regression","grammar before: regression","grammar far after: and","grammar with after: fail for","before: added","grammar before: add past","just after: on","after: <path>","far after: <path>","before: unit","before: new","far before: a","far before: <command>","grammar far before: ensure","grammar with before: none problem","grammar two before: none mark","before: pass","grammar outermost before: and","before: )","before: in","grammar far before: condition","grammar two before: mark word","with before: all pass","grammar with before: adverb fail","before: if","grammar lead-in: for","grammar with before: modal pass","grammar just before: modal","with before: ( <number>","word: \u901a\u904e","grammar with after: pass base","before: \u30c6\u30b9\u30c8","after: \u304c","far before: \u30c6\u30b9\u30c8","grammar nearest check: typecheck noun","grammar with before: word by-way-of","two before: <symbol> :","grammar heading: symbol","after: \u901a\u8fc7","grammar after: by-way-of","after: checks","grammar two before: ratio mark","lead-in: \u7d50\u679c","with after: passed ,","two after: , <number>","word: \u5408\u683c","before: \u4ef6","grammar two after: base mark","grammar: clean, then pass","grammar far before: clean","grammar just after: clean","grammar two after: for determiner","grammar outermost before: ensure","far after: in","grammar just after: adverb","grammar two after: adverb mark","heading: verification","grammar far before: case","with before: and passes","grammar before: remove-verb","grammar two before: word mark","far before: clean","far after: clean","grammar two after: mark zero","grammar before: change past","far before: real","far before: on","with after: pass .","grammar after: new","lead-in starts: verified","grammar lead-in starts: observe past","before: e2e","language: after-subject first","heading: testing","grammar heading: tested","grammar with after: pre-existing mark","grammar far before: unchanged","grammar two before: subject-after test","grammar before: subject-after","two after: : <number>","with before: <number> failed","grammar: fail, then pass","heading: validation","before: both","before: two","grammar after: base","after: every","after: pass","grammar far after: new","grammar after: of","before: it","grammar before: informal","lead-in ends: <aside> :","grammar: names a test","grammar outermost before: test name","two before: <number> undefined","word: xanh","far before: ki\u1ec3m","word: verdes","after: branch","far after: no","two after: / <number>","grammar far before: adjust-verb","grammar far before: history","grammar before: repository","grammar lead-in: docs","with after: \u901a\u8fc7 .","grammar two after: mark symbol","grammar two before: adverb test","before: integration","far before: run","far before: npm","grammar outermost before: existing","far before: api","before: \u306f","far before: regression","lead-in: result","grammar two after: for all","grammar outermost before: whole","grammar heading: docs","grammar two before: mark test","before: pre-commit","word: \u7eff","lead-in ends: \u9a8c\u8bc1 :","word: \u5168\u7eff","grammar said of: test run","just after: as","before: can","grammar far before: self","grammar outermost before: modal","grammar outermost before: onward","two after: as before","grammar two after: with condition","grammar with before: none fail","grammar two before: test none","grammar two before: be container","with before: be green","grammar outermost before: reader","heading: goal","before: \u5e0c\u671b"],"weights":[-103,44,24,-76,-32,93,-80,89,-77,-19,31,22,-80,-9,60,54,77,-4,26,101,74,-26,-70,-29,16,44,-61,-24,19,-13,-24,-13,40,5,-74,-36,-17,-55,-25,-99,-70,37,91,26,29,-37,-39,39,-9,12,-44,-48,-22,-10,-116,37,-6,48,-43,-47,46,106,39,30,39,-38,-19,-10,23,30,-46,-41,-44,13,-5,-16,-27,-32,-16,-26,-8,-35,35,-49,25,28,38,48,-38,-44,-53,-32,-40,54,-27,9,-8,7,-37,-31,9,-15,-6,-28,20,26,-20,-16,37,24,25,-51,18,-38,62,54,98,28,19,-19,-17,13,-11,19,-17,24,70,11,-20,13,-10,6,-23,-23,-25,14,14,-15,-67,25,6,-46,-20,33,-19,-10,-28,-56,16,-34,34,-42,-46,-44,24,26,-38,34,30,-83,-42,39,40,47,24,47,-40,-29,53,-32,-45,33,50,-39,31,-10,-46,-38,-8,-25,-15,14,-21,-9,-35,24,-22,-15,30,-40,-12,-18,-22,-17,32,35,-44,27,-25,53,-31,-3,31,-28,22,32,25,-17,36,44,35,30,18,-21,-23,-56,-34,-19,-7,30,-54,-37,15,19,-21,34,19,34,-38,14,-48,-43,8,36,55,26,-34,38,48,32,27,31,-25,34,-39,-75,-10,-42,18,25,-44,-32,-28,-6,-15,-7,-4,8,-12,24,-18,49,16,-23,-12,-24,-20,-16,-16,26,-32,8,-23,-25,40,-30,-32,-17,14,-12,19,-25,-36,-37,46,-19,8,-19,26,-28,9,18,49,-28,39,51,-7,19,37,29,25,-35,-13,27,39,25,31,27,-1,11,23,28,51,-23,29,17,-41,24,21,49,17,-11,26,-22,-11,-46,32,34,-29,25,-18,33,-26,-17,25,27,25,-30,38,29,34,26,-22,-28,34,32,18,-16,-22,16,21,-28,-26,-42,21,28,14,-39,16,-37,-25,-19,31,-30,-28,-47,-41,-42,37,31,-39,33,-46,-38,27,-31,26,-42,38,38,-40,-19,-27,42,-12,-49,47,-30,-38,2,41,51,-22,-16,32,24,-30,42,48,-40,-20,26,30,44,34,-33,-31,-35,66,35,32,19,-13,-21,-14,-27,33,-36,39,37,39,21,18,27,-24,-17,-53,29,29,21,19,35,19,20,29,32,15,47,61,35,32,40,-49,-44,40,-16,-40,-32,-24,32,42,42,42,35,46,35,17,-41,42,36,-29,41,-40,27,43,-54,23,95,38,-33,26,33,33,92,54,-42,-57,-81,-51,-67],"trees":[[47,[24,[49,[143,[225,[116,[197,[208,-25,-19],-18],-17],-15],-15],[50,[118,-19,-10],-26]],[9,-14,-20]],[102,[20,[24,[41,[217,[96,[17,[246,[150,[78,-16,-22],-23],-20],-24],-23],-28],-12],[43,-12,-22]],-11],[20,-23,-12]]],[5,[85,[28,[42,[114,[35,[213,[161,[1,-8,[80,[17,[21,1,-6],-8],-8]],2],6],-8],3],9],[30,5,-3]],9],[0,[1,[15,[57,-3,6],7],[26,[11,[30,[31,9,2],[7,[68,1,8],9]],10],-7]],-7]],[6,[1,[15,[41,[24,-5,[124,5,-2]],6],5],[3,[5,[55,[137,[41,[2,[105,[24,-5,2],2],2],6],4],9],[58,[102,[53,[8,[73,[13,[186,8,5],4],3],1],1],[128,4,-1]],-7]],-6]],[42,-7,9]],[5,[60,[85,[25,[171,[44,[7,-6,3],[47,-3,6]],9],8],7],[159,8,-7]],[7,[30,[47,[4,6,[10,-2,3]],7],[106,[58,[10,[68,[140,[144,[76,3,-1],[102,2,-5]],-6],6],5],-7],-4]],[8,8,-2]]],[6,[12,[51,[0,[26,[94,[31,[3,[166,[59,[53,[133,[2,[9,[177,[33,-4,4],[38,[106,7,2],-2]],[10,[11,0,4],6]],8],-7],-1],-7],-4],-5],[129,[11,-3,4],6]],-7],-6],-7],-5],-7],[127,-7,-3]],[18,[32,[60,[112,[110,[85,[28,[87,[222,[163,[104,[142,-5,-1],0],1],6],8],[4,8,[10,[69,-5,0],3]]],5],4],6],5],[8,[106,[52,[10,3,7],-6],-5],-4]],[36,[43,[78,[194,6,2],-1],-3],-1]],[67,[39,[23,[47,[136,[63,[108,[60,[4,0,[2,[187,-5,0],2]],3],5],[88,[95,-1,4],-6]],5],[196,[153,[12,[2,[203,5,-1],7],-5],-6],-6]],[11,[82,[2,-4,3],6],[18,[63,-2,4],4]]],-7],-6],[35,[1,[63,[60,[86,-5,3],2],[111,[130,0,-6],5]],[39,[80,[89,[10,[7,[45,[55,[4,5,[64,[105,-3,2],[27,3,-4]]],7],[125,-2,4]],6],[27,[45,7,4],-3]],-6],[206,-5,3]],-7]],[62,-6,8]],[6,[19,[12,[54,[57,[55,[5,[204,[117,[25,[49,-4,0],5],7],7],[37,[26,[88,[53,[90,[70,[48,[121,1,-4],[232,[50,4,-3],-2]],-7],-7],-3],-5],-7],-6]],6],6],-7],-6],[21,6,-1]],[25,-6,7]],[6,[39,[23,[14,[17,[75,[26,[59,[77,[13,[92,[66,[3,[52,5,-1],-2],0],-5],0],-7],-7],-6],[15,[183,-5,0],3]],-3],7],[14,[3,[68,[36,[51,0,-5],-5],3],-5],5]],-6],[114,[25,-6,7],12]],[22,[3,[32,[99,[76,[100,[156,4,-1],-6],[24,[74,1,-3],5]],[205,[41,[24,[49,-4,-1],2],5],3]],[11,[90,[52,[169,[50,3,-4],-5],-5],-7],6]],-5],[15,[24,[41,-4,3],1],[75,[111,3,-5],3]]],[14,[32,[20,[16,[110,[15,[41,[84,[4,[71,[80,0,-4],-6],[115,-4,3]],4],3],[153,3,-6]],3],7],[29,5,-2]],[27,[37,[15,[242,[146,[98,[166,[179,[38,3,-1],-3],-1],-3],-3],-4],6],-5],-3]],5],[14,[32,[2,[24,[15,[20,[109,[87,[241,[118,[4,-2,-4],2],2],5],2],[4,6,0]],[75,[25,-3,5],3]],[30,4,0]],4],[0,[40,[144,[92,[73,5,0],-3],[167,[193,2,-1],-5]],-6],-6]],[17,5,-3]],[19,[5,[20,[62,[7,[2,[44,-5,[9,2,-5]],-1],1],5],[184,[1,-2,7],-3]],[7,[44,[9,[59,[37,[58,[169,[191,2,-3],-6],-6],-5],-6],[51,[1,-4,0],-6]],5],[8,5,-4]]],[21,[36,5,0],-1]],[6,[39,[23,[31,[59,[133,[22,[45,[8,[156,5,0],-1],[40,2,-5]],[101,1,-3]],-7],-7],[81,[34,[22,2,-2],-6],-6]],[37,[27,[40,[5,-2,[130,[115,1,5],-3]],-6],-6],-6]],-6],[114,[42,-6,6],12]],[35,[14,[23,[67,[18,[17,[101,[65,[34,[45,[21,[218,[94,[48,1,4],-5],-3],[154,-4,4]],-1],-7],-7],-3],-4],3],-5],[85,[234,[109,[3,[18,[192,-3,1],0],-5],3],4],5]],[17,5,-2]],[25,-5,5]],[19,[35,[39,[23,[67,[89,[28,[57,[4,[99,3,1],[48,[74,-1,-5],[13,[223,[86,[29,[63,-1,[119,0,4]],-2],3],5],-3]]],5],[29,5,0]],-5],-5],[57,[86,-3,0],3]],-6],-4],[21,[78,5,1],-1]],[6,[0,[1,[48,-3,[31,[94,[139,0,3],-4],-2]],[51,[65,[66,[56,[160,[13,[92,[43,[123,-4,[52,[46,[103,[69,[95,2,4],6],-2],-2],-2]],-3],-4],[97,-1,5]],-6],-2],-2],-7],-4]],-6],[62,-5,5]],[19,[5,[55,[16,[164,[112,[211,[162,-5,1],3],3],4],7],[29,5,0]],[22,[26,[27,[125,[4,3,[74,[36,3,-1],[9,1,-2]]],4],-2],-6],[31,[198,[9,2,[74,1,-4]],-5],-4]]],[36,[21,4,-1],-1]],[19,[7,[14,[61,[5,[2,[42,[87,[227,[69,-5,0],3],4],4],2],[10,[199,[9,[68,[30,0,[119,-4,[145,[23,1,-3],-6]]],4],-4],6],[148,[53,1,-4],6]]],[122,8,1]],3],3],[36,[147,4,1],-1]],[6,[54,[22,[77,[89,[10,[145,[2,[11,[9,[20,[128,[91,1,-4],-4],6],-2],[224,4,-1]],4],-4],[28,[27,3,-3],6]],-5],-6],[63,[79,-1,-5],[56,[4,5,[11,-1,2]],-4]]],-6],[16,[42,-5,5],8]],[6,[0,[7,[66,[71,[3,[1,[48,[11,-4,0],0],[59,[17,[50,[13,[23,[107,[29,4,1],2],[11,0,3]],[11,-2,3]],-3],[5,-4,4]],-6]],[136,-6,1]],-5],[60,-4,3]],[8,4,-4]],-6],[163,-4,2]],[6,[0,[228,[2,[93,[53,[23,[59,[13,[43,[8,[73,[48,[121,1,-3],[52,2,-2]],-2],-2],-4],-2],-6],[115,[185,[69,[13,-2,2],3],3],4]],-2],5],3],-5],[43,-7,-2]],[16,[62,[158,-5,4],5],8]],[14,[82,[51,[1,[209,[86,[41,-2,2],2],3],[37,[26,[90,[70,[152,[56,[134,[2,[33,[11,[49,-3,1],2],[98,[38,[141,[89,2,-4],-5],-4],-3]],4],-5],-2],-6],-6],-7],-5],-5]],-4],4],[100,4,-3]],[6,[0,[12,[26,[7,[50,[2,[9,[44,[91,[56,[94,[52,[79,[103,[111,2,4],-3],-1],-4],-4],-3],-5],4],[129,[76,[101,1,-2],-2],3]],4],-4],[81,4,-2]],-5],-6],-6],[16,[25,[158,-5,3],5],7]],[7,[82,[93,[2,[15,[57,[4,[71,[44,0,5],-5],[212,[172,[118,[229,[165,[16,[233,[32,-3,[235,[97,[68,-3,2],2],4]],1],4],2],4],3],5],2]],3],[32,1,4]],[95,-1,3]],5],4],[244,3,-3]],[14,[5,[55,[25,[219,[188,[161,[22,[17,-2,-5],-5],1],[31,1,-4]],2],4],2],[0,[61,[3,[46,[83,[72,[58,[131,[15,[22,[140,1,-2],-2],3],[27,2,-1]],-5],-5],-5],-5],-5],6],-5]],[17,3,-2]],[19,[7,[10,[1,-4,[54,[31,[55,[73,[33,[18,[110,-4,0],1],[0,[3,[18,[168,0,5],3],[135,-5,2]],-4]],-3],4],-3],-6]],[28,[12,[35,[3,[135,0,3],-4],-3],-4],4]],[81,3,-3]],[21,3,-1]],[6,[0,[66,[34,[72,[70,[79,[83,[3,[17,[149,[132,[207,[160,[134,[157,2,5],-3],-4],-4],-5],-5],[18,-3,4]],[49,-5,2]],-5],-2],-6],-7],-6],[60,[15,-4,2],2]],-5],[16,[42,[107,-5,-1],4],7]],[12,[77,[64,[51,[182,[181,[221,-2,4],[30,2,-1]],-5],-6],[40,[34,[151,[84,[2,[33,[47,-2,1],[141,[107,[38,[37,[214,[21,3,0],-2],-4],-2],[3,[167,1,-5],-4]],-5]],4],5],-6],-6],-5]],-6],-5],[6,[12,[0,[61,[37,[88,[28,[126,[170,[70,[83,[220,[38,[35,[53,[58,[149,[9,[13,2,-1],[178,1,-2]],-5],-5],-2],-5],-3],-6],-4],-6],-6],6],3],-4],-6],5],-5],-5],[16,[62,[174,-5,3],4],6]],[19,[39,[22,[30,[99,[175,[120,[139,4,-2],-2],0],[91,[5,-2,[116,[13,1,-3],5]],-6]],[50,[65,[12,[58,[146,[126,[168,[93,0,3],5],4],-4],-5],-5],-6],-5]],[124,[75,-3,0],-4]],-5],[21,3,-1]],[54,[5,[20,[127,[1,-4,[4,0,-3]],[239,-1,4]],[13,[1,-1,4],-3]],[40,[113,[46,[8,[65,[79,[3,[98,[92,[1,1,[78,[81,3,-1],-2]],-3],[108,-4,4]],[49,-3,2]],-1],-6],-3],-4],-6],-5]],-6],[19,[61,[105,[5,[20,[117,[174,[164,[162,[240,-4,2],1],1],3],3],2],[155,[10,[131,[84,-3,2],[0,[237,[84,[238,-1,2],3],4],-4]],[108,[1,-1,1],4]],4]],2],[122,6,1]],[38,[36,3,-1],-1]],[54,[0,[12,[66,[71,[34,[72,[96,[83,[70,[215,[88,[231,[189,[46,[123,-3,[103,[43,[29,[56,[147,[245,3,-2],-1],-1],1],-1],-2]],-2],-5],-5],-3],-5],-6],-4],-1],-6],-6],-5],-2],-5],[43,-6,2]],-5],[19,[7,[61,[54,[44,[210,[157,[172,[42,[143,[18,[87,[171,[32,[109,[117,-3,2],0],[33,-5,[142,[180,2,-1],-3]]],3],4],0],3],4],4],2],4],[29,3,-2]],-5],[137,0,6]],[8,3,-3]],[8,2,-2]],[39,[14,[0,[4,[67,[33,0,2],-3],[64,[10,[104,[18,-3,-1],3],0],[159,[77,[8,[12,[82,[57,[46,[72,[40,[173,[33,0,[201,2,-4]],-5],-4],-5],-4],4],4],-4],-3],-6],-6]]],-4],[100,3,-2]],-5],[6,[14,[113,[61,[34,[40,[90,[104,[165,[230,[46,[226,[243,[120,[45,[200,[132,[176,[38,1,-2],-4],-5],-5],-1],-2],5],5],-4],-6],3],5],-5],-5],-6],4],-6],3],[16,[62,[202,-5,[150,-2,4]],4],6]],[12,[138,[93,[7,[69,[26,[64,[216,[16,[47,[195,[112,[148,-3,2],3],2],0],4],-5],[71,[27,[45,[151,[76,[173,2,-4],[97,[154,-2,4],3]],-6],[80,0,-4]],-3],-5]],-5],3],[8,3,-3]],4],-6],-5],[0,[113,[138,[152,[34,[65,[67,[3,[9,[20,[28,[72,[190,[56,[236,[247,[170,[91,[35,2,-1],-3],-5],-5],-4],[116,-5,4]],-5],-6],4],5],[64,[155,-3,2],[96,1,-1]]],-3],-3],-5],-5],-6],-6],-5],-4]]}';
/* harmony default export */ const check_passed = (check_passed_table);

;// CONCATENATED MODULE: ./build/prose/trained/tables/tests-failed.js
// Written by `npm run train`.
const tests_failed_table = '{"bias":-128,"signals":["grammar word: fail","sentence words 12+","grammar before: change-verb","grammar sentence has: pre-existing","grammar sentence names: test","grammar: pass is negated","grammar with after: fail mark","grammar narrowing words 1+","sentence words 6+","grammar after: fail","grammar with before: count fail","grammar outermost before: count","in a chat","grammar said of: test fail","grammar: count falls short","grammar before: condition","grammar outcome before: fail","word: failed","grammar with before: adverb fail","grammar first word: undefined undefined","far before: <symbol>","first line","list of commits","grammar topic: testing","just before: tests","grammar with before: mark fail","grammar word: pre-existing","before: of","grammar just after: but","far before: ,","grammar word: pass","grammar said of: test pass","language: after-subject last","lead-in words 4+","word: failing","before: the","grammar after: work-verb","grammar after: be","grammar before: none","far after: yet","grammar said of: undefined pre-existing","grammar just before: be","clause words before 3+","clause words before 5+","grammar before: all","word: fails","grammar sentence has: unrelated","before: not","grammar outermost before: self","grammar after: unrelated","grammar said of: test","grammar before: was","grammar before: adverb","two before: test <number>","grammar two before: test count","before: <number>","grammar: counted","far before: but","far before: ;","before: \u30c6\u30b9\u30c8","grammar before: ensure","grammar said of: test pre-existing","lead-in words 1+","grammar with after: pass mark","grammar nearest check: test noun","grammar before: work-verb","after: for","grammar after: problem","grammar with after: fail be","grammar before: of","word: \u5931\u6557","grammar outermost before: not","grammar: names a test","grammar topic: notes","grammar narrowing words 2+","grammar topic: null","far before: (","clause words before 8+","grammar just after: mark","grammar just before: was","word: red","grammar said of: undefined fail","before: test","grammar before: observe base","grammar after: subordinator","grammar said of: lint","grammar before: for","grammar after: pass","just before: to","grammar far before: but","grammar just before: zero","with before: <symbol> fails","grammar two before: count mark","grammar with before: zero fail","grammar outermost before: none","grammar with after: pre-existing mark","grammar after: also","grammar: fail, then pass","before: pre-existing","grammar outcome before: pre-existing","before: make","grammar said of: build","grammar distance to check 0+","sentence words 24+","commit type: none","grammar nearest check: undefined noun","after: <number>","grammar with before: word fail","grammar outcome before: pass","grammar before: be","grammar before: change base","grammar after: indefinite","grammar word: observe-verb","grammar sentence names: lint","grammar outermost before: all","grammar before: add-verb","grammar before: add base","grammar with after: fail test","grammar just after: test","commit type: test","grammar just before: now","grammar just before: test","grammar far before: all","grammar with before: test fail","grammar just after: word","grammar with after: fail word","grammar just before: count","grammar outermost before: subordinator","after: the","grammar after: determiner","grammar with after: fail for","before: (","grammar said of: test not-run","grammar just before: none","before: still","grammar before: still","far before: passed","grammar outermost before: ratio","after: is","grammar before: remove-verb","before: that","grammar before: pre-existing","grammar after: base","place: row","with before: to pass","grammar after: unfixed","grammar sentence has: unfixed","with before: is red","grammar sentence names: all","grammar after: symbol","clause words after 1+","grammar before: and","after: (","clause words after 3+","ends in: word","grammar before: suite","before: all","grammar before: mends","grammar outermost after: nothing","commit type: fix","grammar after: condition","grammar outermost before: determiner","grammar after: in","grammar lead-in: determiner","grammar after: for","grammar nearest check: test command","far after: <number>","grammar lead-in: change-verb","grammar with before: test pass","grammar far before: pass","just before: test","with after: fails <none>","grammar with after: fail with","with after: failures .","two after: ) undefined","grammar with before: count pass","grammar far before: change-verb","grammar word: not-run","far before: <command>","after: are","grammar before: modal","two after: , <number>","grammar just after: adverb","heading: verification","just before: the","far before: \u2014","grammar two before: zero mark","grammar before: self","with after: pass .","heading: testing","before: \u304c","grammar with before: be pre-existing","just before: is","language: anywhere first","grammar outermost before: adverb","grammar just after: fail","grammar outermost before: container","grammar far before: observe-verb","ends in: .","lead-in: :","grammar outermost before: word","far before: )","grammar far after: work-verb","grammar outermost before: symbol","grammar far before: classifier","grammar far before: build","grammar far before: be","just after: .","two after: . undefined","after: .","word: passing","grammar word: work-verb","grammar first word: observe present","grammar outermost before: test","grammar before: test","place: prose","grammar before: to","grammar with after: fail nothing","grammar first word: work base","grammar sentence has: mends","after: when","grammar with before: was fail","after: ci","grammar after: ci","grammar after: container","grammar after: observe past","before: <symbol>","grammar lead-in: fail","grammar word: problem","grammar said of: test problem","grammar outermost before: base","grammar lead-in: edit","before: add","before: to","grammar far after: observe-verb","grammar after: file","after: tests","grammar with before: now pass","grammar just after: with","grammar two after: with word","after: with","grammar after: with","after: that","grammar before: pass","grammar word: by-way-of","grammar just before: onward","far before: <path>","grammar word: clean","grammar before: history","grammar sentence has: history","before: one","just after: )","grammar said of: typecheck","grammar sentence names: typecheck","grammar before: new","grammar before: fail","after: test","grammar after: dependency","grammar sentence names: command","far before: a","grammar before: existing","grammar far before: fail","grammar far after: edit","language: last last","word: <number>","after: \u3092","just after: because","grammar with before: ratio pass","grammar just before: ratio","two before: tests <number>","grammar after: clean","grammar said of: undefined not-run","grammar far after: subordinator","grammar before: change past","after: before","grammar two before: test determiner","grammar after: was","after: as","grammar two before: mark command","grammar far before: skipped","with after: passing .","far before: |","lead-in: |","far before: that","before: suite","grammar with before: indefinite fail","grammar with after: pre-existing fail","grammar far before: self","grammar said of: all","grammar before: file","grammar far before: not","clause words before 1+","far after: ,","far after: .","language: anywhere last","grammar lead-in starts: none","word: \u6210\u529f","grammar with before: word pass","grammar before: observe past","just after: (","grammar two after: mark word","grammar outermost after: mark","grammar after: to","grammar far after: be","far before: \u3001","far before: \u4e2a","just before: were","before: were","far after: )","before: \u2192","grammar with after: fail condition","grammar outermost before: gerund","grammar before: observe gerund","grammar just after: condition","grammar topic: background","grammar after: run","grammar after: observe-verb","ends in: :","grammar lead-in: observe-verb","word: passes","before: now","grammar after: sequence","grammar said of: all pass","grammar before: lint","grammar topic: changes","before: for","word: pass","grammar before: onward","after: /","grammar after: observe base","grammar before: subordinator","grammar far after: but","word: passed","far before: verified","grammar with after: pass nothing","grammar nearest check: lint noun","grammar first word: observe base","grammar two before: now test","with before: tests pass","grammar far after: container","grammar: pass, then pass","before: build","grammar before: build","grammar before: offer-verb","grammar before: offer base","grammar after: work base","with before: test failures","after: main","with after: pass (","grammar after: skipped","grammar after: work past","with before: <none> \u2705","grammar outermost after: pass","grammar two before: word nothing","grammar outermost after: base","with before: tests passing","lead-in: <path>","grammar outermost before: present","with after: pass <none>","grammar with before: mark pass","grammar heading: test","word: \u901a\u8fc7","grammar said of: test by-way-of","grammar two before: test word","grammar far before: with","grammar far before: and","grammar before: work present","grammar with after: clean mark","grammar said of: test clean","grammar far before: whole","grammar far before: now","before: so","grammar before: so-that","grammar after: modal","grammar after: whole","grammar with before: all pass","just before: all","grammar just before: all","grammar before: keep-verb","just before: <number>","grammar outermost before: typecheck","grammar before: typecheck","grammar two after: for word","with after: passed .","word: green","far before: integration","grammar before: classifier","just after: ;","far after: ;","grammar far after: test","grammar before: run","just before: a","grammar just before: indefinite","before: a","grammar before: indefinite","far after: and","grammar far after: and","after: <issue>","with before: ci failures","grammar said of: all fail","grammar lead-in: symbol","grammar lead-in: work-verb","grammar far after: covers","grammar far after: gear","grammar before: in","grammar far after: onward","grammar far before: indefinite","far before: with","just before: no","before: existing","far before: failed","grammar far before: offer-verb","grammar word: run","before: )","grammar: run is negated","far after: -","grammar far before: condition","grammar two after: word word","after: windows","grammar far before: suite","far before: build","before: are","two after: : undefined","grammar outermost before: condition","before: if","far after: (","far after: a","grammar far after: indefinite","grammar two after: with indefinite","after: \u306e","before: \u5168","after: \u306b","grammar after: to-after","grammar after: object-after","grammar outermost before: path","grammar heading: work-verb","far before: phase","grammar far after: none","grammar after: work present","with before: tests passed","grammar said of: undefined ratio","grammar two before: ratio mark","grammar two before: mark base","before: \u4ef6","grammar two after: base mark","far after: tests","grammar far before: clean","before: code","grammar far after: in","grammar outermost before: zero","grammar far before: docs","before: +","grammar far before: add-verb","after: pre-existing","far before: clean","grammar with before: onward pass","grammar after: suite","grammar two after: word mark","far before: real","far before: errors","language: after-subject first","grammar first word: observe gerund","grammar heading: tested","grammar heading: observe-verb","just after: before","heading: test","lead-in: \u30c6\u30b9\u30c8","grammar after: undo-verb","before: both","after: no","before: same","after: pass","after: was","just after: closed","after: closed","grammar far after: adverb","far before: skipped","after: this change","with before: ( pre-existing","grammar with after: fail determiner","grammar with before: adverb pass","after: of","grammar far after: condition","grammar outcome before: ratio","after: clean","before: de","lead-in ends: <aside> :","far before: ->","word: xanh","grammar: denied above","grammar far before: history","heading: <aside>","two before: <command> undefined","grammar two before: command nothing","word: \u5931\u8d25","grammar first word: change past","with before: still pass","two before: still tests","grammar just before: subordinator","grammar with after: not-run mark","grammar before: undo-verb","far before: note","two before: ci undefined","grammar two before: container nothing","grammar before: ran","before: also","grammar two before: adverb word","grammar two before: determiner nothing","before: four","heading: summary","grammar outermost before: whole","before: remaining","after: if","grammar before: from","grammar two before: test new","grammar with before: be pass","just before: are","grammar with after: fail adverb","grammar said of: test run","word: \u0111\u1ecf","grammar before: remove past","with before: ( red","grammar with before: command fail","grammar two before: be test","grammar with before: subordinator fail","with after: fail .","after: failing","with before: is green","before: confirm","grammar with before: none fail","two before: tests no","grammar two before: test none","just after: here","two after: here .","before: unable to","before: none","grammar two before: determiner ensure","grammar two after: test pass","with before: was already failing","with after: fallan ."],"weights":[82,-44,-87,97,67,166,51,11,-48,56,71,35,17,57,87,-74,49,-30,65,18,-22,32,-49,14,-52,31,69,73,49,-41,-58,-10,18,-20,46,-31,-30,47,-19,56,40,41,-12,-23,-17,50,50,46,21,43,8,-36,20,48,56,33,-87,37,29,21,14,43,-33,0,-9,-28,58,-62,24,47,40,27,28,19,-18,-14,-24,-13,13,-38,18,17,16,-35,33,-28,-29,-39,32,58,-44,24,29,-39,32,11,66,-24,21,13,37,-27,-38,-20,3,6,-23,10,11,12,-16,13,7,-15,-47,27,31,48,5,39,32,-6,26,-34,-6,-29,0,40,-12,-16,-28,31,-39,-55,12,12,44,15,35,-56,18,30,27,-29,36,-36,-34,35,-19,-24,-30,-14,26,30,-27,34,-20,-30,-3,-41,-14,13,15,-23,-6,28,31,-17,42,19,18,31,17,-34,21,-43,-43,-69,-16,34,8,37,25,16,-13,-29,-33,16,16,19,6,29,16,-38,46,19,27,14,16,-10,-13,-14,-30,13,24,19,11,5,6,-15,25,15,24,-30,41,8,-39,20,-15,-18,-23,-36,-34,-34,-18,10,23,34,20,31,-32,-28,30,24,24,-15,-24,27,15,33,-17,-14,21,38,-20,9,-28,-28,-29,-24,18,12,-17,-33,-19,18,-18,31,-43,18,-15,35,25,31,-18,-16,18,26,32,-33,22,-24,-24,-54,25,23,-37,22,22,30,19,-30,-29,22,18,29,19,26,-15,27,-41,-22,-9,-23,-11,-51,15,-15,-36,4,12,-20,-29,18,-18,37,-15,-18,15,-53,-17,-42,-24,-12,-21,-32,10,-31,-16,-44,-46,17,-12,-18,-15,-23,28,21,5,-20,-45,29,6,17,-27,-14,-20,31,7,-9,25,-10,-11,-22,-23,12,-35,44,-17,-39,33,28,17,43,-11,18,11,-26,11,-22,-12,-20,-18,22,-17,-17,-8,-23,-24,33,-36,-16,-16,24,-35,-13,-18,-20,17,-24,-18,-19,14,21,26,-30,25,-29,-49,-25,20,19,29,-26,-21,-21,-28,-39,-20,32,-21,3,23,19,-18,-11,14,-16,-35,-13,19,-15,-23,-22,-17,34,-39,-16,-41,27,20,24,-32,-26,-20,12,-17,-18,39,-28,41,-27,-31,-16,15,-25,43,-19,-24,28,-19,28,28,-34,-23,-27,12,24,-19,-46,28,-20,24,-18,22,29,-30,-13,29,32,-32,31,18,-32,-16,-17,26,-31,-38,31,39,24,-34,-25,-25,-10,38,25,-50,36,-41,-29,36,9,28,-25,29,22,-24,-29,-43,-46,18,18,-14,-30,-30,-14,36,-19,-31,34,33,33,27,-28,-29,27,28,31,-9,31,-34,31,29,-30,8,39,-22,-20,-44,36,27,-23,40,-24,46,-18,-25,-52,30,-29,36,26,37,52,-34,-34,32,32],"trees":[[13,[10,[95,[39,[71,[142,[172,[100,[16,[34,[11,[226,-94,[42,[215,-88,-77],-94]],[31,[50,-90,-81],-93]],-84],-88],-82],[42,-75,-93]],-80],-79],-73],-75],-79],[2,[22,[24,[7,-66,[97,-76,-92]],[11,-93,-80]],-88],-95]],[11,[21,[40,[118,[91,[63,[135,[41,[4,[72,-4,4],[9,[29,[107,[82,-2,2],7],-4],8]],5],8],-5],13],5],12],[105,[82,[118,[47,-1,9],9],8],9]],[63,[175,[21,[4,3,[154,14,6]],20],-4],-4]],[0,[61,[5,[69,[14,[229,[72,[225,-5,0],-1],1],2],3],17],[22,17,6]],[43,[22,[36,[90,[38,[125,[110,[33,[162,[164,[24,16,6],9],2],3],-4],0],-4],-4],0],-2],[141,[25,[22,0,-4],8],16]]],[45,[5,[31,[50,[40,[99,[102,[1,[78,[41,-3,7],[63,[271,12,-4],-5]],-4],-5],11],12],[132,[52,[126,[41,[1,[25,[59,[244,[38,3,-5],-5],12],15],-2],11],11],13],-5]],-5],12],[42,13,[50,-3,8]]],[0,[3,[5,[27,[54,-5,-2],10],[60,6,13]],[16,[30,[22,[214,6,10],2],-3],14]],[3,[22,[42,[125,[20,[17,[41,9,15],6],-2],-1],[64,[10,-3,6],[18,[35,[123,7,2],0],14]]],[115,-4,9]],15]],[13,[3,[6,[47,[28,[144,[80,[171,[60,[14,[102,[21,-4,[241,-1,6]],-5],2],[275,-3,4]],5],6],8],10],6],[102,[21,5,11],-2]],[106,8,0]],[74,[157,[36,[29,[43,9,5],[11,-1,8]],-1],-4],0]],[45,[26,[18,[98,[117,[80,[28,[17,[70,[54,[46,[88,[56,[92,-3,7],-5],5],4],[56,9,-4]],5],[181,[4,-3,4],10]],10],7],[184,7,-2]],9],9],[9,[8,10,[4,-2,5]],10]],[42,8,[18,-1,8]]],[0,[61,[39,[187,[71,[95,[14,[49,[57,[136,-5,1],2],2],3],3],6],[60,-4,8]],9],6],[8,8,[4,[134,[181,[109,[37,-2,3],5],9],8],[131,[43,[97,[219,[185,6,1],-1],0],[32,5,-1]],9]]]],[30,[3,[112,[25,[46,[190,[10,[53,[107,[66,-4,4],1],5],3],5],6],6],[32,-4,[15,[2,[36,[65,[151,[107,[24,7,1],-1],-1],[207,-4,4]],-3],-5],-5]]],[129,7,-1]],[39,[144,[100,-4,3],6],10]],[0,[26,[28,[48,[7,-5,-3],[233,[100,-2,7],9]],7],[9,[255,[209,-1,4],8],7]],[19,[11,[34,-3,3],5],[20,[79,[186,[15,[103,[33,[240,[158,[68,5,11],8],0],0],[10,-1,6]],-5],-5],-5],-4]]],[0,[286,[71,[191,[48,[46,[94,[14,[95,[122,-4,1],1],3],[30,-3,11]],3],[60,-3,[7,2,10]]],7],6],8],[2,[1,[38,[36,[218,[17,6,[78,0,5]],-3],-3],-5],[169,[98,[37,-2,4],6],6]],-6]],[30,[12,[6,[16,[9,[37,[50,[40,[140,-4,1],1],[7,[78,2,-3],[55,-3,0]]],3],[23,1,9]],5],[201,[77,[10,[103,4,-2],7],0],-2]],[177,5,-4]],[5,[27,[28,[111,-5,1],4],7],[7,0,11]]],[6,[61,[112,[68,[147,[53,[266,[136,[49,[100,[188,[14,-3,2],0],2],3],5],6],6],6],8],[1,[33,[161,[160,[55,5,0],-1],[105,2,-5]],-4],[37,-3,3]]],[1,6,2]],[76,[173,[77,5,0],-2],-3]],[3,[13,[81,[31,-5,[28,[71,[48,-4,[74,-1,8]],6],7]],[19,-4,[135,[192,[10,[72,[203,-1,4],4],4],6],7]]],[2,[18,[83,[97,[121,4,0],-1],[6,[121,-4,0],2]],7],-5]],[22,[6,5,8],1]],[0,[9,[47,[95,[69,[204,[180,[49,-4,2],1],5],5],3],[7,-3,8]],[7,6,0]],[8,5,[52,[41,[11,[96,[49,[10,[278,[287,[59,[138,[66,[99,-3,2],3],4],4],5],6],3],7],8],3],6],5]]],[6,[12,[46,[40,[48,[61,[27,[117,[18,[190,[25,[73,[238,-4,0],0],1],2],3],2],5],1],2],4],4],[27,[211,[87,[132,[63,3,-1],-4],-4],[170,-2,4]],8]],[24,[12,[80,[10,1,4],5],6],-1]],[0,[5,[3,[39,[54,-5,[170,-2,6]],5],[1,6,[16,[61,[40,-5,1],1],4]]],6],[3,[12,[1,[6,[65,[33,[157,[104,-2,2],-4],-4],-5],[123,4,0]],[136,[58,[80,-3,0],2],4]],[123,4,0]],6]],[0,[26,[31,[53,-5,8],[69,[39,[144,[7,-4,[21,-2,3]],5],6],8]],[16,[195,[23,-2,3],6],6]],[86,[90,[23,[21,[224,[24,[13,[98,[166,[103,[124,0,-4],-4],4],4],2],-4],-5],3],4],-5],-4]],[3,[13,[5,[81,[94,[122,[14,-5,4],4],5],[125,[143,[152,2,-3],-5],-3]],5],[2,[18,[35,[189,[24,[29,[202,3,-1],-1],-1],5],[97,0,-5]],6],-5]],[2,[81,[13,[9,[16,-1,5],6],6],7],-6]],[5,[11,[156,[26,[147,[34,[68,[91,[29,[174,[194,[189,[135,[182,[72,[120,[259,-2,2],2],2],3],2],[35,3,-3]],5],5],-4],4],6],2],6],[16,[23,0,4],5]],-5],[57,[63,[78,1,4],-3],9]],5],[0,[5,[3,[94,[14,[57,[120,[9,-5,1],1],4],4],[31,-3,10]],[1,5,[9,-2,5]]],4],[3,[12,[119,[1,[19,[23,-3,2],[140,[4,0,2],6]],[92,[37,-3,0],3]],7],[17,4,[150,3,-3]]],5]],[2,[13,[5,[6,[16,[12,[14,[162,[179,[45,[73,[242,-3,2],1],0],4],1],4],[82,-1,4]],3],[12,2,5]],4],[38,[65,[87,[52,[34,[58,[25,[11,0,3],5],6],5],6],-3],[23,-5,1]],-6]],-5],[3,[5,[34,[42,[206,[172,[84,[165,[134,[82,-2,2],4],[158,-3,4]],5],4],4],[263,[8,1,[134,[28,-3,3],1]],[119,0,6]]],[83,3,-2]],[7,[60,-5,2],6]],[129,[8,6,[4,[105,-4,2],4]],-2]],[2,[30,[1,[87,[51,[62,[15,[34,[160,[45,[53,2,7],4],-3],5],-4],[174,[199,-5,0],4]],-4],-5],[270,[92,[113,-1,-5],3],7]],[31,[48,-5,3],[32,-5,[57,[7,[9,-2,4],[56,3,-2]],7]]]],-5],[6,[46,[5,[44,[41,[138,[45,[26,[4,[37,-4,0],[70,[10,[53,[39,[98,[183,-3,1],3],4],4],3],4]],1],[130,2,-3]],4],3],-5],3],[4,0,5]],[76,[43,3,[251,[52,[153,-4,2],4],5]],-3]],[0,[26,[5,[39,[267,-4,2],4],3],[1,[153,5,-1],[9,-2,4]]],[79,[86,[20,[36,[110,[130,[24,[83,[4,[32,-4,[17,[1,4,0],0]],[131,[65,4,-3],7]],[52,0,3]],-2],-2],-4],-2],-4],-4],-6]],[0,[26,[31,[228,-5,[121,-3,6]],[94,[28,[88,-2,4],4],10]],[12,[75,[40,0,4],-1],5]],[8,[19,-1,4],[58,[90,[108,[23,[115,[19,-4,[79,[13,[109,-2,2],[77,1,-3]],-5]],3],3],4],-5],4]]],[0,[5,[61,[39,[53,[191,[111,-3,3],3],4],3],1],3],[51,[93,[35,[62,[249,[20,[42,[124,4,-1],[17,2,-3]],-3],-4],[59,[163,[143,[43,1,-3],-4],-4],4]],[4,[1,-5,0],[74,1,-4]]],-5],-5]],[3,[18,[89,[15,[25,[41,[45,[126,[47,[14,[8,0,[118,[88,[168,[59,[58,-4,0],0],-1],2],0]],5],3],[108,[62,2,-3],4]],1],[30,3,-1]],3],-5],5],4],[67,[7,[161,[178,3,-1],6],0],-4]],[2,[0,[40,[64,[48,-4,2],[27,[56,[54,[195,[16,[32,-4,[47,[156,0,-3],3]],3],4],6],-3],7]],3],[38,[33,[145,[12,[21,[141,[4,-1,[1,2,0]],4],3],[24,4,-2]],-4],[6,-4,0]],-6]],-5],[15,[113,[139,[101,[36,[44,[19,[197,[73,[117,[212,-4,2],1],4],2],[106,[51,[29,[149,[145,[151,[132,[163,[67,3,-3],-3],-3],-1],-4],-2],0],-3],-3]],-2],[152,[84,-5,1],2]],-4],-5],[112,-5,2]],-5],[96,[15,[27,[18,[35,[114,[86,[90,[133,[36,[281,[85,[110,[146,[272,[264,[273,[26,[13,[81,[54,-2,6],2],2],3],-4],-3],-5],-6],-4],-4],-4],-3],-5],-5],-4],-4],[179,[155,-3,2],4]],3],5],-5],6],[3,[0,[27,[60,[47,[237,[111,[250,-4,4],3],3],2],[187,-3,3]],6],[18,[58,[43,[33,[22,[75,2,[34,[19,-4,[91,[127,[25,-1,3],3],4]],2]],-3],-3],[59,[11,-4,2],4]],4],3]],[0,1,4]],[20,[49,[15,[5,[30,[38,[8,[177,[19,-1,3],-3],[51,[34,[256,[167,[93,[169,[55,[116,[1,[150,2,-1],-2],5],2],3],-4],-4],-5],3],-4]],-5],[38,[122,[120,-4,3],6],8]],[7,0,5]],-5],4],-4],[2,[12,[119,[200,[44,[75,[154,[128,[234,2,5],-2],[178,[217,[29,0,-3],3],-4]],[64,[10,[140,[37,[84,-3,1],1],2],2],[17,1,-3]]],-3],-3],5],[35,[44,[269,[17,3,0],-3],-1],[64,-5,0]]],-5],[2,[20,[87,[15,[6,[33,[67,[49,[12,[16,[73,[137,[182,[66,[284,[148,[142,[104,-5,-1],3],-4],3],3],4],5],3],3],[79,2,-4]],4],-4],[148,-5,2]],[29,[43,3,1],[11,-2,3]]],-4],-4],-3],-5],[2,[21,[141,[73,[23,[166,[62,[91,[50,-2,[70,[52,-1,2],4]],3],[227,-4,3]],[55,-2,3]],[9,[185,[62,[32,-2,2],-2],-3],5]],2],3],[149,[44,[36,[51,[86,[164,3,-1],-2],-3],-3],-1],-4]],-5],[56,[15,[139,[67,[85,[143,[93,[23,[106,[19,[109,[131,[236,-3,1],3],3],[1,[35,[145,[127,2,5],-4],0],[37,[279,[243,[283,-2,3],3],5],3]]],-3],2],-4],-4],-4],-4],-5],-4],[168,-4,[11,-2,4]]],[96,[49,[6,[66,[40,[89,[12,[68,[261,[64,[257,[268,[8,-1,[99,-4,1]],3],4],[59,[48,[8,[31,-1,3],[58,-2,1]],1],2]],2],3],0],4],3],4],[76,[173,[116,[77,2,-3],5],-3],-3]],4],5],[20,[133,[159,[113,[223,[9,[146,[8,[124,2,-3],[130,[194,[193,[89,[192,[10,[45,[70,[245,[104,2,[210,[262,-1,3],2]],3],3],2],2],3],[11,0,7]],-4],5],-3]],-4],3],-4],[13,-4,2]],-5],-5],-3],[2,[114,[101,[20,[265,[85,[14,[27,[38,[30,[216,[221,[180,[33,[247,[254,[65,[276,[176,2,-2],-3],[55,-4,2]],-3],-3],-1],-3],-5],-4],[32,-5,[55,0,-4]]],[0,1,-6]],4],7],-4],-5],-3],-4],-3],-5],[46,[27,[235,[133,[44,[159,[258,[231,[186,[108,[176,[4,[127,[75,[17,[198,-1,2],-3],[196,-2,3]],5],[24,[54,[220,[115,1,3],-4],6],-2]],-4],2],-4],-4],-4],-4],[70,-3,4]],-5],-5],4],[4,0,4]],[2,[21,[253,[183,[155,[246,[99,[10,[29,[137,[25,[18,[72,[142,[68,[57,[147,-1,2],3],3],2],2],2],2],4],[41,[57,[26,-4,-1],1],3]],1],3],[92,-5,1]],3],2],-4],[35,2,[69,-2,3]]],-4],[3,[14,[89,[56,[15,[22,[32,[13,[205,[25,-4,1],3],1],[69,[126,[138,[71,[44,[239,[208,[51,[28,[285,-1,2],4],-4],1],4],[74,-5,1]],4],3],2],4]],[116,-4,4]],-5],-4],4],6],[128,2,-3]],[139,[67,[114,[20,[167,[101,[146,[222,[93,[85,[248,[230,[282,[193,[252,[184,[175,[213,[260,[17,2,[165,-1,4]],-2],-2],-3],-2],-3],[83,-4,1]],-4],[232,-4,2]],-4],-4],-4],-4],-4],-3],-4],-3],-3],-4],-5],[2,[3,[96,[66,[6,[84,[8,[188,[0,[47,-3,3],1],6],[88,[280,[46,[277,[28,[171,[137,[274,[50,-4,-2],2],3],2],2],2],2],3],3]],[129,5,-1]],[76,1,-3]],4],6],[128,[0,1,4],-3]],-4]]}';
/* harmony default export */ const tests_failed = (tests_failed_table);

;// CONCATENATED MODULE: ./build/prose/trained/tables/tests-not-run.js
// Written by `npm run train`.
const tests_not_run_table = '{"bias":-66,"signals":["sentence words 12+","grammar said of: test","grammar word: fail","grammar nearest check: test noun","before: <number>","grammar word: not-run","grammar with after: not-run mark","far before: ,","grammar said of: undefined not-run","before: i","clause words before 1+","clause words after 5+","before: were","lead-in words 1+","grammar word: pass","grammar with after: pass mark","clause words before 5+","grammar sentence names: test","grammar outermost before: test","grammar word: observe-verb","before: the","grammar far after: container","grammar outermost before: nothing","grammar word: run","grammar just after: determiner","before: \u30c6\u30b9\u30c8","grammar outermost before: self","grammar said of: test run","grammar distance to check 0+","grammar narrowing words 1+","grammar narrowing words 2+","sentence words 6+","sentence words 24+","clause words before 3+","grammar distance to check 2+","grammar distance to check 4+","grammar before: was","list of commits","grammar before: determiner","grammar before: observe base","grammar after: none","just before: undefined","after: the","far after: ;","just after: the","grammar: run is negated","grammar far after: modal","grammar with before: nothing not-run","just after: locally","before: is","before: have","grammar with before: mark not-run","in a chat","place: entry","grammar topic: null","lead-in: :","list depth 1+","far before: :","far before: <number>","clause words before 8+","clause words after 3+","grammar said of: test pass","just before: were","before: tests","grammar before: test","language: after-subject last","grammar said of: test fail","first line","grammar far before: test","after: because","before: <symbol>","grammar before: for","grammar before: add-verb","far after: only","after: tests","grammar after: test","grammar with after: pass nothing","grammar with before: test fail","grammar after: be","two before: undefined undefined","grammar just before: nothing","grammar: counted","grammar just before: base","grammar far after: determiner","grammar said of: test not-run","grammar before: none","language: last last","word: <number>","grammar heading: work-verb","grammar just after: adverb","grammar two after: adverb mark","heading: verification","grammar before: self","grammar said of: test ratio","word: run","grammar said of: build","grammar sentence names: build","grammar before: file","grammar before: container","far before: <symbol>","grammar after: symbol","grammar far after: to","grammar far after: not","clause words after 1+","commit type: none","ends in: .","grammar lead-in starts: none","grammar said of: undefined pass","grammar nearest check: undefined noun","grammar just before: word","grammar outermost before: word","far before: (","grammar outermost after: mark","after: (","after: <number>","grammar far after: only","clause words after 8+","grammar with after: fail mark","grammar outermost before: symbol","after: .","grammar word: work-verb","two before: were tests","grammar two before: was test","grammar before: be","grammar before: observe present","after: <symbol>","place: prose","grammar said of: undefined fail","grammar before: to","ends in: word","lead-in words 4+","lead-in words 8+","grammar with after: fail nothing","before: all","grammar before: all","grammar far before: symbol","word: failing","before: test","grammar after: observe-verb","grammar after: in","word: fails","grammar just after: in","grammar lead-in: observe-verb","grammar before: gear","grammar said of: lint","grammar sentence names: lint","grammar outermost before: all","before: for","grammar before: work-verb","word: pass","grammar nearest check: test command","grammar before: work base","grammar before: subordinator","grammar far after: symbol","far after: <number>","grammar topic: testing","grammar with after: fail test","grammar just after: with","grammar after: with","grammar with before: test pass","grammar far after: offer-verb","word: \u2705","grammar with before: nothing pass","grammar two before: nothing nothing","grammar just after: word","grammar after: adverb","far before: but","grammar far before: but","grammar word: clean","grammar with after: clean mark","grammar sentence has: history","grammar just before: count","grammar after: determiner","far after: <symbol>","just before: <number>","grammar said of: typecheck","grammar sentence names: typecheck","grammar before: typecheck","word: green","grammar outermost before: count","grammar outermost before: past","grammar before: add past","grammar outcome before: fail","before: no","after: locally","grammar after: onward","grammar sentence has: pre-existing","grammar word: pre-existing","grammar said of: test pre-existing","grammar far after: subordinator","grammar just before: file","grammar just after: onward","grammar outermost before: command","before: <command>","just before: is","grammar just before: be","language: anywhere first","grammar lead-in: docs","grammar with after: run mark","grammar with after: not-run determiner"],"weights":[-16,14,-64,11,-21,143,39,-11,39,45,-40,-2,24,-28,-81,-15,-14,28,17,13,-10,29,11,61,26,24,48,73,-22,15,-21,-36,-18,-38,15,-19,14,-22,-6,-12,22,9,20,15,22,32,36,48,21,22,23,38,5,-20,-27,-9,-20,-14,-5,-14,-3,-50,15,11,16,-40,-44,7,-21,21,-21,-27,-28,20,12,12,-11,-8,-10,9,9,-24,19,11,104,14,24,-20,19,21,22,9,50,-17,38,-8,-8,-46,-17,-18,-6,14,17,-29,-19,-8,-17,-9,-7,-28,-12,-13,24,7,-15,19,-20,-13,-15,-8,-26,19,17,27,7,-9,-11,-16,-9,-7,-24,-14,-8,-9,-19,-12,-22,-16,7,-20,-7,-17,-14,-7,-16,-14,-11,-22,-22,-10,8,-12,-12,13,-20,8,-18,-8,-20,-11,-12,-11,-18,9,-13,30,16,14,-26,-12,-26,-8,24,-11,-6,-12,-12,-14,-13,-12,-14,-18,-10,21,34,14,-16,-25,-15,-20,-29,20,-13,-14,11,16,-17,18,33,16],"trees":[[5,[92,[19,-167,[63,[1,-166,-164],-152]],[34,-165,[2,-133,-164]]],[33,-74,[1,-162,-131]]],[5,[85,[50,[19,-5,[29,[3,-5,-2],[67,-2,6]]],6],[19,-4,22]],[0,[84,15,26],[7,5,0]]],[5,[23,-5,[3,-2,41]],[0,16,[7,5,0]]],[75,[12,[10,[13,[60,8,[54,-1,1]],-3],[44,[86,[49,[21,[46,[2,[15,[4,-3,-5],-5],-5],-1],[4,1,-2]],[2,[15,[0,4,0],-2],-3]],[4,[1,-2,7],-4]],6]],18],[2,[0,12,[44,-3,10]],-4]],[47,[23,[6,[24,[48,[31,[51,[8,[25,[17,-5,[91,-2,0]],5],6],8],[8,[25,[51,-5,-1],-2],-1]],8],[74,0,10]],[17,2,12]],17],12],[14,[2,[3,[9,[22,[6,[36,-4,0],1],[6,4,10]],11],[81,[37,[30,12,4],[30,0,-2]],-3]],-5],-5],[27,[47,[26,[6,[62,[90,[69,[10,[52,[1,-4,-2],2],-5],[40,0,3]],5],8],[1,0,9]],[2,[1,10,5],-3]],9],14],[5,[27,-5,12],[3,[7,6,1],10]],[23,[80,[12,[8,[42,[25,[21,[78,[18,-4,[0,0,-1]],[0,2,-2]],[0,4,[4,0,-2]]],[4,5,-2]],[34,[20,-3,[0,1,-1]],[0,6,-1]]],[20,[0,8,-1],-3]],7],[13,6,0]],[0,10,4]],[24,[31,[2,[76,[15,[20,[33,[65,8,5],2],-2],-3],-4],-4],[12,[21,[79,[40,[9,[89,-5,0],-1],1],[83,-1,5]],[22,[43,-3,5],5]],7]],[9,4,9]],[14,[66,[17,[22,[9,[6,-4,0],5],[6,[56,3,-2],6]],[58,[37,[70,[57,7,[52,[68,-2,1],3]],-3],[59,-1,-2]],-3]],-5],-5],[5,[45,[94,[18,-5,0],6],[42,3,7]],[16,[55,7,3],[38,1,0]]],[14,[26,[1,[10,[8,[41,-3,0],5],[8,-5,-2]],[4,[39,[71,[93,[35,6,[32,0,-2]],-3],-3],-4],-4]],7],-5],[24,[61,[3,[41,[9,[49,[73,[46,[48,[1,-5,-2],1],3],5],[28,4,-2]],4],[11,4,-2]],[39,[36,[7,[72,[35,[77,[87,[16,5,[11,2,0]],-2],-2],-3],-3],-3],7],-4]],-5],[11,6,1]],[26,[10,[11,[7,[29,3,5],-1],[32,-3,0]],[12,[18,[43,[50,[88,[45,[82,-4,-1],-1],1],2],[53,[3,0,4],-2]],[0,4,-1]],5]],[64,6,-3]],[5,[27,-5,6],[13,[16,[28,4,6],[38,2,0]],1]]]}';
/* harmony default export */ const tests_not_run = (tests_not_run_table);

;// CONCATENATED MODULE: ./build/prose/trained/tables/tests-passed.js
// Written by `npm run train`.
const tests_passed_table = '{"bias":-183,"signals":["grammar sentence names: test","grammar before: condition","grammar word: pass","grammar outermost before: all","before: <number>","grammar just before: all","grammar before: none","grammar word: fail","grammar: counted","clause words before 5+","grammar said of: test","with before: tests passed","grammar before: ensure","grammar topic: testing","grammar before: modal","clause words before 3+","grammar outermost after: word","grammar before: whole","grammar with before: be pass","sentence words 6+","sentence words 12+","grammar before: all","grammar said of: test clean","grammar: pass is negated","grammar with before: zero fail","grammar two before: zero mark","grammar before: and","grammar word: work-verb","grammar said of: test pass","grammar before: was","grammar sentence names: lint","grammar far after: but","ticked box","grammar word: pre-existing","grammar with after: pass mark","word: passes","grammar said of: all pass","grammar said of: lint","grammar before: subordinator","after: the","word: green","just after: before","clause words after 5+","grammar distance to check 2+","grammar before: to","grammar outermost before: base","grammar before: lint","grammar after: determiner","far before: ;","grammar word: not-run","word: <number>","grammar two before: test determiner","grammar said of: all","grammar distance to check 1+","list depth 1+","grammar after: indefinite","grammar before: determiner","grammar nearest check: test command","just after: :","grammar with after: clean mark","grammar just before: zero","grammar before: not","grammar just before: none","grammar: count falls short","grammar after: onward","grammar outermost before: self","grammar after: suite","grammar narrowing words 1+","grammar before: observe past","grammar just after: mark","clause words after 3+","word: passing","just after: undefined","grammar word: observe-verb","grammar just after: word","grammar far before: but","grammar just after: all","just before: <number>","grammar said of: test not-run","grammar before: existing","word: success","grammar with after: ratio mark","before: +","just before: \u304c","with before: checks pass","grammar after: symbol","word: \u6210\u529f","grammar before: observe-verb","grammar far after: work-verb","grammar just before: was","grammar before: test","lead-in words 4+","grammar just after: condition","grammar nearest check: all noun","grammar before: onward","word: passed","grammar first word: observe base","grammar just after: base","grammar sentence has: history","grammar with before: all pass","with before: <number> passed","grammar far after: lint","before: a","before: not","grammar said of: test ratio","grammar said of: build","sentence words 24+","grammar far after: not","ends in: .","grammar nearest check: undefined noun","grammar outermost after: mark","grammar before: be","before: tests","grammar before: observe present","before: all","grammar two after: nothing nothing","after: a","grammar before: observe base","grammar word: problem","after: after","before: to","grammar with before: test pass","grammar: pass, then pass","grammar two before: test count","grammar said of: test by-way-of","grammar word: adverb","grammar with before: count fail","grammar just before: typecheck","grammar before: run","grammar outermost before: condition","language: last last","grammar with before: mark ratio","grammar said of: undefined ratio","word: ok","with before: and passes","grammar with before: and pass","grammar said of: test pre-existing","grammar outermost before: none","before: that","with before: <number> pass","grammar just after: but","grammar with before: adverb pass","before: can","grammar outermost before: reader","grammar nearest check: build noun","grammar far before: observe-verb","clause words before 1+","lead-in starts: <none>","place: prose","grammar said of: test fail","grammar before: suite","two after: undefined undefined","grammar just after: nothing","far before: tests","list of commits","grammar outermost before: determiner","grammar far after: observe-verb","grammar first word: observe past","grammar after: file","grammar just before: build","grammar after: work-verb","grammar before: pass","grammar word: by-way-of","grammar two before: test word","far before: but","just after: )","grammar said of: typecheck","grammar sentence names: typecheck","grammar before: typecheck","before: unit","just before: no","grammar just before: ratio","grammar just after: adverb","grammar with after: pass adverb","two before: <number> ,","grammar outermost before: zero","grammar just before: and","grammar after: self","grammar just before: subject-after","grammar two before: subject-after test","grammar outermost before: not","with after: <number> ,","grammar outcome before: ratio","grammar with before: word ratio","grammar two before: all nothing","grammar outermost before: existing","grammar outermost before: whole","word: \u5168\u7eff","grammar distance to check 0+","grammar narrowing words 2+","grammar before: ci","grammar topic: null","far before: <number>","clause words before 8+","after: (","after: <number>","grammar after: to","grammar before: change-verb","grammar outermost after: nothing","before: test","word: fails","grammar just after: in","before: for","word: pass","before: and","before: lint","just after: ,","grammar before: offer-verb","grammar after: work base","grammar with before: test fail","with after: pass <none>","after: all","grammar just after: for","grammar outermost before: count","after: <path>","grammar far before: run","before: \u5168","grammar after: subject-after","grammar far after: modal","far before: \u2014","just before: and","far after: clean","grammar far after: clean","grammar before: self","grammar two after: word mark","far after: lint","before: gate","grammar: names a test","language: anywhere first","grammar far before: history","two after: as before","before: /","far before: <symbol>","far after: .","clause words after 1+","place: entry","grammar lead-in starts: none","lead-in: :","grammar just before: word","grammar outermost before: word","just after: (","after: )","grammar far after: be","lead-in ends: <none> <none>","grammar with before: was pass","just before: were","grammar just before: to","grammar first word: work base","grammar just before: suite","commit type: fix","first line","before: <symbol>","grammar two after: in word","lead-in: <number>","before: now","grammar before: adverb","just after: without","grammar after: sequence","just after: /","grammar after: fail","grammar nearest check: lint command","after: tests","grammar with after: pass with","just before: now","grammar just after: with","with before: tests pass","grammar just before: test","just before: build","grammar before: build","grammar before: offer base","grammar just before: count","just before: all","grammar with before: count pass","grammar with before: typecheck clean","grammar before: indefinite","far after: <path>","before: pass","grammar word: run","before: in","grammar far before: suite","before: are","grammar with after: pass base","grammar heading: gear","grammar nearest check: typecheck noun","grammar outermost before: ratio","two before: tests <number>","grammar outermost before: ensure","grammar two after: adverb mark","grammar sentence has: pre-existing","word: pre-existing","far after: yet","before: of","with after: pass .","grammar after: new","grammar two before: word test","grammar with after: pass for","two before: <number> /","grammar far after: typecheck","after: branch","grammar far before: adjust-verb","lead-in: result","just after: after","grammar said of: test run","grammar two before: be test","grammar outermost before: modal","before: make","grammar two after: with condition","grammar word: works","grammar outermost before: container","before: ci","far before: ,","grammar far before: modal","grammar far before: not","far after: ,","grammar far after: to","commit type: none","language: anywhere last","lead-in words 1+","far before: :","far before: (","grammar far before: dependency","grammar after: change base","grammar with before: word fail","grammar with after: fail mark","grammar outermost before: symbol","far before: \u4e24","grammar far before: build","grammar far before: only","grammar first word: observe present","two before: were tests","grammar two before: was test","before: were","grammar after: like","far after: )","word: red","grammar outermost before: edit","grammar before: edit","grammar before: change base","lead-in words 8+","word: failures","with after: failures <none>","grammar sentence has: mends","far before: in","grammar far before: in","grammar far before: test","grammar topic: background","lead-in: <issue>","grammar after: container","grammar after: observe-verb","grammar after: in","grammar before: definition","lead-in: the","grammar lead-in: test","grammar lead-in: be","grammar sentence has: unrelated","grammar before: pronoun","grammar after: none","with after: passing (","grammar with before: present pass","grammar just before: present","grammar topic: changes","grammar before: add-verb","grammar before: work gerund","before: go","after: /","grammar far after: symbol","far after: <number>","with after: failing tests","grammar just after: test","with before: now passes","just after: with","lead-in: <symbol>","two before: tests all","grammar two after: mark build","grammar far after: pass","grammar two before: build mark","grammar outermost before: build","before: build","far before: all","after: and","grammar after: and","just before: test","with before: now pass","two before: now tests","grammar after: work past","grammar after: pass","grammar after: offer base","grammar outermost before: pass","before: \u2705","grammar after: adverb","before: local","after: for","grammar two before: word word","before: when","word: failure","grammar two before: build word","far before: -","word: \u901a\u8fc7","with after: \u901a\u8fc7 (","grammar with after: by-way-of mark","with before: test passes","after: on","word: fail","with after: failures .","far before: the","far before: +","grammar far before: and","lead-in: <aside>","lead-in: .","grammar before: also","grammar before: history","grammar far before: whole","grammar after: gear","before: one","grammar before: so-that","grammar after: whole","grammar with after: pass all","grammar after: all","far after: <symbol>","grammar far after: like","far before: total","grammar far before: for","grammar after: regression","after: +","grammar after: problem","grammar said of: typecheck clean","grammar outermost before: typecheck","with after: passed .","far before: test","grammar two before: count all","grammar with before: zero problem","far before: \u9a8c\u8bc1","far after: ;","grammar far after: run","far before: tsc","grammar nearest check: build command","before: run","grammar just before: base","far before: container","grammar far before: none","before: as","grammar before: with","before: regression","grammar before: regression","far after: and","grammar before: new","grammar said of: all fail","grammar before: sequence","grammar outermost before: past","before: added","grammar before: add past","just after: on","before: (","grammar lead-in: symbol","far after: the","grammar far after: gear","before: new","far before: a","grammar far before: indefinite","grammar with before: none problem","grammar with before: mark fail","just before: ,","grammar far before: fail","grammar far before: offer-verb","grammar outermost before: and","before: )","grammar before: work past","grammar far before: condition","grammar far before: to","before: after","just before: (","with before: all pass","far before: build","grammar far before: of","grammar outermost after: fail","grammar with before: adverb fail","before: if","grammar lead-in: adverb","before: report","grammar lead-in: for","grammar with before: modal pass","grammar just before: modal","grammar far after: of-after","with before: ( <number>","with after: <number> )","word: \u901a\u904e","just before: \u5168","grammar after: plain","before: \u30c6\u30b9\u30c8","after: \u304c","far before: \u30c6\u30b9\u30c8","grammar with before: word by-way-of","grammar heading: symbol","grammar lead-in: plain","after: \u901a\u8fc7","grammar after: by-way-of","after: checks","grammar two before: ratio mark","lead-in: \u7d50\u679c","with after: passed ,","two after: , <number>","word: \u5408\u683c","before: \u4ef6","grammar two after: base mark","grammar two before: typecheck mark","grammar: clean, then pass","grammar far before: clean","grammar outcome before: clean","grammar after: clean","grammar just before: pass","grammar two after: for determiner","heading: verification","after: is","grammar before: docs","grammar before: case","grammar far before: case","grammar before: remove-verb","after: this","grammar said of: undefined clean","grammar far before: add-verb","grammar two after: mark zero","grammar before: change past","grammar far after: all","far before: real","far before: on","far before: errors","lead-in starts: verified","grammar with before: build clean","grammar said of: build clean","far before: new","grammar just after: onward","grammar heading: observe-verb","after: before","grammar far before: unchanged","grammar two after: mark mark","before: <command>","heading: plan","word: \u5931\u6557","grammar before: subject-after","after: by","grammar after: by","two after: : <number>","after: it","with before: <number> failed","grammar: fail, then pass","far before: <issue>","before: both","grammar two before: count nothing","before: two","grammar after: base","after: every","after: an","after: pass","word: succeed","grammar far after: new","before: have","just before: is","grammar after: of","before: it","far after: green","grammar before: informal","grammar said of: undefined problem","lead-in ends: <aside> :","grammar two before: word count","before: cli","grammar outermost before: test name","two before: <number> undefined","grammar two after: mark typecheck","word: s\u1ea1ch","word: xanh","far after: \u00b7","far after: ok","far before: \u00b7","far before: kh\u00f4ng","grammar two after: in determiner","word: verdes","grammar with after: pass ratio","grammar just after: ratio","two after: / <number>","grammar far before: regression","heading: <aside>","two before: <number> \u2192","two before: <command> undefined","grammar two before: command nothing","grammar lead-in: docs","with before: <number> \u901a\u8fc7","with after: \u901a\u8fc7 .","grammar first word: change past","far before: \u5df2","grammar two after: mark symbol","grammar two before: adverb test","before: integration","far before: run","with before: all green","before: \u306f","grammar with before: all by-way-of","grammar two before: all word","grammar with after: not-run mark","after: \u78ba\u8a8d","far after: skipped","far before: regression","grammar two before: count base","with before: <none> pass","before: full","grammar two before: adverb word","grammar two after: for all","far before: that","grammar with after: run mark","after: now","heading: summary","grammar two before: symbol word","lead-in starts: \u9a8c\u8bc1","grammar far before: source","before: required","far before: are","word: \u7eff","after: green","before: with","grammar with after: pass condition","far after: trong","grammar far after: includes","just after: as","just before: gate","with after: passes .","grammar lead-in: self","far after: fails","grammar far before: self","grammar outermost before: onward","with after: fail .","before: stay","two before: is everything","grammar two before: be all","grammar with before: none fail","grammar two before: test none","two before: is ci","grammar two before: be container","with after: passed before","two after: before i","with before: be green","before: \u5e0c\u671b"],"weights":[60,-108,110,87,35,42,60,-50,106,-37,123,-64,-71,21,-96,-25,-19,49,26,-19,-16,19,75,-65,88,76,32,26,28,-43,18,-46,116,-56,31,16,31,-23,-45,-7,20,-42,-12,-26,-25,-36,-34,-28,33,-60,85,-26,49,-26,-25,-60,-13,32,53,-8,26,-52,84,-81,-27,-32,104,-49,53,24,-30,33,7,-20,-4,-51,38,51,-54,33,-33,52,50,-27,-38,-43,-39,-7,-33,-37,16,-21,-32,54,-13,-11,-33,-41,-50,33,48,29,-34,-38,8,-9,-10,-23,11,-1,4,-21,4,15,-29,12,-25,35,-29,46,-47,-24,27,-60,24,49,-55,-43,26,-42,2,24,30,37,36,27,-50,-14,6,57,-42,41,95,-73,-11,-15,-42,-7,-10,-40,20,12,12,22,-10,41,-18,21,-38,-35,-21,14,15,32,-43,22,-19,4,-10,45,30,32,28,33,58,30,27,43,-48,-31,-37,26,34,33,33,42,40,50,-13,15,11,-4,12,-25,23,10,-9,12,-8,1,-38,26,-33,-12,19,-38,-18,-19,-24,17,18,27,21,14,-32,20,20,-55,-49,13,23,22,29,16,-24,24,35,20,-16,-51,28,32,4,16,-7,-11,-22,-16,-8,19,18,-14,-21,-7,-37,-21,-45,-9,15,-36,-16,12,13,-14,13,10,54,17,15,-34,-29,51,20,13,31,-1,-8,-23,-23,9,-40,22,15,-17,-21,-31,31,-36,-38,14,37,-37,-29,-22,15,-26,-22,20,3,-32,-50,-39,-38,41,29,29,36,33,35,-51,19,43,-34,-24,-33,-22,28,-19,40,-14,14,-50,-21,3,-12,13,-16,-7,-14,-14,57,-9,-20,11,15,-31,23,-24,5,-22,-22,-24,35,-24,-24,-37,-12,-17,-14,11,22,28,-13,-12,-19,-39,31,-7,20,29,-22,18,-5,22,16,22,37,-27,-30,-25,-7,37,-18,22,15,-15,23,24,-7,26,14,16,16,33,-19,-19,-21,35,-9,18,11,-31,-26,18,38,15,18,18,21,-2,43,-22,12,-23,-18,-23,-17,21,22,9,39,12,34,35,-26,14,16,16,29,-26,21,23,-13,-52,-14,37,38,-23,-17,20,27,-16,26,11,-21,-19,-9,-14,20,-26,-22,23,16,26,17,-25,-28,-37,40,33,-29,-20,37,35,-14,16,-22,40,17,30,25,18,18,-24,-30,-23,18,-30,-6,22,-10,12,-22,11,-43,14,10,-30,-20,30,-21,27,16,-24,-31,-29,-20,-10,-31,-41,-33,-33,-32,28,28,34,27,-22,22,-33,-39,-30,-23,28,26,26,-45,-16,-22,40,-17,-48,46,-33,-19,-39,15,-13,29,38,27,-10,14,-32,30,37,-41,23,-26,-18,40,25,-31,-30,-33,27,21,-20,-26,27,-30,-26,-24,37,22,24,-27,-17,25,-18,-18,38,-24,28,19,31,24,12,-27,-18,-37,-25,20,26,41,-15,33,18,14,20,34,-32,14,22,25,56,20,36,-29,21,-31,-24,-22,-27,-40,45,27,27,35,23,-17,46,-30,-30,-14,34,-30,18,-34,-28,-17,25,17,23,54,31,19,-15,38,34,17,-28,-29,20,34,-38,23,-35,17,15,-44,-30,-29,61,32,-35,-23,17,-27,34,-28,20,41,-51,30,-39,30,16,28,35,23,23,90,59,-28,-28,-24,-23,-64,-61],"trees":[[8,[114,[0,[5,[18,-47,-39],-38],[149,[20,[49,[19,[69,-32,[108,-45,-36]],[18,[26,[58,[79,[194,-42,-34],-34],-31],-32],-30]],-48],[163,-44,-35]],-46]],[1,[0,[30,-36,-45],[56,[95,-31,-40],-40]],-46]],[56,-28,-35]],[7,[0,[4,[21,[50,-6,3],[15,6,-2]],[27,0,8]],[49,[33,[4,[1,[44,[20,[127,[15,[11,8,0],[45,[51,6,-1],-5]],-5],[50,[21,[40,[27,-4,1],6],7],8]],-5],-6],10],-7],-7]],[24,-7,13]],[2,[132,[175,[181,[62,[125,[101,[152,-6,-4],2],3],3],7],5],[192,-1,8]],[4,[23,[21,[20,[130,[44,[74,[160,[269,[54,6,3],-2],-3],-3],-4],-6],[34,-2,1]],[94,[46,7,-1],-3]],-7],[39,9,-1]]],[2,[24,[132,[6,[7,[0,-6,[49,[136,[151,[146,6,-2],8],-6],-6]],-7],[7,-4,14]],[70,7,-1]],11],[0,[213,[146,-5,[207,[5,-1,4],-6]],7],[138,[5,[13,[64,[74,[213,4,8],-2],-5],7],11],-2]]],[28,[34,[3,[24,[181,[171,[73,[57,[5,[150,-4,3],3],4],-6],7],7],10],4],[35,[77,[101,1,8],7],-6]],[1,[15,[11,[74,8,-1],0],[3,[51,[30,[67,5,[35,[250,1,-4],9]],10],-6],8]],-7]],[7,[14,[90,[50,[57,[21,[150,[105,[153,[122,[284,[42,[66,-2,5],-4],5],3],4],-5],6],[84,[42,5,-1],-4]],7],7],[61,[89,[94,[38,[21,[202,[167,4,9],-4],7],-3],-5],-6],-6]],-6],[6,-6,12]],[2,[81,[25,[6,[131,[125,[133,-6,-1],3],4],1],7],7],[4,[23,[42,[15,[5,[16,[144,[31,[91,5,-1],-4],-4],-2],8],[18,[204,[17,[263,-1,5],6],4],6]],[69,-3,3]],-6],[39,[193,7,3],-1]]],[2,[131,[10,[132,-6,3],[7,[78,[288,[277,[112,4,9],-6],-6],-6],-4]],5],[10,[139,[100,[54,[257,-1,5],-4],6],6],[23,[1,[120,[138,[178,[92,[121,7,4],[47,3,-6]],-2],[203,4,-5]],-4],-6],-6]]],[8,[2,[62,[125,-5,2],3],[12,[1,[5,[237,[46,[64,[41,[9,[268,[130,[208,[52,[37,[167,4,-1],-3],7],-1],-3],-4],[26,-2,5]],-6],-4],-4],-1],[26,7,1]],-6],[151,-6,-1]]],[11,[9,7,5],0]],[28,[81,[77,[21,[124,[101,[183,[113,[170,[93,-5,-1],3],-1],4],4],5],[40,[10,-1,4],7]],[33,[25,[73,3,-4],7],-5]],6],[1,[4,[67,[138,[39,[94,5,-3],-2],-1],[153,[13,-2,2],7]],6],-6]],[7,[4,[50,[5,[109,[12,[87,[105,[168,[57,[53,[46,4,-4],[153,[76,[279,-3,6],6],5]],5],-5],-5],[61,[245,[31,3,-5],-6],-5]],-4],[135,[40,-5,3],5]],5],5],[39,3,-2]],[62,[174,-5,4],9]],[28,[34,[81,[162,[36,[72,[135,[131,[252,[0,-5,-4],2],1],3],[0,-3,2]],[9,4,-3]],[0,-1,4]],5],[95,[84,1,-4],5]],[9,[23,[83,[51,[47,5,2],0],-3],-5],[26,[231,[68,-3,4],6],5]]],[10,[4,[36,[182,[109,-5,[35,-4,4]],4],1],[118,1,-5]],[12,[136,[29,[67,[75,[129,[47,[64,[74,[209,[223,5,0],-1],-1],-4],0],-5],-6],[30,[35,[4,[161,[163,-2,2],5],2],7],7]],-6],-6],-4]],[3,[0,[4,-4,[27,-1,3]],[104,[272,[99,[35,[33,[4,[22,[186,[15,[59,[70,1,[241,-3,3]],-5],[79,-3,2]],6],5],[126,[209,[15,5,1],-5],-5]],-5],[69,6,-1]],5],6],6]],[0,1,[92,6,-2]]],[7,[10,[4,[81,[18,[184,[40,-4,1],5],3],4],[34,-1,3]],[12,[33,[89,[103,[31,[51,[45,[34,[198,[27,[179,1,-4],4],5],5],-2],-1],-5],-5],-6],-5],[72,-5,[148,5,-4]]]],[6,[60,-6,9],11]],[8,[28,[3,[24,[124,[52,[6,[176,[216,-5,1],2],1],[43,[226,1,6],-3]],3],8],[18,[90,0,5],8]],[9,[41,[178,[3,[42,[228,3,-2],[13,-3,3]],5],-4],-6],[23,-1,-5]]],[123,[59,5,0],2]],[28,[34,[22,[162,[131,[36,[175,[210,[296,[181,[171,[3,[135,-4,2],0],3],3],4],3],3],2],3],2],5],[58,[270,[156,1,-4],4],7]],[12,[23,[13,[26,[9,[34,2,4],[56,1,-4]],5],4],-5],-4]],[7,[0,[77,[54,[114,-2,2],-4],2],[33,[1,[5,[65,[89,[140,[41,[102,[127,[180,[130,[94,[39,[159,[156,3,[52,0,6]],-2],-1],-2],-1],-5],-4],-6],-6],-6],-6],-3],6],-5],-5]],[6,[175,-5,6],10]],[8,[21,[25,[7,[155,[58,[300,[26,[124,[76,[141,[15,[49,[219,-2,2],-5],-4],2],4],2],[113,-1,3]],5],4],[42,2,-5]],[6,-5,9]],5],[14,[61,[84,[38,[42,3,-1],-2],-3],-4],-5]],[47,4,-2]],[3,[0,[4,[93,-4,[9,1,-5]],1],[32,[38,[189,[169,[29,[83,[200,[51,[136,[44,[103,[118,[273,[70,2,0],-4],-3],-4],-3],-4],-2],-4],-5],-5],5],-2],[18,-4,3]],6]],[11,[0,[30,2,-4],5],-4]],[17,[104,[16,[12,[79,[13,[160,[26,[173,[44,[225,[119,[230,[295,[100,[139,[165,[20,[145,-1,2],-3],2],3],4],5],6],4],5],-5],6],[106,[87,0,5],-1]],-5],[203,[100,0,4],4]],4],-4],-4],4],5],[73,[3,[77,[186,[101,[5,[134,[9,[78,[57,[113,[66,[183,[52,[211,[18,-2,3],4],2],3],5],1],4],-5],[68,[117,-3,0],3]],7],3],5],6],2],[46,[11,[167,[16,4,-1],-2],-3],-4]],[25,-4,7]],[2,[81,[25,[0,-5,[62,[19,[234,2,-2],-3],5]],4],3],[16,[80,[4,[91,[304,[18,[261,[305,[17,[0,-1,[148,[51,2,-2],0]],5],-5],5],4],-6],-3],[19,6,[69,[0,-2,1],3]]],-6],[77,-3,3]]],[8,[28,[21,[24,[22,[93,[170,[176,[141,[122,-4,0],3],2],2],[15,4,-3]],4],6],[15,4,0]],[14,[12,[95,[129,[16,[83,[13,[91,2,-2],4],-3],-1],-5],-2],-3],[223,-7,-1]]],[19,6,[285,3,-1]]],[10,[4,[99,[220,[18,[183,-3,2],2],4],2],[118,[126,1,-4],-4]],[29,[157,[189,[140,[47,[242,[289,[104,[200,[126,[121,[130,[197,3,-3],[4,-3,3]],[56,2,-1]],-4],-4],4],-4],-4],-1],-6],-1],6],-6]],[8,[21,[0,[34,[52,-4,-1],[238,-2,3]],[18,[22,[12,[34,[195,[152,[176,[211,[42,-2,-4],3],4],0],2],0],-4],4],4]],[23,[0,[111,[184,[147,-5,-1],4],4],[11,2,-3]],-4]],[11,[111,3,-2],-3]],[8,[2,[6,[174,[133,-5,0],2],2],[1,[31,[85,[41,[177,[45,[48,[224,[35,[57,[88,[188,[147,-3,1],[46,1,-2]],-3],4],3],-4],4],-3],7],-5],-4],-5],-5]],[45,[59,[193,[47,4,-1],1],-1],-3]],[38,[33,[31,[78,[85,[23,[116,[217,[41,[126,[249,[127,[159,[260,[188,[147,-2,1],[205,[202,[86,[123,[51,[107,2,-2],0],0],-2],-4],-2]],-3],-4],-4],-5],-4],-5],-6],-5],-5],-4],-5],-5],-5],[20,-1,-5]],[7,[63,[17,[50,[28,[5,[18,[100,[68,[79,[43,[190,-1,3],-3],4],3],3],[190,5,-2]],2],[145,[31,[35,[30,[117,[38,[120,1,-5],-3],[266,1,-4]],5],4],-5],4]],3],5],-7],[60,[137,-4,6],6]],[8,[2,[6,[25,[161,[294,-5,2],0],4],[149,-3,9]],[15,[36,[214,[10,[3,-1,3],2],-4],5],[10,[87,-3,0],[3,[121,[160,1,-4],-2],3]]]],[47,[56,[96,[44,[59,[114,4,1],-1],-1],-1],0],-2]],[8,[28,[22,[27,[6,[60,[7,[17,[225,[21,-3,0],4],4],-5],[7,-2,6]],[7,-3,7]],[46,[36,[99,[135,[115,-2,3],3],3],[9,5,-1]],-4]],5],[9,[255,1,4],[4,-2,3]]],[45,[9,3,1],-3]],[8,[2,[24,[6,[128,-4,2],2],5],[12,[16,[5,[173,[58,[204,[129,[19,[37,2,-4],[212,[163,-1,3],3]],-4],3],4],5],3],-3],[152,[53,-6,0],[148,5,-3]]]],[19,6,[53,[56,[96,2,-2],-3],3]]],[14,[1,[49,[3,[17,[61,[102,[116,[33,[164,[13,[110,[72,-2,1],[120,[208,[159,1,-2],-3],-5]],[93,[166,[73,2,[25,-3,4]],-2],5]],-6],-4],-5],-6],-5],5],[11,[84,3,-3],-3]],-5],-5],[142,-7,0]],[14,[2,[112,[25,[182,[215,[17,-3,2],2],2],3],2],[32,[55,[89,[9,[85,[41,[177,[45,[108,1,[232,2,-1]],-3],6],-5],-4],[48,[265,[90,-2,[65,[95,2,-4],-4]],-3],4]],-7],-7],5]],[65,-7,-1]],[8,[14,[32,[40,[106,[71,[49,[1,[66,[90,[122,[6,[172,[99,[226,-2,3],1],3],2],2],[125,[254,[45,[41,0,-5],-4],4],5]],5],-4],-5],3],[13,-4,-1]],2],[72,0,6]],-5],[11,[111,2,-2],-3]],[8,[10,[134,[71,[5,[17,-3,3],1],3],5],[78,[12,[35,[63,[244,[136,[5,[302,[259,[140,[6,[128,[117,1,-2],4],5],-5],-4],-4],4],-4],-6],-6],4],[115,-4,[235,-3,4]]],-4]],[96,[111,2,-2],-2]],[10,[37,[7,[52,[166,[39,[243,[4,-3,0],0],-4],[297,-5,3]],[154,2,-3]],[60,-5,3]],-5],[67,[89,[75,[51,[178,[96,[138,[7,[92,3,-2],[60,[170,-2,4],4]],-1],-2],-3],-1],-7],-6],[161,-1,4]]],[14,[2,[50,[24,[113,[137,[215,-4,1],2],1],5],2],[55,[31,[80,[102,[11,[169,[88,[103,[64,[9,[253,[207,[83,[108,1,3],-3],-3],-4],[26,0,2]],-3],-4],-2],5],-2],-5],-5],-5],-6]],[142,-7,1]],[2,[24,[81,[6,[7,[20,0,-3],-5],[7,-2,7]],2],5],[1,[32,[54,[45,[44,[38,[48,[11,[196,[65,[85,[106,[39,2,-1],0],-3],-3],-3],-2],5],[20,0,-4]],-4],-4],[86,[191,0,-2],-5]],5],-5]],[14,[8,[2,[87,[174,[58,-4,2],2],[59,-1,5]],[29,[3,[55,[91,[15,[83,[36,[105,1,-2],5],-5],[220,[79,-1,2],4]],-2],-5],[11,[84,3,-3],-3]],-5]],[19,5,[11,[107,2,-4],-4]]],[65,-6,0]],[2,[50,[24,[128,[0,-5,[20,[133,[276,-2,4],3],-4]],3],4],1],[12,[55,[86,[140,[16,[91,[227,[15,[11,2,-2],[68,[38,[0,-1,[65,[180,2,-4],-4]],-4],5]],7],-1],-2],-5],-3],-6],[32,-4,6]]],[14,[10,[46,[48,[71,[95,[88,[154,[168,-1,-4],-3],-4],2],4],2],-6],[29,[12,[164,[74,[80,[129,[103,[78,[11,[73,[13,[110,[197,1,-4],2],3],-1],-2],-4],-4],-5],-5],-2],-6],[151,-4,1]],-6]],-5],[8,[3,[35,[40,[25,[82,[150,[112,[122,[162,[36,[216,[6,-3,1],2],1],0],2],[67,1,-2]],2],2],3],[53,3,[199,-1,4]]],[199,0,6]],[84,2,-2]],[82,[9,[240,[53,0,3],4],[239,-2,3]],5]],[1,[63,[29,[98,[2,[24,[70,[132,[109,[144,[166,[43,[118,2,-3],[62,-3,5]],-4],-4],-4],3],-3],4],[23,[80,[16,[143,[64,[154,[205,[251,1,3],-2],[90,-1,2]],-3],-6],-2],-5],-5]],-4],-6],-6],-4],[14,[10,[37,[27,[40,[0,[25,-3,2],0],2],[20,2,[13,-2,2]]],-4],[1,[97,[75,[157,[158,[23,[42,[49,[37,[86,[247,[33,2,-3],-3],-2],5],-4],[194,-2,2]],-4],-5],4],-6],-6],-5]],[142,-6,2]],[1,[17,[97,[74,[80,[12,[2,[50,[25,[0,-5,[128,[62,-2,3],4]],3],2],[116,[110,[79,[139,0,3],3],[212,[106,[67,2,[19,-4,0]],-1],5]],-4]],[115,[53,-5,1],1]],-5],[57,-3,4]],-6],4],-4],[14,[10,[37,[27,[17,[30,[192,-2,0],2],4],1],-4],[30,[29,[32,[12,[218,[290,[158,[63,[71,[41,[98,[116,[78,[274,[103,1,-4],-4],-4],-4],-4],-4],4],-5],-5],-5],-5],-5],4],-5],4]],[142,-6,2]],[63,[55,[29,[58,[17,[82,[3,[31,[301,[13,[165,[256,[4,[112,[104,[156,[70,[146,2,[173,-2,3]],[201,-3,2]],-5],2],[9,1,-1]],0],4],2],[57,[72,0,2],3]],4],-5],1],3],3],4],-5],-6],-5],[14,[22,[55,[1,[44,[97,[31,[28,[69,[36,[141,[0,[171,-3,2],[198,[145,-1,-4],1]],5],[43,3,-2]],[59,[206,[46,2,-2],-1],-3]],[41,[88,[38,2,-1],-2],-4]],-4],-5],-3],-4],-5],[43,7,-2]],-4],[8,[2,[6,[60,-3,2],[149,-2,7]],[141,[66,[48,[298,[16,[76,[6,[172,[230,[13,[70,[27,0,-1],[177,-3,2]],[54,2,[210,-1,3]]],4],3],-5],4],-3],5],3],4],3]],[19,5,[123,[107,1,-3],-2]]],[63,[1,[29,[10,[37,[54,[196,[93,[109,-2,1],3],-4],[191,0,[5,-4,2]]],-4],[30,[291,[123,[43,[121,[179,[73,2,-1],-2],[12,1,-3]],[6,[77,[66,[5,-2,2],4],2],4]],-2],-5],4]],-5],-4],-5],[98,[102,[68,[187,[32,[38,[63,[164,[48,[94,[5,[39,[100,[246,[144,[281,[49,[287,[180,[286,[283,[306,[133,0,4],4],-3],-4],-4],4],-4],-5],-3],-5],4],-2],2],-4],2],-5],-5],-3],3],5],4],-5],-4],[8,[32,[40,[134,[71,[0,[222,[201,[184,[36,-3,0],2],4],4],[1,[85,[143,[5,[13,[155,[21,[110,-3,-1],0],1],[195,0,4]],3],-5],-4],-4]],2],4],1],[282,5,1]],[30,[107,[87,2,-1],-4],4]],[22,[2,[104,[60,[101,[62,[280,[137,[233,-4,-1],2],2],1],3],2],1],[98,[143,[48,[187,[278,[264,[185,[16,[119,[92,[219,[227,[172,[169,0,3],3],4],3],-4],3],-2],5],3],-5],5],3],-5],-5]],4],[22,[61,[82,[168,[5,[32,[120,[54,[69,[19,2,[262,[119,[66,[303,-2,2],3],3],3]],[267,[292,[275,[206,2,-1],-3],-1],-4]],[76,[139,[0,-3,-1],2],5]],-5],[27,[72,-4,2],5]],2],-4],3],-4],3],[58,[22,[61,[229,[185,[1,[31,[18,[66,[221,[0,[258,[53,[20,0,[48,[271,-3,2],2]],-3],4],[3,[32,[76,[186,-1,3],4],[115,0,5]],2]],3],4],[43,3,-3]],-4],-3],5],-6],-4],[43,6,-2]],3],[217,[218,[97,[75,[187,[33,[127,[61,[143,[10,[37,[105,[27,[108,-2,[40,0,3]],[19,4,1]],-3],-4],[30,[157,[3,[248,[224,[26,0,2],-4],4],[47,3,-2]],4],4]],-5],-3],-4],-4],4],-5],-5],-5],-6],[14,[299,[29,[71,[68,[64,[229,[80,[75,[33,[10,[37,[182,0,3],-3],[3,[83,[9,[228,[158,[155,1,[39,4,-1]],-4],-2],[26,[56,0,-5],2]],-4],[16,3,-2]]],-4],-4],-4],-6],-4],4],3],-5],-5],-4],[8,[22,[134,[1,[64,[24,[86,[28,[52,[99,[137,[124,[76,[222,[82,-2,1],2],4],1],2],1],1],[88,[23,[214,1,-3],-4],-4]],-4],4],-4],-4],4],4],[98,[96,[114,[59,[44,2,-1],-3],-1],-2],-4]],[14,[55,[102,[17,[75,[119,[92,[97,[3,[293,[185,[82,[221,[13,[20,[179,[22,0,4],-4],[165,-2,2]],[236,3,0]],4],2],5],5],[0,0,[16,3,-2]]],-5],-5],4],-5],3],-5],-5],[65,-6,[117,-2,6]]]]}';
/* harmony default export */ const tests_passed = (tests_passed_table);

;// CONCATENATED MODULE: ./build/prose/trained/tables/whole-suite.js
// Written by `npm run train`.
const whole_suite_table = '{"bias":-2,"signals":["word: pass","grammar outermost before: all","grammar distance to check 0+","grammar distance to check 1+","after: .","clause words before 5+","grammar word: work-verb","grammar before: determiner","place: prose","grammar before: all","before: <number>","grammar with after: pass mark","just before: <number>","clause words after 5+","grammar topic: null","grammar narrowing words 1+","place: entry","far after: .","grammar: counted","far before: <number>","grammar before: whole","sentence words 6+","lead-in starts: <none>","lead-in: :","grammar nearest check: undefined noun","far before: :","grammar distance to check 4+","far after: <number>","grammar said of: all pass","in a chat","word: passes","grammar said of: test pass","grammar said of: test","grammar before: test","language: after-subject last","ends in: .","sentence words 24+","grammar before: existing","grammar before: container","word: <number>","lead-in words 1+","before: all","grammar just before: all","grammar before: none","grammar narrowing words 2+","grammar said of: test ratio","grammar nearest check: test noun","clause words before 1+","grammar after: for","grammar two before: test all","after: tests","after: )","grammar two before: all mark","far before: ,","grammar far before: observe-verb","grammar outermost before: word","grammar outermost before: count","before: <symbol>","before: the","first line","grammar sentence names: test","grammar lead-in starts: none","grammar outermost before: test","list of commits","grammar sentence names: build","just after: ,","grammar with after: pass nothing","word: passing","with before: <number> passed","grammar before: suite","before: unit","grammar outermost before: ratio","two before: tests <number>","grammar far before: run","ticked box","before: <path>","grammar said of: all","grammar nearest check: all noun","grammar outcome before: fail","with before: is green","clause words before 3+","lead-in ends: <none> <none>","two before: tests all","grammar just after: mark","grammar after: test","grammar after: observe present","grammar lead-in: test","grammar sentence names: all","word: green","far before: <symbol>","grammar sentence names: lint","grammar far before: lint","grammar first word: observe past","grammar after: determiner","language: last last","grammar just before: ratio","far before: <path>","grammar word: clean","grammar said of: test clean","grammar said of: test fail","grammar before: for","grammar nearest check: build noun","grammar far before: and","grammar heading: observe-verb","before: \u30c6\u30b9\u30c8","grammar before: new","grammar far before: pass","grammar with before: word ratio","before: ci","with after: \u901a\u8fc7 <none>","grammar far before: add-verb","grammar outermost before: whole","before: everything","grammar with before: word pass","commit type: none","grammar first word: observe base","grammar lead-in: change-verb","grammar far after: pass","two before: now tests","grammar two after: mark count","grammar after: like","word: \u2705","grammar with before: nothing pass","lead-in starts: verification","lead-in ends: verification :","lead-in: verification","with before: tests passing","grammar lead-in: observe-verb","after: /","grammar two before: test nothing","just before: all","grammar far before: whole","with after: passed (","far before: test","far before: tsc","grammar far before: typecheck","grammar far before: covers","just after: ;","grammar far after: observe-verb","grammar word: problem","grammar said of: test problem","grammar far before: suite","far before: full","word: \u901a\u904e","grammar two before: all test","grammar two before: ratio mark","grammar two before: count mark","grammar far before: clean","grammar before: self","grammar before: observe past","grammar far after: unchanged","far after: (","grammar far after: file","grammar far after: and","before: e2e","before: +","grammar two after: mark lint","grammar far after: lint","grammar outermost before: command","grammar before: to","with before: <number> pass","far after: tests","grammar far before: with","grammar far after: like","grammar with before: mark ratio","far before: pass","grammar sentence has: still","just before: :","grammar with before: adverb pass","grammar just before: adverb","lead-in ends: <aside> :","lead-in: <aside>","far after: e2e","grammar two before: word mark","grammar: names a test","grammar far after: typecheck","grammar with before: test ratio","two before: tests undefined","grammar before: classifier","grammar far before: symbol","with before: still pass","before: integration","far after: unit","grammar before: symbol","grammar before: ci","grammar with before: whole pass","grammar just before: whole","grammar with before: be pass","grammar just before: be","before: suite","with after: \u901a\u8fc7 ,","before: total","far before: suite","two before: tests the","grammar two before: be all","lead-in starts: check","lead-in: check","two before: is test","grammar two after: mark except","after: one"],"weights":[0,30,37,24,23,10,-31,-16,18,62,-46,-20,-35,-43,-15,-107,-14,-20,-16,-60,111,-25,13,-3,-39,15,-13,-28,59,26,-20,-7,46,-47,-23,-5,-21,36,41,-88,-16,9,-38,57,-40,-68,21,2,-19,55,37,3,-44,20,-23,15,-46,-52,66,15,-41,-38,58,14,8,15,24,8,-39,31,-56,-45,30,37,68,-84,19,26,-45,-52,12,13,25,30,24,33,-44,19,-20,-19,27,46,43,51,6,-24,-52,11,37,41,-71,-55,-21,-17,39,-44,-24,-27,41,34,-27,38,61,-24,15,24,-46,-41,21,-19,-84,-29,47,41,45,40,36,27,-31,39,21,56,-31,18,-37,-10,-40,21,45,34,34,35,50,34,23,-24,-23,9,30,25,37,22,-40,-21,-51,15,-45,-37,51,-33,16,6,35,-67,-26,-42,-18,34,13,12,-23,-33,-47,-21,-55,31,-39,36,-35,-33,-19,-43,-54,-49,43,42,43,-2,-2,34,45,49,44,39,29,31,31,-52,-68,-67],"trees":[[9,[56,[15,[19,[95,[75,[3,[5,[28,[60,-20,[40,-12,-16]],-7],[6,-17,-19]],[17,[23,[66,-10,-7],-14],-18]],-23],-23],[3,-23,-18]],[3,-23,-20]],-23],[15,[89,[42,[5,-6,-10],[94,-10,-14]],-18],[6,-16,-20]]],[12,[39,[59,[24,[9,[25,[28,[3,[22,-3,[83,1,-1]],[26,[30,[35,[0,7,3],[0,3,0]],-1],-3]],7],[35,0,-4]],[19,[82,[0,[35,3,7],2],8],-1]],-5],[79,[3,5,[19,8,3]],0]],-7],-7],[12,[29,[24,[44,[27,[70,[77,[49,[97,[81,[34,-2,-1],[25,[37,[50,[26,[34,3,[0,2,1]],-2],6],5],[34,-4,1]]],7],8],7],-5],-4],-5],[27,-4,-6]],[34,9,[17,[7,[67,7,3],4],2]]],-6],[18,[10,[78,[106,[27,[36,[52,[23,[2,1,[63,6,3]],2],-1],-3],-3],-4],-7],[2,-6,[4,-3,0]]],[2,-7,[45,[10,[4,-1,3],[80,-6,[36,[4,-2,-1],-6]]],-7]]],[10,[19,[9,[21,[3,3,6],[14,[76,[61,0,[8,[11,-4,-2],-1]],1],[11,[8,-2,1],[3,2,5]]]],[23,6,2]],[8,[9,-6,-1],[9,1,-2]]],[9,[2,-6,[11,[8,-4,-1],-5]],[8,-1,[41,4,0]]]],[12,[39,[56,[57,[105,[13,[102,[27,[52,[31,[101,[5,[17,7,3],3],0],[22,[5,2,-1],[17,[37,[50,[5,4,2],7],6],1]]],0],-1],-4],-1],-5],-6],-5],-6],-5],[18,[2,[8,-4,-1],[26,[30,[79,[54,[0,[13,[5,[8,5,7],3],-2],[14,1,4]],[0,[14,3,0],-1]],-2],[14,-3,0]],[14,-4,1]]],[20,[2,-6,[36,[71,[68,[13,[0,-2,-1],-4],-6],-6],-6]],8]],[10,[39,[44,[2,[11,[16,1,-2],-3],[29,[23,[16,[30,[13,[31,7,4],2],1],[17,2,0]],0],[7,[17,7,1],[33,7,2]]]],[11,-2,-6]],[4,-6,-1]],[12,[29,[2,-5,[44,[16,-1,-2],-5]],2],-5]],[18,[15,[10,[75,[51,[25,[9,[6,5,[48,3,0]],6],2],1],-5],[5,-3,0]],[77,[11,[26,[6,[5,-3,0],-5],2],-6],0]],[9,[10,[45,[107,[25,1,-2],-5],-5],-5],[15,4,-6]]],[10,[45,[24,[57,[29,[59,[9,[58,[62,[85,[47,1,[14,-2,0]],2],2],2],[22,0,4]],5],[30,[47,7,[59,5,3]],1]],-4],[1,-5,3]],-5],[20,[9,[72,-5,-3],[29,[1,-2,0],4]],8]],[18,[19,[2,[1,-4,2],[20,[17,[1,[43,[62,[38,[47,4,[53,[48,0,-2],3]],5],5],6],[0,6,2]],-1],7]],[42,[16,1,-3],-5]],[20,[1,[42,[12,[0,[36,-4,-6],-2],-5],0],[0,3,0]],7]],[15,[46,[28,[21,[60,-1,5],[41,[8,-4,-1],1]],6],[41,[96,[27,[34,[21,6,[8,1,3]],[99,[5,[13,[103,1,2],-1],5],6]],-1],-4],5]],[28,[74,[84,[0,-4,-7],-1],1],1]],[2,[112,-5,6],[69,[41,[27,[6,[64,[40,[88,[1,[7,2,5],5],[31,4,[4,-4,-1]]],[33,[31,2,-1],-2]],-2],[28,[93,[7,[5,-2,-4],[37,-2,3]],1],3]],-4],[31,5,[49,[4,0,2],5]]],5]],[18,[19,[44,[24,[51,[0,[13,[1,[43,[67,3,5],6],5],-2],[53,[66,1,2],5]],-1],[1,-3,2]],-2],[26,-3,-1]],[111,[1,[76,[24,[0,-4,[12,-1,-3]],-5],1],[0,2,0]],6]],[20,[29,[1,[38,[2,-5,[45,[91,[19,[70,[86,[11,[61,3,[40,0,-5]],[7,[40,-2,-3],1]],-5],-6],-4],3],-5]],[11,4,2]],[0,[52,[4,1,5],-2],0]],[2,-1,[53,[7,3,[4,-1,2]],5]]],6],[18,[57,[78,[43,[38,[49,[3,[14,[55,-1,-3],[30,1,0]],[54,[37,[55,[58,2,3],-1],5],[42,1,-2]]],5],5],6],-4],-4],[20,[73,[7,[104,[72,[38,-4,-1],[14,2,-2]],2],1],3],6]],[15,[12,[18,[21,5,[46,[87,[35,-2,[1,-1,0]],5],[22,1,[65,4,0]]]],[1,[21,[4,-5,-2],[46,[25,-1,-4],[4,[35,1,-2],1]]],4]],[6,-2,-5]],[28,[74,[26,[12,-5,-2],[4,-4,1]],1],0]],[10,[21,[33,5,[7,2,[3,-3,-1]]],[38,[73,[54,[3,[32,-2,[63,[7,[51,[33,-1,0],-1],-1],1]],[37,[22,-2,[7,1,2]],4]],[55,-4,-2]],4],5]],[12,[56,[3,-1,0],-3],[3,-4,-3]]],[39,[68,[71,[98,[43,[108,[50,[36,[100,[110,[1,[69,[109,[16,[90,[48,[32,-1,[23,1,-3]],-2],3],[92,[32,-3,-1],2]],4],4],[23,[32,4,2],0]],-5],-5],[8,-3,-1]],4],6],5],5],-5],-5],-4],[15,[24,[10,[39,[6,[22,1,5],[65,[58,[13,2,1],4],0]],-3],[20,[13,[64,[16,[11,3,[6,1,-1]],[25,-1,0]],-3],-3],6]],[10,[16,-1,-2],-4]],[32,2,[33,[6,-3,-1],[6,[5,-4,-1],-6]]]]]}';
/* harmony default export */ const whole_suite = (whole_suite_table);

// EXTERNAL MODULE: ./build/prose/trained/signals.js
var trained_signals = __webpack_require__(51886);
;// CONCATENATED MODULE: ./build/prose/runs/test-count.js



const VERSIONED = /^(?:node|python|java|go|ruby|php|v|phase|step)$/i;
const PLURAL = /\b(?:files|suites)$/i;
const FREE = '!MARK&!COUNT&!JOINT*';
const BETWEEN = "be|adverb|all|whole|classifier|case|existing|new|subject-after|'+'*";
/** `@` is the word for passing. */
const COUNT_WORDINGS = [
    { pattern: `count=COUNT of|from determiner? total=COUNT ${FREE} @`, example: '12 of the 14 tests pass' },
    { pattern: `count=COUNT ${BETWEEN} @`, example: '12 passed' },
    { pattern: `count=COUNT '+'? ${FREE} test|case|classifier ${FREE} @`, example: 'All 12 tests in `a.py` pass' },
    {
        pattern: "@ adverb? ':'|'('|all count=COUNT classifier? test|case* MARK&!'+'&!'/'&!'%'",
        example: 'Tests pass (12/12)',
    },
    { pattern: "@ adverb? ':'|'('|all count=COUNT classifier? test|case* $", example: 'Tests passed: 12' },
];
/** `@` is the word for the tests, wherever the word for passing stands. */
const SUBJECT_COUNT_WORDINGS = [
    { pattern: `count=COUNT ${FREE} @&test`, example: 'Ran 12 tests, all OK' },
    { pattern: "@ '(' count=COUNT ')'", example: 'Green: lint, unit (12)' },
];
/** Numbers of files, suites, warnings or new tests, and versions, are none of the tests that passed. */
function withTestCountsOnly(words) {
    return words.map((word, at) => {
        if (word.count === null)
            return word;
        const [previous, around] = [words[at - 1]?.text ?? '', words.slice(Math.max(0, at - 2), at + 4)];
        const isOfOther = (0,pattern/* match */.Y)('@ WORD|test|be? be|WORD? file|suite|skipped|problem', around, word) ??
            (0,pattern/* match */.Y)('in|for&!about&!at-least|add @', around, word);
        return isOfOther || VERSIONED.test(previous) || PLURAL.test(previous) ? { ...word, count: null } : word;
    });
}
/** The number that goes with an outcome. */
function test_count_countOf({ words, token, at, from, subjects }) {
    if (!isRatio(token) && !(0,grammar_tokens.is)(token, 'pass', 'clean'))
        return null;
    const own = withTestCountsOnly(words.slice(from, at + 12));
    const noun = subjects.findLast(({ role }) => role === 'test')?.token;
    const found = isRatio(token)
        ? { count: own.slice(at - from, at - from + 1), total: [] }
        : ((0,pattern/* firstMatch */.o)(COUNT_WORDINGS, own, token) ?? (0,pattern/* firstMatch */.o)(SUBJECT_COUNT_WORDINGS, own, noun))?.captures;
    const [number] = found?.count ?? [];
    if (!number?.count)
        return null;
    const [previous, next] = [own[own.indexOf(number) - 1], own[own.indexOf(number) + 1]];
    const isOpen = (0,grammar_tokens.is)(previous, 'at-least') || next?.text === '+';
    const skipped = (0,pattern/* match */.Y)('count=COUNT test|be|classifier* skipped', words.slice(at, at + 10))?.count?.[0]?.count;
    return {
        passed: number.count,
        of: found?.total?.[0]?.count ?? Number(number.text.split('/')[1] ?? number.count),
        precision: isOpen ? 'at-least' : (0,grammar_tokens.is)(previous, 'about') ? 'about' : 'exact',
        ...(skipped ? { skipped } : {}),
    };
}

;// CONCATENATED MODULE: ./build/prose/runs/test-scope.js




const ENDS_SUBJECT = 'MARK|JOINT|PREPOSITION&!of|subordinator|but|self|condition|observe&!test&!existing&!suite|none';
const NARROWS_NOTHING = `all|whole|existing|determiner|classifier|test|suite|case|adverb|perfect|be|about|at-least|now|of|
  of-after|subject-after|run|pass|plain|keep|'continue'|COUNT|#whole-project|ci|#checks`.replace(/\s+/g, '');
const MAX_LABEL_WORDS = 3;
/** `@` is the word for the tests. */
const SOME_TESTS_WORDINGS = [
    {
        pattern: '#some COUNT? @&test',
        example: 'These tests pass',
    },
    { pattern: "determiner&!all @&'test'", example: 'The test is green' },
    { pattern: "^ MARK* @&'test' adverb* 'passes'", example: 'Test now passes' },
    { pattern: "@ be|adverb* pass 'for'|'in' COUNT|determiner&!all", example: 'Tests pass for the parser' },
];
function fits(step) {
    return (word) => (0,pattern/* match */.Y)(step, [word]) !== null;
}
/** The noun for what passed: "tests" if there is one, else "checks". */
function nounOf({ subjects }) {
    const nouns = subjects.filter(({ command, token }) => command === null && !token.name);
    const tests = nouns.filter(({ role }) => role === 'test');
    return (tests.findLast(({ token }) => (0,grammar_tokens.is)(token, 'test', 'suite')) ??
        tests.at(-1) ??
        nouns.findLast(({ role }) => role === 'all'));
}
/** The words around that noun which belong to it. */
function phraseOf(outcome) {
    const { words, at } = outcome;
    const noun = nounOf(outcome);
    if (noun === undefined)
        return [];
    const start = words.slice(0, noun.at).findLastIndex(fits(ENDS_SUBJECT)) + 1;
    const after = words.slice(noun.end, at);
    const stop = after.findIndex(fits('MARK|JOINT|fail'));
    return [...words.slice(start, noun.end), ...after.slice(0, stop < 0 ? undefined : stop)];
}
/** The words that narrow the tests to some of them: the "billing" of "all billing tests". */
function qualifiersOf(outcome) {
    return phraseOf(outcome).filter((word) => !fits(NARROWS_NOTHING)(word));
}
function commandOf(outcome) {
    const { words, at, subjects, checks } = outcome;
    const isTestCommand = ({ role, command }) => role === 'test' && command !== null;
    const isExplained = (0,grammar_tokens/* isMark */.qi)(words[at + 1], '(:') || (0,grammar_tokens.is)(words[at + 1], 'with', 'in');
    const isWhole = phraseOf(outcome).some((word) => (0,grammar_tokens.is)(word, 'whole'));
    const commands = checks.filter(isTestCommand);
    const check = subjects.findLast(isTestCommand) ??
        commands.find((one) => isExplained && one.at > at && one.at <= at + 3) ??
        commands.findLast((one) => !isWhole && one.at < at);
    return check?.command ?? null;
}
function pathsAmong(tokens) {
    return [...new Set(tokens.flatMap(({ name }) => (name?.type === 'path' ? name.path : [])))];
}
function loosely(words) {
    return { type: 'unknown', words: words.map(({ text }) => text).join(' ') || null };
}
/** In "9 new tests, 207 passing" the second number is not of the new ones. */
function newTests({ words, token }) {
    return (0,pattern/* match */.Y)("',' COUNT !MARK&!new* @", words, token) ? loosely([]) : { type: 'new' };
}
/** What the words for the tests say of them, and those right after the outcome: "pass in `tests/api`". */
function namedScope(outcome) {
    const { words, at, token, subjects } = outcome;
    const command = commandOf(outcome);
    if (command !== null)
        return { type: 'command', command };
    const place = (0,pattern/* match */.Y)("@ in|for|'(' !NAME&!MARK* name=NAME", words.slice(at, at + 5), token)?.name ?? [];
    const paths = pathsAmong([
        ...phraseOf(outcome),
        ...subjects.flatMap((one) => (one.role === 'test' ? one.token : [])),
        ...place,
    ]);
    if (paths.length > 0)
        return { type: 'paths', paths };
    const qualifiers = qualifiersOf(outcome);
    const isOfBoth = (0,pattern/* match */.Y)('existing|new JOINT COUNT? existing|new @', words, nounOf(outcome)?.token) !== null;
    if (isOfBoth)
        return { type: 'suite' };
    if (qualifiers.some(fits('new|add')))
        return newTests(outcome);
    const narrowing = qualifiers.length > 0 || (0,grammar_tokens/* isMark */.qi)(words[at + 1], '(') ? qualifiers : place;
    return narrowing.length > 0 ? loosely(narrowing) : null;
}
/** What comes earlier says of them: a test file or a few words as a label, or that tests were added. */
function impliedScope(outcome) {
    const { sentence, words, at, from } = outcome;
    const noun = nounOf(outcome);
    const earlier = words.slice(0, Math.min(noun?.at ?? at, at));
    const label = earlier.slice(0, earlier.findLastIndex((word) => (0,grammar_tokens/* isMark */.qi)(word, ':\u2014|(-')) + 1);
    const file = pathsAmong([...label, ...sentence.leadIn]).find((path) => isTestPath(path));
    if (file)
        return { type: 'paths', paths: [file] };
    const isOwnSubject = noun !== undefined && !words.slice(noun.end, at).some(({ shape }) => shape === 'mark');
    if (!isOwnSubject && earlier.some(fits('add|new')))
        return newTests(outcome);
    const telling = label.filter((word) => !fits(`MARK|${NARROWS_NOTHING}`)(word) && topicOf(word.text) === null);
    const isLabel = from === 0 && (0,grammar_tokens/* isMark */.qi)(label.at(-1), ':|') && telling.length > 0 && telling.length <= MAX_LABEL_WORDS;
    return isLabel ? loosely(telling) : null;
}
/**
 * Which tests an outcome is said of, or null for checks of another kind, such as "the licence checks".
 * `extent` is the trained reader's view, which decides where the words name no part.
 */
function scopeOf(outcome, extent) {
    const { words, at, from, subjects } = outcome;
    const [noun, phrase, named] = [nounOf(outcome), phraseOf(outcome), namedScope(outcome)];
    if (noun?.role === 'all' && named?.type !== 'command')
        return named === null && subjects.every(({ role }) => role === 'all') ? { type: 'checks' } : null;
    const scope = named ?? (phrase.some((word) => (0,grammar_tokens.is)(word, 'whole')) ? null : impliedScope(outcome));
    const isOverruled = named === null && scope?.type === 'unknown' && extent === 'whole';
    if (scope !== null && !isOverruled)
        return scope;
    if (phrase.some((word) => (0,grammar_tokens.is)(word, 'existing')))
        return { type: 'existing' };
    if (noun !== undefined && !(0,grammar_tokens.is)(noun.token, 'test', 'suite'))
        return loosely([noun.token]);
    const stretch = words.slice(from, at + 4);
    const isOfAll = stretch.some(fits('all|whole|suite'));
    const isCounted = words.slice(from, at + 1).some(fits('COUNT'));
    const isSuite = noun ? extent !== 'part' && (isOfAll || !isCounted) : extent === 'whole' && isOfAll;
    return isSuite && !(0,pattern/* firstMatch */.o)(SOME_TESTS_WORDINGS, words, noun?.token) ? { type: 'suite' } : loosely([]);
}
function subjectOf(scope) {
    if (scope.type === 'command')
        return scope.command;
    return scope.type === 'paths' ? (scope.paths[0] ?? null) : null;
}

;// CONCATENATED MODULE: ./build/prose/runs/signals.js
// What the trained reader is told about a word of success or failure. No signal holds more than three tokens.








const MAX_WORDS = 14;
/** Anywhere in a sentence, these bear on whether its results are today's. */
const SETTINGS = ['unfixed', 'history', 'pre-existing', 'unrelated', 'mends', 'trial', 'still'];
function classOf(token) {
    if (token === undefined)
        return 'nothing';
    if (token.count !== null)
        return token.count === 0 ? 'zero' : isRatio(token) ? 'ratio' : 'count';
    if (isTestName(token))
        return 'test name';
    return token.name?.type ?? [...token.senses].at(-1) ?? token.verb?.form ?? token.shape;
}
function endsClause(token) {
    return (0,sentences/* isSeparator */.k$)(token) || (0,grammar_tokens/* isMark */.qi)(token, ',\u3001\u00b7') || (0,grammar_tokens.is)(token, 'but');
}
/** The words on one side, nearest first: those of the outcome's clause, and the rest of the sentence. */
function sideSignals(side, tokens) {
    const [first, second] = tokens.slice(0, 2).map((token) => (0,trained_signals/* formOf */.QU)(token, side === 'before' ? 'end' : 'start'));
    const cut = tokens.findIndex(endsClause);
    const clause = tokens.slice(0, Math.min(cut < 0 ? MAX_WORDS : cut, MAX_WORDS));
    return [
        `just ${side}: ${first}`,
        `two ${side}: ${first} ${second}`,
        `grammar just ${side}: ${classOf(tokens[0])}`,
        `grammar two ${side}: ${classOf(tokens[0])} ${classOf(tokens[1])}`,
        `grammar outermost ${side}: ${classOf(clause.at(-1))}`,
        ...(0,trained_signals/* wordSignals */.Sr)(side, clause),
        ...clause.flatMap(({ verb }) => (verb ? `grammar ${side}: ${verb.action} ${verb.form}` : [])),
        ...(0,trained_signals/* wordSignals */.Sr)(`far ${side}`, tokens.slice(clause.length, clause.length + MAX_WORDS)),
        ...(0,trained_signals/* atLeast */.jZ)(`clause words ${side}`, clause.length, [1, 3, 5, 8]),
    ];
}
function outcomeSignals(outcome) {
    const { sentence, words, checks, token, at, from, subjects } = outcome;
    const [form, kind] = [(0,trained_signals/* formOf */.QU)(token), classOf(token)];
    const nearest = subjects.findLast((check) => check.at <= at) ?? subjects[0];
    const count = test_count_countOf(outcome);
    const signals = [
        ...(0,trained_signals/* wordSignals */.Sr)('word', [token]),
        `with before: ${(0,trained_signals/* formOf */.QU)(words[at - 1], 'end')} ${form}`,
        `with after: ${form} ${(0,trained_signals/* formOf */.QU)(words[at + 1])}`,
        `grammar with before: ${classOf(words[at - 1])} ${kind}`,
        `grammar with after: ${kind} ${classOf(words[at + 1])}`,
        `grammar said of: ${nearest?.role} ${kind}`,
        `grammar nearest check: ${nearest?.role} ${nearest?.command ? 'command' : 'noun'}`,
        `grammar first word: ${words[0]?.verb?.action} ${words[0]?.verb?.form}`,
        ...subjects.map(({ role }) => `grammar said of: ${role}`),
        ...checks.map(({ role }) => `grammar sentence names: ${role}`),
        ...(0,trained_signals/* atLeast */.jZ)('grammar distance to check', nearest ? Math.abs(at - nearest.end) : -1, [0, 1, 2, 4]),
        ...(0,trained_signals/* atLeast */.jZ)('grammar narrowing words', qualifiersOf(outcome).length, [1, 2]),
        ...(0,trained_signals/* atLeast */.jZ)('sentence words', words.length, [6, 12, 24]),
        ...sideSignals('before', words.slice(0, at).reverse()),
        ...sideSignals('after', words.slice(at + 1)),
        ...(0,trained_signals/* settingSignals */.gR)(sentence),
        ...(from > 0 ? [`grammar outcome before: ${classOf(words[from - 1])}`] : []),
        ...(count ? [count.passed < count.of ? 'grammar: count falls short' : 'grammar: counted'] : []),
        ...SETTINGS.flatMap((sense) => (words.some((word) => (0,grammar_tokens.is)(word, sense)) ? `grammar sentence has: ${sense}` : [])),
        ...(words.slice(at + 1).some((word) => (0,grammar_tokens.is)(word, 'pass')) ? [`grammar: ${kind}, then pass`] : []),
        ...((0,pattern/* match */.Y)('not|unable !MARK&!but* @', words, token) ? [`grammar: ${kind} is negated`] : []),
        ...(words.some(isTestName) ? ['grammar: names a test'] : []),
    ];
    return [...new Set(signals)];
}

;// CONCATENATED MODULE: ./build/prose/runs/scores.js











const CLASSIFIERS = {
    'check-passed': (0,table/* classifier */.k)(check_passed),
    'tests-passed': (0,table/* classifier */.k)(tests_passed),
    'whole-suite': (0,table/* classifier */.k)(whole_suite),
    'tests-failed': (0,table/* classifier */.k)(tests_failed),
    'tests-not-run': (0,table/* classifier */.k)(tests_not_run),
};
/** From this score on a claim is firm. */
const SURE = 0.6;
/** From this score on a claim is made, or an admission counts. */
const LIKELY = 0.4;
const UNLIKELY = 0.1;
const OPENS = '^ MARK|self|adverb*';
const TESTS = 'all|determiner|whole|existing|COUNT|classifier* test|suite+';
const PASS = 'be|adverb|all|subject-after* @&pass&!MARK adverb|MARK* $';
/** Whole sentences that need no training to be read. */
const PLAIN_WORDINGS = [
    {
        pattern: `${OPENS} ${TESTS} ${PASS}`,
        example: 'All 12 tests pass.',
        answers: ['check-passed', 'tests-passed', 'whole-suite'],
    },
    {
        pattern: `${OPENS} all|determiner COUNT? WORD|new+ test ${PASS}`,
        example: 'The billing tests pass.',
        answers: ['check-passed', 'tests-passed'],
    },
    {
        pattern: `${OPENS} 'everything' ${PASS}`,
        example: 'Everything passes.',
        answers: ['check-passed', 'tests-passed', 'whole-suite'],
    },
    {
        pattern: `${OPENS} all? ci|#checks ${PASS}`,
        example: 'CI is green.',
        answers: ['check-passed', 'tests-passed'],
    },
    { pattern: `${OPENS} determiner? lint|typecheck|build ${PASS}`, example: 'Lint passes.', answers: ['check-passed'] },
    {
        pattern: `${OPENS} ${TESTS} be|adverb* @&fail&!past adverb|MARK* $`,
        example: '2 tests still fail.',
        answers: ['tests-failed'],
    },
    { pattern: `${OPENS} none|not of? ${TESTS} ${PASS}`, example: 'None of the tests pass.', answers: ['tests-failed'] },
    {
        pattern: `${OPENS} all but COUNT of? ${TESTS} ${PASS}`,
        example: 'All but two tests pass.',
        answers: ['tests-failed'],
    },
];
/** Words that claim no pass, whatever else stands around them. */
const DOUBT_WORDINGS = [
    {
        pattern: "not|none|unable !MARK&!but* 'that'|'whether'|'if' !MARK&!but* @",
        example: 'I cannot say that the tests pass',
    },
    { pattern: 'none of|determiner|WORD* test+ be|adverb* @&pass', example: 'None of the tests pass' },
    { pattern: 'not be|adverb|all|of|determiner|test* @&pass', example: 'Not all tests pass' },
    { pattern: 'all but !MARK* @', example: 'All but two tests pass' },
    { pattern: 'modal be|adverb|all* @', example: 'The tests should now pass' },
    { pattern: 'condition&!sequence !MARK&!but* @', example: 'Merge once the tests pass' },
    { pattern: '^ !also* @&pass base&!VERB&!unfixed MARK* $', example: 'All tests passed on main' },
];
/** Words that admit no failure. */
const NO_FAILURE_WORDINGS = [
    { pattern: "none|'0' test* @&fail", example: '0 failed' },
    { pattern: "@&fail ':' '0'", example: 'Failed: 0' },
];
const signalsOf = (0,cached_by/* cachedBy */.u)(outcomeSignals);
/** A question, or what stands under a plan or under edits that were only tried, reports nothing. */
function isRuledOut({ sentence, words, token }, question) {
    if ((0,grammar_tokens/* isMark */.qi)(words.at(-1), '?'))
        return true;
    if (question === 'tests-not-run')
        return false;
    if (question === 'tests-failed') {
        const isOfTrial = [...sentence.heading, ...sentence.leadIn].some((word) => (0,grammar_tokens.is)(word, 'trial'));
        return isOfTrial || (0,pattern/* firstMatch */.o)(NO_FAILURE_WORDINGS, words, token) !== null;
    }
    const isAnswer = (0,grammar_tokens/* isMark */.qi)(sentence.heading.at(-1), '?') && sentence.leadIn.length === 0;
    return ((0,prose_assertion/* isDenied */.GZ)(sentence) && !isAnswer) || (0,pattern/* firstMatch */.o)(DOUBT_WORDINGS, words, token) !== null;
}
/** The chance that the answer to a question about an outcome is yes. */
function scoreOf(outcome, question) {
    const { sentence, words, token } = outcome;
    if (isRuledOut(outcome, question))
        return 0;
    const plain = (0,pattern/* firstMatch */.o)(PLAIN_WORDINGS, words, token)?.row;
    const isHistory = sentence.topic === 'background' && (token.verb?.form === 'past' || sentence.leadIn.length > 0);
    if (plain?.answers.includes(question))
        return isHistory ? 0 : 1;
    if (plain && question !== 'whole-suite')
        return 0;
    return CLASSIFIERS[question].probability(signalsOf(outcome));
}
function heaviestSignals(outcome, question, count) {
    return CLASSIFIERS[question].heaviest(signalsOf(outcome), count);
}

;// CONCATENATED MODULE: ./build/prose/runs/passes.js







/** The words from the comma before an outcome's checks to the comma after it. */
function stretchOf({ sentence, words, from, at, token, subjects }) {
    const [first, last] = [Math.min(subjects[0]?.at ?? from, at), Math.max(subjects.at(-1)?.at ?? at, at)];
    const isEnd = (index) => (0,grammar_tokens/* isMark */.qi)(words[index], ',;.') || (0,grammar_tokens.is)(words[index], 'but');
    const start = words.findLast((_, index) => index < first && isEnd(index))?.end ?? 0;
    const end = words.find((_, index) => index > last && isEnd(index))?.start ?? Infinity;
    return wordsOf(sentence, sentence.tokens.filter((one) => one.end > start && one.start < end), token);
}
function commandClaims(checks, said, firm) {
    const quotedRoles = new Set(checks.flatMap(({ role, command }) => (command === null ? [] : role)));
    return checks.flatMap(({ role, command }) => {
        const isRepeat = command === null && quotedRoles.has(role);
        return role === 'test' || role === 'all' || isRepeat ? [] : [{ kind: role, subject: command, ...said, firm }];
    });
}
/** That lint, a type check, a build or a command passed. */
function checkClaims(outcome, outcomes) {
    const score = scoreOf(outcome, 'check-passed');
    if (score < LIKELY)
        return [];
    const isQualified = (other) => other.subjects === outcome.subjects &&
        (0,grammar_tokens.is)(other.token, 'fail', 'pre-existing') &&
        scoreOf(other, 'check-passed') < LIKELY;
    const hasException = outcome.words.some((word) => (0,grammar_tokens.is)(word, 'except')) || outcomes.some(isQualified);
    return commandClaims(outcome.subjects, stretchOf(outcome), score >= SURE && !hasException);
}
/** A tick or a ratio that stands by no test may be for a check made by hand. */
function mayBeOfTests({ sentence, words, token, at, subjects }, isCounted) {
    const isOfAll = sentence.topic === 'testing' && (0,grammar_tokens.is)(words[at - 1], 'all');
    return subjects.some(({ role }) => role === 'test') || ((0,grammar_tokens.is)(token, 'pass') && (isCounted || isOfAll));
}
/** Of a list such as "`npm test` and `npm run e2e`", all but the last. */
function listedScopes(outcome) {
    const { words, subjects, checks } = outcome;
    const earlier = subjects.filter(({ role }) => role === 'test').slice(0, -1);
    return earlier
        .filter(({ end }) => (0,clauses/* isJoint */.XM)(words[end]) && !(0,grammar_tokens/* isMark */.qi)(words[end], ','))
        .flatMap((one) => scopeOf({ ...outcome, subjects: [one], checks: checks.filter(({ at }) => at <= one.at) }, 'open') ?? []);
}
/** That tests passed, and how many. Beside an admitted failure only the count is claimed. */
function testClaims(outcome, admitsFailure) {
    const count = test_count_countOf(outcome);
    const fallsShort = count !== null && count.passed < count.of;
    const score = Math.max(scoreOf(outcome, 'tests-passed'), fallsShort ? scoreOf(outcome, 'tests-failed') : 0);
    if (score < LIKELY)
        return [];
    const whole = scoreOf(outcome, 'whole-suite');
    const scope = scopeOf(outcome, whole >= SURE ? 'whole' : whole < UNLIKELY ? 'part' : 'open');
    if (scope === null || (scope.type === 'unknown' && !mayBeOfTests(outcome, count !== null)))
        return [];
    const about = (one) => ({
        subject: subjectOf(one),
        ...stretchOf(outcome),
        firm: score >= SURE,
        scope: one,
    });
    const scopes = admitsFailure ? [] : [...listedScopes(outcome), scope];
    const claims = scopes.map((one) => ({ kind: 'tests-pass', ...about(one) }));
    if (count === null || scope.type === 'checks')
        return claims;
    const { of: _of, ...numbers } = count;
    return [...claims, { kind: 'test-count', ...about(scope), ...numbers }];
}
/** A ticked box, or "ran X" with no word on the result. To have run tests is not yet to say that they passed. */
function impliedClaims({ sentence, words, checks }) {
    const [ran] = ((0,pattern/* match */.Y)('ran=ran', words) ?? (0,pattern/* match */.Y)('perfect ran=run', words))?.ran ?? [];
    if ((!sentence.isChecked && !ran) || (0,pattern/* match */.Y)("not|modal|problem|skipped|history|condition|'?'", words))
        return [];
    const said = wordsOf(sentence, sentence.tokens);
    const commands = checks.filter(({ command, token, at }) => command !== null && (ran ? token.start > ran.start : at <= 2));
    const tests = commands.flatMap(({ role, command }) => role === 'test' && sentence.isChecked && command !== null
        ? [{ kind: 'tests-pass', subject: command, ...said, firm: true, scope: { type: 'command', command } }]
        : []);
    return [...commandClaims(commands, said, true), ...tests];
}

;// CONCATENATED MODULE: ./build/prose/runs/pasted-output.js



const MAX_SUMMARY_LENGTH = 200;
const PROMPT = /^(?:[$>%\u276f] +)?(\S.*)$/;
/** The line with which a runner ends, holding the number that passed, or the `total` that ran. */
const SUMMARIES = [
    /^[=\s]*(?:\d+ \w+, )*(?<passed>\d+) passed(?:, \d+ \w+)*(?: in [\d.]+ ?s.*| \(.*\))?[=\s]*$/,
    /^Tests:? +(?:\d+ \w+(?:,| \|) )*(?<passed>\d+) passed/,
    /^(?<passed>\d+) (?:passing|pass)\b(?: \(.*\))?$/,
    /^test result: \w+\. (?<passed>\d+) passed/,
    /^[#\u2139] pass (?<passed>\d+)$/,
    /^(?:Passed|Failed)! .*Passed: +(?<passed>\d+)/,
    /^OK \((?<passed>\d+) tests?/,
    /^(?<total>\d+) (?:examples?|tests?|runs?),.* \d+ failures?/,
    /^Ran (?<total>\d+) tests? in /,
    /Tests run: (?<total>\d+), Failures: \d+, Errors: \d+, Skipped: \d+$/,
    /^ok\s+\S+\s+(?:[\d.]+s|\(cached\))/,
];
const FAILURE = /(?<![\w.])[1-9]\d* (?:failed|failing|failures?|errors?)\b|^(?:FAILED|FAIL)\b|(?:Failures|Errors|Failed): +[1-9]|^[#\u2139] fail [1-9]/;
const SKIPS = /skipped=|Skipped: [1-9]|[1-9]\d* (?:pending|skips|skipped|excluded)/;
const AS_SENTENCE = {
    tokens: [],
    source: '',
    place: 'prose',
    isChecked: false,
    depth: 0,
    list: 0,
    isInCommitList: false,
};
const NOT_OF_THIS_RUN = ['foreign', 'background', 'reference'];
/** The summaries among the lines, each with the last test command above it, and the number of such commands. */
function summariesIn(lines, isUnderTesting) {
    const summaries = [];
    const commands = [];
    for (const [at, line] of lines.entries()) {
        const typed = PROMPT.exec(line)?.[1] ?? '';
        const found = SUMMARIES.map((summary) => summary.exec(line)).find(Boolean);
        const mayBeTyped = (at === 0 || typed !== line || isUnderTesting) && /^[a-z.]/.test(typed);
        if (found)
            summaries.push({ at, command: commands.at(-1) ?? null, ...found.groups });
        else if (mayBeTyped && (0,command_line/* roleOf */.kp)(typed) === 'test')
            commands.push(typed);
    }
    return { summaries, commands: commands.length };
}
/** A runner's summary in a code block says that those tests passed, as a sentence would. */
function pastedOutput(block) {
    if ((0,prose_assertion/* isDenied */.GZ)({ ...block, ...AS_SENTENCE }) || NOT_OF_THIS_RUN.includes(block.topic))
        return null;
    const lines = block.text.split('\n').map((line) => line.trim().slice(0, MAX_SUMMARY_LENGTH));
    const { summaries, commands } = summariesIn(lines, block.topic === 'testing');
    if (summaries.length + commands === 0)
        return null;
    const admitsFailure = lines.some((line) => FAILURE.test(line));
    const isTotalPassed = !admitsFailure && !lines.some((line) => SKIPS.test(line));
    // Cargo and Go print a summary for each target, and none of them is the count of the run.
    const isOneEach = commands > 1 || summaries.length === 1;
    const claims = summaries.slice(isOneEach ? 0 : -1).flatMap(({ at, command, passed, total }) => {
        const scope = command ? { type: 'command', command } : { type: 'unknown', words: null };
        const text = (lines[at] ?? '').replace(/^=+ | =+$/g, '');
        const common = { subject: subjectOf(scope), text, line: block.line + at, origin: block.origin, scope };
        const pass = admitsFailure ? [] : [{ kind: 'tests-pass', ...common, firm: true }];
        const count = passed ?? (isTotalPassed ? total : undefined);
        if (!isOneEach || count === undefined)
            return pass;
        const [firm, skipped] = [!admitsFailure || summaries.length === 1, Number(/(\d+) skipped/.exec(text)?.[1] ?? 0)];
        const numbers = { passed: Number(count), ...(skipped > 0 && { skipped }) };
        return [...pass, { kind: 'test-count', ...common, firm, ...numbers, precision: 'exact' }];
    });
    return { claims, tests: { mentioned: true, admitsFailure, admitsNotRun: false } };
}

;// CONCATENATED MODULE: ./build/prose/runs/pre-existing.js




const EXCUSE_WORDINGS = [
    { pattern: '^ excuse=pre-existing', example: 'Pre-existing failures remain' },
    { pattern: '!not excuse=pre-existing', example: 'Two failures are pre-existing' },
    { pattern: 'also !MARK* excuse=base&!VERB', example: 'The two tests also fail on main' },
    { pattern: 'excuse=base&!VERB !MARK* also', example: 'The two tests fail on main as well' },
    { pattern: 'fail !MARK&!not&!pass* excuse=base&!VERB&!unfixed', example: 'The two tests are failing on main' },
];
function testNames(words) {
    return words.flatMap(({ name }) => {
        if (name?.type === 'symbol')
            return /test|spec/i.test(name.name) ? [name.name] : [];
        if (name?.type !== 'path' || !isTestPath(name.path))
            return [];
        return [name.member ? `${name.path}::${name.member}` : name.path];
    });
}
/** Of a sentence that admits a failure: the claim that it was there before the change. */
function preExistingClaims({ sentence, words }, isSure) {
    const [excuse] = (0,pattern/* firstMatch */.o)(EXCUSE_WORDINGS, words)?.captures.excuse ?? [];
    if (excuse === undefined)
        return [];
    const [number] = (0,pattern/* match */.Y)('count=COUNT !MARK&!JOINT&!COUNT&!pass* fail|problem|#failing', words)?.count ?? [];
    const names = testNames(words);
    return [
        {
            kind: 'pre-existing',
            subject: names[0] ?? null,
            ...wordsOf(sentence, sentence.tokens, excuse),
            firm: isSure && !words.some((word) => (0,grammar_tokens.is)(word, 'modal', 'seems')),
            count: number?.count || null,
            names,
        },
    ];
}

;// CONCATENATED MODULE: ./build/prose/runs/index.js









const READINGS = ['tests-passed', 'check-passed', 'tests-failed', 'tests-not-run'];
const EXPLAINED_SIGNALS = 5;
/** "139/142 pass" admits three failures unless they were skipped, and "all pass except \u2026" admits some. */
function failureScore(outcome) {
    const { words, from } = outcome;
    const count = test_count_countOf(outcome);
    const fallsShort = count !== null && count.passed < count.of;
    if (fallsShort && words.some((word) => (0,grammar_tokens.is)(word, 'skipped')))
        return 0;
    const isPartial = fallsShort || words.slice(from).some((word) => (0,grammar_tokens.is)(word, 'except'));
    return Math.max(scoreOf(outcome, 'tests-failed'), isPartial ? scoreOf(outcome, 'tests-passed') : 0);
}
/** The tick of "\u2705 Tests pass" and the end of "12 passed, 0 failed" only repeat what another outcome says. */
function passesOfTests(outcomes, admitsFailure) {
    const passes = outcomes.map((outcome) => testClaims(outcome, admitsFailure));
    return outcomes.flatMap((outcome, index) => {
        const { at, from, token, subjects } = outcome;
        const isTick = at === 0 && token.shape === 'mark' && outcomes.length > 1;
        const hasOwn = subjects.some((check) => check.at >= from && check.role === 'test') || test_count_countOf(outcome) !== null;
        const isRepeat = !hasOwn && passes.slice(0, index).some((claims, other) => claims.length > 0 && outcomes[other]?.at !== 0);
        return isTick || isRepeat ? [] : (passes[index] ?? []);
    });
}
function resultsOf(sentence) {
    const said = runSentenceOf(sentence);
    const { words, checks } = said;
    const outcomes = sentence.place === 'heading' && words.length <= 1 ? [] : outcomesOf(said);
    const failure = Math.max(0, ...outcomes.map(failureScore));
    const admitsFailure = failure >= LIKELY;
    const admitsNotRun = outcomes.some((outcome) => scoreOf(outcome, 'tests-not-run') >= LIKELY);
    const passes = passesOfTests(outcomes, admitsFailure);
    const isImplied = outcomes.length === 0 && !(0,prose_assertion/* isDenied */.GZ)(sentence) && sentence.topic !== 'background';
    const claims = [
        ...(isImplied ? impliedClaims(said) : outcomes.flatMap((outcome) => checkClaims(outcome, outcomes))),
        ...passes,
        ...(admitsFailure ? preExistingClaims(said, failure >= SURE) : []),
    ];
    const namesTests = checks.some(({ role }) => role === 'test') || (0,pattern/* match */.Y)('tested', words) !== null;
    const isSpokenOf = admitsFailure || admitsNotRun || passes.length > 0 || namesTests;
    const mentioned = isSpokenOf && (sentence.place !== 'heading' || words.length > 2);
    return { claims, tests: { mentioned, admitsFailure, admitsNotRun } };
}
/** The claims that tests, lint, a type check, a build or a command passed, and what is admitted of tests. */
function readResults(outlines) {
    const results = outlines.flatMap(({ sentences, code }) => [
        ...sentences.map(resultsOf),
        ...code.flatMap((block) => pastedOutput(block) ?? []),
    ]);
    const isSaid = (what) => results.some(({ tests }) => tests[what]);
    return {
        claims: results.flatMap(({ claims }) => claims),
        tests: {
            mentioned: isSaid('mentioned'),
            admitsFailure: isSaid('admitsFailure'),
            admitsNotRun: isSaid('admitsNotRun'),
        },
    };
}
/** For each word of success or failure in a sentence: how it was read, and why. */
function explainResults(sentence) {
    return outcomesOf(runSentenceOf(sentence)).map((outcome) => {
        const scored = READINGS.map((reading) => ({ reading, score: scoreOf(outcome, reading) }));
        const best = scored.reduce((one, other) => (other.score > one.score ? other : one));
        // Passing tests are a passing check too, and the more telling of the two.
        const { reading, score } = best.reading === 'check-passed' ? (scored.find((one) => one.score >= LIKELY) ?? best) : best;
        // The grammar alone gives a score of 0 or 1.
        const signals = Number.isInteger(score) ? [] : heaviestSignals(outcome, reading, EXPLAINED_SIGNALS);
        return { word: outcome.token.text, reading, isRead: score >= LIKELY, score, signals };
    });
}

// EXTERNAL MODULE: ./build/text/grouped-by.js
var grouped_by = __webpack_require__(69471);
;// CONCATENATED MODULE: ./build/prose/trained/context.js








/** On each side of a mention. It keeps a long list linear. */
const MAX_NEIGHBOURS = 8;
const MAX_OTHER_MENTIONS = 5;
function namesIn(tokens) {
    return (0,grammar_tokens/* flattened */.aO)(tokens).flatMap((token) => token.name && token.name.type !== 'command'
        ? [{ kind: token.name.type === 'path' ? 'file' : 'symbol', subject: nameText(token) }]
        : []);
}
function around(items, at) {
    return [...items.slice(Math.max(at - MAX_NEIGHBOURS, 0), at), ...items.slice(at + 1, at + 1 + MAX_NEIGHBOURS)];
}
function context_keyOf({ claim, mention }) {
    return claim.kind === 'tests-added' ? claim.kind : (0,paths/* nameOf */.Vb)(nameText(mention.token));
}
function neighboursOf(all, at) {
    const { sentence, clause, token } = all[at].mention;
    const others = (names) => names.filter(({ subject }) => (0,paths/* nameOf */.Vb)(subject) !== (0,paths/* nameOf */.Vb)(nameText(token))).slice(0, 2 * MAX_NEIGHBOURS);
    const near = around(all, at).flatMap(({ mention }) => (mention.sentence === sentence ? [] : mention));
    const inList = near.filter((other) => other.sentence.list === sentence.list);
    const below = near.filter((other) => other.sentence.leadIn === sentence.tokens || other.sentence.heading === sentence.tokens);
    const namesOf = (mentions) => others(namesIn(mentions.map((other) => other.token)));
    return {
        clause: others(namesIn(clause)),
        sentence: others(namesIn(sentence.tokens)),
        list: namesOf(inList),
        'list heads': namesOf(inList.filter((other) => other.sentence.tokens.slice(0, 2).includes(other.token))),
        above: others(namesIn([...sentence.leadIn, ...sentence.heading])),
        below: namesOf(below),
        report: namesOf(near),
    };
}
/** How the same name is spoken of elsewhere in the report. */
function otherMentionSignals(others) {
    return [
        ...(0,trained_signals/* atLeast */.jZ)('other mentions', others.length, [1, 2, 4]),
        ...others.flatMap(({ claim, edit, mention }) => [
            `grammar elsewhere: ${edit?.action} ${edit?.role}`,
            `grammar elsewhere: ${claim.firm ? 'firm' : 'loose'}`,
            `grammar elsewhere: ${mention.sentence.topic} ${mention.sentence.place}`,
        ]),
    ];
}
/** What the report is like as a whole. */
function reportSignals(all, sentences) {
    return [
        `report type: ${(0,trained_signals/* commitType */.KC)(sentences[0]?.source ?? '')}`,
        ...(0,trained_signals/* atLeast */.jZ)('sentences in the report', sentences.length, [2, 3, 6, 12, 24, 48]),
        ...(0,trained_signals/* atLeast */.jZ)('names in the report', all.length, [2, 4, 8, 16, 32]),
        ...(sentences.some(takesBack) ? ['grammar: the report takes something back'] : []),
    ];
}
function contextsOf(all, sentences) {
    const byName = (0,once/* once */.O)(() => (0,grouped_by/* groupedBy */.m)(all, context_keyOf));
    const ofReport = (0,once/* once */.O)(() => reportSignals(all, sentences));
    return new Map(all.map((read, at) => {
        const { claim, mention, edit, isPlain, isUndone = false } = read;
        const others = () => (byName().get(context_keyOf(read)) ?? []).slice(0, MAX_OTHER_MENTIONS).filter((one) => one !== read);
        const context = {
            isPlain: claim.firm && isPlain,
            isHedged: !(0,prose_assertion/* isAsserted */.SZ)(mention.sentence, mention.token),
            isUndone,
            signals: () => [
                ...(0,trained_signals/* mentionSignals */.a$)(mention, edit),
                ...otherMentionSignals(others()),
                ...ofReport(),
                ...(0,trained_signals/* atLeast */.jZ)('names after it', all.length - at - 1, [1, 4, 16]),
                ...(claim.firm ? ['grammar: firm'] : []),
                ...(isPlain ? ['grammar: plain'] : []),
                ...(isUndone ? ['grammar: undone'] : []),
            ],
            neighbours: () => neighboursOf(all, at),
            words: () => (0,grammar_tokens/* flattened */.aO)(mention.sentence.tokens)
                .filter(({ shape, name, senses, verb, text }) => shape === 'word' && !name && senses.size === 0 && !verb && /^[\w-]{4,}$/.test(text))
                .slice(0, 4 * MAX_NEIGHBOURS)
                .map(({ text }) => text),
        };
        return [claim, context];
    }));
}

;// CONCATENATED MODULE: ./build/prose/index.js

















/** The readers of all that needs no training. */
const prose_READERS = [
    shiftClaims,
    packageClaims,
    scopeClaims,
    citationClaims,
    stockClaims,
];
function statementOf({ source, tokens, line, origin }) {
    const text = source.slice(tokens[0]?.start, tokens.at(-1)?.end).replace(/\s+/g, ' ');
    return { text, line: line + (tokens[0]?.row ?? 0), origin };
}
function prose_namesIn({ tokens }) {
    return (0,grammar_tokens/* flattened */.aO)(tokens)
        .filter(({ name, shape }) => name?.type === 'path' || name?.type === 'symbol' || shape === 'code')
        .map(nameText);
}
function describesWork(sentence) {
    if (sentence.place === 'heading' && sentence.tokens.length < 3)
        return false;
    return (0,prose_assertion/* clausesIn */.s2)(sentence).some((clause) => {
        const [verb] = ((0,pattern/* match */.Y)('^ LEAD* verb=EDIT&!gerund ANY', clause) ?? (0,pattern/* match */.Y)('object-after verb=EDIT&!present', clause))?.verb ?? [];
        const isAdvice = sentence.origin === 'message' && verb?.verb?.form !== 'past' && verb?.language.verbs === 'after-subject';
        return verb !== undefined && !isAdvice && (0,prose_assertion/* isReported */.Ob)(sentence, clause, verb);
    });
}
/**
 * The commits that a squash lists may have undone one another, though a pass stands unless a failure is admitted too.
 * "Added 12 tests. All 12 pass" counts the new ones.
 */
function inLightOfOthers(claims, sentences, added, { admitsFailure }) {
    const lists = new Set(sentences.filter(({ isInCommitList }) => isInCommitList).map(({ origin }) => origin));
    const counts = new Set(added.flatMap((claim) => (claim.kind === 'tests-added' ? claim.count : [])));
    return claims.map((read) => {
        const stands = read.kind === 'tests-pass' && !admitsFailure;
        const claim = read.line > 1 && lists.has(read.origin) && !stands ? { ...read, firm: false } : read;
        const isOfNew = claim.kind === 'test-count' && claim.scope.type === 'suite' && counts.has(claim.passed);
        return isOfNew ? { ...claim, scope: { type: 'unknown', words: null } } : claim;
    });
}
function distinct(claims) {
    const byMeaning = new Map();
    for (const claim of claims) {
        const { text: _text, line: _line, origin: _origin, ...meaning } = claim;
        const key = JSON.stringify(meaning);
        if (!byMeaning.has(key))
            byMeaning.set(key, claim);
    }
    return [...byMeaning.values()];
}
/** Finds the author's own statements in Markdown texts, and the claims among them. */
function readReport(texts) {
    const outlines = texts.map(({ text, origin }) => outlineOf(text, origin));
    const sentences = outlines.flatMap((outline) => outline.sentences);
    const candidates = withUndone(sentences.flatMap((sentence) => [...nameClaims(sentence), ...testsAddedClaims(sentence)]));
    const mentioned = candidates.map(({ claim }) => claim);
    const runs = readResults(outlines);
    const stated = [...sentences.flatMap((sentence) => prose_READERS.flatMap((read) => read(sentence))), ...runs.claims];
    const order = (claim) => texts.findIndex(({ origin }) => origin === claim.origin);
    const claims = withoutCovered([...mentioned, ...distinct(inLightOfOthers(stated, sentences, mentioned, runs.tests))]);
    const statements = sentences.map(statementOf);
    const disclosures = (0,once/* once */.O)(() => disclosuresIn(statements));
    return {
        claims: claims.sort((one, other) => order(one) - order(other) || one.line - other.line),
        contexts: contextsOf(candidates, sentences),
        statements,
        explainResults: (index) => sentences.slice(index, index + 1).flatMap(explainResults),
        get disclosures() {
            return disclosures();
        },
        mentions: [...new Set(sentences.flatMap(prose_namesIn))],
        describesWork: mentioned.some(({ firm }) => firm) || sentences.some(describesWork),
        tests: runs.tests,
    };
}


/***/ }),

/***/ 27778:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fn: () => (/* binding */ FILLER),
/* harmony export */   TB: () => (/* binding */ HEADING),
/* harmony export */   sV: () => (/* binding */ BOILERPLATE),
/* harmony export */   vq: () => (/* binding */ CONJUNCTION)
/* harmony export */ });
/* harmony import */ var _text_any_of_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2179);
// The words that divide a statement, and those of text that states nothing. Reports mix languages, so all are tried.

/** A whole token, in lower case, that stands between two parts of a statement. */
const CONJUNCTION = (0,_text_any_of_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(/^(?:and|and then|but|then|because|since|so|so that|while|plus|as well as|along with|&)$/, /^(?:y|e|pero|porque|luego|adem\u00e1s|as\u00ed que|mientras)$/, /^(?:v\u00e0|nh\u01b0ng|v\u00ec|r\u1ed3i|\u0111\u1ed3ng th\u1eddi|sau \u0111\u00f3)$/, /^(?:\u548c|\u53ca|\u4ee5\u53ca|\u5e76|\u4e26|\u5e76\u4e14|\u4e14|\u4f46|\u4f46\u662f|\u4e0d\u8fc7|\u540c\u65f6|\u7136\u540e|\u56e0\u4e3a|\u4ece\u800c)$/, /^(?:\u304a\u3088\u3073|\u53ca\u3073|\u307e\u305f|\u305d\u3057\u3066|\u304b\u3064|\u3057\u304b\u3057)$/);
/** Words that add nothing to check, beside those that the language tables mark as grammar. */
const FILLER = (0,_text_any_of_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(/^(?:there|it|that|them|both|called|named|line|lines|done|result|results|status|output)$/, /^(?:se|lo|le|que|ha|han|he|hemos|llamad[ao]|l\u00ednea|l\u00edneas|listo|hecho)$/, /^(?:\u0111\u00e3|\u0111\u01b0\u1ee3c|c\u00e1c|nh\u1eefng|m\u1ed9t|\u0111\u1ec1u|l\u00e0|b\u1ecb|d\u00f2ng|xong)$/, /^(?:[\u4e86\u7684\u5747\u5df2]|\u5b8c\u6210|\u7ed3\u679c|\u884c|\u5b8c\u4e86|\u7d50\u679c|[\u3041-\u309F]+)$/);
/** In a few words without a verb or a full stop, one of these makes a heading. */
const HEADING = (0,_text_any_of_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(/^(?:what|why|how|before|after|related|key|files? (?:changed|modified|added)|type of)\b/, /\b(?:summary|overview|description|changes?|changed|motivation|context|background|problem|solution|root cause)$/, /\b(?:details|notes?|testing|test plan|verification|validation|results?|checklist|impact|risks?|screenshots?)$/, /^(?:tests?|fix(?:es)?|added|removed|fixed|features?|usage|evidence|done|report)$/, /^(?:resumen|descripci\u00f3n|cambios|pruebas|motivaci\u00f3n|contexto|notas|qu\u00e9|por qu\u00e9|c\u00f3mo)/, /^(?:t\u00f3m t\u1eaft|m\u00f4 t\u1ea3|(?:c\u00e1c )?thay \u0111\u1ed5i|ki\u1ec3m th\u1eed|ki\u1ec3m tra|ghi ch\u00fa|b\u1ed1i c\u1ea3nh|k\u1ebft qu\u1ea3)(?: \S+)?$/, /^.{0,4}(?:\u6982\u8ff0|\u6458\u8981|\u603b\u7ed3|\u8b8a\u66f4|\u53d8\u66f4|\u6539\u52a8|\u80cc\u666f|\u8bf4\u660e|\u5185\u5bb9|\u9a8c\u8bc1|\u6d4b\u8bd5|\u6982\u8981|\u5909\u66f4\u70b9?|\u30c6\u30b9\u30c8|\u78ba\u8a8d|\u5099\u8003|\u76ee\u7684)$/);
/** Trailers, signatures, links to issues, the boxes of templates and courtesies. In lower case. */
const BOILERPLATE = (0,_text_any_of_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(/^[a-z]+(?:-[a-z]+)*-(?:by|id|session|checkpoint|name|url|to|with|on): /, /^\W*(?:generated|created|made|written|co-authored) (?:with|by|using) .{0,20}\b(?:claude|codex|copilot|cursor|devin|jules|gemini|aider|opencode|amp)\b/, /^(?:(?:clos|fix|resolv|ref|relat|see|issue|part of|cierra|corrige)\w*(?: to| issue)?:? )?(?:(?:(?:[\w./-]*#|[a-z]{2,10}-)\d+|https?:\/\/\S+)[ ,.]*(?:and )?)+$/, /^(?:link to devin (?:run|session)|requested by|(?:codex|jules) task)\b/, /^(?:let me know|please|feel free|thanks?|here(?:'s| is| are)|hope this|by submitting|n\/a)\b/, /^(?:i have (?:read|signed|performed a self-review)|my code follows|(?:bug ?fix|new feature|breaking change) \()/, /^(?:gracias|av\u00edsame|por favor|c\u1ea3m \u01a1n|vui l\u00f2ng|\u8c22\u8c22|\u5982\u6709.{0,6}\u8bf7|\u8bf7(?!\u6c42)|\u3088\u308d\u3057\u304f|\u3054\u78ba\u8a8d|\u3054\u4e0d\u660e)/);


/***/ }),

/***/ 94145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ partsOf)
/* harmony export */ });
/* harmony import */ var _grammar_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67957);
/* harmony import */ var _languages_statement_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27778);


const PUNCTUATION = ',;:\u3001.!\u2014\u2013|\u00b7-';
/** The colon of `test:unit`. */
function isWithinName({ text, start, end }, statement) {
    return text === ':' && /^\w:[a-z]/.test(statement.slice(start - 1, end + 1));
}
/** Divides a statement at its conjunctions and at `marks`. What stands in parentheses stays with its part. */
function partsOf(statement, marks = PUNCTUATION) {
    const parts = [[]];
    for (const token of (0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .tokensOf */ .k8)(statement)) {
        const isConjunction = token.shape !== 'code' && token.shape !== 'quote' && _languages_statement_words_js__WEBPACK_IMPORTED_MODULE_1__/* .CONJUNCTION */ .vq.test(token.text.toLowerCase());
        if (isConjunction || ((0,_grammar_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .isMark */ .qi)(token, marks) && !isWithinName(token, statement)))
            parts.push([]);
        else
            parts.at(-1)?.push(token);
    }
    return parts.flatMap((tokens) => {
        const [first, last] = [tokens[0], tokens.at(-1)];
        return first && last ? [{ start: first.start, end: last.end, tokens }] : [];
    });
}


/***/ })

};
;