import type { Claim, CommitClaim, CoverageClaim, UsageClaim } from '../../../model/claim.js';
import { isAsserted } from '../../assertion.js';
import type { Sentence } from '../../grammar/sentence.js';
import { findPhrase, hasPhrase, type SetPhrase } from '../../languages/set-phrases/index.js';
import { type Words, wordsOf } from '../said.js';
import { numberClaims } from './numbers.js';
import { type SentenceText, sentenceText } from './sentence-text.js';

const COMMIT_ID = /(?<![\w#-])(?=[a-f]*\d)[\da-f]{7,40}(?![\w-])/;
/** Long enough to be no chance likeness, and with a value, a list or arguments in it. */
const SNIPPET = /^(?=.{10,200}$).*\w ?(?:=|: |\([^)]|\[[^\]])/;
/** The "or" of "no migrations were created or run" denies more. That of "none, or they are listed" leaves a choice. */
const ALSO_DENIED = /^(?: [\w-]+){0,2} or(?: (?!documented|listed|described|noted)[\w-]+){1,2}(?=$|[.,;]| [-—(])/;
const PACKAGE_WORD = /^[A-Za-z][\w.-]{2,}$/;

interface Phrase {
  words: Words;
  start: number;
  end: number;
  /** The rest of the sentence. */
  around: string;
}

/** A set phrase, unless it stands in a plan, a condition or a question. */
function phraseIn(said: SentenceText, sought: SetPhrase): Phrase | null {
  const { sentence, own } = said;
  const match = findPhrase(own, sought);
  if (match === null) return null;
  const [start, end] = [match.index, match.index + match[0].length];
  const token = said.tokenAt(start);
  // That one ends its sentence with a verb of report, before which its own words look like a purpose.
  if (token?.shape === 'code' || (sought !== 'now-uses-after' && !said.isAssertedAt(start))) return null;
  return {
    words: wordsOf(sentence, sentence.tokens, token),
    start,
    end,
    around: `${own.slice(0, start)} ${own.slice(end)}`,
  };
}

function documentationClaims(said: SentenceText): Claim[] {
  return (['changelog', 'docs'] as const).flatMap((of): Claim[] => {
    const phrase = phraseIn(said, `${of}-updated`);
    if (phrase === null || hasPhrase(phrase.around, 'proviso', 'denied', 'undone', 'removed')) return [];
    return [
      { kind: 'documentation', subject: null, ...phrase.words, firm: true, of, isTicked: said.sentence.isChecked },
    ];
  });
}

function denials(said: SentenceText): Claim[] {
  const plain = ({ words, start, end }: Phrase): Words & { subject: null; firm: boolean } => {
    const around = `${said.own.slice(0, start)} ${said.own.slice(end).replace(ALSO_DENIED, '')}`;
    return { ...words, subject: null, firm: !hasPhrase(around, 'narrowed', 'proviso') };
  };
  const compatible = phraseIn(said, 'no-breaking-change');
  const scopes = (['nothing', 'no-migration'] as const).flatMap((type): Claim[] => {
    const phrase = phraseIn(said, type === 'nothing' ? 'nothing-changed' : type);
    return phrase ? [{ kind: 'scope', ...plain(phrase), assertion: { type } }] : [];
  });
  return compatible ? [{ kind: 'compatibility', ...plain(compatible) }, ...scopes] : scopes;
}

function usageClaims(said: SentenceText): UsageClaim[] {
  const before = phraseIn(said, 'now-uses');
  const phrase = before ?? phraseIn(said, 'now-uses-after');
  const token = phrase && said.tokenAt(before ? phrase.end : phrase.start - 1);
  if (!token || token.name?.type === 'path' || token.shape === 'quote') return [];
  const subject = token.name?.type === 'symbol' ? token.name.name : token.text;
  const isCode = token.name?.type === 'symbol' && (token.shape === 'code' || token.name.isCodeLike);
  return isCode || PACKAGE_WORD.test(subject) ? [{ kind: 'usage', subject, ...phrase.words, firm: true, isCode }] : [];
}

function commitClaims(said: SentenceText): CommitClaim[] {
  const phrase = phraseIn(said, 'committed');
  if (phrase === null || hasPhrase(said.own.slice(0, phrase.start), 'denied', 'former')) return [];
  const subject = COMMIT_ID.exec(said.own)?.[0] ?? null;
  return [
    { kind: 'commit', subject, ...phrase.words, firm: !hasPhrase(phrase.around.replace(/for .*/, ''), 'narrowed') },
  ];
}

function coverageClaims(said: SentenceText): CoverageClaim[] {
  const phrase = phraseIn(said, 'coverage-is');
  const percent = phrase && /^\d{1,3}(?:\.\d+)?/.exec(said.own.slice(phrase.end))?.[0];
  if (!phrase || !percent || hasPhrase(phrase.around, 'limit', 'denied')) return [];
  const before = said.own.slice(0, phrase.end);
  if (hasPhrase(said.own.slice(0, phrase.start), 'former')) return [];
  const precision = hasPhrase(before, 'about') ? 'about' : hasPhrase(before, 'at-least') ? 'at-least' : 'exact';
  const isOfPart = said.tokens.some(({ name }) => name && name.type !== 'command') || hasPhrase(phrase.around, 'part');
  return [{ kind: 'coverage', subject: null, ...phrase.words, firm: true, percent, precision, isOfPart }];
}

function snippetClaims({ sentence, tokens }: SentenceText): Claim[] {
  return tokens.flatMap((token): Claim[] => {
    const subject = token.text.replace(/\s+/g, ' ');
    if (token.shape !== 'code' || !SNIPPET.test(subject) || !isAsserted(sentence, token)) return [];
    return [{ kind: 'snippet', subject, ...wordsOf(sentence, sentence.tokens, token), firm: false }];
  });
}

const READERS = [numberClaims, snippetClaims, documentationClaims, denials, usageClaims, commitClaims, coverageClaims];

/** Numbers, and the statements that most descriptions make in much the same words. */
export function stockClaims(sentence: Sentence): Claim[] {
  // An account of the problem tells how things were.
  if (sentence.topic === 'background') return [];
  const said = sentenceText(sentence);
  return READERS.flatMap((read): Claim[] => read(said));
}
