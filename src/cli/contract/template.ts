import { TEMPLATE } from '../../contract/template.js';
import { EXIT } from '../exit-code.js';
import { parseCommandLine } from '../flags.js';
import type { Usage } from '../usage.js';

const USAGE: Usage<never> = {
  synopsis: 'contract template > CONTRACT.md',
  about: 'Prints a contract to start from.',
  flags: {},
  settings: [],
};

export async function run(args: readonly string[]): Promise<number> {
  if ((await parseCommandLine(USAGE, args)) !== null) process.stdout.write(TEMPLATE);
  return EXIT.pass;
}
