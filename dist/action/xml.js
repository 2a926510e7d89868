"use strict";
const require_index = require("./index.js");
var import_saxes = require_index.require_saxes();
function countOf(attribute) {
	const count = Number(attribute);
	return Number.isSafeInteger(count) && count > 0 ? count : 0;
}
function isUnreachedByPlaywright({ root, suite, children }) {
	return "id" in root && "skipped" in root && "hostname" in suite && /\.[cm]?[jt]sx?$/.test(suite.name ?? "") && children.has("skipped") && !children.has("property");
}
function isLeftOutByDeno({ runner, attributes, children }) {
	return runner === "deno" && children.has("skipped") && attributes.time === void 0;
}
function isLostByVitest({ runner, attributes, suite, children }) {
	const isTypeTest = /-d\.[cm]?tsx?$/.test(suite.name ?? "");
	return runner === "vitest" && attributes.time === "0" && suite.time === "0" && children.size === 0 && !isTypeTest;
}
function watchForStop() {
	let hasUnreached = false;
	let hasLost = false;
	let hasExactTimes = false;
	let cancelled = 0;
	return {
		see(written) {
			const { runner, attributes, children } = written;
			hasUnreached ||= isUnreachedByPlaywright(written) || isLeftOutByDeno(written);
			hasLost ||= isLostByVitest(written);
			hasExactTimes ||= runner === "vitest" && /\.\d{4}/.test(attributes.time ?? "");
			if (runner === "deno" && children.get("error")?.message === "Cancelled") cancelled += 1;
		},
		isStopped: ({ passed, failed }) => failed === cancelled && (cancelled > 0 || passed > 0 && (hasUnreached || hasLost && hasExactTimes))
	};
}
const RUNNERS = new Map([
	["pytest", "pytest"],
	["pytest tests", "pytest"],
	["jest tests", "jest"],
	["vitest tests", "vitest"],
	["Mocha Tests", "mocha"],
	["bun test", "bun"],
	["deno test", "deno"],
	["nextest-run", "nextest"],
	["rspec", "rspec"]
]);
const STATED = new Map([...[
	"fail",
	"failed",
	"failure",
	"error"
].map((word) => [word, "failed"]), ...[
	"skip",
	"skipped",
	"disabled",
	"notrun",
	"ignored",
	"suppressed"
].map((word) => [word, "skipped"])]);
const TELLING_CHILDREN = new Set([
	"skipped",
	"failure",
	"error",
	"property"
]);
const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|rb|php|go|rs|bats|feature|exs)$/;
const JVM_METHOD = /^\w+\(\)$/;
const GO_TEST = /^Test[^\s/]*(?:\/\S*)?$/;
const CTEST_NOT_STARTED = /^(?:Unable to find executable|Required Files Missing|Fixture dependency failed)/;
const NODE_FAILURES = /^ (?:fail|cancelled) [1-9]\d* $/;
const NODE_DURATION = /^ duration_ms [\d.]+ $/;
const BATS_INTERRUPTED = /^Received SIGINT, aborting \.\.\.$/m;
function fileOf({ file, filepath, classname }, suites) {
	const suite = suites.at(-1)?.attributes;
	return file ?? filepath ?? suite?.file ?? suite?.filepath ?? [classname, suite?.name].find((name) => name !== void 0 && SOURCE_FILE.test(name));
}
function openCase(attributes, suites) {
	const { name = "", classname, status = "", result = "", line } = attributes;
	return {
		name: name.trim(),
		suite: classname?.trim() || suites.at(-1)?.attributes.name,
		file: fileOf(attributes, suites),
		line: countOf(line),
		status: STATED.get(status.toLowerCase()) ?? STATED.get(result.toLowerCase()) ?? "passed"
	};
}
function record(cases, test, runner) {
	const hasUniqueName = JVM_METHOD.test(test.name) || GO_TEST.test(test.name) && test.suite?.includes("/");
	if (runner === "pytest") cases.put(test, (earlier) => earlier.status === "passed");
	else if (runner === "junit" && hasUniqueName) cases.put(test, (earlier) => earlier.status === "failed");
	else cases.add(test);
}
function statedFailures({ failures, errors }) {
	return countOf(failures) + countOf(errors);
}
const junit = {
	roots: ["testsuites", "testsuite"],
	visit(cases) {
		const suites = [];
		const unlisted = {
			passed: 0,
			failed: 0,
			skipped: 0
		};
		let runner = "junit";
		let test = null;
		let own = {};
		const children = new Map();
		const stopSigns = watchForStop();
		let seen = 0;
		let omitsTests = false;
		let hasSuiteError = false;
		let headerFails = false;
		let sawFailure = false;
		let isInterrupted = false;
		function inCase(open, tag, attributes) {
			const { message } = attributes;
			if (TELLING_CHILDREN.has(tag)) children.set(tag, attributes);
			if (/^(?:failure|error|(?:flaky|rerun)(?:Failure|Error))$/.test(tag)) sawFailure = true;
			if (tag === "failure" || tag === "error") open.status = "failed";
			else if (tag !== "skipped") return;
			else if (CTEST_NOT_STARTED.test(message ?? "")) open.status = "failed";
			else if (open.status !== "failed") open.status = "skipped";
			open.message ||= message;
		}
		function closeCase(closed) {
			const isTodo = children.get("skipped")?.type === "todo";
			if (runner === "pytest" && closed.name === "" && closed.status === "passed") isInterrupted = true;
			else record(cases, isTodo ? {
				...closed,
				status: "skipped"
			} : closed, runner);
			const [root = {}, suite = {}] = [suites[0]?.attributes, suites.at(-1)?.attributes];
			stopSigns.see({
				runner,
				attributes: own,
				suite,
				root,
				children
			});
			if (children.size > 0) children.clear();
			seen += 1;
			test = null;
		}
		function closeSuite({ attributes, seenBefore }) {
			const stated = countOf(attributes.tests);
			headerFails ||= statedFailures(attributes) > 0;
			omitsTests ||= stated > seen - seenBefore;
			if (attributes.name?.endsWith(".bats") && stated < seen - seenBefore && !sawFailure) isInterrupted = true;
			if (seen > seenBefore) return;
			const skipped = countOf(attributes.skipped ?? attributes.skips) + countOf(attributes.disabled);
			const counts = require_index.fromTotal(stated, statedFailures(attributes), skipped);
			for (const status of [
				"passed",
				"failed",
				"skipped"
			]) unlisted[status] += counts[status] ?? 0;
			seen += require_index.sizeOf(counts);
		}
		return {
			open(tag, attributes) {
				if (test !== null) inCase(test, tag, attributes);
				else if (tag === "testcase") {
					test = openCase(attributes, suites);
					own = attributes;
				} else if (tag === "failure" || tag === "error") hasSuiteError = true;
				else if (tag === "testsuite" || tag === "testsuites") {
					if (suites.length < 2) runner = RUNNERS.get(attributes.name ?? "") ?? runner;
					suites.push({
						attributes,
						seenBefore: seen
					});
				}
			},
			close(tag, text) {
				if (test === null) {
					const suite = tag === "testsuite" || tag === "testsuites" ? suites.pop() : void 0;
					if (suite) closeSuite(suite);
				} else if (tag === "failure" || tag === "error") {
					test.message ||= text;
					isInterrupted ||= BATS_INTERRUPTED.test(text);
				} else if (tag === "testcase") closeCase(test);
			},
			comment(text) {
				headerFails ||= test === null && NODE_FAILURES.test(text);
				if (test === null && NODE_DURATION.test(text)) runner = "node:test";
			},
			end: () => ({
				runner,
				counts: {
					passed: cases.tally.passed + unlisted.passed,
					failed: cases.tally.failed + unlisted.failed,
					skipped: cases.tally.skipped + unlisted.skipped
				},
				isBroken: hasSuiteError || headerFails && !sawFailure && cases.tally.failed === 0,
				isInterrupted: isInterrupted || stopSigns.isStopped(cases.tally),
				omitsTests
			})
		};
	}
};
const PASSING$1 = new Set([
	"Passed",
	"Success",
	"Warning"
]);
const FAILING$1 = new Set([
	"Failed",
	"Failure",
	"Error",
	"NotRunnable",
	"Cancelled"
]);
function statusOf$2({ result, executed, success }) {
	if (result !== void 0 && FAILING$1.has(result)) return "failed";
	if (result !== void 0) return PASSING$1.has(result) ? "passed" : "skipped";
	if (executed?.toLowerCase() === "false") return "skipped";
	return success?.toLowerCase() === "true" ? "passed" : "failed";
}
const nunit = {
	roots: [
		"test-run",
		"test-results",
		"test-suite"
	],
	visit(cases) {
		let test = null;
		let hasFailedSuite = false;
		return {
			open(tag, attributes) {
				const { name = "", classname, result = "" } = attributes;
				if (tag === "test-case") test = {
					name,
					suite: classname,
					status: statusOf$2(attributes)
				};
				else if (tag === "test-suite" || tag === "test-run") hasFailedSuite ||= FAILING$1.has(result);
			},
			close(tag, text) {
				if (test === null) return;
				if (tag === "message") test.message ??= text;
				if (tag !== "test-case") return;
				cases.add(test);
				test = null;
			},
			end: () => ({
				runner: "nunit",
				isBroken: hasFailedSuite && cases.tally.failed === 0
			})
		};
	}
};
const PASSING = new Set([
	"Passed",
	"PassedButRunAborted",
	"Warning",
	"Completed"
]);
const FAILING = new Set([
	"Failed",
	"Error",
	"Timeout",
	"Aborted"
]);
const RESULTS = new Set([
	"UnitTestResult",
	"WebTestResult",
	"TestResultAggregation"
]);
function statusOf$1(outcome = "Error") {
	if (PASSING.has(outcome)) return "passed";
	return FAILING.has(outcome) ? "failed" : "skipped";
}
function statusOf(result) {
	if (result === "Pass") return "passed";
	return result === "Fail" ? "failed" : "skipped";
}
const DIALECTS = [
	junit,
	{
		roots: ["TestRun"],
		visit(cases) {
			const open = [];
			let outcome = "";
			let total = 0;
			let seen = 0;
			return {
				open(tag, attributes) {
					if (tag === "ResultSummary") outcome = attributes.outcome ?? "";
					if (tag === "Counters") total = countOf(attributes.total);
					if (!RESULTS.has(tag)) return;
					const parent = open.at(-1);
					if (parent) parent.hasRows = true;
					seen += 1;
					open.push({
						test: {
							name: attributes.testName ?? "",
							status: statusOf$1(attributes.outcome)
						},
						hasRows: false
					});
				},
				close(tag, text) {
					const result = open.at(-1);
					if (result === void 0) return;
					if (tag === "Message") result.test.message ??= text;
					if (!RESULTS.has(tag)) return;
					open.pop();
					if (!result.hasRows) cases.add(result.test);
				},
				end: () => ({
					runner: "trx",
					isBroken: FAILING.has(outcome) && cases.tally.failed === 0,
					isInterrupted: outcome === "Aborted" || outcome === "InProgress",
					omitsTests: total > seen
				})
			};
		}
	},
	nunit,
	{
		roots: ["assemblies", "assembly"],
		visit(cases) {
			let test = null;
			let isBroken = false;
			let isReport = false;
			return {
				open(tag, attributes) {
					isReport ||= tag === "assemblies" || "total" in attributes;
					isBroken ||= tag === "error" || tag === "assembly" && countOf(attributes.errors) > 0;
					if (tag !== "test") return;
					const { name = "", type, result, "source-file": file, "source-line": line } = attributes;
					test = {
						name,
						suite: type,
						file,
						line: countOf(line),
						status: statusOf(result)
					};
				},
				close(tag, text) {
					if (test === null) return;
					if (tag === "message" || tag === "reason") test.message ??= text;
					if (tag !== "test") return;
					cases.add(test);
					test = null;
				},
				end: () => isReport ? {
					runner: "xunit",
					isBroken
				} : null
			};
		}
	}
];
const ROOT = new RegExp(`<(?:\\w+:)?(?:${DIALECTS.flatMap(({ roots }) => roots).join("|")})(?:[\\s/>]|$)`);
const HARMLESS = /disallowed character\.|undefined entity|malformed character entity|XML declaration|"\]\]>"|comment/;
function dropLongText(parser) {
	const gathering = parser;
	if (gathering.text.length > 4096) gathering.text = require_index.detached(gathering.text);
}
function localName(name) {
	return name.slice(name.indexOf(":") + 1);
}
function openXml(head, { source, allowance }) {
	const isLongProlog = head.length > 4096 && /<!DOCTYPE\s+test/i.test(head);
	if (!ROOT.test(head) && !isLongProlog) return null;
	const parser = new import_saxes.SaxesParser();
	const cases = require_index.caseList(allowance);
	let dialect;
	let visitor;
	let depth = 0;
	let text = "";
	let written = 0;
	let endsAt = null;
	let isDamaged = false;
	let isWrapped = false;
	const onText = (more) => {
		if (text.length < 4096) text += more;
	};
	parser.on("text", onText);
	parser.on("cdata", onText);
	parser.on("comment", (comment) => endsAt === null && visitor?.comment?.(comment));
	parser.on("error", (error) => {
		if (visitor && endsAt === null && !HARMLESS.test(error.message)) isDamaged = true;
	});
	parser.on("opentag", ({ name, attributes }) => {
		if (endsAt !== null) return;
		depth += 1;
		require_index.refuseDeepNesting(depth, source);
		const tag = localName(name);
		if (visitor === void 0) isWrapped = depth > 1;
		dialect ??= DIALECTS.find(({ roots }) => roots.includes(tag));
		visitor ??= dialect?.visit(cases);
		visitor?.open(tag, attributes);
		text = "";
	});
	parser.on("closetag", ({ name }) => {
		if (endsAt !== null) return;
		visitor?.close(localName(name), text);
		text = "";
		depth -= 1;
		if (depth === 0) endsAt = parser.position;
	});
	return {
		write(piece) {
			parser.write(piece);
			dropLongText(parser);
			if (endsAt !== null) return piece.slice(endsAt - written);
			written += piece.length;
			return null;
		},
		end() {
			if (isWrapped && cases.kept.length === 0) return null;
			const isCutOff = endsAt === null || isDamaged;
			const observed = visitor?.end() ?? (isCutOff ? { runner: "junit" } : null);
			return observed && require_index.parsedRun(dialect === void 0 || dialect === junit ? "junit" : "native", {
				...observed,
				cases,
				isCutOff
			});
		}
	};
}
exports.openXml = openXml;
