import { setTimeout } from 'node:timers/promises';
import { type Comparison, compare } from '../change/comparison.js';
import { openRepository } from '../change/repository.js';
import { localSource } from '../commands/local-source.js';
import { readGivenReport } from '../gate/given-report.js';
import { findReportFile } from '../gate/report-file.js';
import type { Result } from '../model/result.js';
import type { Settings } from '../model/settings.js';
import type { Links } from '../render/links.js';
import { loadSettings } from '../settings/index.js';
import { secretsFromEnvironment } from '../settings/secrets.js';
import { CannotRunError } from '../text/errors.js';
import { CHANGE_FLAGS } from './change-flags.js';
import { EXIT } from './exit-code.js';
import { type CommandLine, parseCommandLine } from './flags.js';
import { formatResult } from './output.js';
import { showProgress } from './progress.js';
import { FORMAT_FLAG, type Usage } from './usage.js';

type FlagName = keyof typeof CHANGE_FLAGS | 'pr' | 'explain' | 'format';

const USAGE: Usage<FlagName> = {
  synopsis: 'verify [options]',
  about:
    "Checks a report's claims against the change and the test evidence. Exits 0 if the gate passes, 1 if it fails.",
  flags: {
    ...CHANGE_FLAGS,
    pr: { placeholder: 'URL', about: 'Check a pull request instead, with GITHUB_TOKEN if set. Posts nothing.' },
    explain: { about: 'Also show how each statement was read: its score, and the signals that weighed most.' },
    format: FORMAT_FLAG,
  },
  settings: ['gate', 'evidence', 'contract'],
};

async function readRepository({ flags, overrides }: CommandLine<FlagName>): Promise<[Comparison, Settings]> {
  const comparison = await compare(await openRepository(flags.repo ?? '.'), flags);
  const [settings] = await Promise.all([loadSettings(comparison.baseTip, overrides), comparison.change()]);
  return [comparison, settings];
}

/** Loads in steps, so that each git process that has ended meanwhile can be followed by the next. */
async function loadGate(): Promise<typeof import('../gate/gate.js')> {
  for (const load of [() => import('../prose/index.js'), () => import('../syntax/index.js')]) {
    await setTimeout(1);
    await load();
  }
  await setTimeout(1);
  return import('../gate/gate.js');
}

async function verifyLocally(line: CommandLine<FlagName>): Promise<Result> {
  const { flags } = line;
  const [[comparison, settings], { runGate }] = await Promise.all([readRepository(line), loadGate()]);
  const report = await (flags.report === undefined
    ? findReportFile(comparison, settings)
    : readGivenReport(flags.report, comparison.repository.root, settings));
  const context = { comparison, settings, secrets: secretsFromEnvironment(), progress: showProgress };
  const runs = localSource({ ...context, directory: process.cwd() });
  return runGate({
    ...context,
    texts: report ? [report] : [],
    runs,
    mayRunCommands: true,
    explain: 'explain' in flags,
  });
}

async function verify(line: CommandLine<FlagName>): Promise<{ result: Result; links: Links | null }> {
  if (line.flags.pr === undefined) return { result: await verifyLocally(line), links: null };
  const clash = Object.keys(CHANGE_FLAGS).find((name) => name in line.flags);
  if (clash)
    throw new CannotRunError(`--pr takes the change and the report from the pull request. Leave out --${clash}.`);
  const { verifyPullRequest } = await import('./verify-pull-request.js');
  return verifyPullRequest(line.flags.pr, line.overrides, 'explain' in line.flags);
}

export async function run(args: readonly string[]): Promise<number> {
  const line = await parseCommandLine(USAGE, args);
  if (line === null) return EXIT.pass;
  const { result, links } = await verify(line);
  const { format = 'text' } = line.flags;
  if (result.explanation && format !== 'json') {
    const { renderExplanation } = await import('../render/explanation.js');
    // Markdown and SARIF are for other programs, so they stay as they are.
    (format === 'text' ? process.stdout : process.stderr).write(renderExplanation(result.explanation));
  }
  process.stdout.write(await formatResult(result, format, links));
  return EXIT[result.conclusion];
}
