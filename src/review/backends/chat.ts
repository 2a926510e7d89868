import type { FileView } from '../file-view.js';
import type { Federation } from './federation.js';

export interface ToolSpec {
  name: string;
  description: string;
  /** A JSON schema. */
  parameters: { type: 'object'; [keyword: string]: unknown };
}

export interface ToolCall {
  id: string;
  name: string;
  input: unknown;
}

export interface ToolResult {
  id: string;
  text: string;
  isError: boolean;
}

export interface TokenUsage {
  /** Input and output together. */
  tokens: number;
  /** Those of them that were read from the provider's cache. */
  cachedTokens: number;
}

export interface ChatReply {
  text: string;
  calls: ToolCall[];
  stop: 'ended' | 'refused' | 'cut-off';
  usage: TokenUsage | null;
}

/** One conversation with a reviewer. It takes a message, or the results of the last turn's calls. */
export type Chat = (input: string | readonly ToolResult[]) => Promise<ChatReply>;

export interface ChatOptions {
  instructions: string;
  tools: readonly ToolSpec[];
  view: FileView;
  /** When the review's time is up, in milliseconds since the epoch. */
  deadline: number;
}

export interface ApiAccess {
  model: string;
  apiKey: string;
  /** If set, it stands in for the key. */
  federation: Federation | null;
  /** Null for the provider's own. */
  url: string | null;
}

/** The options of one SDK request. The signal also ends the SDK's retries. */
export function untilDeadline(deadline: number): { signal: AbortSignal; timeout: number } {
  const timeout = Math.min(Math.max(1, Math.ceil(deadline - Date.now())), 2 ** 31 - 1);
  return { signal: AbortSignal.timeout(timeout), timeout };
}
