// How a prompt sets out what others wrote.

import { digestOf } from '../state/digest.js';

const MAX_LISTED = 500;

/** Sets material apart with a mark that is derived from it, which the material therefore cannot contain. */
export function enclosed(name: string, text: string): string {
  const mark = digestOf(name, text).slice(0, 12);
  return `<<<BEGIN ${name} ${mark}>>>\n${text}\n<<<END ${mark}>>>`;
}

/** A name with a line break in it must not pass for a line of the prompt. */
export function shown(path: string): string {
  return /[\p{Cc}<>]/u.test(path) ? JSON.stringify(path) : path;
}

export function bullets(items: readonly string[]): string {
  const rest = items.length > MAX_LISTED ? [`and ${items.length - MAX_LISTED} more`] : [];
  return [...items.slice(0, MAX_LISTED), ...rest].map((item) => `- ${item}`).join('\n') || '(none)';
}
