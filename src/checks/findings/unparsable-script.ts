import type { FileContent } from '../../model/change.js';
import type { Script } from '../../model/contract.js';
import { ask, type Inquiry } from '../../model/facts.js';
import { fileRole } from '../../syntax/index.js';
import { hasExtension, scriptLanguage } from '../../syntax/script-language.js';
import { code, shortened } from '../../text/phrases.js';
import type { FindingRule, Observation } from '../check.js';
import { writtenFiles } from '../shared/written-files.js';

/** A file that becomes a script only once it is rendered. */
function isTemplate({ path, text }: Script): boolean {
  return /(?:^|\/)templates?\/|\.(?:tpl|j2)\./i.test(path) && /<%|\{\{|\{%/.test(text);
}

/** Tests feed their subject bad input on purpose. */
function isTestInput({ path }: Script): boolean {
  return fileRole(path) === 'test' && /\.(?:jsonc?|ya?ml)$/i.test(path);
}

function scriptsIn(files: ReadonlyMap<string, FileContent>): Script[] {
  return [...files].flatMap(([path, file]) =>
    file.state === 'text' && scriptLanguage(path, file.text) ? { path, text: file.text } : [],
  );
}

export const unparsableScript: FindingRule = {
  id: 'unparsable-script',
  level: 'error',
  about: 'Under a contract, a changed JavaScript, TypeScript, Python, shell, JSON or YAML file does not parse.',
  *find({ change }): Inquiry<Observation[]> {
    const contract = yield* ask('contract', null);
    if (contract === null) return [];
    const candidates = writtenFiles(change, contract).filter(({ path }) => scriptLanguage(path) || !hasExtension(path));
    const scripts = scriptsIn(yield* ask('files', { side: 'head', paths: candidates.map(({ path }) => path) })).filter(
      (script) => !isTemplate(script) && !isTestInput(script),
    );
    const parses = yield* ask('parses', scripts);
    const oldPaths = new Map(candidates.map(({ path, oldPath }) => [path, oldPath ?? path]));
    const broken = scripts.flatMap(({ path }, index) => {
      const parse = parses[index];
      return parse?.state === 'fails' ? { ...parse, path, oldPath: oldPaths.get(path) ?? path } : [];
    });

    // A file that did not parse before either is in some dialect that we do not know.
    const before = scriptsIn(yield* ask('files', { side: 'base', paths: broken.map(({ oldPath }) => oldPath) }));
    const parsedBefore = yield* ask('parses', before);
    const excused = new Set(
      before.filter((_, index) => parsedBefore[index]?.state !== 'parses').map(({ path }) => path),
    );
    return broken
      .filter(({ oldPath }) => !excused.has(oldPath))
      .map(({ path, line, message }) => ({
        message: `${code(path)} does not parse: ${shortened(message.replaceAll('`', "'"), 200).replace(/\.?$/, '.')}`,
        path,
        line,
      }));
  },
};
