import { expect, test } from 'vitest';
import { readMarks } from '../../src/contract/marks.js';

const CRITERIA = ['C1', 'C10'].map((id) => ({ id, text: 'It works.', line: 1 }));

function first(text: string): string {
  const [claim] = readMarks(CRITERIA, [{ origin: 'body', path: null, text }]).claims;
  return [claim?.mark, ...(claim?.citations.map(({ path, line }) => `${path}:${line}`) ?? [])].join(' ');
}

test.each([
  ['- C1 PASS src/lib.js:4', 'pass src/lib.js:4'],
  ['C1: pass (src/lib.js:4).', 'pass src/lib.js:4'],
  ['1. **C1** — **PASS** — `src/lib.js:4-9`, `b.js:2`', 'pass src/lib.js:4 b.js:2'],
  ['- [x] C1 Exits on failure: [lib](src/lib.js#L4)', 'pass src/lib.js:4'],
  ['- ✅ C1 src/lib.js:4:12', 'pass src/lib.js:4'],
  ['- c-1 ✅ PASS Makefile:3', 'pass Makefile:3'],
  ['| Id | Result | Where |\n|--|--|--|\n| C1 | Pass | src/lib.js:4 |\n| C10 | Fail | b.js:1 |', 'pass src/lib.js:4'],
  ['| Id | What | Result |\n|--|--|--|\n| C1 | Fails on bad input | Pass (a.js:1) |', 'pass a.js:1'],
  ['- C1 Failed uploads are retried: PASS a.js:1', 'pass a.js:1'],
  ['- C1 Fails fast: PASS a.js:1', 'pass a.js:1'],
  ['- C1 (prints FAIL on error): PASS a.js:1', 'pass a.js:1'],
  ['- C1 PASS a.js:1 prints FAIL on error', 'pass a.js:1'],
  ['- C1 PASS, which failed before: a.js:1', 'pass a.js:1'],
  ['- C1 PASS\n  - Evidence: a.js:1\n- Other b.js:2', 'pass a.js:1'],
  ['### C1: PASS\n\nSee a.js:1.\n\n- and c.js:3\n\n### Notes\nb.js:2', 'pass a.js:1 c.js:3'],
  ['C1 PASS a.js:1\nC10 PASS b.js:2\n\nSee c.js:3', 'pass a.js:1'],
  ['C1 PASS a.js:1, C10 FAIL b.js:2', 'pass a.js:1'],
  ['C10 FAIL b.js:2; C1 PASS a.js:1', 'pass a.js:1'],
  ['- PASS C1 a.js:1', 'pass a.js:1'],
  ['- C1 PASS `my docs/a b.md:3`', 'pass my docs/a b.md:3 b.md:3'],
  ['- C1 PASS app/[id]/page.tsx:3', 'pass app/[id]/page.tsx:3'],
  ['- C1 PASS src/lib.js line 4', 'pass src/lib.js:4'],
  ['- C1 PASS https://github.com/a/b/blob/main/src/lib.js#L4', 'pass src/lib.js:4'],
  ['- C1 PASS at 12:30 on http://localhost:3000', 'pass'],
  ['```\n- C1 PASS a.js:1\n```', 'pass a.js:1'],
  ['- C1 PASS a.js:1\n\n```\nC1 FAIL\n```', 'pass a.js:1'],
  ['> - C1 FAIL a.js:1\n\n- C1 PASS b.js:2', 'pass b.js:2'],
  ['- C1 PASS a.js:1\n\nC1 failed in the first round because of a typo.', 'pass a.js:1'],
  ['| C1 | PASS | a.js:1 |', 'pass a.js:1'],
  ['• C01 Satisfied: line 4 of `src/lib.js`.', 'pass src/lib.js:4'],
  ['- C1 PASS a.js: 4', 'pass a.js:4'],
  ['- C1 PASS a.js: 4 cases are handled', 'pass'],
  ['**C1: PASS**\n\n**Evidence:** a.js:1\n\nSee c.js:3', 'pass a.js:1'],
  ['- C1 does not PASS a.js:1', 'fail a.js:1'],
  ['- C1 will PASS once merged: a.js:1', 'fail a.js:1'],
  ['- C1 FAIL no time', 'fail'],
  ['- C1: not met', 'fail'],
  ['- C1 NOT PASS a.js:1', 'fail a.js:1'],
  ['- C1 PARTIAL PASS a.js:1', 'fail a.js:1'],
  ['- C1 ❌', 'fail'],
  ['- C1 PASS a.js:1\n- C1 FAIL', 'fail'],
  ['- C10 PASS a.js:1', 'none'],
  ['- C1 will follow; see pass.js:1', 'none'],
  ['<!-- - C1 PASS a.js:1 -->', 'none'],
])('%j reads as %s', (text, expected) => {
  expect(first(text)).toBe(expected);
});

test("the report file is the report, even where the agent's message repeats it", () => {
  const message = { origin: 'message', path: null, text: 'C1 PASS\nC10 PASS' } as const;
  const file = { origin: 'report-file', path: 'r.md', text: 'Done.\n\n- C1 PASS a.js:1\n- C10 PASS a.js:2' } as const;
  const { claims, sources } = readMarks(CRITERIA, [message, file]);
  expect(sources).toEqual([file]);
  expect(claims).toMatchObject([{ line: 3, origin: 'report-file' }, { line: 4 }]);
});
