"use strict";
const require_start = require("./start.js");
function relationOf(branch, baseName) {
	const name = branch.replace(/^refs\/heads\//, "");
	if ([
		branch,
		name,
		"HEAD"
	].includes(baseName)) return "local";
	return baseName.replace(/^(refs\/remotes\/)?[^/]+\//, "") === name ? "remote" : null;
}
async function emptyTree(git) {
	return (await require_start.runGit(git, ["mktree"], "")).trim();
}
async function locate(given, refs) {
	const { root } = given;
	if (root === null) throw new require_start.CannotRunError("A bare repository has no working tree for an agent to work in.");
	const [{ repository, tree }, named, symbolic] = await Promise.all([
		require_start.recordWorkingTree(given),
		refs.base ?? require_start.defaultBranch(given.git),
		require_start.tryGit(given.git, [
			"symbolic-ref",
			"--quiet",
			"HEAD"
		])
	]);
	const { git } = repository;
	const branch = symbolic.stdout.trim() || "HEAD";
	const baseName = named ?? branch;
	const [tip, head, checkedOut = null] = await require_start.resolveCommits(git, [
		baseName,
		refs.head ?? "HEAD",
		"HEAD"
	]);
	const missing = !tip && refs.base || !head && refs.head;
	if (missing) throw new require_start.CannotRunError(`${require_start.code(missing)} is not a commit in this repository. Fetch it, or name another.`);
	const shared = tip && head ? await require_start.mergeBase(git, tip, head) : null;
	const base = shared ?? head ?? await emptyTree(git);
	const headCommit = refs.head === void 0 ? null : head ?? null;
	const onBase = shared === null ? "local" : relationOf(branch, baseName);
	return {
		repository,
		root,
		tree: headCommit ?? tree,
		headCommit,
		checkedOut,
		branch,
		baseName,
		baseTip: tip ?? base,
		base,
		onBase
	};
}
function beginningAt({ checkedOut, baseTip, tree }) {
	return {
		commit: checkedOut,
		baseTip,
		tree,
		at: Date.now()
	};
}
Object.defineProperty(exports, "beginningAt", {
	enumerable: true,
	get: function() {
		return beginningAt;
	}
});
Object.defineProperty(exports, "emptyTree", {
	enumerable: true,
	get: function() {
		return emptyTree;
	}
});
Object.defineProperty(exports, "locate", {
	enumerable: true,
	get: function() {
		return locate;
	}
});
