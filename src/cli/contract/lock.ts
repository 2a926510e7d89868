import { type Form, readForm } from '../../contract/form.js';
import { readLocks, writeLocks } from '../../contract/local-lock.js';
import { noContractAt, refuseFaults } from '../../contract/resolve.js';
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

function remarks({ path, onBase }: Target, { criteria, conditions }: Form): string[] {
  const commanded = criteria.filter(({ command }) => command !== null).map(({ id }) => id);
  const ids = criteria.map(({ id }) => id);
  return [
    `Locked ${code(path)}: ${counted(ids.length, 'criterion', 'criteria')} (${codeList(ids, 12)}) and ${counted(conditions.length, 'not-done condition')}.`,
    ...criteria.flatMap(({ id, command }) => (command === null ? [] : `${code(id)} is decided by ${code(command)}.`)),
    `The report must carry the hash, and a line for each criterion, such as ${code(`- ${ids[0]} PASS src/file.js:4`)}.`,
    ...(onBase
      ? []
      : ['This lock holds in this clone only. For CI, put the file on the base branch or set `contract-hash`.']),
    ...(!onBase && commanded.length > 0
      ? [`The commands of ${codeList(commanded)} will run only once it is on the base branch.`]
      : []),
  ];
}

export async function run(args: readonly string[]): Promise<number> {
  const line = await parseCommandLine(USAGE, args);
  if (line === null) return EXIT.pass;
  const target = await findTarget(line);
  const { path, current, comparison, workBranch: branch } = target;
  if (current === null) throw noContractAt(path);
  const form = readForm(current.text);
  const blanks = form.criteria
    .filter(({ text }) => BLANK.test(text))
    .map(({ id }) => `${code(id)} is still the template's blank. Fill it in.`);
  refuseFaults(path, [...form.faults, ...blanks]);
  refuseOverruled(target, current.hash);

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
  if (target.onBase === null || target.isGiven) {
    writeLocks(comparison.repository, [
      ...locks.filter((lock) => lock.branch !== branch),
      { path, ...current, branch },
    ]);
  }
  process.stdout.write(`${current.hash}\n`);
  process.stderr.write(`${remarks(target, form).map(inertLine).join('\n')}\n`);
  return EXIT.pass;
}
