"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_start = require("./start.js");
const require_picomatch$1 = require("./picomatch.js");
const require_hook = require("./hook.js");
const require_federation = require("./federation.js");
let node_path = require("node:path");
var import_picomatch = require_rolldown_runtime.__toESM(require_picomatch$1.require_picomatch(), 1);
function matching(written, paths) {
	const name = written.replace(/\/$/, "");
	const exact = paths.filter((path) => path === name || path.startsWith(`${name}/`));
	if (exact.length > 0 || name === "") return exact;
	const matches = (0, import_picomatch.default)(name === "." ? "**" : name, {
		dot: true,
		basename: !name.includes("/")
	});
	return paths.filter((path) => matches(path));
}
const APIS = {
	anthropic: {
		keyVariable: "ANTHROPIC_API_KEY",
		load: () => Promise.resolve().then(() => require("./anthropic.js")).then((n) => n.anthropic_exports)
	},
	openai: {
		keyVariable: "OPENAI_API_KEY",
		load: () => Promise.resolve().then(() => require("./openai2.js"))
	},
	"openai-compatible": {
		keyVariable: null,
		load: () => Promise.resolve().then(() => require("./openai-compatible.js"))
	}
};
const SCRIPT = /\.(?:[cm]?[jt]s|py|rb|sh|ps1)$/i;
function programOf(command) {
	const [program = "reviewer-command", script = ""] = (command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).filter((word) => !word.includes("=")).map((word) => node_path.win32.basename(word.replace(/["']/g, "")));
	return SCRIPT.test(script) ? `${program} ${script}` : program;
}
function editedReviewer({ reviewerCommand }, { files }) {
	const words = new Set(reviewerCommand?.replaceAll("\\", "/").split(/[\s"'=;|&<>()]+/).map((word) => word.replace(/^\.\//, "")));
	const edited = files.find(({ path, status }) => status !== "added" && words.has(path));
	return edited ? `the change edits ${require_start.code(edited.path)}, which \`reviewer-command\` uses.` : null;
}
function commandReviewer(command, { reviewerModel }, secrets, mayRunCommands) {
	const model = /(?:--model[ =]|(?<!python[\d.]{0,4}) -m )["']?([\w.:/-]+)/.exec(command)?.[1] ?? reviewerModel;
	return {
		name: model ? `${programOf(command)} (${model})` : programOf(command),
		identity: require_hook.digestOf("command", command),
		model,
		hasTools: false,
		obstacle: mayRunCommands ? null : "`reviewer-command` is not run here, where no code of the pull request may run. Use an API reviewer.",
		open: async (setting) => (await Promise.resolve().then(() => require("./command2.js"))).openChat(command, secrets, setting)
	};
}
function apiReviewer(api, settings, secrets) {
	const { reviewerModel: model, reviewerUrl: url } = settings;
	const { keyVariable, load } = APIS[api];
	if (model === null) throw new require_start.CannotRunError(`The ${api} reviewer needs a model. Set \`reviewer-model\`.`);
	if (url === null ? keyVariable === null : !(URL.canParse(url) && /^https?:\/\//i.test(url))) throw new require_start.CannotRunError(`Set \`reviewer-url\` to the web address of the ${api} server, such as http://localhost:11434/v1.`);
	const apiKey = secrets.reviewerApiKey ?? (keyVariable === null ? "none" : process.env[keyVariable] ?? "");
	const federation = require_federation.federationOf(settings);
	const noKey = `There is no API key. ${settings.reviewerOidc.length > 0 ? "Give the job the permission `id-token: write`, or give" : "Give"} the input \`reviewer-api-key\`, or set \`CLAIMCHECK_REVIEWER_API_KEY\` or ${require_start.code(keyVariable ?? "")}. A fork's pull request gets no secrets.`;
	return {
		name: model,
		identity: require_hook.digestOf(api, model, url),
		model,
		hasTools: true,
		obstacle: apiKey === "" && federation === null ? noKey : null,
		open: async (setting) => (await load()).openChat({
			model,
			apiKey,
			federation,
			url
		}, setting)
	};
}
function reviewerOf(settings, secrets, mayRunCommands) {
	if (settings.reviewerCommand !== null) return commandReviewer(settings.reviewerCommand, settings, secrets, mayRunCommands);
	if (settings.reviewer !== null) return apiReviewer(settings.reviewer, settings, secrets);
	if (settings.reviewerModel === null && settings.reviewerUrl === null) return null;
	throw new require_start.CannotRunError(`\`reviewer-model\` and \`reviewer-url\` need \`reviewer\`. Set it to one of ${Object.keys(APIS).join(", ")}.`);
}
Object.defineProperty(exports, "editedReviewer", {
	enumerable: true,
	get: function() {
		return editedReviewer;
	}
});
Object.defineProperty(exports, "matching", {
	enumerable: true,
	get: function() {
		return matching;
	}
});
Object.defineProperty(exports, "reviewerOf", {
	enumerable: true,
	get: function() {
		return reviewerOf;
	}
});
