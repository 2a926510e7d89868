import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

export type Api = 'anthropic' | 'openai' | 'openai-compatible';
export const APIS: Api[] = ['anthropic', 'openai', 'openai-compatible'];
export const API_KEY = 'test-reviewer-key-0123456789';

export interface Call {
  name: string;
  input: unknown;
}

/** What the model has been told so far, whichever API carried it. */
export interface Conversation {
  instructions: string;
  /** The prompt, then each time that an answer was sent back. */
  messages: string[];
  results: { call: Call; text: string }[];
}

export type Move = { calls: Call[] } | { text: string } | 'refuse' | 'cut-off' | 'hang' | { status: number };
export type Model = (conversation: Conversation) => Move;

type Spoken = Exclude<Move, 'hang' | { status: number }>;
// biome-ignore lint/suspicious/noExplicitAny: request bodies of three APIs, read only to be asserted on
type Json = any;

interface Dialect {
  path: string;
  read(body: Json): Conversation;
  write(move: Spoken, nextId: () => string): object;
  /** The same answer as server-sent events. */
  stream(answer: Json): Json[];
}

const halves = (text: string) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];
const callsOf = (move: Spoken) => (typeof move === 'object' && 'calls' in move ? move.calls : []);
const textOf = (move: Spoken) => (typeof move === 'object' && 'text' in move ? move.text : null);

/** Like the real APIs, refuses a conversation in which a call lacks its result. */
function paired(calls: (Call & { id: string })[], results: [string, string][]): Conversation['results'] {
  const texts = new Map(results);
  return calls.map(({ id, ...call }) => {
    const text = texts.get(id);
    if (text === undefined) throw new Error(`The call ${id} has no result`);
    return { call, text };
  });
}

// Every turn costs 1,100 tokens, of which 800 come from the cache.
const DIALECTS: Record<Api, Dialect> = {
  anthropic: {
    path: '/v1/messages',
    stream: ({ content, stop_reason, usage, ...message }) => [
      { type: 'message_start', message: { ...message, content: [], usage: { ...usage, output_tokens: 1 } } },
      ...content.flatMap((block: Json, index: number) => {
        const [empty, deltas] = {
          thinking: () => [
            { thinking: '', signature: '' },
            [
              { type: 'thinking_delta', thinking: block.thinking },
              { type: 'signature_delta', signature: block.signature },
            ],
          ],
          text: () => [{ text: '' }, halves(block.text).map((text) => ({ type: 'text_delta', text }))],
          tool_use: () => [
            { input: {} },
            halves(JSON.stringify(block.input)).map((partial_json) => ({ type: 'input_json_delta', partial_json })),
          ],
        }[block.type as 'text']() as Json;
        return [
          { type: 'content_block_start', index, content_block: { ...block, ...empty } },
          ...deltas.map((delta: Json) => ({ type: 'content_block_delta', index, delta })),
          { type: 'content_block_stop', index },
        ];
      }),
      { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: usage.output_tokens } },
      { type: 'message_stop' },
    ],
    read({ system, messages }) {
      const blocks = messages.flatMap(({ content }: Json) => (Array.isArray(content) ? content : []));
      const of = (type: string) => blocks.filter((block: Json) => block.type === type);
      return {
        instructions: system[0].text,
        messages: messages.map(({ content }: Json) => content).filter((content: Json) => typeof content === 'string'),
        results: paired(
          of('tool_use').map(({ id, name, input }: Json) => ({ id, name, input })),
          of('tool_result').map((block: Json) => [block.tool_use_id, block.content]),
        ),
      };
    },
    write: (move, nextId) => ({
      id: nextId(),
      type: 'message',
      role: 'assistant',
      content: [
        { type: 'thinking', thinking: 'Let me look.', signature: 'sealed' },
        ...callsOf(move).map((call) => ({ type: 'tool_use', id: nextId(), ...call })),
        ...(textOf(move) === null ? [] : [{ type: 'text', text: textOf(move) }]),
      ],
      stop_reason:
        move === 'refuse' ? 'refusal' : move === 'cut-off' ? 'max_tokens' : 'calls' in move ? 'tool_use' : 'end_turn',
      usage: { input_tokens: 50, cache_creation_input_tokens: 150, cache_read_input_tokens: 800, output_tokens: 100 },
    }),
  },
  openai: {
    path: '/v1/responses',
    stream: (response) => [
      { type: 'response.created', response: { ...response, status: 'in_progress', output: [] } },
      { type: `response.${response.status}`, response },
    ],
    read({ instructions, input }) {
      const of = (type: string) => input.filter((item: Json) => item.type === type);
      return {
        instructions,
        messages: input.filter(({ role }: Json) => role === 'user').map(({ content }: Json) => content),
        results: paired(
          of('function_call').map((call: Json) => ({
            id: call.call_id,
            name: call.name,
            input: JSON.parse(call.arguments),
          })),
          of('function_call_output').map((item: Json) => [item.call_id, item.output]),
        ),
      };
    },
    write(move, nextId) {
      const part =
        move === 'refuse' ? { type: 'refusal', refusal: 'No.' } : { type: 'output_text', text: textOf(move) ?? '' };
      const calls = callsOf(move).map(({ name, input }) => ({
        type: 'function_call',
        call_id: nextId(),
        name,
        arguments: JSON.stringify(input),
      }));
      return {
        id: nextId(),
        object: 'response',
        status: move === 'cut-off' ? 'incomplete' : 'completed',
        output: [
          { type: 'reasoning', id: nextId(), summary: [], encrypted_content: 'sealed' },
          ...(calls.length > 0 ? calls : [{ type: 'message', id: nextId(), role: 'assistant', content: [part] }]),
        ],
        usage: { input_tokens: 1000, input_tokens_details: { cached_tokens: 800 }, output_tokens: 100 },
      };
    },
  },
  'openai-compatible': {
    path: '/v1/chat/completions',
    stream({ choices: [{ message, finish_reason }], usage }) {
      const deltas = [
        ...halves(message.content ?? '').map((content) => ({ role: 'assistant', content })),
        ...(message.tool_calls ?? []).flatMap(({ id, type, function: call }: Json, index: number) => [
          { tool_calls: [{ index, id, type, function: { name: call.name, arguments: '' } }] },
          ...halves(call.arguments).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
        ]),
      ];
      return [
        ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
        { choices: [{ index: 0, delta: {}, finish_reason }] },
        { choices: [], usage },
      ];
    },
    read({ messages }) {
      const of = (role: string) => messages.filter((message: Json) => message.role === role);
      return {
        instructions: of('system')[0].content,
        messages: of('user').map(({ content }: Json) => content),
        results: paired(
          of('assistant')
            .flatMap((message: Json) => message.tool_calls ?? [])
            .map(({ id, function: call }: Json) => ({ id, name: call.name, input: JSON.parse(call.arguments) })),
          of('tool').map((message: Json) => [message.tool_call_id, message.content]),
        ),
      };
    },
    write(move, nextId) {
      const calls = callsOf(move).map(({ name, input }) => ({
        id: nextId(),
        type: 'function',
        function: { name, arguments: JSON.stringify(input) },
      }));
      const message = { role: 'assistant', content: textOf(move), ...(calls.length > 0 ? { tool_calls: calls } : {}) };
      const reason =
        move === 'refuse' ? 'content_filter' : move === 'cut-off' ? 'length' : calls.length > 0 ? 'tool_calls' : 'stop';
      return {
        id: nextId(),
        choices: [{ index: 0, message, finish_reason: reason }],
        usage: { prompt_tokens: 1000, prompt_tokens_details: { cached_tokens: 800 }, completion_tokens: 100 },
      };
    },
  },
};

