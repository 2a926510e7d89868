import { findCheckout, holdsHead } from '../change/checkout.js';
import type { Comparison } from '../change/comparison.js';
import { runCommand } from '../commands/command.js';
import type { Criterion, CriterionRun } from '../model/contract.js';
import type { Progress } from '../model/ports.js';
import type { Secrets, Settings } from '../model/settings.js';

export interface RunContext {
  comparison: Comparison;
  settings: Settings;
  secrets: Secrets;
  /** Why none may run here, if none may. */
  forbidden: string | null;
  progress: Progress;
}

async function workplace({ comparison, forbidden }: RunContext): Promise<{ directory: string } | { why: string }> {
  if (forbidden !== null) return { why: forbidden };
  const { repository, headCommit } = comparison;
  const { root } = repository;
  if (root !== null && (headCommit === null || holdsHead(await findCheckout(root), headCommit)))
    return { directory: root };
  return { why: 'The commit is not checked out. Check it out first; in a workflow, add actions/checkout.' };
}

async function run(
  command: string,
  directory: string,
  { settings, secrets, progress }: RunContext,
): Promise<CriterionRun> {
  const { exitCode, timedOut, excerpt } = await progress(`Running ${command}`, () =>
    runCommand({ command, directory, secrets, timeoutSeconds: settings.commandTimeout, mergeOutput: true }),
  );
  const status = timedOut ? 'unfinished' : exitCode === 0 ? 'passed' : 'failed';
  return { name: command, from: 'command', status, exitCode, excerpt, url: null };
}

/** Runs the commands of these criteria, each distinct one once, in the repository's root. */
export async function runCriteria(
  criteria: readonly Criterion[],
  context: RunContext,
): Promise<Map<string, CriterionRun>> {
  const place = await workplace(context);
  const byCommand = new Map<string, CriterionRun>();
  const runs = new Map<string, CriterionRun>();
  for (const { id, command } of criteria) {
    if (command === null) continue;
    const outcome =
      byCommand.get(command) ??
      ('why' in place ? { status: 'not-run', ...place } : await run(command, place.directory, context));
    byCommand.set(command, outcome);
    runs.set(id, outcome);
  }
  return runs;
}
