// Globs come from the report, and the regular expressions that glob libraries build can be made to backtrack for ever.

import { braceAlternatives, classAlternatives, tidied } from './paths.js';

const ELISION = /^(\.\.\.|…)$/;

/** Matches items against parts, where `star` stands for any run of items. Takes at most parts × items steps. */
function matchesWithStars(
  parts: ArrayLike<string>,
  items: ArrayLike<string>,
  star: string,
  fits: (part: string, item: string) => boolean,
): boolean {
  let [part, item, lastStar, resumeAt] = [0, 0, -1, 0];
  while (item < items.length) {
    if (parts[part] === star) {
      lastStar = part;
      resumeAt = item;
      part += 1;
    } else if (part < parts.length && fits(parts[part] ?? '', items[item] ?? '')) {
      part += 1;
      item += 1;
    } else if (lastStar < 0) {
      return false;
    } else {
      resumeAt += 1;
      part = lastStar + 1;
      item = resumeAt;
    }
  }
  while (parts[part] === star) part += 1;
  return part === parts.length;
}

function fitsCharacter(part: string, character: string): boolean {
  return part === '?' || part === character;
}

function fitsSegment(part: string, segment: string): boolean {
  return matchesWithStars(part, segment, '*', fitsCharacter);
}

export function hasWildcard(segment: string): boolean {
  return segment.includes('*') || segment.includes('?');
}

/** The segments of a glob. An elision, as in `src/.../Main.java`, stands for any folders. */
export function globSegments(glob: string): string[] {
  return glob.split('/').map((segment) => (ELISION.test(segment) ? '**' : segment));
}

export function matchesGlob(glob: readonly string[], segments: readonly string[]): boolean {
  return matchesWithStars(glob, segments, '**', fitsSegment);
}

function placedGlobs(pattern: string): string[][] {
  const tidy = tidied(pattern);
  const anchored = tidy.includes('/') ? tidy.replace(/^\//, '') : `**/${tidy}`;
  const spellings = braceAlternatives(anchored).flatMap((glob) => [glob, ...classAlternatives(glob)]);
  return [...new Set(spellings)].map((glob) => [...glob.split('/'), '**']);
}

/**
 * Tests paths against the globs of a setting. As in `.gitignore`, a glob without a slash holds in every folder,
 * a folder covers what is in it, and a later `!glob` takes files out again.
 */
export function globFilter(patterns: readonly string[]): (path: string) => boolean {
  const rules = patterns.map((pattern) => ({
    covers: !pattern.startsWith('!'),
    globs: placedGlobs(pattern.replace(/^!/, '')),
  }));
  return (path) => {
    const segments = path.split('/');
    return rules.findLast(({ globs }) => globs.some((glob) => matchesGlob(glob, segments)))?.covers ?? false;
  };
}
