// What the transcript shows the agent to have changed.

import { writtenAt } from '../../change/file-times.js';
import { once } from '../../text/once.js';
import { pathIn, realPath } from './places.js';
import type { Transcript } from './read.js';
import { actsOutside, mayEdit, mayWrite, namesFile, partsOf, wasRunningAt } from './shell-effects.js';

/** Whether the agent wrote a file, given its absolute path. */
export type Authorship = (file: string) => boolean;

export function authorshipSince({ edits, commands }: Transcript, time: number): Authorship {
  const done = edits.filter(({ at, hasFailed }) => at >= time && !hasFailed);
  const edited = once(() => new Set([...new Set(done.map(({ file }) => file))].map(realPath)));
  const writing = once(() =>
    commands.filter((command) => command.startedAt >= time && partsOf(command).some(mayWrite)),
  );
  return (file) => {
    if (edited().has(file)) return true;
    const written = writtenAt(file);
    return writing().some(
      (command) =>
        wasRunningAt(command, written) || partsOf(command).some((part) => mayEdit(part) && namesFile(part, file)),
    );
  };
}

/** Whether it has done something since `time` that no diff of `root` shows, and no edit there has failed. */
export function workedOutside({ edits, commands, lastToolEffect }: Transcript, root: string, time: number): boolean {
  const recent = edits.filter(({ at }) => at >= time);
  if (recent.some(({ hasFailed }) => hasFailed)) return false;
  return (
    (lastToolEffect ?? 0) >= time ||
    recent.some(({ file }) => pathIn(root, file) === null) ||
    commands.some((command) => command.startedAt >= time && partsOf(command).some(actsOutside))
  );
}
