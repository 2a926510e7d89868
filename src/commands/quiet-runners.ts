import { join } from 'node:path';
import { programsOf } from '../shell/test-programs.js';

export interface QuietOutput {
  /** Globs for the files that hold what the command does not print. */
  patterns: string[];
  /** Has pytest write one of them. */
  pytestOption: string;
}

/** Where Maven and Gradle leave their reports without being asked. */
const BUILD_REPORTS: Readonly<Record<string, string>> = {
  mvn: '**/target/*-reports/TEST-*.xml',
  gradle: '**/build/test-results/**/TEST-*.xml',
};

/** Where to see the tests of a command that keeps them to itself, as `mvn -q test` and `pytest > out` do. */
export function quietOutput(command: string, scratch: string): QuietOutput {
  // A file that is written several times, or added to, holds some other run than this one.
  const tests = programsOf(command).filter(({ runsTests, isInLoop }) => runsTests && !isInLoop);
  const files = command.includes('>>') ? [] : tests.flatMap(({ output }) => output ?? []);
  const reports = tests.flatMap(({ name }) => BUILD_REPORTS[name.replace(/ .*/, '')] ?? []);
  const patterns = [...reports, ...files.filter((file) => !/^\/dev\/|^nul$/i.test(file))];

  const [pytest, ...others] = tests.filter(({ name }) => name === 'pytest');
  const isLost =
    pytest &&
    others.length === 0 &&
    (pytest.output === null ? pytest.joint === '|' && !command.includes('tee') : patterns.length === 0);
  if (!isLost || /junit-?xml/.test(command)) return { patterns, pytestOption: '' };
  const report = join(scratch, 'pytest.xml');
  return { patterns: [...patterns, report], pytestOption: JSON.stringify(`--junitxml=${report}`) };
}
