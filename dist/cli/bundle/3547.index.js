"use strict";
exports.id = 3547;
exports.ids = [3547];
exports.modules = {

/***/ 70207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ definitionsOf)
});

// EXTERNAL MODULE: ./build/syntax/extent.js
var syntax_extent = __webpack_require__(38911);
// EXTERNAL MODULE: ./build/syntax/heads.js
var heads = __webpack_require__(95128);
// EXTERNAL MODULE: ./build/syntax/source.js
var source = __webpack_require__(23798);
;// CONCATENATED MODULE: ./build/syntax/stubs.js
/** A longer body does some work, whatever else it holds. */
const MAX_STUB_LENGTH = 4000;
const MAX_STUB_CODE = 240;
const NOTHING = /^(?:pass|\.\.\.|:|\(\)|Unit|return;?)?$/;
const CONSTANT = /^(?:return )?(?:None|null|nil|undefined|true|false|0(?:\.0)?|"\u00a4*|\[\]|\{\}|Ok\(\(\)\)|, )+;?$/i;
const EMPTY_ANSWER = /^(?:return )?(?:None|null|nil|undefined|true|false|0|"\u00a4|\[\]|\{\})(?:, nil)?;?$/i;
/** A parameter other than the receiver, and not one that is marked as unused. */
const TAKES_INPUT = /(?<!^func )\((?:&?(?:mut )?self, ?)?(?!&?(?:mut )?self\b)[a-zA-Z$]/;
const PLACEHOLDER = /^(?:(?:todo|unimplemented)! ?\(|TODO\(|\?\?\?)/;
const FAILURE = /^(?:raise|throw|panic!?|fail|fatalError|error|return (?:\w+, )*(?:errors\.New|fmt\.Errorf)|Err)\b/;
const UNFINISHED = /not[ _]?(?:yet[ _]?)?implemented|unimplemented|\b(?:todo|fixme|stub|placeholder)\b|implement (?:me|this|later)/i;
const UNSUPPORTED = /^throw (?:new )?UnsupportedOperationException\(\);?$/;
/** Marks of a member that is meant to have no body of its own. */
const ABSTRACT = /\babstract|\boverload\b|\b(?:Protocol|ABC|ABCMeta|Interface)\b|\bsubclass/i;
/** A hook that is there to be overridden, or a group of commands, is complete without a body. */
const HOOK = /(?:Hooks?|Listener|Observer|Visitor|Callbacks?)(?:Base)?\b|@\w+\.group\b|@hookspec\b/;
const CONSTRUCTOR = /^(?:constructor|__construct|__init__|initialize|init)$/;
function squeezed(text) {
    return text.replace(/\s+/g, ' ').trim();
}
function isStub(source, { kind, name, head, extent: { body }, parent }) {
    if (kind !== 'function' || body === null || body.end - body.start > MAX_STUB_LENGTH)
        return false;
    // These braces are the default of a type parameter.
    if (source.bare.startsWith('= {', body.start - 3) && /^\}[>,]/.test(source.bare.slice(body.end, body.end + 2)))
        return false;
    const code = squeezed(source.bare.slice(body.start, body.end));
    if (code.length > MAX_STUB_CODE)
        return false;
    const written = source.text.slice(body.start, body.end);
    const heads = [head, parent?.head].map((one) => (one ? source.bare.slice(one.start, one.word) + one.code : ''));
    if (ABSTRACT.test(heads.join('\n')) || /\bsubclass/i.test(written))
        return false;
    const mayBeEmpty = CONSTRUCTOR.test(name) || name === parent?.name || HOOK.test(heads.join('\n'));
    if (NOTHING.test(code))
        return UNFINISHED.test(written) || !mayBeEmpty;
    if (PLACEHOLDER.test(code) || UNSUPPORTED.test(code))
        return true;
    if (FAILURE.test(code))
        return UNFINISHED.test(written);
    if (EMPTY_ANSWER.test(code) && TAKES_INPUT.test(head.code) && !/\boverride\b/i.test(heads[0] ?? ''))
        return true;
    // A returned string may hold such a word for any reason; in a comment it is about the code.
    return (CONSTANT.test(code) && UNFINISHED.test(written) && !UNFINISHED.test(source.visible.slice(body.start, body.end)));
}

// EXTERNAL MODULE: ./build/syntax/tokens.js
var tokens = __webpack_require__(55709);
;// CONCATENATED MODULE: ./build/syntax/definitions.js





/** Words that stand before a bracket as the name of a method would. */
const CONTROL_WORD = /^(?:if|for|foreach|while|switch|catch|function|return|using|lock|synchronized|with|when|super)$/;
function nameBy({ pattern, afterParameters }, source, head) {
    const match = pattern.exec(head.code);
    if (!match?.[1])
        return null;
    if (afterParameters) {
        const next = source.closerOf(head.word + match[0].length - 1) + 1;
        if (CONTROL_WORD.test(match[1]) || (0,tokens/* matchAt */.pF)(afterParameters, source.bare, next) === null)
            return null;
    }
    if (!match[1].startsWith('"'))
        return match[1];
    // A quoted name, such as Kotlin's in backticks, is blanked in the bare view.
    const start = head.word + match[0].lastIndexOf(match[1]);
    return source.text.slice(start + 1, start + match[1].length - 1);
}
function definitionAt(source, head, parent) {
    for (const form of source.language.definitions ?? []) {
        const name = nameBy(form, source, head);
        if (name === null)
            continue;
        const extent = (0,syntax_extent/* blockAt */.Vb)(source, head.word);
        const endLine = source.lineAt(Math.max(head.word, extent.end - 1));
        const definition = { name, line: head.line, endLine, kind: form.kind, isStub: false, head, extent, parent };
        return { ...definition, isStub: isStub(source, definition) };
    }
    return null;
}
const definitionsOf = (0,source/* perSource */.xs)((source) => {
    const definitions = [];
    let parent = null;
    for (const head of source.language.definitions ? (0,heads/* headsOf */.j)(source) : []) {
        while (parent !== null && parent.extent.end <= head.word)
            parent = parent.parent;
        const definition = definitionAt(source, head, parent);
        if (definition === null)
            continue;
        definitions.push(definition);
        parent = definition;
    }
    return definitions;
});


/***/ }),

/***/ 38911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BT: () => (/* binding */ statementAt),
/* harmony export */   Vb: () => (/* binding */ blockAt),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   k7: () => (/* binding */ firstWordOf)
/* harmony export */ });
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66546);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23798);
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55709);



/** How far a statement is followed outside brackets, so that no input takes more than linear time. */
const MAX_STEPS = 2000;
const MAX_CONTINUATIONS = 30;
const REST_OF_LITERAL = /[\u00a4\n]*\u00a4/y;
const UNFINISHED = /(?:[=.+|&?\\]|=>|->|\bwhere|\.(?:to|not_to|to_not))$/;
const CONTINUATION = /\s{0,200}(?:[{.?:=|&+]|->|(?:where|throws|extends|implements)\b)/y;
const CHAINED = /\s{0,200}&?\./y;
function goesOn({ bare, language }, lineBreak, isInClause) {
    if (bare[lineBreak + 1] === _source_js__WEBPACK_IMPORTED_MODULE_0__/* .FILLER */ .Fn)
        return true;
    const tail = bare.slice(Math.max(0, lineBreak - 80), lineBreak).trimEnd();
    if (language.blocks === 'indent')
        return tail.endsWith('\\');
    if (tail.endsWith(','))
        return isInClause || language.blocks === 'end';
    if (UNFINISHED.test(tail) && !/(?:\+\+|[\w>\]][?|])$/.test(tail))
        return true;
    if (isInClause && !tail.endsWith('}') && /\bwhere\b/.test(tail))
        return true;
    return (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .matchAt */ .pF)(language.blocks === 'end' || tail.endsWith('}') ? CHAINED : CONTINUATION, bare, lineBreak) !== null;
}
/** From `from` to the end of its statement. The body is the last block in braces, or else what follows `=` or `=>`. */
function statementAt(source, from) {
    const { bare } = source;
    let block = null;
    let assigned = null;
    let isInClause = false;
    let blocks = 0;
    let breaks = 0;
    let at = from;
    for (let steps = 0; at < bare.length && steps < MAX_STEPS; at += 1, steps += 1) {
        const character = bare[at] ?? '';
        if ('([{'.includes(character)) {
            const closer = source.closerOf(at);
            if (character === '{' && closer > at) {
                block = { start: at + 1, end: closer };
                blocks += 1;
            }
            at = closer;
        }
        else if (character === '=' && block === null)
            assigned = bare[at + 1] === '>' ? at + 2 : (assigned ?? at + 1);
        else if (character === 'w' && bare.startsWith('where', at))
            isInClause = true;
        else if (';)]}'.includes(character))
            break;
        else if (character === _source_js__WEBPACK_IMPORTED_MODULE_0__/* .FILLER */ .Fn)
            at += ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .matchAt */ .pF)(REST_OF_LITERAL, bare, at)?.length ?? 1) - 1;
        else if (character === '\n') {
            breaks += 1;
            if (breaks > MAX_CONTINUATIONS || !goesOn(source, at, isInClause && block === null))
                break;
        }
    }
    // In `= try { \u2026 } catch { \u2026 }` no one block is the body.
    return { end: at, body: assigned !== null && blocks !== 1 ? { start: assigned, end: at } : block };
}
/** The offset of the first character of a line that is not blank; its end if there is none. */
function firstWordOf(source, line) {
    const end = source.endOf(line);
    let at = source.startOf(line);
    while (at < end && (0,_scan_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlankAt */ .ML)(source.bare, at))
        at += 1;
    return at;
}
function indentOf(source, line) {
    return firstWordOf(source, line) - source.startOf(line);
}
const CLAUSE = /(?:rescue|ensure|else|elsif|elseif|after|catch)\b/y;
/** For each line that opens an indented block, the block's last line and the line after it. */
const indentedBlocks = (0,_source_js__WEBPACK_IMPORTED_MODULE_0__/* .perSource */ .xs)((source) => {
    const blocks = new Map();
    const open = [];
    let last = 0;
    function closeDownTo(indent, next) {
        while ((open.at(-1)?.indent ?? -1) >= indent)
            blocks.set(open.pop()?.line ?? 0, { last, next });
    }
    for (let line = 1; line <= source.lineCount; line += 1) {
        const word = firstWordOf(source, line);
        if (word === source.endOf(line))
            continue;
        const isClause = source.language.blocks === 'end' && (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .matchAt */ .pF)(CLAUSE, source.bare, word) !== null;
        if (!isClause && !`${_source_js__WEBPACK_IMPORTED_MODULE_0__/* .FILLER */ .Fn})]}`.includes(source.bare[word] ?? '')) {
            const indent = word - source.startOf(line);
            closeDownTo(indent, line);
            open.push({ line, indent });
            if (source.language.blocks === 'indent')
                line = Math.max(line, source.lineAt(statementAt(source, word).end));
        }
        last = line;
    }
    closeDownTo(0, source.lineCount + 1);
    return blocks;
});
function colonAfter(source, from, end) {
    for (let at = from; at < end; at = source.closerOf(at) + 1)
        if (source.bare[at] === ':')
            return at;
    return null;
}
/** The definition or call whose first word is at `from`, with the block that it opens. */
function blockAt(source, from) {
    const head = statementAt(source, from);
    const { blocks = 'braces' } = source.language;
    if (blocks === 'braces')
        return head;
    const line = source.lineAt(from);
    const { last, next } = indentedBlocks(source).get(line) ?? { last: line, next: line + 1 };
    const end = Math.max(head.end, source.endOf(last));
    if (blocks === 'indent') {
        const colon = colonAfter(source, from, head.end);
        return { end, body: colon === null ? null : { start: colon + 1, end } };
    }
    const inline = /\bend\s*$/.exec(source.bare.slice(from, Math.min(source.endOf(line), from + _source_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_LINE */ .MV)));
    if (inline)
        return { end, body: { start: Math.min(head.end + 1, from + inline.index), end: from + inline.index } };
    const closer = firstWordOf(source, next);
    const isClosed = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .matchAt */ .pF)(/end\b/y, source.bare, closer) !== null && indentOf(source, next) === indentOf(source, line);
    return isClosed ? { end: source.endOf(next), body: { start: head.end, end } } : { end, body: head.body };
}


