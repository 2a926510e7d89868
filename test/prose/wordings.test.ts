import { expect, test } from 'vitest';
import { joined } from '../../src/prose/grammar/amounts.js';
import { match } from '../../src/prose/grammar/pattern.js';
import { isMark, tokensOf } from '../../src/prose/grammar/tokens.js';
import { EDIT_WORDINGS, LIST_WORDINGS } from '../../src/prose/kinds/edits.js';
import { withoutFellows } from '../../src/prose/kinds/mentions.js';
import { PACKAGE_WORDINGS } from '../../src/prose/kinds/packages.js';
import { SCOPE_WORDINGS } from '../../src/prose/kinds/scope-wordings.js';
import { SHIFT_WORDINGS } from '../../src/prose/kinds/shifts.js';
import { NEW_TEST_WORDINGS } from '../../src/prose/kinds/tests-added.js';
import { UNCHANGED_WORDINGS, UNDOING_WORDINGS } from '../../src/prose/kinds/undone.js';

const TABLES = [
  EDIT_WORDINGS,
  LIST_WORDINGS,
  NEW_TEST_WORDINGS,
  PACKAGE_WORDINGS,
  SCOPE_WORDINGS,
  SHIFT_WORDINGS,
  UNCHANGED_WORDINGS,
  UNDOING_WORDINGS,
];

test.each(TABLES.flat())('the pattern for "$example" matches it', ({ pattern, example }) => {
  const tokens = joined(tokensOf(example)).filter((token) => !isMark(token, '.'));
  expect(tokens.some((token) => match(pattern, withoutFellows(tokens, token), token))).toBe(true);
});

const captured = (pattern: string, text: string) => {
  const captures = match(pattern, tokensOf(text));
  return (
    captures && Object.entries(captures).map(([name, tokens]) => `${name}: ${tokens?.map((one) => one.text).join(' ')}`)
  );
};

test.each([
  ['^ verb=add thing=!PREPOSITION+ to', 'Added a guard to it', ['thing: a guard', 'verb: Added']],
  ['^ add', 'I added it', null],
  ['add&past ARTICLE* PATH $', 'I added the new `a.py`', []],
  ['add&past', 'Add it', null],
  ["count=COUNT|'some' test", 'Wrote some tests', ['count: some']],
  ['all=ANY* last=WORD $', 'alpha beta gamma', ['last: gamma', 'all: alpha beta']],
])('%s on "%s"', (pattern, text, expected) => expect(captured(pattern, text)).toEqual(expected));
