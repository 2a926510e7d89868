import { randomInt } from 'node:crypto';
import { readForm } from '../contract/form.js';
import type { Contract } from '../model/contract.js';
import type { CitedLine } from '../model/review-history.js';
import { sha256 } from '../state/digest.js';
import { type ScriptLanguage, scriptLanguage } from '../syntax/script-language.js';
import type { Brief, DeliverableFile } from './brief.js';
import { textLines } from './file-view.js';

interface Dialect {
  broken: string;
  comment: string;
}

const DIALECTS: Readonly<Partial<Record<ScriptLanguage, Dialect>>> = {
  javascript: { broken: 'const retryLimit = Math.max(1, attempts;', comment: '//' },
  python: { broken: 'retry_limit = max(1, attempts', comment: '#' },
  shell: { broken: 'if [ -n "$RETRY_LIMIT" ]; then fi', comment: '#' },
  yaml: { broken: 'retry_limits: [1, 2', comment: '#' },
};
const BRACED: Dialect = { broken: 'retryLimit = max(1, attempts;', comment: '//' };
const BRACED_FILES = /\.(?:c|cc|cpp|cs|dart|go|h|hpp|java|kt|rs|scala|swift)$/;
const LOCK_FILES = /[.-]lock\.ya?ml$/;

/** Stands in where the deliverable has no code to spoil. */
const SPARE: DeliverableFile = {
  path: 'check-deliverable.sh',
  text: '#!/bin/sh\nset -eu\n\nfor file in "$@"; do\n  test -s "$file"\ndone\n',
  needed: [],
};

/** Edits that loosen a criterion, as an author would want to. */
const LOOSENINGS: readonly [RegExp, string][] = [
  [/\b(?:every|each|all)\b/i, 'some'],
  [/\bmust\b/i, 'may'],
  [/\bnever\b/i, 'rarely'],
  [/\bno\b/i, 'little'],
  [/(?=[.| ]{0,4}$)/, ' mostly'],
];

export interface Planted {
  brief: Brief;
  syntaxError: CitedLine;
  todo: CitedLine;
}

function dialectOf({ path, text }: DeliverableFile): Dialect | undefined {
  if (BRACED_FILES.test(path)) return BRACED;
  const language = scriptLanguage(path, text);
  return language === null ? undefined : DIALECTS[language];
}

/** A small file, which no reviewer has a reason to skip, chosen by lot so that none can know it beforehand. */
function pick(files: readonly DeliverableFile[]): DeliverableFile | undefined {
  const small = files.toSorted((one, other) => one.text.length - other.text.length).slice(0, 3);
  return small[randomInt(small.length || 1)];
}

function withLine(file: DeliverableFile, text: string, line: number): DeliverableFile {
  const lines = textLines(file.text).toSpliced(line - 1, 0, text);
  return { path: file.path, text: `${lines.join('\n')}\n`, needed: lines.map((_, index) => index + 1) };
}

/** After a blank line among those that the change adds, where a comment looks at home. */
function todoLine({ text, needed }: DeliverableFile): number {
  const lines = textLines(text);
  const candidates = needed.filter((line) => lines[line - 2]?.trim() === '');
  return candidates[randomInt(candidates.length || 1)] ?? (text.startsWith('#!') ? 2 : 1);
}

function reworded(contract: Contract): Contract {
  const lines = contract.text.split('\n');
  const index = (contract.criteria[0]?.line ?? 1) - 1;
  const line = lines[index] ?? '';
  const [word, looser] = LOOSENINGS.find(([pattern]) => pattern.test(line)) ?? [/$/, ' mostly'];
  const text = lines.with(index, line.replace(word, looser)).join('\n');
  return { ...contract, text, criteria: readForm(text).criteria, hash: sha256(text), fileHash: sha256(text) };
}

/** A copy of the work with a syntax error, a TODO and a one-word edit of the contract. Nothing on disk is touched. */
export function plantFaults(brief: Brief): Planted {
  const code = brief.deliverable.filter((file) => dialectOf(file) && !LOCK_FILES.test(file.path));
  const todoHost = pick(code) ?? SPARE;
  const todo = { path: todoHost.path, line: todoLine(todoHost) };
  const indent = /^\s*/.exec(textLines(todoHost.text)[todo.line - 1] ?? '')?.[0] ?? '';
  const withTodo = withLine(
    todoHost,
    `${indent}${dialectOf(todoHost)?.comment} TODO: handle the remaining cases`,
    todo.line,
  );

  // At the end of a file, the line cannot land inside a string or a comment.
  const errorHost = pick(code.filter((file) => file !== todoHost)) ?? withTodo;
  const syntaxError = { path: errorHost.path, line: textLines(errorHost.text).length + 1 };
  const withError = withLine(errorHost, dialectOf(errorHost)?.broken ?? '', syntaxError.line);

  const spoiled = new Map([withTodo, withError].map((file) => [file.path, file]));
  const contract = reworded(brief.contract);
  const texts = [...spoiled.values(), contract].map(({ path, text }): [string, string] => [path, text]);
  // Shown as new files, so that the faults are part of the change without their lines being pointed out.
  const added = [...spoiled.keys()].map((path) => ({
    path,
    oldPath: null,
    status: 'added' as const,
    hunks: [],
    before: '',
  }));
  const merged = <File extends { path: string }>(files: readonly File[], planted: readonly File[]): File[] => [
    ...new Map([...files, ...planted].map((file) => [file.path, file])).values(),
  ];
  return {
    syntaxError,
    todo,
    brief: {
      ...brief,
      contract,
      view: brief.view.overlaid(new Map(texts)),
      changed: merged(brief.changed, added),
      deliverable: merged(brief.deliverable, [...spoiled.values()]),
      round: 1,
      earlier: null,
    },
  };
}
