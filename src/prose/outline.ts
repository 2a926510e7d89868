import type { ReportOrigin } from '../model/report.js';
import { MAX_NAMES, MAX_SENTENCES, refuseMoreThan } from '../text/limits.js';
import { isEdit } from './grammar/clauses.js';
import { topicOf } from './grammar/headings.js';
import type { Sentence } from './grammar/sentence.js';
import { MAX_SENTENCE_TOKENS, splitSentences } from './grammar/sentences.js';
import { flattened, is, isMark, type Token, tokensOf } from './grammar/tokens.js';
import type { Topic } from './languages/language.js';
import { type Passage, passagesOf, SUMMARY_LEVEL } from './markdown/blocks.js';
import { listsCommits } from './markdown/tidy.js';

/** A heading, a label or a lead-in, with the topic that holds below it. */
interface Above {
  tokens: readonly Token[];
  topic: Topic | null;
}

export interface CodeBlock extends Pick<Sentence, 'line' | 'origin' | 'heading' | 'leadIn' | 'topic'> {
  text: string;
}

/** The author's own words, each with its heading and lead-in. */
export interface Outline {
  sentences: Sentence[];
  code: CodeBlock[];
}

interface Walk extends Outline, Pick<Sentence, 'origin' | 'isInCommitList'> {
  /** The headings in force, from the outermost inwards. */
  sections: (Above & { level: number })[];
  /** By depth, what introduces the items of a list, a table or a block of code. */
  leadIns: (Above | undefined)[];
  tableHead: Above | undefined;
  /** Paths and code names so far. */
  names: number;
}

const NOTHING: Above = { tokens: [], topic: null };
/** The level of a line such as "**Root cause**" that serves as a heading. */
const LINE_AS_HEADING = 7;
const MAX_LABEL_TOKENS = 7;
const COMMIT_TYPE =
  /^(?:feat|fix|docs|style|refactor|perf|tests?|build|ci|chore|hotfix|deps)(?:\([^()\n]{1,60}\))?!?: /;
