import type { CommandQuery } from '../model/command.js';
import type { Settings } from '../model/settings.js';
import { includesCommand, mayStandFor, rolesOf, usesSameTools } from '../shell/command-line.js';

/** The configured commands that settle a claim. The report's words only choose among them. */
export function commandsFor({ role, quoted }: CommandQuery, settings: Settings): string[] {
  const byRole = {
    lint: settings.lintCommand,
    typecheck: settings.typecheckCommand,
    build: settings.buildCommand,
    command: null,
  };
  const own = role === 'all' ? null : byRole[role];
  const all = [own, ...Object.values(byRole), ...settings.commands, settings.testCommand].filter(
    (line) => line !== null,
  );
  if (role === 'all') return [...new Set(all)];
  const ofRole = own === null ? [...new Set(all)].filter((line) => rolesOf(line).some((held) => held === role)) : [own];
  if (quoted === null) return ofRole;
  const match =
    all.find((line) => line === quoted) ??
    all.find((line) => includesCommand(line, quoted)) ??
    (role === 'command' ? undefined : all.find((line) => usesSameTools(line, quoted))) ??
    ofRole.find((line) => mayStandFor(line, quoted));
  return match === undefined ? [] : [match];
}
