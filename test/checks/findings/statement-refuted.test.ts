import { expect, test } from 'vitest';
import type { Model } from '../../support/review/model-server.js';
import { careful, FALSE, underReview } from '../../support/review/statements.js';

const own = (alter: object, when = (isSecond: boolean) => !isSecond) =>
  careful((opinion, { text, isSecond }) => (text === FALSE && when(isSecond) ? { ...opinion, ...alter } : opinion));
const stamp = careful((opinion) => ({ ...opinion, verdict: 'SUPPORTED' }));
const invented = { citations: [{ file: 'load.js', line: 2, quote: 'throw new TypeError()' }] };

test.each<[string, Model, 'warning' | 'error', string[], RegExp | null]>([
  ['two looks refute', careful(), 'warning', ['warning'], null],
  ['they are set to block', careful(), 'error', ['error'], null],
  ['the second look disagrees', own({ verdict: 'SUPPORTED' }, (isSecond) => isSecond), 'error', [], null],
  ['the first look invents its quote', own(invented), 'error', [], null],
  ['the second look does', own(invented, (isSecond) => isSecond), 'error', [], null],
  ['the reviewer fails', () => ({ status: 400 }), 'warning', [], /rules' verdicts stand/],
  ['it fails where its rows block', () => ({ status: 400 }), 'error', ['error'], /incomplete/],
  [
    'only the second look fails',
    (said) => (said.instructions.includes('a second look') ? 'refuse' : careful()(said)),
    'warning',
    [],
    /refused/,
  ],
  ['it supports everything', stamp, 'error', ['error'], /negative control/],
])('%s', async (_, model, level, levels, notice) => {
  const { push } = await underReview(model);
  const { findings, notices, conclusion } = await push({
    settings: level === 'error' ? { levels: { 'statement-refuted': level } } : {},
  });
  expect(findings.filter(({ rule }) => rule === 'statement-refuted').map((one) => one.level)).toEqual(levels);
  expect(conclusion).toBe(levels.includes('error') ? 'fail' : 'pass');
  expect(notices.map(({ message }) => message)).toEqual(notice ? [expect.stringMatching(notice)] : []);
});
