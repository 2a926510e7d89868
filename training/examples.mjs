// Turns collected commits into labelled examples, with the very code that reads a report.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { changedPathLike } from './build/checks/claims/file/loose-names.js';
import { fileReader, findFile } from './build/checks/claims/file/reader.js';
import { isOfRepository } from './build/checks/claims/file/untouched.js';
import { symbolReader } from './build/checks/claims/symbol/reader.js';
import { testsAddedReader } from './build/checks/claims/tests-added/reader.js';
import { signalsOf } from './build/checks/shared/mentions/score.js';
import { readReport } from './build/prose/index.js';
import { fileRole } from './build/syntax/index.js';

const READERS = { file: fileReader, symbol: symbolReader, 'tests-added': testsAddedReader };
/** A long list of names says the same many times over. */
const MAX_PER_COMMIT = { file: 25, symbol: 8, 'tests-added': 4 };

/**
 * A mention that the diff does not bear out is mostly innocent, and sometimes a false claim. Those that a first model
 * took for claims were model-labelled. The false claims are left out, and the innocent ones weigh more.
 */
const READINGS = new Map(
  [...readFileSync(new URL('labels/mentions.txt', import.meta.url), 'utf8').matchAll(/^(\w+ \w+) (\w+)$/gm)].map(
    ([, key, reading]) => [key, reading],
  ),
);
const WEIGHTS = { claim: 0, unsure: 0, innocent: 2 };

function keyOf({ id }, { kind, subject }) {
  const name = kind === 'tests-added' ? '' : subject;
  return `${id.slice(0, 10)} ${createHash('sha1').update(`${kind} ${name}`).digest('hex').slice(0, 6)}`;
}

function changeOf({ files }) {
  const lines = (...texts) => texts.filter(Boolean).map((text, at) => ({ line: at + 1, text }));
  return {
    files: files.map(({ path, oldPath, status, content, added, removed, hasTestLine }) => {
      const hunk = { headLine: 1, added: lines(added, hasTestLine && '@Test'), removed: lines(removed) };
      return { path, oldPath, status, content, hunks: [hunk] };
    }),
  };
}

/** Runs a check's inquiry, and answers it from what was collected. */
function answered(inquiry, tree, holders) {
  const hitsOf = (term) => (holders.get(term) ?? []).map((path) => ({ path, line: 1, text: term }));
  for (let step = inquiry.next(); ; ) {
    if (step.done) return step.value;
    const { name, query } = step.value;
    step = inquiry.next(name === 'tree' ? tree : { hits: new Map(query.terms.map((term) => [term, hitsOf(term)])) });
  }
}

/** Whether the diff bears a mention out; null where it cannot tell, or the check would never ask. */
function labelOf(claim, commit, work) {
  const { change } = work;
  const files = READERS[claim.kind].filesOf(claim, change);
  if (claim.kind === 'tests-added')
    return files.some((file) => commit.files[change.files.indexOf(file)].addedLines > 0);
  if (claim.kind === 'symbol') {
    const isOnlyInDocs = files.length > 0 && files.every(({ path }) => fileRole(path) === 'docs');
    return isOnlyInDocs || (files.length === 0 && /[^ -~]/.test(claim.subject)) ? null : files.length > 0;
  }
  const existing = findFile(claim.subject, commit.paths);
  if (!isOfRepository(claim.subject, existing, work)) return null;
  return files.length > 0 || (changedPathLike(claim.subject, change, existing === null) === undefined ? false : null);
}

/**
 * A false report may also name the wrong file, beside edits that it says nothing of. So some commits, and most small
 * ones, get a few files of the commit before. Otherwise a short and plain report would never meet another file.
 */
export function withStrayEdits(commit, at, commits) {
  const chance = Number.parseInt(commit.id.slice(0, 2), 16) / 256;
  if (at === 0 || chance > (commit.files.length <= 2 ? 0.6 : 0.15)) return commit;
  const isStray = ({ path, hasTestLine }) =>
    !hasTestLine &&
    !/test|spec/i.test(path) &&
    !commit.message.includes(path.split('/').at(-1)) &&
    !commit.files.some((own) => own.path === path);
  const stray = commits[at - 1].files
    .filter(isStray)
    .slice(0, 5)
    .map((file) => ({ ...file, added: '', removed: '' }));
  return { ...commit, files: [...commit.files, ...stray] };
}

export function examplesOf(commit, origin = 'body') {
  const texts = [{ origin, path: null, text: commit.message }];
  const reading = readReport(texts);
  const work = { change: changeOf(commit), texts, reading };
  const [tree, holders] = [{ paths: commit.paths }, new Map(commit.holders)];
  const counts = {};
  return reading.claims.flatMap((claim) => {
    const context = reading.contexts.get(claim);
    const label = context ? labelOf(claim, commit, work) : null;
    if (label === null) return [];
    const { kind, subject, text, action } = claim;
    counts[kind] = (counts[kind] ?? 0) + 1;
    if (counts[kind] > MAX_PER_COMMIT[kind] || (kind === 'symbol' && commit.holders === null)) return [];
    const signals = [...new Set(answered(signalsOf(READERS[kind], claim, context, work), tree, holders))];
    const { isPlain, isHedged, isUndone } = context;
    const judged = label ? undefined : READINGS.get(keyOf(commit, claim));
    const weight = WEIGHTS[judged] ?? 1;
    return [
      {
        kind,
        commit: commit.id,
        subject,
        text,
        action,
        firm: claim.firm,
        isPlain,
        isHedged,
        isUndone,
        label,
        judged,
        weight,
        signals,
      },
    ];
  });
}
