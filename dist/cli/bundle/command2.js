"use strict";
const require_start = require("./start.js");
const require_schemas = require("./schemas.js");
const require_command = require("./command.js");
const require_material = require("./material.js");
const require_json_in_text = require("./json-in-text.js");
const tokens = require_schemas.int().nonnegative().catch(0);
const wrapperSchema = require_schemas.object({
	type: require_schemas.literal("result"),
	is_error: require_schemas.boolean().optional(),
	result: require_schemas.string().nullish(),
	structured_output: require_schemas.unknown().optional(),
	usage: require_schemas.object({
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
		if (size > 8388608) throw new Error(`The command printed more than ${require_start.inMegabytes(require_start.MAX_FILE_BYTES)}.`);
		return require_start.decodeText(Buffer.concat(chunks));
	} finally {
		require_start.removeScratch(directory);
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
