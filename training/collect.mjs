// Reads agents' commits from a clone, and keeps of each the little that the signals can ask for.
import { execFileSync } from 'node:child_process';

const MAX_COMMITS = 500;
/** Files are named less often than symbols, so more commits are read for them alone. */
const MAX_FURTHER_COMMITS = 450;
const MAX_CHANGED_FILES = 150;
const MAX_TREE_FILES = 12_000;
const MAX_BLOB_BYTES = 150_000;
const MIN_MESSAGE_LENGTH = 100;
const MAX_MESSAGE_LENGTH = 12_000;
const BATCH = 50;

const AGENT_SIGN = /claude|copilot|cursor|codex|devin|jules|openhands|aider|gemini/i;
const UPDATE_BOT = /dependabot|renovate|github-actions|release-please/i;
const NAME_OR_TEST = /`|\w\.[a-z]{1,4}\b|[a-z][A-Z_]|test|测试|テスト|prueba/;
const FILE_NAME = /\w\.(?:[jt]sx?|py|go|rs|java|kt|cs|rb|php|swift|vue|md|ya?ml|toml|json|sh|sql|css|html)\b/;
const WORD = /[A-Za-z_$][\w$]*(?:-[\w$]+)*/g;
const CODE_LIKE = /_|[a-z][A-Z]|[A-Z]{2}[a-z]/;
const NOT_CODE =
  /\.(?:mdx?|rst|txt|png|jpe?g|gif|svg|webp|ico|pdf|woff2?|ttf|mp[34]|wav|zip|gz|jar|map|csv|jsonl|snap|lock|min\.js)$|lock\.(?:json|yaml)$/i;
const TEST_LINE =
  /#\[(?:\w+::)?test|\bassert(?:_eq|_ne)?!|^\+\s*(?:it|test)(?:\.\w+)?\(|@Test|\[(?:Fact|Test)|\bdef test_|\bfunc Test/m;
const STATUS = { A: 'added', D: 'deleted', R: 'renamed' };

const keyOf = (word) => word.replace(/[-_$]/g, '').toLowerCase();
const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);

function git(dir, args, input, encoding = 'utf8') {
  const options = ['-c', 'core.quotePath=false', '-c', `core.bigFileThreshold=${2 * MAX_BLOB_BYTES}`];
  return execFileSync('git', ['-C', dir, ...options, ...args], { input, encoding, maxBuffer: 2 ** 30, stdio: 'pipe' });
}

function* batches(items, size) {
  for (let at = 0; at < items.length; at += size) yield items.slice(at, at + size);
}

/** The commits that describe something: those with an agent's sign first, and then the newest. */
export function describedCommits(dir, tip) {
  const log = git(dir, [
    'log',
    '-z',
    '--no-merges',
    '--since=2025-01-01',
    '-n8000',
    '--format=%H %P%n%an %ae%n%B',
    tip,
  ]);
  const seen = new Set();
  const commits = log.split('\0').flatMap((entry, order) => {
    const [ids = '', author = '', ...lines] = entry.split('\n');
    const [id, base] = ids.split(' ');
    const message = lines.join('\n');
    const own = message.replace(/^(?:co-authored-by|signed-off-by|.{0,4}generated with).*$/gim, '').trim();
    const isUsable = own.length >= MIN_MESSAGE_LENGTH && own.length <= MAX_MESSAGE_LENGTH && NAME_OR_TEST.test(own);
    if (!base || !isUsable || UPDATE_BOT.test(author) || seen.has(lines[0])) return [];
    seen.add(lines[0]);
    return [{ id, base, message, order, isSigned: AGENT_SIGN.test(author + message.slice(-400)) }];
  });
  return commits.sort((one, other) => other.isSigned - one.isSigned || one.order - other.order);
}

/** What changes from each `from` to its `to`. */
function rawDiffs(dir, pairs) {
  const input = pairs.map(([from, to]) => `${to} ${from}\n`).join('');
  const output = git(dir, ['diff-tree', '--stdin', '--always', '-r', '--no-renames', '--no-abbrev'], input);
  return output
    .split(/^[\da-f]{40}\n/m)
    .slice(1)
    .map((diff) => [...diff.matchAll(/^:\d+ \d+ (\w+) (\w+) (\w)\t(.*)$/gm)])
    .map((rows) => rows.map(([, before, after, status, path]) => ({ before, after, status, path })));
}

/** The sizes of those objects that the clone has. */
function blobSizes(dir, ids) {
  const rows = git(dir, ['cat-file', '--batch-check'], `${[...new Set(ids)].join('\n')}\n`);
  return new Map([...rows.matchAll(/^(\w+) blob (\d+)$/gm)].map(([, id, size]) => [id, Number(size)]));
}

/** For each blob, which of the wanted words it holds. */
function wordsOfBlobs(dir, ids, wanted) {
  const held = new Map();
  for (const some of batches(ids, 1000)) {
    const output = git(dir, ['cat-file', '--batch'], `${some.join('\n')}\n`, 'latin1');
    let at = 0;
    for (const id of some) {
      const start = output.indexOf('\n', at) + 1;
      const end = start + Number(output.slice(at, start).split(' ')[2]);
      const words = new Set();
      for (const word of output.slice(start, end).match(WORD) ?? []) if (wanted.has(word)) words.add(wanted.get(word));
      held.set(id, words);
      at = end + 1;
    }
  }
  return held;
}

function namesIn(message) {
  const quoted = (message.match(/`[^`]{1,200}`|[\w.]+\(|--[\w-]+|\w+(?:\.\w+)+/g) ?? []).join(' ').match(WORD) ?? [];
  return new Set([...quoted, ...(message.match(WORD) ?? []).filter((word) => CODE_LIKE.test(word))]);
}

