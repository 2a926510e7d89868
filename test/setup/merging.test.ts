import { PassThrough } from 'node:stream';
import { parse as parseJsonc } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { claudeCode } from '../../src/hook/agents/claude-code.js';
import { geminiCli } from '../../src/hook/agents/gemini-cli.js';
import { withHooks } from '../../src/setup/hook-file.js';
import { appended } from '../../src/setup/line-ends.js';
import { askChoices, openDialogue } from '../../src/setup/questions.js';
import { withSettings } from '../../src/setup/settings-text.js';
import { savedText } from '../../src/text/decode-text.js';

const COMMAND = { posix: 'claimcheck hook', powershell: 'claimcheck hook' };
const entry = (command: string) => ({ hooks: [{ type: 'command', command, timeout: 1800 }] });

describe('a hook file', () => {
  const merge = (text: string) => withHooks(text, claudeCode.installation, COMMAND);

  it.each(['', '{}', '// Nothing yet\n', '{"hooks":null}', '{"hooks":{"Stop":[],},}'])('is filled from %j', (text) => {
    const merged = merge(text);
    expect(parseJsonc(merged).hooks).toEqual({
      UserPromptSubmit: [entry(COMMAND.posix)],
      Stop: [entry(COMMAND.posix)],
    });
    expect(merge(merged)).toBe(merged);
  });

  it('keeps its comments, entries, tabs and line ends', () => {
    const lines = [
      '{',
      '\t// Ours',
      '\t"big": 12345678901234567890,',
      '\t"hooks": {',
      '\t\t"Stop": [',
      '\t\t\t{',
      '\t\t\t\t"hooks": [] /* later */',
      '\t\t\t}',
      '\t\t]',
      '\t}',
      '}',
      '',
    ];
    const merged = merge(lines.join('\r\n'));
    expect(merged.startsWith(lines.slice(0, 8).join('\r\n'))).toBe(true);
    expect(merged).not.toMatch(/[^\r]\n|^ /m);
    expect(parseJsonc(merged).hooks.Stop).toEqual([{ hooks: [] }, entry(COMMAND.posix)]);
  });

  it('gives a tuned command to the event that lacks it', () => {
    const tuned = entry('./bin/claimcheck hook --base develop');
    expect(JSON.parse(merge(JSON.stringify({ hooks: { Stop: [tuned] } }))).hooks).toEqual({
      Stop: [tuned],
      UserPromptSubmit: [tuned],
    });
  });

  it("gives Gemini CLI's time limit in milliseconds", () => {
    expect(JSON.parse(withHooks('', geminiCli.installation, COMMAND)).hooks.AfterAgent[0].hooks[0].timeout).toBe(
      1_800_000,
    );
  });
});

describe('the settings file', () => {
  const added = [
    { key: 'label', value: 'other', comment: 'Label.' },
    { key: 'test-command', value: 'echo "a: b" # c', comment: 'Tests.' },
  ];

  it.each([
    '# ours\nlabel: bot',
    '# ours\r\nlabel: bot\r\n',
    '---\nlabel: bot # ours\n...\n',
    '# ours\n{ label: bot }\n',
    '# ours\n  label: bot\n',
  ])('gains only what it lacks: %j', (text) => {
    const merged = withSettings(text, added);
    expect(parseYaml(merged)).toEqual({ label: 'bot', 'test-command': 'echo "a: b" # c' });
    expect(merged).toContain('# ours');
    expect(/[^\r]\n/.test(merged)).toBe(!text.includes('\r'));
    expect(withSettings(merged, added)).toBe(merged);
  });
});

it.each<[string, (text: string) => Buffer]>([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a byte order mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['Latin-1', (text) => Buffer.from(text, 'latin1')],
])('a file in %s is added to in its own form', (_, save) => {
  const { text, encode } = savedText(save('Café\r\nend'));
  expect(encode(appended(text, ['new']))).toEqual(save('Café\r\nend\r\n\r\nnew\r\n'));
});

describe('the questions', () => {
  const detected = { test: 'pytest', lint: 'flake8', agents: [claudeCode], reportOnly: false };

  async function answer(typed: string, settled = {}) {
    const [input, output] = [new PassThrough(), new PassThrough()];
    const dialogue = openDialogue(input, output);
    input.end(typed);
    return { choices: await askChoices(dialogue, detected, settled), shown: String(output.read()) };
  }

  it('suggest what was detected', async () => {
    expect(await answer('\n\n\n\n')).toEqual({ choices: detected, shown: expect.stringContaining('[pytest]') });
  });

  it('leave out what is settled, and are asked again after a bad answer', async () => {
    const { choices, shown } = await answer('none\nclod\ngemini\ny\n', { test: 'tox' });
    expect(choices).toEqual({ test: 'tox', lint: null, agents: [geminiCli], reportOnly: true });
    expect(shown).toContain('`clod` is none of');
  });

  it('end without writing when the input does', async () => {
    await expect(answer('\n')).rejects.toThrow('Nothing was written');
  });
});
