import * as z from 'zod/mini';
import { CannotRunError } from '../../text/errors.js';
import { code } from '../../text/phrases.js';
import { claudeCode } from './claude-code.js';
import { codex } from './codex.js';
import { copilot } from './copilot.js';
import { cursor } from './cursor.js';
import { geminiCli } from './gemini-cli.js';
import type { HookEvent, Payload, Protocol } from './protocol.js';

/** Claude Code comes last, since the others' events resemble its own. */
export const PROTOCOLS: readonly Protocol[] = [cursor, geminiCli, codex, copilot, claudeCode];

/** For an answer to input that names no agent: most of them understand this one. */
export const COMMONEST_PROTOCOL: Protocol = claudeCode;

function parseObject(input: string): Payload | null {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(input));
  } catch {
    return null;
  }
}

export function recogniseCaller(input: string): { protocol: Protocol; payload: Payload } {
  const payload = parseObject(input);
  if (payload === null) {
    const found = input.trim() === '' ? 'empty' : 'not a JSON object';
    throw new CannotRunError(
      `Standard input is ${found}. \`claimcheck hook\` takes an agent's event; by hand, use \`claimcheck verify\`.`,
    );
  }
  const protocol = PROTOCOLS.find((candidate) => candidate.recognises(payload));
  if (protocol === undefined) {
    const titles = PROTOCOLS.map(({ title }) => title).join(', ');
    throw new CannotRunError(`The event is from none of ${titles}. For another agent, use \`claimcheck run\`.`);
  }
  return { protocol, payload };
}

export function readEvent(protocol: Protocol, payload: Payload): HookEvent {
  try {
    return protocol.read(payload);
  } catch (error) {
    if (!(error instanceof z.core.$ZodError)) throw error;
    const field = code(error.issues[0]?.path.join('.') ?? '');
    throw new CannotRunError(`The field ${field} is not of the type that ${protocol.title} sends. Upgrade claimcheck.`);
  }
}
