import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { FINDING_RULES } from '../../src/checks/findings/index.js';
import { CLAIM_KINDS } from '../../src/model/claim.js';
import { PROJECT_ROOT } from '../support/cli.js';

describe.each<[string, readonly string[]]>([
  ['claims', CLAIM_KINDS],
  ['findings', FINDING_RULES.map(({ id }) => id)],
])('each id in checks/%s', (folder, ids) => {
  it('has one module or folder, and nothing else is there', () => {
    const names = readdirSync(join(PROJECT_ROOT, 'src/checks', folder)).map((name) => name.replace(/\.ts$/, ''));
    expect(names.sort()).toEqual([...ids, 'index'].sort());
  });

  it('has its case table', () => {
    expect(ids.filter((id) => !existsSync(join(PROJECT_ROOT, 'test/checks', folder, `${id}.test.ts`)))).toEqual([]);
  });

  it('has its entry in the manual', () => {
    const page = readFileSync(join(PROJECT_ROOT, 'docs/checks.md'), 'utf8');
    expect(ids.filter((id) => !page.includes(`\n| \`${id}\` |`))).toEqual([]);
  });
});
