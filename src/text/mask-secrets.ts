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
  /\b[rs]k_(?:live|test)_[A-Za-z0-9]{16,}|\bwhsec_[A-Za-z0-9+/]{24,}/g,
  /\b(?:hf|gsk|dop_v1|shp(?:at|ca|pa|ss)|lin_api|ntn)_[A-Za-z0-9]{30,}/g,
  /\b(?:pypi-AgE|xai-|xapp-\d-|GOCSPX-|dckr_pat_|ya29\.|hvs\.|AGE-SECRET-KEY-)[\w-]{24,}/g,
  /\bSG\.[\w-]{20,}\.[\w-]{20,}/g,
  /(?<=hooks\.slack\.com\/services\/|discord\.com\/api\/webhooks\/)[\w/-]{20,}/g,
  /\bxox[abeprs]-[\w-]{10,}/g,
  /\bA[KS]IA[A-Z0-9]{16}\b/g,
  /\bAIza[\w-]{30,}/g,
  /(?<![\w-])eyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]*/g,
];

/** Up to its last line, or as far as the longest key would reach. */
const PRIVATE_KEY =
  /(-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----)((?:(?!-----(?:END|BEGIN) )[\s\S]){0,16000})/g;

/** A variable, a call or a look-up, which says where a secret comes from. The reviewer needs to read that. */
const NO_REFERENCE = String.raw`(?!\$[A-Za-z_{(]|#?\{|[\w.]{1,60}[([]|process\.env\.)`;

/** The first group of each is kept. */
const LABELLED_SECRETS = [
  new RegExp(String.raw`(\bauthorization["']?[:=] {0,3}["']?(?:basic|bearer|token) )${NO_REFERENCE}[^\s"']+`, 'gi'),
  new RegExp(String.raw`(://[^\s/:@]{0,100}:)${NO_REFERENCE}[^\s/@]{1,500}(?=@)`, 'g'),
  new RegExp(
    String.raw`((?:TOKEN|SECRET|PASSWORD|(?:API|ACCESS|PRIVATE|SECRET)_KEY|AccountKey)=)${NO_REFERENCE}[^\s"']{8,}`,
    'g',
  ),
  /((?:token|secret|password|(?:api|access|private|secret)[_-]?key)["']? {0,3}[:=] {0,3}["']?)(?=[\w+/-]{0,200}\d)[\w+/-]{20,200}=*(?=["'\s]|$)/gi,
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

function maskLines(text: string): string {
  return text.replace(/[^\r\n]+/g, MASK);
}

/** Code that only names a key's first line is followed by no run of Base64, and stays as it is. */
function maskKey(body: string): string {
  return /[A-Za-z0-9+/]{40}/.test(body) ? body.replace(/(?<!\\)[A-Za-z0-9+/]{4,}=*/g, MASK) : body;
}

/**
 * Hides our own secrets, any `more` values, and whatever is shaped like a credential. Every line keeps its number.
 * Mask before shortening.
 */
export function maskSecrets(text: string, secrets: Secrets, more: readonly string[] = []): string {
  const values = [...secretValues(secrets), ...more].filter((value) => value.length >= SHORTEST_SECRET);
  let masked = text;
  for (const spelling of values.flatMap(spellings)) masked = masked.replaceAll(spelling, maskLines);
  masked = masked.replace(PRIVATE_KEY, (_, opening: string, body: string) => opening + maskKey(body));
  for (const token of KNOWN_TOKENS) masked = masked.replace(token, MASK);
  for (const labelled of LABELLED_SECRETS) masked = masked.replace(labelled, `$1${MASK}`);
  return masked;
}
