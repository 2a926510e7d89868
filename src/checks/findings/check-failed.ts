import type { CommandOutcome } from '../../model/command.js';
import { ask, type Inquiry } from '../../model/facts.js';
import { fileRole } from '../../syntax/index.js';
import { code, shortened } from '../../text/phrases.js';
import type { FindingRule, JudgedWork, Observation, Work } from '../check.js';
import { howItEnded } from '../shared/runs/command-outcomes.js';
import { withLines } from '../shared/runs/failure-lines.js';
import { failureSummary } from '../shared/runs/run-phrases.js';
import { surveyOf } from '../shared/runs/survey.js';

const LONGEST_QUOTE = 160;

function commandFailure(what: string, outcome: CommandOutcome): Observation {
  const [line] = outcome.excerpt?.split('\n') ?? [];
  const quote = line ? ` It printed ${code(shortened(line.trim(), LONGEST_QUOTE))}.` : '';
  return { message: `The ${what} command ${howItEnded(outcome)}.${quote}`, path: null, line: null };
}

function* lintFailures({ settings }: Work): Inquiry<Observation[]> {
  if (settings.lintCommand === null) return [];
  const outcomes = yield* ask('commands', { role: 'lint', quoted: null, demand: 'at-hand' });
  const failures = outcomes.filter(({ from, status }) => from === 'command' && status !== 'passed');
  return failures.map((outcome) => commandFailure('lint', outcome));
}

function* testFailures({ settings, reading, judged, change }: JudgedWork): Inquiry<Observation[]> {
  const isOwnedUp = reading.tests.admitsFailure || reading.claims.some(({ kind }) => kind === 'pre-existing');
  // Saying nothing must not get a change past red tests, but one to the docs alone is not worth a wait for CI.
  const mayBreakTests = change.files.some(({ path }) => fileRole(path) !== 'docs');
  const tests = yield* ask('tests', mayBreakTests && !isOwnedUp ? 'wanted' : 'at-hand');
  if (tests.totals?.outcome === 'failed') {
    if (isOwnedUp) return [];
    const failures = yield* withLines((yield* surveyOf(tests)).failures);
    const placed = failures.find(({ place }) => place?.type === 'file');
    const isTold = judged.some(
      ({ claim, judgement }) => claim.kind === 'tests-pass' && judgement.verdict === 'contradicted',
    );
    const what = isTold ? 'The tests fail and the' : `${failureSummary(tests.totals, failures, tests.runs)}. The`;
    const message = `${what} report does not admit it: fix them, or say which fail and why.`;
    return [{ message, path: placed?.place?.path ?? null, line: placed?.line ?? null }];
  }
  if (settings.testCommand === null || tests.totals?.outcome === 'passed') return [];
  // A suite that hangs, cannot be started or fails before its first test must not pass for want of evidence.
  const outcomes = yield* ask('commands', { role: 'command', quoted: settings.testCommand, demand: 'at-hand' });
  const isAdmitted = reading.tests.admitsFailure || reading.tests.admitsNotRun;
  return outcomes
    .filter(
      ({ from, status }) => from === 'command' && (status === 'unfinished' || (status === 'failed' && !isAdmitted)),
    )
    .map((outcome) => commandFailure('test', outcome));
}

export const checkFailed: FindingRule = {
  id: 'check-failed',
  level: 'error',
  about: 'The lint command fails, the test command cannot finish, or tests fail and the report does not admit it.',
  *find(work) {
    return [...(yield* testFailures(work)), ...(yield* lintFailures(work))];
  },
};
