import { addedLines, type ChangedFile, type DiffLine, removedLines } from '../../../model/change.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { fileRole, withoutComments } from '../../../syntax/index.js';
import { code, shortened } from '../../../text/phrases.js';
import type { FindingRule, Observation } from '../../check.js';
import { writtenFiles } from '../../shared/written-files.js';
import { isPlaceholder } from './signs.js';

const MAX_LINE = 1000;
const MAX_PER_FILE = 10;
/** Every sign holds one of these words, so most files need not be read at all. */
const HINT = /todo|fixme|xxx|tbd|placeholder|stub|implement| here|lorem|fill[ -]in|rest of|remaining|existing/i;
const PLAIN_TEXT = /\.(?:mdx?|markdown|rst|adoc|txt)$/i;
const WHOLE_LINE_COMMENT = /^\s*(?:\/\/|\/\*|#|--|;|<!--)/;
const BARE_RAISE = /^\s+raise NotImplementedError(?:\(\))?\s*$/;

/** In a method, this marks what a subclass must supply; as a function's whole body, what nobody wrote. */
function isUnwrittenFunction(visible: readonly string[], line: number): boolean {
  if (!BARE_RAISE.test(visible[line - 1] ?? '')) return false;
  const [header = '', above = ''] = visible
    .slice(Math.max(0, line - 40), line - 1)
    .filter((text) => text.trim() !== '')
    .reverse();
  return /^(?:async )?def /.test(header) && !above.startsWith('@');
}

/** A fenced block in a document quotes code; it is not the document's own unfinished text. */
function withoutFences(text: string): string[] {
  let isFenced = false;
  return text.split(/\r?\n/).map((line) => {
    if (/^\s*(?:```|~~~)[^`]*$/.test(line)) isFenced = !isFenced;
    return isFenced ? '' : line;
  });
}

function placeholdersIn({ path }: ChangedFile, text: string, weakenings: readonly DiffLine[]): DiffLine[] {
  const role = fileRole(path);
  const isPlainText = PLAIN_TEXT.test(path) && role === 'docs';
  const visible = isPlainText ? withoutFences(text) : withoutComments(path, text);
  return weakenings.filter(({ line, text: whole }) => {
    const code = visible[line - 1] ?? whole;
    const start = whole.split('').findIndex((character, at) => character !== (code[at] ?? ' '));
    // In a language that we do not know, nothing is blanked.
    const comment = start >= 0 ? whole.slice(start) : WHOLE_LINE_COMMENT.test(whole) ? whole : '';
    return isPlaceholder({ code, comment: comment.trim(), role, isPlainText }) || isUnwrittenFunction(visible, line);
  });
}

/** What is left of a line when it is moved, indented or has its code changed: its marker and the words after it. */
function gist(text: string): string {
  return text.slice(Math.max(0, text.search(/TODO|FIXME|XXX|TBD/))).replace(/\s+/g, '');
}

export const placeholder: FindingRule = {
  id: 'placeholder',
  level: 'error',
  about: 'Under a contract, the change adds a TODO or a placeholder.',
  *find({ change }): Inquiry<Observation[]> {
    const contract = yield* ask('contract', null);
    if (contract === null) return [];
    const isSuspect = ({ text }: DiffLine): boolean => text.length <= MAX_LINE && HINT.test(text);
    const moved = new Set(
      change.files
        .flatMap(removedLines)
        .filter(isSuspect)
        .map(({ text }) => gist(text)),
    );
    const weakenings = writtenFiles(change, contract)
      .map((file) => ({
        file,
        lines: addedLines(file).filter((line) => isSuspect(line) && !moved.has(gist(line.text))),
      }))
      .filter(({ lines }) => lines.length > 0);
    const contents = yield* ask('files', { side: 'head', paths: weakenings.map(({ file }) => file.path) });
    return weakenings.flatMap(({ file, lines }) => {
      const content = contents.get(file.path);
      const found = content?.state === 'text' ? placeholdersIn(file, content.text, lines) : [];
      return found.slice(0, MAX_PER_FILE).map(({ line, text }) => ({
        message: `${code(file.path)} gains a TODO or placeholder, ${code(shortened(text.trim(), 100))}. Under a contract, finish the work or leave it out.`,
        path: file.path,
        line,
      }));
    });
  },
};
