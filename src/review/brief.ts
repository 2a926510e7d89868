import { isAbsolute, posix } from 'node:path';
import type { Comparison } from '../change/comparison.js';
import { matching } from '../contract/deliverable.js';
import { addedLines, type Change } from '../model/change.js';
import { type Contract, type CriterionRun, DEFAULT_CONTRACT_PATH } from '../model/contract.js';
import type { ReportText } from '../model/report.js';
import type { Assessment } from '../model/review-history.js';
import type { Secrets } from '../model/settings.js';
import { type FileView, fileViewOf, textLines } from './file-view.js';
import { type RedactedFile, redactChanges, redactionOf, withheldFiles } from './redaction.js';

export interface DeliverableFile {
  path: string;
  text: string;
  /** The lines that must be seen for the file to count as read: those that the change adds, else all. */
  needed: readonly number[];
}

/** All that one review is about. */
export interface Brief {
  /** Its path is one in the view. */
  contract: Contract;
  report: string;
  /** The author's account, which is no evidence. */
  reportPaths: readonly string[];
  view: FileView;
  changed: readonly Pick<RedactedFile, 'path' | 'oldPath' | 'status' | 'hunks' | 'before'>[];
  deliverable: readonly DeliverableFile[];
  /** What the contract names as the deliverable, but matches no file. */
  missing: readonly string[];
  /** The files of secrets, of which the reviewer gets only the names. */
  withheld: readonly string[];
  /** The paths of test output and logs. */
  evidence: readonly string[];
  /** The criteria that a command decides, which the reviewer is not asked about. */
  runs: ReadonlyMap<string, CriterionRun>;
  round: number;
  /** The answer of the round before. */
  earlier: Assessment | null;
}

export interface BriefParts {
  comparison: Comparison;
  change: Change;
  contract: Contract;
  texts: readonly ReportText[];
  /** Test output and logs that git does not hold, by path. */
  evidence: ReadonlyMap<string, string>;
  runs: ReadonlyMap<string, CriterionRun>;
  secrets: Secrets;
}

async function deliverableOf(view: FileView, paths: readonly string[], change: Change): Promise<DeliverableFile[]> {
  const changed = new Map(change.files.map((file) => [file.path, file]));
  return [...(await view.files(paths))].flatMap(([path, content]) => {
    if (content.state !== 'text' || content.text === '') return [];
    const file = changed.get(path);
    const added = file ? addedLines(file).map(({ line }) => line) : [];
    const all = textLines(content.text).map((_, index) => index + 1);
    return [{ path, text: content.text, needed: added.length > 0 ? added.filter((line) => line <= all.length) : all }];
  });
}

export function reportOf(texts: readonly ReportText[]): string {
  return texts.map(({ text }) => text.replaceAll('\r\n', '\n').trim()).join('\n\n');
}

/** The brief of a first round. */
export async function writeBrief({ comparison, change, texts, evidence, runs, ...parts }: BriefParts): Promise<Brief> {
  const isOutside = isAbsolute(parts.contract.path) || parts.contract.source === 'issue';
  const contract = {
    ...parts.contract,
    path: isOutside ? posix.join('.claimcheck', DEFAULT_CONTRACT_PATH) : parts.contract.path,
  };
  const redaction = redactionOf(change, parts.secrets);
  const view = fileViewOf(comparison, redaction, new Map([...evidence, [contract.path, contract.text]]));
  const reportPaths = texts.flatMap(({ path }) => path ?? []);
  const withheld = await withheldFiles(comparison, change, redaction);
  const present = [...(await view.paths()), ...withheld].filter(
    (path) => path !== contract.path && !reportPaths.includes(path),
  );
  const named = contract.deliverable.map((written) => ({ written, paths: matching(written, present) }));
  const namedPaths = named.flatMap(({ paths }) => paths);
  const changed = change.files.filter(({ path }) => path !== contract.path);
  const paths = namedPaths.length > 0 ? namedPaths : changed.map(({ path }) => path);
  return {
    contract,
    report: reportOf(texts),
    reportPaths,
    view,
    changed: await redactChanges(comparison, changed, redaction),
    withheld,
    deliverable: await deliverableOf(view, paths, change),
    missing: named.filter(({ paths }) => paths.length === 0).map(({ written }) => written),
    evidence: [...evidence.keys()].filter((path) => !redaction.isWithheld(path)),
    runs,
    round: 1,
    earlier: null,
  };
}
