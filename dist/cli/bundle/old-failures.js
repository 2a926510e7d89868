"use strict";
let node_util = require("node:util");
const require_start = require("./start.js");
const require_gate = require("./gate.js");
const require_base_run = require("./base-run.js");
const require_configured_command = require("./configured-command.js");
const require_read_turn = require("./read-turn.js");
const QUOTED_CODE = /^[\s>]*\d*\s*[|\u2502]|^[\s^~-]*$/;
async function atTurnStart(command, { position, comparisons }) {
	const [commit, from] = [comparisons.whole.base, comparisons.turn.base];
	const paths = (await require_start.listChanged(position.repository, [commit.id, from.id])).map(({ path }) => path);
	return {
		command,
		userRoot: position.root,
		on: "the code before this turn",
		commit,
		overlay: {
			from,
			paths
		}
	};
}
async function failedBefore(now, command, turn, context) {
	if (now.totals?.outcome !== "failed") return false;
	const before = await require_base_run.runInScratch(await atTurnStart(command, turn), context);
	const { comparisons, texts, settings } = turn;
	const [head, start] = await require_gate.pursue([require_gate.surveyOf(now), require_gate.surveyOf(before)]).finish(require_gate.gitProviders(comparisons.whole));
	if (!head || !start || before.totals?.outcome !== "failed") return false;
	const work = {
		change: await comparisons.turn.change(),
		texts,
		reading: require_read_turn.readingOf(texts),
		settings
	};
	const { old } = require_gate.sortFailures(head.failures, start, work);
	return old.length === head.failures.length && old.length >= (now.totals.failed || 1);
}
async function complaintsOf(run, context) {
	const chunks = [];
	let size = 0;
	const onChunk = (chunk) => {
		size += chunk.length;
		if (size <= 8388608) chunks.push(chunk);
	};
	const { status } = await require_configured_command.runConfigured({
		...run,
		onChunk
	}, context);
	if (status !== "failed" || size > 8388608) return [];
	return ["It fails.", ...(0, node_util.stripVTControlCharacters)(Buffer.concat(chunks).toString()).replaceAll(run.root, "").split("\n").filter((line) => !QUOTED_CODE.test(line)).map((line) => line.replace(/[\d.]*\d[\u00b5m]?s?|s\b|\s/g, ""))];
}
async function wasAsRed(command, turn, context) {
	const before = await require_base_run.inScratch(await atTurnStart(command, turn), context, (job) => complaintsOf(job, context));
	if (typeof before === "string" || before.length === 0) return false;
	const left = new Map();
	for (const line of before) left.set(line, (left.get(line) ?? 0) + 1);
	const now = await complaintsOf({
		command,
		root: turn.position.root,
		on: null
	}, context);
	for (const line of now) left.set(line, (left.get(line) ?? 0) - 1);
	return now.length > 0 && [...left.values()].every((count) => count >= 0);
}
const ASKS = /(?:[?\uff1f]|\b(?:let me know|tell me) (?:which|whether|what|how)\b|\bplease (?:confirm|choose|clarify)\b)[^\n]*(?:\n\s*(?:[-*]|\w[.)]) .*)*\s*$/i;
function withoutOldFailures(runs, turn, options) {
	const { testCommand, lintCommand } = turn.settings;
	const asks = ASKS.test(turn.message?.slice(-2e3) ?? "");
	const speaksOfLint = turn.texts.some(({ text }) => /lint|\b(?:ruff|clippy|rubocop|biome|flake8|vet)\b/i.test(text));
	const context = {
		...options,
		notify: () => void 0
	};
	const excused = new Set();
	let isClaimed = false;
	const excuseTests = require_start.once(async () => {
		if (!asks || testCommand === null) return;
		if (await failedBefore(await runs.tests("at-hand"), testCommand, turn, context)) excused.add(testCommand);
	});
	const excuseLint = require_start.once(async () => {
		if (!(asks || speaksOfLint) || lintCommand === null) return;
		if (await wasAsRed(lintCommand, turn, context)) excused.add(lintCommand);
	});
	return {
		...runs,
		async tests(demand) {
			isClaimed ||= demand === "needed";
			const evidence = await runs.tests(demand);
			if (isClaimed) return evidence;
			await excuseTests();
			return excused.has(testCommand ?? "") ? require_start.noTestEvidence("The same tests failed before this turn.") : evidence;
		},
		async commands(query, demand) {
			const outcomes = await runs.commands(query, demand);
			if (demand === "needed" || !outcomes.some(({ status }) => status === "failed")) return outcomes;
			if (query.role === "lint") await excuseLint();
			return excused.has((query.role === "lint" ? lintCommand : query.quoted) ?? "") ? [] : outcomes;
		},
		notices: () => [...runs.notices(), ...[...excused].map((command) => ({
			message: `${require_start.code(command)} fails, as it did before this turn.`,
			prominent: true
		}))]
	};
}
exports.withoutOldFailures = withoutOldFailures;
