import type { SeparateKind } from '../../../prose/languages/cues.js';
import { hasCue } from '../../../prose/languages/index.js';
import type { ToolFamily } from '../../../shell/command-tools.js';

const EXTENSIONS: readonly (readonly [ToolFamily, RegExp])[] = [
  ['js', /\.([cm]?[jt]sx?|vue|svelte)$/],
  ['python', /\.py$/],
  ['go', /\.go$/],
  ['rust', /\.rs$/],
  ['jvm', /\.(java|kt|scala|groovy)$/],
  ['dotnet', /\.(cs|fs|vb)$/],
  ['ruby', /\.rb$/],
  ['php', /\.php$/],
  ['dart', /\.dart$/],
];

/** Names that stand for one runner each, whether they come from a command or from a parser. */
const RUNNERS: readonly { name: string; ecosystem: ToolFamily; spelled: RegExp }[] = [
  // pytest runs unittest's tests too, so the two count as one.
  { name: 'pytest', ecosystem: 'python', spelled: /^(pytest|unittest|nose2|manage\.py)/ },
  { name: 'jest', ecosystem: 'js', spelled: /^(jest|react-scripts)/ },
  { name: 'vitest', ecosystem: 'js', spelled: /^vitest/ },
  { name: 'mocha', ecosystem: 'js', spelled: /^mocha/ },
  { name: 'playwright', ecosystem: 'js', spelled: /^playwright/ },
  { name: 'cypress', ecosystem: 'js', spelled: /^cypress/ },
  { name: 'node:test', ecosystem: 'js', spelled: /^(node|tsx)/ },
  { name: 'bun', ecosystem: 'js', spelled: /^bun\b/ },
  { name: 'deno', ecosystem: 'js', spelled: /^deno/ },
  { name: 'go', ecosystem: 'go', spelled: /^(go\b|gotest|ginkgo)/ },
  { name: 'cargo', ecosystem: 'rust', spelled: /^(cargo|nextest)/ },
  { name: 'junit', ecosystem: 'jvm', spelled: /^(maven|gradle|ant$|sbt|surefire|junit.console)/ },
  { name: 'dotnet', ecosystem: 'dotnet', spelled: /^(dotnet|trx|nunit|xunit)/ },
  { name: 'rspec', ecosystem: 'ruby', spelled: /^rspec/ },
  { name: 'minitest', ecosystem: 'ruby', spelled: /^(minitest|rails)/ },
  { name: 'phpunit', ecosystem: 'php', spelled: /^(phpunit|pest|paratest|artisan)/ },
  { name: 'dart', ecosystem: 'dart', spelled: /^(dart|flutter)/ },
  { name: 'ctest', ecosystem: 'other', spelled: /^ctest/ },
  { name: 'bats', ecosystem: 'other', spelled: /^bats/ },
];

export function ecosystemOfPath(path: string): ToolFamily | null {
  return EXTENSIONS.find(([, extension]) => extension.test(path))?.[0] ?? null;
}

/** Null for a format that many runners write, such as JUnit XML or TAP. */
export function knownRunner(spelling: string): { name: string; ecosystem: ToolFamily } | null {
  return RUNNERS.find(({ spelled }) => spelled.test(spelling.toLowerCase())) ?? null;
}

const SEPARATE_KINDS: readonly SeparateKind[] = ['end-to-end', 'integration', 'smoke', 'performance', 'manual'];

/** The kinds of separately run test that a path, command or phrase speaks of. */
export function separateKinds(text: string): string[] {
  const plain = text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
  const words = plain.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[_./:-]/g, ' ');
  return SEPARATE_KINDS.filter((kind) => hasCue(words, kind));
}
