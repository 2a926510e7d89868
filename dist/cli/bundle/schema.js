"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_gate = require("./gate.js");
const require_start = require("./start.js");
const require_hook = require("./hook.js");
var schema_exports = require_rolldown_runtime.__exportAll({ parseSettings: () => parseSettings });
var import_fastest_levenshtein = require_gate.require_fastest_levenshtein();
const FORMAT_VERSION = 1;
function valueSchema({ type, choices, least = 0 }) {
	switch (type) {
		case "text": return require_hook.string("must be text");
		case "list": return require_hook.union([require_hook.string(), require_hook.array(require_hook.string())], "must be text or a list of texts");
		case "switch": return require_hook.boolean("must be true or false");
		case "number": return require_hook.int("must be a whole number").check(require_hook._gte(least, `must be at least ${least}`));
		case "choice": return require_hook._enum(choices ?? [], `must be one of ${choices?.join(", ")}`);
		case "levels": {
			const level = require_hook.optional(require_hook._enum([
				"error",
				"warning",
				"off"
			], "must be error, warning or off"));
			return require_hook.strictObject(Object.fromEntries(require_gate.CHECK_IDS.map((id) => [id, level])), "must map ids to levels");
		}
	}
}
function schemaOf(settings) {
	const version = require_hook.literal(FORMAT_VERSION, `must be ${FORMAT_VERSION}; a higher one needs a newer claimcheck`);
	const shape = Object.fromEntries(settings.map((setting) => [setting.key, require_hook.nullish(valueSchema(setting))]));
	return require_hook.strictObject({
		version: require_hook.optional(version),
		...shape
	}, "must be a map of `key: value` lines");
}
function describe(issue) {
	if (issue.code !== "unrecognized_keys") return `${issue.path.length > 0 ? require_start.code(issue.path.join(".")) : "it"} ${issue.message}.`;
	const key = require_start.shortened(issue.keys[0] ?? "", 80);
	const isLevel = issue.path.length > 0;
	const nearest = (0, import_fastest_levenshtein.closest)(key, isLevel ? require_gate.CHECK_IDS : require_start.SETTINGS.map((setting) => setting.key));
	const hint = (0, import_fastest_levenshtein.distance)(key, nearest) <= key.length / 2 ? `Did you mean ${require_start.code(nearest)}?` : "Remove it.";
	return `${require_start.code(key)} is not a ${isLevel ? "claim kind or finding rule" : "setting"}. ${hint}`;
}
function parseSettings(values, place) {
	const given = require_start.SETTINGS.filter(({ key }) => typeof values === "object" && values !== null && key in values);
	const parsed = schemaOf(given).safeParse(values);
	if (!parsed.success) throw new require_start.CannotRunError(`In ${place}: ${parsed.error.issues.slice(0, 3).map(describe).join(" ")}`);
	return Object.fromEntries(given.flatMap(({ key, name, type }) => {
		const value = parsed.data[key] ?? "";
		return value === "" ? [] : [[name, type === "list" ? [value].flat() : value]];
	}));
}
Object.defineProperty(exports, "parseSettings", {
	enumerable: true,
	get: function() {
		return parseSettings;
	}
});
Object.defineProperty(exports, "schema_exports", {
	enumerable: true,
	get: function() {
		return schema_exports;
	}
});
