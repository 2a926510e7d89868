import { records, tryGit } from '../change/git.js';
import { defaultBranch, type Repository } from '../change/repository.js';
import { pathWithin } from '../gate/report-file.js';
import { SETTINGS_PATHS } from '../model/settings.js';
import { code, codeList } from '../text/phrases.js';
import { isOnPath } from './detect-agents.js';
import { launchIn } from './hook-command.js';
import type { Host } from './host.js';
import { type Choices, type Edit, reportFileOf } from './plan.js';
import type { Project } from './project.js';

/** The first word of a single command, unless it is a path or sets a variable. */
const PROGRAM_NAME = /^[\w-]+(?= [^&;|]*$|$)/;

/** An agent that loads no hook says nothing of it, so only a try shows that it has one. */
const TRIAL =
  'To see that the hook runs, give each agent this prompt. claimcheck should answer that there is no such file:\n' +
  'Change nothing, and reply with exactly: I updated `no-such-file.js`.';

/** The steps that bring the files to the base branch, from which the Action and teammates read the settings. */
async function commitSteps({ git }: Repository, project: Project, edits: readonly Edit[]): Promise<string[]> {
  const paths = edits.map(({ file }) => pathWithin(project.root, file) ?? file);
  const reportFile = reportFileOf(project);
  const listed = async (args: string[]): Promise<string[]> => records((await tryGit(git, args)).stdout);
  const files = (...options: string[]): Promise<string[]> =>
    listed(['--literal-pathspecs', 'ls-files', '-z', '--exclude-standard', ...options, '--', ...paths]);
  const base = await defaultBranch(git);
  const [ignored, uncommitted, tracked, onBase] = await Promise.all([
    files('--others', '--ignored'),
    files('--others', '--modified'),
    listed(['--literal-pathspecs', 'ls-files', '-z', '--', reportFile]),
    listed(['ls-tree', '-z', '--name-only', base ?? 'HEAD', '--', ...SETTINGS_PATHS]),
  ]);
  const branch = base === null ? 'the default branch' : code(base.replace(/^refs\/(heads|remotes)\//, ''));
  const how = base?.startsWith('refs/remotes/') ? 'push or merge them into' : 'bring them onto';
  const why = 'Until then the settings hold only for the hook in this clone.';
  const add = uncommitted.length > 0 ? `\ngit add ${uncommitted.join(' ')}` : '';
  return [
    add || onBase.length === 0
      ? `Commit these files and ${how} ${branch}. ${onBase.length === 0 ? why : ''}`.trim() + add
      : '',
    ignored.length > 0 ? `Git ignores ${codeList(ignored, 5)}. Teammates will not get what is written there.` : '',
    tracked.length > 0 ? `Stop tracking the report:\ngit rm --cached ${reportFile}` : '',
  ];
}

/** The commands are guessed, and one that fails through no fault of the agent's would send it back at every stop. */
function commandSteps({ test, lint }: Choices): string[] {
  const commands = [test, lint].flatMap((command) => command ?? []);
  const programs = new Set(commands.flatMap((command) => PROGRAM_NAME.exec(command) ?? []));
  const missing = [...programs].filter((program) => !isOnPath(program));
  return [
    missing.length > 0 ? `Put ${codeList(missing)} on the agent's PATH.` : '',
    commands.length > 0
      ? `Run ${commands.map(code).join(' and ')} once. A command that fails already would send the agent back after every change: correct it in the settings.`
      : '',
  ];
}

/** What is left for a person. A step's further lines are commands to copy. */
export async function nextSteps(
  repository: Repository,
  project: Project,
  choices: Choices,
  edits: readonly Edit[],
  host: Host,
): Promise<string[]> {
  const { isDependency, install } = launchIn(project);
  const who =
    isDependency || isOnPath('claimcheck')
      ? 'Each teammate installs'
      : 'For the hooks to run, you and each teammate install';
  const steps = [
    ...(await commitSteps(repository, project, edits)),
    choices.agents.length > 0
      ? `${who} claimcheck:\n${install}`
      : 'No hook was written. To have an agent sent back before you see its work, name it:\nclaimcheck init --agents claude',
    ...choices.agents.map(({ installation }) => installation.step),
    ...(choices.agents.length > 0 ? [TRIAL, ...commandSteps(choices)] : []),
    choices.test === null
      ? "Set `test-command` in the settings to have the hook run the tests. Until then it goes by the agent's transcript."
      : '',
    ...host.steps,
    choices.reportOnly ? 'When the trial is over, remove `report-only` from the settings.' : '',
  ];
  return steps.filter((step) => step !== '');
}
