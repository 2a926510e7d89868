// Release 1.0.0's `init` wrote init.yml, and its `verify` accepts every-key.yml.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { parseSettingsFile } from '../../src/settings/file.js';
import { SETTINGS } from '../../src/settings/table.js';

it.each([
  ['init.yml', 3],
  ['every-key.yml', 38],
])("opens release 1.0.0's %s with all of its %i settings", (file, count) => {
  const text = readFileSync(new URL(`../fixtures/settings-1.0.0/${file}`, import.meta.url), 'utf8');
  const written = parse(text);
  const expected = SETTINGS.filter(({ key }) => key in written).map(({ name, key, type }) => [
    name,
    type === 'list' ? [written[key]].flat() : written[key],
  ]);
  expect(expected).toHaveLength(count);
  expect(parseSettingsFile(text, file)).toEqual(Object.fromEntries(expected));
});
