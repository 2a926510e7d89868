"use strict";
exports.id = 1500;
exports.ids = [1500];
exports.modules = {

/***/ 36122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ shortName),
/* harmony export */   W: () => (/* binding */ branchOf)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60244);

async function firstLine(git, args) {
    return (await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(git, args)).stdout.split('\n')[0] || null;
}
/** The full name of the branch that the head is on; null if it is on none. */
function branchOf({ repository, headCommit, checkedOut }) {
    return headCommit === null || headCommit === checkedOut
        ? firstLine(repository.git, ['symbolic-ref', '--quiet', 'HEAD'])
        : firstLine(repository.git, ['for-each-ref', '--format=%(refname)', `--points-at=${headCommit}`, 'refs/heads']);
}
/** A branch's name without `refs/heads/` or its remote. */
function shortName(ref) {
    return ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, '');
}


/***/ }),

/***/ 64990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ linesOf),
/* harmony export */   S: () => (/* binding */ blocksOf)
/* harmony export */ });
/* harmony import */ var markdown_it__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65251);

/** Text pasted from a web page or a chat has these, and Markdown takes them for letters. */
const PASTED_SPACES = /[\u00A0\u2007\u202F]/g;
/** Mends what a person means as Markdown and a parser does not: a pasted bullet, or `##` without its space. */
function asMeant(markdown) {
    return markdown
        .replace(PASTED_SPACES, ' ')
        .replace(/^( *)[\u2022\u25e6\u25aa](?=\s)/gm, '$1-')
        .replace(/^#{2,6}(?=\p{L})/gmu, '$& ');
}
function blocksOf(markdown) {
    const parser = new markdown_it__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A({ html: true });
    parser.core.ruler.enableOnly(['normalize', 'block']);
    const tokens = parser.parse(asMeant(markdown), {});
    const blocks = [];
    let lists = 0;
    let quotes = 0;
    for (const [index, token] of tokens.entries()) {
        const add = (type, text, depth = lists) => {
            const line = (token.map?.[0] ?? 0) + (token.type === 'fence' ? 2 : 1);
            blocks.push({ type, text, line, depth, quoted: quotes > 0 });
        };
        const before = tokens[index - 1];
        if (token.type.startsWith('list_item'))
            lists += token.nesting;
        else if (token.type.startsWith('blockquote'))
            quotes += token.nesting;
        else if (token.type === 'fence' || token.type === 'code_block')
            add('code', token.content.trimEnd());
        else if (token.type === 'html_block' && !token.content.trimStart().startsWith('<!--')) {
            add('paragraph', token.content.replace(/<[^<>\n]*>/g, ' '));
        }
        else if (token.type === 'tr_open')
            add(before?.type === 'thead_open' ? 'header-row' : 'row', '');
        else if (token.type !== 'inline')
            continue;
        else if (before?.type === 'heading_open')
            add('heading', token.content, Number(before.tag.slice(1)));
        else if (before?.type === 'paragraph_open') {
            add(tokens[index - 2]?.type === 'list_item_open' ? 'item' : 'paragraph', token.content);
        }
        else {
            const row = blocks.at(-1);
            if (row)
                row.text += row.text === '' ? token.content : ` | ${token.content}`;
        }
    }
    return blocks;
}
/** A block's lines, each with its number. */
function linesOf(block) {
    return block.text.split('\n').map((text, offset) => ({ text: text.trim(), line: block.line + offset }));
}


/***/ }),

