// Reports of many shapes, each as long as the limit allows. A shape gives its nth part, and perhaps a head and a tail.
const LIMIT = 1024 * 1024;

const word = (n) => n.toString(26).replace(/./g, (digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)));
const path = (n) => `src/part${n % 3}/module${n}.py`;
const STATEMENTS = [
  (n) => `The ${word(n)} step used to drop the last row when the file had no line feed, which lost a payment.`,
  (n) => `I updated \`${path(n % 300)}\` so that it reads the whole file, and kept the old behaviour for empty ones.`,
  (n) => `This does not change the public API, and callers of ${word(n)} should see no difference.`,
  (n) => `Ran the ${word(n)} tests again after the rebase: ${n} passed and none failed.`,
];

export const BODIES = {
  prose: { part: (n) => `${STATEMENTS[n % 4](n)}${n % 5 === 4 ? '\n\n' : ' '}` },
  'one-paragraph': { part: (n) => `${STATEMENTS[n % 4](n)}\n` },
  spanish: {
    part: (n) => `- Actualicé \`${path(n)}\` para que lea el archivo ${word(n)} sin perder la última fila.\n`,
  },
  chinese: { part: (n) => `- 修改了 \`${path(n)}\`，使其读取整个文件，并且所有测试都已通过。\n` },
  'file-claims': { part: (n) => `- Updated \`${path(n)}\` to read the whole file.\n` },
  'symbol-claims': { part: (n) => `- Added the function \`parse_${word(n)}_row\` for the importer.\n` },
  'test-claims': { part: (n) => `- All ${n} tests of the ${word(n)} package pass, and so does lint.\n` },
  'package-claims': { part: (n) => `- Bumped the dependency \`lib-${word(n)}\` from 1.${n}.0 to 2.0.0.\n` },
  'value-claims': {
    part: (n) => `- Raised \`MAX_${word(n).toUpperCase()}\` from ${n} to ${n + 1} for large imports.\n`,
  },
  citations: { part: (n) => `- The check of the last row is at \`${path(n % 300)}:${n}\`.\n` },
  'short-claims': { part: (n) => `- Fixed ${word(n)}.py\n` },
  'list-of-paths': { head: 'Updated ', part: (n) => `${word(n)}.py, ` },
  table: { head: '| File | Change |\n|---|---|\n', part: (n) => `| \`${path(n)}\` | Reads the whole file now |\n` },
  'wide-table': { head: `${'|a'.repeat(500)}\n${'|-'.repeat(500)}\n`, part: () => `${'|b'.repeat(500)}\n` },
  'pasted-log': { head: '```\n', part: (n) => `tests/test_${word(n)}.py::test_row PASSED\n`, tail: '```\n' },
  headings: { part: () => '# a\n' },
  items: { part: () => '- a\n' },
  paragraphs: { part: () => 'a\n\n' },
  lines: { part: () => 'a\n' },
  sentences: { part: () => 'A. ' },
  words: { part: (n) => `${word(n)} ` },
  letters: { part: () => 'a ' },
  verbs: { part: () => 'added and not removed ' },
  numbers: { part: (n) => `${n} tests ` },
  'code-spans': { part: (n) => `\`${word(n)}\` ` },
  'one-word': { part: () => 'a' },
  'one-path': { part: () => 'a/' },
  unspaced: { part: () => '修改' },
  spaces: { head: 'a', part: () => ' ', tail: 'b' },
  'empty-lines': { head: 'a', part: () => '\n', tail: 'b' },
  marks: { part: () => '!?,;:' },
  brackets: { part: () => '[(' },
  asides: { part: () => '(a) ' },
  links: { part: (n) => `[a](${word(n)}.py) ` },
  emphasis: { part: () => '*a _b ' },
  backticks: { part: (n) => `${'`'.repeat(1 + (n % 50))}a` },
  fences: { part: () => '```\n' },
  quotes: { part: () => '> a\n\n' },
  'nested-lists': { part: (n) => `${'  '.repeat(n % 30)}- Updated the ${word(n)} step\n` },
  tags: { part: () => '<a>' },
  details: { part: () => '<details><summary>a</summary>b</details>\n' },
  comments: { part: () => '<!-- ' },
  entities: { part: () => '&amp;' },
  escapes: { part: () => '\\n\x1b[' },
};

export function bodyOf({ head = '', part, tail = '' }, limit = LIMIT) {
  const parts = [head];
  for (let n = 0, size = Buffer.byteLength(head + tail); ; n += 1) {
    size += Buffer.byteLength(part(n));
    if (size >= limit) return parts.join('') + tail;
    parts.push(part(n));
  }
}
