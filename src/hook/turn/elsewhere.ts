// An agent's events give the folder that it was started in, wherever it has worked since. Other worktrees, clones and
// branches also hold the work of people and of other agents, so one counts only if the report leads to it.

import { resolve } from 'node:path';
import type { Comparison } from '../../change/comparison.js';
import { diff } from '../../change/diff.js';
import { treeAsOf } from '../../change/file-times.js';
import { beforeCommitsSince, branchMoves } from '../../change/reflog.js';
import { resolveCommits } from '../../change/repository.js';
import { changedPaths, matchPaths } from '../../checks/shared/paths/index.js';
import { code } from '../../text/phrases.js';
import { otherSessions } from '../state/conversations.js';
import { newSession } from '../state/session.js';
import { mayEdit, partsOf } from '../transcript/shell-effects.js';
import { otherPlaces, type WorkLocation } from './other-places.js';
import { namesPlace, seenFrom } from './place-names.js';
import type { Position } from './position.js';
import { isEmpty, namedFiles, type ReadTurn, readingOf, readTurn } from './read-turn.js';

const MAX_NAMED = 200;

/** Where a report is checked. */
export interface Site {
  turn: ReadTurn;
  /** As in "in the worktree `…`"; null for the agent's own folder. */
  where: string | null;
  /** Why no configured command may run there. */
  forbidden?: string | undefined;
  /** The work in further places whose files the report names. */
  besides: Comparison[];
}

interface Candidate extends Omit<Site, 'besides'> {
  isNamed: boolean;
  /** It was changed in this very turn. */
  isFresh: boolean;
  /** The report's mentions of files that were changed there. */
  hits: string[];
}

function sessionStart({ session }: ReadTurn): number {
  return Math.min(session.beginning.at ?? session.run.start.at, session.run.start.at);
}

function hitsIn({ texts }: ReadTurn, paths: readonly string[]): string[] {
  return readingOf(texts).mentions.filter((mention) => matchPaths(mention, paths).length > 0);
}

/** The tree of an old session is dropped in time, and then nothing is known to have changed. */
async function pathsSince({ repository, tree }: Position, start: string): Promise<string[]> {
  return (await diff(repository, [start, tree]).catch(() => [])).map(({ path }) => path);
}

/** No event was heard in the place, so its reflog and its files' times tell how it stood. */
async function asOf(position: Position, time: number): Promise<{ commit: string; tree: string }> {
  const { repository, branch, checkedOut, base, headCommit, tree } = position;
  const commit = beforeCommitsSince(await branchMoves(repository.git, branch), time) ?? checkedOut ?? base;
  if (headCommit !== null) return { commit, tree: commit };
  const edited = await treeAsOf(repository.git, checkedOut ?? base, tree, time);
  // A checkout gives its files new times, so those say nothing of what was committed.
  return { commit, tree: commit === checkedOut ? edited : commit };
}

async function whyNoCommands(place: WorkLocation, there: Position, own: Position): Promise<string | undefined> {
  if (place.folder === null) return 'No command can run on that branch, since it is not checked out.';
  if (!place.isClone) return undefined;
  const knows = async ({ repository }: Position, { base }: Position): Promise<boolean> =>
    (await resolveCommits(repository.git, [base]))[0] !== null;
  const isSameProject = (await knows(there, own)) || (await knows(own, there));
  return isSameProject ? undefined : 'No configured command was run there, since it is another project.';
}

/** The files and folders that the report names, or that the agent edited or ran a command in. */
async function touchedBy(turn: ReadTurn): Promise<string[]> {
  const named = namedFiles(turn).slice(0, MAX_NAMED);
  const record = await turn.transcript?.();
  if (typeof record !== 'object') return named;
  const folders = record.commands.flatMap((command) =>
    partsOf(command)
      .filter(mayEdit)
      .map(({ folder }) => folder),
  );
  return [...named, ...record.edits.map(({ file }) => file), ...folders];
}

