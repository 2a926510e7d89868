import OpenAI from 'openai';
import { parsedJson } from '../json-in-text.js';
import { type ApiAccess, type Chat, type ChatOptions, type ChatReply, untilDeadline } from './chat.js';

function turnOf(
  { message, finish_reason: reason }: OpenAI.ChatCompletion.Choice,
  usage: OpenAI.CompletionUsage | undefined,
): ChatReply {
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

/** Sends only what every server knows. These cache a repeated prefix by themselves, and the conversation only grows. */
export function openChat({ model, apiKey, url }: ApiAccess, { instructions, tools, deadline }: ChatOptions): Chat {
  const client = new OpenAI({ apiKey, baseURL: url, organization: null, project: null, logLevel: 'off' });
  const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: 'system', content: instructions }];
  return async (input) => {
    if (typeof input === 'string') messages.push({ role: 'user', content: input });
    else messages.push(...input.map(({ id, text }) => ({ role: 'tool' as const, tool_call_id: id, content: text })));
    const { choices, usage } = await client.chat.completions.create(
      { model, messages, tools: tools.map((tool) => ({ type: 'function', function: { ...tool } })) },
      untilDeadline(deadline),
    );
    const choice = choices?.[0];
    if (choice === undefined)
      throw new Error('The server sent no chat completion. Check `reviewer-url`, which usually ends in /v1.');
    messages.push(choice.message);
    return turnOf(choice, usage);
  };
}
