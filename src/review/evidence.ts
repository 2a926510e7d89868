import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isRepositoryPath } from '../change/snapshot.js';
import type { TestEvidence, TestRun } from '../model/test-run.js';
import { decodeText, isBinary } from '../text/decode-text.js';
import { MAX_FILE_BYTES } from '../text/limits.js';

const TEST_RUNS_PATH = '.claimcheck/test-runs.txt';
const MAX_LOGS = 20;
const MAX_CASES = 5000;

function describeRun({ runner, source, outcome, passed, failed, skipped, cases }: TestRun): string[] {
  const counts = Object.entries({ passed, failed, skipped }).flatMap(([name, count]) =>
    count === null ? [] : `${count} ${name}`,
  );
  const lines = cases
    .slice(0, MAX_CASES)
    .map(
      ({ status, file, suite, name, message }) =>
        `  ${status}: ${[file, suite, name, message].filter(Boolean).join(' > ')}`,
    );
  return [`Run of ${runner}, from ${source}: ${[outcome, ...counts].join(', ')}`, ...lines];
}

/** Follows no symlink, so that naming a log cannot send some other file of this machine to the model. */
function readLog(root: string, path: string): string | null {
  const file = join(realpathSync.native(root), path);
  if (!isRepositoryPath(path) || /(?:^|\/)\.git\//i.test(path) || !existsSync(file)) return null;
  const stats = statSync(file);
  if (realpathSync.native(file) !== file || !stats.isFile() || stats.size > MAX_FILE_BYTES) return null;
  const bytes = readFileSync(file);
  return isBinary(bytes) ? null : decodeText(bytes);
}

export interface EvidenceSources {
  root: string | null;
  /** Result files, and the logs that the report cites. */
  logs: readonly string[];
  tests: TestEvidence;
}

/** The test runs and logs that a reviewer may read beside the head, by path. */
export function gatherEvidence({ root, logs, tests }: EvidenceSources): Map<string, string> {
  const evidence = new Map<string, string>();
  if (tests.runs.length > 0) evidence.set(TEST_RUNS_PATH, `${tests.runs.flatMap(describeRun).join('\n')}\n`);
  for (const path of [...new Set(logs)].slice(0, MAX_LOGS)) {
    const text = root === null ? null : readLog(root, path);
    if (text !== null) evidence.set(path, text);
  }
  return evidence;
}
