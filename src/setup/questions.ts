import { createInterface } from 'node:readline';
import { PROTOCOLS } from '../hook/agents/index.js';
import type { Protocol } from '../hook/agents/protocol.js';
import { CannotRunError } from '../text/errors.js';
import { code } from '../text/phrases.js';
import type { Choices } from './plan.js';

export const AGENT_IDS: string = PROTOCOLS.map(({ id }) => id)
  .sort()
  .join(', ');

export function namedAgents(list: string): Protocol[] {
  const ids = list.toLowerCase().split(/[\s,]+/);
  const unknown = ids.find((id) => !['', 'all', 'none'].includes(id) && !PROTOCOLS.some((agent) => agent.id === id));
  if (unknown !== undefined) throw new CannotRunError(`${code(unknown)} is none of ${AGENT_IDS}, all or none.`);
  return PROTOCOLS.filter(({ id }) => ids.includes(id) || ids.includes('all'));
}

export interface Dialogue {
  /** Asks until `read` takes the answer. An empty answer stands for `suggestion`. */
  ask<Value>(question: string, suggestion: string, read: (answer: string) => Value): Promise<Value>;
  close(): void;
}

export function openDialogue(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): Dialogue {
  const terminal = createInterface({ input, output });
  const lines = terminal[Symbol.asyncIterator]();
  return {
    async ask(question, suggestion, read) {
      for (;;) {
        terminal.setPrompt(`${question} [${suggestion}] `);
        terminal.prompt();
        const line = await lines.next();
        if (line.done) throw new CannotRunError('The questions were broken off. Nothing was written.');
        try {
          return read(line.value.trim() || suggestion);
        } catch (error) {
          if (!(error instanceof CannotRunError)) throw error;
          output.write(`${error.message}\n`);
        }
      }
    },
    close: () => terminal.close(),
  };
}

export function yesOrNo(answer: string): boolean {
  if (!/^(y|yes|n|no)$/i.test(answer)) throw new CannotRunError('Answer yes or no.');
  return /^y/i.test(answer);
}

function commandOrNone(answer: string): string | null {
  return answer.toLowerCase() === 'none' ? null : answer;
}

/** Asks for each choice that `settled` leaves open, and suggests what was detected. */
export async function askChoices({ ask }: Dialogue, detected: Choices, settled: Partial<Choices>): Promise<Choices> {
  const agents = detected.agents.map(({ id }) => id).join(', ') || 'none';
  const command = async (key: 'test' | 'lint', question: string): Promise<string | null> =>
    settled[key] === undefined ? ask(question, detected[key] ?? 'none', commandOrNone) : settled[key];
  return {
    test: await command('test', 'Test command, or none?'),
    lint: await command('lint', 'Lint command, or none?'),
    agents: settled.agents ?? (await ask(`Hooks for which of ${AGENT_IDS}?`, agents, namedAgents)),
    reportOnly: settled.reportOnly ?? (await ask('Start with a trial that reports, but never fails?', 'no', yesOrNo)),
  };
}
