import type { TestCase } from '../model/test-run.js';
import { shortened } from '../text/phrases.js';
import { MAX_CASES, MAX_NAME_LENGTH } from './limits.js';

export type Status = TestCase['status'];
export type CaseCounts = Record<Status, number>;

export type FoundCase = Pick<TestCase, 'name' | 'status'> & {
  [Field in 'suite' | 'file' | 'line' | 'message']?: TestCase[Field] | undefined;
};

/** How much more the lists of one input may keep between them, which bounds its memory. */
export interface Allowance {
  cases: number;
  characters: number;
}

export interface CaseList {
  readonly kept: readonly TestCase[];
  /** Of all cases, kept or not. */
  readonly tally: CaseCounts;
  add(found: FoundCase): void;
  /** Adds a case, or replaces an earlier try of the same test if `replaces` allows it. */
  put(found: FoundCase, replaces?: (earlier: TestCase) => boolean): void;
  /** Gives back its share of the allowance. */
  release(): void;
}

const CHARACTERS_PER_CASE = 120;

/** Failures are what a reader must see, so they may overdraw the allowance by this many cases. */
const FAILURE_RESERVE = 2000;

export function fullAllowance(): Allowance {
  return { cases: MAX_CASES, characters: MAX_CASES * CHARACTERS_PER_CASE };
}

/** A short copy. V8 keeps a substring as a view, which would hold the whole chunk that it was cut from. */
export function detached(text: string): string {
  return ` ${shortened(text, MAX_NAME_LENGTH)}`.slice(1);
}

function firstLine(text: string | null | undefined): string | null {
  return /\S[^\r\n]*/.exec(text ?? '')?.[0].trimEnd() ?? null;
}

export function sizeOf({ passed, failed, skipped }: Record<Status, number | null>): number {
  return (passed ?? 0) + (failed ?? 0) + (skipped ?? 0);
}

function keyOf({ file, suite, name }: FoundCase): string {
  return [file ?? '', suite ?? '', name].map((part) => part.slice(0, MAX_NAME_LENGTH)).join('\n');
}

export function caseList(allowance: Allowance): CaseList {
  const kept: TestCase[] = [];
  const tally: CaseCounts = { passed: 0, failed: 0, skipped: 0 };
  let places: Map<string, number> | undefined;
  let characters = 0;

  function copy(text: string | null | undefined, neighbour: string | null = null): string | null {
    if (!text) return null;
    if (text === neighbour) return neighbour;
    const own = detached(text);
    characters += own.length;
    allowance.characters -= own.length;
    return own;
  }

  function copyCase(found: FoundCase): TestCase {
    const previous = kept.at(-1);
    return {
      name: copy(found.name) ?? '',
      suite: copy(found.suite, previous?.suite),
      file: copy(found.file, previous?.file),
      line: found.line || null,
      status: found.status,
      message: copy(firstLine(found.message)),
    };
  }

  function keep(found: FoundCase): boolean {
    tally[found.status] += 1;
    if (allowance.characters <= 0) allowance.cases = Math.min(allowance.cases, 0);
    if (allowance.cases <= (found.status === 'failed' ? -FAILURE_RESERVE : 0)) return false;
    allowance.cases -= 1;
    kept.push(copyCase(found));
    return true;
  }

  return {
    kept,
    tally,
    add: (found) => void keep(found),
    put(found, replaces = () => true) {
      places ??= new Map();
      const key = keyOf(found);
      const place = places.get(key) ?? -1;
      const earlier = place < 0 ? undefined : kept[place];
      if (earlier === undefined || !replaces(earlier)) {
        if (keep(found)) places.set(key, kept.length - 1);
        return;
      }
      tally[earlier.status] -= 1;
      tally[found.status] += 1;
      earlier.status = found.status;
      earlier.message = found.status === 'passed' ? null : (earlier.message ?? copy(firstLine(found.message)));
    },
    release() {
      allowance.cases += kept.length;
      allowance.characters += characters;
    },
  };
}
