import type { Git } from '../change/git.js';
import { type Recognition, recogniseAgent } from '../github/agent-signs.js';
import type { Settings } from '../model/settings.js';
import { type MergedWork, mergedWork } from './merged-work.js';

const MERGED_BRANCH = /^Merge (?:pull request #\d+ from [^/\s]+\/|branch ')([^\s']+)/;

export interface AgentWork extends MergedWork {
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

function recognise(work: MergedWork, settings: Settings): Recognition | null {
  const branch = MERGED_BRANCH.exec(work.subject)?.[1];
  const signs = [work, ...work.merged].map(({ author, message }) =>
    recogniseAgent({ author, branch, text: message }, settings),
  );
  return signs.find((sign) => sign !== null) ?? null;
}

/** The newest commits and merged pull requests that agents wrote, and how many were searched for them. */
export async function agentCommits(
  git: Git,
  { tip, last, all }: Selection,
  settings: Settings,
): Promise<{ commits: AgentWork[]; searched: number }> {
  const commits: AgentWork[] = [];
  let searched = 0;
  for await (const work of mergedWork(git, tip)) {
    searched += 1;
    const recognition = recognise(work, settings);
    if (all || recognition !== null) commits.push({ ...work, recognition });
    if (commits.length === last) break;
  }
  return { commits, searched };
}
