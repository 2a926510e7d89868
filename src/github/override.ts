import type { Override } from '../model/override.js';
import type { Result } from '../model/result.js';
import type { Settings } from '../model/settings.js';
import { CannotRunError, messageOf } from '../text/errors.js';
import { code, codeList, counted } from '../text/phrases.js';
import { fingerprints } from './fingerprint.js';
import { hasWriteAccess, type Labelling, lastLabelling } from './labelling.js';
import { type Api, hasLabel, type PullRequest, sameChange, sameName, sameWords } from './pull-request.js';
import type { ReviewStanding } from './review.js';

export interface OverrideCase {
  api: Api;
  settings: Settings;
  pull: PullRequest;
  standing: ReviewStanding;
  /** The labelling that started this run, if one did, and the pull request as it was then. */
  trigger: { labelling: Labelling; pull: PullRequest } | null;
}

export interface Ruling {
  result: Result;
  /** To be stored. A refused one covers nothing, so it cannot come to life when someone gains access. */
  override: Override | null;
  /** What the next override would cover. */
  shown: string[];
}

/** Why this person may not override, if they may not. */
export async function refusalOf(
  { api, settings, pull }: Pick<OverrideCase, 'api' | 'settings' | 'pull'>,
  { by, isAutomated }: Labelling,
): Promise<string | null> {
  const arbiters = settings.arbiters.map((login) => login.replace(/^@/, ''));
  if (isAutomated) return 'it was done by a bot or through an App, and only a person can override';
  if (sameName(pull.author, by) && !settings.allowSelfOverride) {
    return 'the author cannot override, unless `allow-self-override` is set';
  }
  if (arbiters.length > 0 && !arbiters.some((login) => sameName(login, by))) {
    return `only ${codeList(arbiters, 5)} may override`;
  }
  return (await hasWriteAccess(api, by)) ? null : 'an override needs write access';
}

function shownTo({ by }: Labelling, { pull, standing, trigger }: OverrideCase, result: Result): string[] {
  if (standing.ids.length > 0) return standing.record.shown;
  // With no review, as from a fork, we know only that nothing has changed since this very labelling.
  const isUnchanged = trigger?.labelling.by === by && sameChange(trigger.pull, pull) && sameWords(trigger.pull, pull);
  return isUnchanged ? fingerprints(result) : [];
}

function withNotice(result: Result, message: string): Result {
  if (result.conclusion === 'pass') return result;
  return { ...result, notices: [{ message, prominent: true }, ...result.notices] };
}

function applied(result: Result, { by, at, covers }: Override, label: string): Result {
  if (result.conclusion === 'pass') return result;
  const covered = new Set(covers);
  const open = fingerprints(result).filter((fingerprint) => !covered.has(fingerprint)).length;
  if (open === 0) return { ...result, conclusion: 'pass', waiver: { type: 'override', by, at } };
  const gap = `The override by ${code(by)} does not cover ${counted(open, 'problem')} that it did not accept when it was given.`;
  return withNotice(result, `${gap} To accept this result, remove the label ${code(label)} and add it again.`);
}

async function weigh(overrideCase: OverrideCase, result: Result): Promise<Omit<Ruling, 'shown'>> {
  const { api, settings, pull, standing } = overrideCase;
  const label = settings.overrideLabel;
  const stored = standing.record.history.override;
  const isAdding = (one: Labelling | null | undefined): boolean => sameName(one?.label, label) && !one?.isRemoval;
  const trigger = isAdding(overrideCase.trigger?.labelling) ? overrideCase.trigger : null;
  const labelling =
    [await lastLabelling(api, pull.number, label), trigger?.labelling].find(isAdding) ??
    (stored && { label, isRemoval: false, by: stored.by, at: stored.at, isAutomated: false });
  if (labelling === null) throw new CannotRunError('GitHub does not tell who added it. Remove it and add it again.');

  const { by, at } = labelling;
  const refusal = await refusalOf(overrideCase, labelling);
  if (refusal !== null) {
    const message = `The label ${code(label)} from ${code(by)} does not count: ${refusal}.`;
    return { result: withNotice(result, message), override: { by, at, covers: [] } };
  }
  const isKnown = stored !== null && stored.by === by && !(Date.parse(at) > Date.parse(stored.at));
  const override = isKnown ? stored : { by, at, covers: shownTo(labelling, { ...overrideCase, trigger }, result) };
  return { result: applied(result, override, label), override };
}

/** Lets a person's override label pass a failing result, as far as it covers what fails. */
export async function ruleOnOverride(overrideCase: OverrideCase, result: Result): Promise<Ruling> {
  const { settings, pull, standing } = overrideCase;
  const shown = fingerprints(result);
  if (!hasLabel(pull, settings.overrideLabel)) return { result, override: null, shown };
  try {
    return { ...(await weigh(overrideCase, result)), shown };
  } catch (error) {
    // A later run may find the label good, and it must not then cover what appeared after it was added.
    const earlier = new Set(standing.record.shown);
    return {
      result: withNotice(result, `The label ${code(settings.overrideLabel)} does not count yet. ${messageOf(error)}`),
      override: standing.record.history.override,
      shown: shown.filter((fingerprint) => earlier.has(fingerprint)),
    };
  }
}
