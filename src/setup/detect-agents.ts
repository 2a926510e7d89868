import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Git, records, tryGit } from '../change/git.js';
import { recogniseAgent } from '../github/agent-signs.js';
import { PROTOCOLS } from '../hook/agents/index.js';
import type { Protocol } from '../hook/agents/protocol.js';
import type { Project } from './project.js';

const RECENT_COMMITS = 100;

export function isOnPath(program: string): boolean {
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => folder !== '');
  return folders.some((folder) => ['', '.exe', '.cmd'].some((type) => existsSync(join(folder, program + type))));
}

async function recentAuthors(git: Git): Promise<Set<string | undefined>> {
  const { stdout } = await tryGit(git, [
    'log',
    '-z',
    '--no-show-signature',
    `-${RECENT_COMMITS}`,
    '--format=%an <%ae>%n%B',
  ]);
  return new Set(
    records(stdout).map((text) => recogniseAgent({ author: text.split('\n')[0], text })?.agent.toLowerCase()),
  );
}

/** The agents whose files or recent commits are in the repository; if there are none, those that are installed. */
export async function detectAgents(project: Project, git: Git): Promise<Protocol[]> {
  const authors = await recentAuthors(git);
  const used = PROTOCOLS.filter(({ id, installation }) => authors.has(id) || installation.signs.some(project.has));
  return used.length > 0 ? used : PROTOCOLS.filter(({ installation }) => isOnPath(installation.program));
}
