#!/usr/bin/env node
"use strict";
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const vm = require("node:vm");
const BUNDLE = path.join(__dirname, "bundle");
const HEADER_BYTES = 128;
const FIRST_RENEWAL_MS = 6e4;
const loaded = new Map();
const renewals = [];
function privateFolder() {
	if (process.env.CLAIMCHECK_NO_CACHE) return null;
	try {
		const home = process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || path.join(os.homedir(), ".cache");
		const folder = path.join(home, "claimcheck", `${process.version}-${process.arch}`);
		if (!path.isAbsolute(folder)) return null;
		fs.mkdirSync(folder, {
			recursive: true,
			mode: 448
		});
		const { uid, mode } = fs.lstatSync(folder);
		return process.getuid === void 0 || uid === process.getuid() && (mode & 63) === 0 ? folder : null;
	} catch {
		return null;
	}
}
const folder = privateFolder();
function stampOf(filename) {
	const { ino, ctimeNs, size } = fs.statSync(filename, { bigint: true });
	return `${ino}-${ctimeNs}-${size}`;
}
function readEntry(file, stamp) {
	try {
		const stored = fs.readFileSync(file);
		const [storedStamp, saves, savedAt] = stored.toString("latin1", 0, HEADER_BYTES).split(" ");
		const entry = {
			code: stored.subarray(HEADER_BYTES),
			saves: Number(saves),
			savedAt: Number(savedAt)
		};
		return storedStamp === stamp ? entry : void 0;
	} catch {
		return;
	}
}
function writeEntry({ file, stamp, saves, script }) {
	const header = Buffer.from(`${stamp} ${saves + 1} ${Date.now()}`.padEnd(HEADER_BYTES));
	const draft = `${file}.${process.pid}`;
	try {
		fs.writeFileSync(draft, Buffer.concat([header, script.createCachedData()]), {
			mode: 384,
			flush: true
		});
		fs.renameSync(draft, file);
	} catch {}
}
function isDue({ saves, savedAt }) {
	return Date.now() - savedAt > FIRST_RENEWAL_MS * 2 ** (saves - 1);
}
function compile(filename) {
	const stamp = stampOf(filename);
	const wrapped = `(function (exports, require, module, __filename, __dirname) {${fs.readFileSync(filename, "utf8")}\n})`;
	if (folder === null) return new vm.Script(wrapped, { filename });
	const file = path.join(folder, path.basename(filename));
	const entry = readEntry(file, stamp);
	const script = new vm.Script(wrapped, {
		filename,
		cachedData: entry?.code
	});
	if (entry === void 0 || script.cachedDataRejected) renewals.push({
		file,
		stamp,
		saves: 0,
		script
	});
	else if (isDue(entry)) renewals.push({
		file,
		stamp,
		saves: entry.saves,
		script
	});
	return script;
}
function load(name) {
	if (!name.startsWith("./")) return require(name);
	const filename = path.join(BUNDLE, name);
	const known = loaded.get(filename);
	if (known !== void 0) return known.exports;
	const chunk = { exports: {} };
	loaded.set(filename, chunk);
	compile(filename).runInThisContext()(chunk.exports, load, chunk, filename, BUNDLE);
	return chunk.exports;
}
process.on("exit", () => renewals.forEach(writeEntry));
load("./index.js");
