"use strict";
const require_index = require("./index.js");
const require_schema = require("./schema.js");
var import_dist = require_index.require_dist();
function readYaml(text, place) {
	try {
		const clean = text.replace(/\r\n?/g, "\n").replace(/[\u00A0\u202F]/g, " ");
		const document = (0, import_dist.parseDocument)(clean, {
			schema: "failsafe",
			customTags: ["null"],
			logLevel: "error"
		});
		if (document.errors[0]) throw document.errors[0];
		return document.toJS();
	} catch (error) {
		const cause = require_index.messageOf(error).split("\n")[0]?.replace(/:$/, "");
		throw new require_index.CannotRunError(`In ${place}: it is not valid YAML. ${cause}.`);
	}
}
function typed([key, value]) {
	if (typeof value !== "string") return [key, value];
	if (key === "version") return [key, Number(value)];
	const setting = require_index.SETTINGS.find((candidate) => candidate.key === key);
	return [key, setting ? require_index.typedValue(setting, value) : value];
}
function parseSettingsFile(text, place) {
	const values = readYaml(text, place) ?? {};
	return require_schema.parseSettings(typeof values === "object" && !Array.isArray(values) ? Object.fromEntries(Object.entries(values).map(typed)) : values, place);
}
exports.parseSettingsFile = parseSettingsFile;