/***/ 63219:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OI: () => (/* binding */ leadingId),
/* harmony export */   T4: () => (/* binding */ idKey),
/* harmony export */   s_: () => (/* binding */ withoutCheckbox)
/* harmony export */ });
const DECORATION = '[*_`[(]{0,4}';
const CHECKBOX = /^\[[ xX]\] +/;
/** Such as `C1`, `AC-2` or `R3.1`. */
const ID = String.raw `[A-Za-z]{1,8}[-_.]?\d{1,4}(?:\.\d{1,4}){0,2}[a-z]?`;
const LEADING_ID = new RegExp(String.raw `^${DECORATION}(?:criterion +)?(${ID})(?![^\W_]|[-./]\w)`, 'i');
const SEPARATORS = /^[*_`\]).:]{0,6}[\s|:\u2013\u2014-]*/;
/** The id that a line starts with, and the rest of it. */
function leadingId(line) {
    const text = line.replace(CHECKBOX, '');
    const match = LEADING_ID.exec(text);
    return match?.[1] ? { id: match[1], rest: text.slice(match[0].length).replace(SEPARATORS, '') } : null;
}
function withoutCheckbox(line) {
    return line.replace(CHECKBOX, '');
}
/** Spellings of one id, such as `AC-01` and `ac1`, have one key. */
function idKey(id) {
    return id.toUpperCase().replace(/(?<=[A-Z])[-_.]?0*(?=\d)/, '');
}


/***/ }),

/***/ 60036:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ readForm)
});

// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(42761);
// EXTERNAL MODULE: ./build/contract/blocks.js
var contract_blocks = __webpack_require__(64990);
// EXTERNAL MODULE: ./build/contract/criterion-id.js
var criterion_id = __webpack_require__(63219);
;// CONCATENATED MODULE: ./build/contract/clauses.js


function prefixOf(id) {
    return /^[a-z]+/i.exec(id)?.[0].toUpperCase() ?? '';
}
/** `UTF-8` or `S3` may start a sentence. An id belongs to a series: it has the usual letter, is a first, or has kin. */
function idReader(sections, letter) {
    const ids = sections
        .flatMap(({ blocks }) => blocks.flatMap(contract_blocks/* linesOf */.D))
        .flatMap(({ text }) => (0,criterion_id/* leadingId */.OI)(text)?.id ?? []);
    const seen = new Set();
    const series = new Set([letter]);
    for (const id of new Set(ids)) {
        if (seen.has(prefixOf(id)) || /^[A-Z]+\W?0*1$/.test(id))
            series.add(prefixOf(id));
        seen.add(prefixOf(id));
    }
    return (line) => {
        const named = (0,criterion_id/* leadingId */.OI)(line);
        return named && series.has(prefixOf(named.id)) ? named : null;
    };
}
/** One draft for each item, row or line with an id; whatever is nested in one belongs to its text. */
function draftsOf(blocks, readId) {
    const drafts = [];
    for (const block of blocks.filter(({ type, quoted }) => type !== 'header-row' && !quoted)) {
        const last = drafts.at(-1);
        const isNested = block.depth > (block.type === 'item' ? 1 : 0) || last?.isHeading === true;
        if (block.type === 'code') {
            if (last?.text.replaceAll('*', '').endsWith(':') && !/[`\n]/.test(block.text))
                last.text += ` \`${block.text}\``;
            continue;
        }
        let draft = isNested ? last : undefined;
        for (const [offset, { text, line }] of (0,contract_blocks/* linesOf */.D)(block).entries()) {
            const named = offset === 0 || (block.type === 'paragraph' && !isNested) ? readId(text) : null;
            // An item without an id that holds items with ids only groups them.
            if (named && isNested && drafts.at(-1)?.id === null)
                drafts.pop();
            if (named || (offset === 0 && !isNested && block.type !== 'paragraph')) {
                draft = {
                    id: named?.id ?? null,
                    text: named?.rest ?? (0,criterion_id/* withoutCheckbox */.s_)(text),
                    line,
                    isHeading: block.type === 'heading',
                };
                drafts.push(draft);
            }
            else if (draft) {
                draft.text += `\n${text}`;
            }
        }
    }
    return drafts;
}
/** The clauses of some sections, with their line breaks. One without an id gets `letter` and its position. */
function clausesOf(sections, letter) {
    const readId = idReader(sections, letter);
    const groups = sections.map(({ blocks }) => draftsOf(blocks, readId));
    // Beside lists with ids, a list without any is commentary.
    const named = groups.filter((drafts) => drafts.some(({ id }) => id !== null));
    const drafts = (named.length > 0 ? named : groups).flat();
    const taken = new Set(drafts.map(({ id }) => (0,criterion_id/* idKey */.T4)(id ?? '')));
    let number = 0;
    return drafts.map(({ id, text, line }, index) => {
        if (id === null) {
            number = Math.max(number, index) + 1;
            while (taken.has(`${letter}${number}`))
                number += 1;
        }
        return { id: id ?? `${letter}${number}`, text: text.trim(), line, isNamed: id !== null };
    });
}

;// CONCATENATED MODULE: ./build/contract/criterion-command.js
// A command is run, so only wording that plainly offers one counts. A criterion that merely speaks of one does not.
const SENTENCE_START = String.raw `(?:^|[.,;(|\u2014\u2013]|\s-|\n) ?[*_]{0,2}`;
const COLON = '[*_]{0,2}:[*_]{0,2}\\s?';
const ANY_SPAN = '`([^`]+)`';
/** Not the name of a file or a function, which the vaguer wordings may introduce too. */
const COMMAND_SPAN = '`((?:[\\w./-]+ |\\./)[^`]+|make|pytest|true|false)`';
const SUCCEEDS = '(?:(?:must )?(?:exits?|returns?) (?:with )?(?:code |status )?(?:0|zero)|passes|succeeds|must (?:pass|succeed))';
const FORMS = [
    `${SENTENCE_START}(?:command|cmd)${COLON}${ANY_SPAN}`,
    `${SENTENCE_START}(?:check|run|verify|verification)${COLON}${COMMAND_SPAN}`,
    String.raw `\b(?:decided|checked|verified) (?:by|with):? (?:running|(?:the )?command:?) ${ANY_SPAN}`,
    String.raw `\b(?:decided|checked|verified) by:? ${COMMAND_SPAN}`,
    String.raw `^(?:the command |running )?${COMMAND_SPAN} ${SUCCEEDS}\.?$`,
    String.raw `\n[*_]{0,2}command${COLON}([^\x60\n]+)$`,
].map((form) => new RegExp(form, 'i'));
/** The command that a criterion's text names as deciding it. */
function commandIn(text) {
    const command = FORMS.map((form) => form.exec(text)?.[1]).find(Boolean);
    return command?.replaceAll('\n', ' ').trim() || null;
}

// EXTERNAL MODULE: ./build/prose/languages/index.js + 4 modules
var languages = __webpack_require__(68063);
;// CONCATENATED MODULE: ./build/contract/sections.js


