// Gives the bundled CLI the longest reports that it takes, and a diff of 10,000 files. Exits 1 if one misses its bound.
// Name shapes, or `diff`, to run just those.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BODIES, bodyOf } from './bodies.mjs';
import { makeRepository } from './repositories.mjs';

const CLI = fileURLToPath(new URL('../dist/cli/index.js', import.meta.url));
const PEAK_MEMORY = fileURLToPath(new URL('peak-memory.cjs', import.meta.url));
const REFUSAL = /^claimcheck: The report (?:has more than|nests)/;

const scratch = mkdtempSync(join(tmpdir(), 'claimcheck-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const repository = (shape) => makeRepository(mkdtempSync(join(scratch, 'case-')), shape);

function measure(name, { root, report, results }, bounds) {
  const args = ['--require', PEAK_MEMORY, CLI, 'verify', '--report', report, '--test-results', results];
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8', maxBuffer: 2 ** 30 });
  const seconds = (performance.now() - started) / 1000;
  const isRefused = REFUSAL.test(stderr);
  if (status !== 0 && status !== 1 && !isRefused) throw new Error(`${name} exited ${status}: ${stderr}`);
  const megabytes = /peak-memory (\d+)/.exec(stderr)[1] / 1024;
  const isMiss = seconds > bounds.seconds || megabytes > bounds.megabytes;
  if (isMiss) process.exitCode = 1;
  const remarks = `${isRefused ? '  refused' : ''}${isMiss ? '  MISS' : ''}`;
  console.log(`${name.padEnd(16)}${seconds.toFixed(1).padStart(5)} s${megabytes.toFixed(0).padStart(6)} MB${remarks}`);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
const asked = process.argv.length > 2 ? process.argv.slice(2) : [...Object.keys(BODIES), 'diff'];
const typical = repository({ total: 300, changed: 20, tests: 200 });
for (const name of asked.filter((one) => one !== 'diff')) {
  writeFileSync(typical.report, bodyOf(BODIES[name]));
  measure(name, typical, { seconds: 3, megabytes: 300 });
}
if (asked.includes('diff'))
  measure('diff', repository({ total: 10_000, changed: 10_000, tests: 200 }), { seconds: Infinity, megabytes: 400 });
