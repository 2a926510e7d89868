"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_start = require("./start.js");
const require_vouched_settings = require("./vouched-settings.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_agent_signs = require("./agent-signs.js");
const require_hook = require("./hook.js");
const require_dist$1 = require("./dist.js");
const require_workflow = require("./workflow.js");
const require_ignore$1 = require("./ignore.js");
const require_file = require("./file.js");
const require_main = require("./main.js");
let node_readline = require("node:readline");
const RECENT_COMMITS = 100;
function isOnPath(program) {
	return (process.env.PATH ?? "").split(node_path.delimiter).filter((folder) => folder !== "").some((folder) => [
		"",
		".exe",
		".cmd"
	].some((type) => (0, node_fs.existsSync)((0, node_path.join)(folder, program + type))));
}
async function recentAuthors(git) {
	const { stdout } = await require_start.tryGit(git, [
		"log",
		"-z",
		"--no-show-signature",
		`-${RECENT_COMMITS}`,
		"--format=%an <%ae>%n%B"
	]);
	return new Set(require_start.records(stdout).map((text) => require_agent_signs.recogniseAgent({
		author: text.split("\n")[0],
		text
	})?.agent.toLowerCase()));
}
async function detectAgents(project, git) {
	const authors = await recentAuthors(git);
	const used = require_hook.PROTOCOLS.filter(({ id, installation }) => authors.has(id) || installation.signs.some(project.has));
	return used.length > 0 ? used : require_hook.PROTOCOLS.filter(({ installation }) => isOnPath(installation.program));
}
var import_dist = require_dist$1.require_dist();
const FOLDER = ".github/workflows";
const OWN_NAME = "claimcheck";
const EVENTS = [
	"pull_request",
	"pull_request_target",
	"push"
];
const PERMISSIONS = `permissions:
  contents: read
  pull-requests: write
  checks: write
  actions: read
  statuses: write
  issues: read`;
const STEPS = `    runs-on: ubuntu-latest
    steps:
      - uses: ${require_start.ACTION_REFERENCE}
        with:
          commit-status: true`;
const FIRST = `name: ${OWN_NAME}

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled, ready_for_review]
  merge_group:

${PERMISSIONS}

jobs:
  claimcheck-diff:
${STEPS}
`;
function follower(patterns) {
	return `name: ${OWN_NAME} after CI

on:
  workflow_run:
    # After adding or renaming a workflow, run \`claimcheck init\` again.
    workflows: [${patterns.map(quoted).join(", ")}]
    types: [completed]
  status:
  check_run:
    types: [completed]

${PERMISSIONS}

jobs:
  claimcheck-ci:
    if: >-
      github.event.state != 'pending' &&
      github.event.context != '${require_workflow.STATUS_NAME}' &&
      github.event.check_run.name != '${require_workflow.CHECK_NAME}' &&
      github.event.workflow_run.event != 'merge_group' &&
      (startsWith(github.event.workflow_run.event, 'pull_request') ||
      github.event.workflow_run.head_branch != github.event.repository.default_branch)
    concurrency: claimcheck-\${{ github.event.workflow_run.head_sha || github.event.check_run.head_sha || github.event.sha }}
${STEPS}
`;
}
function quoted(text) {
	return `'${text.replaceAll("'", "''")}'`;
}
function runsClaimcheck(workflow) {
	return workflow.split(/[\r\n]/).some((line) => /^[\s-]*uses:\s*\S+\/claimcheck@/.test(line));
}
function workflowsOf(project) {
	return project.list(FOLDER).flatMap((name) => /\.ya?ml$/.test(name) ? `${FOLDER}/${name}` : []);
}
function freePath(project, stem) {
	for (let number = 1;; number += 1) {
		const path = `${FOLDER}/${stem}${number === 1 ? "" : `-${number}`}.yml`;
		if (!project.has(path)) return path;
	}
}
function patternsToFollow(project) {
	return workflowsOf(project).flatMap((path) => {
		const { name, events } = require_workflow.parseWorkflow(project.text(path));
		return events.some((event) => EVENTS.includes(event)) ? (name ?? path).replace(/[\\*?+[\]!]/g, "\\$&") : [];
	});
}
function following(text, patterns) {
	const { follows } = require_workflow.parseWorkflow(text);
	const list = (0, import_dist.parseDocument)(text).getIn([
		"on",
		"workflow_run",
		"workflows"
	], true);
	if (!(0, import_dist.isSeq)(list) || !list.range || follows.some((pattern) => /^\*+$/.test(pattern))) return text;
	const at = list.range[0] + Number(list.flow === true);
	const lineStart = /\r?\n[ \t]*$/.exec(text.slice(0, at))?.[0] ?? "\n";
	const added = [...new Set(patterns)].filter((pattern) => !follows.includes(pattern)).map((pattern) => list.flow ? `${quoted(pattern)}, ` : `- ${quoted(pattern)}${lineStart}`);
	return text.slice(0, at) + added.join("") + text.slice(at);
}
function workflowEdits(project) {
	const own = workflowsOf(project).filter((path) => runsClaimcheck(project.text(path)));
	const withStatus = own.filter((path) => /^\s*commit-status:\s*['"]?true/im.test(project.text(path)));
	const isFollower = (path) => require_workflow.parseWorkflow(project.text(path)).events.includes("workflow_run");
	const first = own.find((path) => !isFollower(path)) ?? own[0] ?? freePath(project, "claimcheck");
	const checks = {
		path: first,
		purpose: "checks pull requests",
		change: (text) => text || FIRST
	};
	if (own.length > 0 && withStatus.length === 0) return [checks];
	const patterns = [...new Set([...own.length > 0 ? [] : [OWN_NAME], ...patternsToFollow(project)])];
	const finishes = {
		path: withStatus.find(isFollower) ?? freePath(project, "claimcheck-after-ci"),
		purpose: "finishes the check when CI ends",
		change: (text) => text ? following(text, patterns) : follower(patterns)
	};
	return finishes.path === first ? [finishes] : [checks, finishes];
}
const SERVICES = [
	{
		title: "GitLab CI",
		file: ".gitlab-ci.yml",
		host: /gitlab/,
		target: "CI_MERGE_REQUEST_TARGET_BRANCH_NAME",
		description: "CI_MERGE_REQUEST_DESCRIPTION"
	},
	{
		title: "Bitbucket Pipelines",
		file: "bitbucket-pipelines.yml",
		host: /bitbucket/,
		target: "BITBUCKET_PR_DESTINATION_BRANCH"
	},
	{
		title: "Forgejo Actions",
		file: ".forgejo",
		host: /codeberg|forgejo/,
		target: "GITHUB_BASE_REF"
	},
	{
		title: "Gitea Actions",
		file: ".gitea",
		host: /gitea/,
		target: "GITHUB_BASE_REF"
	},
	{
		title: "Azure Pipelines",
		file: "azure-pipelines.yml",
		host: /dev\.azure\.com|visualstudio\.com/,
		target: "SYSTEM_PULLREQUEST_TARGETBRANCH"
	},
	{
		title: "Jenkins",
		file: "Jenkinsfile",
		target: "CHANGE_TARGET"
	},
	{
		title: "Buildkite",
		file: ".buildkite",
		target: "BUILDKITE_PULL_REQUEST_BASE_BRANCH"
	}
];
const REQUIRE = "Make the check required: in the repository's Settings on GitHub, under Rules, require the status check `claimcheck`.";
async function remoteHost(git) {
	const lines = (await require_start.tryGit(git, ["remote", "--verbose"])).stdout.split("\n");
	const url = (lines.find((line) => line.startsWith("origin	")) ?? lines[0])?.split(/\s/)[1] ?? "";
	return (/^[\w+]+:\/\/(?:[^/]*@)?([\w.-]+)/.exec(url) ?? /^(?:[^/]*@)?([\w.-]{2,}):(?!\/\/)/.exec(url))?.[1]?.toLowerCase() ?? null;
}
function verifyStep(opening, service) {
	const report = service?.description ? `printf '%s\\n' "$${service.description}"` : "git log -1 --no-merges --format=%B";
	const source = service?.description ? "" : " It takes the last commit's message as the report.";
	return [
		`${opening} run this in ${service?.title ?? "your CI"}, in a clone with the whole history and with claimcheck installed.${source}`,
		`git fetch origin "$${service?.target ?? "TARGET_BRANCH"}"`,
		`${report} | claimcheck verify --base FETCH_HEAD --report -`
	].join("\n");
}
async function detectHost(project, git) {
	const host = await remoteHost(git);
	const isGitHub = host !== null && (/github|\.ghe\.com$/.test(host) || host === process.env.GH_HOST?.toLowerCase());
	const byHost = SERVICES.find((service) => service.host?.test(host ?? ""));
	const byFile = SERVICES.find(({ file }) => project.has(file));
	if (isGitHub || !byHost && workflowsOf(project).length > 0) return {
		mayBeGitHub: true,
		steps: [REQUIRE]
	};
	if (byHost || byFile?.host && byFile.file !== "azure-pipelines.yml") return {
		mayBeGitHub: false,
		steps: [verifyStep("This repository is not on GitHub, so no workflow was written. To check merge requests,", byFile ?? byHost)]
	};
	const doubt = host === null ? "No remote shows that this repository is on GitHub" : `${require_start.code(host)} may not be a GitHub server`;
	return {
		mayBeGitHub: true,
		steps: [REQUIRE, verifyStep(`${doubt}. If it is not, delete the workflows and`, byFile)]
	};
}
function rewritesFiles(command) {
	return /--(fix|write|apply|auto-?correct)\b|\bpre-commit\b/.test(command);
}
const texts = require_hook._catch(require_hook.record(require_hook.string(), require_hook.unknown()), {});
const manifestSchema = require_hook.object({
	scripts: texts,
	dependencies: texts,
	devDependencies: texts,
	packageManager: require_hook._catch(require_hook.string(), "")
});
const LOCK_FILES = {
	"pnpm-lock.yaml": "pnpm",
	"yarn.lock": "yarn",
	"bun.lock": "bun",
	"bun.lockb": "bun"
};
const TEST_SCRIPTS = [
	"test",
	"test:ci",
	"test:run",
	"test:unit",
	"unittest"
];
const LINT_SCRIPTS = [
	"lint",
	"lint:check",
	"lint:ci",
	"check:lint"
];
const NO_TEST_RUN = /no test specified|--watch(All)?(\s|$)|\bvitest (watch|dev)\b/;
function readManifest(project) {
	try {
		return manifestSchema.parse(JSON.parse(project.text("package.json")));
	} catch {
		return null;
	}
}
const node = (project) => {
	const manifest = readManifest(project);
	if (manifest === null) return null;
	const locked = Object.entries(LOCK_FILES).find(([file]) => project.has(file))?.[1];
	const manager = /^(npm|pnpm|yarn|bun)@/.exec(manifest.packageManager)?.[1] ?? locked ?? "npm";
	const command = (names, isUnfit) => {
		const name = names.find((one) => typeof manifest.scripts[one] === "string" && !isUnfit(manifest.scripts[one]));
		if (name === void 0) return null;
		return name === "test" && manager !== "bun" ? `${manager} test` : `${manager} run ${name}`;
	};
	return {
		test: command(TEST_SCRIPTS, (script) => NO_TEST_RUN.test(script)),
		lint: command(LINT_SCRIPTS, rewritesFiles)
	};
};
function launchIn(project) {
	const manifest = readManifest(project);
	const isDependency = "claimcheck" in {
		...manifest?.dependencies,
		...manifest?.devDependencies
	};
	return {
		isDependency,
		install: isDependency ? "npm install" : `npm install --global github:${require_start.REPOSITORY}#v1`
	};
}
function hookCommand(protocol, { isDependency, install }) {
	const notice = `claimcheck is not installed, so nothing was checked. Install it with: ${install}`;
	const answer = protocol.answer({
		feedback: null,
		notice
	}, "stop");
	const say = answer === null ? `echo '${notice}' >&2` : `echo '${JSON.stringify(answer)}'`;
	const program = isDependency ? "\"$(git rev-parse --show-toplevel)/node_modules/.bin/claimcheck\"" : "claimcheck";
	return {
		posix: `${program} hook || ${say}`,
		powershell: `if (Get-Command ${program} -ErrorAction Ignore) { & ${program} hook } else { echo '${JSON.stringify(answer ?? {})}' }`
	};
}
var import_ignore = require_rolldown_runtime.__toESM(require_ignore$1.require_ignore(), 1);
function lineEndOf(text) {
	return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}
function appended(text, lines, end = lineEndOf(text)) {
	return text + (text === "" || text.endsWith(end + end) ? "" : /[\r\n]$/.test(text) ? end : end + end) + lines.join(end) + end;
}
const TIMEOUT_SECONDS = 1800;
const OUR_COMMAND = /claimcheck\S* hook\b/;
const fileSchema = require_hook.looseObject({ hooks: require_hook.nullish(require_hook.record(require_hook.string(), require_hook.unknown())) });
function readHookFile(text, path) {
	const errors = [];
	const value = require_main.parse(text, errors, {
		allowTrailingComma: true,
		allowEmptyContent: true
	});
	const [error] = errors;
	if (error !== void 0) {
		const line = text.slice(0, error.offset).split("\n").length;
		throw new require_start.CannotRunError(`${require_start.code(path)} is not valid JSON (${require_main.printParseErrorCode(error.error)} in line ${line}). Mend it. Nothing was written.`);
	}
	const file = fileSchema.safeParse(value === void 0 ? {} : value);
	if (file.success) return file.data;
	throw new require_start.CannotRunError(`${require_start.code(path)} and its \`hooks\` must be JSON objects. Mend it. Nothing was written.`);
}
function refuseRepeatedKeys(text, path) {
	const seen = new Set();
	require_main.visit(text, { onObjectProperty(key, _offset, _length, _line, _column, parents) {
		const name = [...parents(), key].join(".");
		if (seen.has(name) && /^hooks(\.\w+)?$/.test(name)) throw new require_start.CannotRunError(`${require_start.code(path)} has ${require_start.code(name)} twice. Join the two. Nothing was written.`);
		seen.add(name);
	} });
}
function ourCommandIn(value) {
	if (typeof value === "string") return OUR_COMMAND.test(value) ? value : void 0;
	return typeof value === "object" && value !== null ? Object.values(value).map(ourCommandIn).find(Boolean) : void 0;
}
function withHooks(text, installation, command) {
	const file = readHookFile(text, installation.file);
	refuseRepeatedKeys(text, installation.file);
	const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
	const eol = lineEndOf(text);
	const formattingOptions = {
		insertSpaces: !indent.includes("	"),
		tabSize: indent.length,
		eol
	};
	let merged = text;
	const set = (path, value) => {
		merged = require_main.applyEdits(merged, require_main.modify(merged, path, value, { formattingOptions }));
	};
	for (const [key, value] of Object.entries(installation.header)) if (!(key in file)) set([key], value);
	if (!file.hooks) set(["hooks"], {});
	const posix = ourCommandIn(file.hooks) ?? command.posix;
	for (const [event, entry] of Object.entries(installation.entries({
		...command,
		posix
	}, TIMEOUT_SECONDS))) {
		const entries = file.hooks?.[event] ?? null;
		if (entries !== null && !Array.isArray(entries)) throw new require_start.CannotRunError(`In ${require_start.code(installation.file)}, \`hooks.${event}\` must be a list. Nothing was written.`);
		if (entries === null) set(["hooks", event], [entry]);
		else if (ourCommandIn(entries) === void 0) set([
			"hooks",
			event,
			-1
		], entry);
	}
	return text.trim() === "" ? merged.trim() + eol : merged;
}
const MARKER = "<!-- claimcheck -->";
function section(reportFile) {
	return [
		MARKER,
		"## Reporting your work",
		"",
		"claimcheck holds your final message and pull request description against the diff and real test runs.",
		`When you have changed something, write your summary to \`${reportFile}\` too. Do not commit that file.`,
		"",
		"- Name each file that you changed by its path, in backticks, and say what you did to it.",
		"- Report what you did, not what you meant to do. Say what is left undone.",
		"- Give the test command and the result of its last run. If tests fail or you did not run them, say so.",
		"- If a claim is contradicted, fix the work or say what is really so. Do not just delete the claim."
	];
}
function withInstructions(text, reportFile) {
	return text.includes(MARKER) ? text : appended(text, section(reportFile));
}
const AGENTS_FILE_IMPORT = "@./AGENTS.md\n";
function importsAgentsFile(text) {
	return /(^|\s)@(\.\/)?AGENTS\.md\b/.test(text);
}
function projectAt(root) {
	const stats = (path) => (0, node_fs.existsSync)((0, node_path.join)(root, path)) ? (0, node_fs.statSync)((0, node_path.join)(root, path)) : void 0;
	return {
		root,
		has: (path) => stats(path) !== void 0,
		text: (path) => stats(path)?.isFile() ? require_start.decodeText((0, node_fs.readFileSync)((0, node_path.join)(root, path))) : "",
		list: (folder) => stats(folder)?.isDirectory() ? (0, node_fs.readdirSync)((0, node_path.join)(root, folder)).sort() : []
	};
}
function openForEditing({ root }, path) {
	const file = (0, node_path.join)(root, path);
	let nearest = file;
	while (require_start.statsOf(nearest) === void 0) nearest = (0, node_path.dirname)(nearest);
	const refuse = (why) => new require_start.CannotRunError(`${require_start.code(path)} ${why} Nothing was written.`);
	const within = (0, node_fs.existsSync)(nearest) ? require_start.pathWithin(root, nearest) : null;
	if (within === null || within.split("/")[0] === ".git") throw refuse("is behind a symlink that leads out of the repository's files. Replace the link.");
	const stats = (0, node_fs.statSync)(nearest);
	if (nearest === file ? !stats.isFile() : !stats.isDirectory()) throw refuse(`cannot be a file while ${require_start.code(within)} is in the way. Move that aside.`);
	if (nearest !== file) return {
		file,
		bytes: null
	};
	if (stats.size > 1048576) throw refuse(`is larger than ${require_start.inMegabytes(require_start.MAX_TEXT_BYTES)}. Shorten it.`);
	return {
		file: node_fs.realpathSync.native(file),
		bytes: (0, node_fs.readFileSync)(file)
	};
}
const HEADER = ["# Settings of claimcheck. They are read from the base branch, so a change cannot loosen them.", "version: 1"];
function linesOf({ key, value, comment }) {
	return [`# ${comment}`, ...(0, import_dist.stringify)({ [key]: value }, { lineWidth: 0 }).trimEnd().split("\n")];
}
function documentOf(text) {
	return (0, import_dist.parseDocument)(text.replace(/\r(?!\n)/g, "\n").replace(/[\u00A0\u202F]/g, " "));
}
function hasSetting(text, key) {
	return documentOf(text).has(key);
}
function withSettings(text, settings) {
	const document = documentOf(text);
	const missing = settings.filter(({ key }) => !document.has(key));
	if (missing.length === 0) return text;
	const start = text.trim() === "" ? appended("", HEADER) : text;
	const extended = missing.reduce((all, setting) => appended(all, linesOf(setting)), start);
	const isFlow = (0, import_dist.isMap)(document.contents) && document.contents.flow === true;
	const isIndented = /^ /.test(text.split(/[\r\n]/).find((line) => /^\s*[^\s#-]/.test(line)) ?? "");
	const isNull = (0, import_dist.isScalar)(document.contents) && document.contents.source !== "";
	if (!isFlow && !isIndented && !isNull && !/^\.\.\./m.test(text)) return extended;
	if (!(0, import_dist.isMap)(document.contents)) document.contents = new import_dist.YAMLMap();
	for (const { key, value } of missing) document.set(key, value);
	return document.toString({ lineWidth: 0 }).replaceAll("\n", lineEndOf(text));
}
var require_imurmurhash = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	(function() {
		var cache;
		function MurmurHash3(key, seed) {
			var m = this instanceof MurmurHash3 ? this : cache;
			m.reset(seed);
			if (typeof key === "string" && key.length > 0) m.hash(key);
			if (m !== this) return m;
		}
		MurmurHash3.prototype.hash = function(key) {
			var h1, k1, i, top, len = key.length;
			this.len += len;
			k1 = this.k1;
			i = 0;
			switch (this.rem) {
				case 0: k1 ^= len > i ? key.charCodeAt(i++) & 65535 : 0;
				case 1: k1 ^= len > i ? (key.charCodeAt(i++) & 65535) << 8 : 0;
				case 2: k1 ^= len > i ? (key.charCodeAt(i++) & 65535) << 16 : 0;
				case 3:
					k1 ^= len > i ? (key.charCodeAt(i) & 255) << 24 : 0;
					k1 ^= len > i ? (key.charCodeAt(i++) & 65280) >> 8 : 0;
			}
			this.rem = len + this.rem & 3;
			len -= this.rem;
			if (len > 0) {
				h1 = this.h1;
				while (1) {
					k1 = k1 * 11601 + (k1 & 65535) * 0xcc9e0000 & 0xffffffff;
					k1 = k1 << 15 | k1 >>> 17;
					k1 = k1 * 13715 + (k1 & 65535) * 461832192 & 0xffffffff;
					h1 ^= k1;
					h1 = h1 << 13 | h1 >>> 19;
					h1 = h1 * 5 + 0xe6546b64 & 0xffffffff;
					if (i >= len) break;
					k1 = key.charCodeAt(i++) & 65535 ^ (key.charCodeAt(i++) & 65535) << 8 ^ (key.charCodeAt(i++) & 65535) << 16;
					top = key.charCodeAt(i++);
					k1 ^= (top & 255) << 24 ^ (top & 65280) >> 8;
				}
				k1 = 0;
				switch (this.rem) {
					case 3: k1 ^= (key.charCodeAt(i + 2) & 65535) << 16;
					case 2: k1 ^= (key.charCodeAt(i + 1) & 65535) << 8;
					case 1: k1 ^= key.charCodeAt(i) & 65535;
				}
				this.h1 = h1;
			}
			this.k1 = k1;
			return this;
		};
		MurmurHash3.prototype.result = function() {
			var k1 = this.k1, h1 = this.h1;
			if (k1 > 0) {
				k1 = k1 * 11601 + (k1 & 65535) * 0xcc9e0000 & 0xffffffff;
				k1 = k1 << 15 | k1 >>> 17;
				k1 = k1 * 13715 + (k1 & 65535) * 461832192 & 0xffffffff;
				h1 ^= k1;
			}
			h1 ^= this.len;
			h1 ^= h1 >>> 16;
			h1 = h1 * 51819 + (h1 & 65535) * 0x85eb0000 & 0xffffffff;
			h1 ^= h1 >>> 13;
			h1 = h1 * 44597 + (h1 & 65535) * 0xc2b20000 & 0xffffffff;
			h1 ^= h1 >>> 16;
			return h1 >>> 0;
		};
		MurmurHash3.prototype.reset = function(seed) {
			this.h1 = typeof seed === "number" ? seed : 0;
			this.rem = this.k1 = this.len = 0;
			return this;
		};
		cache = new MurmurHash3();
		if (typeof module != "undefined") module.exports = MurmurHash3;
		else this.MurmurHash3 = MurmurHash3;
	})();
}));
var require_signals = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.signals = void 0;
	exports.signals = [];
	exports.signals.push("SIGHUP", "SIGINT", "SIGTERM");
	if (process.platform !== "win32") exports.signals.push("SIGALRM", "SIGABRT", "SIGVTALRM", "SIGXCPU", "SIGXFSZ", "SIGUSR2", "SIGTRAP", "SIGSYS", "SIGQUIT", "SIGIOT");
	if (process.platform === "linux") exports.signals.push("SIGIO", "SIGPOLL", "SIGPWR", "SIGSTKFLT");
}));
var require_cjs = require_rolldown_runtime.__commonJSMin(((exports) => {
	var _a;
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.unload = exports.load = exports.onExit = exports.signals = void 0;
	const signals_js_1 = require_signals();
	Object.defineProperty(exports, "signals", {
		enumerable: true,
		get: function() {
			return signals_js_1.signals;
		}
	});
	const processOk = (process) => !!process && typeof process === "object" && typeof process.removeListener === "function" && typeof process.emit === "function" && typeof process.reallyExit === "function" && typeof process.listeners === "function" && typeof process.kill === "function" && typeof process.pid === "number" && typeof process.on === "function";
	const kExitEmitter = Symbol.for("signal-exit emitter");
	const global = globalThis;
	const ObjectDefineProperty = Object.defineProperty.bind(Object);
	var Emitter = class {
		emitted = {
			afterExit: false,
			exit: false
		};
		listeners = {
			afterExit: [],
			exit: []
		};
		count = 0;
		id = Math.random();
		constructor() {
			if (global[kExitEmitter]) return global[kExitEmitter];
			ObjectDefineProperty(global, kExitEmitter, {
				value: this,
				writable: false,
				enumerable: false,
				configurable: false
			});
		}
		on(ev, fn) {
			this.listeners[ev].push(fn);
		}
		removeListener(ev, fn) {
			const list = this.listeners[ev];
			const i = list.indexOf(fn);
			if (i === -1) return;
			if (i === 0 && list.length === 1) list.length = 0;
			else list.splice(i, 1);
		}
		emit(ev, code, signal) {
			if (this.emitted[ev]) return false;
			this.emitted[ev] = true;
			let ret = false;
			for (const fn of this.listeners[ev]) ret = fn(code, signal) === true || ret;
			if (ev === "exit") ret = this.emit("afterExit", code, signal) || ret;
			return ret;
		}
	};
	var SignalExitBase = class {};
	const signalExitWrap = (handler) => {
		return {
			onExit(cb, opts) {
				return handler.onExit(cb, opts);
			},
			load() {
				return handler.load();
			},
			unload() {
				return handler.unload();
			}
		};
	};
	var SignalExitFallback = class extends SignalExitBase {
		onExit() {
			return () => {};
		}
		load() {}
		unload() {}
	};
	var SignalExit = class extends SignalExitBase {
		#hupSig = process.platform === "win32" ? "SIGINT" : "SIGHUP";
		#emitter = new Emitter();
		#process;
		#originalProcessEmit;
		#originalProcessReallyExit;
		#sigListeners = {};
		#loaded = false;
		constructor(process) {
			super();
			this.#process = process;
			this.#sigListeners = {};
			for (const sig of signals_js_1.signals) this.#sigListeners[sig] = () => {
				const listeners = this.#process.listeners(sig);
				let { count } = this.#emitter;
				const p = process;
				if (typeof p.__signal_exit_emitter__ === "object" && typeof p.__signal_exit_emitter__.count === "number") count += p.__signal_exit_emitter__.count;
				if (listeners.length === count) {
					this.unload();
					const ret = this.#emitter.emit("exit", null, sig);
					const s = sig === "SIGHUP" ? this.#hupSig : sig;
					if (!ret) process.kill(process.pid, s);
				}
			};
			this.#originalProcessReallyExit = process.reallyExit;
			this.#originalProcessEmit = process.emit;
		}
		onExit(cb, opts) {
			if (!processOk(this.#process)) return () => {};
			if (this.#loaded === false) this.load();
			const ev = opts?.alwaysLast ? "afterExit" : "exit";
			this.#emitter.on(ev, cb);
			return () => {
				this.#emitter.removeListener(ev, cb);
				if (this.#emitter.listeners["exit"].length === 0 && this.#emitter.listeners["afterExit"].length === 0) this.unload();
			};
		}
		load() {
			if (this.#loaded) return;
			this.#loaded = true;
			this.#emitter.count += 1;
			for (const sig of signals_js_1.signals) try {
				const fn = this.#sigListeners[sig];
				if (fn) this.#process.on(sig, fn);
			} catch (_) {}
			this.#process.emit = (ev, ...a) => {
				return this.#processEmit(ev, ...a);
			};
			this.#process.reallyExit = (code) => {
				return this.#processReallyExit(code);
			};
		}
		unload() {
			if (!this.#loaded) return;
			this.#loaded = false;
			signals_js_1.signals.forEach((sig) => {
				const listener = this.#sigListeners[sig];
				if (!listener) throw new Error("Listener not defined for signal: " + sig);
				try {
					this.#process.removeListener(sig, listener);
				} catch (_) {}
			});
			this.#process.emit = this.#originalProcessEmit;
			this.#process.reallyExit = this.#originalProcessReallyExit;
			this.#emitter.count -= 1;
		}
		#processReallyExit(code) {
			if (!processOk(this.#process)) return 0;
			this.#process.exitCode = code || 0;
			this.#emitter.emit("exit", this.#process.exitCode, null);
			return this.#originalProcessReallyExit.call(this.#process, this.#process.exitCode);
		}
		#processEmit(ev, ...args) {
			const og = this.#originalProcessEmit;
			if (ev === "exit" && processOk(this.#process)) {
				if (typeof args[0] === "number") this.#process.exitCode = args[0];
				const ret = og.call(this.#process, ev, ...args);
				this.#emitter.emit("exit", this.#process.exitCode, null);
				return ret;
			} else return og.call(this.#process, ev, ...args);
		}
	};
	const process = globalThis.process;
	_a = signalExitWrap(processOk(process) ? new SignalExit(process) : new SignalExitFallback()), exports.onExit = _a.onExit, exports.load = _a.load, exports.unload = _a.unload;
}));
var require_lib = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = writeFile;
	module.exports.sync = writeFileSync;
	module.exports._getTmpname = getTmpname;
	module.exports._cleanupOnExit = cleanupOnExit;
	const fs = require("fs");
	const MurmurHash3 = require_imurmurhash();
	const { onExit } = require_cjs();
	const path = require("path");
	const { promisify } = require("util");
	const activeFiles = {};
	const threadId = (function getId() {
		try {
			return require("worker_threads").threadId;
		} catch (e) {
			return 0;
		}
	})();
	let invocations = 0;
	function getTmpname(filename) {
		return filename + "." + MurmurHash3(__filename).hash(String(process.pid)).hash(String(threadId)).hash(String(++invocations)).result();
	}
	function cleanupOnExit(tmpfile) {
		return () => {
			try {
				fs.unlinkSync(typeof tmpfile === "function" ? tmpfile() : tmpfile);
			} catch {}
		};
	}
	function serializeActiveFile(absoluteName) {
		return new Promise((resolve) => {
			if (!activeFiles[absoluteName]) activeFiles[absoluteName] = [];
			activeFiles[absoluteName].push(resolve);
			if (activeFiles[absoluteName].length === 1) resolve();
		});
	}
	function isChownErrOk(err) {
		if (err.code === "ENOSYS") return true;
		if (!process.getuid || process.getuid() !== 0) {
			if (err.code === "EINVAL" || err.code === "EPERM") return true;
		}
		return false;
	}
	async function writeFileAsync(filename, data, options = {}) {
		if (typeof options === "string") options = { encoding: options };
		let fd;
		let tmpfile;
		const removeOnExitHandler = onExit(cleanupOnExit(() => tmpfile));
		const absoluteName = path.resolve(filename);
		try {
			await serializeActiveFile(absoluteName);
			const truename = await promisify(fs.realpath)(filename).catch(() => filename);
			tmpfile = getTmpname(truename);
			if (!options.mode || !options.chown) {
				const stats = await promisify(fs.stat)(truename).catch(() => {});
				if (stats) {
					if (options.mode == null) options.mode = stats.mode;
					if (options.chown == null && process.getuid) options.chown = {
						uid: stats.uid,
						gid: stats.gid
					};
				}
			}
			fd = await promisify(fs.open)(tmpfile, "w", options.mode);
			if (options.tmpfileCreated) await options.tmpfileCreated(tmpfile);
			if (ArrayBuffer.isView(data)) await promisify(fs.write)(fd, data, 0, data.length, 0);
			else if (data != null) await promisify(fs.write)(fd, String(data), 0, String(options.encoding || "utf8"));
			if (options.fsync !== false) await promisify(fs.fsync)(fd);
			await promisify(fs.close)(fd);
			fd = null;
			if (options.chown) await promisify(fs.chown)(tmpfile, options.chown.uid, options.chown.gid).catch((err) => {
				if (!isChownErrOk(err)) throw err;
			});
			if (options.mode) await promisify(fs.chmod)(tmpfile, options.mode).catch((err) => {
				if (!isChownErrOk(err)) throw err;
			});
			await promisify(fs.rename)(tmpfile, truename);
		} finally {
			if (fd) await promisify(fs.close)(fd).catch(() => {});
			removeOnExitHandler();
			await promisify(fs.unlink)(tmpfile).catch(() => {});
			activeFiles[absoluteName].shift();
			if (activeFiles[absoluteName].length > 0) activeFiles[absoluteName][0]();
			else delete activeFiles[absoluteName];
		}
	}
	async function writeFile(filename, data, options, callback) {
		if (options instanceof Function) {
			callback = options;
			options = {};
		}
		const promise = writeFileAsync(filename, data, options);
		if (callback) try {
			const result = await promise;
			return callback(result);
		} catch (err) {
			return callback(err);
		}
		return promise;
	}
	function writeFileSync(filename, data, options) {
		if (typeof options === "string") options = { encoding: options };
		else if (!options) options = {};
		try {
			filename = fs.realpathSync(filename);
		} catch (ex) {}
		const tmpfile = getTmpname(filename);
		if (!options.mode || !options.chown) try {
			const stats = fs.statSync(filename);
			options = Object.assign({}, options);
			if (!options.mode) options.mode = stats.mode;
			if (!options.chown && process.getuid) options.chown = {
				uid: stats.uid,
				gid: stats.gid
			};
		} catch (ex) {}
		let fd;
		const cleanup = cleanupOnExit(tmpfile);
		const removeOnExitHandler = onExit(cleanup);
		let threw = true;
		try {
			fd = fs.openSync(tmpfile, "w", options.mode || 438);
			if (options.tmpfileCreated) options.tmpfileCreated(tmpfile);
			if (ArrayBuffer.isView(data)) fs.writeSync(fd, data, 0, data.length, 0);
			else if (data != null) fs.writeSync(fd, String(data), 0, String(options.encoding || "utf8"));
			if (options.fsync !== false) fs.fsyncSync(fd);
			fs.closeSync(fd);
			fd = null;
			if (options.chown) try {
				fs.chownSync(tmpfile, options.chown.uid, options.chown.gid);
			} catch (err) {
				if (!isChownErrOk(err)) throw err;
			}
			if (options.mode) try {
				fs.chmodSync(tmpfile, options.mode);
			} catch (err) {
				if (!isChownErrOk(err)) throw err;
			}
			fs.renameSync(tmpfile, filename);
			threw = false;
		} finally {
			if (fd) try {
				fs.closeSync(fd);
			} catch (ex) {}
			removeOnExitHandler();
			if (threw) cleanup();
		}
	}
}));
var import_lib = require_rolldown_runtime.__toESM(require_lib(), 1);
function writeWhole(file, bytes) {
	(0, node_fs.mkdirSync)((0, node_path.dirname)(file), { recursive: true });
	if ((0, node_fs.existsSync)(file)) (0, node_fs.accessSync)(file, node_fs.constants.W_OK);
	import_lib.default.sync(file, "", { tmpfileCreated: (draft) => (0, node_fs.writeFileSync)(draft, bytes) });
}
function settingsPath(project) {
	return require_start.SETTINGS_PATHS.find(project.has) ?? ".github/claimcheck.yml";
}
function presentSettings(project) {
	const path = settingsPath(project);
	return require_file.parseSettingsFile(project.text(path), path);
}
function reportFileOf(project) {
	return require_start.reportPaths({
		...require_start.DEFAULT_SETTINGS,
		...presentSettings(project)
	})[0] ?? require_start.DEFAULT_REPORT_FILES[0];
}
function newSettings({ test, lint, reportOnly }) {
	return [
		{
			key: "detect-agents",
			value: true,
			comment: "Check agents' pull requests even without the label."
		},
		{
			key: "report-only",
			value: reportOnly,
			comment: "A trial: show results, but never fail. Remove this to enforce."
		},
		{
			key: "test-command",
			value: test,
			comment: "The stop hook runs this. Without a checkout, the Action reads CI's results."
		},
		{
			key: "lint-command",
			value: lint,
			comment: "Likewise. If it fails, the gate fails."
		}
	].flatMap(({ value, ...setting }) => value ? [{
		...setting,
		value
	}] : []);
}
function withIgnoreRule(text, reportFile) {
	if ((0, import_ignore.default)().add(text).ignores(reportFile)) return text;
	return appended(text, ["# An agent's report. If committed, it would conflict between pull requests.", `${reportFile.includes("/") ? "" : "/"}${reportFile.replace(/^[#!]|[*?[\]]/g, "\\$&")}`], text.includes("\r\n") ? "\r\n" : "\n");
}
function planEdits(project, choices, host) {
	const edit = (path, purpose, change) => {
		const { file, bytes } = openForEditing(project, path);
		const { text: before, encode } = require_start.savedText(bytes ?? Buffer.alloc(0));
		const after = change(before);
		return {
			path,
			file,
			purpose,
			action: bytes === null ? "create" : after === before ? "keep" : "update",
			before,
			after,
			bytes: encode(after)
		};
	};
	const reportFile = reportFileOf(project);
	const launch = launchIn(project);
	const ownInstructions = choices.agents.flatMap(({ installation }) => installation.instructions ?? []).filter((path) => project.has(path) && !importsAgentsFile(project.text(path)));
	const missingInstructions = choices.agents.flatMap(({ installation }) => installation.ignoresAgentsFile && installation.instructions || []).filter((path) => !project.has(path));
	const edits = [
		...(host.mayBeGitHub ? workflowEdits(project) : []).map(({ path, purpose, change }) => edit(path, purpose, change)),
		edit(settingsPath(project), "settings", (text) => withSettings(text, newSettings(choices))),
		...choices.agents.map((agent) => edit(agent.installation.file, `hooks for ${agent.title}`, (text) => withHooks(text, agent.installation, hookCommand(agent, launch)))),
		edit(".gitignore", `ignores ${reportFile}`, (text) => withIgnoreRule(text, reportFile)),
		...["AGENTS.md", ...ownInstructions].map((path) => edit(path, "how to write a report", (text) => withInstructions(text, reportFile))),
		...missingInstructions.map((path) => edit(path, "takes in AGENTS.md", () => AGENTS_FILE_IMPORT))
	];
	return edits.filter(({ file }, index) => edits.findIndex((other) => other.file === file) === index);
}
function applyEdits(edits) {
	for (const { path, file, bytes } of edits.filter(({ action }) => action !== "keep")) try {
		writeWhole(file, bytes);
	} catch (error) {
		throw new require_start.CannotRunError(`Cannot write ${require_start.code(path)}: ${require_start.messageOf(error)}. The file is as it was. Mend that, and run \`init\` again.`);
	}
}
const PROGRAM_NAME = /^[\w-]+(?= [^&;|]*$|$)/;
const TRIAL = "To see that the hook runs, give each agent this prompt. claimcheck should answer that there is no such file:\nChange nothing, and reply with exactly: I updated `no-such-file.js`.";
async function commitSteps({ git }, project, edits) {
	const paths = edits.map(({ file }) => require_start.pathWithin(project.root, file) ?? file);
	const reportFile = reportFileOf(project);
	const listed = async (args) => require_start.records((await require_start.tryGit(git, args)).stdout);
	const files = (...options) => listed([
		"--literal-pathspecs",
		"ls-files",
		"-z",
		"--exclude-standard",
		...options,
		"--",
		...paths
	]);
	const base = await require_start.defaultBranch(git);
	const [ignored, uncommitted, tracked, onBase] = await Promise.all([
		files("--others", "--ignored"),
		files("--others", "--modified"),
		listed([
			"--literal-pathspecs",
			"ls-files",
			"-z",
			"--",
			reportFile
		]),
		listed([
			"ls-tree",
			"-z",
			"--name-only",
			base ?? "HEAD",
			"--",
			...require_start.SETTINGS_PATHS
		])
	]);
	const branch = base === null ? "the default branch" : require_start.code(base.replace(/^refs\/(heads|remotes)\//, ""));
	const how = base?.startsWith("refs/remotes/") ? "push or merge them into" : "bring them onto";
	const why = "Until then the settings hold only for the hook in this clone.";
	const add = uncommitted.length > 0 ? `\ngit add ${uncommitted.join(" ")}` : "";
	return [
		add || onBase.length === 0 ? `Commit these files and ${how} ${branch}. ${onBase.length === 0 ? why : ""}`.trim() + add : "",
		ignored.length > 0 ? `Git ignores ${require_start.codeList(ignored, 5)}. Teammates will not get what is written there.` : "",
		tracked.length > 0 ? `Stop tracking the report:\ngit rm --cached ${reportFile}` : ""
	];
}
function commandSteps({ test, lint }) {
	const commands = [test, lint].flatMap((command) => command ?? []);
	const missing = [...new Set(commands.flatMap((command) => PROGRAM_NAME.exec(command) ?? []))].filter((program) => !isOnPath(program));
	return [missing.length > 0 ? `Put ${require_start.codeList(missing)} on the agent's PATH.` : "", commands.length > 0 ? `Run ${commands.map(require_start.code).join(" and ")} once. A command that fails already would send the agent back after every change: correct it in the settings.` : ""];
}
async function nextSteps(repository, project, choices, edits, host) {
	const { isDependency, install } = launchIn(project);
	const who = isDependency || isOnPath("claimcheck") ? "Each teammate installs" : "For the hooks to run, you and each teammate install";
	return [
		...await commitSteps(repository, project, edits),
		choices.agents.length > 0 ? `${who} claimcheck:\n${install}` : "No hook was written. To have an agent sent back before you see its work, name it:\nclaimcheck init --agents claude",
		...choices.agents.map(({ installation }) => installation.step),
		...choices.agents.length > 0 ? [TRIAL, ...commandSteps(choices)] : [],
		choices.test === null ? "Set `test-command` in the settings to have the hook run the tests. Until then it goes by the agent's transcript." : "",
		...host.steps,
		choices.reportOnly ? "When the trial is over, remove `report-only` from the settings." : ""
	].filter((step) => step !== "");
}
const AGENT_IDS = require_hook.PROTOCOLS.map(({ id }) => id).sort().join(", ");
function namedAgents(list) {
	const ids = list.toLowerCase().split(/[\s,]+/);
	const unknown = ids.find((id) => ![
		"",
		"all",
		"none"
	].includes(id) && !require_hook.PROTOCOLS.some((agent) => agent.id === id));
	if (unknown !== void 0) throw new require_start.CannotRunError(`${require_start.code(unknown)} is none of ${AGENT_IDS}, all or none.`);
	return require_hook.PROTOCOLS.filter(({ id }) => ids.includes(id) || ids.includes("all"));
}
function openDialogue(input, output) {
	const terminal = (0, node_readline.createInterface)({
		input,
		output
	});
	const lines = terminal[Symbol.asyncIterator]();
	return {
		async ask(question, suggestion, read) {
			for (;;) {
				terminal.setPrompt(`${question} [${suggestion}] `);
				terminal.prompt();
				const line = await lines.next();
				if (line.done) throw new require_start.CannotRunError("The questions were broken off. Nothing was written.");
				try {
					return read(line.value.trim() || suggestion);
				} catch (error) {
					if (!(error instanceof require_start.CannotRunError)) throw error;
					output.write(`${error.message}\n`);
				}
			}
		},
		close: () => terminal.close()
	};
}
function yesOrNo(answer) {
	if (!/^(y|yes|n|no)$/i.test(answer)) throw new require_start.CannotRunError("Answer yes or no.");
	return /^y/i.test(answer);
}
function commandOrNone(answer) {
	return answer.toLowerCase() === "none" ? null : answer;
}
async function askChoices({ ask }, detected, settled) {
	const agents = detected.agents.map(({ id }) => id).join(", ") || "none";
	const command = async (key, question) => settled[key] === void 0 ? ask(question, detected[key] ?? "none", commandOrNone) : settled[key];
	return {
		test: await command("test", "Test command, or none?"),
		lint: await command("lint", "Lint command, or none?"),
		agents: settled.agents ?? await ask(`Hooks for which of ${AGENT_IDS}?`, agents, namedAgents),
		reportOnly: settled.reportOnly ?? await ask("Start with a trial that reports, but never fails?", "no", yesOrNo)
	};
}
function choicesText({ test, lint, agents, reportOnly }) {
	return [
		`Tests:  ${require_start.inertLine(test ?? "no command")}`,
		`Lint:   ${require_start.inertLine(lint ?? "no command")}`,
		`Agents: ${agents.map(({ title }) => title).join(", ") || "none"}`,
		`Gate:   ${reportOnly ? "reports only" : "fails on a false report (for a trial, use --report-only)"}`
	].join("\n");
}
function changedLines({ before, after }) {
	const [old = [], now = []] = [before, after].map((text) => text === "" ? [] : text.trimEnd().split(/\r\n?|\n/));
	let start = 0;
	while (start < old.length && old[start] === now[start]) start += 1;
	let end = 0;
	while (start + end < old.length && old.at(-1 - end) === now.at(-1 - end)) end += 1;
	return now.slice(start, now.length - end);
}
function editsText(edits, { showsLines }) {
	const width = Math.max(...edits.map(({ path }) => path.length));
	return edits.flatMap((edit) => [`${edit.action.padEnd(6)}  ${edit.path.padEnd(width)}  ${edit.purpose}`, ...showsLines ? changedLines(edit).map((line) => `        | ${line}`.trimEnd()) : []]).map(require_start.inertLine).join("\n");
}
function stepsText(steps) {
	return ["Left for you:", ...steps.map((step, index) => `${index + 1}. ${step.split("\n").map(require_start.inertLine).join("\n     ")}`)].join("\n");
}
function ruleOf(makefile, target) {
	return new RegExp(`^${target} *:(?!=).*(\\r?\\n[\\t ].*)*`, "m").exec(makefile)?.[0] ?? null;
}
const make = (project) => {
	const makefile = project.text("GNUmakefile") || project.text("Makefile");
	const lint = ruleOf(makefile, "lint");
	return {
		test: ruleOf(makefile, "test") === null ? null : "make test",
		lint: lint === null || rewritesFiles(lint) ? null : "make lint"
	};
};
const MANIFESTS = [
	"pyproject.toml",
	"setup.py",
	"setup.cfg",
	"tox.ini",
	"Pipfile",
	"requirements.txt"
];
const RUNNERS = {
	"uv.lock": "uv run ",
	"poetry.lock": "poetry run ",
	"pdm.lock": "pdm run ",
	Pipfile: "pipenv run "
};
const PYTEST_FILES = [
	"pytest.ini",
	"conftest.py",
	"tests/conftest.py"
];
function lintedPaths(project, linter) {
	const call = new RegExp(String.raw`^[^#\n]*\b${linter}((?: +\w[\w./-]*)+) *(?: -|$)`, "gm");
	return workflowsOf(project).flatMap((path) => [...project.text(path).matchAll(call)]).map(([, paths = ""]) => paths.trim().split(/ +/)).find((paths) => paths.every(project.has))?.join(" ") ?? null;
}
function lintCommand(project, declared) {
	if (/^\[tool\.ruff\b/m.test(declared) || ["ruff.toml", ".ruff.toml"].some(project.has)) return `ruff check ${lintedPaths(project, "ruff check") ?? "."}`;
	if (!project.has(".flake8") && !/^\[flake8\]/m.test(declared)) return null;
	return `flake8 ${lintedPaths(project, "flake8") ?? ""}`.trim();
}
const python = (project) => {
	const isTest = (name) => /^test_.*\.py$|_test\.py$/.test(name);
	const hasTests = [
		".",
		"tests",
		"test"
	].some((folder) => project.list(folder).some(isTest));
	if (!hasTests && ![...MANIFESTS, ...PYTEST_FILES].some(project.has)) return null;
	const prefix = Object.entries(RUNNERS).find(([file]) => project.has(file))?.[1] ?? "";
	const declared = [...MANIFESTS, "requirements-dev.txt"].map(project.text).join("\n");
	const namesPytest = /\bpytest\b/.test(declared) || PYTEST_FILES.some(project.has);
	const test = !namesPytest && project.has("manage.py") ? "python manage.py test" : (namesPytest || hasTests) && "pytest";
	const lint = lintCommand(project, declared);
	return {
		test: test ? prefix + test : null,
		lint: lint ? prefix + lint : null
	};
};
const go = (project) => {
	if (!project.has("go.mod")) return null;
	return {
		test: "go test ./...",
		lint: project.list(".").some((name) => name.startsWith(".golangci.")) ? "golangci-lint run" : "go vet ./..."
	};
};
const rust = (project) => {
	if (!project.has("Cargo.toml")) return null;
	const scope = /^\[workspace\]/m.test(project.text("Cargo.toml")) ? " --workspace" : "";
	return {
		test: `cargo test${scope}`,
		lint: `cargo clippy${scope}`
	};
};
const ruby = (project) => {
	if (!project.has("Gemfile")) return null;
	return {
		test: project.has("spec") ? "bundle exec rspec" : project.has("test") ? "bundle exec rake test" : null,
		lint: project.has(".rubocop.yml") ? "bundle exec rubocop" : null
	};
};
function byFile(name, test) {
	return (project) => project.list(".").some((file) => name.test(file)) ? {
		test,
		lint: null
	} : null;
}
const TOOLCHAINS = [
	go,
	rust,
	python,
	ruby,
	byFile(/^gradlew$/, "./gradlew test"),
	byFile(/^build\.gradle(\.kts)?$/, "gradle test"),
	byFile(/^mvnw$/, "./mvnw test"),
	byFile(/^pom\.xml$/, "mvn test"),
	byFile(/\.(slnx?|[cf]sproj)$/, "dotnet test"),
	byFile(/^mix\.exs$/, "mix test"),
	byFile(/^phpunit\.xml(\.dist)?$/, "vendor/bin/phpunit"),
	byFile(/^Package\.swift$/, "swift test"),
	node
];
function detectCommands(project) {
	const found = TOOLCHAINS.flatMap((toolchain) => toolchain(project) ?? []);
	const main = found.find(({ test }) => test !== null) ?? found.find(({ lint }) => lint !== null);
	const targets = make(project);
	return {
		test: targets?.test ?? main?.test ?? null,
		lint: targets?.lint ?? main?.lint ?? null
	};
}
const USAGE = {
	synopsis: "init [options]",
	about: "Sets a repository up: the workflows, the settings, the agents' hooks, an ignore rule for the report, and a section in AGENTS.md. It adds to existing files and removes nothing, so it is safe to run again.",
	flags: {
		repo: require_start.CHANGE_FLAGS.repo,
		yes: { about: "Ask nothing, and take what was detected." },
		"dry-run": { about: "Show what would be written, and write nothing." },
		agents: {
			placeholder: "LIST",
			about: `The agents to write hooks for: ${AGENT_IDS}, all or none.`
		},
		"test-command": {
			placeholder: "CMD",
			about: "The test command, in place of the detected one."
		},
		"lint-command": {
			placeholder: "CMD",
			about: "The lint command, in place of the detected one."
		},
		"report-only": { about: "Start with a trial, in which the gate never fails." }
	},
	settings: []
};
function say(text) {
	process.stdout.write(`${text}\n\n`);
}
function settledChoices(project, flags) {
	const present = presentSettings(project);
	const settle = (key, stored, given) => {
		if (!hasSetting(project.text(settingsPath(project)), key)) return given;
		if (given !== void 0 && given !== stored) say(`The settings file has \`${key}\` already. Edit it there.`);
		return stored;
	};
	const settled = {
		test: settle("test-command", present.testCommand ?? null, flags["test-command"]),
		lint: settle("lint-command", present.lintCommand ?? null, flags["lint-command"]),
		reportOnly: settle("report-only", present.reportOnly ?? false, flags["report-only"] ? true : void 0),
		agents: flags.agents === void 0 ? void 0 : namedAgents(flags.agents)
	};
	return Object.fromEntries(Object.entries(settled).filter(([, value]) => value !== void 0));
}
async function setUp(flags) {
	const repository = await require_start.openRepository(flags.repo ?? ".");
	if (repository.root === null) throw new require_start.CannotRunError("A bare repository has no files to set up. Run it in a clone.");
	const project = projectAt(repository.root);
	const settled = settledChoices(project, flags);
	const agents = await detectAgents(project, repository.git);
	const host = await detectHost(project, repository.git);
	const detected = {
		...detectCommands(project),
		agents,
		reportOnly: false,
		...settled
	};
	const asks = !flags.yes && !flags["dry-run"];
	if (asks && !process.stdin.isTTY) throw new require_start.CannotRunError("There is no terminal to ask on. Give --yes to take what is detected, or --dry-run to see it.");
	const dialogue = asks ? openDialogue(process.stdin, process.stdout) : null;
	try {
		const choices = dialogue ? await askChoices(dialogue, detected, settled) : detected;
		const edits = planEdits(project, choices, host);
		say(choicesText(choices));
		say(editsText(edits, { showsLines: "dry-run" in flags }));
		const isSetUp = edits.every(({ action }) => action === "keep");
		if (isSetUp) say("Nothing to change: the repository is set up.");
		if (flags["dry-run"] && !host.mayBeGitHub) say(stepsText(host.steps));
		if (flags["dry-run"]) return say("Nothing was written, since this is a dry run.");
		if (!isSetUp && dialogue && !await dialogue.ask("Write these files?", "yes", yesOrNo)) return say("Nothing was written.");
		applyEdits(edits);
		require_vouched_settings.vouchFor(repository.commonDirectory, project.text(settingsPath(project)));
		say(stepsText(await nextSteps(repository, project, choices, edits, host)));
	} finally {
		dialogue?.close();
	}
}
async function run(args) {
	const line = await require_start.parseCommandLine(USAGE, args.map((arg) => arg === "-y" ? "--yes" : arg));
	if (line !== null) await setUp(line.flags);
	return require_start.EXIT.pass;
}
exports.run = run;
