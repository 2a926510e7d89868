import type { Change, ChangedFile } from '../../model/change.js';
import type { Contract } from '../../model/contract.js';
import { fileRole } from '../../syntax/index.js';

/** Samples and scaffolds hold broken or unfinished text on purpose. */
const SAMPLES =
  /(?:^|\/)(?:_*fixtures?_*|_*snapshots?_*|test[-_]?data|(?:ISSUE|PULL_REQUEST)_TEMPLATE|\{\{[^/]*\}\})\/|\.(?:example|sample|template|tmpl)(?:\.\w+)?$/i;

/** The changed text files that are the author's own work. */
export function writtenFiles({ files }: Change, contract: Contract): ChangedFile[] {
  return files.filter(({ path, status, content, hunks }) => {
    if (status === 'deleted' || content !== 'text' || hunks.length === 0 || path === contract.path) return false;
    return !SAMPLES.test(path) && !['generated', 'lock', 'asset'].includes(fileRole(path));
  });
}
