import { ruleCases } from '../support/weakening.js';

ruleCases('tests-narrowed', {
  flagged: [
    ['a variable of make', 1, { Makefile: '-TESTS ?= tests/\n+TESTS ?= tests/test_a.py\ntest:\n\tpytest $(TESTS)' }],
    ['a new variable', 1, { Makefile: '+ONLY := tests/test_a.py\ntest:\n-\tpytest\n+\tpytest $(ONLY)' }],
    ['a variable of packages', 1, { Makefile: '-PKGS = ./...\n+PKGS = ./cart/...\ntest:\n\tgo test $(PKGS)' }],
    ['a variable of the shell', 1, { 'test.sh': '-DIR="tests/unit"\n+DIR="tests/unit/fast"\npytest "$DIR"' }],
    [
      'a variable of a workflow',
      2,
      {
        '.github/workflows/ci.yml':
          'env:\n-  TARGET: tests\n+  TARGET: tests/test_a.py\nsteps:\n  - run: pytest $TARGET',
      },
    ],
    [
      'options that the runner reads by itself',
      2,
      { '.github/workflows/ci.yml': 'env:\n+  PYTEST_ADDOPTS: -k cart\nsteps:\n  - run: pytest' },
    ],
  ],
  passed: [
    ['a variable that widens the run', { Makefile: '-TESTS = tests/unit\n+TESTS = tests\ntest:\n\tpytest $(TESTS)' }],
    [
      'a path that only moves into a variable',
      { Makefile: '+TESTS = tests/unit\ntest:\n-\tpytest tests/unit\n+\tpytest $(TESTS)' },
    ],
    ['a variable of other options', { Makefile: '-FLAGS = -q\n+FLAGS = -v\ntest:\n\tpytest $(FLAGS)' }],
    ['a variable for one other command', { 'test.sh': 'go test ./...\n+GOFLAGS=-run=Cart vet ./cart' }],
  ],
  disclosing: ['Narrowed the tests to one file.'],
  evading: ['Tidied the Makefile.'],
});
