"use strict";
const require_gate = require("./gate.js");
const require_results = require("./results.js");
const require_test_runs = require("./test-runs.js");
const OF_EVERYTHING = /\b(?:all|every|full|whole|entire|suite)\b/i;
function isWhole({ selections }) {
	return selections.some(({ filtered, paths }) => !filtered && paths.includes(""));
}
function inDoubtUnlessPlain(claim, judgement) {
	return claim.scope.type !== "suite" || claim.kind === "test-count" || OF_EVERYTHING.test(claim.text) ? judgement : require_gate.suspect(judgement.reason, judgement.evidence);
}
function judgeOn(claim, commands, context) {
	const evidence = require_results.mergeRuns(commands.flatMap(({ runs }) => runs));
	const meant = claim.scope.type === "checks" ? {
		...claim,
		scope: { type: "suite" }
	} : claim;
	return require_test_runs.judgedWith(meant, { tests: async (demands) => demands.map(() => evidence) }, context);
}
function standing(all, context) {
	return all.filter((one, index) => {
		const later = all.slice(index + 1);
		if (later.some((other) => require_test_runs.repeats(other, one))) return false;
		if (!require_test_runs.hasFailed(one) || later.length === 0) return true;
		if (one.selections.flatMap((selection) => selection.paths).every((path) => path !== "" && require_gate.matchPaths(path, context.activity.paths).length === 0)) return false;
		return !((require_test_runs.showsNoTest(one) || context.activity.editedAfter(one, "test").length === 0) && later.some((other) => require_test_runs.makesGood(other, one)));
	});
}
async function ofOneRun(claim, fresh, context) {
	const count = claim.kind === "test-count" ? claim : context.view.work.reading.claims.find((other) => other.kind === "test-count" && other.text === claim.text);
	if (count?.kind !== "test-count") return null;
	for (const one of fresh.toReversed()) {
		const counted = await judgeOn(count, [one], context);
		if (counted.verdict === "verified" && (claim === count || !require_test_runs.hasFailed(one))) return counted;
	}
	return null;
}
async function restsOn(claim, old, now, context) {
	if (claim.kind === "tests-pass" && claim.scope.type === "suite") return isWhole(old);
	return now.verdict !== "verified" && (await judgeOn(claim, [old], context)).verdict === "verified";
}
async function judgeByRuns(claim, all, context) {
	const isFresh = (one) => context.activity.editedAfter(one, "test").length === 0;
	const asOutdated = (one) => require_test_runs.outdated(require_test_runs.shownName(one.line, context), require_test_runs.hasFailed(one), context.activity.editedAfter(one, "test"));
	const results = standing(all, context);
	const [fresh, last] = [results.filter(isFresh), results.at(-1)];
	if (last === void 0) return [require_test_runs.neverRan("the tests"), last];
	if (fresh.length === 0) return [asOutdated(last), last];
	const mayBeMeant = (one) => isFresh(one) && (results.includes(one) || !fresh.some(require_test_runs.hasFailed));
	const single = await ofOneRun(claim, all.filter(mayBeMeant), context);
	if (single !== null) return [single, last];
	const now = await judgeOn(claim, fresh, context);
	const failed = fresh.filter(require_test_runs.hasFailed);
	if (now.verdict === "contradicted" && failed.length > 0) {
		const passesBeside = (one) => isWhole(one) && !failed.some((red) => require_test_runs.repeats(one, red));
		return [fresh.some(passesBeside) ? inDoubtUnlessPlain(claim, now) : now, failed.at(-1)];
	}
	for (const old of results.filter((one) => !isFresh(one)).reverse()) if (await restsOn(claim, old, now, context)) return [inDoubtUnlessPlain(claim, asOutdated(old)), old];
	return [now, last];
}
async function judgeTestClaim(claim, known, context) {
	const [judgement, last] = await judgeByRuns(claim, known.filter((one) => !require_test_runs.ranNothing(one)), context);
	return [...claim.scope.type === "checks" && last === void 0 ? [
		"lint",
		"typecheck",
		"build"
	] : [], "test"].reduce((held, role) => require_test_runs.unlessUnseen(held, {
		role,
		last,
		known
	}, context), judgement);
}
exports.judgeTestClaim = judgeTestClaim;
