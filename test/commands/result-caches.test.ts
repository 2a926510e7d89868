import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { withoutResultCaches } from '../../src/commands/result-caches.js';
import { sample } from '../runs/samples.js';
import { PROJECT_ROOT } from '../support/cli.js';
import { createRepository, temporaryFolder } from '../support/repository.js';
import { sourceIn } from './support.js';

const BAZEL_CACHED = readFileSync(join(PROJECT_ROOT, 'test/fixtures/execute/bazel-cached.txt'), 'utf8');

function marked(command: string): string {
  return withoutResultCaches(command, temporaryFolder()).line.replace(
    /--init-script "\S+"|--nocache_test_results/g,
    '+',
  );
}

it.each([
  './gradlew + test',
  'gradle + -q test --tests "Till*"',
  'cd api && CI=1 ../gradlew + check; .\\gradlew.bat + test',
  '(cd api && sh gradlew + test)',
  'bazel test + //...',
  'bazelisk --batch coverage + -- //... -//slow/...',
  'bazel build //... && bazel test + //...',
])('tells the build tool to run its tests: %s', (expected) => {
  expect(marked(expected.replaceAll(' +', ''))).toBe(expected);
});

it.each([
  'docker run image ./gradlew test',
  "docker run image sh -c 'cd api && ./gradlew test'",
  'ssh host "cd api; bazel test //..."',
  'ssh host cd api \\; gradle test',
  'cat <<END | sh\ngradle test\nEND',
  'cd gradle && make test',
  'gradle-profiler test',
  'gradle () { make "$@"; }',
  'bazel run //:test',
])('leaves alone %j', (command) => {
  expect(marked(command)).toBe(command);
});

describe('behind a script', () => {
  async function evidenceOf(output: string | Uint8Array, exitCode: number = 0) {
    const script = `process.stdout.write(require('node:fs').readFileSync('output')); process.exitCode = ${exitCode};`;
    const { root } = createRepository({ 'run.cjs': script, output });
    return (await sourceIn(root, { testCommand: 'node run.cjs' })).tests('needed');
  }

  it.each([
    ['Gradle', sample('gradle/cached-v9.txt')],
    ['Gradle', sample('gradle/cached.txt')],
    ['Bazel', BAZEL_CACHED],
    ['Bazel', BAZEL_CACHED.replace(/.*\(cached\).*/, '')],
  ])('a pass that %s replayed is no evidence', async (tool, output) => {
    expect(await evidenceOf(output)).toMatchObject({
      totals: null,
      absence: expect.stringMatching(`^${tool} replayed`),
    });
  });

  it('a fresh pass counts, and so does a failure beside a replay', async () => {
    expect((await evidenceOf(sample('gradle/green-v9.txt'))).totals?.outcome).toBe('passed');
    expect((await evidenceOf('Executed 2 out of 2 tests: 2 tests pass.\n')).totals?.outcome).toBe('passed');
    expect((await evidenceOf(BAZEL_CACHED, 3)).totals?.outcome).toBe('failed');
  });
});

it.skipIf(process.platform === 'win32')('runs the command as it was if Gradle cannot find the script', async () => {
  const refusal = `echo "The specified initialization script '$2' does not exist."; exit 1`;
  const passing = 'echo "> Task :test"; echo "BUILD SUCCESSFUL in 1s"';
  const { root } = createRepository({
    gradlew: `#!/bin/sh\nif [ "$1" = --init-script ]; then ${refusal}; fi\n${passing}\n`,
  });
  chmodSync(join(root, 'gradlew'), 0o755);
  const source = await sourceIn(root, { testCommand: './gradlew test' });
  expect((await source.tests('needed')).totals?.outcome).toBe('passed');
});
