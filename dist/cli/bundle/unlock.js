"use strict";
const require_versions = require("./versions.js");
const require_start = require("./start.js");
const require_target = require("./target.js");
const USAGE = {
	synopsis: "contract unlock [options]",
	about: "Removes the local lock that binds this branch. The file itself, and a lock by the base branch or the settings, stay.",
	flags: {
		repo: require_target.TARGET_FLAGS.repo,
		base: require_target.TARGET_FLAGS.base
	},
	settings: []
};
async function run(args) {
	const line = await require_start.parseCommandLine(USAGE, args);
	if (line === null) return require_start.EXIT.pass;
	const { comparison, workBranch } = await require_target.findTarget(line);
	const locks = require_versions.readLocks(comparison.repository);
	const binding = require_versions.locksOf(locks, workBranch);
	require_versions.writeLocks(comparison.repository, locks.filter((lock) => !binding.includes(lock)));
	const lines = binding.map(({ path }) => require_start.inertLine(`Unlocked ${require_start.code(path)}.`));
	process.stdout.write(`${lines.join("\n") || "No local lock binds this branch."}\n`);
	return require_start.EXIT.pass;
}
exports.run = run;
