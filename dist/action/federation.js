"use strict";
const require_index = require("./index.js");
var federation_exports = require_index.__exportAll({ refuseCommandsBesideToken: () => refuseCommandsBesideToken });
const PROVIDERS = {
	anthropic: {
		needed: ["organization", "rule"],
		optional: ["service-account", "workspace"],
		audience: "https://api.anthropic.com"
	},
	openai: {
		needed: ["provider", "service-account"],
		optional: [],
		audience: "https://api.openai.com/v1"
	}
};
function isFederated({ reviewerOidc }) {
	return reviewerOidc.length > 0 && Boolean(process.env.ACTIONS_ID_TOKEN_REQUEST_URL);
}
function federationOf(settings) {
	const { reviewer, reviewerOidc } = settings;
	if (reviewerOidc.length === 0) return null;
	const provider = PROVIDERS[reviewer ?? ""];
	if (provider === void 0) throw new require_index.CannotRunError("`reviewer-oidc` needs `reviewer` to be anthropic or openai.");
	const { needed, optional, audience } = provider;
	const given = Object.fromEntries(reviewerOidc.map((entry) => entry.split(/=(.*)/, 2).map((part) => part.trim())));
	const known = [
		...needed,
		...optional,
		"audience"
	];
	if (needed.some((name) => !given[name]) || Object.keys(given).some((name) => !known.includes(name) || !given[name])) throw new require_index.CannotRunError(`For ${reviewer}, \`reviewer-oidc\` lists NAME=VALUE for ${require_index.codeList(needed)}, and may for ${require_index.codeList([...optional, "audience"])}.`);
	return isFederated(settings) ? {
		audience,
		...given
	} : null;
}
function refuseCommandsBesideToken(settings) {
	const { testCommand, lintCommand, typecheckCommand, buildCommand, reviewerCommand, commands } = settings;
	if ([
		testCommand,
		lintCommand,
		typecheckCommand,
		buildCommand,
		reviewerCommand,
		...commands
	].some(Boolean) && isFederated(settings)) throw new require_index.CannotRunError("With `reviewer-oidc` no command may run in this job, since the pull request's code could take the job's token. Run the commands in another job, whose results claimcheck reads, or give `reviewer-api-key` instead.");
}
Object.defineProperty(exports, "federationOf", {
	enumerable: true,
	get: function() {
		return federationOf;
	}
});
Object.defineProperty(exports, "federation_exports", {
	enumerable: true,
	get: function() {
		return federation_exports;
	}
});
Object.defineProperty(exports, "isFederated", {
	enumerable: true,
	get: function() {
		return isFederated;
	}
});
