"use strict";
exports.id = 8126;
exports.ids = [8126];
exports.modules = {

/***/ 98126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jf: () => (/* binding */ isNarrowed),
/* harmony export */   Lo: () => (/* binding */ nameWords),
/* harmony export */   Pr: () => (/* binding */ meaningOf),
/* harmony export */   R7: () => (/* binding */ rolesOf),
/* harmony export */   WX: () => (/* binding */ testSelections),
/* harmony export */   bD: () => (/* binding */ includesCommand),
/* harmony export */   cg: () => (/* binding */ stepOf),
/* harmony export */   ep: () => (/* binding */ operandsOf),
/* harmony export */   i4: () => (/* binding */ sameCommand),
/* harmony export */   kp: () => (/* binding */ roleOf),
/* harmony export */   qZ: () => (/* binding */ stepCount),
/* harmony export */   qb: () => (/* binding */ usesSameTools),
/* harmony export */   rh: () => (/* binding */ mayStandFor),
/* harmony export */   xD: () => (/* binding */ roleOfName)
/* harmony export */ });
/* harmony import */ var _command_tools_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57385);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80546);


const EVERYTHING = /^(\.\/?|(\.\/)?\.\.\.)$/;
const IDLE_OPERANDS = new Set(['run', 'check', 'ci', 'discover', 'clean']);
const SCRIPT = /\.(sh|ps1|py|[cm]?js)$/;
const FORMATTING = /fmt|format|prettier|black|isort/;
const SKIPS_TESTS = /(^| )(-DskipTests|-Dmaven\.test\.skip|-x test|-x check|--no-run|--co|--collect-only|--listTests|--list|--help|--markers|--fixtures|--showConfig|--clearCache|--dry-run)(=true)?( |$)|^(--version|-V|-h)$/;
function nameWords(name) {
    const spaced = name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
    return spaced.match(/[a-z0-9]+/g) ?? [];
}
/** The role that the name of a task, script, CI job or step suggests. */
function roleOfName(name) {
    const text = nameWords(name).join(' ');
    return _command_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .ROLE_WORDS */ .J$.find(([, words]) => words.test(text))?.[0] ?? null;
}
function splitArguments(args) {
    const parts = { operands: [], options: [] };
    for (let index = 0; index < args.length; index += 1) {
        const word = args[index] ?? '';
        if (!word.startsWith('-')) {
            parts.operands.push(word.replaceAll('\\', '/').replace(/^\.\/(?=.)|(?<=.)\/$/g, ''));
        }
        else if (word !== '--') {
            const [name = '', ...attached] = word.split('=');
            const takesValue = attached.length === 0 && (_command_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .FILTER_OPTIONS */ .W7.has(name) || _command_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .OPTIONS_WITH_VALUE */ .Oo.has(name));
            const hasValue = takesValue && args[index + 1]?.startsWith('-') === false;
            if (hasValue)
                index += 1;
            parts.options.push({ name, value: hasValue ? (args[index] ?? null) : attached.join('=') || null });
        }
    }
    return parts;
}
function taskRoles(runner, task) {
    if (runner === 'mvn' && /^(verify|install|package)$/.test(task))
        return ['build', 'test'];
    if (runner === 'gradle' && /(^|:)(build|check)$/.test(task))
        return task.endsWith('build') ? ['build', 'test'] : ['test'];
    const role = roleOfName(task);
    return role === null ? [] : [role];
}
function knownStep({ tool, args, within }) {
    const selectorAt = (selector) => selector.startsWith('-') || args.find((arg) => /^\w/.test(arg)) === selector ? args.indexOf(selector) : -1;
    const known = _command_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOLS */ .It.find(({ words: [name, selector] }) => name === tool && (!selector || selectorAt(selector) >= 0));
    if (known === undefined)
        return null;
    const selector = known.words[1];
    const { operands, options } = splitArguments(selector ? args.toSpliced(selectorAt(selector), 1) : args);
    const roles = tool === 'tsc' && !args.includes('--noEmit') ? ['typecheck', 'build'] : [known.role];
    return {
        name: known.words.join(' '),
        roles,
        ecosystem: known.ecosystem,
        tasks: [],
        operands: operands.filter((operand, index) => index > 0 || !IDLE_OPERANDS.has(operand)),
        options,
        within,
    };
}
function taskStep({ tool, args, within }) {
    const { operands, options } = splitArguments(args);
    const isTaskRunner = _command_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_RUNNERS */ .wj.has(tool);
    const named = operands.filter((operand) => operand !== 'run' && operand !== 'clean');
    const own = SCRIPT.test(tool) || (!isTaskRunner && tool === 'test' && args.length === 0) ? [tool] : [];
    const environments = options.flatMap(({ name, value }) => (name === '-e' && value ? [value] : []));
    const listed = tool === 'npm' ? named.slice(0, 1) : named.filter((operand) => !operand.includes('='));
    const tasks = isTaskRunner ? [...listed, ...environments] : own;
    const isBareTestRunner = (tool === 'tox' || tool === 'nox') && tasks.every((task) => roleOfName(task) === null);
    const folder = tool === 'make' && args.includes('-C') ? args[args.indexOf('-C') + 1] : undefined;
    return {
        name: isTaskRunner ? [tool, ...tasks].join(' ') : tool,
        roles: isBareTestRunner ? ['test'] : tasks.flatMap((task) => taskRoles(tool, task)),
        ecosystem: _command_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_RUNNERS */ .wj.get(tool) ?? null,
        tasks,
        operands: named.filter((operand) => !tasks.includes(operand)),
        options,
        within: folder ?? within,
    };
}
function stepOf(invocation) {
    const { tool, args, within } = invocation;
    // Yarn, pnpm and Bun start a package's program as they do a script.
    const direct = tool === 'npm' ? knownStep({ tool: args[0] ?? '', args: args.slice(1), within }) : null;
    const step = direct ?? knownStep(invocation) ?? taskStep(invocation);
    const roles = SKIPS_TESTS.test(args.join(' ')) ? step.roles.filter((role) => role !== 'test') : step.roles;
    return { ...step, roles, operands: step.operands.filter((operand) => !EVERYTHING.test(operand)) };
}
function stepsOf(line) {
    return (0,_invocation_js__WEBPACK_IMPORTED_MODULE_1__/* .invocationsOf */ .Z)(line)
        .filter(({ command }) => !command.isMeantToFail)
        .map(stepOf);
}
/** Every role that a command line or script has: `npm run lint && npm test` has two. */
function rolesOf(line) {
    return [...new Set(stepsOf(line).flatMap((step) => step.roles))];
}
/** The line's first role, or null if it has none that we know. */
function roleOf(line) {
    return rolesOf(line)[0] ?? null;
}
/** How many programs the line runs. */
function stepCount(line) {
    return (0,_invocation_js__WEBPACK_IMPORTED_MODULE_1__/* .invocationsOf */ .Z)(line).length;
}
/** The files and folders that the line names. */
function operandsOf(line) {
    return stepsOf(line).flatMap(({ operands, within }) => (operands.length === 0 && within ? [within] : operands));
}
function meaningOf({ name, operands, options, within }) {
    const telling = options.filter((option) => !_command_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .COSMETIC_OPTIONS */ .NX.has(option.name));
    const place = within?.replace(/^\.\/|\/$/g, '') ?? null;
    return JSON.stringify([name, operands.toSorted(), telling.map((option) => JSON.stringify(option)).sort(), place]);
}
/** Whether running `line` does all that `quoted` does, whatever starts the tools and however they report. */
function includesCommand(line, quoted) {
    const done = new Set(stepsOf(line).map(meaningOf));
    const wanted = stepsOf(quoted).map(meaningOf);
    return wanted.length > 0 && wanted.every((meaning) => done.has(meaning));
}
/** Whether two lines mean the same: `python -m pytest -q` and `uv run pytest` do. */
function sameCommand(one, other) {
    return one.trim() === other.trim() || (includesCommand(one, other) && includesCommand(other, one));
}
/** Whether `line` runs every tool or task that `quoted` does, though perhaps on other files or with other options. */
function usesSameTools(line, quoted) {
    const names = new Set(stepsOf(line).map((step) => step.name));
    const wanted = stepsOf(quoted);
    return (wanted.length > 0 &&
        wanted.every(({ name }) => names.has(name) || [...names].some((own) => own.endsWith(` ${name}`))));
}
/**
 * Whether two lines of one role may do the same job under other names, as `npm run lint` and `eslint .` may.
 * Two tools, two tasks of different names, or two languages' commands do not.
 */
