"use strict";
const require_hook = require("./hook.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_start = require("./start.js");
const require_results = require("./results.js");
const require_secret_files = require("./secret-files.js");
const require_position = require("./position.js");
const MAX_TREE_BYTES = require_start.MAX_FILE_BYTES;
const MAX_TOTAL_BYTES = 8 * MAX_TREE_BYTES;
function storeOf({ gitDirectory }) {
	return (0, node_path.join)(gitDirectory, "claimcheck", "trees");
}
function showKeptTrees(repository) {
	const { scratchObjects } = repository;
	if (scratchObjects === void 0 || !(0, node_fs.existsSync)(storeOf(repository))) return;
	(0, node_fs.appendFileSync)((0, node_path.join)(scratchObjects, "info", "alternates"), `${storeOf(repository)}\n`);
}
function isPlainText(bytes) {
	const text = bytes.toString("latin1");
	return !require_start.isBinary(bytes) && require_results.maskSecrets(text, require_start.secretsFromEnvironment()) === text;
}
async function textBlobs(repository, ids, tree) {
	const input = ids.map((id) => `${id}\n`).join("");
	const listing = await require_start.runGit(repository.git, ["cat-file", "--batch-check=%(objectname) %(objectsize)"], input);
	let room = MAX_TREE_BYTES;
	const fitting = [...listing.matchAll(/^(\w+) (\d+)$/gm)].map(([, id = "", size]) => ({
		id,
		size: Number(size)
	})).sort((one, other) => one.size - other.size).flatMap(({ id, size }) => {
		room -= size;
		return room < 0 ? [] : [id];
	});
	return [...await require_start.readBlobs(repository, fitting, [tree])].flatMap(([id, bytes]) => isPlainText(bytes) ? [id] : []);
}
async function writePack(repository, tree, commit, stem) {
	const listing = await require_start.runGit(repository.git, [
		"diff-tree",
		"-r",
		"-t",
		"-z",
		"--raw",
		"--no-renames",
		commit,
		tree
	]);
	const entries = require_start.parsePatch(listing).flatMap(({ path, after }) => after ? [{
		path,
		...after
	}] : []);
	const folders = entries.filter(({ mode }) => mode === require_start.MODE.folder).map(({ id }) => id);
	const files = entries.filter((entry) => !require_secret_files.isSecretFile(entry.path) && require_start.isBlob(entry)).map(({ id }) => id);
	const objects = [
		tree,
		...folders,
		...await textBlobs(repository, files, tree)
	];
	const draft = (0, node_path.join)(require_start.makeScratch(), "pack");
	const name = await require_start.runGit(repository.git, [
		"pack-objects",
		...[
			"--quiet",
			"--window=0",
			"--compression=1"
		],
		draft
	], `${objects.join("\n")}\n`);
	for (const extension of ["pack", "idx"]) {
		(0, node_fs.rmSync)(`${stem}.draft`, { force: true });
		(0, node_fs.copyFileSync)(`${draft}-${name.trim()}.${extension}`, `${stem}.draft`);
		(0, node_fs.renameSync)(`${stem}.draft`, `${stem}.${extension}`);
	}
}
function namedIds({ gitDirectory }) {
	const folder = require_hook.stateFolder(gitDirectory);
	const files = (0, node_fs.readdirSync)(folder).filter((name) => /^(?:session-\w+|last-stop)\.json$/.test(name));
	const idsIn = (file) => (0, node_fs.existsSync)(file) ? (0, node_fs.readFileSync)(file, "latin1").match(/(?<=")[0-9a-f]{40,64}(?=")/g) ?? [] : [];
	return new Set(files.flatMap((name) => idsIn((0, node_path.join)(folder, name))));
}
function prune(packs, named) {
	const files = (0, node_fs.readdirSync)(packs).map((name) => ({
		name,
		tree: name.replace(/\..*/, ""),
		stats: (0, node_fs.statSync)((0, node_path.join)(packs, name))
	})).sort((one, other) => other.stats.mtimeMs - one.stats.mtimeMs);
	const dropped = new Set();
	let room = MAX_TOTAL_BYTES;
	for (const { tree, stats } of files) {
		if (named.has(tree)) room -= stats.size;
		if (!named.has(tree) || room < 0) dropped.add(tree);
	}
	for (const { name, tree } of files) if (dropped.has(tree)) (0, node_fs.rmSync)((0, node_path.join)(packs, name), { force: true });
}
function keepNamedTrees(repository, commit) {
	const { scratchObjects, gitDirectory } = repository;
	const packs = (0, node_path.join)(storeOf(repository), "pack");
	const isNew = (id) => scratchObjects !== void 0 && (0, node_fs.existsSync)((0, node_path.join)(scratchObjects, id.slice(0, 2), id.slice(2))) && !(0, node_fs.existsSync)((0, node_path.join)(packs, `${id}.idx`));
	return require_hook.withLock((0, node_path.join)(require_hook.stateFolder(gitDirectory), "trees.lock"), async () => {
		(0, node_fs.mkdirSync)(packs, {
			recursive: true,
			mode: 448
		});
		const named = namedIds(repository);
		for (const tree of [...named].filter(isNew)) await writePack(repository, tree, commit, (0, node_path.join)(packs, tree));
		prune(packs, named);
	});
}
async function firstHeardOf({ event }, position) {
	if (event.type === "prompt") return require_hook.newSession(require_position.beginningAt(position), {
		tree: position.tree,
		at: Date.now()
	});
	const { inferSession } = await Promise.resolve().then(() => require("./first-stop.js"));
	const last = require_hook.readDisposableState(require_hook.lastStopFile(position.repository.gitDirectory), require_hook.lastStopSchema);
	return inferSession(position, require_hook.sessionBegan(event.transcript), last);
}
async function withPosition(repository, call, stored, work) {
	const position = await require_position.locate(repository, call.flags);
	showKeptTrees(position.repository);
	const outcome = await work(position, stored ?? await firstHeardOf(call, position));
	await keepNamedTrees(position.repository, position.checkedOut ?? await require_position.emptyTree(position.repository.git));
	return outcome;
}
exports.withPosition = withPosition;
