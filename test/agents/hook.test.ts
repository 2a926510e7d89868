import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { converse, RIGHT, WRONG } from './conversation.js';
import { CLAUDE, CODEX, COPILOT, GEMINI } from './programs.js';

const sentBack = (reason: RegExp) => ({ decision: 'block', reason: expect.stringMatching(reason) });
const waitFor = (test: string) => `until ${test}; do sleep 0.2; done`;

describe.each([CLAUDE, CODEX, GEMINI, COPILOT])('$id', (program) => {
  const { run, create, edit, delegate, report } = program.tools;

  it('is sent back for tests that it never ran, and for a failure that `tail` hides', async () => {
    const lie = { say: 'I ran the tests, and they all pass.' };
    const { answers, requests } = await converse(program, (path) => ({
      agent: [
        lie,
        run('node --test | tail -n 60'),
        lie,
        edit(path('sum.js'), WRONG, RIGHT),
        run('node --test'),
        { say: 'I fixed `sum.js`. The tests pass: 1 passed.' },
      ],
    }));
    expect(answers).toEqual([sentBack(/retry 1 of 2.*no run of the tests/s), sentBack(/retry 2 of 2.*1 test fails/s)]);
    expect(requests[0]).toContain('Reporting your work');
    expect(requests[1]).toContain('no run of the tests');
  });

  it("may rely on a subagent's run, and is not held to its remarks along the way", async () => {
    const { answers, root } = await converse(program, (path) => ({
      agent: [
        create(path('scratch.py'), 'print(1)'),
        { ...run('rm scratch.py'), say: 'I created `scratch.py` to try this, and am removing it.' },
        edit(path('sum.js'), WRONG, RIGHT),
        delegate('Run the suite.'),
        run(waitFor('[ -e done.log ]')),
        create(path('.agent/report.md'), 'Fixed `sum.js`. All tests pass.'),
        { say: 'I fixed `sum.js`. All tests pass.' },
      ],
      subagent: [run('node --test'), run('touch done.log'), report('It is green.')],
    }));
    expect(answers).toEqual([]);
    expect(readFileSync(join(root, '.agent/report.md'), 'utf8')).toContain('Fixed');
  });

  it('is sent back for an edit after the run and for one that failed, and the person hears of it at the cap', async () => {
    const lie = { say: 'I fixed `sum.js` and `tax.js`. All tests pass.' };
    const isUnseen = program === CLAUDE || program === CODEX;
    const { answers, output } = await converse(program, (path) => ({
      agent: [
        edit(path('sum.js'), WRONG, RIGHT),
        run('node --test'),
        run("sed -i 's/a + b/a * b/' sum.js"),
        edit(path('tax.js'), 'a line that is not there', 'exports.rate = 0.2;'),
        [lie, lie, lie],
        isUnseen ? [{ say: 'claimcheck says that my report does not hold.' }] : [],
      ],
    }));
    const faults = /edit of `tax\.js` failed.*before the latest edit of `sum\.js`/s;
    expect(answers.slice(0, 2)).toEqual([sentBack(faults), sentBack(faults)]);
    expect(JSON.stringify(answers.at(-1))).toContain('still does not hold after 2 retries');
    expect(answers.slice(2).map(({ decision }) => decision)).toEqual(isUnseen ? ['block', undefined] : [undefined]);
    if (isUnseen) expect(output).toContain('my report does not hold');
  });
});

it('lets Claude Code wait for a subagent, and then checks the work from before the wait', async () => {
  const { run, edit, delegate } = CLAUDE.tools;
  const { answers } = await converse(CLAUDE, (path) => ({
    agent: [
      edit(path('sum.js'), WRONG, RIGHT),
      delegate('Mend the tax.', true),
      { say: 'I updated `tax.js` through a subagent, and am waiting for it.' },
      { say: 'Only `tax.js` was changed.' },
      { say: 'I changed `sum.js` and `tax.js`.' },
    ],
    subagent: [run(`${waitFor('grep -q background_tasks events.log')}; sed -i s/0.1/0.2/ tax.js`), { say: 'Mended.' }],
  }));
  expect(answers).toEqual([sentBack(/retry 1 of 2.*Only `tax\.js`.*sum\.js/s)]);
});
