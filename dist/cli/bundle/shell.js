"use strict";
const require_interpreter = require("./interpreter.js");
const OTHER_SHELL = /^#!.*\b(?:zsh|fish|t?csh|ksh|bats|expect)\b/;
const SYNTAX_ERROR = /line (\d+): ((?:syntax error|unexpected EOF).*)/;
const NEWER_SYNTAX = /;;&|;&|\|&|&>>|\[\[ -v |\bcoproc\b/;
async function parseOne({ text }) {
	if (OTHER_SHELL.test(text)) return { state: "unchecked" };
	const exit = await require_interpreter.askInterpreter("bash", [
		"--norc",
		"-O",
		"extglob",
		"-n"
	], text.replaceAll("\r\n", "\n"));
	if (exit.succeeded) return { state: "parses" };
	const [, line, message] = SYNTAX_ERROR.exec(exit.stderr) ?? [];
	if (message === void 0 || process.platform === "darwin" && NEWER_SYNTAX.test(text)) return { state: "unchecked" };
	return {
		state: "fails",
		line: Number(line),
		message
	};
}
async function parseShell(scripts) {
	const parses = [];
	for (const script of scripts) parses.push(await parseOne(script));
	return parses;
}
exports.parseShell = parseShell;