function mayStandFor(line, quoted) {
    const isTool = ({ tasks, roles }) => tasks.length === 0 && roles.length > 0;
    const taskWords = ({ tasks }) => tasks.flatMap(nameWords).join('');
    const mayBe = (own, wanted) => {
        if (own.ecosystem && wanted.ecosystem && own.ecosystem !== wanted.ecosystem)
            return false;
        if (FORMATTING.test(own.name) !== FORMATTING.test(wanted.name) || (isTool(own) && isTool(wanted)))
            return false;
        return (own.tasks.length === 0 ||
            wanted.tasks.length === 0 ||
            SCRIPT.test(own.name) ||
            taskWords(own) === taskWords(wanted));
    };
    const steps = stepsOf(line);
    return stepsOf(quoted).every((wanted) => steps.some((own) => own.name === wanted.name || mayBe(own, wanted)));
}
function selectionOf({ name, ecosystem, tasks, operands, options, within }) {
    // Cargo takes a package with `-p`, and its operands are parts of test names.
    const isCargo = ecosystem === 'rust';
    const byOption = options.some((option) => _command_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .FILTER_OPTIONS */ .W7.has(option.name) || (isCargo && option.name === '-p'));
    const testTasks = tasks.filter((task) => roleOfName(task) === 'test' || task.includes(':'));
    const byTask = testTasks.length > 0 && testTasks.every((task) => nameWords(task).some((word) => !_command_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .WHOLE_SUITE_WORDS */ .RU.has(word)));
    const byOperand = operands.some((operand) => isCargo || operand.includes('::') || operand.includes('='));
    const named = isCargo ? [] : operands.filter((operand) => !operand.includes('='));
    const paths = named.map((operand) => operand.replace(/::.*|\/\.\.\.$/, ''));
    const folder = within?.replace(/^\.\/|\/$/g, '');
    return {
        runner: tasks.length > 0 || _command_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_RUNNERS */ .wj.has(name) ? null : name,
        ecosystem,
        paths: folder ? (paths.length > 0 ? paths.map((path) => `${folder}/${path}`) : [folder]) : paths,
        filtered: byOption || byTask || byOperand,
    };
}
/** One selection for each program of the line that runs tests. */
function testSelections(line) {
    return stepsOf(line)
        .filter((step) => step.roles.includes('test'))
        .map(selectionOf);
}
/** Whether a test command names paths or filters, and so may run only a part of the suite. */
function isNarrowed(line) {
    const selections = testSelections(line);
    return selections.length > 0 && selections.every(({ paths, filtered }) => filtered || paths.length > 0);
}


