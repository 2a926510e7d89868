import type { Claim, FileClaim, SymbolClaim, TestsAddedClaim } from '../model/claim.js';
import type { Reading, ReportText, Statement } from '../model/report.js';
import { once } from '../text/once.js';
import { squeezed } from '../text/phrases.js';
import { clausesIn, isReported } from './assertion.js';
import { withoutCovered } from './covered.js';
import { disclosuresIn } from './disclosures.js';
import { match } from './grammar/pattern.js';
import type { Sentence } from './grammar/sentence.js';
import { flattened } from './grammar/tokens.js';
import { citationClaims } from './kinds/citation.js';
import { nameClaims, nameText } from './kinds/names.js';
import { packageClaims } from './kinds/packages.js';
import { scopeClaims } from './kinds/scope.js';
import { shiftClaims } from './kinds/shifts.js';
import { stockClaims } from './kinds/stock/index.js';
import { testsAddedClaims } from './kinds/tests-added.js';
import { withUndone } from './kinds/undone.js';
import { outlineOf } from './outline.js';
import { explainResults, readResults } from './runs/index.js';
import { contextsOf } from './trained/context.js';

/** The readers of all that needs no training. */
const READERS: readonly ((sentence: Sentence) => Claim[])[] = [
  shiftClaims,
  packageClaims,
  scopeClaims,
  citationClaims,
  stockClaims,
];

function statementOf({ source, tokens, line, origin }: Sentence): Statement {
  const text = squeezed(source.slice(tokens[0]?.start, tokens.at(-1)?.end));
  return { text, line: line + (tokens[0]?.row ?? 0), origin };
}

function namesIn({ tokens }: Sentence): string[] {
  return flattened(tokens)
    .filter(({ name, shape }) => name?.type === 'path' || name?.type === 'symbol' || shape === 'code')
    .map(nameText);
}

function describesWork(sentence: Sentence): boolean {
  if (sentence.place === 'heading' && sentence.tokens.length < 3) return false;
  return clausesIn(sentence).some((clause) => {
    const [verb] =
      (match('^ LEAD* verb=EDIT&!gerund ANY', clause) ?? match('object-after verb=EDIT&!present', clause))?.verb ?? [];
    const isAdvice =
      sentence.origin === 'message' && verb?.verb?.form !== 'past' && verb?.language.verbs === 'after-subject';
    return verb !== undefined && !isAdvice && isReported(sentence, clause, verb);
  });
}

/**
 * The commits that a squash lists may have undone one another, though a pass stands unless a failure is admitted too.
 * "Added 12 tests. All 12 pass" counts the new ones.
 */
function inLightOfOthers(
  claims: readonly Claim[],
  sentences: readonly Sentence[],
  added: readonly Claim[],
  { admitsFailure }: Reading['tests'],
): Claim[] {
  const lists = new Set(sentences.filter(({ isInCommitList }) => isInCommitList).map(({ origin }) => origin));
  const counts = new Set(added.flatMap((claim) => (claim.kind === 'tests-added' ? claim.count : [])));
  return claims.map((read): Claim => {
    const stands = read.kind === 'tests-pass' && !admitsFailure;
    const claim = read.line > 1 && lists.has(read.origin) && !stands ? { ...read, firm: false } : read;
    const isOfNew = claim.kind === 'test-count' && claim.scope.type === 'suite' && counts.has(claim.passed);
    return isOfNew ? { ...claim, scope: { type: 'unknown', words: null } } : claim;
  });
}

function distinct(claims: readonly Claim[]): Claim[] {
  const byMeaning = new Map<string, Claim>();
  for (const claim of claims) {
    const { text: _text, line: _line, origin: _origin, ...meaning } = claim;
    const key = JSON.stringify(meaning);
    if (!byMeaning.has(key)) byMeaning.set(key, claim);
  }
  return [...byMeaning.values()];
}

/** Finds the author's own statements in Markdown texts, and the claims among them. */
export function readReport(texts: readonly ReportText[]): Reading {
  const outlines = texts.map(({ text, origin }) => outlineOf(text, origin));
  const sentences = outlines.flatMap((outline) => outline.sentences);
  const candidates = withUndone<FileClaim | SymbolClaim | TestsAddedClaim>(
    sentences.flatMap((sentence) => [...nameClaims(sentence), ...testsAddedClaims(sentence)]),
  );
  const mentioned = candidates.map(({ claim }) => claim);
  const runs = readResults(outlines);
  const stated = [...sentences.flatMap((sentence) => READERS.flatMap((read) => read(sentence))), ...runs.claims];
  const order = (claim: Claim): number => texts.findIndex(({ origin }) => origin === claim.origin);
  const claims = withoutCovered([...mentioned, ...distinct(inLightOfOthers(stated, sentences, mentioned, runs.tests))]);
  const statements = sentences.map(statementOf);
  const disclosures = once(() => disclosuresIn(statements));
  return {
    claims: claims.sort((one, other) => order(one) - order(other) || one.line - other.line),
    contexts: contextsOf(candidates, sentences),
    statements,
    explainResults: (index) => sentences.slice(index, index + 1).flatMap(explainResults),
    get disclosures(): Reading['disclosures'] {
      return disclosures();
    },
    mentions: [...new Set(sentences.flatMap(namesIn))],
    describesWork: mentioned.some(({ firm }) => firm) || sentences.some(describesWork),
    tests: runs.tests,
  };
}
