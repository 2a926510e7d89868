"use strict";
const require_index = require("./index.js");
const require_federation = require("./federation.js");
let node_crypto = require("node:crypto");
let node_path = require("node:path");
let node_fs = require("node:fs");
async function firstLine(git, args) {
	return (await require_index.tryGit(git, args)).stdout.split("\n")[0] || null;
}
function branchOf({ repository, headCommit, checkedOut }) {
	return headCommit === null || headCommit === checkedOut ? firstLine(repository.git, [
		"symbolic-ref",
		"--quiet",
		"HEAD"
	]) : firstLine(repository.git, [
		"for-each-ref",
		"--format=%(refname)",
		`--points-at=${headCommit}`,
		"refs/heads"
	]);
}
function shortName(ref) {
	return ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, "");
}
function sha256(content) {
	return (0, node_crypto.createHash)("sha256").update(content).digest("hex");
}
function digestOf(...parts) {
	return sha256(JSON.stringify(parts));
}
const newerSchema = require_index.object({ version: require_index.number().check(require_index._gt(1)) });
function readJson(file) {
	try {
		return JSON.parse((0, node_fs.readFileSync)(file, "utf8"));
	} catch (error) {
		if (require_index.codeOf(error) === "ENOENT") return void 0;
		if (error instanceof SyntaxError) return null;
		throw new require_index.CannotRunError(`Cannot read ${require_index.code(file)}: ${require_index.messageOf(error)}`);
	}
}
function parsed(file, stored, schema) {
	if (!newerSchema.safeParse(stored).success) return require_index.safeParse(schema, stored).data ?? null;
	throw new require_index.CannotRunError(`${require_index.code(file)} was written by a newer claimcheck. Upgrade claimcheck, or delete the file.`);
}
function readState(file, schema) {
	const stored = readJson(file);
	const state = parsed(file, stored, schema);
	if (state !== null || stored === void 0) return state;
	throw new require_index.CannotRunError(`${require_index.code(file)} is damaged. Delete it to start afresh.`);
}
function writeState(file, state) {
	const draft = `${file}.${process.pid}`;
	try {
		(0, node_fs.mkdirSync)((0, node_path.dirname)(file), { recursive: true });
		(0, node_fs.writeFileSync)(draft, `${JSON.stringify(state, null, 2)}\n`);
		(0, node_fs.renameSync)(draft, file);
	} catch (error) {
		throw new require_index.CannotRunError(`Cannot write ${require_index.code(file)}: ${require_index.messageOf(error)}. Make its folder writable.`);
	}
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
	return edited ? `the change edits ${require_index.code(edited.path)}, which \`reviewer-command\` uses.` : null;
}
function commandReviewer(command, { reviewerModel }, secrets, mayRunCommands) {
	const model = /(?:--model[ =]|(?<!python[\d.]{0,4}) -m )["']?([\w.:/-]+)/.exec(command)?.[1] ?? reviewerModel;
	return {
		name: model ? `${programOf(command)} (${model})` : programOf(command),
		identity: digestOf("command", command),
		model,
		hasTools: false,
		obstacle: mayRunCommands ? null : "`reviewer-command` is not run here, where no code of the pull request may run. Use an API reviewer.",
		open: async (setting) => (await Promise.resolve().then(() => require("./command2.js"))).openChat(command, secrets, setting)
	};
}
function apiReviewer(api, settings, secrets) {
	const { reviewerModel: model, reviewerUrl: url } = settings;
	const { keyVariable, load } = APIS[api];
	if (model === null) throw new require_index.CannotRunError(`The ${api} reviewer needs a model. Set \`reviewer-model\`.`);
	if (url === null ? keyVariable === null : !(URL.canParse(url) && /^https?:\/\//i.test(url))) throw new require_index.CannotRunError(`Set \`reviewer-url\` to the web address of the ${api} server, such as http://localhost:11434/v1.`);
	const apiKey = secrets.reviewerApiKey ?? (keyVariable === null ? "none" : process.env[keyVariable] ?? "");
	const federation = require_federation.federationOf(settings);
	const noKey = `There is no API key. ${settings.reviewerOidc.length > 0 ? "Give the job the permission `id-token: write`, or give" : "Give"} the input \`reviewer-api-key\`, or set \`CLAIMCHECK_REVIEWER_API_KEY\` or ${require_index.code(keyVariable ?? "")}. A fork's pull request gets no secrets.`;
	return {
		name: model,
		identity: digestOf(api, model, url),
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
	throw new require_index.CannotRunError(`\`reviewer-model\` and \`reviewer-url\` need \`reviewer\`. Set it to one of ${Object.keys(APIS).join(", ")}.`);
}
var import_picomatch = require_index.__toESM(require_index.require_picomatch(), 1);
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
const DECORATION = "[*_`[(]{0,4}";
const CHECKBOX = /^\[[ xX]\] +/;
const ID = String.raw`[A-Za-z]{1,8}[-_.]?\d{1,4}(?:\.\d{1,4}){0,2}[a-z]?`;
const LEADING_ID = new RegExp(String.raw`^${DECORATION}(?:criterion +)?(${ID})(?![^\W_]|[-./]\w)`, "i");
const SEPARATORS = /^[*_`\]).:]{0,6}[\s|:–—-]*/;
function leadingId(line) {
	const text = line.replace(CHECKBOX, "");
	const match = LEADING_ID.exec(text);
	return match?.[1] ? {
		id: match[1],
		rest: text.slice(match[0].length).replace(SEPARATORS, "")
	} : null;
}
function withoutCheckbox(line) {
	return line.replace(CHECKBOX, "");
}
function idKey(id) {
	return id.toUpperCase().replace(/(?<=[A-Z])[-_.]?0*(?=\d)/, "");
}
Object.defineProperty(exports, "branchOf", {
	enumerable: true,
	get: function() {
		return branchOf;
	}
});
Object.defineProperty(exports, "digestOf", {
	enumerable: true,
	get: function() {
		return digestOf;
	}
});
Object.defineProperty(exports, "editedReviewer", {
	enumerable: true,
	get: function() {
		return editedReviewer;
	}
});
Object.defineProperty(exports, "idKey", {
	enumerable: true,
	get: function() {
		return idKey;
	}
});
Object.defineProperty(exports, "leadingId", {
	enumerable: true,
	get: function() {
		return leadingId;
	}
});
Object.defineProperty(exports, "matching", {
	enumerable: true,
	get: function() {
		return matching;
	}
});
Object.defineProperty(exports, "readState", {
	enumerable: true,
	get: function() {
		return readState;
	}
});
Object.defineProperty(exports, "reviewerOf", {
	enumerable: true,
	get: function() {
		return reviewerOf;
	}
});
Object.defineProperty(exports, "sha256", {
	enumerable: true,
	get: function() {
		return sha256;
	}
});
Object.defineProperty(exports, "shortName", {
	enumerable: true,
	get: function() {
		return shortName;
	}
});
Object.defineProperty(exports, "withoutCheckbox", {
	enumerable: true,
	get: function() {
		return withoutCheckbox;
	}
});
Object.defineProperty(exports, "writeState", {
	enumerable: true,
	get: function() {
		return writeState;
	}
});
