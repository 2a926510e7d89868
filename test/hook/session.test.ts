import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { beforeCommitsSince } from '../../src/change/reflog.js';
import type { HookEvent } from '../../src/hook/agents/protocol.js';
import { isDuplicate } from '../../src/hook/state/duplicate.js';
import { keptRuns } from '../../src/hook/state/kept-runs.js';
import { atStop, newRun, newSession } from '../../src/hook/state/session.js';
import { NO_RUNS } from '../support/gate.js';
import { temporaryFolder } from '../support/repository.js';

const tree = 'a'.repeat(40);
const mark = { tree, at: 0 };
const stop: HookEvent = {
  type: 'stop',
  name: 'Stop',
  session: 's',
  folders: [],
  transcript: null,
  text: null,
  attempt: 0,
  turn: null,
  isSubagent: false,
  isInterim: false,
};

describe('the run that a stop belongs to', () => {
  it.each<[string, Partial<HookEvent>, boolean, boolean, number]>([
    ['a retry', { attempt: 'some' }, true, true, 1],
    ['a retry that another hook asked for', { attempt: 'some' }, false, true, 1],
    ['a first attempt after a finished run', {}, false, false, 0],
    ['a first attempt after the person interrupted', {}, true, true, 0],
    ['a first attempt of another turn', { turn: 'next' }, true, false, 0],
    ['a retry of an agent that never marks one', {}, true, false, 1],
    ['a retry of an agent without the field', { attempt: null }, true, false, 1],
    ['a new turn of an agent without the field', { attempt: null }, false, false, 0],
  ])('%s', (_, event, isOpen, reportsRetries, retries) => {
    const run = { ...newRun(mark, null), retries: 1, isOpen };
    const session = { ...newSession({ commit: tree, baseTip: tree, tree }, mark), run, reportsRetries };
    expect(atStop(session, { ...stop, ...event }).run.retries).toBe(retries);
  });
});

describe('a duplicate call', () => {
  const answer = {
    at: 1000,
    trees: [tree],
    content: 'c',
    delivery: 'd',
    names: ['Stop'],
    reply: { feedback: 'No.', notice: null },
  };
  const call = { event: stop, tree, content: 'c', delivery: 'd', startedAt: 2000 };
  const retry = { ...stop, attempt: 'some' } as const;

  it.each([
    ['the same first stop', {}, true],
    ['a retry that began before the answer', { event: retry, startedAt: 900 }, true],
    ['a retry under another name', { event: { ...retry, name: 'agentStop' } }, true],
    ['a retry in the same words', { event: retry }, false],
    ['a stop with a longer transcript', { delivery: 'other' }, false],
    ['a stop on another tree', { tree: 'b', startedAt: 900 }, false],
    ['a stop in other words', { content: 'other', startedAt: 900 }, false],
    ['a stop much later', { startedAt: 100_000 }, false],
  ])('%s', (_, change, expected) => {
    expect(isDuplicate({ ...call, ...change }, answer)).toBe(expected);
  });

  it('is not repeated without end', () => {
    expect(isDuplicate(call, { ...answer, names: ['Stop', 'Stop', 'Stop', 'Stop'] })).toBe(false);
  });
});

describe("the commit before the agent's", () => {
  it.each([
    [['commit: b', 'commit: a', 'clone: from x'], '2'],
    [['commit (amend): a', 'merge topic: Fast-forward', 'commit (initial): a'], '2'],
    [['commit: a', 'pull: Fast-forward', 'commit: old'], '1'],
    [['reset: moving to HEAD~', 'commit: a'], '0'],
    [[], null],
  ])('%j', (actions, expected) => {
    const moves = actions.map((action, index) => ({ commit: String(index), at: 5000, action }));
    expect(beforeCommitsSince(moves, 0)).toBe(expected);
  });

  it('is the last one made before the given time', () => {
    const moves = [9000, 3000, 1000].map((at) => ({ commit: String(at), at, action: 'commit: a' }));
    expect(beforeCommitsSince(moves, 5000)).toBe('3000');
  });
});

describe('stored state', () => {
  afterEach(() => vi.useRealTimers());
  const lint = { role: 'lint', quoted: null } as const;

  it.each([
    ['passed', false],
    ['failed', true],
  ] as const)('minutes after a command has %s, running it again is %s', async (status, expected) => {
    const outcome = { name: 'lint', from: 'command', status, exitCode: null, excerpt: null, url: null } as const;
    const file = join(temporaryFolder(), 'runs');
    const ask = async () => {
      const kept = keptRuns({ ...NO_RUNS, commands: async () => [outcome] }, file, 'k', true);
      await kept.runs.commands(lint, 'needed');
      kept.save('k');
      return kept.hasRun();
    };
    expect([await ask(), await ask()]).toEqual([true, false]);
    vi.setSystemTime(Date.now() + 5 * 60_000);
    expect(await ask()).toBe(expected);
  });
});
