"use strict";
let node_fs = require("node:fs");
const require_index = require("./index.js");
const require_runs = require("./runs.js");
const require_find_files = require("./find-files.js");
let node_path = require("node:path");
const EDIT_SLACK_MS = 6e4;
const COMMIT_SLACK_MS = 36e5;
const PROSE = /\.(?:md|mdx|rst|txt|adoc)$/i;
function withoutExtension(path) {
	return path.replace(/\.\w+$/, "");
}
function liesIn(paths) {
	const byName = require_index.groupedBy(paths.map(withoutExtension), (stem) => node_path.posix.basename(stem));
	return ({ file, suite }) => {
		const parts = file === null ? (suite ?? "").replace(/\$.*/, "").split(".") : withoutExtension(file).split(/[\\/]/);
		return [parts, parts.slice(0, file === null ? -1 : 0)].some((own) => {
			const written = `/${own.join("/")}`;
			return byName.get(own.at(-1) ?? "")?.some((stem) => `/${stem}`.endsWith(written) || written.endsWith(`/${stem}`));
		});
	};
}
async function lastEdit({ repository, headCommit, change }) {
	const { git, root } = repository;
	if (headCommit !== null || root === null) return 1e3 * Number(await require_index.runGit(git, [
		"log",
		"-1",
		"--no-show-signature",
		"--format=%at",
		headCommit ?? "HEAD"
	]));
	return (await change()).files.filter(({ path }) => !PROSE.test(path)).reduce((last, { path }) => Math.max(last, (0, node_fs.statSync)((0, node_path.join)(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0), 0);
}
function oldResults(comparison, hasBaseRun) {
	const slack = comparison.headCommit === null && !hasBaseRun ? EDIT_SLACK_MS : COMMIT_SLACK_MS;
	const edited = require_index.once(() => lastEdit(comparison));
	const isInHead = require_index.once(async () => liesIn((await comparison.head.tree()).paths));
	const isRemoved = require_index.once(async () => {
		const { files } = await comparison.change();
		return liesIn(files.flatMap(({ status, path, oldPath }) => status === "deleted" ? [path] : oldPath ?? []));
	});
	return async ({ path, isInCheckout, runs }) => {
		const cases = runs.flatMap((run) => run.cases);
		if (cases.length > 0 && cases.every(await isRemoved()) && !cases.some(await isInHead())) return "orphaned";
		const written = (0, node_fs.statSync)(path).mtimeMs + slack;
		if (runs.length === 0 || written > Date.now() || written > await edited()) return null;
		return isInCheckout || cases.some(await isInHead()) ? "old" : null;
	};
}
function hasContent(path, blob) {
	if (blob === void 0) return true;
	const plain = (bytes) => bytes.toString("latin1").replaceAll("\r\n", "\n");
	return (0, node_fs.statSync)(path).size <= 2 * blob.length && plain((0, node_fs.readFileSync)(path)) === plain(blob);
}
async function fromGit(files, { comparison }) {
	const { repository, base, headCommit, checkedOut } = comparison;
	const paths = files.flatMap(({ inRepository }) => inRepository);
	const skips = new Map();
	if (paths.length === 0) return skips;
	const committed = headCommit === null && checkedOut !== null ? require_index.snapshotOf(repository, checkedOut) : comparison.head;
	const [before, after, blobs] = await Promise.all([
		base.entries(paths),
		committed.entries(paths),
		committed.bytes(paths)
	]);
	for (const file of files) {
		const path = file.inRepository.find((inner) => after.get(inner) && hasContent(file.path, blobs.get(inner)));
		if (path === void 0) continue;
		if (after.get(path)?.id !== before.get(path)?.id) skips.set(file, "committed");
		else if (!file.isNamed) skips.set(file, "tracked");
	}
	return skips;
}
function givenResults(context) {
	const { comparison, settings, secrets, directory, notify } = context;
	const { root } = comparison.repository;
	const folders = root === null ? [directory] : [directory, root];
	async function find(setting, patterns, isRequired) {
		const files = new Map();
		for (const pattern of patterns) {
			const found = await require_find_files.findFiles(pattern, folders);
			if (found.length === 0 && isRequired) throw require_find_files.noMatch(setting, pattern, folders, "Run the tests first, or correct the path.");
			for (const file of found) {
				const inRepository = require_find_files.pathsInRepository(file.path, root);
				files.set(file.path, {
					...file,
					inRepository,
					source: inRepository[0] ?? (file.isNamed ? pattern : file.path)
				});
			}
		}
		return [...files.values()];
	}
	const readings = new Map();
	const read = (file) => require_index.remembered(readings, file, () => require_find_files.readResultFile(file.path, { source: file.source }, secrets));
	async function evidenceOf(files, side) {
		const skips = await fromGit(files, context);
		const whyOld = oldResults(comparison, settings.baseTestResults.length > 0);
		const kept = [];
		for (const file of files.filter((each) => !skips.has(each))) {
			const runs = await read(file);
			const why = side === "head" ? await whyOld({
				...file,
				isInCheckout: file.inRepository.length > 0,
				runs
			}) : null;
			if (why === null) kept.push({
				...file,
				origin: { source: file.source },
				runs,
				file
			});
			else skips.set(file, why);
		}
		const { runs, foreign } = require_find_files.runsIn(kept);
		for (const { file } of foreign) skips.set(file, "foreign");
		const evidence = require_runs.mergeRuns(runs);
		const messages = [...new Set(skips.values())].map((why) => {
			const names = files.filter((file) => skips.get(file) === why).map(({ source }) => source);
			return require_find_files.skipMessage(names, why);
		});
		for (const message of messages) notify({
			message,
			prominent: evidence.totals === null
		});
		if (evidence.totals !== null) return evidence;
		return require_index.noTestEvidence([...messages, context.forbidden && settings.testCommand ? context.forbidden : "Give the output of a real test run."].join(" "));
	}
	const headFiles = require_index.once(() => find("test-results", settings.testResults, settings.testCommand === null));
	const baseFiles = require_index.once(() => find("base-test-results", settings.baseTestResults, true));
	return {
		head: async () => evidenceOf(await headFiles(), "head"),
		base: async () => evidenceOf(await baseFiles(), "base"),
		async inChange() {
			const changed = new Set((await comparison.change()).files.map(({ path }) => path));
			const paths = [];
			for (const file of [...await headFiles(), ...await baseFiles()]) {
				const own = file.inRepository.filter((path) => changed.has(path));
				if (own.length > 0 && (file.isNamed || (await read(file)).length > 0)) paths.push(...own);
			}
			return paths;
		}
	};
}
exports.givenResults = givenResults;
