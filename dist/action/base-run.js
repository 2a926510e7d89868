"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_index = require("./index.js");
const require_configured_command = require("./configured-command.js");
const require_find_files = require("./find-files.js");
const require_test_command = require("./test-command.js");
const SITE_CUSTOMIZE = `
import os
import sys
from importlib.machinery import PathFinder

USER, SCRATCH = os.environ["CLAIMCHECK_USER_ROOT"], os.environ["CLAIMCHECK_SCRATCH_ROOT"]


def moved(path):
    real = os.path.realpath(path)
    installed = any(part in ("site-packages", "dist-packages") for part in real.split(os.sep))
    in_interpreter = os.path.realpath(sys.base_prefix).startswith(USER + os.sep) and real.startswith(os.path.realpath(sys.base_prefix))
    if installed or in_interpreter or not (real + os.sep).startswith(USER + os.sep):
        return path
    return SCRATCH + real[len(USER):]


class Redirect:
    def __init__(self, finders):
        self.finders = finders

    def find_spec(self, name, path=None, target=None):
        for finder in self.finders:
            spec = finder.find_spec(name, path, target)
            if spec is not None and spec.origin and moved(spec.origin) != spec.origin:
                folder = os.path.dirname(moved(spec.origin))
                found = PathFinder.find_spec(name, [os.path.dirname(folder) if spec.submodule_search_locations else folder])
                if found is None:
                    raise ModuleNotFoundError("No module named %r" % name, name=name)
                return found
        return None


sys.path[:] = [moved(path) if path else path for path in sys.path]
editable = [
    finder
    for finder in sys.meta_path
    if hasattr(finder, "find_spec") and any(word in repr(finder).lower() for word in ("editable", "redirect"))
]
if editable:
    sys.meta_path.insert(min(map(sys.meta_path.index, editable)), Redirect(editable))

following = PathFinder.find_spec("sitecustomize", [path for path in sys.path if path != os.path.dirname(__file__)])
if following is not None and following.origin and following.origin != __file__:
    with open(following.origin, "rb") as source:
        exec(compile(source.read(), following.origin, "exec"), {"__name__": "sitecustomize", "__file__": following.origin})
`;
const SEARCH_PATHS = [
	"PYTHONPATH",
	"NODE_PATH",
	"RUBYLIB",
	"PERL5LIB",
	"CLASSPATH"
];
function importEnvironment(folder, roots) {
	const hooks = (0, node_path.join)(folder, "python");
	(0, node_fs.mkdirSync)(hooks);
	(0, node_fs.writeFileSync)((0, node_path.join)(hooks, "sitecustomize.py"), SITE_CUSTOMIZE);
	const moved = (path) => {
		const inner = (0, node_path.isAbsolute)(path) ? require_find_files.pathInRepository(path, roots.user) : null;
		return inner === null ? path : (0, node_path.join)(roots.scratch, inner);
	};
	const env = {};
	for (const name of SEARCH_PATHS) {
		const value = process.env[name];
		if (value) env[name] = value.split(node_path.delimiter).map(moved).join(node_path.delimiter);
	}
	return {
		...env,
		PYTHONPATH: [hooks, env.PYTHONPATH].filter(Boolean).join(node_path.delimiter),
		CLAIMCHECK_USER_ROOT: roots.user,
		CLAIMCHECK_SCRATCH_ROOT: roots.scratch,
		UV_NO_SYNC: "1",
		pnpm_config_verify_deps_before_run: "false"
	};
}
const DEPENDENCY_FOLDERS = new Set([
	"vendor",
	".bundle",
	".yarn",
	"deps",
	"Pods",
	".pixi",
	".tools"
]);
const CACHES = /^\.(cache|vite|vite-temp|vitest|tmp)$/;
const LEFT_BY_RUNS = /\.(pyc|log|tsbuildinfo)$|^\.(coverage|testmondata|eslintcache)/;
const LARGEST_COPY_BYTES = 67108864;
const BUILT_FOLDER = /^(?:\..*|_*(?:build|pycache)_*|dist|out|target|bin|obj|coverage|htmlcov|reports?|test-results|.*\.egg-info)$/;
const CODE = /\.(?:[cm]?[jt]sx?|py[cd]?|rb|php|go|rs|java|class|jar|dll|so|dylib|node|wasm|[oach]|exe|html|css|map)$/;
const MOST_DATA_BYTES = 268435456;
const MOST_DATA_FILES = 5e3;
function holdsOnlyData(folder) {
	if (BUILT_FOLDER.test((0, node_path.basename)(folder))) return false;
	const paths = [folder];
	let bytes = 0;
	for (const path of paths) {
		const stats = (0, node_fs.lstatSync)(path);
		bytes += stats.size;
		if (stats.isDirectory()) paths.push(...(0, node_fs.readdirSync)(path).slice(0, MOST_DATA_FILES).map((name) => (0, node_path.join)(path, name)));
		else if (!stats.isFile() || CODE.test(path)) return false;
		if (bytes > MOST_DATA_BYTES || paths.length > MOST_DATA_FILES) return false;
	}
	return true;
}
function link(target, path) {
	const isFolder = (0, node_fs.statSync)(target, { throwIfNoEntry: false })?.isDirectory() ?? true;
	if (!isFolder && process.platform === "win32") (0, node_fs.copyFileSync)(target, path);
	else (0, node_fs.symlinkSync)(target, path, isFolder ? "junction" : "file");
}
function mirrorPackages(from, to, roots) {
	(0, node_fs.mkdirSync)(to, { recursive: true });
	for (const entry of (0, node_fs.readdirSync)(from, { withFileTypes: true })) {
		const [source, mirror] = [(0, node_path.join)(from, entry.name), (0, node_path.join)(to, entry.name)];
		if (CACHES.test(entry.name) || !(0, node_fs.existsSync)(source) || (0, node_fs.existsSync)(mirror)) continue;
		if (entry.name.startsWith("@") || entry.name === ".bin") {
			mirrorPackages(source, mirror, roots);
			continue;
		}
		const own = entry.isSymbolicLink() ? require_find_files.pathInRepository(node_fs.realpathSync.native(source), roots.user) : null;
		link(own === null || own.split("/").includes("node_modules") ? source : (0, node_path.join)(roots.scratch, own), mirror);
	}
}
function lend(path, isIgnored, roots) {
	const [from, to] = [(0, node_path.join)(roots.user, path), (0, node_path.join)(roots.scratch, path)];
	const stats = (0, node_fs.statSync)(from, { throwIfNoEntry: false });
	if (stats === void 0 || !(0, node_fs.existsSync)((0, node_path.dirname)(to)) || (0, node_fs.lstatSync)(to, { throwIfNoEntry: false })) return;
	if ((0, node_path.basename)(path) === "node_modules") mirrorPackages(from, to, roots);
	else if (stats.isDirectory()) {
		if (["pyvenv.cfg", "conda-meta"].some((sign) => (0, node_fs.existsSync)((0, node_path.join)(from, sign))) || isIgnored && DEPENDENCY_FOLDERS.has((0, node_path.basename)(path))) link(from, to);
		else if (isIgnored && holdsOnlyData(from)) (0, node_fs.cpSync)(from, to, {
			recursive: true,
			mode: node_fs.constants.COPYFILE_FICLONE
		});
	} else if (isIgnored && stats.isFile() && stats.size <= LARGEST_COPY_BYTES && !LEFT_BY_RUNS.test((0, node_path.basename)(path))) (0, node_fs.copyFileSync)(from, to);
}
async function lendInstalledFiles(roots, submodules) {
	const list = async (...flags) => require_index.records(await require_index.runGit(require_index.gitIn(roots.user), [
		"ls-files",
		"-z",
		"--others",
		"--directory",
		"--exclude-standard",
		...flags
	]));
	const [ignored, untracked] = await Promise.all([list("--ignored"), list()]);
	for (const path of ignored) lend(path, true, roots);
	for (const path of untracked) lend(path, false, roots);
	for (const path of submodules) {
		if (!(0, node_fs.existsSync)((0, node_path.join)(roots.user, path)) || !(0, node_fs.existsSync)((0, node_path.join)(roots.scratch, path))) continue;
		(0, node_fs.rmdirSync)((0, node_path.join)(roots.scratch, path));
		link((0, node_path.join)(roots.user, path), (0, node_path.join)(roots.scratch, path));
	}
}
const SHA1_LENGTH = 40;
async function borrowingRepository(root, { git, commonDirectory }, head) {
	const own = require_index.extended(require_index.gitIn(root), { config: ["core.longpaths=true"] });
	await require_index.runGit(own, [
		"init",
		"--quiet",
		"--template=",
		`--object-format=${head.length === SHA1_LENGTH ? "sha1" : "sha256"}`
	]);
	const directory = (0, node_path.join)(root, ".git");
	(0, node_fs.mkdirSync)((0, node_path.join)(directory, "objects", "info"), { recursive: true });
	(0, node_fs.writeFileSync)((0, node_path.join)(directory, "objects", "info", "alternates"), `${git.env.GIT_OBJECT_DIRECTORY ?? (0, node_path.join)(commonDirectory, "objects")}\n`);
	(0, node_fs.writeFileSync)((0, node_path.join)(directory, "HEAD"), `${head}\n`);
	if ((0, node_fs.existsSync)((0, node_path.join)(commonDirectory, "shallow"))) (0, node_fs.copyFileSync)((0, node_path.join)(commonDirectory, "shallow"), (0, node_path.join)(directory, "shallow"));
	return require_index.withoutFilters(own);
}
async function writeWorktree(scratch, repository, { commit, overlay }) {
	const root = (0, node_path.join)(node_fs.realpathSync.native(scratch), "tree", (0, node_path.basename)(repository.root ?? "") || "repository");
	(0, node_fs.mkdirSync)(root, { recursive: true });
	const replacements = overlay === null ? [] : [...await overlay.from.entries(overlay.paths)];
	if (repository.supplyBlobs) {
		const entries = [...await commit.entries((await commit.tree()).paths), ...replacements];
		await repository.supplyBlobs(entries.flatMap(([, entry]) => require_index.isBlob(entry) ? [entry.id] : []));
	}
	const git = await borrowingRepository(root, repository, commit.id);
	await require_index.runGit(git, ["read-tree", commit.id]);
	const removed = {
		mode: "0",
		id: "0".repeat(commit.id.length)
	};
	const lines = replacements.map(([path, entry]) => `${(entry ?? removed).mode} ${(entry ?? removed).id}\t${path}\0`);
	await require_index.runGit(git, [
		"update-index",
		"--add",
		"--replace",
		"-z",
		"--index-info"
	], lines.join(""));
	await require_index.runGit(git, [
		"checkout-index",
		"--all",
		"--force"
	]);
	return root;
}
const INSTALLS_INTO_ENVIRONMENT = /\b(pip3?|poetry|pdm|pipenv|composer) (install|sync)\b|\buv sync\b|setup\.py (develop|install)/;
const UNLOADABLE = ")]} this file must not load {[(\n";
function makeUnloadable(path) {
	if ((0, node_fs.statSync)(path, { throwIfNoEntry: false })?.isFile() && node_fs.realpathSync.native(path) === path) (0, node_fs.writeFileSync)(path, UNLOADABLE);
}
async function inScratch(run, context, start) {
	const { command, userRoot, on } = run;
	const { buildCommand } = context.settings;
	const installing = [command, buildCommand].find((line) => line !== null && INSTALLS_INTO_ENVIRONMENT.test(line));
	if (installing) return `${require_index.code(installing)} installs packages, so a run on ${on} would alter your environment. Install them in a step of their own.`;
	const folder = require_index.makeScratch();
	try {
		const root = await writeWorktree(folder, context.comparison.repository, run);
		const roots = {
			user: userRoot,
			scratch: root
		};
		for (const path of run.broken ?? []) makeUnloadable((0, node_path.join)(root, path));
		await lendInstalledFiles(roots, (await run.commit.tree()).submodules);
		const place = {
			root,
			on,
			env: importEnvironment(folder, roots)
		};
		const moved = (line) => line.replace(pathPattern(userRoot), () => root);
		if (buildCommand !== null) await require_configured_command.runConfigured({
			...place,
			command: buildCommand,
			line: moved(buildCommand)
		}, context);
		return await start({
			...place,
			command,
			line: moved(command),
			directory: root
		});
	} catch (error) {
		return `A scratch worktree for ${on} could not be set up: ${require_index.messageOf(error)}`;
	} finally {
		require_index.removeScratch(folder);
	}
}
async function runInScratch(run, context) {
	const ran = await inScratch(run, context, (job) => require_test_command.runTests(job, context));
	return typeof ran === "string" ? require_index.noTestEvidence(ran) : ran.evidence;
}
function pathPattern(path) {
	return new RegExp(`(?<![\\w./-])${path.replace(/[^\w]/g, "\\$&")}(?![\\w.-])`, "g");
}
async function changedPaths({ comparison }) {
	return (await comparison.change()).files.flatMap(({ path, oldPath }) => oldPath === null ? [path] : [oldPath, path]);
}
Object.defineProperty(exports, "changedPaths", {
	enumerable: true,
	get: function() {
		return changedPaths;
	}
});
Object.defineProperty(exports, "runInScratch", {
	enumerable: true,
	get: function() {
		return runInScratch;
	}
});
