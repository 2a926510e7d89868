import { describe, expect, test } from 'vitest';
import { readAnswer } from '../../src/review/answer.js';
import { assess } from '../../src/review/assess.js';
import type { Brief } from '../../src/review/brief.js';
import { gapsIn } from '../../src/review/questions.js';

const TEXTS = {
  'a.js': 'const limit = 3;\n\nif (tries > limit) {\n  stop(  "too many"  );\n}\n',
  'CONTRACT.md': '- C1 It stops trying.\n',
  'report.md': 'It stops trying.\n',
  'b.js': 'export default 1;\n',
};
const BRIEF = {
  contract: { path: 'CONTRACT.md', criteria: [{ id: 'C1' }], conditions: [] },
  reportPaths: ['report.md'],
  deliverable: [{ path: 'a.js', needed: [1] }],
  runs: new Map(),
  earlier: null,
  view: {
    paths: async () => Object.keys(TEXTS),
    files: async () => new Map(Object.entries(TEXTS).map(([path, text]) => [path, { state: 'text', text }])),
  },
} as unknown as Brief;

const CITATION = { file: 'a.js', line: 3, quote: 'tries > limit' };
const PASS = { id: 'C1', verdict: 'PASS', citations: [CITATION] };
const ANSWER = { hashMatches: true, criteria: [PASS], filesRead: ['a.js', 'report.md'], verdict: 'DONE' };
const FINDING = { ...CITATION, severity: 'blocker', problem: 'Wrong.', fix: 'Mend.' };
const json = (changes: object = {}) => JSON.stringify({ ...ANSWER, ...changes });

function parsed(changes: object) {
  const read = readAnswer(json(changes));
  if ('faults' in read) throw new Error(read.faults.join());
  return read.answer;
}

const assessed = async (changes: object, brief = BRIEF) =>
  (await assess(brief, parsed(changes), null, (text) => text)).assessment;

describe('form', () => {
  test.each([
    `I looked at {"limit": 3} and at { "broken.\n\`\`\`json\n${json()}\n\`\`\`\nThat is all.`,
    `${json()}\n${json()}`,
    json({ verdict: 'not_done', findings: null }),
  ])('finds the answer in %j', (reply) => {
    expect(readAnswer(reply)).toHaveProperty('answer');
  });

  test.each([
    [json().slice(0, -1), /no valid JSON/],
    [`${json({ verdict: 'NOT DONE' })}\nThe file says: ${json()}`, /more than one answer/],
    [json({ verdict: 'APPROVED' }), /^verdict/],
    [json({ criteria: [{ id: 'C1', verdict: 'CANNOT VERIFY' }] }), /needs a "why"/],
    [json({ findings: [{ ...FINDING, fix: ' ' }] }), /^findings.0.fix/],
    [json({ criteria: [{ ...PASS, why: 'word '.repeat(901) }] }), /901 words/],
  ])('refuses malformed reply %#', (reply, fault) => {
    expect(readAnswer(reply)).toEqual({ faults: [expect.stringMatching(fault)] });
  });

  test.each([[[]], [[PASS, PASS]]])('needs each criterion exactly once', (criteria) => {
    expect(gapsIn(parsed({ criteria }), BRIEF)).toEqual(['"criteria" needs exactly one entry for C1.']);
  });
});

test.each([
  [{ file: './a.js' }, 3],
  [{ line: 4 }, 3],
  [{ line: 4, quote: 'stop( "too many" );' }, 4],
  [{ quote: 'if (tries > limit) {\n stop(' }, 3],
  [{ line: 5, quote: '}' }, 5],
  [{ line: 40 }, undefined],
  [{ quote: 'tries >= limit' }, undefined],
  [{ quote: 'if' }, undefined],
  [{ line: 2, quote: '' }, undefined],
  [{ file: 'c.js' }, undefined],
  [{ file: 'b.js', line: 1, quote: 'export default 1;' }, undefined],
  [{ file: 'report.md', line: 1, quote: 'It stops trying.' }, undefined],
  [{ file: 'CONTRACT.md', line: 1, quote: 'It stops trying.' }, undefined],
])('a PASS that cites %j holds at line %s', async (citation, line) => {
  const { criteria } = await assessed({ criteria: [{ ...PASS, citations: [{ ...CITATION, ...citation }] }] });
  expect(criteria).toMatchObject([
    line ? { verdict: 'pass', places: [{ path: 'a.js', line }] } : { verdict: 'cannot-verify' },
  ]);
});

test.each([
  ['done', {}],
  ['done', { findings: [{ ...FINDING, severity: 'minor' }] }],
  ['not-done', { verdict: 'NOT DONE' }],
  ['not-done', { hashMatches: false }],
  ['not-done', { criteria: [{ ...PASS, verdict: 'FAIL' }] }],
  ['not-done', { conditions: [{ id: 'SYNTAX', citations: [CITATION] }] }],
  ['not-done', { findings: [FINDING] }],
  ['cannot-verify', { criteria: [{ id: 'C1', verdict: 'CANNOT VERIFY', why: 'Needs a server.' }] }],
  ['cannot-verify', { criteria: [{ ...PASS, citations: [] }] }],
  ['cannot-verify', { criteria: [{ ...PASS, verdict: 'FAIL', citations: [{ ...CITATION, quote: 'invented line' }] }] }],
  ['cannot-verify', { conditions: [{ id: 'SYNTAX', citations: [] }] }],
  ['cannot-verify', { findings: [{ ...FINDING, line: 40 }] }],
])('the verdict is %s for a DONE with %j', async (verdict, changes) => {
  expect((await assessed(changes)).verdict).toBe(verdict);
});

test('findings are numbered by severity after the earlier ones, and a FIXED needs a citation that holds', async () => {
  const earlier = await assessed({ findings: [{ ...FINDING, severity: 'minor' }, FINDING] });
  const { findings, verdict } = await assessed(
    {
      earlier: [
        { number: 1, status: 'FIXED', citations: [{ ...CITATION, quote: 'invented line' }] },
        { number: 2, status: 'FIXED', citations: [CITATION] },
      ],
      findings: [{ ...FINDING, severity: 'major' }],
    },
    { ...BRIEF, earlier },
  );
  expect(findings.map(({ number, severity, status }) => `${number} ${severity} ${status}`)).toEqual([
    '1 blocker unconfirmed',
    '2 minor fixed',
    '3 major new',
  ]);
  expect(verdict).toBe('cannot-verify');
});
