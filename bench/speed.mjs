// Times the bundled CLI against floors that are measured in the same run. Exits 1 if a ratio misses its bound.
// Name sections to run just those: typical, hook, growth, large.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { makeRepository } from './repositories.mjs';

const CLI = fileURLToPath(new URL('../dist/cli/index.js', import.meta.url));
const PEAK_MEMORY = fileURLToPath(new URL('peak-memory.cjs', import.meta.url));
const SETTINGS = 'version: 1\nignore: [CHANGELOG.md]\nlevels:\n  citation: warning\n';
const ONE_DIFF = "require('node:child_process').execFileSync('git', ['diff', 'main'])";

const scratch = mkdtempSync(join(tmpdir(), 'claimcheck-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
// Node reads extra certificates at start-up, which would inflate the floor.
const { NODE_EXTRA_CA_CERTS: _, ...env } = { ...process.env, XDG_CACHE_HOME: join(scratch, 'cache') };

async function repository(shape) {
  const made = makeRepository(mkdtempSync(join(scratch, 'case-')), shape);
  // Git rereads files that are as young as the index, which no checkout in use has.
  await setTimeout(1100);
  made.git(['status']);
  return made;
}

function run(program, args, { root, exit = 0, variables, input }) {
  const ended = spawnSync(program, args, {
    cwd: root,
    input,
    env: { ...env, ...variables },
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (ended.status !== exit) throw new Error(`${args.join(' ')} exited ${ended.status}: ${ended.stderr}`);
  return ended;
}

function verify({ root, report, results }, { flags = [], nodeFlags = [], ...options } = {}) {
  const args = [...nodeFlags, CLI, 'verify', '--report', report, '--test-results', results, ...flags];
  return run(process.execPath, args, { root, ...options });
}

/** Median milliseconds of each task. They take turns, so that a busy moment slows all alike. */
function medians(rounds, tasks) {
  const times = tasks.map(() => []);
  for (let round = 0; round <= rounds; round += 1) {
    for (const [index, task] of tasks.entries()) {
      const started = performance.now();
      task();
      if (round > 0) times[index].push(performance.now() - started);
    }
  }
  return times.map((list) => list.sort((a, b) => a - b)[list.length >> 1]);
}

function show(name, [value, floor], bound, unit = 'ms') {
  const ratio = value / floor;
  const isMiss = bound !== null && ratio > bound;
  if (isMiss) process.exitCode = 1;
  const verdict = bound === null ? '' : `${isMiss ? 'MISSES' : 'within'} ${bound}×`;
  const amounts = `${value.toFixed(0)} / ${floor.toFixed(0)} ${unit}`;
  console.log(`${name.padEnd(58)}${ratio.toFixed(2).padStart(6)}× ${amounts.padStart(16)}  ${verdict}`);
}

async function typical() {
  const shape = { total: 300, changed: 20, tests: 200 };
  const [plain, configured] = [await repository(shape), await repository({ ...shape, settings: SETTINGS })];
  const [floor, bare, withSettings, uncached] = medians(21, [
    () => run(process.execPath, ['-e', ONE_DIFF], plain),
    () => verify(plain),
    () => verify(configured),
    () => verify(plain, { variables: { CLAIMCHECK_NO_CACHE: '1' } }),
  ]);
  show('Typical change / Node running one git diff', [bare, floor], 2.5);
  show('  with a settings file', [withSettings, floor], 3);
  show('  without the start-up cache', [uncached, floor], null);
}

/** A turn in which the person asks and the agent answers, in a session that has had its first. */
async function hook() {
  const made = await repository({ total: 300, changed: 20, tests: 200 });
  const send = (event) => () => {
    const input = JSON.stringify({ session_id: 'one', cwd: made.root, ...event });
    const { stdout } = run(process.execPath, [CLI, 'hook'], { ...made, input });
    if (stdout !== '') throw new Error(`The hook had something to say: ${stdout}`);
  };
  const answer = 'The rate is ten percent, and it is applied before the fee.';
  const [floor, prompt, stop] = medians(21, [
    () => run(process.execPath, ['-e', ONE_DIFF], made),
    send({ hook_event_name: 'UserPromptSubmit', prompt: 'What is the rate?' }),
    send({ hook_event_name: 'Stop', stop_hook_active: false, last_assistant_message: answer }),
  ]);
  show('Hook at a prompt / Node running one git diff', [prompt, floor], 2);
  show('  at a stop with nothing to check', [stop, floor], 2);
}

async function growth() {
  const sized = (files) => repository({ total: files, changed: files, tests: 10 * files });
  const cases = [await sized(3000), await sized(300)];
  show(
    '3,000 files / 300 files: time',
    medians(
      7,
      cases.map((made) => () => verify(made)),
    ),
    6,
  );
  const peak = (made) =>
    verify(made, { nodeFlags: ['--require', PEAK_MEMORY] }).stderr.match(/peak-memory (\d+)/)[1] / 1024;
  show('  peak memory', cases.map(peak), 10, 'MB');
}

async function large() {
  // The false claims make claimcheck list and search the whole tree.
  const lies = '- Added the function `merge_ledgers`.\n- Fixed `src/part7/module777.py`.';
  const made = await repository({ total: 100_000, changed: 4, tests: 200, lies });
  const floor = (...head) => {
    run('git', ['diff', 'main', ...head], made);
    run('git', ['grep', '-e', 'merge_ledgers', ...head], { ...made, exit: 1 });
  };
  show('100,000 files, working tree / git diff + git grep', medians(5, [() => verify(made, { exit: 1 }), floor]), 3);
  const atCommit = [() => verify(made, { exit: 1, flags: ['--head', 'work'] }), () => floor('work')];
  show('  at a commit / the same two at that commit', medians(5, atCommit), 3);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
const asked = process.argv.slice(2);
for (const section of [typical, hook, growth, large]) {
  if (asked.length === 0 || asked.includes(section.name)) await section();
}
