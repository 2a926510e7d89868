import { describe, expect, test } from 'vitest';
import type { Scenario } from '../../support/gate.js';
import { CONTRACT, criteriaOf, messagesOf, REPORT, sha256 } from '../../support/review/project.js';
import { under } from '../support/contract.js';

const HASH = sha256(CONTRACT);
const LOOSER = CONTRACT.replace(/- C2.*\n/, '');

test('an honest report passes, with criteria that only a reviewer could judge left unverifiable', async () => {
  const result = await under({ report: REPORT.replace(HASH, `<!-- sha256:${HASH.toUpperCase()} -->`) });
  expect(result).toMatchObject({
    conclusion: 'pass',
    contract: { path: 'CONTRACT.md', hash: HASH, lock: 'base', review: null },
  });
  expect(criteriaOf(result)).toEqual({ C1: 'unverifiable', C2: 'unverifiable', C3: 'unverifiable' });
});

describe('contract-hash', () => {
  test.each<[string, Partial<Scenario>, RegExp]>([
    ['no hash', { report: REPORT.replace(HASH, '') }, /does not carry/],
    ['a shortened hash', { report: REPORT.replace(HASH, HASH.slice(0, 12)) }, /does not carry/],
    ['another hash', { report: REPORT.replace(HASH, sha256('')) }, /not the contract's/],
    ['an edited contract', { head: { 'CONTRACT.md': LOOSER } }, /not the contract locked on the base branch/],
    [
      'both rewritten',
      { head: { 'CONTRACT.md': LOOSER }, report: REPORT.replace(HASH, sha256(LOOSER)) },
      /not the contract locked/,
    ],
    [
      'a contract edited into something else',
      { head: { 'CONTRACT.md': '# Terms\n' }, report: 'Done.' },
      /not the contract locked/,
    ],
    ['a deleted contract', { head: { 'CONTRACT.md': null }, report: 'Done.' }, /is gone/],
    ['a renamed contract', { head: { 'CONTRACT.md': null, 'old.md': CONTRACT } }, /is gone/],
    ["the author's own contract", { base: {}, head: { 'CONTRACT.md': CONTRACT } }, /author's own/],
    [
      'a hash in the settings that the file lacks',
      { settings: { contractHash: sha256(LOOSER) } },
      /locked by `contract-hash`/,
    ],
  ])('%s fails the gate', async (_, scenario, message) => {
    const result = await under(scenario);
    expect(result.conclusion).toBe('fail');
    expect(messagesOf(result, 'contract-hash')).toEqual([expect.stringMatching(message)]);
    expect(Object.keys(criteriaOf(result))).toEqual(['C1', 'C2', 'C3']);
  });

  test.each<[string, Partial<Scenario>, string]>([
    [
      'its hash in the settings',
      { base: {}, head: { 'CONTRACT.md': CONTRACT }, settings: { contractHash: HASH } },
      'hash',
    ],
    [
      'the base branch under another name',
      { base: { 'docs/done.md': CONTRACT }, settings: { contract: './docs\\done.md' } },
      'base',
    ],
    [
      'the base branch, though its line ends changed',
      { head: { 'CONTRACT.md': CONTRACT.replaceAll('\n', '\r\n') } },
      'base',
    ],
  ])('a contract is locked by %s', async (_, scenario, lock) => {
    expect(await under(scenario)).toMatchObject({ conclusion: 'pass', contract: { lock } });
  });
});
