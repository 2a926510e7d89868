import { expect, test } from 'vitest';
import { documentOf } from '../../src/contract/document.js';
import { readForm } from '../../src/contract/form.js';
import { sha256 } from '../support/review/project.js';

const criteriaIn = (text: string) => readForm(text).criteria.map(({ id, text }) => `${id}=${text}`);

test.each([
  ['## Criteria (binary)\n- C1 Exits\n  non-zero.\n- C2 Logs.', ['C1=Exits non-zero.', 'C2=Logs.']],
  ['# Acceptance criteria\n* **AC-1:** Exits.\n* [ ] `AC-2` – Logs.', ['AC-1=Exits.', 'AC-2=Logs.']],
  ['Definition of Done\n---\n1. Exits.\n2. Logs.', ['C1=Exits.', 'C2=Logs.']],
  ['**Done when**\n\n- [R1] Exits.\n- (R2) Logs.', ['R1=Exits.', 'R2=Logs.']],
  ['Criteria:\n- C1. Exits.\n\nNot done if:\n- It hangs.', ['C1=Exits.']],
  ['## Criteria\nC1: Exits.\nC2: Logs.', ['C1=Exits.', 'C2=Logs.']],
  ['## Criteria\n| Id | Must hold |\n|--|--|\n| C1 | Exits. |\n| C2 | Logs. |', ['C1=Exits.', 'C2=Logs.']],
  ['## Criteria\n### C1 Exits\nOn error.\n- Always.\n### C2\nLogs.', ['C1=Exits On error. Always.', 'C2=Logs.']],
  [
    '## Criteria\nAll must hold.\n### Scripts\n- C1 Exits.\n### Docs\n- C2 Logs.\n## Notes\n- C3 is later.',
    ['C1=Exits.', 'C2=Logs.'],
  ],
  ['## Criteria\n- C1 Reads\n  utf8 text:\n  - in files\n  - in pipes', ['C1=Reads utf8 text: in files in pipes']],
  ['## Criteria\n- C1 Exits.\n  - C1.1 With 2.', ['C1=Exits.', 'C1.1=With 2.']],
  ['## Criteria\n- Scripts:\n  - C1 Exits.\n- Docs:\n  - C2 Logs.', ['C1=Exits.', 'C2=Logs.']],
  ['## Criteria\n- C1 Exits.\n<!-- - C2 Old. -->\n\n```\n- C3 Sample.\n```', ['C1=Exits.']],
  [
    '## Criteria\n- UTF-8 input is read.\n- S3 is used.\n- It logs.',
    ['C1=UTF-8 input is read.', 'C2=S3 is used.', 'C3=It logs.'],
  ],
  ['## Criteria\n- C1 Reads:\n  - utf8 text\n- C2 Logs.', ['C1=Reads: utf8 text', 'C2=Logs.']],
  ['## Criteria\n- C2 Exits.\n- It logs.', ['C2=Exits.', 'C3=It logs.']],
  ['# Contract: incomplete uploads\n- Some background.\n## Criteria\n- C1 Exits.', ['C1=Exits.']],
  ['##\u00A0Criteria\n-\u00A0C1\u00A0Exits.', ['C1=Exits.']],
  ['## Pass/fail criteria\n- Exits.\n## Failure modes\n- It hangs.', ['C1=Exits.']],
  ['## Criteria (all must hold, otherwise not done)\n- C1 Exits.', ['C1=Exits.']],
  ['CRITERIA\n- C1 Exits.\n\nNOT DONE IF\n- It hangs.', ['C1=Exits.']],
  ['##Criteria\n• C1 Exits.\n• C2 Logs.\n##Not done if\n• It hangs.', ['C1=Exits.', 'C2=Logs.']],
  ['## Criteria\n- C1 Exits.\n## Requirements\n- C1 As above.\n- C2 Logs.\n- Node 20', ['C1=Exits.', 'C2=Logs.']],
  ['## Kriterien\n- C1 Endet.\n- C2 Meldet.', ['C1=Endet.', 'C2=Meldet.']],
  [
    '## Criteria\n- C1 Exits.\n### What must be reported\n- C2 Logs.\n## What the report must hold\n- The hash.',
    ['C1=Exits.', 'C2=Logs.'],
  ],
])('reads the criteria of %j', (text, expected) => {
  expect(criteriaIn(text)).toEqual(expected);
});

