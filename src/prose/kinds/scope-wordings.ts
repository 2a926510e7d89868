import type { Wording } from '../grammar/pattern.js';

export interface ScopeWording extends Wording {
  says: 'only' | 'untouched' | 'only-kind' | 'untouched-kind' | 'no-new-dependencies' | 'file-count';
  /** Often meant of less than the whole change. */
  isLoose?: true;
}

/** Words that add nothing: "this PR is a", "files were". */
const IDLE =
  'self|pronoun|be|perfect|adverb|determiner|indefinite|file|edit|plain|object-after|subject-after|of-after|MARK|#there-is|#touch*';
const TOUCH = 'verb=#touch';
const PATHS = 'paths=PATH|JOINT+';
const NOT = `^ ${IDLE} not|none ${IDLE}`;
const CODE_OR_TESTS = 'kind=source|test|existing+';
const ADDED = 'add|proviso|be|perfect|subject-after|object-after|edit|#idle*';
const DEPENDENCIES = 'kind=new|#third-party|#runtime* kind=dependency&#dependency';

export const SCOPE_WORDINGS: readonly ScopeWording[] = [
  {
    says: 'no-new-dependencies',
    pattern: `${NOT} new ${DEPENDENCIES} ${ADDED} $`,
    example: 'No new third-party libraries were added',
  },
  { says: 'no-new-dependencies', pattern: `${NOT} new ${DEPENDENCIES} or`, example: 'No new dependencies or settings' },
  {
    says: 'no-new-dependencies',
    pattern: `${NOT} ${DEPENDENCIES} be|perfect* add|edit ${ADDED} $`,
    example: 'No dependency changes',
  },
  {
    says: 'no-new-dependencies',
    pattern: `${NOT} add determiner? ${DEPENDENCIES} new? $`,
    example: 'I did not add any new dependencies',
  },
  {
    says: 'no-new-dependencies',
    pattern: `^ ${IDLE} add none ${DEPENDENCIES} $`,
    example: 'This PR adds no new dependencies',
  },
  {
    says: 'no-new-dependencies',
    pattern: `^ LEAD* past !VERB* 'without' add? determiner? new ${DEPENDENCIES} $`,
    example: 'Implemented it without adding new dependencies',
  },
  {
    says: 'no-new-dependencies',
    pattern: `^ new|add ${DEPENDENCIES} subject-after|add? none $`,
    example: '新しい依存関係はありません',
  },
  {
    says: 'no-new-dependencies',
    pattern: 'not|none add? WORD? new|add WORD? dependency&#dependency',
    example: 'The server has no new dependencies',
    isLoose: true,
  },
  {
    says: 'no-new-dependencies',
    pattern: 'not|none add dependency&#dependency new',
    example: 'Ngoài zod, không thêm thư viện mới',
    isLoose: true,
  },

  {
    says: 'only',
    pattern: `^ none #other file&#file be|perfect* ${TOUCH} except? paths=PATH|JOINT* $`,
    example: 'No other files were changed',
  },
  {
    says: 'only',
    pattern: `${NOT} ${TOUCH} determiner? #other file&#file $`,
    example: 'I did not touch any other files',
  },
  { says: 'only', pattern: `^ unchanged #outside of? ${PATHS} $`, example: 'No changes outside `src/`' },
  {
    says: 'only',
    pattern: `^ none file? be|perfect|#touch* #outside of? ${PATHS} be|perfect|#touch* $`,
    example: 'Nothing outside `src/` was changed',
  },
  { says: 'only', pattern: `^ none 'else' be|perfect* ${TOUCH} $`, example: 'Nothing else changed', isLoose: true },

  { says: 'untouched', pattern: `^ ${IDLE} not ${TOUCH} determiner? ${PATHS} $`, example: 'I did not touch `b.js`' },
  { says: 'untouched', pattern: `^ ${IDLE} negative ${PATHS} $`, example: '没有动 `a.js`' },
  {
    says: 'untouched',
    pattern: `^ ${IDLE} ${PATHS} ${IDLE} keep? unchanged|negative $`,
    example: '`b.js` is unchanged',
  },
  { says: 'untouched', pattern: `^ ${IDLE} ${PATHS} ${IDLE} not be? ${TOUCH} $`, example: '`b.js` was not edited' },
  { says: 'untouched', pattern: `^ ${IDLE} keep ${PATHS} unchanged $`, example: 'I left `b.js` untouched' },
  { says: 'untouched', pattern: `^ unchanged ${IDLE} to|in? ${PATHS} $`, example: 'No changes to `b.js`' },
  {
    says: 'untouched',
    pattern: `^ LEAD* past !VERB* 'without' ${TOUCH} ${PATHS} $`,
    example: 'Fixed the total without touching `b.js`',
  },

  {
    says: 'untouched-kind',
    pattern: `${NOT} ${CODE_OR_TESTS} file? be|perfect* #touch|edit be|proviso|#idle* $`,
    example: 'No code changes',
  },
  {
    says: 'untouched-kind',
    pattern: `^ ${IDLE} not ${TOUCH} determiner? ${CODE_OR_TESTS} file? $`,
    example: 'I did not change any tests',
  },
  {
    says: 'untouched-kind',
    pattern: `^ unchanged to|in determiner? ${CODE_OR_TESTS} file? $`,
    example: 'No changes to production code',
  },
  {
    says: 'untouched-kind',
    pattern: `^ 'the'? ${CODE_OR_TESTS} file? be|subject-after* unchanged|negative $`,
    example: 'The tests are unchanged',
  },
  {
    says: 'untouched-kind',
    pattern: '^ determiner kind=test be unchanged $',
    example: 'Its tests are unchanged',
    isLoose: true,
  },

  {
    says: 'file-count',
    pattern: `^ LEAD|whole|#there-is* ${TOUCH} whole|only|indefinite* count=COUNT classifier? #file $`,
    example: 'Changed a single file',
  },
  {
    says: 'file-count',
    pattern: `^ LEAD|whole|#there-is* count=COUNT classifier? #file be|perfect* ${TOUCH} $`,
    example: '3 files changed',
  },
  { says: 'file-count', pattern: "^ 'files' 'changed' count=COUNT $", example: 'Files changed 3' },

  { says: 'only-kind', pattern: `^ ${IDLE} kind=#only-kind edit|'pr'? $`, example: 'This is a docs-only change' },
  {
    says: 'only-kind',
    pattern: `^ ${IDLE} kind=docs&!#remark&!NAME|test ${IDLE} only ${IDLE} $`,
    example: 'Documentation changes only',
  },
  {
    says: 'only-kind',
    pattern: `^ ${IDLE} only ${IDLE} kind=docs&!#remark&!NAME|test ${IDLE} $`,
    example: 'Only the tests changed',
  },

  {
    says: 'only',
    pattern: `^ ${IDLE} only ${IDLE} to|in? ${PATHS} kind=determiner|test|docs* ${IDLE} ASIDE? $`,
    example: 'Only `a.js` and `b.js` changed',
  },
  { says: 'only', pattern: `^ ${IDLE} ${PATHS} ${IDLE} only ${IDLE} $`, example: '`a.js` is the only file changed' },
];
