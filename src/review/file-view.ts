import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Comparison } from '../change/comparison.js';
import { isBlob } from '../change/entry.js';
import { extended, runGit } from '../change/git.js';
import { makeScratch } from '../change/scratch.js';
import { withoutFilters } from '../change/working-tree.js';
import type { FileContent, SearchHit } from '../model/change.js';
import { once } from '../text/once.js';

/** The files that a reviewer sees: the head's git objects, with some texts laid over them. */
export interface FileView {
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
  if (repository.supplyBlobs) {
    const entries = await head.entries((await head.tree()).paths);
    await repository.supplyBlobs([...entries.values()].filter(isBlob).map(({ id }) => id));
  }
  // A symlink becomes a plain file that names its target, so that none leads out of the copy.
  const config = ['core.symlinks=false', 'core.sparseCheckout=false', 'core.splitIndex=false', 'core.autocrlf=false'];
  const env = { GIT_INDEX_FILE: index, GIT_DIR: repository.gitDirectory, GIT_WORK_TREE: folder };
  const git = await withoutFilters(extended(repository.git, { directory: folder, config, env }));
  await runGit(git, ['read-tree', head.id]);
  await runGit(git, ['checkout-index', '--all', '--force']);
}

function writeOver(folder: string, path: string, text: string): void {
  const parents = path.split('/').map((_, end, parts) => join(folder, ...parts.slice(0, end + 1)));
  // The head may hold a file where the overlay needs a folder, or the reverse.
  const obstacle = parents.find((place, depth) => depth === parents.length - 1 || !existsSync(join(place, '/')));
  if (obstacle) rmSync(obstacle, { recursive: true, force: true });
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

export function fileViewOf(comparison: Comparison, overlay: ReadonlyMap<string, string> = new Map()): FileView {
  const { head } = comparison;
  return {
    paths: once(async () => [...new Set([...(await head.tree()).paths, ...overlay.keys()])].sort()),
    async files(paths) {
      const files = await head.files(paths);
      for (const [path, text] of overlay) if (files.has(path)) files.set(path, { state: 'text', text });
      return files;
    },
    async search(term) {
      const found = await head.search([term]);
      const lower = term.toLowerCase();
      const overlaid = [...overlay].flatMap(([path, whole]) =>
        textLines(whole).flatMap((text, index) =>
          text.toLowerCase().includes(lower) ? [{ path, line: index + 1, text }] : [],
        ),
      );
      const hits = [...(found.hits.get(term) ?? []).filter(({ path }) => !overlay.has(path)), ...overlaid];
      return { hits, hasMore: found.overflowing.has(term) || found.unread.length > 0 };
    },
    async copy() {
      const folder = makeScratch();
      await checkOut(comparison, folder, join(makeScratch(), 'index'));
      for (const [path, text] of overlay) writeOver(folder, path, text);
      return folder;
    },
    overlaid: (texts) => fileViewOf(comparison, new Map([...overlay, ...texts])),
  };
}