const HEADINGS = [
    ['conditions', 'not-done'],
    ['criteria', 'criteria'],
    ['deliverable', 'deliverable'],
    ['checklist', 'checklist'],
];
const SET_ASIDE = /out of scope|non-goals?|\bnotes?\b|\bexamples?\b|\bbackground\b|\breport\b/i;
/** Words of failure in a heading that is about success, as in "Pass/fail criteria" or "Criteria (else not done)". */
const CONTRAST = /\bpass(?: or |\W{1,3})fail\b|\bdone(?: or |\W{1,3})not done\b|\b(?:otherwise|else)\b.*/gi;
const LABEL_DEPTH = 7;
function kindOf(heading) {
    const words = heading.normalize().replace(/[*_:]/g, '').replace(CONTRAST, '').trim();
    return HEADINGS.find(([, cue]) => (0,languages/* hasCue */.GF)(words, cue))?.[0] ?? 'other';
}
/** A line such as `**Criteria**`, `CRITERIA` or `Not done if:` serves as a heading. */
function isLabel({ type, text, depth }) {
    if (type !== 'paragraph' || depth > 0 || text.length > 60 || (0,criterion_id/* leadingId */.OI)(text) !== null)
        return false;
    return /^\*\*[^*\n]+\*\*:?$|^[^\n.]+:$|^[A-Z ]+$/.test(text) && !['other', 'checklist'].includes(kindOf(text));
}
/** Splits the blocks at their headings. A subheading that names no kind of its own keeps its parent's. */
function sectionsOf(blocks) {
    const sections = [{ kind: 'other', isTitled: false, blocks: [] }];
    const open = [];
    for (const block of blocks) {
        if (block.type !== 'heading' && !isLabel(block)) {
            sections.at(-1)?.blocks.push(block);
            continue;
        }
        const depth = block.type === 'heading' ? block.depth : LABEL_DEPTH;
        while ((open.at(-1)?.depth ?? 0) >= depth)
            open.pop();
        const parent = open.at(-1)?.section;
        const kind = kindOf(block.text);
        const isClause = parent !== undefined && (0,criterion_id/* leadingId */.OI)(block.text) !== null;
        const isVague = kind === 'other' || (kind === 'checklist' && parent?.kind !== 'other');
        const inherits = parent && (isClause || (isVague && !SET_ASIDE.test(block.text)));
        const section = inherits
            ? { kind: parent.kind, isTitled: parent.isTitled, blocks: isClause ? [block] : [] }
            : { kind, isTitled: sections.length === 1 && depth === 1, blocks: [] };
        sections.push(section);
        open.push({ section, depth });
    }
    return sections;
}

;// CONCATENATED MODULE: ./build/contract/form.js






function pathsIn(blocks) {
    const written = blocks.flatMap(({ type, text }) => {
        if (type === 'code')
            return text.split('\n');
        const spans = [...text.matchAll(/`([^`\n]+)`/g)].map(([, span = '']) => span);
        return spans.length > 0 || type !== 'item'
            ? spans
            : text.split(/[\s,]+/, 1).filter((word) => /[./]\w|\/$/.test(word));
    });
    return [...new Set(written.map((path) => path.trim().replaceAll('\\', '/').replace(/^\.\//, '')))].filter(Boolean);
}
function faultsOf(criteria) {
    if (criteria.length === 0) {
        return ['It has no criteria. Add a heading such as `## Criteria`, with items such as `- C1 The build passes.`'];
    }
    const lines = new Map();
    return criteria.flatMap(({ id, text, line }) => {
        const first = lines.get((0,criterion_id/* idKey */.T4)(id));
        lines.set((0,criterion_id/* idKey */.T4)(id), first ?? line);
        if (first !== undefined)
            return [`Lines ${first} and ${line} both have the id ${(0,phrases/* code */.aY)(id)}. Give each its own.`];
        return text === '' ? [`${(0,phrases/* code */.aY)(id)} on line ${line} has no text. Say what must be true.`] : [];
    });
}
/** From the plainest heading that has any. Under headings in another language, ids such as `C1` still tell. */
function criteriaIn(sections) {
    const under = (keep) => clausesOf(sections.filter(keep), 'C');
    const plain = under(({ kind, isTitled }) => kind === 'criteria' && !isTitled);
    const headed = plain.length > 0 ? plain : under(({ kind }) => kind === 'criteria');
    const listed = under(({ kind }) => kind === 'checklist');
    // The series may go on under a vaguer heading, such as "Requirements".
    const isFurther = ({ id, isNamed }) => isNamed && /^C\d/.test((0,criterion_id/* idKey */.T4)(id)) && !headed.some((other) => (0,criterion_id/* idKey */.T4)(other.id) === (0,criterion_id/* idKey */.T4)(id));
    if (headed.length > 0)
        return { found: [...headed, ...listed.filter(isFurther)], isHeaded: true };
    const hasIds = (found) => found.some(({ id, isNamed }) => isNamed && (0,criterion_id/* idKey */.T4)(id) === 'C1');
    if (hasIds(listed))
        return { found: listed, isHeaded: true };
    const unheaded = under(({ kind }) => kind === 'other');
    return { found: hasIds(unheaded) ? unheaded : listed, isHeaded: false };
}
function inOneLine({ id, text, line }) {
    return { id, text: text.replaceAll('\n', ' '), line };
}
function readForm(markdown) {
    const sections = sectionsOf((0,contract_blocks/* blocksOf */.S)(markdown));
    const of = (wanted) => sections.filter(({ kind }) => kind === wanted);
    const { found, isHeaded } = criteriaIn(sections);
    const criteria = found.map((clause) => ({ ...inOneLine(clause), command: commandIn(clause.text) }));
    const conditions = clausesOf(of('conditions'), 'N').map(inOneLine);
    const deliverable = pathsIn(of('deliverable').flatMap(({ blocks }) => blocks));
    const isEvident = (isHeaded && found.some(({ isNamed }) => isNamed)) || (found.length > 0 && conditions.length > 0);
    return { criteria, conditions, deliverable, isEvident, isHeaded, faults: faultsOf(criteria) };
}


/***/ }),

