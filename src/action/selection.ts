import { recogniseAgent } from '../github/agent-signs.js';
import { hasLabel, type PullRequest } from '../github/pull-request.js';
import type { Settings } from '../model/settings.js';
import { code } from '../text/phrases.js';

/** Why the pull request is checked, as the end of a sentence. Null if it is not. */
export function reasonToCheck(pull: PullRequest, settings: Settings): string | null {
  if (hasLabel(pull, settings.label)) return `it has the label ${code(settings.label)}`;
  if (!settings.detectAgents) return null;
  const extra = { authors: settings.agentAuthors, branches: settings.agentBranches, markers: settings.agentMarkers };
  const recognition = recogniseAgent({ author: pull.author, branch: pull.branch, text: pull.body }, extra);
  return recognition && `it is an agent's, by ${recognition.sign}`;
}

export function reasonToSkip({ label, detectAgents }: Settings): string {
  const signs = detectAgents ? " and shows no sign of being an agent's" : '';
  return `This pull request does not have the label ${code(label)}${signs}, so it is not checked.`;
}
