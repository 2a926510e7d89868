"use strict";
const require_index = require("./index.js");
const HANDLES = [
	"copilot",
	"claude",
	"codex",
	"cursor",
	"jules"
];
function handleOf(setting, { author, branch, body }) {
	if (setting === "auto") {
		const agent = require_index.recogniseAgent({
			author,
			branch,
			text: body
		})?.agent.toLowerCase();
		return HANDLES.find((handle) => handle === agent);
	}
	const handle = /^@?([\w-]+)$/.exec(setting)?.[1];
	if (handle !== void 0) return handle;
	throw new require_index.CannotRunError(`\`mention\` must be \`auto\` or one name, such as \`copilot\`, not ${require_index.code(setting)}.`);
}
function reasonNotTo({ isFork, title }) {
	if (isFork) return "the pull request is from a fork";
	return /^\[wip\]/i.test(title) ? "its title says that it is still at work" : null;
}
async function mentionAgent(run, subject, board, result) {
	const { pull, settings } = subject;
	const handle = settings.mention === null ? void 0 : handleOf(settings.mention, pull);
	const text = handle && require_index.mentionText(handle, result);
	if (!text) return;
	const reason = reasonNotTo(pull);
	if (reason !== null) return require_index.say(`The agent is not mentioned, as ${reason}.`);
	const token = run.secrets.mentionToken ?? run.secrets.githubToken;
	const client = require_index.createClient({
		token,
		apiUrl: run.event.apiUrl,
		pause: require_index.loggedPause
	});
	const login = await require_index.ownLogin(client, token);
	if (login === null || login === "github-actions[bot]") throw new require_index.CannotRunError("Cannot mention the agent: give `mention-token` a valid token of a person or an App, since no agent obeys the workflow's own.");
	const mentions = require_index.keyedComments({
		...run.api,
		client
	}, pull.number, "mention", login);
	const heads = await board.keysOnceSettled(mentions, pull.head, settings.maxRetries);
	if (heads.includes(pull.head)) return;
	if (heads.length < settings.maxRetries) return mentions.post(pull.head, text);
	require_index.say("The agent is not mentioned, as `max-retries` is used up. A person has to take over.");
}
exports.mentionAgent = mentionAgent;