/***/ 58717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OS: () => (/* binding */ writeLocks),
/* harmony export */   aZ: () => (/* binding */ locksOf),
/* harmony export */   nA: () => (/* binding */ readLocks)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28942);
/* harmony import */ var _state_state_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83463);
/* harmony import */ var _lock_path_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37443);




const lockSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    hash: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** Kept so that the work is still judged by the locked criteria after the file is edited. */
    text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The work branch that it was made on. Null if it was made on the default branch, and so binds every branch. */
    branch: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
});
const locksSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1), locks: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(lockSchema) });
function readLocks(repository) {
    return (0,_state_state_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readState */ .un)((0,_lock_path_js__WEBPACK_IMPORTED_MODULE_2__/* .lockPath */ .H)(repository), locksSchema)?.locks ?? [];
}
function writeLocks(repository, locks) {
    const stored = { version: 1, locks };
    // Without the file, a run that has no contract loads none of this.
    if (locks.length === 0)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,_lock_path_js__WEBPACK_IMPORTED_MODULE_2__/* .lockPath */ .H)(repository), { force: true });
    else
        (0,_state_state_file_js__WEBPACK_IMPORTED_MODULE_1__/* .writeState */ .Jq)((0,_lock_path_js__WEBPACK_IMPORTED_MODULE_2__/* .lockPath */ .H)(repository), stored);
}
/** The locks that bind a branch, its own first. */
function locksOf(locks, branch) {
    const own = branch === null ? [] : locks.filter((lock) => lock.branch === branch);
    return [...own, ...locks.filter((lock) => lock.branch === null)];
}


/***/ }),

/***/ 99363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ readMarks)
});

