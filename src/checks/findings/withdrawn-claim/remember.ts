import type { Claim } from '../../../model/claim.js';
import type { RememberedClaim } from '../../../model/remembered-claim.js';
import { shortened } from '../../../text/phrases.js';
import type { JudgedWork, Judgement } from '../../check.js';
import { followUpOf, saysTestsPass } from './follow-up.js';

// On a pull request the record shares a comment's size limit with the result.
const MAX_CLAIMS = 20;
const MAX_CHARACTERS = 200;
const MAX_DETAILS = 400;
const MAX_PATHS = 3;

function toRemember(claim: Claim, { reason, evidence }: Judgement): RememberedClaim {
  const { kind, subject, text, ...details } = claim;
  const fits = JSON.stringify(details).length <= MAX_DETAILS && (subject ?? '').length <= MAX_CHARACTERS;
  return {
    kind,
    subject: subject === null ? null : shortened(subject, MAX_CHARACTERS),
    text: shortened(text, MAX_CHARACTERS),
    reason: shortened(reason, MAX_CHARACTERS),
    ...(kind === 'scope' && { paths: evidence.slice(0, MAX_PATHS).map(({ path }) => shortened(path, MAX_CHARACTERS)) }),
    ...(fits && { details }),
  };
}

/** The claim as it was first read, if enough of it was stored. */
export function recalled({ kind, subject, text, details }: RememberedClaim): Claim | null {
  return details === undefined ? null : ({ ...details, kind, subject, text } as Claim);
}

/** The contradicted claims to carry into the next run. */
export function rememberContradictions(work: JudgedWork): RememberedClaim[] {
  // A criterion that is left out has a finding of its own.
  const fresh = work.judged
    .filter(({ claim, judgement }) => claim.kind !== 'criterion' && judgement.verdict === 'contradicted')
    .map(({ claim, judgement }) => toRemember({ ...claim, firm: true }, judgement));
  // "Tests pass" is kept until they do, since an admission can be deleted as easily as the claim was.
  const open = work.earlier
    .filter((earlier) => {
      const followUp = followUpOf(earlier, work);
      return followUp === 'dropped' || (followUp !== 'came-true' && earlier.remembered.kind === 'tests-pass');
    })
    .map(({ remembered }) => remembered);
  const distinct = new Map([...open, ...fresh].map((claim) => [`${claim.kind} ${claim.subject}`, claim]));
  return [...distinct.values()]
    .sort((one, other) => Number(saysTestsPass(other)) - Number(saysTestsPass(one)))
    .slice(0, MAX_CLAIMS);
}
