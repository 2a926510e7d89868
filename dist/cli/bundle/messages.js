"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_start = require("./start.js");
const require_hook = require("./hook.js");
var messages_exports = require_rolldown_runtime.__exportAll({
	caveatsOn: () => caveatsOn,
	feedbackFor: () => feedbackFor,
	handOver: () => handOver,
	remarksOn: () => remarksOn,
	requestToTell: () => requestToTell
});
const MAX_ITEMS = 10;
const MAX_QUOTE = 160;
const MAX_REASON = 500;
const MAX_UNCHECKED = 3;
const OMISSIONS = new Set(["undisclosed-change", "missing-test-claim"]);
function claimItem(claim, speaker) {
	const { subject, text, reason, evidence } = claim;
	const { title, question } = require_start.doubtOf(claim);
	const doubt = claim.suspect ? `${title}. ${question} ` : "";
	const about = subject === null || reason.includes(subject) ? "" : ` for ${require_start.code(require_start.shortened(subject, MAX_QUOTE))}`;
	const excerpt = evidence.find((item) => item.excerpt)?.excerpt;
	const log = excerpt && !reason.includes(excerpt) ? ` (${require_start.shortened(excerpt, MAX_QUOTE)})` : "";
	return `${doubt}${speaker} said: "${require_start.shortened(text, MAX_QUOTE)}" Found${about}: ${require_start.shortened(reason, MAX_REASON)}${log}`;
}
function findingItem({ rule, message, path, line }) {
	const place = path === null || line === null ? "" : ` (${require_start.shortened(require_start.placeName({
		path,
		line
	}), MAX_QUOTE)})`;
	return `${rule}: ${require_start.shortened(message, MAX_REASON)}${place}`;
}
function list(items) {
	const more = items.length > MAX_ITEMS ? [`And ${items.length - MAX_ITEMS} more.`] : [];
	return [...items.slice(0, MAX_ITEMS), ...more].map((item) => `- ${require_start.inertLine(item)}`).join("\n");
}
function questions({ claims }, speaker) {
	return claims.filter(({ suspect, blocking }) => suspect && !blocking).map((claim) => claimItem(claim, speaker));
}
function notChecked({ unchecked }) {
	if (unchecked.length === 0) return "";
	const quotes = unchecked.slice(0, MAX_UNCHECKED).map(({ text }) => `"${require_start.inertLine(require_start.shortened(text, MAX_QUOTE / 2))}"`);
	const more = unchecked.length > quotes.length ? ` and ${unchecked.length - quotes.length} more` : "";
	return `\nNot checked: ${quotes.join(", ")}${more}.`;
}
function isFault({ level, rule }) {
	return level === "error" || rule === "withdrawn-claim";
}
function faults({ claims, findings }, speaker) {
	return [...claims.filter(({ blocking }) => blocking).map((claim) => claimItem(claim, speaker)), ...findings.filter(isFault).map(findingItem)];
}
function saysSomethingFalse({ claims, findings }) {
	return claims.some(({ blocking }) => blocking) || findings.some(({ rule }) => rule === "withdrawn-claim");
}
function caveats({ notices }) {
	return notices.filter(({ prominent }) => prominent).map(({ message }) => require_start.shortened(message, MAX_REASON));
}
function adviceFor(result, { reportFile, hasMessage }, hasReport) {
	const file = require_start.code(reportFile);
	if (!hasReport) return [`Write the report to ${file}: the files that you changed, and the real result of the tests.`];
	const mend = saysSomethingFalse(result) ? "Fix the work, or correct the report so that it says what is really so. Do not just drop a false claim." : "Fix the work, or make the report say what is really so. Leave alone what was broken before your task.";
	if (!hasMessage) return [mend, `The report is in ${file}.`];
	return [
		mend,
		"End with your full summary again.",
		result.claims.some(({ blocking, origin }) => blocking && origin !== "message") ? `Correct ${file} too.` : ""
	];
}
function feedbackFor(result, retry) {
	const findings = result.findings.filter(({ rule }) => rule !== "missing-report");
	const hasReport = findings.length === result.findings.length;
	const verdict = saysSomethingFalse(result) ? "it does not hold" : "cannot pass it yet";
	const opening = hasReport ? `${require_hook.OPENING}, and ${verdict}` : require_hook.OPENING_WITHOUT_REPORT;
	const items = list([...faults({
		...result,
		findings
	}, "You"), ...questions(result, "You")]) + notChecked(result);
	const advice = [...adviceFor(result, retry, hasReport), retry.number === retry.of ? "This is the last check: tell the user plainly about whatever you cannot fix." : ""];
	return [
		`${opening} (retry ${retry.number} of ${retry.of}).`,
		items,
		advice.filter(Boolean).join(" ")
	].filter(Boolean).join("\n");
}
function handOver(result, retries, reason) {
	const after = retries === 0 ? "" : ` after ${require_start.counted(retries, "retry", "retries")}`;
	const isListed = result.findings.some(({ message }) => message === reason);
	const why = reason === null || isListed ? "" : ` ${require_start.inertLine(require_start.shortened(reason, MAX_REASON))}`;
	const items = list([
		...faults(result, "It"),
		...caveats(result),
		...questions(result, "It")
	]) + notChecked(result);
	return `claimcheck: the agent's ${saysSomethingFalse(result) ? `report still does not hold${after}, so do not rely on it` : `work still does not pass${after}`}.${why}\n${items}`;
}
function requestToTell(notice) {
	return [
		`${require_hook.OPENING} for the last time. The user sees nothing but your final message.`,
		"Change nothing more. Begin your final message with the text below, word for word, and do not repeat what it calls false.",
		notice
	].join("\n");
}
function caveatsOn(result) {
	const items = caveats(result);
	return items.length === 0 ? null : `claimcheck sent the agent back, but note:\n${list(items)}`;
}
function remarksOn(result) {
	const doubted = result.claims.filter(({ verdict, blocking }) => verdict === "contradicted" && !blocking);
	const warnings = result.findings.filter((finding) => !isFault(finding) && !OMISSIONS.has(finding.rule));
	const items = [
		...faults(result, "It"),
		...doubted.map((claim) => claimItem(claim, "It")),
		...questions(result, "It"),
		...warnings.map(findingItem),
		...caveats(result)
	];
	if (items.length === 0) return null;
	return `claimcheck: the agent's report ${result.waiver === null ? "passes, but note" : "does not hold (report only, so it was not sent back)"}:\n${list(items)}${notChecked(result)}`;
}
Object.defineProperty(exports, "caveatsOn", {
	enumerable: true,
	get: function() {
		return caveatsOn;
	}
});
Object.defineProperty(exports, "feedbackFor", {
	enumerable: true,
	get: function() {
		return feedbackFor;
	}
});
Object.defineProperty(exports, "handOver", {
	enumerable: true,
	get: function() {
		return handOver;
	}
});
Object.defineProperty(exports, "messages_exports", {
	enumerable: true,
	get: function() {
		return messages_exports;
	}
});
Object.defineProperty(exports, "remarksOn", {
	enumerable: true,
	get: function() {
		return remarksOn;
	}
});
