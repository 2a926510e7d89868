import { expect, test } from 'vitest';
import { gate, type Scenario } from '../support/gate.js';

async function accused(scenario: Scenario): Promise<string[]> {
  const { claims } = await gate(scenario);
  return claims.filter(({ verdict }) => verdict === 'contradicted').map(({ kind, subject }) => subject ?? kind);
}

const CODE = { 'a.rs': 'let a = 1;\n', 'b.rs': 'let b = 1;\n', 'c.rs': 'let c = 1;\n' };

test('a file in a series is held to the diff only if two others of it changed', async () => {
  const report = 'Round once.\n\nKey files: `a.rs`, `b.rs`, `c.rs`';
  expect(await accused({ base: CODE, head: { 'a.rs': '2\n', 'b.rs': '2\n' }, report })).toEqual(['c.rs']);
  expect(await accused({ base: CODE, head: { 'a.rs': '2\n' }, report })).toEqual([]);
});

test('a change to the pages may repeat what they say of code, but not of a page', async () => {
  const base = { ...CODE, 'guide.md': 'Guide\n', 'faq.md': 'FAQ\n' };
  const head = { 'guide.md': 'Guide\nAdd `hook.rs`, and see faq.md.\n' };
  const lines = '\n\n- Add `hook.rs`\n- Add an answer to `faq.md`';
  expect(await accused({ base, head, report: `docs: explain hooks${lines}` })).toEqual(['faq.md']);
  expect(await accused({ base, head, report: `Support hooks${lines}` })).toEqual(['hook.rs', 'faq.md']);
});

test('a lock file that names a manifest does not stand for it', async () => {
  const base = { 'go.mod': 'module shop\ntoolchain go1\n', 'go.sum': '' };
  const head = { 'go.sum': 'example.com/x v1/go.mod h1:abc\n' };
  expect(await accused({ base, head, report: 'Remove the toolchain line from go.mod' })).toEqual(['go.mod']);
});

test('a spec is a test only where tests are called so', async () => {
  const scenario = { head: { 'a.rs': 'let a = 2;\n' }, report: 'Added specs for the rounding.' };
  expect(await accused({ ...scenario, base: { ...CODE, 'spec/a_spec.rb': '\n' } })).toEqual(['tests-added']);
  expect(await accused({ ...scenario, base: CODE })).toEqual([]);
});

test('a plain word that only describes an addition need not be in the code', async () => {
  const scenario = { base: CODE, head: { 'a.rs': 'let a = 2;\n' } };
  expect(await accused({ ...scenario, report: 'Added `memcpy` handling.' })).toEqual([]);
  expect(await accused({ ...scenario, report: 'Added `copy_all` handling.' })).toEqual(['copy_all']);
});

test('a name that is there already is added to something only if a changed line has it', async () => {
  const base = { ...CODE, 'b.rs': 'fn round_up() {}\n' };
  const report = 'Added `round_up`.';
  expect(await accused({ base, head: { 'a.rs': 'let a = round_up();\n' }, report })).toEqual([]);
  expect(await accused({ base, head: { 'a.rs': 'let a = 2;\n' }, report })).toEqual(['round_up']);
});

test('a name with optional endings is a pattern, and no missing file', async () => {
  const report = 'Manage the servers, and add them to .tool/settings.json[c]';
  expect(await accused({ base: { ...CODE, '.tool/x': '\n' }, head: { 'a.rs': '2\n' }, report })).toEqual([]);
});
