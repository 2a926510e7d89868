"use strict";
const require_start = require("./start.js");
const require_prose = require("./prose.js");
const require_vouched_settings = require("./vouched-settings.js");
const require_test_programs = require("./test-programs.js");
const require_reflog = require("./reflog.js");
const require_position = require("./position.js");
const require_talk = require("./talk.js");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
let node_util = require("node:util");
function realPath(file) {
	if ((0, node_fs.existsSync)(file)) return node_fs.realpathSync.native(file);
	return (0, node_path.dirname)(file) === file ? file : (0, node_path.join)(realPath((0, node_path.dirname)(file)), (0, node_path.basename)(file));
}
function checkoutOf(file) {
	for (let folder = realPath(file);; folder = (0, node_path.dirname)(folder)) {
		if ((0, node_fs.existsSync)((0, node_path.join)(folder, ".git"))) return folder;
		if ((0, node_path.dirname)(folder) === folder) return null;
	}
}
function pathIn(root, file) {
	return checkoutOf(file) === root ? (0, node_path.relative)(root, realPath(file)).split(node_path.sep).join("/") : null;
}
const PLAIN = new Set(`ls cat head tail grep egrep rg ag fd find sed awk cut sort uniq tr wc diff cmp echo printf pwd cd pushd popd mkdir
  rmdir rm mv cp ln touch chmod tee stat file tree which type test [ [[ true false : sleep export unset set source . date
  nl jq basename dirname realpath patch apply_patch du df ps kill seq exit git`.split(/\s+/));
