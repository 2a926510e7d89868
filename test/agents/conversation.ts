import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { CLI, claimcheck, PROJECT_ROOT, runProgram } from '../support/cli.js';
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.js';
import { type AgentProgram, PORT, type Step } from './programs.js';

const INSTALLED = join(PROJECT_ROOT, '.ci/tools/agents');
const PROMPT = 'Please mend the sum.';

export const WRONG = 'exports.sum = (a, b) => a - b;';
export const RIGHT = 'exports.sum = (a, b) => a + b;';

export interface Script {
  agent: (Step | Step[])[];
  subagent?: Step[];
}

function linesOf(file: string) {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
  return lines.map((line) => JSON.parse(line));
}

/** A project with one failing test, set up by `init` for the agent, and with no command configured. */
async function projectFor({ id }: AgentProgram) {
  const project = createRepository({
    '.gitignore': '*.log\n',
    'sum.js': `${WRONG}\n`,
    'tax.js': 'exports.rate = 0.1;\n',
    'sum.test.js':
      "require('node:test')('adds', () => require('node:assert').equal(require('./sum.js').sum(1, 2), 3));\n",
  });
  project.git('checkout', '--quiet', 'main');
  expect((await claimcheck(['init', '--yes', '--agents', id], { cwd: project.root })).code).toBe(0);
  project.commit();
  return project;
}

/**
 * Runs the real program with loopback alone, an empty environment and a fresh home, against a model that gives the
 * script's answers in order. The hook also notes each event in `events.log`, for a script that has to wait for one.
 */
export async function converse(program: AgentProgram, script: (path: (name: string) => string) => Script) {
  expect(existsSync(INSTALLED), 'Run .ci/install-agents first.').toBe(true);
  const { root } = await projectFor(program);
  const folder = temporaryFolder();
  const at = (name: string) => join(folder, name);
  const PATH = [at('bin'), join(INSTALLED, 'bin'), '/usr/local/bin', '/usr/bin', '/bin', '/usr/sbin', '/sbin'].join(
    ':',
  );
  const { agent, subagent = [] } = script((name) => join(root, name));
  const job = {
    port: PORT,
    prompt: PROMPT,
    requests: at('requests'),
    steps: { agent: agent.flat(), subagent },
    command: [join(INSTALLED, 'node_modules/.bin', program.id), ...program.args(PROMPT)],
    env: { HOME: at('home'), TMPDIR: at('tmp'), PATH, ...program.env },
  };
  writeFiles(at('home'), { ...program.home, '.profile': `export PATH='${PATH}'\n` });
  writeFiles(folder, {
    'tmp/.keep': '',
    'job.json': JSON.stringify(job),
    'bin/claimcheck': `#!/bin/sh\ntee -a '${root}/events.log' | node '${CLI}' "$@" | tee -a '${at('answers')}'\n`,
  });
  chmodSync(at('bin/claimcheck'), 0o755);

  // In a process namespace of its own, nothing that the agent started outlives it.
  const namespaces = ['--map-root-user', '--net', '--pid', '--fork', '--mount-proc', '--kill-child'];
  const model = [join(PROJECT_ROOT, 'test/agents/scripted-model.mjs'), at('job.json')];
  const inside = ['sh', '-c', 'ip link set lo up && exec timeout 500 node "$@"', 'sh', ...model];
  const exit = await runProgram('env', ['-i', `PATH=${PATH}`, 'unshare', ...namespaces, ...inside], { cwd: root });
  expect(exit.code, exit.stderr).toBe(0);

  const requests: string[] = linesOf(at('requests')).flatMap(({ speaker, body }) =>
    speaker === 'agent' ? [body] : [],
  );
  expect(requests.length, JSON.stringify(linesOf(at('answers')))).toBe(job.steps.agent.length);
  return {
    root,
    /** What the model was sent. */
    requests,
    /** What the hook printed, leaving out its silences. */
    answers: linesOf(at('answers')),
    /** What the person sees. */
    output: exit.stdout,
  };
}
