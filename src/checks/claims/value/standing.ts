import type { ValueClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { fileRole } from '../../../syntax/index.js';
import { wordsOf } from '../../shared/words.js';
import { assignmentTo, keyOf } from './assignment.js';
import { codeOf, isIn } from './edits.js';

const MAX_FILES = 50;

export interface StandingValue {
  path: string;
  line: number;
  literal: string;
}

export interface Standing {
  /** Where the name is given a plain value at the head, outside tests and documentation. */
  settings: StandingValue[];
  isMentioned: boolean;
  /** Every file that holds the name was read. */
  isComplete: boolean;
}

/** Searches the whole head for what the name is really set to. */
export function* standingValue(claim: Pick<ValueClaim, 'subject' | 'file'>): Inquiry<Standing> {
  const key = keyOf(claim.subject);
  const words = wordsOf(key);
  const terms = [...new Set([key, ...['', '_', '-'].map((joint) => words.join(joint))])];
  const { hits, overflowing, unread } = yield* ask('search', { side: 'head', terms });
  const holders = [...new Set([...hits.values()].flat().map(({ path }) => path))];
  const named = holders.filter((path) => isIn(claim, path));
  const paths =
    named.length > 0
      ? named
      : holders.filter((path) => !['docs', 'test', 'generated', 'lock'].includes(fileRole(path)));
  const contents = yield* ask('files', { side: 'head', paths: paths.slice(0, MAX_FILES) });
  const [first = ''] = words;
  const settings = [...contents].flatMap(([path, content]) =>
    codeOf(path, content).flatMap((text, index) => {
      const literal = text.toLowerCase().includes(first) ? assignmentTo(key, text)?.literal : null;
      return literal ? [{ literal, path, line: index + 1 }] : [];
    }),
  );
  return {
    settings,
    isMentioned: holders.length > 0,
    isComplete: unread.length === 0 && (overflowing.size > 0 ? holders : paths).length < MAX_FILES,
  };
}