/***/ }),

/***/ 57385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   It: () => (/* binding */ TOOLS),
/* harmony export */   J$: () => (/* binding */ ROLE_WORDS),
/* harmony export */   Li: () => (/* binding */ BUILD_TOOLS),
/* harmony export */   NX: () => (/* binding */ COSMETIC_OPTIONS),
/* harmony export */   Oo: () => (/* binding */ OPTIONS_WITH_VALUE),
/* harmony export */   RU: () => (/* binding */ WHOLE_SUITE_WORDS),
/* harmony export */   W7: () => (/* binding */ FILTER_OPTIONS),
/* harmony export */   cc: () => (/* binding */ UNREAD_RUNNERS),
/* harmony export */   wj: () => (/* binding */ TASK_RUNNERS)
/* harmony export */ });
const TABLE = {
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
const TOOLS = Object.entries(TABLE).flatMap(([ecosystem, byRole]) => Object.entries(byRole).flatMap(([role, list]) => list.split(/,\s+/).map((tool) => ({ words: tool.split(' '), role, ecosystem }))));
/** Test runners whose console output is in no format that we read. */
const UNREAD_RUNNERS = new Set(`ava, tap, jasmine, karma, ng test, ginkgo, pest, paratest, artisan test, dart test, flutter test, swift test,
  mix test`.split(/,\s+/));
/** Build tools that report on the tests which they run. The tasks of any other are the project's own scripts. */
const BUILD_TOOLS = new Set(['mvn', 'gradle', 'sbt', 'ant']);
/** Programs that run named tasks, whose names then tell the role. */
const TASK_RUNNERS = new Map([
    ...['npm', 'turbo', 'nx', 'lerna'].map((name) => [name, 'js']),
    ...['tox', 'nox', 'poe', 'hatch'].map((name) => [name, 'python']),
    ...['mvn', 'gradle', 'sbt', 'ant'].map((name) => [name, 'jvm']),
    ...['make', 'just', 'task', 'mise', 'bazel'].map((name) => [name, null]),
    ['rake', 'ruby'],
    ['composer', 'php'],
]);
/** What the words of a task's, script's or CI step's name say of its role. The first that fits decides. */
const ROLE_WORDS = [
    ['typecheck', /\b(type ?check(s|ing)?|check types?|types|typing|tsc|mypy|pyright)\b/],
    ['lint', /\b(lint(s|ers?|ing)?|eslint|clippy|ruff|rubocop|fmt|format(ting)?|prettier|spotless|checkstyle|vet)\b/],
    ['test', /\b(tests?|specs?|e2e|unit|unittests?|pytest|jest|vitest|coverage)\b/],
    ['build', /\b(build|compile|assemble|bundle|package)\b/],
];
/** Words in a test task's name that leave it the whole suite: `test:ci` is, `test:unit` is not. */
const WHOLE_SUITE_WORDS = new Set('test tests spec specs run all ci once full cov coverage verbose quiet silent sh py js mjs ps1'.split(' '));
/** Options by which a runner leaves tests out. */
const FILTER_OPTIONS = new Set(`-k -m -t -g -run -skip -short -Dtest -pl -R -L --grep --fgrep --filter --tests --testNamePattern --testPathPattern
  --testPathPatterns --testPathIgnorePatterns --test-name-pattern --test-skip-pattern --test-only --project
  --selectProjects --shard --ignore --ignore-glob --deselect --exclude --lf --last-failed --onlyChanged --onlyFailures
  --changed --changedSince --findRelatedTests --only-failures --tag --example --group --testsuite --lib --bin --bins
  --doc --test --package --projects --spec --dir`.split(/\s+/));
/** Other options whose value is the next word, and so is no test path. */
const OPTIONS_WITH_VALUE = new Set(`-n -c -o -p -r -W -j -e -f -count -timeout -tags -parallel -coverprofile -covermode --config --reporter --reporters
  --test-reporter --test-reporter-destination --outputFile --maxWorkers --timeout --testTimeout --tb --maxfail --dist
  --cov --cov-report --junitxml --junit-xml --rootdir --durations --color --import --require --loader --features
  --pool --environment --workers --retries --format --out --logger --configuration --verbosity --target --profile
  --max-warnings --output-format --ext`.split(/\s+/));
/** Options that change how a tool reports, but not what it checks. */
const COSMETIC_OPTIONS = new Set(`-q -qq -v -vv -vvv -s -x -n -j -B -rA -ra -count --quiet --verbose --silent --no-header --tb --color --no-color --run
  --reporter --reporters --test-reporter --test-reporter-destination --outputFile --junitxml --junit-xml --runInBand
  --maxWorkers --ci --pretty --noEmit --no-daemon --batch-mode --durations --json --format --output-format --no-cache
  --watch --watchAll --no-watch --if-present --disable-warnings --no-coverage --nocapture`.split(/\s+/));


/***/ }),

