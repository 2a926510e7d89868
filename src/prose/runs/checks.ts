import { rolesOf } from '../../shell/command-line.js';
import { match } from '../grammar/pattern.js';
import { is, type Token } from '../grammar/tokens.js';
import { isTestPath } from '../kinds/path-shapes.js';

/** Something that can pass or fail: a command, a test file, or a noun such as "tests" or "lint". */
export interface Check {
  /** `all` stands for every check of the project: "CI", "the gate". */
  role: 'test' | 'lint' | 'typecheck' | 'build' | 'command' | 'all';
  token: Token;
  /** The index of its first word in the sentence, and of the word after its last. */
  at: number;
  end: number;
  command: string | null;
}

const PROGRAM =
  /^(?:npm|npx|pnpm|yarn|bun|make|just|cargo|go|mvn|gradle|\.\/gradlew|dotnet|flutter|mix|bundle|uv|poetry|python3?|mise|tox|rake|composer|swift|deno|node)$/;
const RUNNER = /^(?:pytest|jest|vitest|mocha|rspec|phpunit|playwright|ctest)$/i;
const ARGUMENT = /^[\w./:=-]+$/;
const STARTS_WITH_PROGRAM = /^[a-z.][\w./-]* (?![=<>{(])/;
const PROSE = 'COUNT|PREPOSITION|pass|fail|clean|be|adverb|and|all|determiner|indefinite|not|none';
const MAX_BARE_WORDS = 6;

/** "npm run lint" without backticks. */
function bareCommand([first, ...rest]: readonly Token[]): Token[] {
  const isRunner = RUNNER.test(first?.text ?? '');
  if (first?.shape !== 'word' || !(isRunner || PROGRAM.test(first.text))) return [];
  const isProse = (word: Token): boolean =>
    word.shape !== 'word' ||
    !ARGUMENT.test(word.text) ||
    /^\d+\/\d+$/.test(word.text) ||
    match(PROSE, [word]) !== null ||
    (isRunner && !word.name && !word.text.startsWith('-'));
  const end = rest.findIndex(isProse);
  return [first, ...rest.slice(0, end < 0 ? undefined : end)];
}

function quotedCommand({ name, shape, text }: Token): string | null {
  if (name?.type === 'command') return name.line;
  const isTestFile = name?.type === 'path' && isTestPath(name.path) && !text.startsWith('./');
  return shape === 'code' && !isTestFile ? text : null;
}

function commandChecks(words: readonly Token[], at: number, speaksOfTests: boolean): Check[] {
  const token = words[at] as Token;
  const bare = bareCommand(words.slice(at, at + MAX_BARE_WORDS));
  const command = bare.length > 0 ? bare.map(({ text }) => text).join(' ') : quotedCommand(token);
  if (command === null) return [];
  // `gradle build` runs tests too, but its success is reported as that of a build.
  const isMeant = (role: Check['role'], index: number): boolean =>
    role !== 'test' || index === 0 || speaksOfTests || /test|spec/i.test(command);
  const roles: Check['role'][] = rolesOf(command).filter(isMeant);
  if (roles.length === 0 && token.name?.type === 'command' && STARTS_WITH_PROGRAM.test(command)) roles.push('command');
  return roles.map((role) => ({ role, token, at, end: at + Math.max(1, bare.length), command }));
}

function nounRole(token: Token, next: Token | undefined): Check['role'] | undefined {
  if (is(token, 'test', 'suite') || (token.name?.type === 'path' && isTestPath(token.name.path))) return 'test';
  if (token.shape !== 'word' && token.shape !== 'code') return undefined;
  if (match('ci|#checks', [token])) return 'all';
  if (/^(?:unit|integration)$/i.test(token.text) && (next?.shape !== 'word' || next.count !== null || is(next, 'and')))
    return 'test';
  if (/^types$/i.test(token.text) && (next?.shape === 'mark' || is(next, 'and', 'clean'))) return 'typecheck';
  return (['lint', 'typecheck', 'build'] as const).find((role) => is(token, role));
}

function nounChecks(words: readonly Token[], at: number): Check[] {
  const token = words[at] as Token;
  const role = nounRole(token, words[at + 1]);
  const tool = token.text.toLowerCase();
  const isTool = role !== undefined && role !== 'test' && role !== 'all' && rolesOf(tool).length > 0;
  return role ? [{ role, token, at, end: at + 1, command: isTool ? tool : null }] : [];
}

export function checksAmong(words: readonly Token[]): Check[] {
  const speaksOfTests = words.some((word) => is(word, 'test'));
  const checks: Check[] = [];
  for (let at = 0; at < words.length; ) {
    const commands = commandChecks(words, at, speaksOfTests);
    checks.push(...(commands.length > 0 ? commands : nounChecks(words, at)));
    at = commands[0]?.end ?? at + 1;
  }
  return checks;
}
