import { mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../text/errors.js';

const POLL_MS = 50;
const HEARTBEAT_MS = 2000;
const ABANDONED_MS = 30_000;

function tryLock(file: string): boolean {
  try {
    writeFileSync(file, `${process.pid} ${hostname()}`, { flag: 'wx' });
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}

/** An agent kills a hook that takes too long, which leaves its lock behind. */
function isAbandoned(file: string): boolean {
  try {
    if (Math.abs(Date.now() - statSync(file).mtimeMs) > ABANDONED_MS) return true;
    const [pid, host] = readFileSync(file, 'utf8').split(' ');
    // Signal 0 only asks whether the process exists. A container's process ids mean nothing here.
    if (host === hostname()) process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

function touch(file: string): void {
  try {
    utimesSync(file, new Date(), new Date());
  } catch {
    // The work may have removed the folder, and goes on all the same.
  }
}

/** Does `work` while no other process holds `file`. */
export async function withLock<Value>(file: string, work: () => Promise<Value>): Promise<Value> {
  mkdirSync(dirname(file), { recursive: true });
  while (!tryLock(file)) {
    if (isAbandoned(file)) rmSync(file, { force: true });
    else await sleep(POLL_MS);
  }
  const heartbeat = setInterval(touch, HEARTBEAT_MS, file);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    rmSync(file, { force: true });
  }
}
