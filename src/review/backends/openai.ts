import OpenAI from 'openai';
import { sha256 } from '../../state/digest.js';
import { parsedJson } from '../json-in-text.js';
import { type ApiAccess, type Chat, type ChatOptions, type ChatReply, untilDeadline } from './chat.js';

function turnOf({ output, status, incomplete_details: details, usage }: OpenAI.Responses.Response): ChatReply {
  const parts = output.flatMap((item) => (item.type === 'message' ? item.content : []));
  const isRefused = parts.some(({ type }) => type === 'refusal') || details?.reason === 'content_filter';
  return {
    text: parts.map((part) => (part.type === 'refusal' ? part.refusal : part.text)).join('\n'),
    calls: output.flatMap((item) =>
      item.type === 'function_call' ? { id: item.call_id, name: item.name, input: parsedJson(item.arguments) } : [],
    ),
    stop: isRefused ? 'refused' : status === 'completed' ? 'ended' : 'cut-off',
    usage: usage
      ? {
          tokens: usage.input_tokens + usage.output_tokens,
          cachedTokens: usage.input_tokens_details?.cached_tokens ?? 0,
        }
      : null,
  };
}

/** Through the Responses API, since OpenAI's newer models refuse tools in chat completions. */
export function openChat({ model, apiKey, url }: ApiAccess, { instructions, tools, deadline }: ChatOptions): Chat {
  const client = new OpenAI({ apiKey, baseURL: url ?? undefined, logLevel: 'off' });
  const items: OpenAI.Responses.ResponseInputItem[] = [];
  return async (input) => {
    if (typeof input === 'string') items.push({ role: 'user', content: input });
    else
      items.push(
        ...input.map(({ id, text }) => ({ type: 'function_call_output' as const, call_id: id, output: text })),
      );
    const response = await client.responses.create(
      {
        model,
        instructions,
        input: items,
        tools: tools.map((tool) => ({ type: 'function', ...tool, strict: false })),
        prompt_cache_key: `claimcheck-${sha256(instructions).slice(0, 16)}`,
        // Nothing is kept on the server, so the model's reasoning travels with the conversation.
        store: false,
        include: ['reasoning.encrypted_content'],
      },
      untilDeadline(deadline),
    );
    items.push(
      ...response.output.filter(
        (item) => item.type === 'message' || item.type === 'function_call' || item.type === 'reasoning',
      ),
    );
    return turnOf(response);
  };
}
