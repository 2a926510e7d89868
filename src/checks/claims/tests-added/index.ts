import { addedLines, type Change, type ChangedFile } from '../../../model/change.js';
import type { TestsAddedClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import type { Evidence } from '../../../model/result.js';
import { hasCue } from '../../../prose/languages/index.js';
import { definitionsIn, type FileRole, fileRole } from '../../../syntax/index.js';
import { cachedBy } from '../../../text/cached-by.js';
import { code, codeList, counted } from '../../../text/phrases.js';
import { type ClaimCheck, contradicted, type Judgement, unverifiable, verified, type Work } from '../../check.js';
import { changedFileAt, evidenceOf } from '../../shared/changed-files.js';
import { certaintyOf, heldTo } from '../../shared/mentions/score.js';
import { changedPaths, matchPaths } from '../../shared/paths/index.js';
import { testEvidence } from '../../shared/runs/run-phrases.js';
import type { DefinedTest } from '../../shared/runs/test-names.js';
import { judgeNewTests } from './new-tests.js';
import { testsAddedReader } from './reader.js';
import { fairestCount, type Growth, growthIn, isGrown, isSupport } from './test-growth.js';

const addedFunctions = cachedBy((file: ChangedFile): string[] => {
  if (fileRole(file.path) !== 'source') return [];
  const added = addedLines(file).map(({ text }) => text);
  return definitionsIn(file.path, added.join('\n')).flatMap(({ kind, name }) => (kind === 'function' ? [name] : []));
});

/** A step of a workflow, a plan on paper, a story and a connection test in the program are all called tests. */
function otherKindOfTest(claim: TestsAddedClaim, { files }: Change): ChangedFile | undefined {
  // Pages and workflows have tests of their own kinds.
  const mayTell = claim.files.length === 0 && files.every(({ path }) => ['docs', 'ci'].includes(fileRole(path)));
  const cues = claim.text.match(/\bCI\b|\w+(?:-\w+)+/g) ?? [];
  return files.find((file) => {
    const added = addedLines(file).map(({ text }) => text);
    if (/\.stories\.\w+$/.test(file.path)) return added.length > 0;
    // "Add the search-index tests to CI" has them run, and writes none.
    if (
      fileRole(file.path) === 'ci' &&
      cues.some((cue) => cue === 'CI' || file.path.includes(cue) || added.some((line) => line.includes(cue)))
    )
      return added.some((line) => /test/i.test(line));
    if (mayTell) return !/change(?:log|set)/i.test(file.path) && added.some((line) => hasCue(line, 'test'));
    return addedFunctions(file).some((name) => /^test[_A-Z]|[a-z]Test$|_test$/.test(name));
  });
}

/** "A spec" is a test only in a repository that calls its tests so, and then not if a specification is written. */
function* meansSpecification({ text, files }: TestsAddedClaim, change: Change): Inquiry<boolean> {
  if (files.length > 0 || !/\bspecs?\b/i.test(text) || /test/i.test(text)) return false;
  const isSpec = (role: FileRole) => (path: string) => /spec/i.test(path) && fileRole(path) === role;
  return changedPaths(change).some(isSpec('docs')) || !(yield* ask('tree', 'head')).paths.some(isSpec('test'));
}

function* judgeAbsent(
  claim: TestsAddedClaim,
  candidates: readonly ChangedFile[],
  change: Change,
): Inquiry<Judgement | null> {
  // A box is ticked as a matter of form where there is no code to test.
  if (claim.isTicked && !change.files.some((file) => addedFunctions(file).length > 0)) return null;
  if (yield* meansSpecification(claim, change)) return null;
  const other = otherKindOfTest(claim, change);
  if (other) {
    const reason = `The change adds no test file or function, but new lines of ${code(other.path)} speak of tests.`;
    return unverifiable(reason, [evidenceOf(other)]);
  }
  const touched = candidates.filter(({ path }) => fileRole(path) === 'test');
  const reason =
    touched.length > 0
      ? `The change adds no test to ${codeList(touched.map(({ path }) => path))}, or anywhere else.`
      : 'The change adds no test, and touches no test file.';
  return contradicted(reason, (touched.length > 0 ? touched : change.files).slice(0, 1).map(evidenceOf));
}

function placed(grown: readonly Growth[], which: 'newTests' | 'misnamed'): DefinedTest[] {
  return grown.flatMap((one) => one[which].map(({ name, line }) => ({ path: one.file.path, name, line })));
}

function whatIsAdded(tests: readonly DefinedTest[], grown: readonly Growth[]): { found: string; evidence: Evidence[] } {
  const files = grown.map(({ file }) => file);
  const where = codeList([...new Set((tests.length > 0 ? tests : files).map(({ path }) => path))]);
  if (tests.length === 0)
    return {
      found: `The change adds no test function, but new lines to ${where}`,
      evidence: files.slice(0, 1).map(evidenceOf),
    };
  const evidence = tests.slice(0, 5).map(({ path, line }) => ({ path, line }));
  return { found: `The change adds ${counted(tests.length, 'test')} to ${where}`, evidence };
}

function exceeds(count: number, { files }: TestsAddedClaim, grown: readonly Growth[]): boolean {
  const isWholeFile = files.length > 0 && grown.reduce((total, { tests }) => total + tests.length, 0) === count;
  return count > fairestCount(grown) && !isWholeFile;
}

function* judgeGrown(
  claim: TestsAddedClaim,
  grown: readonly Growth[],
  isElsewhere: boolean,
  work: Work,
): Inquiry<Judgement> {
  const all = placed(grown, 'newTests');
  const meant = all.filter(({ name }) => claim.names.includes(name));
  const tests = meant.length > 0 ? meant : all;
  const { found, evidence } = whatIsAdded(tests, grown);
  if (isElsewhere) return contradicted(`The change adds no test to ${codeList(claim.files)}. ${found}.`, evidence);
  if (grown.every(isSupport)) return unverifiable(`${found}.`, evidence);
  const [misnamed] = all.length > 0 ? [] : placed(grown, 'misnamed');
  if (misnamed) {
    const reason = `${code(misnamed.name)} is added to ${code(misnamed.path)}, but is not declared as a test.`;
    return yield* judgeNewTests(claim, [misnamed], unverifiable(reason, testEvidence([misnamed])), work);
  }
  const { count } = claim;
  if (count === null || count <= all.length)
    return yield* judgeNewTests(claim, tests, verified(`${found}.`, evidence), work);
  if (exceeds(count, claim, grown)) return contradicted(`${found}, not ${count}.`, evidence);
  const byDiff = unverifiable(`${found}. Cases or assertions may make up the ${count}.`, evidence);
  return yield* judgeNewTests(claim, tests, byDiff, work);
}

function* judge(claim: TestsAddedClaim, work: Work): Inquiry<Judgement | null> {
  const { change } = work;
  const growth = yield* growthIn(change);
  const inNamed = claim.files
    .flatMap((written) => matchPaths(written, changedPaths(change)))
    .flatMap((path) => changedFileAt(change, path) ?? [])
    .flatMap((file) => growth.get(file) ?? [])
    .filter(isGrown);
  const grown = inNamed.length > 0 ? inNamed : [...growth.values()].filter(isGrown);
  const certainty = grown.length > 0 && claim.firm ? 'sure' : yield* certaintyOf(testsAddedReader, claim, work);
  if (certainty === 'mention') return null;
  if (grown.length === 0) {
    const judgement = yield* judgeAbsent(claim, [...growth.keys()], change);
    // Loose words beside an edited test may well be about that edit.
    const mayBeEdit = !claim.firm && change.files.some(({ path }) => fileRole(path) === 'test');
    return heldTo(mayBeEdit ? 'likely' : certainty, judgement);
  }
  const namesFiles = claim.files.length > 0 && claim.files.every((path) => /\.\w+$/.test(path));
  return yield* judgeGrown(claim, grown, namesFiles && inNamed.length === 0, work);
}

export const testsAddedCheck: ClaimCheck<'tests-added'> = {
  kind: 'tests-added',
  about: 'Tests that are said to be added are in the diff, in the number and the file given, and were run.',
  judge,
};