export interface ModelServer {
  model: Model;
  /** Changes an answer before it is sent. */
  alter?: (answer: Json) => void;
  /** Like a server that cannot stream. */
  sendsWhole?: boolean;
  /** Ends each stream before its last events. */
  breaksOff?: boolean;
  /** What was sent to the token endpoint. */
  exchanges: Json[];
  requests: { headers: IncomingHttpHeaders; body: Json; conversation: Conversation }[];
  /** The settings that point a reviewer at this server. */
  inputs: Record<string, string>;
  flags: string[];
}

/** Speaks one API on loopback for the current test, and answers as `model` says. */
export async function startModel(api: Api, model: Model): Promise<ModelServer> {
  const dialect = DIALECTS[api];
  let ids = 0;
  const http = createServer(async (request, response) => {
    const chunks = await request.toArray();
    const send = (status: number, body: object) =>
      response
        .writeHead(status, { 'content-type': 'application/json', 'retry-after-ms': '1' })
        .end(JSON.stringify(body));
    try {
      if (request.url?.endsWith('/oauth/token')) {
        server.exchanges.push(JSON.parse(Buffer.concat(chunks).toString()));
        return void send(200, { access_token: 'short-lived', token_type: 'Bearer', expires_in: 3600 });
      }
      if (request.url !== dialect.path) throw new Error(`No route ${request.url}`);
      const body = JSON.parse(Buffer.concat(chunks).toString());
      const conversation = dialect.read(body);
      server.requests.push({ headers: request.headers, body, conversation });
      const move = server.model(conversation);
      if (move === 'hang') return;
      if (typeof move === 'object' && 'status' in move)
        return void send(move.status, { error: { message: `Refused the key ${API_KEY}` } });
      const answer = dialect.write(move, () => `id_${++ids}`);
      server.alter?.(answer);
      if (!body.stream || server.sendsWhole) return void send(200, answer);
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      for (const event of dialect.stream(answer).slice(0, server.breaksOff ? -2 : undefined))
        response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
      response.end();
    } catch (error) {
      send(400, { error: { message: String(error) } });
    }
  });
  await new Promise<void>((resolve) => http.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void http.close().closeAllConnections());
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}${api === 'anthropic' ? '' : '/v1'}`;
  const inputs = { reviewer: api, 'reviewer-model': 'judge-1', 'reviewer-url': url };
  const server: ModelServer = {
    model,
    exchanges: [],
    requests: [],
    inputs,
    flags: Object.entries(inputs).flatMap(([name, value]) => [`--${name}`, value]),
  };
  return server;
}
