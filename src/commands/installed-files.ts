import {
  constants,
  copyFileSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmdirSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gitIn, records, runGit } from '../change/git.js';
import { pathInRepository } from './result-file.js';

/** The user's checkout, and the scratch worktree that stands in for it. */
export interface Roots {
  user: string;
  scratch: string;
}

const DEPENDENCY_FOLDERS = new Set(['vendor', '.bundle', '.yarn', 'deps', 'Pods', '.pixi', '.tools']);
/** Runners write into these, which through a link would be the user's. */
const CACHES = /^\.(cache|vite|vite-temp|vitest|tmp)$/;
const LEFT_BY_RUNS = /\.(pyc|log|tsbuildinfo)$|^\.(coverage|testmondata|eslintcache)/;
const LARGEST_COPY_BYTES = 64 * 1024 * 1024;

const BUILT_FOLDER =
  /^(?:\..*|_*(?:build|pycache)_*|dist|out|target|bin|obj|coverage|htmlcov|reports?|test-results|.*\.egg-info)$/;
const CODE = /\.(?:[cm]?[jt]sx?|py[cd]?|rb|php|go|rs|java|class|jar|dll|so|dylib|node|wasm|[oach]|exe|html|css|map)$/;
const MOST_DATA_BYTES = 256 * 1024 * 1024;
const MOST_DATA_FILES = 5000;

/** A small folder without code was not built from the head, so the base's tests may as well read it. */
function holdsOnlyData(folder: string): boolean {
  if (BUILT_FOLDER.test(basename(folder))) return false;
  const paths = [folder];
  let bytes = 0;
  for (const path of paths) {
    const stats = lstatSync(path);
    bytes += stats.size;
    if (stats.isDirectory())
      paths.push(
        ...readdirSync(path)
          .slice(0, MOST_DATA_FILES)
          .map((name) => join(path, name)),
      );
    else if (!stats.isFile() || CODE.test(path)) return false;
    if (bytes > MOST_DATA_BYTES || paths.length > MOST_DATA_FILES) return false;
  }
  return true;
}

function link(target: string, path: string): void {
  const isFolder = statSync(target, { throwIfNoEntry: false })?.isDirectory() ?? true;
  // Windows lets anyone make a junction, but not a link to a file.
  if (!isFolder && process.platform === 'win32') copyFileSync(target, path);
  else symlinkSync(target, path, isFolder ? 'junction' : 'file');
}

/** Links each package on its own, so that a workspace package can lead to the scratch worktree's copy of it. */
function mirrorPackages(from: string, to: string, roots: Roots): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, mirror] = [join(from, entry.name), join(to, entry.name)];
    if (CACHES.test(entry.name) || !existsSync(source) || existsSync(mirror)) continue;
    if (entry.name.startsWith('@') || entry.name === '.bin') {
      mirrorPackages(source, mirror, roots);
      continue;
    }
    const own = entry.isSymbolicLink() ? pathInRepository(realpathSync.native(source), roots.user) : null;
    link(own === null || own.split('/').includes('node_modules') ? source : join(roots.scratch, own), mirror);
  }
}

function lend(path: string, isIgnored: boolean, roots: Roots): void {
  const [from, to] = [join(roots.user, path), join(roots.scratch, path)];
  const stats = statSync(from, { throwIfNoEntry: false });
  if (stats === undefined || !existsSync(dirname(to)) || lstatSync(to, { throwIfNoEntry: false })) return;
  if (basename(path) === 'node_modules') {
    mirrorPackages(from, to, roots);
  } else if (stats.isDirectory()) {
    const isEnvironment = ['pyvenv.cfg', 'conda-meta'].some((sign) => existsSync(join(from, sign)));
    if (isEnvironment || (isIgnored && DEPENDENCY_FOLDERS.has(basename(path)))) link(from, to);
    else if (isIgnored && holdsOnlyData(from)) cpSync(from, to, { recursive: true, mode: constants.COPYFILE_FICLONE });
  } else if (isIgnored && stats.isFile() && stats.size <= LARGEST_COPY_BYTES && !LEFT_BY_RUNS.test(basename(path))) {
    copyFileSync(from, to);
  }
}

/**
 * Gives a scratch worktree what git does not hold and tests need: installed packages, submodules, and ignored
 * files such as `.env` and data. Other ignored folders stay out, since they may hold what was built from the head.
 */
export async function lendInstalledFiles(roots: Roots, submodules: Iterable<string>): Promise<void> {
  const list = async (...flags: string[]): Promise<string[]> =>
    records(
      await runGit(gitIn(roots.user), ['ls-files', '-z', '--others', '--directory', '--exclude-standard', ...flags]),
    );
  const [ignored, untracked] = await Promise.all([list('--ignored'), list()]);
  for (const path of ignored) lend(path, true, roots);
  for (const path of untracked) lend(path, false, roots);
  for (const path of submodules) {
    if (!existsSync(join(roots.user, path)) || !existsSync(join(roots.scratch, path))) continue;
    rmdirSync(join(roots.scratch, path));
    link(join(roots.user, path), join(roots.scratch, path));
  }
}
