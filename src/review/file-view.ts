import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { absentBlobs } from '../change/blobs.js';
import type { Comparison } from '../change/comparison.js';
import { isBlob } from '../change/entry.js';
import { extended, runGit } from '../change/git.js';
import { makeScratch } from '../change/scratch.js';
import { withoutFilters } from '../change/working-tree.js';
import type { FileContent, SearchHit } from '../model/change.js';
import { decodeText, isBinary } from '../text/decode-text.js';
import { MAX_FILE_BYTES } from '../text/limits.js';
import { once } from '../text/once.js';
import type { Redaction } from './redaction.js';

const EXCERPT_LEAD = 100;
/** In a copy, ends the name of each of the author's files that an agent program would obey. */
export const INERT_SUFFIX = '.inert';

/** The files that a reviewer sees: the head's git objects, with some texts laid over them, and without secrets. */
export interface FileView extends Pick<Redaction, 'isWithheld' | 'agentFiles'> {
  paths(): Promise<readonly string[]>;
  files(paths: readonly string[]): Promise<Map<string, FileContent>>;
  search(term: string): Promise<{ hits: SearchHit[]; hasMore: boolean }>;
  /** Writes the files into a scratch folder, for a reviewer that brings its own tools. */
  copy(): Promise<string>;
  overlaid(texts: ReadonlyMap<string, string>): FileView;
}

export function textLines(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}

async function checkOut({ repository, head }: Comparison, folder: string, index: string): Promise<void> {
  const entries = [...(await head.entries((await head.tree()).paths))];
  await repository.supplyBlobs?.(entries.flatMap(([, entry]) => (isBlob(entry) ? entry.id : [])));
  const absent = await absentBlobs(repository.git, [head.id]);
  const lacking = new Set(entries.flatMap(([path, entry]) => (entry && absent.has(entry.id) ? path : [])));
  // A symlink becomes a plain file that names its target, so that none leads out of the copy.
  const config = ['core.symlinks=false', 'core.sparseCheckout=false', 'core.splitIndex=false', 'core.autocrlf=false'];
  const env = { GIT_INDEX_FILE: index, GIT_DIR: repository.gitDirectory, GIT_WORK_TREE: folder };
  const git = await withoutFilters(extended(repository.git, { directory: folder, config, env }));
  await runGit(git, ['read-tree', head.id]);
  await runGit(git, ['update-index', '--force-remove', '-z', '--stdin'], [...lacking, ''].join('\0'));
  await runGit(git, ['checkout-index', '--all', '--force']);
  for (const path of lacking) writeOver(folder, path, 'This file exists, but the clone lacks its content.\n');
}

function writeOver(folder: string, path: string, text: string): void {
  const parents = path.split('/').map((_, end, parts) => join(folder, ...parts.slice(0, end + 1)));
  // The head may hold a file where the overlay needs a folder, or the reverse.
  const obstacle = parents.find((place, depth) => depth === parents.length - 1 || !existsSync(join(place, '/')));
  if (obstacle) rmSync(obstacle, { recursive: true, force: true });
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

/** What cannot be masked, since it is too large to read or is no text, is taken out of the copy. */
function maskOnDisk(file: string, mask: Redaction['mask']): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return;
  if (stats.size > MAX_FILE_BYTES) {
    rmSync(file);
    return;
  }
  const bytes = readFileSync(file);
  const text = isBinary(bytes) ? bytes.toString('latin1') : decodeText(bytes);
  const masked = mask(text);
  if (masked === text) return;
  if (isBinary(bytes)) rmSync(file);
  else writeFileSync(file, masked);
}

export function fileViewOf(comparison: Comparison, redaction: Redaction, laid: ReadonlyMap<string, string>): FileView {
  const { head } = comparison;
  const { isWithheld, mask, agentFiles } = redaction;
  const overlay = new Map([...laid].filter(([path]) => !isWithheld(path)));

  async function files(paths: readonly string[]): Promise<Map<string, FileContent>> {
    const stored = await head.files(paths.filter((path) => !isWithheld(path)));
    return new Map(
      paths.map((path): [string, FileContent] => {
        const content = stored.get(path) ?? { state: 'absent' };
        const text = overlay.get(path) ?? (content.state === 'text' ? content.text : null);
        return [path, text === null ? content : { state: 'text', text: mask(text) }];
      }),
    );
  }

  return {
    isWithheld,
    agentFiles,
    files,
    paths: once(async () =>
      [...new Set([...(await head.tree()).paths, ...overlay.keys()])].filter((path) => !isWithheld(path)).sort(),
    ),
    // Git only tells which files to look in. A hit on the unmasked text would give a secret away letter by letter.
    async search(term) {
      const found = await head.search([term]);
      const lower = term.toLowerCase();
      const candidates = await files([...(found.hits.get(term) ?? []).map(({ path }) => path), ...overlay.keys()]);
      const hits = [...candidates].flatMap(([path, content]) =>
        textLines(content.state === 'text' ? content.text : '').flatMap((text, index) => {
          const at = text.toLowerCase().indexOf(lower);
          return at < 0 ? [] : [{ path, line: index + 1, text: text.slice(Math.max(0, at - EXCERPT_LEAD)) }];
        }),
      );
      const hasUnread = found.unread.length > 0 || [...candidates.values()].some(({ state }) => state === 'unread');
      return { hits, hasMore: found.overflowing.has(term) || hasUnread };
    },
    async copy() {
      const folder = makeScratch();
      await checkOut(comparison, folder, join(makeScratch(), 'index'));
      for (const path of (await head.tree()).paths) {
        if (isWithheld(path)) rmSync(join(folder, path), { recursive: true, force: true });
        else maskOnDisk(join(folder, path), mask);
      }
      for (const [path, text] of overlay) writeOver(folder, path, mask(text));
      for (const file of agentFiles.map((path) => join(folder, path)).filter(existsSync)) {
        rmSync(file + INERT_SUFFIX, { recursive: true, force: true });
        renameSync(file, file + INERT_SUFFIX);
      }
      return folder;
    },
    overlaid: (texts) => fileViewOf(comparison, redaction, new Map([...overlay, ...texts])),
  };
}
