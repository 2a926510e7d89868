import type { ChangedFile } from '../../../model/change.js';
import { indentOf } from '../../../syntax/extent.js';
import { afterBlanks } from '../../../syntax/scan.js';
import type { Source } from '../../../syntax/source.js';
import { anyOf } from '../../../text/any-of.js';
import { nameOf } from '../../../text/paths.js';
import { codeList } from '../../../text/phrases.js';
import type { Weakening } from '../../shared/weakening/rule.js';
import { HOLDS_NO_TESTS, SELECTING_SETTINGS, type SelectingSetting } from '../../shared/weakening/runner-settings.js';
import { changedLines, isSample, roleOf, someLine, type Versions } from '../../shared/weakening/versions.js';

/** Such as `vitest.config.smoke.ts`, which is for a further run and takes nothing from the usual one. */
const FURTHER_SETTINGS = /^\w+[.-][\w-]+\.[\w.-]+\.\w+$|^nextest/;

const MAX_LISTS = 100;
const MAX_LIST_LENGTH = 4000;

/** A quoted entry, or a bare one that is not the name of an XML element. */
const ENTRY = /"([^"\n]+)"|'([^'\n]+)'|(?<![<\w/])([^\s"',[\]()<>]+)/g;

/** The same keys choose files for tests in one section, and for coverage or bundling in another. */
const SECTION = anyOf(
  /\b(?:coverage|optimizeDeps|deps|typecheck|test) ?: ?\{/g,
  /\bplugins ?: ?\[|\bdts\(\{/g,
  /<(?:coverage|source|filter|resource|properties|testsuites?|groups)\b/g,
  /<artifactId>[\w-]{1,80}-plugin/g,
);
const TEST_SECTION = /test|groups|properties|surefire|failsafe/;

function isAboutTests(source: Source, at: number): boolean {
  const from = Math.max(0, at - MAX_LIST_LENGTH);
  const section = [...source.visible.slice(from, at).matchAll(SECTION)].findLast(
    ({ 0: opening, index }) => !/[{[]$/.test(opening) || source.closerOf(from + index + opening.length - 1) > at,
  );
  return section === undefined || TEST_SECTION.test(section[0]);
}

/** A list stands in brackets, in an element, or on the key's line and those indented under it. */
function listAt(source: Source, from: number): string {
  const rest = source.visible.slice(from, from + MAX_LIST_LENGTH);
  const start = afterBlanks(source.visible, from);
  if (source.closerOf(start) > start) return rest.slice(0, source.closerOf(start) - from);
  if (source.visible[from - 1] === '>') return rest.split('</', 1)[0] ?? '';
  const first = source.lineAt(from);
  let last = first;
  while (source.endOf(last) - from < rest.length && indentOf(source, last + 1) > indentOf(source, first)) last += 1;
  return rest.slice(0, source.endOf(last) - from);
}

/** Each entry of a setting's lists, with its line. */
function entriesOf(source: Source | null, { key }: SelectingSetting): Map<string, number> {
  const entries = new Map<string, number>();
  for (const { 0: written, index } of [...(source?.visible.matchAll(key) ?? [])].slice(0, MAX_LISTS)) {
    if (source === null || !isAboutTests(source, index)) continue;
    const from = index + written.length;
    for (const entry of listAt(source, from).matchAll(ENTRY)) {
      const value = entry[1] ?? entry[2] ?? entry[3] ?? '';
      const name = /^(?:true|false)$/.test(value) ? source.visible.slice(index, from + entry.index) + value : value;
      if (/\w/.test(value)) entries.set(name, source.lineAt(from + entry.index));
    }
  }
  return entries;
}

/** Whether an entry covers less than those that it replaces: one file for a pattern, or a folder inside theirs. */
function isWithin(entry: string, replaced: readonly string[]): boolean {
  const isOneFile = /\w\.\w+$/.test(entry) && !/[*{]/.test(nameOf(entry));
  return replaced.some((old) => entry.startsWith(`${old}/`) || (isOneFile && old.includes('*')));
}

/** One file of code, which by its name is no test. */
function isOtherFile(entry: string): boolean {
  return /^[\w.-]+\.(?:[cm]?[jt]s|py)$/.test(nameOf(entry)) && !/test|spec/i.test(nameOf(entry).replace(/^vitest/, ''));
}

function narrowing(
  { file, before, after }: Versions,
  setting: SelectingSetting,
  renamed: ReadonlySet<string>,
): Weakening[] {
  const [old, now] = [entriesOf(before(), setting), entriesOf(after(), setting)];
  const gained = [...now.keys()].filter((entry) => !old.has(entry));
  if (setting.lists === 'excluded') {
    // An entry that follows a renamed file leaves out nothing new.
    const names = gained.filter(
      (entry) =>
        !HOLDS_NO_TESTS.test(entry) && !isOtherFile(entry) && !entry.startsWith('...') && !renamed.has(nameOf(entry)),
    );
    const line = now.get(names[0] ?? '');
    const message = `The test runner is now told to leave out ${codeList(names)}.`;
    return line ? [{ path: file.path, line, message, names: names.map(nameOf) }] : [];
  }
  // Without the setting, a runner looks everywhere.
  const lost =
    old.size === 0 ? ['*'] : [...old.keys()].filter((entry) => !now.has(entry) && !HOLDS_NO_TESTS.test(entry));
  const [line] = now.values();
  const message = `The test runner is now told to run only ${codeList([...now.keys()])}.`;
  const isNarrower = lost.length > 0 && gained.every((entry) => isWithin(entry, lost));
  return line && isNarrower ? [{ path: file.path, line, message, names: lost }] : [];
}

function settingsOf({ path }: ChangedFile): SelectingSetting[] {
  const name = nameOf(path);
  return SELECTING_SETTINGS.filter(({ files }) => files.test(name));
}

export function maySelectTests(file: ChangedFile): boolean {
  if (settingsOf(file).length === 0 || isSample(file.path)) return false;
  if (file.status === 'added' && FURTHER_SETTINGS.test(nameOf(file.path))) return false;
  // Most edits of a manifest are about dependencies.
  return (
    roleOf(file) !== 'manifest' ||
    someLine(changedLines(file), /test|spec|exclude|recursedirs|enabled|^\s*"[^":]*",?$/i)
  );
}

export function exclusionsInSettings(versions: Versions, renamed: ReadonlySet<string>): Weakening[] {
  return settingsOf(versions.file).flatMap((setting) => narrowing(versions, setting, renamed));
}
