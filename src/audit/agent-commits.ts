import { type Git, records, runGit } from '../change/git.js';
import { type Recognition, recogniseAgent } from '../github/agent-signs.js';
import type { Settings } from '../model/settings.js';

const FIRST_PAGE = 500;
const LARGEST_PAGE = 20_000;
const LOG = [
  'log',
  '-z',
  '--no-merges',
  '--no-show-signature',
  '--encoding=UTF-8',
  '--format=%H%n%P%n%cI%n%an <%ae>%n%B',
];

export interface Commit {
  id: string;
  /** Null for the first commit, and at the edge of a shallow clone. */
  parent: string | null;
  date: string;
  message: string;
  /** Null if nothing shows that an agent wrote it. */
  recognition: Recognition | null;
}

export interface Selection {
  /** The commit whose history is searched. */
  tip: string;
  last: number;
  /** Takes commits without any sign of an agent too. */
  all: boolean;
}

function commitOf(record: string, settings: Settings): Commit {
  const [id = '', parent, date = '', author, ...lines] = record.split('\n');
  const message = lines.join('\n');
  const extra = { authors: settings.agentAuthors, markers: settings.agentMarkers };
  return { id, parent: parent || null, date, message, recognition: recogniseAgent({ author, text: message }, extra) };
}

/** The newest commits that agents wrote, and how many commits were searched for them. Merges have no diff of their own. */
export async function agentCommits(
  git: Git,
  { tip, last, all }: Selection,
  settings: Settings,
): Promise<{ commits: Commit[]; searched: number }> {
  const commits: Commit[] = [];
  let searched = 0;
  // In pages, because a long history is slow to list and the newest part mostly suffices.
  for (let size = FIRST_PAGE; ; size = Math.min(2 * size, LARGEST_PAGE)) {
    const page = records(await runGit(git, [...LOG, `--skip=${searched}`, `--max-count=${size}`, tip, '--']));
    for (const record of page) {
      searched += 1;
      const commit = commitOf(record, settings);
      if (all || commit.recognition !== null) commits.push(commit);
      if (commits.length === last) return { commits, searched };
    }
    if (page.length < size) return { commits, searched };
  }
}
