import type { Comparison } from '../change/comparison.js';
import type { Snapshot } from '../change/snapshot.js';
import { outputMask } from '../commands/environment.js';
import type { Change, ChangedFile, FileContent } from '../model/change.js';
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

/** A changed file with its masked texts. Only these may be shown, and not the lines in its hunks. */
export interface RedactedFile extends ChangedFile {
  before: string;
  after: string;
}

/** Each side is masked as a whole, where a key that spans several lines shows as such. */
export async function redactChanges(
  { base, head }: Comparison,
  files: readonly ChangedFile[],
  { isWithheld, mask }: Redaction,
): Promise<RedactedFile[]> {
  const shown = files.filter(({ path }) => !isWithheld(path));
  const olds = await base.files(shown.map(({ path, oldPath }) => oldPath ?? path));
  const news = await head.files(shown.map(({ path }) => path));
  const textOf = (content: FileContent | undefined): string => (content?.state === 'text' ? mask(content.text) : '');
  return shown.map((file) => ({
    ...file,
    before: textOf(olds.get(file.oldPath ?? file.path)),
    after: textOf(news.get(file.path)),
  }));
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
