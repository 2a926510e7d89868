// Gradle and Bazel replay a test's last result while its declared inputs are the same, though a file or service that
// it reads has changed. Neither takes an order against that from the environment, so it goes into the command.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestRun } from '../model/test-run.js';
import { REPLAYED_BY_GRADLE } from '../runs/reading.js';

/** What Gradle says if it cannot use our script, as when its launcher starts it in a container. */
export const GRADLE_REFUSAL: RegExp = /[Ii]nitialization script '[^'\n]*claimcheck\.gradle'/;

/** Bazel's line for a test that it did not run, or a summary of more passes than tests that it ran. */
export const BAZEL_REPLAY: RegExp = /\(cached\) PASSED|Executed (\d+) out of \d+ tests?: (?!\1 )\d+ tests? pass/;

/** Unlike `--rerun-tasks`, this leaves compiled code in its cache. It keeps to what old versions have, or asks first. */
const GRADLE_SCRIPT = `
gradle.beforeProject { project ->
  def type = Test.superclass.simpleName == 'AbstractTestTask' ? Test.superclass : Test
  def tests = project.tasks.withType(type)
  def never = org.gradle.api.specs.Specs.satisfyNone()
  def afresh = { task ->
    task.outputs.upToDateWhen(never)
    if (task.outputs.respondsTo('cacheIf')) task.outputs.cacheIf(never)
  }
  tests.respondsTo('configureEach') ? tests.configureEach(afresh) : tests.all(afresh)
}
`;

/** Where a program's name may stand. After any other word, it may be run elsewhere, as by `docker` or `ssh`. */
const START = String.raw`(?:^|[;&|(\n])\s*(?:(?:\w+=\S*|env|exec|time|sh|bash|call)\s+)*(?:[\w./\\-]*[/\\])?`;
const GRADLE = String.raw`gradlew?(?:\.bat)?`;
const BAZEL = String.raw`bazel(?:isk|w)?(?:\s+--[^\s'"]+)*\s+(?:test|coverage)`;
/** Quoted text, escapes, comments and here-documents are matched too, so that nothing in them is taken for a call. */
const PIECE = new RegExp(
  String.raw`${START}(?:(${GRADLE})|(${BAZEL}))(?=\s|$)(?!\s*\()|'[^']*'|"(?:\\[^]|[^"\\])*"|\\[^]|(?<!\S)#.*|<<[^]*`,
  'g',
);

export interface Uncached {
  line: string;
  env: Record<string, string>;
}

/** The command, with each call of Gradle or Bazel that it makes itself told to run the tests. Later flags outrank ours. */
export function withoutResultCaches(command: string, scratch: string): Uncached {
  const variable = process.platform === 'win32' ? '%CLAIMCHECK_GRADLE%' : '$CLAIMCHECK_GRADLE';
  const env: Uncached['env'] = {};
  const line = command.replace(PIECE, (piece: string, gradle?: string, bazel?: string): string => {
    if (gradle === undefined) return bazel === undefined ? piece : `${piece} --nocache_test_results`;
    env.CLAIMCHECK_GRADLE = join(scratch, 'claimcheck.gradle');
    return `${piece} --init-script "${variable}"`;
  });
  if (env.CLAIMCHECK_GRADLE !== undefined) writeFileSync(env.CLAIMCHECK_GRADLE, GRADLE_SCRIPT);
  return { line, env };
}

/** Why a passing run is no evidence, and the way out; null if nothing was replayed. */
export function replayIn(runs: readonly TestRun[], sawBazelReplay: boolean): string | null {
  const byGradle = runs.some(({ countCaveat }) => countCaveat === REPLAYED_BY_GRADLE);
  if (!byGradle && !sawBazelReplay) return null;
  const [tool, flag] = byGradle ? ['Gradle', '--rerun-tasks'] : ['Bazel', '--nocache_test_results'];
  return `${tool} replayed earlier results instead of running the tests. Call it directly in \`test-command\`, or give it \`${flag}\`.`;
}
