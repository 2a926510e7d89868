import { cachedBy } from '../text/cached-by.js';
import { definitionsOf, type PlacedDefinition } from './definitions.js';
import { blockAt, type Extent, firstWordOf, indentOf } from './extent.js';
import { type Head, headsOf } from './heads.js';
import type { TestForms } from './language.js';
import { literalAt, MAX_LINE, type Source } from './source.js';
import { matchAt } from './tokens.js';

export interface DeclaredTest {
  name: string;
  line: number;
  endLine: number;
  /** Always, by a mark on itself, its group or its file. A skip under a condition does not count. */
  skipped: boolean;
  focused: boolean;
  /** May run as several cases: it has a table, subtests or a computed title. */
  parameterised: boolean;
}

export interface Skip {
  line: number;
  conditional: boolean;
}

/** What a test takes over from the groups around it. */
interface Marks {
  skip: Skip | null;
  focusLine: number | null;
  parameterised: boolean;
}

export interface PlacedTest extends DeclaredTest, Marks {
  head: Head;
  extent: Extent;
  /** The name of the group or class that holds it. */
  group: string | null;
}

interface Block {
  role: 'test' | 'group';
  name: string;
  head: Head;
  extent: Extent;
  /** Where the marks end and the body starts. */
  headEnd: number;
  isComputed: boolean;
}

/** A test is searched no further than this, so that nested tests cannot take quadratic time. */
const MAX_TEST_LENGTH = 20_000;

