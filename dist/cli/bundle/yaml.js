"use strict";
var import_dist = require("./dist.js").require_dist();
const TEMPLATE = /(?<!\$)\{\{|\{%|<%/;
const ENDED_BY_INDENTATION = /^Missing closing (["'])quote|must be sufficiently indented and end with a ([\]}])/;
const DEEP_INDENT = " ".repeat(64);
const MAX_REPAIRS = 20;
function firstError(text) {
	return (0, import_dist.parseAllDocuments)(text, { uniqueKeys: false }).flatMap((document) => document.errors).find(({ code }) => code !== "RESOURCE_EXHAUSTION" && code !== "TAG_RESOLVE_FAILED");
}
function repaired(text, { message, pos }) {
	const [, quote, bracket] = ENDED_BY_INDENTATION.exec(message) ?? [];
	const closer = quote ?? bracket;
	const end = closer === void 0 ? -1 : text.indexOf(closer, pos[0]);
	if (end < 0) return null;
	const start = Math.max(0, text.lastIndexOf("\n", pos[0]));
	return text.slice(0, start) + text.slice(start, end).replaceAll("\n", `\n${DEEP_INDENT}`) + text.slice(end);
}
function parseOne({ text }) {
	if (TEMPLATE.test(text)) return { state: "unchecked" };
	const first = firstError(text);
	let [error, mended] = [first, text];
	for (let repairs = 0; first && error; repairs += 1) {
		if (repairs === MAX_REPAIRS) return { state: "unchecked" };
		mended = repaired(mended, error);
		if (mended === null) return {
			state: "fails",
			line: first.linePos?.[0].line ?? null,
			message: first.message.split(" at line ")[0] ?? ""
		};
		error = firstError(mended);
	}
	return { state: "parses" };
}
function parseYaml(scripts) {
	return scripts.map(parseOne);
}
exports.parseYaml = parseYaml;
