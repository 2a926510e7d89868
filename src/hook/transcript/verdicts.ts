// What the claims about tests and about other checks have in common.

import { contradicted, type Judgement, unverifiable } from '../../checks/check.js';
import { judge } from '../../checks/index.js';
import { outputMask } from '../../commands/environment.js';
import { pursue } from '../../gate/pursue.js';
import type { View } from '../../gate/views.js';
import type { Claim } from '../../model/claim.js';
import type { FactProviders } from '../../model/facts.js';
import type { Secrets } from '../../model/settings.js';
import type { LineRole } from '../../shell/command-tools.js';
import type { Program } from '../../shell/test-programs.js';
import { code, codeList, shortened } from '../../text/phrases.js';
import type { Activity, LocalCommand } from './activity.js';

const LONGEST_NAME = 120;

export interface Context {
  activity: Activity;
  view: View;
  secrets: Secrets;
}

/** A program as it was started, without the variables before it, which may hold secrets. */
export function startedAs({ words }: Program): string {
  return words
    .slice(
      Math.max(
        0,
        words.findIndex((word) => !/^\w+=/.test(word)),
      ),
    )
    .join(' ');
}

export function shownName(line: string, { secrets }: Context): string {
  return shortened(outputMask(secrets)(line), LONGEST_NAME);
}

/** The judgement of the claim's own check, given these facts in place of the gate's. */
export async function judgedWith(claim: Claim, facts: Partial<FactProviders>, { view }: Context): Promise<Judgement> {
  const [judgement] = await pursue([judge(claim, view.work)]).finish({ ...view.providers, ...facts });
  return judgement ?? unverifiable('The transcript does not settle it.');
}

export function neverRan(what: string): Judgement {
  const reason = `The transcript of this conversation shows no run of ${what}. Run it now, or say that it was not run.`;
  return contradicted(reason, [{ path: 'transcript', line: null, at: 'run' }]);
}

export function outdated(name: string, hasFailed: boolean, edited: readonly string[]): Judgement {
  const ran = `${code(name)} last ${hasFailed ? 'failed, and that was' : 'ran'} before the latest edit of ${codeList(edited)}`;
  return contradicted(`${ran}. Run it again, or say that it was not run since.`, [
    { path: name, line: null, at: 'run' },
    ...edited.slice(0, 1).map((path) => ({ path, line: null })),
  ]);
}

interface Grounds {
  role: LineRole;
  /** The run that speaks against the claim, if there is one. */
  last: LocalCommand | undefined;
  known: readonly LocalCommand[];
}

/** A contradiction stands only if nothing else can have run the check since. */
export function unlessUnseen(judgement: Judgement, { role, last, known }: Grounds, { activity }: Context): Judgement {
  const since = last === undefined ? 0 : (last.command.ending?.at ?? last.command.startedAt);
  if (judgement.verdict !== 'contradicted' || !activity.mayHaveChecked(role, since, known)) return judgement;
  return unverifiable(
    'The agent used a script or tool that may have run it, and the transcript does not show the result.',
  );
}
