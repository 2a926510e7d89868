"use strict";
const require_gate = require("./gate.js");
const require_start = require("./start.js");
const require_read_turn = require("./read-turn.js");
let node_path = require("node:path");
const require_reflog = require("./reflog.js");
const require_hook = require("./hook.js");
let node_fs = require("node:fs");
const require_position = require("./position.js");
const require_talk = require("./talk.js");
const require_command_choice = require("./command-choice.js");
async function contractTip({ whole, turn, currentTip }, settings) {
	const path = node_path.posix.normalize((settings.contract ?? "CONTRACT.md").replaceAll("\\", "/"));
	if (whole.baseTip.id === currentTip.id || !require_start.isRepositoryPath(path)) return whole.baseTip;
	const [pinned, atTurnStart, now] = await Promise.all([
		whole.baseTip,
		turn.base,
		currentTip
	].map(async (snapshot) => {
		const entries = await snapshot.entries([path, require_start.TASK_CONTRACTS]);
		return `${entries.get(path)?.id} ${entries.get(require_start.TASK_CONTRACTS)?.id}`;
	}));
	return now !== pinned && now === atTurnStart ? currentTip : whole.baseTip;
}
const MAX_PLACES = 10;
function unlessUnreadable(error) {
	if (error instanceof require_start.CannotRunError) return null;
	throw error;
}
async function otherWorktrees(own) {
	return (await require_start.runGit(own.repository.git, [
		"worktree",
		"list",
		"--porcelain"
	])).split("\n\n").flatMap((entry) => {
		const path = /^worktree (.+)/.exec(entry)?.[1];
		const folder = (0, node_path.resolve)(path ?? own.root);
		if (folder === own.root || /^(?:bare$|prunable)/m.test(entry) || !(0, node_fs.existsSync)(folder)) return [];
		const branch = /^branch refs\/heads\/(.+)/m.exec(entry)?.[1] ?? null;
		const open = async () => require_position.locate(await require_start.openRepository(folder), { base: own.baseName });
		return [{
			folder,
			branch,
			locate: () => open().catch(unlessUnreadable)
		}];
	});
}
async function otherClones(own, files, worktrees) {
	const folders = new Set([...new Set(files)].flatMap((file) => require_read_turn.checkoutOf(file) ?? []));
	const isOther = (folder) => !`${own.root}${node_path.sep}`.startsWith(folder + node_path.sep) && !worktrees.some((worktree) => worktree.folder === folder);
	const others = [...folders].filter(isOther);
	const submodules = others.length > 0 ? (await require_start.submodulesOf(own.repository.git)).map((path) => (0, node_path.resolve)(own.root, path)) : [];
	return others.filter((folder) => !submodules.includes(folder)).map((folder) => {
		const open = async () => require_position.locate(await require_start.openRepository(folder), {});
		return {
			folder,
			branch: null,
			isClone: true,
			locate: () => open().catch(unlessUnreadable)
		};
	});
}
async function atBranch(own, ref, commit) {
	const { git } = own.repository;
	const base = await require_start.mergeBase(git, own.baseTip, commit);
	if (base === null) return null;
	const [changed, unmerged] = await Promise.all([require_start.differingPaths(git, [base, commit]), require_start.differingPaths(git, [own.baseTip, commit])]);
	if (![...changed].some((path) => unmerged.has(path))) return null;
	return {
		...own,
		tree: commit,
		headCommit: commit,
		checkedOut: commit,
		branch: ref,
		base,
		onBase: null
	};
}
async function otherPlaces(own, time, touched, isNamed) {
	const [worktrees, listing] = await Promise.all([otherWorktrees(own), require_start.runGit(own.repository.git, [
		"for-each-ref",
		"--sort=-committerdate",
		"--format=%(objectname) %(committerdate:unix) %(refname:lstrip=2)",
		"refs/heads"
	])]);
	const recent = listing.split("\n").map((line) => line.split(" ")).filter(([, seconds]) => (Number(seconds) + 1) * 1e3 > time);
	const left = recent.flatMap(([commit = "", , branch = ""]) => {
		const ref = `refs/heads/${branch}`;
		if (ref === own.branch || worktrees.some((worktree) => worktree.branch === branch)) return [];
		return [{
			folder: null,
			branch,
			locate: () => atBranch(own, ref, commit)
		}];
	});
	const all = [
		...await otherClones(own, touched, worktrees),
		...worktrees,
		...left
	];
	const isRecent = ({ branch }) => recent.some(([, , name]) => name === branch);
	return [...new Set([
		...all.filter(isNamed),
		...all.filter(isRecent),
		...all
	])].slice(0, MAX_PLACES);
}
function folderPattern(folder, root) {
	const spellings = [folder, (0, node_path.relative)(root, folder)].filter((way) => /[^./\\]/.test(way)).map((way) => way.split(node_path.sep).map(require_start.literalPattern).join(String.raw`[/\\]`));
	return String.raw`(?<![\w./\\-])(?:\./)?(?:${spellings.join("|")})`;
}
function branchPattern(branch) {
	const name = require_start.literalPattern(branch);
	if (/[^a-z]/i.test(branch)) return String.raw`(?<![\w./-])${name}(?![\w/-])`;
	return String.raw`\`${name}\`|\b(?:branch|worktree) ${name}\b|\b${name} (?:branch|worktree)\b`;
}
function namesPlace(texts, { folder, branch }, own) {
	const isBase = `/${own.baseName}`.endsWith(`/${branch}`);
	const isOuter = folder !== null && own.root.startsWith(folder + node_path.sep);
	return [...folder === null || isOuter ? [] : [String.raw`${folderPattern(folder, own.root)}(?![\w-])`], ...branch === null || isBase ? [] : [branchPattern(branch)]].some((pattern) => texts.some(({ text }) => new RegExp(pattern).test(text)));
}
function seenFrom(folder, texts, { root }) {
	if (folder === null || root.startsWith(folder + node_path.sep)) return [...texts];
	const way = new RegExp(String.raw`${folderPattern(folder, root)}[/\\](?=[\w.])`, "g");
	return texts.map((report) => ({
		...report,
		text: report.text.replace(way, "")
	}));
}
const MAX_NAMED = 200;
function sessionStart({ session }) {
	return Math.min(session.beginning.at ?? session.run.start.at, session.run.start.at);
}
function hitsIn({ texts }, paths) {
	return require_read_turn.readingOf(texts).mentions.filter((mention) => require_gate.matchPaths(mention, paths).length > 0);
}
async function pathsSince({ repository, tree }, start) {
	return (await require_start.diff(repository, [start, tree]).catch(() => [])).map(({ path }) => path);
}
async function asOf(position, time) {
	const { repository, branch, checkedOut, base, headCommit, tree } = position;
	const commit = require_reflog.beforeCommitsSince(await require_reflog.branchMoves(repository.git, branch), time) ?? checkedOut ?? base;
	if (headCommit !== null) return {
		commit,
		tree: commit
	};
	const edited = await require_start.treeAsOf(repository.git, checkedOut ?? base, tree, time);
	return {
		commit,
		tree: commit === checkedOut ? edited : commit
	};
}
async function whyNoCommands(place, there, own) {
	if (place.folder === null) return "No command can run on that branch, since it is not checked out.";
	if (!place.isClone) return void 0;
	const knows = async ({ repository }, { base }) => (await require_start.resolveCommits(repository.git, [base]))[0] !== null;
	return await knows(there, own) || await knows(own, there) ? void 0 : "No configured command was run there, since it is another project.";
}
async function touchedBy(turn) {
	const named = require_read_turn.namedFiles(turn).slice(0, MAX_NAMED);
	const record = await turn.transcript?.();
	if (typeof record !== "object") return named;
	const folders = record.commands.flatMap((command) => require_read_turn.partsOf(command).filter(require_read_turn.mayEdit).map(({ folder }) => folder));
	return [
		...named,
		...record.edits.map(({ file }) => file),
		...folders
	];
}
async function candidateAt(place, own) {
	const position = await place.locate();
	if (position === null) return null;
	const { run, beginning, conversation } = own.session;
	const since = sessionStart(own);
	const isNamed = namesPlace(own.texts, place, own.position);
	if (place.folder !== null && require_hook.otherSessions(position.repository.gitDirectory, conversation, since).length > 0 && !isNamed) return null;
	const began = await asOf(position, since);
	const paths = await pathsSince(position, began.tree);
	if (paths.length === 0) return null;
	const start = {
		tree: (await asOf(position, run.start.at)).tree,
		at: run.start.at
	};
	const session = {
		...require_hook.newSession({
			...beginning,
			...began
		}, start),
		run: {
			...run,
			start
		}
	};
	const there = await require_read_turn.readTurn({
		...own,
		position,
		session
	});
	const found = there.texts.some(({ origin }) => origin !== "message") ? there.texts : own.texts;
	const texts = seenFrom(place.folder, found, own.position);
	const { settings, notice, isWaiting } = own;
	const turn = {
		...there,
		settings,
		notice,
		isWaiting,
		texts,
		isTalk: there.isTalk && own.isTalk
	};
	const kind = place.isClone ? "clone" : "worktree";
	return {
		turn,
		where: place.folder === null ? `on the branch ${require_start.code(place.branch ?? "")}` : `in the ${kind} ${require_start.code(place.folder)}`,
		forbidden: await whyNoCommands(place, position, own.position),
		isNamed,
		isFresh: !await require_read_turn.isEmpty(there.comparisons.turn, settings),
		hits: hitsIn(turn, paths)
	};
}
async function hasWorkedHere({ position }, start, places) {
	const isSetUp = (path) => path === ".gitignore" || places.some(({ folder }) => folder === (0, node_path.resolve)(position.root, path));
	return !(await pathsSince(position, start)).every(isSetUp);
}
async function winsTie(other, own, places) {
	const { run, beginning } = own.session;
	if (await hasWorkedHere(own, run.start.tree, places)) return false;
	if (other.isNamed) return true;
	if (!other.isFresh || !require_read_turn.readingOf(own.texts).describesWork) return false;
	return other.hits.length > 0 || !await hasWorkedHere(own, beginning.tree, places);
}
async function siteOf(own) {
	const { position, comparisons, texts } = own;
	const atHome = {
		turn: own,
		where: null,
		forbidden: void 0,
		besides: []
	};
	if (position.headCommit !== null) return atHome;
	const places = await otherPlaces(position, sessionStart(own), await touchedBy(own), (place) => namesPlace(texts, place, position));
	const others = [];
	for (const place of places) {
		const candidate = await candidateAt(place, own);
		if (candidate !== null) others.push(candidate);
	}
	const [best] = others.sort((one, other) => other.hits.length - one.hits.length || Number(other.isNamed) - Number(one.isNamed) || Number(other.isFresh) - Number(one.isFresh));
	if (best === void 0) return atHome;
	const changes = await Promise.all([
		comparisons.whole,
		comparisons.turn,
		...comparisons.earlier
	].map((comparison) => comparison.change()));
	const home = {
		...atHome,
		hits: hitsIn(own, changes.flatMap(require_gate.changedPaths))
	};
	const lead = best.hits.length - home.hits.length;
	const { turn, where, forbidden, hits } = lead > 0 || lead === 0 && await winsTie(best, own, places) ? best : home;
	return {
		turn,
		where,
		forbidden,
		besides: [home, ...others].filter((other) => other.hits.some((hit) => !hits.includes(hit))).map((other) => other.turn.comparisons.whole)
	};
}
const FAILURE_MS = 6e4;
const SUCCESS_MS = 432e5;
const keptSchema = require_hook.object({
	version: require_hook.literal(1),
	key: require_hook.string(),
	answers: require_hook.record(require_hook.string(), require_hook.object({
		until: require_hook.number(),
		value: require_hook.unknown()
	})),
	notices: require_hook.array(require_hook.object({
		message: require_hook.string(),
		prominent: require_hook.boolean()
	}))
});
function keptRuns(source, file, key, keepsTests, hasChangedSince = () => false) {
	const stored = require_hook.readDisposableState(file, keptSchema);
	const kept = stored?.key === key && !hasChangedSince((0, node_fs.statSync)(file).mtimeMs) ? stored : null;
	const answers = new Map(Object.entries(kept?.answers ?? {}).filter(([, { until }]) => until > Date.now()));
	const lifetimes = new Map();
	const keptNotices = answers.size > 0 ? kept?.notices ?? [] : [];
	async function answer(question, ask, isSuccess = () => true) {
		const name = JSON.stringify(question);
		if (answers.has(name)) return answers.get(name)?.value;
		const value = await ask();
		answers.set(name, {
			until: 0,
			value
		});
		lifetimes.set(name, isSuccess(value) ? SUCCESS_MS : FAILURE_MS);
		return value;
	}
	const notices = () => [...new Map([...keptNotices, ...source.notices()].map((notice) => [notice.message, notice])).values()];
	const keptTests = {
		tests: (demand) => answer(["tests"], () => source.tests(demand), ({ totals }) => totals?.outcome === "passed"),
		baseTests: () => answer(["baseTests"], () => source.baseTests())
	};
	function save(newKey) {
		const dated = [...answers].map(([name, { until, value }]) => {
			const lifetime = lifetimes.get(name);
			return [name, {
				until: lifetime === void 0 ? until : Date.now() + lifetime,
				value
			}];
		});
		require_hook.writeState(file, {
			version: 1,
			key: newKey,
			answers: Object.fromEntries(dated),
			notices: notices()
		});
	}
	return {
		runs: {
			...source,
			...keepsTests && keptTests,
			commands: (query, demand) => answer(["commands", query], () => source.commands(query, demand), (outcomes) => outcomes.every(({ status }) => status === "passed")),
			prove: (query) => answer(["prove", query], () => source.prove(query)),
			notices
		},
		hasRun: () => lifetimes.size > 0,
		save
	};
}
async function basisOf({ comparison, settings }) {
	const { git } = comparison.repository;
	const reports = require_start.reportPaths(settings).map((path) => (0, node_path.join)(git.directory, path, node_path.sep));
	const matters = (file) => !reports.some((report) => report.startsWith(file + node_path.sep));
	const unseen = (await Promise.all([require_start.ignoredFiles(git), require_start.submodulesOf(git)])).flat().map((path) => (0, node_path.resolve)(git.directory, path));
	return {
		key: require_hook.digestOf(require_start.VERSION, comparison.head.id, comparison.base.id, settings, unseen.filter(matters)),
		hasChangedSince: (time) => unseen.some((top) => {
			for (const [file, { ctimeMs }] of require_start.walk(top)) if (ctimeMs > time && matters(file)) return true;
			return false;
		})
	};
}
function withEvidence(options, use) {
	const source = require_start.localSource(options);
	if (!require_start.hasCommands(options.settings) || options.forbidden !== void 0) return use(source);
	const folder = require_hook.stateFolder(options.comparison.repository.gitDirectory);
	return require_hook.withLock((0, node_path.join)(folder, "runs.lock"), async () => {
		const file = (0, node_path.join)(folder, "runs.json");
		const { key, hasChangedSince } = await basisOf(options);
		const kept = keptRuns(source, file, key, options.settings.testCommand !== null, hasChangedSince);
		const value = await use(kept.runs);
		if (kept.hasRun()) kept.save((await basisOf(options)).key);
		return value;
	});
}
function onlyWhenClaimed(runs) {
	const unasked = require_start.noTestEvidence("This turn changed nothing, so the tests were not run.");
	let isClaimed = false;
	return {
		...runs,
		async tests(demand) {
			isClaimed ||= demand === "needed";
			return isClaimed ? runs.tests(demand) : unasked;
		},
		commands: async (query, demand) => demand === "needed" ? runs.commands(query, demand) : []
	};
}
const OF_CI = /\bCI\b|\b(?:pipeline|workflow|GitHub Actions)s?\b/;
function isOfTests(claim) {
	return claim.kind === "tests-pass" || claim.kind === "test-count";
}
function isOfCommand(claim) {
	return [
		"lint",
		"typecheck",
		"build",
		"command"
	].includes(claim.kind);
}
function isConfigured(claim, settings) {
	if (settings === null) return false;
	if (isOfCommand(claim)) return require_command_choice.commandsFor({
		role: claim.kind,
		quoted: claim.subject
	}, settings).length > 0;
	return settings.testCommand !== null || settings.testResults.length > 0;
}
function fileOf(claim) {
	if (claim.kind === "file") return claim.subject;
	return "file" in claim ? claim.file : null;
}
function byTranscript({ read, scene, settings, secrets, onUnchecked }) {
	const activity = require_start.once(async () => {
		const transcript = await read();
		return typeof transcript === "string" ? transcript : (await Promise.resolve().then(() => require("./activity.js")).then((n) => n.activity_exports)).activityIn(transcript, await scene());
	});
	let tests;
	async function byFailedEdit(written, judgement) {
		const known = await activity();
		const [path] = typeof known === "string" ? [] : require_gate.matchPaths(written, known.failedEdits());
		if (path === void 0 || (await scene()).changed.includes(path)) return judgement;
		const reason = `${judgement.reason} The transcript shows that the edit of ${require_start.code(path)} failed.`;
		return {
			...judgement,
			verdict: "contradicted",
			suspect: false,
			certain: true,
			reason
		};
	}
	async function byRuns(claim, view) {
		const known = await activity();
		if (typeof known === "string") return known;
		const context = {
			activity: known,
			view,
			secrets
		};
		if (isOfCommand(claim)) return (await Promise.resolve().then(() => require("./command-claims.js"))).judgeCommandClaim(claim, context);
		tests ??= (await Promise.resolve().then(() => require("./test-runs.js"))).testCommands(context);
		return (await Promise.resolve().then(() => require("./test-claims.js"))).judgeTestClaim(claim, await tests, context);
	}
	return async (claim, judgement, view) => {
		const file = fileOf(claim);
		if (file !== null && (judgement.suspect || judgement.verdict === "contradicted")) return byFailedEdit(file, judgement);
		if (!isOfTests(claim) && !isOfCommand(claim)) return judgement;
		if (judgement.verdict !== "unverifiable" || !claim.firm || OF_CI.test(claim.text) || isConfigured(claim, settings)) return judgement;
		const found = await byRuns(claim, view);
		const held = typeof found === "string" || found === null ? judgement : found;
		if (held.verdict === "unverifiable" && !held.suspect && claim.kind !== "command") onUnchecked(claim, typeof found === "string" ? found : null);
		return held;
	};
}
const LONGEST_QUOTE = 80;
function transcriptEvidence(turn, { secrets, forbidden }) {
	const { position, comparisons, session, settings, transcript } = turn;
	const unchecked = [];
	if (transcript === void 0 || position.headCommit !== null) return {
		reconsider: void 0,
		unchecked
	};
	return {
		reconsider: byTranscript({
			read: transcript,
			scene: require_start.once(async () => {
				const [{ paths }, ...changes] = await Promise.all([
					comparisons.whole.head.tree(),
					comparisons.whole.change(),
					comparisons.turn.change()
				]);
				return {
					root: position.root,
					changed: changes.flatMap(require_gate.changedPaths),
					turnStart: session.run.start.at,
					paths
				};
			}),
			settings: forbidden === void 0 ? settings : null,
			secrets,
			onUnchecked({ kind, text }, gap) {
				const setting = require_start.code(`${kind.startsWith("test") ? "test" : kind}-command`);
				const why = `the agent's transcript ${gap ?? "does not settle it"}`;
				const message = `"${require_start.shortened(text, LONGEST_QUOTE)}" was not checked, since ${why}. Set ${setting} to have such claims checked. This is said once in a session.`;
				unchecked.push(message);
			}
		}),
		unchecked
	};
}
const COMMAND_KINDS = new Set([
	"tests-pass",
	"test-count",
	"lint"
]);
const WAITING = "What it says of tests or lint was not checked, since claimcheck's settings are not on the base branch yet. Push or merge them, or run `claimcheck init` to use them in this clone now.";
async function otherBasesOf({ whole, turn, earlier }, settings) {
	const empty = await Promise.all(earlier.map((comparison) => require_read_turn.isEmpty(comparison, settings)));
	return [...earlier.filter((_, index) => !empty[index]), ...turn === whole ? [] : [turn]];
}
const CONTRACT_CHECKS = ["criterion", ...require_gate.CONTRACT_RULES.map(({ id }) => id)];
async function fittingSettings(turn) {
	const { settings, isTalk, message, position, session } = turn;
	if (!isTalk) return settings;
	const levels = { ...settings.levels };
	if (require_talk.conversationIn(message ?? "") !== null) for (const id of CONTRACT_CHECKS) levels[id] = "off";
	else if (await require_read_turn.namesUnseenWork(turn)) levels["empty-change"] = "off";
	else if (levels["empty-change"] === void 0 && await require_read_turn.isEmpty(turn.comparisons.whole, settings)) {
		const transcript = await turn.transcript?.();
		if (typeof transcript === "object" && require_read_turn.workedOutside(transcript, position.root, session.run.start.at)) levels["empty-change"] = "warning";
	}
	return {
		...settings,
		levels,
		review: "contract"
	};
}
async function fittingRuns(runs, turn, options) {
	if (turn.isTalk) return onlyWhenClaimed(runs);
	return require_start.hasCommands(turn.settings) ? (await Promise.resolve().then(() => require("./old-failures.js"))).withoutOldFailures(runs, turn, options) : runs;
}
function settingsNotice({ notice, isWaiting }, { claims }) {
	const isUnchecked = claims.some(({ kind, verdict }) => verdict === "unverifiable" && COMMAND_KINDS.has(kind));
	return isWaiting && isUnchecked ? WAITING : notice;
}
async function checkTurn(own) {
	const { turn, where, besides, forbidden } = await siteOf(own);
	const { position, session, comparisons, settings, texts, progress } = turn;
	let history = {
		...require_gate.emptyHistory(),
		retries: session.run.retries,
		contradicted: session.run.contradicted
	};
	const store = {
		load: async () => history,
		async save(saved) {
			history = saved;
		}
	};
	const otherBases = [...await otherBasesOf(comparisons, settings), ...besides];
	const context = {
		comparison: {
			...comparisons.whole,
			baseTip: await contractTip(comparisons, settings)
		},
		settings,
		secrets: require_start.secretsFromEnvironment(),
		progress
	};
	const options = {
		...context,
		directory: position.root,
		forbidden
	};
	const { reconsider, unchecked } = transcriptEvidence(turn, options);
	const result = await withEvidence(options, async (source) => {
		const runs = await fittingRuns(source, turn, options);
		const request = {
			...context,
			texts,
			runs,
			mayRunCommands: forbidden === void 0,
			history: store,
			otherBases
		};
		return require_gate.runGate({
			...request,
			reconsider,
			settings: await fittingSettings(turn)
		});
	});
	const place = where && `The work was found and checked ${where}.${forbidden ? ` ${forbidden}` : ""}`;
	const isSentBack = result.conclusion === "fail" && session.run.retries < settings.maxRetries;
	const untold = own.session.hasTold || turn.isWaiting || isSentBack ? void 0 : unchecked[0];
	const notices = [
		settingsNotice(turn, result),
		place,
		untold
	].flatMap((message) => message ? [{
		message,
		prominent: true
	}] : []);
	return {
		result: {
			...result,
			notices: [...result.notices, ...notices]
		},
		hasTold: Boolean(own.session.hasTold || untold),
		isElsewhere: where !== null || besides.length > 0,
		contradicted: history.contradicted,
		maxRetries: settings.maxRetries,
		reportFile: turn.report ?? texts.at(-1)?.path ?? settings.reportFile ?? require_start.DEFAULT_REPORT_FILES[0],
		hasMessage: turn.message !== null
	};
}
exports.checkTurn = checkTurn;
