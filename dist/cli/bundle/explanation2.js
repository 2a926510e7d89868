"use strict";
const require_start = require("./start.js");
const CERTAINTIES = {
	sure: "a claim",
	likely: "likely a claim",
	mention: "a mention"
};
function signalLines(signals) {
	return signals.map(({ signal, weight }) => `    ${weight < 0 ? "-" : "+"}${Math.abs(weight).toFixed(2)}  ${require_start.inertLine(signal)}`);
}
function claimLines({ kind, subject, action, certainty, score, signals }) {
	const what = [
		kind,
		subject,
		action && `(${action})`
	].filter(Boolean).join(" ");
	return [`  ${require_start.inertLine(what)}: ${CERTAINTIES[certainty]}${score === null ? "" : `, score ${score}`}`, ...signalLines(signals)];
}
function resultLines({ word, reading, isRead, score, signals }) {
	const how = `${isRead ? "read" : "not read"} as ${reading}`;
	return [`  "${require_start.inertLine(word)}": ${how}, score ${Number(score.toFixed(3))}`, ...signalLines(signals)];
}
function renderExplanation(statements) {
	return statements.map(({ text, line, origin, read, results }) => {
		const lines = [...results.flatMap(resultLines), ...read.flatMap(claimLines)];
		return [`${origin === "title" ? "Title" : `Line ${line}`}: "${require_start.inertLine(text)}"`, ...lines.length > 0 ? lines : ["  nothing to check"]];
	}).map((lines) => `${lines.join("\n")}\n\n`).join("");
}
exports.renderExplanation = renderExplanation;
