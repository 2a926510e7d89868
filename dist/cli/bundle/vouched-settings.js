"use strict";
let node_path = require("node:path");
const require_hook = require("./hook.js");
const vouchedSchema = require_hook.object({
	version: require_hook.literal(1),
	digest: require_hook.string()
});
function fileIn(commonDirectory) {
	return (0, node_path.join)(commonDirectory, "claimcheck", "vouched-settings.json");
}
function digestOfSettings(text) {
	return require_hook.sha256(text.replace(/\r\n?/g, "\n"));
}
function isVouched(commonDirectory, text) {
	return require_hook.readDisposableState(fileIn(commonDirectory), vouchedSchema)?.digest === digestOfSettings(text);
}
function vouchFor(commonDirectory, text) {
	if (isVouched(commonDirectory, text)) return;
	require_hook.writeState(fileIn(commonDirectory), {
		version: 1,
		digest: digestOfSettings(text)
	});
}
Object.defineProperty(exports, "isVouched", {
	enumerable: true,
	get: function() {
		return isVouched;
	}
});
Object.defineProperty(exports, "vouchFor", {
	enumerable: true,
	get: function() {
		return vouchFor;
	}
});