// EXTERNAL MODULE: ./build/contract/blocks.js
var contract_blocks = __webpack_require__(64990);
// EXTERNAL MODULE: ./build/contract/criterion-id.js
var criterion_id = __webpack_require__(63219);
;// CONCATENATED MODULE: ./build/contract/mark-words.js
const FAIL_WORDS = 'fail(?:ed)?|not (?:met|done|satisfied|pass(?:ed)?)|unmet|partial(?:ly)?|skipped|cannot verify';
const PASS_WORDS = 'pass(?:ed|es)?|met|done|satisfied';
/** The first group holds a word for failure, the second one for success. Part of a name or a path is neither. */
function markWord(fail, pass) {
    return String.raw `(?<![^\W_]|[./-])(?:(${fail})|(${pass}))(?![^\W_]|[./]\w)`;
}
const ANY_CASE = markWord(FAIL_WORDS, PASS_WORDS);
const CAPITALS = markWord(FAIL_WORDS.toUpperCase(), PASS_WORDS.toUpperCase());
const AT_START = String.raw `^[^\p{L}\d]{0,12}`;
const AFTER_SEPARATOR = String.raw `(?:[|:\u2014\u2013\u2192]|\s-)[^\p{L}\d|]{1,8}`;
/** Not the first word of a sentence, such as "Failed uploads are retried". */
const STANDS_ALONE = '(?! [a-zA-Z]{1,30}(?:[ :,]|$))';
const SYMBOL = /(\u274c|\u2717|\u2718)|(\u2705|\u2713|\u2714)/u;
/** Surest first, since a line may repeat the criterion's own words, "fail" and "pass" among them. */
const MARK_FORMS = [
    new RegExp(`${AT_START}${CAPITALS}`, 'u'),
    new RegExp(`${AFTER_SEPARATOR}${CAPITALS}`, 'u'),
    new RegExp(`${AT_START}${ANY_CASE}${STANDS_ALONE}`, 'iu'),
    new RegExp(`${AFTER_SEPARATOR}${ANY_CASE}${STANDS_ALONE}`, 'iu'),
    /(?:\bnot|n['\u2019]t|\bwill|\bwould) (?:yet |be )?(PASS)/,
    new RegExp(CAPITALS, 'u'),
    SYMBOL,
    new RegExp(`${AT_START}${markWord('not met|not done|unmet|fail', PASS_WORDS)}`, 'iu'),
];
const BEFORE_ID_FORMS = [new RegExp(`${AT_START}${CAPITALS}`, 'u'), SYMBOL];
/** `line` is the one that starts with the criterion's id, and `rest` all that follows the id. */
function markOf(line, rest) {
    const match = MARK_FORMS.map((form) => form.exec(rest)).find(Boolean) ??
        BEFORE_ID_FORMS.map((form) => form.exec(line)).find(Boolean);
    if (match)
        return match[1] ? 'fail' : 'pass';
    return /^\[x\]/i.test(line) ? 'pass' : 'none';
}
const PLACE = /^(.{1,500}?)(?::L?|#L)(\d{1,9})(?:$|[-\u2013:.L])/;
const SPELLED_LINE = /(?<=\.\w{1,10})`?(?:,? \(?(?:lines? |L)|: (?=\d+(?:$|[-\u2013.,;)])))(?=\d)/g;
const LINE_FIRST = /\blines? (\d{1,9})(?:[-\u2013]\d{1,9})? (?:of|in) `?([\w./-]{1,500}\w)`?/g;
const PERMALINK = /^https?:\/\/[^/]+\/[^/]+\/[^/]+\/blob\/[^/]+\//;
const MAX_CITATIONS = 20;
/** A code span or quoted text may hold a path with spaces or brackets, so it is tried whole as well as by word. */
function citationsIn(written) {
    const text = written
        .replace(SPELLED_LINE, ':')
        .replace(LINE_FIRST, '$2:$1')
        .replace(/`(?=:\d)/g, '');
    const spans = [...text.matchAll(/`([^`]+)`|"([^"]+)"/g)].map(([, span, quoted]) => span ?? quoted ?? '');
    const words = text
        .split(/[\s`"',;|<>*]+|\]\(/)
        .map((word) => word.replace(/^[([]+/, '').replace(/[)\]]{1,3}[.:]?$/, ''));
    const places = [...spans, ...words].flatMap((word) => {
        const [, place, line] = PLACE.exec(word) ?? [];
        const path = place?.replace(PERMALINK, '');
        return path && /\p{L}/u.test(path) && !path.includes('://') ? [{ path, line: Number(line) }] : [];
    });
    return [...new Map(places.map((place) => [`${place.path}:${place.line}`, place])).values()].slice(0, MAX_CITATIONS);
}

;// CONCATENATED MODULE: ./build/contract/marks.js



const BEFORE_ID = /^(?:(?:[-*+]|\d{1,3}[.)]) +|\| *)?(?:[\u2705\u2713\u2714\u274c\u2717\u2718]\uFE0F? *)?(?:\W{0,3}(?:PASS|FAIL)(?:ED)?\W{1,5})?/u;
const OFFERS_EVIDENCE = /^\W{0,4}(?:evidence|proof|where|location)\W{0,4}:/i;
const NEXT_ON_LINE = /[,;.\u00b7] (?=[A-Z]{1,8}-?\d{1,4}:? (?:PASS|FAIL))/;
/** A block's lines, and the parts of a line such as `C1 PASS a.js:1, C2 FAIL`. */
function statementsOf(block) {
    return (0,contract_blocks/* linesOf */.D)(block).flatMap(({ text, line }) => text.split(NEXT_ON_LINE).map((part) => ({ text: part, line })));
}
/** Whether a block goes on with an entry. One that is a paragraph takes in a list, or a paragraph that offers evidence. */
function continues({ block: opening }, { type, depth, text }) {
    if (type === 'heading')
        return false;
    if (opening.type === 'heading')
        return true;
    if (opening.depth === 0 && depth === 0)
        return opening.type === 'paragraph' && OFFERS_EVIDENCE.test(text);
    return depth > opening.depth - Number(type !== 'item');
}
function entriesOf(blocks, keys) {
    const entries = [];
    let open;
    for (const block of blocks) {
        if (open && !continues(open, block))
            open = undefined;
        for (const { text, line } of statementsOf(block)) {
            const named = (0,criterion_id/* leadingId */.OI)(text.replace(BEFORE_ID, ''));
            if (named && keys.has((0,criterion_id/* idKey */.T4)(named.id))) {
                open = { key: (0,criterion_id/* idKey */.T4)(named.id), first: text, rest: named.rest, line, block };
                entries.push(open);
            }
            else if (open) {
                open.rest += ` ${text}`;
            }
        }
    }
    return entries;
}
function claimsIn({ text, origin }, criteria) {
    const blocks = (0,contract_blocks/* blocksOf */.S)(text).filter(({ quoted }) => !quoted);
    const claims = entriesOf(blocks, new Set(criteria.keys())).map(({ key, first, rest, line, block }) => {
        const claim = {
            kind: 'criterion',
            subject: criteria.get(key)?.id ?? key,
            text: first,
            line,
            origin,
            firm: true,
            mark: markOf(first, rest),
            citations: citationsIn(rest),
        };
        return { claim, isCode: block.type === 'code' };
    });
    const marked = claims.filter(({ claim }) => claim.mark !== 'none');
    // Lines in a code block are an example or a log, unless the report has no others.
    const own = marked.filter(({ isCode }) => !isCode);
    return (own.length > 0 ? own : marked).map(({ claim }) => claim);
}
/** Reads the report's line for each criterion. A FAIL anywhere outranks a PASS. */
function readMarks(criteria, texts) {
    const byKey = new Map(criteria.map((criterion) => [(0,criterion_id/* idKey */.T4)(criterion.id), criterion]));
    const ordered = texts.toSorted((one, other) => Number(other.path !== null) - Number(one.path !== null));
    const found = new Map();
    const sources = new Set();
    for (const text of ordered) {
        for (const claim of claimsIn(text, byKey)) {
            const earlier = found.get(claim.subject);
            if (earlier === undefined || (earlier.mark === 'pass' && claim.mark === 'fail')) {
                found.set(claim.subject, claim);
                sources.add(text);
            }
            else if (earlier.citations.length < MAX_CITATIONS) {
                earlier.citations.push(...claim.citations);
            }
        }
    }
    const origin = ordered[0]?.origin ?? 'text';
    const claims = criteria.map(({ id, text }) => {
        const said = { kind: 'criterion', subject: id, text: `${id} ${text}`, line: 1, origin, firm: true };
        return found.get(id) ?? { ...said, mark: 'none', citations: [] };
    });
    return { claims, sources: [...sources] };
}


