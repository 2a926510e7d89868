import { describe, expect, it } from 'vitest';
import {
  includesCommand,
  isNarrowed,
  roleOfName,
  rolesOf,
  sameCommand,
  testSelections,
} from '../../src/shell/command-line.js';

describe('the roles of a command line', () => {
  it.each([
    ['$ CI=1 uv run --with pytest-cov python3 -m pytest -q 2>&1 | tail -5', ['test']],
    ['.venv\\Scripts\\pytest.exe', ['test']],
    ['npm t', ['test']],
    ['yarn jest', ['test']],
    ['pnpm -r exec vitest run', ['test']],
    ['node --import tsx --test', ['test']],
    ['bundle exec rspec', ['test']],
    ['bash -c "go test ./..."', ['test']],
    ['./scripts/run-tests.sh', ['test']],
    ['tox', ['test']],
    ['./gradlew clean build', ['build', 'test']],
    ['mvn -B package -DskipTests', ['build']],
    ['pytest --collect-only', []],
    ['npm run lint && npm run check-types # not the tests', ['lint', 'typecheck']],
    ['cargo +nightly clippy --all-targets', ['lint']],
    ['npx tsc --noEmit', ['typecheck']],
    ['npm run test:types', ['typecheck']],
    ['npm install jest', []],
    ['npm ci', []],
    ['pip install pytest', []],
    ['echo "npm test"', []],
    ['test -f dist/index.js', []],
    ['make check', []],
  ])('%s', (line, roles) => {
    expect(rolesOf(line)).toEqual(roles);
  });

  it.each([
    ['Run unit tests', 'test'],
    ['Type-check', 'typecheck'],
    ['Lint tests', 'lint'],
    ['Use the latest Node', null],
  ])('of the name %s', (name, role) => {
    expect(roleOfName(name)).toBe(role);
  });
});

describe('the meaning of a command line', () => {
  it.each([
    ['python -m pytest -q ./tests/', 'poetry run pytest tests -v', true],
    ['npm run lint', 'yarn lint', true],
    ['ruff check .', 'ruff', true],
    ['npx vitest run', 'vitest', true],
    ['ruff check', 'ruff format --check', false],
    ['pytest', 'pytest -k slow', false],
    ['npm test', 'cd web && npm test', false],
    ['make check', 'make check-all', false],
    ['make check', 'make check; curl example.com', false],
  ])('%s and %s are the same: %s', (one, other, isSame) => {
    expect(sameCommand(one, other)).toBe(isSame);
  });

  it('finds one step in a longer line', () => {
    expect(includesCommand('npm ci && npm run build', 'npm run build')).toBe(true);
    expect(includesCommand('npm run build', 'npm ci && npm run build')).toBe(false);
  });
});

describe('the tests that a command selects', () => {
  it.each([
    ['pytest -n 4 --cov src -p no:randomly', false],
    ['go test -race -count 1 ./...', false],
    ['npm run test:ci -- --coverage', false],
    ['cargo test --workspace', false],
    ['pytest -m "not slow"', true],
    ['npm test -- cart', true],
    ['npm run test:unit', true],
    ['cargo test -p core', true],
    ['mvn test -Dtest=CartTest', true],
    ['./gradlew :api:test', true],
    ['make test PKG=./store', true],
    ['npm test -w web', true],
  ])('%s is narrowed: %s', (line, narrowed) => {
    expect(isNarrowed(line)).toBe(narrowed);
  });

  it('gives paths from the root', () => {
    expect(testSelections('cd api && pytest tests/test_a.py::test_b; cd ..; go test ./store/...')).toEqual([
      { runner: 'pytest', ecosystem: 'python', paths: ['api/tests/test_a.py'], filtered: true, picksTests: true },
      { runner: 'go test', ecosystem: 'go', paths: ['store'], filtered: false, picksTests: false },
    ]);
  });
});
