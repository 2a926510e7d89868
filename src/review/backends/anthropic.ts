import Anthropic from '@anthropic-ai/sdk';
import { oidcFederationProvider } from '@anthropic-ai/sdk/lib/credentials/oidc-federation';
import { type ApiAccess, type Chat, type ChatOptions, type ChatReply, untilDeadline } from './chat.js';
import { modelFetch } from './fetch.js';
import { idToken } from './id-token.js';

/** Thinking counts too, so this is far more than the answer needs. */
const MAX_OUTPUT_TOKENS = 16_000;
const CACHED = { type: 'ephemeral' } as const;

function turnOf({ content, stop_reason: reason, usage }: Anthropic.Message): ChatReply {
  const cachedTokens = usage.cache_read_input_tokens ?? 0;
  const tokens = usage.input_tokens + (usage.cache_creation_input_tokens ?? 0) + cachedTokens + usage.output_tokens;
  const isWhole = reason === 'end_turn' || reason === 'tool_use' || reason === 'stop_sequence';
  return {
    text: content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n'),
    calls: content.flatMap((block) =>
      block.type === 'tool_use' ? { id: block.id, name: block.name, input: block.input } : [],
    ),
    stop: isWhole ? 'ended' : reason === 'refusal' ? 'refused' : 'cut-off',
    usage: { tokens, cachedTokens },
  };
}

function clientOf({ apiKey, federation, url }: ApiAccess, deadline: number): Anthropic {
  const options = { baseURL: url ?? undefined, logLevel: 'off', openTelemetry: false, fetch: modelFetch } as const;
  if (federation === null) return new Anthropic({ ...options, apiKey });
  const baseURL = url?.replace(/\/$/, '') ?? 'https://api.anthropic.com';
  const credentials = oidcFederationProvider({
    identityTokenProvider: () => idToken(federation, deadline),
    federationRuleId: federation.rule ?? '',
    organizationId: federation.organization ?? '',
    serviceAccountId: federation['service-account'],
    workspaceId: federation.workspace,
    baseURL,
    fetch: (input, init) => modelFetch(input, { ...init, signal: untilDeadline(deadline).signal }),
  });
  return new Anthropic({ ...options, baseURL, credentials });
}

export function openChat(access: ApiAccess, { instructions, tools, deadline }: ChatOptions): Chat {
  const { model } = access;
  const client = clientOf(access, deadline);
  const messages: Anthropic.MessageParam[] = [];
  return async (input) => {
    const content: Anthropic.MessageParam['content'] =
      typeof input === 'string'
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
      .stream(
        {
          model,
          max_tokens: MAX_OUTPUT_TOKENS,
          tools: tools.map(({ name, description, parameters }) => ({ name, description, input_schema: parameters })),
          system: [{ type: 'text', text: instructions, cache_control: CACHED }],
          messages,
          // At the top level, this breakpoint moves to the end of the conversation with each turn.
          cache_control: CACHED,
        },
        untilDeadline(deadline),
      )
      .finalMessage();
    // Thinking blocks must go back unchanged. An empty turn would be refused.
    if (message.content.length > 0) messages.push({ role: 'assistant', content: message.content });
    return turnOf(message);
  };
}
