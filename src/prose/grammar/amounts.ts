import { hasCue } from '../languages/index.js';
import type { Token } from './tokens.js';

const VERSION = /^[@^~=<>]*v?(?!\d+\.\d+(?:x|[nµum]?s|[kKMG]i?B)$)\d+(?:\.[\dx*]+)+(?:[-+.]?[\w.-]*)$|^@?v\d+$/;
const LITERAL = /^-?\d[\d_,.]*[a-zµ%]{0,4}(?: \S+)?$|^(?:true|false|null|none)$/i;
const NO_SENSES: Token['senses'] = new Set();

export function isVersion({ text }: Token): boolean {
  return VERSION.test(text);
}

export function isLiteral({ text }: Token): boolean {
  return LITERAL.test(text) || VERSION.test(text);
}

/** One token for `owner/name`, for `@scope/*`, for "0,5" and for "30 seconds", which the tokenizer keeps apart. */
export function joined(tokens: readonly Token[]): Token[] {
  const whole: Token[] = [];
  for (const [at, token] of tokens.entries()) {
    const [last, next] = [whole.at(-1), tokens[at + 1]];
    const touches = last?.end === token.start && last.shape === 'word';
    const isGlue =
      token.text === '/' || (token.text === ',' && /^\d+$/.test(last?.text ?? '') && /^\d/.test(next?.text ?? ''));
    const continues = touches && (/[/,]$/.test(last.text) || (isGlue && next?.start === token.end));
    const isUnit = /^[\d.,]+$/.test(last?.text ?? '') && hasCue(token.text, 'unit');
    if (last && (continues || isUnit)) {
      const text = last.text + (continues ? '' : ' ') + token.text;
      whole[whole.length - 1] = {
        ...last,
        text,
        end: token.end,
        senses: NO_SENSES,
        verb: null,
        count: null,
        name: null,
      };
    } else whole.push(token);
  }
  return whole;
}
