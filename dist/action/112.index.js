"use strict";
exports.id = 112;
exports.ids = [112];
exports.modules = {

/***/ 3112:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mentionAgent: () => (/* binding */ mentionAgent)
/* harmony export */ });
/* harmony import */ var _github_agent_signs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(809);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4481);
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8633);
/* harmony import */ var _github_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(825);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2761);
/* harmony import */ var _instructions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9569);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8224);








/** The agents that answer to their own name. */
const HANDLES = ['copilot', 'claude', 'codex', 'cursor', 'jules'];
function handleOf(setting, { author, branch, body }) {
    if (setting === 'auto') {
        const agent = (0,_github_agent_signs_js__WEBPACK_IMPORTED_MODULE_0__/* .recogniseAgent */ .z)({ author, branch, text: body })?.agent.toLowerCase();
        return HANDLES.find((handle) => handle === agent);
    }
    const handle = /^@?([\w-]+)$/.exec(setting)?.[1];
    if (handle !== undefined)
        return handle;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRunError */ .F3(`\`mention\` must be \`auto\` or one name, such as \`copilot\`, not ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(setting)}.`);
}
function reasonNotTo({ isFork, title }) {
    // The agent would work on a stranger's code with a maintainer's authority.
    if (isFork)
        return 'the pull request is from a fork';
    return /^\[wip\]/i.test(title) ? 'its title says that it is still at work' : null;
}
/** Sends the agent back to a failing result: once for each head, and at most `max-retries` times. */
async function mentionAgent(run, subject, board, result) {
    const { pull, settings } = subject;
    const handle = settings.mention === null ? undefined : handleOf(settings.mention, pull);
    const text = handle && (0,_instructions_js__WEBPACK_IMPORTED_MODULE_4__/* .mentionText */ .a)(handle, result);
    if (!text)
        return;
    const reason = reasonNotTo(pull);
    if (reason !== null)
        return (0,_log_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv)(`The agent is not mentioned, as ${reason}.`);
    const token = run.secrets.mentionToken ?? run.secrets.githubToken;
    const client = (0,_github_client_js__WEBPACK_IMPORTED_MODULE_1__/* .createClient */ .U)({ token, apiUrl: run.event.apiUrl, pause: _log_js__WEBPACK_IMPORTED_MODULE_5__/* .loggedPause */ .Tw });
    const login = await (0,_github_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .ownLogin */ .C)(client, token);
    if (login === null || login === _github_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .ACTIONS_LOGIN */ .i) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRunError */ .F3("Cannot mention the agent: give `mention-token` a valid token of a person or an App, since no agent obeys the workflow's own.");
    }
    const mentions = (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .keyedComments */ .F)({ ...run.api, client }, pull.number, 'mention', login);
    const heads = await board.keysOnceSettled(mentions, pull.head, settings.maxRetries);
    if (heads.includes(pull.head))
        return;
    if (heads.length < settings.maxRetries)
        return mentions.post(pull.head, text);
    (0,_log_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv)('The agent is not mentioned, as `max-retries` is used up. A person has to take over.');
}


/***/ })

};
;