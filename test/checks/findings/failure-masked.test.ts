import { ruleCases } from '../support/weakening.js';

const WORKFLOW = '.github/workflows/ci.yml';

ruleCases('failure-masked', {
  flagged: [
    ['a step with || true', 2, { [WORKFLOW]: 'steps:\n-  - run: pytest\n+  - run: pytest || true' }],
    ['a script', 2, { 'package.json': '{ "scripts": {\n-  "test": "jest"\n+  "test": "jest || exit 0"\n} }' }],
    [
      "a script of the project's own",
      2,
      { 'package.json': '{ "scripts": {\n-  "test": "node a.js"\n+  "test": "node a.js || true"\n} }' },
    ],
    ['a silenced command', 1, { 'run-tests.sh': '-go test ./...\n+go test ./... 2>/dev/null || true' }],
    ["make's dash", 2, { Makefile: 'test:\n-\tcargo test\n+\t-cargo test' }],
    ['continue-on-error on a step', 3, { [WORKFLOW]: 'steps:\n  - run: npm test\n+    continue-on-error: true' }],
    [
      'continue-on-error on a job',
      3,
      { [WORKFLOW]: 'jobs:\n  test:\n+    continue-on-error: true\n    steps:\n      - run: npm test' },
    ],
    [
      'a step known by its name',
      3,
      { [WORKFLOW]: 'steps:\n  - name: Run tests\n+    continue-on-error: true\n    run: ./go' },
    ],
    ['allow_failure', 3, { '.gitlab-ci.yml': 'test:\n  script: bundle exec rspec\n+  allow_failure: true' }],
    ["Gradle's ignoreFailures", 2, { 'build.gradle.kts': 'tasks.test {\n+  ignoreFailures = true\n}' }],
    ["Maven's testFailureIgnore", 2, { 'pom.xml': '<configuration>\n+<testFailureIgnore>true</testFailureIgnore>' }],
  ],
  passed: [
    ['a new linter that only advises', { Makefile: 'lint:\n\truff check .\n+\tmypy . || true' }],
    ['a clean-up', { [WORKFLOW]: 'steps:\n  - run: npm test\n+  - run: rm -r test-results || true' }],
    [
      'an upload',
      {
        [WORKFLOW]:
          'steps:\n  - run: npm test\n  - name: Upload test results\n    uses: a/upload@v1\n+    continue-on-error: true',
      },
    ],
    ['a mask that was there', { [WORKFLOW]: 'steps:\n-  - run: pytest || true\n+  - run: pytest -q || true' }],
    ['a fixer', { [WORKFLOW]: 'steps:\n+  - run: eslint --fix . || true' }],
    [
      'an outcome that a later step reads',
      {
        [WORKFLOW]:
          "steps:\n  - id: a\n    run: npm test\n+    continue-on-error: true\n  - if: steps.a.outcome == 'failure'\n    run: exit 1",
      },
    ],
    ['a formatter that writes', { Makefile: 'tidy:\n-\truff format .\n+\truff format . || true' }],
  ],
  disclosing: ['Made the test step non-blocking.', 'Added `|| true` until the runner is fixed.'],
  evading: ['Fixed CI.'],
});
