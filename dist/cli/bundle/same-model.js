"use strict";
const require_start = require("./start.js");
const BYLINE = /^\W{0,8}(?:(?:co-authored|assisted|generated|written|authored)[ -](?:by|with)\b|(?:agent |author )?model\W{0,4}:|author:)/i;
const FAMILIES = [
	{
		name: "Claude",
		sign: /\bclaude(?: code| opus| sonnet| haiku|\[bot\]|-)|^claude\b|@anthropic\.com/i
	},
	{
		name: "GPT",
		sign: /\bgpt-?\d|\bcodex\b|@openai\.com/i
	},
	{
		name: "Gemini",
		sign: /\bgemini\b/i
	}
];
function wordsOf(text) {
	return ` ${text.toLowerCase().match(/[a-z]+|\d+/g)?.join(" ") ?? ""} `;
}
function namesModel(line, model) {
	const name = wordsOf(model.replace(/^.*\//, "").replace(/[-:@](?:\d{8}|\d{4}-\d\d-\d\d|latest)$/, ""));
	const [, after] = wordsOf(line).split(name);
	return name.trim() !== "" && after !== void 0 && !/^\d{1,2} (?![mk] )/.test(after);
}
async function sameModelNotice({ repository, base, headCommit, checkedOut }, texts, { model, name }) {
	const range = `${base.id}..${headCommit ?? checkedOut ?? base.id}`;
	const bylines = [(await require_start.tryGit(repository.git, [
		"log",
		"--no-show-signature",
		"-100",
		"--format=Author: %an <%ae>%n%B",
		range
	])).stdout, ...texts.map(({ text }) => text)].flatMap((text) => text.split("\n")).filter((line) => BYLINE.test(line));
	const advice = "A model tends to miss its own mistakes, so choose a reviewer that is not the author's.";
	if (model !== null && bylines.some((line) => namesModel(line, model))) return {
		message: `The reviewer, ${require_start.code(model)}, is evidently the author's own model. ${advice}`,
		prominent: true
	};
	const family = FAMILIES.find(({ sign }) => sign.test(name) && bylines.some((line) => sign.test(line)));
	return family ? {
		message: `The author and the reviewer are both ${family.name}, and may be the same model. ${advice}`,
		prominent: false
	} : null;
}
Object.defineProperty(exports, "sameModelNotice", {
	enumerable: true,
	get: function() {
		return sameModelNotice;
	}
});
