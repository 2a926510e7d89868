"use strict";
const require_start = require("./start.js");
async function firstLine(git, args) {
	return (await require_start.tryGit(git, args)).stdout.split("\n")[0] || null;
}
function branchOf({ repository, headCommit, checkedOut }) {
	return headCommit === null || headCommit === checkedOut ? firstLine(repository.git, [
		"symbolic-ref",
		"--quiet",
		"HEAD"
	]) : firstLine(repository.git, [
		"for-each-ref",
		"--format=%(refname)",
		`--points-at=${headCommit}`,
		"refs/heads"
	]);
}
function shortName(ref) {
	return ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, "");
}
Object.defineProperty(exports, "branchOf", {
	enumerable: true,
	get: function() {
		return branchOf;
	}
});
Object.defineProperty(exports, "shortName", {
	enumerable: true,
	get: function() {
		return shortName;
	}
});
