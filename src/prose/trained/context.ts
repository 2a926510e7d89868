import type { Claim, FileClaim, SymbolClaim, TestsAddedClaim } from '../../model/claim.js';
import type { MentionContext, Named } from '../../model/report.js';
import { groupedBy } from '../../text/grouped-by.js';
import { once } from '../../text/once.js';
import { nameOf } from '../../text/paths.js';
import { leavesDoubt } from '../assertion.js';
import type { Sentence } from '../grammar/sentence.js';
import { flattened, type Token } from '../grammar/tokens.js';
import { type Candidate, nameText } from '../kinds/names.js';
import { isOfOtherThing, speaksOfNew } from '../kinds/tests-added.js';
import { takesBack } from '../kinds/undone.js';
import { atLeast, commitType, mentionSignals } from './signals.js';

type Read = Candidate<FileClaim | SymbolClaim | TestsAddedClaim>;

export const SPEAKS_OF_NEW = 'grammar: speaks of something new';

/** On each side of a mention. It keeps a long list linear. */
const MAX_NEIGHBOURS = 8;
const MAX_OTHER_MENTIONS = 5;

function namesIn(tokens: readonly Token[]): Named[] {
  return flattened(tokens).flatMap((token): Named[] =>
    token.name && token.name.type !== 'command'
      ? [{ kind: token.name.type === 'path' ? 'file' : 'symbol', subject: nameText(token) }]
      : [],
  );
}

function around<Item>(items: readonly Item[], at: number): Item[] {
  return [...items.slice(Math.max(at - MAX_NEIGHBOURS, 0), at), ...items.slice(at + 1, at + 1 + MAX_NEIGHBOURS)];
}

function keyOf({ claim, mention }: Read): string {
  return claim.kind === 'tests-added' ? claim.kind : nameOf(nameText(mention.token));
}

function neighboursOf(all: readonly Read[], at: number): Record<string, Named[]> {
  const { sentence, clause, token } = (all[at] as Read).mention;
  const others = (names: readonly Named[]): Named[] =>
    names.filter(({ subject }) => nameOf(subject) !== nameOf(nameText(token))).slice(0, 2 * MAX_NEIGHBOURS);
  const near = around(all, at).flatMap(({ mention }) => (mention.sentence === sentence ? [] : mention));
  const inList = near.filter((other) => other.sentence.list === sentence.list);
  const below = near.filter(
    (other) => other.sentence.leadIn === sentence.tokens || other.sentence.heading === sentence.tokens,
  );
  const namesOf = (mentions: typeof near): Named[] => others(namesIn(mentions.map((other) => other.token)));
  return {
    clause: others(namesIn(clause)),
    sentence: others(namesIn(sentence.tokens)),
    list: namesOf(inList),
    'list heads': namesOf(inList.filter((other) => other.sentence.tokens.slice(0, 2).includes(other.token))),
    above: others(namesIn([...sentence.leadIn, ...sentence.heading])),
    below: namesOf(below),
    report: namesOf(near),
  };
}

/** How the same name is spoken of elsewhere in the report. */
function otherMentionSignals(others: readonly Read[]): string[] {
  return [
    ...atLeast('other mentions', others.length, [1, 2, 4]),
    ...others.flatMap(({ claim, edit, mention }) => [
      `grammar elsewhere: ${edit?.action} ${edit?.role}`,
      `grammar elsewhere: ${claim.firm ? 'firm' : 'loose'}`,
      `grammar elsewhere: ${mention.sentence.topic} ${mention.sentence.place}`,
    ]),
  ];
}

/** What the report is like as a whole. */
function reportSignals(all: readonly Read[], sentences: readonly Sentence[]): string[] {
  return [
    `report type: ${commitType(sentences[0]?.source ?? '')}`,
    ...atLeast('sentences in the report', sentences.length, [2, 3, 6, 12, 24, 48]),
    ...atLeast('names in the report', all.length, [2, 4, 8, 16, 32]),
    ...(sentences.some(takesBack) ? ['grammar: the report takes something back'] : []),
  ];
}

export function contextsOf(all: readonly Read[], sentences: readonly Sentence[]): Map<Claim, MentionContext> {
  const byName = once(() => groupedBy(all, keyOf));
  const ofReport = once(() => reportSignals(all, sentences));
  return new Map(
    all.map((read, at): [Claim, MentionContext] => {
      const { claim, mention, edit, isPlain, isUndone = false } = read;
      const others = (): Read[] =>
        (byName().get(keyOf(read)) ?? []).slice(0, MAX_OTHER_MENTIONS).filter((one) => one !== read);

      const context: MentionContext = {
        isPlain: claim.firm && isPlain,
        isHedged:
          leavesDoubt(mention.sentence, mention.clause, mention.token) ||
          (claim.kind === 'tests-added' && isOfOtherThing(mention)),
        isUndone,
        signals: () => [
          ...mentionSignals(mention, edit),
          ...otherMentionSignals(others()),
          ...ofReport(),
          ...atLeast('names after it', all.length - at - 1, [1, 4, 16]),
          ...(claim.firm ? ['grammar: firm'] : []),
          ...(claim.kind === 'tests-added' && speaksOfNew(mention.clause) ? [SPEAKS_OF_NEW] : []),
          ...(isPlain ? ['grammar: plain'] : []),
          ...(isUndone ? ['grammar: undone'] : []),
        ],
        neighbours: () => neighboursOf(all, at),
        words: () =>
          flattened(mention.sentence.tokens)
            .filter(
              ({ shape, name, senses, verb, text }) =>
                shape === 'word' && !name && senses.size === 0 && !verb && /^[\w-]{4,}$/.test(text),
            )
            .slice(0, 4 * MAX_NEIGHBOURS)
            .map(({ text }) => text),
      };
      return [claim, context];
    }),
  );
}
