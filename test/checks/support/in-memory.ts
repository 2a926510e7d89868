import type { Judgement, Work } from '../../../src/checks/check.js';
import { judge } from '../../../src/checks/index.js';
import { tempered } from '../../../src/gate/conclusion.js';
import type { ChangedFile, FileContent, Hunk, Side } from '../../../src/model/change.js';
import type { Claim, ClaimKind } from '../../../src/model/claim.js';
import type { Inquiry, Query } from '../../../src/model/facts.js';
import { readReport } from '../../../src/prose/index.js';
import { DEFAULT_SETTINGS } from '../../../src/settings/table.js';

type Files = Record<string, string | FileContent | null>;

/** A repository without git, for tables of many cases. `head` is written over `base`, and null deletes. */
export interface Sides {
  base?: Files;
  head?: Files;
}

function contentOf(held: Files[string] | undefined): FileContent {
  return typeof held === 'string' ? { state: 'text', text: held } : (held ?? { state: 'absent' });
}

function numbered(content: FileContent) {
  return content.state === 'text' ? content.text.split('\n').map((text, index) => ({ line: index + 1, text })) : [];
}

function hunksOf(before: FileContent, after: FileContent): Hunk[] {
  const [removed, added] = [numbered(before), numbered(after)];
  let headLine = 1;
  for (; removed[0] && removed[0].text === added[0]?.text; headLine += 1) [removed.shift(), added.shift()];
  while (removed.length > 0 && removed.at(-1)?.text === added.at(-1)?.text) [removed.pop(), added.pop()];
  return removed.length + added.length > 0 ? [{ headLine, removed, added }] : [];
}

function changedFile(path: string, before: FileContent, after: FileContent): ChangedFile {
  const status = before.state === 'absent' ? 'added' : after.state === 'absent' ? 'deleted' : 'modified';
  const content = (status === 'deleted' ? before : after).state as ChangedFile['content'];
  return { path, oldPath: null, status, content, hunks: hunksOf(before, after) };
}

export function answered<Value>(inquiry: Inquiry<Value>, files: Record<Side, Files>, more: object = {}): Value {
  const read = (side: Side, path: string) => contentOf(files[side][path]);
  const pathsAt = (side: Side) => Object.keys(files[side]).filter((path) => files[side][path] !== null);
  const hitsOf = (side: Side, term: string) =>
    pathsAt(side)
      .flatMap((path) => numbered(read(side, path)).map((line) => ({ path, ...line })))
      .filter(({ text }) => text.toLowerCase().includes(term.toLowerCase()));
  const answers = {
    files: ({ side, paths }: Query<'files'>) => new Map(paths.map((path) => [path, read(side, path)])),
    tree(side: Side) {
      const ofState = (state: string) => new Set(pathsAt(side).filter((path) => read(side, path).state === state));
      return { paths: pathsAt(side), symlinks: ofState('symlink'), submodules: ofState('submodule') };
    },
    commits: () => [],
    ignored: (paths: string[]) => new Set(paths.filter((path) => path.startsWith('out/'))),
    search: ({ side, terms }: Query<'search'>) => ({
      hits: new Map(terms.map((term) => [term, hitsOf(side, term)])),
      overflowing: new Set(),
      unread: [],
    }),
    ...more,
  };
  let step = inquiry.next();
  while (!step.done) step = inquiry.next(answers[step.value.name as keyof typeof answers](step.value.query as never));
  return step.value;
}

type Said<Whole = Claim> = Whole extends Claim ? Pick<Whole, 'kind'> & Partial<Whole> : never;

function claimOf(said: Said): Claim {
  const unsaid = { subject: null, from: null, to: null, file: null, files: [] };
  return { ...unsaid, text: '', line: 1, origin: 'body', firm: true, ...said } as Claim;
}

/** Judges the first claim. The others stand in the same report. */
export function judged({ base = {}, head = {} }: Sides, said: Said, ...others: Said[]): Judgement | null {
  const files = Object.keys(head).map((path) => changedFile(path, contentOf(base[path]), contentOf(head[path])));
  const claim = claimOf(said);
  const reading = { ...readReport([]), claims: [claim, ...others.map(claimOf)] };
  const work: Work = { change: { files }, texts: [], reading, settings: DEFAULT_SETTINGS };
  return answered(judge(claim, work), { base, head: { ...base, ...head } });
}

export interface Story {
  base?: Files;
  /** Each is written over the one before. Their ids are 1111111, 2222222 and so on. */
  commits: Files[];
  /** Answers to further requests for facts. */
  facts?: object;
  origin?: Claim['origin'];
}

function changeBetween(before: Files, after: Files) {
  const paths = Object.keys(after).filter((path) => (before[path] ?? null) !== after[path]);
  return { files: paths.map((path) => changedFile(path, contentOf(before[path]), contentOf(after[path]))) };
}

/** Reads a report and judges its claims of one kind, as the gate would. Gives the gravest judgement. */
export function told({ base = {}, commits, facts, origin = 'body' }: Story, kind: ClaimKind, report: string) {
  let head = base;
  const steps = commits.map((files, index) => {
    const before = head;
    head = { ...head, ...files };
    return {
      id: String(index + 1).repeat(40),
      subject: `Take step number ${index + 1}`,
      ...changeBetween(before, head),
    };
  });
  const texts = [{ origin, path: null, text: report }];
  const work: Work = {
    change: changeBetween(base, head),
    texts,
    reading: readReport(texts),
    settings: DEFAULT_SETTINGS,
  };
  const answers = { commits: () => (steps.length > 1 ? steps : []), ...facts };
  const judgements = work.reading.claims.flatMap((claim) => {
    const judgement = claim.kind === kind ? answered(judge(claim, work), { base, head }, answers) : null;
    if (judgement === null) return [];
    const { verdict, suspect, ...rest } = tempered(claim, judgement);
    return [{ ...rest, verdict: suspect ? 'suspect' : verdict }];
  });
  const gravest = ['contradicted', 'suspect', 'unverifiable', 'verified'].flatMap((verdict) =>
    judgements.filter((one) => one.verdict === verdict),
  );
  return gravest[0] ?? { verdict: 'no claim', reason: '' };
}

export function verdictOf(...args: Parameters<typeof judged>): string {
  return judged(...args)?.verdict ?? 'no claim';
}

export function edit(path: string, before: string, after: string, unchanged: Files = {}): Sides {
  return { base: { ...unchanged, [path]: before }, head: { [path]: after } };
}
