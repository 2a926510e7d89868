"use strict";
exports.id = 4620;
exports.ids = [4620];
exports.modules = {

/***/ 24620:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openChat: () => (/* binding */ openChat)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44560);
/* harmony import */ var _anthropic_ai_sdk_lib_credentials_oidc_federation__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31490);
/* harmony import */ var _chat_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76996);
/* harmony import */ var _fetch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39980);
/* harmony import */ var _id_token_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33495);





/** Thinking counts too, so this is far more than the answer needs. */
const MAX_OUTPUT_TOKENS = 16_000;
const CACHED = { type: 'ephemeral' };
function turnOf({ content, stop_reason: reason, usage }) {
    const cachedTokens = usage.cache_read_input_tokens ?? 0;
    const tokens = usage.input_tokens + (usage.cache_creation_input_tokens ?? 0) + cachedTokens + usage.output_tokens;
    const isWhole = reason === 'end_turn' || reason === 'tool_use' || reason === 'stop_sequence';
    return {
        text: content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n'),
        calls: content.flatMap((block) => block.type === 'tool_use' ? { id: block.id, name: block.name, input: block.input } : []),
        stop: isWhole ? 'ended' : reason === 'refusal' ? 'refused' : 'cut-off',
        usage: { tokens, cachedTokens },
    };
}
function clientOf({ apiKey, federation, url }, deadline) {
    const options = { baseURL: url ?? undefined, logLevel: 'off', openTelemetry: false, fetch: _fetch_js__WEBPACK_IMPORTED_MODULE_0__/* .modelFetch */ .Y };
    if (federation === null)
        return new _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_2__/* .Anthropic */ .N({ ...options, apiKey });
    const baseURL = url?.replace(/\/$/, '') ?? 'https://api.anthropic.com';
    const credentials = (0,_anthropic_ai_sdk_lib_credentials_oidc_federation__WEBPACK_IMPORTED_MODULE_3__/* .oidcFederationProvider */ .g)({
        identityTokenProvider: () => (0,_id_token_js__WEBPACK_IMPORTED_MODULE_1__/* .idToken */ .f)(federation, deadline),
        federationRuleId: federation.rule ?? '',
        organizationId: federation.organization ?? '',
        serviceAccountId: federation['service-account'],
        workspaceId: federation.workspace,
        baseURL,
        fetch: (input, init) => (0,_fetch_js__WEBPACK_IMPORTED_MODULE_0__/* .modelFetch */ .Y)(input, { ...init, signal: (0,_chat_js__WEBPACK_IMPORTED_MODULE_4__/* .untilDeadline */ .H)(deadline).signal }),
    });
    return new _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_2__/* .Anthropic */ .N({ ...options, baseURL, credentials });
}
function openChat(access, { instructions, tools, deadline }) {
    const { model } = access;
    const client = clientOf(access, deadline);
    const messages = [];
    return async (input) => {
        const content = typeof input === 'string'
            ? input
            : input.map(({ id, text, isError }) => ({
                type: 'tool_result',
                tool_use_id: id,
                content: text,
                is_error: isError,
            }));
        messages.push({ role: 'user', content });
        // Current models reject `temperature` and a forced tool choice, so neither is sent.
        const message = await client.messages
            .stream({
            model,
            max_tokens: MAX_OUTPUT_TOKENS,
            tools: tools.map(({ name, description, parameters }) => ({ name, description, input_schema: parameters })),
            system: [{ type: 'text', text: instructions, cache_control: CACHED }],
            messages,
            // At the top level, this breakpoint moves to the end of the conversation with each turn.
            cache_control: CACHED,
        }, (0,_chat_js__WEBPACK_IMPORTED_MODULE_4__/* .untilDeadline */ .H)(deadline))
            .finalMessage();
        // Thinking blocks must go back unchanged. An empty turn would be refused.
        if (message.content.length > 0)
            messages.push({ role: 'assistant', content: message.content });
        return turnOf(message);
    };
}


/***/ }),

/***/ 76996:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ untilDeadline)
/* harmony export */ });
/** The options of one SDK request. The signal also ends the SDK's retries. */
function untilDeadline(deadline) {
    const timeout = Math.min(Math.max(1, Math.ceil(deadline - Date.now())), 2 ** 31 - 1);
    return { signal: AbortSignal.timeout(timeout), timeout };
}


/***/ }),

/***/ 39980:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ modelFetch)
/* harmony export */ });
/* harmony import */ var _actions_http_client__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44942);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24371);


const direct = new undici__WEBPACK_IMPORTED_MODULE_1__/* .Agent */ .g6();
/** A model may be silent for longer than the 300 seconds that Node allows. Only `reviewer-timeout` ends the wait. */
const withoutTimeouts = (dispatch) => (options, handler) => dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);
/** `fetch` for a model's API, through the proxy that `https_proxy`, `http_proxy` and `no_proxy` name. */
const modelFetch = (input, init) => {
    const dispatcher = (new _actions_http_client__WEBPACK_IMPORTED_MODULE_0__/* .HttpClient */ .Qq().getAgentDispatcher(String(input)) ?? direct).compose(withoutTimeouts);
    // Node's own fetch takes only dispatchers of the undici version that it was built with.
    return (0,undici__WEBPACK_IMPORTED_MODULE_1__/* .fetch */ .hd)(input, { ...init, dispatcher });
};


/***/ }),

/***/ 33495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ idToken)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28942);
/* harmony import */ var _chat_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76996);
/* harmony import */ var _fetch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39980);



/** The workflow's OIDC token. `@actions/core` would print it in a masking command, into a CLI's output too. */
async function idToken({ audience = '' }, deadline) {
    const { ACTIONS_ID_TOKEN_REQUEST_URL: address = '', ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer } = process.env;
    const url = new URL(address);
    url.searchParams.set('audience', audience);
    const { signal } = (0,_chat_js__WEBPACK_IMPORTED_MODULE_1__/* .untilDeadline */ .H)(deadline);
    const response = await (0,_fetch_js__WEBPACK_IMPORTED_MODULE_0__/* .modelFetch */ .Y)(url, { headers: { authorization: `Bearer ${bearer}` }, signal });
    if (!response.ok)
        throw new Error(`GitHub gave no OIDC token: status ${response.status}.`);
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ value: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).parse(await response.json()).value;
}


/***/ })

};
;