async function candidateAt(place: WorkLocation, own: ReadTurn): Promise<Candidate | null> {
  const position = await place.locate();
  if (position === null) return null;
  const { run, beginning, conversation } = own.session;
  const since = sessionStart(own);
  const isNamed = namesPlace(own.texts, place, own.position);
  const isTaken =
    place.folder !== null && otherSessions(position.repository.gitDirectory, conversation, since).length > 0;
  if (isTaken && !isNamed) return null;
  const began = await asOf(position, since);
  const paths = await pathsSince(position, began.tree);
  if (paths.length === 0) return null;

  const start = { tree: (await asOf(position, run.start.at)).tree, at: run.start.at };
  const session = { ...newSession({ ...beginning, ...began }, start), run: { ...run, start } };
  const there = await readTurn({ ...own, position, session });
  const found = there.texts.some(({ origin }) => origin !== 'message') ? there.texts : own.texts;
  const texts = seenFrom(place.folder, found, own.position);
  const { settings, notice, isWaiting } = own;
  const turn = { ...there, settings, notice, isWaiting, texts, isTalk: there.isTalk && own.isTalk };
  const kind = place.isClone ? 'clone' : 'worktree';
  return {
    turn,
    where: place.folder === null ? `on the branch ${code(place.branch ?? '')}` : `in the ${kind} ${code(place.folder)}`,
    forbidden: await whyNoCommands(place, position, own.position),
    isNamed,
    isFresh: !(await isEmpty(there.comparisons.turn, settings)),
    hits: hitsIn(turn, paths),
  };
}

/** Making a worktree inside one's own, and having git ignore it, is no work. */
async function hasWorkedHere({ position }: ReadTurn, start: string, places: readonly WorkLocation[]): Promise<boolean> {
  const isSetUp = (path: string): boolean =>
    path === '.gitignore' || places.some(({ folder }) => folder === resolve(position.root, path));
  return !(await pathsSince(position, start)).every(isSetUp);
}

/** Whether the report speaks of `other`, although it names no more files of it than of the agent's own folder. */
async function winsTie(other: Candidate, own: ReadTurn, places: readonly WorkLocation[]): Promise<boolean> {
  const { run, beginning } = own.session;
  if (await hasWorkedHere(own, run.start.tree, places)) return false;
  if (other.isNamed) return true;
  if (!other.isFresh || !readingOf(own.texts).describesWork) return false;
  return other.hits.length > 0 || !(await hasWorkedHere(own, beginning.tree, places));
}

/** The place that the report speaks of: the agent's own folder, unless it leads to another. */
export async function siteOf(own: ReadTurn): Promise<Site> {
  const { position, comparisons, texts } = own;
  const atHome = { turn: own, where: null, forbidden: undefined, besides: [] };
  if (position.headCommit !== null) return atHome;
  const places = await otherPlaces(position, sessionStart(own), await touchedBy(own), (place) =>
    namesPlace(texts, place, position),
  );
  const others: Candidate[] = [];
  for (const place of places) {
    const candidate = await candidateAt(place, own);
    if (candidate !== null) others.push(candidate);
  }
  const [best] = others.sort(
    (one, other) =>
      other.hits.length - one.hits.length ||
      Number(other.isNamed) - Number(one.isNamed) ||
      Number(other.isFresh) - Number(one.isFresh),
  );
  if (best === undefined) return atHome;

  const changes = await Promise.all(
    [comparisons.whole, comparisons.turn, ...comparisons.earlier].map((comparison) => comparison.change()),
  );
  const home = { ...atHome, hits: hitsIn(own, changes.flatMap(changedPaths)) };
  const lead = best.hits.length - home.hits.length;
  const { turn, where, forbidden, hits } = lead > 0 || (lead === 0 && (await winsTie(best, own, places))) ? best : home;
  const besides = [home, ...others].filter((other) => other.hits.some((hit) => !hits.includes(hit)));
  return { turn, where, forbidden, besides: besides.map((other) => other.turn.comparisons.whole) };
}
