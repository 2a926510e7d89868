import { readFileSync, statSync } from 'node:fs';
import { snapshotOf } from '../change/snapshot.js';
import { noTestEvidence, type TestEvidence, type TestRun } from '../model/test-run.js';
import { mergeRuns } from '../runs/index.js';
import { once } from '../text/once.js';
import { remembered } from '../text/remembered.js';
import { type FoundFile, findFiles } from './find-files.js';
import { oldResults } from './old-results.js';
import {
  noMatch,
  pathsInRepository,
  type ReadFile,
  readResultFile,
  runsIn,
  type SkipReason,
  skipMessage,
} from './result-file.js';
import type { SourceContext } from './source-options.js';

export interface GivenResults {
  head(): Promise<TestEvidence>;
  base(): Promise<TestEvidence>;
  /** The result files among the change's files. */
  inChange(): Promise<string[]>;
}

interface ResultFile extends FoundFile {
  source: string;
  inRepository: string[];
}

/** A checkout may have rewritten the line ends. */
function hasContent(path: string, blob: Buffer | undefined): boolean {
  if (blob === undefined) return true;
  const plain = (bytes: Buffer): string => bytes.toString('latin1').replaceAll('\r\n', '\n');
  return statSync(path).size <= 2 * blob.length && plain(readFileSync(path)) === plain(blob);
}

/** Finds the files that git, not a test run, put there. One that a run has since written over is evidence. */
async function fromGit(
  files: readonly ResultFile[],
  { comparison }: SourceContext,
): Promise<Map<ResultFile, SkipReason>> {
  const { repository, base, headCommit, checkedOut } = comparison;
  const paths = files.flatMap(({ inRepository }) => inRepository);
  const skips = new Map<ResultFile, SkipReason>();
  if (paths.length === 0) return skips;
  const committed = headCommit === null && checkedOut !== null ? snapshotOf(repository, checkedOut) : comparison.head;
  const [before, after, blobs] = await Promise.all([
    base.entries(paths),
    committed.entries(paths),
    committed.bytes(paths),
  ]);
  for (const file of files) {
    const path = file.inRepository.find((inner) => after.get(inner) && hasContent(file.path, blobs.get(inner)));
    if (path === undefined) continue;
    if (after.get(path)?.id !== before.get(path)?.id) skips.set(file, 'committed');
    else if (!file.isNamed) skips.set(file, 'tracked');
  }
  return skips;
}

/** The files that `test-results` and `base-test-results` name, as they were before any command ran. */
export function givenResults(context: SourceContext): GivenResults {
  const { comparison, settings, secrets, directory, notify } = context;
  const { root } = comparison.repository;
  const folders = root === null ? [directory] : [directory, root];

  async function find(setting: string, patterns: readonly string[], isRequired: boolean): Promise<ResultFile[]> {
    const files = new Map<string, ResultFile>();
    for (const pattern of patterns) {
      const found = await findFiles(pattern, folders);
      if (found.length === 0 && isRequired)
        throw noMatch(setting, pattern, folders, 'Run the tests first, or correct the path.');
      for (const file of found) {
        const inRepository = pathsInRepository(file.path, root);
        files.set(file.path, {
          ...file,
          inRepository,
          source: inRepository[0] ?? (file.isNamed ? pattern : file.path),
        });
      }
    }
    return [...files.values()];
  }

  const readings = new Map<ResultFile, Promise<TestRun[]>>();
  const read = (file: ResultFile): Promise<TestRun[]> =>
    remembered(readings, file, () => readResultFile(file.path, { source: file.source }, secrets));

  async function evidenceOf(files: readonly ResultFile[], side: 'head' | 'base'): Promise<TestEvidence> {
    const skips = await fromGit(files, context);
    const whyOld = oldResults(comparison, settings.baseTestResults.length > 0);
    const kept: (ReadFile & { file: ResultFile })[] = [];
    for (const file of files.filter((each) => !skips.has(each))) {
      const runs = await read(file);
      const why = side === 'head' ? await whyOld({ ...file, isInCheckout: file.inRepository.length > 0, runs }) : null;
      if (why === null) kept.push({ ...file, origin: { source: file.source }, runs, file });
      else skips.set(file, why);
    }
    const { runs, foreign } = runsIn(kept);
    for (const { file } of foreign) skips.set(file, 'foreign');
    const evidence = mergeRuns(runs);
    const messages = [...new Set(skips.values())].map((why) => {
      const names = files.filter((file) => skips.get(file) === why).map(({ source }) => source);
      return skipMessage(names, why);
    });
    for (const message of messages) notify({ message, prominent: evidence.totals === null });
    if (evidence.totals !== null) return evidence;
    return noTestEvidence(
      [
        ...messages,
        context.forbidden && settings.testCommand ? context.forbidden : 'Give the output of a real test run.',
      ].join(' '),
    );
  }

  // A test command is yet to write its files.
  const headFiles = once(() => find('test-results', settings.testResults, settings.testCommand === null));
  const baseFiles = once(() => find('base-test-results', settings.baseTestResults, true));

  return {
    head: async () => evidenceOf(await headFiles(), 'head'),
    base: async () => evidenceOf(await baseFiles(), 'base'),
    async inChange() {
      const changed = new Set((await comparison.change()).files.map(({ path }) => path));
      const paths: string[] = [];
      for (const file of [...(await headFiles()), ...(await baseFiles())]) {
        const own = file.inRepository.filter((path) => changed.has(path));
        // A wide glob must not hide a file such as `pom.xml` from the change.
        if (own.length > 0 && (file.isNamed || (await read(file)).length > 0)) paths.push(...own);
      }
      return paths;
    },
  };
}
