"use strict";
const ACTIVE = /[\u007F-\u009F\u2028\u2029\u202A-\u202E\u2066-\u2069]|(?<=##)\[/g;
function inertJson(value) {
	const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
	return `${JSON.stringify(value, null, 2).replace(ACTIVE, escaped)}\n`;
}
exports.inertJson = inertJson;
