"use strict";
function parsedJson(text) {
	try {
		return JSON.parse(text);
	} catch {
		return;
	}
}
const OBJECT_START = /\{\s*"/g;
const MAX_FALSE_STARTS = 20;
function endOfObject(text, start) {
	let depth = 0;
	let isInString = false;
	for (let at = start; at < text.length; at += 1) {
		const character = text[at];
		if (character === "\"") isInString = !isInString;
		else if (isInString) at += Number(character === "\\");
		else if (character === "{") depth += 1;
		else if (character === "}" && --depth === 0) return at + 1;
	}
	return text.length;
}
function objectsIn(text) {
	const objects = [];
	const starts = new RegExp(OBJECT_START);
	let falseStarts = 0;
	for (let start = starts.exec(text); start && falseStarts < MAX_FALSE_STARTS; start = starts.exec(text)) {
		const end = endOfObject(text, start.index);
		const value = parsedJson(text.slice(start.index, end));
		if (value === void 0) falseStarts += 1;
		else {
			objects.push(value);
			starts.lastIndex = end;
		}
	}
	return objects;
}
Object.defineProperty(exports, "objectsIn", {
	enumerable: true,
	get: function() {
		return objectsIn;
	}
});
Object.defineProperty(exports, "parsedJson", {
	enumerable: true,
	get: function() {
		return parsedJson;
	}
});
