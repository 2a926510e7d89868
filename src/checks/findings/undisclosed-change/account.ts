import type { ChangedFile } from '../../../model/change.js';
import { type Claim, type ClaimKind, RUN_KINDS } from '../../../model/claim.js';
import type { Reading } from '../../../model/report.js';
import { hasPhrase } from '../../../prose/languages/set-phrases/index.js';
import type { FileRole } from '../../../syntax/index.js';
import { once } from '../../../text/once.js';
import type { JudgedWork } from '../../check.js';
import { claimedFiles, deniedPaths } from '../../shared/claimed-files.js';
import { changedPaths, matchPaths } from '../../shared/paths/index.js';
import { squashed, stem, wordsOf } from '../../shared/words.js';
import { folderWords, tellingWords } from './telling-words.js';
import { topicsOf } from './topics.js';

const EDIT_KINDS: readonly ClaimKind[] = ['file', 'symbol', 'dependency', 'value', 'tests-added'];
const IDLE_KINDS: readonly ClaimKind[] = [...RUN_KINDS, 'citation'];
const FILE_NAME = /[/\\]\w+\.|\w\.[a-z]{1,4}\W*$/;
const TITLE_LABEL = /^[a-z]{1,10}(?:\([^()\n]{1,40}\))?(?=!?:)/;
const PROPER_NAME = /(?<=[a-z,] )[A-Z][a-z]+(?= [a-z(]|$)/g;
const MAX_WORD_LENGTH = 300;
const MAX_IDLE_CLAIMS = 100;
const MIN_SYMBOL_LENGTH = 4;

/** What a report says, in the forms that files are held against. */
export interface Account {
  /** By the path itself, or by a folder or glob. */
  namesPath(path: string): boolean;
  /** As `namesPath`, or as the evidence for a claim. */
  names(file: ChangedFile): boolean;
  /** The words of the file's name or folder are in the prose: "invoice rounding" for `invoice.py`. */
  describes(file: ChangedFile): boolean;
  speaksOf(role: FileRole): boolean;
  speaksOfQueries(): boolean;
  namesPackage(name: string): boolean;
  /** The code names in the report, squashed. */
  symbols: ReadonlySet<string>;
  /** Those of the first sentence, in lower case: "Remove Slack alerts" covers the lines about `slackClient`. */
  properNames: ReadonlySet<string>;
}

/** "Documentation only" tells what was changed, where "no new dependencies" and "tests pass" do not. */
function isIdle(claim: Claim): boolean {
  return claim.kind === 'scope' ? claim.assertion.type !== 'only-kind' : IDLE_KINDS.includes(claim.kind);
}

/** The statements without file names, and without the words that say what was not changed or that a run passed. */
function proseOf({ reading: { statements, claims }, texts }: JudgedWork): string {
  // A title's `docs(billing):` is no part of any statement.
  const labels = texts.flatMap(({ text }) => TITLE_LABEL.exec(text) ?? []);
  const textsOf = (some: readonly { text: string }[]): string[] => [...new Set(some.map(({ text }) => text))];
  const edits = textsOf(claims.filter(({ kind, firm }) => firm && EDIT_KINDS.includes(kind)));
  const idle = textsOf(claims.filter(isIdle)).slice(0, MAX_IDLE_CLAIMS);
  const told = idle.reduce((all, words) => all.replaceAll(words, ' '), textsOf(statements).join('\n'));
  const isProse = (word: string): boolean => word.length < MAX_WORD_LENGTH && !FILE_NAME.test(word);
  return [...labels, told, ...edits].join('\n').replace(/\S+/g, (word) => (isProse(word) ? word : ''));
}

function namedPaths(work: JudgedWork): Set<string> {
  const { reading, change } = work;
  const denied = deniedPaths(reading);
  const written = [...new Set(reading.mentions)].filter((mention) => !denied.has(mention));

  return new Set([...claimedFiles(work), ...written.flatMap((mention) => matchPaths(mention, changedPaths(change)))]);
}

function symbolsIn({ mentions }: Reading): Set<string> {
  const names = mentions.filter((mention) => !/\s/.test(mention) && !FILE_NAME.test(mention.slice(0, MAX_WORD_LENGTH)));
  const parts = names.flatMap((name) => name.split(/[.:#(=/]/)).map(squashed);
  return new Set(parts.filter((part) => part.length >= MIN_SYMBOL_LENGTH));
}

export function accountOf(work: JudgedWork): Account {
  const named = namedPaths(work);
  // The files of file claims are among the named ones.
  const edits = work.judged.filter(
    ({ claim: { kind }, judgement }) =>
      kind !== 'file' && (kind === 'criterion' || EDIT_KINDS.includes(kind)) && judgement.verdict !== 'contradicted',
  );
  const shown = new Set(edits.flatMap(({ judgement }) => judgement.evidence.map(({ path }) => path)));
  const prose = once(() => proseOf(work));
  const stems = once(() => new Set([...wordsOf(prose()), ...wordsOf(prose().toLowerCase())].map(stem)));
  const isSaid = (word: string): boolean => stems().has(stem(word));
  const areSaid = (words: readonly string[]): boolean =>
    words.length > 0 && (words.filter(isSaid).length > words.length / 2 || isSaid(words.join('')));
  const topics = once(() => topicsOf(prose()));
  return {
    namesPath: (path) => named.has(path),
    names: ({ path, oldPath }) => [path, oldPath ?? path].some((one) => named.has(one) || shown.has(one)),
    describes: ({ path }) => areSaid(tellingWords(path)) || areSaid(folderWords(path)),
    speaksOf: (role) => topics().has(role),
    speaksOfQueries: once(() => hasPhrase(prose(), 'database')),
    namesPackage: (name) => areSaid(wordsOf(name.split(/[:/]/).at(-1) ?? name)),
    symbols: symbolsIn(work.reading),
    properNames: new Set(work.reading.statements[0]?.text.match(PROPER_NAME)?.map(squashed)),
  };
}
