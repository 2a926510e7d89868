import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Parse, Script } from '../../model/contract.js';

/** Files whose tools accept comments and trailing commas. */
const RELAXED =
  /\.jsonc$|(?:^|\/)(?:[tj]sconfig[^/]*|\.[^/]+|(?:\.vscode|\.devcontainer|\.zed)\/.+|appsettings[^/]*|deno|turbo|devcontainer)\.json$/i;
const STRICT = /(?:^|\/)(?:package|package-lock|composer)\.json$/;

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function firstFault(text: string, isRelaxed: boolean): Parse {
  let fault: Parse | undefined;
  const onError = (error: number, _offset: number, _length: number, line: number): void => {
    const message = printParseErrorCode(error).replace(/\B[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`);
    fault ??= { state: 'fails', line: line + 1, message };
  };
  try {
    visit(text, { onError }, { allowEmptyContent: true, allowTrailingComma: isRelaxed, disallowComments: !isRelaxed });
  } catch {
    // Nesting too deep for the stack.
    return { state: 'unchecked' };
  }
  return fault ?? { state: 'parses' };
}

function parseOne({ path, text }: Script): Parse {
  const isJsonLines = (): boolean => text.split('\n').every((line) => line.trim() === '' || isJson(line));
  if (isJson(text) || isJsonLines()) return { state: 'parses' };
  // Whoever writes a comment knows that the file's reader takes one.
  const hasComment = /(?:^|\s)\/[/*]/.test(text) && !STRICT.test(path);
  return firstFault(text, RELAXED.test(path) || hasComment);
}

export function parseJson(scripts: readonly Script[]): Parse[] {
  return scripts.map(parseOne);
}
