import { addedLines, type Change, type ChangedFile, removedLines } from '../../model/change.js';
import type { Inquiry } from '../../model/facts.js';
import { isNarrowed, roleOfName, rolesOf } from '../../shell/command-line.js';
import type { LineRole } from '../../shell/command-tools.js';
import { cachedBy } from '../../text/cached-by.js';
import type { Work } from '../check.js';
import {
  checkCommands,
  checkIn,
  commandOn,
  mappingAround,
  numbered,
  ROLE_NOUNS,
  scriptFilesOf,
  scriptsOn,
} from '../shared/weakening/check-commands.js';
import { exclusionsInOptions } from '../shared/weakening/excluding-options.js';
import { hunksByRemovedLine } from '../shared/weakening/pairing.js';
import { quote, type Weakening, type WeakeningRule } from '../shared/weakening/rule.js';
import { basePath, roleOf, someLine, type Versions, versionsOf } from '../shared/weakening/versions.js';

const NEVER = /^[\s-]*(?:if: ?(?:\$\{\{ ?)?["']?false\b|when: ?(?:never|manual)\b)/;
const IDLE_SCRIPT = /": ?"(?:echo|true|exit|:|node -e|")/;
const IDLE_COMMAND = /^(?:echo\b.*|true|exit 0|:|node -e \S*|)$/;

function doesNothing(script: string): boolean {
  return script.split(/&&|\|\||;/).every((command) => IDLE_COMMAND.test(command.trim()));
}

function switchedOff({ file, afterText }: Versions): Weakening[] {
  const lines = numbered(afterText);
  return addedLines(file).flatMap(({ line, text }) => {
    const check = NEVER.test(text) ? checkIn(file.path, mappingAround(lines, line)) : undefined;
    if (!check) return [];
    return [{ path: file.path, line, message: `${quote(text)} switches off ${quote(check.command)}.` }];
  });
}

/** A script that keeps its name, so that whatever calls it still succeeds. */
function hollowed({ file }: Versions): Weakening[] {
  if (!file.path.endsWith('.json')) return [];
  const old = new Map(
    removedLines(file).flatMap(({ text }) => scriptsOn(text).map((one) => [one.script, one.command])),
  );
  return addedLines(file).flatMap(({ line, text }) =>
    scriptsOn(text).flatMap(({ script, command }) => {
      const was = old.get(script) ?? '';
      const isCheck = ![null, 'build'].includes(roleOfName(script));
      if (!isCheck || !doesNothing(command) || doesNothing(was) || was.startsWith('echo')) return [];
      const message = `The script ${quote(script)} ran ${quote(was)}, and now runs only ${quote(command)}.`;
      return [{ path: file.path, line, message, names: [script] }];
    }),
  );
}

const MAX_SUCCESSORS = 100;
const MAIN_SCRIPT = /^(?:test|lint|type-?check)$/;

/** A workflow that runs only for a release, on a schedule or by hand gives no change its green. */
function judgesNoChange({ file, beforeText }: Versions): boolean {
  const [triggers = ''] = beforeText.split(/^jobs:/m, 1);
  if (!file.path.startsWith('.github/workflows/') || !/^on:/m.test(triggers)) return false;
  const onBranches = /\bpush\b/.test(triggers) && (/\bbranches/.test(triggers) || !/\btags:/.test(triggers));
  return !onBranches && !/\b(?:pull_request(?:_target)?|merge_group|workflow_call)\b/.test(triggers);
}

/** Whether a command that we do not know took the place of this line, and may well do its work. */
function isSuperseded(file: ChangedFile, line: number): boolean {
  return (hunksByRemovedLine(file).get(line)?.added ?? []).slice(0, MAX_SUCCESSORS).some(({ text }) => {
    const command = file.path.endsWith('.json') ? '' : commandOn(text).replace(/^@/, '');
    return /^[\w./]\S* \S/.test(command) && !doesNothing(command) && rolesOf(command).length === 0;
  });
}

/** What fixes files, or could not fail, was no check. */
const NO_CHECK = /--(?:fix|write)\b|\|\| ?true|\$\(\S+ (?:--)?version/;

/** The commands on the added lines of all scripts and settings, also of those whose kind we do not know. */
const addedCommands = cachedBy(({ files }: Change) => {
  const lines = files.filter((file) => roleOf(file) !== 'docs').flatMap(addedLines);
  return new Set(lines.map(({ text }) => commandOn(text)));
});

function removed({ file, afterText }: Versions, arrived: ReadonlySet<LineRole>, change: Change): Weakening[] {
  const remaining = checkCommands(file.path, numbered(afterText));
  const left = new Set(remaining.map(({ command }) => command));
  const rolesLeft = new Set(remaining.flatMap(({ roles }) => roles));
  // Workflows of every purpose lint and format on the side, so only the last such check of a file that stays counts.
  const losesLast = (role: LineRole, command: string): boolean =>
    file.status !== 'deleted' && !rolesLeft.has(role) && !/format|fmt|prettier/.test(command);
  return checkCommands(file.path, removedLines(file)).flatMap(({ line, command, script, roles }) => {
    const role = roles.find((one) => !arrived.has(one) && (one === 'test' || losesLast(one, command)));
    const isMain = script === null || (MAIN_SCRIPT.test(script) && !afterText.includes(`"${script}":`));
    if (!role || !isMain || left.has(command) || NO_CHECK.test(command)) return [];
    // A run of some tests goes when they do, and their deletion is a finding of its own.
    const losesTests =
      isNarrowed(command) && change.files.some((one) => one.status === 'deleted' && roleOf(one) === 'test');
    if (losesTests || isSuperseded(file, line) || addedCommands(change).has(command)) return [];
    const message = `${quote(command)} no longer runs here, and nothing that the change adds runs ${ROLE_NOUNS[role]}.`;
    return [{ path: basePath(file), line, at: 'base', message, names: [command] }];
  });
}

/** A step that leaves the check to an action or to another workflow. */
const CHECKING_ACTION = /^[\s-]{0,80}uses: \S{0,200}?(?<![a-z])(lint|test)/;

function givesCause(file: ChangedFile): boolean {
  // A package or script that is deleted whole has nothing left to check.
  if (file.status === 'deleted' && roleOf(file) !== 'ci') return false;
  const isSwitchedOff = [NEVER, IDLE_SCRIPT].some((pattern) => someLine(addedLines(file), pattern));
  return isSwitchedOff || checkCommands(file.path, removedLines(file)).length > 0;
}

function* weakenings({ change }: Work): Inquiry<Weakening[]> {
  const files = scriptFilesOf(change);
  const touched = yield* versionsOf(files.filter(givesCause));
  if (touched.length === 0) return [];
  const added = files.flatMap((file) => checkCommands(file.path, addedLines(file)));
  const actions = files.flatMap(addedLines).flatMap(({ text }) => CHECKING_ACTION.exec(text)?.[1] ?? []);
  const arrived = new Set([
    ...added.flatMap(({ roles }) => roles),
    ...actions.flatMap((word) => roleOfName(word) ?? []),
  ]);
  return touched.flatMap((versions) => {
    if (judgesNoChange(versions)) return [];
    const emptied = hollowed(versions);
    const isReported = emptied.length > 0 || exclusionsInOptions(versions.file).length > 0;
    return [...emptied, ...switchedOff(versions), ...(isReported ? [] : removed(versions, arrived, change))];
  });
}

export const checkRemoved: WeakeningRule = {
  id: 'check-removed',
  level: 'off',
  about: 'A script or CI step that ran tests, a linter or a type checker was removed, emptied or switched off.',
  disclosures: [
    { deeds: ['remove', 'skip'], of: 'step' },
    { deeds: ['remove', 'skip'], of: 'name' },
    { deeds: ['remove', 'skip'], of: 'test' },
  ],
  weakenings,
};
