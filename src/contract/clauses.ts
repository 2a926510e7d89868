import type { ContractItem } from '../model/contract.js';
import { type Block, linesOf } from './blocks.js';
import { idKey, leadingId, withoutCheckbox } from './criterion-id.js';
import type { Section } from './sections.js';

interface Draft {
  id: string | null;
  /** With its line breaks. */
  text: string;
  line: number;
  isHeading: boolean;
}

type IdReader = (line: string) => ReturnType<typeof leadingId>;

function prefixOf(id: string): string {
  return /^[a-z]+/i.exec(id)?.[0].toUpperCase() ?? '';
}

/** `UTF-8` or `S3` may start a sentence. An id belongs to a series: it has the usual letter, is a first, or has kin. */
function idReader(sections: readonly Section[], letter: string): IdReader {
  const ids = sections
    .flatMap(({ blocks }) => blocks.flatMap(linesOf))
    .flatMap(({ text }) => leadingId(text)?.id ?? []);
  const seen = new Set<string>();
  const series = new Set([letter]);
  for (const id of new Set(ids)) {
    if (seen.has(prefixOf(id)) || /^[A-Z]+\W?0*1$/.test(id)) series.add(prefixOf(id));
    seen.add(prefixOf(id));
  }
  return (line) => {
    const named = leadingId(line);
    return named && series.has(prefixOf(named.id)) ? named : null;
  };
}

/** One draft for each item, row or line with an id; whatever is nested in one belongs to its text. */
function draftsOf(blocks: readonly Block[], readId: IdReader): Draft[] {
  const drafts: Draft[] = [];
  for (const block of blocks.filter(({ type, quoted }) => type !== 'header-row' && !quoted)) {
    const last = drafts.at(-1);
    const isNested = block.depth > (block.type === 'item' ? 1 : 0) || last?.isHeading === true;
    if (block.type === 'code') {
      if (last?.text.replaceAll('*', '').endsWith(':') && !/[`\n]/.test(block.text)) last.text += ` \`${block.text}\``;
      continue;
    }
    let draft = isNested ? last : undefined;
    for (const [offset, { text, line }] of linesOf(block).entries()) {
      const named = offset === 0 || (block.type === 'paragraph' && !isNested) ? readId(text) : null;
      // An item without an id that holds items with ids only groups them.
      if (named && isNested && drafts.at(-1)?.id === null) drafts.pop();
      if (named || (offset === 0 && !isNested && block.type !== 'paragraph')) {
        draft = {
          id: named?.id ?? null,
          text: named?.rest ?? withoutCheckbox(text),
          line,
          isHeading: block.type === 'heading',
        };
        drafts.push(draft);
      } else if (draft) {
        draft.text += `\n${text}`;
      }
    }
  }
  return drafts;
}

/** The clauses of some sections, with their line breaks. One without an id gets `letter` and its position. */
export function clausesOf(sections: readonly Section[], letter: string): (ContractItem & { isNamed: boolean })[] {
  const readId = idReader(sections, letter);
  const groups = sections.map(({ blocks }) => draftsOf(blocks, readId));
  // Beside lists with ids, a list without any is commentary.
  const named = groups.filter((drafts) => drafts.some(({ id }) => id !== null));
  const drafts = (named.length > 0 ? named : groups).flat();
  const taken = new Set(drafts.map(({ id }) => idKey(id ?? '')));
  let number = 0;
  return drafts.map(({ id, text, line }, index) => {
    if (id === null) {
      number = Math.max(number, index) + 1;
      while (taken.has(`${letter}${number}`)) number += 1;
    }
    return { id: id ?? `${letter}${number}`, text: text.trim(), line, isNamed: id !== null };
  });
}
