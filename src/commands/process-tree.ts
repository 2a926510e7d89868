import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

type Parentage = [child: number, parent: number];

function parentageFromProc(): Parentage[] {
  return readdirSync('/proc').flatMap((name): Parentage[] => {
    if (!/^\d+$/.test(name)) return [];
    try {
      const stat = readFileSync(`/proc/${name}/stat`, 'utf8');
      const [, parent] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      return [[Number(name), Number(parent)]];
    } catch {
      return [];
    }
  });
}

function parentageFromPs(): Parentage[] {
  const listing = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '';
  return [...listing.matchAll(/(\d+) +(\d+)/g)].map(([, child, parent]) => [Number(child), Number(parent)]);
}

function withDescendants(root: number): Set<number> {
  const parentage = process.platform === 'linux' ? parentageFromProc() : parentageFromPs();
  const family = new Set([root]);
  for (const member of family) {
    for (const [child, parent] of parentage) if (parent === member) family.add(child);
  }
  return family;
}

function kill(target: number): void {
  try {
    process.kill(target, 'SIGKILL');
  } catch {
    // It has ended already, or leads no group.
  }
}

/** Ends a process, all that descend from it, and the groups that they lead. Synchronous, so that it works on exit. */
export function killTree(root: number): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(root), '/t', '/f'], { windowsHide: true });
    return;
  }
  for (const member of withDescendants(root)) {
    kill(-member);
    kill(member);
  }
}