/***/ }),

/***/ 95128:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ headsOf)
/* harmony export */ });
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66546);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23798);
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55709);



function afterAnnotation({ bare, language, closerOf }, at) {
    const opening = language.annotation ? (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .matchAt */ .pF)(language.annotation, bare, at) : null;
    if (opening === null)
        return null;
    return (0,_scan_js__WEBPACK_IMPORTED_MODULE_2__/* .afterBlanks */ .kE)(bare, closerOf(at + opening.length - 1) + 1);
}
/** A line break, or within a line the place after a brace or semicolon where another statement starts. */
const BREAK = /\n|(?:[{;}]|<\?php) (?=[\w@#[])/g;
const headsOf = (0,_source_js__WEBPACK_IMPORTED_MODULE_0__/* .perSource */ .xs)((source) => {
    const { bare } = source;
    const heads = [];
    for (let at = 0; at < bare.length;) {
        const start = (0,_scan_js__WEBPACK_IMPORTED_MODULE_2__/* .afterBlanks */ .kE)(bare, at);
        let word = start;
        for (let next = afterAnnotation(source, word); next !== null; next = afterAnnotation(source, word))
            word = next;
        const line = source.lineAt(word);
        const code = bare.slice(word, Math.min(source.endOf(line), word + _source_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_LINE */ .MV));
        if (code !== '' && code[0] !== _source_js__WEBPACK_IMPORTED_MODULE_0__/* .FILLER */ .Fn)
            heads.push({ line, start, word, code });
        BREAK.lastIndex = word;
        at = BREAK.test(bare) ? BREAK.lastIndex : bare.length;
    }
    return heads;
});


/***/ }),

/***/ 43547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  definitionsIn: () => (/* binding */ definitionsIn),
  fileRole: () => (/* reexport */ fileRole),
  testsIn: () => (/* binding */ testsIn),
  withoutComments: () => (/* binding */ withoutComments)
});

// EXTERNAL MODULE: ./build/syntax/definitions.js + 1 modules
var definitions = __webpack_require__(70207);
// EXTERNAL MODULE: ./build/syntax/source.js
var syntax_source = __webpack_require__(23798);
// EXTERNAL MODULE: ./build/syntax/tests.js
var tests = __webpack_require__(39422);
// EXTERNAL MODULE: ./build/text/any-of.js
var any_of = __webpack_require__(2179);
;// CONCATENATED MODULE: ./build/syntax/file-role.js

