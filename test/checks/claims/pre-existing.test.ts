import { describe, expect, it } from 'vitest';
import { claim, judged, log, run, type World } from '../support/runs.js';

const base = { 'tests/test_a.py': '', 'tests/test_b.py': '' };
const A = 'tests/test_a.py::test_old';
const B = 'tests/test_b.py::test_other';
const ONE_RED = run([`-${A}`, `+${B}`]);
const BOTH_RED = run([`-${A}`, `-${B}`]);
const GREEN = run([`+${A}`, `+${B}`]);
const EXIT_ONLY = run([], { runner: 'command', outcome: 'failed', passed: null, failed: null, listsEveryTest: false });

const excuse = (names: string[], world: World) =>
  judged(claim({ kind: 'pre-existing', count: null, names }), { base, ...world });

describe('pre-existing', () => {
  it.each<[string, string[], World, string]>([
    ['a true excuse', [], { runs: [ONE_RED], baseRuns: [ONE_RED] }, 'verified'],
    ['a true excuse by name', ['test_old'], { runs: [ONE_RED], baseRuns: [ONE_RED] }, 'verified'],
    ['a true excuse by file', ['tests/test_a.py'], { runs: [ONE_RED], baseRuns: [BOTH_RED] }, 'verified'],
    [
      'a log against XML',
      [],
      { runs: [log(1, [`-${A}`])], baseRuns: [run(['-tests.test_a::test_old', '+tests.test_b::test_other'])] },
      'verified',
    ],
    [
      'a base that ran in another folder',
      [],
      { runs: [ONE_RED], baseRuns: [run([`-/scratch/shop/${A}`])] },
      'verified',
    ],
    ['a green base', [], { runs: [ONE_RED], baseRuns: [GREEN] }, 'contradicted'],
    ['a green base log', [], { runs: [ONE_RED], baseRuns: [log(2)] }, 'contradicted'],
    ['as many failures, but others', [], { runs: [ONE_RED], baseRuns: [run([`+${A}`, `-${B}`])] }, 'contradicted'],
    [
      'a namesake in another file',
      [],
      { runs: [ONE_RED], baseRuns: [run([`+${A}`, '-tests/test_b.py::test_old'])] },
      'contradicted',
    ],
    [
      'a namesake in another class',
      [],
      { runs: [run(['-tests.test_a.One::t'])], baseRuns: [run(['+tests.test_a.One::t', '-tests.test_a.Two::t'])] },
      'contradicted',
    ],
    ['an excuse that hides a new failure', ['test_old'], { runs: [BOTH_RED], baseRuns: [ONE_RED] }, 'contradicted'],
    [
      'a new failure that is admitted apart',
      ['test_old'],
      { runs: [BOTH_RED], baseRuns: [ONE_RED], reading: { mentions: ['test_other'] } },
      'verified',
    ],
    [
      'a test that the change wrote',
      [],
      { runs: [run(['-tests/test_b.py::test_new'])], baseRuns: [GREEN], head: { 'tests/test_b.py': 'x' } },
      'contradicted',
    ],
    ['no run of the base', [], { runs: [ONE_RED] }, 'unverifiable'],
    ['a base run of other tests', [], { runs: [ONE_RED], baseRuns: [run([`+${B}`])] }, 'unverifiable'],
    ['a test that the base skipped', [], { runs: [ONE_RED], baseRuns: [run([`~${A}`, `+${B}`])] }, 'unverifiable'],
    ['a cut-off base', [], { runs: [ONE_RED], baseRuns: [log(1, [], { outcome: 'incomplete' })] }, 'unverifiable'],
    [
      'a base that did not load',
      [],
      { runs: [ONE_RED], baseRuns: [log(0, ['-tests/test_b.py::tests/test_b.py'])] },
      'unverifiable',
    ],
    ['two exit codes', [], { runs: [EXIT_ONLY], baseRuns: [EXIT_ONLY] }, 'unverifiable'],
    ['an exit code against a green base', [], { runs: [EXIT_ONLY], baseRuns: [GREEN] }, 'contradicted'],
    ['a nameless failure beside an old one', [], { runs: [ONE_RED, EXIT_ONLY], baseRuns: [ONE_RED] }, 'unverifiable'],
    ['failures that only the author saw', ['test_old'], { runs: [GREEN], baseRuns: [GREEN] }, 'unverifiable'],
    ['a named failure without a run of the head', ['test_old'], { baseRuns: [ONE_RED] }, 'verified'],
  ])('judges %s', (_, names, world, verdict) => {
    expect(excuse(names, world)?.verdict).toBe(verdict);
  });

  it.each([
    ["No module named 'cart._native'", 'unverifiable'],
    ["KeyError: 'rate'", 'unverifiable'],
    ['assert 7 == 2', 'verified'],
    ['AssertionError: assert 1 ...', 'verified'],
  ])('compares the failure with %j on the base', (lack, verdict) => {
    const saying = (message: string) => [{ ...ONE_RED, cases: ONE_RED.cases.map((test) => ({ ...test, message })) }];
    const world = { runs: saying('assert 1 == 2'), baseRuns: saying(lack) };
    expect(excuse([], world)?.verdict).toBe(verdict);
  });

  it('tells the new failure from the old', () => {
    expect(excuse([], { runs: [BOTH_RED], baseRuns: [ONE_RED] })?.reason).toBe(
      '`test_other` fails with this change, but not on the base. Only `test_old` fails there too.',
    );
  });
});
