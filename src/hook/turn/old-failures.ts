// A failure that the turn found is not the agent's to mend, if it stops to ask something or says that lint is red.

import { stripVTControlCharacters } from 'node:util';
import { listChanged } from '../../change/diff.js';
import { sortFailures } from '../../checks/shared/runs/base-failures.js';
import { surveyOf } from '../../checks/shared/runs/survey.js';
import { inScratch, runInScratch, type ScratchRun } from '../../commands/base-run.js';
import { type ConfiguredRun, runConfigured } from '../../commands/configured-command.js';
import type { LocalSourceOptions, SourceContext } from '../../commands/source-options.js';
import { gitProviders } from '../../gate/providers.js';
import { pursue } from '../../gate/pursue.js';
import type { FactProviders } from '../../model/facts.js';
import type { RunSource } from '../../model/ports.js';
import { noTestEvidence, type TestEvidence } from '../../model/test-run.js';
import { MAX_FILE_BYTES } from '../../text/limits.js';
import { once } from '../../text/once.js';
import { code } from '../../text/phrases.js';
import { type ReadTurn, readingOf } from './read-turn.js';

/** A line of the code that a linter quotes, which moves with any edit near it. */
const QUOTED_CODE = /^[\s>]*\d*\s*[|│]|^[\s^~-]*$/;

async function atTurnStart(command: string, { position, comparisons }: ReadTurn): Promise<ScratchRun> {
  const [commit, from] = [comparisons.whole.base, comparisons.turn.base];
  const paths = (await listChanged(position.repository, [commit.id, from.id])).map(({ path }) => path);
  return { command, userRoot: position.root, on: 'the code before this turn', commit, overlay: { from, paths } };
}

async function failedBefore(
  now: TestEvidence,
  command: string,
  turn: ReadTurn,
  context: SourceContext,
): Promise<boolean> {
  if (now.totals?.outcome !== 'failed') return false;
  const before = await runInScratch(await atTurnStart(command, turn), context);
  const { comparisons, texts, settings } = turn;
  const [head, start] = await pursue([surveyOf(now), surveyOf(before)]).finish(
    gitProviders(comparisons.whole) as FactProviders,
  );
  if (!head || !start || before.totals?.outcome !== 'failed') return false;
  const work = { change: await comparisons.turn.change(), texts, reading: readingOf(texts), settings };
  const { old } = sortFailures(head.failures, start, work);
  return old.length === head.failures.length && old.length >= (now.totals.failed || 1);
}

/** What a failing linter prints, without the folders, places and counts that differ between two runs. */
async function complaintsOf(run: ConfiguredRun, context: SourceContext): Promise<string[]> {
  const chunks: Buffer[] = [];
  let size = 0;
  const onChunk = (chunk: Buffer): void => {
    size += chunk.length;
    if (size <= MAX_FILE_BYTES) chunks.push(chunk);
  };
  const { status } = await runConfigured({ ...run, onChunk }, context);
  if (status !== 'failed' || size > MAX_FILE_BYTES) return [];
  const lines = stripVTControlCharacters(Buffer.concat(chunks).toString()).replaceAll(run.root, '').split('\n');
  const telling = lines.filter((line) => !QUOTED_CODE.test(line));
  return ['It fails.', ...telling.map((line) => line.replace(/[\d.]*\d[µm]?s?|s\b|\s/g, ''))];
}

/** Whether the linter failed before the turn, and has no complaint now that it did not have then. */
async function wasAsRed(command: string, turn: ReadTurn, context: SourceContext): Promise<boolean> {
  const before = await inScratch(await atTurnStart(command, turn), context, (job) => complaintsOf(job, context));
  if (typeof before === 'string' || before.length === 0) return false;
  const left = new Map<string, number>();
  for (const line of before) left.set(line, (left.get(line) ?? 0) + 1);
  const now = await complaintsOf({ command, root: turn.position.root, on: null }, context);
  for (const line of now) left.set(line, (left.get(line) ?? 0) - 1);
  return now.length > 0 && [...left.values()].every((count) => count >= 0);
}

/** The last paragraph asks the person something. */
const ASKS =
  /(?:[?？]|\b(?:let me know|tell me) (?:which|whether|what|how)\b|\bplease (?:confirm|choose|clarify)\b)[^\n]*(?:\n\s*(?:[-*]|\w[.)]) .*)*\s*$/i;
const TAIL_LENGTH = 2000;

/** Leaves out of the findings what failed in the same way before the turn, where the agent has a reason to stop. */
export function withoutOldFailures(runs: RunSource, turn: ReadTurn, options: LocalSourceOptions): RunSource {
  const { testCommand, lintCommand } = turn.settings;
  const asks = ASKS.test(turn.message?.slice(-TAIL_LENGTH) ?? '');
  const speaksOfLint = turn.texts.some(({ text }) => /lint|\b(?:ruff|clippy|rubocop|biome|flake8|vet)\b/i.test(text));
  const context = { ...options, notify: () => undefined };
  const excused = new Set<string>();
  let isClaimed = false;

  const excuseTests = once(async () => {
    if (!asks || testCommand === null) return;
    if (await failedBefore(await runs.tests('at-hand'), testCommand, turn, context)) excused.add(testCommand);
  });
  const excuseLint = once(async () => {
    if (!(asks || speaksOfLint) || lintCommand === null) return;
    if (await wasAsRed(lintCommand, turn, context)) excused.add(lintCommand);
  });
  return {
    ...runs,
    async tests(demand) {
      isClaimed ||= demand === 'needed';
      const evidence = await runs.tests(demand);
      if (isClaimed) return evidence;
      await excuseTests();
      return excused.has(testCommand ?? '') ? noTestEvidence('The same tests failed before this turn.') : evidence;
    },
    async commands(query, demand) {
      const outcomes = await runs.commands(query, demand);
      if (demand === 'needed' || !outcomes.some(({ status }) => status === 'failed')) return outcomes;
      if (query.role === 'lint') await excuseLint();
      return excused.has((query.role === 'lint' ? lintCommand : query.quoted) ?? '') ? [] : outcomes;
    },
    notices: () => [
      ...runs.notices(),
      ...[...excused].map((command) => ({
        message: `${code(command)} fails, as it did before this turn.`,
        prominent: true,
      })),
    ],
  };
}
