import type { CriterionClaim } from '../model/claim.js';
import type { ContractItem } from '../model/contract.js';
import type { ReportText } from '../model/report.js';
import { type Block, blocksOf, linesOf } from './blocks.js';
import { idKey, leadingId } from './criterion-id.js';
import { citationsIn, MAX_CITATIONS, markOf } from './mark-words.js';

const BEFORE_ID = /^(?:(?:[-*+]|\d{1,3}[.)]) +|\| *)?(?:[✅✓✔❌✗✘]\uFE0F? *)?(?:\W{0,3}(?:PASS|FAIL)(?:ED)?\W{1,5})?/u;
const OFFERS_EVIDENCE = /^\W{0,4}(?:evidence|proof|where|location)\W{0,4}:/i;
const NEXT_ON_LINE = /[,;.·] (?=[A-Z]{1,8}-?\d{1,4}:? (?:PASS|FAIL))/;

interface Entry {
  key: string;
  /** The line that starts with the id. */
  first: string;
  /** What follows the id, with the lines that are nested in it. */
  rest: string;
  line: number;
  block: Block;
}

/** A block's lines, and the parts of a line such as `C1 PASS a.js:1, C2 FAIL`. */
function statementsOf(block: Block): { text: string; line: number }[] {
  return linesOf(block).flatMap(({ text, line }) => text.split(NEXT_ON_LINE).map((part) => ({ text: part, line })));
}

/** Whether a block goes on with an entry. One that is a paragraph takes in a list, or a paragraph that offers evidence. */
function continues({ block: opening }: Entry, { type, depth, text }: Block): boolean {
  if (type === 'heading') return false;
  if (opening.type === 'heading') return true;
  if (opening.depth === 0 && depth === 0) return opening.type === 'paragraph' && OFFERS_EVIDENCE.test(text);
  return depth > opening.depth - Number(type !== 'item');
}

function entriesOf(blocks: readonly Block[], keys: ReadonlySet<string>): Entry[] {
  const entries: Entry[] = [];
  let open: Entry | undefined;
  for (const block of blocks) {
    if (open && !continues(open, block)) open = undefined;
    for (const { text, line } of statementsOf(block)) {
      const named = leadingId(text.replace(BEFORE_ID, ''));
      if (named && keys.has(idKey(named.id))) {
        open = { key: idKey(named.id), first: text, rest: named.rest, line, block };
        entries.push(open);
      } else if (open) {
        open.rest += ` ${text}`;
      }
    }
  }
  return entries;
}

function claimsIn({ text, origin }: ReportText, criteria: ReadonlyMap<string, ContractItem>): CriterionClaim[] {
  const blocks = blocksOf(text).filter(({ quoted }) => !quoted);
  const claims = entriesOf(blocks, new Set(criteria.keys())).map(({ key, first, rest, line, block }) => {
    const claim: CriterionClaim = {
      kind: 'criterion',
      subject: criteria.get(key)?.id ?? key,
      text: first,
      line,
      origin,
      firm: true,
      mark: markOf(first, rest),
      citations: citationsIn(rest),
    };
    return { claim, isCode: block.type === 'code' };
  });
  const marked = claims.filter(({ claim }) => claim.mark !== 'none');
  // Lines in a code block are an example or a log, unless the report has no others.
  const own = marked.filter(({ isCode }) => !isCode);
  return (own.length > 0 ? own : marked).map(({ claim }) => claim);
}

export interface Marks {
  /** One for each criterion, in the contract's order. */
  claims: CriterionClaim[];
  /** The texts that hold the marks: the completion report proper. */
  sources: ReportText[];
}

/** Reads the report's line for each criterion. A FAIL anywhere outranks a PASS. */
export function readMarks(criteria: readonly ContractItem[], texts: readonly ReportText[]): Marks {
  const byKey = new Map(criteria.map((criterion) => [idKey(criterion.id), criterion]));
  const ordered = texts.toSorted((one, other) => Number(other.path !== null) - Number(one.path !== null));
  const found = new Map<string, CriterionClaim>();
  const sources = new Set<ReportText>();
  for (const text of ordered) {
    for (const claim of claimsIn(text, byKey)) {
      const earlier = found.get(claim.subject);
      if (earlier === undefined || (earlier.mark === 'pass' && claim.mark === 'fail')) {
        found.set(claim.subject, claim);
        sources.add(text);
      } else if (earlier.citations.length < MAX_CITATIONS) {
        earlier.citations.push(...claim.citations);
      }
    }
  }
  const origin = ordered[0]?.origin ?? 'text';
  const claims = criteria.map(({ id, text }): CriterionClaim => {
    const said = { kind: 'criterion', subject: id, text: `${id} ${text}`, line: 1, origin, firm: true } as const;
    return found.get(id) ?? { ...said, mark: 'none', citations: [] };
  });
  return { claims, sources: [...sources] };
}
