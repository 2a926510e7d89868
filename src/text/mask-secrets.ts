import type { Secrets } from '../model/settings.js';

const MASK = '***';

/** A shorter value would turn up in ordinary text. */
const SHORTEST_SECRET = 4;

const KNOWN_TOKENS = [
  /\bgh[pousr]_\w{20,}/g,
  /\bgithub_pat_\w{20,}/g,
  /\bglpat-[\w-]{20,}/g,
  /\bnpm_[A-Za-z0-9]{30,}/g,
  /\bsk-[\w-]{20,}/g,
  /\bxox[abeprs]-[\w-]{10,}/g,
  /\bA[KS]IA[A-Z0-9]{16}\b/g,
  /\bAIza[\w-]{30,}/g,
  /(?<![\w-])eyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]*/g,
];

/** The first group of each is kept. */
const LABELLED_SECRETS = [
  /(\bauthorization["']?[:=] {0,3}["']?(?:basic|bearer|token) )[^\s"']+/gi,
  /(:\/\/[^\s/:@]{1,100}:)[^\s/@]{1,500}(?=@)/g,
  /((?:TOKEN|SECRET|PASSWORD|API_KEY|ACCESS_KEY|PRIVATE_KEY)=)[^\s"']{8,}/g,
];

function spellings(secret: string): string[] {
  const base64 = (text: string): string => Buffer.from(text).toString('base64').replace(/=+$/, '');
  // The last character of an unpadded encoding depends on what follows the secret, such as a line break.
  const encoded = [base64(`x-access-token:${secret}`), base64(secret)].flatMap((whole) => [whole, whole.slice(0, -1)]);
  const lines = secret.split(/\r?\n/).filter((line) => line.length >= 16);
  return [secret, ...encoded, new URLSearchParams({ s: secret }).toString().slice(2), ...lines];
}

export function secretValues(secrets: Secrets): string[] {
  return Object.values(secrets).filter((value): value is string => typeof value === 'string' && value !== '');
}

/** Hides our own secrets, any `more` values, and whatever is shaped like a credential. Mask before shortening. */
export function maskSecrets(text: string, secrets: Secrets, more: readonly string[] = []): string {
  const values = [...secretValues(secrets), ...more].filter((value) => value.length >= SHORTEST_SECRET);
  let masked = text;
  for (const spelling of values.flatMap(spellings)) masked = masked.replaceAll(spelling, MASK);
  for (const token of KNOWN_TOKENS) masked = masked.replace(token, MASK);
  for (const labelled of LABELLED_SECRETS) masked = masked.replace(labelled, `$1${MASK}`);
  return masked;
}