/** A patch's files. Of their changed lines only the words that the message has too are kept. */
function changedFiles(patch, message) {
  const keysIn = (text) => [...new Set(text.match(WORD))].flatMap((word) => [word, ...word.split('-')]).map(keyOf);
  const said = new Set(keysIn(message));
  const shared = (lines) => [...new Set(keysIn(lines.join('\n')).filter((key) => said.has(key)))].join(' ');
  const [raw, ...patches] = patch.split(/^diff --git /m);
  return [...raw.matchAll(/^:\d+ (\d+) \w+ \w+ (\w)\d*\t(?:(.*)\t)?(.*)$/gm)].map(
    ([, mode, status, oldPath, path], at) => {
      const body = patches[at]?.slice(Math.max(patches[at].indexOf('\n@@'), 0)) ?? '';
      const [added, removed] = [/^\+.*/gm, /^-.*/gm].map((sign) => body.match(sign) ?? []);
      return {
        path,
        oldPath: oldPath ?? null,
        status: STATUS[status] ?? 'modified',
        content: mode === '160000' ? 'submodule' : 'text',
        added: shared(added),
        removed: shared(removed),
        addedLines: added.length,
        hasTestLine: TEST_LINE.test(body),
      };
    },
  );
}

/** The paths that the message could mean: by a file's name, or one file of a folder that it names. */
function namedPaths(tree, message) {
  const parts = new Set(
    message
      .toLowerCase()
      .match(/[\w.@+-]+/g)
      ?.flatMap((part) => [part, part.replace(/\.+$/, '')]),
  );
  const folders = new Set();
  return [...tree.keys()].filter((path) => {
    const name = nameOf(path).toLowerCase();
    if (parts.has(name) || parts.has(name.replace(/\.\w+$/, ''))) return true;
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    if (folders.has(folder)) return false;
    folders.add(folder);
    return folder
      .toLowerCase()
      .split('/')
      .some((part) => parts.has(part));
  });
}

/** One record for each commit: its message, its changed files, and what its parent's tree holds of the names in it. */
export function* collect(dir, described, withSymbols = true) {
  if (described.length === 0) return;
  const own = rawDiffs(
    dir,
    described.map(({ base, id }) => [base, id]),
  );
  const present = blobSizes(
    dir,
    own.flat().flatMap(({ before, after }) => [before, after]),
  );
  const isReadable = ({ before, after }) => [before, after].every((id) => /^0+$/.test(id) || present.has(id));
  const commits = described.filter(
    (_, at) => own[at].length > 0 && own[at].length <= MAX_CHANGED_FILES && own[at].every(isReadable),
  );
  if (commits.length === 0) return;

  // The tree is carried from one commit's parent to the next, so that each blob is read once.
  const first = [...git(dir, ['ls-tree', '-r', commits[0].base]).matchAll(/^\d+ \w+ (\w+)\t(.*)$/gm)];
  if (first.length > MAX_TREE_FILES) return;
  const steps = [
    first.map(([, after, path]) => ({ after, path })),
    ...rawDiffs(
      dir,
      commits.slice(1).map(({ base }, at) => [commits[at].base, base]),
    ),
  ];
  const sizes = blobSizes(
    dir,
    steps.flat().flatMap(({ after, path }) => (!withSymbols || NOT_CODE.test(path) ? [] : after)),
  );
  const wanted = new Map(commits.flatMap(({ message }) => [...namesIn(message)].map((name) => [name, name])));
  const held = wordsOfBlobs(
    dir,
    [...sizes].flatMap(([id, size]) => (size <= MAX_BLOB_BYTES ? id : [])),
    wanted,
  );

  const tree = new Map();
  const holders = new Map([...wanted.keys()].map((name) => [name, new Set()]));
  for (const some of batches([...commits.entries()], BATCH)) {
    const input = some.map(([, { id }]) => `${id}\n`).join('');
    const patches = git(dir, ['diff-tree', '--stdin', '-r', '-M', '-l100', '--raw', '-U0'], input).split(
      /^[\da-f]{40}\n/m,
    );
    for (const [position, [at, { id, message }]] of some.entries()) {
      for (const { after, status, path } of steps[at]) {
        for (const name of held.get(tree.get(path)) ?? []) holders.get(name).delete(path);
        if (status === 'D') tree.delete(path);
        else tree.set(path, after);
        for (const name of held.get(tree.get(path)) ?? []) holders.get(name).add(path);
      }
      const files = changedFiles(patches[position + 1], message);
      const touched = new Set(files.map(({ path, oldPath }) => oldPath ?? path));
      const holding = (paths) => [
        ...paths.filter((path) => touched.has(path)),
        ...paths.filter((path) => !touched.has(path)).slice(0, 5),
      ];
      const names = [...namesIn(message)].map((name) => [name, holding([...holders.get(name)])]);
      yield {
        id,
        message,
        files,
        paths: namedPaths(tree, message),
        holders: withSymbols ? names.filter(([, paths]) => paths.length > 0) : null,
      };
    }
  }
}

const oldestFirst = (commits) => commits.toSorted((one, other) => other.order - one.order);

export function furtherCommits(described) {
  const naming = described.slice(MAX_COMMITS).filter(({ message }) => FILE_NAME.test(message));
  return oldestFirst(naming.slice(0, MAX_FURTHER_COMMITS));
}

export function collectRepository(dir, tip) {
  const described = describedCommits(dir, tip);
  return [
    ...collect(dir, oldestFirst(described.slice(0, MAX_COMMITS))),
    ...collect(dir, furtherCommits(described), false),
  ];
}
