"use strict";
const require_start = require("./start.js");
const require_links = require("./links.js");
const DETAILS = [
	{
		problems: 1e400,
		rows: 1e400,
		characters: 600
	},
	{
		problems: 400,
		rows: 1e3,
		characters: 300
	},
	{
		problems: 100,
		rows: 200,
		characters: 300
	},
	{
		problems: 100,
		rows: 50,
		characters: 200
	},
	{
		problems: 100,
		rows: 0,
		characters: 200
	},
	{
		problems: 40,
		rows: 0,
		characters: 160
	},
	{
		problems: 10,
		rows: 0,
		characters: 120
	},
	{
		problems: 2,
		rows: 0,
		characters: 80
	},
	{
		problems: 0,
		rows: 0,
		characters: 0
	}
];
const MARKS = {
	bad: "\u274c",
	doubtful: "\u26a0\ufe0f",
	partial: "\ud83d\udd0e",
	good: "\u2705"
};
const OPEN_UNCHECKED = 5;
function prose(text, page) {
	const cut = require_start.shortened(text, page.characters);
	return require_start.markdownProse(cut !== text && cut.split("`").length % 2 === 0 ? `${cut}\`` : cut);
}
function places(evidence, sentence, page) {
	return require_start.firstPlaces(evidence).map((item, index, all) => {
		const name = require_start.markdownCode(require_start.shortened(require_start.placeName(item), page.characters));
		const url = require_links.permalink(item, page.result.change, page.links);
		if (url === null) return name;
		return `[${(index === 0 ? sentence.includes(require_start.code(item.path)) : all[index - 1]?.path === item.path) && item.line !== null ? `line ${item.line}` : name}](${url})`;
	}).join(", ");
}
function withPlaces(sentence, evidence, page) {
	return prose(sentence, page) + (evidence.length === 0 ? "" : ` See ${places(evidence, sentence, page)}.`);
}
function said({ text }, page) {
	return `**Said:** \u201c${prose(text, page)}\u201d`;
}
function claimItem(claim, page) {
	const excerpt = claim.evidence.find((item) => item.excerpt)?.excerpt;
	const mark = claim.blocking ? "\u274c" : claim.suspect ? "\u2753" : "\u26a0\ufe0f";
	const verdict = claim.verdict === "contradicted" || claim.suspect ? "" : " (unverifiable)";
	const log = excerpt ? `<br>${require_start.markdownCode(require_start.shortened(excerpt, Math.min(page.characters, 200)))}` : "";
	const instead = claim.correction ? `<br>**Write instead:** \u201c${prose(claim.correction, page)}\u201d` : "";
	return `${mark} **Found:** ${withPlaces(require_start.factOf(claim), claim.evidence, page)}${log}<br>${said(claim, page)}${verdict}${instead}\n`;
}
function findingItem(finding, page) {
	return `${finding.level === "error" ? "\u274c" : "\u26a0\ufe0f"} **${require_start.markdownText(finding.rule)}:** ${withPlaces(finding.message, require_start.evidenceOf(finding), page)}\n`;
}
function capped(items, most, line, noun) {
	const shown = items.slice(0, most).map(line).join("\n").trimEnd();
	if (items.length <= most) return shown;
	return `${shown}\n\n\u2026and ${require_start.counted(items.length - most, `more ${noun}`)}, in the JSON result.`.trimStart();
}
function folded(title, body, isOpen) {
	return `<details${isOpen ? " open" : ""}><summary>${title}</summary>\n\n${body}\n\n</details>`;
}
function claimItems(claims, noun, page) {
	return capped(require_start.byFact(claims), page.problems, (claim) => claimItem(claim, page), noun);
}
function suspects(page) {
	return require_start.suspectsOf(page.result.claims).map(([{ title, question }, claims]) => `#### ${title}\n\n${question}\n\n${claimItems(claims, "question", page)}`);
}
function modelRows(page) {
	const { review } = page.result;
	const rows = require_start.shownRows(page.result);
	if (review === void 0 || rows.length === 0) return "";
	const item = ({ weight, label, text, why, evidence }) => `- ${{
		error: "\u274c ",
		warning: "\u26a0\ufe0f ",
		news: "",
		quiet: ""
	}[weight]}**${label}:** \u201c${prose(text, page)}\u201d${why && `<br>${withPlaces(why, evidence, page)}`}`;
	const quiet = rows.filter(({ weight }) => weight === "quiet");
	return [
		`#### \ud83e\udd16 ${require_start.REVIEW_TITLE}`,
		capped(rows.slice(0, rows.length - quiet.length), page.problems, item, "row"),
		quiet.length > 0 ? folded(`${quiet.length} not refuted`, capped(quiet, page.rows, item, "row"), page.unfolded === true) : "",
		`<sub>${require_start.markdownProse(require_start.reviewAccount(review))}</sub>`
	].filter(Boolean).join("\n\n");
}
function notChecked(page) {
	const unchecked = require_start.leftUnchecked(page.result);
	if (unchecked.length === 0) return "";
	const item = (one) => `- \u201c${prose(one.text, page)}\u201d <sub>${require_start.whereSaid(one)}</sub>`;
	const rest = unchecked.slice(OPEN_UNCHECKED);
	if (rest.length === 0 || page.rows === 0) return `#### Not checked\n\n${capped(unchecked, Math.min(page.problems, OPEN_UNCHECKED), item, "statement")}`;
	const more = folded(`${rest.length} more not checked`, capped(rest, page.rows, item, "statement"), page.unfolded === true);
	return `#### Not checked\n\n${unchecked.slice(0, OPEN_UNCHECKED).map(item).join("\n")}\n\n${more}`;
}
function factRow(claim, page) {
	const fact = prose(require_start.factOf(claim), page);
	return `| ${claim.verdict === "verified" ? `\u2705 ${fact}` : `\u2754 ${fact}<br>${said(claim, page)}`} | ${places(claim.evidence.slice(0, 1), "", page)} | ${require_start.whereSaid(claim).replace(" ", "&nbsp;")} |`;
}
function factTable(page) {
	const others = page.result.claims.filter((claim) => !require_start.isProblem(claim) && !claim.suspect);
	if (others.length === 0) return "";
	const groups = ["unverifiable", "verified"].map((verdict) => ({
		verdict,
		claims: others.filter((claim) => claim.verdict === verdict)
	})).filter(({ claims }) => claims.length > 0);
	const title = groups.map(({ verdict, claims }) => `${require_start.counted(claims.length, "claim")} ${verdict}`).join(", ");
	if (page.rows === 0) return `${title}. The JSON result lists them.`;
	return folded(title, `| Found | Evidence | Said in |\n|---|---|---|\n${capped(require_start.byFact(groups.flatMap(({ claims }) => claims)), page.rows, (claim) => factRow(claim, page), "claim")}`, page.unfolded === true);
}
function isProminent(finding) {
	if (require_start.isModelRow(finding)) return false;
	return finding.level === "error" || finding.rule === "withdrawn-claim" || finding.rule === "gate-changed";
}
function warnings(page) {
	const found = page.result.findings.filter((finding) => !isProminent(finding) && !require_start.isModelRow(finding));
	if (found.length === 0 || page.rows === 0) return "";
	const list = capped(found, page.rows, (finding) => findingItem(finding, page), "warning");
	const rules = [...new Set(found.map(({ rule }) => rule))].slice(0, 4).map(require_start.markdownText);
	return folded(`${require_start.counted(found.length, "warning")}: ${rules.join(", ")}`, list, page.unfolded === true);
}
function remarks(page) {
	const { waiver, notices, claims } = page.result;
	const prominent = notices.filter((notice) => notice.prominent).slice(0, Math.min(page.problems, 5));
	return [
		waiver?.type === "override" ? `Accepted by ${require_start.markdownCode(waiver.by)} at ${require_start.markdownText(waiver.at)}.` : "",
		waiver?.type === "report-only" ? "The gate would fail, but `report-only` is set." : "",
		claims.length === 0 ? "Nothing was verified: the report names no file, symbol or test result that can be checked." : "",
		...prominent.map(({ message }) => prose(message, page))
	].filter(Boolean).map((remark) => `> ${remark}`);
}
function notes(page) {
	const quiet = page.result.notices.filter((notice) => !notice.prominent);
	if (quiet.length === 0 || page.rows === 0) return "";
	const list = capped(quiet, Math.min(page.rows, 20), ({ message }) => `- ${prose(message, page)}`, "note");
	return folded(`${require_start.counted(quiet.length, "note")} on the evidence`, list, false);
}
function advice({ result, overrideLabel, pending }) {
	if (result.conclusion === "pass" || pending) return "";
	const way = !result.claims.some(({ blocking }) => blocking) && result.findings.every(({ level, rule }) => level !== "error" || rule === "ci-required") ? "CI has to show what the report claims" : "fix the work or correct the report";
	const override = overrideLabel ? ` A maintainer can accept it with the label ${require_start.markdownCode(overrideLabel)}.` : "";
	return `**[What to do](${require_start.RED_RESULT_PAGE}):** To pass, ${way}.${override}`;
}
function footer({ result, links }) {
	const runUrl = links?.runUrl ? require_links.safeUrl(links.runUrl) : null;
	return `<sub>${[
		`Checked ${result.change.head?.slice(0, 7) ?? "the working tree"}, ${require_start.counted(result.change.files, "changed file")}`,
		result.tests ? `Tests: ${require_start.testsPhrase(result.tests)}` : "",
		runUrl ? `[Run](${runUrl})` : ""
	].filter(Boolean).join(" \u00b7 ")}</sub>`;
}
function render(page) {
	const { result } = page;
	return `${[
		`### ${page.pending ? "\u23f3" : MARKS[require_start.toneOf(result)]} claimcheck: ${require_start.headline(result)}${page.pending ? " so far; waiting for CI" : ""}`,
		...remarks(page),
		claimItems(result.claims.filter((claim) => require_start.isProblem(claim) && !claim.suspect), "failing claim", page),
		capped(result.findings.filter(isProminent), page.problems, (finding) => findingItem(finding, page), "finding"),
		advice(page),
		...suspects(page),
		result.contract && page.problems > 10 ? require_start.contractMarkdown(result.contract) : "",
		modelRows(page),
		notChecked(page),
		factTable(page),
		warnings(page),
		notes(page),
		footer(page)
	].filter(Boolean).join("\n\n")}\n`;
}
function renderComment(result, options) {
	let text = "";
	for (const detail of DETAILS) {
		text = render({
			...options,
			...detail,
			result
		});
		if (Buffer.byteLength(text) <= (options.maxBytes ?? 1e400)) break;
	}
	return text;
}
exports.renderComment = renderComment;
