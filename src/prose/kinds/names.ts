import type { FileClaim, SymbolClaim } from '../../model/claim.js';
import type { Sentence } from '../grammar/sentence.js';
import { is, type Token } from '../grammar/tokens.js';
import { hasCue } from '../languages/index.js';
import type { Action } from '../languages/language.js';
import { type Edit, editOf } from './edits.js';
import { type Mention, mentionsIn, withoutFellows } from './mentions.js';
import { mayBeHost } from './path-shapes.js';
import { quoted } from './said.js';

/** A claim, with the place that it was read from. */
export interface Candidate<Claim> {
  claim: Claim;
  mention: Mention;
  edit: Edit | null;
  /** It says what was done and no more. */
  isPlain: boolean;
  /** The report tells of the name as taken back, left alone, or replaced by another. */
  isUndone?: boolean;
}

const FILE_ACTIONS: Partial<Record<Action, FileClaim['action']>> = { add: 'added', remove: 'deleted' };
const SYMBOL_ACTIONS: Partial<Record<Action, SymbolClaim['action']>> = {
  add: 'added',
  offer: 'added',
  extract: 'added',
  remove: 'removed',
};

export function nameText({ name, text }: Token): string {
  return name?.type === 'path' ? name.path : name?.type === 'symbol' ? name.name : text;
}

/** "Added function slugify" names one, though nothing in its spelling says so. "Function overloading" does not. */
function isIntroduced(token: Token, at: number, clause: readonly Token[]): boolean {
  const isWord = token.shape === 'word' && token.senses.size === 0 && /^[A-Za-z]{3,}(?<!ing|ion|s)$/.test(token.text);
  const isLast = clause[at + 1] === undefined || is(clause[at + 1], 'in', 'to', 'from');
  return isWord && isLast && hasCue(clause[at - 1]?.text, 'introducer');
}

function isSpelledAsCode({ name, shape, text }: Token): boolean {
  if (name?.type !== 'symbol') return false;
  return (
    name.isCalled ||
    (shape === 'code' ? !/^[a-z]?[A-Z]?[a-z\d]*$/.test(text) : /_|^-|^\/|^[a-z]{2,}[A-Z][a-z]|\w[.:#]+\w/.test(text))
  );
}

function fileClaim(mention: Mention, edit: Edit): FileClaim {
  const { sentence, clause, token } = mention;
  const from = edit.from && nameText(edit.from);
  const action = edit.role === 'object' && edit.action ? FILE_ACTIONS[edit.action] : undefined;
  // "Removed the stray `debug.log`" may have come and gone within the change.
  const isTransient = action === 'deleted' && clause.some((word) => is(word, 'transient'));
  return {
    kind: 'file',
    subject: nameText(token),
    ...quoted(sentence, clause, token),
    firm: edit.isFirm && !isTransient,
    action: from === null ? (action ?? 'changed') : 'renamed',
    from,
  };
}

/** The one file in which a clause says that something happened. */
export function fileIn({ clause }: Pick<Mention, 'clause'>): string | null {
  const isPlace = (at: number): boolean =>
    is(clause[at - 1], 'in', 'to', 'from') || is(clause[at + 1], 'in-after', 'to-after', 'from-after');
  const [file, other] = clause.filter(({ name }, at) => name?.type === 'path' && name.isFile && isPlace(at));
  return file && !other ? nameText(file) : null;
}

function symbolClaim(mention: Mention, edit: Edit): SymbolClaim {
  const { sentence, clause, token } = mention;
  const words = withoutFellows(clause, token);
  const at = words.indexOf(token);
  const from = edit.from && nameText(edit.from);
  const action =
    from !== null ? 'renamed' : edit.role === 'place' || !edit.action ? undefined : SYMBOL_ACTIONS[edit.action];
  return {
    kind: 'symbol',
    subject: nameText(token),
    ...quoted(sentence, clause, token),
    firm: edit.isFirm && action !== undefined,
    action: action ?? 'changed',
    from,
    file: fileIn(mention),
    isCode: isSpelledAsCode(token) || [words[at - 1], words[at + 1]].some((word) => is(word, 'definition', 'symbol')),
    isDefinition: is(words[at - 1], 'definition') || (is(words[at + 1], 'definition') && !is(words[at + 2], 'use')),
  };
}

/** A claim for every path and code name. One that is only mentioned is listed only if the diff bears it out. */
export function nameClaims(sentence: Sentence): Candidate<FileClaim | SymbolClaim>[] {
  const isName = (token: Token, at: number, clause: readonly Token[]): boolean =>
    token.name?.type === 'path'
      ? !mayBeHost(token.name)
      : token.name?.type === 'symbol' || isIntroduced(token, at, clause);
  const read = mentionsIn(sentence, isName).map((mention) => ({ mention, edit: editOf(mention) }));
  const oldNames = new Set(read.map(({ edit }) => edit.from));
  return read.map(({ mention, edit: own }) => {
    const edit: Edit = oldNames.has(mention.token) ? { ...own, role: null, isFirm: false, isPlain: false } : own;
    const claim = mention.token.name?.type === 'path' ? fileClaim(mention, edit) : symbolClaim(mention, edit);
    return {
      claim,
      mention,
      edit,
      isUndone: oldNames.has(mention.token),
      isPlain: edit.isPlain && (claim.kind === 'file' || claim.isCode || mention.token.shape === 'code'),
    };
  });
}
