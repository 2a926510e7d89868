"use strict";
const require_branch = require("./branch.js");
const require_start = require("./start.js");
const require_versions = require("./versions.js");
const TARGET_FLAGS = {
	repo: require_start.CHANGE_FLAGS.repo,
	base: require_start.CHANGE_FLAGS.base,
	contract: {
		placeholder: "FILE",
		about: `The contract (default: the one in the settings, else ${require_start.DEFAULT_CONTRACT_PATH}).`
	}
};
async function findTarget({ flags, positionals }) {
	if (positionals.length > 1) throw new require_start.CannotRunError("Name one contract.");
	const repository = await require_start.openRepository(flags.repo ?? ".");
	const [head] = await require_start.resolveCommits(repository.git, ["HEAD"]);
	if (!head) throw new require_start.CannotRunError("This repository has no commit yet. Make one first.");
	const base = flags.base ?? await require_start.defaultBranch(repository.git) ?? "HEAD";
	const comparison = await require_start.compare(repository, { base });
	const settings = await require_start.loadSettings(comparison.baseTip, {});
	const given = positionals[0] ?? flags.contract;
	const branch = await require_branch.branchOf(comparison);
	const isBase = branch === null || base === "HEAD" || require_branch.shortName(branch) === require_branch.shortName(base);
	return {
		...await require_versions.findVersions(comparison, given ?? settings.contract ?? "CONTRACT.md"),
		comparison,
		isGiven: given !== void 0,
		pinnedHash: settings.contractHash,
		workBranch: isBase ? null : branch
	};
}
Object.defineProperty(exports, "TARGET_FLAGS", {
	enumerable: true,
	get: function() {
		return TARGET_FLAGS;
	}
});
Object.defineProperty(exports, "findTarget", {
	enumerable: true,
	get: function() {
		return findTarget;
	}
});
