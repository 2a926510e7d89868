"use strict";
const require_start = require("./start.js");
const AGENTS = [
	{
		agent: "Claude",
		identities: [
			"claude[bot]",
			"anthropic-code-agent[bot]",
			"claude@users.noreply.github.com",
			"claude code",
			"noreply@anthropic.com"
		],
		branches: ["claude/*"],
		markers: [
			"Generated with [Claude Code]",
			"Generated with Claude Code",
			"claude.ai/code/session_"
		]
	},
	{
		agent: "Copilot",
		identities: [
			"copilot",
			"copilot-swe-agent",
			"copilot-swe-agent[bot]",
			"copilot@github.com"
		],
		branches: ["copilot/*"],
		markers: ["<!-- START COPILOT"]
	},
	{
		agent: "Codex",
		identities: [
			"chatgpt-codex-connector[bot]",
			"codex",
			"openai codex",
			"codex@openai.com",
			"noreply@openai.com"
		],
		branches: ["codex/*"],
		markers: ["chatgpt.com/codex/tasks/", "chatgpt.com/codex/cloud/tasks/"]
	},
	{
		agent: "Cursor",
		identities: [
			"cursor[bot]",
			"cursor agent",
			"cursoragent",
			"cursoragent@cursor.com"
		],
		branches: ["cursor/*"],
		markers: ["<!-- CURSOR_AGENT_PR_BODY_BEGIN", "Made-with: Cursor"]
	},
	{
		agent: "Devin",
		identities: ["devin-ai-integration[bot]", "devin ai"],
		markers: ["app.devin.ai/sessions/"]
	},
	{
		agent: "Jules",
		identities: ["google-labs-jules[bot]"],
		markers: ["jules.google.com/task/"]
	},
	{
		agent: "OpenHands",
		identities: [
			"openhands",
			"openhands-agent",
			"openhands@all-hands.dev"
		]
	},
	{
		agent: "Aider",
		identities: [
			"aider@aider.chat",
			"noreply@aider.chat",
			"(aider)"
		]
	}
];
const CO_AUTHOR = "co-authored-by:";
function identitiesIn(person) {
	const [name = "", address = ""] = person.toLowerCase().split(/[<>]/).map((part) => part.trim());
	const [mailbox = "", host] = address.split("@");
	const login = host === "users.noreply.github.com" ? mailbox.replace(/^\d+\+/, "") : "";
	return [
		name,
		address.replace(/^\d+\+/, ""),
		login,
		name.slice(name.lastIndexOf(" (") + 1)
	].filter((identity) => identity !== "");
}
function fitsPattern(pattern, branch) {
	return new RegExp(`^${pattern.split(/\*+/).map(require_start.literalPattern).join(".*")}$`).test(branch);
}
function coAuthorsIn(text) {
	return text.split("\n").map((line) => line.trim()).filter((line) => line.toLowerCase().startsWith(CO_AUTHOR)).map((line) => line.slice(15).trim());
}
function recogniseAgent({ author, branch, text }, own = {}) {
	const { agentAuthors = [], agentBranches: branches = [], agentMarkers: markers = [] } = own;
	const agents = [...AGENTS, {
		agent: "Other",
		identities: agentAuthors.map((name) => name.toLowerCase()),
		branches,
		markers
	}];
	const lowered = text?.toLowerCase() ?? "";
	const recognised = (sign, shows) => {
		const agent = agents.find(shows)?.agent;
		return agent === void 0 ? null : {
			agent,
			sign
		};
	};
	const byPerson = (role, person) => recognised(`the ${role} ${person}`, ({ identities }) => identitiesIn(person).some((one) => identities.includes(one)));
	const byMarker = (marker) => marker !== "" && lowered.includes(marker.toLowerCase()) ? recognised(`the marker "${marker}"`, ({ markers }) => markers?.includes(marker)) : null;
	return [
		author ? byPerson("author", author) : null,
		branch ? recognised(`the branch ${branch}`, ({ branches }) => branches?.some((one) => fitsPattern(one, branch))) : null,
		...agents.flatMap(({ markers = [] }) => markers.map(byMarker)),
		...coAuthorsIn(text ?? "").map((person) => byPerson("co-author", person))
	].find((recognition) => recognition !== null) ?? null;
}
Object.defineProperty(exports, "recogniseAgent", {
	enumerable: true,
	get: function() {
		return recogniseAgent;
	}
});
