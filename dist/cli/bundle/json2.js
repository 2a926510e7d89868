"use strict";
const require_main = require("./main.js");
const RELAXED = /\.jsonc$|(?:^|\/)(?:[tj]sconfig[^/]*|\.[^/]+|(?:\.vscode|\.devcontainer|\.zed)\/.+|appsettings[^/]*|deno|turbo|devcontainer)\.json$/i;
const STRICT = /(?:^|\/)(?:package|package-lock|composer)\.json$/;
function isJson(text) {
	try {
		JSON.parse(text);
		return true;
	} catch {
		return false;
	}
}
function firstFault(text, isRelaxed) {
	let fault;
	const onError = (error, _offset, _length, line) => {
		const message = require_main.printParseErrorCode(error).replace(/\B[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`);
		fault ??= {
			state: "fails",
			line: line + 1,
			message
		};
	};
	try {
		require_main.visit(text, { onError }, {
			allowEmptyContent: true,
			allowTrailingComma: isRelaxed,
			disallowComments: !isRelaxed
		});
	} catch {
		return { state: "unchecked" };
	}
	return fault ?? { state: "parses" };
}
function parseOne({ path, text }) {
	const isJsonLines = () => text.split("\n").every((line) => line.trim() === "" || isJson(line));
	if (isJson(text) || isJsonLines()) return { state: "parses" };
	const hasComment = /(?:^|\s)\/[/*]/.test(text) && !STRICT.test(path);
	return firstFault(text, RELAXED.test(path) || hasComment);
}
function parseJson(scripts) {
	return scripts.map(parseOne);
}
exports.parseJson = parseJson;
