import { closest, distance } from 'fastest-levenshtein';
import * as z from 'zod/mini';
import { CHECK_IDS } from '../checks/index.js';
import type { Settings } from '../model/settings.js';
import { CannotRunError } from '../text/errors.js';
import { code, shortened } from '../text/phrases.js';
import { SETTINGS, type Setting } from './table.js';

const FORMAT_VERSION = 1;

function valueSchema({ type, choices, least = 0 }: Setting): z.ZodMiniType {
  switch (type) {
    case 'text':
      return z.string('must be text');
    case 'list':
      return z.union([z.string(), z.array(z.string())], 'must be text or a list of texts');
    case 'switch':
      return z.boolean('must be true or false');
    case 'number':
      return z.int('must be a whole number').check(z.minimum(least, `must be at least ${least}`));
    case 'choice':
      return z.enum(choices ?? [], `must be one of ${choices?.join(', ')}`);
    case 'levels': {
      const level = z.optional(z.enum(['error', 'warning', 'off'], 'must be error, warning or off'));
      return z.strictObject(Object.fromEntries(CHECK_IDS.map((id) => [id, level])), 'must map ids to levels');
    }
  }
}

function schemaOf(settings: readonly Setting[]): z.ZodMiniType<Record<string, unknown>> {
  const version = z.literal(FORMAT_VERSION, `must be ${FORMAT_VERSION}; a higher one needs a newer claimcheck`);
  const shape = Object.fromEntries(settings.map((setting) => [setting.key, z.nullish(valueSchema(setting))]));
  return z.strictObject({ version: z.optional(version), ...shape }, 'must be a map of `key: value` lines');
}

/** The schema of the whole settings file. */
export function settingsFileSchema(): z.ZodMiniType {
  return schemaOf(SETTINGS);
}

function describe(issue: z.core.$ZodIssue): string {
  if (issue.code !== 'unrecognized_keys') {
    return `${issue.path.length > 0 ? code(issue.path.join('.')) : 'it'} ${issue.message}.`;
  }
  const key = shortened(issue.keys[0] ?? '', 80);
  const isLevel = issue.path.length > 0;
  const nearest = closest(key, isLevel ? CHECK_IDS : SETTINGS.map((setting) => setting.key));
  const hint = distance(key, nearest) <= key.length / 2 ? `Did you mean ${code(nearest)}?` : 'Remove it.';
  return `${code(key)} is not a ${isLevel ? 'claim kind or finding rule' : 'setting'}. ${hint}`;
}

/** Validates values that are keyed as in the settings file. `place` says where they were written. */
export function parseSettings(values: unknown, place: string): Partial<Settings> {
  // Building the schema takes longer than using it, so it covers just the keys that are given.
  const given = SETTINGS.filter(({ key }) => typeof values === 'object' && values !== null && key in values);
  const parsed = schemaOf(given).safeParse(values);
  if (!parsed.success)
    throw new CannotRunError(`In ${place}: ${parsed.error.issues.slice(0, 3).map(describe).join(' ')}`);
  return Object.fromEntries(
    given.flatMap(({ key, name, type }) => {
      const value = parsed.data[key] ?? '';
      return value === '' ? [] : [[name, type === 'list' ? [value].flat() : value]];
    }),
  );
}
