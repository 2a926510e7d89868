import * as core from '@actions/core';
import type { Secrets, Settings } from '../model/settings.js';
import { SETTINGS } from '../settings/table.js';
import { settingsFromTexts } from '../settings/texts.js';
import { CannotRunError } from '../text/errors.js';

export interface ActionSecrets extends Secrets {
  githubToken: string;
  mentionToken: string | null;
}

/** Also takes the input out of the environment, so that no program that we start inherits it. */
function takeSecret(name: string): string | null {
  const value = core.getInput(name);
  delete process.env[`INPUT_${name.toUpperCase()}`];
  return value === '' ? null : value;
}

export function takeSecrets(): ActionSecrets {
  const githubToken = takeSecret('github-token');
  if (githubToken === null) {
    throw new CannotRunError("The input `github-token` is empty. Leave it out to use the workflow's own token.");
  }
  return {
    githubToken,
    mentionToken: takeSecret('mention-token'),
    reviewerApiKey: takeSecret('reviewer-api-key'),
    signingKey: takeSecret('signing-key'),
  };
}

/** No setting, since it has to fit the workflow's triggers and permissions. */
export function readUsesStatus(): boolean {
  const given = core.getInput('commit-status').toLowerCase();
  if (['', 'true', 'false'].includes(given)) return given === 'true';
  throw new CannotRunError('The input `commit-status` must be true or false.');
}

/** The settings that the workflow gives. An empty input is one that was not given. */
export function readOverrides(): Promise<Partial<Settings>> {
  const texts = SETTINGS.map(({ key, type }) => {
    const given = type === 'list' ? core.getMultilineInput(key) : [core.getInput(key)];
    return [key, given.filter((text) => text !== '')];
  });
  return settingsFromTexts(Object.fromEntries(texts), "the Action's inputs");
}
