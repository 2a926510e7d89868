"use strict";
exports.id = 2119;
exports.ids = [2119];
exports.modules = {

/***/ 32119:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   federationOf: () => (/* binding */ federationOf),
/* harmony export */   isFederated: () => (/* binding */ isFederated),
/* harmony export */   refuseCommandsBesideToken: () => (/* binding */ refuseCommandsBesideToken)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42761);


const PROVIDERS = {
    anthropic: {
        needed: ['organization', 'rule'],
        optional: ['service-account', 'workspace'],
        audience: 'https://api.anthropic.com',
    },
    openai: { needed: ['provider', 'service-account'], optional: [], audience: 'https://api.openai.com/v1' },
};
/** Whether this job can get a token that the provider accepts. */
function isFederated({ reviewerOidc }) {
    return reviewerOidc.length > 0 && Boolean(process.env.ACTIONS_ID_TOKEN_REQUEST_URL);
}
/** Null unless the settings ask for it, and this job has the permission. */
function federationOf(settings) {
    const { reviewer, reviewerOidc } = settings;
    if (reviewerOidc.length === 0)
        return null;
    const provider = PROVIDERS[reviewer ?? ''];
    if (provider === undefined)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotRunError */ .F3('`reviewer-oidc` needs `reviewer` to be anthropic or openai.');
    const { needed, optional, audience } = provider;
    const given = Object.fromEntries(reviewerOidc.map((entry) => entry.split(/=(.*)/, 2).map((part) => part.trim())));
    const known = [...needed, ...optional, 'audience'];
    if (needed.some((name) => !given[name]) || Object.keys(given).some((name) => !known.includes(name) || !given[name])) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotRunError */ .F3(`For ${reviewer}, \`reviewer-oidc\` lists NAME=VALUE for ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .codeList */ .E5)(needed)}, and may for ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .codeList */ .E5)([...optional, 'audience'])}.`);
    }
    return isFederated(settings) ? { audience, ...given } : null;
}
/** Leaving the job's variables out of a command's environment is not enough: it could read them from our process. */
function refuseCommandsBesideToken(settings) {
    const { testCommand, lintCommand, typecheckCommand, buildCommand, reviewerCommand, commands } = settings;
    const hasCommand = [testCommand, lintCommand, typecheckCommand, buildCommand, reviewerCommand, ...commands].some(Boolean);
    if (hasCommand && isFederated(settings)) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotRunError */ .F3("With `reviewer-oidc` no command may run in this job, since the pull request's code could take the job's token. " +
            'Run the commands in another job, whose results claimcheck reads, or give `reviewer-api-key` instead.');
    }
}


/***/ })

};
;