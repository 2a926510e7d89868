import { type Declaration, declarationsIn, isLockFile, isManifest } from '../../../manifests/index.js';
import { addedLines, type Change, type ChangedFile, type FileContent } from '../../../model/change.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import type { Evidence } from '../../../model/result.js';
import { fileRole } from '../../../syntax/index.js';
import { cachedBy } from '../../../text/cached-by.js';

const MAX_OTHER_MANIFESTS = 1000;
const MAX_OTHER_LOCK_FILES = 5;

/** One package in one list of one file, with its versions on each side. A version that is not stated is empty. */
export interface LedgerEntry extends Pick<Declaration, 'name' | 'use'> {
  path: string;
  before: string[];
  after: string[];
}

export interface Ledger {
  entries: LedgerEntry[];
  /** The manifests at the head that were read. */
  manifests: string[];
  /** Changed manifests and lock files whose packages are unknown. */
  unread: string[];
  placeOf(entry: LedgerEntry): Evidence;
}

interface Manifest {
  path: string;
  changed: ChangedFile | null;
}

interface ReadManifest extends Manifest {
  texts: Record<'before' | 'after', string>;
  declarations: Record<'before' | 'after', Declaration[]>;
}

function textOf(content: FileContent | undefined): string | null {
  if (content?.state === 'text') return content.text;
  return content === undefined || content.state === 'absent' ? '' : null;
}

function readManifest(manifest: Manifest, before: string | null, after: string | null): ReadManifest | null {
  if (before === null || after === null) return null;
  const read = (text: string): Declaration[] | null => (text === '' ? [] : declarationsIn(manifest.path, text));
  const now = read(after);
  const then = before === after ? now : read(before);
  return now && then && { ...manifest, texts: { before, after }, declarations: { before: then, after: now } };
}

function variablesIn(declarations: readonly Declaration[]): Map<string, string> {
  return new Map(
    declarations.flatMap(({ use, name, version }) => (use === 'variable' && version ? [[name, version]] : [])),
  );
}

function entriesOf(manifests: readonly ReadManifest[]): LedgerEntry[] {
  const entries = new Map<string, LedgerEntry>();
  for (const side of ['before', 'after'] as const) {
    const shared = variablesIn(manifests.flatMap(({ declarations }) => declarations[side]));
    for (const { path, declarations } of manifests) {
      const own = variablesIn(declarations[side]);
      const resolve = (written: string, key: string): string =>
        own.get(key) ?? shared.get(key) ?? shared.get(key.slice(key.lastIndexOf('.') + 1)) ?? written;
      for (const { name, section, use, version } of declarations[side]) {
        const key = `${path}\0${section}\0${name}`;
        const entry = entries.get(key) ?? { path, name, use, before: [], after: [] };
        entries.set(key, entry);
        entry[side].push((version ?? '').replace(/\$\{([^{}]*)\}/g, resolve));
      }
    }
  }
  return [...entries.values()].map((entry) => ({
    ...entry,
    before: [...new Set(entry.before)],
    after: [...new Set(entry.after)],
  }));
}

function placeIn({ path, changed, texts }: ReadManifest, entry: LedgerEntry): Evidence {
  const name = entry.name.split(':').at(-1) ?? '';
  const lineIn = (text: string): number | null => {
    const quoted = text.indexOf(`${name}"`);
    const at = quoted < 0 ? text.indexOf(name) : quoted;
    return at < 0 ? null : text.slice(0, at).split('\n').length;
  };
  if (entry.after.length === 0) return { path: changed?.oldPath ?? path, line: lineIn(texts.before), at: 'base' };
  const edit = changed && addedLines(changed).find(({ text }) => text.includes(name));
  return { path, line: edit?.line ?? lineIn(texts.after) };
}

const knownLedgers = cachedBy((_: readonly Manifest[]): { ledger?: Ledger } => ({}));

function* ledgerOf(manifests: readonly Manifest[]): Inquiry<Ledger> {
  const known = knownLedgers(manifests);
  if (known.ledger) return known.ledger;
  const oldPathOf = ({ path, changed }: Manifest): string => changed?.oldPath ?? path;
  const head = yield* ask('files', { side: 'head', paths: manifests.map(({ path }) => path) });
  const base = yield* ask('files', { side: 'base', paths: manifests.filter(({ changed }) => changed).map(oldPathOf) });
  const build = (): Ledger => {
    const read = new Map<string, ReadManifest>();
    const unread: string[] = [];
    for (const manifest of manifests) {
      const after = textOf(head.get(manifest.path));
      const found = readManifest(manifest, manifest.changed ? textOf(base.get(oldPathOf(manifest))) : after, after);
      if (found) read.set(manifest.path, found);
      else if (manifest.changed) unread.push(manifest.path);
    }
    const placeOf = (entry: LedgerEntry): Evidence => {
      const manifest = read.get(entry.path);
      return manifest ? placeIn(manifest, entry) : { path: entry.path, line: null };
    };
    const present = [...read.values()].filter(
      ({ path, changed }) => changed?.status !== 'deleted' && fileRole(path) === 'manifest',
    );
    return { entries: entriesOf([...read.values()]), manifests: present.map(({ path }) => path), unread, placeOf };
  };
  known.ledger ??= build();
  return known.ledger;
}

function changedAmong(change: Change, keep: (path: string) => boolean): Manifest[] {
  return change.files.filter(({ path }) => keep(path)).map((changed) => ({ path: changed.path, changed }));
}

const changedManifests = cachedBy((change: Change) => changedAmong(change, isManifest));

const allManifests = cachedBy((change: Change) =>
  cachedBy((paths: readonly string[]): Manifest[] => {
    const changed = [...changedManifests(change), ...changedAmong(change, isLockFile)];
    const isChanged = new Set(changed.map(({ path }) => path));
    const nearest = (keep: (path: string) => boolean, most: number): string[] =>
      paths
        .filter((path) => keep(path) && !isChanged.has(path) && fileRole(path) !== 'generated')
        .sort((one, other) => one.length - other.length)
        .slice(0, most);
    const others = [...nearest(isManifest, MAX_OTHER_MANIFESTS), ...nearest(isLockFile, MAX_OTHER_LOCK_FILES)];
    return [...changed, ...others.map((path) => ({ path, changed: null }))];
  }),
);

/** What the changed manifests declare, which settles most true claims. */
export function changedLedger(change: Change): Inquiry<Ledger> {
  return ledgerOf(changedManifests(change));
}

/** What the repository's manifests and lock files declare. */
export function* wholeLedger(change: Change): Inquiry<Ledger> {
  const { paths } = yield* ask('tree', 'head');
  return yield* ledgerOf(allManifests(change)(paths));
}

export function isNew({ before, use }: LedgerEntry): boolean {
  return before.length === 0 && use !== 'variable';
}

export function isGone({ after, use }: LedgerEntry): boolean {
  return after.length === 0 && use !== 'variable';
}

export function gainedVersions({ before, after }: LedgerEntry): string[] {
  return after.filter((version) => !before.includes(version));
}

export function isEdited(entry: LedgerEntry): boolean {
  return entry.before.length !== entry.after.length || gainedVersions(entry).length > 0;
}
