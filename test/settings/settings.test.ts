import { describe, expect, it } from 'vitest';
import { compare } from '../../src/change/comparison.js';
import { openRepository } from '../../src/change/repository.js';
import { parseSettingsFile } from '../../src/settings/file.js';
import { loadSettings } from '../../src/settings/index.js';
import { settingsFromTexts } from '../../src/settings/texts.js';
import { createRepository } from '../support/repository.js';

const parse = (text: string) => parseSettingsFile(text, 'the file');

describe('the settings file', () => {
  it('opens format version 1', () => {
    const stored = `version: 1
test-command: pytest -q
test-results: reports/*.xml
ignore: [CHANGELOG.md, "docs/**"]
command-timeout: 90
report-only: true
lint-command:
levels:
  file: warning
  missing-report: off
`;
    expect(parse(stored)).toEqual({
      testCommand: 'pytest -q',
      testResults: ['reports/*.xml'],
      ignore: ['CHANGELOG.md', 'docs/**'],
      commandTimeout: 90,
      reportOnly: true,
      levels: { file: 'warning', 'missing-report': 'off' },
    });
  });

  it.each([
    ['empty', '', {}],
    ['only comments', '# nothing yet\n', {}],
    ['CRLF', 'label: bot\r\nreport-only: true\r\n', { label: 'bot', reportOnly: true }],
    ['no-break spaces', 'label:\u00A0bot\n', { label: 'bot' }],
    ['quoted as in a workflow', 'report-only: "true"\nmax-retries: "4"\n', { reportOnly: true, maxRetries: 4 }],
    ['a list as a block of lines', 'test-results: |\n  a.xml\n  b.xml\n', { testResults: ['a.xml', 'b.xml'] }],
    ['a command that looks like a boolean', 'lint-command: true\n', { lintCommand: 'true' }],
    ['a hash of digits', `contract-hash: ${'1'.repeat(64)}\n`, { contractHash: '1'.repeat(64) }],
  ])('reads a file that is %s', (_, text, expected) => {
    expect(parse(text)).toEqual(expected);
  });

  it.each([
    ['test_command: x', '`test_command` is not a setting. Did you mean `test-command`?'],
    ['report-only: maybe', '`report-only` must be true or false.'],
    ['command-timeout: 0', '`command-timeout` must be at least 1.'],
    ['levels: { files: off }', '`files` is not a claim kind or finding rule. Did you mean `file`?'],
    ['levels: { file: loud }', '`levels.file` must be error, warning or off.'],
    ['version: 2', 'needs a newer claimcheck'],
    ['- a\n- b', 'must be a map'],
    ['label: a\nlabel: b', 'not valid YAML. Map keys must be unique at line 2'],
  ])('refuses %j', (text, message) => {
    expect(() => parse(text)).toThrow(message);
  });

  it('comes from the tip of the base branch, and flags override it', async () => {
    const path = '.github/claimcheck.yml';
    const repo = createRepository({ [path]: 'label: old\n' });
    repo.git('checkout', '-q', 'main');
    repo.commit({ [path]: 'label: tip\nmax-retries: 5\nlevels: { file: warning }\n' });
    repo.git('checkout', '-q', 'work');
    repo.commit({ [path]: 'report-only: true\n' });
    const { baseTip } = await compare(await openRepository(repo.root), {});
    expect(await loadSettings(baseTip, { maxRetries: 1, levels: { lint: 'off' } })).toMatchObject({
      label: 'tip',
      reportOnly: false,
      maxRetries: 1,
      levels: { file: 'warning', lint: 'off' },
    });
  });
});

describe('flags and inputs', () => {
  it('are typed by the table', async () => {
    const texts = {
      'prove-tests': ['True'],
      'max-retries': ['3'],
      levels: ['file=off, lint: warning'],
      ignore: ['a', 'b'],
    };
    expect(await settingsFromTexts(texts, 'the inputs')).toEqual({
      proveTests: true,
      maxRetries: 3,
      levels: { file: 'off', lint: 'warning' },
      ignore: ['a', 'b'],
    });
  });

  it('name a bad value and its place', async () => {
    await expect(settingsFromTexts({ 'max-retries': ['many'] }, 'the inputs')).rejects.toThrow(
      'In the inputs: `max-retries` must be a whole number.',
    );
  });
});
