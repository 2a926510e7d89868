import picomatch from 'picomatch';
import { branchOf, shortName } from '../change/branch.js';
import type { Comparison } from '../change/comparison.js';
import { tryGit } from '../change/git.js';
import type { Snapshot } from '../change/snapshot.js';
import { TASK_CONTRACTS } from '../model/contract.js';
import type { ContractDocument } from './document.js';
import { type Form, readForm } from './form.js';
import { documentsAt } from './versions.js';

const BINDING_LINE = /^[-*_ ]{0,4}(branch|pull request|pr|issue)(?:e?s)?[*_]{0,2}:[*_]{0,2}(.+)$/gim;
/** A name stands alone or in a code span, so that a sentence binds nothing. A remark in brackets may follow it. */
const BRANCH = /^\s*([^\s`]+?)\.?(?:\s+\(.*)?\s*$|`([^\s`]+)`/;
/** `#3`, a link or a bare `3`, but not another repository's `owner/name#3`. */
const NUMBER = /(?:(?<!\w)#|\/(?:issues|pull)\/|^\s*(?=\d+\.?\s*$))(\d+)/g;

/** The work that a contract binds. */
export interface Binding {
  /** Names or globs. */
  branches: string[];
  pullRequests: number[];
  issues: number[];
}

/** A contract for one task, as the base branch holds it. */
export interface TaskFile extends ContractDocument, Binding, Form {
  path: string;
}

export function isTaskPath(path: string): boolean {
  return path.startsWith(`${TASK_CONTRACTS}/`) && /\.md$/i.test(path) && !/\/readme\.md$/i.test(path);
}

/** From lines such as `Branch: fix/login`. Unless they name a branch or pull request, the file's name is the branch's. */
export function bindingOf(path: string, text: string): Binding {
  const lines = [...text.replace(/<!--[\s\S]*?(?:-->|$)/g, '').matchAll(BINDING_LINE)];
  const values = (...keys: string[]): string[] =>
    lines.flatMap(([, key = '', list = '']) => (keys.includes(key.toLowerCase()) ? list.split(/,| and | or /) : []));
  const numbers = (...keys: string[]): number[] => [
    ...new Set(values(...keys).flatMap((value) => [...value.matchAll(NUMBER)].map(([, number]) => Number(number)))),
  ];
  const branches = values('branch').flatMap((value) => BRANCH.exec(value)?.slice(1).filter(Boolean) ?? []);
  const binding = { branches, pullRequests: numbers('pull request', 'pr'), issues: numbers('issue') };
  const isSaid = binding.branches.length + binding.pullRequests.length > 0;
  return isSaid ? binding : { ...binding, branches: [path.slice(TASK_CONTRACTS.length + 1, -'.md'.length)] };
}

export function bindsBranch({ branches }: Binding, branch: string): boolean {
  return branches.some((pattern) => pattern === branch || picomatch.isMatch(branch, pattern));
}

/** The branch that is checked out. For a commit, as other CI systems check one out, every branch that ends there. */
export async function branchesOf(comparison: Comparison): Promise<string[]> {
  const { repository, base, headCommit, checkedOut } = comparison;
  const commit = headCommit ?? checkedOut ?? base.id;
  const own = commit === checkedOut ? await branchOf(comparison) : null;
  const list = ['for-each-ref', '--format=%(refname)', `--points-at=${commit}`, 'refs/heads', 'refs/remotes'];
  const refs = own ?? (commit === base.id ? '' : (await tryGit(repository.git, list)).stdout);
  return refs.split('\n').filter(Boolean).map(shortName);
}

export function bindingPhrase({ branches, pullRequests, issues }: Binding): string {
  return [
    ...branches.map((branch) => `the branch \`${branch}\``),
    ...pullRequests.map((number) => `pull request ${number}`),
    ...issues.map((number) => `the pull request that closes issue ${number}`),
  ].join(' or ');
}

export async function readTaskFiles(baseTip: Snapshot): Promise<TaskFile[]> {
  if (!(await baseTip.entries([TASK_CONTRACTS])).get(TASK_CONTRACTS)) return [];
  const documents = await documentsAt(baseTip, (await baseTip.tree()).paths.filter(isTaskPath));
  return [...documents].map(([path, document]) => ({
    path,
    ...document,
    ...readForm(document.text),
    ...bindingOf(path, document.text),
  }));
}
