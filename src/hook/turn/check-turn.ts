import type { Comparison } from '../../change/comparison.js';
import { CONTRACT_RULES } from '../../checks/findings/index.js';
import { hasCommands, type LocalSourceOptions } from '../../commands/local-source.js';
import { runGate } from '../../gate/gate.js';
import type { ClaimKind } from '../../model/claim.js';
import { emptyHistory } from '../../model/history.js';
import type { HistoryStore, RunSource } from '../../model/ports.js';
import type { RememberedClaim } from '../../model/remembered-claim.js';
import type { Result } from '../../model/result.js';
import { DEFAULT_REPORT_FILES, type Settings } from '../../model/settings.js';
import { secretsFromEnvironment } from '../../settings/secrets.js';
import type { Checked } from '../reply.js';
import { workedOutside } from '../transcript/authorship.js';
import type { Comparisons } from './comparisons.js';
import { contractTip } from './contract-tip.js';
import { siteOf } from './elsewhere.js';
import { onlyWhenClaimed, withEvidence } from './evidence.js';
import { isEmpty, namesUnseenWork, type ReadTurn } from './read-turn.js';
import { conversationIn } from './talk.js';
import { transcriptEvidence } from './transcript-evidence.js';

const COMMAND_KINDS: ReadonlySet<ClaimKind> = new Set(['tests-pass', 'test-count', 'lint']);
const WAITING =
  "What it says of tests or lint was not checked, since claimcheck's settings are not on the base branch yet. " +
  'Push or merge them, or run `claimcheck init` to use them in this clone now.';

/** From a start after which nothing happened, every finding would be excused; only the turn's own may do that. */
async function otherBasesOf({ whole, turn, earlier }: Comparisons, settings: Settings): Promise<Comparison[]> {
  const empty = await Promise.all(earlier.map((comparison) => isEmpty(comparison, settings)));
  return [...earlier.filter((_, index) => !empty[index]), ...(turn === whole ? [] : [turn])];
}

const CONTRACT_CHECKS = ['criterion', ...CONTRACT_RULES.map(({ id }) => id)];

/** The settings, less the checks that do not fit a turn that changed nothing in the repository. */
async function fittingSettings(turn: ReadTurn): Promise<Settings> {
  const { settings, isTalk, message, position, session } = turn;
  if (!isTalk) return settings;
  const levels = { ...settings.levels };
  // An answer that cites a file has its citation checked, but is no completion report for a contract.
  if (conversationIn(message ?? '') !== null) for (const id of CONTRACT_CHECKS) levels[id] = 'off';
  else if (await namesUnseenWork(turn)) levels['empty-change'] = 'off';
  else if (levels['empty-change'] === undefined && (await isEmpty(turn.comparisons.whole, settings))) {
    const transcript = await turn.transcript?.();
    const isOutside = typeof transcript === 'object' && workedOutside(transcript, position.root, session.run.start.at);
    if (isOutside) levels['empty-change'] = 'warning';
  }
  return { ...settings, levels, review: 'contract' };
}

async function fittingRuns(runs: RunSource, turn: ReadTurn, options: LocalSourceOptions): Promise<RunSource> {
  if (turn.isTalk) return onlyWhenClaimed(runs);
  return hasCommands(turn.settings)
    ? (await import('./old-failures.js')).withoutOldFailures(runs, turn, options)
    : runs;
}

function settingsNotice({ notice, isWaiting }: ReadTurn, { claims }: Result): string | null {
  // A claim about the tests would otherwise pass unchecked while the person believes that they are run.
  const isUnchecked = claims.some(({ kind, verdict }) => verdict === 'unverifiable' && COMMAND_KINDS.has(kind));
  return isWaiting && isUnchecked ? WAITING : notice;
}

export interface CheckedTurn extends Checked {
  contradicted: RememberedClaim[];
  /** The report speaks of another worktree or branch than the agent's own. */
  isElsewhere: boolean;
  /** The person has been told, in this session, that a claim went unchecked. */
  hasTold: boolean;
}

export async function checkTurn(own: ReadTurn): Promise<CheckedTurn> {
  const { turn, where, besides, forbidden } = await siteOf(own);
  const { position, session, comparisons, settings, texts, progress } = turn;
  let history = { ...emptyHistory(), retries: session.run.retries, contradicted: session.run.contradicted };
  const store: HistoryStore = {
    load: async () => history,
    async save(saved) {
      history = saved;
    },
  };
  const otherBases = [...(await otherBasesOf(comparisons, settings)), ...besides];
  const comparison = { ...comparisons.whole, baseTip: await contractTip(comparisons, settings) };
  const context = { comparison, settings, secrets: secretsFromEnvironment(), progress };
  const options = { ...context, directory: position.root, forbidden };
  const { reconsider, unchecked } = transcriptEvidence(turn, options);
  const result = await withEvidence(options, async (source) => {
    const runs = await fittingRuns(source, turn, options);
    const request = { ...context, texts, runs, mayRunCommands: forbidden === undefined, history: store, otherBases };
    return runGate({ ...request, reconsider, settings: await fittingSettings(turn) });
  });
  const place = where && `The work was found and checked ${where}.${forbidden ? ` ${forbidden}` : ''}`;
  // A claim may yet be settled by a retry.
  const isSentBack = result.conclusion === 'fail' && session.run.retries < settings.maxRetries;
  const untold = own.session.hasTold || turn.isWaiting || isSentBack ? undefined : unchecked[0];
  const notices = [settingsNotice(turn, result), place, untold].flatMap((message) =>
    message ? [{ message, prominent: true }] : [],
  );
  return {
    result: { ...result, notices: [...result.notices, ...notices] },
    hasTold: Boolean(own.session.hasTold || untold),
    isElsewhere: where !== null || besides.length > 0,
    contradicted: history.contradicted,
    maxRetries: settings.maxRetries,
    reportFile: turn.report ?? texts.at(-1)?.path ?? settings.reportFile ?? DEFAULT_REPORT_FILES[0],
    hasMessage: turn.message !== null,
  };
}
