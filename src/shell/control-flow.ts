import { type SimpleCommand, simpleCommands } from './shell-words.js';

/** A command, and what the line around it makes of its result. */
export interface PlacedCommand extends SimpleCommand {
  /** The line fails if this command does. */
  setsExitCode: boolean;
  /** The line fails if this command does not, as in `! pytest demo.py`. */
  isMeantToFail: boolean;
  /** The line may end without having run it. */
  isConditional: boolean;
  isInLoop: boolean;
  /** A loop runs it, unchanged, until it succeeds. */
  loopsUntilSuccess: boolean;
  /** How many commands before it have changed the environment. */
  exports: number;
}

interface Marked extends SimpleCommand {
  /** The keywords that stood before it. */
  keywords: string[];
}

const KEYWORDS = new Set(['if', 'then', 'elif', 'else', 'while', 'until', 'do', '!', '{']);
const CONDITIONS = new Set(['if', 'elif', 'while', 'until']);
const BLOCK_STARTS = new Set(['then', 'do', '{']);
const BLOCK_ENDS = new Set(['fi', 'done', 'esac', '}']);
const FAILING_EXIT = /^(?:exit [1-9]\d*|false)$/;
const ENDS_LOOP = /^(?:break|exit 0|exit)$/;
const STATUS_IS_FAILURE = /^(?:test|\[\[?) \$\S+ (?:(?:-ne|-gt|!=) 0|(?:-eq|==?) [1-9])/;

/** Bounds the work on a line of thousands of commands. */
const LOOKAHEAD = 100;

function marked(command: SimpleCommand): Marked {
  const start = command.words.findIndex((word) => !KEYWORDS.has(word));
  const cut = start < 0 ? command.words.length : start;
  return { ...command, keywords: command.words.slice(0, cut), words: command.words.slice(cut) };
}

function textOf(command: Marked | undefined): string {
  return command?.words.join(' ') ?? '';
}

function isCondition({ keywords }: Marked): boolean {
  return keywords.some((word) => CONDITIONS.has(word));
}

/** The first thing that the line does with a result, leaving aside messages and assignments. */
function reactionTo(rest: readonly Marked[]): Marked | undefined {
  return rest.find(({ words: [first = 'echo'] }) => !/^(?:echo|printf|tee|set|\w+=.*)$/.test(first));
}

/** What the line does only if the command succeeds. */
function onSuccess(command: Marked, rest: readonly Marked[]): string {
  const isTested = command.keywords.includes('if') && !command.keywords.includes('!');
  return isTested || command.joint === '&&' ? textOf(reactionTo(rest)) : '';
}

function isMeantToFail(command: Marked, rest: readonly Marked[]): boolean {
  if (FAILING_EXIT.test(onSuccess(command, rest))) return true;
  if (isCondition(command)) return false;
  if (command.keywords.includes('!')) return true;
  const reaction = reactionTo(rest);
  return reaction?.keywords.length === 0 && reaction.joint === ';' && STATUS_IS_FAILURE.test(textOf(reaction));
}

/** `options` are those of the shell, as `set` takes them. */
function setsExitCode(command: Marked, rest: readonly Marked[], options: string): boolean {
  if (isCondition(command) || command.keywords.includes('!')) return false;
  const stopsAtError = options.split(' ').findLast((option) => /^[+-][a-z]*e/.test(option))?.[0] === '-';
  const passesOn = (joint: string): boolean => joint === '&&' || (joint === '|' && options.includes('pipefail'));
  const chain = [command, ...rest];
  const end = chain.findIndex(({ joint }) => !passesOn(joint));
  const [joint, after] = [chain[end]?.joint, chain.slice(end + 1)];
  if (joint === '||') return /^exit (?:[1-9]|\$\?)/.test(textOf(reactionTo(after)));
  if (joint !== ';' || after.some(({ words, joint }) => BLOCK_ENDS.has(words[0] ?? '') && joint !== ';')) return false;
  if (after.length === 0 || /^exit(?: \$\?)?$/.test(textOf(after[0]))) return true;
  // `set -e` overlooks a failure that `&&` follows.
  return stopsAtError && !chain.slice(0, end).some((earlier) => earlier.joint === '&&');
}

/** The commands of a line, in a shell that was started with `options`, such as `-e -o pipefail`. */
export function placedCommands(line: string, options: string = ''): PlacedCommand[] {
  const commands = simpleCommands(line).map(marked);
  const blocks: string[] = [];
  let set = options;
  let exports = 0;
  return commands.flatMap((command, index): PlacedCommand[] => {
    const { keywords, ...simple } = command;
    const [first = ''] = command.words;
    const rest = commands.slice(index + 1, index + LOOKAHEAD);
    if (keywords.includes('elif')) blocks.pop();
    blocks.push(...keywords.filter((word) => BLOCK_STARTS.has(word)));
    if (first === 'case') blocks.push(first);
    if (first === 'set') set = `${set} ${command.words.slice(1).join(' ')}`;
    if (['export', 'source', '.', 'cd'].includes(first)) exports += 1;
    if (BLOCK_ENDS.has(first)) blocks.pop();
    if (first === '' || first === 'for' || first === 'case' || BLOCK_ENDS.has(first)) return [];
    const isLoopCondition = keywords.includes('until') || (keywords.includes('while') && keywords.includes('!'));
    const endsLoop = isLoopCondition || (blocks.includes('do') && ENDS_LOOP.test(onSuccess(command, rest)));
    const previous = commands[index - 1];
    const followsTest = previous?.joint === '&&' && /^(?:test|\[\[?)$/.test(previous.words[0] ?? '');
    return [
      {
        ...simple,
        exports,
        setsExitCode: setsExitCode(command, rest, set),
        isMeantToFail: isMeantToFail(command, rest),
        isConditional: blocks.some((block) => block !== 'do') || previous?.joint === '||' || followsTest,
        isInLoop: isLoopCondition || blocks.includes('do'),
        loopsUntilSuccess: endsLoop && !textOf(command).includes('$'),
      },
    ];
  });
}
