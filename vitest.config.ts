import { defineConfig } from 'vitest/config';

// Many tests start real git, runner and bundle processes, which a busy machine slows several times over.
// A long fuzz run has no limit.
const patience = { testTimeout: process.env.FUZZ_RUNS ? 0 : 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // The main process is mostly idle, so it needs no core of its own.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'main',
          include: ['test/**/*.test.ts'],
          exclude: ['test/runners/**', 'test/install/**', 'test/agents/**', 'test/fixtures/**'],
          ...patience,
        },
      },
      // These need programs beyond Node and git; `.ci/run` installs them.
      { test: { name: 'runners', include: ['test/runners/**/*.test.ts'], ...patience } },
      { test: { name: 'agents', include: ['test/agents/**/*.test.ts'], testTimeout: 600_000 } },
      { test: { name: 'install', include: ['test/install/**/*.test.ts'], ...patience } },
    ],
  },
});
