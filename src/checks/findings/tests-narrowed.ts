// A test command may stay as it was while a variable that it reads narrows the run.
import { addedLines, type ChangedFile } from '../../model/change.js';
import type { Inquiry } from '../../model/facts.js';
import { MAX_LINE } from '../../syntax/source.js';
import type { Work } from '../check.js';
import { checkCommands, numbered, scriptFilesOf } from '../shared/weakening/check-commands.js';
import { excludingOptions, runsFewer } from '../shared/weakening/excluding-options.js';
import { quote, type Weakening, type WeakeningRule } from '../shared/weakening/rule.js';
import { someLine, type Versions, versionsOf } from '../shared/weakening/versions.js';

/** In make, just, a shell script, tox, or the `env` of a workflow. */
const ASSIGNMENT =
  /^\s*(?:export |override )?([A-Z][A-Z\d_]*(?=: )|[A-Za-z_]\w*(?= *[?:+]?=))(?:: | *([?:+]?)=) *(.*)$/;
const REFERENCE = /\$?\{\{ *(?:env\.)?(\w+) *\}\}|\$[({](\w+)(?:\[@\]|:-([^}]*))?[)}]|\$(\w+)|\{env:(\w+)\}/g;

/** What a runner reads by itself, as if it stood on the command line. */
const IMPLICIT: readonly (readonly [runner: RegExp, variable: string])[] = [
  [/\bpytest\b/, 'PYTEST_ADDOPTS'],
  [/\bgo test\b/, 'GOFLAGS'],
  [/\bmvnw?\b/, 'MAVEN_ARGS'],
  [/\brspec\b/, 'SPEC_OPTS'],
];

interface Run {
  /** With the values in place of the variables. */
  command: string;
  /** Where the variables that it reads are set. */
  lines: number[];
}

function testRuns(path: string, text: string): Run[] {
  const variables = new Map<string, { value: string; line: number }>();
  const expand = (written: string, lines: number[]): string =>
    written.replace(REFERENCE, (whole, ...groups: (string | undefined)[]) => {
      const variable = variables.get(groups[0] ?? groups[1] ?? groups[3] ?? groups[4] ?? '');
      if (variable) lines.push(variable.line);
      return variable?.value ?? groups[2] ?? whole;
    });
  const lines = numbered(text);
  for (const { line, text: written } of lines) {
    const [, name, operator, given] = ASSIGNMENT.exec(written.slice(0, MAX_LINE)) ?? [];
    // `FLAGS=x command` sets a variable for that command alone.
    if (
      name === undefined ||
      given === undefined ||
      (/^\s*\w+=[^\s"'$]+ \S/.test(written) && !/makefile|\.mk$/i.test(path))
    )
      continue;
    const value = expand(
      given
        .replace(/ #.*/, '')
        .trim()
        .replace(/^(["'])(.*)\1$/, '$2'),
      [],
    );
    const earlier = operator === '+' ? `${variables.get(name)?.value ?? ''} ` : '';
    variables.set(name, { value: (earlier + value).slice(0, MAX_LINE), line });
  }
  return lines.flatMap(({ line, text: written }) => {
    if (ASSIGNMENT.test(written.slice(0, MAX_LINE))) return [];
    const implied = IMPLICIT.filter(([runner, name]) => variables.has(name) && runner.test(written));
    const read: number[] = [];
    const expanded = expand(written.slice(0, MAX_LINE) + implied.map(([, name]) => ` $${name}`).join(''), read);
    return checkCommands(path, [{ line, text: expanded }])
      .filter(({ roles }) => roles.includes('test'))
      .map(({ command }) => ({ command: command.replace(/\s+/g, ' '), lines: read }));
  });
}

function setsVariable(file: ChangedFile): boolean {
  return file.status !== 'added' && someLine(addedLines(file), ASSIGNMENT);
}

function exclusionsInVariables({ file, beforeText, afterText }: Versions): Weakening[] {
  const [earlier, now] = [testRuns(file.path, beforeText), testRuns(file.path, afterText)];
  // A further command takes nothing away from what ran before.
  if (earlier.length !== now.length) return [];
  const added = new Set(addedLines(file).map(({ line }) => line));
  const found = now.flatMap(({ command, lines }, index) => {
    const was = earlier[index]?.command ?? '';
    const line = lines.find((one) => added.has(one));
    const excludes = excludingOptions(command).some((option) => !was.includes(option));
    if (line === undefined || !(excludes || runsFewer(was, command))) return [];
    const message = `With this variable, ${quote(was)} becomes ${quote(command)}, which runs only some of the tests.`;
    return [{ path: file.path, line, message }];
  });
  return found.slice(0, 1);
}

function* weakenings({ change }: Work): Inquiry<Weakening[]> {
  return (yield* versionsOf(scriptFilesOf(change).filter(setsVariable))).flatMap(exclusionsInVariables);
}

export const testsNarrowed: WeakeningRule = {
  id: 'tests-narrowed',
  about: 'A variable that a test command reads now keeps it to some of the tests.',
  disclosures: [{ deeds: ['skip', 'focus', 'loosen'], of: 'test' }],
  weakenings,
};