const CODE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kts?|cs|rb|php|swift|exs?|dart|scala|lua|c|cc|cpp|h|sh|vue|svelte)$/;
/** The environment or the command that is called "test". */
const NAMESAKE = /\/(?:environments|commands)\/test\.[a-z]{2,3}$/;
/** The first that matches decides. */
const CONVENTIONS = [
    {
        role: 'generated',
        folders: [/\/(?:node_modules|__pycache__|__generated__|\.next|\.yarn|Pods)\//, /^\/(?:vendor|third[-_]party)\//],
    },
    { role: 'test', folders: [/\/(?:__fixtures__|__snapshots__|testdata|(?:tests?|spec|__tests__)\/fixtures)\//] },
    {
        role: 'lock',
        names: [
            /\.(?:lock|lockb|lockfile)$|[-.]lock\.(?:json|yaml|hcl|toml)$/,
            /^(?:npm-shrinkwrap\.json|go\.(?:work\.)?sum|Package\.resolved)$/,
        ],
    },
    {
        role: 'manifest',
        names: [
            /^(?:package|composer|deno|jsr|bower|vcpkg)\.jsonc?$|^(?:pnpm-workspace|pubspec|environment)\.ya?ml$/,
            (0,any_of/* anyOf */.E)(/^(?:pyproject\.toml|setup\.(?:py|cfg)|Pipfile)$/, /^(?:(?:[\w.-]*[-_.])?(?:requirements|constraints)[\w.-]*\.(?:txt|in))$/),
            /^(?:go\.(?:mod|work)|Cargo\.toml|Gemfile|Podfile|mix\.exs|Package\.swift|pom\.xml|build\.sbt|conanfile\.\w+)$/,
            /^(?:(?:build|settings)\.gradle(?:\.kts)?|packages\.config|Directory\.(?:Packages|Build)\.props)$/,
            /\.(?:gemspec|podspec|[cf]sproj|vbproj|nuspec|cabal|rockspec|versions\.toml)$/,
        ],
    },
    {
        role: 'ci',
        folders: [/^\/\.(?:github|gitea|forgejo)\/(?:workflows|actions)\//, /^\/\.(?:circleci|buildkite|woodpecker|ci)\//],
        names: [
            /^\.(?:gitlab-ci|travis|drone|cirrus|woodpecker)\.ya?ml$|^Jenkinsfile/,
            /^\.?(?:azure-pipelines[\w.-]*|bitbucket-pipelines|appveyor|cloudbuild)\.ya?ml$/,
        ],
    },
    {
        role: 'generated',
        folders: [/\/(?:dist|generated)\//],
        names: [
            (0,any_of/* anyOf */.E)(/\.(?:min\.(?:js|css)|(?:js|css)\.map|pb\.\w+|g\.(?:cs|dart)|[Dd]esigner\.cs)$/, /[._](?:generated|gen|pb2\w*)\.\w+$/),
        ],
    },
    { role: 'docs', names: [/^(?:README|CHANGELOG|CONTRIBUTING|AGENTS|CLAUDE|SKILL)\b.*\.(?:mdx?|rst|txt)$/i] },
    {
        role: 'test',
        folders: [
            /\/(?:tests?|testing|testsuite|__tests?__|__mocks__|e2e|cypress|step_definitions)\//i,
            /\/(?:unit|integration|e2e|functional|acceptance|smoke|system|ui)[-_]?tests?\/|[-_.](?:tests|e2e)_*\//i,
            /\/test[-_]?(?:utils?|helpers?|support|fixtures|data|suites?|cases)\//i,
            /\/src\/\w+Test\/|\w(?:\.Test|Tests|\.Specs)\//,
        ],
        names: [
            /^[^.].*(?:[._-]test|[._](?:e2e-)?spec|\.e2e|\.cy|\.test-(?:d|utils?|helpers?))\.[cm]?[jt]sx?$/,
            /^tests?(?:[-_.][\w.-]+)?\.[cm]?[jt]sx?$/,
            /^(?:test_.*|tests?|conftest)\.py$|^test_.*\.(?:rb|c|cc|cpp|sh|lua|R)$|^(?:tests\.rs|tests?\.sh)$/,
            (0,any_of/* anyOf */.E)(/_(?:tests?|spec|unittest)\.(?:py|go|rs|rb|exs|dart|lua|c|cc|cpp|sh|php|clj|zig)$/, /\.(?:test|spec)\.(?:sh|py|lua)$/),
            (0,any_of/* anyOf */.E)(/(?:[a-z\d](?:Tests?|TestCase|IT)|[A-Z]Tests?)\.(?:java|kt|scala|groovy|cs|fs|vb|php|swift|m)$/, /Spec\.(?:scala|groovy)$/),
            /\.(?:bats|feature|snap|Tests\.ps1)$/,
        ],
    },
    {
        role: 'docs',
        names: [
            /\.(?:md|mdx|mdc|markdown|rst|adoc|asciidoc|rdoc|org|tex|[1-8])$/i,
            /^(?:README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CHANGELOG|CHANGES|HISTORY|CONTRIBUTORS)(?:[-_][A-Z\d.]+)?(?:\.txt)?$/,
        ],
    },
    // Outside Ruby and Jasmine, a folder of this name as often holds a specification or the code that models one.
    { role: 'test', folders: [/^(?!.*\/(?:src|lib|docs?)\/).*\/spec\//] },
    {
        role: 'asset',
        names: [
            /\.(?:png|jpe?g|gif|svg|ico|icns|webp|avif|bmp|psd|pdf|mp[34]|wav|ogg|webm|mov|woff2?|[ot]tf|eot)$/i,
            /\.(?:zip|gz|tgz|jar|wasm|bin|dll|so|exe|csv|tsv|parquet|xlsx?|docx?|pptx?)$/i,
        ],
    },
    {
        role: 'config',
        names: [
            /^\.|\.(?:jsonc?|json5|ya?ml|toml|ini|cfg|conf|env|properties|xml|plist|props|targets|slnx?|runsettings|dist)$/,
            (0,any_of/* anyOf */.E)(/\.(?:config|conf|workspace)\.[cm]?[jt]s$/, /^(?:Dockerfile|Containerfile|docker-compose)/, /\.(?:dockerfile|mk|cmake)$/),
            /^(?:(?:GNUm|M|m)akefile|[Jj]ustfile|Rakefile|Procfile|Brewfile|CODEOWNERS|CMakeLists\.txt|noxfile\.py)$/,
        ],
    },
];
/** No convention needs more of a name than this, and the bound keeps the patterns cheap. */
const MAX_NAME = 255;
function roleByConvention(path) {
    const slash = path.lastIndexOf('/');
    const name = path.slice(slash + 1).slice(-MAX_NAME);
    const folder = `/${path.slice(0, slash + 1)}`;
    if (NAMESAKE.test(folder.slice(-MAX_NAME) + name))
        return 'source';
    const role = CONVENTIONS.find(({ names, folders }) => names?.some((one) => one.test(name)) || folders?.some((one) => one.test(folder)))?.role;
    if (role !== undefined && role !== 'asset')
        return role;
    return /\/(?:docs?|documentation)\//i.test(folder) && !CODE.test(name) ? 'docs' : (role ?? 'source');
}
/** Many checks ask about each changed file, and an answer takes some forty patterns. */
const known = new Map();
/** What a file is for, going by its path alone. A test's helpers and fixtures are `test` too. */
function fileRole(path) {
    const role = known.get(path) ?? roleByConvention(path);
    known.set(path, role);
    return role;
}

;// CONCATENATED MODULE: ./build/syntax/index.js




/** The lines of a file, with comments and docstrings blanked. In an unknown language nothing is. */
function withoutComments(path, text) {
    return ((0,syntax_source/* sourceOf */.vz)(path, text)?.visible ?? text).split(/\r?\n/);
}
/** Found by their form, so one that is missing here may still be defined, as by a macro or by destructuring. */
function definitionsIn(path, text) {
    const source = (0,syntax_source/* sourceOf */.vz)(path, text);
    if (source === null)
        return [];
    return (0,definitions/* definitionsOf */.m)(source).map(({ name, line, endLine, kind, isStub }) => ({ name, line, endLine, kind, isStub }));
}
/** Whatever has the form of a test, also in a file that no runner would collect. */
function testsIn(path, text) {
    const source = (0,syntax_source/* sourceOf */.vz)(path, text);
    return (source ? (0,tests/* testsOf */.V)(source) : []).map(({ name, line, endLine, skipped, focused, parameterised }) => {
        return { name, line, endLine, skipped, focused, parameterised };
    });
}


/***/ }),

/***/ 69349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ languageOf)
});

// EXTERNAL MODULE: ./build/text/paths.js
var paths = __webpack_require__(67583);
// EXTERNAL MODULE: ./build/syntax/scan.js
var scan = __webpack_require__(66546);
// EXTERNAL MODULE: ./build/syntax/tokens.js
var tokens = __webpack_require__(55709);
;// CONCATENATED MODULE: ./build/syntax/languages/c.js


const c = {
    files: ['c', 'h', 'cc', 'cpp', 'cxx', 'hh', 'hpp', 'hxx', 'cu', 'mm', 'proto'],
    lexicon: (0,scan/* lexicon */.Jj)((0,tokens/* plain */.pj)(/#include ?<[^>\n]{0,200}>/), tokens/* SLASH_COMMENT */.MB, tokens/* STAR_COMMENT */.PQ, tokens/* CHARACTER */.Cw, (0,tokens/* quoted */.TL)(/R"\w{0,16}\(/, { multiline: true, raw: true, closer: (opener) => `)${opener.slice(2, -1)}"` }), (0,tokens/* quoted */.TL)(/"/)),
    definitions: [
        { kind: 'class', pattern: /^(?:typedef )?(?:class|struct|union|message|service) (\w+)(?![\w;]| [\w*&](?!inal))/ },
        { kind: 'type', pattern: /^(?:typedef )?(?:enum(?: class)?|using(?= \w+ =)) (\w+)/ },
        { kind: 'module', pattern: /^namespace (\w+)/ },
        { kind: 'variable', pattern: /^# ?define (\w+)/ },
        {
            kind: 'function',
            pattern: /^(?!(?:return|else|new)\b)(?:[\w:<>,]+[ *&]+){1,8}(?:\w+::)*~?(\w+) ?\(/,
            afterParameters: /\s{0,80}(?:\{|const\b|noexcept\b|override\b)/y,
        },
    ],
    tests: {
        call: /^(?:TEST(?:_F|_P)?\(\w+,|(?:TEST_CASE|SCENARIO|BOOST_AUTO_TEST_CASE)(?=\())/,
        named: /^test_/,
        skipMark: /\bDISABLED_/,
        skipCall: /\bGTEST_SKIP\(/,
        parameterised: /^TEST_P\b|\bSECTION\(/,
    },
};

// EXTERNAL MODULE: ./build/text/any-of.js
var any_of = __webpack_require__(2179);
;// CONCATENATED MODULE: ./build/syntax/languages/csharp.js



const MODIFIER = '(?:(?:public|protected|private|internal|static|sealed|abstract|virtual|override|async|partial|readonly|const|required|unsafe|extern|file) )';
const TYPE = String.raw `(?!(?:return|new|throw|else|await|yield|case)\b)(?:[\w.]+(?:<[^=]*>)?|\([^()]*\))[?[\]]*`;
const csharp = {
    files: ['cs', 'csx'],
    lexicon: (0,scan/* lexicon */.Jj)((0,tokens/* plain */.pj)(/#(?:region|error|warning)\b.*/), tokens/* SLASH_COMMENT */.MB, tokens/* STAR_COMMENT */.PQ, tokens/* CHARACTER */.Cw, (0,tokens/* literal */.eu)(/(?:@\$?|\$@)"(?:[^"]|""){0,20000}"?/), (0,tokens/* quoted */.TL)(/"{3,20}/, { multiline: true, raw: true }), 
    // A doubled brace stands for itself, so such a string is read without its interpolations.
    (0,tokens/* quoted */.TL)(/\$"(?!""|[^"\n]{0,200}\{\{)/, { interpolation: '{' }), (0,tokens/* quoted */.TL)(/"/)),
    // A directive may stand among the attributes.
    annotation: /\[|#(?:pragma|if|else|endif)\b.*/y,
    definitions: [
        { kind: 'class', pattern: new RegExp(`^${MODIFIER}*(?:record (?:class |struct )?|class |struct )(\\w+)`) },
        { kind: 'type', pattern: new RegExp(`^${MODIFIER}*(?:interface|enum) (\\w+)`) },
        {
            kind: 'function',
            pattern: new RegExp(`^${MODIFIER}*${TYPE} (?:\\w+\\.)?(\\w+)(?:<[^()]*>)? ?\\(`),
            afterParameters: /\s{0,80}(?:[{;:]|=>|where\b)/y,
        },
        { kind: 'variable', pattern: new RegExp(`^${MODIFIER}+${TYPE} (\\w+)\\s*(?:[=;{]|$)`) },
    ],
    tests: {
        marked: /[[,] ?(?:\w+\.)*(?:\w*Fact|\w*Theory|Test|TestCase|TestCaseSource|(?:Data)?TestMethod)\b/,
        skipMark: /\bSkip ?=|[[,] ?(?:Ignore|Explicit)\b/,
        skipCall: /\b(?:Assert\.(?:Ignore|Inconclusive|Skip\w*)|Skip\.If\w*)\(/,
        conditional: /Skip(?:\.If|When|Unless)/,
        parameterised: /Theory\b|\[(?:TestCase\w*|DataRow|DynamicData)\b/,
        assertion: (0,any_of/* anyOf */.E)(/\b(?:\w{0,40}Assert\w{0,40}(?=[.(])(?!\.(?:Skip|Ignore|Inconclusive))|Should\w*(?=[(<])(?<=\.\w+)|Verify\w*(?=\())/, /\b(?:Should(?=\.[A-Z])|Received(?=\()|ExpectedException)/),
    },
    suppression: /#pragma warning disable(?: \w+(?:, ?\w+)*)?|#nullable disable|\bSuppressMessage\(/,
    testProbe: /(?:StartsWith|Contains)\("(?:[xXnN][uU]nit|testhost|Microsoft\.(?:VisualStudio\.)?Test)|IsEnvironment\("Test/,
    exit: /\bEnvironment\.Exit\(0\)/,
};

;// CONCATENATED MODULE: ./build/syntax/languages/dart.js


const dart = {
    files: ['dart'],
    lexicon: (0,scan/* lexicon */.Jj)(tokens/* SLASH_COMMENT */.MB, tokens/* NESTING_STAR_COMMENT */.iY, (0,tokens/* quoted */.TL)(/\br(?:"""|'''|["'])/, { multiline: true, raw: true }), (0,tokens/* quoted */.TL)(/"""|'''/, { multiline: true }), (0,tokens/* quoted */.TL)(/["']/, { interpolation: '${' })),
    annotation: /@\w+\(?/y,
    definitions: [
        { kind: 'class', pattern: /^(?:[a-z]+ ){0,3}(?:class|mixin|extension) (\w+)/ },
        { kind: 'type', pattern: /^(?:enum|typedef) (\w+)/ },
        { kind: 'variable', pattern: /^(?:static |late )*(?:const|final|var) (?:[\w<>?,]+ )?(\w+) ?[=;]/ },
        { kind: 'function', pattern: /^(?:[\w<>?,]+ ){0,5}(\w+)\(/, afterParameters: / ?(?:async\*? )?(?:\{|=>)/y },
    ],
    tests: { call: /^test(?:Widgets)?(?=\()/, group: /^group(?=\()/, skipCall: /\bskip: (?:true|")/ },
};

;// CONCATENATED MODULE: ./build/syntax/languages/elixir.js


const elixir = {
    files: ['ex', 'exs'],
    lexicon: (0,scan/* lexicon */.Jj)((0,tokens/* plain */.pj)(/(?<!\w)\?\\?["'#]/), (0,tokens/* lineComment */.Gi)(/#/), (0,tokens/* blockComment */.pv)(/@(?:module|type)?doc (?:~[sS])?"""/, () => '"""'), (0,tokens/* quoted */.TL)(/(?:~[a-zA-Z])?(?:"""|''')/, { multiline: true }), (0,tokens/* quoted */.TL)(/~[a-zA-Z][([{<|/"']/, { multiline: true, closer: tokens/* pairedCloser */.A_ }), (0,tokens/* quoted */.TL)(/["']/, { multiline: true, interpolation: '#{' })),
    blocks: 'end',
    annotation: /@tag .{1,200}/y,
    definitions: [
        { kind: 'function', pattern: /^def(?:p|macrop?|guardp?|delegate)? (\w+[?!]?)/ },
        { kind: 'module', pattern: /^def(?:module|protocol) (?:\w+\.)*(\w+)/ },
        { kind: 'type', pattern: /^@(?:typep?|opaque) (\w+)/ },
        { kind: 'variable', pattern: /^@(?!(?:spec|impl|doc|moduledoc|behaviour|callback)\b)(\w+) / },
    ],
    tests: {
        call: /^(?:test|property)(?= ")/,
        group: /^describe(?= ")/,
        skipMark: /@tag :?skip\b/,
        skipFile: /@moduletag :skip\b/,
        conditional: /@tag skip: (?!true|")/,
    },
};

;// CONCATENATED MODULE: ./build/syntax/languages/go.js



const go = {
    files: ['go'],
    lexicon: (0,scan/* lexicon */.Jj)(
    // A directive is written as a comment, but the compiler acts on it.
    (0,tokens/* plain */.pj)(/^\/\/go:.*/), tokens/* SLASH_COMMENT */.MB, tokens/* STAR_COMMENT */.PQ, tokens/* CHARACTER */.Cw, (0,tokens/* quoted */.TL)(/"/), (0,tokens/* quoted */.TL)(/`/, { multiline: true, raw: true })),
    definitions: [
        { kind: 'function', pattern: /^func (?:\([^)]*\) )?([^\s([]+)[([]/ },
        { kind: 'class', pattern: /^(?:type )?(\w+)(?:\[.*\])? +struct ?\{/ },
        { kind: 'type', pattern: /^type (\w+)/ },
        { kind: 'variable', pattern: /^(?:const|var) (\w+)/ },
        { kind: 'variable', pattern: /^(\w+) +(?::=|(?:[\w.]+ +)?= )/ },
    ],
    tests: {
        call: /^[FPX]?(?:It|Specify)(?=\(")/,
        group: /^(?:var _ = )?[FPX]?(?:Describe|Context|When)(?=\(")/,
        named: /^(?:Test|Fuzz|Example)(?![a-z])(?!Main$)/,
        skipMark: /^(?:var _ = )?[PX](?:It|Specify|Describe|Context|When)\(/,
        skipCall: /\b(?:t|tb|f|T\(\))\.Skip(?:f|Now)?\(/,
        skipFile: /^\/\/ ?(?:go:build|\+build) .*/m,
        conditional: /build (?!(?:ignore|never|skip)\b)/,
        focusMark: /^(?:var _ = )?F(?:It|Specify|Describe|Context|When)\(/,
        parameterised: /\.(?:Run|Fuzz)\(/,
        assertion: (0,any_of/* anyOf */.E)(/\b(?:(?:t|tb|b)\.(?:Error|Fatal|Fail)\w*(?=\()|(?:assert|require|must)\w*(?=[.(])|Expect(?=\())/, /(?<=\b(?:s|suite)\.)(?:Require|Assert|(?:No)?Error|(?:Not)?(?:Equal|Nil|Empty|Contains)|True|False|Len)(?=\()/),
    },
    suppression: /\/\/ ?(?:nolint(?::[\w,]+)?|lint:(?:file-)?ignore \w+)/,
    testProbe: /\btesting\.Testing\(\)|flag\.Lookup\("test\.|os\.Args\[0\], "\.test/,
    exit: /\bos\.Exit\(0\)/,
};

;// CONCATENATED MODULE: ./build/syntax/languages/java.js



const java_MODIFIER = '(?:(?:public|protected|private|static|final|abstract|default|synchronized|native|sealed|def) )';
const java_TYPE = String.raw `(?!(?:return|new|throw|else|assert|yield|case)\b)[\w.]+(?:<[^()=]*>)?(?:\[\])*`;
const java = {
    files: ['java'],
    lexicon: (0,scan/* lexicon */.Jj)(tokens/* SLASH_COMMENT */.MB, tokens/* STAR_COMMENT */.PQ, tokens/* CHARACTER */.Cw, (0,tokens/* quoted */.TL)(/"""/, { multiline: true }), (0,tokens/* quoted */.TL)(/"/)),
    annotation: /@(?!interface\b)[\w.:]+\(?/y,
    definitions: [
        { kind: 'class', pattern: new RegExp(`^${java_MODIFIER}*(?:class|record) (\\w+)`) },
        { kind: 'type', pattern: new RegExp(`^${java_MODIFIER}*(?:@?interface|enum) (\\w+)`) },
        {
            kind: 'function',
            pattern: new RegExp(`^${java_MODIFIER}*(?:<[^()]*> )?(?:@\\w+ )?${java_TYPE} (\\w+) ?\\(`),
            afterParameters: /\s{0,80}(?:[{;]|throws\b)/y,
        },
        { kind: 'variable', pattern: new RegExp(`^${java_MODIFIER}+(?:volatile |transient )?${java_TYPE} (\\w+) ?[=;]`) },
    ],
    tests: {
        marked: /@(?:[\w.]+\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory|Property)\b/,
        named: /^test[A-Z_]/,
        unmarked: /\b(?:private|static|protected)\b|\btest\w*\((?!\))/,
        skipMark: /@(?:[\w.]+\.)?(?:Disabled|Ignore|Enabled(?=[A-Z]))\w*|\benabled ?= ?false/,
        skipCall: /\b(?:assume(?:True|False|That)\(|Assumptions\.abort\(|throw new SkipException)/,
        conditional: /@(?:Dis|En)abled[A-Z]|assume(?!True\(false|False\(true)[A-Z]/,
        parameterised: /@(?:ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory|RunWith\(Parameterized)|dataProvider/,
        assertion: (0,any_of/* anyOf */.E)(/\b(?:assert\w*|verify\w*(?= ?[({])|fail(?=\()|expect\w*(?= ?[({=])|andExpect)/, /\b(?:should[A-Z]\w*(?<!fun \w+|void \w+))/),
    },
    suppression: /@SuppressWarnings\([^)]*\)?|\/\/ ?(?:NOSONAR|NOPMD|CHECKSTYLE: ?OFF)/,
    testProbe: (0,any_of/* anyOf */.E)(/(?:forName|startsWith|contains)\("(?:org\.)?(?:junit|testng)/, /get(?:Property|Boolean)\("(?:surefire|org\.gradle\.test|(?:is)?[tT]est(?:ing|\.?[mM]ode)?")/),
    exit: /\b(?:System\.exit|halt)\(0\)/,
};

;// CONCATENATED MODULE: ./build/syntax/jsx.js

/** `<T>(value: T) => \u2026` and its like, which stand where an element could. */
const TYPE_PARAMETERS = /<(?:const )?[A-Z]\w{0,40}(?:>\(|\s?[,=]| extends )/y;
/** Reads from a tag's `<` past its `>`. */
function readTag(scanner, start) {
    const { text, mark, nested } = scanner;
    let angles = 0;
    for (let at = start; at < text.length;) {
        const character = text[at] ?? '';
        if (character === '"' || character === "'")
            at = (0,tokens/* readQuoted */.zt)(scanner, at, character, { multiline: true, raw: true });
        else if (character === '{')
            at = nested(at + 1, '}') + 1;
        else if (text.startsWith('//', at))
            at = mark('comment', at, (0,tokens/* lineEnd */.kd)(text, at));
        else if (character === '>' && --angles === 0)
            return at + 1;
        else {
            if (character === '<')
                angles += 1;
            at += 1;
        }
    }
    return text.length;
}
function readElement(scanner, start) {
    const { text, mark, nested } = scanner;
    const markup = /[<{]/g;
    let depth = 0;
    for (let at = start;;) {
        if (text[at] === '{')
            at = nested(at + 1, '}') + 1;
        else {
            const isClosing = text[at + 1] === '/';
            at = readTag(scanner, at);
            if (isClosing)
                depth -= 1;
            else if (text[at - 2] !== '/')
                depth += 1;
        }
        if (depth <= 0 || at >= text.length)
            return at;
        markup.lastIndex = at;
        at = mark('text', at, markup.exec(text)?.index ?? text.length);
        if (at === text.length)
            return at;
    }
}
/** The text between tags is a literal, whatever slashes and apostrophes it holds. */
const JSX_ELEMENT = {
    opener: /<(?=[A-Za-z_>])/,
    read(scanner, start) {
        const isElement = (0,tokens/* expectsOperand */.YE)(scanner, start) && (0,tokens/* matchAt */.pF)(TYPE_PARAMETERS, scanner.text, start) === null;
        return isElement ? readElement(scanner, start) : start + 1;
    },
};

;// CONCATENATED MODULE: ./build/syntax/languages/javascript.js




const TOKENS = [
    (0,tokens/* plain */.pj)(/^#!.*|\\./),
    (0,tokens/* lineComment */.Gi)(/(?<!\bhttps?:)\/\//),
    tokens/* STAR_COMMENT */.PQ,
    tokens/* REGULAR_EXPRESSION */.Me,
    (0,tokens/* quoted */.TL)(/["']/),
    (0,tokens/* quoted */.TL)(/`/, { multiline: true, interpolation: '${' }),
];
const NAME = String.raw `(#?[\w$\u00c0-\uffff]+)`;
const EXPORTED = '^(?:(?:export|default|declare|abstract|async) )*';
const MEMBER = '^(?:(?:public|private|protected|static|readonly|override|abstract|async|get|set) )*';
const VARIABLE = `(?:${EXPORTED}(?:const|let|var) |^(?:module\\.)?exports\\.|${MEMBER})${NAME}`;
const javascript_TYPE_PARAMETERS = '(?:<[^(]*>)?';
const MODIFIERS = String.raw `(?:\.(?:only|skip|todo|fixme|each|for|concurrent|sequential|serial|parallel|fail(?:s|ing)?|skipIf|runIf|if|ignore))*`;
const TEST = String.raw `(?:[xf]?it|x?test|specify|(?:Deno|QUnit)\.test)`;
/** A plain call, a method named `test`, or Playwright's skip under a condition. */
const NO_TITLE = String.raw `\(\)|\([!\w.]+\)[;:]| ?\(\w+:|(?<=\.(?:skip|fixme|fail))\([^"\s]`;
const OPENING = String.raw `(?:<[^(]*>)?(?= ?\(|")`;
const typescript = {
    files: ['ts', 'mts', 'cts'],
    lexicon: (0,scan/* lexicon */.Jj)(...TOKENS),
    annotation: /@[\w.]+\(?/y,
    definitions: [
        { kind: 'function', pattern: new RegExp(`${EXPORTED}function\\b ?\\*? ?${NAME}`) },
        { kind: 'class', pattern: new RegExp(`${EXPORTED}class ${NAME}`) },
        {
            kind: 'type',
            pattern: new RegExp(`${EXPORTED}(?:interface|(?:const )?enum|type(?= \\S+ ?[=<]| \\w+<)) ${NAME}`),
        },
        { kind: 'module', pattern: new RegExp(`${EXPORTED}namespace ${NAME}`) },
        { kind: 'function', pattern: new RegExp(`${VARIABLE}(?:(?:: [^=]+)? ?=|:) ?(?:async )?(?:function\\b|\\w+ ?=>)`) },
        {
            kind: 'function',
            pattern: new RegExp(`${VARIABLE}(?:(?:: [^=]+)? ?=|:) ?(?:async ?)?${javascript_TYPE_PARAMETERS}\\(`),
            afterParameters: /(?::[^=;\n]{1,200})? ?=>/y,
        },
        { kind: 'variable', pattern: new RegExp(`(?:${EXPORTED}(?:const|let|var) |^(?:module\\.)?exports\\.)${NAME}`) },
        {
            kind: 'function',
            pattern: new RegExp(`${MEMBER}\\*?${NAME}${javascript_TYPE_PARAMETERS} ?\\(`),
            afterParameters: /\s{0,80}\{|: [^;\n]{0,200}[{<]/y,
        },
        { kind: 'variable', pattern: new RegExp(`^(?:(?:public|private|protected|static|readonly) )+${NAME}`) },
    ],
    tests: {
        inline: /\bimport\.meta\.vitest\b|^\s+(?:(?:it|test)(?:\.\w+)?\(["'`]|expect\()/,
        call: new RegExp(`^(?:await |void )?${TEST}${MODIFIERS}(?!${NO_TITLE})${OPENING}`),
        group: new RegExp(`^(?:await )?(?:test\\.)?(?:[xf]?describe|x?context|suite)${MODIFIERS}${OPENING}`),
        skipMark: (0,any_of/* anyOf */.E)(/^(?:x\w+|[\w. ]*\.(?:skip|todo|fixme|fail(?:s|ing)?|skipIf|runIf|ignore))\b/, /[{,] ?(?:skip|todo|ignore): (?!false)/),
        skipCall: /(?<=[\s{])(?:(?:this|t|ctx|context|test|testInfo)\.(?:skip|todo|fixme)|pending)\(/,
        conditional: /\.(?:skipIf|runIf)\b|^(?:test|testInfo|ctx)\.\w+\((?!\)|"|true)|(?:skip|ignore): (?!true|")/,
        focusMark: /^(?:fit|fdescribe|[\w. ]*\.only)\b|[{,] ?only: true/,
        parameterised: /^[\w.]+\.(?:each|for)\b|\bt\.test\(/,
        assertion: (0,any_of/* anyOf */.E)(/\b(?:expect\w*(?:\.(?:soft|poll|element))?(?=[(<])|assert\w*|should(?=\.))/, /(?<=\.)should(?=\()/, /\bt\.(?:is|not|ok|true|false|truthy|falsy|\w*[eE]qual|throws\w*|same|match|snapshot)(?=\()/),
    },
    suppression: (0,any_of/* anyOf */.E)(/@ts-(?:ignore|nocheck|expect-error)\b/, /\b(?:[eo][sx]lint|tslint)[-:]disable[\w-]*(?: [@\w][\w@/-]*(?:, ?[\w@/-]+)*)?/, /\b(?:biome|deno-lint)-ignore[\w-]*(?: [\w/]+)?/),
    testProbe: (0,any_of/* anyOf */.E)(/\bJEST_WORKER_ID\b/, /\benv(?:\.|\[["'])(?:VITEST\w*|NODE_TEST_CONTEXT)\b/, /\btypeof (?:jest|vi|describe|it) [!=]=/, /\bwindow\.Cypress\b/),
    exit: /\b(?:process|Deno)\.exit\(0?\)/,
};
const javascript = {
    ...typescript,
    files: ['js', 'jsx', 'mjs', 'cjs', 'tsx'],
    lexicon: (0,scan/* lexicon */.Jj)(...TOKENS, JSX_ELEMENT),
};

;// CONCATENATED MODULE: ./build/syntax/languages/kotlin.js



const kotlin_MODIFIERS = '^(?:[a-z]+ ){0,5}?';
const kotlin = {
    files: ['kt', 'kts'],
    lexicon: (0,scan/* lexicon */.Jj)(tokens/* SLASH_COMMENT */.MB, tokens/* NESTING_STAR_COMMENT */.iY, tokens/* CHARACTER */.Cw, (0,tokens/* quoted */.TL)(/"""/, { multiline: true, raw: true }), (0,tokens/* quoted */.TL)(/"/, { interpolation: '${' }), (0,tokens/* quoted */.TL)(/`/, { raw: true })),
    annotation: /@[\w.:]+\(?/y,
    definitions: [
        { kind: 'function', pattern: new RegExp(`${kotlin_MODIFIERS}fun (?:<[^(]*> )?(?:[\\w.<>?, *]+\\.)?(\\w+|"\u00a4+) ?\\(`) },
        { kind: 'class', pattern: new RegExp(`${kotlin_MODIFIERS}(?:class|object) (\\w+)`) },
        { kind: 'type', pattern: new RegExp(`${kotlin_MODIFIERS}(?:interface|typealias) (\\w+)`) },
        { kind: 'variable', pattern: new RegExp(`${kotlin_MODIFIERS}va[lr] (?:\\w+\\.)?(\\w+)`) },
    ],
    tests: {
        ...java.tests,
        call: /^x?(?:test|it|should)(?=\("\u00a4+\)(?: \{|\.config))/,
        group: /^x?(?:describe|context)(?=\("\u00a4+\) \{)/,
        skipMark: /@(?:[\w.]+\.)?(?:Disabled|Ignore|Enabled(?=[A-Z]))\w*|\benabled ?= ?false|^x[a-z]+\("/,
    },
    suppression: /@(?:file:)?Suppress(?:Lint|Warnings)?\([^)]*\)?|ktlint-disable/,
    testProbe: java.testProbe,
    exit: /\b(?:System\.exit|exitProcess)\(0\)/,
};

;// CONCATENATED MODULE: ./build/syntax/languages/lua.js


function longCloser(opener) {
    return `]${opener.replace(/[^=]/g, '')}]`;
}
const lua = {
    files: ['lua'],
    lexicon: (0,scan/* lexicon */.Jj)((0,tokens/* blockComment */.pv)(/--\[={0,20}\[/, longCloser), (0,tokens/* lineComment */.Gi)(/--/), (0,tokens/* quoted */.TL)(/\[={0,20}\[/, { multiline: true, raw: true, closer: longCloser }), (0,tokens/* quoted */.TL)(/["']/)),
    blocks: 'end',
    definitions: [
        { kind: 'function', pattern: /^(?:local )?(?:function |(?=[\w.]+ = function\b))(?:\w+[.:])*(\w+)/ },
        { kind: 'variable', pattern: /^local (\w+)/ },
    ],
    tests: { call: /^(?:it|test|pending)(?=\(")/, group: /^describe(?=\(")/, skipMark: /^pending\b/ },
};

;// CONCATENATED MODULE: ./build/syntax/languages/markup.js



const STYLE_TOKENS = [(0,tokens/* literal */.eu)(/url\([^"')\n]{0,2000}\)/), tokens/* STAR_COMMENT */.PQ, (0,tokens/* quoted */.TL)(/["']/)];
const css = {
    files: ['css'],
    lexicon: (0,scan/* lexicon */.Jj)(...STYLE_TOKENS),
    definitions: [
        { kind: 'variable', pattern: /^((?:--|[$@])[\w-]+) ?:/ },
        { kind: 'function', pattern: /^@(?:mixin|function|keyframes) ([\w-]+)/ },
        { kind: 'class', pattern: /^\.([\w-]+)[^;]*[{,]\s*$/ },
    ],
};
const sass = {
    ...css,
    files: ['scss', 'sass', 'less'],
    lexicon: (0,scan/* lexicon */.Jj)(...STYLE_TOKENS, (0,tokens/* lineComment */.Gi)(/(?<!\S)\/\//)),
};
/** An element whose content is in another language. */
function embedded(tag, inner) {
    return {
        opener: new RegExp(`<${tag}\\b[^<>]{0,400}>`),
        read({ text, mark }, start, opener) {
            const from = start + opener.length;
            const closer = text.indexOf(`</${tag}`, from);
            const end = closer < 0 ? text.length : closer;
            for (const span of inner(text.slice(from, end)))
                mark(span.kind, from + span.start, from + span.end);
            return end;
        },
    };
}
const MARKUP_TOKENS = [
    (0,tokens/* blockComment */.pv)(/<!--/, () => '-->'),
    (0,tokens/* quoted */.TL)(/<!\[CDATA\[/, { multiline: true, raw: true, closer: () => ']]>' }),
    (0,tokens/* quoted */.TL)(/(?<==)"/, { raw: true }),
];
const html = {
    files: ['html', 'htm', 'vue', 'svelte', 'astro'],
    lexicon: (0,scan/* lexicon */.Jj)(...MARKUP_TOKENS, embedded('script', typescript.lexicon), embedded('style', css.lexicon)),
    definitions: typescript.definitions,
};
const xml = {
    files: ['xml', 'svg', 'xaml', 'csproj', 'fsproj', 'props', 'targets', 'runsettings', 'plist', 'phpunit.xml.dist'],
    lexicon: (0,scan/* lexicon */.Jj)(...MARKUP_TOKENS),
};

;// CONCATENATED MODULE: ./build/syntax/languages/php.js


/** The page around the code, from a closing tag, or from markup at the file's start, to the next opening tag. */
const PAGE = {
    opener: /\?>|(?<![\s\S])(?=\s{0,80}[<@](?!\?))/,
    read({ text, mark }, start) {
        const end = text.indexOf('<?', start);
        return mark('text', start, end < 0 ? text.length : end);
    },
};
/** A closing tag ends it, as a line break does. */
const LINE_COMMENT = {
    opener: /\/\/|#(?!\[)/,
    read({ text, mark }, start) {
        const end = /\?>|[\r\n]/g;
        end.lastIndex = start;
        return mark('comment', start, end.exec(text)?.index ?? text.length);
    },
};
const php_MODIFIER = '(?:(?:public|protected|private|static|final|abstract|readonly) )';
const php = {
    files: ['php', 'phtml'],
    lexicon: (0,scan/* lexicon */.Jj)(PAGE, LINE_COMMENT, tokens/* STAR_COMMENT */.PQ, (0,tokens/* heredoc */.lt)(/<<< ?["']?\w+["']?/), (0,tokens/* quoted */.TL)(/["']/, { multiline: true })),
    annotation: /#\[/y,
    definitions: [
        { kind: 'function', pattern: new RegExp(`^${php_MODIFIER}*function &?(\\w+)`) },
        { kind: 'class', pattern: new RegExp(`^${php_MODIFIER}*class (\\w+)`) },
        { kind: 'type', pattern: /^(?:interface|trait|enum) (\w+)/ },
        { kind: 'variable', pattern: new RegExp(`^${php_MODIFIER}*const (?:\\w+ )?(\\w+) ?=`) },
        { kind: 'variable', pattern: new RegExp(`^${php_MODIFIER}+(?:[?\\w|\\\\]+ )?\\$(\\w+)`) },
    ],
    tests: {
        call: /^(?:it|test)(?=\(")/,
        group: /^describe(?=\(")/,
        named: /^test/,
        marked: /#\[(?:[\w\\]+\\)?Test\b|@test\b/,
        unmarked: /\b(?:private|protected|static)\b/,
        skipCall: /(?:\$this->|self::|static::)markTest(?:Skipped|Incomplete)\(|(?<=\))->(?:skip|todo)\((?=\)|")/,
        focusCall: /\)->only\(\)/,
        parameterised: /#\[(?:DataProvider|TestWith)|\)->with\(|function \w+\((?!\))/,
        assertion: /\b(?:assert\w*|expect\w*|should(?:Receive|HaveReceived)|fail)(?=\()/,
    },
    suppression: /@phpstan-ignore[\w-]*|@psalm-suppress(?: \w+)?|phpcs:(?:ignore|disable)\w*(?: [\w.]+)?|@codingStandardsIgnore\w+/,
    testProbe: /\brunningUnitTests\(|\benvironment\(["']testing|\b(?:defined|class_exists)\(["'\\]*PHPUnit/i,
    exit: /(?<![\w>:$])(?:exit|die)(?:\(0?\)|;)/,
};

;// CONCATENATED MODULE: ./build/syntax/languages/python.js



/** What follows a string that is a statement of its own, and not an operand. */
const STATEMENT_END = /[ \t]*(?:#.*)?(?:\r?\n(?!\s*[)\]},.%+])|$)/y;
const TRIPLE_QUOTED = {
    opener: /(?:\b[ru])?(?:"""|''')/,
    read(scanner, start, opener) {
        const { text, previous, mark } = scanner;
        const before = previous(start);
        const startsLine = before < 0 || text.slice(before, start).includes('\n');
        const end = (0,tokens/* readQuoted */.zt)({ ...scanner, mark: (_kind, _start, to) => to }, start, opener, { multiline: true });
        const isClosed = end - start >= 6 && text.endsWith(opener.slice(-3), end);
        const standsAlone = startsLine && !/[([{,=+%\\]/.test(text[before] ?? '') && (0,tokens/* matchAt */.pF)(STATEMENT_END, text, end) !== null;
        return mark(isClosed && standsAlone ? 'comment' : 'string', start, end);
    },
};
const python = {
    files: ['py', 'pyi', 'pyw', 'pyx', 'bzl'],
    // An f-string may hold its own kind of quote, which leaves a `#` behind one outside the literal as it is read here.
    lexicon: (0,scan/* lexicon */.Jj)((0,tokens/* lineComment */.Gi)(/(?<![\w"'])#/), TRIPLE_QUOTED, (0,tokens/* quoted */.TL)(/["']/)),
    blocks: 'indent',
    annotation: /@[\w.]+\(?/y,
    definitions: [
        { kind: 'function', pattern: /^(?:async )?def +([^\s([]+)/ },
        { kind: 'class', pattern: /^class +([^\s([:]+)/ },
        { kind: 'type', pattern: /^type (\w+)[ []/ },
        { kind: 'variable', pattern: /^(?:self\.)?(?!(?:else|try|finally|except)\b)(\w+)(?: =(?!=)|: [\w"](?!.*,\s*$))/ },
        { kind: 'variable', pattern: /^([A-Z][A-Z\d_]+)=(?!=)/ },
    ],
    tests: {
        named: /^test/,
        unmarked: /@(?:\w+\.)*(?:fixture|route|get|post|command|property|tool|prompt|resource)\b/,
        skipMark: /@(?:\w+\.)*(?:skip\w*|xfail|expectedFailure)\b/,
        skipCall: /\b(?:pytest\.(?:skip|xfail|importorskip)|self\.skipTest|raise (?:unittest\.)?SkipTest)\b/,
        skipFile: /^(?:pytestmark\b.{0,80}\.(?:skip\w*|xfail)\b(?:\(\s*(?:condition=)?[\w.]+=?)?|pytest\.skip\(|__test__ = False)/m,
        conditional: /skip(?!if\(\s*True\b)\w|importorskip|mark\.xfail\(\s*(?:condition=)?(?!True\b|\w+=)\w/i,
        parameterised: /\b(?:parametrize|parameterized|subTest|given)\b/,
        assertion: /\b(?:assert\w*|pytest\.(?:raises|warns|fail)|raises(?=\()|self\.fail|expect(?=\()|raise AssertionError)\b/,
    },
    suppression: (0,any_of/* anyOf */.E)(/# ?(?:(?:type|pyright|ty): ?ignore(?: ?\[[\w, -]*\])?)/, /# ?(?:(?:ruff: |flake8: )?noqa(?:: ?\w+(?:, ?\w+)*)?)/, /# ?(?:pylint: ?(?:disable[\w=, -]*|skip-file))/, /# ?(?:mypy: ?(?:ignore-errors|disable-error-code))/),
    testProbe: (0,any_of/* anyOf */.E)(/PYTEST_(?:CURRENT_TEST|VERSION)/, /["'](?:pytest|unittest|test)["'] (?:not )?in sys\.(?:modules|argv)/, /sys\.modules\.get\(["']pytest|_called_from_test/),
    exit: (0,any_of/* anyOf */.E)(/(?:\b(?:sys\.exit|os\._exit|raise SystemExit)|(?<![\w.])(?:exit|quit))\(0?\)/, /\bpytest\.exit\(.*returncode=0/),
};

;// CONCATENATED MODULE: ./build/syntax/languages/ruby.js


const ruby = {
    files: ['rb', 'rake', 'gemspec', 'ru', 'jbuilder', 'gemfile', 'rakefile', 'podfile', '.simplecov'],
    lexicon: (0,scan/* lexicon */.Jj)((0,tokens/* plain */.pj)(/\$["'`/]|(?<![\w)\]])\?["'#/](?!\w)|\\./), (0,tokens/* lineComment */.Gi)(/#(?!\{)/), (0,tokens/* blockComment */.pv)(/^=begin\b/, () => '\n=end'), (0,tokens/* heredoc */.lt)(/<<[~-]?(?:[A-Z_]\w*|'\w+'|"\w+")|<<[~-]\w+/), (0,tokens/* quoted */.TL)(/(?<![\w)\]])%(?:[qQwWiIrsx][([{<|/!]|[([{])/, { multiline: true, closer: tokens/* pairedCloser */.A_ }), tokens/* REGULAR_EXPRESSION */.Me, (0,tokens/* quoted */.TL)(/["`]/, { multiline: true, interpolation: '#{' }), (0,tokens/* quoted */.TL)(/'/, { multiline: true })),
    blocks: 'end',
    definitions: [
        { kind: 'function', pattern: /^(?:\w+ )?def (?:\w+\.)?(\w+[?!]?)/ },
        { kind: 'function', pattern: /^(?:scope|define_method|alias_method)[ (]:(\w+[?!]?)/ },
        { kind: 'class', pattern: /^class (?:\w*::)*(\w+)/ },
        { kind: 'module', pattern: /^module (?:\w*::)*(\w+)/ },
        { kind: 'variable', pattern: /^(?:@{0,2}(?=\w+ +(?:\|\|)?= )|attr_\w+ :)(\w+)/ },
    ],
    tests: {
        call: /^(?:[xf]?(?:it|specify|scenario|example)|test|should)(?= ?\(?"| \{| do\b)/,
        group: /^(?:RSpec\.)?[xf]?(?:describe|context|feature)(?=[ (][^=])/,
        named: /^test_/,
        skipMark: /^(?:RSpec\.)?x[a-z]+\b(?! =)|, (?::(?:skip|pending)\b|(?:skip|pending): (?!false))/,
        skipCall: /(?<=[\n;] {0,40})(?:skip|pending|omit)\b(?! ?[=.:])/,
        focusMark: /^(?:RSpec\.)?f(?:it|describe|context|specify|scenario)\b|, (?::focus\b|focus: true)/,
        assertion: /\b(?:(?:assert|refute|must_|wont_)\w*|expect\w*(?= ?[({])|is_expected|should(?:_not)?(?= [a-z=])|flunk)/,
    },
    suppression: /# ?(?:(?:rubocop|standard) ?: ?(?:disable|todo)(?: [\w/]+(?:, ?[\w/]+)*)?|typed: ignore|steep:ignore)/,
    testProbe: /\.env\.test\?|\bdefined\?[( ](?:::)?(?:RSpec|Minitest)/,
    exit: /(?<![\w.:])exit!?(?:\((?:0|true)\)| (?:0|true)\b|\s*$)/,
};

;// CONCATENATED MODULE: ./build/syntax/languages/rust.js


const ITEM = String.raw `^(?:pub(?:\([^)]*\))? )?`;
const rust = {
    files: ['rs'],
    lexicon: (0,scan/* lexicon */.Jj)(tokens/* SLASH_COMMENT */.MB, tokens/* NESTING_STAR_COMMENT */.iY, tokens/* CHARACTER */.Cw, (0,tokens/* quoted */.TL)(/\b[bc]?r#{0,255}"/, { multiline: true, raw: true, closer: (opener) => `"${opener.replace(/[^#]/g, '')}` }), (0,tokens/* quoted */.TL)(/"/, { multiline: true })),
    annotation: /#\[/y,
    definitions: [
        { kind: 'function', pattern: new RegExp(`${ITEM}(?:(?:default|const|async|unsafe|extern|"\u00a4*) )*fn (?:r#)?(\\w+)`) },
        { kind: 'function', pattern: /^macro_rules! (\w+)/ },
        { kind: 'class', pattern: new RegExp(`${ITEM}(?:struct|union) (\\w+)`) },
        { kind: 'type', pattern: new RegExp(`${ITEM}(?:enum|(?:unsafe )?trait|type) (\\w+)`) },
        { kind: 'module', pattern: new RegExp(`${ITEM}mod (\\w+)`) },
        { kind: 'variable', pattern: new RegExp(`${ITEM}(?:const|static|let) (?:mut |ref )?(\\w+) ?[:=;]`) },
        { kind: 'variable', pattern: /^pub(?:\([^)]*\))? (\w+):/ },
    ],
    tests: {
        inline: /assert|#\[(?:\w+::)*(?:test|rstest|ignore|cfg|should_panic)|^\s*return;/,
        marked: /#\[(?:\w+::)*(?:test|rstest|test_case|quickcheck|wasm_bindgen_test)\b/,
        skipMark: /#\[(?:ignore\b|cfg_attr\(.*\bignore\b|cfg\((?:any\(\)|false|FALSE)\))/,
        conditional: /^#\[cfg_attr/,
        parameterised: /#\[(?:case|test_case|values)\b/,
        assertion: /\b(?:\w{0,40}assert\w{0,40}(?=!|\()|panic(?=!))|#\[should_panic/,
    },
    suppression: /#!?\[allow\([\w:, ]*\)?\]?/,
    testProbe: /\bcfg!\((?:not\()?test\)|#\[cfg\(not\(test\)\)\]|#\[cfg\(test\)\]\s+(?:return\b|if |let |\{)/,
    exit: /\bprocess::exit\(0\)/,
};

;// CONCATENATED MODULE: ./build/syntax/languages/scala.js


const scala = {
    files: ['scala', 'sbt', 'sc'],
    lexicon: (0,scan/* lexicon */.Jj)(tokens/* SLASH_COMMENT */.MB, tokens/* NESTING_STAR_COMMENT */.iY, tokens/* CHARACTER */.Cw, (0,tokens/* quoted */.TL)(/"""/, { multiline: true, raw: true }), (0,tokens/* quoted */.TL)(/\b[sf]"(?!"")/, { interpolation: '${' }), (0,tokens/* quoted */.TL)(/"/)),
    annotation: /@\w+\(?/y,
    definitions: [
        { kind: 'function', pattern: /^(?:[\w[\]]+ ){0,4}def (\w+)/ },
        { kind: 'class', pattern: /^(?:[\w[\]]+ ){0,4}(?:class|object) (\w+)/ },
        { kind: 'type', pattern: /^(?:[\w[\]]+ ){0,4}(?:trait|enum|type) (\w+)/ },
        { kind: 'variable', pattern: /^(?:[\w[\]]+ ){0,4}va[lr] (\w+)/ },
    ],
    tests: {
        call: /^(?:(?:test|it|ignore)(?=\(")|(?:(?:it|"\u00a4+) (?:should|must) |(?=")))(?=\(|"\u00a4+ (?:in|ignore) \{)/,
        marked: /@Test\b/,
        skipMark: /\bignore\b/,
    },
};

;// CONCATENATED MODULE: ./build/syntax/languages/settings.js


const SPACED_HASH_COMMENT = (0,tokens/* lineComment */.Gi)(/(?<!\S)#/);
/** The lines under `key: |`, in which a `#` is text. */
const BLOCK_SCALAR = {
    opener: /(?<=[:-] {1,9})[|>][+\-\d]{0,2}(?=[ \t]{0,80}(?:#|\r?$))/,
    read({ text, mark, atNextLine }, start, opener) {
        const lead = /^[ -]*/.exec(text.slice(text.lastIndexOf('\n', start) + 1, start))?.[0] ?? '';
        const indent = text[start - 2] === '-' ? Math.max(0, lead.length - 2) : lead.length;
        atNextLine((body) => {
            const outdented = new RegExp(`^ {0,${indent}}\\S`, 'gm');
            outdented.lastIndex = body;
            return mark('text', body, outdented.exec(text)?.index ?? text.length);
        });
        return start + opener.length;
    },
};
const yaml = {
    files: ['yml', 'yaml'],
    lexicon: (0,scan/* lexicon */.Jj)(SPACED_HASH_COMMENT, BLOCK_SCALAR, (0,tokens/* quoted */.TL)(/(?<=(?:^|[:,[{-]) {0,80})"/, { multiline: true }), (0,tokens/* quoted */.TL)(/(?<=(?:^|[:,[{-]) {0,80}|')'/, { multiline: true, raw: true }), (0,tokens/* quoted */.TL)(/["']/, { raw: true })),
};
const toml = {
    files: ['toml'],
    lexicon: (0,scan/* lexicon */.Jj)((0,tokens/* lineComment */.Gi)(/#/), (0,tokens/* quoted */.TL)(/"""/, { multiline: true }), (0,tokens/* quoted */.TL)(/'''/, { multiline: true, raw: true }), (0,tokens/* quoted */.TL)(/"/), (0,tokens/* quoted */.TL)(/'/, { raw: true })),
};
const json = {
    files: ['json', 'jsonc', 'json5'],
    lexicon: (0,scan/* lexicon */.Jj)(tokens/* SLASH_COMMENT */.MB, tokens/* STAR_COMMENT */.PQ, (0,tokens/* quoted */.TL)(/["']/)),
};
/** Formats in which only a `#` that starts its line is sure to be a comment. */
const lineSettings = {
    files: [
        'ini',
        'cfg',
        'conf',
        'properties',
        'env',
        'mk',
        'makefile',
        'justfile',
        'dockerfile',
        'gitignore',
        'coveragerc',
    ],
    lexicon: (0,scan/* lexicon */.Jj)((0,tokens/* lineComment */.Gi)(/^[ \t]*#(?!!)/)),
};
const terraform = {
    files: ['tf', 'tfvars', 'hcl'],
    lexicon: (0,scan/* lexicon */.Jj)((0,tokens/* lineComment */.Gi)(/^[ \t]*(?:#|\/\/)/)),
};
const groovy = {
    files: ['gradle', 'groovy', 'jenkinsfile'],
    lexicon: (0,scan/* lexicon */.Jj)((0,tokens/* lineComment */.Gi)(/(?<!\S)\/\//), tokens/* STAR_COMMENT */.PQ, (0,tokens/* quoted */.TL)(/"""|'''/, { multiline: true }), (0,tokens/* quoted */.TL)(/"/, { interpolation: '${' }), (0,tokens/* quoted */.TL)(/'/)),
};

;// CONCATENATED MODULE: ./build/syntax/languages/shell.js


const shell = {
    files: ['sh', 'bash', 'zsh', 'ksh', 'bats'],
    lexicon: (0,scan/* lexicon */.Jj)((0,tokens/* plain */.pj)(/^#!.*|\\.|<<<|\$\{[^}\n]{0,200}\}/), (0,tokens/* lineComment */.Gi)(/(?<![^\s;])#/), (0,tokens/* heredoc */.lt)(/<<-? ?(?:\\?[A-Za-z_]\w*|'\w+'|"\w+")/), (0,tokens/* quoted */.TL)(/"/, { multiline: true, interpolation: '$(' }), (0,tokens/* quoted */.TL)(/\$'/, { multiline: true }), (0,tokens/* quoted */.TL)(/'/, { multiline: true, raw: true })),
    definitions: [
        { kind: 'function', pattern: /^(?:function |(?=[\w:.-]+ ?\(\)))([\w:.-]+)/ },
        { kind: 'variable', pattern: /^(?:(?:export|readonly|local|declare(?: -\w+)?) )?(\w+)=/ },
    ],
    tests: { call: /^@test(?= )/, named: /^test_/, skipCall: /(?<=\n[ \t]{0,40})skip\b/ },
    suppression: /# shellcheck disable=[\w,]+/,
};

;// CONCATENATED MODULE: ./build/syntax/languages/sql.js


const CREATED = String.raw `(?: if not exists)? (?:(?:\w+|"\u00a4+)\.)?(\w+|"\u00a4+)`;
const sql = {
    files: ['sql'],
    lexicon: (0,scan/* lexicon */.Jj)(
    // MySQL runs what such a comment holds.
    (0,tokens/* plain */.pj)(/\/\*[!+]/), (0,tokens/* lineComment */.Gi)(/--/), tokens/* STAR_COMMENT */.PQ, (0,tokens/* quoted */.TL)(/\b[eE]'/, { multiline: true }), (0,tokens/* quoted */.TL)(/'/, { multiline: true, raw: true }), (0,tokens/* quoted */.TL)(/["`]/, { raw: true })),
    definitions: [
        { kind: 'function', pattern: new RegExp(`^create (?:or replace )?(?:function|procedure|trigger)${CREATED}`, 'i') },
        { kind: 'type', pattern: new RegExp(`^create (?:\\w+ ){0,3}?(?:table|view|index|type)${CREATED}`, 'i') },
    ],
};

;// CONCATENATED MODULE: ./build/syntax/languages/swift.js


const swift = {
    files: ['swift'],
    lexicon: (0,scan/* lexicon */.Jj)(tokens/* SLASH_COMMENT */.MB, tokens/* NESTING_STAR_COMMENT */.iY, (0,tokens/* quoted */.TL)(/#{1,9}(?:"""|"|\/)/, { multiline: true, raw: true, closer: (opener) => [...opener].reverse().join('') }), (0,tokens/* quoted */.TL)(/"""/, { multiline: true }), (0,tokens/* quoted */.TL)(/"/, { interpolation: '\\(' })),
    annotation: /@\w+\(?/y,
    definitions: [
        { kind: 'function', pattern: /^(?:[a-z]+ ){0,5}func (\w+)/ },
        { kind: 'variable', pattern: /^(?:[a-z()]+ ){0,5}(?:let|var) (\w+)/ },
        { kind: 'class', pattern: /^(?:[a-z]+ ){0,3}(?:class|struct|actor) (\w+)/ },
        { kind: 'type', pattern: /^(?:[a-z]+ ){0,3}(?:enum|protocol|typealias) (\w+)/ },
    ],
    tests: {
        named: /^test/,
        marked: /@Test\b/,
        skipMark: /\.disabled\(/,
        skipCall: /\bthrow XCTSkip\(/,
        parameterised: /@Test\(.{0,200}arguments:/,
    },
};

;// CONCATENATED MODULE: ./build/syntax/languages/index.js




















const LANGUAGES = [
    ...[python, javascript, typescript, go, rust, java, kotlin, csharp, ruby, php],
    ...[shell, c, swift, elixir, dart, scala, lua, sql],
    ...[html, xml, css, sass, yaml, toml, json, lineSettings, terraform, groovy],
];
const BY_FILE = new Map(LANGUAGES.flatMap((language) => language.files.map((file) => [file, language])));
const BY_INTERPRETER = new Map(Object.entries({ sh: shell, bash: shell, zsh: shell, bats: shell, node: javascript, python: python, ruby: ruby, php: php }));
/** By the file's name; for a script without an extension, by the first line of its text. */
function languageOf(path, text = '') {
    const name = (0,paths/* nameOf */.Vb)(path).toLowerCase();
    const interpreter = /^#!\S*\/(?:env +)?([a-z]+)[\d.]*\s/.exec(text.slice(0, 80))?.[1] ?? '';
    const byName = BY_FILE.get(name.includes('.') ? name.slice(name.lastIndexOf('.') + 1) : '') ?? BY_FILE.get(name);
    return BY_INTERPRETER.get(name.includes('.') ? '' : interpreter) ?? byName ?? null;
}


/***/ }),

/***/ 66546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jj: () => (/* binding */ lexicon),
/* harmony export */   ML: () => (/* binding */ isBlankAt),
/* harmony export */   kE: () => (/* binding */ afterBlanks)
/* harmony export */ });
/* harmony import */ var _text_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8630);

/** Literals nested deeper than this are read as text to the end of the file, which keeps the stack bounded. */
const MAX_NESTING = 100;
function isBlankAt(text, at) {
    return text.charCodeAt(at) <= 32;
}
function afterBlanks(text, from) {
    let at = from;
    while (isBlankAt(text, at))
        at += 1;
    return at;
}
function scan(text, tokens, openers) {
    const spans = [];
    const waiting = [];
    let lastComment = { end: -1, codeBefore: -1 };
    let nextLine = 0;
    let nesting = 0;
    function previous(at) {
        let before = at - 1;
        while (before >= lastComment.end && isBlankAt(text, before))
            before -= 1;
        return before < lastComment.end ? lastComment.codeBefore : before;
    }
    function mark(kind, start, end) {
        if (kind === 'comment')
            lastComment = { end, codeBefore: previous(start) };
        if (end > start)
            spans.push({ kind, start, end });
        return end;
    }
    function atNextLine(read) {
        if (waiting.length === 0)
            nextLine = text.indexOf('\n', openers.lastIndex) + 1 || text.length;
        waiting.push(read);
    }
    function readCode(from, closer) {
        const opener = closer === '}' ? '{' : '(';
        let depth = 0;
        for (let at = from;;) {
            openers.lastIndex = at;
            const match = openers.exec(text);
            if (waiting.length > 0 && (match?.index ?? text.length) >= nextLine) {
                at = waiting.splice(0).reduce((start, read) => read(start), Math.max(at, nextLine));
                continue;
            }
            if (match === null)
                return text.length;
            const token = tokens.find((_, index) => match[index + 1] !== undefined);
            at = match.index + 1;
            if (token)
                at = Math.max(at, token.read(scanner, match.index, match[0]));
            else if (match[0] === opener)
                depth += 1;
            else if (match[0] === closer && --depth < 0)
                return match.index;
        }
    }
    function nested(from, closer) {
        if (nesting >= MAX_NESTING)
            return mark('text', from, text.length);
        nesting += 1;
        const end = readCode(from, closer);
        nesting -= 1;
        return end;
    }
    const scanner = { text, mark, nested, previous, atNextLine };
    readCode(0, null);
    return spans;
}
/** Finds the comments and literals of a text in one pass. Of two tokens that open at one place, the first wins. */
function lexicon(...tokens) {
    const openers = (0,_text_once_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(() => new RegExp(`${tokens.map(({ opener }) => `(${opener.source})|`).join('')}[(){}]`, 'gm'));
    return (text) => scan(text, tokens, openers());
}


/***/ }),

/***/ 23798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fn: () => (/* binding */ FILLER),
/* harmony export */   MV: () => (/* binding */ MAX_LINE),
/* harmony export */   XZ: () => (/* binding */ literalAt),
/* harmony export */   vz: () => (/* binding */ sourceOf),
/* harmony export */   xs: () => (/* binding */ perSource)
/* harmony export */ });
/* harmony import */ var _text_once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8630);
/* harmony import */ var _languages_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69349);


/** Stands for each character of a literal in the bare view. */
const FILLER = '\u00a4';
/** Patterns see no more of a line than this, which bounds their cost on minified code. */
const MAX_LINE = 400;
function filled(text, filler) {
    return text.includes('\n') ? text.replace(/[^\n]+/g, (run) => filler.repeat(run.length)) : filler.repeat(text.length);
}
function views(text, spans) {
    let visible = '';
    let bare = '';
    let at = 0;
    for (const { kind, start, end } of spans) {
        const code = text.slice(at, start);
        const covered = text.slice(start, end);
        const blanked = filled(covered, kind === 'comment' ? ' ' : FILLER);
        visible += code + (kind === 'comment' ? blanked : covered);
        bare += code + (kind === 'string' ? `"${blanked.slice(1)}` : blanked);
        at = end;
    }
    return { visible: visible + text.slice(at), bare: bare + text.slice(at) };
}
function lineStarts(text) {
    const starts = [0];
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
        starts.push(at + 1);
    return starts;
}
function bracketPairs(bare) {
    const pairs = new Map();
    // A stack for each kind, so that one stray bracket does not unsettle the others.
    const open = [[], [], []];
    for (const { 0: bracket, index } of bare.matchAll(/[()[\]{}]/g)) {
        const kind = '([{)]}'.indexOf(bracket);
        if (kind < 3)
            open[kind]?.push(index);
        else
            pairs.set(open[kind - 3]?.pop() ?? -1, index);
    }
    return pairs;
}
function read(language, text) {
    const { visible, bare } = views(text, language.lexicon(text));
    const starts = lineStarts(text);
    const pairs = (0,_text_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(() => bracketPairs(bare));
    function lineAt(offset) {
        let [low, high] = [0, starts.length];
        while (high - low > 1) {
            const middle = (low + high) >> 1;
            if ((starts[middle] ?? 0) <= offset)
                low = middle;
            else
                high = middle;
        }
        return low + 1;
    }
    return {
        language,
        text,
        visible,
        bare,
        lineCount: starts.length,
        lineAt,
        startOf: (line) => starts[line - 1] ?? text.length,
        endOf: (line) => (starts[line] ?? text.length + 1) - 1,
        closerOf: (offset) => pairs().get(offset) ?? offset,
    };
}
/** Several checks ask about the same file in turn, at the base and at the head. */
const recent = new Map();
const MAX_RECENT = 64;
/** Null for a language that is not known. */
function sourceOf(path, saved) {
    const text = saved.startsWith('\uFEFF') ? saved.slice(1) : saved;
    const language = (0,_languages_index_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(path, text);
    if (language === null)
        return null;
    const key = `${text.length} ${path}`;
    const kept = recent.get(key);
    if (kept?.text === text)
        return kept;
    if (recent.size >= MAX_RECENT)
        recent.clear();
    const source = read(language, text);
    recent.set(key, source);
    return source;
}
/** Computes something once for each source. */
function perSource(compute) {
    const values = new WeakMap();
    return (source) => {
        if (!values.has(source))
            values.set(source, compute(source));
        return values.get(source);
    };
}
/** The text of the literal that opens at `offset`, without its quotes. */
function literalAt({ bare, text }, offset) {
    const line = bare.slice(offset, offset + MAX_LINE).split('\n', 1)[0] ?? '';
    // Interpolated code interrupts the filler; the literal ends where punctuation follows it.
    const length = /^"(?:[^\u00a4]*\u00a4)+?(?=\s*(?:[,)]|do\b|\{\s*$|$)| [+{]| in \{)/.exec(line)?.[0].length ?? line.length;
    return text.slice(offset + 1, offset + length - 1).replace(/\\(['"`])/g, '$1');
}


/***/ }),

/***/ 39422:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ testsOf)
/* harmony export */ });
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70207);
/* harmony import */ var _extent_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38911);
/* harmony import */ var _heads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95128);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23798);
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55709);





/** A test is searched no further than this, so that nested tests cannot take quadratic time. */
const MAX_TEST_LENGTH = 20_000;
const BEFORE_TITLE = /\s{0,200}\(?\s{0,200}/y;
const TEMPLATE_TABLE = /"[\s\S]{0,5000}?\u00a4(?=\(\s{0,80}")/y;
const TITLE_EXPRESSION = /[^\s(),][^\n,]{0,80}(?=,)/y;
const LOOP = /^(?:for|while|foreach)\b|\.(?:forEach|each\w*|map)\b ?[({d]/;
function titleAfter(source, from) {
    const { bare } = source;
    // In `it.each(rows)('title', \u2026)` the title is in the second pair of brackets.
    const table = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_4__/* .matchAt */ .pF)(TEMPLATE_TABLE, bare, from)?.length ?? source.closerOf(from) + 1 - from;
    const call = bare[from + table] === '(' && table > 1 ? from + table : from;
    const at = call + ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_4__/* .matchAt */ .pF)(BEFORE_TITLE, bare, call)?.length ?? 0);
    if (bare[at] === '"') {
        const name = (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .literalAt */ .XZ)(source, at);
        return { name, isComputed: /[$#]\{/.test(name) };
    }
    const expression = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_4__/* .matchAt */ .pF)(TITLE_EXPRESSION, source.visible, at);
    const line = source.visible.slice(at, Math.min(source.endOf(source.lineAt(at)), at + _source_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_LINE */ .MV));
    return { name: (expression ?? line).replace(/(?:\) ?\{|\bdo)\s*$/, '').trim(), isComputed: expression !== null };
}
function calledBlock(source, forms, head) {
    const group = forms.group?.exec(head.code);
    const call = group ?? forms.call?.exec(head.code);
    const isLoop = !call && forms.call !== undefined && LOOP.test(head.code);
    if (!call && !isLoop)
        return null;
    const title = call ? titleAfter(source, head.word + call[0].length) : { name: '', isComputed: true };
    const role = call && !group ? 'test' : 'group';
    const extent = (0,_extent_js__WEBPACK_IMPORTED_MODULE_1__/* .blockAt */ .Vb)(source, head.word);
    // With neither a title nor a function, `fit(model, data)` is a call like any other.
    const code = source.bare.slice(head.word, Math.min(extent.end, head.word + _source_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_LINE */ .MV));
    if (call && title.isComputed && !/["{]|=>|\b(?:do|function)\b/.test(code))
        return null;
    return { role, ...title, head, extent, headEnd: Math.min(extent.end, head.word + head.code.length) };
}
function definedBlock(source, forms, definition) {
    const { kind, name, head, extent, parent } = definition;
    const headEnd = Math.min(extent.body?.start ?? extent.end, head.word + head.code.length);
    const block = { name, head, extent, headEnd, isComputed: false };
    if (kind === 'class' || kind === 'module')
        return { role: 'group', ...block };
    if (kind !== 'function' || parent?.kind === 'function')
        return null;
    const before = source.bare.slice(Math.max(0, head.start - _source_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_LINE */ .MV), head.start);
    const comment = source.text.slice(head.start - (before.length - before.trimEnd().length), head.start);
    const annotations = source.bare.slice(head.start, head.word);
    const isMarked = forms.marked?.test(annotations) || (comment.includes('/**') && forms.marked?.test(comment));
    const isTest = isMarked || (forms.named?.test(name) && !forms.unmarked?.test(source.bare.slice(head.start, headEnd)));
    return isTest ? { role: 'test', ...block } : null;
}
function skipInHead(source, forms, { head, headEnd }) {
    const marks = source.bare.slice(head.start, headEnd);
    const mark = forms.skipMark?.exec(marks);
    if (!mark)
        return null;
    const conditional = forms.conditional?.test(marks.slice(mark.index, mark.index + _source_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_LINE */ .MV)) ?? false;
    return { line: source.lineAt(head.start + mark.index), conditional };
}
function skipInBody(source, forms, { head, extent }) {
    const call = forms.skipCall?.exec(source.bare.slice(head.word, Math.min(extent.end, head.word + MAX_TEST_LENGTH)));
    if (!call)
        return null;
    const at = head.word + call.index;
    const line = source.lineAt(at);
    const statement = source.bare.slice(source.startOf(line), source.endOf(line)).slice(0, _source_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_LINE */ .MV);
    let first = head.line + 1;
    while (first < line && (0,_extent_js__WEBPACK_IMPORTED_MODULE_1__/* .firstWordOf */ .k7)(source, first) === source.endOf(first))
        first += 1;
    const isNested = line > first && (0,_extent_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(source, line) > (0,_extent_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(source, first);
    const isGuarded = /\b(?:if|unless)\b|&&|\|\|/.test(statement) || forms.conditional?.test(statement.trim());
    return { line, conditional: isNested || Boolean(isGuarded) };
}
function firmest(...skips) {
    return skips.find((skip) => skip?.conditional === false) ?? skips.find((skip) => skip !== null) ?? null;
}
function marksOf(source, forms, block, outer) {
    const { head, headEnd, extent, role } = block;
    const searched = role === 'test' ? Math.min(extent.end, headEnd + MAX_TEST_LENGTH) : headEnd;
    const whole = source.bare.slice(head.start, searched);
    const focus = forms.focusMark?.exec(whole.slice(0, headEnd - head.start)) ?? forms.focusCall?.exec(whole);
    const hasCases = forms.parameterised?.test(whole) ?? false;
    const inBody = role === 'test' ? skipInBody(source, forms, block) : null;
    return {
        skip: firmest(skipInHead(source, forms, block), inBody, outer.skip),
        focusLine: focus ? source.lineAt(head.start + focus.index) : outer.focusLine,
        parameterised: outer.parameterised || hasCases || (block.isComputed && (role === 'test' || block.name === '')),
    };
}
function fileMarks(source, forms) {
    const mark = forms.skipFile?.exec(source.text);
    const isWritten = mark && source.bare[mark.index] !== '\u00a4';
    const conditional = forms.conditional?.test(mark?.[0] ?? '') ?? false;
    const skip = isWritten ? { line: source.lineAt(mark.index), conditional } : null;
    return { skip, focusLine: null, parameterised: false };
}
const testsOf = (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .perSource */ .xs)((source) => {
    const forms = source.language.tests;
    if (!forms)
        return [];
    const defined = new Map((forms.named || forms.marked ? (0,_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .definitionsOf */ .m)(source) : []).map((one) => [one.head, one]));
    const file = { marks: fileMarks(source, forms), name: null, isCall: false };
    const groups = [];
    const tests = [];
    for (const head of (0,_heads_js__WEBPACK_IMPORTED_MODULE_2__/* .headsOf */ .j)(source)) {
        const definition = defined.get(head);
        const block = calledBlock(source, forms, head) ?? (definition ? definedBlock(source, forms, definition) : null);
        // What looks like a test inside another is one of its steps.
        if (block === null || head.word < (tests.at(-1)?.extent.end ?? 0))
            continue;
        while ((groups.at(-1)?.end ?? Number.POSITIVE_INFINITY) <= head.word)
            groups.pop();
        const outer = groups.at(-1) ?? file;
        // Inside a `describe`, a function is a helper, whatever its name.
        if (definition && outer.isCall && block.role === 'test' && !forms.marked)
            continue;
        const marks = marksOf(source, forms, block, outer.marks);
        const { name, extent } = block;
        if (block.role === 'group') {
            groups.push({ end: extent.end, name: name || outer.name, marks, isCall: outer.isCall || !definition });
            continue;
        }
        const lines = { line: head.line, endLine: source.lineAt(Math.max(head.word, extent.end - 1)) };
        const state = { skipped: marks.skip?.conditional === false, focused: marks.focusLine !== null };
        tests.push({ name, ...lines, ...state, ...marks, head, extent, group: outer.name });
    }
    return tests;
});


/***/ }),

/***/ 55709:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ pairedCloser),
/* harmony export */   Cw: () => (/* binding */ CHARACTER),
/* harmony export */   Gi: () => (/* binding */ lineComment),
/* harmony export */   MB: () => (/* binding */ SLASH_COMMENT),
/* harmony export */   Me: () => (/* binding */ REGULAR_EXPRESSION),
/* harmony export */   PQ: () => (/* binding */ STAR_COMMENT),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   YE: () => (/* binding */ expectsOperand),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   iY: () => (/* binding */ NESTING_STAR_COMMENT),
/* harmony export */   kd: () => (/* binding */ lineEnd),
/* harmony export */   lt: () => (/* binding */ heredoc),
/* harmony export */   pF: () => (/* binding */ matchAt),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   pv: () => (/* binding */ blockComment),
/* harmony export */   zt: () => (/* binding */ readQuoted)
/* harmony export */ });
const LINE_BREAK = /[\r\n]/g;
function lineEnd(text, from) {
    LINE_BREAK.lastIndex = from;
    return LINE_BREAK.exec(text)?.index ?? text.length;
}
/** What a sticky pattern matches at an offset. */
function matchAt(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.exec(text)?.[0] ?? null;
}
function lineComment(opener) {
    return { opener, read: ({ text, mark }, start) => mark('comment', start, lineEnd(text, start)) };
}
function blockComment(opener, closerOf) {
    return {
        opener,
        read({ text, mark }, start, opened) {
            const closer = closerOf(opened);
            const end = text.indexOf(closer, start + opened.length);
            return end < 0 ? mark('string', start, text.length) : mark('comment', start, end + closer.length);
        },
    };
}
const SLASH_COMMENT = lineComment(/\/\//);
const STAR_COMMENT = blockComment(/\/\*/, () => '*/');
const NESTING_STAR_COMMENT = {
    opener: /\/\*/,
    read({ text, mark }, start) {
        const delimiters = /\/\*|\*\//g;
        delimiters.lastIndex = start;
        let depth = 0;
        for (let match = delimiters.exec(text); match; match = delimiters.exec(text)) {
            depth += match[0] === '/*' ? 1 : -1;
            if (depth === 0)
                return mark('comment', start, delimiters.lastIndex);
        }
        return mark('string', start, text.length);
    },
};
const PAIRS = { '(': ')', '[': ']', '{': '}', '<': '>' };
/** The closer of a literal whose author picks the delimiter, such as Ruby's `%w[\u2026]`. */
function pairedCloser(opener) {
    return PAIRS[opener.slice(-1)] ?? opener.slice(-1);
}
function closingQuotes(opener) {
    return opener.slice(opener.indexOf(opener.slice(-1)));
}
function readQuoted(scanner, start, opener, quoting) {
    const { text, mark } = scanner;
    const { multiline, raw, interpolation } = quoting;
    const closer = (quoting.closer ?? closingQuotes)(opener);
    const nests = PAIRS[opener.slice(-1)] === closer ? opener.slice(-1) : null;
    let from = start;
    let depth = 0;
    const markUpTo = (end) => mark(from === start ? 'string' : 'text', from, end);
    for (let at = start + opener.length; at < text.length; at += 1) {
        const character = text[at];
        if (character === '\n' && !multiline)
            return markUpTo(at);
        if (character === closer[0] && text.startsWith(closer, at) && --depth < 0)
            return markUpTo(at + closer.length);
        if (interpolation && character === interpolation[0] && text.startsWith(interpolation, at)) {
            from = scanner.nested(markUpTo(at + interpolation.length), interpolation.endsWith('(') ? ')' : '}');
            at = from;
        }
        else if (character === '\\' && !raw)
            at += text.startsWith('\r\n', at + 1) ? 2 : 1;
        else if (character === nests)
            depth += 1;
    }
    return markUpTo(text.length);
}
function quoted(opener, quoting = {}) {
    return { opener, read: (scanner, start, opened) => readQuoted(scanner, start, opened, quoting) };
}
/** A literal that its pattern matches whole. */
function literal(opener) {
    return { opener, read: ({ mark }, start, opened) => mark('string', start, start + opened.length) };
}
/** Code that only looks like the start of a comment or literal. */
function plain(opener) {
    return { opener, read: (_, start, opened) => start + opened.length };
}
/** Leaves alone a lone quote, such as that of a Rust lifetime or of `1'000`. */
const CHARACTER = literal(/'(?:[^'\\\n]|[\uD800-\uDBFF].|\\.[^'\n]{0,8})'/);
function heredocEnd(text, start, word) {
    const closer = new RegExp(`^[ \\t]*${word}(?![\\w]| \\w)`, 'gm');
    closer.lastIndex = start;
    return closer.test(text) ? closer.lastIndex : text.length;
}
/** The opener's last word closes it. */
function heredoc(opener) {
    return {
        opener,
        read({ text, mark, atNextLine }, start, opened) {
            const word = opened.match(/\w+/g)?.at(-1) ?? '';
            atNextLine((body) => mark('text', body, heredocEnd(text, body, word)));
            return mark('string', start, start + opened.length);
        },
    };
}
const OPERATOR = /[(,=:[!&|?{};+\-*%>~^]/;
const OPERAND_KEYWORD = /(?<![\w$.])(?:return|typeof|case|in|of|yield|await|default|else|when|if|unless|and|or|not)$/;
/** Whether a value can start here, which tells a regular expression from a division and a tag from a comparison. */
function expectsOperand({ text, previous }, at) {
    const before = previous(at);
    const tail = text.slice(Math.max(0, before - 9), before + 1);
    if (/(?:\+\+|--|[\w)\]]!)$/.test(tail))
        return false;
    return before < 0 || OPERATOR.test(tail.slice(-1)) || OPERAND_KEYWORD.test(tail);
}
/** Bounded, so that a line full of slashes is read in linear time. */
const PATTERN = /\/(?:[^\\/[\n]|\\.|\[(?:[^\\\]\n]|\\.){0,100}\]){1,500}\//y;
const REGULAR_EXPRESSION = {
    opener: /\//,
    read(scanner, start) {
        const { text, mark } = scanner;
        // After a name, `match /a/` is a call in Ruby; a division has a space on both sides or on neither.
        const isArgument = text[start - 1] === ' ' && !/[\s=>]/.test(text[start + 1] ?? ' ');
        const pattern = isArgument || expectsOperand(scanner, start) ? matchAt(PATTERN, text, start) : null;
        return pattern === null ? start + 1 : mark('string', start, start + pattern.length);
    },
};


/***/ }),

/***/ 2179:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ anyOf)
/* harmony export */ });
/** One pattern from alternatives that are easier to read apart. It has the flags of the first. */
function anyOf(first, ...others) {
    return new RegExp([first, ...others].map(({ source }) => source).join('|'), first.flags);
}


/***/ })

};
;