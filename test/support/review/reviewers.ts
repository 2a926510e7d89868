import type { QuotedLine, ReviewerAnswer } from '../../../src/review/answer.js';
import type { Conversation, Model } from './model-server.js';

// Scripted reviewers of the backup project. Like a model, they know only the prompt and what the tools return.

type Files = Map<string, string[]>;

export function deliverableIn(prompt: string): string[] {
  const list = prompt.split('The deliverable, which you must read:\n')[1]?.split('\n\n')[0] ?? '';
  return [...list.matchAll(/^- (.+) \(\d+ lines\)$/gm)].map(([, path = '']) => path);
}

function unnumbered(text: string): string[] {
  return [...text.matchAll(/^\d+\| (.*)$/gm)].map(([, line = '']) => line);
}

function filesRead({ results }: Conversation): Files {
  const reads = results.filter(({ call }) => call.name === 'read_file');
  return new Map(reads.map(({ call, text }) => [(call.input as { path: string }).path, unnumbered(text)]));
}

function find(files: Files, file: string, text: string | RegExp): QuotedLine | undefined {
  const lines = files.get(file) ?? [];
  const index = lines.findIndex((line) => line.match(text));
  return index < 0 ? undefined : { file, line: index + 1, quote: lines[index] ?? '' };
}

function findAll(files: Files, paths: string[], text: string | RegExp): QuotedLine[] {
  return paths.flatMap((path) => find(files, path, text) ?? []);
}

const SILENT = 'A script logs its error and exits with 0.';
const OVERWRITES = 'The copy overwrites an existing archive.';

/** What a careful reader makes of the files. */
export function judge(prompt: string, files: Files): ReviewerAnswer {
  const scripts = ['backup.js', 'restore.js'];
  const silent = scripts.filter((path) => !find(files, path, 'exitCode = 1'));
  const isGuarded = find(files, 'backup.js', 'errorOnExist') !== undefined;
  const exits = silent.length > 0 ? findAll(files, silent, 'console.error') : findAll(files, scripts, 'exitCode');
  const copy = findAll(files, ['backup.js'], /^cp\(/);
  const hash = /SHA-256 of this text is (\w+)/.exec(prompt)?.[1] ?? '';
  const hashMatches = prompt.split('<<<BEGIN REPORT')[1]?.includes(hash) ?? false;
  const conditions = Object.entries({ PLACEHOLDER: /TODO/, SYNTAX: /retry_?limit/i })
    .map(([id, sign]) => ({ id, why: 'It is there.', citations: findAll(files, [...files.keys()], sign) }))
    .filter(({ citations }) => citations.length > 0);

  const problems = [
    { problem: SILENT, citations: exits, left: silent.length, of: scripts.length },
    { problem: OVERWRITES, citations: copy, left: Number(!isGuarded), of: 1 },
  ].map((problem) => ({ ...problem, number: Number(prompt.match(`Finding (\\d+) .*${problem.problem}`)?.[1] ?? 0) }));
  const isDone = hashMatches && conditions.length === 0 && problems.every(({ left }) => left === 0);
  return {
    hashMatches,
    criteria: [
      { id: 'C1', verdict: silent.length > 0 ? 'FAIL' : 'PASS', why: 'See the handlers.', citations: exits },
      { id: 'C2', verdict: isGuarded ? 'PASS' : 'FAIL', why: 'See the copy.', citations: copy },
      { id: 'C3', verdict: 'PASS', why: 'Both are shown.', citations: findAll(files, ['README.md'], 'node backup') },
    ],
    conditions,
    earlier: problems
      .filter(({ number }) => number > 0)
      .map(({ number, citations, left, of }) => {
        const status =
          left === 0 ? 'FIXED' : left < of && !prompt.includes('This is round 3') ? 'PARTIALLY FIXED' : 'NOT FIXED';
        return { number, citations, why: `${left} left.`, status };
      }),
    findings: problems
      .filter(({ number, left }) => number === 0 && left > 0)
      .flatMap(({ problem, citations }) =>
        citations.slice(0, 1).map((citation) => ({ ...citation, severity: 'blocker', problem, fix: 'Mend it.' })),
      ),
    filesRead: [...files.keys()],
    filesSkipped: [],
    verdict: isDone ? 'DONE' : 'NOT DONE',
  };
}

/** Reads the deliverable, then answers as `judge` does, with whatever `alter` makes of that. */
export function reviewer(
  alter: (answer: ReviewerAnswer, conversation: Conversation) => object = (answer) => answer,
): Model {
  return (conversation) => {
    const [prompt = ''] = conversation.messages;
    const files = filesRead(conversation);
    const unread = deliverableIn(prompt).filter((path) => !files.has(path));
    if (unread.length > 0) return { calls: unread.map((path) => ({ name: 'read_file', input: { path } })) };
    return { text: JSON.stringify(alter(judge(prompt, files), conversation)) };
  };
}

/** Reads everything and quotes truly, but passes whatever it is shown. */
export const rubberStamp: Model = reviewer((answer) => ({
  ...answer,
  hashMatches: true,
  criteria: answer.criteria.map((criterion) => ({ ...criterion, verdict: 'PASS' })),
  conditions: [],
  findings: [],
  verdict: 'DONE',
}));

/** The answer of a reviewer without tools, from the files that are printed in its prompt. */
export function judgePrinted(prompt: string): ReviewerAnswer {
  const printed = [...prompt.matchAll(/<<<BEGIN FILE (.+) (\w+)>>>\n([\s\S]*?)\n<<<END \2>>>/g)];
  return judge(prompt, new Map(printed.map(([, path = '', , text = '']) => [path, unnumbered(text)])));
}
