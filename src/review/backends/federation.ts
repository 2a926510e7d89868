import type { Settings } from '../../model/settings.js';
import { CannotRunError } from '../../text/errors.js';
import { codeList } from '../../text/phrases.js';

/** The ids under which a provider takes the workflow's OIDC token in place of a key. */
export type Federation = Readonly<Record<string, string>>;

const PROVIDERS: Readonly<Record<string, { needed: string[]; optional: string[]; audience: string }>> = {
  anthropic: {
    needed: ['organization', 'rule'],
    optional: ['service-account', 'workspace'],
    audience: 'https://api.anthropic.com',
  },
  openai: { needed: ['provider', 'service-account'], optional: [], audience: 'https://api.openai.com/v1' },
};

/** Whether this job can get a token that the provider accepts. */
export function isFederated({ reviewerOidc }: Settings): boolean {
  return reviewerOidc.length > 0 && Boolean(process.env.ACTIONS_ID_TOKEN_REQUEST_URL);
}

/** Null unless the settings ask for it, and this job has the permission. */
export function federationOf(settings: Settings): Federation | null {
  const { reviewer, reviewerOidc } = settings;
  if (reviewerOidc.length === 0) return null;
  const provider = PROVIDERS[reviewer ?? ''];
  if (provider === undefined) throw new CannotRunError('`reviewer-oidc` needs `reviewer` to be anthropic or openai.');
  const { needed, optional, audience } = provider;
  const given = Object.fromEntries(reviewerOidc.map((entry) => entry.split(/=(.*)/, 2).map((part) => part.trim())));
  const known = [...needed, ...optional, 'audience'];
  if (needed.some((name) => !given[name]) || Object.keys(given).some((name) => !known.includes(name) || !given[name])) {
    throw new CannotRunError(
      `For ${reviewer}, \`reviewer-oidc\` lists NAME=VALUE for ${codeList(needed)}, and may for ${codeList([...optional, 'audience'])}.`,
    );
  }
  return isFederated(settings) ? { audience, ...given } : null;
}

/** Leaving the job's variables out of a command's environment is not enough: it could read them from our process. */
export function refuseCommandsBesideToken(settings: Settings): void {
  const { testCommand, lintCommand, typecheckCommand, buildCommand, reviewerCommand, commands } = settings;
  const hasCommand = [testCommand, lintCommand, typecheckCommand, buildCommand, reviewerCommand, ...commands].some(
    Boolean,
  );
  if (hasCommand && isFederated(settings)) {
    throw new CannotRunError(
      "With `reviewer-oidc` no command may run in this job, since the pull request's code could take the job's token. " +
        'Run the commands in another job, whose results claimcheck reads, or give `reviewer-api-key` instead.',
    );
  }
}
