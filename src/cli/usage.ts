import type { Setting } from '../settings/table.js';

export interface Command {
  about: string;
  /** Each command is loaded only when it is called. `run` returns the exit code. */
  load(): Promise<{ run(args: readonly string[]): Promise<number> }>;
}

export interface Flag {
  /** Stands for the flag's value; a switch has none. */
  placeholder?: string | undefined;
  choices?: readonly string[] | undefined;
  about: string;
}

export const FORMAT_FLAG: Flag = {
  placeholder: 'FORMAT',
  choices: ['text', 'json', 'markdown', 'sarif'],
  about: 'text (default), json, markdown or sarif.',
};

export interface Usage<Name extends string = string> {
  /** Such as `verify [options]`. */
  synopsis: string;
  about: string;
  flags: Readonly<Record<Name, Flag>>;
  /** The groups of settings that the command also takes as flags. */
  settings: readonly Setting['group'][];
  takesArguments?: boolean;
}

const WIDTH = 100;

function wrapped(text: string, indent: number): string {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?= |$)|\\S+`, 'g')) ?? [];
  return lines.join(`\n${' '.repeat(indent)}`);
}

export function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, about]) => `  ${name.padEnd(width)}  ${wrapped(about, width + 4)}`).join('\n');
}

function row([name, { placeholder, about }]: readonly [string, Flag]): [string, string] {
  return [placeholder ? `--${name} ${placeholder}` : `--${name}`, about];
}

export function helpText(usage: Usage, settingFlags: Readonly<Record<string, Flag>>): string {
  const settings = Object.entries(settingFlags).map(row);
  return `${[
    `Usage: claimcheck ${usage.synopsis}`,
    wrapped(usage.about, 0),
    columns([...Object.entries(usage.flags).map(row), ['--help', 'Show this text.']]),
    ...(settings.length > 0 ? ['These override .github/claimcheck.yml of the base branch:', columns(settings)] : []),
  ].join('\n\n')}\n`;
}
