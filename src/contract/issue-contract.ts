import type { Contract } from '../model/contract.js';
import type { Issue } from '../model/task.js';
import { sha256 } from '../state/digest.js';
import { readForm } from './form.js';

export function issuePath(number: number): string {
  return `#${number}`;
}

/** Null unless the issue has criteria under a heading that says so. Nothing in it is ever run. */
export function issueContract({ number, body }: Issue): Contract | null {
  // Ticking a box edits the issue, but not what it demands.
  const text = body.replace(/\r\n?/g, '\n').replace(/^([ \t]*(?:[-*+]|\d+[.)]) \[)x\]/gim, '$1 ]');
  const { criteria, conditions, deliverable, isHeaded } = readForm(text);
  if (!isHeaded) return null;
  const hash = sha256(text);
  return {
    path: issuePath(number),
    text,
    hash,
    source: 'issue',
    lock: { by: 'issue', hash },
    fileHash: hash,
    mayRunCommands: false,
    criteria: criteria.map((criterion) => ({ ...criterion, command: null })),
    conditions,
    deliverable,
  };
}

/** Why the issue's criteria cannot approve the work, if they cannot. */
export function issueBreach({ number, isLate, isAuthorsOwn }: Issue, mayBeOwn: boolean): string | null {
  if (isLate)
    return `Issue ${number} was written or edited after the work began, so its criteria cannot approve the change.`;
  return isAuthorsOwn && !mayBeOwn
    ? `The pull request's author wrote or edited issue ${number}, so its criteria cannot approve the change.`
    : null;
}
