// An agent's summary may speak of its last turn, its whole session or the whole branch, and does not say which.
// So the same head is seen from each start, and only what holds from all of them is held against the report.

import type { EarlierClaim, FindingRule, JudgedWork, Judgement, Work } from '../checks/check.js';
import { CONTRACT_RULES } from '../checks/findings/index.js';
import { recalled } from '../checks/findings/withdrawn-claim/remember.js';
import { FINDING_RULES, judge } from '../checks/index.js';
import type { Claim } from '../model/claim.js';
import type { FactProviders, Inquiry } from '../model/facts.js';
import type { RememberedClaim } from '../model/remembered-claim.js';
import type { Finding } from '../model/result.js';
import { groupedBy } from '../text/grouped-by.js';
import { listFindings } from './conclusion.js';
import { pursue } from './pursue.js';

/** The work as seen from one start. */
export interface View {
  work: Work;
  providers: FactProviders;
}

const DENIALS: ReadonlySet<string> = new Set(['nothing', 'untouched', 'untouched-kind', 'no-new-dependencies']);

function milder(one: Judgement | null, other: Judgement | null): Judgement | null {
  if (one?.verdict === 'verified' || other?.verdict === 'verified') return one?.verdict === 'verified' ? one : other;
  if (one === null || other === null) return null;
  return one.verdict === 'contradicted' && other.verdict === 'unverifiable' ? other : one;
}

function maySpeakOf(claim: Claim, { change }: Work): boolean {
  if (claim.kind === 'criterion') return false;
  // Of a turn that changed nothing, all that can be said is what it left alone.
  return change.files.length > 0 || (claim.kind === 'scope' && DENIALS.has(claim.assertion.type));
}

/** For each claim, the mildest of its judgement and those from the other views. */
export async function mildestJudgements(
  claims: readonly Claim[],
  judgements: readonly (Judgement | null)[],
  views: readonly View[],
): Promise<(Judgement | null)[]> {
  const mildest = [...judgements];
  for (const { work, providers } of views) {
    const open = [...claims.entries()].filter(
      ([index, claim]) => (mildest[index]?.verdict ?? 'verified') !== 'verified' && maySpeakOf(claim, work),
    );
    const again = await pursue(open.map(([, claim]) => judge(claim, work))).finish(providers);
    // Among equals the other view's words are kept, since they leave out what was there before the turn.
    for (const [position, [index]] of open.entries()) {
      mildest[index] = milder(again[position] ?? null, mildest[index] ?? null);
    }
  }
  return mildest;
}

/** Judges the claims that earlier runs contradicted as if they were made now. */
export async function judgeEarlier(
  contradicted: readonly RememberedClaim[],
  { work, providers }: View,
  others: readonly View[],
): Promise<EarlierClaim[]> {
  const earlier: EarlierClaim[] = contradicted.map((remembered) => ({ remembered, judgement: null }));
  const known = earlier.flatMap((entry) => {
    const claim = work.settings.levels[entry.remembered.kind] === 'off' ? null : recalled(entry.remembered);
    return claim === null ? [] : [{ entry, claim }];
  });
  const claims = known.map(({ claim }) => claim);
  const own = await pursue(claims.map((claim) => judge(claim, work))).finish(providers);
  const judgements = await mildestJudgements(claims, own, others);
  for (const [index, { entry }] of known.entries()) entry.judgement = judgements[index] ?? null;
  return earlier;
}

function byPlace(findings: readonly Finding[]): Map<string, Finding[]> {
  return groupedBy(findings, ({ rule, path }) => `${rule} ${path}`);
}

function errorsIn(findings: readonly Finding[]): number {
  return findings.filter(({ level }) => level === 'error').length;
}

async function find(rules: readonly FindingRule[], work: JudgedWork, providers: FactProviders): Promise<Finding[]> {
  const inquiries = rules.map(function* (rule): Inquiry<Finding[]> {
    const found = rule.find(work);
    return listFindings(rule, Array.isArray(found) ? found : yield* found, work.settings);
  });
  return (await pursue(inquiries).finish(providers)).flat();
}

/** The findings that the other views share. A contract covers the whole work, so its findings stand alone. */
export async function findAll(work: JudgedWork, providers: FactProviders, others: readonly View[]): Promise<Finding[]> {
  const rules = FINDING_RULES.filter((rule) => (work.settings.levels[rule.id] ?? rule.level) !== 'off');
  let findings = await find(rules, work, providers);
  for (const view of others) {
    const found = new Set(findings.map(({ rule }) => rule));
    const doubted = rules.filter((rule) => found.has(rule.id) && !CONTRACT_RULES.includes(rule));
    const again = byPlace(await find(doubted, { ...work, change: view.work.change }, view.providers));
    findings = [...byPlace(findings)].flatMap(([place, before]) => {
      const now = doubted.some(({ id }) => id === before[0]?.rule) ? (again.get(place) ?? []) : before;
      return errorsIn(now) <= errorsIn(before) ? now : before;
    });
  }
  return findings.sort((one, other) => Number(other.level === 'error') - Number(one.level === 'error'));
}
