import type { SearchHit } from '../../model/change.js';
import type { UsageClaim } from '../../model/claim.js';
import type { Inquiry } from '../../model/facts.js';
import { hasCue } from '../../prose/languages/index.js';
import { definitionsIn, type FileRole, fileRole } from '../../syntax/index.js';
import { code } from '../../text/phrases.js';
import { type ClaimCheck, contradicted, type Judgement, suspect, verified, type Work } from '../check.js';
import { isComment } from '../shared/changed-lines.js';
import { isPartOfChangedWord, linesWithWord, ownName } from '../shared/diff-words.js';
import { importTest } from './dependency/imports.js';
import { placesOf } from './scope/breach.js';
import { usesOf } from './symbol/search.js';

const EXPORT = /^\s*(?:export (?:\{|default \w+;?$)|module\.exports\b|__all__\b)/;
const LISTED_IN_NPM = /^\s*"[^"]+": ?"[~^\d]/;

/** A definition in the project's code, or the entry of a package in a manifest. */
function isDeclaration({ path, text }: SearchHit, name: string): boolean {
  if (fileRole(path) === 'manifest') return true;
  return definitionsIn(path, text).some((one) => one.name === name && (one.kind !== 'variable' || text.includes('=>')));
}

function useTest(name: string, { text: said }: UsageClaim): (hit: SearchHit) => boolean {
  const users: FileRole[] = ['source', 'config', 'ci', ...(hasCue(said, 'of-tests') ? (['test'] as const) : [])];
  return (hit) =>
    users.includes(fileRole(hit.path)) && !isComment(hit.text) && !EXPORT.test(hit.text) && !isDeclaration(hit, name);
}

function* judgeUnused(claim: UsageClaim, name: string, { change }: Work): Inquiry<Judgement | null> {
  const found = yield* usesOf(claim.subject);
  if (found === null || found.some(useTest(name, claim))) return null;
  const reason = `Nothing calls or imports ${code(claim.subject)}.`;
  const declarations = found.filter((hit) => isDeclaration(hit, name));
  const [first] = declarations;
  if (first === undefined) {
    // The report of an upgrade retells what the dependency's code now uses.
    const isOwn = claim.isCode && change.files.some(({ path }) => fileRole(path) === 'source');
    const isNowhere = isOwn && found.length === 0 && !isPartOfChangedWord(change, name);
    return isNowhere ? contradicted(`${reason} It is nowhere in the code.`, placesOf(change.files)) : null;
  }
  // Outside npm a package is often imported under another name, and a script runs a tool without any import.
  const isSure = declarations.every(({ path, text }) =>
    fileRole(path) === 'manifest'
      ? path.endsWith('package.json') && LISTED_IN_NPM.test(text)
      : fileRole(path) === 'source',
  );
  return (isSure ? contradicted : suspect)(reason, [{ path: first.path, line: first.line }]);
}

function* judge(claim: UsageClaim, work: Work): Inquiry<Judgement | null> {
  const { subject, isCode } = claim;
  const name = ownName(subject);
  const added = linesWithWord(work.change, name).flatMap(({ side, file, line, text }) =>
    side === 'added' ? [{ path: file.path, line, text }] : [],
  );
  const uses = added.filter(useTest(name, claim));
  // A plain word stands in a line for many reasons, so only an import shows that it is used.
  const use = uses.find(({ text }) => isCode || importTest(name)(text));
  if (use)
    return verified(`New lines of ${code(use.path)} use ${code(subject)}.`, [{ path: use.path, line: use.line }]);
  const mayBeName =
    isCode || (/^[a-z]/.test(name) && added.length === 0) || added.some((hit) => isDeclaration(hit, name));
  return uses.length === 0 && mayBeName && /^[\w-]+$/.test(name) ? yield* judgeUnused(claim, name, work) : null;
}

export const usageCheck: ClaimCheck<'usage'> = {
  kind: 'usage',
  about: 'A function or package that the code is said to use now is called or imported.',
  judge,
};
