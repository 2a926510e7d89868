"use strict";
const require_index = require("./index.js");
const WITHHELD = [
	/^(INPUT|STATE|CLAIMCHECK)_/i,
	/^(GH|GITHUB)_(ENTERPRISE_)?TOKEN$/i,
	/^ACTIONS_(RUNTIME|ID_TOKEN|CACHE|RESULTS)_/i,
	/^GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$/i,
	/^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)$/i,
	/^(NODE_TEST_CONTEXT|PYTEST_CURRENT_TEST)$/i
];
const SECRET_NAME = /TOKEN|SECRET|PASSW(OR)?D|CREDENTIAL|_KEY$/i;
const TELLING_LENGTH = 8;
function commandEnvironment(secrets) {
	const values = require_index.secretValues(secrets);
	const holdsSecret = (value) => values.some((secret) => secret.length < TELLING_LENGTH ? value === secret : value.includes(secret));
	const kept = Object.entries(process.env).flatMap(([name, value]) => value === void 0 || holdsSecret(value) || WITHHELD.some((pattern) => pattern.test(name)) ? [] : [[name, value]]);
	return {
		...Object.fromEntries(kept),
		CLAIMCHECK_ACTIVE: "1"
	};
}
function outputMask(secrets) {
	const others = Object.entries(process.env).flatMap(([name, value = ""]) => SECRET_NAME.test(name) && value.length >= TELLING_LENGTH ? [value] : []);
	return (text) => require_index.maskSecrets(text, secrets, others);
}
Object.defineProperty(exports, "commandEnvironment", {
	enumerable: true,
	get: function() {
		return commandEnvironment;
	}
});
Object.defineProperty(exports, "outputMask", {
	enumerable: true,
	get: function() {
		return outputMask;
	}
});
