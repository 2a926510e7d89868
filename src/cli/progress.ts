import type { Progress } from '../model/ports.js';
import { inertLine } from '../render/inert.js';
import { shortened } from '../text/phrases.js';

const FRAMES = ['|', '/', '-', '\\'];
const CLEAR_LINE = '\r\u001B[K';
const FRAME_MS = 120;
const FIRST_LOG_MS = 2000;
const LOG_EVERY_MS = 30_000;

/** A spinner on a terminal; elsewhere a line once the work proves slow, and one more every half minute. */
export const showProgress: Progress = async (activity, work) => {
  const started = Date.now();
  const label = (): string => `${inertLine(activity)} (${Math.round((Date.now() - started) / 1000)} s)`;
  let ticks = 0;
  let timer: NodeJS.Timeout;
  const isLive = (): boolean => process.stderr.isTTY && process.env.TERM !== 'dumb';
  const tick = (): void => {
    ticks += 1;
    if (isLive()) {
      const line = `${FRAMES[ticks % FRAMES.length]} ${label()}`;
      process.stderr.write(CLEAR_LINE + shortened(line, (process.stderr.columns || 80) - 1));
    } else if (ticks > 1) {
      process.stderr.write(`claimcheck: ${label()}\n`);
    }
    timer = setTimeout(tick, isLive() ? FRAME_MS : ticks === 1 ? FIRST_LOG_MS : LOG_EVERY_MS);
  };
  timer = setTimeout(tick, FRAME_MS);
  try {
    return await work();
  } finally {
    clearTimeout(timer);
    if (ticks > 0 && isLive()) process.stderr.write(CLEAR_LINE);
  }
};
