import { addedLines, type ChangedFile, type DiffLine, removedLines } from '../../model/change.js';
import type { Inquiry } from '../../model/facts.js';
import { roleOfName, rolesOf } from '../../shell/command-line.js';
import { anyOf } from '../../text/any-of.js';
import type { Work } from '../check.js';
import {
  checkCommands,
  checkIn,
  mappingAround,
  numbered,
  scriptFilesOf,
  scriptsOn,
} from '../shared/weakening/check-commands.js';
import { quote, type Weakening, type WeakeningRule } from '../shared/weakening/rule.js';
import { isSample, roleOf, someLine, type Versions, versionsOf } from '../shared/weakening/versions.js';

const SHELL_MASK =
  /(?:\|\| ?(?:true|:|exit 0|echo\b[^|&;{]*)|; ?(?:true|exit 0))\s*$|--exit-zero\b|--issues-exit-code[= ]0/;
const STEP_MASK =
  /^[\s-]*(?:continue-on-error|continueOnError|allow_failure|soft_fail|ignore_error): ?(?:\$\{\{ ?)?["']?true/;
const BUILD_SETTINGS = anyOf(
  /\bignoreFailures ?=? ?true/,
  /<testFailureIgnore>true|test\.failure\.ignore[=>]true/,
  /ignore_outcome ?= ?[tT]rue/,
);
const BUILD_MASK = new RegExp(`^(?!\\s*(?://|#|<!--)).*(?:${BUILD_SETTINGS.source})`);

function isMasked(path: string, command: string): boolean {
  // A leading dash tells make, just and tox to go on after a failure.
  return SHELL_MASK.test(command) || (!/\.(?:ya?ml|json)$/.test(path) && /^@?-@?[a-z.$]/.test(command));
}

function maskedCommands(path: string, lines: readonly DiffLine[]): { line: number; command: string }[] {
  const candidates = lines.filter(({ text }) => /\|\||;|-exit-|^\s*@?-\S/.test(text));
  const byName = candidates.flatMap(({ line, text }) =>
    (path.endsWith('.json') ? scriptsOn(text) : []).flatMap(({ script, command }) =>
      roleOfName(script) === 'test' ? [{ line, command }] : [],
    ),
  );
  const all = [...checkCommands(path, candidates), ...byName].filter(({ command }) => isMasked(path, command));
  // A command that writes a report or fixes files is not there to pass or fail.
  const judging = all.filter(
    ({ command }) =>
      !/--(?:fix|write)\b|\b(?:format|fmt)\b(?!.*--(?:check|verify))|>(?!&| ?\/dev\/null)|\$\(|\| ?tee\b/.test(command),
  );
  return [...new Map(judging.map((one) => [one.line, one])).values()];
}

function inCommands(file: ChangedFile): Weakening[] {
  const masked = maskedCommands(file.path, addedLines(file));
  if (masked.length === 0 || masked.length <= maskedCommands(file.path, removedLines(file)).length) return [];
  // A new linter that may fail is advice, and takes no check away.
  const replacesCheck = checkCommands(file.path, removedLines(file)).length > 0;
  const isAdvice = (command: string): boolean => rolesOf(command).length > 0 && !rolesOf(command).includes('test');
  return masked
    .filter(({ command }) => replacesCheck || !isAdvice(command))
    .map(({ line, command }) => {
      return { path: file.path, line, message: `${quote(command)} succeeds even when the check fails.` };
    });
}

function inSteps({ file, beforeText, afterText }: Versions): Weakening[] {
  const lines = numbered(afterText);
  return addedLines(file).flatMap(({ line, text }) => {
    const step = STEP_MASK.test(text) ? mappingAround(lines, line) : [];
    const check = checkIn(file.path, step);
    // A later step that reads its outcome or outputs decides for itself.
    const id = step.map((one) => /^[\s-]*id: ?([\w-]+)/.exec(one.text)?.[1]).find(Boolean);
    const isNewAdvice = !check?.roles.includes('test') && !beforeText.includes(check?.command ?? '');
    if (!check || isNewAdvice || (id && afterText.includes(`steps.${id}.out`))) return [];
    return [
      { path: file.path, line, message: `With ${quote(text)}, CI passes even when ${quote(check.command)} fails.` },
    ];
  });
}

function gains(file: ChangedFile, pattern: RegExp): boolean {
  const count = (lines: DiffLine[]): number => lines.filter((line) => someLine([line], pattern)).length;
  return count(addedLines(file)) > count(removedLines(file));
}

function inBuildFile(file: ChangedFile): Weakening[] {
  if (!['manifest', 'config', 'ci'].includes(roleOf(file)) || isSample(file.path) || !gains(file, BUILD_MASK))
    return [];
  return addedLines(file)
    .filter((line) => someLine([line], BUILD_MASK))
    .map(({ line, text }) => ({
      path: file.path,
      line,
      message: `With ${quote(text)}, failures do not fail the build.`,
    }));
}

function* weakenings({ change }: Work): Inquiry<Weakening[]> {
  const files = scriptFilesOf(change);
  const workflows = yield* versionsOf(files.filter((file) => gains(file, STEP_MASK)));
  return [...files.flatMap(inCommands), ...workflows.flatMap(inSteps), ...change.files.flatMap(inBuildFile)];
}

export const failureMasked: WeakeningRule = {
  id: 'failure-masked',
  about: 'A script or CI step now succeeds although its check fails (`|| true`, `continue-on-error`).',
  disclosures: [{ of: 'failure' }, { deeds: ['loosen', 'suppress'], of: 'step' }],
  weakenings,
};
