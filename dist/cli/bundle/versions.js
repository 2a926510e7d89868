"use strict";
const require_start = require("./start.js");
const require_gate = require("./gate.js");
const require_hook = require("./hook.js");
const require_schemas = require("./schemas.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_buffer = require("node:buffer");
const lockSchema = require_schemas.object({
	path: require_schemas.string(),
	hash: require_schemas.string(),
	text: require_schemas.string(),
	branch: require_schemas.string().nullable()
});
const locksSchema = require_schemas.object({
	version: require_schemas.literal(1),
	locks: require_schemas.array(lockSchema)
});
function readLocks(repository) {
	return require_hook.readState(require_gate.lockPath(repository), locksSchema)?.locks ?? [];
}
function writeLocks(repository, locks) {
	const stored = {
		version: 1,
		locks
	};
	if (locks.length === 0) (0, node_fs.rmSync)(require_gate.lockPath(repository), { force: true });
	else require_hook.writeState(require_gate.lockPath(repository), stored);
}
function locksOf(locks, branch) {
	return [...branch === null ? [] : locks.filter((lock) => lock.branch === branch), ...locks.filter((lock) => lock.branch === null)];
}
function withLineFeeds(text) {
	return text.replace(/\r\n?/g, "\n");
}
function documentOf(bytes) {
	if (bytes.length > 1048576 || require_start.isBinary(bytes) && !(0, node_buffer.isUtf8)(bytes)) return null;
	const text = withLineFeeds(require_start.decodeText(bytes));
	const hashed = bytes.includes(0) && !require_start.isBinary(bytes) ? text : Buffer.from(withLineFeeds(bytes.toString("latin1")), "latin1");
	return {
		text,
		hash: require_hook.sha256(hashed)
	};
}
async function documentsAt(snapshot, paths) {
	const entries = await snapshot.entries(paths);
	const files = await snapshot.bytes(paths.filter((path) => entries.get(path)?.mode !== require_start.MODE.symlink));
	return new Map([...files].flatMap(([path, bytes]) => {
		const document = documentOf(bytes);
		return document ? [[path, document]] : [];
	}));
}
async function documentAt(snapshot, path) {
	return (await documentsAt(snapshot, [path])).get(path) ?? null;
}
function documentOnDisk(file) {
	const stats = (0, node_fs.existsSync)(file) ? (0, node_fs.lstatSync)(file) : null;
	return stats?.isFile() && stats.size <= 1048576 ? documentOf((0, node_fs.readFileSync)(file)) : null;
}
async function versionsAt(comparison, path) {
	const { files } = await comparison.change();
	const isTouched = files.some((file) => file.path === path || file.oldPath === path);
	const onBase = await documentAt(comparison.baseTip, path);
	if (isTouched) return {
		path,
		onBase,
		current: await documentAt(comparison.head, path)
	};
	const { root } = comparison.repository;
	return {
		path,
		onBase,
		current: onBase === null && root !== null && (await comparison.head.entries([path])).get(path) === null ? documentOnDisk((0, node_path.join)(root, path)) : onBase
	};
}
function pathFromRoot(root, file) {
	if (root === null || !(0, node_fs.existsSync)((0, node_path.dirname)(file))) return null;
	const real = (0, node_path.join)(node_fs.realpathSync.native((0, node_path.dirname)(file)), (0, node_path.basename)(file));
	const path = (0, node_path.relative)(node_fs.realpathSync.native(root), real).split(node_path.sep).join("/");
	return !(0, node_path.isAbsolute)(path) && require_start.isRepositoryPath(path) ? path : null;
}
async function findVersions(comparison, given) {
	const path = node_path.posix.normalize(given.replaceAll("\\", "/"));
	const fromRoot = require_start.isRepositoryPath(path) && !(0, node_path.isAbsolute)(given) ? await versionsAt(comparison, path) : null;
	const file = (0, node_path.resolve)(given);
	if (fromRoot && (fromRoot.onBase || fromRoot.current || !(0, node_fs.existsSync)(file))) return fromRoot;
	const inside = pathFromRoot(comparison.repository.root, file);
	return inside === null ? {
		path: file,
		onBase: null,
		current: documentOnDisk(file)
	} : versionsAt(comparison, inside);
}
Object.defineProperty(exports, "documentsAt", {
	enumerable: true,
	get: function() {
		return documentsAt;
	}
});
Object.defineProperty(exports, "findVersions", {
	enumerable: true,
	get: function() {
		return findVersions;
	}
});
Object.defineProperty(exports, "locksOf", {
	enumerable: true,
	get: function() {
		return locksOf;
	}
});
Object.defineProperty(exports, "readLocks", {
	enumerable: true,
	get: function() {
		return readLocks;
	}
});
Object.defineProperty(exports, "versionsAt", {
	enumerable: true,
	get: function() {
		return versionsAt;
	}
});
Object.defineProperty(exports, "writeLocks", {
	enumerable: true,
	get: function() {
		return writeLocks;
	}
});
