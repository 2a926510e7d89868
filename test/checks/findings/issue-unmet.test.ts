import { expect, test } from 'vitest';
import { messagesOf } from '../../support/review/project.js';
import { FALLS_BACK, issue, type Push, reader, underReview } from '../../support/review/statements.js';

const blocks = { levels: { 'issue-unmet': 'error' as const } };

test.each<[string, Push, RegExp[]]>([
  ['a demand is not met', { issues: [issue()] }, [/issue 12 is not met: “do a direct read” A miss throws/]],
  ['it is quoted without its marks', { issues: [issue({ body: 'Do a **direct** `read`.' })] }, [/is not met/]],
  ['it is met', { issues: [issue()], files: { 'load.js': reader(FALLS_BACK) } }, []],
  ['no issue is closed', { settings: blocks }, []],
  [
    'the reviewer makes a demand up',
    { issues: [issue({ body: 'Log each miss.' })], settings: blocks },
    [/does not say/],
  ],
  ['the issues cannot be read', { issues: new Error('Refused.') }, []],
  ['they cannot, and the rule blocks', { issues: new Error('Refused.'), settings: blocks }, [/could not be read/]],
])('%s', async (_, push, messages) => {
  const result = await (await underReview()).push(push);
  expect(messagesOf(result, 'issue-unmet')).toEqual(messages.map((message) => expect.stringMatching(message)));
});
