// The fixtures are what each pinned agent wrote for one scripted conversation, less the rows and fields that nobody reads.

import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PROTOCOLS } from '../../../src/hook/agents/index.js';
import type { HookEvent, Protocol } from '../../../src/hook/agents/protocol.js';
import { Log } from '../../../src/hook/transcript/log.js';
import { finalMessage, readTranscript, type Transcript } from '../../../src/hook/transcript/read.js';
import { PROJECT_ROOT } from '../../support/cli.js';
import { PROPERTY } from '../../support/property.js';
import { temporaryFolder } from '../../support/repository.js';

const LAST_WORDS = { claude: 'Fourth.', codex: 'Done again.', gemini: 'Done again.', copilot: 'Done again.' };
type Id = keyof typeof LAST_WORDS;
const IDS = Object.keys(LAST_WORDS) as Id[];

function captured(id: Id) {
  const folder = temporaryFolder();
  cpSync(join(PROJECT_ROOT, 'test/fixtures/transcripts', id), folder, { recursive: true });
  const file = join(folder, 'main.jsonl');
  const protocol = PROTOCOLS.find((one) => one.id === id) as Protocol;
  const event = {
    transcript: file,
    folders: ['/project'],
    text: id === 'copilot' ? null : LAST_WORDS[id],
  } as HookEvent;
  const text = readFileSync(file, 'utf8');
  const lastMessage = text.lastIndexOf('\n', text.indexOf(LAST_WORDS[id])) + 1;
  return { file, text, lastMessage, protocol, event, read: () => readTranscript(protocol, event) };
}

describe.each(IDS)('the transcript of %s', (id) => {
  it("gives the commands with how they ended, the edits, and a subagent's run", async () => {
    const { commands, edits, isHeadless, lastUnseen } = (await captured(id).read()) as Transcript;
    const ends = (line: string) => commands.filter((one) => one.line === line).map(({ ending }) => ending);
    expect(ends('node --test')).toMatchObject([
      { exit: 0, output: expect.stringContaining('pass 1') },
      { exit: 1, output: expect.stringContaining('fail 1') },
    ]);
    expect(ends('seq 1 30000; exit 3')).toMatchObject([{ exit: 3 }]);
    expect(ends('sleep 1; node --test').at(-1)).toMatchObject({ exit: 1, output: expect.stringContaining('fail 1') });
    expect(edits.map(({ file, hasFailed }) => `${file} ${hasFailed}`)).toEqual([
      '/project/sum.js false',
      '/project/sum.js true',
      '/project/tax.js false',
    ]);
    expect([isHeadless, lastUnseen]).toEqual([id === 'claude' || id === 'codex', null]);
  });

  it('tells how a command in the background ended, or that nothing says so', async () => {
    const { commands } = (await captured(id).read()) as Transcript;
    const exit = commands.find(({ line }) => /^sleep \d+; node/.test(line))?.ending?.exit;
    expect(exit).toBe(id === 'claude' || id === 'copilot' ? 1 : undefined);
  });

  it('is waited for while it lags, and gives the final message alone', async () => {
    const { file, text, lastMessage, protocol, event } = captured(id);
    writeFileSync(file, text.slice(0, lastMessage + 20));
    const message = finalMessage(protocol, event);
    setTimeout(() => appendFileSync(file, text.slice(lastMessage + 20)), 100);
    expect(await message).toBe(LAST_WORDS[id]);
  });

  it('takes its rows in any order', async () => {
    const { text, protocol } = captured(id);
    const rows = text.trim().split('\n');
    const format = await protocol.transcriptFormat?.();
    fc.assert(
      fc.property(fc.shuffledSubarray(rows, { maxLength: 12 }), (some) => {
        const log = new Log('/project');
        const take = format?.reader(log);
        for (const row of some) take?.(JSON.parse(row));
        expect([...log.commands.values()].every(({ line }) => text.includes(line))).toBe(true);
      }),
      PROPERTY,
    );
  });
});

it('names what is wrong with a transcript that it cannot go by', async () => {
  const damages: [string, (text: string, lastMessage: number) => string][] = [
    ['lags behind', (text, lastMessage) => text.slice(0, lastMessage)],
    ['is cut off', (text, lastMessage) => text.slice(0, lastMessage + 20)],
    ['is cut off', (text, lastMessage) => `${text.slice(0, lastMessage - 20)}\n${text.slice(lastMessage)}`],
    ['is of an unknown shape', () => '{"kind":"new"}\n'],
    ['is of an unknown shape', () => 'A plain log.\n'],
    ['is of an unknown shape', (text) => text.replaceAll('"command":', '"script":')],
  ];
  const cases = IDS.flatMap((id) => damages.map(([gap, damage]) => ({ id, gap, damage })));
  const found = cases.map(async ({ id, damage }) => {
    const { file, text, lastMessage, read } = captured(id);
    writeFileSync(file, damage(text, lastMessage));
    return `${id} ${await read()}`;
  });
  expect(await Promise.all(found)).toEqual(cases.map(({ id, gap }) => `${id} ${gap}`));
});

it('reads a file with a byte order mark and Windows line ends, and without the last', async () => {
  const { file, text, read } = captured('codex');
  const clean = await read();
  writeFileSync(file, `\uFEFF${text.trim().replaceAll('\n', '\r\n')}`);
  expect(await read()).toEqual(clean);
});

it('keeps the output of the latest commands only', () => {
  const log = new Log('/project');
  for (const id of ['1', '2', '3']) {
    log.started(id, 'make test', 0);
    log.ended(id, { at: 0, exit: 0, output: id.repeat(1_500_000) });
  }
  const kept = [...log.commands.values()].map(({ ending }) => `${ending?.exit} ${ending?.output.length}`);
  expect(kept).toEqual(['unknown 0', '0 1500000', '0 1500000']);
});

it('takes the commands that it has to forget for unseen ones', () => {
  const log = new Log('/project');
  for (let at = 1; at <= 1002; at += 1) log.started(String(at), 'ls', at);
  expect([log.commands.size, ...log.unseen.values()]).toEqual([1000, 2]);
});
