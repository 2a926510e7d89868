import { openRepository } from '../change/repository.js';
import { vouchFor } from '../hook/state/vouched-settings.js';
import { detectAgents } from '../setup/detect-agents.js';
import { detectHost } from '../setup/host.js';
import { nextSteps } from '../setup/next-steps.js';
import { applyEdits, type Choices, planEdits, presentSettings, settingsPath } from '../setup/plan.js';
import { type Project, projectAt } from '../setup/project.js';
import { AGENT_IDS, askChoices, namedAgents, openDialogue, yesOrNo } from '../setup/questions.js';
import { hasSetting } from '../setup/settings-text.js';
import { choicesText, editsText, stepsText } from '../setup/summary.js';
import { detectCommands } from '../setup/toolchains/index.js';
import { CannotRunError } from '../text/errors.js';
import { CHANGE_FLAGS } from './change-flags.js';
import { EXIT } from './exit-code.js';
import { type CommandLine, parseCommandLine } from './flags.js';
import type { Usage } from './usage.js';

type FlagName = 'repo' | 'yes' | 'dry-run' | 'agents' | 'test-command' | 'lint-command' | 'report-only';
type Flags = CommandLine<FlagName>['flags'];

const USAGE: Usage<FlagName> = {
  synopsis: 'init [options]',
  about:
    "Sets a repository up: the workflows, the settings, the agents' hooks, an ignore rule for the report, and a " +
    'section in AGENTS.md. It adds to existing files and removes nothing, so it is safe to run again.',
  flags: {
    repo: CHANGE_FLAGS.repo,
    yes: { about: 'Ask nothing, and take what was detected.' },
    'dry-run': { about: 'Show what would be written, and write nothing.' },
    agents: { placeholder: 'LIST', about: `The agents to write hooks for: ${AGENT_IDS}, all or none.` },
    'test-command': { placeholder: 'CMD', about: 'The test command, in place of the detected one.' },
    'lint-command': { placeholder: 'CMD', about: 'The lint command, in place of the detected one.' },
    'report-only': { about: 'Start with a trial, in which the gate never fails.' },
  },
  settings: [],
};

function say(text: string): void {
  process.stdout.write(`${text}\n\n`);
}

/** The choices that the settings file or a flag has made. The file comes first, since nothing in it is overwritten. */
function settledChoices(project: Project, flags: Flags): Partial<Choices> {
  const present = presentSettings(project);
  const settle = <Value>(key: FlagName, stored: Value, given: Value | undefined): Value | undefined => {
    if (!hasSetting(project.text(settingsPath(project)), key)) return given;
    if (given !== undefined && given !== stored) say(`The settings file has \`${key}\` already. Edit it there.`);
    return stored;
  };
  const settled = {
    test: settle('test-command', present.testCommand ?? null, flags['test-command']),
    lint: settle('lint-command', present.lintCommand ?? null, flags['lint-command']),
    reportOnly: settle('report-only', present.reportOnly ?? false, flags['report-only'] ? true : undefined),
    agents: flags.agents === undefined ? undefined : namedAgents(flags.agents),
  };
  return Object.fromEntries(Object.entries(settled).filter(([, value]) => value !== undefined));
}

async function setUp(flags: Flags): Promise<void> {
  const repository = await openRepository(flags.repo ?? '.');
  if (repository.root === null)
    throw new CannotRunError('A bare repository has no files to set up. Run it in a clone.');
  const project = projectAt(repository.root);
  const settled = settledChoices(project, flags);
  const agents = await detectAgents(project, repository.git);
  const host = await detectHost(project, repository.git);
  const detected = { ...detectCommands(project), agents, reportOnly: false, ...settled };
  const asks = !flags.yes && !flags['dry-run'];
  if (asks && !process.stdin.isTTY) {
    throw new CannotRunError(
      'There is no terminal to ask on. Give --yes to take what is detected, or --dry-run to see it.',
    );
  }

  const dialogue = asks ? openDialogue(process.stdin, process.stdout) : null;
  try {
    const choices = dialogue ? await askChoices(dialogue, detected, settled) : detected;
    const edits = planEdits(project, choices, host);
    say(choicesText(choices));
    say(editsText(edits, { showsLines: 'dry-run' in flags }));
    const isSetUp = edits.every(({ action }) => action === 'keep');
    if (isSetUp) say('Nothing to change: the repository is set up.');
    if (flags['dry-run'] && !host.mayBeGitHub) say(stepsText(host.steps));
    if (flags['dry-run']) return say('Nothing was written, since this is a dry run.');
    if (!isSetUp && dialogue && !(await dialogue.ask('Write these files?', 'yes', yesOrNo)))
      return say('Nothing was written.');
    applyEdits(edits);
    vouchFor(repository.commonDirectory, project.text(settingsPath(project)));
    say(stepsText(await nextSteps(repository, project, choices, edits, host)));
  } finally {
    dialogue?.close();
  }
}

export async function run(args: readonly string[]): Promise<number> {
  const line = await parseCommandLine(
    USAGE,
    args.map((arg) => (arg === '-y' ? '--yes' : arg)),
  );
  if (line !== null) await setUp(line.flags);
  return EXIT.pass;
}
