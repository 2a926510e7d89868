import { expect, test } from 'vitest';
import { edit, judged, type Sides, verdictOf } from '../support/in-memory.js';

const value = (subject: string, from: string | null, to: string) => ({ kind: 'value', subject, from, to }) as const;
const RAISED = value('MAX_RETRIES', '3', '5');
const beside = (head: Sides['head'] = {}, text = 'MAX_RETRIES = 3'): Sides => ({ base: { 'net.py': text }, head });

test.each([
  ['net.py', 'MAX_RETRIES: int = #'],
  ['net.ts', 'export const MAX_RETRIES: number = #;'],
  ['net.go', '\tmaxRetries := #'],
  ['net.rs', 'const MAX_RETRIES: u32 = #;'],
  ['Net.java', 'static final long MAX_RETRIES = #L;'],
  ['Net.cs', 'public int MaxRetries { get; set; } = #;'],
  ['net.c', '#define MAX_RETRIES #'],
  ['net.json', '{ "maxRetries": #, "delay": 7 }'],
  ['net.yml', 'max-retries: # # per host'],
  ['.env', 'MAX_RETRIES=#'],
  ['net.php', "['max_retries' => #]"],
])('reads a value in %s', (path, text) => {
  const at = (number: number) => text.replace(/#(?!define)/, String(number));
  expect(judged(edit(path, at(3), at(5)), RAISED)).toMatchObject({
    verdict: 'verified',
    evidence: [{ path, line: 1 }],
  });
  expect(judged(edit(path, at(3), at(50)), RAISED)?.reason).toMatch(/is now `50L?`, not `5`/);
  expect(verdictOf({ base: { [path]: at(3) }, head: { 'a.md': 'a' } }, RAISED)).toBe('contradicted');
});

type Case = [about: string, sides: Sides, said: ReturnType<typeof value>];

test.each<Case>([
  [
    'another unit',
    edit('a.js', 'const TIMEOUT = 30_000;', 'const TIMEOUT = 2 * 60 * 1000;'),
    value('TIMEOUT', '30s', '2 minutes'),
  ],
  ['a size', edit('a.py', 'LIMIT = 1024', 'LIMIT = 5 * 1024 * 1024'), value('LIMIT', '1KB', '5 MB')],
  ['a share', edit('a.py', 'FLOOR = 0.8', 'FLOOR = 0.85'), value('FLOOR', '80%', '85%')],
  ['a truth value', edit('a.py', 'DEBUG = True', 'DEBUG = False'), value('DEBUG', 'true', 'false')],
  ['a string', edit('a.js', "level: 'info',", "level: 'warn',"), value('log.level', '"info"', '"warn"')],
  [
    'a value under its key',
    edit('a.yml', 'retries:\n  default: 3', 'retries:\n  default: 5'),
    value('retries', '3', '5'),
  ],
  ["a shell's default", edit('a.sh', 'n=${MAX_RETRIES:-3}', 'n=${MAX_RETRIES:-5}'), RAISED],
  ['an argument', edit('a.kt', 'cache.convention(false)', 'cache.convention(true)'), value('cache', null, 'true')],
  ['a fallback', edit('a.py', 'n = env("MAX_RETRIES", 3)', 'n = env("MAX_RETRIES", 5)'), RAISED],
  ["a test's own constant", edit('test_a.py', 'MAX_RETRIES = 3', 'MAX_RETRIES = 5'), RAISED],
  ['a new constant', beside({ 'b.py': 'DELAY = 1000' }), value('DELAY', null, '1,000')],
])('verifies %s', (_, sides, said) => {
  expect(verdictOf(sides, said)).toBe('verified');
});

test.each<[...Case, reason: string]>([
  [
    'an edit that was not saved',
    beside({ 'b.py': 'size = 5' }),
    RAISED,
    'In `net.py`, `MAX_RETRIES` is still `3`, not `5`.',
  ],
  ['a comment', beside({ 'net.py': 'MAX_RETRIES = 3  # MAX_RETRIES = 5' }), RAISED, '`3`, not `5`'],
  ['documentation', beside({ 'README.md': 'MAX_RETRIES = 5' }), RAISED, 'still `3`'],
  ['an assertion', beside({ 'test_net.py': 'assert MAX_RETRIES == 5' }), RAISED, 'still `3`'],
  [
    'the next line',
    beside({ 'net.py': 'MAX_RETRIES = 3\nDELAY = 5' }, 'MAX_RETRIES = 3\nDELAY = 3'),
    RAISED,
    'still `3`',
  ],
  [
    'a kindred constant',
    edit('b.py', 'MIN_RETRIES = 3', 'MIN_RETRIES = 5', { 'net.py': 'MAX_RETRIES = 3' }),
    RAISED,
    'still `3`',
  ],
  ['another old value', beside({ 'net.py': 'MAX_RETRIES = 5' }, 'MAX_RETRIES = 4'), RAISED, 'it was `4`, not `3`'],
  ['a value that was so before', beside({ 'b.py': 'b' }, 'MAX_RETRIES = 5'), RAISED, 'before this change'],
  ['a constant without an old value', beside({ 'b.py': 'b' }), value('MAX_RETRIES', null, '5'), 'still `3`'],
  ['a name that does not exist', beside({ 'b.py': 'b' }), value('MAX_HOPS', '3', '5'), 'nowhere'],
])('is not taken in by %s', (_, sides, said, reason) => {
  expect(judged(sides, said)).toMatchObject({ verdict: 'contradicted', reason: expect.stringContaining(reason) });
});

test.each<Case>([
  ['an expression', beside({ 'net.py': 'MAX_RETRIES = BASE + 2' }), RAISED],
  ['an unsaid unit', edit('a.js', 'const TIMEOUT = 3000;', 'const TIMEOUT = 5000;'), value('TIMEOUT', '3', '5')],
  [
    'another name for the setting',
    { base: { 'net.py': 'MAX_RETRIES = 3', 'b.py': 'get(retries=3)' }, head: { 'b.py': 'get(retries=5)' } },
    RAISED,
  ],

  ['documentation that catches up', beside({ 'README.md': 'MAX_RETRIES is 5' }, 'MAX_RETRIES = 5'), RAISED],
  ['a value in words', beside({ 'net.py': 'MAX_RETRIES = -1' }), value('MAX_RETRIES', '3', 'unlimited')],
  ['an override in a test', beside({ 'test_net.py': 'MAX_RETRIES = 5' }), RAISED],
])('leaves open %s', (_, sides, said) => {
  expect(verdictOf(sides, said)).toBe('unverifiable');
});

test.each<Case>([
  ['a measurement', beside({ 'b.py': 'b' }), value('coverage', '80%', '90%')],
  ['the length of a function', beside({ 'b.py': 'b' }, 'def load_cart(): pass'), value('load_cart', '130', '70')],
  ['what code does when it runs', beside({ 'b.py': 'b' }, 'enabled = True'), value('enabled', null, 'false')],
])('takes %s for no value', (_, sides, said) => {
  expect(verdictOf(sides, said)).toBe('no claim');
});

test('does not accuse when a changed source file has no lines to read', () => {
  expect(verdictOf(beside({ 'net.py': { state: 'binary' } }), RAISED)).toBe('unverifiable');
});

test.each([
  ['a.go', 'timeout = # * time.Second'],
  ['A.java', 'Duration timeout = Duration.ofSeconds(#);'],
  ['a.rs', 'let timeout = Duration::from_secs(#);'],
  ['a.py', 'timeout = timedelta(seconds=#)'],
])('reads a duration in %s', (path, text) => {
  const [before, said] = [text.replace('#', '30'), value('timeout', '30s', '45s')];
  expect(verdictOf(edit(path, before, text.replace('#', '45')), said)).toBe('verified');
  expect(verdictOf({ base: { [path]: before }, head: { 'a.md': 'a' } }, said)).toBe('contradicted');
});

test('reads a point between thousands', () => {
  expect(verdictOf(edit('a.py', 'LIMIT = 1000', 'LIMIT = 5000'), value('LIMIT', '1.000', '5.000'))).toBe('verified');
});

test('does not accuse a step that a later one in the same report overtakes', () => {
  expect(verdictOf(beside({ 'net.py': 'MAX_RETRIES = 8' }), RAISED, value('MAX_RETRIES', '5', '8'))).toBe(
    'unverifiable',
  );
});
