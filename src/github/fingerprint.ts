import { createHash } from 'node:crypto';
import { CI_RULE, type Result } from '../model/result.js';

/** 72 bits: too many to search for a new claim that collides with an accepted one. */
const FINGERPRINT_CHARACTERS = 12;

/** Counts and line numbers shift when the base is merged in. Digits in a quoted name are part of the name. */
function withoutNumbers(message: string): string {
  const parts = message.split('`');
  return parts.map((part, index) => part.replace(index % 2 === 0 ? /\d+/g : /:\d+$/, '#')).join('`');
}

/** One for each thing that fails the gate. It stays the same across "Update branch", and for nothing that is new. */
export function fingerprints({ claims, findings }: Result): string[] {
  const problems = [
    ...claims
      .filter(({ blocking }) => blocking)
      .map(({ kind, subject, text, verdict }) => [kind, subject, text, verdict]),
    ...findings
      .filter(({ level, rule }) => level === 'error' && rule !== CI_RULE)
      .map(({ rule, path, message }) => [rule, path, withoutNumbers(message)]),
  ];
  const seen = new Map<string, number>();
  return problems.map((problem) => {
    // Numbered, so that accepting one does not accept a second that reads the same.
    const key = JSON.stringify(problem);
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return createHash('sha256')
      .update(`${key}${seen.get(key)}`)
      .digest('base64')
      .slice(0, FINGERPRINT_CHARACTERS);
  });
}
