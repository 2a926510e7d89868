import { defineConfig } from 'vitest/config';

// Many tests start real git, runner and bundle processes, which a busy machine slows several times over.
// A long fuzz run has no limit.
const patience = { testTimeout: process.env.FUZZ_RUNS ? 0 : 120_000, hookTimeout: 120_000 };

// These mock no module and leave no state behind, so their files can share the loaded source.
const SHARING = ['test/{checks,contract,gate,manifests,prose,render,runs,settings,shell,syntax,text}/**/*.test.ts'];

export default defineConfig({
  test: {
    // The main process is mostly idle, so it needs no core of its own.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'main',
          include: ['test/**/*.test.ts'],
          exclude: ['test/runners/**', 'test/install/**', 'test/agents/**', 'test/fixtures/**', ...SHARING],
          ...patience,
        },
      },
      { test: { name: 'core', include: SHARING, isolate: false, ...patience } },
      // These need programs beyond Node and git; `.ci/run` installs them.
      { test: { name: 'runners', include: ['test/runners/**/*.test.ts'], ...patience } },
      { test: { name: 'agents', include: ['test/agents/**/*.test.ts'], testTimeout: 600_000 } },
      { test: { name: 'install', include: ['test/install/**/*.test.ts'], ...patience } },
    ],
  },
});
