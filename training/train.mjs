// Rebuilds the trained reader's tables. Usage: npm run train -- [--clones DIR] [--compare]
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { collectRepository } from './collect.mjs';
import { dataset } from './dataset.mjs';

const { values: options } = parseArgs({ options: { clones: { type: 'string' }, compare: { type: 'boolean' } } });
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const run = (program, ...args) => execFileSync(program, args, { stdio: 'inherit', cwd: here('..') });
const work = here('work');
const clones = resolve(options.clones ?? join(work, 'clones'));

function cloneOf(repository) {
  const folder = join(clones, repository.replace('/', '+'));
  if (!existsSync(folder)) run('git', 'clone', '--bare', `https://github.com/${repository}.git`, folder);
  return existsSync(join(folder, 'repo')) ? join(folder, 'repo') : folder;
}

/** Reading a history is the slow part and does not depend on the reader, so it is done once. */
function commitsOf(repository, tip) {
  const file = join(work, 'commits', `${repository.replace('/', '+')}.json`);
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(collectRepository(cloneOf(repository), tip)));
  return JSON.parse(readFileSync(file, 'utf8'));
}

function python() {
  const prefix = join(work, 'python');
  const packages = ['python=3.12', 'lightgbm=4.7.0=cpu*', 'scikit-learn=1.9.1'];
  if (!existsSync(prefix))
    run('micromamba', 'create', '--yes', '--prefix', prefix, '--channel', 'conda-forge', ...packages);
  return join(prefix, 'bin/python');
}

mkdirSync(join(work, 'commits'), { recursive: true });
run(process.execPath, 'node_modules/typescript/bin/tsc', '--outDir', here('build'));
const { examplesOf, withStrayEdits } = await import('./examples.mjs');
const { resultExamples, writtenResultExamples } = await import('./results.mjs');
const { writtenExamples } = await import('./written.mjs');

const datasets = new Map();
function add(repository, examples) {
  for (const name of new Set(examples.map(({ kind }) => kind))) {
    if (!datasets.has(name)) datasets.set(name, dataset(join(work, name)));
    datasets.get(name).add(
      repository,
      examples.filter(({ kind }) => kind === name),
    );
  }
}

for (const [, repository, tip] of readFileSync(here('repositories.txt'), 'utf8').matchAll(/^(\S+\/\S+) \w+ (\w+)$/gm)) {
  const commits = commitsOf(repository, tip);
  console.log(`${repository}: ${commits.length} commits`);
  add(
    repository,
    commits.map(withStrayEdits).flatMap((commit) => examplesOf(commit)),
  );
  add(repository, resultExamples(repository, commits));
}
add(null, writtenExamples());
add(null, writtenResultExamples());
for (const one of datasets.values()) one.close();
run(python(), here('fit.py'), work, ...(options.compare ? ['--compare'] : []), ...datasets.keys());
