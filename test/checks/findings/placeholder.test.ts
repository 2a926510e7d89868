import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { gate } from '../../support/gate.js';
import type { Files } from '../../support/repository.js';
import { BASE, REPORT, SOUND } from '../../support/review/project.js';

async function flagged(rule: string, head: Files, base: Files = {}): Promise<string[]> {
  const { findings } = await gate({ base: { ...BASE, ...base }, head: { ...SOUND, ...head }, report: REPORT });
  return findings
    .filter((finding) => finding.rule === rule && finding.level === 'error')
    .map(({ path, line }) => `${path}:${line}`)
    .sort();
}

/** Each case in a file of its own, so that one repository serves them all. */
const filesOf = (cases: string[][]): Files =>
  Object.fromEntries(cases.map(([name, text], index) => [`case${index}/${name}`, `${text}\n`]));
const lastLines = (files: Files) =>
  Object.entries(files)
    .map(([path, text]) => `${path}:${String(text).split('\n').length - 1}`)
    .sort();

test('TODOs and placeholders are errors', async () => {
  const files = filesOf([
    ['a.js', '// TODO handle errors'],
    ['a.js', 'run(); // TODO'],
    ['a.ts', '/* FIXME(ann): slow */'],
    ['a.js', '// Works for now. TODO: retry'],
    ['a.js', '// todo: retry'],
    ['a.js', '// TODO.'],
    ['a.py', '# todo implement the retry'],
    ['a.py', 'run()  # handle errors - TODO'],
    ['a.js', '// Retries (TODO)'],
    ['a.js', 'return 0; // placeholder'],
    ['a.js', '// ... rest of the code'],
    ['a.js', 'throw new Error("Not implemented");'],
    ['a.js', 'const reply = "TODO: write this";'],
    ['a.test.js', 'test.todo("retries");'],
    ['a.py', '# your code here'],
    ['a.py', 'def load():\n    """Loads."""\n    raise NotImplementedError'],
    ['a.py', 'def load():\n    """TODO"""'],
    ['a.rs', 'fn load() {\n    todo!()'],
    ['a.sh', 'echo "TODO: verify"'],
    ['a.yml', 'owner: <placeholder>'],
    ['a.unknown', '# TODO later'],
    ['a.md', 'TODO: describe the flags'],
    ['a.md', '- TODO describe the flags'],
    ['a.md', 'Limits: TBD'],
    ['a.md', '<!-- TODO -->'],
    ['src/templates/a.js', '// TODO: escape'],
  ]);
  expect(await flagged('placeholder', files)).toEqual(lastLines(files));
});

test('words about TODOs and placeholders are not', async () => {
  const files = filesOf([
    ['a.js', 'const TODO_LIST = todos.filter((todo) => todo.status === Status.TODO);'],
    ['a.js', 'const status = "TODO";'],
    ['a.js', 'const LABELS = { TODO: "To do" };'],
    ['a.js', 'const marker = "// TODO: x";'],
    ['a.js', 'if (line.startsWith("TODO:")) count += 1;'],
    ['a.js', '// Finds TODO comments and placeholders.'],
    ['a.js', '// TODO.md lists the plans.'],
    ['a.js', '// todo items are sorted'],
    ['a.js', '// One of DONE, DOING, TODO'],
    ['a.js', '// placeholder text is grey'],
    ['a.js', '// Formats as XXX-XXX-XXXX'],
    ['a.jsx', 'const input = <input placeholder="Name" />;'],
    ['a.py', 'kind = None  # TODO, FIXME or XXX'],
    ['a.go', 'ctx := context.TODO()'],
    ['a.py', 'class Base:\n    def load(self):\n        raise NotImplementedError'],
    ['a.test.js', 'const fake = () => { throw new Error("not implemented"); };'],
    ['a.json', '{ "status": "TODO" }'],
    ['a.md', 'Lines such as `// TODO: x` are counted. No TODO is left.'],
    ['a.md', '# TODO app'],
    ['a.md', '```js\n// TODO: a line that the tool finds\n```'],
    ['test/fixtures/a.js', '// TODO: sample'],
    ['dist/a.js', '// TODO: bundled'],
  ]);
  expect(await flagged('placeholder', files)).toEqual([]);
});

