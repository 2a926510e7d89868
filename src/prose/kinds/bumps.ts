import type { DependencyClaim } from '../../model/claim.js';
import { isVersion } from '../grammar/amounts.js';
import { is, type Token } from '../grammar/tokens.js';
import { hasCue } from '../languages/index.js';
import { manifestIn, type Package, packageAt } from './package-names.js';
import type { Words } from './said.js';
import type { Shift } from './values.js';

const CONSTANT = /^[A-Z\d]+_[A-Z_\d]+$/;
const RELEASE = /\.\d+\./;
const NUMBER = /^\d+(?:\.\d+)?$/;
const THOUSANDS = /^[1-9]\d{0,2}(?:\.\d\d0)*\.000$/;

/** The one package that some words name: the marked one, a product's two words, or the project's own version. */
function packageIn({ thing, to, verb }: Shift): Package | null {
  const [first, second, third] = thing.flatMap((word) => packageAt(word) ?? []);
  if (first && second) {
    const isProduct = !third && [first, second].every(({ name }) => /^[A-Z]/.test(name));
    return isProduct
      ? { ...second, name: `${first.name} ${second.name}` }
      : ([first, second].find(({ isMarked }) => isMarked) ?? null);
  }
  if (first) return first;
  const isOwn = thing.every((word) => is(word, 'version', 'determiner', 'dependency', 'repository', 'source'));
  if (isOwn)
    return thing.some((word) => is(word, 'version')) ? { name: 'version', pinned: null, isMarked: false } : null;
  // `debug`, `log` and `config` are words of our own, and packages where they are bumped to a release.
  const [word, other] = thing;
  const isRelease = hasCue(verb?.text, 'upgrade') && RELEASE.test(to?.text ?? '');
  return word && !other && isRelease && !is(word, 'pronoun', 'docs', 'all')
    ? { name: word.text, pinned: null, isMarked: false }
    : null;
}

/** "0.8" and "19" are versions only after a verb that is used of versions. Settings are bumped and updated too. */
function takesVersion({ verb, thing }: Shift, { name }: Package, number: string): boolean {
  if (thing.some((word) => is(word, 'dependency', 'version'))) return true;
  const isDecimal = number.includes('.');
  if (!thing.some((word) => word.name?.type === 'symbol'))
    return hasCue(verb?.text, 'upgrade') || (isDecimal && hasCue(verb?.text, 'update'));
  if (hasCue(verb?.text, 'upgrade') && !/^bump/i.test(verb?.text ?? '')) return true;
  return isDecimal && !/_|^[a-z]+[A-Z]/.test(name) && hasCue(verb?.text, 'upgrade', 'update');
}

function versionIn(token: Token | undefined): string | null {
  return token ? (packageAt(token)?.pinned ?? token.text.replace(/^@(?=v?\d)/, '')) : null;
}

/** A package that is said to get another version. */
export function bumpOf(shift: Shift): Omit<DependencyClaim, keyof Words> | null {
  const { thing, from, to, rest, isPlaced, verb } = shift;
  const named = packageIn(shift);
  if (named === null || CONSTANT.test(named.name) || THOUSANDS.test(to?.text ?? '')) return null;
  const file = manifestIn(rest);
  const said = { kind: 'dependency', subject: named.name, action: 'bumped', file } as const;
  if (to === undefined)
    return hasCue(verb?.text, 'upgrade') ? { ...said, from: null, to: named.pinned, firm: true } : null;
  const version = versionIn(to) ?? '';
  const isNumber = NUMBER.test(version);
  if (isNumber ? !takesVersion(shift, named, version) : !isVersion({ ...to, text: version })) return null;
  const old = named.pinned ?? versionIn(from);
  const isAction = named.name.includes('/') && /^v\d+$/.test(version);
  // "Upgraded to Node 20" may be said of a tool that no manifest lists, and "rc.3.6 → 3.7" repeats only an ending.
  const isPartial =
    isNumber &&
    (((thing[0]?.start ?? 0) > (verb?.end ?? 0) + 2 && to.start === (thing[0]?.end ?? 0) + 1) ||
      /-.*\d$/.test(old ?? ''));
  return { ...said, from: old, to: version, firm: (isAction || !isPlaced || file !== null) && !isPartial };
}
