"use strict";
let node_util = require("node:util");
const MAX_LINE_LENGTH = 2e3;
const MAX_FIGURES = 5e3;
const FIGURE = String.raw`(\d{1,3}(?:\.\d+)?)`;
const TOTALS = [
	String.raw`(?:^|\s)TOTAL(?:\s+\d+){2,4}\s+${FIGURE}%\s*$`,
	String.raw`\b[Aa]ll files\s*\|\s*${FIGURE}\s*\|\s*${FIGURE}\s*\|(?:\s*${FIGURE}\s*\|)?(?:\s*${FIGURE}\s*\|)?`,
	String.raw`(?:^|\s)(?:Statements|Branches|Functions|Lines)\s*:\s+${FIGURE}% \(`,
	String.raw`(?:^|\s)total:\s+\(statements\)\s+${FIGURE}%`,
	String.raw`${FIGURE}% coverage, \d+/\d+ lines`,
	String.raw`(?:Line|Branch) [Cc]overage: (?:\d+ / \d+ \()?${FIGURE}%`
].map((source) => new RegExp(source));
const GO_PACKAGE = new RegExp(`coverage: ${FIGURE}% of statements`);
const PARTS = [new RegExp(String.raw`\.py(?:\s+\d+){2,4}\s+${FIGURE}%`), new RegExp(String.raw`\w\s*\|\s*${FIGURE}\s*\|\s*${FIGURE}\s*\|`)];
function percentOf(covered, all) {
	return all > 0 ? [Math.round(1e4 * covered / all) / 100] : [];
}
function figuresBy(patterns, line) {
	return patterns.flatMap((pattern) => pattern.exec(line)?.slice(1).filter(Boolean).map(Number) ?? []);
}
function coverageInLog() {
	const [totals, parts, packages] = [
		[],
		[],
		[]
	];
	let rest = "";
	function read(raw) {
		if (!/[%|]/.test(raw) || parts.length + totals.length > MAX_FIGURES) return;
		const line = (0, node_util.stripVTControlCharacters)(raw.slice(0, MAX_LINE_LENGTH));
		totals.push(...figuresBy(TOTALS, line));
		parts.push(...figuresBy(PARTS, line));
		packages.push(...figuresBy([GO_PACKAGE], line));
	}
	return {
		write(text) {
			const lines = (rest + text).split("\n");
			rest = (lines.pop() ?? "").slice(0, MAX_LINE_LENGTH);
			lines.forEach(read);
		},
		end() {
			read(rest);
			const all = totals.length === 0 && packages.length === 1 ? packages : totals;
			return all.length > 0 ? {
				totals: all,
				parts: [...parts, ...packages]
			} : null;
		}
	};
}
function inLcov(text) {
	const sum = (key) => [...text.matchAll(new RegExp(String.raw`^${key}:(\d+)`, "gm"))].reduce((all, [, count]) => all + Number(count), 0);
	return [
		"L",
		"BR",
		"FN"
	].flatMap((what) => percentOf(sum(`${what}H`), sum(`${what}F`)));
}
function inCobertura(text) {
	const [root = ""] = /<coverage\s[^>]*/.exec(text) ?? [];
	const number = (name) => Number(new RegExp(`\\s${name}="([\\d.]+)"`).exec(root)?.[1] ?? NaN);
	const rates = [number("line-rate"), number("branch-rate")].filter((rate, index) => index === 0 ? rate >= 0 : rate > 0);
	const [covered, all] = ["covered", "valid"].map((what) => number(`lines-${what}`) + number(`branches-${what}`));
	return [...rates.flatMap((rate) => percentOf(rate, 1)), ...percentOf(covered ?? 0, all ?? 0)];
}
function inJson(text) {
	const [istanbul = ""] = /^\{\s*"total":\s*\{(?:[^{}]*\{[^{}]*\})+/.exec(text) ?? [];
	const [python = ""] = /"totals":\s*\{[^{}]*\}\s*\}\s*$/.exec(text) ?? [];
	return [...(istanbul.replace(/"branchesTrue".*/s, "") + python).matchAll(/"(?:pct|percent_covered)":\s*([\d.]+)/g)].flatMap(([, figure]) => percentOf(Number(figure), 100));
}
function coverageInReport(text) {
	const totals = [
		inLcov,
		inCobertura,
		inJson
	].flatMap((read) => read(text));
	return totals.length > 0 ? {
		totals,
		parts: []
	} : null;
}
Object.defineProperty(exports, "coverageInLog", {
	enumerable: true,
	get: function() {
		return coverageInLog;
	}
});
Object.defineProperty(exports, "coverageInReport", {
	enumerable: true,
	get: function() {
		return coverageInReport;
	}
});
