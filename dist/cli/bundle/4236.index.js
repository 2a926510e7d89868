"use strict";
exports.id = 4236;
exports.ids = [4236];
exports.modules = {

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


/***/ }),

/***/ 14236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openChat: () => (/* binding */ openChat)
/* harmony export */ });
/* harmony import */ var openai__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93674);
/* harmony import */ var _state_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45661);
/* harmony import */ var _json_in_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70820);
/* harmony import */ var _chat_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76996);
/* harmony import */ var _fetch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39980);
/* harmony import */ var _id_token_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33495);






function turnOf({ output, status, incomplete_details: details, usage }) {
    const parts = output.flatMap((item) => (item.type === 'message' ? item.content : []));
    const isRefused = parts.some(({ type }) => type === 'refusal') || details?.reason === 'content_filter';
    return {
        text: parts.map((part) => (part.type === 'refusal' ? part.refusal : part.text)).join('\n'),
        calls: output.flatMap((item) => item.type === 'function_call' ? { id: item.call_id, name: item.name, input: (0,_json_in_text_js__WEBPACK_IMPORTED_MODULE_4__/* .parsedJson */ .U)(item.arguments) } : []),
        stop: isRefused ? 'refused' : status === 'completed' ? 'ended' : 'cut-off',
        usage: usage
            ? {
                tokens: usage.input_tokens + usage.output_tokens,
                cachedTokens: usage.input_tokens_details?.cached_tokens ?? 0,
            }
            : null,
    };
}
function clientOf({ apiKey, federation, url }, deadline) {
    const options = { baseURL: url ?? undefined, logLevel: 'off', fetch: _fetch_js__WEBPACK_IMPORTED_MODULE_2__/* .modelFetch */ .Y };
    if (federation === null)
        return new openai__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .Ay({ ...options, apiKey });
    const workloadIdentity = {
        identityProviderId: federation.provider ?? '',
        serviceAccountId: federation['service-account'] ?? '',
        provider: { tokenType: 'jwt', getToken: () => (0,_id_token_js__WEBPACK_IMPORTED_MODULE_3__/* .idToken */ .f)(federation, deadline) },
    };
    return new openai__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .Ay({ ...options, apiKey: null, workloadIdentity });
}
/** The last event holds the whole response. */
async function responseIn(events) {
    for await (const event of events) {
        if (event.type === 'response.completed' || event.type === 'response.incomplete')
            return event.response;
        if (event.type === 'response.failed')
            throw new Error(event.response.error?.message ?? 'The response failed.');
        if (event.type === 'error')
            throw new Error(event.message);
    }
    throw new Error('The stream ended before the response did.');
}
/** Through the Responses API, since OpenAI's newer models refuse tools in chat completions. */
function openChat(access, { instructions, tools, deadline }) {
    const { model } = access;
    const client = clientOf(access, deadline);
    const items = [];
    return async (input) => {
        if (typeof input === 'string')
            items.push({ role: 'user', content: input });
        else
            items.push(...input.map(({ id, text }) => ({ type: 'function_call_output', call_id: id, output: text })));
        const events = await client.responses.create({
            model,
            instructions,
            input: items,
            tools: tools.map((tool) => ({ type: 'function', ...tool, strict: false })),
            prompt_cache_key: `claimcheck-${(0,_state_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .s)(instructions).slice(0, 16)}`,
            // Nothing is kept on the server, so the model's reasoning travels with the conversation.
            store: false,
            stream: true,
            include: ['reasoning.encrypted_content'],
        }, (0,_chat_js__WEBPACK_IMPORTED_MODULE_5__/* .untilDeadline */ .H)(deadline));
        const response = await responseIn(events);
        items.push(...response.output.filter((item) => item.type === 'message' || item.type === 'function_call' || item.type === 'reasoning'));
        return turnOf(response);
    };
}


/***/ }),

/***/ 70820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ objectsIn),
/* harmony export */   U: () => (/* binding */ parsedJson)
/* harmony export */ });
/** Undefined for text that is not JSON. */
function parsedJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
const OBJECT_START = /\{\s*"/g;
const MAX_FALSE_STARTS = 20;
function endOfObject(text, start) {
    let depth = 0;
    let isInString = false;
    for (let at = start; at < text.length; at += 1) {
        const character = text[at];
        if (character === '"')
            isInString = !isInString;
        else if (isInString)
            at += Number(character === '\\');
        else if (character === '{')
            depth += 1;
        else if (character === '}' && --depth === 0)
            return at + 1;
    }
    return text.length;
}
/** The outermost JSON objects in a text, whatever prose or code fences stand around them. */
function objectsIn(text) {
    const objects = [];
    const starts = new RegExp(OBJECT_START);
    let falseStarts = 0;
    for (let start = starts.exec(text); start && falseStarts < MAX_FALSE_STARTS; start = starts.exec(text)) {
        const end = endOfObject(text, start.index);
        const value = parsedJson(text.slice(start.index, end));
        if (value === undefined) {
            falseStarts += 1;
        }
        else {
            objects.push(value);
            starts.lastIndex = end;
        }
    }
    return objects;
}


/***/ })

};
;