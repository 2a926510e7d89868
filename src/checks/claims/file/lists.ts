// A list of files may tell what changed, or only what matters to the story. Its other entries show which.

import type { FileClaim } from '../../../model/claim.js';
import { cachedBy } from '../../../text/cached-by.js';
import { groupedBy } from '../../../text/grouped-by.js';
import type { Work } from '../../check.js';
import { changedPaths, findPaths } from '../../shared/paths/index.js';

interface Tally {
  changed: number;
  untouched: number;
}

function tallyOf(claims: readonly FileClaim[], { change }: Work): Tally {
  const paths = [...new Set(claims.map(({ subject }) => subject))];
  const changed = paths.filter((path) => findPaths(path, changedPaths(change))).length;
  return { changed, untouched: paths.length - changed };
}

function listOf({ origin, list }: FileClaim): string {
  return `${origin} ${list}`;
}

const tallies = cachedBy((work: Work): { byList: Map<string, Tally>; entries: Tally } => {
  const files = work.reading.claims.filter((claim) => claim.kind === 'file');
  const lists = groupedBy(
    files.filter(({ list }) => list !== undefined),
    listOf,
  );
  const entries = files.filter(({ standing }) => standing === 'entry');
  return {
    byList: new Map([...lists].map(([key, claims]) => [key, tallyOf(claims, work)])),
    entries: tallyOf(entries, work),
  };
});

/** At most one file of its list is untouched, and at least two changed. */
export function isAmongChanged(claim: FileClaim, work: Work): boolean {
  const tally = tallies(work).byList.get(listOf(claim));
  return tally !== undefined && tally.untouched <= 1 && tally.changed >= 2;
}

/** Half of its list, or every entry of the report, is untouched: more likely a reference than so many lies. */
export function isAmongUntouched(claim: FileClaim, work: Work): boolean {
  const { byList, entries } = tallies(work);
  const { changed, untouched } = byList.get(listOf(claim)) ?? { changed: 0, untouched: 0 };
  const isAlone = entries.untouched > 1 && entries.changed === 0;
  return (isAlone || (untouched > 1 && untouched >= changed)) && work.change.files.length > 0;
}
