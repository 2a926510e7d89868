import { z } from 'zod';
import { removeScratch } from '../../change/scratch.js';
import { runCommand } from '../../commands/command.js';
import type { Secrets } from '../../model/settings.js';
import { decodeText } from '../../text/decode-text.js';
import { inMegabytes, MAX_FILE_BYTES } from '../../text/limits.js';
import { INERT_SUFFIX } from '../file-view.js';
import { objectsIn } from '../json-in-text.js';
import { bullets, shown } from '../material.js';
import type { Chat, ChatOptions, ChatReply } from './chat.js';

const tokens = z.int().nonnegative().catch(0);

/** What `claude -p` prints with `--output-format json`, and last with `stream-json`. */
const wrapperSchema = z.object({
  type: z.literal('result'),
  is_error: z.boolean().optional(),
  result: z.string().nullish(),
  structured_output: z.unknown().optional(),
  usage: z
    .object({
      input_tokens: tokens,
      output_tokens: tokens,
      cache_creation_input_tokens: tokens,
      cache_read_input_tokens: tokens,
    })
    .nullish(),
});

function turnOf(output: string): ChatReply {
  const wrapper = wrapperSchema.safeParse(objectsIn(output).at(-1)).data;
  if (wrapper === undefined) return { text: output, calls: [], stop: 'ended', usage: null };
  const { is_error: isError, result, structured_output: structured, usage } = wrapper;
  if (isError) throw new Error(`The command reported an error: ${result ?? 'it gave no reason'}`);
  const total = Object.values(usage ?? {}).reduce((sum, count) => sum + count, 0);
  return {
    text: structured ? JSON.stringify(structured) : (result ?? ''),
    calls: [],
    stop: 'ended',
    usage: usage ? { tokens: total, cachedTokens: usage.cache_read_input_tokens } : null,
  };
}

async function ask(command: string, secrets: Secrets, { view, deadline }: ChatOptions, input: string): Promise<string> {
  const directory = await view.copy();
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const { exitCode, excerpt } = await runCommand({
      command,
      directory,
      secrets,
      input,
      timeoutSeconds: Math.max(0, deadline - Date.now()) / 1000,
      onOutput(chunk, stream) {
        if (stream !== 'stdout') return;
        size += chunk.length;
        if (size <= MAX_FILE_BYTES) chunks.push(chunk);
      },
    });
    if (exitCode !== 0) throw new Error(`The command exited with code ${exitCode}${excerpt ? `: ${excerpt}` : '.'}`);
    if (size > MAX_FILE_BYTES) throw new Error(`The command printed more than ${inMegabytes(MAX_FILE_BYTES)}.`);
    return decodeText(Buffer.concat(chunks));
  } finally {
    removeScratch(directory);
  }
}

/** A program remembers nothing, so each run gets the conversation so far, and a fresh copy of the files to run in. */
export function openChat(command: string, secrets: Secrets, setting: ChatOptions): Chat {
  const { agentFiles } = setting.view;
  const renamed = `In your directory, these files have ${INERT_SUFFIX} added to their names. Cite them without it.`;
  const parts = [setting.instructions, ...(agentFiles.length > 0 ? [renamed, bullets(agentFiles.map(shown))] : [])];
  return async (input) => {
    if (typeof input === 'string') parts.push(input);
    const turn = turnOf(await ask(command, secrets, setting, `${parts.join('\n\n')}\n`));
    parts.push('# Your previous answer', turn.text.trim(), '# What to correct');
    return turn;
  };
}
