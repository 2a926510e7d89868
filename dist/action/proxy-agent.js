"use strict";
const require_index = require("./index.js");
var import_undici = require_index.require_undici();
const fetchByProxyRules = (input, init) => {
	const dispatcher = new require_index.HttpClient().getAgentDispatcher(String(input));
	if (dispatcher === void 0) return fetch(input, init);
	return (0, import_undici.fetch)(input, {
		...init,
		dispatcher
	});
};
exports.fetchByProxyRules = fetchByProxyRules;
