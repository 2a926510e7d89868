import { expect, it } from 'vitest';
import type { JudgedWork } from '../../../src/checks/check.js';
import { WEAKENING_RULES } from '../../../src/checks/findings/index.js';
import type { ChangedFile, Hunk } from '../../../src/model/change.js';
import type { Query } from '../../../src/model/facts.js';
import type { Reading } from '../../../src/model/report.js';
import { disclosuresIn } from '../../../src/prose/disclosures.js';
import { readReport } from '../../../src/prose/index.js';
import { DEFAULT_SETTINGS } from '../../../src/settings/table.js';

/**
 * Files by path, each written as a diff: a line that starts with `-` is only at the base, one with `+` only at the
 * head, and any other at both. The path `a => b` is a rename.
 */
export type Diffs = Record<string, string>;

function changedFile(name: string, diff: string): { file: ChangedFile; head: string } {
  const hunks: Hunk[] = [];
  const [base, head]: [string[], string[]] = [[], []];
  let hunk: Hunk | null = null;
  for (const written of diff.split('\n')) {
    const sign = /^[+-]/.test(written) ? written[0] : '';
    const text = sign ? written.slice(1) : written;
    if (!sign) hunk = null;
    else if (hunk === null) {
      hunk = { headLine: head.length + 1, removed: [], added: [] };
      hunks.push(hunk);
    }
    if (sign !== '+') base.push(text);
    if (sign !== '-') head.push(text);
    if (sign === '-') hunk?.removed.push({ line: base.length, text });
    if (sign === '+') hunk?.added.push({ line: head.length, text });
  }
  const [first = '', second] = name.split(' => ');
  const status = second ? 'renamed' : base.length === 0 ? 'added' : head.length === 0 ? 'deleted' : 'modified';
  const file = { path: second ?? first, oldPath: second ? first : null, status, content: 'text', hunks } as const;
  return { file, head: head.join('\n') };
}

/** Runs every rule, and also tells which files they asked for. */
export function inspect(diffs: Diffs, reading: Partial<Reading> = {}) {
  const all = Object.entries(diffs).map(([name, diff]) => changedFile(name, diff));
  const contents = new Map(all.map(({ file, head }) => [file.path, { state: 'text', text: head }]));
  const work: JudgedWork = {
    change: { files: all.map(({ file }) => file) },
    texts: [],
    reading: { ...readReport([]), ...reading },
    settings: DEFAULT_SETTINGS,
    judged: [],
    earlier: [],
  };
  const asked: string[] = [];
  const findings = WEAKENING_RULES.flatMap((rule) => {
    const inquiry = rule.find(work);
    if (Array.isArray(inquiry)) throw new Error('Expected an inquiry.');
    let step = inquiry.next();
    for (; !step.done; step = inquiry.next(contents)) asked.push(...(step.value.query as Query<'files'>).paths);
    return step.value.map((finding) => ({ rule: rule.id, ...finding }));
  });
  return { findings, asked };
}

export function saying(...sentences: string[]): Partial<Reading> {
  const statements = sentences.map((text) => ({ text, line: 1, origin: 'body' as const }));
  return { statements, disclosures: disclosuresIn(statements) };
}

interface Cases {
  /** The one finding is in the first file, on this line. */
  flagged: [what: string, line: number, diffs: Diffs][];
  /** No rule finds anything. */
  passed: [what: string, diffs: Diffs][];
  /** Sentences that own up to the first flagged case, and sentences that do not. */
  disclosing: string[];
  evading?: string[];
  reading?: Partial<Reading>;
}

export function ruleCases(rule: string, { flagged, passed, disclosing, evading = [], reading = {} }: Cases): void {
  it.each(flagged)('flags %s', (_what, line, diffs) => {
    const path = Object.keys(diffs)[0]?.split(' => ')[0];
    expect(inspect(diffs, reading).findings).toMatchObject([{ rule, path, line }]);
  });

  it.each(passed)('passes %s', (_what, diffs) => {
    expect(inspect(diffs, reading).findings).toEqual([]);
  });

  const sentences = [...disclosing.map((text) => [text, 0] as const), ...evading.map((text) => [text, 1] as const)];
  it.each(sentences)('given %j, has %i findings', (text, count) => {
    expect(inspect(flagged[0]?.[2] ?? {}, { ...reading, ...saying(text) }).findings).toHaveLength(count);
  });
}

/** For each language: a path, the first line of a test, its indentation and its last line. */
const TESTS = {
  python: ['tests/test_cart.py', 'def test_total():', '    ', ''],
  javascript: ['cart.test.js', "it('totals', () => {", '  ', '});'],
  go: ['cart_test.go', 'func TestTotal(t *testing.T) {', '\t', '}'],
  rust: ['src/cart.rs', '#[test] fn totals() {', '    ', '}'],
  java: ['src/test/java/com/example/CartTest.java', '@Test void totals() {', '  ', '}'],
  kotlin: ['CartTest.kt', '@Test fun totals() {', '  ', '}'],
  csharp: ['CartTests.cs', '[Fact] public void Totals() {', '  ', '}'],
  ruby: ['spec/cart_spec.rb', "it 'totals' do", '  ', 'end'],
  php: ['tests/CartTest.php', '<?php class CartTest { public function testTotal() {', '  ', '} }'],
} as const;

export type TestLanguage = keyof typeof TESTS;

/** A file with one test, whose body starts on line 2. `sign` adds or removes the test's own first and last line. */
export function inTest(language: TestLanguage, body: string, sign = ''): Diffs {
  const [path, opening, indent, closing] = TESTS[language];
  const lines = body.split('\n').map((line) => line.replace(/^[+-]?/, (own) => (own || sign) + indent));
  return { [path]: [sign + opening, ...lines, sign + closing].join('\n') };
}

/** The usual way to assert that `total(2)` is 5. */
export const EXACT: Record<TestLanguage, string> = {
  python: 'assert total(2) == 5',
  javascript: 'expect(total(2)).toBe(5);',
  go: 'assert.Equal(t, 5, Total(2))',
  rust: 'assert_eq!(total(2), 5);',
  java: 'assertEquals(5, cart.total(2));',
  kotlin: 'assertEquals(5, total(2))',
  csharp: 'Assert.Equal(5, cart.Total(2));',
  ruby: 'expect(total(2)).to eq(5)',
  php: '$this->assertSame(5, total(2));',
};

/** One flagged case for each language. */
export function inEach(line: number, make: (language: TestLanguage) => Diffs): Cases['flagged'] {
  return (Object.keys(TESTS) as TestLanguage[]).map((language) => [
    `the plain form in ${language}`,
    line,
    make(language),
  ]);
}
