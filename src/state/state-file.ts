import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as z from 'zod/mini';
import { CannotRunError, codeOf, messageOf } from '../text/errors.js';
import { code } from '../text/phrases.js';

const newerSchema = z.object({ version: z.number().check(z.gt(1)) });

/** Undefined if the file is absent, and null if it holds no JSON. */
function readJson(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    if (error instanceof SyntaxError) return null;
    throw new CannotRunError(`Cannot read ${code(file)}: ${messageOf(error)}`);
  }
}

function parsed<State>(file: string, stored: unknown, schema: z.core.$ZodType<State>): State | null {
  if (!newerSchema.safeParse(stored).success) return z.safeParse(schema, stored).data ?? null;
  throw new CannotRunError(`${code(file)} was written by a newer claimcheck. Upgrade claimcheck, or delete the file.`);
}

/** A versioned JSON file of ours whose loss would loosen the gate, so that damage is an error. Null if there is none. */
export function readState<State>(file: string, schema: z.core.$ZodType<State>): State | null {
  const stored = readJson(file);
  const state = parsed(file, stored, schema);
  if (state !== null || stored === undefined) return state;
  throw new CannotRunError(`${code(file)} is damaged. Delete it to start afresh.`);
}

/** As `readState`, for a file that can be done without: a damaged one reads as none. */
export function readDisposableState<State>(file: string, schema: z.core.$ZodType<State>): State | null {
  return parsed(file, readJson(file), schema);
}

/** Replaces the file in one step, so that a run that is cut off leaves the old content. */
export function writeState<State extends { version: 1 }>(file: string, state: State): void {
  const draft = `${file}.${process.pid}`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(draft, `${JSON.stringify(state, null, 2)}\n`);
    renameSync(draft, file);
  } catch (error) {
    throw new CannotRunError(`Cannot write ${code(file)}: ${messageOf(error)}. Make its folder writable.`);
  }
}
