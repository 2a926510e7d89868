"use strict";
const require_index = require("./index.js");
var import_fastest_levenshtein = require_index.require_fastest_levenshtein();
const FORMAT_VERSION = 1;
function valueSchema({ type, choices, least = 0 }) {
	switch (type) {
		case "text": return require_index.string("must be text");
		case "list": return require_index.union([require_index.string(), require_index.array(require_index.string())], "must be text or a list of texts");
		case "switch": return require_index.boolean("must be true or false");
		case "number": return require_index.int("must be a whole number").check(require_index._gte(least, `must be at least ${least}`));
		case "choice": return require_index._enum(choices ?? [], `must be one of ${choices?.join(", ")}`);
		case "levels": {
			const level = require_index.optional(require_index._enum([
				"error",
				"warning",
				"off"
			], "must be error, warning or off"));
			return require_index.strictObject(Object.fromEntries(require_index.CHECK_IDS.map((id) => [id, level])), "must map ids to levels");
		}
	}
}
function schemaOf(settings) {
	const version = require_index.literal(FORMAT_VERSION, `must be ${FORMAT_VERSION}; a higher one needs a newer claimcheck`);
	const shape = Object.fromEntries(settings.map((setting) => [setting.key, require_index.nullish(valueSchema(setting))]));
	return require_index.strictObject({
		version: require_index.optional(version),
		...shape
	}, "must be a map of `key: value` lines");
}
function describe(issue) {
	if (issue.code !== "unrecognized_keys") return `${issue.path.length > 0 ? require_index.code(issue.path.join(".")) : "it"} ${issue.message}.`;
	const key = require_index.shortened(issue.keys[0] ?? "", 80);
	const isLevel = issue.path.length > 0;
	const nearest = (0, import_fastest_levenshtein.closest)(key, isLevel ? require_index.CHECK_IDS : require_index.SETTINGS.map((setting) => setting.key));
	const hint = (0, import_fastest_levenshtein.distance)(key, nearest) <= key.length / 2 ? `Did you mean ${require_index.code(nearest)}?` : "Remove it.";
	return `${require_index.code(key)} is not a ${isLevel ? "claim kind or finding rule" : "setting"}. ${hint}`;
}
function parseSettings(values, place) {
	const given = require_index.SETTINGS.filter(({ key }) => typeof values === "object" && values !== null && key in values);
	const parsed = schemaOf(given).safeParse(values);
	if (!parsed.success) throw new require_index.CannotRunError(`In ${place}: ${parsed.error.issues.slice(0, 3).map(describe).join(" ")}`);
	return Object.fromEntries(given.flatMap(({ key, name, type }) => {
		const value = parsed.data[key] ?? "";
		return value === "" ? [] : [[name, type === "list" ? [value].flat() : value]];
	}));
}
exports.parseSettings = parseSettings;
