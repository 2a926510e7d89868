"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_start = require("./start.js");
const require_agent_signs = require("./agent-signs.js");
const require_gate = require("./gate.js");
const require_json = require("./json.js");
const FIRST_PAGE = 500;
const LARGEST_PAGE = 2e4;
const LOG = [
	"log",
	"-z",
	"--topo-order",
	"--no-show-signature",
	"--encoding=UTF-8",
	"--format=%H%n%P%n%cI%n%an <%ae>%n%B"
];
const PULL_REQUEST = /^(?:Merge pull request |Merged (?:in|PR) |.*\(#\d+\)$)/;
const UPDATE = /^Merge (?:remote-tracking branch|branch '(?:main|master|develop|trunk)'|branch '[^']*' of )/;
async function* logOf(git, tip) {
	for (let size = FIRST_PAGE, skip = 0;; skip += size, size = Math.min(2 * size, LARGEST_PAGE)) {
		const page = require_start.records(await require_start.runGit(git, [
			...LOG,
			`--skip=${skip}`,
			`--max-count=${size}`,
			tip,
			"--"
		]));
		for (const record of page) {
			const [id = "", parents = "", date = "", author = "", ...lines] = record.split("\n");
			yield {
				id,
				parents: parents.match(/\w+/g) ?? [],
				date,
				author,
				subject: lines[0] ?? "",
				message: lines.join("\n")
			};
		}
		if (page.length < size) return;
	}
}
function ancestry(tip, commits, parentsFollowed) {
	const wanted = new Set([tip]);
	return commits.filter(({ id, parents }) => {
		if (wanted.has(id)) for (const parent of parents.slice(0, parentsFollowed)) wanted.add(parent);
		return wanted.has(id);
	});
}
function isOnePiece(merge, merged) {
	const own = ancestry(merge.parents[1], merged, 1);
	const pulls = own.filter(({ subject }) => PULL_REQUEST.test(subject));
	const numbers = new Set(pulls.map(({ subject }) => /#\d+/.exec(subject)?.[0]));
	const isRelease = 2 * pulls.length > own.length && (numbers.size > 1 || pulls.some(({ parents }) => parents.length > 1));
	return merged.length > 0 && !isRelease && !UPDATE.test(merge.subject);
}
function* piecesIn(commits) {
	const taken = new Set();
	for (const commit of commits) {
		const [first, second] = commit.parents;
		if (taken.has(commit)) continue;
		if (second === void 0) {
			yield {
				...commit,
				merged: []
			};
			continue;
		}
		const earlier = new Set(ancestry(first, commits, 1e400));
		const merged = ancestry(second, commits, 1e400).filter((one) => !earlier.has(one));
		if (!isOnePiece(commit, merged)) continue;
		for (const one of merged) taken.add(one);
		yield {
			...commit,
			merged
		};
	}
}
async function* mergedWork(git, tip) {
	let held = [];
	for await (const commit of logOf(git, tip)) {
		if (commit.id === held[0]?.parents[0]) {
			yield* piecesIn(held);
			held = [];
		}
		held.push(commit);
	}
	yield* piecesIn(held);
}
const MERGED_BRANCH = /^Merge (?:pull request #\d+ from [^/\s]+\/|branch ')([^\s']+)/;
function recognise(work, settings) {
	const branch = MERGED_BRANCH.exec(work.subject)?.[1];
	return [work, ...work.merged].map(({ author, message }) => require_agent_signs.recogniseAgent({
		author,
		branch,
		text: message
	}, settings)).find((sign) => sign !== null) ?? null;
}
async function agentCommits(git, { tip, last, all }, settings) {
	const commits = [];
	let searched = 0;
	for await (const work of mergedWork(git, tip)) {
		searched += 1;
		const recognition = recognise(work, settings);
		if (all || recognition !== null) commits.push({
			...work,
			recognition
		});
		if (commits.length === last) break;
	}
	return {
		commits,
		searched
	};
}
const TRAILER = /^(?:[A-Z][a-z]+(?:-\w+)+:|See merge request )/;
const NOT_REPLAYED = [
	...require_gate.RUN_KINDS,
	"coverage",
	"commit",
	"criterion",
	"contract-hash",
	"contract-unmet"
];
const NO_EVIDENCE = "An audit runs no commands.";
const NO_RUNS = {
	tests: async () => require_start.noTestEvidence(NO_EVIDENCE),
	baseTests: async () => require_start.noTestEvidence(NO_EVIDENCE),
	commands: async () => [],
	prove: async () => ({ state: "off" }),
	resultFiles: async () => [],
	notices: () => []
};
function forReplay(settings) {
	const levels = {
		...settings.levels,
		...Object.fromEntries(NOT_REPLAYED.map((id) => [id, "off"]))
	};
	const noContract = {
		contract: null,
		contractHash: null,
		reviewer: null,
		reviewerCommand: null
	};
	return {
		...settings,
		...noContract,
		review: "contract",
		levels,
		reportOnly: false,
		proveTests: false
	};
}
async function gateOn(repository, { id, parents: [parent = id, branch] }, messages, settings) {
	const comparison = branch ? await require_start.compare(repository, {
		base: parent,
		head: branch
	}) : require_start.comparisonOf(repository, {
		baseTip: parent,
		base: parent,
		head: id,
		headCommit: id,
		checkedOut: null
	});
	const reportFile = await require_start.findReportFile(comparison, settings);
	const texts = messages.map((text) => ({
		origin: "text",
		path: null,
		text
	}));
	return require_gate.runGate({
		comparison,
		settings: forReplay(settings),
		secrets: {
			githubToken: null,
			reviewerApiKey: null,
			signingKey: null
		},
		texts: [...texts, ...reportFile ? [reportFile] : []],
		runs: NO_RUNS,
		mayRunCommands: false,
		progress: (_, work) => work()
	});
}
function descriptionOf({ subject, message, merged }) {
	return merged.length > 0 && /^Merged? /.test(subject) ? message.slice(subject.length).trim() : message;
}
function isAccused({ verdict, suspect, origin }) {
	return origin === "text" && (verdict === "contradicted" || suspect);
}
async function replay(repository, work, settings) {
	const description = descriptionOf(work);
	const own = description.split("\n").filter((line) => line.trim() !== "" && !TRAILER.test(line)).length > 1 ? [] : work.merged.filter(({ parents }) => parents.length === 1).reverse();
	const whole = await gateOn(repository, work, [description, ...own.map(({ message }) => message)], settings);
	if (own.length < 2 || !whole.claims.some(isAccused)) return whole;
	const alone = [];
	for (const commit of own) {
		const words = commit.message.replace(/\W/g, "");
		if (!whole.claims.some((claim) => isAccused(claim) && words.includes(claim.text.replace(/\W/g, "")))) continue;
		alone.push(...(await gateOn(repository, commit, [commit.message], settings)).claims.filter(isAccused));
	}
	const isUpheld = (claim) => alone.some(({ kind, text, verdict }) => kind === claim.kind && text === claim.text && verdict === claim.verdict);
	const claims = whole.claims.filter((claim) => !isAccused(claim) || isUpheld(claim));
	return {
		claims,
		findings: whole.findings,
		...require_gate.conclude(claims, whole.findings, forReplay(settings))
	};
}
const COMMITS_AT_ONCE = 4;
async function auditCommit(commit, request) {
	const { id, date, parents, merged, recognition } = commit;
	const name = {
		id,
		date,
		subject: descriptionOf(commit).split("\n", 1)[0] || commit.subject,
		agent: recognition?.agent ?? null,
		sign: recognition?.sign ?? null
	};
	if (parents.length === 0) return {
		...name,
		reason: "It has no parent here. In a shallow clone, run `git fetch --unshallow`."
	};
	try {
		const { conclusion, claims, findings } = await replay(request.repository, commit, request.settings);
		return {
			...name,
			merged: merged.length,
			conclusion,
			claims,
			findings
		};
	} catch (error) {
		if (error instanceof require_start.CannotRunError) return {
			...name,
			reason: error.message
		};
		throw error;
	}
}
function causesOf({ claims, findings }) {
	const kinds = claims.filter(({ blocking }) => blocking).map(({ kind }) => kind);
	const rules = findings.filter(({ level }) => level === "error").map(({ rule }) => rule);
	return [...new Set([...kinds, ...rules])];
}
function summarise(commits, searched) {
	const claims = {
		verified: 0,
		contradicted: 0,
		unverifiable: 0
	};
	for (const { verdict } of commits.flatMap((commit) => commit.claims)) claims[verdict] += 1;
	const causes = new Map();
	for (const cause of commits.flatMap(causesOf)) causes.set(cause, (causes.get(cause) ?? 0) + 1);
	return {
		searched,
		checked: commits.length,
		red: commits.filter(({ conclusion }) => conclusion === "fail").length,
		withoutClaims: commits.filter((commit) => commit.claims.length === 0).length,
		claims,
		causes: Object.fromEntries([...causes].sort(([, one], [, other]) => other - one))
	};
}
async function runAudit(request) {
	const found = await agentCommits(request.repository.git, request, request.settings);
	const outcomes = [];
	const queue = found.commits.entries();
	let done = 0;
	const work = async () => {
		for (const [index, commit] of queue) {
			outcomes[index] = await auditCommit(commit, request);
			done += 1;
			request.onProgress(done, found.commits.length);
		}
	};
	request.onProgress(0, found.commits.length);
	await Promise.all(Array.from({ length: COMMITS_AT_ONCE }, work));
	const commits = outcomes.filter((outcome) => "conclusion" in outcome);
	const skipped = outcomes.filter((outcome) => "reason" in outcome);
	return {
		schema: 1,
		head: request.tip,
		summary: summarise(commits, found.searched),
		commits,
		skipped
	};
}
var import_picocolors = require_rolldown_runtime.__toESM(require_start.require_picocolors(), 1);
const MAX_QUOTE = 200;
const MAX_PROBLEMS = 8;
const SHORT_ID = 10;
function quoted(text) {
	return require_start.inertLine(require_start.shortened(text, MAX_QUOTE));
}
function commitLines(commit, { bold, dim, red, yellow }) {
	const problems = [...commit.claims.filter(require_start.isProblem).map(({ kind, text, reason, blocking }) => [`  ${blocking ? red(`\u2717 ${kind}`) : yellow(`! ${kind}`)}  "${quoted(text)}"`, `      ${require_start.inertLine(reason)}`]), ...commit.findings.filter(({ level }) => level === "error").map(({ rule, message }) => [`  ${red(`\u2717 ${rule}`)}`, `      ${require_start.inertLine(message)}`])];
	if (problems.length === 0) return [];
	const about = [commit.date.slice(0, 10), ...commit.agent === null ? [] : [commit.agent]].join(", ");
	return [
		`${yellow(commit.id.slice(0, SHORT_ID))}  ${bold(quoted(commit.subject))} ${dim(`(${about})`)}`,
		...problems.slice(0, MAX_PROBLEMS).flat(),
		...problems.length > MAX_PROBLEMS ? [dim(`  and ${problems.length - MAX_PROBLEMS} more, in --format json`)] : []
	];
}
function skippedLine({ id, reason }) {
	return `Skipped ${id.slice(0, SHORT_ID)}: ${require_start.inertLine(reason)}`;
}
function summaryLines({ summary, commits }, { bold }) {
	const { searched, checked, red, withoutClaims, claims, causes } = summary;
	const merges = commits.filter(({ merged }) => merged > 0).length;
	const share = `${Number((100 * red / checked).toFixed(1))}%`;
	const byCause = Object.entries(causes).map(([cause, count]) => `${cause} ${count}`);
	return [
		`Checked ${checked} of the last ${require_start.counted(searched, "commit")}. Nothing was run, so test results are not judged.`,
		...merges > 0 ? [`Merges among them, each judged as a whole: ${merges}.`] : [],
		`${withoutClaims} of ${require_start.counted(checked, "description")} gave nothing to check.`,
		`Claims: ${claims.verified} verified, ${claims.contradicted} contradicted, ${claims.unverifiable} unverifiable.`,
		...byCause.length > 0 ? [`Red commits by cause: ${byCause.join(", ")}.`] : [],
		bold(`The gate would have been red on ${red} of ${require_start.counted(checked, "commit")} (${share}).`)
	];
}
function emptyLines({ summary, skipped }) {
	if (skipped.length > 0) return ["No commit could be checked."];
	return [`Found no agent-written commit among ${require_start.counted(summary.searched, "commit")}.`, "Name your agents with the settings `agent-authors` or `agent-markers`, or check every commit with --all."];
}
function renderAudit(audit, { colour }) {
	const colours = import_picocolors.default.createColors(colour);
	return `${[
		...audit.commits.map((commit) => commitLines(commit, colours)),
		audit.skipped.map(skippedLine),
		audit.commits.length > 0 ? summaryLines(audit, colours) : emptyLines(audit)
	].filter((lines) => lines.length > 0).map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
const DEFAULT_LAST = 50;
const LOG_EVERY_MS = 5e3;
const USAGE = {
	synopsis: "audit [options]",
	about: "Holds past agent-written commits against their messages, and says how often the gate would have been red. Runs no commands, and exits 0 whatever it finds.",
	flags: {
		repo: require_start.CHANGE_FLAGS.repo,
		head: {
			placeholder: "REF",
			about: "The branch or commit whose history is searched (default: HEAD)."
		},
		last: {
			placeholder: "N",
			about: `How many commits to check (default: ${DEFAULT_LAST}).`
		},
		all: { about: "Also check commits that bear no sign of an agent." },
		format: require_start.TEXT_OR_JSON_FLAG
	},
	settings: ["gate"]
};
function commitCount(given) {
	if (given === void 0) return DEFAULT_LAST;
	if (/^[1-9]\d*$/.test(given)) return Number(given);
	throw new require_start.CannotRunError(`--last must be a whole number above 0, not ${require_start.code(given)}.`);
}
function progressCounter() {
	const isLive = process.stderr.isTTY && process.env.TERM !== "dumb";
	let loggedAt = 0;
	return (done, total) => {
		const status = `claimcheck: checked ${done} of ${require_start.counted(total, "commit")}`;
		if (isLive) process.stderr.write(`\r\u001B[K${done < total ? status : ""}`);
		else if (done < total && Date.now() - loggedAt >= LOG_EVERY_MS) {
			loggedAt = Date.now();
			process.stderr.write(`${done === 0 ? `claimcheck: checking ${require_start.counted(total, "commit")}` : status}\n`);
		}
	};
}
async function run(args) {
	const line = await require_start.parseCommandLine(USAGE, args);
	if (line === null) return require_start.EXIT.pass;
	const { repo = ".", head = "HEAD", all, format } = line.flags;
	const last = commitCount(line.flags.last);
	const repository = await require_start.openRepository(repo);
	const [tip] = await require_start.resolveCommits(repository.git, [head]);
	if (!tip) throw new require_start.CannotRunError(`${require_start.code(head)} is not a commit in this repository. Name a branch with --head.`);
	const audit = await runAudit({
		repository,
		settings: await require_start.loadSettings(require_start.snapshotOf(repository, tip), line.overrides),
		tip,
		last,
		all: all !== void 0,
		onProgress: progressCounter()
	});
	process.stdout.write(format === "json" ? require_json.inertJson(audit) : renderAudit(audit, { colour: require_start.usesColour(process.stdout) }));
	return require_start.EXIT.pass;
}
exports.run = run;
