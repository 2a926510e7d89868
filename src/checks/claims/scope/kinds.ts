import { type ChangedFile, removedLines } from '../../../model/change.js';
import type { Inquiry } from '../../../model/facts.js';
import { type Judgement, unverifiable, verified, type Work } from '../../check.js';
import { roleOf } from '../../shared/changed-lines.js';
import { breach, isByProduct, placesOf, touchedFiles } from './breach.js';
import { substances } from './substance.js';

const DOCS_FOLDER =
  /(^|\/)(docs?|documentation|website|site|examples?|samples?)\/|(^|\/)(mkdocs|\.readthedocs|book)\.\w+$/i;
const TOOLING_FOLDER = /(^|\/)(\.[\w-]+|scripts?|tools?|bench(es|marks?)?|ci|build)\//;
const PAGE_OR_SAMPLE = /\.(txt|html?|s?css|example|sample|template)$|\.stories\.\w+$|(^|\/)[^./]*$/;
const DOCS_TOOL = /(?<![a-z])(docs?|pages|c?spell\w*|markdown\w*)(?![a-z])/i;

/** Code that everybody would call so: not a documentation site's, an example or a build script. */
export function isProductCode(file: ChangedFile): boolean {
  return roleOf(file) === 'source' && ![PAGE_OR_SAMPLE, DOCS_FOLDER, TOOLING_FOLDER].some((one) => one.test(file.path));
}

/** What neither is documentation nor helps to build or check it. */
function isBeyondDocs(file: ChangedFile): boolean {
  const role = roleOf(file);
  if (isByProduct(file) || DOCS_FOLDER.test(file.path) || DOCS_TOOL.test(file.path)) return false;
  return role === 'source' || role === 'config' ? !PAGE_OR_SAMPLE.test(file.path) && !file.path.startsWith('.') : true;
}

function within(reason: string, { change }: Work): Judgement {
  return change.files.length === 0 ? unverifiable('No file changed at all.') : verified(reason, placesOf(change.files));
}

export function* judgeOnlyDocs(work: Work): Inquiry<Judgement> {
  const others = touchedFiles(work).filter((file) => roleOf(file) !== 'docs' && roleOf(file) !== 'asset');
  const substance = yield* substances(others);
  const outside = others.filter((file) => substance(file) !== 'comments');
  if (outside.length === 0)
    return within(`Only documentation ${others.length > 0 ? 'and comments ' : ''}changed.`, work);
  return breach(outside, work, (file) => isBeyondDocs(file) && ['code', 'tests'].includes(substance(file)));
}

export function* judgeOnlyTests(work: Work): Inquiry<Judgement> {
  const others = touchedFiles(work).filter((file) => roleOf(file) !== 'test');
  const substance = yield* substances(others.filter((file) => roleOf(file) === 'source'));
  const outside = others.filter((file) => roleOf(file) !== 'source' || substance(file) !== 'tests');
  if (outside.length === 0) return within('Only tests changed.', work);
  return breach(outside, work, (file) => isProductCode(file) && ['code', 'wording'].includes(substance(file)));
}

export function* judgeSourceUntouched(work: Work): Inquiry<Judgement> {
  const sources = touchedFiles(work).filter((file) => roleOf(file) === 'source');
  const substance = yield* substances(sources);
  const outside = sources.filter((file) => substance(file) !== 'comments' && substance(file) !== 'tests');
  if (outside.length > 0) return breach(outside, work, (file) => isProductCode(file) && substance(file) === 'code');
  const reason =
    sources.length === 0 ? 'No source file changed.' : 'In source files only comments, layout or tests changed.';
  return verified(reason, placesOf(work.change.files));
}

export function* judgeTestsUntouched(work: Work): Inquiry<Judgement> {
  const tests = touchedFiles(work).filter((file) => roleOf(file) === 'test');
  if (tests.length === 0) return verified('No test file changed.', placesOf(work.change.files));
  const substance = yield* substances(tests);
  // "The tests are unchanged" is mostly said of those that were there.
  const addsTests = work.reading.claims.some(({ kind }) => kind === 'tests-added');
  const altersTests = (file: ChangedFile): boolean =>
    file.status !== 'added' && (removedLines(file).length > 0 || !addsTests);
  return breach(tests, work, (file) => altersTests(file) && ['code', 'wording'].includes(substance(file)));
}
