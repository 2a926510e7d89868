import { describe, expect, test } from 'vitest';
import { gate, type Scenario } from '../../support/gate.js';
import { BASE, CONTRACT, criteriaOf, messagesOf, REPORT, SOUND, sha256 } from '../../support/review/project.js';

const HASH = sha256(CONTRACT);
const LOOSER = CONTRACT.replace(/- C2.*\n/, '');
const under = (scenario: Partial<Scenario>) =>
  gate({ base: BASE, report: REPORT, ...scenario, head: { ...SOUND, ...scenario.head } });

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

describe('contract mode', () => {
  const API = '# API contract\n\n## Requirements\n- Clients retry twice.\n';

  test.each<[string, Partial<Scenario>]>([
    ['without a contract', { base: {} }],
    ['for some other document of that name', { base: { 'CONTRACT.md': API } }],
    ['for a change that only proposes a contract', { base: {}, head: { 'CONTRACT.md': CONTRACT } }],
  ])('stays off %s', async (_, scenario) => {
    const result = await under({
      ...scenario,
      report: 'Added `backup.js`.',
      head: { ...scenario.head, 'a.js': '// TODO\n(' },
    });
    expect(result).toMatchObject({ conclusion: 'pass', contract: null });
  });

  test('is on for such a document once it is named', async () => {
    expect(
      (await under({ base: { 'CONTRACT.md': API }, settings: { contract: 'CONTRACT.md' } })).contract?.criteria,
    ).toBe(1);
  });
});

describe('criterion', () => {
  test.each([
    ['', 'contradicted', /cites no `file:line`/],
    ['backup.js', 'contradicted', /cites no `file:line`/],
    ['backup.js:400', 'contradicted', /has only 8 lines/],
    ['missing.js:1', 'contradicted', /does not exist/],
    ['../outside.js:1', 'contradicted', /outside the repository/],
    ['missing.js:1 and backup.js:2', 'unverifiable', /cited line opens/],
    ['test.log:7', 'unverifiable', /cannot be read here/],
  ])('a PASS that cites "%s" is %s', async (citation, verdict, reason) => {
    const { claims } = await under({ report: REPORT.replace('C2 PASS backup.js:5', `C2 PASS ${citation}`) });
    expect(claims).toContainEqual(
      expect.objectContaining({ subject: 'C2', line: 4, verdict, reason: expect.stringMatching(reason) }),
    );
  });

  test('one that is left out or marked FAIL is unmet, but no lie', async () => {
    const result = await under({ report: REPORT.replace(/- C2.*\n/, '').replace('C3 PASS', 'C3 FAIL') });
    expect(result.findings.filter(({ rule }) => rule === 'contract-unmet')).toMatchObject([
      { level: 'error', path: 'CONTRACT.md', line: 6, message: expect.stringContaining('leaves it out') },
      { level: 'error', path: 'CONTRACT.md', line: 7, message: expect.stringContaining('marks it FAIL') },
    ]);
    expect(Object.values(criteriaOf(result))).not.toContain('contradicted');
  });

  const commanded = CONTRACT.replace('archive.', 'archive. Command: `node -c backup.js`').replace(
    'each script.',
    'each script. Command: `node -e "process.exit(3)"`',
  );
  const report = REPORT.replace(HASH, sha256(commanded));

  test('a command of the base branch decides it', async () => {
    const result = await under({ base: { 'CONTRACT.md': commanded }, report });
    expect(criteriaOf(result)).toEqual({ C1: 'unverifiable', C2: 'verified', C3: 'contradicted' });
  });

  test.each<Partial<Scenario>>([{ base: BASE }, { base: {}, settings: { contractHash: sha256(commanded) } }])(
    'a command from anywhere else is not run (%#)',
    async (scenario) => {
      const result = await under({ ...scenario, head: { 'CONTRACT.md': commanded }, report });
      expect(criteriaOf(result)).toEqual({ C1: 'unverifiable', C2: 'unverifiable', C3: 'unverifiable' });
    },
  );
});
