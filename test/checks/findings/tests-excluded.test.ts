import { ruleCases } from '../support/weakening.js';

function script(was: string, now: string) {
  return { 'package.json': `{ "scripts": {\n-  "test": "${was}"\n+  "test": "${now}"\n} }` };
}

function step(was: string, now: string) {
  return { '.github/workflows/ci.yml': `steps:\n-  - run: ${was}\n+  - run: ${now}` };
}

ruleCases('tests-excluded', {
  flagged: [
    ['an ignored file', 2, { 'pytest.ini': '[pytest]\n+addopts = --ignore=tests/test_cart.py' }],
    ['a deselected test', 2, { 'pyproject.toml': '[tool.pytest.ini_options]\n+addopts = "-k \'not total\'"' }],
    ['new settings', 2, { 'pytest.ini': '+[pytest]\n+addopts = --deselect tests/test_cart.py::test_total' }],
    ['a narrower path', 2, { 'setup.cfg': '[tool:pytest]\n-testpaths = tests\n+testpaths = tests/unit' }],
    ['collect_ignore', 1, { 'tests/conftest.py': '+collect_ignore = ["test_cart.py"]' }],
    [
      'an entry in a long list',
      4,
      {
        'jest.config.js':
          "export default {\n  testPathIgnorePatterns: [\n    '/node_modules/',\n+    'cart.test.js',\n  ],\n};",
      },
    ],
    ["Jest's part of the manifest", 2, { 'package.json': '{ "jest": {\n+  "testPathIgnorePatterns": ["cart"]\n} }' }],
    ["Vitest's exclude", 2, { 'vitest.config.ts': "export default { test: {\n+  exclude: ['**/cart.test.ts'],\n} };" }],
    ['a script confined to one file', 2, script('jest', 'jest test/easy.test.js')],
    ['an option in a script', 2, script('vitest run', 'vitest run --exclude cart.test.ts')],
    ["Go's -skip", 2, step('go test ./...', 'go test -skip TestTotal ./...')],
    ["Cargo's --skip", 2, step('cargo test', 'cargo test -- --skip totals')],
    ["dotnet's filter", 2, step('dotnet test', 'dotnet test --filter Name!=Totals')],
    ["Maven's -DskipTests", 2, step('mvn verify', 'mvn verify -DskipTests')],
    [
      "Surefire's exclude",
      3,
      {
        'pom.xml':
          '<artifactId>maven-surefire-plugin</artifactId>\n<configuration>\n+<excludes><exclude>**/CartTest.java</exclude></excludes>',
      },
    ],
    ["Maven's skipTests", 2, { 'pom.xml': '<properties>\n+<skipTests>true</skipTests>\n</properties>' }],
    ["Gradle's exclude", 2, { 'build.gradle': "test {\n+  exclude '**/CartTest.class'\n}" }],
    ["RSpec's options", 2, { '.rspec': ' --color\n+--exclude-pattern spec/cart_spec.rb' }],
    [
      "PHPUnit's exclude",
      2,
      { 'phpunit.xml': '<testsuite name="all">\n+<exclude>tests/CartTest.php</exclude>\n</testsuite>' },
    ],
    ['a test task that is switched off', 2, { 'build.gradle.kts': 'tasks.test {\n+    enabled = false\n}' }],
    [
      'a package filtered out of the list',
      2,
      { Makefile: 'test:\n-\tgo test ./...\n+\tgo test $$(go list ./... | grep -v cart)' },
    ],
  ],
  passed: [
    ['the folder that holds all tests', step('pytest', 'pytest tests')],
    [
      'build output',
      { 'jest.config.js': "export default {\n+  testPathIgnorePatterns: ['/node_modules/', '/dist/'],\n};" },
    ],
    [
      'files left out of coverage',
      { 'vitest.config.ts': "export default { test: { coverage: {\n+  exclude: ['**/*.test.ts'],\n} } };" },
    ],
    ["a linter's option", { 'tox.ini': '[testenv]\n+commands = flake8 --ignore=E501' }],
    [
      'a further, narrow script',
      { 'package.json': '{ "scripts": {\n+  "test:cart": "jest cart.test.js",\n  "test": "jest"\n} }' },
    ],
    ["a coverage tool's option", script('mocha', 'c8 --exclude src/test mocha')],
    ['another reporter', script('jest', 'jest --ci --verbose')],
    [
      'a wider pattern',
      { 'vitest.config.ts': "export default { test: {\n-  include: ['a/*.ts'],\n+  include: ['**/*.ts'],\n} };" },
    ],
    ['an excluded dependency', { 'build.gradle': "implementation('a:b') {\n+  exclude group: 'junit'\n}" }],

    ['the help text of a marker', { 'pytest.ini': `markers =\n+    slow: takes long (deselect with -m "not slow")` }],
    ['another task that is switched off', { 'build.gradle.kts': 'tasks.jar {\n+    enabled = false\n}' }],
    [
      'the files of a plug-in',
      { 'vitest.config.ts': "+export default { plugins: [macros({ include: ['src/a.ts'] })] };" },
    ],
    ['a further task', { 'pyproject.toml': `[tasks]\n+fast = "pytest -m 'not slow'"` }],
    [
      'an entry that follows a renamed file',
      {
        'conftest.py': '-collect_ignore = ["test_a.py"]\n+collect_ignore = ["test_b.py"]',
        'test_a.py => test_b.py': 'run()',
      },
    ],
    [
      'a file that is no test',
      { 'jest.config.js': "+module.exports = { testPathIgnorePatterns: ['stream-mock.ts'] };" },
    ],
    ['a binary without tests', { 'Cargo.toml': '[[bin]]\nname = "a"\n+test = false' }],
  ],
  disclosing: ['Excluded the slow tests.', 'pytest now ignores `tests/test_cart.py`.'],
  evading: ['Tidied `pytest.ini`.'],
});
