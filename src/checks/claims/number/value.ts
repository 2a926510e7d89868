import type { Change } from '../../../model/change.js';
import type { NumberClaim } from '../../../model/claim.js';
import type { Inquiry } from '../../../model/facts.js';
import { hasPhrase } from '../../../prose/languages/set-phrases/index.js';
import { code } from '../../../text/phrases.js';
import { contradicted, type Judgement, suspect, verified, type Work } from '../../check.js';
import { linesNaming } from '../../shared/changed-lines.js';
import { inCommit, isQuoted, stale } from '../../shared/commits/index.js';
import { corrected, sentenceOf, withoutCode } from '../../shared/sentences.js';
import { squashed, stem, wordsOf } from '../../shared/words.js';
import { keyOf } from '../value/assignment.js';
import { holdsValue, inUnitOf, mayHold } from '../value/quantity.js';
import { standingValue } from '../value/standing.js';
import { commitThatChanged, type DefinedValue, settingsNamed, settingsWithWord } from './settings.js';

const CONSTANT = /^_?[A-Z][A-Z\d_]+$/;
/** Parts of a name that do not say what it measures. */
const PLAIN_PART =
  /^(?:default|max|maximum|min|minimum|num|count|limit|size|value|in|of|per|to|the|ms|millis|s|secs?|seconds|minutes|hours|days|bytes|[kmg]b)$/;
const MAX_SETTINGS = 50;

function whatHolds({ name, literal, path }: DefinedValue): string {
  return `In ${code(path)}, ${code(name)} is ${code(literal)}`;
}

function placeOf({ path, line }: DefinedValue): Judgement['evidence'] {
  return [{ path, line }];
}

/** The new settings whose every telling word the sentence has, and one of them beside the number. */
function settingsDescribed({ near }: NumberClaim, sentence: string, change: Change): DefinedValue[] {
  const said = new Set(wordsOf(sentence).map(stem));
  const nouns = wordsOf(near).filter((word) => word.length > 2 && !PLAIN_PART.test(word));
  const fitting = new Set(nouns.flatMap((noun) => settingsWithWord(noun, change).slice(0, MAX_SETTINGS)));
  return [...fitting].filter(({ name }) => {
    const words = wordsOf(name);
    const isTelling = words.length > 1 || hasPhrase(name, 'limit');
    return isTelling && words.every((word) => PLAIN_PART.test(word) || said.has(stem(word)));
  });
}

/** The amount may be what the setting was, or belong to a line that is not read as a setting. */
function isInOtherLine({ amount }: NumberClaim, { name }: DefinedValue, change: Change): boolean {
  const [digits = amount] = /\d+/.exec(amount) ?? [];
  const lines = [...linesNaming(name, change), ...(digits.length > 1 ? linesNaming(digits, change) : [])];
  return lines.some(({ role, text }) => (role === 'source' || role === 'config') && holdsValue(text, amount));
}

function* judgeMismatch(
  claim: NumberClaim,
  setting: DefinedValue,
  sentence: string,
  work: Work,
): Inquiry<Judgement | null> {
  const { amount, subject, near } = claim;
  const right = inUnitOf(amount, setting.name, setting.literal);
  const details = { subject: setting.name, ...(right === null ? {} : corrected(sentence, amount, right)) };
  const reason = `${whatHolds(setting)}, not ${amount}.`;
  const commit = yield* commitThatChanged(setting, amount);
  if (commit && !isQuoted(commit, work)) {
    const isSure = !hasPhrase(withoutCode(sentence), 'undone');
    return { ...stale(`${reason} It was changed ${inCommit(commit)}.`, placeOf(setting), isSure), ...details };
  }
  const isOfSetting = hasPhrase(near, 'default', 'limit') || (CONSTANT.test(subject ?? '') && !setting.isDefault);
  // So small a number, with neither a name nor a unit, may count anything.
  if (subject === null && (/^\d$|%/.test(amount) || /^[01]$/.test(setting.literal))) return null;
  if (commit || !isOfSetting || isInOtherLine(claim, setting, work.change)) return null;
  const { settings, isComplete } = yield* standingValue({ subject: setting.name, file: null });
  if (settings.some(({ literal }) => mayHold(literal, amount))) return null;
  const isTied = subject !== null || CONSTANT.test(setting.name);
  const isSure = isComplete && isTied && !hasPhrase(withoutCode(sentence), 'former', 'undone', 'proviso');
  return { ...(isSure ? contradicted : suspect)(reason, placeOf(setting)), certain: isSure, ...details };
}

/** Holds a stated number against the setting that it names or describes, if the change defines one. */
export function* judgeValue(claim: NumberClaim, work: Work): Inquiry<Judgement | null> {
  const { subject, amount } = claim;
  const sentence = sentenceOf(claim, work.reading);
  const named = subject === null ? [] : settingsNamed(keyOf(subject), work.change);
  if (named.length === 0 && !hasPhrase(claim.near, 'default', 'limit') && /^[\d.]+$/.test(amount)) return null;
  const settings = named.length > 0 ? named : settingsDescribed(claim, sentence, work.change);
  const right = settings.find(({ literal }) => holdsValue(literal, amount));
  if (right) return { ...verified(`${whatHolds(right)}.`, placeOf(right)), subject: right.name };
  const [setting] = settings;
  if (!setting || new Set(settings.map(({ name, literal }) => `${squashed(name)} ${literal}`)).size > 1) return null;
  // A sentence that has the real value too gives the other number for another purpose.
  const numbers = sentence.match(/\d[\d,_.]*(?<![,.]) ?[a-z]*/gi) ?? [];
  if (numbers.some((number) => mayHold(setting.literal, number))) return null;
  return yield* judgeMismatch(named.length > 0 ? claim : { ...claim, subject: null }, setting, sentence, work);
}
