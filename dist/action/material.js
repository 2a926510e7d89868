"use strict";
const require_index = require("./index.js");
const require_criterion_id = require("./criterion-id.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
const EXCERPT_LEAD = 100;
const INERT_SUFFIX = ".inert";
function textLines(text) {
	return text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/);
}
async function checkOut({ repository, head }, folder, index) {
	const entries = [...await head.entries((await head.tree()).paths)];
	await repository.supplyBlobs?.(entries.flatMap(([, entry]) => require_index.isBlob(entry) ? entry.id : []));
	const absent = await require_index.absentBlobs(repository.git, [head.id]);
	const lacking = new Set(entries.flatMap(([path, entry]) => entry && absent.has(entry.id) ? path : []));
	const config = [
		"core.symlinks=false",
		"core.sparseCheckout=false",
		"core.splitIndex=false",
		"core.autocrlf=false"
	];
	const env = {
		GIT_INDEX_FILE: index,
		GIT_DIR: repository.gitDirectory,
		GIT_WORK_TREE: folder
	};
	const git = await require_index.withoutFilters(require_index.extended(repository.git, {
		directory: folder,
		config,
		env
	}));
	await require_index.runGit(git, ["read-tree", head.id]);
	await require_index.runGit(git, [
		"update-index",
		"--force-remove",
		"-z",
		"--stdin"
	], [...lacking, ""].join("\0"));
	await require_index.runGit(git, [
		"checkout-index",
		"--all",
		"--force"
	]);
	for (const path of lacking) writeOver(folder, path, "This file exists, but the clone lacks its content.\n");
}
function writeOver(folder, path, text) {
	const parents = path.split("/").map((_, end, parts) => (0, node_path.join)(folder, ...parts.slice(0, end + 1)));
	const obstacle = parents.find((place, depth) => depth === parents.length - 1 || !(0, node_fs.existsSync)((0, node_path.join)(place, "/")));
	if (obstacle) (0, node_fs.rmSync)(obstacle, {
		recursive: true,
		force: true
	});
	(0, node_fs.mkdirSync)((0, node_path.dirname)((0, node_path.join)(folder, path)), { recursive: true });
	(0, node_fs.writeFileSync)((0, node_path.join)(folder, path), text);
}
function maskOnDisk(file, mask) {
	const stats = (0, node_fs.statSync)(file, { throwIfNoEntry: false });
	if (!stats?.isFile()) return;
	if (stats.size > 8388608) {
		(0, node_fs.rmSync)(file);
		return;
	}
	const bytes = (0, node_fs.readFileSync)(file);
	const text = require_index.isBinary(bytes) ? bytes.toString("latin1") : require_index.decodeText(bytes);
	const masked = mask(text);
	if (masked === text) return;
	if (require_index.isBinary(bytes)) (0, node_fs.rmSync)(file);
	else (0, node_fs.writeFileSync)(file, masked);
}
function fileViewOf(comparison, redaction, laid) {
	const { head } = comparison;
	const { isWithheld, mask, agentFiles } = redaction;
	const overlay = new Map([...laid].filter(([path]) => !isWithheld(path)));
	async function files(paths) {
		const stored = await head.files(paths.filter((path) => !isWithheld(path)));
		return new Map(paths.map((path) => {
			const content = stored.get(path) ?? { state: "absent" };
			const text = overlay.get(path) ?? (content.state === "text" ? content.text : null);
			return [path, text === null ? content : {
				state: "text",
				text: mask(text)
			}];
		}));
	}
	return {
		isWithheld,
		agentFiles,
		files,
		paths: require_index.once(async () => [...new Set([...(await head.tree()).paths, ...overlay.keys()])].filter((path) => !isWithheld(path)).sort()),
		async search(term) {
			const found = await head.search([term]);
			const lower = term.toLowerCase();
			const candidates = await files([...(found.hits.get(term) ?? []).map(({ path }) => path), ...overlay.keys()]);
			const hits = [...candidates].flatMap(([path, content]) => textLines(content.state === "text" ? content.text : "").flatMap((text, index) => {
				const at = text.toLowerCase().indexOf(lower);
				return at < 0 ? [] : [{
					path,
					line: index + 1,
					text: text.slice(Math.max(0, at - EXCERPT_LEAD))
				}];
			}));
			const hasUnread = found.unread.length > 0 || [...candidates.values()].some(({ state }) => state === "unread");
			return {
				hits,
				hasMore: found.overflowing.has(term) || hasUnread
			};
		},
		async copy() {
			const folder = require_index.makeScratch();
			await checkOut(comparison, folder, (0, node_path.join)(require_index.makeScratch(), "index"));
			for (const path of (await head.tree()).paths) if (isWithheld(path)) (0, node_fs.rmSync)((0, node_path.join)(folder, path), {
				recursive: true,
				force: true
			});
			else maskOnDisk((0, node_path.join)(folder, path), mask);
			for (const [path, text] of overlay) writeOver(folder, path, mask(text));
			for (const file of agentFiles.map((path) => (0, node_path.join)(folder, path)).filter(node_fs.existsSync)) {
				(0, node_fs.rmSync)(file + INERT_SUFFIX, {
					recursive: true,
					force: true
				});
				(0, node_fs.renameSync)(file, file + INERT_SUFFIX);
			}
			return folder;
		},
		overlaid: (texts) => fileViewOf(comparison, redaction, new Map([...overlay, ...texts]))
	};
}
const MAX_LISTED = 500;
function enclosed(name, text) {
	const mark = require_criterion_id.digestOf(name, text).slice(0, 12);
	return `<<<BEGIN ${name} ${mark}>>>\n${text}\n<<<END ${mark}>>>`;
}
function shown(path) {
	return /[\p{Cc}<>]/u.test(path) ? JSON.stringify(path) : path;
}
function bullets(items) {
	const rest = items.length > MAX_LISTED ? [`and ${items.length - MAX_LISTED} more`] : [];
	return [...items.slice(0, MAX_LISTED), ...rest].map((item) => `- ${item}`).join("\n") || "(none)";
}
Object.defineProperty(exports, "INERT_SUFFIX", {
	enumerable: true,
	get: function() {
		return INERT_SUFFIX;
	}
});
Object.defineProperty(exports, "bullets", {
	enumerable: true,
	get: function() {
		return bullets;
	}
});
Object.defineProperty(exports, "enclosed", {
	enumerable: true,
	get: function() {
		return enclosed;
	}
});
Object.defineProperty(exports, "fileViewOf", {
	enumerable: true,
	get: function() {
		return fileViewOf;
	}
});
Object.defineProperty(exports, "shown", {
	enumerable: true,
	get: function() {
		return shown;
	}
});
Object.defineProperty(exports, "textLines", {
	enumerable: true,
	get: function() {
		return textLines;
	}
});
