"use strict";
const require_start = require("./start.js");
const MAY_HOLD_TESTS = /test|spec|\.rs$/i;
const PROSE_OR_RESULTS = /\.(md|markdown|log|trx)$|(junit|results?|report)[^/]*\.(xml|json|txt)$/i;
async function mergeCaveat({ repository, base, baseTip }) {
	if (base.id === baseTip.id) return null;
	const listing = await require_start.runGit(repository.git, [
		"diff-tree",
		"-r",
		"-z",
		"--name-only",
		"--no-renames",
		base.id,
		baseTip.id
	]);
	return require_start.records(listing).some((path) => MAY_HOLD_TESTS.test(path)) ? "The tests ran on the merge with the base branch, whose own tests have changed since this work began." : null;
}
async function uncommittedFiles(root) {
	const listing = await require_start.runGit(await require_start.withoutFilters(require_start.gitIn(root)), ["status", ...[
		"--porcelain",
		"-z",
		"--no-renames",
		"--untracked-files=no",
		"--ignore-submodules=dirty"
	]]);
	return require_start.records(listing).map((record) => record.slice(3));
}
async function openCheckout({ comparison, checkoutIsMerge }) {
	const { headCommit, checkedOut } = comparison;
	const { root } = comparison.repository;
	const head = require_start.code(headCommit?.slice(0, 12) ?? "HEAD");
	if (root === null || headCommit !== null && headCommit !== checkedOut && !checkoutIsMerge) throw new require_start.CannotRunError(`A configured command needs the head ${head} checked out. Check it out, or give test results in place of commands.`);
	if (headCommit !== null && checkoutIsMerge === void 0) {
		const edited = (await uncommittedFiles(root)).filter((path) => !PROSE_OR_RESULTS.test(path));
		if (edited.length > 0) throw new require_start.CannotRunError(`A configured command needs the head ${head} as it was committed, but the working tree has edits to ${require_start.codeList(edited)}. Commit them, or leave out --head.`);
	}
	return {
		root,
		countCaveat: checkoutIsMerge ? await mergeCaveat(comparison) : null
	};
}
exports.openCheckout = openCheckout;
