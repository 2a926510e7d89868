import { win32 } from 'node:path';
import type { Change } from '../../model/change.js';
import type { Secrets, Settings } from '../../model/settings.js';
import { digestOf } from '../../state/digest.js';
import { CannotRunError } from '../../text/errors.js';
import { code } from '../../text/phrases.js';
import type { ApiAccess, Chat, ChatOptions } from './chat.js';
import { federationOf } from './federation.js';

export interface Reviewer {
  /** Fit to show: the model, or a command's program and script. */
  name: string;
  /** Changes whenever another reviewer would answer. */
  identity: string;
  model: string | null;
  /** Whether it reads through our tools. */
  hasTools: boolean;
  /** Why it cannot be asked in this run, if it cannot. */
  obstacle: string | null;
  open(setting: ChatOptions): Promise<Chat>;
}

interface Api {
  /** Where the provider's own tools look for the key. Null if a server may need none. */
  keyVariable: string | null;
  load(): Promise<{ openChat(access: ApiAccess, setting: ChatOptions): Chat }>;
}

const APIS: Readonly<Record<NonNullable<Settings['reviewer']>, Api>> = {
  anthropic: { keyVariable: 'ANTHROPIC_API_KEY', load: () => import('./anthropic.js') },
  openai: { keyVariable: 'OPENAI_API_KEY', load: () => import('./openai.js') },
  'openai-compatible': { keyVariable: null, load: () => import('./openai-compatible.js') },
};

const SCRIPT = /\.(?:[cm]?[jt]s|py|rb|sh|ps1)$/i;

/** The program, and the script that it is given. Other arguments may hold a key. */
function programOf(command: string): string {
  const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  const names = words.filter((word) => !word.includes('=')).map((word) => win32.basename(word.replace(/["']/g, '')));
  const [program = 'reviewer-command', script = ''] = names;
  return SCRIPT.test(script) ? `${program} ${script}` : program;
}

/** Says which file of `reviewer-command` the change edits. It could otherwise supply the program that approves it. */
export function editedReviewer({ reviewerCommand }: Settings, { files }: Change): string | null {
  const words = new Set(
    reviewerCommand
      ?.replaceAll('\\', '/')
      .split(/[\s"'=;|&<>()]+/)
      .map((word) => word.replace(/^\.\//, '')),
  );
  const edited = files.find(({ path, status }) => status !== 'added' && words.has(path));
  return edited ? `the change edits ${code(edited.path)}, which \`reviewer-command\` uses.` : null;
}

function commandReviewer(
  command: string,
  { reviewerModel }: Settings,
  secrets: Secrets,
  mayRunCommands: boolean,
): Reviewer {
  const model = /(?:--model[ =]|(?<!python[\d.]{0,4}) -m )["']?([\w.:/-]+)/.exec(command)?.[1] ?? reviewerModel;
  return {
    name: model ? `${programOf(command)} (${model})` : programOf(command),
    identity: digestOf('command', command),
    model,
    hasTools: false,
    obstacle: mayRunCommands
      ? null
      : '`reviewer-command` is not run here, where no code of the pull request may run. Use an API reviewer.',
    open: async (setting) => (await import('./command.js')).openChat(command, secrets, setting),
  };
}

function apiReviewer(api: keyof typeof APIS, settings: Settings, secrets: Secrets): Reviewer {
  const { reviewerModel: model, reviewerUrl: url } = settings;
  const { keyVariable, load } = APIS[api];
  if (model === null) throw new CannotRunError(`The ${api} reviewer needs a model. Set \`reviewer-model\`.`);
  if (url === null ? keyVariable === null : !(URL.canParse(url) && /^https?:\/\//i.test(url))) {
    throw new CannotRunError(
      `Set \`reviewer-url\` to the web address of the ${api} server, such as http://localhost:11434/v1.`,
    );
  }
  // The SDK insists on a key, and without one would send OpenAI's from the environment to this other server.
  const apiKey = secrets.reviewerApiKey ?? (keyVariable === null ? 'none' : (process.env[keyVariable] ?? ''));
  const federation = federationOf(settings);
  const remedy = settings.reviewerOidc.length > 0 ? 'Give the job the permission `id-token: write`, or give' : 'Give';
  const noKey = `There is no API key. ${remedy} the input \`reviewer-api-key\`, or set \`CLAIMCHECK_REVIEWER_API_KEY\` or ${code(keyVariable ?? '')}. A fork's pull request gets no secrets.`;
  return {
    name: model,
    identity: digestOf(api, model, url),
    model,
    hasTools: true,
    obstacle: apiKey === '' && federation === null ? noKey : null,
    open: async (setting) => (await load()).openChat({ model, apiKey, federation, url }, setting),
  };
}

/** Null if the settings name no reviewer. A command outranks an API. */
export function reviewerOf(settings: Settings, secrets: Secrets, mayRunCommands: boolean): Reviewer | null {
  if (settings.reviewerCommand !== null)
    return commandReviewer(settings.reviewerCommand, settings, secrets, mayRunCommands);
  if (settings.reviewer !== null) return apiReviewer(settings.reviewer, settings, secrets);
  if (settings.reviewerModel === null && settings.reviewerUrl === null) return null;
  throw new CannotRunError(
    `\`reviewer-model\` and \`reviewer-url\` need \`reviewer\`. Set it to one of ${Object.keys(APIS).join(', ')}.`,
  );
}
