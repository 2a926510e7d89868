"use strict";
const require_index = require("./index.js");
const TEST_KINDS = /^(?:unit|integration|e2e|unittests?|runtests?)$/;
const LAST_FAILED = /^--(?:lf|last-failed|onlyFailures|only-failures)$/;
const TOOL_NAMES = [...new Set([
	...require_index.TOOLS.map(({ words }) => words[0]),
	...require_index.BUILD_TOOLS,
	"mvnw",
	"gradlew"
])];
const ECHOED_CALL = new RegExp(String.raw`^(?:[>$+] |\S+: commands\[\d+\]> )?((?:npx |python3? -m |uv run |\./)?(?:${TOOL_NAMES.join("|")})(?: .*)?)$`);
function isPlainTask(task) {
	const words = require_index.nameWords(task);
	const isPlain = (word) => require_index.WHOLE_SUITE_WORDS.has(word) || TEST_KINDS.test(word);
	return words.every(isPlain) && words.some((word) => /test|spec|e2e/.test(word));
}
function programsOf(line, shellOptions = "") {
	return require_index.invocationsOf(line, shellOptions).map(({ command, ...invocation }) => {
		const step = require_index.stepOf(invocation);
		const runner = require_index.TOOLS.some(({ role, words }) => role === "test" && words.join(" ") === step.name);
		const runsTests = step.roles.includes("test");
		return {
			...step,
			...command,
			runsTests,
			showsTests: runner && !require_index.UNREAD_RUNNERS.has(step.name) || require_index.BUILD_TOOLS.has(invocation.tool),
			isPlainlyTests: runsTests && (runner || step.tasks.some(isPlainTask)),
			launch: [command.exports, ...command.words.slice(0, command.words.length - invocation.args.length)].join(" ")
		};
	});
}
function echoedCall(line) {
	return ECHOED_CALL.exec(line)?.[1] ?? null;
}
function retryBetween(first, second) {
	if (second?.launch !== first.launch || second.name !== first.name || first.setsExitCode) return null;
	if (second.options.some(({ name }) => LAST_FAILED.test(name))) return "failed";
	if (require_index.meaningOf(first) === require_index.meaningOf(second)) return "same";
	return first.joint === "||" && second.isConditional ? "chosen" : null;
}
function retryOf(programs) {
	const last = programs.findLast(({ runsTests }) => runsTests);
	const retries = programs.flatMap((program, index) => {
		if (!program.runsTests) return [];
		if (program.loopsUntilSuccess || program.launch.split(" ").some((word) => require_index.RETRY_SCRIPT.test(word))) return ["same"];
		const retry = retryBetween(program, programs[index + 1]);
		const isFinal = program.setsExitCode || program === last && !program.isInLoop;
		return retry === null && isFinal ? [] : [retry];
	});
	if (retries.includes(null)) return null;
	return [
		"chosen",
		"failed",
		"same"
	].find((kind) => retries.includes(kind)) ?? null;
}
Object.defineProperty(exports, "echoedCall", {
	enumerable: true,
	get: function() {
		return echoedCall;
	}
});
Object.defineProperty(exports, "programsOf", {
	enumerable: true,
	get: function() {
		return programsOf;
	}
});
Object.defineProperty(exports, "retryOf", {
	enumerable: true,
	get: function() {
		return retryOf;
	}
});
