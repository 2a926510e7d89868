import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { compare } from '../../src/change/comparison.js';
import { openRepository } from '../../src/change/repository.js';
import { type LocalSourceOptions, localSource } from '../../src/commands/local-source.js';
import type { Result } from '../../src/model/result.js';
import type { Settings } from '../../src/model/settings.js';
import { DEFAULT_SETTINGS } from '../../src/settings/table.js';
import { PROJECT_ROOT } from '../support/cli.js';
import { NO_SECRETS } from '../support/gate.js';

export async function sourceIn(
  root: string,
  settings: Partial<Settings>,
  { head, ...more }: Partial<LocalSourceOptions> & { head?: string } = {},
) {
  return localSource({
    comparison: await compare(await openRepository(root), { base: 'main', head }),
    settings: { ...DEFAULT_SETTINGS, ...settings },
    secrets: NO_SECRETS,
    directory: root,
    progress: (_, work) => work(),
    ...more,
  });
}

export function junit(...outcomes: ('pass' | 'fail')[]): string {
  const cases = outcomes.map(
    (outcome, index) =>
      `<testcase classname="cart" name="case ${index} of ${outcomes.length}">${outcome === 'fail' ? '<failure/>' : ''}</testcase>`,
  );
  return `<testsuite name="cart" tests="${cases.length}">\n${cases.join('\n')}\n</testsuite>\n`;
}

export function linkFolder(target: string, path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path, 'junction');
}

export const VITEST = 'node node_modules/vitest/vitest.mjs run';

/** Lends a repository this project's vitest. */
export function installVitest(root: string): void {
  linkFolder(join(PROJECT_ROOT, 'node_modules', 'vitest'), join(root, 'node_modules', 'vitest'));
}

export function claimOf(result: Result, kind: string) {
  return result.claims.find((claim) => claim.kind === kind);
}

/** A process that has ended, but that no parent has waited for, still takes signals; so ask for a heartbeat. */
export const HEARTBEAT = "setInterval(() => require('node:fs').appendFileSync(process.argv[2], '.'), 20);";
