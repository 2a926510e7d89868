import type { ContractDocument } from '../../contract/document.js';
import { type Form, readForm } from '../../contract/form.js';
import { readLocks, writeLocks } from '../../contract/local-lock.js';
import { noContractAt, refuseFaults } from '../../contract/resolve.js';
import { bindingOf, bindingPhrase, isTaskPath } from '../../contract/task-files.js';
import { inertLine } from '../../render/inert.js';
import { CannotRunError } from '../../text/errors.js';
import { code, codeList, counted } from '../../text/phrases.js';
import { EXIT } from '../exit-code.js';
import { parseCommandLine } from '../flags.js';
import type { Usage } from '../usage.js';
import { findTarget, TARGET_FLAGS, type Target, type TargetFlag } from './target.js';

const USAGE: Usage<TargetFlag> = {
  synopsis: 'contract lock [FILE] [options]',
  about: "Checks the contract's form, locks it in this clone and prints its SHA-256. Run it before the work starts.",
  flags: TARGET_FLAGS,
  settings: [],
  takesArguments: true,
};

const BLANK = /^<[^<>]+>$/;

function refuseOverruled({ path, onBase, pinnedHash }: Target, hash: string): void {
  if (pinnedHash !== null && !pinnedHash.toLowerCase().includes(hash)) {
    throw new CannotRunError(
      `The settings lock another contract, which outranks a local lock. Set \`contract-hash\` to ${hash} on the base branch.`,
    );
  }
  if (pinnedHash === null && onBase !== null && onBase.hash !== hash) {
    throw new CannotRunError(
      `The base branch holds another ${code(path)}, which outranks a local lock. Put this one there, or pass --contract-hash ${hash}.`,
    );
  }
}

function remarks(path: string, { criteria, conditions }: Form): string[] {
  const ids = criteria.map(({ id }) => id);
  return [
    `Locked ${code(path)}: ${counted(ids.length, 'criterion', 'criteria')} (${codeList(ids, 12)}) and ${counted(conditions.length, 'not-done condition')}.`,
    ...criteria.flatMap(({ id, command }) => (command === null ? [] : `${code(id)} is decided by ${code(command)}.`)),
    `The report must carry the hash, and a line for each criterion, such as ${code(`- ${ids[0]} PASS src/file.js:4`)}.`,
  ];
}

function lockLocally(
  { path, comparison, workBranch: branch, onBase, isGiven }: Target,
  current: ContractDocument,
): void {
  const locks = readLocks(comparison.repository);
  const standing = locks.find(
    (lock) => (lock.branch === branch || lock.branch === null) && (lock.path !== path || lock.hash !== current.hash),
  );
  if (standing) {
    throw new CannotRunError(
      `${code(standing.path)} is already locked, with the hash ${standing.hash}. A person who means to change the contract runs \`claimcheck contract unlock\` first.`,
    );
  }
  // The base branch is a lock already, and a local one would outlive it.
  if (onBase !== null && !isGiven) return;
  writeLocks(comparison.repository, [...locks.filter((lock) => lock.branch !== branch), { path, ...current, branch }]);
}

export async function run(args: readonly string[]): Promise<number> {
  const line = await parseCommandLine(USAGE, args);
  if (line === null) return EXIT.pass;
  const target = await findTarget(line);
  const { path, current, onBase, workBranch } = target;
  if (current === null) throw noContractAt(path);
  const form = readForm(current.text);
  const blanks = form.criteria
    .filter(({ text }) => BLANK.test(text))
    .map(({ id }) => `${code(id)} is still the template's blank. Fill it in.`);
  refuseFaults(path, [...form.faults, ...blanks]);
  refuseOverruled(target, current.hash);

  // A local lock that is made on the base branch binds every branch, which a task's contract must not.
  const isLeftToBase = isTaskPath(path) && (onBase !== null || workBranch === null);
  if (!isLeftToBase) lockLocally(target, current);
  const lines = remarks(path, form);
  if (isLeftToBase)
    lines.push(
      `${onBase ? 'It' : 'Once it is on the base branch, it'} binds ${bindingPhrase(bindingOf(path, current.text))}.`,
    );
  else if (!onBase)
    lines.push('This lock holds in this clone only. For CI, put the file on the base branch or set `contract-hash`.');
  process.stdout.write(`${current.hash}\n`);
  process.stderr.write(`${lines.map(inertLine).join('\n')}\n`);
  return EXIT.pass;
}
