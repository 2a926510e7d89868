import type { CommandClaim } from '../../../model/claim.js';
import type { CommandOutcome } from '../../../model/command.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import type { Evidence } from '../../../model/result.js';
import { includesCommand, operandsOf, rolesOf, stepCount } from '../../../shell/command-line.js';
import { code, codeList } from '../../../text/phrases.js';
import { contradicted, type Judgement, unverifiable, verified } from '../../check.js';

/** How a role's row speaks of it, and the setting that supplies its command. */
interface RoleWords {
  noun: string;
  setting: string;
}

export function outcomeEvidence({ name, url, excerpt }: CommandOutcome): Evidence {
  return { path: name, line: null, at: 'run', ...(url && { url }), ...(excerpt && { excerpt }) };
}

/** "`npm run lint` failed with exit code 1". */
export function howItEnded({ name, from, status, exitCode, cause }: CommandOutcome): string {
  const subject = from === 'ci' ? `${code(name)} in CI` : code(name);
  if (status === 'unfinished') return `${subject} ${cause ?? 'did not finish'}`;
  return status === 'failed' && exitCode ? `${subject} failed with exit code ${exitCode}` : `${subject} ${status}`;
}

export function whatSucceeded(outcomes: readonly CommandOutcome[]): Judgement {
  const where = outcomes.every(({ from }) => from === 'ci') ? ' in CI' : '';
  const evidence = outcomes.slice(0, 3).map((outcome) => outcomeEvidence({ ...outcome, excerpt: null }));
  return verified(`${codeList([...new Set(outcomes.map(({ name }) => name))])} passed${where}.`, evidence);
}

/** Whether the failure is of what the claim speaks of, and not of other files or another step of the same line. */
function isAtFault({ kind, subject }: CommandClaim, { name, excerpt }: CommandOutcome): boolean {
  if (subject !== null && includesCommand(subject, name)) return true;
  const hasOtherRoles = stepCount(name) > 1 && rolesOf(name).some((role) => role !== kind);
  if (subject === null) return !hasOtherRoles;
  if (stepCount(name) > 1) return false;
  const files = operandsOf(subject);
  return files.length === 0 || includesCommand(name, subject) || files.some((file) => excerpt?.includes(file));
}

export function* judgeCommand(claim: CommandClaim, { noun, setting }: RoleWords): Inquiry<Judgement> {
  const outcomes = yield* ask('commands', { role: claim.kind, quoted: claim.subject, demand: 'needed' });
  if (outcomes.length === 0) {
    const missing =
      claim.subject === null
        ? `No ${noun} command has run`
        : `Nothing that has run matches ${code(claim.subject)}, and a command from a report is never run`;
    return unverifiable(`${missing}. Set ${code(setting)} to check this.`);
  }
  const failed = outcomes.filter(({ status }) => status === 'failed');
  const guilty = failed.find((outcome) => isAtFault(claim, outcome));
  if (guilty) return contradicted(`${howItEnded(guilty)}.`, [outcomeEvidence(guilty)]);
  const [open] = [...failed, ...outcomes.filter(({ status }) => status === 'unfinished')];
  if (open) {
    const doubt = open.status === 'failed' ? ', but it checks more than the claim speaks of' : '';
    return unverifiable(`${howItEnded(open)}${doubt}.`, [outcomeEvidence(open)]);
  }
  return whatSucceeded(outcomes);
}
