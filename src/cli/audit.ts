import { runAudit } from '../audit/audit.js';
import { renderAudit } from '../audit/text.js';
import { openRepository, resolveCommits } from '../change/repository.js';
import { snapshotOf } from '../change/snapshot.js';
import { inertJson } from '../render/json.js';
import { loadSettings } from '../settings/index.js';
import { CannotRunError } from '../text/errors.js';
import { code, counted } from '../text/phrases.js';
import { CHANGE_FLAGS } from './change-flags.js';
import { EXIT } from './exit-code.js';
import { parseCommandLine } from './flags.js';
import { TEXT_OR_JSON_FLAG, usesColour } from './output.js';
import type { Usage } from './usage.js';

const DEFAULT_LAST = 50;
const LOG_EVERY_MS = 5000;

const USAGE: Usage<'repo' | 'head' | 'last' | 'all' | 'format'> = {
  synopsis: 'audit [options]',
  about:
    'Holds past agent-written commits against their messages, and says how often the gate would have been red. ' +
    'Runs no commands, and exits 0 whatever it finds.',
  flags: {
    repo: CHANGE_FLAGS.repo,
    head: { placeholder: 'REF', about: 'The branch or commit whose history is searched (default: HEAD).' },
    last: { placeholder: 'N', about: `How many commits to check (default: ${DEFAULT_LAST}).` },
    all: { about: 'Also check commits that bear no sign of an agent.' },
    format: TEXT_OR_JSON_FLAG,
  },
  settings: ['gate'],
};

function commitCount(given: string | undefined): number {
  if (given === undefined) return DEFAULT_LAST;
  if (/^[1-9]\d*$/.test(given)) return Number(given);
  throw new CannotRunError(`--last must be a whole number above 0, not ${code(given)}.`);
}

/** One line that is rewritten on a terminal; elsewhere a line at the start and one more every few seconds. */
function progressCounter(): (done: number, total: number) => void {
  const isLive = process.stderr.isTTY && process.env.TERM !== 'dumb';
  let loggedAt = 0;
  return (done, total) => {
    const status = `claimcheck: checked ${done} of ${counted(total, 'commit')}`;
    if (isLive) {
      process.stderr.write(`\r\u001B[K${done < total ? status : ''}`);
    } else if (done < total && Date.now() - loggedAt >= LOG_EVERY_MS) {
      loggedAt = Date.now();
      process.stderr.write(`${done === 0 ? `claimcheck: checking ${counted(total, 'commit')}` : status}\n`);
    }
  };
}

export async function run(args: readonly string[]): Promise<number> {
  const line = await parseCommandLine(USAGE, args);
  if (line === null) return EXIT.pass;
  const { repo = '.', head = 'HEAD', all, format } = line.flags;
  const last = commitCount(line.flags.last);
  const repository = await openRepository(repo);
  const [tip] = await resolveCommits(repository.git, [head]);
  if (!tip) throw new CannotRunError(`${code(head)} is not a commit in this repository. Name a branch with --head.`);
  const settings = await loadSettings(snapshotOf(repository, tip), line.overrides);
  const audit = await runAudit({
    repository,
    settings,
    tip,
    last,
    all: all !== undefined,
    onProgress: progressCounter(),
  });
  process.stdout.write(
    format === 'json' ? inertJson(audit) : renderAudit(audit, { colour: usesColour(process.stdout) }),
  );
  return EXIT.pass;
}
