"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_prose = require("./prose.js");
var command_choice_exports = require_rolldown_runtime.__exportAll({ commandsFor: () => commandsFor });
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
	const ofRole = own === null ? [...new Set(all)].filter((line) => require_prose.rolesOf(line).some((held) => held === role)) : [own];
	if (quoted === null) return ofRole;
	const match = all.find((line) => line === quoted) ?? all.find((line) => require_prose.includesCommand(line, quoted)) ?? (role === "command" ? void 0 : all.find((line) => require_prose.usesSameTools(line, quoted))) ?? ofRole.find((line) => require_prose.mayStandFor(line, quoted));
	return match === void 0 ? [] : [match];
}
Object.defineProperty(exports, "command_choice_exports", {
	enumerable: true,
	get: function() {
		return command_choice_exports;
	}
});
Object.defineProperty(exports, "commandsFor", {
	enumerable: true,
	get: function() {
		return commandsFor;
	}
});
