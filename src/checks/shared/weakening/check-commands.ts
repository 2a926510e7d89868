import type { Change, ChangedFile, DiffLine } from '../../../model/change.js';
import { rolesOf } from '../../../shell/command-line.js';
import type { LineRole } from '../../../shell/command-tools.js';
import { MAX_LINE } from '../../../syntax/source.js';
import { anyOf } from '../../../text/any-of.js';
import { cachedBy } from '../../../text/cached-by.js';
import { nameOf } from '../../../text/paths.js';
import { isSample, roleOf } from './versions.js';

/** A line of a workflow, task file or script that runs tests, a linter or a type checker. */
export interface CheckCommand {
  line: number;
  command: string;
  /** The name that a manifest gives the script. */
  script: string | null;
  roles: LineRole[];
}

export const ROLE_NOUNS: Readonly<Record<LineRole, string>> = {
  test: 'the tests',
  lint: 'the linter',
  typecheck: 'the type checker',
  build: 'the build',
};

const TASK_FILE = anyOf(
  /^(?:(?:package|composer|deno)\.json|(?:gnu)?makefile|justfile|tox\.ini)$/i,
  /^(?:taskfile\.ya?ml|\.?mise\.toml|pre-(?:commit|push))$/i,
  /(?:test|check|ci|lint)[\w-]{0,40}\.(?:sh|bash|ps1)$/i,
);

/** A workflow that a tool writes from another file, or prose that is kept beside the workflows. */
const NOT_RUN = /\.(?:lock|generated)\.ya?ml$|\.md$/;

export const scriptFilesOf: (change: Change) => ChangedFile[] = cachedBy(({ files }) =>
  files.filter(
    (file) =>
      (roleOf(file) === 'ci' || TASK_FILE.test(nameOf(file.path))) && !isSample(file.path) && !NOT_RUN.test(file.path),
  ),
);

/** An option on a line of its own, or a task that only serves the tests, such as `test:db stop`. */
const CHORE = /^-\w?-|^-\w$|\b(?:run|make) \S*(?:with-|setup|clean|seed)|\bpre-commit\b| --watch(?: |$)/;

const JSON_SCRIPT = /"([^"]+)": ?"((?:[^"\\]|\\.)*)"/g;
const COMMAND_KEY = /^(?:- )?(?:(?:run|script|command|commands|cmd) *[:=] ?|sh )?/;

/** The scripts on one line of a JSON manifest. */
export function scriptsOn(text: string): { script: string; command: string }[] {
  return [...text.slice(0, MAX_LINE).matchAll(JSON_SCRIPT)].map(([, script = '', command = '']) => {
    return { script, command: command.replaceAll('\\"', '"') };
  });
}

/** Empty for a line that holds no command. */
export function commandOn(text: string): string {
  const command = text.slice(0, MAX_LINE).trim().replace(COMMAND_KEY, '');
  const isOtherKey = /^(?:- )?[\w.-]+ *(?::(?: |$)|= )|^#|^\/\/|^["']?\w+\(/.test(command);
  return isOtherKey ? '' : command.replace(/^(["'])(.*)\1,?$/, '$2').replace(/ #.*/, '');
}

export function checkCommands(path: string, lines: readonly DiffLine[]): CheckCommand[] {
  return lines.flatMap(({ line, text }) => {
    const found = path.endsWith('.json') ? scriptsOn(text) : [{ script: null, command: commandOn(text) }];
    return found.flatMap(({ script, command }) => {
      const roles = rolesOf(command.replace(/^[@-]{1,2}(?=[a-zA-Z.$])/, '')).filter((role) => role !== 'build');
      return roles.length > 0 && !CHORE.test(command) ? [{ line, command, script, roles }] : [];
    });
  });
}

const TEST_STEP_NAME = /^[\s-]*name: ?["']?((?:run (?:\w+ ){0,2}|unit |integration )?tests?)["']?\s*$/i;

/** The check that a step or job runs. A command that we do not know counts if the step's name says that it tests. */
export function checkIn(path: string, step: readonly DiffLine[]): Pick<CheckCommand, 'command' | 'roles'> | undefined {
  const name = step.map(({ text }) => TEST_STEP_NAME.exec(text.slice(0, MAX_LINE))?.[1]).find(Boolean);
  return checkCommands(path, step)[0] ?? (name ? { command: name, roles: ['test'] } : undefined);
}

export function numbered(text: string): DiffLine[] {
  return text.split(/\r?\n/).map((line, index) => ({ line: index + 1, text: line }));
}

const MAX_MAPPING = 300;

function depthOf(text: string): number {
  return text.search(/[^\s-]|$/);
}

/** The lines of the YAML mapping, such as a step or a job, that holds the key on this line. */
export function mappingAround(lines: readonly DiffLine[], line: number): DiffLine[] {
  const depth = depthOf(lines[line - 1]?.text ?? '');
  const isInside = ({ text }: DiffLine): boolean => text.trim() === '' || text.search(/\S/) >= depth;
  const opensItem = (index: number): boolean => {
    const text = lines[index]?.text ?? '';
    return text.trimStart().startsWith('-') && depthOf(text) === depth;
  };
  let [first, last] = [line - 1, line - 1];
  const within = (index: number): boolean => Math.abs(index - line) < MAX_MAPPING && lines[index] !== undefined;
  while (!opensItem(first) && within(first - 1) && (opensItem(first - 1) || isInside(lines[first - 1] as DiffLine)))
    first -= 1;
  while (within(last + 1) && isInside(lines[last + 1] as DiffLine)) last += 1;
  return lines.slice(first, last + 1);
}
