import { parseDocument } from 'yaml';
import type { Settings } from '../model/settings.js';
import { CannotRunError, messageOf } from '../text/errors.js';
import { parseSettings } from './schema.js';
import { SETTINGS } from './table.js';
import { typedValue } from './values.js';

function readYaml(text: string, place: string): unknown {
  try {
    // A no-break space, pasted from a web page, would turn `key: value` into one word.
    const clean = text.replace(/\r\n?/g, '\n').replace(/[\u00A0\u202F]/g, ' ');
    // Every value is read as text, so that a command `true` or a hash of digits stays what was written.
    const document = parseDocument(clean, { schema: 'failsafe', customTags: ['null'], logLevel: 'error' });
    if (document.errors[0]) throw document.errors[0];
    return document.toJS();
  } catch (error) {
    const cause = messageOf(error).split('\n')[0]?.replace(/:$/, '');
    throw new CannotRunError(`In ${place}: it is not valid YAML. ${cause}.`);
  }
}

function typed([key, value]: [string, unknown]): [string, unknown] {
  if (typeof value !== 'string') return [key, value];
  if (key === 'version') return [key, Number(value)];
  const setting = SETTINGS.find((candidate) => candidate.key === key);
  return [key, setting ? typedValue(setting, value) : value];
}

export function parseSettingsFile(text: string, place: string): Partial<Settings> {
  const values = readYaml(text, place) ?? {};
  const isMap = typeof values === 'object' && !Array.isArray(values);
  return parseSettings(isMap ? Object.fromEntries(Object.entries(values).map(typed)) : values, place);
}
