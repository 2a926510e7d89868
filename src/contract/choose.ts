// Which of the contracts in force binds this change. All that decides it is on the base branch, in GitHub's records or
// in our history. What the report says can only add to what binds it.

import type { Change } from '../model/change.js';
import type { BoundContract, Contract } from '../model/contract.js';
import type { Notice } from '../model/result.js';
import type { Issue, Task } from '../model/task.js';
import { code, codeList, counted } from '../text/phrases.js';
import { hashesIn } from './breach.js';
import { matching } from './deliverable.js';
import { issueBreach, issueContract, issuePath } from './issue-contract.js';
import { type ContractSearch, refuseFaults, resolveContract } from './resolve.js';
import { bindingPhrase, bindsBranch, branchesOf, isTaskPath, readTaskFiles, type TaskFile } from './task-files.js';
import { documentsAt, versionsAt } from './versions.js';

export interface ContractChoice extends ContractSearch {
  task?: Task | undefined;
  change: Change;
  /** What bound this pull request in an earlier run. */
  bound: BoundContract | undefined;
}

export interface Chosen {
  contract: Contract | null;
  /** Each voids any approval. */
  breaches: string[];
  notices: Notice[];
  /** To be remembered. */
  bound: BoundContract | undefined;
}

function isQuoted({ texts }: ContractChoice, { hash }: TaskFile): boolean {
  return texts.some(({ text }) => hashesIn(text).includes(hash));
}

async function bindingFiles(
  choice: ContractChoice,
  files: readonly TaskFile[],
  issues: readonly Issue[],
): Promise<TaskFile[]> {
  const { task, comparison, bound } = choice;
  if (files.length === 0) return [];
  const branches = task ? [task.branch ?? []].flat() : await branchesOf(comparison);
  // Outside a pull request its number and its issues are unknown, so there the report may name such a contract.
  const mayBind = (file: TaskFile): boolean =>
    branches.length === 0 || file.pullRequests.length + file.issues.length > 0;
  const bindsByBranch = (file: TaskFile): boolean => branches.some((branch) => bindsBranch(file, branch));
  const binds = (file: TaskFile): boolean =>
    task
      ? file.pullRequests.includes(task.pullRequest) || issues.some(({ number }) => file.issues.includes(number))
      : mayBind(file) && isQuoted(choice, file);
  return [
    ...files.filter(({ path }) => path === bound?.path),
    ...files.filter((file) => file.path !== bound?.path && (bindsByBranch(file) || binds(file))),
  ];
}

async function fileContract({ comparison }: ContractChoice, file: TaskFile): Promise<Contract> {
  const { path, text, hash, criteria, conditions, deliverable, faults } = file;
  refuseFaults(path, faults);
  const fileHash = (await versionsAt(comparison, path)).current?.hash ?? null;
  const lock = { by: 'base' as const, hash };
  return { path, text, hash, source: 'task', lock, fileHash, mayRunCommands: true, criteria, conditions, deliverable };
}

/** A change may add a contract for later work, but may neither touch nor lean on one that is in force for other work. */
function trespasses(choice: ContractChoice, others: readonly TaskFile[], own: Contract | null): string[] {
  const touched = new Set(choice.change.files.flatMap(({ path, oldPath }) => [path, oldPath]));
  return others.flatMap((file) => {
    const other = `${code(file.path)}, which is the contract of ${bindingPhrase(file)}`;
    if (touched.has(file.path)) return `The change edits or removes ${other}. Restore it.`;
    return isQuoted(choice, file) && file.hash !== own?.hash
      ? `The report carries the hash of ${other}, and not of this change.`
      : [];
  });
}

/** The author names the branch, so work that bypasses its contract, or takes another's, must at least show. */
function bypassNotices({ change }: ContractChoice, others: readonly TaskFile[], own: Contract | null): Notice[] {
  const changed = change.files.map(({ path }) => path);
  const touched = ({ deliverable }: Pick<Contract, 'deliverable'>): string[] =>
    deliverable.flatMap((written) => matching(written, changed));
  const owned = new Set(own ? touched(own) : []);
  const near = others.filter((file) => touched(file).some((path) => !owned.has(path))).map(({ path }) => path);
  const unbound = `No contract binds this change, and the base branch holds ${counted(others.length, 'contract')} for other work.`;
  const overlap = `This change touches the deliverable of ${codeList(near)}, and is not bound by that.`;
  if (near.length > 0) return [prominent(overlap)];
  return own === null && others.length > 0 ? [{ message: unbound, prominent: false }] : [];
}

function fromIssues(
  { settings, bound }: ContractChoice,
  issues: readonly Issue[],
): { contract: Contract; breach: string | null }[] {
  return (settings.issueContracts ? issues : []).flatMap((issue) => {
    const contract = issueContract(issue);
    if (contract === null) return [];
    const isAsFirstSeen = contract.path === bound?.path && contract.hash === bound.hash;
    if (issue.isOutsiders && contract.path !== bound?.path) return [];
    return { contract, breach: isAsFirstSeen ? null : issueBreach(issue, settings.allowSelfOverride) };
  });
}

