import type { Inquiry } from '../../model/facts.js';
import type { Work } from '../check.js';
import { quote, type Weakening, type WeakeningRule } from '../shared/weakening/rule.js';
import { testChanges } from '../shared/weakening/test-changes.js';
import { isTest } from '../shared/weakening/test-units.js';

function* weakenings({ change }: Work): Inquiry<Weakening[]> {
  const { kept, fresh } = yield* testChanges(change);
  const unfocused = kept.filter(({ before }) => !before.test?.focused).map(({ after }) => after);
  const byMark = new Map<string, Weakening>();
  for (const { path, test } of [...unfocused, ...fresh].filter(isTest)) {
    if (test.focusLine === null) continue;
    const name = test.focusLine < test.line ? (test.group ?? test.name) : test.name;
    const message = `${quote(name)} is focused, so the runner leaves out the tests that are not.`;
    byMark.set(`${test.focusLine} ${path}`, { path, line: test.focusLine, message, names: [name] });
  }
  return [...byMark.values()];
}

export const testFocused: WeakeningRule = {
  id: 'test-focused',
  about: 'A test or group is newly focused (`.only`, `fit`), so that other tests do not run.',
  disclosures: [
    { deeds: ['focus'], of: 'test' },
    { deeds: ['focus'], of: 'name' },
  ],
  weakenings,
};
