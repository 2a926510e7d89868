const VERSION = /(?<![\d.])\d+(?:[.+-]?[a-z]+\d*|[.+-]\d+){0,12}/gi;
const NOT_A_VERSION = /\$\{[^}]*\}|(?:<=?|!=)\s*[\w.]+|\b[0-9a-f]{40}\b/g;
const RANGE = /[\^~>*+[(]|\.x\b/;

function partsOf(version: string): string[] {
  const parts = version.toLowerCase().match(/\d+|[a-z]+/g) ?? [];
  return parts.filter((part) => part !== 'x' && part !== 'pre');
}

/** Without upper bounds and exclusions, which name versions that are not used. */
function versionsIn(text: string): string[][] {
  return (text.replace(NOT_A_VERSION, ' ').match(VERSION) ?? []).map(partsOf);
}

/** The bare version in an author's words, or null for words such as "latest". */
export function versionNamed(words: string | null): string | null {
  const [version = null] = words?.replace(NOT_A_VERSION, ' ').match(VERSION) ?? [];
  return version?.replace(/(\.x)+$/i, '') ?? null;
}

/** `19` names `^19.1.0`, and `2.0.0` names `2`. */
export function holdsVersion(text: string, version: string): boolean {
  const wanted = partsOf(version);
  return versionsIn(text).some((parts) => wanted.every((part, index) => (parts[index] ?? '0') === part));
}

function isAtMost(lower: readonly string[], upper: readonly string[]): boolean {
  const index = lower.findIndex((part, at) => part !== (upper[at] ?? '0'));
  return index < 0 || !(Number(lower[index]) > Number(upper[index] ?? 0));
}

/** Whether a declaration leaves room for the version: a range, a moving tag such as `v4`, a commit, or none at all. */
export function mayResolveTo(declared: string, version: string): boolean {
  const wanted = partsOf(version);
  const bounds = versionsIn(declared);
  return (
    bounds.length === 0 ||
    bounds.some((bound) => {
      const isRange = RANGE.test(declared) && (bound[0] === wanted[0] || /(?<!~)>/.test(declared));
      return isRange ? isAtMost(bound, wanted) : bound.every((part, index) => part === wanted[index]);
    })
  );
}

/** Whether the version lies below the upper bound that a range writes out, and not below its lower one. */
export function admits(range: string, version: string): boolean {
  const upper = /<=?\s*([\w.]+)/.exec(range)?.[1];
  return upper !== undefined && isAtMost(partsOf(version), partsOf(upper)) && mayResolveTo(range, version);
}

export function isLaterInSeries(locked: string, version: string): boolean {
  return mayResolveTo(`^${version}`, locked);
}

export function isEarlierInSeries(declared: string, version: string): boolean {
  const own = versionNamed(declared);
  return own !== null && !holdsVersion(declared, version) && isLaterInSeries(version, own);
}

/** Whether a declaration says less than the author did, as `^3.1` and `v3` do of 3.1.4. `^3.1.0` says something else. */
export function leavesOpen(declared: string, version: string): boolean {
  const { length } = partsOf(version);
  return mayResolveTo(declared, version) && versionsIn(declared).every((bound) => bound.length < length);
}
