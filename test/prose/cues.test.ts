import { expect, test } from 'vitest';
import { hasCue, LANGUAGES, withoutCue } from '../../src/prose/languages/index.js';

test.each(['Updated', 'CẬP NHẬT', '更新了', 'actualicé'])('finds a cue in %s, also when asked again', (word) => {
  expect([hasCue(word, 'update'), hasCue(word, 'update'), hasCue(word, 'install')]).toEqual([true, true, false]);
});

test('takes any of several cues, and none in a word that is missing', () => {
  expect(hasCue('pinned', 'install', 'pin')).toBe(true);
  expect(hasCue(undefined, 'install', 'pin')).toBe(false);
});

test('takes a cue out wherever it stands, in any language', () => {
  expect(withoutCue('CI is green; docs; 依赖注入', 'no-edit')).toBe(' ; docs;  ');
});

test('has no cue that every text would match, or that joining with the others would alter', () => {
  const patterns = LANGUAGES.flatMap(({ cues }) => Object.values(cues));
  expect(patterns.length).toBeGreaterThan(LANGUAGES.length);
  expect(patterns.filter((one) => one.test('') || one.flags !== '' || /\\[1-9kp]/.test(one.source))).toEqual([]);
});
