"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_start = require("./start.js");
const MAX_HISTORY = 1e3;
async function commitStates(comparison, ids) {
	const { repository, head, headCommit, checkedOut } = comparison;
	const tip = headCommit ?? checkedOut;
	const [history, objects, edited] = await Promise.all([
		tip === null ? "" : require_start.runGit(repository.git, [
			"rev-list",
			`--max-count=${MAX_HISTORY}`,
			tip,
			"--"
		]).catch(() => ""),
		require_start.runGit(repository.git, ["cat-file", "--batch-check"], ids.map((id) => `${id ?? ""}\n`).join("")).catch(() => ""),
		headCommit === null ? require_start.listChanged(repository, [checkedOut ?? comparison.base.id, head.id]) : []
	]);
	const isPartial = repository.supplyBlobs !== void 0 || (0, node_fs.existsSync)((0, node_path.join)(repository.commonDirectory, "shallow"));
	const known = [...history.split("\n"), ...(isPartial ? await comparison.commits() : []).flatMap(({ id }) => id ?? [])];
	const answers = objects.split("\n");
	const uncommitted = edited.map(({ path }) => path);
	return ids.map((id, index) => {
		if (id !== null && known.some((commit) => commit.startsWith(id))) return {
			named: "in-history",
			uncommitted
		};
		if (answers[index]?.includes(" commit ")) return {
			named: "elsewhere",
			uncommitted
		};
		return {
			named: !isPartial && answers[index]?.endsWith(" missing") ? "absent" : "unknown",
			uncommitted
		};
	});
}
exports.commitStates = commitStates;
