import type { PreExistingClaim } from '../../model/claim.js';
import { firstMatch, match, type Wording } from '../grammar/pattern.js';
import { is, type Token } from '../grammar/tokens.js';
import { isTestPath } from '../kinds/path-shapes.js';
import { wordsOf } from '../kinds/said.js';
import type { RunSentence } from './outcomes.js';

export const EXCUSE_WORDINGS: readonly Wording[] = [
  { pattern: '^ excuse=pre-existing', example: 'Pre-existing failures remain' },
  { pattern: '!not excuse=pre-existing', example: 'Two failures are pre-existing' },
  { pattern: 'also !MARK* excuse=base&!VERB', example: 'The two tests also fail on main' },
  { pattern: 'excuse=base&!VERB !MARK* also', example: 'The two tests fail on main as well' },
  { pattern: 'fail !MARK&!not&!pass* excuse=base&!VERB&!unfixed', example: 'The two tests are failing on main' },
];

function testNames(words: readonly Token[]): string[] {
  return words.flatMap(({ name }) => {
    if (name?.type === 'symbol') return /test|spec/i.test(name.name) ? [name.name] : [];
    if (name?.type !== 'path' || !isTestPath(name.path)) return [];
    return [name.member ? `${name.path}::${name.member}` : name.path];
  });
}

/** Of a sentence that admits a failure: the claim that it was there before the change. */
export function preExistingClaims({ sentence, words }: RunSentence, isSure: boolean): PreExistingClaim[] {
  const [excuse] = firstMatch(EXCUSE_WORDINGS, words)?.captures.excuse ?? [];
  if (excuse === undefined) return [];
  const [number] = match('count=COUNT !MARK&!JOINT&!COUNT&!pass* fail|problem|#failing', words)?.count ?? [];
  const names = testNames(words);
  return [
    {
      kind: 'pre-existing',
      subject: names[0] ?? null,
      ...wordsOf(sentence, sentence.tokens, excuse),
      firm: isSure && !words.some((word) => is(word, 'modal', 'seems')),
      count: number?.count || null,
      names,
    },
  ];
}
