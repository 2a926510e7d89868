import type { Comparison } from '../change/comparison.js';
import { outputMask } from '../commands/environment.js';
import type { Change, ChangedFile } from '../model/change.js';
import type { Notice } from '../model/result.js';
import type { Secrets } from '../model/settings.js';
import { codeList } from '../text/phrases.js';
import { isSecretFile } from '../text/secret-files.js';

const MAX_NAMED_FILES = 20;

/** What is kept from a reviewer. */
export interface Redaction {
  isWithheld(path: string): boolean;
  mask(text: string): string;
}

/** A file of secrets is still one under the other name that the change gives it. */
export function redactionOf({ files }: Change, secrets: Secrets): Redaction {
  const renamed = new Set(files.flatMap(({ path, oldPath }) => (oldPath && isSecretFile(oldPath) ? [path] : [])));
  return { isWithheld: (path) => isSecretFile(path) || renamed.has(path), mask: outputMask(secrets) };
}

/** The changed files without their secrets. A removed line is masked within its file, where a key's lines show as such. */
export async function redactChanges(
  { base }: Comparison,
  files: readonly ChangedFile[],
  { isWithheld, mask }: Redaction,
): Promise<ChangedFile[]> {
  const shown = files.filter(({ path }) => !isWithheld(path));
  const losing = shown.filter(({ hunks }) => hunks.some(({ removed }) => removed.length > 0));
  const before = await base.files(losing.map(({ path, oldPath }) => oldPath ?? path));
  return shown.map((file) => {
    const content = before.get(file.oldPath ?? file.path);
    const lines = content?.state === 'text' ? mask(content.text).split(/\r?\n/) : [];
    const hunks = file.hunks.map(({ headLine, added, removed }) => ({
      headLine,
      added: added.map(({ line }) => ({ line, text: '' })),
      removed: removed.map(({ line, text }) => ({ line, text: lines[line - 1] ?? mask(text) })),
    }));
    return { ...file, hunks };
  });
}

/** The files that a reviewer does not get, those of the change first. */
export async function withheldFiles({ head }: Comparison, change: Change, redaction: Redaction): Promise<string[]> {
  const paths = [...change.files.map(({ path }) => path), ...(await head.tree()).paths];
  return [...new Set(paths)].filter(redaction.isWithheld);
}

/** Names what a reviewer does not get to see. It is prominent if that is part of the work. */
export async function redactionNotices(comparison: Comparison, change: Change, secrets: Secrets): Promise<Notice[]> {
  const redaction = redactionOf(change, secrets);
  const withheld = await withheldFiles(comparison, change, redaction);
  const changed = change.files.map(({ path }) => path);
  const contents = await comparison.head.files(changed.filter((path) => !redaction.isWithheld(path)));
  const masked = [...contents].flatMap(([path, content]) =>
    content.state === 'text' && redaction.mask(content.text) !== content.text ? [path] : [],
  );
  const notices = [
    withheld.length > 0 && {
      message: `Withheld from the reviewer, since such files hold secrets: ${codeList(withheld, MAX_NAMED_FILES)}.`,
      prominent: changed.some(redaction.isWithheld),
    },
    masked.length > 0 && {
      message: `What looks like a secret was masked for the reviewer in ${codeList(masked, MAX_NAMED_FILES)}.`,
      prominent: true,
    },
  ];
  return notices.filter((notice) => notice !== false);
}
