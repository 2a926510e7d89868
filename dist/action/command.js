"use strict";
const require_index = require("./index.js");
const require_environment = require("./environment.js");
let node_util = require("node:util");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_child_process = require("node:child_process");
const LONGEST_LINE = 200;
const TROUBLE = /\b(error|fail(ed|ure|s)?|fatal|panic|cannot|not found|not ok)\b|Error\b|[✖✗×]|:\d+:\d+/i;
const PACKAGE_MANAGER_NOISE = /^\s*(npm (ERR!|error|warn|notice)|ELIFECYCLE|info Visit|error Command failed|> )/;
function excerptOf(output, hasFailed) {
	const all = (0, node_util.stripVTControlCharacters)(output).split(/[\r\n]+/).filter((line) => line.trim() !== "");
	const own = all.filter((line) => !PACKAGE_MANAGER_NOISE.test(line));
	const lines = own.length > 0 ? own : all;
	const troubled = hasFailed ? lines.filter((line) => TROUBLE.test(line)).slice(0, 5) : [];
	return (troubled.length > 0 ? [...new Set([...troubled, ...lines.slice(-1)])] : lines.slice(-6)).map((line) => require_index.shortened(line.trimEnd(), LONGEST_LINE)).join("\n") || null;
}
const PROGRAM = `
const { spawn, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { CLAIMCHECK_JOB, ...inherited } = process.env;
const job = JSON.parse(CLAIMCHECK_JOB);
const isWindows = process.platform === 'win32';
// Node's pipes are sockets, which a command cannot open as /dev/stdout or /dev/stderr, so it gets a real one.
function realPipe() {
  const path = job.idFile + '.pipe';
  if (isWindows || spawnSync('mkfifo', [path]).status !== 0) return 1;
  const reader = fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  const writer = fs.openSync(path, 'w');
  spawn('cat', { stdio: [reader, 1, 2], detached: true });
  return writer;
}
const output = job.mergeOutput ? realPipe() : 1;
const shell = spawn(job.command, {
  shell: true,
  detached: !isWindows,
  windowsHide: true,
  env: { ...inherited, ...job.env },
  stdio: [0, output, job.mergeOutput ? output : 2],
});
function finish(code) {
  try {
    if (!isWindows) process.kill(-shell.pid, 'SIGKILL');
    else if (shell.exitCode === null) spawnSync('taskkill', ['/pid', String(shell.pid), '/t', '/f']);
  } catch {}
  process.exit(code);
}
shell.on('error', (error) => {
  console.error(error.message);
  process.exit(127);
});
shell.on('exit', (code, signal) => finish(code ?? 128 + require('node:os').constants.signals[signal]));
for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM']) process.on(signal, () => finish(130));
const parent = process.ppid;
setInterval(() => {
  try {
    process.kill(parent, 0);
    if (process.ppid !== parent) finish(130);
  } catch {
    finish(130);
  }
}, 250);
try {
  fs.writeFileSync(job.idFile, String(shell.pid));
} catch {
  finish(130);
}
`;
function prepareKeeper(scratch, job) {
	const program = (0, node_path.join)(scratch, "keeper.cjs");
	const idFile = (0, node_path.join)(scratch, "shell-id");
	(0, node_fs.writeFileSync)(program, PROGRAM);
	return {
		args: [program],
		env: { CLAIMCHECK_JOB: JSON.stringify({
			...job,
			idFile
		}) },
		shell: () => (0, node_fs.existsSync)(idFile) && Number((0, node_fs.readFileSync)(idFile, "utf8")) || null
	};
}
const DRAIN_MS = 2e3;
const spawnLauncher = ({ program, args, directory, env, input, onStdout, onStderr }) => new Promise((resolve, reject) => {
	const child = (0, node_child_process.spawn)(program, args, {
		cwd: directory,
		env,
		detached: process.platform !== "win32",
		windowsHide: true
	});
	child.stdout.on("data", onStdout);
	child.stderr.on("data", onStderr);
	child.stdin.on("error", () => void 0).end(input);
	child.on("error", reject);
	child.on("exit", () => {
		const timer = setTimeout(() => {
			child.stdout.destroy();
			child.stderr.destroy();
		}, DRAIN_MS);
		child.on("close", () => clearTimeout(timer));
	});
	child.on("close", (code) => resolve(code ?? 1));
});
function parentageFromProc() {
	return (0, node_fs.readdirSync)("/proc").flatMap((name) => {
		if (!/^\d+$/.test(name)) return [];
		try {
			const stat = (0, node_fs.readFileSync)(`/proc/${name}/stat`, "utf8");
			const [, parent] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
			return [[Number(name), Number(parent)]];
		} catch {
			return [];
		}
	});
}
function parentageFromPs() {
	return [...((0, node_child_process.spawnSync)("ps", [
		"-A",
		"-o",
		"pid=",
		"-o",
		"ppid="
	], { encoding: "utf8" }).stdout ?? "").matchAll(/(\d+) +(\d+)/g)].map(([, child, parent]) => [Number(child), Number(parent)]);
}
function withDescendants(root) {
	const parentage = process.platform === "linux" ? parentageFromProc() : parentageFromPs();
	const family = new Set([root]);
	for (const member of family) for (const [child, parent] of parentage) if (parent === member) family.add(child);
	return family;
}
function kill(target) {
	try {
		process.kill(target, "SIGKILL");
	} catch {}
}
function killTree(root) {
	if (process.platform === "win32") {
		(0, node_child_process.spawnSync)("taskkill", [
			"/pid",
			String(root),
			"/t",
			"/f"
		], { windowsHide: true });
		return;
	}
	for (const member of withDescendants(root)) {
		kill(-member);
		kill(member);
	}
}
const KEPT_BYTES = 65536;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const RETRY_MS = 100;
function outputTail() {
	const chunks = [];
	let size = 0;
	let isCut = false;
	return {
		add(chunk) {
			chunks.push(chunk);
			size += chunk.length;
			while (size - (chunks[0]?.length ?? 0) >= KEPT_BYTES) {
				size -= chunks.shift()?.length ?? 0;
				isCut = true;
			}
		},
		text() {
			const text = Buffer.concat(chunks).toString();
			return isCut ? text.replace(/^.*/, "") : text;
		}
	};
}
async function runCommand(request) {
	const { command, directory, secrets, mergeOutput = false, launcher = spawnLauncher } = request;
	const scratch = require_index.makeScratch();
	const { NODE_OPTIONS, ...env } = require_environment.commandEnvironment(secrets);
	const keeper = prepareKeeper(scratch, {
		command,
		mergeOutput,
		env: {
			NODE_OPTIONS,
			...request.env
		}
	});
	const tail = outputTail();
	const stop = () => {
		const shell = keeper.shell();
		if (shell !== null) killTree(shell);
		return shell !== null;
	};
	let limit = null;
	const stopAt = (reached) => {
		limit ??= reached;
		clearTimeout(timer);
		if (!stop()) timer = setTimeout(stopAt, RETRY_MS, reached);
	};
	const deadline = performance.now() + request.timeoutSeconds * 1e3;
	let timer = setTimeout(stopAt, Math.min(request.timeoutSeconds * 1e3, LONGEST_TIMER_MS), "time");
	let size = 0;
	const listener = (stream) => (chunk) => {
		size += chunk.length;
		if (limit === null && performance.now() > deadline) stopAt("time");
		if (limit === null && size > 536870912) stopAt("output");
		if (limit !== null) return;
		tail.add(chunk);
		request.onOutput?.(chunk, stream);
	};
	process.prependListener("exit", stop);
	try {
		const exitCode = await launcher({
			program: process.execPath,
			args: keeper.args,
			directory,
			env: {
				...env,
				...keeper.env
			},
			input: Buffer.from(request.input ?? ""),
			onStdout: listener("stdout"),
			onStderr: listener("stderr")
		});
		const excerpt = excerptOf(require_environment.outputMask(secrets)(tail.text()), exitCode !== 0 && limit === null);
		return {
			exitCode: limit === null ? exitCode : null,
			timedOut: limit === "time",
			excerpt
		};
	} finally {
		clearTimeout(timer);
		process.off("exit", stop);
		require_index.removeScratch(scratch);
	}
}
Object.defineProperty(exports, "runCommand", {
	enumerable: true,
	get: function() {
		return runCommand;
	}
});
