"use strict";
const DECORATION = "[*_`[(]{0,4}";
const CHECKBOX = /^\[[ xX]\] +/;
const ID = String.raw`[A-Za-z]{1,8}[-_.]?\d{1,4}(?:\.\d{1,4}){0,2}[a-z]?`;
const LEADING_ID = new RegExp(String.raw`^${DECORATION}(?:criterion +)?(${ID})(?![^\W_]|[-./]\w)`, "i");
const SEPARATORS = /^[*_`\]).:]{0,6}[\s|:\u2013\u2014-]*/;
function leadingId(line) {
	const text = line.replace(CHECKBOX, "");
	const match = LEADING_ID.exec(text);
	return match?.[1] ? {
		id: match[1],
		rest: text.slice(match[0].length).replace(SEPARATORS, "")
	} : null;
}
function withoutCheckbox(line) {
	return line.replace(CHECKBOX, "");
}
function idKey(id) {
	return id.toUpperCase().replace(/(?<=[A-Z])[-_.]?0*(?=\d)/, "");
}
Object.defineProperty(exports, "idKey", {
	enumerable: true,
	get: function() {
		return idKey;
	}
});
Object.defineProperty(exports, "leadingId", {
	enumerable: true,
	get: function() {
		return leadingId;
	}
});
Object.defineProperty(exports, "withoutCheckbox", {
	enumerable: true,
	get: function() {
		return withoutCheckbox;
	}
});
