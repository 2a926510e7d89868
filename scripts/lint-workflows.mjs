// Runs actionlint on the project's workflows, on those that `init` writes, and on every whole one that the docs show.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

function actionlint(args, input, cwd) {
  const { status, error } = spawnSync('actionlint', args, { input, cwd, stdio: ['pipe', 'inherit', 'inherit'] });
  if (error) throw new Error(`Cannot start actionlint: ${error.message}`);
  if (status !== 0) process.exitCode = 1;
}

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const examples = pages.flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/^```yaml\n(.*?)^```/gms)]
    .filter(([, text]) => /^on:/m.test(text) && /^jobs:/m.test(text))
    .map(([, text]) => ({ page, text })),
);

const scratch = mkdtempSync(join(tmpdir(), 'claimcheck-lint-'));
try {
  execFileSync('git', ['init', '--quiet', scratch]);
  mkdirSync(join(scratch, '.github/workflows'), { recursive: true });
  writeFileSync(join(scratch, '.github/workflows/ci.yml'), "name: C++ [Bob's]\non: push\n");
  execFileSync(process.execPath, ['dist/cli/index.js', 'init', '--yes', '--agents', 'none', '--repo', scratch]);
  actionlint(['claimcheck.yml', 'claimcheck-after-ci.yml'], undefined, join(scratch, '.github/workflows'));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

actionlint([]);
for (const { page, text } of examples) actionlint(['-stdin-filename', page, '-'], text);
console.log(`actionlint read the project's workflows, the two that init writes and ${examples.length} in the docs.`);
