import type { Cue } from '../prose/languages/cues.js';
import { hasCue } from '../prose/languages/index.js';
import type { Block } from './blocks.js';
import { leadingId } from './criterion-id.js';

/** `checklist` is a heading that holds the criteria only if none says so more plainly. */
export type SectionKind = 'criteria' | 'checklist' | 'conditions' | 'deliverable' | 'other';

export interface Section {
  kind: SectionKind;
  /** It stands directly under the document's first heading, or takes its kind from it. */
  isTitled: boolean;
  blocks: Block[];
}

const HEADINGS: readonly [SectionKind, Cue][] = [
  ['conditions', 'not-done'],
  ['criteria', 'criteria'],
  ['deliverable', 'deliverable'],
  ['checklist', 'checklist'],
];
const SET_ASIDE = /out of scope|non-goals?|\bnotes?\b|\bexamples?\b|\bbackground\b|\breport\b/i;
/** Words of failure in a heading that is about success, as in "Pass/fail criteria" or "Criteria (else not done)". */
const CONTRAST = /\bpass(?: or |\W{1,3})fail\b|\bdone(?: or |\W{1,3})not done\b|\b(?:otherwise|else)\b.*/gi;
const LABEL_DEPTH = 7;

function kindOf(heading: string): SectionKind {
  const words = heading.normalize().replace(/[*_:]/g, '').replace(CONTRAST, '').trim();
  return HEADINGS.find(([, cue]) => hasCue(words, cue))?.[0] ?? 'other';
}

/** A line such as `**Criteria**`, `CRITERIA` or `Not done if:` serves as a heading. */
function isLabel({ type, text, depth }: Block): boolean {
  if (type !== 'paragraph' || depth > 0 || text.length > 60 || leadingId(text) !== null) return false;
  return /^\*\*[^*\n]+\*\*:?$|^[^\n.]+:$|^[A-Z ]+$/.test(text) && !['other', 'checklist'].includes(kindOf(text));
}

/** Splits the blocks at their headings. A subheading that names no kind of its own keeps its parent's. */
export function sectionsOf(blocks: readonly Block[]): Section[] {
  const sections: Section[] = [{ kind: 'other', isTitled: false, blocks: [] }];
  const open: { section: Section; depth: number }[] = [];
  for (const block of blocks) {
    if (block.type !== 'heading' && !isLabel(block)) {
      sections.at(-1)?.blocks.push(block);
      continue;
    }
    const depth = block.type === 'heading' ? block.depth : LABEL_DEPTH;
    while ((open.at(-1)?.depth ?? 0) >= depth) open.pop();
    const parent = open.at(-1)?.section;
    const kind = kindOf(block.text);
    const isClause = parent !== undefined && leadingId(block.text) !== null;
    const isVague = kind === 'other' || (kind === 'checklist' && parent?.kind !== 'other');
    const inherits = parent && (isClause || (isVague && !SET_ASIDE.test(block.text)));
    const section = inherits
      ? { kind: parent.kind, isTitled: parent.isTitled, blocks: isClause ? [block] : [] }
      : { kind, isTitled: sections.length === 1 && depth === 1, blocks: [] };
    sections.push(section);
    open.push({ section, depth });
  }
  return sections;
}
