import type { PathName } from '../grammar/names.js';

const CODE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kts?|cs|rb|php|swift|exs?|c|cc|cpp|h|vue|svelte|dart|scala)$/;
const TEST = /(?:^|[/_.-])(?:tests?|specs?|e2e)(?:[/_.-]|$)|(?:Tests?|Spec|IT)\.\w+$|\.bats$/;
const TEST_FILE = /[._](?:test|spec)\.\w+$|(?:^|\/)test_[^/]+$|Tests?\.\w+$|\.bats$/;
const PAGE = /\.(?:mdx?|rst)$/;
/** Extensions that are also top-level domains. */
const DOMAIN = /^[a-z\d.-]+\.(?:sh|py|rs|pl|md|ml|mm|mk|cc|tf|gd|nu|java|properties|example)$/;
const SERVICE_PORT = /^(?:443|1433|3000|3306|5000|5432|5672|6379|8000|8080|8443|9000|9090|9200|27017)$/;
const FIRST_USER_PORT = 1024;

/** Programs read and write data and settings, so such a name may mean a file of their users. Code seldom does. */
function isCodePath(path: string): boolean {
  return CODE.test(path);
}

/** It is, or lies among, tests. */
export function isTestPath(path: string): boolean {
  return TEST.test(path) && !PAGE.test(path) && !/\.ya?ml$/.test(path);
}

/** It is named as a runner's files are, which a helper or a fixture is not. */
export function isTestFile(path: string): boolean {
  return TEST_FILE.test(path);
}

export function isPagePath(path: string): boolean {
  return PAGE.test(path);
}

/** `host.sh:5432` has the shape of a line in a file. Code runs to thousands of lines, so there only a known port counts. */
export function mayBeHost({ path, lines }: PathName): boolean {
  if (lines === null || lines.last !== lines.first || !DOMAIN.test(path)) return false;
  const hasSubdomain = path.split('.').length > 2;
  return (
    SERVICE_PORT.test(String(lines.first)) || (lines.first >= FIRST_USER_PORT && (hasSubdomain || !isCodePath(path)))
  );
}
