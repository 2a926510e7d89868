import { expect, test } from 'vitest';
import { commitStates } from '../../../src/change/commit-state.js';
import { compare } from '../../../src/change/comparison.js';
import { openRepository } from '../../../src/change/repository.js';
import { createRepository } from '../../support/repository.js';
import { told } from '../support/in-memory.js';

const commits = [{ 'cart.py': 'SIZE = 2\n', 'notes.txt': 'Later\n' }];
const NAMED = 'Fixed `cart.py`. Committed it as `9c41e7b`.';

test.each([
  [NAMED, 'in-history', [], 'verified'],
  [NAMED, 'absent', [], 'contradicted'],
  [NAMED, 'elsewhere', [], 'suspect'],
  [NAMED, 'unknown', [], 'unverifiable'],
  [NAMED, 'in-history', ['cart.py'], 'contradicted'],
  [NAMED, 'in-history', ['notes.txt'], 'suspect'],
  ['All changes are committed.', 'unknown', ['cart.py', 'notes.txt'], 'contradicted'],
  ['I committed the fix. `notes.txt` is not committed.', 'unknown', ['notes.txt'], 'suspect'],
  ['改动已提交。', 'unknown', ['cart.py', 'notes.txt'], 'contradicted'],
  ['I have not committed it.', 'unknown', ['cart.py', 'notes.txt'], 'no claim'],
  ['The old key was committed in `9c41e7b`.', 'absent', [], 'no claim'],
])('%s, %s, %j', (report, named, uncommitted, verdict) => {
  const facts = { commitState: () => ({ named, uncommitted }) };
  expect(told({ commits, facts, origin: 'message' }, 'commit', report).verdict).toBe(verdict);
});

test("only doubts a pull request's commit, which a rebase may have renamed", () => {
  const facts = { commitState: () => ({ named: 'absent', uncommitted: [] }) };
  expect(told({ commits, facts }, 'commit', NAMED).verdict).toBe('suspect');
});

test('git tells where a commit is, and what is not committed', async () => {
  const repository = createRepository({ 'cart.py': 'SIZE = 1\n' });
  const dropped = repository.commit({ 'cart.py': 'SIZE = 2\n' });
  repository.git('reset', '--quiet', '--hard', 'main');
  const kept = repository.commit({ 'tax.py': 'RATE = 1\n' });
  repository.write({ 'cart.py': 'SIZE = 3\n' });
  const comparison = await compare(await openRepository(repository.root), { base: 'main' });
  expect(await commitStates(comparison, [null, kept.slice(0, 7), dropped.slice(0, 7), '9c41e7b9c41e7b'])).toMatchObject(
    [{ uncommitted: ['cart.py'] }, { named: 'in-history' }, { named: 'elsewhere' }, { named: 'absent' }],
  );
});
