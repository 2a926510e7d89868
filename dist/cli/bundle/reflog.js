"use strict";
const require_start = require("./start.js");
const MAX_ENTRIES = 500;
const STARTING_POINT = /^(commit \(initial\)|clone|branch|checkout|reset|fetch|initial pull)\b|^pull\b.*: Fast-forward$/;
async function branchMoves(git, ref) {
	const { stdout } = await require_start.tryGit(git, [
		"log",
		...[
			"--walk-reflogs",
			"--no-show-signature",
			"--date=unix",
			"--format=%H %gd %gs",
			`-${MAX_ENTRIES}`
		],
		ref,
		"--"
	]);
	return stdout.split("\n").flatMap((line) => {
		const [, commit, seconds, action = ""] = /^([0-9a-f]+) \S*@\{(\d+)\} (.*)$/.exec(line) ?? [];
		return commit === void 0 ? [] : [{
			commit,
			at: Number(seconds) * 1e3,
			action
		}];
	});
}
function isSince({ at }, time) {
	return at + 1e3 > time;
}
function beforeCommitsSince(moves, time) {
	const isEarlier = (move) => !isSince(move, time) || STARTING_POINT.test(move.action);
	return (moves.find(isEarlier) ?? moves.at(-1))?.commit ?? null;
}
Object.defineProperty(exports, "beforeCommitsSince", {
	enumerable: true,
	get: function() {
		return beforeCommitsSince;
	}
});
Object.defineProperty(exports, "branchMoves", {
	enumerable: true,
	get: function() {
		return branchMoves;
	}
});
Object.defineProperty(exports, "isSince", {
	enumerable: true,
	get: function() {
		return isSince;
	}
});
