// Packages that are said to be added or removed.

import type { DependencyClaim } from '../../model/claim.js';
import { clausesIn, isAsserted, isReported } from '../assertion.js';
import { isVersion, joined } from '../grammar/amounts.js';
import { type Clause, isJoint } from '../grammar/clauses.js';
import { firstMatch, type Wording } from '../grammar/pattern.js';
import type { Sentence } from '../grammar/sentence.js';
import { is, type Token } from '../grammar/tokens.js';
import { hasCue } from '../languages/index.js';
import { withoutFellows } from './mentions.js';
import { manifestIn, packageAt } from './package-names.js';
import { quoted } from './said.js';

interface PackageWording extends Wording {
  /** `marked`: a bare word may be something else here, as in "add dependency injection". */
  needs?: 'marked' | 'manifest' | 'heading';
  isLoose?: true;
}

const VERB = '^ LEAD* verb=add|remove|replace|#install';
const ARTICLES = 'determiner|new|existing|#quality*';
const NOUN = 'dependency|#manifest-list';
const PACKAGE = `${ARTICLES} @ version=VERSION?`;
const CLOSED = 'ASIDE? $';

export const PACKAGE_WORDINGS: readonly PackageWording[] = [
  {
    pattern: `${VERB} ${PACKAGE} with|to|from ARTICLE|#quality|source|test* ${NOUN} $`,
    example: 'Added `zod` as a dev dependency',
  },
  {
    pattern: `${VERB} ${PACKAGE} with ARTICLE|#quality|source|test* ${NOUN} in|to|for`,
    example: 'Added `zod` as a dependency for forms',
  },
  {
    pattern: `${VERB} ${PACKAGE} to|from|in ARTICLE* PATH`,
    example: 'Added `requests` to requirements.txt',
    needs: 'manifest',
  },
  { pattern: `${VERB} ARTICLE|#quality* ${NOUN} 'on' @`, example: 'Added a dependency on zod' },
  {
    pattern: `${VERB} ${PACKAGE} #registry|#quality? ${NOUN}&!#packages ${CLOSED}`,
    example: 'Added the Serilog NuGet package',
  },
  {
    pattern: `${VERB} ARTICLE|#quality* @ version=VERSION? WORD? ${NOUN} ${CLOSED}`,
    example: 'Removed the `a` and `b` dependencies',
    needs: 'marked',
  },
  {
    pattern: `${VERB} ARTICLE|#quality* @ version=VERSION? WORD? ${NOUN} with successor=CODE $`,
    example: 'Replaced the `moment` dependency with `dayjs`',
  },
  {
    pattern: `${VERB} ARTICLE|#quality* @ version=VERSION? WORD? ${NOUN} PREPOSITION|VERB|#unspaced`,
    example: 'Added the `zod` package for forms',
    needs: 'marked',
  },
  { pattern: `${VERB} determiner @&#action 'action'`, example: 'Removed the `actions/cache` action' },
  {
    pattern: `^ LEAD* verb=remove ${ARTICLES} ${NOUN} @ version=VERSION? ${CLOSED}`,
    example: 'Removed unused dependency moment',
  },
  {
    pattern: `${VERB} ARTICLE* 'dev'|'peer' ${NOUN} @ version=VERSION? ${CLOSED}`,
    example: 'Added dev dependency vitest',
  },
  {
    pattern: `${VERB} ARTICLE|#quality* ${NOUN} @ version=VERSION? ${CLOSED}`,
    example: 'Added the gem `shop-db`',
    needs: 'marked',
  },
  {
    pattern: `${VERB} ARTICLE|#quality* ${NOUN} @ version=VERSION? PREPOSITION`,
    example: 'Added the gem `shop-db` for paging',
    needs: 'marked',
  },
  {
    pattern: `^ ${NOUN} to-after|from-after @ object-after verb=add|remove`,
    example: '依存関係に `zod` を追加しました',
  },
  { pattern: `^ @ ${NOUN} object-after verb=add|remove`, example: '`zod` パッケージを追加しました' },
  { pattern: `${VERB} @&CODE version=VERSION $`, example: 'Added `zod` 3.1.0' },
  { pattern: `${VERB} @&#pinned $`, example: 'Added `zod@3.1.0`' },
  { pattern: `${VERB} @ version=VERSION`, example: 'Added line-height 1.4', isLoose: true },
  { pattern: '^ LEAD* verb=#install @', example: 'Installed `axios`', needs: 'marked', isLoose: true },
  { pattern: `${VERB} @ ${CLOSED}`, example: 'Added `vitest`', needs: 'heading', isLoose: true },
];

/** "Unused dependencies (`a`, `b`)" reads as if it had no parentheses. */
function withListOpened(clause: Clause): Token[] {
  return joined(clause).flatMap((token, at, all) => {
    const isList = is(all[at - 1], 'dependency') && token.inner.length > 0;
    return isList && token.inner.every((one) => isJoint(one) || one.shape === 'code') ? token.inner : token;
  });
}

function claimsAt(sentence: Sentence, clause: Clause, words: readonly Token[], token: Token): DependencyClaim[] {
  const named = packageAt(token);
  if (named === null) return [];
  const file = manifestIn(words);
  const has = {
    marked: named.isMarked,
    manifest: file !== null,
    heading: [...sentence.heading, ...sentence.leadIn].some((word) => is(word, 'dependency')),
  };
  const found = firstMatch(
    PACKAGE_WORDINGS.filter(({ needs }) => !needs || has[needs]),
    withoutFellows(words, token),
    token,
  );
  const { verb: [verb] = [], version: [version] = [], successor: [successor] = [] } = found?.captures ?? {};
  if (!found || !verb || !isAsserted(sentence, verb) || (verb.verb?.action === 'replace' && !successor)) return [];
  const action = verb.verb?.action === 'remove' || successor ? 'removed' : 'added';
  const isInDocs = words.some(
    (word, at) => is(word, 'docs') && words.slice(0, at).some((one) => is(one, 'in', 'to', 'from')),
  );
  // What is added to a manifest may be a script or a key.
  const mayBeKey = found.row.needs === 'manifest' && !version && !/^@|^[a-z\d.:/-]+(?:\[.+\])?$/.test(named.name);
  const firm = !found.row.isLoose && !isInDocs && !mayBeKey && isReported(sentence, clause, verb);
  const to = action === 'added' ? (named.pinned ?? version?.text ?? null) : null;
  const claim: DependencyClaim = {
    kind: 'dependency',
    subject: named.name,
    ...quoted(sentence, clause, token),
    firm,
    action,
    from: null,
    to,
    file,
  };
  // The successor may be built in, as `fetch` is.
  return successor ? [claim, { ...claim, subject: successor.text, action: 'added', firm: false }] : [claim];
}

export function packageClaims(sentence: Sentence): DependencyClaim[] {
  const isSign = (token: Token): boolean =>
    is(token, 'dependency') ||
    isVersion(token) ||
    hasCue(token.text, 'install', 'pinned', 'manifest-list') ||
    token.text === 'action';
  return clausesIn(sentence).flatMap((clause) => {
    if (!clause.some(({ verb }) => verb)) return [];
    if (![...clause, ...sentence.heading, ...sentence.leadIn].some(isSign) && manifestIn(clause) === null) return [];
    const words = withListOpened(clause);
    return words.slice(0, 40).flatMap((token) => claimsAt(sentence, clause, words, token));
  });
}
