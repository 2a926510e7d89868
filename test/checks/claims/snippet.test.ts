import { expect, test } from 'vitest';
import { told } from '../support/in-memory.js';

const first = { 'order.py': 'State = Literal["open", "paid"]\n' };
const report = 'An order is in one of `Literal["open","paid"]`.';

test.each([
  [{ 'order.py': 'State = Literal["open", "settled"]\n' }, report, 'suspect'],
  [{ 'order.py': "State = Literal[\n  'open',\n  'paid',\n]\n" }, report, 'no claim'],
  [{ 'order.py': 'State = str\n' }, 'A state is a string instead of `Literal["open","paid"]`.', 'no claim'],
  [{ 'cart.py': 'SIZE = 1\n' }, report, 'no claim'],
])('%#: %j, %s', (second, words, verdict) => {
  expect(told({ commits: [first, second] }, 'snippet', words).verdict).toBe(verdict);
});
