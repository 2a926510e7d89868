"use strict";
const require_start = require("./start.js");
const require_conversation = require("./conversation.js");
const require_backends = require("./backends.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_control = require("./control.js");
const require_same_model = require("./same-model.js");
const require_hook = require("./hook.js");
const TEST_RUNS_PATH = ".claimcheck/test-runs.txt";
const MAX_LOGS = 20;
const MAX_CASES = 5e3;
function describeRun({ runner, source, outcome, passed, failed, skipped, cases }) {
	const counts = Object.entries({
		passed,
		failed,
		skipped
	}).flatMap(([name, count]) => count === null ? [] : `${count} ${name}`);
	const lines = cases.slice(0, MAX_CASES).map(({ status, file, suite, name, message }) => `  ${status}: ${[
		file,
		suite,
		name,
		message
	].filter(Boolean).join(" > ")}`);
	return [`Run of ${runner}, from ${source}: ${[outcome, ...counts].join(", ")}`, ...lines];
}
function readLog(root, path) {
	const file = (0, node_path.join)(node_fs.realpathSync.native(root), path);
	if (!require_start.isRepositoryPath(path) || /(?:^|\/)\.git\//i.test(path) || !(0, node_fs.existsSync)(file)) return null;
	const stats = (0, node_fs.statSync)(file);
	if (node_fs.realpathSync.native(file) !== file || !stats.isFile() || stats.size > 8388608) return null;
	const bytes = (0, node_fs.readFileSync)(file);
	return require_start.isBinary(bytes) ? null : require_start.decodeText(bytes);
}
function gatherEvidence({ root, logs, tests }) {
	const evidence = new Map();
	if (tests.runs.length > 0) evidence.set(TEST_RUNS_PATH, `${tests.runs.flatMap(describeRun).join("\n")}\n`);
	for (const path of [...new Set(logs)].slice(0, MAX_LOGS)) {
		const text = root === null ? null : readLog(root, path);
		if (text !== null) evidence.set(path, text);
	}
	return evidence;
}
function answered({ history }) {
	return history.rounds.filter(({ verdict }) => verdict !== "no-answer");
}
function roundsSpent(archive) {
	return answered(archive).filter(({ verdict }) => verdict !== "done").length;
}
function isSigned({ history: { latest }, signer }) {
	return latest !== null && signer.isSigned(latest.signature, "round", latest.subject, latest.assessment);
}
function storedAssessment(archive, subject) {
	const { latest } = archive.history;
	if (latest?.subject !== subject) return null;
	return latest.assessment.verdict !== "done" || isSigned(archive) ? latest.assessment : null;
}
function earlierAssessment(archive) {
	const assessment = archive.history.latest?.assessment;
	if (assessment === void 0 || assessment.verdict === "done") return null;
	return archive.signer.hasKey && !isSigned(archive) ? null : assessment;
}
function rowOf(round, attempt) {
	const assessment = "assessed" in attempt ? attempt.assessed.assessment : null;
	const count = (...statuses) => assessment?.findings.filter(({ status }) => statuses.includes(status)).length ?? 0;
	return {
		round,
		verdict: assessment?.verdict ?? "no-answer",
		findings: {
			new: count("new"),
			fixed: count("fixed"),
			partiallyFixed: count("partially-fixed"),
			notFixed: count("not-fixed", "unconfirmed")
		},
		rejectedCitations: attempt.rejectedCitations.length,
		seconds: attempt.seconds,
		tokens: attempt.usage?.tokens ?? null,
		cachedTokens: attempt.usage?.cachedTokens ?? null
	};
}
function roundsBefore(archive, subject) {
	const rows = answered(archive);
	return archive.history.latest?.subject === subject && rows.at(-1)?.verdict === "done" ? rows.slice(0, -1) : rows;
}
function nextRound(archive, subject) {
	return (roundsBefore(archive, subject).at(-1)?.round ?? 0) + 1;
}
async function playRound(brief, setup, archive, subject) {
	const round = nextRound(archive, subject);
	const before = roundsBefore(archive, subject);
	const attempt = await require_control.askReviewer({
		...brief,
		round,
		earlier: earlierAssessment(archive)
	}, setup);
	const dropped = before.filter(({ verdict }) => verdict === "done").slice(0, -10);
	const rounds = [...before.filter((row) => !dropped.includes(row)), rowOf(round, attempt)];
	const assessment = "assessed" in attempt ? attempt.assessed.assessment : null;
	const latest = assessment ? {
		subject,
		assessment,
		signature: archive.signer.sign("round", subject, assessment)
	} : archive.history.latest;
	archive.save({
		...archive.history,
		rounds,
		latest
	});
	require_conversation.saveAttempt(archive, `round-${round}`, setup.reviewer.name, attempt);
	return attempt;
}
const FAILED_CONTROL = "The reviewer failed the negative control, so it cannot approve. Use another, and try it with `claimcheck contract control`.";
function groundsOf({ criteria, conditions, findings, files, hashMatches }) {
	const ids = (verdict) => criteria.filter((one) => one.verdict === verdict).map(({ id }) => id);
	const [failed, doubtful] = [ids("fail"), ids("cannot-verify")];
	const open = findings.filter(({ status }) => status !== "fixed").length;
	return [
		failed.length > 0 && `${require_start.codeList(failed, 8)} failed`,
		doubtful.length > 0 && `${require_start.codeList(doubtful, 8)} could not be verified`,
		conditions.length > 0 && `it names ${require_start.counted(conditions.length, "not-done condition")}`,
		open > 0 && `${require_start.counted(open, "finding is", "findings are")} open`,
		files.unreadCount > 0 && `it left ${require_start.codeList(files.unread)} unread without a reason`,
		!hashMatches && "it finds that the report's hash is not the contract's"
	].filter(Boolean).join("; ") || "it gave no ground that holds";
}
function capReason({ settings, archive }) {
	if (roundsSpent(archive) < settings.maxRounds) return null;
	return `The cap of ${require_start.counted(settings.maxRounds, "round")} is reached, so a person must take over: review the work, or raise \`max-rounds\`.`;
}
function refusal(request, assessment) {
	const isRefuted = assessment.verdict === "not-done";
	const verdict = `The reviewer's answer is ${isRefuted ? "NOT DONE" : "CANNOT VERIFY"}: ${groundsOf(assessment)}.`;
	const handover = capReason(request) ?? (isRefuted ? null : "A person must judge it.");
	return {
		reason: handover ? `${verdict} ${handover}` : verdict,
		needsPerson: handover !== null
	};
}
async function approval(request) {
	const { settings, archive, reviewer, progress } = request;
	const approved = {
		approved: true,
		reason: "The reviewer's answer is DONE: every criterion passes and no condition applies."
	};
	if (!settings.reviewerControl || require_control.controlStanding(archive, reviewer) === "passed") return approved;
	const untested = "The reviewer answered DONE, but has not passed the negative control.";
	if (reviewer.obstacle) return {
		reason: `${untested} ${reviewer.obstacle}`,
		needsPerson: true
	};
	const { passed, demands, attempt } = await progress("Testing the reviewer on planted faults", async () => require_control.putToControl(await request.brief(), request, archive));
	if (passed) return {
		...approved,
		control: "passed"
	};
	if ("failure" in attempt) return {
		reason: `${untested} ${attempt.failure} Run the check again.`,
		needsPerson: true
	};
	const missed = demands.filter(({ met }) => !met).map(({ demand }) => demand);
	return {
		reason: `${FAILED_CONTROL} On a copy with planted faults, a sound reviewer ${missed.join(", ")}; this one did not.`,
		needsPerson: true
	};
}
async function decide(request) {
	const { settings, archive, reviewer, subject, bar } = request;
	if (bar !== null) return { reason: `The reviewer was not asked, and no round was spent: ${bar}` };
	const stored = storedAssessment(archive, subject);
	if (settings.reviewerControl && require_control.controlStanding(archive, reviewer) === "failed") return {
		reason: FAILED_CONTROL,
		needsPerson: true
	};
	let assessment = stored;
	if (assessment === null) {
		const cap = capReason(request);
		const last = archive.history.latest?.assessment;
		if (cap) return {
			reason: `${cap}${last ? ` In the last round, on earlier work, ${groundsOf(last)}.` : ""}`,
			needsPerson: true
		};
		if (reviewer.obstacle) return {
			reason: `The reviewer cannot be asked. ${reviewer.obstacle}`,
			needsPerson: true
		};
		const attempt = await request.progress(`Review round ${nextRound(archive, subject)} by ${reviewer.name}`, async () => playRound(await request.brief(), request, archive, subject));
		if ("failure" in attempt) return {
			reason: `The reviewer gave no usable answer, which is no approval. ${attempt.failure}`,
			needsPerson: true
		};
		assessment = attempt.assessed.assessment;
	}
	return {
		...assessment.verdict === "done" ? await approval(request) : refusal(request, assessment),
		assessment,
		reused: stored !== null
	};
}
async function review(request) {
	const { settings, archive, reviewer } = request;
	const decision = await decide(request);
	return {
		reviewer: reviewer.name,
		approved: false,
		needsPerson: false,
		reused: false,
		control: settings.reviewerControl ? require_control.controlStanding(archive, reviewer) : "off",
		maxRounds: settings.maxRounds,
		rounds: archive.history.rounds,
		assessment: null,
		folder: archive.folder,
		...decision
	};
}
const LOG_FILE = /\.(?:log|out|tap)$/i;
function barOf(submission) {
	const { request, contract, breaches, marks, runs } = submission;
	if (breaches.length > 0) return "any approval is void while the contract is in dispute.";
	if (require_start.hashBreach(contract, request.texts) !== null) return "any approval is void while the contract's hash is at fault.";
	if (marks.claims.some(({ mark }) => mark !== "pass")) return "the report itself does not pass every criterion.";
	if ([...runs.values()].some(({ status }) => status !== "passed")) return "a criterion's command did not pass.";
	return require_backends.editedReviewer(request.settings, submission.change);
}
function reportTexts({ request, contract, marks }) {
	if (contract.source === "issue") return [{
		origin: "text",
		path: null,
		text: `Contract: ${contract.hash}`
	}, ...marks.sources];
	const hasHash = ({ text }) => text.toLowerCase().includes(contract.hash);
	return marks.sources.some(hasHash) ? marks.sources : [...marks.sources, ...request.texts.filter(hasHash)];
}
async function subjectOf(submission) {
	const { request, change, contract, reviewer } = submission;
	const { base, head } = request.comparison;
	const entries = await head.entries(change.files.map(({ path }) => path));
	const files = change.files.map(({ path, oldPath }) => [
		path,
		oldPath,
		entries.get(path)?.mode,
		entries.get(path)?.id
	]);
	return require_hook.digestOf(base.id, files, contract.hash, require_conversation.reportOf(reportTexts(submission)), reviewer.identity);
}
async function briefOf(submission) {
	const { request, change, contract, marks, runs } = submission;
	const { comparison, secrets } = request;
	const cited = marks.claims.flatMap(({ citations }) => citations.map(({ path }) => path)).filter((path) => LOG_FILE.test(path));
	const logs = [...await request.runs.resultFiles(), ...cited];
	const inGit = await comparison.head.entries(logs);
	const evidence = gatherEvidence({
		root: comparison.repository.root,
		logs: logs.filter((path) => !inGit.get(path)),
		tests: await request.runs.tests("at-hand")
	});
	return require_conversation.writeBrief({
		comparison,
		change,
		contract,
		texts: reportTexts(submission),
		evidence,
		runs,
		secrets
	});
}
async function reviewWork(submission) {
	const { request, contract, reviewer, stored } = submission;
	const { comparison, settings, secrets, progress, reviewFolder } = request;
	const archive = await require_conversation.contractArchive(request, contract.hash, stored);
	const bar = barOf(submission);
	const summary = await review({
		reviewer,
		settings,
		secrets,
		archive,
		progress,
		subject: await subjectOf(submission),
		bar,
		brief: require_start.once(() => briefOf(submission))
	});
	const notice = await require_same_model.sameModelNotice(comparison, request.texts, reviewer);
	return {
		summary,
		history: reviewFolder === void 0 || bar !== null ? stored : archive.history,
		notices: [...bar === null && summary.rounds.length > 0 ? await require_conversation.redactionNotices(comparison, submission.change, secrets) : [], ...notice ? [notice] : []]
	};
}
exports.reviewWork = reviewWork;
