import type { ReportOrigin } from '../../model/report.js';
import { topicOf } from '../grammar/headings.js';
import { MAX_SENTENCE_TOKENS, splitSentences } from '../grammar/sentences.js';
import { is, isMark, type Token, tokensOf } from '../grammar/tokens.js';
import { type Passage, passagesOf, SUMMARY_LEVEL } from '../markdown/blocks.js';
import { type Context, OPEN_CONTEXT } from './context.js';
import { parseSentence, type Sentence, type Surroundings } from './sentence.js';

export interface CodeBlock {
  text: string;
  line: number;
  origin: ReportOrigin;
  context: Context;
}

/** The author's own words, each with what its headings and lead-ins say of it. */
export interface Outline {
  sentences: Sentence[];
  code: CodeBlock[];
}

interface Walk extends Outline {
  origin: ReportOrigin;
  /** The headings in force, from the whole text inwards. */
  sections: { level: number; context: Context }[];
  /** By depth, what governs the items of a list, a table or a block of code. */
  leadIns: (Context | undefined)[];
  table: Context;
}

const WHOLE_TEXT = -1;
/** A line such as "**Root cause**" that serves as a heading. */
const LINE_AS_HEADING = 7;
const MAX_LABEL_TOKENS = 7;
const COMMIT_TYPE =
  /^(?:feat|fix|docs|style|refactor|perf|tests?|build|ci|chore|hotfix|deps)(?:\([^()\n]{1,60}\))?!?: /;
/** "C1 PASS src/lib.js:4" answers a contract, and is judged as that. */
const CRITERION = /^[A-Z]{1,3}-?\d+[\s:.|—–-]+(?:PASS|FAIL)\b/;

