import type { Command } from './usage.js';

export const COMMANDS: Readonly<Record<string, Command>> = {
  verify: { about: 'Check a report against the change', load: () => import('./verify.js') },
  init: { about: 'Set a repository up: workflow, settings and stop hooks', load: () => import('./init.js') },
  hook: { about: "Answer a coding agent's stop event", load: () => import('./hook.js') },
  run: { about: 'Run an agent, and send it back while its report is false', load: () => import('./run.js') },
  audit: { about: "Try the gate on a repository's past agent commits", load: () => import('./audit.js') },
  contract: { about: 'Lock a contract, or test its reviewer', load: () => import('./contract.js') },
};
