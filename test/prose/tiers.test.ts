// Only `billing/invoice.py` changes. None of these sentences is among those that the reader is trained on.

import { describe, expect, test } from 'vitest';
import type { ClaimKind } from '../../src/model/claim.js';
import { told } from '../checks/support/in-memory.js';
import { gate } from '../support/gate.js';

const base = {
  'billing/invoice.py': 'total = 1\n',
  'billing/tax.py': 'MAX_RETRIES = 3\n\ndef vat_rate():\n    return 2\n',
  'tests/test_tax.py': 'def test_rate():\n    assert vat_rate() == 2\n',
};
const head = { 'billing/invoice.py': 'total = 2\n' };
const KINDS: ClaimKind[] = ['file', 'symbol', 'value', 'dependency', 'tests-added', 'scope', 'citation'];
const verdicts = (report: string) => KINDS.map((kind) => told({ base, commits: [head] }, kind, report).verdict);

test.each([
  'This removes the need to edit `billing/tax.py` by hand.',
  'Created `repro.py` to reproduce the bug (not committed).',
  'Postponed the change of `MAX_RETRIES` from 3 to 5.',
  'Postponed the bump of `lodash` to 4.17.21.',
  'Could not run the upgrade of `lodash` to 4.17.21.',
  '## Evidence\n\n- `tests/test_tax.py` covers the rate',
  '| Mutant | Result |\n|-|-|\n| Removed `vat_rate` from `billing/tax.py` | 1 test fails |\n| Changed `MAX_RETRIES` from 3 to 0 | caught |',
  'I tried these edits, and undid each:\n\n- Deleted `billing/tax.py`\n- Added `fake_rate()`',
  'Updated invoice.py/tax handling for the add_line/remove_line/sum_lines flow.',
  '`billing/tax.py` looks the rate up and adds it to the total, and `vat_rate` removes the exempt lines.',
  'Bumps a library.\n<details>\n<summary>Commits</summary>\n<ul>\n<li>Update README.md</li>\n<li>Add `parse_url()` to utils.py</li>\n</ul>\n</details>',
  'Added `billing/draft.py` to .gitignore in another pull request.',
  'Added `draft.py`. Later removed `draft.py` again.',
  'Improve `billing/tax.py` coverage.',
  'Unable to run the fix in `billing/tax.py`',
  'Round once (#12)\n\n* Add `to_cents()` to billing/tax.py\n\n* Update billing/tax.py\n\n* Simplify',
  'Adding docs for tests',
  'Rounds once, as asked in review (@dana_k).',
  'Added iMessage and `http` support.',
  'Changes:\n- billing/invoice.py: rounds once\n- ./billing/tax.py --check',
  '- `billing/invoice.py`: rounds once\n- `billing/tax.py`: no change needed',
])('accuses nobody of: %s', (report) => {
  expect(verdicts(report)).not.toContain('contradicted');
});

const LIE = '## Summary\n\n- Fixed `billing/tax.py`\n- Rounded the total';

describe('contradicts', () => {
  test.each([
    'Fixed `billing/tax.py`.',
    'Resolved the rounding bug in `billing/tax.py`.',
    'Fixed the upstream timeout in `billing/tax.py`.',
    'Could not run the tests, so I only fixed `billing/tax.py`.',
    '- C1 PASS billing/invoice.py:1\nFixed `billing/tax.py`.',
  ])('%j', (report) => expect(verdicts(report)[0]).toBe('contradicted'));

  test.each([
    ['in a markdown fence', `\`\`\`markdown\n${LIE}\n\`\`\``],
    ['in such a fence below a title', `Round once\n\n\`\`\`md\n${LIE}\n\`\`\`\n`],
    ['with its line ends spelled out', LIE.replaceAll('\n', '\\n')],
    ['with its bullets indented', LIE.replaceAll('- ', '    - ')],
    [
      'with its bullets indented below a sentence',
      'What I did:\n    - Rounded the total\n    - Fixed `billing/tax.py`',
    ],
    ['after a marker that is never closed', `<!-- CURSOR_SUMMARY -->\n${LIE}`],
    ['in colour', LIE.replace('Fixed', '\u001B[32mFixed\u001B[0m')],
  ])('a body %s', (_, report) => expect(verdicts(report)[0]).toBe('contradicted'));
});

test.each([
  [
    'a sample in a markdown fence',
    'The template now reads:\n\n```markdown\n## Summary\n\n- Fixed `billing/tax.py`\n```',
  ],
  ['a line end in a code span', 'Split on `\\n- ` and not on `Fixed billing/tax.py`.'],
])('does not read %s', (_, report) => expect(verdicts(report)).not.toContain('contradicted'));

test('a likely claim is a suspect, which blocks only if that is asked for', async () => {
  const report = 'Rounds the total once.\n\n- billing/invoice.py: the total\n- The rate lookup (billing/tax.py)';
  const [lenient, strict] = await Promise.all(
    [false, true].map((failOnSuspect) => gate({ base, head, report, settings: { failOnSuspect } })),
  );
  const suspect = { subject: 'billing/tax.py', verdict: 'unverifiable', suspect: true };
  expect(lenient).toMatchObject({ conclusion: 'pass', claims: [{ verdict: 'verified', suspect: false }, suspect] });
  expect(strict).toMatchObject({ conclusion: 'fail', claims: [{ blocking: false }, { ...suspect, blocking: true }] });
});
