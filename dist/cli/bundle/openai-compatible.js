"use strict";
const require_openai = require("./openai.js");
const require_json_in_text = require("./json-in-text.js");
const require_fetch = require("./fetch.js");
const PIECE = /\p{L}+|\p{N}+|[^\s\p{L}\p{N}]+/gu;
const FEWEST_TOKENS_PER_PIECE = .6;
const LEAST_COUNT = 1024;
function refuseCutPrompt(sent, counted) {
	if (counted < LEAST_COUNT) return;
	const pieces = sent.match(PIECE)?.length ?? 0;
	const fillsContext = [counted, counted + 1].some((size) => Number.isInteger(Math.log2(size))) && counted < sent.length / 3;
	if (counted >= pieces * FEWEST_TOKENS_PER_PIECE && !fillsContext) return;
	throw new Error(`The server cut the prompt short: it read ${counted} tokens of ${sent.length} characters. Raise the model's context length; for Ollama, start it with OLLAMA_CONTEXT_LENGTH=65536 or more.`);
}
function turnOf({ message, reason, usage }) {
	const isRefused = Boolean(message.refusal) || reason === "content_filter";
	return {
		text: message.content ?? "",
		calls: (message.tool_calls ?? []).flatMap((call) => "function" in call ? {
			id: call.id,
			name: call.function.name,
			input: require_json_in_text.parsedJson(call.function.arguments || "{}")
		} : []),
		stop: isRefused ? "refused" : reason === "length" ? "cut-off" : "ended",
		usage: usage ? {
			tokens: usage.prompt_tokens + usage.completion_tokens,
			cachedTokens: usage.prompt_tokens_details?.cached_tokens ?? 0
		} : null
	};
}
async function joined(chunks) {
	const texts = {};
	const calls = [];
	let [reason, usage] = [null, null];
	for await (const chunk of chunks) {
		const choice = chunk.choices?.[0];
		reason = choice?.finish_reason ?? reason;
		usage = chunk.usage ?? usage;
		const { tool_calls: parts, role: _, ...rest } = choice?.delta ?? {};
		for (const [name, text] of Object.entries(rest)) if (typeof text === "string") texts[name] = (texts[name] ?? "") + text;
		for (const { id, function: { name = "", arguments: piece } = {}, ...part } of parts ?? []) {
			const call = calls.findLast((one) => id ? one.id === id : one.index === part.index);
			if (call) call.function.arguments += piece ?? "";
			else calls.push({
				...part,
				id: id ?? "",
				type: "function",
				function: {
					name,
					arguments: piece ?? ""
				}
			});
		}
	}
	const toolCalls = calls.length > 0 ? { tool_calls: calls.map(({ index: _, ...call }) => call) } : {};
	const message = {
		role: "assistant",
		content: "",
		...texts,
		...toolCalls
	};
	return reason === null ? null : {
		message,
		reason,
		usage
	};
}
function whole({ choices, usage }) {
	const choice = choices?.[0];
	return choice ? {
		message: choice.message,
		reason: choice.finish_reason,
		usage
	} : null;
}
function openChat({ model, apiKey, url }, { instructions, tools, deadline }) {
	const client = new require_openai.OpenAI({
		apiKey,
		baseURL: url,
		organization: null,
		project: null,
		logLevel: "off",
		fetch: require_fetch.modelFetch
	});
	const messages = [{
		role: "system",
		content: instructions
	}];
	const functions = tools.map((tool) => ({
		type: "function",
		function: { ...tool }
	}));
	return async (input) => {
		if (typeof input === "string") messages.push({
			role: "user",
			content: input
		});
		else messages.push(...input.map(({ id, text }) => ({
			role: "tool",
			tool_call_id: id,
			content: text
		})));
		const { data, response } = await client.chat.completions.create({
			model,
			messages,
			tools: functions,
			stream: true,
			stream_options: { include_usage: true }
		}, require_fetch.untilDeadline(deadline)).withResponse();
		const completion = response.headers.get("content-type")?.startsWith("application/json") ? whole(await response.json()) : await joined(data);
		if (completion === null) throw new Error("The server sent no whole chat completion. Check `reviewer-url`, which usually ends in /v1.");
		refuseCutPrompt(messages.map(({ content }) => content ?? "").join("\n"), completion.usage?.prompt_tokens ?? 0);
		messages.push(completion.message);
		return turnOf(completion);
	};
}
exports.openChat = openChat;
