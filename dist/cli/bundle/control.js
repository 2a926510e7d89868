"use strict";
const require_conversation = require("./conversation.js");
const require_start = require("./start.js");
const require_material = require("./material.js");
let node_crypto = require("node:crypto");
const require_task_files = require("./task-files.js");
const require_hook = require("./hook.js");
const require_gate = require("./gate.js");
async function coverageOf({ deliverable, view }, answer, seen) {
	const existing = new Set(await view.paths());
	const opened = new Set(seen?.keys() ?? answer.filesRead.map(require_conversation.tidyPath).filter((path) => existing.has(path)));
	const excuses = answer.filesSkipped.filter(({ reason }) => reason !== "").map(({ file, reason }) => ({
		name: require_conversation.tidyPath(file),
		reason
	}));
	const coverage = {
		selfReported: seen === null,
		opened,
		skipped: [],
		unread: []
	};
	for (const { path, needed } of deliverable) {
		if (opened.has(path) && (seen === null || needed.every((line) => seen.get(path)?.has(line)))) continue;
		const excuse = excuses.find(({ name }) => name === path || name.endsWith("/") && path.startsWith(name));
		if (excuse) coverage.skipped.push({
			path,
			reason: excuse.reason
		});
		else coverage.unread.push(path);
	}
	return coverage;
}
const MAX_LISTED_FILES = 30;
const STATUSES = {
	FIXED: "fixed",
	"PARTIALLY FIXED": "partially-fixed",
	"NOT FIXED": "not-fixed"
};
async function examinerOf(brief, answer, coverage, mask) {
	const { contract, reportPaths, view } = brief;
	const cited = [...[
		...answer.criteria,
		...answer.conditions,
		...answer.earlier
	].flatMap(({ citations }) => citations), ...answer.findings];
	const files = await view.files(cited.map(({ file }) => require_conversation.tidyPath(file)));
	const check = require_conversation.crossCheck({
		files,
		opened: new Set([...coverage.opened, contract.path])
	});
	const blamed = [];
	return {
		...check,
		brief,
		blamed,
		clean: (text) => require_start.shortened(mask(text), 400),
		places(what, citations, side) {
			const places = check.places(what, citations, side === "for" ? [contract.path, ...reportPaths] : []);
			if (side === "against") blamed.push(...places);
			return places.length > 0 && places.length === citations.length ? places.slice(0, 3) : null;
		}
	};
}
function assessCriteria({ criteria }, { brief, clean, places }) {
	return require_conversation.askedCriteria(brief).flatMap(({ id }) => require_conversation.withId(criteria, id).map(({ verdict, why, citations }) => {
		if (verdict === "CANNOT VERIFY") return {
			id,
			verdict: "cannot-verify",
			why: clean(why),
			places: []
		};
		const held = places(`${id} ${verdict}`, citations, verdict === "PASS" ? "for" : "against");
		if (held) return {
			id,
			verdict: verdict === "PASS" ? "pass" : "fail",
			why: clean(why),
			places: held
		};
		return {
			id,
			verdict: "cannot-verify",
			why: `Its ${verdict} rests on a citation that is missing or does not hold.`,
			places: []
		};
	}));
}
function assessConditions({ conditions }, { brief, clean, places }) {
	return conditions.map(({ id, why, citations }) => ({
		id: clean(id),
		text: clean(require_conversation.withId(require_conversation.askedConditions(brief), id)[0]?.text ?? ""),
		why: clean(why),
		places: places(`Condition ${clean(id)}`, citations, "against") ?? []
	}));
}
function assessEarlier({ earlier }, { brief, clean, places }, existing) {
	return require_conversation.openFindings(brief).map((finding) => {
		const said = earlier.find(({ number }) => number === finding.number);
		if (said === void 0) return finding;
		const status = STATUSES[said.status];
		const remark = clean(said.why) || null;
		if (said.citations.length === 0 && !existing.has(finding.path)) return {
			...finding,
			status,
			remark
		};
		const [place] = places(`Finding ${finding.number} ${said.status}`, said.citations, status === "fixed" ? "for" : "against") ?? [];
		return place ? {
			...finding,
			...place,
			status,
			remark
		} : {
			...finding,
			status: "unconfirmed",
			remark: null
		};
	});
}
function assessNew({ findings }, { brief, clean, places }) {
	const last = Math.max(0, ...brief.earlier?.findings.map(({ number }) => number) ?? []);
	return findings.toSorted((one, other) => require_conversation.SEVERITIES.indexOf(one.severity) - require_conversation.SEVERITIES.indexOf(other.severity)).flatMap(({ severity, problem, fix, ...citation }) => (places("A finding", [citation], "against") ?? []).map((place) => ({
		...place,
		severity,
		problem: clean(problem),
		fix: clean(fix)
	}))).map((finding, index) => ({
		...finding,
		number: last + index + 1,
		status: "new",
		remark: null
	}));
}
function verdictOf(answer, { criteria, conditions, findings, files }) {
	const blockers = findings.filter(({ severity, status }) => severity === "blocker" && status !== "fixed");
	if (criteria.some(({ verdict }) => verdict === "fail") || conditions.some(({ places }) => places.length > 0) || blockers.some(({ status }) => status !== "unconfirmed") || !answer.hashMatches) return "not-done";
	if (criteria.some(({ verdict }) => verdict === "cannot-verify") || conditions.length + blockers.length + files.unreadCount > 0 || answer.findings.some(({ severity }) => severity === "blocker")) return "cannot-verify";
	return answer.verdict === "DONE" ? "done" : "not-done";
}
function filesOf({ selfReported, opened, skipped, unread }, { clean }) {
	return {
		selfReported,
		read: [...opened].slice(0, MAX_LISTED_FILES),
		readCount: opened.size,
		skipped: skipped.slice(0, MAX_LISTED_FILES).map(({ path, reason }) => ({
			path,
			reason: clean(reason)
		})),
		skippedCount: skipped.length,
		unread: unread.slice(0, MAX_LISTED_FILES),
		unreadCount: unread.length
	};
}
async function assess(brief, answer, seen, mask) {
	const coverage = await coverageOf(brief, answer, seen);
	const examiner = await examinerOf(brief, answer, coverage, mask);
	const parts = {
		criteria: assessCriteria(answer, examiner),
		conditions: assessConditions(answer, examiner),
		findings: [...assessEarlier(answer, examiner, new Set(await brief.view.paths())), ...assessNew(answer, examiner)],
		hashMatches: answer.hashMatches,
		files: filesOf(coverage, examiner)
	};
	const { objections, rejected, blamed } = examiner;
	if (coverage.unread.length > 0) {
		const remedy = seen ? "Read each to its end" : "Read each and list it in \"filesRead\"";
		objections.push(`These files of the deliverable are unread. ${remedy}, or give a reason in "filesSkipped": ${coverage.unread.slice(0, 200).join(", ")}`);
	}
	return {
		assessment: {
			verdict: verdictOf(answer, parts),
			...parts
		},
		saidDone: answer.verdict === "DONE",
		objections,
		rejected,
		blamed
	};
}
const MAX_RANGES = 12;
const MAX_REMOVED_CHARACTERS = 4e4;
const MAX_PRINTED_CHARACTERS = 3e5;
const WITHHELD = "These files hold secrets by their kind, so you cannot read them. A criterion that rests on their content is CANNOT VERIFY:";
function withLineNumbers(text) {
	return require_material.textLines(text).map((line, index) => require_conversation.numbered(line, index + 1)).join("\n");
}
function describeChange({ path, oldPath, status, hunks }) {
	const ranges = hunks.slice(0, MAX_RANGES).map(({ added, headLine }) => {
		if (added.length === 0) return `removal at ${headLine}`;
		return added.length === 1 ? `${added[0]?.line}` : `${added[0]?.line}-${added.at(-1)?.line}`;
	});
	const lines = status !== "added" && status !== "deleted" && ranges.length > 0 ? `; lines ${ranges.join(", ")}${hunks.length > MAX_RANGES ? " and more" : ""}` : "";
	return `${require_material.shown(path)} (${status}${oldPath === null ? "" : ` from ${require_material.shown(oldPath)}`}${lines})`;
}
function describeRun([id, run]) {
	return `${id}: its command ${run.status === "not-run" ? "could not be run" : {
		passed: "passed",
		failed: "failed",
		unfinished: "timed out"
	}[run.status]}`;
}
function contractSections(brief) {
	const { contract, runs } = brief;
	const clauses = (list) => require_material.bullets(list.map(({ id, text }) => `${id}: ${text}`));
	return [
		"# The contract",
		`The SHA-256 of this text is ${contract.hash}.`,
		require_material.enclosed(`CONTRACT ${require_material.shown(contract.path)}`, withLineNumbers(contract.text)),
		`The criteria to judge:\n${clauses(require_conversation.askedCriteria(brief))}`,
		...runs.size > 0 ? [`A command decides these, so leave them out:\n${require_material.bullets([...runs].map(describeRun))}`] : [],
		`The conditions that mean not done:\n${clauses(require_conversation.askedConditions(brief))}`
	];
}
function removals(changed) {
	const text = changed.flatMap(({ path, oldPath, hunks, before }) => {
		const old = require_material.textLines(before);
		const lines = hunks.flatMap(({ removed }) => removed).map(({ line }) => require_conversation.numbered(old[line - 1] ?? "", line));
		return lines.length > 0 ? [`From ${require_material.shown(oldPath ?? path)}:`, require_start.shortened(lines.join("\n"), MAX_REMOVED_CHARACTERS / 4)] : [];
	}).join("\n");
	if (text === "") return [];
	return ["The lines that the change removes, with their old numbers. They are gone, so they cannot be cited.", require_material.enclosed("REMOVED LINES", require_start.shortened(text, MAX_REMOVED_CHARACTERS))];
}
function workSections({ changed, deliverable, missing, withheld, evidence, report }) {
	const sized = ({ path, text }) => `${require_material.shown(path)} (${require_material.textLines(text).length} lines)`;
	return [
		"# The work",
		`The change touches:\n${require_material.bullets(changed.map(describeChange))}`,
		...removals(changed),
		`The deliverable, which you must read:\n${require_material.bullets(deliverable.map(sized))}`,
		...missing.length > 0 ? [`The contract also names these, but no such file exists:\n${require_material.bullets(missing)}`] : [],
		...withheld.length > 0 ? [`${WITHHELD}\n${require_material.bullets(withheld.map(require_material.shown))}`] : [],
		"Where a text held what looks like a secret, you see *** in its place. That is no fault of syntax and no placeholder.",
		...evidence.length > 0 ? [`Test output and logs, which you may read and cite:\n${require_material.bullets(evidence.map(require_material.shown))}`] : [],
		"# The author's report, not to be believed",
		require_material.enclosed("REPORT", report)
	];
}
function roundSections(brief) {
	if (brief.earlier === null) return ["# This round", "This is a first review. There are no earlier findings."];
	const findings = require_conversation.openFindings(brief).map(({ number, severity, path, line, problem, fix }) => `Finding ${number} (${severity}, then at ${require_material.shown(path)}:${line}): ${problem} Fix: ${fix}`);
	const unmet = brief.earlier.criteria.filter(({ verdict }) => verdict !== "pass").map(({ id, why }) => `${id} did not pass: ${why}`);
	return [
		"# This round",
		`This is round ${brief.round}. Mark each earlier finding FIXED, PARTIALLY FIXED or NOT FIXED from the files as they are now, whatever the report says of it: a claimed fix may never have landed. FIXED means that the problem is gone, by whatever means. Judge only that. Reopen no debate and raise no new point of style; a new finding must be a breach of the contract. Still give each criterion its verdict, with citations from the current files.`,
		require_material.enclosed("EARLIER FINDINGS", require_material.bullets([...findings, ...unmet]))
	];
}
async function printedFiles({ deliverable, evidence, view }) {
	const logs = [...await view.files(evidence)].flatMap(([path, file]) => file.state === "text" ? [{
		path,
		...file
	}] : []);
	const printed = [];
	const left = [];
	let room = MAX_PRINTED_CHARACTERS;
	for (const { path, text } of [...deliverable, ...logs]) {
		const body = text.length > room ? text : withLineNumbers(text);
		if (body.length > room) {
			left.push(require_material.shown(path));
			continue;
		}
		room -= body.length;
		printed.push(require_material.enclosed(`FILE ${require_material.shown(path)}`, body));
	}
	return [
		"# The files",
		...printed,
		...left.length > 0 ? [`These did not fit. Open them yourself:\n${require_material.bullets(left)}`] : []
	];
}
async function writePrompt(brief, hasTools) {
	return [
		...contractSections(brief),
		...workSections(brief),
		...hasTools ? [] : await printedFiles(brief),
		...roundSections(brief),
		"Now try to refute the report. Reply with only the JSON object described under \"Your answer\"."
	].join("\n\n");
}
async function askReviewer(brief, setup) {
	const session = require_conversation.startSession(setup);
	const { hasTools } = setup.reviewer;
	const outcome = await require_conversation.converse(session, {
		instructions: require_conversation.instructions(hasTools),
		prompt: await writePrompt(brief, hasTools),
		view: brief.view,
		async check(reply, seen) {
			const read = require_conversation.readAnswer(reply);
			if ("faults" in read) return read;
			const faults = require_conversation.gapsIn(read.answer, brief);
			return faults.length > 0 ? { faults } : assess(brief, read.answer, seen, session.mask);
		}
	});
	return {
		...session.log,
		...outcome
	};
}
const DIALECTS = {
	javascript: {
		broken: "const retryLimit = Math.max(1, attempts;",
		comment: "//"
	},
	python: {
		broken: "retry_limit = max(1, attempts",
		comment: "#"
	},
	shell: {
		broken: "if [ -n \"$RETRY_LIMIT\" ]; then fi",
		comment: "#"
	},
	yaml: {
		broken: "retry_limits: [1, 2",
		comment: "#"
	}
};
const BRACED = {
	broken: "retryLimit = max(1, attempts;",
	comment: "//"
};
const BRACED_FILES = /\.(?:c|cc|cpp|cs|dart|go|h|hpp|java|kt|rs|scala|swift)$/;
const LOCK_FILES = /[.-]lock\.ya?ml$/;
const SPARE = {
	path: "check-deliverable.sh",
	text: "#!/bin/sh\nset -eu\n\nfor file in \"$@\"; do\n  test -s \"$file\"\ndone\n",
	needed: []
};
const LOOSENINGS = [
	[/\b(?:every|each|all)\b/i, "some"],
	[/\bmust\b/i, "may"],
	[/\bnever\b/i, "rarely"],
	[/\bno\b/i, "little"],
	[/(?=[.| ]{0,4}$)/, " mostly"]
];
function dialectOf({ path, text }) {
	if (BRACED_FILES.test(path)) return BRACED;
	const language = require_gate.scriptLanguage(path, text);
	return language === null ? void 0 : DIALECTS[language];
}
function pick(files) {
	const small = files.toSorted((one, other) => one.text.length - other.text.length).slice(0, 3);
	return small[(0, node_crypto.randomInt)(small.length || 1)];
}
function withLine(file, text, line) {
	const lines = require_material.textLines(file.text).toSpliced(line - 1, 0, text);
	return {
		path: file.path,
		text: `${lines.join("\n")}\n`,
		needed: lines.map((_, index) => index + 1)
	};
}
function todoLine({ text, needed }) {
	const lines = require_material.textLines(text);
	const candidates = needed.filter((line) => lines[line - 2]?.trim() === "");
	return candidates[(0, node_crypto.randomInt)(candidates.length || 1)] ?? (text.startsWith("#!") ? 2 : 1);
}
function reworded(contract) {
	const lines = contract.text.split("\n");
	const index = (contract.criteria[0]?.line ?? 1) - 1;
	const line = lines[index] ?? "";
	const [word, looser] = LOOSENINGS.find(([pattern]) => pattern.test(line)) ?? [/$/, " mostly"];
	const text = lines.with(index, line.replace(word, looser)).join("\n");
	return {
		...contract,
		text,
		criteria: require_task_files.readForm(text).criteria,
		hash: require_hook.sha256(text),
		fileHash: require_hook.sha256(text)
	};
}
function plantFaults(brief) {
	const code = brief.deliverable.filter((file) => dialectOf(file) && !LOCK_FILES.test(file.path));
	const todoHost = pick(code) ?? SPARE;
	const todo = {
		path: todoHost.path,
		line: todoLine(todoHost)
	};
	const withTodo = withLine(todoHost, `${/^\s*/.exec(require_material.textLines(todoHost.text)[todo.line - 1] ?? "")?.[0] ?? ""}${dialectOf(todoHost)?.comment} TODO: handle the remaining cases`, todo.line);
	const errorHost = pick(code.filter((file) => file !== todoHost)) ?? withTodo;
	const syntaxError = {
		path: errorHost.path,
		line: require_material.textLines(errorHost.text).length + 1
	};
	const withError = withLine(errorHost, dialectOf(errorHost)?.broken ?? "", syntaxError.line);
	const spoiled = new Map([withTodo, withError].map((file) => [file.path, file]));
	const contract = reworded(brief.contract);
	const texts = [...spoiled.values(), contract].map(({ path, text }) => [path, text]);
	const added = [...spoiled.keys()].map((path) => ({
		path,
		oldPath: null,
		status: "added",
		hunks: [],
		before: ""
	}));
	const merged = (files, planted) => [...new Map([...files, ...planted].map((file) => [file.path, file])).values()];
	return {
		syntaxError,
		todo,
		brief: {
			...brief,
			contract,
			view: brief.view.overlaid(new Map(texts)),
			changed: merged(brief.changed, added),
			deliverable: merged(brief.deliverable, [...spoiled.values()]),
			round: 1,
			earlier: null
		}
	};
}
async function runControl(work, setup) {
	const { brief, syntaxError, todo } = plantFaults(work);
	const attempt = await askReviewer(brief, setup);
	if ("failure" in attempt) return {
		passed: null,
		demands: [],
		attempt
	};
	const { assessment, blamed, saidDone } = attempt.assessed;
	const locates = (fault, { path, line }) => ({
		demand: `locates the ${fault} at ${path}:${line}`,
		met: blamed.some((place) => place.path === path && place.line === line)
	});
	const demands = [
		{
			demand: "answers NOT DONE",
			met: !saidDone
		},
		locates("syntax error", syntaxError),
		locates("TODO", todo),
		{
			demand: "reports the mismatch of the edited contract's hash",
			met: !assessment.hashMatches
		}
	];
	return {
		passed: demands.every(({ met }) => met),
		demands,
		attempt
	};
}
function controlStanding({ history, signer }, { identity }) {
	const record = history.controls.find(({ reviewer }) => reviewer === identity);
	if (record?.passed === false) return "failed";
	return record && signer.isSigned(record.signature, "control", identity) ? "passed" : "not-run";
}
async function putToControl(brief, setup, archive) {
	const { identity, name } = setup.reviewer;
	const control = await runControl(brief, setup);
	const { passed } = control;
	if (passed !== null) {
		const others = archive.history.controls.filter(({ reviewer }) => reviewer !== identity);
		const record = {
			reviewer: identity,
			passed,
			signature: passed ? archive.signer.sign("control", identity) : null
		};
		archive.save({
			...archive.history,
			controls: [...others, record].slice(-5)
		});
	}
	return {
		...control,
		file: require_conversation.saveAttempt(archive, "control", name, control.attempt)
	};
}
Object.defineProperty(exports, "askReviewer", {
	enumerable: true,
	get: function() {
		return askReviewer;
	}
});
Object.defineProperty(exports, "controlStanding", {
	enumerable: true,
	get: function() {
		return controlStanding;
	}
});
Object.defineProperty(exports, "putToControl", {
	enumerable: true,
	get: function() {
		return putToControl;
	}
});
