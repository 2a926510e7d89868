import type { ChangedFile } from '../../../model/change.js';
import { counted } from '../../../text/phrases.js';
import { contradicted, type Judgement, unverifiable, verified, type Work } from '../../check.js';
import { roleOf } from '../../shared/changed-lines.js';
import { claimedFiles } from '../../shared/claimed-files.js';
import { isByProduct, placesOf } from './breach.js';

/** Groups that an author may leave out of a count, and tell of apart. */
const APART: readonly ((file: ChangedFile) => boolean)[] = [
  ({ status }) => status === 'added',
  ({ status }) => status === 'deleted',
  ({ status }) => status !== 'modified',
  (file) => roleOf(file) === 'test',
  (file) => roleOf(file) === 'docs',
  (file) => roleOf(file) !== 'source',
];

/** A count up to this equals that of some group by mere chance. */
const CHANCE_COUNT = 5;

export function judgeFileCount(count: number, work: Work): Judgement {
  const { files } = work.change;
  const real = `This change touches ${counted(files.length, 'file')}`;
  const evidence = placesOf(files);
  if (count === files.length) return verified(`${real}.`, evidence);
  const written = files.filter((file) => !isByProduct(file));
  const fairCounts: [number, string][] = [
    [written.length, 'without lock files and generated files'],
    [files.length + files.filter(({ status }) => status === 'renamed').length, 'with both names of renamed files'],
    [files.length + work.texts.filter(({ path }) => path !== null).length, 'with the report'],
  ];
  const [, how] = fairCounts.find(([fair]) => fair === count) ?? [];
  if (how !== undefined) return verified(`${real}, or ${count} ${how}.`, evidence);

  const claimed = claimedFiles(work);
  const isPartCount = APART.some((isApart) => {
    const apart = written.filter(isApart);
    return (
      written.length - apart.length === count && (count > CHANCE_COUNT || apart.every(({ path }) => claimed.has(path)))
    );
  });
  if (isPartCount) return unverifiable(`${real}. The count may be of one kind of them.`, evidence);
  const hasOtherCount = work.reading.claims.some(
    (claim) => claim.kind === 'scope' && claim.assertion.type === 'file-count' && claim.assertion.count !== count,
  );
  if (hasOtherCount)
    return unverifiable(`${real}. The report gives several counts, so each may be of one part.`, evidence);
  return contradicted(`${real}, not ${count}.`, evidence);
}
