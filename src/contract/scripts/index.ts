import type { Parse, Script } from '../../model/contract.js';
import { type ScriptLanguage, scriptLanguage } from '../../syntax/script-language.js';

/** Parses scripts of one language, in their order. Nothing is ever run. */
type Parser = (scripts: readonly Script[]) => Promise<Parse[]> | Parse[];

const PARSERS: Readonly<Record<ScriptLanguage, () => Promise<Parser>>> = {
  javascript: async () => (await import('./javascript.js')).parseJavaScript,
  json: async () => (await import('./json.js')).parseJson,
  python: async () => (await import('./python.js')).parsePython,
  shell: async () => (await import('./shell.js')).parseShell,
  yaml: async () => (await import('./yaml.js')).parseYaml,
};

export async function parseScripts(scripts: readonly Script[]): Promise<Parse[]> {
  const parses = new Map<Script, Parse | undefined>();
  for (const [language, load] of Object.entries(PARSERS)) {
    const own = scripts.filter(({ path, text }) => scriptLanguage(path, text) === language);
    const parsed = own.length === 0 ? [] : await (await load())(own);
    for (const [index, script] of own.entries()) parses.set(script, parsed[index]);
  }
  return scripts.map((script) => parses.get(script) ?? { state: 'unchecked' });
}
