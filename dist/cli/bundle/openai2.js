"use strict";
const require_openai = require("./openai.js");
const require_hook = require("./hook.js");
const require_json_in_text = require("./json-in-text.js");
const require_fetch = require("./fetch.js");
const require_id_token = require("./id-token.js");
function turnOf({ output, status, incomplete_details: details, usage }) {
	const parts = output.flatMap((item) => item.type === "message" ? item.content : []);
	const isRefused = parts.some(({ type }) => type === "refusal") || details?.reason === "content_filter";
	return {
		text: parts.map((part) => part.type === "refusal" ? part.refusal : part.text).join("\n"),
		calls: output.flatMap((item) => item.type === "function_call" ? {
			id: item.call_id,
			name: item.name,
			input: require_json_in_text.parsedJson(item.arguments)
		} : []),
		stop: isRefused ? "refused" : status === "completed" ? "ended" : "cut-off",
		usage: usage ? {
			tokens: usage.input_tokens + usage.output_tokens,
			cachedTokens: usage.input_tokens_details?.cached_tokens ?? 0
		} : null
	};
}
function clientOf({ apiKey, federation, url }, deadline) {
	const options = {
		baseURL: url ?? void 0,
		logLevel: "off",
		fetch: require_fetch.modelFetch
	};
	if (federation === null) return new require_openai.OpenAI({
		...options,
		apiKey
	});
	const workloadIdentity = {
		identityProviderId: federation.provider ?? "",
		serviceAccountId: federation["service-account"] ?? "",
		provider: {
			tokenType: "jwt",
			getToken: () => require_id_token.idToken(federation, deadline)
		}
	};
	return new require_openai.OpenAI({
		...options,
		apiKey: null,
		workloadIdentity
	});
}
async function responseIn(events) {
	for await (const event of events) {
		if (event.type === "response.completed" || event.type === "response.incomplete") return event.response;
		if (event.type === "response.failed") throw new Error(event.response.error?.message ?? "The response failed.");
		if (event.type === "error") throw new Error(event.message);
	}
	throw new Error("The stream ended before the response did.");
}
function openChat(access, { instructions, tools, deadline }) {
	const { model } = access;
	const client = clientOf(access, deadline);
	const items = [];
	return async (input) => {
		if (typeof input === "string") items.push({
			role: "user",
			content: input
		});
		else items.push(...input.map(({ id, text }) => ({
			type: "function_call_output",
			call_id: id,
			output: text
		})));
		const response = await responseIn(await client.responses.create({
			model,
			instructions,
			input: items,
			tools: tools.map((tool) => ({
				type: "function",
				...tool,
				strict: false
			})),
			prompt_cache_key: `claimcheck-${require_hook.sha256(instructions).slice(0, 16)}`,
			store: false,
			stream: true,
			include: ["reasoning.encrypted_content"]
		}, require_fetch.untilDeadline(deadline)));
		items.push(...response.output.filter((item) => item.type === "message" || item.type === "function_call" || item.type === "reasoning"));
		return turnOf(response);
	};
}
exports.openChat = openChat;
