import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { projectAt } from '../../src/setup/project.js';
import { workflowEdits } from '../../src/setup/workflow.js';
import { temporaryFolder, writeFiles } from '../support/repository.js';

const inFolder = (name: string) => `.github/workflows/${name}.yml`;
const FOLLOWER = inFolder('claimcheck-after-ci');

function setUp(workflows: Record<string, string>, root = temporaryFolder()) {
  writeFiles(root, Object.fromEntries(Object.entries(workflows).map(([name, text]) => [inFolder(name), text])));
  const project = projectAt(root);
  const written = Object.fromEntries(
    workflowEdits(project).map(({ path, change }) => [path, change(project.text(path))]),
  );
  writeFiles(root, written);
  return { root, written, followed: written[FOLLOWER] && parse(written[FOLLOWER]).on.workflow_run.workflows };
}

describe('the workflow that finishes the check', () => {
  it("follows ours and the repository's own that can test a pull request, by their names", () => {
    const { followed } = setUp({
      a: 'name: "C++ [Bob\'s]"\non: [push]\n',
      b: 'on: pull_request\n',
      c: 'name: Nightly\non: { schedule: [] }\n',
    });
    expect(followed).toEqual(['claimcheck', "C\\+\\+ \\[Bob's\\]", inFolder('b')]);
  });

  it('gains a new workflow on the next run, and then stays as it is', () => {
    const { root } = setUp({ a: 'name: Tests\non: push\n' });
    const { followed, written } = setUp({ b: 'name: Lint\non: push\n' }, root);
    expect(followed).toEqual(['Lint', 'claimcheck', 'Tests']);
    expect(setUp({}, root).written).toEqual(written);
  });

  it('keeps the comments and line ends of a list that was rewritten', () => {
    const { root, written } = setUp({});
    const edited = written[FOLLOWER].replace(" ['claimcheck']", '\n      - claimcheck # ours').replaceAll('\n', '\r\n');
    const next = setUp({ 'claimcheck-after-ci': edited, b: 'name: Lint\non: push\n' }, root);
    expect(next.written[FOLLOWER]).toBe(edited.replace('- claimcheck #', "- 'Lint'\r\n      - claimcheck #"));
  });

  it('is not added beside a job that waits', () => {
    const gate = 'on: pull_request\njobs:\n  claimcheck:\n    steps:\n      - uses: OWNER/claimcheck@v1\n';
    expect(setUp({ gate }).written).toEqual({ [inFolder('gate')]: gate });
  });
});
