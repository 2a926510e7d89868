"use strict";
let node_path = require("node:path");
const require_index = require("./index.js");
const require_base_run = require("./base-run.js");
function failuresIn({ runs }) {
	const failures = runs.flatMap(({ cases }) => cases.filter(({ status }) => status === "failed"));
	return new Map(failures.map((test) => [`${test.file?.split(/[\\/]/).at(-1)}\n${test.suite}\n${test.name}`, test]));
}
function differences(one, other) {
	const [here, there] = [failuresIn(one), failuresIn(other)];
	const isAlike = (key) => here.has(key) && there.has(key) && require_index.isSameFailure(here.get(key)?.message ?? null, there.get(key)?.message ?? null);
	return [...new Map([...here, ...there])].flatMap(([key, { name }]) => isAlike(key) ? [] : [name]);
}
async function importedModules(failures, { comparison }) {
	const { files } = await comparison.change();
	const testFiles = [...new Set(failures.flatMap(({ file }) => file?.endsWith(".py") ? [file] : []))];
	const texts = [...(await comparison.head.files(testFiles)).values()].map((file) => file.state === "text" ? file.text : "");
	const imported = new Set(texts.flatMap((text) => [...text.matchAll(/^(?:from|import) ([\w.]+)/gm)].map(([, name]) => name)));
	return files.flatMap(({ path, status }) => {
		const module = node_path.posix.basename(path) === "__init__.py" ? node_path.posix.dirname(path) : path.replace(/\.py$/, "");
		const dotted = `.${module.replaceAll("/", ".")}`;
		return status === "modified" && module !== path && [...imported].some((name) => dotted.endsWith(`.${name}`)) ? [path] : [];
	});
}
const LENT_PACKAGES = /^(?:package(?:-lock)?\.json|pnpm-lock\.yaml|(?:yarn|bun|uv|poetry|pdm|pixi|Pipfile|composer|Gemfile)\.lock|pyproject\.toml|.*requirements.*\.txt)$/;
function replacesPackages({ path, content, hunks }) {
	const isOwnVersion = (text) => !path.includes("lock") && /^\W*version\b/.test(text);
	const lines = LENT_PACKAGES.test(node_path.posix.basename(path)) ? hunks.flatMap(({ removed }) => removed) : [];
	return content === "submodule" || lines.some(({ text }) => /\d/.test(text) && !isOwnVersion(text));
}
async function doubtAbout(base, head, run, context) {
	const replaced = (await context.comparison.change()).files.filter(replacesPackages).map(({ path }) => path);
	if (replaced.length > 0) return `with the head's dependencies, which differ in ${require_index.codeList(replaced)}. Give \`base-test-results\``;
	const overlay = {
		from: context.comparison.head,
		paths: await require_base_run.changedPaths(context)
	};
	const unlike = differences(head, await require_base_run.runInScratch({
		...run,
		on: "a copy of the head",
		overlay
	}, context));
	if (unlike.length > 0) return `the head's code behaves differently there than in your checkout (${require_index.codeList(unlike)}). Set \`build-command\`, or give \`base-test-results\``;
	const broken = differences(head, base).length > 0 ? [] : await importedModules([...failuresIn(head).values()], context);
	if (broken.length === 0) return null;
	return differences(base, await require_base_run.runInScratch({
		...run,
		on: "broken base code",
		broken
	}, context)).length > 0 ? null : `its tests do not import ${require_index.codeList(broken)} from there. Install the project as editable, or give \`base-test-results\``;
}
async function runBase(command, userRoot, head, context) {
	const { comparison, checkoutIsMerge } = context;
	const run = {
		command,
		userRoot,
		on: "the base",
		commit: checkoutIsMerge ? comparison.baseTip : comparison.base,
		overlay: null
	};
	const base = await require_base_run.runInScratch(run, context);
	const old = failuresIn(base);
	if (![...failuresIn(head).keys()].some((key) => old.has(key))) return base;
	const doubt = await doubtAbout(base, head, run, context);
	return doubt === null ? base : {
		...base,
		failureCaveat: `The base ran in a scratch worktree, and ${doubt}.`
	};
}
exports.runBase = runBase;
