"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_ignore$1 = require("./ignore.js");
const require_start = require("./start.js");
var import_ignore = require_rolldown_runtime.__toESM(require_ignore$1.require_ignore(), 1);
function foldersAbove(path) {
	return ["", ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))];
}
async function ignoredPaths(snapshot, asked) {
	const paths = asked.filter((path) => require_start.isRepositoryPath(path.replace(/\/$/, "")) && import_ignore.default.isPathValid(path));
	const folders = [...new Set(paths.flatMap(foldersAbove))];
	const files = await snapshot.files(folders.map((folder) => `${folder}.gitignore`));
	const rules = new Map(folders.map((folder) => {
		const file = files.get(`${folder}.gitignore`);
		return [folder, file?.state === "text" ? (0, import_ignore.default)({ allowRelativePaths: true }).add(file.text) : null];
	}));
	const isIgnored = (path) => foldersAbove(path).reduce((covered, folder) => {
		const match = folder === path ? void 0 : rules.get(folder)?.test(path.slice(folder.length));
		return match?.ignored === true || covered && !match?.unignored;
	}, false);
	return new Set(paths.filter(isIgnored));
}
exports.ignoredPaths = ignoredPaths;
