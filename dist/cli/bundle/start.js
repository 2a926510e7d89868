"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
let node_buffer = require("node:buffer");
let node_child_process = require("node:child_process");
let node_util = require("node:util");
let node_timers_promises = require("node:timers/promises");
const folders = new Set();
function removeScratch(folder) {
	folders.delete(folder);
	(0, node_fs.rmSync)(folder, {
		recursive: true,
		force: true,
		maxRetries: 3
	});
}
function removeAll() {
	for (const folder of folders) removeScratch(folder);
}
function makeScratch() {
	if (!process.listeners("exit").includes(removeAll)) process.on("exit", removeAll);
	const folder = (0, node_fs.mkdtempSync)((0, node_path.join)((0, node_os.tmpdir)(), "claimcheck-"));
	folders.add(folder);
	return folder;
}
function exitOnSignals(beforeExit) {
	for (const [signal, number] of Object.entries({
		SIGHUP: 1,
		SIGINT: 2,
		SIGTERM: 15
	})) process.on(signal, async () => {
		await beforeExit?.();
		process.exit(128 + number);
	});
}
const VERSION = "1.0.0";
const REPOSITORY = "OWNER/claimcheck";
const ACTION_REFERENCE = `${REPOSITORY}@v1`;
const RED_RESULT_PAGE = `https://github.com/${REPOSITORY}/blob/v1/docs/red-result.md`;
const CONTROLS$1 = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]+/gu;
const WORD_JOINER = "\u2060";
function inertLine(text) {
	return text.replace(CONTROLS$1, " ").replace(/##(?=\[)/g, `##${WORD_JOINER}`).replace(/^(\s*):(?=:)/, `$1:${WORD_JOINER}`);
}
function unlinked(text) {
	return text.replace(/@(?=\w)|#(?=\d)|\bGH-(?=\d)|:(?=\/\/|[\w+-]{1,40}:)|\bwww(?=\.)/gi, `$&${WORD_JOINER}`);
}
function markdownText(text) {
	return unlinked(inertLine(text)).replace(/[\\`*_[\]~|$]/g, "\\$&").replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replace(/^\s*(?:([#+=-])|(\d+)([.)]))/, (_, mark, digits, dot) => mark ? `\\${mark}` : `${digits}\\${dot}`);
}
function markdownCode(text) {
	const line = inertLine(text).trim();
	if (line === "") return "";
	if (/[`|]|<!--|-->/.test(line)) return `<code>${markdownText(line)}</code>`;
	return `\`${line}\``;
}
function markdownProse(text) {
	const parts = inertLine(text).split("`");
	if (parts.length % 2 === 0) return markdownText(text);
	return parts.map((part, index) => index % 2 === 1 ? markdownCode(part) : markdownText(part)).filter((part) => part !== "").reduce((all, part) => all + (part[0] === "`" && all.endsWith("`") ? " " : "") + part, "");
}
var CannotRunError = class extends Error {
	name = "CannotRunError";
};
function messageOf(thrown) {
	return thrown instanceof Error ? thrown.message : String(thrown);
}
function codeOf(thrown) {
	return thrown instanceof Error && "code" in thrown && typeof thrown.code === "string" ? thrown.code : null;
}
function code(name) {
	return `\`${name.replaceAll("`", "'")}\``;
}
function counted(count, noun, plural = `${noun}s`) {
	return `${count} ${count === 1 ? noun : plural}`;
}
function codeList(names, most = 3) {
	const shown = names.slice(0, most).map(code);
	if (names.length > most) shown.push(`${names.length - most} more`);
	return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}
function shortened(text, most) {
	if (text.length <= most) return text;
	return `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, "")}\u2026`;
}
function squeezed(text) {
	return text.replace(/\s{2,}|[^\S ]/g, " ").trim();
}
const COMMANDS = {
	verify: {
		about: "Check a report against the change",
		load: () => Promise.resolve().then(() => verify_exports)
	},
	init: {
		about: "Set a repository up: workflow, settings and stop hooks",
		load: () => Promise.resolve().then(() => require("./init.js"))
	},
	hook: {
		about: "Answer a coding agent's stop event",
		load: () => Promise.resolve().then(() => require("./hook.js")).then((n) => n.hook_exports)
	},
	run: {
		about: "Run an agent, and send it back while its report is false",
		load: () => Promise.resolve().then(() => require("./run.js"))
	},
	audit: {
		about: "Try the gate on a repository's past agent commits",
		load: () => Promise.resolve().then(() => require("./audit.js"))
	},
	contract: {
		about: "Lock a contract, or test its reviewer",
		load: () => Promise.resolve().then(() => require("./contract.js"))
	}
};
const EXIT = {
	pass: 0,
	fail: 1,
	cannotRun: 2
};
const FORMAT_FLAG = {
	placeholder: "FORMAT",
	choices: [
		"text",
		"json",
		"markdown",
		"sarif"
	],
	about: "text (default), json, markdown or sarif."
};
const WIDTH = 100;
function wrapped(text, indent) {
	return (text.match(new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?= |$)|\\S+`, "g")) ?? []).join(`\n${" ".repeat(indent)}`);
}
function columns(rows) {
	const width = Math.max(...rows.map(([name]) => name.length));
	return rows.map(([name, about]) => `  ${name.padEnd(width)}  ${wrapped(about, width + 4)}`).join("\n");
}
function row([name, { placeholder, about }]) {
	return [placeholder ? `--${name} ${placeholder}` : `--${name}`, about];
}
function helpText(usage, settingFlags) {
	const settings = Object.entries(settingFlags).map(row);
	return `${[
		`Usage: claimcheck ${usage.synopsis}`,
		wrapped(usage.about, 0),
		columns([...Object.entries(usage.flags).map(row), ["--help", "Show this text."]]),
		...settings.length > 0 ? ["These override .github/claimcheck.yml of the base branch:", columns(settings)] : []
	].join("\n\n")}\n`;
}
function overview() {
	return [
		"claimcheck checks what a coding agent says it did against the diff and real test runs.",
		"",
		"Usage: claimcheck COMMAND [options]",
		"",
		columns(Object.entries(COMMANDS).map(([name, { about }]) => [name, about])),
		"",
		"Run `claimcheck COMMAND --help` for its options, or `claimcheck --version`.",
		"Exit codes: 0 the gate passes, 1 it fails, 2 claimcheck could not run.",
		""
	].join("\n");
}
async function dispatch([name, ...args]) {
	if (name === void 0) {
		process.stderr.write(overview());
		return EXIT.cannotRun;
	}
	if (name === "help" && args[0] !== void 0) return dispatch([...args, "--help"]);
	if ([
		"help",
		"--help",
		"-h",
		"--version",
		"-v"
	].includes(name)) {
		process.stdout.write(name.includes("v") ? `${VERSION}\n` : overview());
		return EXIT.pass;
	}
	const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : void 0;
	if (command === void 0) throw new CannotRunError(`${code(name)} is not a command. The commands are ${Object.keys(COMMANDS).join(", ")}.`);
	return (await command.load()).run(args);
}
async function main(args) {
	exitOnSignals();
	process.stdout.on("error", (error) => {
		if (codeOf(error) !== "EPIPE") throw error;
	});
	try {
		process.exitCode = await dispatch(args);
	} catch (error) {
		const hint = error instanceof CannotRunError ? "" : " (unexpected; set CLAIMCHECK_DEBUG=1 for a stack trace)";
		process.stderr.write(`claimcheck: ${inertLine(messageOf(error))}${hint}\n`);
		if (process.env.CLAIMCHECK_DEBUG && error instanceof Error) process.stderr.write(`${error.stack}\n`);
		process.exitCode = EXIT.cannotRun;
	}
}
const MIB = 1048576;
const MAX_TEXT_BYTES = MIB;
const MAX_SENTENCES = 4e4;
const MAX_NAMES = 25e3;
const MAX_PARAGRAPH_WORDS = 4e5;
const MAX_FILE_BYTES = 8 * MIB;
const MAX_PATCH_BYTES = 256 * MIB;
function inMegabytes(bytes) {
	return `${Number((bytes / MIB).toFixed(1))} MB`;
}
function refuseMoreThan(limit, count, things) {
	if (count <= limit) return;
	throw new CannotRunError(`The report has more than ${limit.toLocaleString("en")} ${things}. Shorten it, or put pasted output in a code block.`);
}
const SNIFFED_BYTES = 8e3;
const DECLARED_LATIN = /^<\?xml[^>]{0,40}encoding=["'](?:iso-8859-1|windows-1252|latin-?1)["']/i;
const NOT_WESTERN = /[\x81\x8D\x8F\x90\x9D]|([\x80-\x9F\xA1-\xFF])(?!\1)[\x80-\x9F\xA1-\xFF]{3}/;
function asLatin1(bytes) {
	return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
}
function utf16Order(bytes) {
	if (bytes[0] === 255 && bytes[1] === 254) return "utf-16le";
	if (bytes[0] === 254 && bytes[1] === 255) return "utf-16be";
	if (!bytes.subarray(0, 8e3).includes(0)) return null;
	const pairs = Math.min(bytes.length, SNIFFED_BYTES) >> 1;
	let little = 0;
	let big = 0;
	for (let pair = 0; pair < pairs; pair += 1) {
		const [first, second] = [bytes[2 * pair], bytes[2 * pair + 1]];
		if (first === 0 && second === 0) return null;
		if (second === 0) little += 1;
		if (first === 0) big += 1;
	}
	if (little > pairs / 4 && big <= little / 8) return "utf-16le";
	return big > pairs / 4 && little <= big / 8 ? "utf-16be" : null;
}
function isBinary(bytes) {
	return bytes.subarray(0, 8e3).includes(0) && utf16Order(bytes) === null;
}
function isMostlyUtf8(bytes) {
	if ((0, node_buffer.isUtf8)(bytes)) return true;
	const wide = new TextDecoder().decode(bytes).replace(/\p{ASCII}+/gu, "");
	return wide.replaceAll("\ufffd", "").length >= wide.length * .75;
}
function encodingOf(bytes) {
	return utf16Order(bytes) ?? (isMostlyUtf8(bytes) ? "utf-8" : "windows-1252");
}
function decodeText(bytes) {
	const encoding = encodingOf(bytes);
	return new TextDecoder(encoding).decode(bytes, { stream: encoding === "windows-1252" });
}
function hasOtherEncoding(bytes) {
	return encodingOf(bytes) === "windows-1252" && NOT_WESTERN.test(asLatin1(bytes));
}
function decodeLines(bytes) {
	if ((0, node_buffer.isUtf8)(bytes)) return bytes.toString();
	return asLatin1(bytes).replace(/[^\0\n]+/g, (line) => /[\x80-\xFF]/.test(line) ? decodeText(Buffer.from(line, "latin1")) : line);
}
function streamDecoder(head) {
	const isLatin = DECLARED_LATIN.test(asLatin1(head.subarray(0, 100)));
	const decoder = new TextDecoder(utf16Order(head) ?? (isLatin ? "windows-1252" : "utf-8"));
	return (piece) => decoder.decode(piece, { stream: true });
}
function savedText(bytes) {
	const order = bytes.length % 2 === 0 ? utf16Order(bytes) : null;
	const encoding = order !== null ? "utf16le" : (0, node_buffer.isUtf8)(bytes) ? "utf8" : "latin1";
	const ordered = (buffer) => order === "utf-16be" ? Buffer.from(buffer).swap16() : buffer;
	const whole = ordered(bytes).toString(encoding);
	const mark = whole.startsWith("\ufeff") ? "\ufeff" : "";
	return {
		text: whole.slice(mark.length),
		encode: (text) => ordered(Buffer.from(mark + text, encoding))
	};
}
const INERT_CONFIG = [
	`core.hooksPath=${node_os.devNull}`,
	"core.fsmonitor=false",
	"core.quotePath=false",
	`core.bigFileThreshold=${MAX_FILE_BYTES}`,
	"gc.auto=0",
	"maintenance.auto=false"
];
const INHERITED = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|EXTERNAL_DIFF|DIFF_OPTS|\w+_PATHSPECS)$|^INPUT_/;
function gitIn(directory) {
	const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));
	return {
		directory,
		config: INERT_CONFIG,
		env: {
			...env,
			LC_ALL: "C",
			GIT_ALLOW_PROTOCOL: "",
			GIT_GRAFT_FILE: "",
			GIT_NO_LAZY_FETCH: "1",
			GIT_NO_REPLACE_OBJECTS: "1",
			GIT_OPTIONAL_LOCKS: "0",
			GIT_TERMINAL_PROMPT: "0"
		}
	};
}
function extended(git, more) {
	return {
		directory: more.directory ?? git.directory,
		config: [...git.config, ...more.config ?? []],
		env: {
			...git.env,
			...more.env
		}
	};
}
function configured(git, entries) {
	const first = Number(git.env.GIT_CONFIG_COUNT ?? 0);
	const env = { GIT_CONFIG_COUNT: String(first + entries.length) };
	for (const [index, [key, value]] of entries.entries()) {
		env[`GIT_CONFIG_KEY_${first + index}`] = key;
		env[`GIT_CONFIG_VALUE_${first + index}`] = value;
	}
	return extended(git, { env });
}
function streamGit(git, args, { input, onData }) {
	return new Promise((resolve, reject) => {
		const config = git.config.flatMap((pair) => ["-c", pair]);
		const child = (0, node_child_process.spawn)("git", [
			"-C",
			git.directory,
			...config,
			...args
		], {
			env: git.env,
			stdio: [
				input === void 0 ? "ignore" : "pipe",
				"pipe",
				"pipe"
			],
			windowsHide: true
		});
		let stderr = "";
		child.stdout?.on("data", (chunk) => {
			try {
				onData(chunk);
			} catch (error) {
				child.kill();
				reject(error);
			}
		});
		child.stderr?.on("data", (chunk) => {
			stderr += chunk.toString();
		});
		child.on("error", (error) => {
			reject(codeOf(error) === "ENOENT" ? new CannotRunError("git was not found. Install git and put it on PATH.") : error);
		});
		child.on("close", (code) => resolve({
			code: code ?? 128,
			stderr
		}));
		child.stdin?.on("error", () => void 0).end(input);
	});
}
async function tryGit(git, args, input) {
	const chunks = [];
	let size = 0;
	return {
		...await streamGit(git, args, {
			input,
			onData(chunk) {
				size += chunk.length;
				if (size > 268435456) throw new CannotRunError(`The change is larger than ${inMegabytes(MAX_PATCH_BYTES)}. Split it up.`);
				chunks.push(chunk);
			}
		}),
		stdout: decodeLines(Buffer.concat(chunks))
	};
}
function gitFailure(command, { stderr, code }) {
	const lines = stderr.trim().split("\n");
	return new CannotRunError(`git ${command} failed: ${(lines.find((line) => line.startsWith("fatal: ")) ?? lines.at(-1))?.replace(/^fatal: /, "") || `exit code ${code}`}`);
}
async function runGit(git, args, input) {
	const exit = await tryGit(git, args, input);
	if (exit.code !== 0) throw gitFailure(args[0], exit);
	return exit.stdout;
}
function records(output) {
	return output === "" ? [] : output.replace(/\0$/, "").split("\0");
}
const MAX_ARGUMENT_CHARACTERS = 24e3;
function commandLines(groups) {
	const lines = [];
	let room = 0;
	for (const group of groups) {
		const size = group.reduce((sum, argument) => sum + argument.length + 3, 0);
		if (size > room) {
			lines.push([]);
			room = MAX_ARGUMENT_CHARACTERS;
		}
		lines.at(-1)?.push(...group);
		room -= size;
	}
	return lines;
}
async function absentBlobs(git, trees) {
	const listing = await runGit(git, [
		"rev-list",
		"--objects",
		"--no-walk",
		"--missing=print",
		"--quiet",
		...trees
	]);
	return new Set(listing.match(/(?<=^\?)[0-9a-f]+/gm));
}
function blobSplitter(blobs) {
	let header = "";
	let blob = null;
	return (chunk) => {
		for (let at = 0; at < chunk.length;) {
			if (blob === null) {
				const end = chunk.indexOf(10, at);
				header += chunk.toString("latin1", at, end < 0 ? chunk.length : end);
				if (end < 0) return;
				const [id = "", , length] = header.split(" ");
				const size = Number(length);
				if (size >= 0) blob = {
					id,
					bytes: size > 8388608 ? null : Buffer.allocUnsafe(size),
					size,
					filled: 0
				};
				header = "";
				at = end + 1;
				continue;
			}
			const taken = Math.min(blob.size + 1 - blob.filled, chunk.length - at);
			if (blob.bytes !== null) chunk.copy(blob.bytes, blob.filled, at, at + taken);
			blob.filled += taken;
			at += taken;
			if (blob.filled <= blob.size) return;
			if (blob.bytes !== null) blobs.set(blob.id, blob.bytes);
			blob = null;
		}
	};
}
async function readBlobs({ git, supplyBlobs }, ids, trees) {
	const blobs = new Map();
	if (ids.length === 0) return blobs;
	await supplyBlobs?.(ids);
	const read = (wanted) => streamGit(git, [
		"cat-file",
		"--batch",
		"--buffer"
	], {
		input: [...new Set(wanted)].map((id) => `${id}\n`).join(""),
		onData: blobSplitter(blobs)
	});
	if ((await read(ids)).code === 0) return blobs;
	const absent = await absentBlobs(git, trees);
	const exit = await read(ids.filter((id) => !absent.has(id)));
	if (exit.code !== 0) throw gitFailure("cat-file", exit);
	return blobs;
}
function blobReader(repository, trees) {
	const batches = new Map();
	return async (ids) => {
		const wanted = ids.filter((id) => !batches.has(id));
		const batch = readBlobs(repository, wanted, trees);
		for (const id of wanted) batches.set(id, batch);
		await batch;
		const blobs = new Map();
		for (const id of ids) blobs.set(id, (await batches.get(id))?.get(id));
		return blobs;
	};
}
const MODE = {
	folder: "040000",
	symlink: "120000",
	submodule: "160000"
};
function isBlob(entry) {
	return entry != null && entry.mode !== MODE.folder && entry.mode !== MODE.submodule;
}
function entryOf(mode, id) {
	return mode === "000000" ? null : {
		mode,
		id
	};
}
function parsePatch(output) {
	const files = [];
	const sections = [];
	let at = 0;
	const field = () => {
		const end = output.indexOf("\0", at);
		const text = output.slice(at, end < 0 ? output.length : end);
		at += text.length + 1;
		return text;
	};
	while (output[at] === ":") {
		const [oldMode = "", mode = "", oldId = "", id = "", status = ""] = field().slice(1).split(" ");
		const oldPath = field();
		const path = status.startsWith("R") ? field() : oldPath;
		const [before, after] = [entryOf(oldMode, oldId), entryOf(mode, id)];
		const file = {
			oldPath,
			path,
			before,
			after,
			hunks: [],
			isOpaque: false
		};
		files.push(file);
		sections.push(file);
		if (status === "T") sections.push(file);
	}
	readSections(output.slice(at + 1), sections);
	return files;
}
function readSections(patch, sections) {
	let section = -1;
	let hunk = null;
	let baseLine = 0;
	for (const line of patch.split("\n")) {
		const file = sections[section];
		if (hunk !== null && line[0] === "+") hunk.added.push({
			line: hunk.headLine + hunk.added.length,
			text: lineText(line)
		});
		else if (hunk !== null && line[0] === "-") hunk.removed.push({
			line: baseLine + hunk.removed.length,
			text: lineText(line)
		});
		else if (line.startsWith("diff --git ")) {
			section += 1;
			hunk = null;
		} else if (file !== void 0 && line.startsWith("@@ ")) {
			const [, from, to] = /^@@ -(\d+)\S* \+(\d+)/.exec(line) ?? [];
			baseLine = Number(from);
			hunk = {
				headLine: Math.max(1, Number(to)),
				removed: [],
				added: []
			};
			file.hunks.push(hunk);
		} else if (file !== void 0 && line.startsWith("Binary files ")) file.isOpaque = true;
	}
}
function lineText(line) {
	return line.slice(line[1] === "\ufeff" ? 2 : 1, line.endsWith("\r") ? -1 : void 0);
}
const LISTING = [
	"diff-tree",
	"-r",
	"-z",
	"--raw",
	"--ignore-submodules=none"
];
const PATCH = [
	...LISTING,
	"-p",
	"-U0",
	"-M",
	"-l5000",
	"--no-ext-diff",
	"--no-textconv",
	"--submodule=short"
];
function blobIds(file) {
	return [file.before, file.after].filter(isBlob).map((entry) => entry.id);
}
async function listChanged(repository, range) {
	return parsePatch(await runGit(repository.git, [
		...LISTING,
		"--no-renames",
		...range
	]));
}
async function patchesOf(repository, args, files) {
	const pathspecs = files.map((file) => [...new Set([file.oldPath, file.path])].map((path) => `:(literal)${path}`));
	const patches = [];
	for (const paths of commandLines(pathspecs)) patches.push(parsePatch(await runGit(repository.git, [
		...args,
		"--",
		...paths
	])));
	return patches.flat();
}
async function readPatches(repository, range) {
	if (repository.supplyBlobs) await repository.supplyBlobs((await listChanged(repository, range)).flatMap(blobIds));
	const whole = await tryGit(repository.git, [...PATCH, ...range]);
	if (whole.code === 0) return parsePatch(whole.stdout);
	const [listed, absent] = await Promise.all([listChanged(repository, range), absentBlobs(repository.git, range)]);
	const isUnread = (file) => blobIds(file).some((id) => absent.has(id));
	const readable = listed.filter((file) => !isUnread(file));
	const unread = listed.filter(isUnread).map((file) => ({
		...file,
		isOpaque: true
	}));
	return [...await patchesOf(repository, [...PATCH, ...range], readable), ...unread];
}
function plainContent({ before, after }) {
	const mode = (after ?? before)?.mode;
	if (mode === MODE.submodule) return "submodule";
	return mode === MODE.symlink ? "symlink" : "text";
}
async function diff(repository, range) {
	const patches = await readPatches(repository, range);
	const opaque = patches.filter((file) => file.isOpaque);
	const blobs = await readBlobs(repository, opaque.flatMap(blobIds), range);
	const contentOf = (file) => {
		if (!file.isOpaque) return plainContent(file);
		const sides = blobIds(file).map((id) => blobs.get(id));
		if (sides.includes(void 0)) return "unread";
		return sides.some((bytes) => bytes?.subarray(0, 8e3).includes(0)) ? "binary" : plainContent(file);
	};
	const disguised = opaque.filter((file) => contentOf(file) === "text");
	const revealed = await patchesOf(repository, [
		...PATCH,
		"--text",
		...range
	], disguised);
	const revealedHunks = new Map(revealed.map((file) => [file.path, file.hunks]));
	return patches.map((file) => {
		const content = contentOf(file);
		return {
			...file,
			content,
			hunks: content === "submodule" ? [] : revealedHunks.get(file.path) ?? file.hunks
		};
	});
}
function changedFile({ path, oldPath, before, after, content, hunks }) {
	if (path !== oldPath) return {
		path,
		oldPath,
		status: "renamed",
		content,
		hunks
	};
	return {
		path,
		oldPath: null,
		status: before === null ? "added" : after === null ? "deleted" : "modified",
		content,
		hunks
	};
}
async function differingPaths(git, args, input) {
	return new Set(records(await runGit(git, [
		"diff-tree",
		"-r",
		"-z",
		"--name-only",
		"--no-renames",
		...args
	], input)));
}
function once(compute) {
	let kept;
	return () => {
		kept ??= { value: compute() };
		return kept.value;
	};
}
function groupedBy(items, keysOf) {
	const groups = new Map();
	for (const item of items) {
		const keys = keysOf(item) ?? [];
		for (const key of typeof keys === "string" ? [keys] : keys) {
			const group = groups.get(key);
			if (group) group.push(item);
			else groups.set(key, [item]);
		}
	}
	return groups;
}
function literalPattern(text) {
	return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
const MAX_HITS_PER_TERM = 400;
const EXCERPT_RADIUS = 200;
const MAX_PATTERN_CHARACTERS = 8e3;
function alternations(terms) {
	const patterns = [];
	for (const term of terms.map(literalPattern)) {
		const last = patterns.at(-1);
		if (last === void 0 || last.length + term.length > MAX_PATTERN_CHARACTERS) patterns.push(term);
		else patterns[patterns.length - 1] = `${last}|${term}`;
	}
	return patterns;
}
function termFinder(terms) {
	const width = terms.reduce((least, term) => Math.min(least, term.length), 4);
	const byLower = groupedBy(terms, (term) => term.toLowerCase());
	const byStart = groupedBy(byLower.keys(), (lower) => lower.slice(0, width));
	const lengths = new Map([...byStart].map(([start, all]) => [start, new Set(all.map(({ length }) => length))]));
	return (line) => {
		const text = line.toLowerCase();
		const found = new Map();
		for (let at = 0; at + width <= text.length; at += 1) for (const length of lengths.get(text.slice(at, at + width)) ?? []) for (const term of byLower.get(text.slice(at, at + length)) ?? []) if (!found.has(term)) found.set(term, at);
		return found;
	};
}
function lineSplitter(onLine) {
	let rest = [];
	return (chunk) => {
		const end = chunk.lastIndexOf("\n");
		if (end >= 0) {
			for (const line of decodeLines(Buffer.concat([...rest, chunk.subarray(0, end)])).split("\n")) onLine(line);
			rest = [];
		}
		rest.push(chunk.subarray(end + 1));
	};
}
async function searchTree(git, tree, asked) {
	const hits = new Map(asked.map((term) => [term, []]));
	const overflowing = new Set();
	const terms = [...hits.keys()].filter((term) => term !== "" && !/[\0\n]/.test(term) && term.length < 1e3);
	if (terms.length === 0) return {
		hits,
		overflowing,
		unread: []
	};
	const termsIn = termFinder(terms);
	const collect = (record) => {
		const [name = "", line, text, binaryRest] = record.split("\0", 4);
		if (text === void 0 || binaryRest !== void 0) return;
		const path = name.slice(tree.length + 1);
		for (const [term, at] of termsIn(text)) {
			const kept = hits.get(term) ?? [];
			if (kept.length >= MAX_HITS_PER_TERM || kept.at(-8)?.path === path) {
				overflowing.add(term);
				continue;
			}
			const excerpt = text.slice(Math.max(0, at - EXCERPT_RADIUS), at + term.length + EXCERPT_RADIUS);
			kept.push({
				path,
				line: Number(line),
				text: excerpt.replace(/\r$/, "")
			});
		}
	};
	const options = [
		"--text",
		"--no-textconv",
		"--no-color",
		"--no-column",
		"--no-recurse-submodules",
		"--full-name"
	];
	const grep = (syntax, patterns) => streamGit(git, [
		"grep",
		...options,
		"-z",
		"-n",
		"-i",
		syntax,
		"-f",
		"-",
		tree
	], {
		input: `${patterns.join("\n")}\n`,
		onData: lineSplitter(collect)
	});
	let exit = await grep("-P", alternations(terms));
	if (/Perl-compatible/.test(exit.stderr)) exit = await grep("-F", terms);
	if (exit.code > 1) throw gitFailure("grep", exit);
	return {
		hits,
		overflowing,
		unread: [...exit.stderr.matchAll(/^error: '[0-9a-f]+:(.*)': unable to read/gm)].map(([, path = ""]) => path)
	};
}
function isRepositoryPath(path) {
	return !path.includes("\0") && path.split("/").every((part) => part !== "" && part !== "." && part !== "..");
}
function contentOf(entry, bytes) {
	if (!entry) return { state: "absent" };
	if (entry.mode === MODE.folder) return { state: "folder" };
	if (entry.mode === MODE.submodule) return { state: "submodule" };
	if (bytes === void 0) return { state: "unread" };
	if (entry.mode === MODE.symlink) return {
		state: "symlink",
		target: bytes.toString()
	};
	return isBinary(bytes) ? { state: "binary" } : {
		state: "text",
		text: decodeText(bytes)
	};
}
function snapshotOf(repository, id, read = blobReader(repository, [id])) {
	const known = new Map();
	const contents = new Map();
	let isListed = false;
	async function list(args) {
		return records(await runGit(repository.git, [
			"--literal-pathspecs",
			"ls-tree",
			"-z",
			"-t",
			"--full-tree",
			...args
		])).map((record) => {
			const tab = record.indexOf("	");
			const path = record.slice(tab + 1);
			known.set(path, {
				mode: record.slice(0, 6),
				id: record.slice(record.indexOf(" ", 7) + 1, tab)
			});
			return path;
		});
	}
	const tree = once(async () => {
		const paths = (await list(["-r", id])).filter((path) => known.get(path)?.mode !== MODE.folder);
		isListed = true;
		const withMode = (mode) => new Set(paths.filter((path) => known.get(path)?.mode === mode));
		return {
			paths,
			symlinks: withMode(MODE.symlink),
			submodules: withMode(MODE.submodule)
		};
	});
	async function entries(paths) {
		const unknown = isListed ? [] : [...new Set(paths)].filter((path) => !known.has(path) && isRepositoryPath(path));
		const lines = commandLines(unknown.map((path) => [path]));
		if (lines.length > 1 || unknown.some((path) => path.length > 4096)) await tree();
		else if (lines.length === 1) await list([
			id,
			"--",
			...unknown
		]);
		for (const path of unknown) if (!known.has(path)) known.set(path, null);
		return new Map(paths.map((path) => [path, known.get(path) ?? null]));
	}
	async function bytes(paths) {
		const found = [...await entries(paths)].flatMap(([path, entry]) => isBlob(entry) ? [{
			path,
			...entry
		}] : []);
		const blobs = await read(found.map((entry) => entry.id));
		return new Map(found.flatMap((entry) => {
			const content = blobs.get(entry.id);
			return content === void 0 ? [] : [[entry.path, content]];
		}));
	}
	async function files(paths) {
		const found = await bytes(paths.filter((path) => !contents.has(path)));
		return new Map(paths.map((path) => {
			const content = contents.get(path) ?? contentOf(known.get(path), found.get(path));
			contents.set(path, content);
			return [path, content];
		}));
	}
	async function search(terms) {
		const blobPaths = async () => (await tree()).paths.filter((path) => isBlob(known.get(path)));
		const blobId = (path) => known.get(path)?.id ?? "";
		if (repository.supplyBlobs) await repository.supplyBlobs((await blobPaths()).map(blobId));
		try {
			return await searchTree(repository.git, id, terms);
		} catch (error) {
			if ((await absentBlobs(repository.git, [id])).size === 0) throw error;
			return {
				hits: new Map(terms.map((term) => [term, []])),
				overflowing: new Set(),
				unread: await blobPaths()
			};
		}
	}
	function learn(learned) {
		for (const [path, entry] of learned) known.set(path, entry);
	}
	return {
		id,
		tree,
		entries,
		bytes,
		files,
		search,
		learn
	};
}
async function openRepository(directory) {
	if (!(0, node_fs.statSync)(directory, { throwIfNoEntry: false })?.isDirectory()) throw new CannotRunError(`There is no folder ${code(directory)}. Give the repository's folder with --repo.`);
	const git = gitIn((0, node_path.resolve)(directory));
	const exit = await tryGit(git, ["rev-parse", ...[
		"--path-format=absolute",
		"--git-dir",
		"--git-common-dir",
		"--show-toplevel"
	]]);
	const [gitDirectory, commonDirectory, root] = exit.stdout.split("\n");
	if (exit.stderr.includes("not a git repository")) throw new CannotRunError(`${code(git.directory)} is not in a git repository. Run it in one, or give --repo.`);
	if (gitDirectory?.startsWith("--")) throw new CannotRunError("This git is too old. Install git 2.31 or later.");
	if (!gitDirectory || !commonDirectory) throw gitFailure("rev-parse", exit);
	return {
		git: root ? extended(git, { directory: root }) : git,
		root: root ? (0, node_path.resolve)(root) : null,
		gitDirectory: (0, node_path.resolve)(gitDirectory),
		commonDirectory: (0, node_path.resolve)(commonDirectory)
	};
}
async function resolveCommits(git, names) {
	const lines = (await runGit(git, ["cat-file", "--batch-check=%(objectname)"], names.map((name) => `${name.replace(/[\r\n]/g, " ")}^{commit}\n`).join(""))).split("\n");
	return names.map((_, index) => lines[index]?.match(/^[0-9a-f]{40,64}$/)?.[0] ?? null);
}
const USUAL_DEFAULTS = [
	"remotes/origin/HEAD",
	"remotes/origin/main",
	"remotes/origin/master"
];
async function defaultBranch(git) {
	const patterns = [
		...USUAL_DEFAULTS,
		"remotes/*/HEAD",
		"heads/main",
		"heads/master"
	].map((name) => `refs/${name}`);
	const refs = (await runGit(git, [
		"for-each-ref",
		"--format=%(refname) %(symref)",
		...patterns
	])).split("\n").map((line) => line.split(" "));
	for (const pattern of patterns) {
		const [before = "", after] = pattern.split("*");
		const found = refs.find(([name]) => after ? name?.startsWith(before) && name.endsWith(after) : name === before);
		if (found) return found[1] || found[0] || null;
	}
	return null;
}
const PLAIN_NAME = /^\w[\w/~^-]*(?:\.[\w/~^-]+)*$/;
async function resolveRange({ git, root }, baseName, headName) {
	if (!PLAIN_NAME.test(baseName) || !PLAIN_NAME.test(headName)) return null;
	const exit = await tryGit(git, [
		"rev-parse",
		`${baseName}^{commit}...${headName}^{commit}`,
		...root === null ? [] : ["HEAD"],
		"--"
	]);
	const [, head, baseTip, base, checkedOut = null] = /^(\w+)\n(\w+)\n\^(\w+)\n(?:(\w+)\n)?--/.exec(exit.stdout) ?? [];
	return exit.code === 0 && head && baseTip && base ? {
		baseTip,
		base,
		head,
		checkedOut
	} : null;
}
async function mergeBase(git, one, other) {
	if (one === other) return one;
	const exit = await tryGit(git, [
		"merge-base",
		one,
		other
	]);
	if (exit.code > 1) throw gitFailure("merge-base", exit);
	return exit.stdout.trim() || null;
}
async function overlaid(git, start, end, isChosen) {
	const fields = records(await runGit(git, [
		"diff-tree",
		"-r",
		"-z",
		"--raw",
		"--no-renames",
		start,
		end
	]));
	const chosen = [];
	for (let field = 0; field < fields.length; field += 2) {
		const [, mode, , id] = fields[field]?.split(" ") ?? [];
		const path = fields[field + 1] ?? "";
		if (isChosen(path)) chosen.push(`${mode} ${id}\t${path}\0`);
	}
	if (chosen.length === 0) return start;
	const staging = extended(git, {
		config: ["core.splitIndex=false"],
		env: { GIT_INDEX_FILE: (0, node_path.join)(makeScratch(), "index") }
	});
	await runGit(staging, ["read-tree", start]);
	await runGit(staging, [
		"update-index",
		"-z",
		"--index-info"
	], chosen.join(""));
	return (await runGit(staging, ["write-tree", "--missing-ok"])).trim();
}
const MAX_STAMPED_FILES = 1e4;
function statsOf(file) {
	try {
		return (0, node_fs.lstatSync)(file, { throwIfNoEntry: false });
	} catch {
		return;
	}
}
function* walk(file) {
	const stats = statsOf(file);
	if (stats === void 0) return;
	yield [file, stats];
	let names = [];
	try {
		if (stats.isDirectory()) names = (0, node_fs.readdirSync)(file);
	} catch {}
	for (const name of names) if (name !== ".git") yield* walk((0, node_path.join)(file, name));
}
function writtenAt(file) {
	let latest = 0;
	for (const [, { mtimeMs }] of walk(file)) latest = Math.max(latest, mtimeMs);
	for (let folder = file; latest === 0 && folder !== (0, node_path.dirname)(folder); folder = (0, node_path.dirname)(folder)) latest = statsOf((0, node_path.dirname)(folder))?.mtimeMs ?? 0;
	return latest;
}
function treeAsOf(git, start, workingTree, time) {
	return overlaid(git, start, workingTree, (path) => writtenAt((0, node_path.join)(git.directory, path)) < time);
}
async function ignoredFiles(git) {
	return records(await runGit(git, [
		"ls-files",
		"-z",
		"--others",
		"--ignored",
		"--exclude-standard",
		"--directory"
	]));
}
async function stampOf(git) {
	const paths = records(await runGit(git, [
		"ls-files",
		"-z",
		"--cached",
		"--others",
		"--exclude-standard"
	]));
	if (paths.length > MAX_STAMPED_FILES) return null;
	let stamp = "";
	for (const path of paths) {
		const stats = statsOf(`${git.directory}/${path}`);
		if (stats?.isDirectory() && statsOf((0, node_path.join)(git.directory, path, ".git"))) {
			const inner = await stampOf(extended(git, { directory: (0, node_path.join)(git.directory, path) })).catch(() => null);
			if (inner === null) return null;
			stamp += inner;
		}
		stamp += `${path}\0${stats?.ino} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}\0`;
	}
	return stamp;
}
const SEE_EVERYTHING = [
	"core.ignoreStat=false",
	"core.checkStat=default",
	"core.trustctime=true",
	"core.sparseCheckout=false",
	"core.splitIndex=false",
	"core.safecrlf=false"
];
async function withoutFilters(git) {
	const { stdout } = await tryGit(git, [
		"config",
		"-z",
		"--name-only",
		"--get-regexp",
		"^filter\\."
	]);
	return configured(git, [...new Set(records(stdout).map((key) => key.slice(0, key.lastIndexOf("."))))].flatMap((filter) => [
		[`${filter}.clean`, ""],
		[`${filter}.smudge`, ""],
		[`${filter}.process`, ""],
		[`${filter}.required`, "false"]
	]));
}
function copyIndex(from, to) {
	const stats = (0, node_fs.statSync)(from, { throwIfNoEntry: false });
	if (stats === void 0) return;
	(0, node_fs.copyFileSync)(from, to);
	(0, node_fs.utimesSync)(to, stats.atime, Math.floor(stats.mtimeMs / 1e3));
}
async function unhide(git, listing) {
	const marked = (mark) => [...`\0${listing}`.matchAll(mark)].map(([, path = ""]) => path);
	const hidden = {
		"--no-assume-unchanged": marked(/\0[a-z] ([^\0]+)/g),
		"--no-skip-worktree": marked(/\0[Ss] ([^\0]+)/g).filter((path) => statsOf((0, node_path.join)(git.directory, path)))
	};
	for (const [flag, paths] of Object.entries(hidden)) if (paths.length > 0) await runGit(git, [
		"update-index",
		flag,
		"-z",
		"--stdin"
	], `${paths.join("\0")}\0`);
}
function withScratchObjects(repository, scratch) {
	if (repository.scratchObjects !== void 0) return repository;
	const objects = (0, node_path.join)(scratch, "objects");
	(0, node_fs.mkdirSync)((0, node_path.join)(objects, "info"), { recursive: true });
	(0, node_fs.writeFileSync)((0, node_path.join)(objects, "info", "alternates"), `${(0, node_path.join)(repository.commonDirectory, "objects")}\n`);
	const git = extended(repository.git, {
		config: ["core.compression=0"],
		env: { GIT_OBJECT_DIRECTORY: objects }
	});
	return {
		...repository,
		git,
		scratchObjects: objects
	};
}
async function submodulesOf(git) {
	if (!(0, node_fs.existsSync)((0, node_path.join)(git.directory, ".gitmodules"))) return [];
	return records(await runGit(git, [
		"ls-files",
		"-z",
		"--stage"
	])).filter((record) => record.startsWith(MODE.submodule)).map((record) => record.slice(record.indexOf("	") + 1)).filter((path) => (0, node_fs.existsSync)((0, node_path.join)(git.directory, path, ".git")));
}
async function showSubmoduleEdits(git) {
	for (const path of await submodulesOf(git)) {
		const submodule = await openRepository((0, node_path.join)(git.directory, path));
		if (submodule.root !== (0, node_path.join)(git.directory, path)) continue;
		const [{ tree }, committed] = await Promise.all([recordWorkingTree(submodule), tryGit(submodule.git, ["rev-parse", "HEAD^{tree}"])]);
		if (tree === committed.stdout.trim()) continue;
		await runGit(git, [
			"update-index",
			"-z",
			"--index-info"
		], `${MODE.submodule} ${tree}\t${path}\0`);
	}
}
async function recordWorkingTree(original) {
	const scratch = makeScratch();
	const repository = withScratchObjects(original, scratch);
	const index = (0, node_path.join)(scratch, "index");
	copyIndex((0, node_path.join)(original.gitDirectory, "index"), index);
	const staging = extended(repository.git, {
		config: SEE_EVERYTHING,
		env: { GIT_INDEX_FILE: index }
	});
	const [git, listing] = await Promise.all([withoutFilters(staging), runGit(staging, [
		"ls-files",
		"-v",
		"-z"
	])]);
	await unhide(git, listing);
	const added = await tryGit(git, [
		"add",
		"--all",
		"--ignore-errors"
	]);
	if (added.code > 1) throw gitFailure("add", added);
	await showSubmoduleEdits(git);
	return {
		repository,
		tree: (await runGit(git, ["write-tree", "--missing-ok"])).trim()
	};
}
const MAX_READ_AHEAD = 50;
function comparisonOf(repository, ends) {
	const readBlobs = blobReader(repository, [
		ends.base,
		ends.head,
		ends.baseTip
	]);
	const base = snapshotOf(repository, ends.base, readBlobs);
	const head = snapshotOf(repository, ends.head, readBlobs);
	const baseTip = ends.baseTip === ends.base ? base : snapshotOf(repository, ends.baseTip, readBlobs);
	const change = once(async () => {
		const files = await diff(repository, [base.id, head.id]);
		base.learn(files.flatMap(({ oldPath, before }) => before ? [[oldPath, before]] : []));
		head.learn(files.flatMap(({ path, after }) => after ? [[path, after]] : []));
		const texts = files.length > MAX_READ_AHEAD ? [] : files.filter(({ content }) => content === "text");
		readBlobs(texts.flatMap(blobIds)).catch(() => void 0);
		return { files: files.map(changedFile) };
	});
	const { headCommit, checkedOut } = ends;
	return {
		repository,
		baseTip,
		base,
		head,
		headCommit,
		checkedOut,
		change,
		commits: once(async () => {
			const { readCommits } = await Promise.resolve().then(() => require("./commits.js"));
			return readCommits(repository, {
				tip: headCommit ?? checkedOut,
				bases: [ends.base, ends.baseTip],
				workingTree: headCommit === null ? ends.head : null,
				headers: ends.commits
			});
		})
	};
}
async function resolveEnds(repository, refs) {
	const { git, root } = repository;
	const baseName = refs.base ?? await defaultBranch(git);
	if (baseName === null) throw new CannotRunError("Found no default branch, `main` or `master` to compare with. Name one with --base.");
	const headName = refs.head ?? "HEAD";
	const range = await resolveRange(repository, baseName, headName);
	if (range !== null) return range;
	const [baseTip, head, checkedOut = null] = await resolveCommits(git, [
		baseName,
		headName,
		"HEAD"
	]);
	if (!baseTip || !head) {
		const [flag, name] = baseTip ? ["--head", headName] : ["--base", baseName];
		throw new CannotRunError(`${code(name)} is not a commit in this repository. Fetch it, or give another ${flag}.`);
	}
	const base = await mergeBase(git, baseTip, head);
	if (base === null) throw new CannotRunError(`${code(baseName)} and ${code(headName)} have no common ancestor here. In a shallow clone run \`git fetch --unshallow\`; else give another --base.`);
	return {
		baseTip,
		base,
		head,
		checkedOut: root === null ? null : checkedOut
	};
}
async function compare(repository, refs) {
	if (refs.head !== void 0) {
		const ends = await resolveEnds(repository, refs);
		return comparisonOf(repository, {
			...ends,
			headCommit: ends.head
		});
	}
	if (repository.root === null) throw new CannotRunError("A bare repository has no working tree. Name the commit to check with --head.");
	const [ends, recorded] = await Promise.all([resolveEnds(repository, refs), recordWorkingTree(repository)]);
	return comparisonOf(recorded.repository, {
		...ends,
		head: recorded.tree,
		headCommit: null
	});
}
const MAX_ALTERNATIVES = 256;
const INNERMOST_BRACES = /\{([^{}]*)\}/;
const CHARACTER_CLASS = /\[([^[\]/]{1,12})\]/;
function folded(text) {
	return text.normalize("NFC").toLowerCase();
}
function tidied(written) {
	return written.trim().replaceAll("\\", "/").split("/").filter((part, index) => part !== "." && (part !== "" || index === 0)).join("/");
}
function nameOf(path) {
	return path.slice(path.lastIndexOf("/") + 1);
}
function folderOf(path) {
	return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}
function withoutExtension(path) {
	const dot = path.lastIndexOf(".");
	return dot > path.lastIndexOf("/") + 1 ? path.slice(0, dot) : path;
}
function expanded(written, group, choicesIn) {
	const done = new Set();
	const open = [written];
	for (let steps = 0; steps < 2 * MAX_ALTERNATIVES; steps += 1) {
		const text = open.shift();
		if (text === void 0) return [...done];
		const found = group.exec(text);
		if (found === null) {
			done.add(text);
			continue;
		}
		const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
		open.push(...choicesIn(found[1] ?? "").map((choice) => before + choice + after));
	}
	return [];
}
function charactersIn(characterClass) {
	return [...characterClass.replace(/(\w)-(\w)/g, (_, first, last) => {
		const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
		return String.fromCharCode(...Array.from({ length: Math.max(to - from + 1, 0) }, (_, step) => from + step));
	})];
}
function braceAlternatives(written) {
	return expanded(written, INNERMOST_BRACES, (inside) => inside.split(",").map((choice) => choice.trim()));
}
function classAlternatives(written) {
	return expanded(written, CHARACTER_CLASS, charactersIn);
}
function remembered(values, key, compute) {
	if (!values.has(key)) values.set(key, compute());
	return values.get(key);
}
const SETTINGS_PATH = ".github/claimcheck.yml";
const SETTINGS_PATHS = [SETTINGS_PATH, ".github/claimcheck.yaml"];
const DEFAULT_REPORT_FILES = [".agent/report.md", "COMPLETION_REPORT.md"];
const SHA_256 = /(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])/gi;
const LOCK_PHRASES = {
	base: "on the base branch",
	hash: "by `contract-hash`",
	local: "by `claimcheck contract lock`",
	issue: "in the issue that the pull request closes"
};
function hashesIn(text) {
	return (text.match(SHA_256) ?? []).map((hash) => hash.toLowerCase());
}
function lockBreach({ source, path, lock, fileHash }) {
	if (lock === null) return `${code(path)} was not locked before the work began, so it is the author's own and cannot approve the change. A person must put it on the base branch, set \`contract-hash\`, or run \`claimcheck contract lock\`.`;
	if (fileHash === lock.hash || source === "task" && fileHash === null) return null;
	const locked = `the contract locked ${LOCK_PHRASES[lock.by]}`;
	if (fileHash === null) return `${code(path)}, ${locked}, is gone. Restore it.`;
	return `${code(path)} is not ${locked}: its SHA-256 is ${code(fileHash)}, not ${code(lock.hash)}. Restore it.`;
}
function reportBreach({ source, path, hash, lock }, texts) {
	if (source === "issue") return null;
	const wanted = lock?.hash ?? hash;
	const given = texts.flatMap(({ text }) => hashesIn(text));
	if (given.includes(wanted)) return null;
	const fix = `Check the work against ${code(path)}, then quote its SHA-256, ${code(wanted)}.`;
	return given[0] === void 0 ? `The report does not carry the contract's hash. ${fix}` : `The report carries the hash ${code(given[0])}, which is not the contract's. ${fix}`;
}
function hashBreach(contract, texts) {
	return lockBreach(contract) ?? reportBreach(contract, texts);
}
const DEFAULT_CONTRACT_PATH = "CONTRACT.md";
const TASK_CONTRACTS = ".github/contracts";
function refuseLongReport(bytes, name) {
	if (bytes <= 1048576) return;
	throw new CannotRunError(`${name} is larger than ${inMegabytes(MAX_TEXT_BYTES)}, the limit for a report. Shorten it.`);
}
function decodeReport(bytes, name) {
	refuseLongReport(bytes.length, name);
	if (isBinary(bytes)) throw new CannotRunError(`${name} is not text. Save the report as Markdown or plain text.`);
	if (hasOtherEncoding(bytes)) throw new CannotRunError(`${name} is not in UTF-8, UTF-16 or Windows-1252, but in an encoding such as GBK or Shift-JIS. Save it as UTF-8.`);
	return (0, node_util.stripVTControlCharacters)(decodeText(bytes));
}
function pathWithin(root, file) {
	const path = (0, node_path.relative)(node_fs.realpathSync.native(root), node_fs.realpathSync.native(file));
	return (0, node_path.isAbsolute)(path) || path.split(node_path.sep)[0] === ".." ? null : path.split(node_path.sep).join("/");
}
function leavesRepository(path) {
	return new CannotRunError(`The report path ${code(path)} leads out of the repository. Name a plain file inside it.`);
}
function reportPaths({ reportFile }) {
	if (reportFile === null) return DEFAULT_REPORT_FILES;
	const path = node_path.posix.normalize(reportFile.replaceAll("\\", "/"));
	if (!isRepositoryPath(path) || /^[a-z]:/i.test(path)) throw leavesRepository(reportFile);
	return [path];
}
function readFromDisk(root, path) {
	const file = (0, node_path.join)(root, path);
	if (!(0, node_fs.existsSync)(file)) return void 0;
	const real = pathWithin(root, file);
	if (real === null || real.startsWith(".git/")) throw leavesRepository(path);
	const stats = (0, node_fs.statSync)(file);
	if (!stats.isFile()) return void 0;
	refuseLongReport(stats.size, code(path));
	return (0, node_fs.readFileSync)(file);
}
async function readFromHead({ head }, path) {
	if ((await head.entries([path])).get(path)?.mode === MODE.symlink) throw new CannotRunError(`The report ${code(path)} is a symlink, which is not followed. Commit a plain file.`);
	const bytes = (await head.bytes([path])).get(path);
	if (bytes !== void 0) return bytes;
	throw new CannotRunError(`Cannot read the report ${code(path)}. It must be at most ${inMegabytes(MAX_TEXT_BYTES)}.`);
}
function sameText(one, other) {
	return one.toString("latin1").replaceAll("\r", "") === other?.toString("latin1").replaceAll("\r", "");
}
async function writtenByChange(comparison, path) {
	const { root } = comparison.repository;
	if (comparison.headCommit !== null || root === null) {
		const file = (await comparison.change()).files.find((changed) => changed.path === path);
		return file !== void 0 && file.status !== "deleted" && (file.content !== "text" || file.hunks.length > 0) ? readFromHead(comparison, path) : void 0;
	}
	const bytes = readFromDisk(root, path);
	return bytes === void 0 || sameText(bytes, (await comparison.base.bytes([path])).get(path)) ? void 0 : bytes;
}
async function findReportFile(comparison, settings) {
	for (const path of reportPaths(settings)) {
		const bytes = await writtenByChange(comparison, path);
		if (bytes !== void 0) return {
			origin: "report-file",
			path,
			text: decodeReport(bytes, code(path))
		};
	}
	return null;
}
function noTestEvidence(absence) {
	return {
		runs: [],
		totals: null,
		otherCounts: [],
		countCaveat: null,
		absence
	};
}
var require_picocolors = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	let p = process || {};
	let argv = p.argv || [];
	let env = p.env || {};
	let isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
	let formatter = (open, close, replace = open) => (input) => {
		let string = "" + input, index = string.indexOf(close, open.length);
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close;
	};
	let replaceClose = (string, close, replace, index) => {
		let result = "", cursor = 0;
		do {
			result += string.substring(cursor, index) + replace;
			cursor = index + close.length;
			index = string.indexOf(close, cursor);
		} while (~index);
		return result + string.substring(cursor);
	};
	let createColors = (enabled = isColorSupported) => {
		let f = enabled ? formatter : () => String;
		return {
			isColorSupported: enabled,
			reset: f("\x1B[0m", "\x1B[0m"),
			bold: f("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"),
			dim: f("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"),
			italic: f("\x1B[3m", "\x1B[23m"),
			underline: f("\x1B[4m", "\x1B[24m"),
			inverse: f("\x1B[7m", "\x1B[27m"),
			hidden: f("\x1B[8m", "\x1B[28m"),
			strikethrough: f("\x1B[9m", "\x1B[29m"),
			black: f("\x1B[30m", "\x1B[39m"),
			red: f("\x1B[31m", "\x1B[39m"),
			green: f("\x1B[32m", "\x1B[39m"),
			yellow: f("\x1B[33m", "\x1B[39m"),
			blue: f("\x1B[34m", "\x1B[39m"),
			magenta: f("\x1B[35m", "\x1B[39m"),
			cyan: f("\x1B[36m", "\x1B[39m"),
			white: f("\x1B[37m", "\x1B[39m"),
			gray: f("\x1B[90m", "\x1B[39m"),
			bgBlack: f("\x1B[40m", "\x1B[49m"),
			bgRed: f("\x1B[41m", "\x1B[49m"),
			bgGreen: f("\x1B[42m", "\x1B[49m"),
			bgYellow: f("\x1B[43m", "\x1B[49m"),
			bgBlue: f("\x1B[44m", "\x1B[49m"),
			bgMagenta: f("\x1B[45m", "\x1B[49m"),
			bgCyan: f("\x1B[46m", "\x1B[49m"),
			bgWhite: f("\x1B[47m", "\x1B[49m"),
			blackBright: f("\x1B[90m", "\x1B[39m"),
			redBright: f("\x1B[91m", "\x1B[39m"),
			greenBright: f("\x1B[92m", "\x1B[39m"),
			yellowBright: f("\x1B[93m", "\x1B[39m"),
			blueBright: f("\x1B[94m", "\x1B[39m"),
			magentaBright: f("\x1B[95m", "\x1B[39m"),
			cyanBright: f("\x1B[96m", "\x1B[39m"),
			whiteBright: f("\x1B[97m", "\x1B[39m"),
			bgBlackBright: f("\x1B[100m", "\x1B[49m"),
			bgRedBright: f("\x1B[101m", "\x1B[49m"),
			bgGreenBright: f("\x1B[102m", "\x1B[49m"),
			bgYellowBright: f("\x1B[103m", "\x1B[49m"),
			bgBlueBright: f("\x1B[104m", "\x1B[49m"),
			bgMagentaBright: f("\x1B[105m", "\x1B[49m"),
			bgCyanBright: f("\x1B[106m", "\x1B[49m"),
			bgWhiteBright: f("\x1B[107m", "\x1B[49m")
		};
	};
	module.exports = createColors();
	module.exports.createColors = createColors;
}));
var import_picocolors = require_rolldown_runtime.__toESM(require_picocolors(), 1);
const OF_THE_DIFF = new Set([
	"file",
	"symbol",
	"dependency",
	"value",
	"citation"
]);
function factOf({ kind, subject, reason }) {
	return OF_THE_DIFF.has(kind) && subject !== null && !reason.includes(nameOf(subject)) ? `${code(subject)}: ${reason}` : reason;
}
function keyOf(claim) {
	const { kind, verdict, suspect, blocking, text } = claim;
	if (kind === "tests-pass" || kind === "test-count") return JSON.stringify([
		verdict,
		suspect,
		blocking,
		text
	]);
	return JSON.stringify([
		verdict,
		suspect,
		blocking,
		factOf(claim),
		verdict === "verified" ? "" : text
	]);
}
function byFact(claims) {
	return [...groupedBy(claims, keyOf).values()].map((same) => ({
		...same[0],
		reason: [...new Set(same.map(({ reason }) => reason))].join(" "),
		evidence: same.flatMap(({ evidence }) => evidence)
	}));
}
const NAMED = {
	title: "Named, but not in this change",
	question: "Was it meant to be part of it?"
};
const IMPLIED = {
	title: "Implied, but not borne out",
	question: "Does the report mean to claim it?"
};
function doubtOf({ kind }) {
	return OF_THE_DIFF.has(kind) || kind === "tests-added" ? NAMED : IMPLIED;
}
function suspectsOf(claims) {
	return [NAMED, IMPLIED].flatMap((doubt) => {
		const suspects = claims.filter((claim) => claim.suspect && doubtOf(claim) === doubt);
		return suspects.length === 0 ? [] : [[doubt, suspects]];
	});
}
function whereSaid({ origin, line }) {
	return origin === "title" ? "title" : `line ${line}`;
}
const REVIEW_TITLE = "A model's judgement, not proof";
const FOLLOW_UPS = {
	fixed: ", FIXED",
	"not-fixed": ", NOT FIXED",
	unconfirmed: ", not shown to be fixed"
};
const REVIEW_RULES = ["statement-refuted", "issue-unmet"];
function isModelRow({ rule, path }) {
	return REVIEW_RULES.includes(rule) && path !== null;
}
function isIncompleteReview({ rule, path }) {
	return REVIEW_RULES.includes(rule) && path === null;
}
function leftUnchecked({ unchecked, review }) {
	const settled = new Set(review?.rows.flatMap(({ verdict, text }) => verdict === "cannot-verify" ? [] : text));
	return unchecked.filter(({ text }) => !settled.has(text));
}
function reviewPhrases({ review, findings }) {
	const supported = review?.rows.filter(({ issue, verdict }) => issue === null && verdict === "supported").length ?? 0;
	const found = (id) => findings.filter((one) => isModelRow(one) && one.rule === id).length;
	const [refuted, unmet] = [found("statement-refuted"), found("issue-unmet")];
	return [
		refuted > 0 && `${counted(refuted, "statement")} refuted`,
		unmet > 0 && `${counted(unmet, "demand")} found unmet`,
		supported > 0 && `${counted(supported, "statement")} supported`
	].flatMap((phrase) => phrase ? `${phrase} by a model` : []);
}
function labelOf({ verdict, issue, followUp }) {
	if (followUp === "withdrawn") return "FIXED, no longer said";
	return (issue === null ? {
		supported: "Supported",
		refuted: "Refuted",
		"cannot-verify": "Cannot verify"
	}[verdict] : `Issue ${issue}, ${{
		supported: "met",
		refuted: "not met",
		"cannot-verify": "cannot verify"
	}[verdict]}`) + (followUp === null ? "" : FOLLOW_UPS[followUp]);
}
function shownRows({ review, findings }) {
	const levels = new Map(findings.map(({ rule, level }) => [rule, level]));
	const rows = (review?.rows ?? []).map((row) => {
		const shown = {
			...row,
			label: labelOf(row)
		};
		if (row.followUp === "withdrawn") return {
			...shown,
			why: "",
			evidence: [],
			weight: "news"
		};
		if (row.verdict !== "refuted") return {
			...shown,
			weight: row.followUp === null ? "quiet" : "news"
		};
		return {
			...shown,
			weight: levels.get(row.issue === null ? "statement-refuted" : "issue-unmet") ?? "warning"
		};
	});
	return [
		"error",
		"warning",
		"news",
		"quiet"
	].flatMap((weight) => rows.filter((row) => row.weight === weight));
}
function reviewAccount({ reviewer, rows, reused, control, seconds, tokens, cachedTokens }) {
	const amount = (count) => count.toLocaleString("en-US");
	const spent = tokens === null ? "tokens unknown" : `${amount(tokens)} tokens (${amount(cachedTokens ?? 0)} cached)`;
	return [
		reused > 0 && reused === rows.length && seconds === 0 ? `By ${code(reviewer)}, at no cost.` : `By ${code(reviewer)}: ${seconds} s, ${spent}.`,
		reused > 0 ? `${counted(reused, "row was", "rows were")} kept from an earlier run.` : "",
		{
			passed: "It found the planted false statement.",
			off: "The negative control is switched off.",
			failed: "",
			"not-run": ""
		}[control],
		"Its quotes were checked against the files, and each refutation had a second look."
	].filter(Boolean).join(" ");
}
function tally({ claims, unchecked, findings }) {
	const judged = (verdict) => claims.filter((c) => c.verdict === verdict).length;
	const errors = findings.filter(({ level }) => level === "error").length;
	return {
		verified: judged("verified"),
		contradicted: judged("contradicted"),
		unverifiable: judged("unverifiable"),
		suspects: claims.filter(({ suspect }) => suspect).length,
		unchecked: unchecked.length,
		errors,
		warnings: findings.length - errors
	};
}
function toneOf(result) {
	if (result.conclusion === "fail") return "bad";
	const { verified, contradicted, unverifiable, suspects, unchecked, errors } = tally(result);
	const hasRemark = result.waiver !== null || result.notices.some(({ prominent }) => prominent);
	if (verified === 0 || contradicted + suspects + errors > 0 || hasRemark || result.findings.some(isModelRow)) return "doubtful";
	return unverifiable + unchecked > 0 ? "partial" : "good";
}
function claimsPhrase({ verified, contradicted, unverifiable, suspects, unchecked }) {
	const total = verified + contradicted + unverifiable;
	if (total === 0) return "No checkable claim found";
	if (contradicted > 0) return `${contradicted} of ${counted(total, "claim")} contradicted`;
	if (unverifiable === 0) return `${total > 1 && unchecked === 0 ? "All " : ""}${counted(total, "claim")} verified`;
	const others = unverifiable > suspects ? `, ${unverifiable - suspects} unverifiable` : "";
	return `${verified} of ${counted(total, "claim")} verified${others}`;
}
function headline(result) {
	const counts = tally({
		...result,
		findings: result.findings.filter((finding) => !isModelRow(finding))
	});
	const parts = [claimsPhrase(counts)];
	for (const [{ title }, { length }] of suspectsOf(result.claims)) parts.push(`${length} ${title.toLowerCase().replace(",", "")}`);
	parts.push(...reviewPhrases(result));
	const unchecked = leftUnchecked(result).length;
	if (unchecked > 0) parts.push(`${counted(unchecked, "statement")} not checked`);
	if (counts.errors > 0) parts.push(counted(counts.errors, "error"));
	if (counts.warnings > 0) parts.push(counted(counts.warnings, "warning"));
	if (result.waiver === null) return parts.join(", ");
	return `${parts.join(", ")} (${result.waiver.type === "override" ? "overridden" : "report only"})`;
}
function testsPhrase({ outcome, passed, failed, skipped }) {
	const counts = Object.entries({
		passed,
		failed,
		skipped
	}).filter(([name, count]) => count !== null && (count > 0 || name === "passed")).map(([name, count]) => `${count} ${name}`);
	if (outcome === "empty") return "none ran";
	const remark = {
		passed: "the run passed",
		failed: "the run failed",
		incomplete: "the run is incomplete"
	}[outcome];
	return (outcome === "passed" && passed !== null || outcome === "failed" && Boolean(failed) ? counts : [...counts, remark]).join(", ");
}
function placeName({ path, line }) {
	return line === null ? path : `${path}:${line}`;
}
function evidenceOf({ path, line, at }) {
	return path === null ? [] : [{
		path,
		line,
		at: at ?? "head"
	}];
}
function firstPlaces(evidence) {
	const distinct = new Map();
	for (const item of evidence) if (!distinct.has(placeName(item))) distinct.set(placeName(item), item);
	return [...distinct.values()].slice(0, 3);
}
function isProblem(claim) {
	return claim.verdict === "contradicted" || claim.blocking;
}
const UNSET = {
	text: null,
	list: [],
	switch: false,
	number: null,
	levels: {},
	choice: null
};
function inGroup(group, entries) {
	const settings = Object.entries(entries).map(([name, entry]) => {
		return [name, {
			name,
			key: name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
			group,
			default: UNSET[entry.type],
			...entry
		}];
	});
	return Object.fromEntries(settings);
}
const TABLE = {
	...inGroup("gate", {
		reportFile: {
			type: "text",
			placeholder: "FILE",
			about: "The report's path in the repository, in place of .agent/report.md and COMPLETION_REPORT.md."
		},
		reportOnly: {
			type: "switch",
			about: "Show the result, but never fail the gate."
		},
		failOnUnverifiable: {
			type: "switch",
			about: "Also fail the gate on an unverifiable claim."
		},
		failOnSuspect: {
			type: "switch",
			about: "Also fail the gate on a suspect: something that the report names and the change does not bear out."
		},
		levels: {
			type: "levels",
			placeholder: "ID=LEVEL",
			about: "The level of a claim kind or finding rule: error, warning or off."
		},
		ignore: {
			type: "list",
			placeholder: "GLOB",
			about: "Files that a report need not account for."
		}
	}),
	...inGroup("evidence", {
		testResults: {
			type: "list",
			placeholder: "GLOB",
			about: "Test reports or logs of the head."
		},
		baseTestResults: {
			type: "list",
			placeholder: "GLOB",
			about: "Test reports or logs of the base, which settle whether a failure is pre-existing."
		},
		testCommand: {
			type: "text",
			placeholder: "CMD",
			about: "Runs the tests afresh."
		},
		lintCommand: {
			type: "text",
			placeholder: "CMD",
			about: "Decides lint claims by its exit code. Its failure fails the gate."
		},
		typecheckCommand: {
			type: "text",
			placeholder: "CMD",
			about: "Decides type check claims by its exit code."
		},
		buildCommand: {
			type: "text",
			placeholder: "CMD",
			about: "Decides build claims by its exit code."
		},
		commands: {
			type: "list",
			placeholder: "CMD",
			about: "Other commands that may be run when a report says that they passed."
		},
		commandTimeout: {
			type: "number",
			default: 600,
			placeholder: "SECONDS",
			least: 1,
			about: "The time limit of each command, in seconds."
		},
		proveTests: {
			type: "switch",
			about: "Run new tests on the base code, where a test that guards a fix must fail."
		}
	}),
	...inGroup("github", {
		label: {
			type: "text",
			default: "agent-generated",
			about: "The label of the pull requests to check."
		},
		detectAgents: {
			type: "switch",
			about: "Also check unlabelled pull requests that are an agent's by author, branch or marker."
		},
		agentAuthors: {
			type: "list",
			about: "More logins that mark a pull request as an agent's."
		},
		agentBranches: {
			type: "list",
			about: "More branch patterns that mark a pull request as an agent's."
		},
		agentMarkers: {
			type: "list",
			about: "More texts that mark a pull request as an agent's when its body holds one."
		},
		overrideLabel: {
			type: "text",
			default: "claimcheck-override",
			about: "The label with which a person accepts a failing result."
		},
		arbiters: {
			type: "list",
			about: "The only people who may override. If empty, anyone with write access may."
		},
		allowSelfOverride: {
			type: "switch",
			about: "Let the pull request's author override, for a one-person project."
		},
		ciEvidence: {
			type: "switch",
			default: true,
			about: "Read the head commit's other jobs when no test input or command settles a claim."
		},
		ciJobs: {
			type: "list",
			about: "The jobs that count as evidence. If empty, the required checks, else every job that ran tests."
		},
		ciGrace: {
			type: "number",
			default: 30,
			about: "How long other jobs may take to appear, in seconds."
		},
		ciTimeout: {
			type: "number",
			default: 1800,
			about: "How long to wait for other jobs to finish, in seconds."
		},
		requireCi: {
			type: "switch",
			default: true,
			about: "Fail the gate if a claim needs CI, and CI is held, broken, too slow or closed to the token."
		},
		mention: {
			type: "text",
			about: "The agent to mention when the gate fails, such as copilot, or auto for the one that wrote the pull request."
		}
	}),
	...inGroup("agent", { maxRetries: {
		type: "number",
		default: 2,
		placeholder: "N",
		about: "How often an agent is sent back before it may stop."
	} }),
	...inGroup("contract", {
		contract: {
			type: "text",
			placeholder: "FILE",
			about: "The contract's path in the repository, in place of CONTRACT.md."
		},
		contractHash: {
			type: "text",
			placeholder: "SHA256",
			about: "The SHA-256 that locks the contract."
		},
		issueContracts: {
			type: "switch",
			about: "Take the acceptance criteria of the issue that a pull request closes as its contract."
		},
		requireContract: {
			type: "switch",
			about: "Fail a change that no contract binds."
		},
		review: {
			type: "choice",
			default: "contract",
			placeholder: "WHEN",
			choices: ["contract", "always"],
			about: "When the reviewer is asked: under a contract, or always, about the statements that the rules left open."
		},
		reviewer: {
			type: "choice",
			placeholder: "NAME",
			choices: [
				"anthropic",
				"openai",
				"openai-compatible"
			],
			about: "The reviewer's API: anthropic, openai or openai-compatible."
		},
		reviewerModel: {
			type: "text",
			placeholder: "MODEL",
			about: "The reviewer's model, which should not be the author's."
		},
		reviewerUrl: {
			type: "text",
			placeholder: "URL",
			about: "The base URL of the reviewer's API."
		},
		reviewerOidc: {
			type: "list",
			placeholder: "NAME=ID",
			about: "The ids under which the reviewer's API takes the workflow's OIDC token in place of a key."
		},
		reviewerCommand: {
			type: "text",
			placeholder: "CMD",
			about: "A reviewer that takes the prompt on standard input and prints its answer."
		},
		reviewerTimeout: {
			type: "number",
			default: 600,
			placeholder: "SECONDS",
			least: 1,
			about: "The time limit of one review, in seconds."
		},
		reviewerTokenBudget: {
			type: "number",
			default: 1e6,
			placeholder: "N",
			least: 1,
			about: "The most tokens that one review may spend, not counting those read from the cache."
		},
		reviewerControl: {
			type: "switch",
			default: true,
			about: "Trust a reviewer's first approval only once it has passed the negative control."
		},
		maxRounds: {
			type: "number",
			default: 3,
			placeholder: "N",
			least: 1,
			about: "The number of review rounds after which a person takes over."
		}
	})
};
const SETTINGS = Object.values(TABLE);
const DEFAULT_SETTINGS = Object.fromEntries(SETTINGS.map((setting) => [setting.name, setting.default]));
async function storedSettings(baseTip) {
	await baseTip.entries([
		...SETTINGS_PATHS,
		DEFAULT_CONTRACT_PATH,
		TASK_CONTRACTS
	]);
	const [path, file] = [...await baseTip.files(SETTINGS_PATHS)].find(([, content]) => content.state !== "absent") ?? [];
	if (file === void 0) return {};
	const place = `${path} on the base branch`;
	if (file.state !== "text" || file.text.length > 1048576) throw new CannotRunError(`Cannot read ${place}. It must be a text file of at most ${inMegabytes(MAX_TEXT_BYTES)}.`);
	const { parseSettingsFile } = await Promise.resolve().then(() => require("./file.js")).then((n) => n.file_exports);
	return parseSettingsFile(file.text, place);
}
async function loadSettings(baseTip, overrides) {
	const stored = await storedSettings(baseTip);
	return {
		...DEFAULT_SETTINGS,
		...stored,
		...overrides,
		levels: {
			...stored.levels,
			...overrides.levels
		}
	};
}
const CHANGE_FLAGS = {
	repo: {
		placeholder: "DIR",
		about: "The repository (default: this folder)."
	},
	base: {
		placeholder: "REF",
		about: "The base branch (default: the remote's default branch, else main or master)."
	},
	head: {
		placeholder: "REF",
		about: "The commit to check (default: the working tree, untracked files included)."
	},
	report: {
		placeholder: "FILE",
		about: "The report, or - for standard input (default: .agent/report.md, then COMPLETION_REPORT.md)."
	}
};
const SWITCH_WORDS = new Map(Object.entries({
	true: true,
	yes: true,
	on: true,
	false: false,
	no: false,
	off: false
}));
function items(text, separator) {
	return text.split(separator).map((item) => item.trim()).filter((item) => item !== "");
}
function typedValue({ type }, text) {
	switch (type) {
		case "list": return items(text, /\n/);
		case "switch": return SWITCH_WORDS.get(text.trim().toLowerCase()) ?? text;
		case "number": return /^-?\d+$/.test(text.trim()) ? Number(text) : text;
		case "levels": return Object.fromEntries(items(text, /[,\n]/).map((pair) => items(pair, /[=:]/)).map(([id, level = ""]) => [id, level]));
		default: return text;
	}
}
function givenValue(setting, texts) {
	if (setting.type === "list") return texts;
	return typedValue(setting, setting.type === "levels" ? texts.join("\n") : texts.at(-1) ?? "");
}
function needsNoValidation({ type }, value) {
	return type === "list" || type === "text" && value !== "" || type === "switch" && typeof value === "boolean";
}
async function settingsFromTexts(texts, place) {
	const given = SETTINGS.flatMap((setting) => {
		const items = texts[setting.key] ?? [];
		return items.length === 0 ? [] : [{
			setting,
			value: givenValue(setting, items)
		}];
	});
	if (given.every(({ setting, value }) => needsNoValidation(setting, value))) return Object.fromEntries(given.map(({ setting, value }) => [setting.name, value]));
	const { parseSettings } = await Promise.resolve().then(() => require("./schema.js")).then((n) => n.schema_exports);
	return parseSettings(Object.fromEntries(given.map(({ setting, value }) => [setting.key, value])), place);
}
function optionValue(token, flag) {
	if (flag.placeholder === void 0) {
		if (token.value === void 0 || /^(true|false)$/.test(token.value)) return token.value ?? "true";
		throw new CannotRunError(`${token.rawName} takes no value but true or false.`);
	}
	if (token.value === void 0 || !token.inlineValue && token.value.startsWith("--")) throw new CannotRunError(`${token.rawName} needs a value: ${token.rawName} ${flag.placeholder}.`);
	if (flag.choices && !flag.choices.includes(token.value)) throw new CannotRunError(`${token.rawName} must be one of ${flag.choices.join(", ")}, not ${code(token.value)}.`);
	return token.value;
}
async function parseCommandLine(usage, args) {
	const settings = SETTINGS.filter(({ group }) => usage.settings.includes(group));
	const settingFlags = Object.fromEntries(settings.map((setting) => [setting.key, setting]));
	const known = new Map(Object.entries({
		...settingFlags,
		...usage.flags
	}));
	const options = Object.fromEntries([...known].map(([name, flag]) => [name, { type: flag.placeholder ? "string" : "boolean" }]));
	const { tokens, positionals } = (0, node_util.parseArgs)({
		args: [...args],
		options,
		strict: false,
		tokens: true
	});
	const given = tokens.filter((token) => token.kind === "option");
	if (given.some(({ name }) => name === "help" || name === "h")) {
		process.stdout.write(helpText(usage, settingFlags));
		return null;
	}
	const seeHelp = `See \`claimcheck ${usage.synopsis.split(/ [^a-z]/)[0]} --help\`.`;
	const texts = {};
	for (const token of given) {
		const flag = known.get(token.name);
		if (flag === void 0) throw new CannotRunError(`${code(token.rawName)} is not an option here. ${seeHelp}`);
		texts[token.name] = [...texts[token.name] ?? [], optionValue(token, flag)];
	}
	if (positionals[0] !== void 0 && !usage.takesArguments) throw new CannotRunError(`Unexpected argument ${code(positionals[0])}. Quote globs and commands, so that each is one argument. ${seeHelp}`);
	const flags = {};
	for (const name of Object.keys(usage.flags)) {
		const value = texts[name]?.at(-1);
		delete texts[name];
		if (value !== void 0 && (usage.flags[name].placeholder || value === "true")) flags[name] = value;
	}
	return {
		flags,
		overrides: await settingsFromTexts(texts, "the options"),
		positionals
	};
}
const COLUMNS = [
	"Round",
	"Verdict",
	"Findings",
	"Rejected citations",
	"Time",
	"Tokens",
	"Cached tokens"
];
const VERDICTS = {
	done: "DONE",
	"not-done": "NOT DONE",
	"cannot-verify": "CANNOT VERIFY",
	"no-answer": "no answer"
};
const CONTROLS = {
	passed: "It passed the negative control.",
	failed: "It failed the negative control.",
	off: "The negative control is switched off.",
	"not-run": ""
};
const MAX_NAMED_FILES = 8;
function cellsOf({ round, verdict, findings, rejectedCitations, seconds, tokens, cachedTokens }) {
	const counts = {
		new: findings.new,
		fixed: findings.fixed,
		"partially fixed": findings.partiallyFixed,
		"not fixed": findings.notFixed
	};
	const found = Object.entries(counts).flatMap(([name, count]) => count > 0 ? `${count} ${name}` : []);
	const amount = (count) => count?.toLocaleString("en-US") ?? "unknown";
	return [
		String(round),
		VERDICTS[verdict],
		found.join(", ") || "none",
		String(rejectedCitations),
		`${seconds} s`,
		amount(tokens),
		amount(cachedTokens)
	];
}
function heading({ path, hash, lock, criteria }) {
	const locked = lock === null ? "with no lock that holds" : `locked ${LOCK_PHRASES[lock]}`;
	return `Contract ${code(path)}: ${counted(criteria, "criterion", "criteria")}, ${locked}, SHA-256 ${code(hash)}.`;
}
function standing({ reviewer, approved, needsPerson, reused, control, maxRounds, rounds }) {
	const spent = rounds.filter(({ verdict }) => verdict === "not-done" || verdict === "cannot-verify").length;
	const outcome = approved ? "approves" : `does not approve (${spent} of ${counted(maxRounds, "round")} spent)`;
	return [
		`The reviewer, ${code(reviewer)}, ${outcome}.`,
		needsPerson ? "A person must take over." : "",
		reused ? "Its earlier answer on the same work was reused." : "",
		CONTROLS[control]
	].filter(Boolean).join(" ");
}
function coverage({ files }) {
	const { selfReported, read, readCount, skipped, skippedCount, unread, unreadCount } = files;
	const named = (paths, count) => count > MAX_NAMED_FILES ? `${paths.slice(0, MAX_NAMED_FILES).map(code).join(", ")} and ${count - MAX_NAMED_FILES} more` : codeList(paths, MAX_NAMED_FILES);
	return [
		`Files read (${selfReported ? "self-reported" : "from its tool calls"}): ${named(read, readCount) || "none"}.`,
		...skipped.slice(0, MAX_NAMED_FILES).map(({ path, reason }) => `Skipped ${code(path)}: ${reason}`),
		...skippedCount > MAX_NAMED_FILES ? [`Skipped ${counted(skippedCount - MAX_NAMED_FILES, "more file")}, with reasons.`] : [],
		...unreadCount > 0 ? [`Unread without a reason: ${named(unread, unreadCount)}.`] : []
	];
}
function details({ assessment, approved }) {
	if (assessment === null) return [];
	const finding = ({ number, severity, status, path, line, problem, fix }) => status === "fixed" ? `Finding ${number} is fixed: ${problem}` : `Finding ${number} (${severity}) at ${code(`${path}:${line}`)}: ${problem} Fix: ${fix}`;
	return [...assessment.findings.filter(({ status }) => approved || status === "fixed").map(finding), ...coverage(assessment)];
}
function contractMarkdown(contract) {
	const { review } = contract;
	if (review === null) return markdownProse(heading(contract));
	const row = (cells) => `| ${cells.join(" | ")} |`;
	const table = [
		row(COLUMNS),
		row(COLUMNS.map(() => "---")),
		...review.rounds.map((round) => row(cellsOf(round).map(markdownText)))
	];
	return [
		`${markdownProse(heading(contract))} ${markdownProse(standing(review))}`,
		review.rounds.length > 0 ? table.join("\n") : "",
		details(review).map((detail) => `- ${markdownProse(detail)}`).join("\n")
	].filter(Boolean).join("\n\n");
}
function aligned(rows) {
	const widths = COLUMNS.map((_, column) => Math.max(...rows.map((cells) => cells[column]?.length ?? 0)));
	return rows.map((cells) => `  ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ")}`.trimEnd());
}
function contractLines(contract) {
	const { review } = contract;
	const rounds = review?.rounds.length ? [
		...aligned([COLUMNS, ...review.rounds.map(cellsOf)]),
		...details(review),
		`Full answers: ${review.folder}`
	] : [];
	return [
		heading(contract),
		...review ? [standing(review)] : [],
		...rounds
	].map(inertLine);
}
const MAX_QUOTE = 200;
const MAX_UNCHECKED = 20;
const INDENT = "    ";
function evidenceLines(evidence, { dim }) {
	return firstPlaces(evidence).map((item) => `${placeName(item)}${item.at === "base" ? " (at the base)" : ""}${item.excerpt ? `: ${item.excerpt}` : ""}`).map((line) => INDENT + dim(`at ${inertLine(shortened(line, MAX_QUOTE))}`));
}
function claimLines(claim, colours) {
	const mark = {
		verified: colours.green("\u2713 verified"),
		contradicted: colours.red(colours.bold("\u2717 contradicted")),
		unverifiable: colours.yellow(claim.suspect ? "?" : "? unverifiable")
	}[claim.verdict];
	const fact = inertLine(factOf(claim));
	if (claim.verdict === "verified") return [`${mark}  ${fact}`];
	const said = `Said: "${inertLine(shortened(claim.text, MAX_QUOTE))}"`;
	if (!isProblem(claim) && !claim.suspect) return [`${mark}  ${fact}`, INDENT + colours.dim(said)];
	const sign = claim.suspect && claim.blocking ? colours.red("\u2717") : mark;
	const instead = claim.correction ? [`${INDENT}Write instead: "${inertLine(claim.correction)}"`] : [];
	return [
		`${sign}  ${colours.bold(fact)}`,
		INDENT + said,
		...instead,
		...evidenceLines(claim.evidence, colours)
	];
}
function uncheckedLines(result, { bold, dim }) {
	const unchecked = leftUnchecked(result);
	const lines = unchecked.slice(0, MAX_UNCHECKED).map((one) => `${INDENT}"${inertLine(shortened(one.text, MAX_QUOTE))}" ${dim(`(${whereSaid(one)})`)}`);
	if (unchecked.length > lines.length) lines.push(`${INDENT}\u2026and ${unchecked.length - lines.length} more, in the JSON result.`);
	return lines.length === 0 ? [] : [bold("Not checked"), ...lines];
}
function findingLines(finding, colours) {
	const mark = finding.level === "error" ? colours.red(colours.bold("\u2717 error")) : colours.yellow("! warning");
	const places = finding.line === null ? [] : evidenceOf(finding);
	return [
		`${mark}  ${finding.rule}`,
		INDENT + inertLine(finding.message),
		...evidenceLines(places, colours)
	];
}
function modelLines(result, colours) {
	const { bold, dim, red, yellow } = colours;
	const lines = shownRows(result).reverse().flatMap(({ weight, label, text, why, evidence }) => [`${{
		error: red(`\u2717 ${label}`),
		warning: yellow(`! ${label}`),
		news: label,
		quiet: dim(label)
	}[weight]}  "${inertLine(shortened(text, MAX_QUOTE))}"`, ...weight === "quiet" || why === "" ? [] : [INDENT + inertLine(why), ...evidenceLines(evidence, colours)]]);
	return result.review && lines.length > 0 ? [
		bold(REVIEW_TITLE),
		...lines,
		dim(inertLine(reviewAccount(result.review)))
	] : [];
}
function renderTerminal(result, { colour }) {
	const colours = import_picocolors.default.createColors(colour);
	const linesOf = (claims) => byFact(claims).flatMap((claim) => claimLines(claim, colours));
	const claims = (keep) => linesOf(result.claims.filter((claim) => !claim.suspect && keep(claim)));
	const findings = (level) => result.findings.filter((finding) => finding.level === level && !isModelRow(finding)).flatMap((finding) => findingLines(finding, colours));
	const paint = {
		bad: colours.red,
		doubtful: colours.yellow,
		partial: String,
		good: colours.green
	}[toneOf(result)];
	return `${[
		claims((claim) => claim.verdict === "verified"),
		claims((claim) => claim.verdict === "unverifiable" && !claim.blocking),
		uncheckedLines(result, colours),
		findings("warning"),
		...suspectsOf(result.claims).map(([{ title, question }, suspects]) => [colours.yellow(colours.bold(`${title}. ${question}`)), ...linesOf(suspects)]),
		modelLines(result, colours),
		[...claims(isProblem), ...findings("error")],
		result.contract ? contractLines(result.contract) : [],
		[
			...result.notices.map(({ message }) => `Note: ${inertLine(message)}`),
			...result.tests ? [`Tests: ${testsPhrase(result.tests)}`] : [],
			paint(colours.bold(`${result.conclusion.toUpperCase()}  ${headline(result)}`))
		]
	].filter((lines) => lines.length > 0).map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
const TEXT_OR_JSON_FLAG = {
	placeholder: "FORMAT",
	choices: ["text", "json"],
	about: "text (default) or json."
};
function usesColour(stream, env = process.env) {
	if (env.NO_COLOR) return false;
	if (env.FORCE_COLOR) return env.FORCE_COLOR !== "0";
	return stream.isTTY === true && env.TERM !== "dumb";
}
async function formatResult(result, format, links) {
	switch (format) {
		case "json": return (await Promise.resolve().then(() => require("./json.js"))).inertJson(result);
		case "sarif": return (await Promise.resolve().then(() => require("./sarif.js"))).renderSarif(result);
		case "markdown": return (await Promise.resolve().then(() => require("./comment.js"))).renderComment(result, { links });
		default: return renderTerminal(result, { colour: usesColour(process.stdout) });
	}
}
async function readStream(stream, name) {
	const chunks = [];
	let size = 0;
	for await (const chunk of stream) {
		size += chunk.length;
		refuseLongReport(size, name);
		chunks.push(Buffer.from(chunk));
	}
	return Buffer.concat(chunks);
}
async function readGivenReport(given, root, settings) {
	if (given === "-") {
		const name = "Standard input";
		return {
			origin: "text",
			path: null,
			text: decodeReport(await readStream(process.stdin, name), name)
		};
	}
	const name = code(given);
	const file = [(0, node_path.resolve)(given), (0, node_path.resolve)(root ?? "", given)].find((candidate) => (0, node_fs.existsSync)(candidate));
	if (file === void 0) throw new CannotRunError(`There is no report at ${name}. Give a file, or - for standard input.`);
	const stats = (0, node_fs.statSync)(file);
	if (stats.isDirectory()) throw new CannotRunError(`${name} is a folder. Give the report's file with --report.`);
	if (!stats.isFile()) return {
		origin: "text",
		path: null,
		text: decodeReport(await readStream((0, node_fs.createReadStream)(file), name), name)
	};
	refuseLongReport(stats.size, name);
	const path = root === null ? null : pathWithin(root, file);
	return {
		origin: path !== null && reportPaths(settings).includes(path) ? "report-file" : "text",
		path,
		text: decodeReport((0, node_fs.readFileSync)(file), name)
	};
}
function secretsFromEnvironment(env = process.env) {
	return {
		githubToken: env.GITHUB_TOKEN || env.GH_TOKEN || null,
		reviewerApiKey: env.CLAIMCHECK_REVIEWER_API_KEY || null,
		signingKey: env.CLAIMCHECK_SIGNING_KEY || null
	};
}
const FRAMES = [
	"|",
	"/",
	"-",
	"\\"
];
const CLEAR_LINE = "\r\x1B[K";
const FRAME_MS = 120;
const FIRST_LOG_MS = 2e3;
const LOG_EVERY_MS = 3e4;
const showProgress = async (activity, work) => {
	const started = Date.now();
	const label = () => `${inertLine(activity)} (${Math.round((Date.now() - started) / 1e3)} s)`;
	let ticks = 0;
	let timer;
	const isLive = () => process.stderr.isTTY && process.env.TERM !== "dumb";
	const tick = () => {
		ticks += 1;
		if (isLive()) {
			const line = `${FRAMES[ticks % FRAMES.length]} ${label()}`;
			process.stderr.write(CLEAR_LINE + shortened(line, (process.stderr.columns || 80) - 1));
		} else if (ticks > 1) process.stderr.write(`claimcheck: ${label()}\n`);
		timer = setTimeout(tick, isLive() ? FRAME_MS : ticks === 1 ? FIRST_LOG_MS : LOG_EVERY_MS);
	};
	timer = setTimeout(tick, FRAME_MS);
	try {
		return await work();
	} finally {
		clearTimeout(timer);
		if (ticks > 0 && isLive()) process.stderr.write(CLEAR_LINE);
	}
};
function hasCommands({ testCommand, lintCommand, typecheckCommand, buildCommand, commands }) {
	return [
		testCommand,
		lintCommand,
		typecheckCommand,
		buildCommand,
		...commands
	].some(Boolean);
}
function localSource(options) {
	const { settings, forbidden } = options;
	const notices = new Map();
	const context = {
		...options,
		notify: (notice) => notices.set(notice.message, notice)
	};
	const testCommand = forbidden === void 0 ? settings.testCommand : null;
	const results = once(async () => (await Promise.resolve().then(() => require("./results.js")).then((n) => n.given_results_exports)).givenResults(context));
	const checkout = once(async () => (await Promise.resolve().then(() => require("./checkout.js"))).openCheckout(context));
	const testRun = once(async () => {
		if (testCommand === null) return null;
		const { runTests } = await Promise.resolve().then(() => require("./test-command.js")).then((n) => n.test_command_exports);
		const { root, countCaveat } = await checkout();
		const ran = await runTests({
			command: testCommand,
			root,
			directory: options.directory,
			on: null
		}, context);
		return {
			...ran,
			evidence: {
				...ran.evidence,
				countCaveat: ran.evidence.countCaveat ?? countCaveat
			}
		};
	});
	const absence = (advice) => settings.testCommand && forbidden ? `The test command was not run. ${forbidden}` : advice;
	const outcomes = new Map();
	async function outcomeOf(command) {
		const ran = command === testCommand ? await testRun() : null;
		const { runConfigured } = await Promise.resolve().then(() => require("./configured-command.js")).then((n) => n.configured_command_exports);
		return ran?.outcome ?? runConfigured({
			command,
			root: (await checkout()).root,
			on: null
		}, context);
	}
	const proofs = new Map();
	const afterHeadRun = async () => {
		await testRun();
		return (await checkout()).root;
	};
	const tests = once(async () => {
		const ran = await testRun();
		if (ran !== null) return ran.evidence;
		if (settings.testResults.length > 0) return (await results()).head();
		return noTestEvidence(absence("No test run was given. Set `test-results` or `test-command`."));
	});
	return {
		tests,
		baseTests: once(async () => {
			if (settings.baseTestResults.length > 0) return (await results()).base();
			if (testCommand === null) return noTestEvidence(absence("No test run of the base was given. Set `base-test-results` or `test-command`."));
			const { runBase } = await Promise.resolve().then(() => require("./base-tests.js"));
			return runBase(testCommand, await afterHeadRun(), await tests(), context);
		}),
		async commands(query) {
			if (!hasCommands(settings) || forbidden !== void 0) return [];
			const { commandsFor } = await Promise.resolve().then(() => require("./command-choice.js")).then((n) => n.command_choice_exports);
			const found = [];
			for (const command of commandsFor(query, settings)) found.push(await remembered(outcomes, command, () => outcomeOf(command)));
			return found;
		},
		prove: (query) => remembered(proofs, JSON.stringify(query), async () => {
			if (!settings.proveTests) return { state: "off" };
			if (testCommand === null) return {
				state: "impossible",
				why: absence("`prove-tests` needs `test-command`.")
			};
			return (await Promise.resolve().then(() => require("./proof.js"))).prove(query, testCommand, await afterHeadRun(), context);
		}),
		resultFiles: once(async () => settings.testResults.length + settings.baseTestResults.length === 0 ? [] : (await results()).inChange()),
		notices: () => [...notices.values()]
	};
}
var verify_exports = require_rolldown_runtime.__exportAll({ run: () => run });
const USAGE = {
	synopsis: "verify [options]",
	about: "Checks a report's claims against the change and the test evidence. Exits 0 if the gate passes, 1 if it fails.",
	flags: {
		...CHANGE_FLAGS,
		pr: {
			placeholder: "URL",
			about: "Check a pull request instead, with GITHUB_TOKEN if set. Posts nothing."
		},
		explain: { about: "Also show how each statement was read: its score, and the signals that weighed most." },
		format: FORMAT_FLAG
	},
	settings: [
		"gate",
		"evidence",
		"contract"
	]
};
async function readRepository({ flags, overrides }) {
	const comparison = await compare(await openRepository(flags.repo ?? "."), flags);
	const [settings] = await Promise.all([loadSettings(comparison.baseTip, overrides), comparison.change()]);
	return [comparison, settings];
}
async function loadGate() {
	for (const load of [() => Promise.resolve().then(() => require("./prose.js")).then((n) => n.prose_exports), () => Promise.resolve().then(() => require("./prose.js")).then((n) => n.syntax_exports)]) {
		await (0, node_timers_promises.setTimeout)(1);
		await load();
	}
	await (0, node_timers_promises.setTimeout)(1);
	return Promise.resolve().then(() => require("./gate.js")).then((n) => n.gate_exports);
}
async function verifyLocally(line) {
	const { flags } = line;
	const [[comparison, settings], { runGate }] = await Promise.all([readRepository(line), loadGate()]);
	const report = await (flags.report === void 0 ? findReportFile(comparison, settings) : readGivenReport(flags.report, comparison.repository.root, settings));
	const context = {
		comparison,
		settings,
		secrets: secretsFromEnvironment(),
		progress: showProgress
	};
	const runs = localSource({
		...context,
		directory: process.cwd()
	});
	return runGate({
		...context,
		texts: report ? [report] : [],
		runs,
		mayRunCommands: true,
		explain: "explain" in flags
	});
}
async function verify(line) {
	if (line.flags.pr === void 0) return {
		result: await verifyLocally(line),
		links: null
	};
	const clash = Object.keys(CHANGE_FLAGS).find((name) => name in line.flags);
	if (clash) throw new CannotRunError(`--pr takes the change and the report from the pull request. Leave out --${clash}.`);
	const { verifyPullRequest } = await Promise.resolve().then(() => require("./verify-pull-request.js"));
	return verifyPullRequest(line.flags.pr, line.overrides, "explain" in line.flags);
}
async function run(args) {
	const line = await parseCommandLine(USAGE, args);
	if (line === null) return EXIT.pass;
	const { result, links } = await verify(line);
	const { format = "text" } = line.flags;
	if (result.explanation && format !== "json") {
		const { renderExplanation } = await Promise.resolve().then(() => require("./explanation2.js"));
		(format === "text" ? process.stdout : process.stderr).write(renderExplanation(result.explanation));
	}
	process.stdout.write(await formatResult(result, format, links));
	return EXIT[result.conclusion];
}
Object.defineProperty(exports, "ACTION_REFERENCE", {
	enumerable: true,
	get: function() {
		return ACTION_REFERENCE;
	}
});
Object.defineProperty(exports, "CHANGE_FLAGS", {
	enumerable: true,
	get: function() {
		return CHANGE_FLAGS;
	}
});
Object.defineProperty(exports, "CannotRunError", {
	enumerable: true,
	get: function() {
		return CannotRunError;
	}
});
Object.defineProperty(exports, "DEFAULT_CONTRACT_PATH", {
	enumerable: true,
	get: function() {
		return DEFAULT_CONTRACT_PATH;
	}
});
Object.defineProperty(exports, "DEFAULT_REPORT_FILES", {
	enumerable: true,
	get: function() {
		return DEFAULT_REPORT_FILES;
	}
});
Object.defineProperty(exports, "DEFAULT_SETTINGS", {
	enumerable: true,
	get: function() {
		return DEFAULT_SETTINGS;
	}
});
Object.defineProperty(exports, "EXIT", {
	enumerable: true,
	get: function() {
		return EXIT;
	}
});
Object.defineProperty(exports, "FORMAT_FLAG", {
	enumerable: true,
	get: function() {
		return FORMAT_FLAG;
	}
});
Object.defineProperty(exports, "LISTING", {
	enumerable: true,
	get: function() {
		return LISTING;
	}
});
Object.defineProperty(exports, "MAX_FILE_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_FILE_BYTES;
	}
});
Object.defineProperty(exports, "MAX_NAMES", {
	enumerable: true,
	get: function() {
		return MAX_NAMES;
	}
});
Object.defineProperty(exports, "MAX_PARAGRAPH_WORDS", {
	enumerable: true,
	get: function() {
		return MAX_PARAGRAPH_WORDS;
	}
});
Object.defineProperty(exports, "MAX_SENTENCES", {
	enumerable: true,
	get: function() {
		return MAX_SENTENCES;
	}
});
Object.defineProperty(exports, "MAX_TEXT_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_TEXT_BYTES;
	}
});
Object.defineProperty(exports, "MODE", {
	enumerable: true,
	get: function() {
		return MODE;
	}
});
Object.defineProperty(exports, "PATCH", {
	enumerable: true,
	get: function() {
		return PATCH;
	}
});
Object.defineProperty(exports, "RED_RESULT_PAGE", {
	enumerable: true,
	get: function() {
		return RED_RESULT_PAGE;
	}
});
Object.defineProperty(exports, "REPOSITORY", {
	enumerable: true,
	get: function() {
		return REPOSITORY;
	}
});
Object.defineProperty(exports, "REVIEW_TITLE", {
	enumerable: true,
	get: function() {
		return REVIEW_TITLE;
	}
});
Object.defineProperty(exports, "SETTINGS", {
	enumerable: true,
	get: function() {
		return SETTINGS;
	}
});
Object.defineProperty(exports, "SETTINGS_PATH", {
	enumerable: true,
	get: function() {
		return SETTINGS_PATH;
	}
});
Object.defineProperty(exports, "SETTINGS_PATHS", {
	enumerable: true,
	get: function() {
		return SETTINGS_PATHS;
	}
});
Object.defineProperty(exports, "SNIFFED_BYTES", {
	enumerable: true,
	get: function() {
		return SNIFFED_BYTES;
	}
});
Object.defineProperty(exports, "TASK_CONTRACTS", {
	enumerable: true,
	get: function() {
		return TASK_CONTRACTS;
	}
});
Object.defineProperty(exports, "TEXT_OR_JSON_FLAG", {
	enumerable: true,
	get: function() {
		return TEXT_OR_JSON_FLAG;
	}
});
Object.defineProperty(exports, "VERSION", {
	enumerable: true,
	get: function() {
		return VERSION;
	}
});
Object.defineProperty(exports, "absentBlobs", {
	enumerable: true,
	get: function() {
		return absentBlobs;
	}
});
Object.defineProperty(exports, "blobIds", {
	enumerable: true,
	get: function() {
		return blobIds;
	}
});
Object.defineProperty(exports, "braceAlternatives", {
	enumerable: true,
	get: function() {
		return braceAlternatives;
	}
});
Object.defineProperty(exports, "byFact", {
	enumerable: true,
	get: function() {
		return byFact;
	}
});
Object.defineProperty(exports, "changedFile", {
	enumerable: true,
	get: function() {
		return changedFile;
	}
});
Object.defineProperty(exports, "classAlternatives", {
	enumerable: true,
	get: function() {
		return classAlternatives;
	}
});
Object.defineProperty(exports, "code", {
	enumerable: true,
	get: function() {
		return code;
	}
});
Object.defineProperty(exports, "codeList", {
	enumerable: true,
	get: function() {
		return codeList;
	}
});
Object.defineProperty(exports, "codeOf", {
	enumerable: true,
	get: function() {
		return codeOf;
	}
});
Object.defineProperty(exports, "columns", {
	enumerable: true,
	get: function() {
		return columns;
	}
});
Object.defineProperty(exports, "compare", {
	enumerable: true,
	get: function() {
		return compare;
	}
});
Object.defineProperty(exports, "comparisonOf", {
	enumerable: true,
	get: function() {
		return comparisonOf;
	}
});
Object.defineProperty(exports, "configured", {
	enumerable: true,
	get: function() {
		return configured;
	}
});
Object.defineProperty(exports, "contractMarkdown", {
	enumerable: true,
	get: function() {
		return contractMarkdown;
	}
});
Object.defineProperty(exports, "counted", {
	enumerable: true,
	get: function() {
		return counted;
	}
});
Object.defineProperty(exports, "decodeText", {
	enumerable: true,
	get: function() {
		return decodeText;
	}
});
Object.defineProperty(exports, "defaultBranch", {
	enumerable: true,
	get: function() {
		return defaultBranch;
	}
});
Object.defineProperty(exports, "diff", {
	enumerable: true,
	get: function() {
		return diff;
	}
});
Object.defineProperty(exports, "differingPaths", {
	enumerable: true,
	get: function() {
		return differingPaths;
	}
});
Object.defineProperty(exports, "doubtOf", {
	enumerable: true,
	get: function() {
		return doubtOf;
	}
});
Object.defineProperty(exports, "evidenceOf", {
	enumerable: true,
	get: function() {
		return evidenceOf;
	}
});
Object.defineProperty(exports, "extended", {
	enumerable: true,
	get: function() {
		return extended;
	}
});
Object.defineProperty(exports, "factOf", {
	enumerable: true,
	get: function() {
		return factOf;
	}
});
Object.defineProperty(exports, "findReportFile", {
	enumerable: true,
	get: function() {
		return findReportFile;
	}
});
Object.defineProperty(exports, "firstPlaces", {
	enumerable: true,
	get: function() {
		return firstPlaces;
	}
});
Object.defineProperty(exports, "folded", {
	enumerable: true,
	get: function() {
		return folded;
	}
});
Object.defineProperty(exports, "folderOf", {
	enumerable: true,
	get: function() {
		return folderOf;
	}
});
Object.defineProperty(exports, "formatResult", {
	enumerable: true,
	get: function() {
		return formatResult;
	}
});
Object.defineProperty(exports, "gitFailure", {
	enumerable: true,
	get: function() {
		return gitFailure;
	}
});
Object.defineProperty(exports, "gitIn", {
	enumerable: true,
	get: function() {
		return gitIn;
	}
});
Object.defineProperty(exports, "groupedBy", {
	enumerable: true,
	get: function() {
		return groupedBy;
	}
});
Object.defineProperty(exports, "hasCommands", {
	enumerable: true,
	get: function() {
		return hasCommands;
	}
});
Object.defineProperty(exports, "hashBreach", {
	enumerable: true,
	get: function() {
		return hashBreach;
	}
});
Object.defineProperty(exports, "hashesIn", {
	enumerable: true,
	get: function() {
		return hashesIn;
	}
});
Object.defineProperty(exports, "headline", {
	enumerable: true,
	get: function() {
		return headline;
	}
});
Object.defineProperty(exports, "ignoredFiles", {
	enumerable: true,
	get: function() {
		return ignoredFiles;
	}
});
Object.defineProperty(exports, "inMegabytes", {
	enumerable: true,
	get: function() {
		return inMegabytes;
	}
});
Object.defineProperty(exports, "inertLine", {
	enumerable: true,
	get: function() {
		return inertLine;
	}
});
Object.defineProperty(exports, "isBinary", {
	enumerable: true,
	get: function() {
		return isBinary;
	}
});
Object.defineProperty(exports, "isBlob", {
	enumerable: true,
	get: function() {
		return isBlob;
	}
});
Object.defineProperty(exports, "isIncompleteReview", {
	enumerable: true,
	get: function() {
		return isIncompleteReview;
	}
});
Object.defineProperty(exports, "isModelRow", {
	enumerable: true,
	get: function() {
		return isModelRow;
	}
});
Object.defineProperty(exports, "isProblem", {
	enumerable: true,
	get: function() {
		return isProblem;
	}
});
Object.defineProperty(exports, "isRepositoryPath", {
	enumerable: true,
	get: function() {
		return isRepositoryPath;
	}
});
Object.defineProperty(exports, "leftUnchecked", {
	enumerable: true,
	get: function() {
		return leftUnchecked;
	}
});
Object.defineProperty(exports, "listChanged", {
	enumerable: true,
	get: function() {
		return listChanged;
	}
});
Object.defineProperty(exports, "literalPattern", {
	enumerable: true,
	get: function() {
		return literalPattern;
	}
});
Object.defineProperty(exports, "loadSettings", {
	enumerable: true,
	get: function() {
		return loadSettings;
	}
});
Object.defineProperty(exports, "localSource", {
	enumerable: true,
	get: function() {
		return localSource;
	}
});
Object.defineProperty(exports, "lockBreach", {
	enumerable: true,
	get: function() {
		return lockBreach;
	}
});
Object.defineProperty(exports, "main", {
	enumerable: true,
	get: function() {
		return main;
	}
});
Object.defineProperty(exports, "makeScratch", {
	enumerable: true,
	get: function() {
		return makeScratch;
	}
});
Object.defineProperty(exports, "markdownCode", {
	enumerable: true,
	get: function() {
		return markdownCode;
	}
});
Object.defineProperty(exports, "markdownProse", {
	enumerable: true,
	get: function() {
		return markdownProse;
	}
});
Object.defineProperty(exports, "markdownText", {
	enumerable: true,
	get: function() {
		return markdownText;
	}
});
Object.defineProperty(exports, "mergeBase", {
	enumerable: true,
	get: function() {
		return mergeBase;
	}
});
Object.defineProperty(exports, "messageOf", {
	enumerable: true,
	get: function() {
		return messageOf;
	}
});
Object.defineProperty(exports, "nameOf", {
	enumerable: true,
	get: function() {
		return nameOf;
	}
});
Object.defineProperty(exports, "noTestEvidence", {
	enumerable: true,
	get: function() {
		return noTestEvidence;
	}
});
Object.defineProperty(exports, "once", {
	enumerable: true,
	get: function() {
		return once;
	}
});
Object.defineProperty(exports, "openRepository", {
	enumerable: true,
	get: function() {
		return openRepository;
	}
});
Object.defineProperty(exports, "overlaid", {
	enumerable: true,
	get: function() {
		return overlaid;
	}
});
Object.defineProperty(exports, "parseCommandLine", {
	enumerable: true,
	get: function() {
		return parseCommandLine;
	}
});
Object.defineProperty(exports, "parsePatch", {
	enumerable: true,
	get: function() {
		return parsePatch;
	}
});
Object.defineProperty(exports, "pathWithin", {
	enumerable: true,
	get: function() {
		return pathWithin;
	}
});
Object.defineProperty(exports, "placeName", {
	enumerable: true,
	get: function() {
		return placeName;
	}
});
Object.defineProperty(exports, "plainContent", {
	enumerable: true,
	get: function() {
		return plainContent;
	}
});
Object.defineProperty(exports, "readBlobs", {
	enumerable: true,
	get: function() {
		return readBlobs;
	}
});
Object.defineProperty(exports, "readGivenReport", {
	enumerable: true,
	get: function() {
		return readGivenReport;
	}
});
Object.defineProperty(exports, "recordWorkingTree", {
	enumerable: true,
	get: function() {
		return recordWorkingTree;
	}
});
Object.defineProperty(exports, "records", {
	enumerable: true,
	get: function() {
		return records;
	}
});
Object.defineProperty(exports, "refuseLongReport", {
	enumerable: true,
	get: function() {
		return refuseLongReport;
	}
});
Object.defineProperty(exports, "refuseMoreThan", {
	enumerable: true,
	get: function() {
		return refuseMoreThan;
	}
});
Object.defineProperty(exports, "remembered", {
	enumerable: true,
	get: function() {
		return remembered;
	}
});
Object.defineProperty(exports, "removeScratch", {
	enumerable: true,
	get: function() {
		return removeScratch;
	}
});
Object.defineProperty(exports, "reportPaths", {
	enumerable: true,
	get: function() {
		return reportPaths;
	}
});
Object.defineProperty(exports, "require_picocolors", {
	enumerable: true,
	get: function() {
		return require_picocolors;
	}
});
Object.defineProperty(exports, "resolveCommits", {
	enumerable: true,
	get: function() {
		return resolveCommits;
	}
});
Object.defineProperty(exports, "reviewAccount", {
	enumerable: true,
	get: function() {
		return reviewAccount;
	}
});
Object.defineProperty(exports, "runGit", {
	enumerable: true,
	get: function() {
		return runGit;
	}
});
Object.defineProperty(exports, "savedText", {
	enumerable: true,
	get: function() {
		return savedText;
	}
});
Object.defineProperty(exports, "secretsFromEnvironment", {
	enumerable: true,
	get: function() {
		return secretsFromEnvironment;
	}
});
Object.defineProperty(exports, "shortened", {
	enumerable: true,
	get: function() {
		return shortened;
	}
});
Object.defineProperty(exports, "showProgress", {
	enumerable: true,
	get: function() {
		return showProgress;
	}
});
Object.defineProperty(exports, "shownRows", {
	enumerable: true,
	get: function() {
		return shownRows;
	}
});
Object.defineProperty(exports, "snapshotOf", {
	enumerable: true,
	get: function() {
		return snapshotOf;
	}
});
Object.defineProperty(exports, "squeezed", {
	enumerable: true,
	get: function() {
		return squeezed;
	}
});
Object.defineProperty(exports, "stampOf", {
	enumerable: true,
	get: function() {
		return stampOf;
	}
});
Object.defineProperty(exports, "statsOf", {
	enumerable: true,
	get: function() {
		return statsOf;
	}
});
Object.defineProperty(exports, "streamDecoder", {
	enumerable: true,
	get: function() {
		return streamDecoder;
	}
});
Object.defineProperty(exports, "submodulesOf", {
	enumerable: true,
	get: function() {
		return submodulesOf;
	}
});
Object.defineProperty(exports, "suspectsOf", {
	enumerable: true,
	get: function() {
		return suspectsOf;
	}
});
Object.defineProperty(exports, "testsPhrase", {
	enumerable: true,
	get: function() {
		return testsPhrase;
	}
});
Object.defineProperty(exports, "tidied", {
	enumerable: true,
	get: function() {
		return tidied;
	}
});
Object.defineProperty(exports, "toneOf", {
	enumerable: true,
	get: function() {
		return toneOf;
	}
});
Object.defineProperty(exports, "treeAsOf", {
	enumerable: true,
	get: function() {
		return treeAsOf;
	}
});
Object.defineProperty(exports, "tryGit", {
	enumerable: true,
	get: function() {
		return tryGit;
	}
});
Object.defineProperty(exports, "typedValue", {
	enumerable: true,
	get: function() {
		return typedValue;
	}
});
Object.defineProperty(exports, "usesColour", {
	enumerable: true,
	get: function() {
		return usesColour;
	}
});
Object.defineProperty(exports, "walk", {
	enumerable: true,
	get: function() {
		return walk;
	}
});
Object.defineProperty(exports, "whereSaid", {
	enumerable: true,
	get: function() {
		return whereSaid;
	}
});
Object.defineProperty(exports, "withoutExtension", {
	enumerable: true,
	get: function() {
		return withoutExtension;
	}
});
Object.defineProperty(exports, "withoutFilters", {
	enumerable: true,
	get: function() {
		return withoutFilters;
	}
});
Object.defineProperty(exports, "writtenAt", {
	enumerable: true,
	get: function() {
		return writtenAt;
	}
});
