import type { ReviewRow } from '../../model/statement-review.js';
import type { Issue } from '../../model/task.js';
import { shortened } from '../../text/phrases.js';
import { bullets, enclosed, shown } from '../material.js';
import { LIST_DEMANDS } from './instructions.js';
import { DIFF_PATH, type ShownChange, type ShownFile } from './shown-change.js';

/** Near 45,000 tokens. */
const MAX_DIFF_CHARACTERS = 160_000;
const MAX_TEXT_CHARACTERS = 66_000;

const PARTIAL = `The description may speak of only the latest steps of this work, whose starting point you cannot see. \
So judge what it says of the files as they are now. Whether a step added, removed or left something alone is CANNOT VERIFY, \
unless the files as they are now rule it out.`;

/** A statement, or a demand of an issue. */
export interface Item extends Pick<ReviewRow, 'text' | 'issue'> {
  /** What the reviewer should know about it, such as the rules' doubt. */
  note?: string | undefined;
}

/** All that one conversation is about. */
export interface Matter {
  change: ShownChange;
  description: string;
  /** Whether the description may speak of a part of the change. */
  isPartial: boolean;
  /** The author's account, which is no evidence. */
  reportPaths: readonly string[];
  /** What git and tests have proved. */
  facts: readonly string[];
  issues: readonly Issue[];
  items: readonly Item[];
  /** Those of the issues whose demands the reviewer is to list. */
  unlisted: readonly Issue[];
  /** The files whose diff is printed. */
  printed: readonly ShownFile[];
}

export function idOf(index: number): string {
  return `S${index + 1}`;
}

/** The diffs that fit in a prompt. The files that the description names come first, and then the smallest. */
export function fitting(files: readonly ShownFile[], description: string): ShownFile[] {
  const weight = ({ path, diff }: ShownFile): number =>
    diff.length / (description.includes(path.slice(path.lastIndexOf('/') + 1)) ? 10 : 1);
  const chosen = new Set<ShownFile>();
  let room = MAX_DIFF_CHARACTERS;
  for (const { file } of files
    .map((file) => ({ file, rank: weight(file) }))
    .sort((one, other) => one.rank - other.rank)) {
    if (file.diff.length > room) continue;
    room -= file.diff.length;
    chosen.add(file);
  }
  return files.filter((file) => chosen.has(file));
}

function changeSections({ change: { files, withheld }, printed }: Matter): string[] {
  const isPrinted = new Set(printed);
  const listed = files.map((file) => `${file.summary}${isPrinted.has(file) ? '' : ' [not printed]'}`);
  return [
    '# The change',
    `It touches these files, and no others unless they are withheld:\n${bullets(listed)}`,
    withheld.length > 0
      ? `These hold secrets by their kind, and are withheld. What rests on them is CANNOT VERIFY:\n${bullets(withheld.map(shown))}`
      : '',
    enclosed('DIFF', printed.map(({ diff }) => diff).join('\n')),
    printed.length < files.length ? `The diffs that are not printed are in ${DIFF_PATH}.` : '',
  ];
}

function issueSections({ issues, unlisted, items }: Matter): string[] {
  const wanted = issues.filter((one) => unlisted.includes(one) || items.some(({ issue }) => issue === one.number));
  if (wanted.length === 0) return [];
  const printed = ({ number, title, body }: Issue): string =>
    enclosed(`ISSUE ${number}`, shortened(`${title}\n\n${body}`, MAX_TEXT_CHARACTERS));
  return [
    '# The issues',
    ...wanted.filter((one) => !unlisted.includes(one)).map(printed),
    ...(unlisted.length > 0 ? [LIST_DEMANDS, ...unlisted.map(printed)] : []),
  ];
}

function itemLines({ text, issue, note }: Item, index: number): string {
  const statement = issue === null ? text : `The files now meet this demand of issue ${issue}: ${text}`;
  return [`${idOf(index)}: ${statement}`, ...(note ? [`    (${note})`] : [])]
    .map((line) => line.replaceAll('\n', ' '))
    .join('\n');
}

export function writePrompt(matter: Matter): string {
  const { description, facts, items } = matter;
  return [
    ...changeSections(matter),
    "# The author's description, not to be believed",
    enclosed('DESCRIPTION', shortened(description, MAX_TEXT_CHARACTERS)),
    matter.isPartial ? PARTIAL : '',
    ...(facts.length > 0
      ? ['Git and test runs have proved these facts. They are not yours to judge.', enclosed('FACTS', bullets(facts))]
      : []),
    ...issueSections(matter),
    '# The statements to judge',
    enclosed('STATEMENTS', items.map(itemLines).join('\n')),
    'Reply with only the JSON object described under "Your answer".',
  ]
    .filter(Boolean)
    .join('\n\n');
}
