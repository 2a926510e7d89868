"use strict";
const require_base_run = require("./base-run.js");
async function prove({ testFiles, code }, command, userRoot, context) {
	const { base, head } = context.comparison;
	const run = {
		command,
		userRoot,
		commit: base,
		overlay: {
			from: head,
			paths: testFiles
		}
	};
	const broken = code.type === "broken" ? code.sourceFiles : [];
	const variants = {
		base: {
			...run,
			on: "the base code"
		},
		head: {
			...run,
			on: "a copy of the head",
			overlay: {
				from: head,
				paths: await require_base_run.changedPaths(context)
			}
		},
		broken: {
			...run,
			on: "broken base code",
			broken
		}
	};
	const tests = await require_base_run.runInScratch(variants[code.type], context);
	return tests.totals === null ? {
		state: "impossible",
		why: tests.absence ?? "No test ran."
	} : {
		state: "ran",
		tests
	};
}
exports.prove = prove;