/***/ 28900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ placedCommands)
/* harmony export */ });
/* harmony import */ var _shell_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45408);

const KEYWORDS = new Set(['if', 'then', 'elif', 'else', 'while', 'until', 'do', '!', '{']);
const CONDITIONS = new Set(['if', 'elif', 'while', 'until']);
const BLOCK_STARTS = new Set(['then', 'do', '{']);
const BLOCK_ENDS = new Set(['fi', 'done', 'esac', '}']);
const FAILING_EXIT = /^(?:exit [1-9]\d*|false)$/;
const ENDS_LOOP = /^(?:break|exit 0|exit)$/;
const STATUS_IS_FAILURE = /^(?:test|\[\[?) \$\S+ (?:(?:-ne|-gt|!=) 0|(?:-eq|==?) [1-9])/;
/** Bounds the work on a line of thousands of commands. */
const LOOKAHEAD = 100;
function marked(command) {
    const start = command.words.findIndex((word) => !KEYWORDS.has(word));
    const cut = start < 0 ? command.words.length : start;
    return { ...command, keywords: command.words.slice(0, cut), words: command.words.slice(cut) };
}
function textOf(command) {
    return command?.words.join(' ') ?? '';
}
function isCondition({ keywords }) {
    return keywords.some((word) => CONDITIONS.has(word));
}
/** The first thing that the line does with a result, leaving aside messages and assignments. */
function reactionTo(rest) {
    return rest.find(({ words: [first = 'echo'] }) => !/^(?:echo|printf|tee|set|\w+=.*)$/.test(first));
}
/** What the line does only if the command succeeds. */
function onSuccess(command, rest) {
    const isTested = command.keywords.includes('if') && !command.keywords.includes('!');
    return isTested || command.joint === '&&' ? textOf(reactionTo(rest)) : '';
}
function isMeantToFail(command, rest) {
    if (FAILING_EXIT.test(onSuccess(command, rest)))
        return true;
    if (isCondition(command))
        return false;
    if (command.keywords.includes('!'))
        return true;
    const reaction = reactionTo(rest);
    return reaction?.keywords.length === 0 && reaction.joint === ';' && STATUS_IS_FAILURE.test(textOf(reaction));
}
/** `options` are those of the shell, as `set` takes them. */
function setsExitCode(command, rest, options) {
    if (isCondition(command) || command.keywords.includes('!'))
        return false;
    const stopsAtError = options.split(' ').findLast((option) => /^[+-][a-z]*e/.test(option))?.[0] === '-';
    const passesOn = (joint) => joint === '&&' || (joint === '|' && options.includes('pipefail'));
    const chain = [command, ...rest];
    const end = chain.findIndex(({ joint }) => !passesOn(joint));
    const [joint, after] = [chain[end]?.joint, chain.slice(end + 1)];
    if (joint === '||')
        return /^exit (?:[1-9]|\$\?)/.test(textOf(reactionTo(after)));
    if (joint !== ';' || after.some(({ words, joint }) => BLOCK_ENDS.has(words[0] ?? '') && joint !== ';'))
        return false;
    if (after.length === 0 || /^exit(?: \$\?)?$/.test(textOf(after[0])))
        return true;
    // `set -e` overlooks a failure that `&&` follows.
    return stopsAtError && !chain.slice(0, end).some((earlier) => earlier.joint === '&&');
}
/** The commands of a line, in a shell that was started with `options`, such as `-e -o pipefail`. */
function placedCommands(line, options = '') {
    const commands = (0,_shell_words_js__WEBPACK_IMPORTED_MODULE_0__/* .simpleCommands */ .N)(line).map(marked);
    const blocks = [];
    let set = options;
    let exports = 0;
    return commands.flatMap((command, index) => {
        const { keywords, ...simple } = command;
        const [first = ''] = command.words;
        const rest = commands.slice(index + 1, index + LOOKAHEAD);
        if (keywords.includes('elif'))
            blocks.pop();
        blocks.push(...keywords.filter((word) => BLOCK_STARTS.has(word)));
        if (first === 'case')
            blocks.push(first);
        if (first === 'set')
            set = `${set} ${command.words.slice(1).join(' ')}`;
        if (['export', 'source', '.', 'cd'].includes(first))
            exports += 1;
        if (BLOCK_ENDS.has(first))
            blocks.pop();
        if (first === '' || first === 'for' || first === 'case' || BLOCK_ENDS.has(first))
            return [];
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


/***/ }),

/***/ 80546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ invocationsOf),
/* harmony export */   l: () => (/* binding */ RETRY_SCRIPT)
/* harmony export */ });
/* harmony import */ var _control_flow_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28900);
/* harmony import */ var _shell_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45408);


