import { parseArgs } from 'node:util';
import type { Settings } from '../model/settings.js';
import { SETTINGS } from '../settings/table.js';
import { settingsFromTexts } from '../settings/texts.js';
import { CannotRunError } from '../text/errors.js';
import { code } from '../text/phrases.js';
import { type Flag, helpText, type Usage } from './usage.js';

export interface CommandLine<Name extends string = string> {
  /** A switch that is on reads `true`; one that is off is left out. */
  flags: Partial<Record<Name, string>>;
  overrides: Partial<Settings>;
  positionals: string[];
}

type Token = NonNullable<ReturnType<typeof parseArgs>['tokens']>[number];

function optionValue(token: Token & { kind: 'option' }, flag: Flag): string {
  if (flag.placeholder === undefined) {
    if (token.value === undefined || /^(true|false)$/.test(token.value)) return token.value ?? 'true';
    throw new CannotRunError(`${token.rawName} takes no value but true or false.`);
  }
  if (token.value === undefined || (!token.inlineValue && token.value.startsWith('--'))) {
    throw new CannotRunError(`${token.rawName} needs a value: ${token.rawName} ${flag.placeholder}.`);
  }
  if (flag.choices && !flag.choices.includes(token.value)) {
    throw new CannotRunError(`${token.rawName} must be one of ${flag.choices.join(', ')}, not ${code(token.value)}.`);
  }
  return token.value;
}

/** Null if help was asked for, which has then been printed. */
export async function parseCommandLine<Name extends string>(
  usage: Usage<Name>,
  args: readonly string[],
): Promise<CommandLine<Name> | null> {
  const settings = SETTINGS.filter(({ group }) => usage.settings.includes(group));
  const settingFlags = Object.fromEntries(settings.map((setting): [string, Flag] => [setting.key, setting]));
  const known = new Map<string, Flag>(Object.entries({ ...settingFlags, ...usage.flags }));
  const options = Object.fromEntries(
    [...known].map(([name, flag]) => [name, { type: flag.placeholder ? 'string' : 'boolean' } as const]),
  );
  const { tokens, positionals } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === 'option');
  if (given.some(({ name }) => name === 'help' || name === 'h')) {
    process.stdout.write(helpText(usage, settingFlags));
    return null;
  }

  const seeHelp = `See \`claimcheck ${usage.synopsis.split(/ [^a-z]/)[0]} --help\`.`;
  const texts: Record<string, string[]> = {};
  for (const token of given) {
    const flag = known.get(token.name);
    if (flag === undefined) throw new CannotRunError(`${code(token.rawName)} is not an option here. ${seeHelp}`);
    texts[token.name] = [...(texts[token.name] ?? []), optionValue(token, flag)];
  }
  if (positionals[0] !== undefined && !usage.takesArguments) {
    const hint = 'Quote globs and commands, so that each is one argument.';
    throw new CannotRunError(`Unexpected argument ${code(positionals[0])}. ${hint} ${seeHelp}`);
  }
  const flags: CommandLine<Name>['flags'] = {};
  for (const name of Object.keys(usage.flags) as Name[]) {
    const value = texts[name]?.at(-1);
    delete texts[name];
    if (value !== undefined && (usage.flags[name].placeholder || value === 'true')) flags[name] = value;
  }
  return { flags, overrides: await settingsFromTexts(texts, 'the options'), positionals };
}
