"use strict";
const require_index = require("./index.js");
const MAX_FILES_READ = 2e3;
async function headersOf({ git }, tip, bases) {
	const options = [
		"-z",
		"--topo-order",
		"--reverse",
		"--no-show-signature",
		"--encoding=UTF-8",
		"--format=%H %P%n%s"
	];
	const range = [
		`--max-count=101`,
		tip,
		...bases.map((id) => `^${id}`),
		"--"
	];
	const headers = require_index.records((await require_index.tryGit(git, [
		"log",
		...options,
		...range
	])).stdout).map((record) => {
		const [ids = "", subject = ""] = record.split("\n");
		const [id = "", ...parents] = ids.trim().split(" ");
		return {
			id,
			parents,
			subject
		};
	});
	return headers.length > 100 || headers.some(({ parents }) => parents.length === 0) ? [] : headers;
}
async function patchesOf({ git }, args, headers) {
	const input = headers.map(({ id, parents }) => `${id} ${parents[0]}\n`).join("");
	const exit = await require_index.tryGit(git, [
		...args,
		"--always",
		"--stdin"
	], input).catch(() => null);
	if (exit?.code !== 0) return new Map();
	const starts = headers.map(({ id }) => exit.stdout.indexOf(`${id}\0`));
	return new Map(headers.map(({ id }, index) => {
		return [id, require_index.parsePatch(exit.stdout.slice((starts[index] ?? 0) + id.length + 1, starts[index + 1]))];
	}));
}
function withinLimit(headers, listed) {
	const sizeOf = ({ id }) => listed.get(id)?.length ?? 0;
	let files = 0;
	return headers.toSorted((one, other) => sizeOf(one) - sizeOf(other)).filter((header) => {
		files += sizeOf(header);
		return files <= MAX_FILES_READ;
	});
}
async function withFiles(repository, headers) {
	if (headers.length === 0) return [];
	const listed = await patchesOf(repository, [...require_index.LISTING, "--no-renames"], headers);
	const small = withinLimit(headers, listed);
	await repository.supplyBlobs?.(small.flatMap(({ id }) => listed.get(id) ?? []).flatMap(require_index.blobIds)).catch(() => null);
	const read = await patchesOf(repository, require_index.PATCH, small);
	const fileOf = (file, isRead) => require_index.changedFile({
		...file,
		content: isRead && !file.isOpaque ? require_index.plainContent(file) : "unread"
	});
	return headers.map(({ id, subject }) => ({
		id,
		subject,
		files: (read.get(id) ?? listed.get(id) ?? []).map((file) => fileOf(file, read.has(id)))
	}));
}
async function readCommits(repository, range) {
	const { tip, bases, workingTree } = range;
	if (tip === null || bases.includes(tip)) return [];
	const own = (range.headers ?? await headersOf(repository, tip, bases)).filter(({ parents }) => parents.length === 1);
	const edited = workingTree === null || own.length === 0 ? [] : await require_index.diff(repository, [tip, workingTree]);
	const uncommitted = edited.length > 0 ? [{
		id: null,
		subject: "",
		files: edited.map(require_index.changedFile)
	}] : [];
	return own.length + uncommitted.length < 2 ? [] : [...await withFiles(repository, own), ...uncommitted];
}
exports.readCommits = readCommits;
