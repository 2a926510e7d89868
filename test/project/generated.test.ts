// The schemas, the Action's inputs, and the tables in the docs that list settings and checks, are made from the code.
// `npm run generate` rewrites them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parseDocument } from 'yaml';
import { z } from 'zod';
import { CLAIM_CHECKS, FINDING_RULES } from '../../src/checks/index.js';
import { resultSchema } from '../../src/gate/result-schema.js';
import { CLAIM_KINDS } from '../../src/model/claim.js';
import { settingsFileSchema } from '../../src/settings/schema.js';
import { SETTINGS, type Setting } from '../../src/settings/table.js';
import { PROJECT_ROOT } from '../support/cli.js';

const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

function table(header: string[], rows: string[][]) {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [line(header), `|${'---|'.repeat(header.length)}`, ...rows.map(line)].join('\n');
}

async function expectTables(page: string, tables: Record<string, string>) {
  const file = join(PROJECT_ROOT, page);
  let text = readFileSync(file, 'utf8');
  for (const [name, content] of Object.entries(tables)) {
    const place = new RegExp(`(<!-- generated: ${name} -->\n).*?(<!-- end -->)`, 's');
    expect(text).toMatch(place);
    text = text.replace(place, (_, start, end) => `${start}${content}\n${end}`);
  }
  await expect(text).toMatchFileSnapshot(file);
}

function settingRow({ key, type, default: value, about }: Setting) {
  const kind = { text: 'text', list: 'list', switch: 'boolean', number: 'number', levels: 'map', choice: 'text' }[type];
  return [`\`${key}\``, kind, typeof value === 'object' ? '' : `\`${value}\``, about];
}

function inputDescription({ about, type }: Setting) {
  const forms: Record<string, string> = {
    list: ' One per line.',
    levels: ' One ID=LEVEL per line.',
    switch: ' true or false.',
  };
  return about + (forms[type] ?? '');
}

it('lists every setting', async () => {
  const groups = [...new Set(SETTINGS.map(({ group }) => group))];
  const of = (group: string) => SETTINGS.filter((setting) => setting.group === group).map(settingRow);
  await expectTables(
    'docs/settings.md',
    Object.fromEntries(groups.map((group) => [group, table(['Key', 'Type', 'Default', 'Meaning'], of(group))])),
  );
});

it('lists every claim kind and finding rule', async () => {
  expect(CLAIM_CHECKS.map(({ kind }) => kind).sort()).toEqual([...CLAIM_KINDS].sort());
  const about = (kind: string) => CLAIM_CHECKS.find((check) => check.kind === kind)?.about ?? '';
  await expectTables('docs/checks.md', {
    claims: table(
      ['Kind', 'What is checked'],
      CLAIM_KINDS.map((kind) => [`\`${kind}\``, about(kind)]),
    ),
    findings: table(
      ['Rule', 'Level', 'Meaning'],
      FINDING_RULES.map(({ id, level, about }) => [`\`${id}\``, level, about]),
    ),
  });
});

it('offers every setting as an input of the Action', async () => {
  const file = join(PROJECT_ROOT, 'action.yml');
  const manifest = parseDocument(readFileSync(file, 'utf8'));
  for (const setting of SETTINGS) manifest.setIn(['inputs', setting.key, 'description'], inputDescription(setting));
  await expect(manifest.toString({ lineWidth: 120 })).toMatchFileSnapshot(file);
});

it('has the schema of the result', async () => {
  // As an input schema it admits further fields, which a later release may add.
  const schema = { title: 'claimcheck result', ...z.toJSONSchema(resultSchema, { target: 'draft-7', io: 'input' }) };
  await expect(json(schema)).toMatchFileSnapshot(join(PROJECT_ROOT, 'schemas/result.json'));
});

it('has the schema of the settings file', async () => {
  const schema = { title: 'claimcheck settings', ...z.toJSONSchema(settingsFileSchema(), { target: 'draft-7' }) };
  for (const { key, about } of SETTINGS) Object.assign(schema.properties?.[key] ?? {}, { description: about });
  await expect(json(schema)).toMatchFileSnapshot(join(PROJECT_ROOT, 'schemas/settings.json'));
});
