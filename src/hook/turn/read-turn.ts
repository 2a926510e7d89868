import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Comparison } from '../../change/comparison.js';
import { readGivenReport } from '../../gate/given-report.js';
import { findReportFile, pathWithin, refuseLongReport, reportPaths } from '../../gate/report-file.js';
import type { Progress } from '../../model/ports.js';
import type { Reading, ReportText } from '../../model/report.js';
import type { Settings } from '../../model/settings.js';
import { readReport } from '../../prose/index.js';
import { cachedBy } from '../../text/cached-by.js';
import type { Session, TurnState } from '../state/session.js';
import type { Authorship } from '../transcript/authorship.js';
import type { Gap, Transcript } from '../transcript/read.js';
import { type Comparisons, comparisonsFor } from './comparisons.js';
import type { Position } from './position.js';
import { settingsOfTurn, type TurnSettings } from './settings.js';
import { claimsNothing } from './talk.js';

export interface Turn {
  position: Position;
  session: Session & { run: TurnState };
  /** The agent's final message, if it reaches us. */
  message: string | null;
  /** Absent where the agent has no hook that could name one. */
  transcript?: () => Promise<Transcript | Gap>;
  /** Given where others work in the same folder. */
  wrote?: Authorship | undefined;
  /** The file that `--report` names. */
  report: string | undefined;
  overrides: Partial<Settings>;
  progress: Progress;
}

function isWrittenSince(file: string, time: number): boolean {
  const stats = existsSync(file) ? statSync(file) : null;
  return stats?.isFile() === true && stats.mtimeMs >= time;
}

/** Git ignores the report file, so only its time shows that it is left over from an earlier task. */
async function freshReport(turn: Turn, comparison: Comparison, settings: Settings): Promise<ReportText | null> {
  const { root, headCommit } = turn.position;
  const isFresh = (file: string): boolean =>
    isWrittenSince(file, turn.session.run.start.at) && (turn.wrote?.(file) ?? true);
  if (turn.report !== undefined) {
    const file = [resolve(turn.report), resolve(root, turn.report)].find(isFresh);
    return file === undefined ? null : readGivenReport(file, root, settings);
  }
  for (const reportFile of reportPaths(settings)) {
    if (headCommit === null && !isFresh(join(root, reportFile))) continue;
    const report = await findReportFile(comparison, { ...settings, reportFile });
    if (report !== null) return report;
  }
  return null;
}

export async function isEmpty(comparison: Comparison, settings: Settings): Promise<boolean> {
  return (await comparison.change()).files.every(({ path }) => reportPaths(settings).includes(path));
}

/** All that is known of a turn before any command is run. */
export interface ReadTurn extends Turn, TurnSettings {
  comparisons: Comparisons;
  texts: ReportText[];
  /** It changed no file and wrote no report file, so a message is all that there is. */
  isTalk: boolean;
}

export async function readTurn(turn: Turn): Promise<ReadTurn> {
  const message = turn.message?.trim() ? turn.message : null;
  refuseLongReport(Buffer.byteLength(message ?? ''), "The agent's message");
  const comparisons = await comparisonsFor(turn.position, turn.session);
  const comparison = comparisons.whole;
  const inForce = await settingsOfTurn(comparisons, turn.overrides);
  const { settings } = inForce;
  const [report, isUnchanged] = await Promise.all([
    freshReport(turn, comparison, settings),
    isEmpty(comparisons.turn, settings),
  ]);
  const texts: ReportText[] = [
    ...(message === null ? [] : [{ origin: 'message', path: null, text: message } as const]),
    ...(report === null ? [] : [report]),
  ];
  return { ...turn, ...inForce, message, comparisons, texts, isTalk: isUnchanged && report === null };
}

/** Several steps of a stop ask about the same texts. */
export const readingOf: (texts: readonly ReportText[]) => Reading = cachedBy(readReport);

/** Where the paths lead that the report mentions. */
export function namedFiles({ texts, position }: ReadTurn): string[] {
  return readingOf(texts).mentions.map((path) => resolve(position.root, path.replace(/^~(?=[/\\])/, homedir)));
}

/** Whether the message names a file that the turn wrote where no diff shows it: ignored, or outside the repository. */
export async function namesUnseenWork(turn: ReadTurn): Promise<boolean> {
  const { position, session, comparisons } = turn;
  const paths = namedFiles(turn)
    .filter((file) => isWrittenSince(file, session.run.start.at))
    .map((file) => pathWithin(position.root, file));
  if (paths.includes(null)) return true;
  return [...(await comparisons.whole.head.entries(paths.flatMap((path) => path ?? []))).values()].includes(null);
}

/** The turn changed nothing and claims nothing, like an answer to a question. */
export function isIdle({ session, isTalk, message }: ReadTurn): boolean {
  return session.run.contradicted.length === 0 && isTalk && claimsNothing(message ?? '');
}
