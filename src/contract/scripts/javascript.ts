import { type ParserOptions, type ParserPlugin, parse } from '@babel/parser';
import type { Parse, Script } from '../../model/contract.js';

const LENIENT: ParserOptions = {
  sourceType: 'unambiguous',
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
  allowUndeclaredExports: true,
  attachComment: false,
};
const PROPOSALS: ParserPlugin[] = ['decoratorAutoAccessors', 'deprecatedImportAssert', 'explicitResourceManagement'];
const DECORATORS: ParserPlugin[] = ['decorators-legacy', 'decorators'];

/** The file's name does not tell which dialect its toolchain reads, so one that accepts it is enough. */
function dialects(path: string): ParserPlugin[][] {
  const typed: ParserPlugin[] = [['typescript', { dts: /\.d\.[cm]?ts$/i.test(path) }]];
  let languages: ParserPlugin[][] = [['jsx'], ['jsx', 'flow']];
  if (/\.[cm]?ts$/i.test(path)) languages = [typed];
  if (/\.tsx$/i.test(path)) languages = [[...typed, 'jsx']];
  return DECORATORS.flatMap((decorators) => languages.map((language) => [...language, decorators, ...PROPOSALS]));
}

function attempt(text: string, plugins: ParserPlugin[]): Parse {
  try {
    parse(text, { ...LENIENT, plugins });
    return { state: 'parses' };
  } catch (error) {
    // A stack overflow, or syntax that wants another plugin, says nothing against the file.
    if (!(error instanceof SyntaxError) || /experimental syntax/.test(error.message)) return { state: 'unchecked' };
    const [position = '', line] = / \((\d+):\d+\)$/.exec(error.message) ?? [];
    return { state: 'fails', line: line ? Number(line) : null, message: error.message.replace(position, '') };
  }
}

function parseOne({ path, text }: Script): Parse {
  // Qt keeps its translations in XML files that end in `.ts`.
  if (text.startsWith('<?xml')) return { state: 'unchecked' };
  let first: Parse | undefined;
  for (const plugins of dialects(path)) {
    const parsed = attempt(text, plugins);
    if (parsed.state !== 'fails') return parsed;
    first ??= parsed;
  }
  return first ?? { state: 'unchecked' };
}

export function parseJavaScript(scripts: readonly Script[]): Parse[] {
  return scripts.map(parseOne);
}