const BEFORE_TITLE = /\s{0,200}\(?\s{0,200}/y;
const TEMPLATE_TABLE = /"[\s\S]{0,5000}?¤(?=\(\s{0,80}")/y;
const TITLE_EXPRESSION = /[^\s(),][^\n,]{0,80}(?=,)/y;
const LOOP = /^(?:for|while|foreach)\b|\.(?:forEach|each\w*|map)\b ?[({d]/;

function titleAfter(source: Source, from: number): { name: string; isComputed: boolean } {
  const { bare } = source;
  // In `it.each(rows)('title', …)` the title is in the second pair of brackets.
  const table = matchAt(TEMPLATE_TABLE, bare, from)?.length ?? source.closerOf(from) + 1 - from;
  const call = bare[from + table] === '(' && table > 1 ? from + table : from;
  const at = call + (matchAt(BEFORE_TITLE, bare, call)?.length ?? 0);
  if (bare[at] === '"') {
    const name = literalAt(source, at);
    return { name, isComputed: /[$#]\{/.test(name) };
  }
  const expression = matchAt(TITLE_EXPRESSION, source.visible, at);
  const line = source.visible.slice(at, Math.min(source.endOf(source.lineAt(at)), at + MAX_LINE));
  return { name: (expression ?? line).replace(/(?:\) ?\{|\bdo)\s*$/, '').trim(), isComputed: expression !== null };
}

function calledBlock(source: Source, forms: TestForms, head: Head): Block | null {
  const group = forms.group?.exec(head.code);
  const call = group ?? forms.call?.exec(head.code);
  const isLoop = !call && forms.call !== undefined && LOOP.test(head.code);
  if (!call && !isLoop) return null;
  const title = call ? titleAfter(source, head.word + call[0].length) : { name: '', isComputed: true };
  const role = call && !group ? 'test' : 'group';
  const extent = blockAt(source, head.word);
  // With neither a title nor a function, `fit(model, data)` is a call like any other.
  const code = source.bare.slice(head.word, Math.min(extent.end, head.word + MAX_LINE));
  if (call && title.isComputed && !/["{]|=>|\b(?:do|function)\b/.test(code)) return null;
  return { role, ...title, head, extent, headEnd: Math.min(extent.end, head.word + head.code.length) };
}

function definedBlock(source: Source, forms: TestForms, definition: PlacedDefinition): Block | null {
  const { kind, name, head, extent, parent } = definition;
  const headEnd = Math.min(extent.body?.start ?? extent.end, head.word + head.code.length);
  const block = { name, head, extent, headEnd, isComputed: false };
  if (kind === 'class' || kind === 'module') return { role: 'group', ...block };
  if (kind !== 'function' || parent?.kind === 'function') return null;
  const before = source.bare.slice(Math.max(0, head.start - MAX_LINE), head.start);
  const comment = source.text.slice(head.start - (before.length - before.trimEnd().length), head.start);
  const annotations = source.bare.slice(head.start, head.word);
  const isMarked = forms.marked?.test(annotations) || (comment.includes('/**') && forms.marked?.test(comment));
  const isTest = isMarked || (forms.named?.test(name) && !forms.unmarked?.test(source.bare.slice(head.start, headEnd)));
  return isTest ? { role: 'test', ...block } : null;
}

function skipInHead(source: Source, forms: TestForms, { head, headEnd }: Block): Skip | null {
  const marks = source.bare.slice(head.start, headEnd);
  const mark = forms.skipMark?.exec(marks);
  if (!mark) return null;
  const conditional = forms.conditional?.test(marks.slice(mark.index, mark.index + MAX_LINE)) ?? false;
  return { line: source.lineAt(head.start + mark.index), conditional };
}

function skipInBody(source: Source, forms: TestForms, { head, extent }: Block): Skip | null {
  const call = forms.skipCall?.exec(source.bare.slice(head.word, Math.min(extent.end, head.word + MAX_TEST_LENGTH)));
  if (!call) return null;
  const at = head.word + call.index;
  const line = source.lineAt(at);
  const statement = source.bare.slice(source.startOf(line), source.endOf(line)).slice(0, MAX_LINE);
  let first = head.line + 1;
  while (first < line && firstWordOf(source, first) === source.endOf(first)) first += 1;
  const isNested = line > first && indentOf(source, line) > indentOf(source, first);
  const isGuarded = /\b(?:if|unless)\b|&&|\|\|/.test(statement) || forms.conditional?.test(statement.trim());
  return { line, conditional: isNested || Boolean(isGuarded) };
}

function firmest(...skips: (Skip | null)[]): Skip | null {
  return skips.find((skip) => skip?.conditional === false) ?? skips.find((skip) => skip !== null) ?? null;
}

function marksOf(source: Source, forms: TestForms, block: Block, outer: Marks): Marks {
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

function fileMarks(source: Source, forms: TestForms): Marks {
  const mark = forms.skipFile?.exec(source.text);
  const isWritten = mark && source.bare[mark.index] !== '¤';
  const conditional = forms.conditional?.test(mark?.[0] ?? '') ?? false;
  const skip = isWritten ? { line: source.lineAt(mark.index), conditional } : null;
  return { skip, focusLine: null, parameterised: false };
}

export const testsOf: (source: Source) => PlacedTest[] = cachedBy((source: Source) => {
  const forms = source.language.tests;
  if (!forms) return [];
  const defined = new Map((forms.named || forms.marked ? definitionsOf(source) : []).map((one) => [one.head, one]));
  const file = { marks: fileMarks(source, forms), name: null, isCall: false };
  const groups: { end: number; name: string | null; marks: Marks; isCall: boolean }[] = [];
  const tests: PlacedTest[] = [];
  for (const head of headsOf(source)) {
    const definition = defined.get(head);
    const block = calledBlock(source, forms, head) ?? (definition ? definedBlock(source, forms, definition) : null);
    // What looks like a test inside another is one of its steps.
    if (block === null || head.word < (tests.at(-1)?.extent.end ?? 0)) continue;
    while ((groups.at(-1)?.end ?? Number.POSITIVE_INFINITY) <= head.word) groups.pop();
    const outer = groups.at(-1) ?? file;
    // Inside a `describe`, a function is a helper, whatever its name.
    if (definition && outer.isCall && block.role === 'test' && !forms.marked) continue;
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
