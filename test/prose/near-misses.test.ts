// Each row is a pair: wording that is at least a suspect, and wording much like it that is never contradicted.

import { expect, test } from 'vitest';
import { firmClaims, likelyClaims } from './brief.js';

test.each([
  ['Fixes the build in:\ncmd/tray.go', 'changed cmd/tray.go', 'Fixes this build error:\ncmd/tray.go:12:5: undefined'],
  ['Fixed the types: src/a.ts', 'changed src/a.ts', 'Fixed the types: src/a.ts(10,5): error TS2304'],
  ['Fixed the types: a.py', 'changed a.py', 'Fixed the types: a.py:10: error: no such name'],
  ['#12 tried this, and I updated `go.mod`.', 'changed go.mod', 'PR #12 tried this but only updated `go.mod`.'],
  ['#12: updated `a.py`.', 'changed a.py', '#12 attempted it but deleted `a.py`.'],
  ['Added `a.py`.', 'added a.py', 'Added `a.py`, and removed it afterwards.'],
  ['Retry after it closes in `b.py`', 'changed b.py', 'Retry after it was moved in `b.py`'],
  ['The update in `a.ts`', 'changed a.ts', 'I could not run the update in `a.ts`'],
  ['Small cleanup in `a.ts`, not tested', 'changed a.ts', 'Did not run the cleanup in `a.ts`'],
  ['Untested fix in `a.ts`', 'changed a.ts', 'Unable to run the fix in `a.ts`'],
  ['Not tested, small fix in `a.ts`', 'changed a.ts', 'Did not run the fix in `a.ts`, `b.ts` or `c.ts`'],
  ['Ran into it and fixed `package.json`', 'changed package.json', 'I did not run npm audit fix in `package.json`'],
  ['Skipped the flaky test in `a.test.ts`', 'changed a.test.ts', 'Skipped the fix in `a.ts`'],
  ['Skip updates in `a.ts`', 'changed a.ts', 'Omitted the changes to `a.ts`'],
  ['Avoided a copy in `a.ts`', 'changed a.ts', 'We postponed the refactor in `a.ts`'],
  ['Constants added in `a.py`', 'changed a.py', 'Constants defined in `a.py`'],
  ['Add new tests', 'tests added', 'Tidy the new tests'],
  ['Upgrades:\n- `left-pad` 1.0.0 → 2.0.0', 'dependency left-pad', 'Upgrades deferred:\n- `left-pad` 1.0.0 → 2.0.0'],
  ['Changes:\n- removed `clamp()`', 'removed clamp', 'Mutation-checked:\n- removed `clamp()`'],
  ['The guard is at run.sh:54.', 'citation run.sh', 'The database is at host.sh:5432.'],
])('%j claims %s, and %j nothing', (claiming, claim, idle) => {
  expect(likelyClaims(claiming)).toContain(claim);
  expect(firmClaims(idle).filter((one) => !one.startsWith('citation') || claim.startsWith('citation'))).toEqual([]);
});

test.each([
  ['🔧 Entity: add a field\n🔧 memory.py: hide the dates', 'changed memory.py'],
  ['Add `NOTICES.TXT` for the packages', 'added NOTICES.TXT'],
  ['Changes:\n- slot.md.jinja2: add sections', 'changed slot.md.jinja2'],
  ['Lift the steps into `ci/setup.yml`', 'changed ci/setup.yml'],
  ['Update the `package.json` dependencies', 'changed package.json'],
  ['- `README.md`: bump `left-pad` to 2.0.0', 'changed README.md'],
  ['没有动 `a.js`', 'scope a.js'],
  ['沒動 `a.js`', 'scope a.js'],
  ['`a.js` は触っていません', 'scope a.js'],
])('%j claims only: %s', (text, claim) => {
  expect(likelyClaims(text)).toContain(claim);
  expect(firmClaims(text).filter((other) => other !== claim)).toEqual([]);
});

test('a measurement is no version', () => {
  expect(firmClaims('- `warm/1`: 1.3.8 → 1.4.0')).toContain('dependency warm/1');
  expect(firmClaims('- `warm/1`: 13.8ms → 11.5ms')).not.toContain('dependency warm/1');
});
