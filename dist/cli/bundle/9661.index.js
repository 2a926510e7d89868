"use strict";
exports.id = 9661;
exports.ids = [9661];
exports.modules = {

/***/ 79661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  answerStop: () => (/* binding */ answerStop)
});

// EXTERNAL MODULE: ./build/change/working-tree.js
var working_tree = __webpack_require__(4124);
// EXTERNAL MODULE: ./build/text/once.js
var once = __webpack_require__(8630);
// EXTERNAL MODULE: ./build/hook/agents/protocol.js
var agents_protocol = __webpack_require__(67680);
// EXTERNAL MODULE: ./build/hook/state/session.js + 1 modules
var state_session = __webpack_require__(305);
// EXTERNAL MODULE: ./build/hook/stop.js + 1 modules
var hook_stop = __webpack_require__(62228);
// EXTERNAL MODULE: ./build/hook/turn/read-turn.js + 4 modules
var read_turn = __webpack_require__(8084);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/change/file-times.js
var file_times = __webpack_require__(82587);
// EXTERNAL MODULE: ./build/change/overlay.js
var overlay = __webpack_require__(10412);
// EXTERNAL MODULE: ./build/hook/transcript/places.js
var places = __webpack_require__(16880);
// EXTERNAL MODULE: ./build/hook/transcript/shell-effects.js
var shell_effects = __webpack_require__(38863);
;// CONCATENATED MODULE: ./build/hook/turn/turn-start.js





/** A subagent shares its folder with its parent, so its work is only what its own tools and commands wrote. */
function beforeOwnEdits({ repository, root, tree }, start, { edits, commands }) {
    const edited = new Set(edits.filter(({ hasFailed }) => !hasFailed).map(({ file }) => (0,places/* realPath */.Ye)(file)));
    const editing = commands.filter((command) => (0,shell_effects/* partsOf */.CI)(command).some(shell_effects/* mayEdit */.IA));
    const isOwn = (file) => edited.has(file) || editing.some((command) => (0,shell_effects/* wasRunningAt */.yQ)(command, (0,file_times/* writtenAt */.nt)(file)));
    return (0,overlay/* overlaid */.Z)(repository.git, start.tree, tree, (path) => !isOwn((0,external_node_path_.join)(root, path)));
}
function actedBetween({ edits, commands, lastUnseen }, from, to) {
    const editing = commands.filter((command) => (0,shell_effects/* partsOf */.CI)(command).some(shell_effects/* mayEdit */.IA));
    const times = [...edits.map(({ at }) => at), ...editing.map(({ startedAt }) => startedAt)];
    return (lastUnseen ?? 0) >= from || times.some((time) => from <= time && time < to);
}
async function toldBy(transcript, session, position) {
    const { next, interruption, isWorking, run } = session;
    if (transcript.isSubagent) {
        const start = isWorking || run !== null ? next : { ...session.beginning, at: next.at };
        return { at: start.at, tree: await beforeOwnEdits(position, start, transcript) };
    }
    if (interruption !== undefined)
        return actedBetween(transcript, next.at, interruption.at) ? next : interruption;
    // No prompt event came, so the person may have edited since the last stop.
    const at = transcript.prompts.find((time) => time > next.at);
    if (at === undefined || actedBetween(transcript, next.at, at))
        return next;
    return { at, tree: await (0,file_times/* treeAsOf */.U7)(position.repository.git, next.tree, position.tree, at) };
}
/** Where a new run starts: at the last event that settled the work, unless the transcript shows what was not the agent's. */
async function startOfTurn(session, position, { isSubagent }, read) {
    const { next, interruption, isWorking, run } = session;
    const isOpenQuestion = isSubagent || interruption !== undefined || (!isWorking && run !== null);
    if (!isOpenQuestion || run?.isOpen || position.headCommit !== null || next.tree === position.tree)
        return next;
    const transcript = await read();
    if (typeof transcript === 'string')
        return next;
    // The tree of an old session may have been dropped.
    return toldBy(transcript, session, position).catch(() => next);
}

;// CONCATENATED MODULE: ./build/hook/turn/answer-stop.js







/** Under `claude -p` and `codex exec`, only the agent's own last message can tell the person that the gate failed. */
async function needsTelling({ result, maxRetries }, reply, turn) {
    if (result.conclusion === 'pass' || reply.feedback !== null || maxRetries === 0)
        return false;
    const transcript = turn.session.run.handOver === undefined ? await turn.transcript?.() : undefined;
    return typeof transcript === 'object' && transcript.isHeadless;
}
async function answerStop(stop, before, position) {
    const repeated = (0,hook_stop/* answerRepeated */.x_)(stop, before, position.tree);
    if (repeated !== null)
        return repeated;
    const { protocol, event, flags, overrides, message } = stop;
    const transcript = (0,once/* once */.O)(async () => (await __webpack_require__.e(/* import() */ 8055).then(__webpack_require__.bind(__webpack_require__, 10436))).readTranscript(protocol, event));
    const next = await startOfTurn(before, position, event, transcript);
    const session = (0,state_session/* atStop */.aW)({ ...before, next }, event);
    const given = { position, session, message, transcript, report: flags.report, overrides };
    const turn = await (0,read_turn/* readTurn */.oy)({ ...given, progress: (_, work) => work() });
    const known = { ...session, reportFile: turn.settings.reportFile };
    if ((0,read_turn/* isIdle */.xB)(turn))
        return (0,hook_stop/* settled */.gu)(stop, known, { reply: agents_protocol/* SILENCE */.I7, trees: [position.tree, position.tree] });
    const [{ checkTurn }, { replyTo }, { requestToTell }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(673), __webpack_require__.e(2544), __webpack_require__.e(420), __webpack_require__.e(4579)]).then(__webpack_require__.bind(__webpack_require__, 76960)),
        __webpack_require__.e(/* import() */ 6751).then(__webpack_require__.bind(__webpack_require__, 36751)),
        __webpack_require__.e(/* import() */ 9207).then(__webpack_require__.bind(__webpack_require__, 49207)),
    ]);
    const checked = await checkTurn(turn);
    const run = { ...session.run, contradicted: checked.contradicted };
    let reply = replyTo(checked, run.retries);
    if (reply.notice !== null && (await needsTelling(checked, reply, turn))) {
        run.handOver = reply.notice;
        reply = { feedback: requestToTell(reply.notice), notice: null };
    }
    // What the commands have left behind is not the next turn's work.
    const left = position.headCommit ?? (await (0,working_tree/* recordWorkingTree */.hN)(position.repository)).tree;
    // Work that is mended in another place leaves this tree as it was, so the same stop must be checked again.
    const repeatsLeft = checked.isElsewhere ? 0 : Math.max(0, checked.maxRetries - run.retries - 1);
    return (0,hook_stop/* settled */.gu)(stop, { ...known, run, told: checked.told }, { reply, trees: [position.tree, left], repeatsLeft });
}


/***/ })

};
;