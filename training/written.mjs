// The project's own sentences, model-written and model-labelled. Commit messages seldom speak as an agent does in a chat,
// or tell of plans and things left undone, and the diff gives no label for those.
import { readFileSync } from 'node:fs';
import { examplesOf } from './examples.mjs';

const SAMPLES_PER_LINE = 24;
const WEIGHT = 4;

/** `<NAME>` in a sentence stands for one of these, and `(a|b)` for a or b. */
const PARTS = {
  I: "(|||I |I |I have |I've |We |Also |I also |- |✅ |Done. I )",
  END: '(.|.||.)',
  DONE: '(Fixed|Updated|Changed|Modified|Edited|Patched|Refactored|Rewrote|Created|Added|Reworked|Corrected|Repaired|Touched)',
  FIXED:
    '(fixed|fixed|resolved|solved|corrected|repaired|addressed|patched|squashed|sorted out|eliminated|closed|remedied|mended|took care of|dealt with|worked around)',
  FAULT:
    '(the bug|the crash|the off-by-one error|a race condition|the memory leak|the date parsing bug|a typo|the null check|the encoding issue|the slow query|an overflow|the broken import|the wrong total|the problem)',
  THING:
    '(input validation|a guard|the retry logic|a cache|the discount calculation|error handling|paging|the dead code|a null check|the old workaround|logging|the sorting|the edge case)',
  DO: '(round once|handle empty input|use the new client|retry on timeouts|skip blank lines|support time zones|return early|validate the amount)',
  DOES: '(rounds half up|handles empty input|uses the new client|retries on timeouts|skips blank lines|returns early|validates the amount)',
  NOTE: '(rounds half up|new guard for empty input|fix the rounding|added retries|the new option|handle time zones|Updated the limit)',
  EXCUSE:
    "(I could not run anything|The build was broken|Couldn't install the packages|I had no network|The tests would not start|I was unable to reproduce it|I did not have time for the rest|Tests cannot run here)",
};

const FILES = [
  'shop/cart.py',
  'src/api/client.ts',
  'lib.js',
  'pkg/store/cache.go',
  'src/parser.rs',
  'docs/setup.md',
  'app/models/user.rb',
  'config/limits.yml',
  'utils.py',
  'src/index.js',
];
const TESTS = ['tests/test_cart.py', 'test/client.test.ts', 'store/cache_test.go'];
const SYMBOLS = [
  '`to_cents`',
  '`parseDate()`',
  '`RetryPolicy`',
  '`MAX_ITEMS`',
  '`--dry-run`',
  '`round_total()`',
  '`loadConfig`',
  'format_price()',
  '`slugify`',
];
const OTHER_FILES = ['shop/order.py', 'src/api/server.ts', 'main.js', 'tests/test_order.py', 'README.md'];

/** A small generator with a fixed seed, so that the table comes out the same each time. */
export function randomFrom(seed) {
  let state = seed;
  return (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[state % choices.length];
  };
}

export function expanded(template, pick) {
  const choice = /\(((?:[^()|]|\([^()|]*\))*(?:\|(?:[^()|]|\([^()|]*\))*)+)\)/g;
  const text = template.replace(/<([A-Z]+)>/g, (_, name) => PARTS[name]);
  const chosen = (rest) =>
    rest.search(choice) < 0 ? rest : chosen(rest.replace(choice, (_, all) => pick(all.split('|'))));
  return chosen(text)
    .replaceAll('\\n', '\n')
    .replace(/ {2,}/g, ' ')
    .replace(/^((?:- |✅ )?)([a-z])(?![a-z]*:)/, (_, mark, letter) => mark + letter.toUpperCase());
}

/** A change that leaves the name out, as every case does that the reader is asked about. */
function commitFor(kind, id, template, pick) {
  const path = pick(template.includes('TEST') ? TESTS : FILES);
  const symbol = pick(SYMBOLS);
  const text = expanded(template, pick);
  const message = text.replace(/FILE|TEST/g, pick([`\`${path}\``, `\`${path}\``, path])).replaceAll('SYMBOL', symbol);
  const others = OTHER_FILES.filter((other) => kind !== 'tests-added' || !other.startsWith('tests/'));
  const changed = [...new Set([pick(others.slice(0, 3)), ...pick([[], [], [pick(others)], others])])];
  const files = changed.map((other) => ({
    path: other,
    oldPath: null,
    status: 'modified',
    content: 'text',
    added: '',
    removed: '',
    addedLines: 1,
  }));
  const holders = pick([true, false]) ? [[symbol.replace(/^`?-*|\(\)|`/g, ''), ['shop/legacy.py']]] : [];
  return {
    id,
    message,
    files,
    paths: [...OTHER_FILES, ...pick([[path], [path], [path], [`${path}.keep/x`]])],
    holders,
  };
}

export function writtenExamples() {
  const pick = randomFrom(1);
  return ['file', 'symbol', 'tests-added'].flatMap((kind) => {
    const lines = readFileSync(new URL(`sentences/${kind}.txt`, import.meta.url), 'utf8').matchAll(
      /^(body|chat)?([+-]) (.*)/gm,
    );
    return [...lines].flatMap(([, only, sign, template], line) =>
      Array.from({ length: SAMPLES_PER_LINE }, (_, sample) => {
        const origin = (only ?? pick(['body', 'body', 'chat'])) === 'chat' ? 'message' : 'body';
        return examplesOf(commitFor(kind, `${kind} ${line} ${sample}`, template, pick), origin)
          .filter((example) => example.kind === kind)
          .map((example) => ({ ...example, label: sign === '+', weight: WEIGHT }));
      }).flat(),
    );
  });
}
