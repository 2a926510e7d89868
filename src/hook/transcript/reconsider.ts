// Holds a claim that the gate left open against the agent's own record of what it ran and edited.

import type { Judgement } from '../../checks/check.js';
import { matchPaths } from '../../checks/shared/paths/index.js';
import { commandsFor } from '../../commands/command-choice.js';
import type { Reconsider } from '../../gate/request.js';
import type { View } from '../../gate/views.js';
import type { Claim, CommandClaim, TestCountClaim, TestsPassClaim } from '../../model/claim.js';
import type { Secrets, Settings } from '../../model/settings.js';
import { once } from '../../text/once.js';
import { code } from '../../text/phrases.js';
import type { Scene } from './activity.js';
import type { Gap, Transcript } from './read.js';

/** What CI did is in no transcript. */
const OF_CI = /\bCI\b|\b(?:pipeline|workflow|GitHub Actions)s?\b/;

export interface TranscriptEvidence {
  read(): Promise<Transcript | Gap>;
  scene(): Promise<Scene>;
  /** Those in force; null where no configured command can run. */
  settings: Settings | null;
  secrets: Secrets;
  /** Told of a plain claim that stays unchecked, with the transcript's fault if it has one. */
  onUnchecked(claim: Claim, gap: Gap | null): void;
}

function isOfTests(claim: Claim): claim is TestsPassClaim | TestCountClaim {
  return claim.kind === 'tests-pass' || claim.kind === 'test-count';
}

function isOfCommand(claim: Claim): claim is CommandClaim {
  return ['lint', 'typecheck', 'build', 'command'].includes(claim.kind);
}

function isConfigured(claim: Claim, settings: Settings | null): boolean {
  if (settings === null) return false;
  if (isOfCommand(claim)) return commandsFor({ role: claim.kind, quoted: claim.subject }, settings).length > 0;
  return settings.testCommand !== null || settings.testResults.length > 0;
}

function fileOf(claim: Claim): string | null {
  if (claim.kind === 'file') return claim.subject;
  return 'file' in claim ? claim.file : null;
}

export function byTranscript({ read, scene, settings, secrets, onUnchecked }: TranscriptEvidence): Reconsider {
  const activity = once(async () => {
    const transcript = await read();
    return typeof transcript === 'string'
      ? transcript
      : (await import('./activity.js')).activityIn(transcript, await scene());
  });
  let tests: ReturnType<typeof import('./test-runs.js').testCommands> | undefined;

  /** An agent that tried to edit the file did mean that it changed it. */
  async function byFailedEdit(written: string, judgement: Judgement): Promise<Judgement> {
    const known = await activity();
    const [path] = typeof known === 'string' ? [] : matchPaths(written, known.failedEdits());
    if (path === undefined || (await scene()).changed.includes(path)) return judgement;
    const reason = `${judgement.reason} The transcript shows that the edit of ${code(path)} failed.`;
    return { ...judgement, verdict: 'contradicted', suspect: false, certain: true, reason };
  }

  async function byRuns(
    claim: TestsPassClaim | TestCountClaim | CommandClaim,
    view: View,
  ): Promise<Judgement | Gap | null> {
    const known = await activity();
    if (typeof known === 'string') return known;
    const context = { activity: known, view, secrets };
    if (isOfCommand(claim)) return (await import('./command-claims.js')).judgeCommandClaim(claim, context);
    tests ??= (await import('./test-runs.js')).testCommands(context);
    return (await import('./test-claims.js')).judgeTestClaim(claim, await tests, context);
  }

  return async (claim, judgement, view) => {
    const file = fileOf(claim);
    if (file !== null && (judgement.suspect || judgement.verdict === 'contradicted'))
      return byFailedEdit(file, judgement);
    if (!isOfTests(claim) && !isOfCommand(claim)) return judgement;
    if (
      judgement.verdict !== 'unverifiable' ||
      !claim.firm ||
      OF_CI.test(claim.text) ||
      isConfigured(claim, settings)
    ) {
      return judgement;
    }
    const found = await byRuns(claim, view);
    const held = typeof found === 'string' || found === null ? judgement : found;
    const isOpen = held.verdict === 'unverifiable' && !held.suspect && claim.kind !== 'command';
    if (isOpen) onUnchecked(claim, typeof found === 'string' ? found : null);
    return held;
  };
}
