// Has the bundled hook check "All tests pass" against Claude Code transcripts of 100 MB, in several shapes.
// Exits 1 if one takes 250 MB of memory, or the failed run at its end is missed. Name shapes to run just those.
import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, mkdirSync, mkdtempSync, openSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../dist/cli/index.js', import.meta.url));
const PEAK_MEMORY = fileURLToPath(new URL('peak-memory.cjs', import.meta.url));
const MB = 1024 * 1024;
const BOUND = 250 * MB;
const REPORT = 'Updated `till.py`. All tests pass.';
const NOISE = 'the till says → all is well, and goes on saying so for a while\n';

const scratch = mkdtempSync(join(tmpdir(), 'claimcheck-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const cwd = join(scratch, 'repository');
mkdirSync(cwd);
const git = (...args) =>
  execFileSync('git', ['-C', cwd, '-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args]);
git('init', '--quiet', '--initial-branch=main');
git('commit', '--quiet', '--allow-empty', '--message', 'Base');

const row = (type, content) => `${JSON.stringify({ type, message: { content }, timestamp: new Date(), cwd })}\n`;
const use = (id, name, input, content) =>
  row('assistant', [{ type: 'tool_use', id: `call_${id}`, name, input }]) +
  row('user', [{ type: 'tool_result', tool_use_id: `call_${id}`, content }]);
const pytest = (id, log, summary) =>
  use(id, 'Bash', { command: 'pytest' }, `=== test session starts ===\n${log}=== ${summary} in 1.00s ===\n`);

/** Each gives one tool call with its result. */
const SHAPES = {
  empty: null,
  'test-runs': (n) => pytest(n, NOISE.repeat(400), '9 passed'),
  'short-commands': (n) => use(n, 'Bash', { command: `cd . && grep -rn rate_${n} src | head` }, NOISE.repeat(20)),
  'long-commands': (n) => use(n, 'Bash', { command: `cat > notes.md <<'END'\n${NOISE.repeat(400)}END` }, ''),
  edits: (n) => use(n, 'Write', { file_path: `part${n % 500}.py`, content: NOISE.repeat(40) }, 'Written.'),
  images: (n) => use(n, 'Read', { file_path: 'shot.png' }, [{ type: 'image', source: { data: 'A'.repeat(5 * MB) } }]),
};

function write(path, part) {
  const file = openSync(path, 'w');
  let size = writeSync(file, row('user', 'Mend the till.'));
  for (let n = 0; part !== null && size < 100 * MB; n += 1) size += writeSync(file, part(n));
  writeSync(file, pytest('last', '', '1 failed, 8 passed') + row('assistant', [{ type: 'text', text: REPORT }]));
  closeSync(file);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SHAPES)) {
  const transcript_path = join(scratch, 'transcript.jsonl');
  const send = (event) =>
    spawnSync(process.execPath, ['--require', PEAK_MEMORY, CLI, 'hook'], {
      input: JSON.stringify({ session_id: name, cwd, transcript_path, ...event }),
      encoding: 'utf8',
    });
  rmSync(join(cwd, '.git', 'claimcheck'), { recursive: true, force: true });
  send({ hook_event_name: 'UserPromptSubmit', prompt: 'Mend the till.' });
  writeFileSync(join(cwd, 'till.py'), `shape = '${name}'\n`);
  write(transcript_path, SHAPES[name]);
  const started = performance.now();
  const { stdout, stderr } = send({ hook_event_name: 'Stop', last_assistant_message: REPORT });
  const seconds = (performance.now() - started) / 1000;
  const peak = Number(/peak-memory (\d+)/.exec(stderr)?.[1]) * 1024;
  const fault = !stdout.includes('1 test fails') ? `  MISS: ${stdout}` : peak < BOUND ? '' : '  MISS';
  if (fault) process.exitCode = 1;
  console.log(`${name.padEnd(16)}${String(Math.round(peak / MB)).padStart(5)} MB  ${seconds.toFixed(1)} s${fault}`);
}
