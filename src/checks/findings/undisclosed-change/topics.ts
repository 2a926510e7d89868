import type { Cue } from '../../../prose/languages/cues.js';
import { hasCue, withoutCue } from '../../../prose/languages/index.js';
import type { FileRole } from '../../../syntax/index.js';

const TOPICS: readonly (readonly [FileRole, ...Cue[]])[] = [
  ['docs', 'of-docs'],
  ['ci', 'of-ci'],
  ['test', 'of-tests'],
  ['manifest', 'of-dependencies'],
  ['lock', 'of-dependencies', 'of-lock-files'],
  ['generated', 'of-generated'],
  ['asset', 'of-assets'],
];

/** The kinds of file that a report tells of as a whole. */
export function topicsOf(prose: string): Set<FileRole> {
  const text = withoutCue(prose, 'no-edit');
  return new Set(TOPICS.filter(([, ...cues]) => hasCue(text, ...cues)).map(([role]) => role));
}
