import { type Judgement, suspect } from '../../checks/check.js';
import { matchPaths } from '../../checks/shared/paths/index.js';
import type { TestCountClaim, TestsPassClaim } from '../../model/claim.js';
import { mergeRuns } from '../../runs/index.js';
import { hasFailed, makesGood, ranNothing, repeats, showsNoTest, type TestCommand } from './test-runs.js';
import { type Context, judgedWith, neverRan, outdated, shownName, unlessUnseen } from './verdicts.js';

type TestClaim = TestsPassClaim | TestCountClaim;

const OF_EVERYTHING = /\b(?:all|every|full|whole|entire|suite)\b/i;

function isWhole({ selections }: TestCommand): boolean {
  return selections.some(({ filtered, paths }) => !filtered && paths.includes(''));
}

/** "The tests pass" may mean one suite of several, or those that were just run. */
function inDoubtUnlessPlain(claim: TestClaim, judgement: Judgement): Judgement {
  const isPlain = claim.scope.type !== 'suite' || claim.kind === 'test-count' || OF_EVERYTHING.test(claim.text);
  return isPlain ? judgement : suspect(judgement.reason, judgement.evidence);
}

function judgeOn(claim: TestClaim, commands: readonly TestCommand[], context: Context): Promise<Judgement> {
  const evidence = mergeRuns(commands.flatMap(({ runs }) => runs));
  // "All checks pass" is held against the tests alone, since nothing says which other checks there are.
  const meant = claim.scope.type === 'checks' ? ({ ...claim, scope: { type: 'suite' } } as const) : claim;
  return judgedWith(meant, { tests: async (demands) => demands.map(() => evidence) }, context);
}

/** The results that no later run has replaced. A failure also lapses once its tests have passed, or were deleted. */
function standing(all: readonly TestCommand[], context: Context): TestCommand[] {
  return all.filter((one, index) => {
    const later = all.slice(index + 1);
    if (later.some((other) => repeats(other, one))) return false;
    if (!hasFailed(one) || later.length === 0) return true;
    const selected = one.selections.flatMap((selection) => selection.paths);
    if (selected.every((path) => path !== '' && matchPaths(path, context.activity.paths).length === 0)) return false;
    const isOfSameCode = showsNoTest(one) || context.activity.editedAfter(one, 'test').length === 0;
    return !(isOfSameCode && later.some((other) => makesGood(other, one)));
  });
}

/** A count, and the "they pass" of its sentence, may be of any one run since the last edit. */
async function ofOneRun(claim: TestClaim, fresh: readonly TestCommand[], context: Context): Promise<Judgement | null> {
  const count =
    claim.kind === 'test-count'
      ? claim
      : context.view.work.reading.claims.find((other) => other.kind === 'test-count' && other.text === claim.text);
  if (count?.kind !== 'test-count') return null;
  for (const one of fresh.toReversed()) {
    const counted = await judgeOn(count, [one], context);
    if (counted.verdict === 'verified' && (claim === count || !hasFailed(one))) return counted;
  }
  return null;
}

/** Whether a run that is out of date is the one that the claim rests on. */
async function restsOn(claim: TestClaim, old: TestCommand, now: Judgement, context: Context): Promise<boolean> {
  if (claim.kind === 'tests-pass' && claim.scope.type === 'suite') return isWhole(old);
  return now.verdict !== 'verified' && (await judgeOn(claim, [old], context)).verdict === 'verified';
}

async function judgeByRuns(
  claim: TestClaim,
  all: readonly TestCommand[],
  context: Context,
): Promise<[Judgement, TestCommand | undefined]> {
  const isFresh = (one: TestCommand): boolean => context.activity.editedAfter(one, 'test').length === 0;
  const asOutdated = (one: TestCommand): Judgement =>
    outdated(shownName(one.line, context), hasFailed(one), context.activity.editedAfter(one, 'test'));
  const results = standing(all, context);
  const [fresh, last] = [results.filter(isFresh), results.at(-1)];
  if (last === undefined) return [neverRan('the tests'), last];
  if (fresh.length === 0) return [asOutdated(last), last];

  const mayBeMeant = (one: TestCommand): boolean => isFresh(one) && (results.includes(one) || !fresh.some(hasFailed));
  const single = await ofOneRun(claim, all.filter(mayBeMeant), context);
  if (single !== null) return [single, last];
  const now = await judgeOn(claim, fresh, context);
  const failed = fresh.filter(hasFailed);
  if (now.verdict === 'contradicted' && failed.length > 0) {
    const passesBeside = (one: TestCommand): boolean => isWhole(one) && !failed.some((red) => repeats(one, red));
    return [fresh.some(passesBeside) ? inDoubtUnlessPlain(claim, now) : now, failed.at(-1)];
  }
  for (const old of results.filter((one) => !isFresh(one)).reverse()) {
    if (await restsOn(claim, old, now, context)) return [inDoubtUnlessPlain(claim, asOutdated(old)), old];
  }
  return [now, last];
}

export async function judgeTestClaim(
  claim: TestClaim,
  known: readonly TestCommand[],
  context: Context,
): Promise<Judgement> {
  const started = known.filter((one) => !ranNothing(one));
  const [judgement, last] = await judgeByRuns(claim, started, context);
  const roles = claim.scope.type === 'checks' && last === undefined ? (['lint', 'typecheck', 'build'] as const) : [];
  return [...roles, 'test' as const].reduce(
    (held, role) => unlessUnseen(held, { role, last, known }, context),
    judgement,
  );
}
