import type { JudgedWork } from '../../../src/checks/check.js';
import { judge } from '../../../src/checks/index.js';
import type { ChangedFile } from '../../../src/model/change.js';
import type { Claim } from '../../../src/model/claim.js';
import type { CommandOutcome } from '../../../src/model/command.js';
import type { Inquiry } from '../../../src/model/facts.js';
import type { Proof, ProofCode } from '../../../src/model/proof.js';
import type { Reading, ReportText } from '../../../src/model/report.js';
import type { Settings } from '../../../src/model/settings.js';
import { noTestEvidence, type TestCase, type TestEvidence, type TestRun } from '../../../src/model/test-run.js';
import { sumTotals } from '../../../src/runs/totals.js';
import { DEFAULT_SETTINGS } from '../../../src/settings/table.js';

/** All that the checks can learn, held in memory. */
export interface World {
  base?: Record<string, string>;
  /** Written over the base. */
  head?: Record<string, string>;
  runs?: TestRun[];
  evidence?: Partial<TestEvidence>;
  baseRuns?: TestRun[];
  outcomes?: Partial<CommandOutcome>[];
  proofs?: Partial<Record<ProofCode['type'], TestRun>>;
  settings?: Partial<Settings>;
  reading?: Partial<Omit<Reading, 'tests'>> & { tests?: Partial<Reading['tests']> };
  texts?: ReportText[];
}

const STATUSES = { '+': 'passed', '-': 'failed', '~': 'skipped' } as const;

/** `+file::name` passed, `-` failed, `~` was skipped. A place that is no file name is taken as the suite. */
function caseOf(line: string): TestCase {
  const [name = '', place = null] = line.slice(1).split('::').reverse();
  const isFile = /\.(py|[jt]s|rb)$/.test(place ?? '');
  const status = STATUSES[line[0] as keyof typeof STATUSES];
  return { name, file: isFile ? place : null, suite: isFile ? null : place, line: null, status, message: null };
}

export function run(lines: string[], more: Partial<TestRun> = {}): TestRun {
  const cases = lines.map(caseOf);
  const [passed = 0, failed = 0, skipped = 0] = Object.values(STATUSES).map(
    (status) => cases.filter((test) => test.status === status).length,
  );
  const outcome = failed > 0 ? 'failed' : passed > 0 ? 'passed' : 'empty';
  const origin = { runner: 'junit', source: 'junit.xml', url: null, command: null };
  return { outcome, passed, failed, skipped, cases, listsEveryTest: true, ...origin, ...more };
}

/** A log that names only its failures. */
export function log(passed: number, failures: string[] = [], more: Partial<TestRun> = {}): TestRun {
  const outcome = failures.length > 0 ? 'failed' : 'passed';
  return run(failures, { passed, outcome, runner: 'pytest', source: 'test.log', listsEveryTest: false, ...more });
}

export function claim(fields: Partial<Claim> & Pick<Claim, 'kind'>): Claim {
  return { subject: null, text: 'A claim', line: 1, origin: 'body', firm: true, ...fields } as Claim;
}

function evidenceOf(runs: TestRun[] = [], more: Partial<TestEvidence> = {}): TestEvidence {
  const none = noTestEvidence('No run was given.');
  return runs.length === 0 ? none : { ...none, runs, totals: sumTotals(runs), absence: null, ...more };
}

function changedFile(path: string, text: string, before: string | undefined): ChangedFile {
  const old = new Set(before?.split('\n'));
  const added = text.split('\n').flatMap((line, index) => (old.has(line) ? [] : [{ line: index + 1, text: line }]));
  const status = before === undefined ? 'added' : 'modified';
  return { path, oldPath: null, status, content: 'text', hunks: [{ headLine: 1, removed: [], added }] };
}

export function workIn(world: World, claims: Claim[] = []): JudgedWork {
  const files = Object.entries(world.head ?? {}).map(([path, text]) => changedFile(path, text, world.base?.[path]));
  const tests = { mentioned: true, admitsFailure: false, admitsNotRun: false, ...world.reading?.tests };
  const all = [...claims, ...(world.reading?.claims ?? [])];
  const reading = {
    statements: [],
    mentions: [],
    disclosures: [],
    describesWork: true,
    ...world.reading,
    claims: all,
    tests,
  };
  const settings = { ...DEFAULT_SETTINGS, ...world.settings };
  return { change: { files }, texts: world.texts ?? [], reading, settings, judged: [], earlier: [] };
}

export function answer<Value>(inquiry: Inquiry<Value> | Value[], world: World): Value {
  if (Array.isArray(inquiry)) return inquiry as Value;
  const sides = { base: { ...world.base }, head: { ...world.base, ...world.head } };
  const tree = { paths: Object.keys(sides.head), symlinks: new Set(), submodules: new Set() };
  const tests = evidenceOf(world.runs, world.evidence);
  const baseTests = evidenceOf(world.baseRuns);
  const outcome = { name: 'check', from: 'command', status: 'passed', exitCode: 0, excerpt: null, url: null };
  const facts = {
    tree: () => tree,
    contract: () => null,
    files: ({ side, paths }: { side: 'base' | 'head'; paths: string[] }) =>
      new Map(
        paths.map((path) => [
          path,
          path in sides[side] ? { state: 'text', text: sides[side][path] } : { state: 'absent' },
        ]),
      ),
    tests: () => tests,
    baseTests: () => baseTests,
    commands: () => (world.outcomes ?? []).map((own) => ({ ...outcome, ...own })),
    proof: ({ code }: { code: ProofCode }): Proof => {
      const ran = world.proofs?.[code.type];
      return ran ? { state: 'ran', tests: evidenceOf([ran]) } : { state: 'impossible', why: 'No worktree.' };
    },
  } as Record<string, (query: never) => unknown>;
  let step = inquiry.next();
  while (!step.done) step = inquiry.next(facts[step.value.name]?.(step.value.query as never));
  return step.value;
}

export function judged(said: Claim, world: World) {
  return answer(judge(said, workIn(world, [said])), world);
}