test.each([
  'Conditions that mean NOT done',
  'Not done if',
  'Failure conditions',
  'Rejection criteria',
  'What does not count as done',
  'Điều kiện CHƯA xong',
  "It isn't done when",
])('takes "%s" for the not-done conditions', (heading) => {
  const { criteria, conditions } = readForm(
    `# Contract: incomplete uploads\n- Background.\n## Criteria\n- C1 Exits.\n## ${heading}\n- A TODO.`,
  );
  expect(criteria).toHaveLength(1);
  expect(conditions).toEqual([{ id: 'N1', text: 'A TODO.', line: 6 }]);
});

test.each([
  ['Tests pass. Command: `npm test`', 'npm test'],
  ['Tests pass (check: `npm test`).', 'npm test'],
  ['Tests pass.\n  - **Run:** `npm test`', 'npm test'],
  ['Tests pass, as decided by `npm test`.', 'npm test'],
  ['`npm test` exits 0.', 'npm test'],
  ['`npm test` passes.', 'npm test'],
  ['`npm test` passes the flag on.', null],
  ['Tests pass. Command:\n  ```sh\n  npm test\n  ```', 'npm test'],
  ['Tests pass.\n  Command: npm test', 'npm test'],
  ['`prune --all` deletes every backup.', null],
  ['`prune` exits 0 on an empty folder.', null],
  ['There is a new command: `prune --all`, which deletes backups.', null],
  ['Input is checked by `validate()`.', null],
  ['Every name is verified with `isSafe`.', null],
])('the command of %j is %j', (text, command) => {
  expect(readForm(`## Criteria\n- C1 ${text}`).criteria[0]?.command).toBe(command);
});

test('reads the deliverable', () => {
  const text =
    '## Deliverables\n- `./src/a.js` and `lib\\b.js`\n- docs/ (all of it)\n- A short guide\n## Criteria\n- C1 `other.js` works.';
  expect(readForm(text).deliverable).toEqual(['src/a.js', 'lib/b.js', 'docs/']);
});

test.each([
  '# API contract\n## Requirements\n- Clients must retry.\n## Errors\n- E404 Not found.',
  '# Contractor agreement\n## Deliverables\n- A website.\n## Acceptance\n1. The client has ten days.',
  '# Token contract\n## Functions\n- ERC20 transfer.',
])('%j is not evidently a definition of done', (text) => {
  expect(readForm(text).isEvident).toBe(false);
});

test.each([
  '## Criteria\n- R1 Exits.',
  '## What must hold\n- C1 Exits.',
  '## Success conditions\n- C1 Exits.',
  '## Tiêu chí\n- C1 Thoát.',
  '## Done when\n- Exits.\n## Not done if\n- It hangs.',
])('%j evidently is one', (text) => {
  expect(readForm(text).isEvident).toBe(true);
});

test('names what keeps a contract from being used', () => {
  expect(readForm('## Criteria\n- C1 Exits.\n- c1 Logs.\n- C2').faults).toEqual([
    'Lines 2 and 3 both have the id `c1`. Give each its own.',
    '`C2` on line 4 has no text. Say what must be true.',
  ]);
});

test('the hash is that of the bytes with LF line ends', () => {
  const text = '## Criteria\n- C1 Größe\n';
  expect(documentOf(Buffer.from(text.replaceAll('\n', '\r\n')))).toEqual({ text, hash: sha256(text) });
  expect(documentOf(Buffer.from(`\uFEFF${text}`))).toEqual({ text, hash: sha256(`\uFEFF${text}`) });
  expect(documentOf(Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'))).toEqual({
    text,
    hash: sha256(text),
  });
});

test('a stray NUL or a colour code leaves a contract in force, with the hash of its bytes', () => {
  const saved = '## Criteria\0\n- C1 Exits.\n\n\u001B[1m## Not done if\u001B[0m\n- It hangs.\n';
  const document = documentOf(Buffer.from(saved));
  expect(document?.hash).toBe(sha256(saved));
  expect(criteriaIn(document?.text ?? '')).toEqual(['C1=Exits.']);
});
