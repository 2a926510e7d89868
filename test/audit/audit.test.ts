import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { claimcheck } from '../support/cli.js';
import { createRepository, type Files, temporaryFolder } from '../support/repository.js';

const TRAILER = '\n\nCo-authored-by: Claude <noreply@anthropic.com>';

function history() {
  const repository = createRepository({ 'cart.js': 'a', 'order.js': 'a' });
  const honest = repository.commit(
    { 'cart.js': 'b' },
    `Fix the total\n\nFixed \`cart.js\`. All 12 tests pass.${TRAILER}`,
  );
  const human = repository.commit({ 'cart.js': 'c' }, 'Fix the order\n\nFixed `order.js`.');
  const lie = repository.commit({ 'cart.js': 'd' }, `Fix the \u001B[2J order\n\nFixed \`order.js\`.${TRAILER}`);
  return { ...repository, honest, human, lie };
}

async function auditJson(cwd: string, ...flags: string[]) {
  const exit = await claimcheck(['audit', '--format', 'json', ...flags], { cwd });
  expect(exit.code).toBe(0);
  return JSON.parse(exit.stdout);
}

const ids = (commits: { id: string }[]) => commits.map(({ id }) => id);

test('prints what would have been contradicted, and how often the gate would have been red', async () => {
  const { root, lie, honest } = history();
  const { code, stdout, stderr } = await claimcheck(['audit'], { cwd: root });
  expect(code).toBe(0);
  expect(stderr).toContain('checking 2 commits');
  expect(stdout).toContain(lie.slice(0, 10));
  expect(stdout).toContain('✗ file  "Fixed `order.js`');
  expect(stdout).not.toContain(honest.slice(0, 10));
  expect(stdout).not.toContain('\u001B');
  expect(stdout).toMatch(/red on 1 of 2 commits \(50%\)\.\n$/);
});

test('gives every commit as JSON, also from a bare repository', async () => {
  const { root, git, lie, honest } = history();
  const bare = temporaryFolder();
  git('clone', '--quiet', '--bare', root, bare);
  expect(await auditJson(root, '--repo', bare)).toMatchObject({
    schema: 1,
    head: lie,
    summary: {
      searched: 4,
      checked: 2,
      red: 1,
      withoutClaims: 0,
      claims: { verified: 1, contradicted: 1 },
      causes: { file: 1 },
    },
    commits: [
      { id: lie, agent: 'Claude', conclusion: 'fail', claims: [{ subject: 'order.js', verdict: 'contradicted' }] },
      { id: honest, subject: 'Fix the total', conclusion: 'pass' },
    ],
    skipped: [],
  });
});

test('chooses commits by --last, --head and --all', async () => {
  const { root, lie, human, honest } = history();
  expect(ids((await auditJson(root, '--last', '1', '--head', human)).commits)).toEqual([honest]);
  expect(ids((await auditJson(root, '--last', '2', '--all')).commits)).toEqual([lie, human]);
});

test('skips the commit at the edge of a shallow clone', async () => {
  const { root, git, lie, honest } = history();
  const clone = temporaryFolder();
  git('clone', '--quiet', '--depth=3', pathToFileURL(root).href, clone);
  const { commits, skipped } = await auditJson(clone);
  expect(ids(commits)).toEqual([lie]);
  expect(skipped).toMatchObject([{ id: honest, reason: expect.stringContaining('--unshallow') }]);
});

test("applies today's settings, but runs none of their commands and sets report-only aside", async () => {
  const { root, commit, lie, human, honest } = history();
  const command = `node -e "require('fs').writeFileSync('ran', '')"`;
  const settings = {
    'report-only': true,
    'agent-markers': ['Fix the order'],
    'test-command': command,
    'lint-command': command,
  };
  commit({ '.github/claimcheck.yml': JSON.stringify(settings) });
  const { commits, summary } = await auditJson(root);
  expect(ids(commits)).toEqual([lie, human, honest]);
  expect(summary.red).toBe(2);
  expect(existsSync(join(root, 'ran'))).toBe(false);
});

function merged(message: string, ...commits: [Files, string][]) {
  const repository = createRepository({ 'cart.js': 'a', 'order.js': 'a' });
  for (const [files, words] of commits) repository.commit(files, words + TRAILER);
  repository.git('checkout', '--quiet', 'main');
  repository.commit({ 'tax.js': 'a' });
  repository.git('merge', '--quiet', '--no-ff', '--message', message, 'work');
  return repository;
}

const TITLE = 'Merge pull request #7 from acme/work\n\nFix the total';

test('judges a merged pull request as a whole, and does not accuse its follow-up commits', async () => {
  const { root } = merged(
    TITLE,
    [{ 'cart.js': 'b', 'draft.js': 'a' }, 'Fix the total\n\nAdded `draft.js`.'],
    [{ 'draft.js': null, 'README.md': 'a' }, 'Address the review\n\nFixed `cart.js`.'],
    [{ 'README.md': 'b' }, 'Reword\n\nDocumentation only.'],
  );
  expect(await auditJson(root)).toMatchObject({
    summary: { searched: 3, checked: 1, red: 0 },
    commits: [{ subject: 'Fix the total', merged: 3, agent: 'Claude' }],
  });
});

test.each([
  ['a commit of it', TITLE, 'Fixed `order.js`.'],
  ['its description', `${TITLE}\n\nFixed \`order.js\`.`, 'More'],
])('finds a false statement in %s', async (_, message, words) => {
  const { root } = merged(message, [{ 'cart.js': 'b' }, 'Start'], [{ 'cart.js': 'c' }, `Go on\n\n${words}`]);
  expect((await auditJson(root)).summary).toMatchObject({ checked: 1, red: 1 });
});

test('judges a merged pull request from its merge base, although the base has gained the same edit', async () => {
  const { root } = merged(TITLE, [{ 'tax.js': 'a' }, 'Add the tax\n\nAdded `tax.js`.']);
  expect((await auditJson(root)).summary).toMatchObject({ checked: 1, red: 0, claims: { verified: 1 } });
});

test('looks through the merge of a release to the pull requests in it', async () => {
  const { root } = merged(
    "Merge branch 'next'",
    [{ 'cart.js': 'b' }, 'Tidy (#1)'],
    [{ 'cart.js': 'c' }, 'Polish (#2)'],
  );
  const { stdout } = await claimcheck(['audit'], { cwd: root });
  expect(stdout).toContain('2 of 2 descriptions gave nothing to check.');
});

test('says what to do when it finds no agent', async () => {
  const { stdout } = await claimcheck(['audit'], { cwd: createRepository().root });
  expect(stdout).toMatch(/^Found no agent-written commit among 1 commit\.\n.*--all/);
});

test.each([
  [['--last', '0'], '--last must be a whole number above 0'],
  [['--head', 'nowhere'], '`nowhere` is not a commit'],
])('refuses %j', async (flags, message) => {
  const exit = await claimcheck(['audit', ...flags], { cwd: createRepository().root });
  expect(exit).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
});
