"use strict";
const require_index = require("./index.js");
let node_util = require("node:util");
function textOf(value) {
	return typeof value === "string" ? value : null;
}
function numberOf(value) {
	return typeof value === "number" && Number.isSafeInteger(value) && value >= 0 ? value : null;
}
function fieldsOf(value) {
	return typeof value === "object" && value !== null ? value : {};
}
function textsOf(value) {
	return Array.isArray(value) ? value.filter((element) => typeof element === "string") : [];
}
function parseFields(line) {
	try {
		return fieldsOf(JSON.parse(line));
	} catch {
		return {};
	}
}
const LOAD_HEADING = /^.*Test suite failed to run.*/;
function statusOf(status) {
	return status === "passed" || status === "failed" ? status : "skipped";
}
const jest = {
	runner: "jest",
	sign: /"num(?:Total|Passed|Failed)Test(?:Suite)?s"\s*:/,
	keys: [
		...[
			"numPassedTests",
			"numFailedTests",
			"numPendingTests",
			"numTodoTests",
			"numRuntimeErrorTestSuites"
		],
		...[
			"wasInterrupted",
			"testResults",
			"assertionResults",
			"name",
			"status",
			"title"
		],
		...[
			"ancestorTitles",
			"failureMessages",
			"location",
			"line",
			"meta",
			"message"
		]
	],
	visit(cases) {
		let placed = 0;
		let hasFailedFile = false;
		let isVitest = false;
		let hasPending = false;
		return {
			item(list, item) {
				if (list === "assertionResults") {
					isVitest ||= "meta" in item;
					hasPending ||= item.status === "pending";
					cases.add({
						name: textOf(item.title) ?? "",
						suite: textsOf(item.ancestorTitles).filter(Boolean).join(" > "),
						line: numberOf(fieldsOf(item.location).line),
						status: statusOf(item.status),
						message: textsOf(item.failureMessages)[0]
					});
				} else if (list === "testResults") {
					hasFailedFile ||= item.status === "failed";
					const file = require_index.detached(textOf(item.name) ?? "") || null;
					if (item.status === "failed" && file !== null && cases.kept.length === placed) {
						const message = textOf(item.message)?.replace(LOAD_HEADING, "");
						cases.add({
							name: file.replace(/.*[\\/]/, ""),
							status: "failed",
							message
						});
					}
					for (const test of cases.kept.slice(placed)) test.file = file;
					placed = cases.kept.length;
				}
			},
			end(root) {
				const [passed, failed] = [numberOf(root.numPassedTests), numberOf(root.numFailedTests)];
				if (passed === null || failed === null) return null;
				const hasBrokenFile = Boolean(root.numRuntimeErrorTestSuites) || hasFailedFile && failed === 0;
				isVitest ||= !("numRuntimeErrorTestSuites" in root);
				const hasUnfinished = isVitest && hasPending && failed === 0 && !hasBrokenFile;
				return {
					runner: isVitest ? "vitest" : "jest",
					counts: {
						passed,
						failed,
						skipped: numberOf(root.numPendingTests) ?? 0
					},
					uncounted: numberOf(root.numTodoTests) ?? 0,
					isBroken: hasBrokenFile,
					isInterrupted: root.wasInterrupted === true || hasUnfinished
				};
			}
		};
	}
};
const LISTS = new Map([
	["passes", "passed"],
	["failures", "failed"],
	["pending", "skipped"]
]);
const mocha = {
	runner: "mocha",
	sign: /"stats"\s*:\s*\{\s*(?:"(?:suites|tests|passes|duration)"|$)/,
	keys: [
		"stats",
		...LISTS.keys(),
		"title",
		"fullTitle",
		"file",
		"err",
		"message"
	],
	visit: (cases) => ({
		item(list, item) {
			const status = LISTS.get(list);
			if (status === void 0) return;
			const name = textOf(item.title) ?? "";
			const suite = textOf(item.fullTitle)?.slice(0, -name.length).trim();
			cases.add({
				name,
				suite,
				file: textOf(item.file),
				status,
				message: textOf(fieldsOf(item.err).message)
			});
		},
		end(root) {
			const stats = fieldsOf(root.stats);
			const [passed, failed] = [numberOf(stats.passes), numberOf(stats.failures)];
			if (passed === null || failed === null) return null;
			return {
				counts: {
					passed,
					failed,
					skipped: numberOf(stats.pending) ?? 0
				},
				omitsTests: failed > 0
			};
		}
	})
};
const STATUSES = new Map([
	["expected", "passed"],
	["flaky", "passed"],
	["unexpected", "failed"]
]);
const playwright = {
	runner: "playwright",
	sign: /^\s*\{\s*"config"\s*:\s*\{\s*(?:"(?:argv|configFile|rootDir|forbidOnly)"|$)/,
	keys: [...[
		"config",
		"failOnFlakyTests",
		"suites",
		"specs",
		"title",
		"file",
		"line",
		"tests",
		"projectName",
		"status"
	], ...[
		"expectedStatus",
		"results",
		"errors",
		"message",
		"stats",
		"flaky"
	]],
	visit(cases) {
		let tests = [];
		let error = null;
		let notRun = 0;
		return {
			item(list, item) {
				if (list === "errors") error ??= (0, node_util.stripVTControlCharacters)(textOf(item.message) ?? "");
				else if (list === "tests") {
					const status = STATUSES.get(item.status) ?? "skipped";
					const project = textOf(item.projectName);
					const message = status === "failed" ? error : null;
					if (status === "skipped" && item.expectedStatus !== "skipped") notRun += 1;
					else if (tests.length < 5e4) tests.push({
						suite: project && `[${project}]`,
						status,
						message
					});
					error = null;
				} else if (list === "specs") {
					const spec = {
						name: textOf(item.title) ?? "",
						file: textOf(item.file),
						line: numberOf(item.line)
					};
					for (const test of tests) cases.add({
						...test,
						...spec
					});
					tests = [];
				}
			},
			end(root) {
				const stats = fieldsOf(root.stats);
				if (!("suites" in root && "errors" in root)) return null;
				const { passed, failed } = cases.tally;
				const flaky = numberOf(stats.flaky) ?? 0;
				const isBroken = error !== null && !error.includes("No tests found");
				return {
					uncounted: notRun,
					omitsTests: notRun > 0,
					isBroken: isBroken || flaky > 0 && fieldsOf(root.config).failOnFlakyTests === true,
					isInterrupted: notRun > 0 && passed > 0 && failed === 0 && !isBroken
				};
			}
		};
	}
};
const rspec = {
	runner: "rspec",
	sign: /"examples"\s*:\s*\[\s*(?:\]|\{\s*"(?:id|description)")|"version"\s*:\s*"[\w.]{1,20}",\s*"(?:messages|seed)"/,
	keys: [...[
		"examples",
		"description",
		"full_description",
		"status",
		"file_path",
		"line_number",
		"exception",
		"message"
	], ...[
		"summary",
		"example_count",
		"failure_count",
		"pending_count",
		"errors_outside_of_examples_count"
	]],
	visit(cases) {
		let unfinished = 0;
		return {
			item(list, item) {
				if (list !== "examples") return;
				if (!item.status) {
					unfinished += 1;
					return;
				}
				const name = textOf(item.description) ?? "";
				cases.add({
					name,
					suite: textOf(item.full_description)?.slice(0, -name.length).trim(),
					file: textOf(item.file_path),
					line: numberOf(item.line_number),
					status: item.status === "passed" || item.status === "failed" ? item.status : "skipped",
					message: textOf(fieldsOf(item.exception).message)
				});
			},
			end(root) {
				const summary = fieldsOf(root.summary);
				const total = numberOf(summary.example_count);
				if (total === null) return null;
				const errors = numberOf(summary.errors_outside_of_examples_count) ?? 0;
				const failed = (numberOf(summary.failure_count) ?? 0) + errors;
				return {
					counts: require_index.fromTotal(total + errors, failed, numberOf(summary.pending_count) ?? 0, unfinished),
					isBroken: errors > 0,
					isInterrupted: unfinished > 0 && failed === 0,
					omitsTests: unfinished > 0
				};
			}
		};
	}
};
const MAX_KEPT_ELEMENTS = 50;
const TOKEN = /[\s,:]*(?:([{}[\]"])|([\w.+-]+)|$)/y;
const STRING_STOP = /["\\]/g;
const LITERAL = /^(?:true|false|null|-?\d[\d.eE+-]*)$/;
function decodeString(raw) {
	if (!raw.includes("\\")) return require_index.detached(raw);
	for (const whole of [raw, raw.slice(0, raw.lastIndexOf("\\"))]) try {
		return require_index.detached(JSON.parse(`"${whole}"`));
	} catch {}
	return require_index.detached(raw);
}
function decodeLiteral(word) {
	if (word === "null") return null;
	return word === "true" || word === "false" ? word === "true" : Number(word);
}
function scanJson({ source, keys, onItem }) {
	const root = {};
	const frames = [];
	let isWhole = false;
	let string = null;
	let carried = "";
	function wants(frame) {
		return frame.value !== null && (frame.isArray || keys.has(frame.key ?? ""));
	}
	function store(decode) {
		const frame = frames.at(-1);
		if (frame === void 0) return;
		if (Array.isArray(frame.value)) {
			if (frame.value.length < MAX_KEPT_ELEMENTS) frame.value.push(decode());
		} else if (frame.value !== null && wants(frame)) frame.value[frame.key ?? ""] = decode();
		if (!frame.isArray) frame.key = null;
	}
	function open(isArray) {
		const parent = frames.at(-1);
		const fresh = isArray ? [] : {};
		const value = parent === void 0 ? root : wants(parent) ? fresh : null;
		frames.push({
			value,
			isArray,
			key: isArray ? parent?.key ?? null : null
		});
		require_index.refuseDeepNesting(frames.length, source);
	}
	function close() {
		const closed = frames.pop();
		const parent = frames.at(-1);
		if (parent === void 0) isWhole = true;
		else if (!parent.isArray || closed?.isArray) store(() => closed?.value);
		else if (closed?.value) onItem(parent.key ?? "", closed.value);
	}
	function closeString(raw) {
		const frame = frames.at(-1);
		if (frame && !frame.isArray && frame.key === null) frame.key = raw;
		else store(() => decodeString(raw));
	}
	function readString(text, start, soFar) {
		STRING_STOP.lastIndex = start;
		let stop = STRING_STOP.exec(text);
		while (stop?.[0] === "\\" && stop.index + 1 < text.length) {
			STRING_STOP.lastIndex = stop.index + 2;
			stop = STRING_STOP.exec(text);
		}
		const end = stop?.index ?? text.length;
		const raw = soFar + text.slice(start, Math.min(end, start + require_index.MAX_LINE_LENGTH - soFar.length));
		string = stop?.[0] === "\"" ? null : raw;
		if (string === null) closeString(raw);
		else carried = text.slice(end);
		return end + 1;
	}
	function write(piece) {
		const text = carried + piece;
		carried = "";
		let at = 0;
		while (at < text.length && !isWhole) {
			if (string !== null) {
				at = readString(text, at, string);
				continue;
			}
			TOKEN.lastIndex = at;
			const [token, mark, word] = TOKEN.exec(text) ?? [];
			if (token === void 0) return text.slice(at);
			const end = at + token.length;
			if (word !== void 0 && end === text.length && word.length < 4096) carried = word;
			else if (word !== void 0 && !LITERAL.test(word)) return text.slice(at);
			else if (word !== void 0) store(() => decodeLiteral(word));
			else if (mark === "\"") string = "";
			else if (mark === "{" || mark === "[") open(mark === "[");
			else if (mark !== void 0) close();
			at = end;
		}
		return isWhole ? text.slice(at) : null;
	}
	return {
		root,
		write,
		isWhole: () => isWhole
	};
}
const FORMATS = [
	playwright,
	jest,
	mocha,
	rspec
];
function openJson(head, { source, allowance }) {
	const start = /^\s*\{.*\}\r?\n/.exec(head)?.[0] ?? head;
	const format = FORMATS.find(({ sign }) => sign.test(start));
	if (format === void 0) return null;
	const { runner } = format;
	const cases = require_index.caseList(allowance);
	const visitor = format.visit(cases);
	const scanner = scanJson({
		source,
		keys: new Set(format.keys),
		onItem: visitor.item
	});
	return {
		write: scanner.write,
		end() {
			const observed = scanner.isWhole() ? visitor.end(scanner.root) : { isCutOff: true };
			return observed && require_index.parsedRun("native", {
				runner,
				...observed,
				cases
			});
		}
	};
}
exports.fieldsOf = fieldsOf;
exports.numberOf = numberOf;
exports.openJson = openJson;
exports.parseFields = parseFields;
exports.textOf = textOf;
