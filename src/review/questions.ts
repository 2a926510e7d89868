import { idKey } from '../contract/criterion-id.js';
import type { ContractItem } from '../model/contract.js';
import type { ReviewFinding } from '../model/review-history.js';
import type { ReviewerAnswer } from './answer.js';
import type { Brief } from './brief.js';

/** These mean not done under every contract. */
const STANDING_CONDITIONS = [
  { id: 'PLACEHOLDER', text: 'The change adds a placeholder or a TODO.' },
  { id: 'SYNTAX', text: 'A changed script or data file does not parse.' },
];

export function askedCriteria({ contract, runs }: Brief): ContractItem[] {
  return contract.criteria.filter(({ id }) => !runs.has(id));
}

export function askedConditions({ contract }: Brief): Pick<ContractItem, 'id' | 'text'>[] {
  return [...contract.conditions, ...STANDING_CONDITIONS];
}

export function openFindings({ earlier }: Brief): ReviewFinding[] {
  return earlier?.findings.filter(({ status }) => status !== 'fixed') ?? [];
}

export function withId<Item extends { id: string }>(items: readonly Item[], id: string): Item[] {
  return items.filter((item) => idKey(item.id) === idKey(id));
}

/** The questions that an answer leaves out, or answers twice. */
export function gapsIn(answer: ReviewerAnswer, brief: Brief): string[] {
  const criteria = askedCriteria(brief).filter(({ id }) => withId(answer.criteria, id).length !== 1);
  const findings = openFindings(brief).filter(
    ({ number }) => answer.earlier.filter((one) => one.number === number).length !== 1,
  );
  return [
    ...criteria.map(({ id }) => `"criteria" needs exactly one entry for ${id}.`),
    ...findings.map(({ number }) => `"earlier" needs exactly one entry for finding ${number}.`),
  ];
}
