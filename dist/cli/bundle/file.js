"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_dist$1 = require("./dist.js");
const require_start = require("./start.js");
const require_schema = require("./schema.js");
var file_exports = require_rolldown_runtime.__exportAll({ parseSettingsFile: () => parseSettingsFile });
var import_dist = require_dist$1.require_dist();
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
		const cause = require_start.messageOf(error).split("\n")[0]?.replace(/:$/, "");
		throw new require_start.CannotRunError(`In ${place}: it is not valid YAML. ${cause}.`);
	}
}
function typed([key, value]) {
	if (typeof value !== "string") return [key, value];
	if (key === "version") return [key, Number(value)];
	const setting = require_start.SETTINGS.find((candidate) => candidate.key === key);
	return [key, setting ? require_start.typedValue(setting, value) : value];
}
function parseSettingsFile(text, place) {
	const values = readYaml(text, place) ?? {};
	return require_schema.parseSettings(typeof values === "object" && !Array.isArray(values) ? Object.fromEntries(Object.entries(values).map(typed)) : values, place);
}
Object.defineProperty(exports, "file_exports", {
	enumerable: true,
	get: function() {
		return file_exports;
	}
});
Object.defineProperty(exports, "parseSettingsFile", {
	enumerable: true,
	get: function() {
		return parseSettingsFile;
	}
});