/** "C1 PASS src/lib.js:4" answers a contract, and is judged as that. */
const CRITERION = /^[A-Z]{1,3}-?\d+[ :.|—–-]+(?:PASS|FAIL)\b.*/gm;
/** "Fix the cache by @ana in #12" and "Fix the cache (#12) (3f2a9c0)" are release notes, about earlier changes. */
const RELEASE_NOTE = /\sby\s@[\w[\]-]+\sin\s\S+$|\(#\d+\)\s\([\da-f]{7,40}\)$/;
/** Update bots fold what they quote from another project under these. */
const UPSTREAM_NOTES = /^\s*(?:commits|release notes|changelog|dependabot commands.*|maintainer changes)\s*$/i;

function ownTopic(tokens: readonly Token[]): Topic | null {
  const words = tokens.filter(({ shape, name }) => shape === 'word' && !name);
  const isOfEdits = words.some((word) => is(word, 'edit'));
  if (words.length > MAX_LABEL_TOKENS || (isEdit(words[0]) && words.length > 2)) return isOfEdits ? 'changes' : null;
  const topic = topicOf(
    words.map(({ text, start }, at) => (words[at - 1]?.end === start ? text : ` ${text}`)).join(''),
  );
  if (topic === 'foreign') return topic;
  return isOfEdits && words.length > 1 ? 'changes' : tokens.some(({ name }) => name) ? null : topic;
}

/** Nothing below someone else's words is the author's again. */
function governing(tokens: readonly Token[], outer: Topic | null): Above {
  return { tokens, topic: outer === 'foreign' ? outer : (ownTopic(tokens) ?? outer) };
}

function labelOf(tokens: readonly Token[]): readonly Token[] | null {
  const end = tokens.slice(0, MAX_LABEL_TOKENS + 1).findIndex((token) => isMark(token, ':—'));
  return end > 0 ? tokens.slice(0, end + 1) : isMark(tokens.at(-1), ':') ? tokens : null;
}

function sentencesOf(walk: Walk, passage: Passage, outer: Above): Sentence[] {
  const { type, line, depth, list } = passage;
  const source = passage.text.replace(CRITERION, '');
  const prefix = COMMIT_TYPE.exec(source)?.[0].length ?? 0;
  const all = tokensOf(source).filter(({ start }) => start >= prefix);
  const parts = type === 'row' ? [all.slice(0, MAX_SENTENCE_TOKENS)].filter(([first]) => first) : splitSentences(all);
  const [heading, isChecked] = [walk.sections.at(-1)?.tokens ?? [], passage.box === 'checked'];
  const isInCommitList = walk.isInCommitList && line > 1;
  let [leadIn, above] = [outer, outer];
  return parts.map((tokens, index) => {
    const label = type === 'row' ? null : labelOf(tokens);
    const endsInColon = isMark(tokens.at(-1), ':');
    // A label on a new line ends the reach of the label before it.
    if (label && tokens[0]?.row !== parts[index - 1]?.at(-1)?.row) above = endsInColon ? outer : leadIn;
    const before = above;
    if (label) above = governing(label, above.topic);
    if (endsInColon) leadIn = above;
    const place =
      type === 'heading' || type === 'row' ? type : (type === 'item' && index === 0) || label ? 'entry' : 'prose';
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

function keep(walk: Walk, sentences: readonly Sentence[]): void {
  for (const sentence of sentences) {
    if (sentence.topic === 'foreign') continue;
    walk.sentences.push(sentence);
    for (const { name } of flattened(sentence.tokens)) if (name !== null) walk.names += 1;
  }
  refuseMoreThan(MAX_SENTENCES, walk.sentences.length, 'sentences');
  refuseMoreThan(MAX_NAMES, walk.names, 'paths and code names');
}

function openSection(walk: Walk, passage: Passage, level: number): void {
  const { sections } = walk;
  while (level !== SUMMARY_LEVEL && (sections.at(-1)?.level ?? -1) >= level) sections.pop();
  // A title's topic does not reach the headings below it.
  const { topic: inherited = null, level: outerLevel = 0 } = sections.at(-1) ?? {};
  const outer = outerLevel === 1 && inherited !== 'foreign' ? null : inherited;
  const sentences = sentencesOf(walk, { ...passage, type: 'heading' }, { tokens: [], topic: outer });
  const tokens = sentences.at(-1)?.tokens ?? [];
  const isQuoted = level === SUMMARY_LEVEL && UPSTREAM_NOTES.test(passage.text);
  const isOwnNotes = ownTopic(tokens) === 'notes' && !sections.some((section) => section.level === SUMMARY_LEVEL);
  const topic = isQuoted ? 'foreign' : isOwnNotes ? 'notes' : governing(tokens, outer).topic;
  if (topic !== 'foreign') keep(walk, sentences);
  sections.push({ tokens, topic, level });
  walk.leadIns = [];
}

function closeSections({ sections }: Walk, isClosed: (section: Walk['sections'][number]) => boolean): void {
  const first = sections.findLastIndex(isClosed);
  if (first >= 0) sections.length = first;
}

function isLineAsHeading([only, second]: readonly Sentence[], { line, depth }: Passage): boolean {
  if (!only || second || depth > 0 || only.tokens.length > MAX_LABEL_TOKENS) return false;
  if (only.tokens.some((token) => isMark(token, '.:!') || is(token, 'be', 'pass', 'fail'))) return false;
  const topic = ownTopic(only.tokens);
  return topic === 'foreign' || (line > 1 && (topic !== null || only.tokens.length === 1));
}

function readText(walk: Walk, passage: Passage, outer: Above): void {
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
  if (last === undefined) walk.leadIns[depth] = { tokens: [], topic: 'foreign' };
  else if (depth > 0 && sentences.length === 1) walk.leadIns[depth] = governing(last.tokens, last.topic);
  else if (depth > 0 || line > 1 || isMark(last.tokens.at(-1), ':')) walk.leadIns[depth] = last;
  if (last === undefined && depth === 0 && !isForeign) walk.leadIns = [];
}

function read(walk: Walk, passage: Passage): void {
  const { type, depth, text, line } = passage;
  const section = walk.sections.at(-1) ?? NOTHING;
  const inSection: Above = { tokens: [], topic: section.topic };
  const leadIn = walk.leadIns.slice(0, type === 'item' ? depth : depth + 1).findLast(Boolean) ?? inSection;
  // A plan may follow its lead-in as a paragraph; any other lead-in introduces only a list.
  const isPlan = leadIn.topic === 'foreign' && isMark(leadIn.tokens.at(-1), ':');
  const isFolded = walk.sections.some(({ level }) => level === SUMMARY_LEVEL);
  if (type === 'heading') openSection(walk, passage, passage.level);
  else if (type === 'details-end') closeSections(walk, ({ level }) => level === SUMMARY_LEVEL);
  // What follows a rule is no longer a part of the checklist for reviewers above it.
  else if (type === 'rule') closeSections(walk, ({ level, topic }) => !isFolded && topic === 'foreign' && level > 1);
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
      tokens: [...leadIn.tokens.filter((token) => is(token, 'trial')), ...tokensOf(text)],
      topic: leadIn.topic,
    };
  else if (type === 'row') keep(walk, sentencesOf(walk, passage, walk.tableHead ?? leadIn));
  else readText(walk, passage, depth > 0 || isPlan ? leadIn : inSection);
}

export function outlineOf(markdown: string, origin: ReportOrigin): Outline {
  const isInCommitList = listsCommits(markdown);
  const walk: Walk = {
    sentences: [],
    code: [],
    origin,
    isInCommitList,
    sections: [],
    leadIns: [],
    tableHead: undefined,
    names: 0,
  };
  for (const passage of passagesOf(markdown)) read(walk, passage);
  return { sentences: walk.sentences, code: walk.code };
}
