"use strict";
const require_index = require("./index.js");
const require_environment = require("./environment.js");
const require_runs = require("./runs.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
const MAX_UNSTREAMED_BYTES = 1048576;
const SKIP_REASONS = {
	committed: "committed by this change, so no evidence of a run",
	tracked: "tracked in the repository, so no evidence of this run",
	stale: "not written by this run of the test command",
	old: "written before the last edit of this change, so no evidence of it",
	orphaned: "left from tests that this change removes",
	foreign: "no test report in a known format"
};
function skipMessage(names, why) {
	return `Skipped ${require_index.codeList(names, 5)}: ${SKIP_REASONS[why]}.`;
}
function pathInRepository(path, root) {
	if (root === null) return null;
	const inner = (0, node_path.relative)(root, path);
	return inner === ".." || inner.startsWith(`..${node_path.sep}`) || (0, node_path.isAbsolute)(inner) ? null : inner.split(node_path.sep).join("/");
}
function pathsInRepository(path, root) {
	const both = [pathInRepository(path, root), pathInRepository(node_fs.realpathSync.native(path), root)];
	return [...new Set(both.filter((inner) => inner !== null))];
}
function noMatch(setting, pattern, folders, fix) {
	const where = (0, node_path.isAbsolute)(pattern) ? "" : ` in ${[...new Set(folders)].map(require_index.code).join(" or ")}`;
	return new require_index.CannotRunError(`${require_index.code(setting)}: no file matches ${require_index.code(pattern)}${where}. ${fix}`);
}
function masked(runs, secrets) {
	const mask = require_environment.outputMask(secrets);
	for (const test of runs.flatMap(({ cases }) => cases.filter(({ status }) => status === "failed"))) {
		test.name = mask(test.name);
		test.message &&= mask(test.message);
	}
	return runs;
}
async function readResultFile(path, origin, secrets) {
	try {
		const stats = (0, node_fs.statSync)(path);
		require_index.refuseLargeResult(stats.size, origin.source);
		const isSmall = stats.isFile() && stats.size <= MAX_UNSTREAMED_BYTES;
		return masked(await require_runs.readRuns(isSmall ? [(0, node_fs.readFileSync)(path)] : (0, node_fs.createReadStream)(path), origin), secrets);
	} catch (error) {
		if (require_index.codeOf(error) === null) throw error;
		throw new require_index.CannotRunError(`${require_index.code(origin.source)} cannot be read (${require_index.codeOf(error)}). Check that it is there and readable.`);
	}
}
function isOtherDocument(path) {
	return (0, node_fs.statSync)(path).size > MAX_UNSTREAMED_BYTES || /^\s*[<{[][\s\S]*[>}\]]\s*$/.test((0, node_fs.readFileSync)(path, "utf8"));
}
function runsIn(files) {
	const kinds = new Set(files.flatMap(({ path, runs }) => runs.length > 0 ? [(0, node_path.extname)(path)] : []));
	const isOwed = ({ path, isNamed }) => kinds.size > 0 && (isNamed || kinds.has((0, node_path.extname)(path)) && !/-output\.txt$|(?:^|[\\/])\.\w+$/.test(path)) && !isOtherDocument(path);
	const blank = files.filter(({ runs }) => runs.length === 0);
	const crashed = new Set(blank.filter(isOwed));
	const unseen = [...crashed].map(({ origin }) => require_runs.withOrigin(require_index.unseenRun("It holds no test results, as when a runner crashes"), origin));
	return {
		runs: [...files.flatMap(({ runs }) => runs), ...unseen],
		foreign: blank.filter((file) => !crashed.has(file))
	};
}
const NEVER_RESULTS = new Set([".git", "node_modules"]);
function statOf(path) {
	try {
		return (0, node_fs.statSync)(path);
	} catch {
		return null;
	}
}
function entriesOf(folder) {
	try {
		return (0, node_fs.readdirSync)(folder, { withFileTypes: true });
	} catch {
		return [];
	}
}
function* walk(folder, depth, prefix = "") {
	for (const entry of depth > 0 ? entriesOf(folder) : []) {
		yield prefix + entry.name;
		if (entry.isDirectory() && !NEVER_RESULTS.has(entry.name)) yield* walk((0, node_path.join)(folder, entry.name), depth - 1, `${prefix}${entry.name}/`);
	}
}
function filesAt(path) {
	return (statOf(path)?.isDirectory() ? [...walk(path, 1e400)].map((inner) => (0, node_path.join)(path, inner)) : [path]).filter((each) => statOf(each)?.isFile());
}
async function matchesIn(folder, pattern) {
	const literal = (0, node_path.resolve)(folder, pattern);
	if (statOf(literal)) return filesAt(literal).map((path) => ({
		path,
		isNamed: path === literal
	}));
	const parts = (0, node_path.resolve)(folder, pattern.replaceAll("\\", "/")).split(node_path.sep);
	const fixed = parts.findIndex((_, index) => index > 0 && !statOf(parts.slice(0, index + 1).join(node_path.sep)));
	const [base, glob] = [parts.slice(0, fixed).join(node_path.sep) + node_path.sep, parts.slice(fixed).join("/")];
	const { default: picomatch } = await Promise.resolve().then(() => require("./index.js")).then((n) => require_index.__toESM(n.require_picomatch(), 1));
	const isMatch = picomatch(glob, { dot: true });
	const found = [...walk(base, glob.includes("**") ? 1e400 : parts.length - fixed)].filter((path) => isMatch(path));
	return [...new Set(found.flatMap((path) => filesAt((0, node_path.join)(base, path))))].map((path) => ({
		path,
		isNamed: false
	}));
}
async function findFiles(pattern, folders) {
	for (const folder of new Set(folders)) {
		const files = await matchesIn(folder, pattern);
		if (files.length > 0) return files.sort((one, other) => one.path < other.path ? -1 : 1);
	}
	return [];
}
Object.defineProperty(exports, "findFiles", {
	enumerable: true,
	get: function() {
		return findFiles;
	}
});
Object.defineProperty(exports, "masked", {
	enumerable: true,
	get: function() {
		return masked;
	}
});
Object.defineProperty(exports, "noMatch", {
	enumerable: true,
	get: function() {
		return noMatch;
	}
});
Object.defineProperty(exports, "pathInRepository", {
	enumerable: true,
	get: function() {
		return pathInRepository;
	}
});
Object.defineProperty(exports, "pathsInRepository", {
	enumerable: true,
	get: function() {
		return pathsInRepository;
	}
});
Object.defineProperty(exports, "readResultFile", {
	enumerable: true,
	get: function() {
		return readResultFile;
	}
});
Object.defineProperty(exports, "runsIn", {
	enumerable: true,
	get: function() {
		return runsIn;
	}
});
Object.defineProperty(exports, "skipMessage", {
	enumerable: true,
	get: function() {
		return skipMessage;
	}
});
