import type { Reading } from '../../../model/report.js';
import { cachedBy } from '../../../text/cached-by.js';
import { groupedBy } from '../../../text/grouped-by.js';
import { squashed, wordsOf } from '../../shared/words.js';
import { isEdited, type Ledger, type LedgerEntry } from './ledger.js';

const FILLER = new Set([
  'version',
  'package',
  'library',
  'dependency',
  'plugin',
  'action',
  'crate',
  'gem',
  'the',
  'js',
]);

/** A package's whole name, and its artifact or last path segment, by which people call it just as plainly. */
function spellingsOf(name: string): string[] {
  const short =
    name
      .replace(/^libs\.|\/v\d+$/g, '')
      .split(name.startsWith('@') ? ':' : /[:/]/)
      .at(-1) ?? name;
  return [...new Set([squashed(name), squashed(short)])];
}

const indexOf = cachedBy(({ entries }: Ledger) => ({
  byName: groupedBy(entries, ({ name }) => spellingsOf(name)),
  edited: entries.filter(isEdited),
}));

function withoutExtras(written: string): string {
  return written.replace(/\[.*/, '');
}

export function entriesNamed(written: string, ledger: Ledger): readonly LedgerEntry[] {
  return indexOf(ledger).byName.get(squashed(withoutExtras(written))) ?? [];
}

const formsOf = cachedBy(({ name }: LedgerEntry) => ({
  whole: squashed(name),
  short: spellingsOf(name).at(-1) ?? '',
  words: wordsOf(name),
}));

/** "Jackson" fits `jackson-databind`, "YAML" fits `PyYAML`, and `@babel/*` each of its packages. */
function looseFit(written: string): (entry: LedgerEntry) => boolean {
  const said = wordsOf(withoutExtras(written)).filter((word) => !FILLER.has(word));
  const isPhrase = /\s/.test(written);
  return (entry) => {
    const { whole, short, words } = formsOf(entry);
    const holds = (word: string): boolean => (word.length > 3 ? whole.includes(word) : words.includes(word));
    return (said.length > 0 && said.every(holds)) || (isPhrase && short.length > 3 && said.includes(short));
  };
}

export function editsFitting(written: string, ledger: Ledger): LedgerEntry[] {
  return indexOf(ledger).edited.filter(looseFit(written));
}

/** The listed packages that a product's name fits. */
export function familyOf(written: string, { entries }: Ledger): LedgerEntry[] {
  const fits = looseFit(written);
  return entries.filter((entry) => entry.after.length > 0 && fits(entry));
}

/** The edited entries that a name stands for. A loose fit counts only if no package bears the name itself. */
export function editsNamed(written: string, ledger: Ledger): LedgerEntry[] {
  const named = entriesNamed(written, ledger);
  return named.length > 0 ? named.filter(isEdited) : editsFitting(written, ledger);
}

/** Tests whether any dependency claim of the report is about an entry. */
export function claimedPackages({ claims }: Reading): (entry: LedgerEntry) => boolean {
  const fits = claims.flatMap((claim) => (claim.kind === 'dependency' ? [looseFit(claim.subject)] : []));
  return (entry) => fits.some((fit) => fit(entry));
}

/** Lower case and without spaces, as registries have it, or a NuGet name with dots. */
export function looksLikePackage(written: string): boolean {
  return !FILLER.has(written) && /^(@?[a-z][a-z\d._/:-]*|[A-Z]\w*(\.[A-Z]\w*)+)$/.test(withoutExtras(written));
}
