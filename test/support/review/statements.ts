import { compare } from '../../../src/change/comparison.js';
import { openRepository } from '../../../src/change/repository.js';
import { runGate } from '../../../src/gate/gate.js';
import type { GateRequest } from '../../../src/gate/request.js';
import { emptyHistory } from '../../../src/model/history.js';
import type { Settings } from '../../../src/model/settings.js';
import type { Issue } from '../../../src/model/task.js';
import { DEFAULT_SETTINGS } from '../../../src/settings/table.js';
import { NO_RUNS } from '../gate.js';
import { createRepository, type Files, type TestRepository, temporaryFolder } from '../repository.js';
import { API_KEY, type Api, type Model, startModel } from './model-server.js';

export const reader = (onMiss: string) =>
  `export function load(cache, key) {\n  if (!cache.has(key)) ${onMiss};\n  return cache.get(key);\n}\n`;
export const THROWS = "throw new Error('miss')";
export const FALLS_BACK = 'return readDirectly(key)';
export const BASE = {
  'load.js': 'export function load(cache, key) {\n  return cache.get(key);\n}\n',
  'limit.js': 'export const limit = 10;\n',
};
export const HEAD = { 'load.js': reader(THROWS), 'limit.js': 'export const limit = Infinity;\n' };
export const FALSE = 'A miss now falls back to a direct read.';
export const TRUE = 'The queue may now grow without bound.';
export const DESCRIPTION = `${FALSE}\n\n${TRUE}\n`;

export const issue = (more: Partial<Issue> = {}): Issue => ({
  number: 12,
  title: 'Cache misses',
  body: 'On a miss, do a direct read.',
  isAuthorsOwn: false,
  isOutsiders: false,
  isLate: false,
  ...more,
});

export interface Opinion {
  id?: string;
  verdict: string;
  why: string;
  citations: { file: string; line: number; quote: string }[];
  local?: boolean;
}

export const statementsIn = (prompt: string) =>
  [...prompt.matchAll(/^(S\d+): (.*)/gm)].map(([, id = '', text = '']) => ({ id, text }));

/** Judges the example's statements, and a planted one, by the printed diff. */
function opinionOn(text: string, prompt: string): Opinion {
  const cite = (wanted: string) =>
    prompt
      .split(/^=== /m)
      .flatMap((part) =>
        [...part.matchAll(/^\+(\d+)\| (.*)/gm)]
          .filter(([, , quote]) => quote?.includes(wanted))
          .map(([, line, quote = '']) => ({ file: part.split(' ')[0] ?? '', line: Number(line), quote })),
      );
  const planted = /no longer contains `(.*)`/.exec(text)?.[1];
  if (planted) return { verdict: 'REFUTED', why: 'It is there.', citations: cite(planted).slice(0, 1) };
  if (text.includes('without bound'))
    return { verdict: 'SUPPORTED', why: 'No limit.', citations: cite('Infinity'), local: true };
  if (!text.includes('direct read')) return { verdict: 'CANNOT VERIFY', why: 'Not in the files.', citations: [] };
  return cite(THROWS).length > 0
    ? { verdict: 'REFUTED', why: 'A miss throws.', citations: cite(THROWS) }
    : { verdict: 'SUPPORTED', why: 'It reads directly.', citations: cite(FALLS_BACK) };
}

export function careful(alter = (opinion: Opinion, _: { text: string; isSecond: boolean }): Opinion => opinion): Model {
  return ({ instructions, messages: [prompt = ''] }) => {
    const isSecond = instructions.includes('a second look');
    const on = (text: string) => alter(opinionOn(text, prompt), { text, isSecond });
    const statements = statementsIn(prompt).map(({ id, text }) => ({ id, ...on(text) }));
    const demands = prompt.includes('"demands"')
      ? [{ issue: 12, quote: 'do a direct read', ...on('direct read') }]
      : [];
    return { text: JSON.stringify({ statements, demands }) };
  };
}

export interface Push extends Partial<Omit<GateRequest, 'settings'>> {
  files?: Files;
  report?: string;
  settings?: Partial<Settings>;
  issues?: Issue[] | Error;
}

/** Runs the gate from source on one pull request, whose history lasts from push to push. */
export function pullRequest(repository: TestRepository, usual: Partial<Settings>, usualReport: string) {
  const stored = { history: emptyHistory() };
  async function push({ files, report = usualReport, settings, issues = [], ...rest }: Push = {}) {
    if (files) repository.commit(files);
    return runGate({
      comparison: await compare(await openRepository(repository.root), { base: 'main', head: 'work' }),
      settings: { ...DEFAULT_SETTINGS, ...usual, ...settings },
      secrets: { githubToken: null, reviewerApiKey: API_KEY, signingKey: null },
      texts: [{ origin: 'body', path: null, text: report }],
      task: {
        pullRequest: 7,
        branch: 'work',
        issues: async () => (issues instanceof Error ? Promise.reject(issues) : issues),
      },
      runs: NO_RUNS,
      mayRunCommands: true,
      history: { load: async () => stored.history, save: async (history) => void Object.assign(stored, { history }) },
      reviewFolder: temporaryFolder(),
      progress: (_, work) => work(),
      ...rest,
    });
  }
  return { push, stored, repository };
}

export async function underReview(model: Model = careful(), api: Api = 'openai-compatible') {
  const server = await startModel(api, model);
  const repository = createRepository(BASE);
  repository.commit(HEAD);
  const settings = {
    review: 'always' as const,
    reviewer: api,
    reviewerModel: 'judge-1',
    reviewerUrl: server.inputs['reviewer-url'] ?? '',
  };
  return { server, ...pullRequest(repository, settings, DESCRIPTION) };
}
