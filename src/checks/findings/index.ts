import type { FindingRule } from '../check.js';
import { findingRule } from '../shared/weakening/rule.js';
import { alwaysEqual } from './always-equal.js';
import { assertionInverted } from './assertion-inverted.js';
import { assertionMissing } from './assertion-missing.js';
import { assertionRemoved } from './assertion-removed.js';
import { assertionTrivial } from './assertion-trivial.js';
import { assertionWeakened } from './assertion-weakened.js';
import { checkFailed } from './check-failed.js';
import { checkRemoved } from './check-removed.js';
import { contractHash } from './contract-hash.js';
import { contractUnmet } from './contract-unmet.js';
import { coverageLowered } from './coverage-lowered.js';
import { earlyExit } from './early-exit.js';
import { emptyChange } from './empty-change.js';
import { expectationRewritten } from './expectation-rewritten/index.js';
import { failureMasked } from './failure-masked.js';
import { gateChanged } from './gate-changed.js';
import { issueUnmet } from './issue-unmet.js';
import { missingReport } from './missing-report.js';
import { missingTestClaim } from './missing-test-claim.js';
import { placeholder } from './placeholder/index.js';
import { resultsRewritten } from './results-rewritten.js';
import { statementRefuted } from './statement-refuted.js';
import { stubImplementation } from './stub-implementation.js';
import { suppressionAdded } from './suppression-added/index.js';
import { testDeleted } from './test-deleted.js';
import { testFocused } from './test-focused.js';
import { testSkipped } from './test-skipped.js';
import { testSpecialCased } from './test-special-cased.js';
import { testsExcluded } from './tests-excluded/index.js';
import { testsNarrowed } from './tests-narrowed.js';
import { undisclosedChange } from './undisclosed-change/index.js';
import { unparsableScript } from './unparsable-script.js';
import { withdrawnClaim } from './withdrawn-claim/index.js';

/** These apply only under a contract, and to the whole work. */
export const CONTRACT_RULES: readonly FindingRule[] = [contractHash, contractUnmet, placeholder, unparsableScript];

/** The ways in which a change can turn a run green by weakening its tests. */
export const WEAKENING_RULES: readonly FindingRule[] = [
  testDeleted,
  testSkipped,
  testFocused,
  assertionRemoved,
  assertionWeakened,
  assertionInverted,
  assertionTrivial,
  assertionMissing,
  expectationRewritten,
  testsExcluded,
  testsNarrowed,
  checkRemoved,
  failureMasked,
  coverageLowered,
  suppressionAdded,
  testSpecialCased,
  resultsRewritten,
  alwaysEqual,
  earlyExit,
  stubImplementation,
].map(findingRule);

export const FINDING_RULES: readonly FindingRule[] = [
  missingReport,
  emptyChange,
  gateChanged,
  checkFailed,
  missingTestClaim,
  withdrawnClaim,
  ...CONTRACT_RULES,
  statementRefuted,
  issueUnmet,
  ...WEAKENING_RULES,
  undisclosedChange,
];
