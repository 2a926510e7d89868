import OpenAI from 'openai';
import { sha256 } from '../../state/digest.js';
import { parsedJson } from '../json-in-text.js';
import { type ApiAccess, type Chat, type ChatOptions, type ChatReply, untilDeadline } from './chat.js';
import { modelFetch } from './fetch.js';
import { idToken } from './id-token.js';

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

function clientOf({ apiKey, federation, url }: ApiAccess, deadline: number): OpenAI {
  const options = { baseURL: url ?? undefined, logLevel: 'off', fetch: modelFetch } as const;
  if (federation === null) return new OpenAI({ ...options, apiKey });
  const workloadIdentity = {
    identityProviderId: federation.provider ?? '',
    serviceAccountId: federation['service-account'] ?? '',
    provider: { tokenType: 'jwt' as const, getToken: () => idToken(federation, deadline) },
  };
  return new OpenAI({ ...options, apiKey: null, workloadIdentity });
}

/** The last event holds the whole response. */
async function responseIn(
  events: AsyncIterable<OpenAI.Responses.ResponseStreamEvent>,
): Promise<OpenAI.Responses.Response> {
  for await (const event of events) {
    if (event.type === 'response.completed' || event.type === 'response.incomplete') return event.response;
    if (event.type === 'response.failed') throw new Error(event.response.error?.message ?? 'The response failed.');
    if (event.type === 'error') throw new Error(event.message);
  }
  throw new Error('The stream ended before the response did.');
}

/** Through the Responses API, since OpenAI's newer models refuse tools in chat completions. */
export function openChat(access: ApiAccess, { instructions, tools, deadline }: ChatOptions): Chat {
  const { model } = access;
  const client = clientOf(access, deadline);
  const items: OpenAI.Responses.ResponseInputItem[] = [];
  return async (input) => {
    if (typeof input === 'string') items.push({ role: 'user', content: input });
    else
      items.push(
        ...input.map(({ id, text }) => ({ type: 'function_call_output' as const, call_id: id, output: text })),
      );
    const events = await client.responses.create(
      {
        model,
        instructions,
        input: items,
        tools: tools.map((tool) => ({ type: 'function', ...tool, strict: false })),
        prompt_cache_key: `claimcheck-${sha256(instructions).slice(0, 16)}`,
        // Nothing is kept on the server, so the model's reasoning travels with the conversation.
        store: false,
        stream: true,
        include: ['reasoning.encrypted_content'],
      },
      untilDeadline(deadline),
    );
    const response = await responseIn(events);
    items.push(
      ...response.output.filter(
        (item) => item.type === 'message' || item.type === 'function_call' || item.type === 'reasoning',
      ),
    );
    return turnOf(response);
  };
}
