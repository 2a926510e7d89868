import type { Flag } from './usage.js';

/** The flags that say which change and which report to check. */
export const CHANGE_FLAGS = {
  repo: { placeholder: 'DIR', about: 'The repository (default: this folder).' },
  base: { placeholder: 'REF', about: "The base branch (default: the remote's default branch, else main or master)." },
  head: { placeholder: 'REF', about: 'The commit to check (default: the working tree, untracked files included).' },
  report: {
    placeholder: 'FILE',
    about: 'The report, or - for standard input (default: .agent/report.md, then COMPLETION_REPORT.md).',
  },
} as const satisfies Record<string, Flag>;
