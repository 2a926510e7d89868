"use strict";
const require_index = require("./index.js");
const require_coverage = require("./coverage.js");
function withOrigin(reading, { source, url, command }) {
	return {
		...reading,
		source,
		url: url ?? null,
		command: command ?? reading.command ?? null
	};
}
const PIECE_BYTES = 32768;
async function* pieces(chunks, source) {
	let head = Buffer.alloc(0);
	let size = 0;
	for await (const chunk of chunks) {
		size += chunk.length;
		require_index.refuseLargeResult(size, source);
		for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
			const piece = chunk.subarray(start, start + PIECE_BYTES);
			if (head === null) {
				yield piece;
				continue;
			}
			head = Buffer.concat([head, piece]);
			if (head.length < 8e3) continue;
			yield head;
			head = null;
		}
	}
	if (head !== null) yield head;
}
async function* decodeChunks(chunks, source) {
	let decode;
	for await (const piece of pieces(chunks, source)) {
		decode ??= require_index.streamDecoder(piece);
		yield decode(piece);
	}
}
const ANY_RUNNER = "junit";
const SAMPLED_NAMES = 5;
const MAX_CANDIDATES = 20;
const REPORTED_AS = { dotnet: [
	"trx",
	"nunit",
	"xunit"
] };
function letters(name) {
	return name.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
}
function sharesNames(some, listing) {
	const sample = some.flatMap((run) => run.cases.slice(0, SAMPLED_NAMES)).slice(0, SAMPLED_NAMES);
	if (sample.length === 0 || !listing.every((run) => run.listsEveryTest)) return true;
	return sample.filter((test) => {
		const name = letters(test.name);
		return listing.some((run) => run.cases.some((other) => {
			return letters(`${other.suite ?? ""}${other.name}`).includes(name) || name.includes(letters(other.name));
		}));
	}).length * 2 > sample.length;
}
function mayReport(report, other) {
	const { runner } = report;
	if (other.runner === "command" && other.outcome !== "passed") return false;
	return runner === ANY_RUNNER || other.runner === ANY_RUNNER || other.runner === "tap" || runner === other.runner || (REPORTED_AS[other.runner]?.includes(runner) ?? false);
}
function fullSize(runs) {
	return runs.reduce((size, run) => size + require_index.sizeOf(run) + (run.uncounted ?? 0), 0);
}
function areSameRun(others, reports) {
	const [one, two] = [require_index.sumTotals(others), require_index.sumTotals(reports)];
	if (one.passed === null || one.failed !== two.failed) return false;
	return (one.passed === two.passed || fullSize(others) === fullSize(reports)) && sharesNames(others, reports);
}
function joined(others, reports) {
	const outcome = require_index.overallOutcome([...others, ...reports]);
	const [first] = others;
	const [report] = reports;
	if (first === void 0 || report === void 0) return [...others, ...reports];
	const isBlind = outcome !== require_index.overallOutcome(reports);
	const counts = [
		require_index.sumTotals(others).passed ?? [],
		first.otherCounts ?? [],
		report.otherCounts ?? []
	].flat();
	return reports.map((run) => ({
		...run,
		runner: run.runner === ANY_RUNNER && others.length === 1 ? first.runner : run.runner,
		command: run.command ?? first.command,
		listsEveryTest: run.listsEveryTest && !isBlind,
		...first.countCaveat ? { countCaveat: first.countCaveat } : {},
		...first.coverage ? { coverage: first.coverage } : {}
	})).map((run, index) => index > 0 ? run : {
		...run,
		outcome: isBlind ? outcome : run.outcome,
		otherCounts: reports.length > 1 ? [] : counts
	});
}
function pair(others, reports) {
	const free = new Set(reports);
	const byPassed = new Map();
	for (const report of reports) {
		const alike = byPassed.get(report.passed) ?? [];
		byPassed.set(report.passed, alike);
		alike.push(report);
	}
	const paired = [];
	const single = [];
	for (const other of others) {
		const duplicate = (reports.length <= MAX_CANDIDATES ? reports : byPassed.get(other.passed) ?? []).slice(0, MAX_CANDIDATES).find((report) => free.has(report) && mayReport(report, other) && areSameRun([other], [report]));
		if (duplicate === void 0) single.push(other);
		else if (free.delete(duplicate)) paired.push(...joined([other], [duplicate]));
	}
	for (const group of [single, ...single.slice(0, MAX_CANDIDATES).map((run) => [run])]) {
		const rest = [...free].filter((report) => group.some((other) => mayReport(report, other)));
		const lacksCounts = group.every((run) => run.passed === null && run.outcome !== "incomplete");
		if (rest.length === 0 || !(lacksCounts || areSameRun(group, rest))) continue;
		for (const report of rest) free.delete(report);
		return [
			...paired,
			...joined(group, rest),
			...single.filter((run) => !group.includes(run)),
			...free
		];
	}
	return [
		...paired,
		...single,
		...free
	];
}
function byMedium(runs) {
	const of = (medium) => runs.filter((run) => (run.medium ?? "log") === medium);
	return [
		of("log"),
		of("junit"),
		of("native")
	];
}
function withoutDuplicates(runs) {
	const [logs, junit, native] = byMedium(runs);
	const reports = junit.length > 0 && native.length > 0 ? pair(junit, native) : [...junit, ...native];
	return logs.length > 0 && reports.length > 0 ? pair(logs, reports) : [...logs, ...reports];
}
const REPEATED_SHARE = .9;
function keyOf({ file, suite, name }) {
	return `${file?.split(/[\\/]/).slice(-2).join("/") ?? ""}\n${suite ?? ""}\n${name}`;
}
function outlineOf(run) {
	const named = run.units?.length ? run.units : run.cases.map(keyOf);
	if (named.length === 0) return null;
	return JSON.stringify([
		run.runner,
		run.passed === null ? null : require_index.sizeOf(run),
		named.toSorted()
	]);
}
function shareOfRepeat(run, known) {
	const share = {
		outcome: run.outcome,
		passed: 0,
		failed: 0,
		skipped: 0
	};
	for (const test of run.cases) {
		const before = known.get(keyOf(test));
		if (before !== void 0 && (before === "failed" || test.status !== "failed")) continue;
		share[test.status] += 1;
		if (before !== void 0) share[before] -= 1;
	}
	return share;
}
function withoutRepeats(runs) {
	if (runs.length === 1) return runs.map((run) => ({
		run,
		share: run
	}));
	const known = new Map();
	const outlines = new Set();
	const shares = new Map();
	let worst = Number.POSITIVE_INFINITY;
	for (const run of runs.toSorted((one, other) => require_index.sizeOf(other) - require_index.sizeOf(one) || require_index.rankOf(one) - require_index.rankOf(other))) {
		const outline = run.listsEveryTest ? null : outlineOf(run);
		const seen = run.listsEveryTest ? run.cases.filter((test) => known.has(keyOf(test))).length : 0;
		const isRepeat = outline === null ? seen > 0 && seen >= run.cases.length * REPEATED_SHARE : outlines.has(outline);
		let share = run;
		if (isRepeat) share = run.listsEveryTest ? shareOfRepeat(run, known) : {
			...run,
			passed: 0,
			failed: 0,
			skipped: 0
		};
		if (!isRepeat || share.passed || share.failed || share.skipped || require_index.rankOf(run) < worst) shares.set(run, share);
		worst = Math.min(worst, require_index.rankOf(run));
		if (outline !== null) outlines.add(outline);
		for (const test of run.listsEveryTest ? run.cases : []) {
			const key = keyOf(test);
			if (test.status === "failed" || !known.has(key)) known.set(key, test.status);
		}
	}
	return [...new Set(runs)].flatMap((run) => {
		const share = shares.get(run);
		return share ? [{
			run,
			share
		}] : [];
	});
}
function inLightOf(all, standing, repeats) {
	if (all.length === standing.length) return [...standing];
	const keysOf = (cases) => new Set(cases.map(keyOf));
	const passed = keysOf(all.flatMap((run) => run.cases).filter(({ status }) => status === "passed"));
	const listed = keysOf(repeats.length > 0 ? standing.flatMap((run) => run.cases) : []);
	const hasMore = repeats.some((run) => !run.listsEveryTest || run.cases.some((test) => !listed.has(keyOf(test))));
	return standing.map((run) => ({
		...run,
		listsEveryTest: run.listsEveryTest && !hasMore,
		cases: run.cases.map((test) => test.status === "skipped" && passed.has(keyOf(test)) ? {
			...test,
			status: "passed"
		} : test)
	}));
}
const SHARD_NAMES = [
	/(?:shard|partition|chunk|split|[(,])[^\d\n]{0,8}(?<number>\d{1,3}) ?\/ ?(?<total>\d{1,3})(?![\d./])/i,
	/(?<![\d.])(?<number>\d{1,3})[ _-]?of[ _-]?(?<total>\d{1,3})(?!\d)/i,
	/--splits[ =](?<total>\d{1,3}) --group[ =](?<number>\d{1,3})/,
	/shard[ _=(-]{0,2}(?<number>\d{1,3})(?!\d)/i
];
function shardOf(run) {
	for (const pattern of SHARD_NAMES) for (const text of [run.command ?? "", run.source]) {
		const { number, total } = pattern.exec(text)?.groups ?? {};
		if (number === void 0 || Number(number) > Number(total)) continue;
		return [{
			run,
			family: total ?? text.slice(0, text.search(pattern)).replace(/\d+/g, ""),
			number: Number(number),
			total: total === void 0 ? null : Number(total)
		}];
	}
	return [];
}
function missingShards(runs) {
	return [...require_index.groupedBy(runs.flatMap(shardOf), ({ family }) => family).values()].flatMap((shards) => {
		const [{ run, total }] = shards;
		const numbers = new Set(shards.map(({ number }) => number));
		const first = numbers.has(0) ? 0 : 1;
		const missing = Array.from({ length: total ?? Math.max(...numbers) + 1 - first }, (_, index) => first + index).filter((number) => !numbers.has(number));
		if (missing.length === 0) return [];
		const which = missing.length === 1 ? `Shard ${missing[0]} is` : `${missing.length} shards are`;
		return [withOrigin(require_index.unseenRun(`${which} missing${total === null ? "" : `, of ${total}`}`), run)];
	});
}
function passedIn(runs) {
	return runs.reduce((sum, run) => sum + (run.passed ?? 0), 0);
}
function countingAlikeOnce(runs) {
	return passedIn([...new Map(runs.map((run) => [`${run.runner} ${run.passed} ${run.failed}`, run])).values()]);
}
function fairCounts(all, distinct, passed) {
	const standing = new Set(distinct);
	const repeats = all.filter((run) => !standing.has(run));
	return [
		...distinct.flatMap((run) => (run.otherCounts ?? []).map((count) => passed - (run.passed ?? 0) + count)),
		...repeats.map((run) => run.passed ?? 0),
		...byMedium(distinct).map(passedIn),
		countingAlikeOnce(distinct.filter((run) => !run.listsEveryTest)) + passedIn(distinct.filter((run) => run.listsEveryTest))
	];
}
function idleAmong(runs) {
	const shown = require_index.overallOutcome(runs.filter(({ runner }) => runner !== require_index.NO_RUNNER));
	const yields = ({ outcome }) => outcome === "passed" ? shown !== "empty" : outcome === "incomplete" && shown === "failed";
	return new Set(runs.filter((run) => run.runner === "command" && yields(run)));
}
function mergeRuns(given, knownRepeats = []) {
	if (given.length === 0) return require_index.noTestEvidence("No test run was found.");
	const all = [...given, ...missingShards([...given, ...knownRepeats])];
	const idle = idleAmong(all);
	const runs = all.filter((run) => !idle.has(run));
	const uncounted = require_index.codeList([...new Set([...idle].map(({ source }) => source))]);
	const standing = byMedium(runs).flatMap(withoutRepeats);
	const partial = standing.filter(({ run, share }) => share !== run);
	const whole = withoutDuplicates(standing.filter(({ run, share }) => share === run).map(({ run }) => run));
	const distinct = [...whole, ...partial.map(({ run }) => run)];
	const totals = require_index.sumTotals([...whole, ...partial.map(({ share }) => share)]);
	const counts = totals.passed === null ? [] : fairCounts(runs, whole, totals.passed);
	return {
		runs: inLightOf([...runs, ...knownRepeats], distinct, knownRepeats),
		totals,
		otherCounts: [...new Set(counts)].filter((count) => count > 0 && count !== totals.passed),
		countCaveat: runs.find((run) => run.countCaveat)?.countCaveat ?? (uncounted ? `Some tests of ${uncounted} are not counted.` : null),
		absence: null
	};
}
async function openDocument(head, input) {
	const first = head.trimStart()[0];
	if (first === "<") return (await Promise.resolve().then(() => require("./xml.js"))).openXml(head, input);
	if (first === "{") return (await Promise.resolve().then(() => require("./json2.js"))).openJson(head, input);
	return null;
}
async function readOutput(chunks, origin) {
	const input = {
		source: origin.source,
		allowance: require_index.fullAllowance(),
		calls: []
	};
	let document;
	let isInDocument = true;
	let report = null;
	let log;
	const measured = require_coverage.coverageInLog();
	for await (const text of decodeChunks(chunks, origin.source)) {
		if (document === void 0) document = await openDocument(text, input);
		const rest = document && isInDocument ? document.write(text) : text;
		if (rest === null) continue;
		isInDocument = false;
		if (log === void 0) {
			if (rest.trim() === "") continue;
			report = document?.end() ?? null;
			log = (await Promise.resolve().then(() => require("./log.js"))).openLog(input, report);
		}
		log.write(rest);
		measured.write(rest);
	}
	const readings = [(log ? report : document?.end()) ?? [], log?.end() ?? []].flat();
	const coverage = measured.end();
	return {
		runs: readings.map((reading) => ({
			...withOrigin(reading, origin),
			...coverage && { coverage }
		})),
		calls: input.calls
	};
}
async function readRuns(chunks, origin) {
	return (await readOutput(chunks, origin)).runs;
}
async function runsOfCommand({ output, ...execution }, origin) {
	const { applyRule } = await Promise.resolve().then(() => require("./rule.js")).then((n) => n.rule_exports);
	const { source, url = null, command = execution.command } = origin ?? { source: execution.command };
	const told = {
		source,
		url,
		command
	};
	const { runs, calls } = typeof output === "string" ? await readOutput([Buffer.from(output)], told) : output;
	return applyRule(runs, {
		...execution,
		calls
	}).map((run) => ({
		...told,
		...run
	}));
}
Object.defineProperty(exports, "mergeRuns", {
	enumerable: true,
	get: function() {
		return mergeRuns;
	}
});
Object.defineProperty(exports, "readOutput", {
	enumerable: true,
	get: function() {
		return readOutput;
	}
});
Object.defineProperty(exports, "readRuns", {
	enumerable: true,
	get: function() {
		return readRuns;
	}
});
Object.defineProperty(exports, "runsOfCommand", {
	enumerable: true,
	get: function() {
		return runsOfCommand;
	}
});
Object.defineProperty(exports, "withOrigin", {
	enumerable: true,
	get: function() {
		return withOrigin;
	}
});
