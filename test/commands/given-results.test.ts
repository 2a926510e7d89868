import { rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.js';
import { junit, sourceIn } from './support.js';

async function read(root: string, testResults: string[], more = {}) {
  const source = await sourceIn(root, { testResults }, more);
  const { totals, runs, absence } = await source.tests('needed');
  const notices = source.notices().map(({ message }) => message);
  return { totals, absence, notices, sources: runs.map((run) => run.source), own: await source.resultFiles() };
}

describe('result files', () => {
  it('are found by name, folder and glob, also with glob characters in their path', async () => {
    const { root, write } = createRepository();
    write({ 'out [1]/a(x).xml': junit('pass'), 'out [1]/.deep/b.xml': junit('fail', 'pass') });
    const both = ['out [1]/.deep/b.xml', 'out [1]/a(x).xml'];
    expect((await read(root, ['out [1]/a(x).xml'])).sources).toEqual([both[1]]);
    expect((await read(root, ['out [1]/*.xml'])).sources).toEqual([both[1]]);
    for (const patterns of [
      ['out [1]'],
      ['**/*.xml'],
      ['out*'],
      [join(root, '**', '*.{xml,log}')],
      ['./out [1]/', '**/b.xml'],
    ]) {
      expect((await read(root, patterns)).sources).toEqual(both);
    }
  });

  it('are looked up in the given folder first, then in the root', async () => {
    const { root, write } = createRepository();
    const directory = temporaryFolder();
    write({ 'a.xml': junit('fail'), 'b.xml': junit('pass', 'pass') });
    writeFiles(directory, { 'a.xml': junit('pass') });
    expect((await read(root, ['a.xml'], { directory })).totals?.outcome).toBe('passed');
    expect((await read(root, ['b.xml'], { directory })).totals?.passed).toBe(2);
  });

  it.each(['testResults', 'baseTestResults'])('must exist if %s names them', async (setting) => {
    const source = await sourceIn(createRepository().root, { [setting]: ['reports/*.xml'] });
    await expect(source.resultFiles()).rejects.toThrow(
      /test-results`: no file matches `reports\/\*\.xml` in .* Run the tests first/,
    );
  });

  it('are named and skipped if they are no report, and then stay part of the change', async () => {
    const { root, write } = createRepository();
    write({ 'junit.xml': junit('pass'), 'pom.xml': '<project/>' });
    expect(await read(root, ['*.xml'])).toMatchObject({
      totals: { passed: 1 },
      notices: ['Skipped `pom.xml`: no test report in a known format.'],
      own: ['junit.xml'],
    });
  });

  it.each([undefined, 'work'])('are no evidence if the change committed them (head: %s)', async (head) => {
    const { root, commit } = createRepository();
    commit({ 'junit.xml': junit('pass') });
    expect(await read(root, ['junit.xml'], { head })).toMatchObject({
      totals: null,
      absence: expect.stringContaining('`junit.xml`: committed by this change'),
    });
  });

  it('are evidence once a run has written over the committed file', async () => {
    const { root, commit, write } = createRepository();
    commit({ 'junit.xml': junit('pass') });
    write({ 'junit.xml': junit('fail') });
    expect((await read(root, ['junit.xml'], { head: 'work' })).totals?.outcome).toBe('failed');
  });

  it("leave out the repository's own fixtures that a glob catches", async () => {
    const { root, write } = createRepository({ 'fixtures/red.xml': junit('fail') });
    write({ 'junit.xml': junit('pass', 'pass') });
    expect((await read(root, ['**/*.xml'])).totals).toMatchObject({ outcome: 'passed', passed: 2 });
  });
});

describe('beside a green report', () => {
  const report = (suite: string) => `<testsuite><testcase classname="${suite}" name="opens"/></testsuite>`;
  const totalsOf = async (root: string) =>
    (await (await sourceIn(root, { testResults: ['out'] })).tests('needed')).totals;

  it.each([
    ['b.xml', '', 'incomplete'],
    ['b.xml', 'Segmentation fault\n', 'incomplete'],
    ['coverage.xml', '<coverage/>', 'passed'],
    ['stderr.log', '', 'passed'],
  ])('%s with %j makes the run %s', async (name, text, outcome) => {
    const { root, write } = createRepository();
    write({ 'out/a.xml': report('Till'), [`out/${name}`]: text });
    expect((await totalsOf(root))?.outcome).toBe(outcome);
  });

  it('one of a class that the change deletes is not counted', async () => {
    const { root, write } = createRepository({
      'src/shop/TillTest.java': '',
      'src/shop/OldTest.java': 'class OldTest {}',
    });
    rmSync(join(root, 'src/shop/OldTest.java'));
    write({ 'out/a.xml': report('shop.TillTest'), 'out/b.xml': report('shop.OldTest') });
    expect((await totalsOf(root))?.passed).toBe(1);
  });

  it.each([5, 30 * 24 * 60])('one from %i minutes before the last edit is not counted', async (minutes) => {
    const { root, write } = createRepository();
    write({ 'till.py': 'x = 1\n', 'out/a.xml': report('Till'), 'out/b.xml': report('Drawer') });
    const earlier = new Date(Date.now() - minutes * 60 * 1000);
    utimesSync(join(root, 'out/b.xml'), earlier, earlier);
    expect((await totalsOf(root))?.passed).toBe(1);
  });
});
