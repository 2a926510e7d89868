import type { HookCommand, Protocol } from '../hook/agents/protocol.js';
import { REPOSITORY } from '../model/project.js';
import type { Project } from './project.js';
import { readManifest } from './toolchains/node.js';

/** How a teammate gets claimcheck, and starts it. */
export interface HookLaunch {
  isDependency: boolean;
  install: string;
}

// No registry holds claimcheck, so `npx claimcheck` would run whatever a stranger has published under the name.
export function launchIn(project: Project): HookLaunch {
  const manifest = readManifest(project);
  const isDependency = 'claimcheck' in { ...manifest?.dependencies, ...manifest?.devDependencies };
  return { isDependency, install: isDependency ? 'npm install' : `npm install --global github:${REPOSITORY}#v1` };
}

/** Where claimcheck is missing, the command says how to install it and succeeds: a failure would hold some agents. */
export function hookCommand(protocol: Protocol, { isDependency, install }: HookLaunch): HookCommand {
  const notice = `claimcheck is not installed, so nothing was checked. Install it with: ${install}`;
  const answer = protocol.answer({ feedback: null, notice }, 'stop');
  const say = answer === null ? `echo '${notice}' >&2` : `echo '${JSON.stringify(answer)}'`;
  const program = isDependency ? '"$(git rev-parse --show-toplevel)/node_modules/.bin/claimcheck"' : 'claimcheck';
  return {
    posix: `${program} hook || ${say}`,
    powershell: `if (Get-Command ${program} -ErrorAction Ignore) { & ${program} hook } else { echo '${JSON.stringify(answer ?? {})}' }`,
  };
}
