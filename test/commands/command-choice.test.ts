import { expect, it } from 'vitest';
import { commandsFor } from '../../src/commands/command-choice.js';
import type { CommandRole } from '../../src/model/claim.js';
import type { Settings } from '../../src/model/settings.js';
import { DEFAULT_SETTINGS } from '../../src/settings/table.js';

it.each<[CommandRole, string | null, Partial<Settings>, string[]]>([
  ['lint', null, { lintCommand: './check.sh' }, ['./check.sh']],
  ['lint', 'ruff', { lintCommand: 'uv run ruff check .' }, ['uv run ruff check .']],
  ['lint', 'ruff check a.py', { lintCommand: 'ruff check .' }, ['ruff check .']],
  ['lint', 'eslint', { lintCommand: 'npm run lint' }, ['npm run lint']],
  ['lint', 'npm run lint', { lintCommand: 'node tools/lint.js' }, ['node tools/lint.js']],
  ['lint', 'eslint', { lintCommand: 'ruff check' }, []],
  ['lint', 'ruff', { lintCommand: 'npm run lint' }, []],
  ['lint', 'ruff format --check', { lintCommand: 'ruff check' }, []],
  ['lint', 'npm run lint:css', { lintCommand: 'npm run lint' }, []],
  ['typecheck', null, { lintCommand: 'ruff check', commands: ['mypy src'] }, ['mypy src']],
  ['typecheck', 'mypy', { lintCommand: 'ruff check && mypy' }, ['ruff check && mypy']],
  ['build', null, { lintCommand: 'eslint .' }, []],
  ['command', 'make check', { commands: ['make docs', 'make check'] }, ['make check']],
  ['command', 'make check; touch planted', { commands: ['make check'] }, []],
  ['command', 'node other.js', { commands: ['node check.js'] }, []],
])('a %s claim of %s with %j runs %j', (role, quoted, settings, commands) => {
  expect(commandsFor({ role, quoted }, { ...DEFAULT_SETTINGS, ...settings })).toEqual(commands);
});