/***/ }),

/***/ 6718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ noContractAt),
/* harmony export */   JM: () => (/* binding */ resolveContract),
/* harmony export */   mG: () => (/* binding */ refuseFaults)
/* harmony export */ });
/* harmony import */ var _change_branch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36122);
/* harmony import */ var _model_contract_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72943);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59144);
/* harmony import */ var _text_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79163);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(42761);
/* harmony import */ var _breach_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86973);
/* harmony import */ var _form_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60036);
/* harmony import */ var _local_lock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58717);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99363);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76537);










function pinnedHash({ contractHash }) {
    if (contractHash === null)
        return null;
    const [hash] = (0,_breach_js__WEBPACK_IMPORTED_MODULE_2__/* .hashesIn */ .Gl)(contractHash);
    if (hash !== undefined)
        return hash;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CannotRunError */ .F3('`contract-hash` must be 64 hexadecimal digits. `claimcheck contract lock` prints them.');
}
function noContractAt(path) {
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CannotRunError */ .F3(`There is no contract at ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(path)}. It must be a plain text file of at most ${(0,_text_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .inMegabytes */ .BD)(_text_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_TEXT_BYTES */ .$D)}. ` +
        'Name it with --contract, or start one with `claimcheck contract template`.');
}
function refuseFaults(path, faults) {
    if (faults.length > 0)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(path)} is not a usable contract. ${faults.slice(0, 3).join(' ')}`);
}
/** The file that is meant, and the local lock on it. A locked file is the contract without being named again. */
async function locate({ comparison, settings, }) {
    const all = (0,_local_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .readLocks */ .nA)(comparison.repository);
    const binding = all.length === 0 ? [] : (0,_local_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .locksOf */ .aZ)(all, await (0,_change_branch_js__WEBPACK_IMPORTED_MODULE_0__/* .branchOf */ .W)(comparison));
    const usual = settings.contract === null ? await (0,_versions_js__WEBPACK_IMPORTED_MODULE_6__/* .versionsAt */ .Lj)(comparison, _model_contract_js__WEBPACK_IMPORTED_MODULE_9__/* .DEFAULT_CONTRACT_PATH */ .F) : null;
    const isUsualOnBase = usual?.onBase && (0,_form_js__WEBPACK_IMPORTED_MODULE_3__/* .readForm */ .v)(usual.onBase.text).isEvident;
    const given = settings.contract ?? (isUsualOnBase ? undefined : binding[0]?.path);
    const versions = given === undefined && usual ? usual : await (0,_versions_js__WEBPACK_IMPORTED_MODULE_6__/* .findVersions */ .tx)(comparison, given ?? '');
    const local = binding.find(({ path }) => path === versions.path) ??
        all.find(({ path, hash }) => path === versions.path && hash === versions.current?.hash);
    return { ...versions, local };
}
/** The one contract that the settings, `CONTRACT.md` or a local lock name. Null if there is none. */
async function resolveContract(search) {
    const { settings, texts } = search;
    const pinned = pinnedHash(settings);
    const { path, local, current, onBase: baseFile } = await locate(search);
    const isNamed = settings.contract !== null || pinned !== null || local !== undefined;
    const isQuoted = ({ hash }) => texts.some(({ text }) => (0,_breach_js__WEBPACK_IMPORTED_MODULE_2__/* .hashesIn */ .Gl)(text).includes(hash));
    const isLeanedOn = (file) => isQuoted(file) || (0,_marks_js__WEBPACK_IMPORTED_MODULE_5__/* .readMarks */ .p)((0,_form_js__WEBPACK_IMPORTED_MODULE_3__/* .readForm */ .v)(file.text).criteria, texts).sources.length > 0;
    const isMeant = baseFile && (isNamed || (0,_form_js__WEBPACK_IMPORTED_MODULE_3__/* .readForm */ .v)(baseFile.text).isEvident || isLeanedOn(baseFile));
    const onBase = isMeant ? baseFile : null;
    // The author can run `contract lock` too, so a local lock never outranks the base branch.
    let lock = null;
    if (pinned !== null)
        lock = { by: 'hash', hash: pinned };
    else if (onBase)
        lock = { by: 'base', hash: onBase.hash };
    else if (local)
        lock = { by: 'local', hash: local.hash };
    const locked = [onBase, current, local].find((file) => file && file.hash === lock?.hash);
    const governing = locked ?? onBase ?? current;
    if (!governing) {
        const isUnreadable = baseFile === null && (await search.comparison.baseTip.entries([path])).get(path);
        const hasHash = texts.some(({ text }) => (0,_breach_js__WEBPACK_IMPORTED_MODULE_2__/* .hashesIn */ .Gl)(text).length > 0);
        if (isNamed || (isUnreadable && hasHash))
            throw noContractAt(path);
        return null;
    }
    const { criteria, conditions, deliverable, faults } = (0,_form_js__WEBPACK_IMPORTED_MODULE_3__/* .readForm */ .v)(governing.text);
    // A change may propose a contract for later work, as long as its report does not lean on it.
    if (lock === null && !isNamed && !(criteria.length > 0 && isLeanedOn(governing)))
        return null;
    if (locked)
        refuseFaults(path, faults);
    const { text, hash } = governing;
    const mayRunCommands = locked !== undefined && [onBase?.hash, local?.hash].includes(hash);
    const fileHash = current?.hash ?? null;
    return { source: 'file', path, text, hash, lock, fileHash, mayRunCommands, criteria, conditions, deliverable };
}


/***/ }),

/***/ 64751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ isTaskPath),
/* harmony export */   BN: () => (/* binding */ bindingPhrase),
/* harmony export */   IJ: () => (/* binding */ branchesOf),
/* harmony export */   RN: () => (/* binding */ bindsBranch),
/* harmony export */   TU: () => (/* binding */ readTaskFiles),
/* harmony export */   hJ: () => (/* binding */ bindingOf)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91625);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _change_branch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36122);
/* harmony import */ var _change_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60244);
/* harmony import */ var _model_contract_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72943);
/* harmony import */ var _form_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60036);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76537);






const BINDING_LINE = /^[-*_ ]{0,4}(branch|pull request|issue)[*_]{0,2}:[*_]{0,2}(.+)$/gim;
const NUMBER = /^(?:#|https?:\S+\/)?(\d+)$/;
function isTaskPath(path) {
    return path.startsWith(`${_model_contract_js__WEBPACK_IMPORTED_MODULE_4__/* .TASK_CONTRACTS */ .g}/`) && /\.md$/i.test(path) && !/\/readme\.md$/i.test(path);
}
/** From lines such as `Branch: fix/login`. Unless they name a branch or pull request, the file's name is the branch's. */
function bindingOf(path, text) {
    const lines = [...text.replace(/<!--[\s\S]*?(?:-->|$)/g, '').matchAll(BINDING_LINE)];
    const values = (name) => lines
        .filter(([, key]) => key?.toLowerCase() === name)
        .flatMap(([, , list = '']) => list.split(',').map((value) => value.replaceAll('`', '').trim().replace(/\.$/, '')))
        .filter((value) => /^\S+$/.test(value));
    const numbers = (name) => values(name)
        .flatMap((value) => NUMBER.exec(value)?.[1] ?? [])
        .map(Number);
    const binding = { branches: values('branch'), pullRequests: numbers('pull request'), issues: numbers('issue') };
    const isSaid = binding.branches.length + binding.pullRequests.length > 0;
    return isSaid ? binding : { ...binding, branches: [path.slice(_model_contract_js__WEBPACK_IMPORTED_MODULE_4__/* .TASK_CONTRACTS */ .g.length + 1, -'.md'.length)] };
}
function bindsBranch({ branches }, branch) {
    return branches.some((pattern) => pattern === branch || picomatch__WEBPACK_IMPORTED_MODULE_5___default().isMatch(branch, pattern));
}
/** The branch that is checked out. For a commit, as other CI systems check one out, every branch that ends there. */
async function branchesOf(comparison) {
    const { repository, base, headCommit, checkedOut } = comparison;
    const commit = headCommit ?? checkedOut ?? base.id;
    const own = commit === checkedOut ? await (0,_change_branch_js__WEBPACK_IMPORTED_MODULE_0__/* .branchOf */ .W)(comparison) : null;
    const list = ['for-each-ref', '--format=%(refname)', `--points-at=${commit}`, 'refs/heads', 'refs/remotes'];
    const refs = own ?? (commit === base.id ? '' : (await (0,_change_git_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)(repository.git, list)).stdout);
    return refs.split('\n').filter(Boolean).map(_change_branch_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .E);
}
function bindingPhrase({ branches, pullRequests, issues }) {
    return [
        ...branches.map((branch) => `the branch \`${branch}\``),
        ...pullRequests.map((number) => `pull request ${number}`),
        ...issues.map((number) => `the pull request that closes issue ${number}`),
    ].join(' or ');
}
async function readTaskFiles(baseTip) {
    if (!(await baseTip.entries([_model_contract_js__WEBPACK_IMPORTED_MODULE_4__/* .TASK_CONTRACTS */ .g])).get(_model_contract_js__WEBPACK_IMPORTED_MODULE_4__/* .TASK_CONTRACTS */ .g))
        return [];
    const documents = await (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .documentsAt */ .sr)(baseTip, (await baseTip.tree()).paths.filter(isTaskPath));
    return [...documents].flatMap(([path, document]) => {
        const { criteria, deliverable } = (0,_form_js__WEBPACK_IMPORTED_MODULE_2__/* .readForm */ .v)(document.text);
        return criteria.length === 0 ? [] : { path, ...document, deliverable, ...bindingOf(path, document.text) };
    });
}


