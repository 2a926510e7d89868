import type { Parse, Script } from '../../model/contract.js';
import { askInterpreter } from './interpreter.js';

const OTHER_SHELL = /^#!.*\b(?:zsh|fish|t?csh|ksh|bats|expect)\b/;
const SYNTAX_ERROR = /line (\d+): ((?:syntax error|unexpected EOF).*)/;
/** Bash 4 syntax, which the bash 3.2 of macOS rejects. */
const NEWER_SYNTAX = /;;&|;&|\|&|&>>|\[\[ -v |\bcoproc\b/;

async function parseOne({ text }: Script): Promise<Parse> {
  if (OTHER_SHELL.test(text)) return { state: 'unchecked' };
  const exit = await askInterpreter('bash', ['--norc', '-O', 'extglob', '-n'], text.replaceAll('\r\n', '\n'));
  if (exit.succeeded) return { state: 'parses' };
  const [, line, message] = SYNTAX_ERROR.exec(exit.stderr) ?? [];
  if (message === undefined || (process.platform === 'darwin' && NEWER_SYNTAX.test(text)))
    return { state: 'unchecked' };
  return { state: 'fails', line: Number(line), message };
}

export async function parseShell(scripts: readonly Script[]): Promise<Parse[]> {
  const parses: Parse[] = [];
  for (const script of scripts) parses.push(await parseOne(script));
  return parses;
}
