import { exitOnSignals } from '../change/scratch.js';
import { VERSION } from '../model/project.js';
import { inertLine } from '../render/inert.js';
import { CannotRunError, codeOf, messageOf } from '../text/errors.js';
import { code } from '../text/phrases.js';
import { COMMANDS } from './commands.js';
import { EXIT } from './exit-code.js';
import { columns } from './usage.js';

function overview(): string {
  return [
    'claimcheck checks what a coding agent says it did against the diff and real test runs.',
    '',
    'Usage: claimcheck COMMAND [options]',
    '',
    columns(Object.entries(COMMANDS).map(([name, { about }]) => [name, about])),
    '',
    'Run `claimcheck COMMAND --help` for its options, or `claimcheck --version`.',
    'Exit codes: 0 the gate passes, 1 it fails, 2 claimcheck could not run.',
    '',
  ].join('\n');
}

async function dispatch([name, ...args]: readonly string[]): Promise<number> {
  if (name === undefined) {
    process.stderr.write(overview());
    return EXIT.cannotRun;
  }
  if (name === 'help' && args[0] !== undefined) return dispatch([...args, '--help']);
  if (['help', '--help', '-h', '--version', '-v'].includes(name)) {
    process.stdout.write(name.includes('v') ? `${VERSION}\n` : overview());
    return EXIT.pass;
  }
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (command === undefined) {
    throw new CannotRunError(`${code(name)} is not a command. The commands are ${Object.keys(COMMANDS).join(', ')}.`);
  }
  return (await command.load()).run(args);
}

export async function main(args: readonly string[]): Promise<void> {
  exitOnSignals();
  // A reader that stops early, such as `head`, must not change the exit code.
  process.stdout.on('error', (error) => {
    if (codeOf(error) !== 'EPIPE') throw error;
  });
  try {
    process.exitCode = await dispatch(args);
  } catch (error) {
    const hint = error instanceof CannotRunError ? '' : ' (unexpected; set CLAIMCHECK_DEBUG=1 for a stack trace)';
    process.stderr.write(`claimcheck: ${inertLine(messageOf(error))}${hint}\n`);
    if (process.env.CLAIMCHECK_DEBUG && error instanceof Error) process.stderr.write(`${error.stack}\n`);
    process.exitCode = EXIT.cannotRun;
  }
}
