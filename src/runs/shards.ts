import type { TestRun } from '../model/test-run.js';
import { groupedBy } from '../text/grouped-by.js';
import { withOrigin } from './origin.js';
import { unseenRun } from './reading.js';

interface Shard {
  run: TestRun;
  /** Its name or command without the numbers, which the shards of one suite share. */
  family: string;
  number: number;
  /** Null if the name does not give it. */
  total: number | null;
}

/** "--shard=1/3", "test (1/3)", "junit-1-of-3.xml", "shard-1.xml", and pytest-split's "--splits 3 --group 1". */
const SHARD_NAMES: readonly RegExp[] = [
  /(?:shard|partition|chunk|split|[(,])[^\d\n]{0,8}(?<number>\d{1,3}) ?\/ ?(?<total>\d{1,3})(?![\d./])/i,
  /(?<![\d.])(?<number>\d{1,3})[ _-]?of[ _-]?(?<total>\d{1,3})(?!\d)/i,
  /--splits[ =](?<total>\d{1,3}) --group[ =](?<number>\d{1,3})/,
  /shard[ _=(-]{0,2}(?<number>\d{1,3})(?!\d)/i,
];

function shardOf(run: TestRun): Shard[] {
  for (const pattern of SHARD_NAMES) {
    for (const text of [run.command ?? '', run.source]) {
      const { number, total } = pattern.exec(text)?.groups ?? {};
      if (number === undefined || Number(number) > Number(total)) continue;
      // Systems and versions may each run the shards that they need, so all with one total are one suite.
      const family = total ?? text.slice(0, text.search(pattern)).replace(/\d+/g, '');
      return [{ run, family, number: Number(number), total: total === undefined ? null : Number(total) }];
    }
  }
  return [];
}

/** An unseen run for each suite whose shards, going by their names and commands, are not all there. */
export function missingShards(runs: readonly TestRun[]): TestRun[] {
  return [...groupedBy(runs.flatMap(shardOf), ({ family }) => family).values()].flatMap((shards) => {
    const [{ run, total }] = shards as [Shard];
    const numbers = new Set(shards.map(({ number }) => number));
    const first = numbers.has(0) ? 0 : 1;
    const expected = Array.from({ length: total ?? Math.max(...numbers) + 1 - first }, (_, index) => first + index);
    const missing = expected.filter((number) => !numbers.has(number));
    if (missing.length === 0) return [];
    const which = missing.length === 1 ? `Shard ${missing[0]} is` : `${missing.length} shards are`;
    return [withOrigin(unseenRun(`${which} missing${total === null ? '' : `, of ${total}`}`), run)];
  });
}
