import type { Comparison } from '../change/comparison.js';
import type { Snapshot } from '../change/snapshot.js';
import { outputMask } from '../commands/environment.js';
import type { Change, ChangedFile } from '../model/change.js';
import type { Notice } from '../model/result.js';
import type { Secrets } from '../model/settings.js';
import { codeList } from '../text/phrases.js';
import { isSecretFile } from '../text/secret-files.js';

const MAX_NAMED_FILES = 20;

/** What an agent program loads by itself from its working directory: instructions, hooks and servers to start. */
const AGENT_FILE =
  /(?:^|\/)(?:(?:agents?|claude|gemini)(?:\.\w+)?\.md|\.mcp\.json|\.cursorrules|opencode\.jsonc?)$|(?:^|\/)\.(?:agents|claude|codex|cursor|gemini|opencode)\/|^\.github\/(?:copilot-instructions\.md$|(?:agents|hooks|instructions|skills)\/)/i;

/** What is kept from a reviewer. */
export interface Redaction {
  isWithheld(path: string): boolean;
  mask(text: string): string;
  /** The changed files that would give orders to a reviewer that is an agent program. */
  agentFiles: readonly string[];
}

/** A file of secrets is still one under the other name that the change gives it. */
export function redactionOf({ files }: Change, secrets: Secrets): Redaction {
  const renamed = new Set(files.flatMap(({ path, oldPath }) => (oldPath && isSecretFile(oldPath) ? [path] : [])));
  const isWithheld = (path: string): boolean => isSecretFile(path) || renamed.has(path);
  const agentFiles = files.flatMap(({ path, status }) =>
    status !== 'deleted' && AGENT_FILE.test(path) && !isWithheld(path) ? path : [],
  );
  return { isWithheld, mask: outputMask(secrets), agentFiles };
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

async function maskedFiles(
  side: Snapshot,
  paths: readonly string[],
  { isWithheld, mask }: Redaction,
): Promise<string[]> {
  return [...(await side.files(paths.filter((path) => !isWithheld(path))))].flatMap(([path, content]) =>
    content.state === 'text' && mask(content.text) !== content.text ? [path] : [],
  );
}

/** Those of the files that hold a secret, before or after the change. */
export async function filesWithSecrets(
  { base, head }: Comparison,
  paths: readonly string[],
  redaction: Redaction,
): Promise<Set<string>> {
  return new Set([
    ...paths.filter(redaction.isWithheld),
    ...(await maskedFiles(base, paths, redaction)),
    ...(await maskedFiles(head, paths, redaction)),
  ]);
}

/** Names what a reviewer does not get to see. It is prominent if that is part of the work. */
export async function redactionNotices(comparison: Comparison, change: Change, secrets: Secrets): Promise<Notice[]> {
  const redaction = redactionOf(change, secrets);
  const withheld = await withheldFiles(comparison, change, redaction);
  const changed = change.files.map(({ path }) => path);
  const masked = await maskedFiles(comparison.head, changed, redaction);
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
