"use strict";
const require_index = require("./index.js");
const require_same_model = require("./same-model.js");
const require_criterion_id = require("./criterion-id.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_material = require("./material.js");
let node_crypto = require("node:crypto");
const require_contract_stage = require("./contract-stage.js");
const TEST_RUNS_PATH = ".claimcheck/test-runs.txt";
const MAX_LOGS = 20;
const MAX_CASES = 5e3;
function describeRun$1({ runner, source, outcome, passed, failed, skipped, cases }) {
	const counts = Object.entries({
		passed,
		failed,
		skipped
	}).flatMap(([name, count]) => count === null ? [] : `${count} ${name}`);
	const lines = cases.slice(0, MAX_CASES).map(({ status, file, suite, name, message }) => `  ${status}: ${[
		file,
		suite,
		name,
		message
	].filter(Boolean).join(" > ")}`);
	return [`Run of ${runner}, from ${source}: ${[outcome, ...counts].join(", ")}`, ...lines];
}
function readLog(root, path) {
	const file = (0, node_path.join)(node_fs.realpathSync.native(root), path);
	if (!require_index.isRepositoryPath(path) || /(?:^|\/)\.git\//i.test(path) || !(0, node_fs.existsSync)(file)) return null;
	const stats = (0, node_fs.statSync)(file);
	if (node_fs.realpathSync.native(file) !== file || !stats.isFile() || stats.size > 8388608) return null;
	const bytes = (0, node_fs.readFileSync)(file);
	return require_index.isBinary(bytes) ? null : require_index.decodeText(bytes);
}
function gatherEvidence({ root, logs, tests }) {
	const evidence = new Map();
	if (tests.runs.length > 0) evidence.set(TEST_RUNS_PATH, `${tests.runs.flatMap(describeRun$1).join("\n")}\n`);
	for (const path of [...new Set(logs)].slice(0, MAX_LOGS)) {
		const text = root === null ? null : readLog(root, path);
		if (text !== null) evidence.set(path, text);
	}
	return evidence;
}
async function coverageOf({ deliverable, view }, answer, seen) {
	const existing = new Set(await view.paths());
	const opened = new Set(seen?.keys() ?? answer.filesRead.map(require_same_model.tidyPath).filter((path) => existing.has(path)));
	const excuses = answer.filesSkipped.filter(({ reason }) => reason !== "").map(({ file, reason }) => ({
		name: require_same_model.tidyPath(file),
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
	const files = await view.files(cited.map(({ file }) => require_same_model.tidyPath(file)));
	const check = require_same_model.crossCheck({
		files,
		opened: new Set([...coverage.opened, contract.path])
	});
	const blamed = [];
	return {
		...check,
		brief,
		blamed,
		clean: (text) => require_index.shortened(mask(text), 400),
		places(what, citations, side) {
			const places = check.places(what, citations, side === "for" ? [contract.path, ...reportPaths] : []);
			if (side === "against") blamed.push(...places);
			return places.length > 0 && places.length === citations.length ? places.slice(0, 3) : null;
		}
	};
}
function assessCriteria({ criteria }, { brief, clean, places }) {
	return require_same_model.askedCriteria(brief).flatMap(({ id }) => require_same_model.withId(criteria, id).map(({ verdict, why, citations }) => {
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
		text: clean(require_same_model.withId(require_same_model.askedConditions(brief), id)[0]?.text ?? ""),
		why: clean(why),
		places: places(`Condition ${clean(id)}`, citations, "against") ?? []
	}));
}
function assessEarlier({ earlier }, { brief, clean, places }, existing) {
	return require_same_model.openFindings(brief).map((finding) => {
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
	return findings.toSorted((one, other) => require_index.SEVERITIES.indexOf(one.severity) - require_index.SEVERITIES.indexOf(other.severity)).flatMap(({ severity, problem, fix, ...citation }) => (places("A finding", [citation], "against") ?? []).map((place) => ({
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
	return require_material.textLines(text).map((line, index) => require_same_model.numbered(line, index + 1)).join("\n");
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
		`The criteria to judge:\n${clauses(require_same_model.askedCriteria(brief))}`,
		...runs.size > 0 ? [`A command decides these, so leave them out:\n${require_material.bullets([...runs].map(describeRun))}`] : [],
		`The conditions that mean not done:\n${clauses(require_same_model.askedConditions(brief))}`
	];
}
function removals(changed) {
	const text = changed.flatMap(({ path, oldPath, hunks, before }) => {
		const old = require_material.textLines(before);
		const lines = hunks.flatMap(({ removed }) => removed).map(({ line }) => require_same_model.numbered(old[line - 1] ?? "", line));
		return lines.length > 0 ? [`From ${require_material.shown(oldPath ?? path)}:`, require_index.shortened(lines.join("\n"), MAX_REMOVED_CHARACTERS / 4)] : [];
	}).join("\n");
	if (text === "") return [];
	return ["The lines that the change removes, with their old numbers. They are gone, so they cannot be cited.", require_material.enclosed("REMOVED LINES", require_index.shortened(text, MAX_REMOVED_CHARACTERS))];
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
	const findings = require_same_model.openFindings(brief).map(({ number, severity, path, line, problem, fix }) => `Finding ${number} (${severity}, then at ${require_material.shown(path)}:${line}): ${problem} Fix: ${fix}`);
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
	const session = require_same_model.startSession(setup);
	const { hasTools } = setup.reviewer;
	const outcome = await require_same_model.converse(session, {
		instructions: require_same_model.instructions(hasTools),
		prompt: await writePrompt(brief, hasTools),
		view: brief.view,
		async check(reply, seen) {
			const read = require_same_model.readAnswer(reply);
			if ("faults" in read) return read;
			const faults = require_same_model.gapsIn(read.answer, brief);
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
	const language = require_index.scriptLanguage(path, text);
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
		criteria: require_contract_stage.readForm(text).criteria,
		hash: require_criterion_id.sha256(text),
		fileHash: require_criterion_id.sha256(text)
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
		file: require_same_model.saveAttempt(archive, "control", name, control.attempt)
	};
}
function answered({ history }) {
	return history.rounds.filter(({ verdict }) => verdict !== "no-answer");
}
function roundsSpent(archive) {
	return answered(archive).filter(({ verdict }) => verdict !== "done").length;
}
function isSigned({ history: { latest }, signer }) {
	return latest !== null && signer.isSigned(latest.signature, "round", latest.subject, latest.assessment);
}
function storedAssessment(archive, subject) {
	const { latest } = archive.history;
	if (latest?.subject !== subject) return null;
	return latest.assessment.verdict !== "done" || isSigned(archive) ? latest.assessment : null;
}
function earlierAssessment(archive) {
	const assessment = archive.history.latest?.assessment;
	if (assessment === void 0 || assessment.verdict === "done") return null;
	return archive.signer.hasKey && !isSigned(archive) ? null : assessment;
}
function rowOf(round, attempt) {
	const assessment = "assessed" in attempt ? attempt.assessed.assessment : null;
	const count = (...statuses) => assessment?.findings.filter(({ status }) => statuses.includes(status)).length ?? 0;
	return {
		round,
		verdict: assessment?.verdict ?? "no-answer",
		findings: {
			new: count("new"),
			fixed: count("fixed"),
			partiallyFixed: count("partially-fixed"),
			notFixed: count("not-fixed", "unconfirmed")
		},
		rejectedCitations: attempt.rejectedCitations.length,
		seconds: attempt.seconds,
		tokens: attempt.usage?.tokens ?? null,
		cachedTokens: attempt.usage?.cachedTokens ?? null
	};
}
function roundsBefore(archive, subject) {
	const rows = answered(archive);
	return archive.history.latest?.subject === subject && rows.at(-1)?.verdict === "done" ? rows.slice(0, -1) : rows;
}
function nextRound(archive, subject) {
	return (roundsBefore(archive, subject).at(-1)?.round ?? 0) + 1;
}
async function playRound(brief, setup, archive, subject) {
	const round = nextRound(archive, subject);
	const before = roundsBefore(archive, subject);
	const attempt = await askReviewer({
		...brief,
		round,
		earlier: earlierAssessment(archive)
	}, setup);
	const dropped = before.filter(({ verdict }) => verdict === "done").slice(0, -10);
	const rounds = [...before.filter((row) => !dropped.includes(row)), rowOf(round, attempt)];
	const assessment = "assessed" in attempt ? attempt.assessed.assessment : null;
	const latest = assessment ? {
		subject,
		assessment,
		signature: archive.signer.sign("round", subject, assessment)
	} : archive.history.latest;
	archive.save({
		...archive.history,
		rounds,
		latest
	});
	require_same_model.saveAttempt(archive, `round-${round}`, setup.reviewer.name, attempt);
	return attempt;
}
const FAILED_CONTROL = "The reviewer failed the negative control, so it cannot approve. Use another, and try it with `claimcheck contract control`.";
function groundsOf({ criteria, conditions, findings, files, hashMatches }) {
	const ids = (verdict) => criteria.filter((one) => one.verdict === verdict).map(({ id }) => id);
	const [failed, doubtful] = [ids("fail"), ids("cannot-verify")];
	const open = findings.filter(({ status }) => status !== "fixed").length;
	return [
		failed.length > 0 && `${require_index.codeList(failed, 8)} failed`,
		doubtful.length > 0 && `${require_index.codeList(doubtful, 8)} could not be verified`,
		conditions.length > 0 && `it names ${require_index.counted(conditions.length, "not-done condition")}`,
		open > 0 && `${require_index.counted(open, "finding is", "findings are")} open`,
		files.unreadCount > 0 && `it left ${require_index.codeList(files.unread)} unread without a reason`,
		!hashMatches && "it finds that the report's hash is not the contract's"
	].filter(Boolean).join("; ") || "it gave no ground that holds";
}
function capReason({ settings, archive }) {
	if (roundsSpent(archive) < settings.maxRounds) return null;
	return `The cap of ${require_index.counted(settings.maxRounds, "round")} is reached, so a person must take over: review the work, or raise \`max-rounds\`.`;
}
function refusal(request, assessment) {
	const isRefuted = assessment.verdict === "not-done";
	const verdict = `The reviewer's answer is ${isRefuted ? "NOT DONE" : "CANNOT VERIFY"}: ${groundsOf(assessment)}.`;
	const handover = capReason(request) ?? (isRefuted ? null : "A person must judge it.");
	return {
		reason: handover ? `${verdict} ${handover}` : verdict,
		needsPerson: handover !== null
	};
}
async function approval(request) {
	const { settings, archive, reviewer, progress } = request;
	const approved = {
		approved: true,
		reason: "The reviewer's answer is DONE: every criterion passes and no condition applies."
	};
	if (!settings.reviewerControl || controlStanding(archive, reviewer) === "passed") return approved;
	const untested = "The reviewer answered DONE, but has not passed the negative control.";
	if (reviewer.obstacle) return {
		reason: `${untested} ${reviewer.obstacle}`,
		needsPerson: true
	};
	const { passed, demands, attempt } = await progress("Testing the reviewer on planted faults", async () => putToControl(await request.brief(), request, archive));
	if (passed) return {
		...approved,
		control: "passed"
	};
	if ("failure" in attempt) return {
		reason: `${untested} ${attempt.failure} Run the check again.`,
		needsPerson: true
	};
	const missed = demands.filter(({ met }) => !met).map(({ demand }) => demand);
	return {
		reason: `${FAILED_CONTROL} On a copy with planted faults, a sound reviewer ${missed.join(", ")}; this one did not.`,
		needsPerson: true
	};
}
async function decide(request) {
	const { settings, archive, reviewer, subject, bar } = request;
	if (bar !== null) return { reason: `The reviewer was not asked, and no round was spent: ${bar}` };
	const stored = storedAssessment(archive, subject);
	if (settings.reviewerControl && controlStanding(archive, reviewer) === "failed") return {
		reason: FAILED_CONTROL,
		needsPerson: true
	};
	let assessment = stored;
	if (assessment === null) {
		const cap = capReason(request);
		const last = archive.history.latest?.assessment;
		if (cap) return {
			reason: `${cap}${last ? ` In the last round, on earlier work, ${groundsOf(last)}.` : ""}`,
			needsPerson: true
		};
		if (reviewer.obstacle) return {
			reason: `The reviewer cannot be asked. ${reviewer.obstacle}`,
			needsPerson: true
		};
		const attempt = await request.progress(`Review round ${nextRound(archive, subject)} by ${reviewer.name}`, async () => playRound(await request.brief(), request, archive, subject));
		if ("failure" in attempt) return {
			reason: `The reviewer gave no usable answer, which is no approval. ${attempt.failure}`,
			needsPerson: true
		};
		assessment = attempt.assessed.assessment;
	}
	return {
		...assessment.verdict === "done" ? await approval(request) : refusal(request, assessment),
		assessment,
		reused: stored !== null
	};
}
async function review(request) {
	const { settings, archive, reviewer } = request;
	const decision = await decide(request);
	return {
		reviewer: reviewer.name,
		approved: false,
		needsPerson: false,
		reused: false,
		control: settings.reviewerControl ? controlStanding(archive, reviewer) : "off",
		maxRounds: settings.maxRounds,
		rounds: archive.history.rounds,
		assessment: null,
		folder: archive.folder,
		...decision
	};
}
const LOG_FILE = /\.(?:log|out|tap)$/i;
function barOf(submission) {
	const { request, contract, breaches, marks, runs } = submission;
	if (breaches.length > 0) return "any approval is void while the contract is in dispute.";
	if (require_index.hashBreach(contract, request.texts) !== null) return "any approval is void while the contract's hash is at fault.";
	if (marks.claims.some(({ mark }) => mark !== "pass")) return "the report itself does not pass every criterion.";
	if ([...runs.values()].some(({ status }) => status !== "passed")) return "a criterion's command did not pass.";
	return require_criterion_id.editedReviewer(request.settings, submission.change);
}
function reportTexts({ request, contract, marks }) {
	if (contract.source === "issue") return [{
		origin: "text",
		path: null,
		text: `Contract: ${contract.hash}`
	}, ...marks.sources];
	const hasHash = ({ text }) => text.toLowerCase().includes(contract.hash);
	return marks.sources.some(hasHash) ? marks.sources : [...marks.sources, ...request.texts.filter(hasHash)];
}
async function subjectOf(submission) {
	const { request, change, contract, reviewer } = submission;
	const { base, head } = request.comparison;
	const entries = await head.entries(change.files.map(({ path }) => path));
	const files = change.files.map(({ path, oldPath }) => [
		path,
		oldPath,
		entries.get(path)?.mode,
		entries.get(path)?.id
	]);
	return require_criterion_id.digestOf(base.id, files, contract.hash, require_same_model.reportOf(reportTexts(submission)), reviewer.identity);
}
async function briefOf(submission) {
	const { request, change, contract, marks, runs } = submission;
	const { comparison, secrets } = request;
	const cited = marks.claims.flatMap(({ citations }) => citations.map(({ path }) => path)).filter((path) => LOG_FILE.test(path));
	const logs = [...await request.runs.resultFiles(), ...cited];
	const inGit = await comparison.head.entries(logs);
	const evidence = gatherEvidence({
		root: comparison.repository.root,
		logs: logs.filter((path) => !inGit.get(path)),
		tests: await request.runs.tests("at-hand")
	});
	return require_same_model.writeBrief({
		comparison,
		change,
		contract,
		texts: reportTexts(submission),
		evidence,
		runs,
		secrets
	});
}
async function reviewWork(submission) {
	const { request, contract, reviewer, stored } = submission;
	const { comparison, settings, secrets, progress, reviewFolder } = request;
	const archive = await require_same_model.contractArchive(request, contract.hash, stored);
	const bar = barOf(submission);
	const summary = await review({
		reviewer,
		settings,
		secrets,
		archive,
		progress,
		subject: await subjectOf(submission),
		bar,
		brief: require_index.once(() => briefOf(submission))
	});
	const notice = await require_same_model.sameModelNotice(comparison, request.texts, reviewer);
	return {
		summary,
		history: reviewFolder === void 0 || bar !== null ? stored : archive.history,
		notices: [...bar === null && summary.rounds.length > 0 ? await require_same_model.redactionNotices(comparison, submission.change, secrets) : [], ...notice ? [notice] : []]
	};
}
exports.reviewWork = reviewWork;
