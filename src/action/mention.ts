import { recogniseAgent } from '../github/agent-signs.js';
import { createClient } from '../github/client.js';
import { keyedComments } from '../github/comments.js';
import { ACTIONS_LOGIN, ownLogin } from '../github/identity.js';
import type { PullRequest } from '../github/pull-request.js';
import type { Result } from '../model/result.js';
import { CannotRunError } from '../text/errors.js';
import { code } from '../text/phrases.js';
import type { Board } from './board.js';
import { mentionText } from './instructions.js';
import { loggedPause, say } from './log.js';
import type { ActionRun } from './run.js';
import type { Subject } from './subject.js';

/** The agents that answer to their own name. */
const HANDLES = ['copilot', 'claude', 'codex', 'cursor', 'jules'];

function handleOf(setting: string, { author, branch, body }: PullRequest): string | undefined {
  if (setting === 'auto') {
    const agent = recogniseAgent({ author, branch, text: body })?.agent.toLowerCase();
    return HANDLES.find((handle) => handle === agent);
  }
  const handle = /^@?([\w-]+)$/.exec(setting)?.[1];
  if (handle !== undefined) return handle;
  throw new CannotRunError(`\`mention\` must be \`auto\` or one name, such as \`copilot\`, not ${code(setting)}.`);
}

function reasonNotTo({ isFork, title }: PullRequest): string | null {
  // The agent would work on a stranger's code with a maintainer's authority.
  if (isFork) return 'the pull request is from a fork';
  return /^\[wip\]/i.test(title) ? 'its title says that it is still at work' : null;
}

/** Sends the agent back to a failing result: once for each head, and at most `max-retries` times. */
export async function mentionAgent(run: ActionRun, subject: Subject, board: Board, result: Result): Promise<void> {
  const { pull, settings } = subject;
  const handle = settings.mention === null ? undefined : handleOf(settings.mention, pull);
  const text = handle && mentionText(handle, result);
  if (!text) return;
  const reason = reasonNotTo(pull);
  if (reason !== null) return say(`The agent is not mentioned, as ${reason}.`);

  const token = run.secrets.mentionToken ?? run.secrets.githubToken;
  const client = createClient({ token, apiUrl: run.event.apiUrl, pause: loggedPause });
  const login = await ownLogin(client, token);
  if (login === null || login === ACTIONS_LOGIN) {
    throw new CannotRunError(
      "Cannot mention the agent: give `mention-token` a valid token of a person or an App, since no agent obeys the workflow's own.",
    );
  }
  const mentions = keyedComments({ ...run.api, client }, pull.number, 'mention', login);
  const heads = await board.keysOnceSettled(mentions, pull.head, settings.maxRetries);
  if (heads.includes(pull.head)) return;
  if (heads.length < settings.maxRetries) return mentions.post(pull.head, text);
  say('The agent is not mentioned, as `max-retries` is used up. A person has to take over.');
}
