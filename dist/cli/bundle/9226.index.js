"use strict";
exports.id = 9226;
exports.ids = [9226];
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

/***/ 39226:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openChat: () => (/* binding */ openChat)
});

// EXTERNAL MODULE: ./node_modules/openai/index.mjs + 152 modules
var openai = __webpack_require__(93674);
// EXTERNAL MODULE: ./build/review/json-in-text.js
var json_in_text = __webpack_require__(70820);
// EXTERNAL MODULE: ./build/review/backends/chat.js
var chat = __webpack_require__(76996);
;// CONCATENATED MODULE: ./build/review/backends/cut-prompt.js
/** Runs of letters, digits or marks. A tokenizer makes about one token of each, and often more. */
const PIECE = /\p{L}+|\p{N}+|[^\s\p{L}\p{N}]+/gu;
const FEWEST_TOKENS_PER_PIECE = 0.6;
/** Our instructions alone are longer, so a smaller figure is no count of the prompt. */
const LEAST_COUNT = 1024;
/** Ollama drops what exceeds its context without a word. Only its count of the prompt's tokens shows that. */
function refuseCutPrompt(sent, counted) {
    if (counted < LEAST_COUNT)
        return;
    const pieces = sent.match(PIECE)?.length ?? 0;
    // A prompt that was cut to fit fills the context exactly, whose size is usually a power of two.
    const fillsContext = [counted, counted + 1].some((size) => Number.isInteger(Math.log2(size))) && counted < sent.length / 3;
    if (counted >= pieces * FEWEST_TOKENS_PER_PIECE && !fillsContext)
        return;
    throw new Error(`The server cut the prompt short: it read ${counted} tokens of ${sent.length} characters. ` +
        "Raise the model's context length; for Ollama, start it with OLLAMA_CONTEXT_LENGTH=65536 or more.");
}

// EXTERNAL MODULE: ./build/review/backends/fetch.js
var fetch = __webpack_require__(39980);
;// CONCATENATED MODULE: ./build/review/backends/openai-compatible.js





function turnOf({ message, reason, usage }) {
    const isRefused = Boolean(message.refusal) || reason === 'content_filter';
    return {
        text: message.content ?? '',
        calls: (message.tool_calls ?? []).flatMap((call) => 'function' in call
            ? { id: call.id, name: call.function.name, input: (0,json_in_text/* parsedJson */.U)(call.function.arguments || '{}') }
            : []),
        stop: isRefused ? 'refused' : reason === 'length' ? 'cut-off' : 'ended',
        usage: usage
            ? {
                tokens: usage.prompt_tokens + usage.completion_tokens,
                cachedTokens: usage.prompt_tokens_details?.cached_tokens ?? 0,
            }
            : null,
    };
}
/** The SDK's own helper insists on fields that other servers leave out, and drops the reasoning that some want back. */
async function joined(chunks) {
    const texts = {};
    const calls = [];
    let [reason, usage] = [null, null];
    for await (const chunk of chunks) {
        const choice = chunk.choices?.[0];
        reason = choice?.finish_reason ?? reason;
        usage = chunk.usage ?? usage;
        const { tool_calls: parts, role: _, ...rest } = choice?.delta ?? {};
        for (const [name, text] of Object.entries(rest))
            if (typeof text === 'string')
                texts[name] = (texts[name] ?? '') + text;
        for (const { id, function: { name = '', arguments: piece } = {}, ...part } of parts ?? []) {
            const call = calls.findLast((one) => (id ? one.id === id : one.index === part.index));
            if (call)
                call.function.arguments += piece ?? '';
            else
                calls.push({ ...part, id: id ?? '', type: 'function', function: { name, arguments: piece ?? '' } });
        }
    }
    const toolCalls = calls.length > 0 ? { tool_calls: calls.map(({ index: _, ...call }) => call) } : {};
    const message = { role: 'assistant', content: '', ...texts, ...toolCalls };
    return reason === null ? null : { message, reason, usage };
}
function whole({ choices, usage }) {
    const choice = choices?.[0];
    return choice ? { message: choice.message, reason: choice.finish_reason, usage } : null;
}
/** Sends only what every server knows. These cache a repeated prefix by themselves, and the conversation only grows. */
function openChat({ model, apiKey, url }, { instructions, tools, deadline }) {
    const client = new openai/* default */.Ay({
        apiKey,
        baseURL: url,
        organization: null,
        project: null,
        logLevel: 'off',
        fetch: fetch/* modelFetch */.Y,
    });
    const messages = [{ role: 'system', content: instructions }];
    const functions = tools.map((tool) => ({ type: 'function', function: { ...tool } }));
    return async (input) => {
        if (typeof input === 'string')
            messages.push({ role: 'user', content: input });
        else
            messages.push(...input.map(({ id, text }) => ({ role: 'tool', tool_call_id: id, content: text })));
        const { data, response } = await client.chat.completions
            .create({ model, messages, tools: functions, stream: true, stream_options: { include_usage: true } }, (0,chat/* untilDeadline */.H)(deadline))
            .withResponse();
        // Some servers do not stream when tools are offered.
        const isWhole = response.headers.get('content-type')?.startsWith('application/json');
        const completion = isWhole ? whole((await response.json())) : await joined(data);
        if (completion === null)
            throw new Error('The server sent no whole chat completion. Check `reviewer-url`, which usually ends in /v1.');
        refuseCutPrompt(messages.map(({ content }) => content ?? '').join('\n'), completion.usage?.prompt_tokens ?? 0);
        messages.push(completion.message);
        return turnOf(completion);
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