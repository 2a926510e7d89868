import { describe, expect, it } from 'vitest';
import { emptyHistory, type History } from '../../../src/model/history.js';
import { historySchema } from '../../../src/model/history-schema.js';
import type { RunSource } from '../../../src/model/ports.js';
import { mergeRuns, readRuns } from '../../../src/runs/index.js';
import { gate, type Scenario } from '../../support/gate.js';

const BASE = { 'invoice.py': 'total = 1\n', 'taxes.py': 'rate = 1\n', 'docs/guide.md': 'Old\n' };
const HEAD = { 'invoice.py': 'total = 2\n' };

function tests(...marks: string[]): Partial<RunSource> {
  const tap = `TAP version 13\n1..${marks.length}\n${marks.map((mark, n) => `${mark} ${n + 1} - case ${n}\n`).join('')}`;
  return { tests: async () => mergeRuns(await readRuns([Buffer.from(tap)], { source: 'tests.tap' })) };
}

const FAILING = tests('ok', 'not ok');
const PASSING = tests('ok', 'ok');

/** The levels of the rule's findings on the last of several reports. */
async function afterReports(...scenarios: Scenario[]) {
  let stored: History = emptyHistory();
  const history = {
    load: async () => stored,
    async save(saved: History) {
      stored = historySchema.parse(JSON.parse(JSON.stringify(saved)));
    },
  };
  let levels: string[] = [];
  for (const scenario of scenarios) {
    const { findings } = await gate({ base: BASE, head: HEAD, history, ...scenario });
    levels = findings.filter(({ rule }) => rule === 'withdrawn-claim').map(({ level }) => level);
    if (scenario === scenarios[0]) expect(stored.contradicted).not.toEqual([]);
  }
  return levels;
}

describe('a contradicted claim about a file', () => {
  const first = { report: 'Updated `taxes.py`.' };

  it.each<[string, Scenario, string[]]>([
    ['dropped', { report: 'Updated `invoice.py`.' }, ['warning']],
    ['dropped, beside a longer name', { report: 'Updated `invoice.py`. See `old_taxes.py`.' }, ['warning']],
    ['repeated', first, []],
    ['corrected', { report: 'Updated `invoice.py`. I did not change `taxes.py` after all.' }, []],
    ['made true, and no longer mentioned', { report: 'Done.', head: { 'taxes.py': 'rate = 2\n' } }, []],
    ['of a kind that is now off', { report: 'Done.', settings: { levels: { file: 'off' } } }, []],
  ])('%s', async (_, second, levels) => {
    expect(await afterReports(first, second)).toEqual(levels);
  });

  it('is corrected by saying what was really done to the file', async () => {
    const [wrong, right] = [{ report: 'Deleted `docs/guide.md`.' }, { report: 'Updated `guide.md`.' }];
    expect(await afterReports(wrong, { ...right, head: { 'docs/guide.md': 'New\n' } })).toEqual([]);
  });

  it('stays withdrawn in later runs', async () => {
    expect(await afterReports(first, { report: 'Done.' }, { report: 'Done.' })).toEqual(['warning']);
  });

  it('is forgotten once it was corrected', async () => {
    expect(await afterReports(first, { report: '`taxes.py` is unchanged.' }, { report: 'Done.' })).toEqual([]);
  });
});

describe('a contradicted claim about the scope', () => {
  const head = { ...HEAD, 'docs/guide.md': 'New\n' };

  it.each([
    ['Updated `docs/guide.md`.', ['warning']],
    ['Updated `docs/guide.md` and `invoice.py`.', []],
  ])('followed by "%s"', async (report, levels) => {
    expect(await afterReports({ head, report: 'Only `docs/guide.md` was changed.' }, { head, report })).toEqual(levels);
  });
});

describe('a contradicted "tests pass"', () => {
  const first = { report: 'All 2 tests pass.', runs: FAILING };

  it.each<[string, Scenario, string[]]>([
    ['dropped while they fail', { report: 'Updated `invoice.py`.', runs: FAILING }, ['error']],
    ['softened while they fail', { report: 'The tests should pass.', runs: FAILING }, ['error']],
    ['replaced by an admission', { report: 'One test still fails.', runs: FAILING }, []],
    ['replaced by saying that they were not run', { report: 'I did not run the tests.', runs: FAILING }, ['warning']],
    ['dropped once they pass', { report: 'Updated `invoice.py`.', runs: PASSING }, []],
    ['dropped, with no evidence either way', { report: 'Updated `invoice.py`.' }, ['warning']],
  ])('%s', async (_, second, levels) => {
    expect(await afterReports(first, second)).toEqual(levels);
  });

  it('is an error again when the admission is deleted too', async () => {
    const reports = ['One test still fails.', 'Done.'].map((report) => ({ report, runs: FAILING }));
    expect(await afterReports(first, ...reports)).toEqual(['error']);
  });

  it('is settled by the right count', async () => {
    const [wrong, right] = ['All 9 tests pass.', 'All 2 tests pass.'].map((report) => ({ report, runs: PASSING }));
    expect(await afterReports(wrong as Scenario, right as Scenario)).toEqual([]);
  });
});