/***/ }),

/***/ 76537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sr: () => (/* binding */ documentsAt),
  tx: () => (/* binding */ findVersions),
  Lj: () => (/* binding */ versionsAt)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/change/entry.js
var entry = __webpack_require__(47884);
// EXTERNAL MODULE: ./build/change/snapshot.js + 1 modules
var snapshot = __webpack_require__(8800);
// EXTERNAL MODULE: ./build/text/limits.js
var limits = __webpack_require__(79163);
// EXTERNAL MODULE: ./build/state/digest.js
var digest = __webpack_require__(45661);
// EXTERNAL MODULE: ./build/text/decode-text.js
var decode_text = __webpack_require__(89021);
;// CONCATENATED MODULE: ./build/contract/document.js



function withLineFeeds(text) {
    return text.replace(/\r\n?/g, '\n');
}
/** Null for a binary or oversized file. The hash is of the bytes with LF line ends, so it equals `sha256sum`'s. */
function documentOf(bytes) {
    if (bytes.length > limits/* MAX_TEXT_BYTES */.$D || (0,decode_text/* isBinary */.Go)(bytes))
        return null;
    const text = withLineFeeds((0,decode_text/* decodeText */.g7)(bytes));
    // UTF-16 has no single-byte line ends to convert, so its text is hashed as UTF-8.
    const hashed = bytes.includes(0) ? text : Buffer.from(withLineFeeds(bytes.toString('latin1')), 'latin1');
    return { text, hash: (0,digest/* sha256 */.s)(hashed) };
}

