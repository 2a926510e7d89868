import OpenAI from 'openai';
import { parsedJson } from '../json-in-text.js';
import { type ApiAccess, type Chat, type ChatOptions, type ChatReply, untilDeadline } from './chat.js';
import { refuseCutPrompt } from './cut-prompt.js';
import { modelFetch } from './fetch.js';

interface Completion {
  message: OpenAI.ChatCompletionMessage;
  reason: string | null;
  usage: OpenAI.CompletionUsage | null | undefined;
}

function turnOf({ message, reason, usage }: Completion): ChatReply {
  const isRefused = Boolean(message.refusal) || reason === 'content_filter';
  return {
    text: message.content ?? '',
    calls: (message.tool_calls ?? []).flatMap((call) =>
      'function' in call
        ? { id: call.id, name: call.function.name, input: parsedJson(call.function.arguments || '{}') }
        : [],
    ),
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
async function joined(chunks: AsyncIterable<OpenAI.ChatCompletionChunk>): Promise<Completion | null> {
  const texts: Record<string, string> = {};
  const calls: (OpenAI.ChatCompletionMessageFunctionToolCall & { index: number })[] = [];
  let [reason, usage]: [Completion['reason'], Completion['usage']] = [null, null];
  for await (const chunk of chunks) {
    const choice = chunk.choices?.[0];
    reason = choice?.finish_reason ?? reason;
    usage = chunk.usage ?? usage;
    const { tool_calls: parts, role: _, ...rest } = choice?.delta ?? {};
    for (const [name, text] of Object.entries(rest))
      if (typeof text === 'string') texts[name] = (texts[name] ?? '') + text;
    for (const { id, function: { name = '', arguments: piece } = {}, ...part } of parts ?? []) {
      const call = calls.findLast((one) => (id ? one.id === id : one.index === part.index));
      if (call) call.function.arguments += piece ?? '';
      else calls.push({ ...part, id: id ?? '', type: 'function', function: { name, arguments: piece ?? '' } });
    }
  }
  const toolCalls = calls.length > 0 ? { tool_calls: calls.map(({ index: _, ...call }) => call) } : {};
  const message = { role: 'assistant', content: '', ...texts, ...toolCalls } as OpenAI.ChatCompletionMessage;
  return reason === null ? null : { message, reason, usage };
}

function whole({ choices, usage }: OpenAI.ChatCompletion): Completion | null {
  const choice = choices?.[0];
  return choice ? { message: choice.message, reason: choice.finish_reason, usage } : null;
}

/** Sends only what every server knows. These cache a repeated prefix by themselves, and the conversation only grows. */
export function openChat({ model, apiKey, url }: ApiAccess, { instructions, tools, deadline }: ChatOptions): Chat {
  const client = new OpenAI({
    apiKey,
    baseURL: url,
    organization: null,
    project: null,
    logLevel: 'off',
    fetch: modelFetch,
  });
  const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: 'system', content: instructions }];
  const functions = tools.map((tool) => ({ type: 'function' as const, function: { ...tool } }));
  return async (input) => {
    if (typeof input === 'string') messages.push({ role: 'user', content: input });
    else messages.push(...input.map(({ id, text }) => ({ role: 'tool' as const, tool_call_id: id, content: text })));
    const { data, response } = await client.chat.completions
      .create(
        { model, messages, tools: functions, stream: true, stream_options: { include_usage: true } },
        untilDeadline(deadline),
      )
      .withResponse();
    // Some servers do not stream when tools are offered.
    const isWhole = response.headers.get('content-type')?.startsWith('application/json');
    const completion = isWhole ? whole((await response.json()) as OpenAI.ChatCompletion) : await joined(data);
    if (completion === null)
      throw new Error('The server sent no whole chat completion. Check `reviewer-url`, which usually ends in /v1.');
    refuseCutPrompt(messages.map(({ content }) => content ?? '').join('\n'), completion.usage?.prompt_tokens ?? 0);
    messages.push(completion.message);
    return turnOf(completion);
  };
}
