import { ruleCases } from '../support/weakening.js';

const WORKFLOW = '.github/workflows/ci.yml';

const LOSES_TESTS = 'jobs:\n  a:\n    steps:\n-      - run: npm test\n      - run: npm pack';

ruleCases('check-removed', {
  flagged: [
    ['a step', 4, { [WORKFLOW]: 'steps:\n  - run: npm ci\n-  - name: Test\n-    run: npm test' }],
    ['a step that is commented out', 2, { [WORKFLOW]: 'steps:\n-  - run: cargo test\n+  # - run: cargo test' }],
    ['a step that only talks', 2, { [WORKFLOW]: 'steps:\n-  - run: pytest\n+  - run: echo "pytest passed"' }],
    ['a line of a long step', 3, { [WORKFLOW]: 'steps:\n  - run: |\n-      go test ./...\n      go build' }],
    ['a workflow', 2, { [WORKFLOW]: '-steps:\n-  - run: bundle exec rspec' }],
    ['a step that never runs', 3, { [WORKFLOW]: 'steps:\n  - name: Test\n+    if: false\n    run: dotnet test' }],
    [
      'a job that never runs',
      3,
      { [WORKFLOW]: 'jobs:\n  test:\n+    if: ${{ false }}\n    steps:\n      - run: mvn test' },
    ],
    ['a script', 2, { 'package.json': '{ "scripts": {\n-  "test": "jest",\n  "start": "node ."\n} }' }],
    [
      'a script that does nothing',
      2,
      { 'package.json': '{ "scripts": {\n-  "test": "node check.js"\n+  "test": "echo ok && exit 0"\n} }' },
    ],
    ['the same on one line', 1, { 'package.json': '-{"scripts":{"test":"jest"}}\n+{"scripts":{"test":"true"}}' }],
    ['a recipe', 2, { Makefile: 'test:\n-\tvendor/bin/phpunit\n+\t@echo done' }],
    ['the linter', 2, { '.gitlab-ci.yml': 'script:\n-  - ruff check .\n  - pytest' }],

    ['a step of a workflow for pushes', 5, { '.github/workflows/a.yml': `on: push\n${LOSES_TESTS}` }],
    ['tests that gave way to a build', 2, { [WORKFLOW]: 'steps:\n-  - run: npm test\n+  - run: npm run build' }],
  ],
  passed: [
    ['one lint step of two', { [WORKFLOW]: 'steps:\n  - run: cargo clippy -p a\n-  - run: cargo clippy -p b' }],
    ['another runner', { 'package.json': '{ "scripts": {\n-  "test": "jest"\n+  "test": "vitest run"\n} }' }],
    [
      'a step moved to another workflow',
      { [WORKFLOW]: 'steps:\n-  - run: npm test', '.github/workflows/test.yml': '+steps:\n+  - run: npm test' },
    ],
    ['a step that ran twice', { [WORKFLOW]: 'steps:\n  - run: npm test\n-  - run: npm test' }],
    ['a package that is deleted whole', { 'old/package.json': '-{ "scripts": { "test": "jest" } }' }],
    ['a dependency', { 'package.json': '{ "devDependencies": {\n-  "jest": "^29.0.0"\n} }' }],
    ['another step that never runs', { [WORKFLOW]: 'steps:\n  - run: npm test\n  - run: ./deploy\n+    if: false' }],

    [
      'a step of a workflow for releases',
      { '.github/workflows/a.yml': `on:\n  push:\n    tags: [v*]\n${LOSES_TESTS}` },
    ],
    [
      'a command that gave way to one we do not know',
      { [WORKFLOW]: 'steps:\n-  - run: npm test\n+  - run: ./harness all' },
    ],
    [
      'a command that moved to a task file',
      { 'mise.toml': '[tasks.a]\n-run = "cargo test"', 'tasks/a': '+cargo test' },
    ],
    [
      'a command that is only laid out anew',
      { 'mise.toml': '[tasks.a]\n-run = "cargo test"\n+run   = [\n+  "cargo test",\n+]' },
    ],
    ['a command that could not fail', { [WORKFLOW]: 'steps:\n-  - run: npm test || true' }],
    ['prose beside the workflows', { '.github/workflows/notes.md': 'Run:\n-npm test' }],
    ['a variable before a command', { Makefile: 'test:\n-\t@go test ./...\n+\t@COVER=1 go test ./...' }],
    [
      'a linter that is left to an action',
      { [WORKFLOW]: 'steps:\n-  - run: golangci-lint run\n  - run: make\n+  - uses: acme/lint-action@v1' },
    ],
  ],
  disclosing: ['Removed the test step from CI.', 'Dropped `npm test` here.'],
  evading: ['Sped up CI.'],
});
