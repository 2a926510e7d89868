import type { Proof, ProofQuery } from '../model/proof.js';
import { changedPaths, runInScratch } from './base-run.js';
import type { SourceContext } from './source-options.js';

/** Runs the change's tests in a scratch worktree, on the code that the query names. */
export async function prove(
  { testFiles, code }: ProofQuery,
  command: string,
  userRoot: string,
  context: SourceContext,
): Promise<Proof> {
  const { base, head } = context.comparison;
  const run = { command, userRoot, commit: base, overlay: { from: head, paths: testFiles } };
  const broken = code.type === 'broken' ? code.sourceFiles : [];
  const variants = {
    base: { ...run, on: 'the base code' },
    head: { ...run, on: 'a copy of the head', overlay: { from: head, paths: await changedPaths(context) } },
    broken: { ...run, on: 'broken base code', broken },
  };
  const tests = await runInScratch(variants[code.type], context);
  return tests.totals === null
    ? { state: 'impossible', why: tests.absence ?? 'No test ran.' }
    : { state: 'ran', tests };
}
