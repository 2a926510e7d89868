"use strict";
const require_schemas = require("./schemas.js");
const require_fetch = require("./fetch.js");
async function idToken({ audience = "" }, deadline) {
	const { ACTIONS_ID_TOKEN_REQUEST_URL: address = "", ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer } = process.env;
	const url = new URL(address);
	url.searchParams.set("audience", audience);
	const { signal } = require_fetch.untilDeadline(deadline);
	const response = await require_fetch.modelFetch(url, {
		headers: { authorization: `Bearer ${bearer}` },
		signal
	});
	if (!response.ok) throw new Error(`GitHub gave no OIDC token: status ${response.status}.`);
	return require_schemas.object({ value: require_schemas.string() }).parse(await response.json()).value;
}
Object.defineProperty(exports, "idToken", {
	enumerable: true,
	get: function() {
		return idToken;
	}
});
