import { describe, expect, it } from 'vitest';
import { suspect } from '../../src/checks/check.js';
import { listClaims } from '../../src/gate/conclusion.js';
import { remarksOn } from '../../src/hook/messages.js';
import type { Claim } from '../../src/model/claim.js';
import type { Result } from '../../src/model/result.js';
import { annotationsOf } from '../../src/render/annotations.js';
import { renderComment } from '../../src/render/comment.js';
import { renderSarif } from '../../src/render/sarif.js';
import { renderTerminal } from '../../src/render/terminal.js';
import { DEFAULT_SETTINGS } from '../../src/settings/table.js';
import { claim, finding, LINKS, result } from './results.js';

const firstLine = (text: string) => text.split('\n')[0];
const unfolded = (text: string) => text.split('<details')[0];

describe('the first line', () => {
  const verified = claim({ verdict: 'verified' });
  it.each([
    [{ claims: [claim(), verified] }, '❌ claimcheck: 1 of 2 claims contradicted'],
    [{ claims: [verified, verified], findings: [finding()] }, '✅ claimcheck: All 2 claims verified, 1 warning'],
    [
      { claims: [verified, claim({ verdict: 'unverifiable' })] },
      '🔎 claimcheck: 1 of 2 claims verified, 1 unverifiable',
    ],
    [{}, '⚠️ claimcheck: No checkable claim found'],
    [
      { claims: [claim()], conclusion: 'pass' as const, waiver: { type: 'report-only' as const } },
      '⚠️ claimcheck: 1 of 1 claim contradicted (report only)',
    ],
  ])('is the verdict: %#', (parts, expected) => {
    expect(firstLine(renderComment(result(parts), { links: null }))).toBe(`### ${expected}`);
  });
});

it('shows contradictions with words, truth and permalink, and folds the rest', () => {
  const claims = [claim({ verdict: 'verified', reason: 'Added a guide' }), claim()];
  const text = renderComment(result({ claims, findings: [finding()] }), { links: LINKS });
  expect(unfolded(text)).toContain('Fixed `cart.py`');
  expect(unfolded(text)).toContain('does not touch it');
  expect(unfolded(text)).toContain(`(https://git.example/acme/shop/blob/${'a'.repeat(40)}/cart.py#L1)`);
  expect(unfolded(text)).not.toMatch(/Added a guide|Not mentioned/);
  expect(text).toMatch(/Added a guide.*Not mentioned/s);
});

it('links a deleted file at the base, and a Markdown line in the plain view', () => {
  const evidence = [{ path: 'a (1)/é.md', line: 3, at: 'base' as const }];
  expect(renderComment(result({ claims: [claim({ evidence })] }), { links: LINKS })).toContain(
    `/blob/${'b'.repeat(40)}/a%20%281%29/%C3%A9.md?plain=1#L3)`,
  );
});

it('puts a prominent notice and an override above the fold', () => {
  const waiver = { type: 'override' as const, by: 'maintainer', at: '2026-01-02T03:04:05Z' };
  const notices = [{ message: 'CI ran no tests.', prominent: true }];
  const text = renderComment(result({ claims: [claim()], conclusion: 'pass', waiver, notices }), { links: null });
  expect(unfolded(text)).toMatch(/Accepted by `maintainer`.*CI ran no tests/s);
});

it.each([300_000, 65_000, 5000, 700])('sheds detail to fit %i bytes, and keeps the count', (maxBytes) => {
  const claims = Array.from({ length: 1500 }, (_, index) =>
    claim({ text: `修改了 ${'长'.repeat(300)} ${index}`, verdict: index % 2 ? 'verified' : 'contradicted' }),
  );
  const text = renderComment(result({ claims }), { links: LINKS, maxBytes });
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(maxBytes);
  expect(firstLine(text)).toContain('750 of 1500 claims contradicted');
  expect(text).toMatch(/and \d+ more failing claims/);
});

