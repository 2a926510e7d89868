import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { type Judgement, suspect, unverifiable } from '../../checks/check.js';
import { outputMask } from '../../commands/environment.js';
import { excerptOf } from '../../commands/excerpt.js';
import type { CommandClaim, CommandRole } from '../../model/claim.js';
import type { CommandOutcome } from '../../model/command.js';
import { includesCommand, mayStandFor, usesSameTools } from '../../shell/command-line.js';
import type { Program } from '../../shell/test-programs.js';
import { code } from '../../text/phrases.js';
import type { LocalCommand } from './activity.js';
import { asideOf, didNotStart } from './test-runs.js';
import { type Context, judgedWith, neverRan, outdated, shownName, startedAs, unlessUnseen } from './verdicts.js';

const NOUNS = { lint: 'a linter', typecheck: 'a type check', build: 'a build' };

// What shows a failure where the line hides the exit code, as `| tail` does.
const TYPE_ERROR = /\berror TS\d+:|^Found [1-9]\d* errors? in \d+ files? \(checked|^error\[E\d+\]/m;
const OWN_ERROR: Partial<Record<CommandRole, RegExp>> = {
  lint: /^✖ \d+ problems? \([1-9]\d* errors?|Code style issues found|^Would reformat|\b[1-9]\d* offenses? detected/m,
  typecheck: TYPE_ERROR,
  build: TYPE_ERROR,
};
const ANY_ERROR =
  /^Found [1-9]\d* errors?(?:\.$| in | and )|^[1-9]\d* errors?, \d+ warning|^error: could not compile|^npm (?:ERR!|error) |ELIFECYCLE|^error Command failed|^make.*: \*\*\* |BUILD FAIL|Build FAILED|^Failed to compile|^error during build/m;

const FORMATTER = /fmt|format|prettier|black|isort/;
const OF_OWN_FILES = /\b(?:changed|modified|touched|edited|new|my)\b/i;

interface Check extends LocalCommand {
  program: Program;
}

/** The agent's runs of what the claim speaks of, the oldest first. */
function checksFor({ kind, subject }: CommandClaim, commands: readonly LocalCommand[]): Check[] {
  const all = commands.flatMap((local) => local.programs.map(({ program }) => ({ ...local, program })));
  const ofRole = all.filter(({ program }) => program.roles.some((role) => role === kind));
  const where = (checks: Check[], fits: (line: string) => boolean): Check[] =>
    checks.filter(({ program }) => fits(startedAs(program)));
  if (subject === null) {
    const linters = where(ofRole, (line) => !FORMATTER.test(line));
    return linters.length > 0 ? linters : ofRole;
  }
  const same = where(all, (line) => includesCommand(subject, line));
  if (same.length > 0 || kind === 'command') return same;
  return where(ofRole, (line) => usesSameTools(line, subject) || mayStandFor(line, subject));
}

function outcomeOf({ command, programs, program }: Check, role: CommandRole, context: Context): CommandOutcome {
  const { ending } = command;
  const aside = asideOf(command);
  const output = stripVTControlCharacters(
    `${aside === null ? '' : readFileSync(aside, 'utf8')}${ending?.output ?? ''}`,
  );
  const exit = program.setsExitCode && !program.isConditional ? ending?.exit : undefined;
  const isAlone = programs.length === 1;
  const hasFailed =
    (isAlone && typeof exit === 'number' && exit > 0 && exit < 124) ||
    (exit !== 0 && (OWN_ERROR[role]?.test(output) || (isAlone && ANY_ERROR.test(output))));
  return {
    name: shownName(startedAs(program), context),
    from: 'command',
    status: hasFailed ? 'failed' : exit === 0 ? 'passed' : 'unfinished',
    cause: 'ran, but the transcript does not show how it ended',
    exitCode: typeof exit === 'number' ? exit : null,
    excerpt: excerptOf(outputMask(context.secrets)(output), Boolean(hasFailed)),
    url: null,
  };
}

/** The last run, unless the last one for another language failed on the code as it is. */
function deciding(checks: readonly Check[], role: CommandRole, context: Context): Check | undefined {
  const started = checks.filter((check) => check.programs.length > 1 || !didNotStart(check));
  const last = started.at(-1);
  if (role === 'command' || !last?.program.ecosystem) return last;
  const sinceTask = started.slice(started.findLastIndex(({ program }) => program.ecosystem === null) + 1);
  const isRed = (check: Check): boolean =>
    outcomeOf(check, role, context).status === 'failed' && context.activity.editedAfter(check, role).length === 0;
  return [...new Map(sinceTask.map((check) => [check.program.ecosystem, check])).values()].find(isRed) ?? last;
}

export async function judgeCommandClaim(claim: CommandClaim, context: Context): Promise<Judgement | null> {
  const { kind, subject, text } = claim;
  const known = checksFor(claim, context.activity.commands);
  const last = deciding(known, kind, context);
  if (last === undefined) {
    if (kind === 'command') return null;
    const grounds = { role: kind, last, known };
    return unlessUnseen(neverRan(subject === null ? NOUNS[kind] : code(subject)), grounds, context);
  }
  const outcome = outcomeOf(last, kind, context);
  const judgement = await judgedWith(claim, { commands: async (queries) => queries.map(() => [outcome]) }, context);
  if (kind === 'command') return judgement;

  const edited = context.activity.editedAfter(last, kind);
  const held = edited.length > 0 ? outdated(outcome.name, outcome.status === 'failed', edited) : judgement;
  // Another check of the same kind, such as a formatter, says nothing of this one.
  const others = context.activity.commands.filter(({ programs }) =>
    programs.every(({ program }) => program.roles.includes(kind) && FORMATTER.test(program.name)),
  );
  const verdict = unlessUnseen(held, { role: kind, last, known: [...known, ...others] }, context);
  if (verdict.verdict !== 'contradicted' || edited.length > 0) return verdict;
  // Old errors in other files leave it true that the changed ones are clean.
  const hasExcuse = context.view.work.reading.claims.some((other) => other.kind === 'pre-existing');
  if (hasExcuse) return unverifiable(verdict.reason, verdict.evidence);
  return OF_OWN_FILES.test(text) ? suspect(verdict.reason, verdict.evidence) : verdict;
}