;// CONCATENATED MODULE: ./build/contract/versions.js






/** Leaves out what is no plain text file. */
async function documentsAt(snapshot, paths) {
    const entries = await snapshot.entries(paths);
    const files = await snapshot.bytes(paths.filter((path) => entries.get(path)?.mode !== entry/* MODE */.g.symlink));
    return new Map([...files].flatMap(([path, bytes]) => {
        const document = documentOf(bytes);
        return document ? [[path, document]] : [];
    }));
}
async function documentAt(snapshot, path) {
    return (await documentsAt(snapshot, [path])).get(path) ?? null;
}
function documentOnDisk(file) {
    const stats = (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.lstatSync)(file) : null;
    return stats?.isFile() && stats.size <= limits/* MAX_TEXT_BYTES */.$D ? documentOf((0,external_node_fs_.readFileSync)(file)) : null;
}
async function versionsAt(comparison, path) {
    const { files } = await comparison.change();
    const isTouched = files.some((file) => file.path === path || file.oldPath === path);
    const onBase = await documentAt(comparison.baseTip, path);
    // A branch that leaves the file alone gets the base branch's version when it is merged, however old its own is.
    if (isTouched)
        return { path, onBase, current: await documentAt(comparison.head, path) };
    const { root } = comparison.repository;
    const mayBeIgnored = onBase === null && root !== null && (await comparison.head.entries([path])).get(path) === null;
    return { path, onBase, current: mayBeIgnored ? documentOnDisk((0,external_node_path_.join)(root, path)) : onBase };
}
function pathFromRoot(root, file) {
    if (root === null || !(0,external_node_fs_.existsSync)((0,external_node_path_.dirname)(file)))
        return null;
    const real = (0,external_node_path_.join)(external_node_fs_.realpathSync.native((0,external_node_path_.dirname)(file)), (0,external_node_path_.basename)(file));
    const path = (0,external_node_path_.relative)(external_node_fs_.realpathSync.native(root), real).split(external_node_path_.sep).join('/');
    return !(0,external_node_path_.isAbsolute)(path) && (0,snapshot/* isRepositoryPath */.o)(path) ? path : null;
}
/** `given` is read from the repository's root first, and then as a path on this machine. */
async function findVersions(comparison, given) {
    const path = external_node_path_.posix.normalize(given.replaceAll('\\', '/'));
    const fromRoot = (0,snapshot/* isRepositoryPath */.o)(path) && !(0,external_node_path_.isAbsolute)(given) ? await versionsAt(comparison, path) : null;
    const file = (0,external_node_path_.resolve)(given);
    if (fromRoot && (fromRoot.onBase || fromRoot.current || !(0,external_node_fs_.existsSync)(file)))
        return fromRoot;
    const inside = pathFromRoot(comparison.repository.root, file);
    return inside === null ? { path: file, onBase: null, current: documentOnDisk(file) } : versionsAt(comparison, inside);
}


/***/ }),

/***/ 45661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function sha256(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex');
}
/** A digest of any JSON value. */
function digestOf(...parts) {
    return sha256(JSON.stringify(parts));
}


/***/ }),

/***/ 83463:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jq: () => (/* binding */ writeState),
/* harmony export */   un: () => (/* binding */ readState),
/* harmony export */   wb: () => (/* binding */ readDisposableState)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43759);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4196);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42761);





const newerSchema = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ version: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().check(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ._gt */ .Tx(1)) });
/** Undefined if the file is absent, and null if it holds no JSON. */
function readJson(file) {
    try {
        return JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8'));
    }
    catch (error) {
        if ((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) === 'ENOENT')
            return undefined;
        if (error instanceof SyntaxError)
            return null;
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`Cannot read ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)}: ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    }
}
function parsed(file, stored, schema) {
    if (!newerSchema.safeParse(stored).success)
        return zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .safeParse */ .xL(schema, stored).data ?? null;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)} was written by a newer claimcheck. Upgrade claimcheck, or delete the file.`);
}
/** A versioned JSON file of ours whose loss would loosen the gate, so that damage is an error. Null if there is none. */
function readState(file, schema) {
    const stored = readJson(file);
    const state = parsed(file, stored, schema);
    if (state !== null || stored === undefined)
        return state;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)} is damaged. Delete it to start afresh.`);
}
/** As `readState`, for a file that can be done without: a damaged one reads as none. */
function readDisposableState(file, schema) {
    return parsed(file, readJson(file), schema);
}
/** Replaces the file in one step, so that a run that is cut off leaves the old content. */
function writeState(file, state) {
    const draft = `${file}.${process.pid}`;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, `${JSON.stringify(state, null, 2)}\n`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, file);
    }
    catch (error) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`Cannot write ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)}: ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}. Make its folder writable.`);
    }
}


/***/ })

};
;