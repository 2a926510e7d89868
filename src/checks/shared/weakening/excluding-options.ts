import { type ChangedFile, type DiffLine, removedLines } from '../../../model/change.js';
import { testSelections, usesSameTools } from '../../../shell/command-line.js';
import { MAX_LINE } from '../../../syntax/source.js';
import { nameOf } from '../../../text/paths.js';
import { type CheckCommand, checkCommands } from './check-commands.js';
import { quote, type Weakening } from './rule.js';
import { EXCLUDING_OPTION, HOLDS_NO_TESTS, OPTION_FILES } from './runner-settings.js';
import { someLine, textOf } from './versions.js';

/** A comment, the help text of a pytest marker, or the like-named option of a linter or coverage tool. */
const NOT_THE_RUNNER =
  /^\s*[#;]|\bdeselect with\b|\b(?:ruff|flake8|mypy|\w*lint|c8|nyc)\b.{0,200} --(?:ignore|exclude|skip)/;

const RUNS_PYTEST = /\bpytest /;

function testCommands(path: string, lines: readonly DiffLine[]): CheckCommand[] {
  return checkCommands(path, lines).filter(({ roles }) => roles.includes('test'));
}

export function excludingOptions(text: string): string[] {
  const options = NOT_THE_RUNNER.test(text) ? [] : (text.slice(0, MAX_LINE).match(EXCLUDING_OPTION) ?? []);
  return options.filter((option) => !HOLDS_NO_TESTS.test(option));
}

function newOptions(path: string, added: readonly DiffLine[], old: ReadonlySet<string>): Weakening[] {
  return added.flatMap(({ line, text }) => {
    const option = excludingOptions(text).find((one) => !old.has(one));
    if (option === undefined) return [];
    const names = nameOf(option).split(/[= ]|::/);
    return [{ path, line, message: `${quote(option)} leaves tests out of the run.`, names }];
  });
}

const TEST_ROOT = /^(?:\.|(?:tests?|spec))$/;

/** The paths to which a command keeps; none for the whole suite. */
function targetsOf(command: string): string[] {
  const paths = testSelections(command).flatMap((selection) => selection.paths);
  const folders = paths.map((path) => path.replace(/^\.\/|\/(?:\.\.\.)?$/g, ''));
  return folders.some((folder) => TEST_ROOT.test(folder)) ? [] : folders;
}

/** Whether a command runs a part of what another ran with the same runner. */
export function runsFewer(was: string, is: string): boolean {
  // A variable that is set elsewhere, or a shard, splits the suite among jobs.
  if (!usesSameTools(is, was) || /\$|--shard/.test(is)) return false;
  const isFiltered = (command: string): boolean => testSelections(command).some(({ filtered }) => filtered);
  if (isFiltered(is) && !isFiltered(was)) return true;
  const [old, now] = [targetsOf(was), targetsOf(is)];
  const isInside = (path: string): boolean =>
    old.some((one) => path.startsWith(`${one}/`) || path.startsWith(`${one}::`));
  if (now.length === 0 || old.length === 0) return now.length > 0;
  return old.some((path) => !now.includes(path)) && now.every((path) => old.includes(path) || isInside(path));
}

function narrowed(path: string, was: CheckCommand, is: CheckCommand): Weakening[] {
  if (was.script !== is.script || !runsFewer(was.command, is.command)) return [];
  const message = `${quote(was.command)} became ${quote(is.command)}, which runs only some of the tests.`;
  return [{ path, line: is.line, message }];
}

export function exclusionsInOptions(file: ChangedFile): Weakening[] {
  const { path, hunks } = file;
  // An option may have moved within its file, or have stood on two lines.
  const old = new Set(textOf(removedLines(file)).replace(/\s+/g, ' ').match(EXCLUDING_OPTION));
  return hunks.flatMap((hunk) => {
    if (OPTION_FILES.test(nameOf(path))) {
      const isNewTask = !someLine(hunk.removed, RUNS_PYTEST);
      return newOptions(
        path,
        hunk.added.filter(({ text }) => !(isNewTask && RUNS_PYTEST.test(text))),
        old,
      );
    }
    const [earlier, now] = [testCommands(path, hunk.removed), testCommands(path, hunk.added)];
    const [was, is] = [earlier[0], now[0]];
    // A further command takes nothing away from what ran before.
    if (!was || now.length > earlier.length) return [];
    // A long list of exclusions is kept up as tests move between jobs.
    if (excludingOptions(was.command).length > 1) return [];
    const options = newOptions(path, hunk.added, old);
    return options.length === 0 && is && earlier.length === 1 ? narrowed(path, was, is) : options;
  });
}
