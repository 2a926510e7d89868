import { folderOf, nameOf } from '../../shared/paths/index.js';
import { wordsOf } from '../../shared/words.js';

/** Parts of a name that say what sort of file it is, not what it is about. */
const SORT = /^(tests?|specs?|unit|impl|utils?|helpers?|config|use|service|controller|handler|manager|\d+)$/;
const CONVENTIONAL =
  /^(index|main|mod|lib|init|page|route|layout|types?|package|setup|build|settings|src|app|source|core|common|internal|components?|github)$/;

export function folderWords(path: string): string[] {
  return wordsOf(nameOf(folderOf(path))).filter((word) => !SORT.test(word) && !CONVENTIONAL.test(word));
}

/** The words that tell a file from others; its folder's if its own name is a convention. */
export function tellingWords(path: string): string[] {
  // `.eslintrc.json` is about ESLint, and `Dockerfile` about Docker.
  const [name = ''] = nameOf(path)
    .replace(/^\.(\w+?)(rc)?(?=\.|$)|^\./, '$1')
    .replace(/^Dockerfile/, 'docker')
    .split('.');
  const words = wordsOf(name).filter((word) => !SORT.test(word));
  return words.every((word) => CONVENTIONAL.test(word)) ? folderWords(path) : words;
}
