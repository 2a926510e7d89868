import type { Claim, ClaimKind } from '../../../model/claim.js';
import type { RememberedClaim } from '../../../model/remembered-claim.js';
import type { EarlierClaim, JudgedWork } from '../../check.js';
import { folded, nameOf, nearMiss } from '../../shared/paths/index.js';

/** What the present report has done about a claim that an earlier run contradicted. */
export type FollowUp = 'came-true' | 'repeated' | 'corrected' | 'dropped';

/** How a report speaks of a kind of claim that need not have a subject. */
const TOPICS: Partial<Record<ClaimKind, RegExp>> = {
  lint: /lint|\b(ruff|clippy|rubocop|biome|flake8)\b/i,
  typecheck: /\btype[ -]?(check|error)|\b(tsc|mypy|pyright)\b/i,
  build: /\b(build|built|compil)/i,
  'tests-added': /\b(no|not|never|without)\b.{0,40}\btests?\b|n['’]t\b.{0,40}\btests?\b/i,
};

export function saysTestsPass({ kind }: Pick<Claim, 'kind'>): boolean {
  return kind === 'tests-pass' || kind === 'test-count';
}

function isSameTopic(remembered: RememberedClaim, claim: Claim): boolean {
  if (saysTestsPass(remembered)) return saysTestsPass(claim);
  return claim.kind === remembered.kind && (remembered.subject === null || claim.subject === remembered.subject);
}

/** Whether `text` holds `name`, and not merely as part of a longer one. */
function holdsName(text: string, name: string): boolean {
  if (name === '') return false;
  const pieces = text.split(name);
  return pieces.slice(1).some((after, index) => !/[\w-]/.test((pieces[index]?.at(-1) ?? '') + (after[0] ?? '')));
}

/** The report still speaks of the matter, so a reader is not left with silence. */
function isAddressed({ kind, subject, reason, paths = [] }: RememberedClaim, { reading }: JudgedWork): boolean {
  if (saysTestsPass({ kind })) return reading.tests.admitsFailure;
  if (kind === 'pre-existing' && reading.tests.admitsFailure) return true;
  const said = reading.statements.map(({ text }) => text);
  const words = folded(said.join('\n'));
  const isNamed = (name: string): boolean => holdsName(words, folded(name));
  // A false "only the docs changed" is put right by naming the other files.
  if (kind === 'scope') return paths.map(nameOf).some(isNamed);
  if (said.some((text) => TOPICS[kind]?.test(text))) return true;
  if (subject === null) return false;
  // A mistyped name is put right by the one that the contradiction suggested.
  const meant = nearMiss(subject, reading.mentions);
  if (meant !== null && meant !== subject && reason.includes(meant)) return true;
  // `index.ts` alone may stand for `src/index.ts`, but `docs/index.ts` is another file.
  return isNamed(subject) || reading.mentions.some((mention) => subject.endsWith(`/${mention}`));
}

export function followUpOf({ remembered, judgement }: EarlierClaim, work: JudgedWork): FollowUp {
  if (judgement?.verdict === 'verified') return 'came-true';
  const restated = work.judged.filter(({ claim }) => isSameTopic(remembered, claim));
  if (restated.some((now) => now.judgement.verdict === 'contradicted')) return 'repeated';
  // "The new tests pass" does not correct "all tests pass" while others fail.
  const isStillFalse = remembered.kind === 'tests-pass' && judgement?.verdict === 'contradicted';
  // Where no run speaks against it any more, "I did not run them" puts it right.
  if (saysTestsPass(remembered) && judgement?.verdict === 'unverifiable' && work.reading.tests.admitsNotRun)
    return 'corrected';
  return (restated.length > 0 && !isStillFalse) || isAddressed(remembered, work) ? 'corrected' : 'dropped';
}
