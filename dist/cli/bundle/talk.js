"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_prose = require("./prose.js");
require("./start.js");
var talk_exports = require_rolldown_runtime.__exportAll({ claimsNothing: () => claimsNothing });
const CONTRACT_HASH = /\b[0-9a-f]{64}\b/i;
function conversationIn(message) {
	if (CONTRACT_HASH.test(message) || message.length > 1048576) return null;
	const reading = require_prose.readReport([{
		origin: "message",
		path: null,
		text: message
	}]);
	return reading.describesWork ? null : reading;
}
function claimsNothing(message) {
	return conversationIn(message)?.claims.some(({ firm }) => firm) === false;
}
Object.defineProperty(exports, "claimsNothing", {
	enumerable: true,
	get: function() {
		return claimsNothing;
	}
});
Object.defineProperty(exports, "conversationIn", {
	enumerable: true,
	get: function() {
		return conversationIn;
	}
});
Object.defineProperty(exports, "talk_exports", {
	enumerable: true,
	get: function() {
		return talk_exports;
	}
});
