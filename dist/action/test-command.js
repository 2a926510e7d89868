"use strict";
let node_stream = require("node:stream");
const require_index = require("./index.js");
const require_runs = require("./runs.js");
const require_configured_command = require("./configured-command.js");
const require_environment = require("./environment.js");
let node_fs = require("node:fs");
const require_find_files = require("./find-files.js");
let node_os = require("node:os");
let node_path = require("node:path");
const require_test_programs = require("./test-programs.js");
async function stampsOf(pattern, folders) {
	return (await Promise.all(folders.map((folder) => require_find_files.findFiles(pattern, [folder])))).flat().flatMap(({ path }) => {
		const stats = (0, node_fs.statSync)(path, {
			bigint: true,
			throwIfNoEntry: false
		});
		return stats ? [[path, [
			stats.ino,
			stats.size,
			stats.mtimeNs,
			stats.ctimeNs
		].join()]] : [];
	});
}
async function watchFiles(patterns, folders) {
	const look = () => Promise.all(patterns.map((pattern) => stampsOf(pattern, folders)));
	const before = new Map((await look()).flat());
	return async () => {
		const after = await look();
		const written = {
			fresh: [],
			stale: [],
			unmatched: patterns.find((_, index) => after[index]?.length === 0)
		};
		for (const [path, stamp] of new Map(after.flat())) written[stamp === before.get(path) ? "stale" : "fresh"].push(path);
		return written;
	};
}
async function watchResults({ root, directory, on }, context) {
	const { settings, secrets, notify } = context;
	const folders = [...new Set([directory, root])];
	const written = await watchFiles(settings.testResults, folders);
	const nameOf = (path) => require_find_files.pathInRepository(path, root) ?? path;
	return async (outcome, originOf) => {
		const { fresh, stale, unmatched } = await written();
		if (unmatched !== void 0 && on === null && outcome.status === "passed") throw require_find_files.noMatch("test-results", unmatched, folders, `Have ${require_index.code(outcome.name)} write it, or correct the path.`);
		const files = [];
		for (const path of fresh) {
			const origin = originOf(nameOf(path));
			files.push({
				path,
				origin,
				isNamed: false,
				runs: await require_find_files.readResultFile(path, origin, secrets)
			});
		}
		const { runs, foreign } = require_find_files.runsIn(files);
		const skipped = {
			stale: stale.map(nameOf),
			foreign: foreign.map(({ path }) => nameOf(path))
		};
		for (const why of ["stale", "foreign"]) if (on === null && skipped[why].length > 0) notify({
			message: require_find_files.skipMessage(skipped[why], why),
			prominent: runs.length === 0
		});
		return runs;
	};
}
const LISTING_PRELOAD = String.raw`
const fs = require('node:fs');
const path = require('node:path');
const { argv, env } = process;
const args = argv.slice(2);
const has = (pattern) => args.some((arg) => pattern.test(arg));
const valuesOf = (pattern) =>
  args.flatMap((arg, index) => (pattern.test(arg) ? [arg.includes('=') ? arg.split('=')[1] : args[index + 1]] : []));

function jestFlags(file) {
  if (has(/^--(json|outputFile|listTests|showConfig|version|help|clearCache|init)\b/)) return [];
  return ['--json', '--outputFile=' + file];
}

function vitestSettings() {
  const folder = valuesOf(/^(--root|-r)(=|$)/)[0] ?? '.';
  const usual = fs.readdirSync(folder).filter((name) => /^vite(st)?\.(config|workspace|shared)\./.test(name));
  const files = [...valuesOf(/^(--config|-c)(=|$)/), ...usual];
  return files.map((name) => fs.readFileSync(path.resolve(folder, name), 'utf8')).join('\n');
}

// A reporter on the command line replaces the configured ones, so those are repeated, if they can be read.
function configuredReporters(settings) {
  const mentions = settings.match(/\breporters\b/g) ?? [];
  if (mentions.length === 0) return ['default'];
  const literal = /\breporters:\s*(\[[\s\w'",-]*\]|['"][\w-]+['"])\s*[,}\n]/.exec(settings);
  const isPlain = literal !== null && !/\w/.test(literal[1].replace(/['"][\w-]+['"]/g, ''));
  return mentions.length === 1 && isPlain ? literal[1].match(/[\w-]+/g) : null;
}

function vitestFlags(file) {
  if (/^(list|bench|init)$/.test(args[0]) || has(/^--(outputFile(\.json)?(=|$)|merge-?[rR]eports|version|help)/)) return [];
  const settings = vitestSettings();
  const given = valuesOf(/^--reporters?(=|$)/);
  const reporters = given.length > 0 ? given : configuredReporters(settings);
  if (reporters === null || reporters.includes('json') || /\boutputFile\b(?!:\s*\{)/.test(settings)) return [];
  const repeated = given.length > 0 ? [] : reporters;
  return [...repeated, 'json'].map((name) => '--reporter=' + name).concat('--outputFile.json=' + file);
}

try {
  const folder = env.CLAIMCHECK_LISTING;
  const script = argv[1] ? fs.realpathSync(argv[1]).replaceAll('\\', '/') : '';
  const isJest = /\/node_modules\/jest(-cli)?\/bin\/jest\.js$/.test(script);
  const isVitest = /\/node_modules\/vitest\/vitest\.mjs$/.test(script);
  // A runner that a test starts is the test's own affair.
  if (folder && (isJest || isVitest) && !env.NODE_TEST_CONTEXT && !env.PYTEST_CURRENT_TEST) {
    delete env.CLAIMCHECK_LISTING;
    const file = path.join(folder, Date.now() + '-' + process.pid + '.json');
    const flags = env.CLAIMCHECK_OWN_REPORT ? [] : isJest ? jestFlags(file) : vitestFlags(file);
    const kept = args.filter((arg) => !isJest || !/^(-f|--onlyFailures|--only-failures)$/.test(arg));
    const end = kept.includes('--') ? kept.indexOf('--') : kept.length;
    argv.splice(2, args.length, ...kept.slice(0, end), ...flags, ...kept.slice(end));
  }
} catch {}
`;
const PYTEST_REFUSAL = /Unknown config option: cache_dir|unrecognized arguments: --junitxml/;
function goFlags() {
	const { GOFLAGS, GOENV, APPDATA, XDG_CONFIG_HOME } = process.env;
	if (GOFLAGS) return GOFLAGS;
	const file = [GOENV, ...[
		APPDATA,
		XDG_CONFIG_HOME,
		(0, node_path.join)((0, node_os.homedir)(), ".config"),
		(0, node_path.join)((0, node_os.homedir)(), "Library", "Application Support")
	].map((folder) => folder && (0, node_path.join)(folder, "go", "env"))].find((path) => path && (0, node_fs.existsSync)(path));
	return file && /^GOFLAGS=(.*)$/m.exec((0, node_fs.readFileSync)(file, "utf8"))?.[1] || "";
}
function prepareListing(scratch, { hasOwnReport, movesPytestCache, pytestOption }) {
	const folder = (0, node_path.join)(scratch, "listing");
	const preload = (0, node_path.join)(scratch, "listing.cjs");
	(0, node_fs.mkdirSync)(folder);
	(0, node_fs.writeFileSync)(preload, LISTING_PRELOAD);
	const { PYTEST_ADDOPTS = "", NODE_OPTIONS = "" } = process.env;
	return {
		env: {
			PYTEST_ADDOPTS: `-rpfEsxX ${pytestOption} ${PYTEST_ADDOPTS} ${movesPytestCache ? `-o ${JSON.stringify(`cache_dir=${(0, node_path.join)(scratch, "pytest-cache")}`)}` : ""}`,
			TESTMON_DATAFILE: (0, node_path.join)(scratch, "testmon"),
			PYTHONDONTWRITEBYTECODE: "1",
			GOFLAGS: `${goFlags()} -v -count=1`.trim(),
			NODE_OPTIONS: `${NODE_OPTIONS} --require ${JSON.stringify(preload)}`.trim(),
			CLAIMCHECK_LISTING: folder,
			CLAIMCHECK_OWN_REPORT: hasOwnReport ? "1" : ""
		},
		reports: () => (0, node_fs.readdirSync)(folder).sort().map((name) => (0, node_path.join)(folder, name))
	};
}
const BUILD_REPORTS = {
	mvn: "**/target/*-reports/TEST-*.xml",
	gradle: "**/build/test-results/**/TEST-*.xml"
};
function quietOutput(command, scratch) {
	const tests = require_test_programs.programsOf(command).filter(({ runsTests, isInLoop }) => runsTests && !isInLoop);
	const files = command.includes(">>") ? [] : tests.flatMap(({ output }) => output ?? []);
	const patterns = [...tests.flatMap(({ name }) => BUILD_REPORTS[name.replace(/ .*/, "")] ?? []), ...files.filter((file) => !/^\/dev\/|^nul$/i.test(file))];
	const [pytest, ...others] = tests.filter(({ name }) => name === "pytest");
	if (!(pytest && others.length === 0 && (pytest.output === null ? pytest.joint === "|" && !command.includes("tee") : patterns.length === 0)) || /junit-?xml/.test(command)) return {
		patterns,
		pytestOption: ""
	};
	const report = (0, node_path.join)(scratch, "pytest.xml");
	return {
		patterns: [...patterns, report],
		pytestOption: JSON.stringify(`--junitxml=${report}`)
	};
}
const GRADLE_REFUSAL = /[Ii]nitialization script '[^'\n]*claimcheck\.gradle'/;
const BAZEL_REPLAY = /\(cached\) PASSED|Executed (\d+) out of \d+ tests?: (?!\1 )\d+ tests? pass/;
const GRADLE_SCRIPT = `
gradle.beforeProject { project ->
  def type = Test.superclass.simpleName == 'AbstractTestTask' ? Test.superclass : Test
  def tests = project.tasks.withType(type)
  def never = org.gradle.api.specs.Specs.satisfyNone()
  def afresh = { task ->
    task.outputs.upToDateWhen(never)
    if (task.outputs.respondsTo('cacheIf')) task.outputs.cacheIf(never)
  }
  tests.respondsTo('configureEach') ? tests.configureEach(afresh) : tests.all(afresh)
}
`;
const START = String.raw`(?:^|[;&|(\n])\s*(?:(?:\w+=\S*|env|exec|time|sh|bash|call)\s+)*(?:[\w./\\-]*[/\\])?`;
const GRADLE = String.raw`gradlew?(?:\.bat)?`;
const BAZEL = String.raw`bazel(?:isk|w)?(?:\s+--[^\s'"]+)*\s+(?:test|coverage)`;
const PIECE = new RegExp(String.raw`${START}(?:(${GRADLE})|(${BAZEL}))(?=\s|$)(?!\s*\()|'[^']*'|"(?:\\[^]|[^"\\])*"|\\[^]|(?<!\S)#.*|<<[^]*`, "g");
function withoutResultCaches(command, scratch) {
	const variable = process.platform === "win32" ? "%CLAIMCHECK_GRADLE%" : "$CLAIMCHECK_GRADLE";
	const env = {};
	const line = command.replace(PIECE, (piece, gradle, bazel) => {
		if (gradle === void 0) return bazel === void 0 ? piece : `${piece} --nocache_test_results`;
		env.CLAIMCHECK_GRADLE = (0, node_path.join)(scratch, "claimcheck.gradle");
		return `${piece} --init-script "${variable}"`;
	});
	if (env.CLAIMCHECK_GRADLE !== void 0) (0, node_fs.writeFileSync)(env.CLAIMCHECK_GRADLE, GRADLE_SCRIPT);
	return {
		line,
		env
	};
}
function replayIn(runs, sawBazelReplay) {
	const byGradle = runs.some(({ countCaveat }) => countCaveat === require_index.REPLAYED_BY_GRADLE);
	if (!byGradle && !sawBazelReplay) return null;
	const [tool, flag] = byGradle ? ["Gradle", "--rerun-tasks"] : ["Bazel", "--nocache_test_results"];
	return `${tool} replayed earlier results instead of running the tests. Call it directly in \`test-command\`, or give it \`${flag}\`.`;
}
var test_command_exports = require_index.__exportAll({ runTests: () => runTests });
async function runAndRead(run, origin, context) {
	await Promise.resolve().then(() => require("./log.js"));
	const stream = new node_stream.PassThrough({ objectMode: true });
	let refusedOurOptions = false;
	let sawBazelReplay = false;
	let text = "";
	const onChunk = (chunk) => {
		text = text.slice(-1024) + chunk.toString("latin1");
		refusedOurOptions ||= PYTEST_REFUSAL.test(text) || GRADLE_REFUSAL.test(text);
		sawBazelReplay ||= BAZEL_REPLAY.test(text);
		if (!stream.destroyed) stream.write(chunk);
	};
	const running = require_configured_command.runConfigured({
		...run,
		onChunk
	}, context).finally(() => stream.end());
	const reading = require_runs.readOutput(stream, origin);
	await Promise.allSettled([running, reading]);
	return {
		outcome: await running,
		output: await reading,
		refusedOurOptions,
		sawBazelReplay
	};
}
async function readAll(paths, origin, { secrets }) {
	const runs = [];
	for (const path of paths) runs.push(await require_find_files.readResultFile(path, origin, secrets));
	return runs.flat();
}
async function attempt(job, addsOptions, context) {
	const scratch = require_index.makeScratch();
	try {
		const given = job.line ?? job.command;
		const hasOwnReport = context.settings.testResults.length > 0;
		const quiet = quietOutput(hasOwnReport ? "" : given, scratch);
		const listing = prepareListing(scratch, {
			hasOwnReport,
			movesPytestCache: addsOptions,
			pytestOption: addsOptions ? quiet.pytestOption : ""
		});
		const { line, env } = addsOptions ? withoutResultCaches(given, scratch) : {
			line: given,
			env: {}
		};
		const [readWritten, quietFiles] = [await watchResults(job, context), await watchFiles(quiet.patterns, [job.root])];
		const command = require_environment.outputMask(context.secrets)(job.command);
		const originOf = (name) => ({
			source: job.on === null ? name : `${name} on ${job.on}`,
			command
		});
		const origin = originOf(command);
		const watched = await runAndRead({
			...job,
			line,
			env: {
				...listing.env,
				...env,
				...job.env
			}
		}, origin, context);
		const { outcome, output } = watched;
		const found = [
			...require_find_files.masked(output.runs, context.secrets),
			...await readAll(listing.reports(), origin, context),
			...await readWritten(outcome, originOf)
		];
		if (found.every(({ passed }) => passed === null)) found.push(...await readAll((await quietFiles()).fresh, origin, context));
		const exit = outcome.exitCode ?? "stopped";
		const runs = await require_runs.runsOfCommand({
			command,
			exit,
			isTestCommand: true,
			output: {
				...output,
				runs: found
			}
		}, origin);
		if (outcome.status === "unfinished" && exit !== "stopped" && runs.every(({ runner }) => runner === "command")) return {
			...watched,
			evidence: require_index.noTestEvidence(`The test command ${require_index.code(outcome.name)} ${outcome.cause}.`)
		};
		const evidence = require_runs.mergeRuns(runs);
		const replay = evidence.totals?.outcome === "passed" ? replayIn(runs, watched.sawBazelReplay) : null;
		return {
			...watched,
			evidence: replay === null ? evidence : require_index.noTestEvidence(replay)
		};
	} finally {
		require_index.removeScratch(scratch);
	}
}
async function runTests(job, context) {
	const first = await attempt(job, true, context);
	const { outcome, evidence } = first.refusedOurOptions && first.outcome.status === "failed" && !first.evidence.totals?.failed ? await attempt(job, false, context) : first;
	return {
		outcome,
		evidence
	};
}
Object.defineProperty(exports, "runTests", {
	enumerable: true,
	get: function() {
		return runTests;
	}
});
Object.defineProperty(exports, "test_command_exports", {
	enumerable: true,
	get: function() {
		return test_command_exports;
	}
});
