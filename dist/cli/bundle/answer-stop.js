"use strict";
const require_start = require("./start.js");
const require_hook = require("./hook.js");
let node_path = require("node:path");
const require_read_turn = require("./read-turn.js");
async function withOthersEdits({ start, position }, end, wrote) {
	const isOthers = (path) => !wrote((0, node_path.join)(position.root, path));
	return {
		...start,
		tree: await require_start.overlaid(position.repository.git, start.tree, end, isOthers)
	};
}
async function ofSubagent(question) {
	const transcript = await question.read();
	const wrote = typeof transcript === "string" ? () => false : require_read_turn.authorshipSince(transcript, 0);
	return {
		start: await withOthersEdits(question, question.position.tree, wrote),
		wrote
	};
}
async function authorship({ start, read }) {
	const transcript = await read();
	if (typeof transcript === "string" || (transcript.lastUnseen ?? 0) >= start.at) return null;
	return (transcript.lastToolEffect ?? 0) >= start.at ? null : require_read_turn.authorshipSince(transcript, start.at);
}
async function afterInterruption(question, interruption) {
	const { pauses = [] } = question.session;
	const outsidePauses = (file) => {
		const time = require_start.writtenAt(file);
		return !pauses.some(({ from, to = from }) => from <= time && time <= to);
	};
	return withOthersEdits(question, interruption.tree, await authorship(question) ?? outsidePauses);
}
async function afterUnheardPrompt({ start, position, read }) {
	const transcript = await read();
	const at = typeof transcript === "string" ? void 0 : transcript.prompts.find((time) => time > start.at);
	if (typeof transcript === "string" || at === void 0) return start;
	if ([...transcript.edits.map((edit) => edit.at), ...transcript.commands.map(({ startedAt }) => startedAt)].some((time) => start.at <= time && time < at)) return start;
	return {
		at,
		tree: await require_start.treeAsOf(position.repository.git, start.tree, position.tree, at)
	};
}
async function sorted(question) {
	const { session, start, position, event } = question;
	if (position.headCommit !== null) return { start };
	if (event.isSubagent) return ofSubagent(question);
	const wrote = require_hook.isShared(position.repository.gitDirectory, require_hook.conversationOf(event), start.at) ? await authorship(question) : null;
	if (wrote !== null) return {
		start: await withOthersEdits(question, position.tree, wrote),
		wrote
	};
	if (session.run?.isOpen || start.tree === position.tree) return { start };
	if (session.interruption !== void 0) return { start: await afterInterruption(question, session.interruption) };
	return { start: !session.isWorking && session.run !== null ? await afterUnheardPrompt(question) : start };
}
function ownWork(question) {
	return sorted(question).catch(() => ({ start: question.start }));
}
async function needsTelling({ result, maxRetries }, reply, turn) {
	if (result.conclusion === "pass" || reply.feedback !== null || maxRetries === 0) return false;
	const transcript = turn.session.run.handOver === void 0 ? await turn.transcript?.() : void 0;
	return typeof transcript === "object" && transcript.isHeadless;
}
async function answerStop(stop, before, position) {
	const repeated = require_hook.answerRepeated(stop, before, position.tree);
	if (repeated !== null) return repeated;
	const { protocol, event, flags, overrides, message } = stop;
	const transcript = require_start.once(async () => (await Promise.resolve().then(() => require("./read.js"))).readTranscript(protocol, event));
	const found = require_hook.atStop(before, event);
	const { start, wrote } = await ownWork({
		session: before,
		start: found.run.start,
		position,
		event,
		read: transcript
	});
	const session = {
		...found,
		run: {
			...found.run,
			start
		}
	};
	const given = {
		position,
		session,
		message,
		transcript,
		wrote,
		report: flags.report,
		overrides
	};
	const turn = await require_read_turn.readTurn({
		...given,
		progress: (_, work) => work()
	});
	const known = {
		...session,
		reportFile: turn.settings.reportFile
	};
	if (require_read_turn.isIdle(turn)) return require_hook.settled(stop, known, {
		reply: require_hook.SILENCE,
		trees: [position.tree, position.tree]
	});
	const [{ checkTurn }, { replyTo }, { requestToTell }] = await Promise.all([
		Promise.resolve().then(() => require("./check-turn.js")),
		Promise.resolve().then(() => require("./reply.js")),
		Promise.resolve().then(() => require("./messages.js")).then((n) => n.messages_exports)
	]);
	const checked = await checkTurn(turn);
	const run = {
		...session.run,
		contradicted: checked.contradicted
	};
	let reply = replyTo(checked, run.retries);
	if (reply.notice !== null && await needsTelling(checked, reply, turn)) {
		run.handOver = reply.notice;
		reply = {
			feedback: requestToTell(reply.notice),
			notice: null
		};
	}
	const left = position.headCommit === null && (require_start.hasCommands(turn.settings) || turn.settings.reviewerCommand !== null) ? (await require_start.recordWorkingTree(position.repository)).tree : position.tree;
	const repeatsLeft = checked.isElsewhere ? 0 : Math.max(0, checked.maxRetries - run.retries - 1);
	return require_hook.settled(stop, {
		...known,
		run,
		hasTold: checked.hasTold
	}, {
		reply,
		trees: [position.tree, left],
		repeatsLeft
	});
}
exports.answerStop = answerStop;
