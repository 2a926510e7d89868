import type { DependencyClaim } from '../../model/claim.js';
import { is } from '../grammar/tokens.js';
import { hasCue } from '../languages/index.js';
import { isCalledPackage, type Package, packageAt, packageIn, wordAsPackage } from './packages.js';
import { type Phrase, says } from './phrases.js';
import { type Frame, placeOf, quoted } from './said.js';
import { isVersion, type Shift } from './shifts.js';

const MANIFEST =
  /(?:package\.json|pyproject\.toml|requirements[\w-]*\.txt|go\.mod|Cargo\.toml|pom\.xml|\.gradle(?:\.kts)?|Gemfile|\.csproj|composer\.json)$/;
const CONSTANT = /^[A-Z\d]+_[A-Z_\d]+$/;
const RELEASE = /\.\d+\./;
const DECIMAL = /^\d+\.\d+$/;
const THOUSANDS = /^[1-9]\d{0,2}(?:\.\d\d0)*\.000$/;
const PACKAGE_SHAPE = /^@|^[a-z.]+\.[a-z]+\/|^[a-z][a-z\d]*(?:[-/][a-z\d]+)*(?:\[.+\])?$/;

type Detail = Pick<DependencyClaim, 'action' | 'firm'> & Partial<Pick<DependencyClaim, 'from' | 'to'>>;

function verbOf({ clause }: Frame): string {
  return clause.tokens[clause.verbAt]?.text ?? '';
}

function manifestOf(frame: Frame): string | null {
  const file = placeOf(frame, ['in', 'to', 'from']);
  return file !== null && MANIFEST.test(file) ? file : null;
}

function claimOf(
  { name, token }: Pick<Package, 'name'> & Partial<Package>,
  frame: Frame,
  detail: Detail,
): DependencyClaim {
  return {
    kind: 'dependency',
    subject: name,
    ...quoted(frame, token),
    file: manifestOf(frame),
    from: null,
    to: null,
    ...detail,
  };
}

function packageAs(role: Phrase['role'], frame: Frame): Package | null {
  const phrase = frame.clause.phrases.find((one) => one.role === role);
  return phrase?.words.length === 1 ? packageIn(phrase, frame) : null;
}

/** "A dependency on X" names the package, and "a dependency for X" its purpose. */
function isAfterOn({ token }: Package, { clause: { tokens } }: Frame): boolean {
  return tokens[tokens.indexOf(token) - 1]?.text === 'on';
}

/** "To the test matrix" and "from the docs" are places where a name and a version stand too. */
function goesElsewhere(frame: Frame): boolean {
  return manifestOf(frame) === null && frame.clause.phrases.some(({ role }) => ['in', 'to', 'from'].includes(role));
}

/** "Unused dependencies (`a`, `b`)". */
function apposedPackages(frame: Frame, thing: Phrase, action: 'added' | 'removed'): DependencyClaim[] {
  const named = thing.apposed.flatMap((token) => packageAt(token, frame) ?? []);
  const firm = !goesElsewhere(frame) && named.every(({ name }) => PACKAGE_SHAPE.test(name));
  return named.map((one) => claimOf(one, frame, { action, firm, to: action === 'added' ? one.pinned : null }));
}

function addedOrRemoved(frame: Frame, { thing, from }: Shift, action: 'added' | 'removed'): DependencyClaim[] {
  if (/^dependenc/i.test(thing.words.at(-1)?.text ?? '') && thing.apposed.length > 0)
    return apposedPackages(frame, thing, action);
  const isBareNoun = is(thing.words.at(-1), 'dependency') && thing.words.every((word) => word.senses.size > 0);
  const named = isBareNoun ? packageAs('for', frame) : packageIn(thing, frame);
  // In "X 的 Y" it is Y that goes.
  if (named === null || thing.role === 'of' || named.name.endsWith('/')) return [];
  const isCalledOne = isBareNoun ? isAfterOn(named, frame) : isCalledPackage(named, thing, frame);
  const version = named.pinned ?? (from !== null && isVersion(from.text) ? from.text : null);
  const isInManifest = manifestOf(frame) !== null && thing.words.length <= (named.name.includes('/') ? 3 : 2);
  const isUnderHeading = frame.segment.context.holds === 'dependency';
  if (
    !isCalledOne &&
    !isInManifest &&
    !isUnderHeading &&
    version === null &&
    !hasCue(verbOf(frame), 'install') &&
    !named.name.startsWith('@')
  )
    return [];
  const isAlone = thing.role === 'object' && thing.words.every((word) => word === named.token || isVersion(word.text));
  // "Added line-height 1.4" has a name and a number too.
  const isVersioned =
    version !== null &&
    (named.pinned !== null || (!goesElsewhere(frame) && !version.endsWith('.x'))) &&
    (named.token.shape === 'code' || named.pinned !== null || (named.isMarked && !DECIMAL.test(version)));
  const isInDocs = frame.clause.phrases.some(
    (phrase) => phrase !== thing && phrase.role !== 'for' && says(phrase, 'docs'),
  );
  const isPlain = isAlone && (isVersioned || (isInManifest && (version !== null || PACKAGE_SHAPE.test(named.name))));
  return [
    claimOf(named, frame, {
      action,
      firm: (isCalledOne && !isInDocs) || isPlain,
      to: action === 'added' ? version : null,
    }),
  ];
}

