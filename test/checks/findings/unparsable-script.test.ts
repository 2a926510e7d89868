import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { filesOf, flagged, lastLines } from '../support/contract.js';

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
