import type { ReportOrigin } from '../../model/report.js';
import { shortened } from '../../text/phrases.js';
import type { Name } from '../grammar/names.js';
import type { Token } from '../grammar/tokens.js';
import { isJoint } from './clauses.js';
import type { Phrase } from './phrases.js';
import type { Segment, Sentence } from './sentence.js';
import type { Clause } from './stance.js';

const MAX_QUOTE = 240;

export interface Words {
  text: string;
  line: number;
  origin: ReportOrigin;
}

/** The author's words from the first to the last of `tokens`. A long stretch is cut so that `focus` stays in it. */
export function wordsOf(sentence: Sentence, tokens: readonly Token[], focus: Token | undefined = tokens[0]): Words {
  const first = tokens.find((token) => !isJoint(token))?.start ?? 0;
  const end = tokens.findLast((token) => !isJoint(token))?.end ?? first;
  const isFar = focus !== undefined && focus.end - first > MAX_QUOTE;
  const start = isFar ? focus.start : first;
  const text = sentence.source.slice(start, Math.min(end, start + 2 * MAX_QUOTE)).replace(/\s+/g, ' ');
  return {
    text: shortened(isFar ? `…${text}` : text, MAX_QUOTE),
    line: sentence.line + (focus?.row ?? 0),
    origin: sentence.origin,
  };
}

/** A clause, with all that surrounds it. */
export interface Frame {
  sentence: Sentence;
  segment: Segment;
  clause: Clause;
}

export function framesOf(sentence: Sentence): Frame[] {
  return sentence.segments.flatMap((segment) => segment.clauses.map((clause) => ({ sentence, segment, clause })));
}

/** A name, in the phrase that holds it. */
export interface Mention<Type extends Name['type']> extends Frame {
  phrase: Phrase;
  token: Token;
  name: Extract<Name, { type: Type }>;
  isApposed: boolean;
}

export function mentionsIn<Type extends Name['type']>(frame: Frame, type: Type): Mention<Type>[] {
  return frame.clause.phrases.flatMap((phrase) =>
    [...phrase.words, ...phrase.apposed].flatMap((token, index) => {
      if (token.name?.type !== type) return [];
      const { sentence, segment, clause } = frame;
      return [
        {
          sentence,
          segment,
          clause,
          phrase,
          token,
          name: token.name as Extract<Name, { type: Type }>,
          isApposed: index >= phrase.words.length,
        },
      ];
    }),
  );
}

/** A clause alone may not show what it claims: a label needs its description, an item its whole line. */
export function quoted({ sentence, clause }: Frame, focus?: Token): Words {
  const standsAlone =
    clause.verb !== null && (clause.link === 'main' || clause.link === 'joined') && clause.phrases.length > 0;
  return wordsOf(sentence, standsAlone ? clause.tokens : sentence.tokens, focus ?? clause.tokens[0]);
}

/** The file in which a clause says that something happened. */
export function placeOf(frame: Frame, roles: readonly Phrase['role'][]): string | null {
  const files = mentionsIn(frame, 'path').filter(({ name, phrase }) => name.isFile && roles.includes(phrase.role));
  return files.length === 1 ? (files[0]?.name.path ?? null) : files.length === 0 ? frame.segment.context.file : null;
}
