import { CannotRunError } from '../text/errors.js';
import { code } from '../text/phrases.js';
import { EXIT } from './exit-code.js';
import type { Command } from './usage.js';
import { columns } from './usage.js';

const SUBCOMMANDS: Readonly<Record<string, Command>> = {
  template: { about: 'Print a contract to start from', load: () => import('./contract/template.js') },
  lock: {
    about: "Check the contract's form, lock it here and print its hash",
    load: () => import('./contract/lock.js'),
  },
  unlock: { about: 'Remove the local lock', load: () => import('./contract/unlock.js') },
  control: { about: 'Test the reviewer on a copy with planted faults', load: () => import('./contract/control.js') },
};

export async function run([name, ...args]: readonly string[]): Promise<number> {
  if (name === '--help' || name === '-h') {
    const list = columns(Object.entries(SUBCOMMANDS).map(([subcommand, { about }]) => [subcommand, about]));
    process.stdout.write(
      `Usage: claimcheck contract COMMAND [options]\n\n${list}\n\nRun \`claimcheck contract COMMAND --help\` for its options.\n`,
    );
    return EXIT.pass;
  }
  const subcommand = name !== undefined && Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined;
  if (subcommand === undefined) {
    const fault = name === undefined ? '`contract` needs a command' : `${code(name)} is not a command of \`contract\``;
    throw new CannotRunError(`${fault}. Give one of ${Object.keys(SUBCOMMANDS).join(', ')}.`);
  }
  return (await subcommand.load()).run(args);
}