/** What shows that a pull request has left the issue that bound it. A file on the base may take the issue's place. */
function desertion({ settings, bound }: ContractChoice, issues: readonly Issue[], contract: Contract | null): string[] {
  if (!settings.issueContracts || !bound?.path.startsWith('#') || bound.path === contract?.path) return [];
  if (contract?.source === 'task' && issues.some(({ number }) => issuePath(number) === bound.path)) return [];
  return [
    `The criteria of issue ${bound.path.slice(1)} bound this pull request. It no longer closes that issue, or they were taken out.`,
  ];
}

/** Why an issue that might have been the contract is none. */
function issueRemarks({ settings }: ContractChoice, issues: readonly Issue[]): string[] {
  return (settings.issueContracts ? issues : []).flatMap((issue) => {
    const { number, isLate, isAuthorsOwn } = issue;
    if (issueContract(issue) !== null)
      return `The criteria of issue ${number} are no contract, since someone without write access wrote or edited them.`;
    return isLate && isAuthorsOwn
      ? `Issue ${number} has no criteria, and the author wrote or edited it after the work began.`
      : [];
  });
}

/** What happened to a task's file since the work began. It is no proof of tampering, but a person should know. */
async function fileRemarks(
  { comparison, bound }: ContractChoice,
  files: readonly TaskFile[],
  contract: Contract | null,
): Promise<string[]> {
  if (bound && isTaskPath(bound.path) && !files.some(({ path }) => path === bound.path))
    return [`${code(bound.path)} bound this pull request, and the base branch no longer holds it.`];
  if (contract?.source !== 'task') return [];
  const { path, hash } = contract;
  const first = path === bound?.path ? bound : (await documentsAt(comparison.base, [path])).get(path);
  return first && first.hash !== hash
    ? [`${code(path)} was edited on the base branch after the work began. Any earlier approval is void.`]
    : [];
}

/** What is in force, and which of it claims this change. */
interface Candidates {
  files: TaskFile[];
  issues: Issue[];
  /** The contracts of tasks that bind the change, each with what keeps it from approving. */
  binding: { contract: Contract; breach: string | null }[];
}

async function findCandidates(choice: ContractChoice): Promise<Candidates> {
  const { comparison, settings, task } = choice;
  const all = await readTaskFiles(comparison.baseTip);
  const needsIssues = settings.issueContracts || all.some(({ issues }) => issues.length > 0);
  const issues = task && needsIssues ? await task.issues() : [];
  const own = await bindingFiles(choice, all, issues);
  const byFile = await Promise.all(
    own.map(async (file) => ({ contract: await fileContract(choice, file), breach: null })),
  );
  const byIssue = fromIssues(choice, issues).filter(
    ({ contract }) => !own.some((file) => file.issues.map(issuePath).includes(contract.path)),
  );
  // A file without criteria is refused where it binds. To other work it is just some document.
  return { files: all.filter(({ criteria }) => criteria.length > 0), issues, binding: [...byFile, ...byIssue] };
}

function prominent(message: string): Notice {
  return { message, prominent: true };
}

/** A contract for every change outranks a task's, so that no name of a branch escapes it. */
async function underGeneral(
  choice: ContractChoice,
  contract: Contract,
  { files, binding }: Candidates,
): Promise<Chosen> {
  const outranked = binding.map((one) => one.contract.path).filter((path) => path !== contract.path);
  const remark = `${code(contract.path)} binds every change, so ${codeList(outranked)} was not applied.`;
  const remarks = [...(outranked.length > 0 ? [remark] : []), ...(await fileRemarks(choice, files, contract))];
  const others = files.filter(({ path }) => path !== contract.path);
  return {
    contract,
    breaches: trespasses(choice, others, contract),
    notices: remarks.map(prominent),
    bound: choice.bound,
  };
}

/** A task's contract outranks `fallback`, which is unlocked or locked in a way that is open to the author. */
async function underTask(choice: ContractChoice, fallback: Contract | null, candidates: Candidates): Promise<Chosen> {
  const { files, issues, binding } = candidates;
  const [first] = binding;
  const contract = first?.contract ?? fallback;
  const paths = binding.map((one) => one.contract.path);
  const others = files.filter(({ path }) => path !== contract?.path && !paths.includes(path));
  const disputes = [
    paths.length > 1 ? `${codeList(paths)} all bind this change, which can fulfil only one. Split the work.` : [],
    first?.breach ?? [],
    desertion(choice, issues, contract),
  ].flat();
  const breaches = [...disputes, ...trespasses(choice, others, contract)];
  if (contract === null && choice.settings.requireContract)
    breaches.push('No contract binds this change, and `require-contract` is set.');
  const remarks = contract === null ? issueRemarks(choice, issues) : [];
  remarks.push(...(await fileRemarks(choice, files, contract)));
  const isNewlyBound = first !== undefined && disputes.length === 0 && choice.bound?.path !== first.contract.path;
  return {
    contract,
    breaches,
    notices: [...bypassNotices(choice, others, contract), ...remarks.map(prominent)],
    bound: isNewlyBound ? { path: first.contract.path, hash: first.contract.hash } : choice.bound,
  };
}

export async function chooseContract(choice: ContractChoice): Promise<Chosen> {
  const [single, candidates] = await Promise.all([resolveContract(choice), findCandidates(choice)]);
  const isGeneral = single?.lock?.by === 'base' || single?.lock?.by === 'hash';
  return isGeneral ? underGeneral(choice, single, candidates) : underTask(choice, single, candidates);
}
