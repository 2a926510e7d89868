import { expect, test } from 'vitest';
import { linesNaming } from '../../../src/checks/shared/changed-lines.js';
import type { Change } from '../../../src/model/change.js';

test('finds a name in any spelling, before the lines are indexed and after', () => {
  const added = Array.from({ length: 60 }, (_, index) => ({ line: index + 1, text: `const maxSize${index + 1} = a;` }));
  const hunks = [{ headLine: 1, removed: [], added }];
  const change: Change = { files: [{ path: 'a.js', oldPath: null, status: 'added', content: 'text', hunks }] };
  for (const { line } of added) expect(linesNaming(`MAX_SIZE_${line}`, change)).toMatchObject([{ line }]);
});
