"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_index = require("./index.js");
const require_coverage = require("./coverage.js");
const USUAL_PATHS = [
	"coverage.xml",
	"coverage.json",
	"coverage.lcov",
	"lcov.info",
	"cobertura.xml",
	"coverage/coverage-summary.json",
	"coverage/lcov.info",
	"coverage/cobertura-coverage.xml"
];
const SLACK_MS = 2e3;
async function coverageReports(comparison) {
	const { repository, headCommit, checkedOut, base } = comparison;
	const { root } = repository;
	if (root === null || headCommit !== null && headCommit !== checkedOut) return [];
	const statOf = (path) => {
		try {
			return (0, node_fs.lstatSync)((0, node_path.join)(root, path));
		} catch {
			return;
		}
	};
	const found = USUAL_PATHS.filter((path) => statOf(path)?.isFile() && (statOf(path)?.size ?? 0) <= 8388608);
	if (found.length === 0) return [];
	const timeOf = (path) => statOf(path)?.mtimeMs ?? 0;
	const { files } = await comparison.change();
	const lastEdit = files.reduce((last, { path }) => found.includes(path) ? last : Math.max(last, timeOf(path)), 0);
	const tracked = await (checkedOut === null ? base : require_index.snapshotOf(repository, checkedOut)).entries(found);
	return found.flatMap((source) => {
		const figures = require_coverage.coverageInReport((0, node_fs.readFileSync)((0, node_path.join)(root, source), "utf8"));
		const isCurrent = !tracked.get(source) && timeOf(source) + SLACK_MS >= lastEdit;
		return figures ? [{
			...figures,
			source,
			isCurrent
		}] : [];
	});
}
exports.coverageReports = coverageReports;
