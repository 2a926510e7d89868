// What the agent's commands and edits amount to in one checkout.

import { join } from 'node:path';
import { statsOf } from '../../change/file-times.js';
import { ecosystemOfPath } from '../../checks/shared/runs/ecosystems.js';
import type { LineRole } from '../../shell/command-tools.js';
import type { Program } from '../../shell/test-programs.js';
import { fileRole } from '../../syntax/index.js';
import { once } from '../../text/once.js';
import { remembered } from '../../text/remembered.js';
import type { ShellCommand } from './log.js';
import { pathIn } from './places.js';
import type { Transcript } from './read.js';
import { isPlain, mayCheck, mayEdit, namesFile, partsOf, showsLog, wasRunningAt } from './shell-effects.js';

/** Of the commands that may run checks, only the latest are read. */
const MAX_COMMANDS = 100;
const STASH = /^git stash(?: (?!list|show|drop|clear)(?:(pop|apply)\b)?|$)/;
const SWITCH = /^git (?:checkout|switch) (?:-q |--quiet |--detach )*(?:-|\w\S*)$/;

/** A command that ran on the code of this checkout. */
export interface LocalCommand {
  command: ShellCommand;
  /** Its programs, each with the folder that it ran in, from the root. */
  programs: { program: Program; folder: string }[];
}

export interface Activity extends Scene {
  /** The oldest first. */
  commands: LocalCommand[];
  /** Whether anything but the `known` commands may have run such a check after `time`. */
  mayHaveChecked(role: LineRole, time: number, known: readonly LocalCommand[]): boolean;
  /** The files of the command's languages and folders that were edited after it. */
  editedAfter(command: LocalCommand, role: LineRole): string[];
  /** Files whose every edit failed. */
  failedEdits(): string[];
}

export interface Scene {
  root: string;
  /** The files that the session has changed, or that are gone. */
  changed: readonly string[];
  turnStart: number;
  /** The paths of the head. */
  paths: readonly string[];
}

/** Commands between `git stash` and `git stash pop`, or between two switches of the branch, ran on other code. */
function onOtherCode(commands: readonly ShellCommand[]): Set<ShellCommand> {
  const found = new Set<ShellCommand>();
  let open: ShellCommand[] | null = null;
  for (const command of commands) {
    for (const part of partsOf(command)) {
      const [isStash, restores] = STASH.exec(part.text) ?? [];
      const switches = SWITCH.test(part.text);
      if (restores || switches) for (const earlier of open ?? []) found.add(earlier);
      if (isStash || switches) open = restores ? null : [];
      else if (!isPlain(part)) open?.push(command);
    }
  }
  return found;
}

export function isUnder(path: string, folder: string): boolean {
  return folder === '' || folder === '.' || path === folder || path.startsWith(`${folder}/`);
}

function covers({ program, folder }: LocalCommand['programs'][number], path: string, role: LineRole): boolean {
  const { ecosystem, operands } = program;
  const kind = fileRole(path);
  if (!isUnder(path, folder) || (kind !== 'source' && (kind !== 'test' || role === 'build'))) return false;
  if (ecosystem !== null && ecosystem !== 'other' && ecosystem !== ecosystemOfPath(path)) return false;
  // Any source may lie behind a test file, but a linter reads only what it is given.
  if (operands.length === 0 || (kind === 'source' && role !== 'lint')) return true;
  return operands.some((operand) => `/${path}/`.includes(`/${operand.replace(/::.*|\/?(?:\.\.\.|\*.*)$/, '')}/`));
}

export function activityIn(transcript: Transcript, scene: Scene): Activity {
  const { root, changed, turnStart, paths } = scene;
  const places = new Map<string, string | null>();
  const placeOf = (file: string): string | null => remembered(places, file, () => pathIn(root, file));
  const running = transcript.commands.filter((command) => !partsOf(command).every(isPlain));
  const elsewhere = onOtherCode(transcript.commands);
  const commands = running.slice(-MAX_COMMANDS).flatMap((command): LocalCommand[] => {
    const parts = partsOf(command).filter((part) => !isPlain(part));
    if (elsewhere.has(command) || parts.every(showsLog) || parts.some(({ folder }) => placeOf(folder) === null))
      return [];
    const programs = parts.flatMap(({ program, folder }) =>
      program ? [{ program, folder: placeOf(folder) ?? '' }] : [],
    );
    return [{ command, programs }];
  });
  const edits = transcript.edits.map((edit) => ({ ...edit, path: placeOf(edit.file) ?? '' }));
  const done = edits.filter(({ hasFailed }) => !hasFailed);
  const editing = transcript.commands.filter((command) => partsOf(command).some(mayEdit));

  /** When the agent last changed each file. Edits through the shell leave no record but the file's time. */
  const editTimes = once(() => {
    const existing = new Set([...paths, ...changed]);
    const times = new Map<string, number>();
    const note = (path: string, time: number): unknown => times.set(path, Math.max(times.get(path) ?? 0, time));
    for (const { path, at } of done) if (existing.has(path)) note(path, at);
    for (const path of new Set([...changed, ...times.keys()])) {
      const time = statsOf(join(root, path))?.mtimeMs;
      if (time === undefined) {
        const remover = editing.findLast((command) =>
          partsOf(command).some((part) => mayEdit(part) && namesFile(part, path)),
        );
        note(path, remover?.startedAt ?? 0);
        continue;
      }
      const during = (command: ShellCommand): boolean => wasRunningAt(command, time);
      // Between two turns it was the person, and beside a subagent it may be the parent.
      const isOwnTime = time >= turnStart && !transcript.isSubagent;
      if (editing.some(during) || (isOwnTime && !transcript.commands.some(during))) note(path, time);
    }
    return times;
  });

  function editedAfter({ command, programs }: LocalCommand, role: LineRole): string[] {
    const ofRole = programs.filter(({ program }) => program.roles.includes(role));
    const checks = ofRole.length > 0 ? ofRole : programs;
    const parts = partsOf(command);
    const rest = parts.slice(parts.findLastIndex(({ program }) => program === checks.at(-1)?.program) + 1);
    const isLater = (path: string, time: number): boolean =>
      time > (command.ending?.at ?? Number.POSITIVE_INFINITY) ||
      (wasRunningAt(command, time) && rest.some((part) => isPlain(part) && mayEdit(part) && namesFile(part, path)));
    return [...editTimes()].flatMap(([path, time]) =>
      isLater(path, time) && checks.some((check) => covers(check, path, role)) ? [path] : [],
    );
  }

  return {
    ...scene,
    commands,
    editedAfter,
    mayHaveChecked(role, time, known) {
      const isKnown = new Set(known.map(({ command }) => command));
      const later = running.filter((command) => (command.ending?.at ?? Date.now()) > time && !isKnown.has(command));
      return (transcript.lastUnseen ?? -1) >= time || later.some((command) => mayCheck(command, role));
    },
    failedEdits: once(() => {
      const made = new Set(done.map(({ path }) => path));
      return [...new Set(edits.map(({ path }) => path))].filter((path) => path !== '' && !made.has(path));
    }),
  };
}
