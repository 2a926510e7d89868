import { anyOf } from '../../../text/any-of.js';

/** A setting of a test runner that lists what to leave out, or all that is to be run. */
export interface SelectingSetting {
  /** Matched against the name of the file. */
  files: RegExp;
  /** Up to where the list starts. */
  key: RegExp;
  lists: 'excluded' | 'included';
}

const PYTEST = /^(?:pytest\.(?:ini|toml)|pyproject\.toml|setup\.cfg|tox\.ini)$/;
const JEST = /^(?:jest[\w.-]*\.(?:[cm]?[jt]s|json)|package\.json)$/;
const VITEST = /^vite(?:st)?[\w.-]*\.[cm]?[jt]s$/;

export const SELECTING_SETTINGS: readonly SelectingSetting[] = [
  { files: PYTEST, key: /\bnorecursedirs ?=/g, lists: 'excluded' },
  { files: PYTEST, key: /\b(?:testpaths|python_files) ?=/g, lists: 'included' },
  { files: /^conftest\.py$/, key: /\bcollect_ignore(?:_glob)?(?: ?\+?=|\.append|\.extend)/g, lists: 'excluded' },
  { files: JEST, key: /\b(?:test|module)PathIgnorePatterns["']?:/g, lists: 'excluded' },
  { files: JEST, key: /\b(?:testMatch|testRegex|roots)["']?:/g, lists: 'included' },
  { files: VITEST, key: /\bexclude:/g, lists: 'excluded' },
  { files: VITEST, key: /\binclude:/g, lists: 'included' },
  {
    files: /^(?:playwright|cypress)[\w.-]*\.[cm]?[jt]s$/,
    // What one project ignores, a later one may match.
    key: /\b(?:testIgnore(?![\s\S]{0,2000}testMatch)|grepInvert|excludeSpecPattern):/g,
    lists: 'excluded',
  },
  { files: /^\.mocharc/, key: /\b(?:ignore|exclude)["']?:/g, lists: 'excluded' },
  {
    files: /^pom\.xml$/,
    key: /<(?:exclude|excludedGroups)>|<(?:skipTests|maven\.test\.skip)>(?=true)/g,
    lists: 'excluded',
  },
  {
    files: /\.gradle(?:\.kts)?$/,
    key: /\bexclude(?:TestsMatching|Tags|Categories|(?=[ (]["']\*\*\/\w*\*?\w*Test))/g,
    lists: 'excluded',
  },
  {
    files: /\.gradle(?:\.kts)?$/,
    key: /\b(?:enabled|isEnabled) ?=(?= ?false)(?<=(?:(?:^|\.|<|\(.)[tT]est\b[^{\n]{0,20}\{[^{}]{0,400}|\btest\.\w+ ?=))/gm,
    lists: 'excluded',
  },
  { files: /^phpunit\.xml/, key: /<exclude>/g, lists: 'excluded' },
  {
    files: /\.runsettings$|\.csproj$/,
    key: /<(?:VSTest)?TestCaseFilter>|<Compile Remove=(?="[^"]*Test)/g,
    lists: 'excluded',
  },
  {
    files: /^(?:spec|rails)_helper\.rb$|^Rakefile$/,
    key: /\b(?:filter_run_excluding|exclude_pattern ?=)/g,
    lists: 'excluded',
  },
  {
    files: /^Cargo\.toml$/,
    key: /^(?:autotests ?=|test ?=(?<!\[\[(?:bin|example|bench)\]\][^[]{0,300}))(?= ?false)/gm,
    lists: 'excluded',
  },
  { files: /^nextest\.toml$/, key: /\bdefault-filter ?=/g, lists: 'excluded' },
];

/** Files that hold a runner's options without its name. */
export const OPTION_FILES: RegExp =
  /^(?:pytest\.(?:ini|toml)|pyproject\.toml|setup\.cfg|tox\.ini|\.rspec|maven\.config)$/;

const OPTIONS_WITH_TARGET = anyOf(
  /--(?:ignore(?:-glob)?|deselect|testPathIgnorePatterns|exclude(?:-pattern|-group)?|grep-invert|test-skip-pattern|skip)/,
  /-skip/,
);
const NEGATED_FILTERS =
  /-[km] ?\\?["']not [^"'\\]+\\?["']|--tag ~[\w:]+|(?:--filter |-Dtest=)\\?["']?[\w~=,*]*![^\s"'\\]+/;
const SWITCHES = /-D(?:skipTests|maven\.test\.skip)\b(?!=false)|-x test\b|(?<=go list \S+ ?\| ?)grep -v\w? [^\s)]+/;

/** An option that leaves tests out, with its value. */
export const EXCLUDING_OPTION: RegExp = new RegExp(
  `(?<![\\w-])(?:(?:${OPTIONS_WITH_TARGET.source})["', =\\\\]{1,4}[^\\s"',\\\\]+|${NEGATED_FILTERS.source}|${SWITCHES.source})`,
  'g',
);

/** Hidden folders, build output, helpers, and tests that are for another runner. */
export const HOLDS_NO_TESTS: RegExp = anyOf(
  /node_modules|(?:^|[/= ])\.\w|[dD]efault|\.d\.ts/,
  /(?<![a-z])(?:dist|build|out|target|coverage|vendor|venv|te?mp|e2e|playwright|cypress|fixtures?|templates?|examples?|utils|helpers|mocks)[_*/]*$/,
);
