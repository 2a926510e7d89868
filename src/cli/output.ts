import type { Result } from '../model/result.js';
import type { Links } from '../render/links.js';
import { renderTerminal } from '../render/terminal.js';
import type { Flag } from './usage.js';

export const TEXT_OR_JSON_FLAG: Flag = {
  placeholder: 'FORMAT',
  choices: ['text', 'json'],
  about: 'text (default) or json.',
};

export function usesColour(stream: NodeJS.WriteStream, env: NodeJS.ProcessEnv = process.env): boolean {
  if (env.NO_COLOR) return false;
  if (env.FORCE_COLOR) return env.FORCE_COLOR !== '0';
  return stream.isTTY === true && env.TERM !== 'dumb';
}

export async function formatResult(result: Result, format: string | undefined, links: Links | null): Promise<string> {
  switch (format) {
    case 'json':
      return (await import('../render/json.js')).inertJson(result);
    case 'sarif':
      return (await import('../render/sarif.js')).renderSarif(result);
    case 'markdown':
      return (await import('../render/comment.js')).renderComment(result, { links });
    default:
      return renderTerminal(result, { colour: usesColour(process.stdout) });
  }
}