it('shows the two claims of one sentence as one item', () => {
  const text = 'All 9 tests pass';
  const claims = [
    claim({ kind: 'tests-pass', text, reason: 'One fails.' }),
    claim({ kind: 'test-count', text, reason: '8 passed.' }),
  ];
  const shown = unfolded(renderComment(result({ claims }), { links: null }));
  expect(shown?.split(text)).toHaveLength(2);
  expect(shown).toContain('One fails. 8 passed.');
});

describe('what was checked, and what was not', () => {
  const text = 'Added retries to `cart.py`';
  const verified = claim({ verdict: 'verified', text, reason: '`cart.py` is modified.' });
  const doubted = claim({ verdict: 'unverifiable', suspect: true, subject: 'tax.py', text: 'See `tax.py`' });
  const unchecked = [{ text: 'Added retries', line: 1, origin: 'body' as const }];
  const outputs: Record<string, (shown: Result) => string> = {
    comment: (shown) => renderComment(shown, { links: LINKS }),
    terminal: (shown) => renderTerminal(shown, { colour: false }),
    sarif: renderSarif,
    hook: (shown) => remarksOn(shown) ?? '',
  };

  it.each(['comment', 'terminal'])('the %s ticks one fact once, and never the sentence', (name) => {
    const again = { ...verified, kind: 'symbol' as const, text: 'Touched `cart.py`' };
    const shown = outputs[name]?.(result({ claims: [verified, again], unchecked })) ?? '';
    expect(shown.split('\n').filter((line) => /[✅✓]/.test(line))).toEqual([expect.stringContaining('is modified')]);
    expect(shown).not.toContain(text);
    expect(shown).toContain('2 claims verified, 1 statement not checked');
  });

  it.each(Object.keys(outputs))('the %s asks about a suspect, and lists what was not checked', (name) => {
    const shown = outputs[name]?.(result({ claims: [verified, doubted], unchecked })) ?? '';
    expect(unfolded(shown)).toMatch(/Named, but not in this change.{1,4}Was it meant to be part of it\?.*tax\.py/s);
    expect(unfolded(shown)).toMatch(/Not checked.{1,12}Added retries/s);
  });

  it('counts a suspect in the headline, and marks its line', () => {
    const shown = result({ claims: [verified, doubted] });
    expect(firstLine(renderComment(shown, { links: null }))).toBe(
      '### ⚠️ claimcheck: 1 of 2 claims verified, 1 named but not in this change',
    );
    expect(annotationsOf(shown, null)[0]).toMatchObject({ level: 'warning', title: expect.stringContaining('Named') });
  });

  it.each([65_000, 5000, 800])('keeps the counts within %i bytes', (maxBytes) => {
    const many = Array.from({ length: 3000 }, (_, line) => ({ text: `${'长'.repeat(300)}${line}`, line }));
    const claims = many.map((one) => ({ ...doubted, ...one }));
    const statements = many.map((one) => ({ ...one, origin: 'body' as const }));
    const shown = renderComment(result({ claims, unchecked: statements }), { links: LINKS, maxBytes });
    expect(Buffer.byteLength(shown)).toBeLessThanOrEqual(maxBytes);
    expect(firstLine(shown)).toContain('3000 named but not in this change, 3000 statements not checked');
  });
});

it.each([
  [false, '❓'],
  [true, '❌'],
])('shows a suspect once, with fail-on-suspect %s as %s', (failOnSuspect, mark) => {
  const said = { ...claim(), firm: false, action: 'changed', from: null, standing: 'object' } as unknown as Claim;
  const claims = listClaims([{ claim: said, judgement: suspect('Not touched.', []) }], {
    ...DEFAULT_SETTINGS,
    failOnSuspect,
  });
  const shown = result({ claims });
  expect(shown.conclusion).toBe(failOnSuspect ? 'fail' : 'pass');
  const lines = renderComment(shown, { links: null }).split('\n');
  expect(lines.filter((line) => line.includes('Not touched.'))).toEqual([expect.stringMatching(`^${mark} `)]);
});
