import { addedLines, type ChangedFile, type Commit, removedLines } from '../../../model/change.js';
import type { NumberClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { hasPhrase } from '../../../prose/languages/set-phrases/index.js';
import { fileRole, testsIn } from '../../../syntax/index.js';
import { cachedBy } from '../../../text/cached-by.js';
import { code, counted } from '../../../text/phrases.js';
import { type Judgement, suspect, type Work } from '../../check.js';
import { changedFileAt } from '../../shared/changed-files.js';
import { inCommit, isQuoted, stale } from '../../shared/commits/index.js';
import { matchPaths, nameOf } from '../../shared/paths/index.js';
import { corrected, sentenceOf } from '../../shared/sentences.js';
import { type Growth, growthIn } from '../tests-added/test-growth.js';

/** A smaller count is as often that of one group among the new tests. */
const MIN_COUNT = 3;

function sum(numbers: readonly number[]): number {
  return numbers.reduce((all, one) => all + one, 0);
}

/** Counted in the changed lines alone, so the total is checked against the whole files. */
const testsGained = cachedBy((file: ChangedFile): number => {
  const countIn = (lines: readonly { text: string }[]): number =>
    testsIn(file.path, lines.map(({ text }) => text).join('\n')).length;
  return countIn(addedLines(file)) - countIn(removedLines(file));
});

/** The commit after which these files no longer had so many new tests. */
function commitThatChanged(count: number, grown: readonly Growth[], commits: readonly Commit[]): Commit | undefined {
  const gains = commits.map((commit) =>
    sum(grown.flatMap(({ file }) => changedFileAt(commit, file.path) ?? []).map(testsGained)),
  );
  if (sum(gains) !== sum(grown.map(({ newTests }) => newTests.length))) return undefined;
  const then = gains.findLastIndex((_, index) => sum(gains.slice(0, index + 1)) === count);
  return then < 0 ? undefined : commits[then + 1];
}

function filesMeant({ files }: NumberClaim, sentence: string, grown: readonly Growth[]): Growth[] {
  const paths = grown.map(({ file }) => file.path);
  const named = new Set(files.flatMap((written) => matchPaths(written, paths)));
  const words = new Set(sentence.match(/\w+/g));
  // A test class is called by its name alone.
  const isClass = (path: string): boolean =>
    /[a-z]Tests?\.\w+$/.test(path) && words.has(nameOf(path).replace(/\..*/, ''));
  return grown.filter(({ file }) => named.has(file.path) || isClass(file.path));
}

/** A count of new tests, against the tests that the change adds now and those that it added earlier. */
export function* judgeTestCount(claim: NumberClaim, work: Work): Inquiry<Judgement | null> {
  const count = Number(claim.amount);
  if (!(count >= MIN_COUNT)) return null;
  const sentence = sentenceOf(claim, work.reading);
  const grown = [...(yield* growthIn(work.change)).values()].filter(({ newTests }) => newTests.length > 0);
  const named = filesMeant(claim, sentence, grown);
  if (named.length === 0 && claim.files.some((path) => fileRole(path) === 'test')) return null;
  const meant = named.length > 0 ? named : grown;
  const real = sum(meant.map(({ newTests }) => newTests.length));
  const counts = (sentence.match(/\b\d+\b/g) ?? []).map(Number);
  const fair = [
    real,
    sum(meant.map(({ tests }) => tests.length)),
    ...meant.flatMap(({ tests, newTests }) => [tests.length, newTests.length]),
  ];
  if (real === 0 || fair.includes(count) || counts.includes(real) || sum(counts) === real) return null;

  const [only] = meant.length === 1 ? meant : [];
  const where = only ? ` to ${code(only.file.path)}` : '';
  const reason = `The change adds ${counted(real, 'test')}${where}, not ${count}.`;
  const evidence = meant
    .slice(0, 3)
    .map(({ file, newTests }) => ({ path: file.path, line: newTests[0]?.line ?? null }));
  const correction = corrected(sentence, claim.amount, String(real));
  const commit = commitThatChanged(count, meant, yield* ask('commits', null));
  if (commit === undefined || isQuoted(commit, work)) {
    const isPlain = only && named.length > 0 && !only.newTests.some(({ parameterised }) => parameterised);
    return isPlain && commit === undefined && only.file.status === 'added'
      ? { ...suspect(reason, evidence), ...correction }
      : null;
  }
  const isSure = named.length > 0 || hasPhrase(sentence, 'new');
  return {
    ...stale(`${reason} The count was right until it changed ${inCommit(commit)}.`, evidence, isSure),
    ...correction,
  };
}
