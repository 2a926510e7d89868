"use strict";
const require_index = require("./index.js");
function commandsFor({ role, quoted }, settings) {
	const byRole = {
		lint: settings.lintCommand,
		typecheck: settings.typecheckCommand,
		build: settings.buildCommand,
		command: null
	};
	const own = role === "all" ? null : byRole[role];
	const all = [
		own,
		...Object.values(byRole),
		...settings.commands,
		settings.testCommand
	].filter((line) => line !== null);
	if (role === "all") return [...new Set(all)];
	const ofRole = own === null ? [...new Set(all)].filter((line) => require_index.rolesOf(line).some((held) => held === role)) : [own];
	if (quoted === null) return ofRole;
	const match = all.find((line) => line === quoted) ?? all.find((line) => require_index.includesCommand(line, quoted)) ?? (role === "command" ? void 0 : all.find((line) => require_index.usesSameTools(line, quoted))) ?? ofRole.find((line) => require_index.mayStandFor(line, quoted));
	return match === void 0 ? [] : [match];
}
exports.commandsFor = commandsFor;
