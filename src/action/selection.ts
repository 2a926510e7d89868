import { recogniseAgent } from '../github/agent-signs.js';
import { lastLabelling } from '../github/labelling.js';
import { refusalOf } from '../github/override.js';
import { hasLabel, type PullRequest, sameName } from '../github/pull-request.js';
import type { Settings } from '../model/settings.js';
import { code } from '../text/phrases.js';
import type { ActionRun } from './run.js';

/** What marks the pull request as one to check, as the end of a sentence. Null if nothing does. */
export function signToCheck(pull: PullRequest, settings: Settings): string | null {
  if (hasLabel(pull, settings.label)) return `it has the label ${code(settings.label)}`;
  if (!settings.detectAgents) return null;
  const recognition = recogniseAgent({ author: pull.author, branch: pull.branch, text: pull.body }, settings);
  return recognition && `it is an agent's, by ${recognition.sign}`;
}

/** For one without such a sign. Removing the label turns the check green, so it takes what an override takes. */
export async function reasonToKeepChecking(
  { api, event }: ActionRun,
  pull: PullRequest,
  settings: Settings,
  wasChecked: boolean,
): Promise<string | null> {
  const label = code(settings.label);
  const listed = await lastLabelling(api, pull.number, settings.label);
  const own = sameName(event.trigger?.labelling.label, settings.label) ? event.trigger?.labelling : undefined;
  // The list can lag behind the event, and a re-run gets the old event again.
  const isOwnNewer = own && (listed === null || Date.parse(own.at) > Date.parse(listed.at));
  const last = isOwnNewer ? own : listed;
  const wayOut = `To stop that, someone who may override adds the label ${label} and removes it`;
  if (!last?.isRemoval) return last !== null || wasChecked ? `it was checked before. ${wayOut}` : null;
  const refusal = await refusalOf({ api, settings, pull }, last);
  return refusal && `the removal of its label by ${code(last.by)} does not count: ${refusal}. ${wayOut}`;
}

export function reasonToSkip({ label, detectAgents }: Settings): string {
  const signs = detectAgents ? " and shows no sign of being an agent's" : '';
  return `This pull request does not have the label ${code(label)}${signs}, so it is not checked.`;
}
