"use strict";
const require_index = require("./index.js");
const require_command = require("./command.js");
const require_material = require("./material.js");
const require_json_in_text = require("./json-in-text.js");
const tokens = require_index.int$1().nonnegative().catch(0);
const wrapperSchema = require_index.object$1({
	type: require_index.literal$1("result"),
	is_error: require_index.boolean$1().optional(),
	result: require_index.string$1().nullish(),
	structured_output: require_index.unknown().optional(),
	usage: require_index.object$1({
		input_tokens: tokens,
		output_tokens: tokens,
		cache_creation_input_tokens: tokens,
		cache_read_input_tokens: tokens
	}).nullish()
});
function turnOf(output) {
	const wrapper = wrapperSchema.safeParse(require_json_in_text.objectsIn(output).at(-1)).data;
	if (wrapper === void 0) return {
		text: output,
		calls: [],
		stop: "ended",
		usage: null
	};
	const { is_error: isError, result, structured_output: structured, usage } = wrapper;
	if (isError) throw new Error(`The command reported an error: ${result ?? "it gave no reason"}`);
	const total = Object.values(usage ?? {}).reduce((sum, count) => sum + count, 0);
	return {
		text: structured ? JSON.stringify(structured) : result ?? "",
		calls: [],
		stop: "ended",
		usage: usage ? {
			tokens: total,
			cachedTokens: usage.cache_read_input_tokens
		} : null
	};
}
async function ask(command, secrets, { view, deadline }, input) {
	const directory = await view.copy();
	const chunks = [];
	let size = 0;
	try {
		const { exitCode, excerpt } = await require_command.runCommand({
			command,
			directory,
			secrets,
			input,
			timeoutSeconds: Math.max(0, deadline - Date.now()) / 1e3,
			onOutput(chunk, stream) {
				if (stream !== "stdout") return;
				size += chunk.length;
				if (size <= 8388608) chunks.push(chunk);
			}
		});
		if (exitCode !== 0) throw new Error(`The command exited with code ${exitCode}${excerpt ? `: ${excerpt}` : "."}`);
		if (size > 8388608) throw new Error(`The command printed more than ${require_index.inMegabytes(require_index.MAX_FILE_BYTES)}.`);
		return require_index.decodeText(Buffer.concat(chunks));
	} finally {
		require_index.removeScratch(directory);
	}
}
function openChat(command, secrets, setting) {
	const { agentFiles } = setting.view;
	const renamed = `In your directory, these files have ${require_material.INERT_SUFFIX} added to their names. Cite them without it.`;
	const parts = [setting.instructions, ...agentFiles.length > 0 ? [renamed, require_material.bullets(agentFiles.map(require_material.shown))] : []];
	return async (input) => {
		if (typeof input === "string") parts.push(input);
		const turn = turnOf(await ask(command, secrets, setting, `${parts.join("\n\n")}\n`));
		parts.push("# Your previous answer", turn.text.trim(), "# What to correct");
		return turn;
	};
}
exports.openChat = openChat;
