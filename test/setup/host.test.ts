import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { gitIn } from '../../src/change/git.js';
import { detectHost } from '../../src/setup/host.js';
import { projectAt } from '../../src/setup/project.js';
import { CLI, claimcheck, runProgram } from '../support/cli.js';
import { createRepository, repositoryAt, temporaryFolder } from '../support/repository.js';

it.each([
  ['git@github.com:acme/shop.git', 'Jenkinsfile', true, /^Make the check required[^\n]*$/],
  ['https://git.acme.example/shop', '.github/workflows/ci.yml', true, /^Make the check required[^\n]*$/],
  ['https://me:secret@git.acme.example/github', 'Jenkinsfile', true, /`git\.acme\.example` may not be.*CHANGE_TARGET/s],
  ['ssh://git@git.acme.example:22/shop', '.gitlab-ci.yml', false, /not on GitHub.*CI_MERGE_REQUEST_DESCRIPTION/s],
  ['git@bitbucket.org:acme/shop.git', '.github/workflows/ci.yml', false, /BITBUCKET_PR_DESTINATION_BRANCH/],
  ['../shop.git', 'README.md', true, /No remote shows/],
])('takes %s with %s for GitHub: %s', async (url, file, mayBeGitHub, said) => {
  const { root, git, write } = repositoryAt(temporaryFolder());
  git('init', '--quiet', '--template=');
  git('remote', 'add', 'origin', url);
  write({ [file]: '' });
  const host = await detectHost(projectAt(root), gitIn(root));
  expect([host.mayBeGitHub, host.steps.join('\n')]).toEqual([mayBeGitHub, expect.stringMatching(said)]);
});

it.skipIf(process.platform === 'win32')(
  'on GitLab, init writes no workflow, and shows commands that work',
  async () => {
    const { root, git, commit } = createRepository({ '.gitlab-ci.yml': '', 'a.md': 'a\n', 'b.md': 'b\n' });
    git('remote', 'add', 'origin', root);
    commit({ 'a.md': 'more\n' });
    const { stdout } = await claimcheck(['init', '--yes', '--agents', 'none'], { cwd: root });
    expect(existsSync(join(root, '.github/workflows'))).toBe(false);
    const commands = /git fetch.*\n.*/.exec(stdout)?.[0].replace('claimcheck', `"${process.execPath}" "${CLI}"`);
    const env = { CI_MERGE_REQUEST_TARGET_BRANCH_NAME: 'main', CI_MERGE_REQUEST_DESCRIPTION: 'Fixed `b.md`.' };
    const exit = await runProgram('sh', ['-c', commands], { cwd: root, env });
    expect(exit).toMatchObject({ code: 1, stdout: expect.stringContaining('b.md') });
  },
);
