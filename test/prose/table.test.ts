import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { classifier } from '../../src/prose/trained/table.js';
import { claimcheck, PROJECT_ROOT } from '../support/cli.js';
import { createRepository } from '../support/repository.js';

const small = classifier(
  JSON.stringify({ bias: -100, signals: ['a', 'b'], weights: [50, 0], trees: [[0, -200, [1, 50, 250]]] }),
);
const logOdds = (...signals: string[]) => -Math.log(1 / small.probability(signals) - 1);

test('a score is the sum of the bias, the weights and one leaf of each tree', () => {
  expect(
    [logOdds(), logOdds('a', 'a', 'unknown'), logOdds('a', 'b')].map((value) => Number(value.toFixed(6)) + 0),
  ).toEqual([-3, 0, 2]);
  expect(small.heaviest(['b', 'a', 'unknown'], 5)).toEqual([
    { signal: 'a', weight: 5 },
    { signal: 'b', weight: 2 },
  ]);
});

test('the tables stay below 500 KB', () => {
  const folder = join(PROJECT_ROOT, 'src/prose/trained/tables');
  expect(readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0)).toBeLessThan(500_000);
});

test('--explain shows what each statement was read as, with its score and signals', async () => {
  const repository = createRepository({ 'a.py': 'a = 1\n', 'b.py': 'b = 1\n' });
  repository.commit({ 'a.py': 'a = 2\n' });
  const input = 'Fixed the rounding in `a.py`. See `b.py` for the reason.\n\nIt is faster.';
  const run = (...flags: string[]) =>
    claimcheck(['verify', '--report', '-', '--explain', ...flags], { cwd: repository.root, input });
  const [text, json] = await Promise.all([run(), run('--format', 'json')]);
  expect(text.stdout).toMatch(
    /^Line 1: "Fixed the rounding in `a.py`."\n {2}file a.py \(changed\): a claim, score (0\.9\d*|1)\n {4}[+-]\d\.\d\d {2}\w/,
  );
  expect(text.stdout).toContain('Line 3: "It is faster."\n  nothing to check');
  const [, { read }] = JSON.parse(json.stdout).explanation;
  expect(read).toMatchObject([{ kind: 'file', subject: 'b.py', certainty: 'mention' }]);
  expect(read[0].signals).toHaveLength(5);
});
