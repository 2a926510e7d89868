import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, it } from 'vitest';
import { PROJECT_ROOT } from '../support/cli.js';

const CORE = ['shell', 'state', 'prose', 'change', 'runs', 'commands', 'syntax', 'manifests', 'checks', 'contract'];
const GATE = [...CORE, 'review', 'settings'];
const LIBRARY = [...GATE, 'gate', 'render', 'github', 'hook'];

/** Besides itself, `model` and `text`. */
const MAY_USE: Record<string, string[]> = {
  model: [],
  text: [],
  shell: [],
  state: [],
  change: [],
  syntax: [],
  manifests: [],
  runs: ['shell'],
  prose: ['shell', 'syntax'],
  commands: ['change', 'runs', 'shell'],
  contract: ['change', 'commands', 'prose', 'state', 'syntax'],
  checks: ['contract', 'manifests', 'prose', 'runs', 'shell', 'syntax'],
  review: ['change', 'commands', 'contract', 'state', 'syntax'],
  settings: ['change', 'checks'],
  render: ['contract'],
  gate: GATE,
  github: ['render', 'runs', 'shell'],
  hook: [...GATE, 'gate', 'render'],
  setup: LIBRARY,
  audit: LIBRARY,
  action: LIBRARY,
  cli: [...LIBRARY, 'setup', 'audit'],
};

const PURE = ['model', 'text', 'shell', 'prose', 'syntax', 'manifests', 'checks', 'render'];

const sources = readdirSync(join(PROJECT_ROOT, 'src'), { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.c?ts$/.test(path));

const imports = sources.flatMap((path) => {
  const text = readFileSync(join(PROJECT_ROOT, 'src', path), 'utf8');
  const names = [...text.matchAll(/(?:^(?:import|export|\}).* from |\bimport\()'([^']+)'/gm)].map(
    ([, name = '']) => name,
  );
  return names.map((name) => ({ path, folder: path.split('/')[0] ?? '', name }));
});

it('has every folder in the table', () => {
  expect(new Set(sources.map((path) => path.split('/')[0]))).toEqual(new Set(Object.keys(MAY_USE)));
});

it('runs imports one way', () => {
  const against = imports.filter(({ path, folder, name }) => {
    const [used = ''] = posix.join(posix.dirname(path), name).split('/');
    return name.startsWith('.') && ![folder, 'model', 'text', ...(MAY_USE[folder] ?? [])].includes(used);
  });
  expect(imports.length).toBeGreaterThan(sources.length);
  expect(against).toEqual([]);
});

it('has no cycle among modules, not even of types', () => {
  const left = new Map(sources.map((path) => [path, [] as string[]]));
  for (const { path, name } of imports) {
    left.get(path)?.push(posix.join(posix.dirname(path), name).replace(/\.js$/, '.ts'));
  }
  // A module that uses none of those left, or that none of them uses, is on no cycle.
  for (let size = 0; size !== left.size; ) {
    size = left.size;
    const used = new Set([...left.values()].flat());
    for (const [path, uses] of left) if (!used.has(path) || !uses.some((use) => left.has(use))) left.delete(path);
  }
  expect([...left.keys()]).toEqual([]);
});

it('keeps files, processes and the network out of the core', () => {
  const effectful = /^(node:(fs|child_process|https?|net|os)\b|@actions\/|@octokit\/)/;
  expect(imports.filter(({ folder, name }) => PURE.includes(folder) && effectful.test(name))).toEqual([]);
});