test('a TODO that was there before is not added by moving it or editing its line', async () => {
  const base = { 'a.js': 'one(); // TODO: speed up\n// TODO: old\n', 'b.js': 'two();\n// FIXME: moved\n' };
  const head = { 'a.js': 'one(2); // TODO: speed up\n// TODO: old\n  // FIXME: moved\n', 'b.js': 'two();\n' };
  expect(await flagged('placeholder', head, base)).toEqual([]);
});

test('scripts that do not parse are errors', async () => {
  const files = filesOf([
    ['a.js', 'import a from "a";\nconst b = (;'],
    ['a.ts', 'const a: = 1;'],
    ['a.tsx', 'const a = <div></span>;'],
    ['tool', '#!/usr/bin/env node\nfunction () {}'],
    ['a.json', '{"a": 1,}'],
    ['package.json', '{} // comment'],
    ['a.yml', 'a: 1\nb: c: d'],
  ]);
  expect(await flagged('unparsable-script', files)).toEqual(lastLines(files));
});

test('a YAML value that is never closed is an error, whatever follows it', async () => {
  const files = { 'a.yml': "a: 'one\nb: 'two'\n", 'b.yml': 'a: [1, 2\nb: [3]\nc: 4\n' };
  expect(await flagged('unparsable-script', files)).toHaveLength(2);
});

test('dialects, templates and samples are not', async () => {
  const files = filesOf([
    ['a.js', 'import a from "a.json" with { type: "json" };\nexport default <p>{await a}</p>;'],
    ['a.js', '// @flow\nfunction f(a: number): void {}'],
    ['a.cjs', 'if (done) return;\nwith (a) { b = 010; }'],
    [
      'a.ts',
      '@Injectable() export class A { constructor(@Inject(B) private b: B) {} }\nconst c = <T>(d: T) => d satisfies T;',
    ],
    ['a.d.ts', 'export const a: number;\nexport function b(): void;'],
    ['tsconfig.json', '{ "a": 1, }'],
    ['a.json', '{\n  // why\n  "a": 1\n}'],
    ['a.json', '{"a":1}\n{"a":2}'],
    ['a.yml', 'a: !Ref b\n---\non: ${{ github.sha }}'],
    ['a.yaml', '{{- if .Values.on }}\na: {{ .b }}: c\n{{- end }}'],
    ['a.sh', '#!/bin/zsh\nfor a (1 2) print $a'],
    ['a.yml', "with:\n  pairs: 'a = b,\n  c = d,\n  e = f'\n  list: [\n  1,\n  2\n]\nnext: 1"],
    ['test/resources/bad.json', '{'],
    ['test/fixtures/broken.js', '('],
    ['templates/app.js', 'const <%= name %> = 1;'],
  ]);
  expect(await flagged('unparsable-script', files)).toEqual([]);
});

test('a file that did not parse before is not held against the change', async () => {
  const base = { 'old.js': '%macro%\n', 'good.js': 'run();\n' };
  expect(await flagged('unparsable-script', { 'old.js': '%macro%\nrun();\n', 'good.js': 'run(;\n' }, base)).toEqual([
    'good.js:1',
  ]);
});

test.for([
  ['python3', 'py', 'print(1)\nprint(f"{a}"\n', 'raise SystemExit(f"{a["b"]}")\n'],
  ['bash', 'sh', 'echo 1\nif true; then fi\n', 'ls !(a)\r\nif true; then\r\n  exit 1\r\nfi\r\n'],
])(
  '%s parses its scripts without running them',
  async ([program = '', extension, broken = '', sound = ''], { skip }) => {
    skip(spawnSync(program, ['--version']).status !== 0);
    expect(await flagged('unparsable-script', { [`a.${extension}`]: broken, [`b.${extension}`]: sound })).toEqual([
      `a.${extension}:2`,
    ]);
  },
);
