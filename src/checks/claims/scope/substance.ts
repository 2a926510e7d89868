import { addedLines, type ChangedFile, type DiffLine, type FileContent, removedLines } from '../../../model/change.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { withoutComments } from '../../../syntax/index.js';

const RUST_TESTS = /^\s*#\[cfg\(.*\btest\b/;
const SENTENCE = /(["'`])[^"'`\n]*\1/g;

/**
 * What an edit to a file of code comes to. `comments` includes layout, `wording` is the text of messages, and
 * `tests` are those that stand inside a source file.
 */
export type Substance = 'comments' | 'wording' | 'tests' | 'code' | 'unknown';

interface Side {
  code: string;
  isInTests: boolean;
}

function sideOf(path: string, content: FileContent | undefined, lines: readonly DiffLine[]): Side {
  const all = content?.state === 'text' ? withoutComments(path, content.text) : [];
  const edited = lines.filter(({ line }) => all[line - 1]?.trim());
  const testsStart = path.endsWith('.rs') ? all.findIndex((line) => RUST_TESTS.test(line.slice(0, 200))) : -1;
  return {
    code: edited.map(({ line }) => all[line - 1]).join('\n'),
    isInTests: edited.every(({ line }) => testsStart >= 0 && line > testsStart),
  };
}

function substanceOf(file: ChangedFile, before: FileContent | undefined, after: FileContent | undefined): Substance {
  if (file.content !== 'text') return 'unknown';
  if (file.oldPath !== null) return 'code';
  // A new mode, or a file without lines.
  if (file.hunks.length === 0) return 'unknown';
  const [then, now] = [sideOf(file.path, before, removedLines(file)), sideOf(file.path, after, addedLines(file))];
  // Indentation is syntax in these, so only the ends of lines may differ.
  const layout = /\.(py|ya?ml)$/.test(file.path) ? /(?<![ \t])[ \t]+$/gm : /\s+/g;
  const isSame = (form: (code: string) => string): boolean =>
    form(then.code).replace(layout, '') === form(now.code).replace(layout, '');
  if (isSame((code) => code)) return 'comments';
  if (isSame((code) => code.replace(SENTENCE, (text) => (text.includes(' ') ? '""' : text)))) return 'wording';
  return then.isInTests && now.isInTests ? 'tests' : 'code';
}

const known = new WeakMap<ChangedFile, Substance>();

export function* substances(files: readonly ChangedFile[]): Inquiry<(file: ChangedFile) => Substance> {
  const oldPath = (file: ChangedFile): string => file.oldPath ?? file.path;
  const base = yield* ask('files', { side: 'base', paths: files.map(oldPath) });
  const head = yield* ask('files', { side: 'head', paths: files.map(({ path }) => path) });
  return (file) => {
    const substance = known.get(file) ?? substanceOf(file, base.get(oldPath(file)), head.get(file.path));
    known.set(file, substance);
    return substance;
  };
}
