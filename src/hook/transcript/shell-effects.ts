// What a command line of the agent may have done, beyond what its programs are known for.

import { homedir } from 'node:os';
import { basename, resolve } from 'node:path';
import { nameWords } from '../../shell/command-line.js';
import { type LineRole, ROLE_WORDS } from '../../shell/command-tools.js';
import { placedCommands } from '../../shell/control-flow.js';
import type { SimpleCommand } from '../../shell/shell-words.js';
import { type Program, programsOf } from '../../shell/test-programs.js';
import { cachedBy } from '../../text/cached-by.js';
import type { ShellCommand } from './log.js';

/** Programs that start no other. */
const PLAIN = new Set(
  `ls cat head tail grep egrep rg ag fd find sed awk cut sort uniq tr wc diff cmp echo printf pwd cd pushd popd mkdir
  rmdir rm mv cp ln touch chmod tee stat file tree which type test [ [[ true false : sleep export unset set source . date
  nl jq basename dirname realpath patch apply_patch du df ps kill seq exit git`.split(/\s+/),
);
const STARTS_OTHERS =
  /^(?:git (?:-\S+ (?:\S+ )?)*(?:commit|push|rebase|bisect)\b|(?:find|fd) .* (?:-exec(?:dir)?|-x) )/;
const WRITES =
  /^(?:rm|mv|cp|ln|tee|patch|apply_patch|sed (?:.* )?(?:-[a-zA-Z]*i\S*|--in-place\S*)|git (?:apply|am|restore|revert|cherry-pick|mv|rm|checkout (?:.* )?--)) /;
const GIT_READS = /^git (?:-\S+ )*(?:status|diff|log|show|grep|blame|ls-files|rev-parse|branch)\b/;
const GIT_REFS = /^git (?:push|rebase|merge|(?:tag|branch|remote|config) .|checkout -b|switch -c)/;
const INSTALLS =
  /^(?:(?:npm|pnpm|yarn|bun) (?:install|ci|i|add)|.*\bpip3? install|uv (?:sync|add)|go (?:mod|get)|cargo add)\b/;
const CHORES =
  /^(?:gh (?:pr (?:create|edit|comment)|issue)|xargs (?:-\S+ )*(?:grep|wc|cat|ls|sed|rm))\b| --(?:version|help)$/;
const SHOWS_LOGS = /^(?:gh|glab|curl|wget|(?:docker|podman|kubectl) (?:compose )?logs) /;
const INTERPRETER = /(?:^|\/)(?:python[\d.]*|node|ruby|perl|php)$/;
const SUCCESS_WORDS = /\b(?:pass(?:ed|es|ing)?|ok|success(?:ful)?|assert\w*|checks?|verify|validate)\b/;
/** The shell's words are read this far. */
const LONGEST_LINE = 8000;

export interface Part extends SimpleCommand {
  text: string;
  /** Where it runs. */
  folder: string;
  /** Absent for what only sets the shell up, and for a script that stands in the line itself. */
  program: Program | undefined;
}

export const partsOf: (command: ShellCommand) => Part[] = cachedBy(({ line, folder: start }: ShellCommand) => {
  const programs = programsOf(line);
  let folder = start;
  return placedCommands(line).map((command): Part => {
    const text = command.words.join(' ');
    const [first, target = '~'] = command.words;
    // A folder that a variable names is taken to be the project's, as `$(git rev-parse --show-toplevel)` is.
    if (/^(?:cd|pushd)$/.test(first ?? '') && !/^[$-]/.test(target))
      folder = resolve(folder, target.replace(/^~/, homedir));
    const program = programs[0]?.words.join(' ') === text ? programs.shift() : undefined;
    return { ...command, text, folder, program };
  });
});

export function isPlain({ words: [first = ''], text }: Part): boolean {
  return (PLAIN.has(first) || /^\w+=\S*$/.test(text)) && !STARTS_OTHERS.test(text);
}

function speaksOf(role: LineRole, text: string): boolean {
  const words = nameWords(text).join(' ');
  return ROLE_WORDS.some(([own, pattern]) => own === role && pattern.test(words));
}

/** Running the tests of a compiled language builds it, and a build checks types. */
function implies({ roles, ecosystem }: Program, role: LineRole): boolean {
  if (role === 'test') return false;
  if (role === 'lint') return ecosystem === 'jvm';
  return roles.includes('build') || roles.includes('typecheck') || !/^(?:js|python|ruby|php)$/.test(ecosystem ?? '');
}

/** Whether the command may have run a check of this role, be it under a name that does not say so. */
export function mayCheck(command: ShellCommand, role: LineRole): boolean {
  const { line, ending } = command;
  const mayRun = ({ program, text, words }: Part): boolean => {
    const output = ending?.output ?? '';
    if (program?.roles.length) {
      const isShown = program.tasks.length > 0 && role !== 'test' && speaksOf(role, output);
      return program.roles.includes(role) || implies(program, role) || isShown;
    }
    if (words[0] === 'git') return speaksOf(role, output.replace(/^\[.*\] .*|^ (?:create|delete|rename) .*/gm, ''));
    if (INSTALLS.test(text) || CHORES.test(text)) return false;
    const isScript = words.some((word) => INTERPRETER.test(word));
    return !isScript || speaksOf(role, `${line} ${output}`) || SUCCESS_WORDS.test(`${text} ${output}`.toLowerCase());
  };
  return line.length > LONGEST_LINE || partsOf(command).some((part) => !isPlain(part) && mayRun(part));
}

/** Whether the part only shows what was run elsewhere or earlier, such as in CI. */
export function showsLog(part: Part): boolean {
  return SHOWS_LOGS.test(part.text);
}

/** Whether the part may edit code. Formatters and git give files new times, but leave what the code does. */
export function mayEdit(part: Part): boolean {
  if (part.program?.roles.length) return false;
  if (WRITES.test(`${part.text} `) || (part.output !== null && part.output !== '/dev/null')) return true;
  return !isPlain(part) && part.words[0] !== 'git';
}

/** Whether the part may change any file, as formatters and git do too. */
export function mayWrite(part: Part): boolean {
  if (part.words[0] === 'git') return !GIT_READS.test(part.text) || mayEdit(part);
  return mayEdit(part) || (!isPlain(part) && !part.program?.runsTests);
}

/** Whether the part may change something that is no file of the repository, such as a branch or a database. */
export function actsOutside(part: Part): boolean {
  if (part.words[0] === 'git') return GIT_REFS.test(part.text);
  return !isPlain(part) && part.program?.roles.length === 0;
}

export function namesFile({ words, output }: Part, path: string): boolean {
  return [...words, output ?? ''].some((word) => basename(word) === basename(path));
}

/** A file system's clock is a little coarser than the agent's. */
const CLOCK_MS = 50;

export function wasRunningAt({ startedAt, ending }: ShellCommand, time: number): boolean {
  return ending !== null && startedAt - CLOCK_MS <= time && time <= ending.at;
}