/** "Fix the cache by @ana in #12" and "Fix the cache (#12) (3f2a9c0)" are release notes, about earlier changes. */
const RELEASE_NOTE = /\sby\s@[\w[\]-]+\sin\s\S+$|\(#\d+\)\s\([\da-f]{7,40}\)$/;

function placeOf({ type }: Passage, tokens: readonly Token[], isFirst: boolean): Surroundings['place'] {
  if (type === 'heading' || type === 'row') return type;
  const isLabelled = tokens.slice(0, MAX_LABEL_TOKENS + 1).some((token) => isMark(token, ':—'));
  return (type === 'item' && isFirst) || isLabelled ? 'entry' : 'prose';
}

function sentencesOf(passage: Passage, origin: ReportOrigin, outer: Context): Sentence[] {
  const { text: source, line } = passage;
  const prefix = COMMIT_TYPE.exec(source)?.[0].length ?? 0;
  const tokens = tokensOf(source).filter(({ start }) => start >= prefix);
  const parts = passage.type === 'row' ? [tokens.slice(0, MAX_SENTENCE_TOKENS)] : splitSentences(tokens);
  let context = outer;
  let leadIn = outer;
  return parts.map((part, index) => {
    const place = placeOf(passage, part, index === 0);
    // A label on a new line ends the reach of the label before it.
    if (place === 'entry' && part[0]?.row !== parts[index - 1]?.at(-1)?.row)
      context = isMark(part.at(-1), ':') ? outer : leadIn;
    const sentence = parseSentence(part, {
      source,
      line,
      origin,
      place,
      isChecked: passage.box === 'checked',
      list: passage.list,
      context,
    });
    if (isMark(part.at(-1), ':')) leadIn = sentence.below;
    context = isMark(part.at(-1), ':') ? leadIn : sentence.after;
    return sentence;
  });
}

function isLineAsHeading([only, second]: readonly Sentence[], { line }: Passage): boolean {
  if (!only || second || only.tokens.length > MAX_LABEL_TOKENS || isMark(only.tokens.at(-1), '.:!')) return false;
  if (only.below.topic === 'foreign' && only.context.topic !== 'foreign' && only.segments.length === 1) return true;
  const [segment, another] = only.segments;
  if (line === 1 || another || segment?.clauses.some(({ hasPredicate }) => hasPredicate)) return false;
  return only.tokens.every(({ name }) => !name) || (only.tokens.length === 1 && only.context.action === null);
}

/** A table's head tells whether its rows are edits: "File | Change" does, "File | Size" does not. */
function tableContext({ tokens }: Sentence, outer: Context): Context {
  if (outer.topic === 'foreign') return outer;
  if (tokens.some((token) => is(token, 'edit') || /^actions?$/i.test(token.text)))
    return {
      ...outer,
      topic: 'changes',
      action: outer.action ?? (tokens.some((token) => is(token, 'file')) ? 'change' : null),
    };
  const listsFiles = tokens.some((token) => is(token, 'file')) && outer.topic === 'changes';
  if (listsFiles || outer.action !== null || outer.topic === 'testing') return outer;
  return { ...outer, baseDescribes: true, presentDescribes: true };
}

function sectionContext({ sections }: Walk): Context {
  return sections.at(-1)?.context ?? OPEN_CONTEXT;
}

function isFolded({ sections }: Walk): boolean {
  return sections.some(({ level }) => level === SUMMARY_LEVEL);
}

/** The topic and the verb of a heading reach the headings below it. A title's do not, and notes stand by themselves. */
function aboveHeading(walk: Walk, heading: string): Context {
  const { topic, action, holds, denied, passiveDescribes, isChat } = sectionContext(walk);
  const isBelowTitle = walk.sections.at(-1)?.level === 1 && topic !== 'foreign';
  if (isBelowTitle || (topicOf(heading) === 'notes' && !isFolded(walk)))
    return walk.sections[0]?.context ?? OPEN_CONTEXT;
  return {
    ...OPEN_CONTEXT,
    topic,
    action,
    holds,
    denied,
    isChat,
    passiveDescribes,
    presentDescribes: passiveDescribes,
  };
}

function keep(walk: Walk, sentences: readonly Sentence[]): void {
  for (const sentence of sentences) {
    if (sentence.context.topic !== 'foreign' && sentence.after.topic !== 'foreign') walk.sentences.push(sentence);
  }
}

function openSection(walk: Walk, passage: Passage, level: number): void {
  while (level !== SUMMARY_LEVEL && (walk.sections.at(-1)?.level ?? WHOLE_TEXT) >= level) walk.sections.pop();
  const outer = aboveHeading(walk, passage.text);
  const sentences = sentencesOf({ ...passage, type: 'heading' }, walk.origin, outer);
  const below = sentences.at(-1)?.below ?? outer;
  if (below.topic !== 'foreign') keep(walk, sentences);
  const denied = below.denied && (outer.denied || (sentences[0]?.tokens.length ?? 0) <= MAX_LABEL_TOKENS);
  const presentDescribes = below.passiveDescribes || below.file !== null;
  walk.sections.push({ level, context: { ...below, denied, baseDescribes: false, presentDescribes } });
  walk.leadIns = [];
}

function closeSections({ sections }: Walk, isClosed: (level: number, context: Context) => boolean): void {
  const first = sections.findLastIndex(({ level, context }) => isClosed(level, context));
  if (first > 0) sections.length = first;
}

function readText(walk: Walk, passage: Passage, governing: Context): void {
  const { depth, type, box, text } = passage;
  const isForeign = box === 'unchecked' || CRITERION.test(text) || RELEASE_NOTE.test(text);
  const sentences = isForeign ? [] : sentencesOf(passage, walk.origin, governing);
  const last = sentences.at(-1);
  if (depth === 0 && isLineAsHeading(sentences, passage)) {
    openSection(walk, passage, LINE_AS_HEADING);
    return;
  }
  keep(walk, sentences);
  const leadsIn = isMark(last?.tokens.at(-1), ':') || (type === 'item' && sentences.length === 1);
  walk.leadIns.length = depth;
  if (isForeign) walk.leadIns[depth] = { ...governing, topic: 'foreign' };
  else if (leadsIn || type === 'item') walk.leadIns[depth] = leadsIn ? last?.below : last?.after;
}

function readTableHead(walk: Walk, passage: Passage, governing: Context): void {
  const [head] = sentencesOf({ ...passage, type: 'row' }, walk.origin, governing);
  walk.table = head ? tableContext(head, governing) : governing;
}

/** What follows a rule is no longer a part of the checklist for reviewers above it. */
function readRule(walk: Walk): void {
  if (!isFolded(walk)) closeSections(walk, (level, { topic }) => topic === 'foreign' && level > 1);
}

function read(walk: Walk, passage: Passage): void {
  const { type, depth, text, line } = passage;
  const section = sectionContext(walk);
  const governing = walk.leadIns.slice(0, type === 'item' ? depth : depth + 1).findLast(Boolean) ?? section;
  // A plan may follow its lead-in as a paragraph; any other lead-in governs only a list.
  const isGoverned = depth > 0 || (governing.topic === 'foreign' && walk.leadIns.length === 1);
  if (type === 'heading') openSection(walk, passage, passage.level);
  else if (type === 'details-end') closeSections(walk, (level) => level === SUMMARY_LEVEL);
  else if (type === 'rule') readRule(walk);
  else if (type === 'code') walk.code.push({ text, line, origin: walk.origin, context: governing });
  else if (type === 'table-head') readTableHead(walk, passage, governing);
  else if (type === 'row') keep(walk, CRITERION.test(text) ? [] : sentencesOf(passage, walk.origin, walk.table));
  else readText(walk, passage, isGoverned ? governing : section);
}

export function outlineOf(markdown: string, origin: ReportOrigin): Outline {
  const context: Context = { ...OPEN_CONTEXT, isChat: origin === 'message' };
  const walk: Walk = {
    sentences: [],
    code: [],
    origin,
    sections: [{ level: WHOLE_TEXT, context }],
    leadIns: [],
    table: context,
  };
  for (const passage of passagesOf(markdown)) read(walk, passage);
  return { sentences: walk.sentences, code: walk.code };
}