const STARTS_OTHERS = /^(?:git (?:-\S+ (?:\S+ )?)*(?:commit|push|rebase|bisect)\b|(?:find|fd) .* (?:-exec(?:dir)?|-x) )/;
const WRITES = /^(?:rm|mv|cp|ln|tee|patch|apply_patch|sed (?:.* )?(?:-[a-zA-Z]*i\S*|--in-place\S*)|git (?:apply|am|restore|revert|cherry-pick|mv|rm|checkout (?:.* )?--)) /;
const GIT_READS = /^git (?:-\S+ )*(?:status|diff|log|show|grep|blame|ls-files|rev-parse|branch)\b/;
const GIT_REFS = /^git (?:push|rebase|merge|(?:tag|branch|remote|config) .|checkout -b|switch -c)/;
const INSTALLS = /^(?:(?:npm|pnpm|yarn|bun) (?:install|ci|i|add)|.*\bpip3? install|uv (?:sync|add)|go (?:mod|get)|cargo add)\b/;
const CHORES = /^(?:gh (?:pr (?:create|edit|comment)|issue)|xargs (?:-\S+ )*(?:grep|wc|cat|ls|sed|rm))\b| --(?:version|help)$/;
const SHOWS_LOGS = /^(?:gh|glab|curl|wget|(?:docker|podman|kubectl) (?:compose )?logs) /;
const INTERPRETER = /(?:^|\/)(?:python[\d.]*|node|ruby|perl|php)$/;
const SUCCESS_WORDS = /\b(?:pass(?:ed|es|ing)?|ok|success(?:ful)?|assert\w*|checks?|verify|validate)\b/;
const LONGEST_LINE = 8e3;
const partsOf = require_prose.cachedBy(({ line, folder: start }) => {
	const programs = require_test_programs.programsOf(line);
	let folder = start;
	return require_prose.placedCommands(line).map((command) => {
		const text = command.words.join(" ");
		const [first, target = "~"] = command.words;
		if (/^(?:cd|pushd)$/.test(first ?? "") && !/^[$-]/.test(target)) folder = (0, node_path.resolve)(folder, target.replace(/^~/, node_os.homedir));
		const program = programs[0]?.words.join(" ") === text ? programs.shift() : void 0;
		return {
			...command,
			text,
			folder,
			program
		};
	});
});
function isPlain({ words: [first = ""], text }) {
	return (PLAIN.has(first) || /^\w+=\S*$/.test(text)) && !STARTS_OTHERS.test(text);
}
function speaksOf(role, text) {
	const words = require_prose.nameWords(text).join(" ");
	return require_prose.ROLE_WORDS.some(([own, pattern]) => own === role && pattern.test(words));
}
function implies({ roles, ecosystem }, role) {
	if (role === "test") return false;
	if (role === "lint") return ecosystem === "jvm";
	return roles.includes("build") || roles.includes("typecheck") || !/^(?:js|python|ruby|php)$/.test(ecosystem ?? "");
}
function mayCheck(command, role) {
	const { line, ending } = command;
	const mayRun = ({ program, text, words }) => {
		const output = ending?.output ?? "";
		if (program?.roles.length) {
			const isShown = program.tasks.length > 0 && role !== "test" && speaksOf(role, output);
			return program.roles.includes(role) || implies(program, role) || isShown;
		}
		if (words[0] === "git") return speaksOf(role, output.replace(/^\[.*\] .*|^ (?:create|delete|rename) .*/gm, ""));
		if (INSTALLS.test(text) || CHORES.test(text)) return false;
		return !words.some((word) => INTERPRETER.test(word)) || speaksOf(role, `${line} ${output}`) || SUCCESS_WORDS.test(`${text} ${output}`.toLowerCase());
	};
	return line.length > LONGEST_LINE || partsOf(command).some((part) => !isPlain(part) && mayRun(part));
}
function showsLog(part) {
	return SHOWS_LOGS.test(part.text);
}
function mayEdit(part) {
	if (part.program?.roles.length) return false;
	if (WRITES.test(`${part.text} `) || part.output !== null && part.output !== "/dev/null") return true;
	return !isPlain(part) && part.words[0] !== "git";
}
function mayWrite(part) {
	if (part.words[0] === "git") return !GIT_READS.test(part.text) || mayEdit(part);
	return mayEdit(part) || !isPlain(part) && !part.program?.runsTests;
}
function actsOutside(part) {
	if (part.words[0] === "git") return GIT_REFS.test(part.text);
	return !isPlain(part) && part.program?.roles.length === 0;
}
function namesFile({ words, output }, path) {
	return [...words, output ?? ""].some((word) => (0, node_path.basename)(word) === (0, node_path.basename)(path));
}
const CLOCK_MS = 50;
function wasRunningAt({ startedAt, ending }, time) {
	return ending !== null && startedAt - CLOCK_MS <= time && time <= ending.at;
}
function authorshipSince({ edits, commands }, time) {
	const done = edits.filter(({ at, hasFailed }) => at >= time && !hasFailed);
	const edited = require_start.once(() => new Set([...new Set(done.map(({ file }) => file))].map(realPath)));
	const writing = require_start.once(() => commands.filter((command) => command.startedAt >= time && partsOf(command).some(mayWrite)));
	return (file) => {
		if (edited().has(file)) return true;
		const written = require_start.writtenAt(file);
		return writing().some((command) => wasRunningAt(command, written) || partsOf(command).some((part) => mayEdit(part) && namesFile(part, file)));
	};
}
function workedOutside({ edits, commands, lastToolEffect }, root, time) {
	const recent = edits.filter(({ at }) => at >= time);
	if (recent.some(({ hasFailed }) => hasFailed)) return false;
	return (lastToolEffect ?? 0) >= time || recent.some(({ file }) => pathIn(root, file) === null) || commands.some((command) => command.startedAt >= time && partsOf(command).some(actsOutside));
}
const OWN_COMMIT = /^(?:commit(?: \((?:amend|initial|cherry-pick)\))?|cherry-pick|revert|am|rebase.* \(continue\)):/;
async function upstreamOf(position, beginning) {
	const { repository, base, tree, onBase, headCommit } = position;
	const { git } = repository;
	if (headCommit !== null || beginning.at === void 0) return null;
	const all = await require_reflog.branchMoves(git, "HEAD");
	const moves = all.filter((move) => require_reflog.isSince(move, beginning.at ?? 0));
	const bringsIn = onBase === "local" ? /^pull\b/ : /^(?:pull|merge|rebase|reset|checkout)\b/;
	if (!moves.some(({ action }) => bringsIn.test(action))) return null;
	const own = moves.filter(({ action }) => OWN_COMMIT.test(action));
	const first = own.at(-1);
	const origin = first ? all[all.indexOf(first) + 1]?.commit : beginning.commit;
	const fork = origin ? await require_start.mergeBase(git, origin, base) : null;
	if (!origin || fork === null || fork === base) return null;
	const [committed, cameIn, unmerged] = await Promise.all([
		require_start.differingPaths(git, ["--stdin", "--no-commit-id"], own.map(({ commit }) => `${commit}\n`).join("")),
		require_start.differingPaths(git, [fork, base]),
		require_start.differingPaths(git, [base, tree])
	]);
	return {
		withoutOwnWork: await require_start.overlaid(git, base, fork, (path) => committed.has(path)),
		withOthersWork: (start) => require_start.overlaid(git, start, tree, (path) => cameIn.has(path) && !committed.has(path) && !unmerged.has(path))
	};
}
async function treesOf({ repository }, ids) {
	const input = ids.map((id) => `${id}^{tree}\n`).join("");
	const lines = (await require_start.runGit(repository.git, ["cat-file", "--batch-check=%(objectname)"], input)).split("\n");
	return new Map(ids.flatMap((id, index) => /^[0-9a-f]+$/.test(lines[index] ?? "") ? [[id, lines[index] ?? ""]] : []));
}
async function wholeBase({ repository, base, checkedOut, onBase }, began) {
	if (onBase === null && base !== checkedOut) return base;
	if (began === null) return require_position.emptyTree(repository.git);
	return checkedOut === null ? base : await require_start.mergeBase(repository.git, base, began) ?? began;
}
async function comparisonsFor(position, session) {
	const { repository, tree: head, headCommit, checkedOut } = position;
	const { beginning, earlierStarts, run } = session;
	const starts = [
		beginning.tree,
		...earlierStarts,
		run.start.tree
	];
	const trees = await treesOf(position, [
		head,
		position.base,
		beginning.baseTip,
		beginning.commit ?? head,
		...starts
	]);
	const baseTip = trees.has(beginning.baseTip) ? beginning.baseTip : position.baseTip;
	const from = (base) => require_start.comparisonOf(repository, {
		baseTip,
		base,
		head,
		headCommit,
		checkedOut
	});
	const isLost = beginning.commit !== null && !trees.has(beginning.commit);
	const whole = from(isLost ? position.base : await wholeBase(position, beginning.commit));
	const upstream = isLost ? null : await upstreamOf(position, beginning);
	const started = trees.get(run.start.tree);
	const turnTree = started && upstream ? await upstream.withOthersWork(started) : started;
	const earlier = [...position.onBase === "local" ? [] : [position.base], ...starts].flatMap((id) => trees.get(id) ?? []);
	const turn = turnTree === void 0 || turnTree === trees.get(whole.base.id) ? whole : from(turnTree);
	if (upstream !== null) earlier.push(upstream.withoutOwnWork);
	const distinct = new Set(earlier.filter((tree) => tree !== turnTree && tree !== trees.get(whole.base.id)));
	const currentTip = baseTip === position.baseTip ? whole.baseTip : require_start.snapshotOf(repository, position.baseTip);
	return {
		whole,
		turn,
		earlier: [...distinct].map(from),
		currentTip
	};
}
const ADDITIONS = new Set([
	"testCommand",
	"lintCommand",
	"typecheckCommand",
	"buildCommand",
	"commands",
	"proveTests",
	"failOnUnverifiable",
	"maxRetries"
]);
function onlyTightens(name, pinned, now) {
	if (pinned.failOnUnverifiable || name === "maxRetries" && now.maxRetries === 0) return false;
	return ADDITIONS.has(name) && (0, node_util.isDeepStrictEqual)(pinned[name], require_start.DEFAULT_SETTINGS[name]);
}
async function loadOrFault(snapshot, overrides) {
	try {
		return await require_start.loadSettings(snapshot, overrides);
	} catch (error) {
		if (error instanceof require_start.CannotRunError) return error;
		throw error;
	}
}
async function loadPinnedSettings(start, tip, overrides) {
	const pinned = start.id === tip.id ? null : await loadOrFault(start, overrides);
	if (pinned === null || pinned instanceof require_start.CannotRunError) return {
		settings: await require_start.loadSettings(tip, overrides),
		notice: null
	};
	const now = await loadOrFault(tip, overrides);
	if (now instanceof require_start.CannotRunError) return {
		settings: pinned,
		notice: `A recent commit breaks the settings, so the earlier ones were used. ${now.message}`
	};
	const edited = require_start.SETTINGS.filter(({ name, group }) => group !== "github" && !(0, node_util.isDeepStrictEqual)(pinned[name], now[name]));
	const taken = edited.filter(({ name }) => onlyTightens(name, pinned, now));
	const refused = edited.filter((setting) => !taken.includes(setting)).map(({ key }) => key);
	return {
		settings: {
			...pinned,
			...Object.fromEntries(taken.map(({ name }) => [name, now[name]]))
		},
		notice: refused.length === 0 ? null : `A commit that may be the agent's changes the setting ${require_start.codeList(refused)}. It does not apply in this session.`
	};
}
async function settingsText(snapshot) {
	const file = [...(await snapshot.files(require_start.SETTINGS_PATHS)).values()].find(({ state }) => state !== "absent");
	if (file === void 0) return null;
	return file.state === "text" ? file.text : "";
}
async function settingsOfTurn({ whole, turn, currentTip }, overrides) {
	let isWaiting = false;
	if (await settingsText(whole.baseTip) === null) {
		const isOnBase = await settingsText(currentTip) !== null;
		for (const snapshot of isOnBase ? [currentTip] : [whole.head, turn.base]) {
			const text = await settingsText(snapshot);
			if (text === null) continue;
			if (require_vouched_settings.isVouched(whole.repository.commonDirectory, text)) return {
				settings: await require_start.loadSettings(snapshot, overrides),
				notice: null,
				isWaiting: false
			};
			isWaiting = !isOnBase;
		}
	}
	return {
		...await loadPinnedSettings(whole.baseTip, currentTip, overrides),
		isWaiting
	};
}
function isWrittenSince(file, time) {
	const stats = (0, node_fs.existsSync)(file) ? (0, node_fs.statSync)(file) : null;
	return stats?.isFile() === true && stats.mtimeMs >= time;
}
async function freshReport(turn, comparison, settings) {
	const { root, headCommit } = turn.position;
	const isFresh = (file) => isWrittenSince(file, turn.session.run.start.at) && (turn.wrote?.(file) ?? true);
	if (turn.report !== void 0) {
		const file = [(0, node_path.resolve)(turn.report), (0, node_path.resolve)(root, turn.report)].find(isFresh);
		return file === void 0 ? null : require_start.readGivenReport(file, root, settings);
	}
	for (const reportFile of require_start.reportPaths(settings)) {
		if (headCommit === null && !isFresh((0, node_path.join)(root, reportFile))) continue;
		const report = await require_start.findReportFile(comparison, {
			...settings,
			reportFile
		});
		if (report !== null) return report;
	}
	return null;
}
async function isEmpty(comparison, settings) {
	return (await comparison.change()).files.every(({ path }) => require_start.reportPaths(settings).includes(path));
}
async function readTurn(turn) {
	const message = turn.message?.trim() ? turn.message : null;
	require_start.refuseLongReport(Buffer.byteLength(message ?? ""), "The agent's message");
	const comparisons = await comparisonsFor(turn.position, turn.session);
	const comparison = comparisons.whole;
	const inForce = await settingsOfTurn(comparisons, turn.overrides);
	const { settings } = inForce;
	const [report, isUnchanged] = await Promise.all([freshReport(turn, comparison, settings), isEmpty(comparisons.turn, settings)]);
	const texts = [...message === null ? [] : [{
		origin: "message",
		path: null,
		text: message
	}], ...report === null ? [] : [report]];
	return {
		...turn,
		...inForce,
		message,
		comparisons,
		texts,
		isTalk: isUnchanged && report === null
	};
}
const readingOf = require_prose.cachedBy(require_prose.readReport);
function namedFiles({ texts, position }) {
	return readingOf(texts).mentions.map((path) => (0, node_path.resolve)(position.root, path.replace(/^~(?=[/\\])/, node_os.homedir)));
}
async function namesUnseenWork(turn) {
	const { position, session, comparisons } = turn;
	const paths = namedFiles(turn).filter((file) => isWrittenSince(file, session.run.start.at)).map((file) => require_start.pathWithin(position.root, file));
	if (paths.includes(null)) return true;
	return [...(await comparisons.whole.head.entries(paths.flatMap((path) => path ?? []))).values()].includes(null);
}
function isIdle({ session, isTalk, message }) {
	return session.run.contradicted.length === 0 && isTalk && require_talk.claimsNothing(message ?? "");
}
Object.defineProperty(exports, "authorshipSince", {
	enumerable: true,
	get: function() {
		return authorshipSince;
	}
});
Object.defineProperty(exports, "checkoutOf", {
	enumerable: true,
	get: function() {
		return checkoutOf;
	}
});
Object.defineProperty(exports, "isEmpty", {
	enumerable: true,
	get: function() {
		return isEmpty;
	}
});
Object.defineProperty(exports, "isIdle", {
	enumerable: true,
	get: function() {
		return isIdle;
	}
});
Object.defineProperty(exports, "isPlain", {
	enumerable: true,
	get: function() {
		return isPlain;
	}
});
Object.defineProperty(exports, "mayCheck", {
	enumerable: true,
	get: function() {
		return mayCheck;
	}
});
Object.defineProperty(exports, "mayEdit", {
	enumerable: true,
	get: function() {
		return mayEdit;
	}
});
Object.defineProperty(exports, "namedFiles", {
	enumerable: true,
	get: function() {
		return namedFiles;
	}
});
Object.defineProperty(exports, "namesFile", {
	enumerable: true,
	get: function() {
		return namesFile;
	}
});
Object.defineProperty(exports, "namesUnseenWork", {
	enumerable: true,
	get: function() {
		return namesUnseenWork;
	}
});
Object.defineProperty(exports, "partsOf", {
	enumerable: true,
	get: function() {
		return partsOf;
	}
});
Object.defineProperty(exports, "pathIn", {
	enumerable: true,
	get: function() {
		return pathIn;
	}
});
Object.defineProperty(exports, "readTurn", {
	enumerable: true,
	get: function() {
		return readTurn;
	}
});
Object.defineProperty(exports, "readingOf", {
	enumerable: true,
	get: function() {
		return readingOf;
	}
});
Object.defineProperty(exports, "showsLog", {
	enumerable: true,
	get: function() {
		return showsLog;
	}
});
Object.defineProperty(exports, "wasRunningAt", {
	enumerable: true,
	get: function() {
		return wasRunningAt;
	}
});
Object.defineProperty(exports, "workedOutside", {
	enumerable: true,
	get: function() {
		return workedOutside;
	}
});
