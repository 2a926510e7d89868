import type { ChangedFile } from '../../model/change.js';
import type { DocumentationClaim } from '../../model/claim.js';
import { ask, type Inquiry } from '../../model/facts.js';
import { withoutComments } from '../../syntax/index.js';
import { code, codeList } from '../../text/phrases.js';
import { type ClaimCheck, contradicted, type Judgement, suspect, unverifiable, verified, type Work } from '../check.js';
import { roleOf } from '../shared/changed-lines.js';
import { placesOf } from './scope/breach.js';

const CHANGELOG =
  /(?:^|\/)[._]?(?:(?:[\w.]*[-_.])?(?:change[-_]?(?:log|set)|release[-_ ]?note)s?[^/]*|(?:changes|history|news\w*|releases|unreleased)(?:\.\w+)?)(?:\/|$)/i;
/** What writes or checks a changelog is named after it. */
const TOOLING = /^\.(?:github|claude|agents?|cursor)\/|\.(?:[cm]?js|py|rb|rake|sh|go|rs)$/;
const DOCUMENTS =
  /(?:^|[/_.-])(?:docs?|documentation|wiki|guides?|man|help|website|examples?|samples?|openapi|swagger)(?:[/_.-]|$)|\.(?:txt|html?|ipynb|example|sample)$/i;
/** A line of help text, which documents a flag or a field from within the code. */
const HELP_TEXT = /\b(?:help|description|about|usage|doc)\b["']?\s*[:=(]/i;
const MAX_FILES_OPENED = 200;

function isChangelog(path: string): boolean {
  return CHANGELOG.test(path) && !TOOLING.test(path);
}

function updated(files: readonly ChangedFile[]): Judgement {
  return verified(`This change edits ${codeList(files.map(({ path }) => path))}.`, placesOf(files));
}

/** A changed file of code in which a comment or a help text changed. */
function* documentedInCode(files: readonly ChangedFile[]): Inquiry<ChangedFile | undefined> {
  const opened = files.filter((file) => roleOf(file) !== 'test').slice(0, MAX_FILES_OPENED);
  const contents = yield* ask('files', { side: 'head', paths: opened.map(({ path }) => path) });
  return opened.find(({ path, hunks }) => {
    const content = contents.get(path);
    const lines = content?.state === 'text' ? withoutComments(path, content.text) : [];
    return hunks.some(({ added }) =>
      added.some(({ line, text }) => lines[line - 1]?.trim() !== text.trim() || HELP_TEXT.test(text)),
    );
  });
}

function* judgeChangelog({ change: { files } }: Work): Inquiry<Judgement> {
  const logs = files.filter(({ path }) => isChangelog(path));
  if (logs.length > 0) return updated(logs);
  const { paths } = yield* ask('tree', 'head');
  const log = paths.find((path) => !path.includes('/') && isChangelog(path));
  const page = files.find((file) => roleOf(file) === 'docs');
  if (log)
    return contradicted(`This change does not touch ${code(log)}, or any other changelog.`, [{ path: log, line: 1 }]);
  // A project without a changelog of its own may keep one in a section of another page.
  return page
    ? suspect(`No changelog changed, though ${code(page.path)} did.`, placesOf([page]))
    : contradicted('No changelog changed.', placesOf(files));
}

function* judgeDocs({ isTicked }: DocumentationClaim, { change: { files } }: Work): Inquiry<Judgement> {
  const pages = files.filter((file) => roleOf(file) === 'docs');
  if (pages.length > 0) return updated(pages);
  const other =
    files.find(({ path, content }) => DOCUMENTS.test(path) || content === 'submodule') ??
    (yield* documentedInCode(files));
  if (other === undefined) return contradicted('No documentation changed, and no comment either.', placesOf(files));
  const reason = `No page of documentation changed. The words may mean ${code(other.path)}.`;
  return (isTicked ? suspect : unverifiable)(reason, placesOf([other]));
}

export const documentationCheck: ClaimCheck<'documentation'> = {
  kind: 'documentation',
  about: 'The changelog or the documentation changed, where the report or a ticked box says so.',
  judge: (claim, work) => (claim.of === 'changelog' ? judgeChangelog(work) : judgeDocs(claim, work)),
};
