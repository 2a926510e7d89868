import { expect, test } from 'vitest';
import { told } from '../support/in-memory.js';

const base = { 'checkout.js': 'pay();\n', 'package.json': '{\n"dependencies": {\n}\n}' };
const RETRY = { 'retry.js': 'export function retry(work) {\n  return work();\n}\n' };
const LODASH = { 'package.json': '{\n"dependencies": {\n"lodash": "^4.17.21"\n}\n}' };
const USES_RETRY = 'Checkout now uses `retry`.';

test.each([
  [RETRY, USES_RETRY, 'contradicted'],
  [{ 'checkout.js': 'pay(1);\n' }, USES_RETRY, 'contradicted'],
  [{ ...RETRY, 'checkout.js': '// retry\npay();\n' }, USES_RETRY, 'contradicted'],
  [{ ...RETRY, 'retry.test.js': 'retry(f);\n' }, USES_RETRY, 'contradicted'],
  [{ ...RETRY, 'retry.test.js': 'retry(f);\n' }, 'The tests now use `retry`.', 'verified'],
  [{ ...RETRY, 'checkout.js': 'retry(pay);\n' }, USES_RETRY, 'verified'],
  [RETRY, '结账现在使用 `retry`。', 'contradicted'],
  [RETRY, 'El pago ahora usa `retry`.', 'contradicted'],
  [RETRY, 'Thanh toán giờ dùng `retry`.', 'contradicted'],
  [RETRY, '決済で `retry` を使うようにした。', 'contradicted'],
  [LODASH, 'In this release `shuffle` now uses `Rng`.', 'no claim'],
  [LODASH, 'Checkout now uses lodash.', 'contradicted'],
  [{ ...LODASH, 'checkout.js': "import _ from 'lodash';\n" }, 'Checkout now uses lodash.', 'verified'],
  [{ 'checkout.js': 'pay(1);\n' }, 'Checkout now uses fewer requests.', 'no claim'],
])('%#: %j, %s', (edit, report, verdict) => {
  expect(told({ base, commits: [edit] }, 'usage', report).verdict).toBe(verdict);
});

test('leaves it open where older code calls it, since the change may lead there', () => {
  const story = { base: { ...RETRY, 'client.js': 'retry(send);\n' }, commits: [{ 'checkout.js': 'client();\n' }] };
  expect(told(story, 'usage', USES_RETRY).verdict).toBe('no claim');
});