function replaced(frame: Frame, { thing }: Shift): DependencyClaim[] {
  const [old, successor] = [packageIn(thing, frame), packageAs('with', frame)];
  if (old === null || !isCalledPackage(old, thing, frame)) return [];
  // The successor may be built in, as `fetch` is.
  const added = successor ? [claimOf(successor, frame, { action: 'added', firm: false })] : [];
  return [claimOf(old, frame, { action: 'removed', firm: true }), ...added];
}

/** "0.8" and "19" are versions only after a verb that is used of versions. Settings are bumped and updated too. */
function takesVersion(verb: string, named: Package | null, number: string): boolean {
  const isDecimal = DECIMAL.test(number);
  if (named?.token.name?.type !== 'symbol') return hasCue(verb, 'upgrade') || (isDecimal && hasCue(verb, 'update'));
  if (hasCue(verb, 'upgrade') && !/^bump/i.test(verb)) return true;
  const isProduct = !named.isMarked && /^[A-Z]/.test(named.name);
  return isDecimal && (isProduct || PACKAGE_SHAPE.test(named.name)) && hasCue(verb, 'upgrade', 'update');
}

function bumped(frame: Frame, { thing, from, to }: Shift): DependencyClaim[] {
  const target = frame.clause.phrases.find(({ role }) => role === 'to')?.words[0];
  const pinnedTarget = target && packageAt(target, frame);
  const owner = to?.owner ? packageAt(to.owner, frame) : null;
  const isUpgrade = hasCue(verbOf(frame), 'upgrade');
  const isToRelease = isUpgrade && RELEASE.test(to?.text ?? '');
  const named = owner ?? packageIn(thing, frame) ?? (isToRelease ? wordAsPackage(thing) : null);
  const isOwnVersion =
    thing.words.every((word) => is(word, 'version', 'determiner', 'dependency', 'repository', 'source')) &&
    says(thing, 'version');
  const subject = named ?? (isOwnVersion ? { name: 'version' } : null);
  if (subject === null || CONSTANT.test(subject.name) || THOUSANDS.test(to?.text ?? '')) return [];

  const isCalledOne = named !== null && isCalledPackage(named, thing, frame);
  const ownPin = target === undefined && hasCue(verbOf(frame), 'pin') ? named?.pinned : null;
  const version = (pinnedTarget?.name === subject.name ? pinnedTarget.pinned : null) ?? to?.text ?? ownPin ?? null;
  if (version === null)
    return isCalledOne && isUpgrade ? [claimOf(subject, frame, { action: 'bumped', firm: true })] : [];
  const isNumber = DECIMAL.test(version) || /^\d+$/.test(version);
  const isOfVersions = isCalledOne || says(thing, 'version') || takesVersion(verbOf(frame), named, version);
  if (isNumber ? !isOfVersions : !isVersion(version) && !isCalledOne) return [];
  const isElsewhere =
    manifestOf(frame) === null &&
    frame.clause.phrases.some(({ role, words }) => role === 'in' && words[0]?.text !== version);
  const isAction = subject.name.includes('/') && /^v\d+$/.test(version);
  // "Upgraded to Node 20" and "pinned the jobs to Python 3.13" may be said of a tool that no manifest lists.
  const firm = (isAction || !isElsewhere) && (owner === null || (thing.role === 'to' && isToRelease));
  const old = (ownPin ? null : named?.pinned) ?? (from !== null && /^\W*v?\d/.test(from.text) ? from.text : null);
  // "2.0.0-rc.3.6 → 3.7" repeats only the end of the version.
  const isTail = isNumber && /-.*\d$/.test(old ?? '');
  return [claimOf(subject, frame, { action: 'bumped', firm: firm && !isTail, from: old, to: version })];
}

/** A package that is said to be added, removed, replaced or bumped. */
export function dependencyClaims(frame: Frame, shift: Shift): DependencyClaim[] {
  const { clause, segment } = frame;
  const action = clause.verb?.action ?? segment.context.action;
  if (!clause.verb && action !== null && segment.context.holds !== 'dependency' && shift.to === null) return [];
  if (action === 'remove') return addedOrRemoved(frame, shift, 'removed');
  if (action === 'add' || hasCue(verbOf(frame), 'install')) return addedOrRemoved(frame, shift, 'added');
  if (action === 'replace') return replaced(frame, shift);
  return action === 'adjust' || action === 'change' || action === null ? bumped(frame, shift) : [];
}
