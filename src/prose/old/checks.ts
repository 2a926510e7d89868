import { rolesOf } from '../../shell/command-line.js';
import { is, type Token } from '../grammar/tokens.js';
import { isTestPath } from '../kinds/path-shapes.js';
import { isPreposition } from './clauses.js';

type CheckRole = 'test' | 'lint' | 'typecheck' | 'build' | 'command';

/** Something that can pass or fail: a command, a test file, or a noun such as "tests" or "lint". */
export interface Check {
  role: CheckRole;
  token: Token;
  /** The index of its first token among the sentence's words. */
  at: number;
  /** How many words it takes. */
  length: number;
  command: string | null;
}

const PROGRAM =
  /^(?:npm|npx|pnpm|yarn|bun|make|just|cargo|go|mvn|gradle|\.\/gradlew|dotnet|mix|bundle|uv|poetry|python3?|mise|tox|rake|composer|swift|deno|node)$/;
const RUNNER = /^(?:pytest|jest|vitest|mocha|rspec|phpunit|playwright|ctest)$/i;
const ARGUMENT = /^[\w./:=-]+$/;
const STARTS_WITH_PROGRAM = /^[a-z.][\w./-]* (?![=<>{(])/;
const MAX_BARE_WORDS = 6;

/** The word stands in a command that has no backticks: "dotnet test a.csproj". */
export function isArgument(word: Token, words: readonly Token[]): boolean {
  const lead = words.slice(0, Math.max(0, words.indexOf(word)));
  const start = lead.findLastIndex(
    ({ shape, text }) => shape === 'word' && (PROGRAM.test(text) || RUNNER.test(text) || text === 'bats'),
  );
  return (
    start >= 0 &&
    lead.slice(start).every((one) => one.shape !== 'mark' || one.text.startsWith('-')) &&
    !lead.slice(start).some(isPreposition)
  );
}

/** "npm run lint" without backticks. */
function bareCommand(words: readonly Token[], at: number): Token[] {
  const first = words[at] as Token;
  const isRunner = RUNNER.test(first.text);
  if (first.shape !== 'word' || !(isRunner || PROGRAM.test(first.text))) return [];
  const isProse = (word: Token): boolean =>
    word.shape !== 'word' ||
    word.count !== null ||
    !ARGUMENT.test(word.text) ||
    isPreposition(word) ||
    is(word, 'pass', 'fail', 'clean', 'be', 'adverb', 'and', 'all', 'determiner', 'not', 'now') ||
    (isRunner && !word.name && !word.text.startsWith('-'));
  const following = words.slice(at + 1, at + MAX_BARE_WORDS);
  const end = following.findIndex(isProse);
  return [first, ...following.slice(0, end < 0 ? undefined : end)];
}

function commandIn({ name, shape, text }: Token): string | null {
  if (name?.type === 'command') return name.line;
  const isTestFile = name?.type === 'path' && isTestPath(text) && !text.startsWith('./');
  return shape === 'code' && !isTestFile ? text : null;
}

function commandChecks(words: readonly Token[], at: number, speaksOfTests: boolean): Check[] {
  const token = words[at] as Token;
  const bare = bareCommand(words, at);
  const command = bare.length > 0 ? bare.map(({ text }) => text).join(' ') : commandIn(token);
  if (command === null) return [];
  // `gradle build` runs tests too, but its success is reported as that of a build.
  const isMeant = (role: CheckRole, index: number): boolean =>
    role !== 'test' || index === 0 || speaksOfTests || /test|spec/i.test(command);
  const roles: CheckRole[] = rolesOf(command).filter(isMeant);
  if (roles.length === 0 && token.name?.type === 'command' && STARTS_WITH_PROGRAM.test(command)) roles.push('command');
  return roles.map((role) => ({ role, token, at, length: Math.max(1, bare.length), command }));
}

function nounChecks(words: readonly Token[], at: number): Check[] {
  const token = words[at] as Token;
  const isCi = is(token, 'ci') && !is(words[at - 1], 'in', 'for') && is(words[at + 1], 'be', 'pass', 'all');
  if (isCi || is(token, 'test', 'suite') || (token.name?.type === 'path' && isTestPath(token.name.path))) {
    return [{ role: 'test', token, at, length: 1, command: null }];
  }
  const role = (['lint', 'typecheck', 'build'] as const).find((one) => is(token, one));
  if (!role) return [];
  const tool = token.text.toLowerCase();
  return [{ role, token, at, length: 1, command: rolesOf(tool).length > 0 ? tool : null }];
}

export function checksAmong(words: readonly Token[]): Check[] {
  const speaksOfTests = words.some((word) => is(word, 'test'));
  const checks: Check[] = [];
  for (let at = 0; at < words.length; ) {
    const commands = commandChecks(words, at, speaksOfTests);
    checks.push(...(commands.length > 0 ? commands : nounChecks(words, at)));
    at += commands[0]?.length ?? 1;
  }
  return checks;
}
