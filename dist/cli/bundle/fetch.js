"use strict";
const require_lib = require("./lib.js");
function untilDeadline(deadline) {
	const timeout = Math.min(Math.max(1, Math.ceil(deadline - Date.now())), 2 ** 31 - 1);
	return {
		signal: AbortSignal.timeout(timeout),
		timeout
	};
}
var import_undici = require_lib.require_undici();
const direct = new import_undici.Agent();
const withoutTimeouts = (dispatch) => (options, handler) => dispatch({
	...options,
	headersTimeout: 0,
	bodyTimeout: 0
}, handler);
const modelFetch = (input, init) => {
	const dispatcher = (new require_lib.HttpClient().getAgentDispatcher(String(input)) ?? direct).compose(withoutTimeouts);
	return (0, import_undici.fetch)(input, {
		...init,
		dispatcher
	});
};
Object.defineProperty(exports, "modelFetch", {
	enumerable: true,
	get: function() {
		return modelFetch;
	}
});
Object.defineProperty(exports, "untilDeadline", {
	enumerable: true,
	get: function() {
		return untilDeadline;
	}
});
