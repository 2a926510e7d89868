"use strict";
const require_schemas = require("./schemas.js");
const require_interpreter = require("./interpreter.js");
const PROGRAM = `
import ast, json, sys
def fault(text):
    try:
        ast.parse(text)
    except SyntaxError as error:
        return [error.lineno, error.msg]
    except (ValueError, RecursionError, MemoryError):
        pass
texts = json.loads(sys.stdin.buffer.read().decode())
print(json.dumps({"minor": sys.version_info[1], "faults": [fault(text) for text in texts]}))
`;
const answerSchema = require_schemas.object({
	minor: require_schemas.int(),
	faults: require_schemas.array(require_schemas.tuple([require_schemas.int().nullable(), require_schemas.string()]).nullable())
});
const ADDITIONS = [
	{
		minor: 10,
		line: /^\s*(?:match .*:|case |with \()/
	},
	{
		minor: 11,
		line: /except\s?\*|\[\*/
	},
	{
		minor: 12,
		line: /^\s*(?:type \w+|(?:async def|def|class) \w+\[)/
	},
	{
		minor: 12,
		line: /\b(?:f|rf|fr)(?:'''|"{3}|(["'])(?:(?!\1).)*\{(?:(?!\1)[^{}])*(?:\1|[\\#]|$))/i
	},
	{
		minor: 13,
		line: /^\s*(?:type|async def|def|class) \w+\[/
	},
	{
		minor: 14,
		line: /\b(?:t|rt|tr)["']|^\s*except\*? [\w.]+,/i
	},
	{
		minor: 15,
		line: /^\s*lazy (?:import|from) /
	}
];
async function ask(scripts) {
	const input = JSON.stringify(scripts.map(({ text }) => text));
	for (const program of ["python3", "python"]) {
		const exit = await require_interpreter.askInterpreter(program, [
			"-I",
			"-S",
			"-W",
			"ignore",
			"-c",
			PROGRAM
		], input);
		if (exit.succeeded && exit.stdout.startsWith("{")) return answerSchema.parse(JSON.parse(exit.stdout));
	}
	return null;
}
async function parsePython(scripts) {
	const answer = await ask(scripts);
	return scripts.map(({ text }, index) => {
		if (answer === null) return { state: "unchecked" };
		const [line, message] = answer.faults[index] ?? [];
		if (message === void 0) return { state: "parses" };
		const source = text.split("\n")[(line ?? 0) - 1] ?? "";
		return answer.minor < 12 && message.startsWith("f-string") || ADDITIONS.some((added) => added.minor > answer.minor && added.line.test(source)) ? { state: "unchecked" } : {
			state: "fails",
			line: line || null,
			message
		};
	});
}
exports.parsePython = parsePython;
