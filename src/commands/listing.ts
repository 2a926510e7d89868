import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { LISTING_PRELOAD } from './listing-preload.js';

export interface Listing {
  env: Record<string, string>;
  /** The reports that the runners wrote for us. */
  reports(): string[];
}

export interface ListingOptions {
  /** The user's command writes a report, so the reporters of jest and vitest are left alone. */
  hasOwnReport: boolean;
  movesPytestCache: boolean;
  pytestOption: string;
}

/** What pytest says of our options if the plugin that takes them is switched off. */
export const PYTEST_REFUSAL: RegExp = /Unknown config option: cache_dir|unrecognized arguments: --junitxml/;

/** `GOFLAGS` in the environment hides the value that `go env -w` stored, so that one is carried over. */
function goFlags(): string {
  const { GOFLAGS, GOENV, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (GOFLAGS) return GOFLAGS;
  const folders = [
    APPDATA,
    XDG_CONFIG_HOME,
    join(homedir(), '.config'),
    join(homedir(), 'Library', 'Application Support'),
  ];
  const file = [GOENV, ...folders.map((folder) => folder && join(folder, 'go', 'env'))].find(
    (path) => path && existsSync(path),
  );
  return (file && /^GOFLAGS=(.*)$/m.exec(readFileSync(file, 'utf8'))?.[1]) || '';
}

/**
 * Asks whichever runners a command starts to name their tests and to forget earlier runs. All goes through the
 * environment, where the user's own flags outrank it.
 */
export function prepareListing(
  scratch: string,
  { hasOwnReport, movesPytestCache, pytestOption }: ListingOptions,
): Listing {
  const folder = join(scratch, 'listing');
  const preload = join(scratch, 'listing.cjs');
  mkdirSync(folder);
  writeFileSync(preload, LISTING_PRELOAD);
  const { PYTEST_ADDOPTS = '', NODE_OPTIONS = '' } = process.env;
  const pytestCache = movesPytestCache ? `-o ${JSON.stringify(`cache_dir=${join(scratch, 'pytest-cache')}`)}` : '';
  return {
    env: {
      // These letters are `-rA` without the output of passing tests, where a test could print a false summary.
      PYTEST_ADDOPTS: `-rpfEsxX ${pytestOption} ${PYTEST_ADDOPTS} ${pytestCache}`,
      TESTMON_DATAFILE: join(scratch, 'testmon'),
      // Otherwise the run would leave untracked folders, which the next check would take for part of the change.
      PYTHONDONTWRITEBYTECODE: '1',
      GOFLAGS: `${goFlags()} -v -count=1`.trim(),
      NODE_OPTIONS: `${NODE_OPTIONS} --require ${JSON.stringify(preload)}`.trim(),
      CLAIMCHECK_LISTING: folder,
      CLAIMCHECK_OWN_REPORT: hasOwnReport ? '1' : '',
    },
    reports: () =>
      readdirSync(folder)
        .sort()
        .map((name) => join(folder, name)),
  };
}
