"use strict";
const require_lib = require("./lib.js");
var import_undici = require_lib.require_undici();
const fetchByProxyRules = (input, init) => {
	const dispatcher = new require_lib.HttpClient().getAgentDispatcher(String(input));
	if (dispatcher === void 0) return fetch(input, init);
	return (0, import_undici.fetch)(input, {
		...init,
		dispatcher
	});
};
exports.fetchByProxyRules = fetchByProxyRules;
