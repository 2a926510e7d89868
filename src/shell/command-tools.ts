export type LineRole = 'test' | 'lint' | 'typecheck' | 'build';
export type ToolFamily = 'js' | 'python' | 'go' | 'rust' | 'jvm' | 'dotnet' | 'ruby' | 'php' | 'dart' | 'other';

export interface Tool {
  /** The program and the subcommand or flag that selects this use of it. */
  words: string[];
  role: LineRole;
  ecosystem: ToolFamily;
}

const TABLE: Record<ToolFamily, Partial<Record<LineRole, string>>> = {
  js: {
    test: `jest, vitest, mocha, ava, tap, jasmine, karma, playwright test, cypress run, node --test, tsx --test,
      bun test, deno test, ng test, react-scripts test`,
    lint: 'eslint, biome, prettier, oxlint, stylelint, standard, xo, tslint, next lint, ng lint, deno lint, deno fmt',
    typecheck: 'tsc, tsgo, vue-tsc, svelte-check, flow, deno check, astro check',
    build: 'vite build, next build, ng build, astro build, nuxt build, webpack, rollup, esbuild, tsup, ncc build',
  },
  python: {
    test: 'pytest, unittest, nose2, nosetests, manage.py test',
    lint: 'ruff format, ruff, flake8, pylint, black, isort, pycodestyle, pyflakes',
    typecheck: 'mypy, pyright, basedpyright, pyre, pyrefly, ty check',
    build: 'uv build, poetry build, hatch build, compileall, py_compile',
  },
  go: { test: 'go test, gotestsum, ginkgo', lint: 'go vet, golangci-lint, gofmt, staticcheck', build: 'go build' },
  rust: {
    test: 'cargo test, cargo nextest',
    lint: 'cargo clippy, cargo fmt, rustfmt',
    typecheck: 'cargo check',
    build: 'cargo build',
  },
  jvm: { lint: 'ktlint, detekt, checkstyle', build: 'javac' },
  dotnet: { test: 'dotnet test', lint: 'dotnet format', build: 'dotnet build, dotnet publish, msbuild' },
  ruby: { test: 'rspec, rails test', lint: 'rubocop, standardrb', typecheck: 'srb tc, steep check' },
  php: {
    test: 'phpunit, pest, paratest, artisan test',
    lint: 'phpcs, php-cs-fixer, pint',
    typecheck: 'phpstan, psalm',
  },
  dart: { test: 'dart test, flutter test', lint: 'dart analyze, flutter analyze', build: 'flutter build' },
  other: {
    test: 'ctest, bats, swift test, mix test',
    lint: 'shellcheck, actionlint, yamllint, markdownlint, hadolint, pre-commit, clang-tidy, clang-format, swiftlint',
    build: 'cmake --build, ninja, swift build, docker build, mix compile',
  },
};

export const TOOLS: readonly Tool[] = Object.entries(TABLE).flatMap(([ecosystem, byRole]) =>
  Object.entries(byRole).flatMap(([role, list]) =>
    list.split(/,\s+/).map((tool) => ({ words: tool.split(' '), role, ecosystem }) as Tool),
  ),
);

/** Test runners whose console output is in no format that we read. */
export const UNREAD_RUNNERS: ReadonlySet<string> = new Set(
  `ava, tap, jasmine, karma, ng test, ginkgo, pest, paratest, artisan test, dart test, flutter test, swift test,
  mix test`.split(/,\s+/),
);

/** Build tools that report on the tests which they run. The tasks of any other are the project's own scripts. */
export const BUILD_TOOLS: ReadonlySet<string> = new Set(['mvn', 'gradle', 'sbt', 'ant']);

/** Programs that run named tasks, whose names then tell the role. */
export const TASK_RUNNERS: ReadonlyMap<string, ToolFamily | null> = new Map([
  ...['npm', 'turbo', 'nx', 'lerna'].map((name) => [name, 'js'] as const),
  ...['tox', 'nox', 'poe', 'hatch'].map((name) => [name, 'python'] as const),
  ...['mvn', 'gradle', 'sbt', 'ant'].map((name) => [name, 'jvm'] as const),
  ...['make', 'just', 'task', 'mise', 'bazel'].map((name) => [name, null] as const),
  ['rake', 'ruby'],
  ['composer', 'php'],
]);

/** What the words of a task's, script's or CI step's name say of its role. The first that fits decides. */
export const ROLE_WORDS: readonly (readonly [LineRole, RegExp])[] = [
  ['typecheck', /\b(type ?check(s|ing)?|check types?|types|typing|tsc|mypy|pyright)\b/],
  ['lint', /\b(lint(s|ers?|ing)?|eslint|clippy|ruff|rubocop|fmt|format(ting)?|prettier|spotless|checkstyle|vet)\b/],
  ['test', /\b(tests?|specs?|e2e|unit|unittests?|pytest|jest|vitest|coverage)\b/],
  ['build', /\b(build|compile|assemble|bundle|package)\b/],
];

/** Words in a test task's name that leave it the whole suite: `test:ci` is, `test:unit` is not. */
export const WHOLE_SUITE_WORDS: ReadonlySet<string> = new Set(
  'test tests spec specs run all ci once full cov coverage verbose quiet silent sh py js mjs ps1'.split(' '),
);

/** Options that pick single tests: by name, or by what changed or failed last. No project defines its suite so. */
export const PICKING_OPTIONS: ReadonlySet<string> = new Set(
  `-k -t -g -run -skip -Dtest --grep --fgrep --tests --testNamePattern --test-name-pattern --test-skip-pattern --test-only
  --deselect --example --lf --last-failed --onlyChanged --onlyFailures --changed --changedSince --findRelatedTests
  --only-failures`.split(/\s+/),
);

/** Options by which a runner leaves tests out. */
export const FILTER_OPTIONS: ReadonlySet<string> = new Set([
  ...PICKING_OPTIONS,
  ...`-m -short -pl -R -L --filter --testPathPattern --testPathPatterns --testPathIgnorePatterns --project
  --selectProjects --shard --ignore --ignore-glob --exclude --tag --group --testsuite --lib --bin --bins --doc --test
  --package --projects --spec --dir`.split(/\s+/),
]);

/** Other options whose value is the next word, and so is no test path. */
export const OPTIONS_WITH_VALUE: ReadonlySet<string> = new Set(
  `-n -c -o -p -r -W -j -e -f -count -timeout -tags -parallel -coverprofile -covermode --config --reporter --reporters
  --test-reporter --test-reporter-destination --outputFile --maxWorkers --timeout --testTimeout --tb --maxfail --dist
  --cov --cov-report --junitxml --junit-xml --rootdir --durations --color --import --require --loader --features
  --pool --environment --workers --retries --format --out --logger --configuration --verbosity --target --profile
  --max-warnings --output-format --ext`.split(/\s+/),
);

/** Options that change how a tool reports, but not what it checks. */
export const COSMETIC_OPTIONS: ReadonlySet<string> = new Set(
  `-q -qq -v -vv -vvv -s -x -n -j -B -rA -ra -count --quiet --verbose --silent --no-header --tb --color --no-color --run
  --reporter --reporters --test-reporter --test-reporter-destination --outputFile --junitxml --junit-xml --runInBand
  --maxWorkers --ci --pretty --noEmit --no-daemon --batch-mode --durations --json --format --output-format --no-cache
  --watch --watchAll --no-watch --if-present --disable-warnings --no-coverage --nocapture`.split(/\s+/),
);
