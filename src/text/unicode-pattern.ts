import { once } from './once.js';

/** What each class holds of ASCII. One that holds none of it keeps a character beyond, so that no range is empty. */
const WITHIN_ASCII: Readonly<Record<string, string>> = {
  L: 'A-Za-z',
  Lu: 'A-Z',
  Ll: 'a-z',
  N: '0-9',
  Lo: '\u00AA',
  M: '\u00AA',
  'sc=Han': '\u00AA',
};
const BEYOND_ASCII = /[^\t-~]/;

function narrowed(source: string): string {
  let isInClass = false;
  return source.replace(/\\p\{([\w=]+)\}|\\.|[[\]]/g, (part, name: string = '') => {
    if (part === '[' || part === ']') isInClass = part === '[';
    const range = WITHIN_ASCII[name];
    if (range === undefined) return part;
    return isInClass ? range : `[${range}]`;
  });
}

/**
 * A pattern with `\p{…}` classes, in the form that is quickest for a text. V8 takes up to a millisecond to compile
 * each of those classes, at every start, and most texts are ASCII.
 */
export function unicodePattern(source: string, flags: string = ''): (text: string) => RegExp {
  const whole = once(() => new RegExp(source, `${flags}u`));
  const ascii = once(() => new RegExp(narrowed(source), `${flags}u`));
  return (text) => (BEYOND_ASCII.test(text) ? whole() : ascii());
}
