/** What tools that run several programs at once put before each line of one of them. */
const PREFIXES: readonly RegExp[] = [
  // Turborepo: "web:test: ", "@shop/api:test:unit: "
  /^[@\w./-]{1,100}[:#][\w:-]{1,60}:(?: |$)/,
  // pnpm and bun: "packages/api test: "
  /^[@\w./-]{1,100} (?:test|e2e|coverage|ci|check|spec|unit)[\w:-]{0,40}:(?: |$)/,
  // Lerna and Nx with a scoped name: "@shop/api: "
  /^@[\w.-]{1,60}\/[\w.-]{1,60}:(?: |$)/,
  // concurrently, npm-run-all and Yarn: "[0] ", "[test:unit ] ", "➤ YN0000: [api]: ". Not log levels, Ant's tasks or xdist's workers.
  /^(?:➤ YN0000: )?\[(?!INFO|WARN|ERROR|DEBUG|info\]|warn\]|error\]|junit|gw\d)[@\w][@\w./: -]{0,60}\]:?(?: |$)/,
  // Docker Compose: "tests-1  | "
  /^[a-z][\w.-]{0,60}[-_]\d{1,3} {1,40}\|(?: |$)/,
  // Rush, and Lerna with a plain name, are known by the banner of the script: "api: > api@1.0.0 test"
  /^[a-z][\w.-]{0,60}: (?=[>$] )/,
];

/** Docker's builder numbers the step and times each line: "#12 3.456 ". */
const BUILD_STEP = /^(#\d{1,4}) \d{1,6}\.\d{1,3}(?: |$)/;
const PLAIN_NAME = /^([a-z][\w.-]{0,60}:)(?: |$)/;
const ANY_PREFIX = new RegExp(PREFIXES.map(({ source }) => source).join('|'));

export interface Prefixed {
  prefix: string;
  rest: string;
  /** The line opens a stream under a name that would otherwise be too plain to be a prefix. */
  isBanner: boolean;
}

export function splitPrefix(line: string, isKnown: (prefix: string) => boolean): Prefixed | null {
  const step = BUILD_STEP.exec(line);
  if (step?.[1]) return { prefix: step[1], rest: line.slice(step[0].length), isBanner: false };
  const plain = PLAIN_NAME.exec(line);
  const found = plain?.[1] && isKnown(plain[1]) ? plain : ANY_PREFIX.exec(line);
  if (found === null) return null;
  const rest = line.slice(found[0].length);
  return { prefix: found[0].trimEnd(), rest, isBanner: /^[>$] /.test(rest) };
}
