import { stripVTControlCharacters } from 'node:util';
import type { ContractItem, Terms } from '../model/contract.js';
import { code } from '../text/phrases.js';
import { type Block, blocksOf } from './blocks.js';
import { clausesOf } from './clauses.js';
import { commandIn } from './criterion-command.js';
import { idKey } from './criterion-id.js';
import { type Section, type SectionKind, sectionsOf } from './sections.js';

export interface Form extends Terms {
  /** The text is unmistakably a definition of done, not some other document that is called a contract. */
  isEvident: boolean;
  /** Its criteria stand under a heading that says so. */
  isHeaded: boolean;
  /** What keeps it from being used. */
  faults: string[];
}

type Found = ReturnType<typeof clausesOf>;

function pathsIn(blocks: readonly Block[]): string[] {
  const written = blocks.flatMap(({ type, text }) => {
    if (type === 'code') return text.split('\n');
    const spans = [...text.matchAll(/`([^`\n]+)`/g)].map(([, span = '']) => span);
    return spans.length > 0 || type !== 'item'
      ? spans
      : text.split(/[\s,]+/, 1).filter((word) => /[./]\w|\/$/.test(word));
  });
  return [...new Set(written.map((path) => path.trim().replaceAll('\\', '/').replace(/^\.\//, '')))].filter(Boolean);
}

function faultsOf(criteria: readonly ContractItem[]): string[] {
  if (criteria.length === 0) {
    return ['It has no criteria. Add a heading such as `## Criteria`, with items such as `- C1 The build passes.`'];
  }
  const lines = new Map<string, number>();
  return criteria.flatMap(({ id, text, line }) => {
    const first = lines.get(idKey(id));
    lines.set(idKey(id), first ?? line);
    if (first !== undefined) return [`Lines ${first} and ${line} both have the id ${code(id)}. Give each its own.`];
    return text === '' ? [`${code(id)} on line ${line} has no text. Say what must be true.`] : [];
  });
}

/** From the plainest heading that has any. Under headings in another language, ids such as `C1` still tell. */
function criteriaIn(sections: readonly Section[]): { found: Found; isHeaded: boolean } {
  const under = (keep: (section: Section) => boolean): Found => clausesOf(sections.filter(keep), 'C');
  const plain = under(({ kind, isTitled }) => kind === 'criteria' && !isTitled);
  const headed = plain.length > 0 ? plain : under(({ kind }) => kind === 'criteria');
  const listed = under(({ kind }) => kind === 'checklist');
  // The series may go on under a vaguer heading, such as "Requirements".
  const isFurther = ({ id, isNamed }: Found[number]): boolean =>
    isNamed && /^C\d/.test(idKey(id)) && !headed.some((other) => idKey(other.id) === idKey(id));
  if (headed.length > 0) return { found: [...headed, ...listed.filter(isFurther)], isHeaded: true };
  const hasIds = (found: Found): boolean => found.some(({ id, isNamed }) => isNamed && idKey(id) === 'C1');
  if (hasIds(listed)) return { found: listed, isHeaded: true };
  const unheaded = under(({ kind }) => kind === 'other');
  return { found: hasIds(unheaded) ? unheaded : listed, isHeaded: false };
}

function inOneLine({ id, text, line }: ContractItem): ContractItem {
  return { id, text: text.replaceAll('\n', ' '), line };
}

export function readForm(markdown: string): Form {
  const sections = sectionsOf(blocksOf(stripVTControlCharacters(markdown).replaceAll('\0', '')));
  const of = (wanted: SectionKind): Section[] => sections.filter(({ kind }) => kind === wanted);
  const { found, isHeaded } = criteriaIn(sections);
  const criteria = found.map((clause) => ({ ...inOneLine(clause), command: commandIn(clause.text) }));
  const conditions = clausesOf(of('conditions'), 'N').map(inOneLine);
  const deliverable = pathsIn(of('deliverable').flatMap(({ blocks }) => blocks));
  const isEvident = (isHeaded && found.some(({ isNamed }) => isNamed)) || (found.length > 0 && conditions.length > 0);
  return { criteria, conditions, deliverable, isEvident, isHeaded, faults: faultsOf(criteria) };
}