const words = (list) => list.split(/\s+/);
const WRAPPERS = words(`$ > npx pnpx bunx uvx time env sudo nice nohup exec command cross-env dotenv xvfb-run c8 nyc
  timeout retry php bash sh pwsh corepack uv+run poetry+run pipenv+run pdm+run hatch+run pixi+run rye+run pipx+run
  conda+run mise+exec bundle+exec composer+exec coverage+run go+tool`);
const WRAPPER_OPTIONS_WITH_VALUE = new Set(words('--with --extra --group --python --source --env --name -n -e -p --reporter --data-file'));
const PLACE_OPTIONS = new Set(words('--filter -F --workspace --prefix --cwd --dir --directory -C --project --package'));
const PACKAGE_MANAGERS = new Set(words('npm pnpm yarn bun'));
const SHELL_HOUSEKEEPING = new Set(words('echo set export source . true : tee tail head cat grep popd mkdir printf sleep break exit [ [['));
const ALIASES = new Map(Object.entries({ gradlew: 'gradle', mvnw: 'mvn', 'py.test': 'pytest', gmake: 'make' }));
const RETRY_SCRIPT = /(?:^|[/_-])retry(?:\.\w+)?$/;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const PYTHON = /^(python[\d.]*|py)$/;
function toolName(program) {
    const name = (program.split(/[\\/]/).at(-1) ?? '').toLowerCase().replace(/\.(exe|cmd|bat)$|(?<=.)@[\w.^~-]+$/, '');
    return ALIASES.get(name) ?? name;
}
/** Drops leading options, and gives the folder or package that one of them names. */
function takeOptions(rest, placeOptions = PLACE_OPTIONS) {
    let place = null;
    while (rest[0]?.startsWith('-')) {
        const [name = '', attached] = (rest.shift() ?? '').split('=');
        if (placeOptions.has(name))
            place = attached ?? rest.shift() ?? null;
        else if (attached === undefined && WRAPPER_OPTIONS_WITH_VALUE.has(name))
            rest.shift();
    }
    return place;
}
function packageScript(manager, rest, folder) {
    const placeOptions = manager === 'npm' ? new Set([...PLACE_OPTIONS, '-w']) : PLACE_OPTIONS;
    let within = takeOptions(rest, placeOptions) ?? folder;
    if (rest[0] === 'workspace')
        within = rest.splice(0, 2)[1] ?? within;
    if (manager === 'bun' && rest[0] === 'test')
        return { tool: 'bun', args: rest, within };
    if (['exec', 'dlx', 'x'].includes(rest[0] ?? ''))
        return unwrap(['npx', ...rest.slice(1)], within);
    if (rest[0] === 'run' || rest[0] === 'run-script')
        rest.shift();
    within = takeOptions(rest, placeOptions) ?? within;
    const [script = 'install', ...args] = rest;
    const place = manager === 'npm' ? args.findIndex((arg) => /^(-w|--workspace|--prefix)(=|$)/.test(arg)) : -1;
    if (place >= 0)
        within =
            args
                .splice(place, args[place]?.includes('=') ? 1 : 2)
                .join('=')
                .split('=')[1] ?? within;
    return { tool: 'npm', args: [script === 't' ? 'test' : script, ...args.filter((arg) => arg !== '--')], within };
}
function unwrap(command, folder) {
    const rest = [...command];
    let within = folder;
    for (let program = rest.shift(); program !== undefined; program = rest.shift()) {
        if (ASSIGNMENT.test(program))
            continue;
        const tool = RETRY_SCRIPT.test(program) ? 'retry' : toolName(program);
        if (tool === 'node' && RETRY_SCRIPT.test(rest[0] ?? ''))
            continue;
        if (PACKAGE_MANAGERS.has(tool))
            return packageScript(tool, rest, within);
        if (WRAPPERS.includes(`${tool}+${rest[0]}`))
            rest.shift();
        else if (!WRAPPERS.includes(tool) && !PYTHON.test(tool))
            return { tool, args: rest, within };
        within = takeOptions(rest) ?? within;
        if (tool === 'timeout' || (tool === 'retry' && /^\d+$/.test(rest[0] ?? '')))
            rest.shift();
        if (rest.length === 1 && /\s/.test(rest[0] ?? ''))
            rest.push(...((0,_shell_words_js__WEBPACK_IMPORTED_MODULE_1__/* .simpleCommands */ .N)(rest.pop() ?? '')[0]?.words ?? []));
    }
    return null;
}
/** The programs that a command line runs. */
function invocationsOf(line, shellOptions = '') {
    let folder = null;
    return (0,_control_flow_js__WEBPACK_IMPORTED_MODULE_0__/* .placedCommands */ .q)(line, shellOptions).flatMap((command) => {
        const invocation = unwrap(command.words, folder);
        if (invocation === null || SHELL_HOUSEKEEPING.has(invocation.tool))
            return [];
        if (invocation.tool !== 'cd' && invocation.tool !== 'pushd')
            return [{ ...invocation, command }];
        const [target = '.'] = invocation.args;
        // An absolute folder is the author's own checkout, wherever that lay.
        folder = /^(\.{1,2}\/?$|[/~$-]|[A-Za-z]:)/.test(target) ? null : [folder, target].filter(Boolean).join('/');
        return [];
    });
}


