import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { codeOf } from '../text/errors.js';

export interface Signer {
  /** Null without a key. */
  sign(...parts: unknown[]): string | null;
  isSigned(signature: string | null, ...parts: unknown[]): boolean;
  hasKey: boolean;
}

/** A stored value comes back with its keys in the schema's order. */
function sortedKeys(_name: string, value: unknown): unknown {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

export function signerOf(key: string | null): Signer {
  const sign = (...parts: unknown[]): string | null =>
    key === null
      ? null
      : createHmac('sha256', key)
          .update(JSON.stringify(['claimcheck', ...parts], sortedKeys))
          .digest('hex');
  return {
    sign,
    hasKey: key !== null,
    isSigned(signature, ...parts) {
      const [given, due] = [Buffer.from(signature ?? ''), Buffer.from(sign(...parts) ?? '')];
      return due.length > 0 && given.length === due.length && timingSafeEqual(given, due);
    },
  };
}

/** This user's own key, kept outside every repository and made on first use. Null if it cannot be kept. */
export function userKey(): string | null {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  try {
    const file = join(
      XDG_STATE_HOME || LOCALAPPDATA || join(homedir(), '.local', 'state'),
      'claimcheck',
      'signing-key',
    );
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    try {
      writeFileSync(file, randomBytes(32).toString('hex'), { flag: 'wx', mode: 0o600 });
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    return readFileSync(file, 'utf8').trim() || null;
  } catch {
    return null;
  }
}
