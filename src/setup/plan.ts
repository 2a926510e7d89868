import ignore from 'ignore';
import { reportPaths } from '../gate/report-file.js';
import type { Protocol } from '../hook/agents/protocol.js';
import { DEFAULT_REPORT_FILES, SETTINGS_PATH, SETTINGS_PATHS, type Settings } from '../model/settings.js';
import { parseSettingsFile } from '../settings/file.js';
import { DEFAULT_SETTINGS } from '../settings/table.js';
import { savedText } from '../text/decode-text.js';
import { CannotRunError, messageOf } from '../text/errors.js';
import { code } from '../text/phrases.js';
import { hookCommand, launchIn } from './hook-command.js';
import { withHooks } from './hook-file.js';
import type { Host } from './host.js';
import { AGENTS_FILE_IMPORT, importsAgentsFile, withInstructions } from './instructions.js';
import { appended } from './line-ends.js';
import { openForEditing, type Project } from './project.js';
import { type NewSetting, withSettings } from './settings-text.js';
import type { Commands } from './toolchains/toolchain.js';
import { workflowEdits } from './workflow.js';
import { writeWhole } from './write-whole.js';

export interface Choices extends Commands {
  agents: readonly Protocol[];
  reportOnly: boolean;
}

export interface Edit {
  path: string;
  /** Where `path` really lies. */
  file: string;
  purpose: string;
  action: 'create' | 'update' | 'keep';
  before: string;
  after: string;
  bytes: Buffer;
}

export function settingsPath(project: Project): string {
  return SETTINGS_PATHS.find(project.has) ?? SETTINGS_PATH;
}

/** What the working tree's settings file says so far. */
export function presentSettings(project: Project): Partial<Settings> {
  const path = settingsPath(project);
  return parseSettingsFile(project.text(path), path);
}

export function reportFileOf(project: Project): string {
  return reportPaths({ ...DEFAULT_SETTINGS, ...presentSettings(project) })[0] ?? DEFAULT_REPORT_FILES[0];
}

function newSettings({ test, lint, reportOnly }: Choices): NewSetting[] {
  const settings = [
    { key: 'detect-agents', value: true, comment: "Check agents' pull requests even without the label." },
    {
      key: 'report-only',
      value: reportOnly,
      comment: 'A trial: show results, but never fail. Remove this to enforce.',
    },
    {
      key: 'test-command',
      value: test,
      comment: "The stop hook runs this. Without a checkout, the Action reads CI's results.",
    },
    { key: 'lint-command', value: lint, comment: 'Likewise. If it fails, the gate fails.' },
  ];
  return settings.flatMap(({ value, ...setting }) => (value ? [{ ...setting, value }] : []));
}

function withIgnoreRule(text: string, reportFile: string): string {
  if (ignore().add(text).ignores(reportFile)) return text;
  // A pattern with a slash in it is taken from the root already.
  const pattern = `${reportFile.includes('/') ? '' : '/'}${reportFile.replace(/^[#!]|[*?[\]]/g, '\\$&')}`;
  const lines = ["# An agent's report. If committed, it would conflict between pull requests.", pattern];
  // To git, a lone carriage return ends no line.
  return appended(text, lines, text.includes('\r\n') ? '\r\n' : '\n');
}

/** Works out every file in memory, so that a file that cannot be merged stops `init` before it has written any. */
export function planEdits(project: Project, choices: Choices, host: Host): Edit[] {
  const edit = (path: string, purpose: string, change: (text: string) => string): Edit => {
    const { file, bytes } = openForEditing(project, path);
    const { text: before, encode } = savedText(bytes ?? Buffer.alloc(0));
    const after = change(before);
    const action = bytes === null ? 'create' : after === before ? 'keep' : 'update';
    return { path, file, purpose, action, before, after, bytes: encode(after) };
  };
  const reportFile = reportFileOf(project);
  const launch = launchIn(project);
  const ownInstructions = choices.agents
    .flatMap(({ installation }) => installation.instructions ?? [])
    .filter((path) => project.has(path) && !importsAgentsFile(project.text(path)));
  const missingInstructions = choices.agents
    .flatMap(({ installation }) => (installation.ignoresAgentsFile && installation.instructions) || [])
    .filter((path) => !project.has(path));
  const edits = [
    ...(host.mayBeGitHub ? workflowEdits(project) : []).map(({ path, purpose, change }) => edit(path, purpose, change)),
    edit(settingsPath(project), 'settings', (text) => withSettings(text, newSettings(choices))),
    ...choices.agents.map((agent) =>
      edit(agent.installation.file, `hooks for ${agent.title}`, (text) =>
        withHooks(text, agent.installation, hookCommand(agent, launch)),
      ),
    ),
    edit('.gitignore', `ignores ${reportFile}`, (text) => withIgnoreRule(text, reportFile)),
    ...['AGENTS.md', ...ownInstructions].map((path) =>
      edit(path, 'how to write a report', (text) => withInstructions(text, reportFile)),
    ),
    ...missingInstructions.map((path) => edit(path, 'takes in AGENTS.md', () => AGENTS_FILE_IMPORT)),
  ];
  // CLAUDE.md is often a symlink to AGENTS.md, or the other way round.
  return edits.filter(({ file }, index) => edits.findIndex((other) => other.file === file) === index);
}

export function applyEdits(edits: readonly Edit[]): void {
  for (const { path, file, bytes } of edits.filter(({ action }) => action !== 'keep')) {
    try {
      writeWhole(file, bytes);
    } catch (error) {
      throw new CannotRunError(
        `Cannot write ${code(path)}: ${messageOf(error)}. The file is as it was. Mend that, and run \`init\` again.`,
      );
    }
  }
}