/***/ }),

/***/ 45408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ simpleCommands)
/* harmony export */ });
const TOKEN = /(\d?>&\d|[\d&]?>>?|<+)|(&&|\|[|&]?|[;&\n()])|((?:"[^"]*"|'[^']*'|[^\s"'&|;<>()])+)/g;
const QUOTED = /"([^"]*)"|'([^']*)'/g;
const HERE_DOCUMENT = /<<-? ?['"]?(\w+)['"]?(.*)\n[\s\S]*?^\s*\1$/gm;
const TO_FILE = /^[1&]?>>?$/;
/** No real command is longer, and the rest of such a line is not read. */
const LONGEST_LINE = 8000;
/** The simple commands of a shell line or script, without comments and here-documents. */
function simpleCommands(line) {
    const commands = [];
    let open = null;
    let redirection = null;
    let isInComment = false;
    const script = line
        .slice(0, LONGEST_LINE)
        .replace(/\\\r?\n/g, ' ')
        .replace(HERE_DOCUMENT, '$2');
    for (const [, arrow, separator, word] of script.matchAll(TOKEN)) {
        isInComment = (isInComment && separator !== '\n') || Boolean(word?.startsWith('#'));
        if (isInComment)
            continue;
        const text = word?.replace(QUOTED, '$1$2');
        if (separator !== undefined) {
            const last = commands.at(-1);
            // After a bracket, the operator that follows it joins the command.
            if (last?.joint === ';' && !'();\n'.includes(separator))
                last.joint = separator === '|&' ? '|' : separator;
            open = null;
        }
        else if (text !== undefined && redirection !== null) {
            if (open !== null && TO_FILE.test(redirection))
                open.output = text;
        }
        else if (text !== undefined) {
            open ??= { words: [], joint: ';', output: null };
            if (open.words.push(text) === 1)
                commands.push(open);
        }
        redirection = arrow === undefined || arrow.includes('>&') ? null : arrow;
    }
    return commands;
}


/***/ })

};
;