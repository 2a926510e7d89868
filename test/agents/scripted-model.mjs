// Runs inside the network namespace: serves a scripted model on loopback, and runs one agent program against it.
// Takes the path of a job file, and writes the requests that offered tools beside it.
import { spawn } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';

const job = JSON.parse(readFileSync(process.argv[2], 'utf8'));
let serial = 0;

const named = (events) => events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');
const unnamed = (chunks) => chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('');

function anthropic({ say, tool }, id) {
  const blocks = [
    say && [
      { type: 'text', text: '' },
      { type: 'text_delta', text: say },
    ],
    tool && [
      { type: 'tool_use', id: `toolu_${id}`, name: tool.name, input: {} },
      { type: 'input_json_delta', partial_json: JSON.stringify(tool.input) },
    ],
  ].filter(Boolean);
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model: 'scripted', content: [], usage };
  return named([
    { type: 'message_start', message },
    ...blocks.flatMap(([content_block, delta], index) => [
      { type: 'content_block_start', index, content_block },
      { type: 'content_block_delta', index, delta },
      { type: 'content_block_stop', index },
    ]),
    { type: 'message_delta', delta: { stop_reason: tool ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ]);
}

function responses({ say, tool }, id) {
  const { input, ...name } = tool ?? {};
  const call =
    typeof input === 'string'
      ? { type: 'custom_tool_call', input }
      : { type: 'function_call', arguments: JSON.stringify(input) };
  const items = [
    say && { type: 'message', id: `msg_${id}`, role: 'assistant', content: [{ type: 'output_text', text: say }] },
    tool && { ...call, ...name, call_id: `call_${id}` },
  ].filter(Boolean);
  return named([
    { type: 'response.created', response: { id } },
    ...items.map((item) => ({ type: 'response.output_item.done', item })),
    { type: 'response.completed', response: { id } },
  ]);
}

function gemini({ say, tool }) {
  const parts = [say && { text: say }, tool && { functionCall: { name: tool.name, args: tool.input } }].filter(Boolean);
  return unnamed([{ candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }] }]);
}

function chat({ say, tool }, id) {
  const called = tool && { name: tool.name, arguments: JSON.stringify(tool.input) };
  const tool_calls = tool && [{ index: 0, id: `call_${id}`, type: 'function', function: called }];
  const chunk = (choice) => ({ id, object: 'chat.completion.chunk', created: 1, model: 'scripted', choices: [choice] });
  return `${unnamed([
    chunk({ index: 0, delta: { role: 'assistant', content: say, tool_calls }, finish_reason: null }),
    chunk({ index: 0, delta: {}, finish_reason: tool ? 'tool_calls' : 'stop' }),
  ])}data: [DONE]\n\n`;
}

const STREAMS = [
  [/\/messages(\?|$)/, anthropic],
  [/\/responses$/, responses],
  [/:streamGenerateContent/, gemini],
  [/\/chat\/completions$/, chat],
];

/** A request without tools is a side job of the program, such as finding a title. A subagent's lacks the prompt. */
function nextStep(body) {
  if (!JSON.parse(body).tools?.length) return { say: 'Nothing.' };
  const speaker = body.includes(job.prompt) ? 'agent' : 'subagent';
  appendFileSync(job.requests, `${JSON.stringify({ speaker, body })}\n`);
  return job.steps[speaker].shift() ?? { say: 'The script has run out.' };
}

const server = createServer(async (request, response) => {
  const body = await readText(request);
  const stream = STREAMS.find(([path]) => request.method === 'POST' && path.test(request.url))?.[1];
  if (stream === undefined) return response.writeHead(404).end();
  serial += 1;
  response
    .writeHead(200, { 'content-type': 'text/event-stream' })
    .end(stream(nextStep(body), `${process.pid}_${serial}`));
});

server.listen(job.port, '127.0.0.1', () => {
  const [program, ...args] = job.command;
  spawn(program, args, { env: job.env, stdio: ['ignore', 'inherit', 'inherit'] }).on('exit', (code) =>
    process.exit(code ?? 1),
  );
});
