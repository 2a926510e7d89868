"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_start = require("./start.js");
const require_gate = require("./gate.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_util = require("node:util");
const MASK = "***";
const SHORTEST_SECRET = 4;
const KNOWN_TOKENS = [
	/\bgh[pousr]_\w{20,}/g,
	/\bgithub_pat_\w{20,}/g,
	/\bglpat-[\w-]{20,}/g,
	/\bnpm_[A-Za-z0-9]{30,}/g,
	/\bsk-[\w-]{20,}/g,
	/\b[rs]k_(?:live|test)_[A-Za-z0-9]{16,}|\bwhsec_[A-Za-z0-9+/]{24,}/g,
	/\b(?:hf|gsk|dop_v1|shp(?:at|ca|pa|ss)|lin_api|ntn)_[A-Za-z0-9]{30,}/g,
	/\b(?:pypi-AgE|xai-|xapp-\d-|GOCSPX-|dckr_pat_|ya29\.|hvs\.|AGE-SECRET-KEY-)[\w-]{24,}/g,
	/\bSG\.[\w-]{20,}\.[\w-]{20,}/g,
	/(?<=hooks\.slack\.com\/services\/|discord\.com\/api\/webhooks\/)[\w/-]{20,}/g,
	/\bxox[abeprs]-[\w-]{10,}/g,
	/\bA[KS]IA[A-Z0-9]{16}\b/g,
	/\bAIza[\w-]{30,}/g,
	/(?<![\w-])eyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]*/g
];
const PRIVATE_KEY = /(-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----)((?:(?!-----(?:END|BEGIN) )[\s\S]){0,16000})/g;
const NO_REFERENCE = String.raw`(?!\$[A-Za-z_{(]|#?\{|[\w.]{1,60}[([]|process\.env\.)`;
const LABELLED_SECRETS = [
	new RegExp(String.raw`(\bauthorization["']?[:=] {0,3}["']?(?:basic|bearer|token) )${NO_REFERENCE}[^\s"']+`, "gi"),
	new RegExp(String.raw`(://[^\s/:@]{0,100}:)${NO_REFERENCE}[^\s/@]{1,500}(?=@)`, "g"),
	new RegExp(String.raw`((?:TOKEN|SECRET|PASSWORD|(?:API|ACCESS|PRIVATE|SECRET)_KEY|AccountKey)=)${NO_REFERENCE}[^\s"']{8,}`, "g"),
	/((?:token|secret|password|(?:api|access|private|secret)[_-]?key)["']? {0,3}[:=] {0,3}["']?)(?=[\w+/-]{0,200}\d)[\w+/-]{20,200}=*(?=["'\s]|$)/gi
];
function spellings(secret) {
	const base64 = (text) => Buffer.from(text).toString("base64").replace(/=+$/, "");
	const encoded = [base64(`x-access-token:${secret}`), base64(secret)].flatMap((whole) => [whole, whole.slice(0, -1)]);
	const lines = secret.split(/\r?\n/).filter((line) => line.length >= 16);
	return [
		secret,
		...encoded,
		new URLSearchParams({ s: secret }).toString().slice(2),
		...lines
	];
}
function secretValues(secrets) {
	return Object.values(secrets).filter((value) => typeof value === "string" && value !== "");
}
function maskLines(text) {
	return text.replace(/[^\r\n]+/g, MASK);
}
function maskKey(body) {
	return /[A-Za-z0-9+/]{40}/.test(body) ? body.replace(/(?<!\\)[A-Za-z0-9+/]{4,}=*/g, MASK) : body;
}
function maskSecrets(text, secrets, more = []) {
	const values = [...secretValues(secrets), ...more].filter((value) => value.length >= SHORTEST_SECRET);
	let masked = text;
	for (const spelling of values.flatMap(spellings)) masked = masked.replaceAll(spelling, maskLines);
	masked = masked.replace(PRIVATE_KEY, (_, opening, body) => opening + maskKey(body));
	for (const token of KNOWN_TOKENS) masked = masked.replace(token, MASK);
	for (const labelled of LABELLED_SECRETS) masked = masked.replace(labelled, `$1${MASK}`);
	return masked;
}
const WITHHELD = [
	/^(INPUT|STATE|CLAIMCHECK)_/i,
	/^(GH|GITHUB)_(ENTERPRISE_)?TOKEN$/i,
	/^ACTIONS_(RUNTIME|ID_TOKEN|CACHE|RESULTS)_/i,
	/^GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$/i,
	/^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)$/i,
	/^(NODE_TEST_CONTEXT|PYTEST_CURRENT_TEST)$/i
];
const SECRET_NAME = /TOKEN|SECRET|PASSW(OR)?D|CREDENTIAL|_KEY$/i;
const TELLING_LENGTH = 8;
function commandEnvironment(secrets) {
	const values = secretValues(secrets);
	const holdsSecret = (value) => values.some((secret) => secret.length < TELLING_LENGTH ? value === secret : value.includes(secret));
	const kept = Object.entries(process.env).flatMap(([name, value]) => value === void 0 || holdsSecret(value) || WITHHELD.some((pattern) => pattern.test(name)) ? [] : [[name, value]]);
	return {
		...Object.fromEntries(kept),
		CLAIMCHECK_ACTIVE: "1"
	};
}
function outputMask(secrets) {
	const others = Object.entries(process.env).flatMap(([name, value = ""]) => SECRET_NAME.test(name) && value.length >= TELLING_LENGTH ? [value] : []);
	return (text) => maskSecrets(text, secrets, others);
}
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
		require_gate.refuseLargeResult(size, source);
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
		decode ??= require_start.streamDecoder(piece);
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
	return runs.reduce((size, run) => size + require_gate.sizeOf(run) + (run.uncounted ?? 0), 0);
}
function areSameRun(others, reports) {
	const [one, two] = [require_gate.sumTotals(others), require_gate.sumTotals(reports)];
	if (one.passed === null || one.failed !== two.failed) return false;
	return (one.passed === two.passed || fullSize(others) === fullSize(reports)) && sharesNames(others, reports);
}
function joined(others, reports) {
	const outcome = require_gate.overallOutcome([...others, ...reports]);
	const [first] = others;
	const [report] = reports;
	if (first === void 0 || report === void 0) return [...others, ...reports];
	const isBlind = outcome !== require_gate.overallOutcome(reports);
	const counts = [
		require_gate.sumTotals(others).passed ?? [],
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
		run.passed === null ? null : require_gate.sizeOf(run),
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
	for (const run of runs.toSorted((one, other) => require_gate.sizeOf(other) - require_gate.sizeOf(one) || require_gate.rankOf(one) - require_gate.rankOf(other))) {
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
		if (!isRepeat || share.passed || share.failed || share.skipped || require_gate.rankOf(run) < worst) shares.set(run, share);
		worst = Math.min(worst, require_gate.rankOf(run));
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
	return [...require_start.groupedBy(runs.flatMap(shardOf), ({ family }) => family).values()].flatMap((shards) => {
		const [{ run, total }] = shards;
		const numbers = new Set(shards.map(({ number }) => number));
		const first = numbers.has(0) ? 0 : 1;
		const missing = Array.from({ length: total ?? Math.max(...numbers) + 1 - first }, (_, index) => first + index).filter((number) => !numbers.has(number));
		if (missing.length === 0) return [];
		const which = missing.length === 1 ? `Shard ${missing[0]} is` : `${missing.length} shards are`;
		return [withOrigin(require_gate.unseenRun(`${which} missing${total === null ? "" : `, of ${total}`}`), run)];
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
	const shown = require_gate.overallOutcome(runs.filter(({ runner }) => runner !== require_gate.NO_RUNNER));
	const yields = ({ outcome }) => outcome === "passed" ? shown !== "empty" : outcome === "incomplete" && shown === "failed";
	return new Set(runs.filter((run) => run.runner === "command" && yields(run)));
}
function mergeRuns(given, knownRepeats = []) {
	if (given.length === 0) return require_start.noTestEvidence("No test run was found.");
	const all = [...given, ...missingShards([...given, ...knownRepeats])];
	const idle = idleAmong(all);
	const runs = all.filter((run) => !idle.has(run));
	const uncounted = require_start.codeList([...new Set([...idle].map(({ source }) => source))]);
	const standing = byMedium(runs).flatMap(withoutRepeats);
	const partial = standing.filter(({ run, share }) => share !== run);
	const whole = withoutDuplicates(standing.filter(({ run, share }) => share === run).map(({ run }) => run));
	const distinct = [...whole, ...partial.map(({ run }) => run)];
	const totals = require_gate.sumTotals([...whole, ...partial.map(({ share }) => share)]);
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
	if (first === "{") return (await Promise.resolve().then(() => require("./json3.js"))).openJson(head, input);
	return null;
}
async function readOutput(chunks, origin) {
	const input = {
		source: origin.source,
		allowance: require_gate.fullAllowance(),
		calls: []
	};
	let document;
	let isInDocument = true;
	let report = null;
	let log;
	const measured = coverageInLog();
	for await (const text of decodeChunks(chunks, origin.source)) {
		if (document === void 0) document = await openDocument(text, input);
		const rest = document && isInDocument ? document.write(text) : text;
		if (rest === null) continue;
		isInDocument = false;
		if (log === void 0) {
			if (rest.trim() === "") continue;
			report = document?.end() ?? null;
			log = (await Promise.resolve().then(() => require("./log2.js"))).openLog(input, report);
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
const MAX_UNSTREAMED_BYTES = 1048576;
const SKIP_REASONS = {
	committed: "committed by this change, so no evidence of a run",
	tracked: "tracked in the repository, so no evidence of this run",
	stale: "not written by this run of the test command",
	old: "written before the last edit of this change, so no evidence of it",
	orphaned: "left from tests that this change removes",
	foreign: "no test report in a known format"
};
function skipMessage(names, why) {
	return `Skipped ${require_start.codeList(names, 5)}: ${SKIP_REASONS[why]}.`;
}
function pathInRepository(path, root) {
	if (root === null) return null;
	const inner = (0, node_path.relative)(root, path);
	return inner === ".." || inner.startsWith(`..${node_path.sep}`) || (0, node_path.isAbsolute)(inner) ? null : inner.split(node_path.sep).join("/");
}
function pathsInRepository(path, root) {
	const both = [pathInRepository(path, root), pathInRepository(node_fs.realpathSync.native(path), root)];
	return [...new Set(both.filter((inner) => inner !== null))];
}
function noMatch(setting, pattern, folders, fix) {
	const where = (0, node_path.isAbsolute)(pattern) ? "" : ` in ${[...new Set(folders)].map(require_start.code).join(" or ")}`;
	return new require_start.CannotRunError(`${require_start.code(setting)}: no file matches ${require_start.code(pattern)}${where}. ${fix}`);
}
function masked(runs, secrets) {
	const mask = outputMask(secrets);
	for (const test of runs.flatMap(({ cases }) => cases.filter(({ status }) => status === "failed"))) {
		test.name = mask(test.name);
		test.message &&= mask(test.message);
	}
	return runs;
}
async function readResultFile(path, origin, secrets) {
	try {
		const stats = (0, node_fs.statSync)(path);
		require_gate.refuseLargeResult(stats.size, origin.source);
		return masked(await readRuns(stats.isFile() && stats.size <= MAX_UNSTREAMED_BYTES ? [(0, node_fs.readFileSync)(path)] : (0, node_fs.createReadStream)(path), origin), secrets);
	} catch (error) {
		if (require_start.codeOf(error) === null) throw error;
		throw new require_start.CannotRunError(`${require_start.code(origin.source)} cannot be read (${require_start.codeOf(error)}). Check that it is there and readable.`);
	}
}
function isOtherDocument(path) {
	return (0, node_fs.statSync)(path).size > MAX_UNSTREAMED_BYTES || /^\s*[<{[][\s\S]*[>}\]]\s*$/.test((0, node_fs.readFileSync)(path, "utf8"));
}
function runsIn(files) {
	const kinds = new Set(files.flatMap(({ path, runs }) => runs.length > 0 ? [(0, node_path.extname)(path)] : []));
	const isOwed = ({ path, isNamed }) => kinds.size > 0 && (isNamed || kinds.has((0, node_path.extname)(path)) && !/-output\.txt$|(?:^|[\\/])\.\w+$/.test(path)) && !isOtherDocument(path);
	const blank = files.filter(({ runs }) => runs.length === 0);
	const crashed = new Set(blank.filter(isOwed));
	const unseen = [...crashed].map(({ origin }) => withOrigin(require_gate.unseenRun("It holds no test results, as when a runner crashes"), origin));
	return {
		runs: [...files.flatMap(({ runs }) => runs), ...unseen],
		foreign: blank.filter((file) => !crashed.has(file))
	};
}
const NEVER_RESULTS = new Set([".git", "node_modules"]);
function statOf(path) {
	try {
		return (0, node_fs.statSync)(path);
	} catch {
		return null;
	}
}
function entriesOf(folder) {
	try {
		return (0, node_fs.readdirSync)(folder, { withFileTypes: true });
	} catch {
		return [];
	}
}
function* walk(folder, depth, prefix = "") {
	for (const entry of depth > 0 ? entriesOf(folder) : []) {
		yield prefix + entry.name;
		if (entry.isDirectory() && !NEVER_RESULTS.has(entry.name)) yield* walk((0, node_path.join)(folder, entry.name), depth - 1, `${prefix}${entry.name}/`);
	}
}
function filesAt(path) {
	return (statOf(path)?.isDirectory() ? [...walk(path, 1e400)].map((inner) => (0, node_path.join)(path, inner)) : [path]).filter((each) => statOf(each)?.isFile());
}
async function matchesIn(folder, pattern) {
	const literal = (0, node_path.resolve)(folder, pattern);
	if (statOf(literal)) return filesAt(literal).map((path) => ({
		path,
		isNamed: path === literal
	}));
	const parts = (0, node_path.resolve)(folder, pattern.replaceAll("\\", "/")).split(node_path.sep);
	const fixed = parts.findIndex((_, index) => index > 0 && !statOf(parts.slice(0, index + 1).join(node_path.sep)));
	const [base, glob] = [parts.slice(0, fixed).join(node_path.sep) + node_path.sep, parts.slice(fixed).join("/")];
	const { default: picomatch } = await Promise.resolve().then(() => require("./picomatch.js")).then((n) => require_rolldown_runtime.__toESM(n.require_picomatch(), 1));
	const isMatch = picomatch(glob, { dot: true });
	const found = [...walk(base, glob.includes("**") ? 1e400 : parts.length - fixed)].filter((path) => isMatch(path));
	return [...new Set(found.flatMap((path) => filesAt((0, node_path.join)(base, path))))].map((path) => ({
		path,
		isNamed: false
	}));
}
async function findFiles(pattern, folders) {
	for (const folder of new Set(folders)) {
		const files = await matchesIn(folder, pattern);
		if (files.length > 0) return files.sort((one, other) => one.path < other.path ? -1 : 1);
	}
	return [];
}
const EDIT_SLACK_MS = 6e4;
const COMMIT_SLACK_MS = 36e5;
const PROSE = /\.(?:md|mdx|rst|txt|adoc)$/i;
function withoutExtension(path) {
	return path.replace(/\.\w+$/, "");
}
function liesIn(paths) {
	const byName = require_start.groupedBy(paths.map(withoutExtension), (stem) => node_path.posix.basename(stem));
	return ({ file, suite }) => {
		const parts = file === null ? (suite ?? "").replace(/\$.*/, "").split(".") : withoutExtension(file).split(/[\\/]/);
		return [parts, parts.slice(0, file === null ? -1 : 0)].some((own) => {
			const written = `/${own.join("/")}`;
			return byName.get(own.at(-1) ?? "")?.some((stem) => `/${stem}`.endsWith(written) || written.endsWith(`/${stem}`));
		});
	};
}
async function lastEdit({ repository, headCommit, change }) {
	const { git, root } = repository;
	if (headCommit !== null || root === null) return 1e3 * Number(await require_start.runGit(git, [
		"log",
		"-1",
		"--no-show-signature",
		"--format=%at",
		headCommit ?? "HEAD"
	]));
	return (await change()).files.filter(({ path }) => !PROSE.test(path)).reduce((last, { path }) => Math.max(last, (0, node_fs.statSync)((0, node_path.join)(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0), 0);
}
function oldResults(comparison, hasBaseRun) {
	const slack = comparison.headCommit === null && !hasBaseRun ? EDIT_SLACK_MS : COMMIT_SLACK_MS;
	const edited = require_start.once(() => lastEdit(comparison));
	const isInHead = require_start.once(async () => liesIn((await comparison.head.tree()).paths));
	const isRemoved = require_start.once(async () => {
		const { files } = await comparison.change();
		return liesIn(files.flatMap(({ status, path, oldPath }) => status === "deleted" ? [path] : oldPath ?? []));
	});
	return async ({ path, isInCheckout, runs }) => {
		const cases = runs.flatMap((run) => run.cases);
		if (cases.length > 0 && cases.every(await isRemoved()) && !cases.some(await isInHead())) return "orphaned";
		const written = (0, node_fs.statSync)(path).mtimeMs + slack;
		if (runs.length === 0 || written > Date.now() || written > await edited()) return null;
		return isInCheckout || cases.some(await isInHead()) ? "old" : null;
	};
}
var given_results_exports = require_rolldown_runtime.__exportAll({ givenResults: () => givenResults });
function hasContent(path, blob) {
	if (blob === void 0) return true;
	const plain = (bytes) => bytes.toString("latin1").replaceAll("\r\n", "\n");
	return (0, node_fs.statSync)(path).size <= 2 * blob.length && plain((0, node_fs.readFileSync)(path)) === plain(blob);
}
async function fromGit(files, { comparison }) {
	const { repository, base, headCommit, checkedOut } = comparison;
	const paths = files.flatMap(({ inRepository }) => inRepository);
	const skips = new Map();
	if (paths.length === 0) return skips;
	const committed = headCommit === null && checkedOut !== null ? require_start.snapshotOf(repository, checkedOut) : comparison.head;
	const [before, after, blobs] = await Promise.all([
		base.entries(paths),
		committed.entries(paths),
		committed.bytes(paths)
	]);
	for (const file of files) {
		const path = file.inRepository.find((inner) => after.get(inner) && hasContent(file.path, blobs.get(inner)));
		if (path === void 0) continue;
		if (after.get(path)?.id !== before.get(path)?.id) skips.set(file, "committed");
		else if (!file.isNamed) skips.set(file, "tracked");
	}
	return skips;
}
function givenResults(context) {
	const { comparison, settings, secrets, directory, notify } = context;
	const { root } = comparison.repository;
	const folders = root === null ? [directory] : [directory, root];
	async function find(setting, patterns, isRequired) {
		const files = new Map();
		for (const pattern of patterns) {
			const found = await findFiles(pattern, folders);
			if (found.length === 0 && isRequired) throw noMatch(setting, pattern, folders, "Run the tests first, or correct the path.");
			for (const file of found) {
				const inRepository = pathsInRepository(file.path, root);
				files.set(file.path, {
					...file,
					inRepository,
					source: inRepository[0] ?? (file.isNamed ? pattern : file.path)
				});
			}
		}
		return [...files.values()];
	}
	const readings = new Map();
	const read = (file) => require_start.remembered(readings, file, () => readResultFile(file.path, { source: file.source }, secrets));
	async function evidenceOf(files, side) {
		const skips = await fromGit(files, context);
		const whyOld = oldResults(comparison, settings.baseTestResults.length > 0);
		const kept = [];
		for (const file of files.filter((each) => !skips.has(each))) {
			const runs = await read(file);
			const why = side === "head" ? await whyOld({
				...file,
				isInCheckout: file.inRepository.length > 0,
				runs
			}) : null;
			if (why === null) kept.push({
				...file,
				origin: { source: file.source },
				runs,
				file
			});
			else skips.set(file, why);
		}
		const { runs, foreign } = runsIn(kept);
		for (const { file } of foreign) skips.set(file, "foreign");
		const evidence = mergeRuns(runs);
		const messages = [...new Set(skips.values())].map((why) => {
			return skipMessage(files.filter((file) => skips.get(file) === why).map(({ source }) => source), why);
		});
		for (const message of messages) notify({
			message,
			prominent: evidence.totals === null
		});
		if (evidence.totals !== null) return evidence;
		return require_start.noTestEvidence([...messages, context.forbidden && settings.testCommand ? context.forbidden : "Give the output of a real test run."].join(" "));
	}
	const headFiles = require_start.once(() => find("test-results", settings.testResults, settings.testCommand === null));
	const baseFiles = require_start.once(() => find("base-test-results", settings.baseTestResults, true));
	return {
		head: async () => evidenceOf(await headFiles(), "head"),
		base: async () => evidenceOf(await baseFiles(), "base"),
		async inChange() {
			const changed = new Set((await comparison.change()).files.map(({ path }) => path));
			const paths = [];
			for (const file of [...await headFiles(), ...await baseFiles()]) {
				const own = file.inRepository.filter((path) => changed.has(path));
				if (own.length > 0 && (file.isNamed || (await read(file)).length > 0)) paths.push(...own);
			}
			return paths;
		}
	};
}
Object.defineProperty(exports, "commandEnvironment", {
	enumerable: true,
	get: function() {
		return commandEnvironment;
	}
});
Object.defineProperty(exports, "coverageInReport", {
	enumerable: true,
	get: function() {
		return coverageInReport;
	}
});
Object.defineProperty(exports, "findFiles", {
	enumerable: true,
	get: function() {
		return findFiles;
	}
});
Object.defineProperty(exports, "given_results_exports", {
	enumerable: true,
	get: function() {
		return given_results_exports;
	}
});
Object.defineProperty(exports, "maskSecrets", {
	enumerable: true,
	get: function() {
		return maskSecrets;
	}
});
Object.defineProperty(exports, "masked", {
	enumerable: true,
	get: function() {
		return masked;
	}
});
Object.defineProperty(exports, "mergeRuns", {
	enumerable: true,
	get: function() {
		return mergeRuns;
	}
});
Object.defineProperty(exports, "noMatch", {
	enumerable: true,
	get: function() {
		return noMatch;
	}
});
Object.defineProperty(exports, "outputMask", {
	enumerable: true,
	get: function() {
		return outputMask;
	}
});
Object.defineProperty(exports, "pathInRepository", {
	enumerable: true,
	get: function() {
		return pathInRepository;
	}
});
Object.defineProperty(exports, "readOutput", {
	enumerable: true,
	get: function() {
		return readOutput;
	}
});
Object.defineProperty(exports, "readResultFile", {
	enumerable: true,
	get: function() {
		return readResultFile;
	}
});
Object.defineProperty(exports, "readRuns", {
	enumerable: true,
	get: function() {
		return readRuns;
	}
});
Object.defineProperty(exports, "runsIn", {
	enumerable: true,
	get: function() {
		return runsIn;
	}
});
Object.defineProperty(exports, "runsOfCommand", {
	enumerable: true,
	get: function() {
		return runsOfCommand;
	}
});
Object.defineProperty(exports, "skipMessage", {
	enumerable: true,
	get: function() {
		return skipMessage;
	}
});
Object.defineProperty(exports, "withOrigin", {
	enumerable: true,
	get: function() {
		return withOrigin;
	}
});
