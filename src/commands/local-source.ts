import type { CommandOutcome } from '../model/command.js';
import type { RunSource } from '../model/ports.js';
import type { Proof } from '../model/proof.js';
import type { Notice } from '../model/result.js';
import type { Settings } from '../model/settings.js';
import { noTestEvidence, type TestEvidence } from '../model/test-run.js';
import { once } from '../text/once.js';
import { remembered } from '../text/remembered.js';
import type { LocalSourceOptions, SourceContext } from './source-options.js';

export type { LocalSourceOptions };

export function hasCommands({ testCommand, lintCommand, typecheckCommand, buildCommand, commands }: Settings): boolean {
  return [testCommand, lintCommand, typecheckCommand, buildCommand, ...commands].some(Boolean);
}

/** Evidence from the result files and commands that the settings name. With none named, nothing more is loaded. */
export function localSource(options: LocalSourceOptions): RunSource {
  const { settings, forbidden } = options;
  const notices = new Map<string, Notice>();
  const context: SourceContext = { ...options, notify: (notice) => notices.set(notice.message, notice) };
  const testCommand = forbidden === undefined ? settings.testCommand : null;

  const results = once(async () => (await import('./given-results.js')).givenResults(context));
  const checkout = once(async () => (await import('./checkout.js')).openCheckout(context));
  const testRun = once(async () => {
    if (testCommand === null) return null;
    const { runTests } = await import('./test-command.js');
    const { root, countCaveat } = await checkout();
    const ran = await runTests({ command: testCommand, root, directory: options.directory, on: null }, context);
    return { ...ran, evidence: { ...ran.evidence, countCaveat: ran.evidence.countCaveat ?? countCaveat } };
  });
  const absence = (advice: string): string =>
    settings.testCommand && forbidden ? `The test command was not run. ${forbidden}` : advice;

  const outcomes = new Map<string, Promise<CommandOutcome>>();
  async function outcomeOf(command: string): Promise<CommandOutcome> {
    const ran = command === testCommand ? await testRun() : null;
    const { runConfigured } = await import('./configured-command.js');
    return ran?.outcome ?? runConfigured({ command, root: (await checkout()).root, on: null }, context);
  }

  const proofs = new Map<string, Promise<Proof>>();
  /** The head's run comes first, since a run elsewhere may write to the same result files. */
  const afterHeadRun = async (): Promise<string> => {
    await testRun();
    return (await checkout()).root;
  };

  const tests = once(async (): Promise<TestEvidence> => {
    const ran = await testRun();
    if (ran !== null) return ran.evidence;
    if (settings.testResults.length > 0) return (await results()).head();
    return noTestEvidence(absence('No test run was given. Set `test-results` or `test-command`.'));
  });

  return {
    tests,
    baseTests: once(async () => {
      if (settings.baseTestResults.length > 0) return (await results()).base();
      if (testCommand === null)
        return noTestEvidence(absence('No test run of the base was given. Set `base-test-results` or `test-command`.'));
      const { runBase } = await import('./base-tests.js');
      return runBase(testCommand, await afterHeadRun(), await tests(), context);
    }),
    async commands(query) {
      if (!hasCommands(settings) || forbidden !== undefined) return [];
      const { commandsFor } = await import('./command-choice.js');
      const found: CommandOutcome[] = [];
      for (const command of commandsFor(query, settings))
        found.push(await remembered(outcomes, command, () => outcomeOf(command)));
      return found;
    },
    prove: (query) =>
      remembered(proofs, JSON.stringify(query), async (): Promise<Proof> => {
        if (!settings.proveTests) return { state: 'off' };
        if (testCommand === null) return { state: 'impossible', why: absence('`prove-tests` needs `test-command`.') };
        return (await import('./proof.js')).prove(query, testCommand, await afterHeadRun(), context);
      }),
    resultFiles: once(async () =>
      settings.testResults.length + settings.baseTestResults.length === 0 ? [] : (await results()).inChange(),
    ),
    notices: () => [...notices.values()],
  };
}
