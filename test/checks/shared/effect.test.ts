import { describe, expect, test } from 'vitest';
import { told } from '../support/in-memory.js';

describe('a fix in a file where no code changed', () => {
  const code = 'def total(items):\n    return items[0]\n';
  const base = { 'invoice.py': code, 'cart.py': 'SIZE = 1\n' };
  const comment = { 'invoice.py': `# Handles an empty list.\n${code}` };

  test.each([
    [comment, 'Fixed the crash in `invoice.py`.', 'contradicted'],
    [{ 'invoice.py': code.replace(':\n', ':  \n\n') }, 'Fixed the crash in `invoice.py`.', 'contradicted'],
    [{ ...comment, 'cart.py': 'SIZE = 2\n' }, 'Fixed the crash in `invoice.py`.', 'suspect'],
    [comment, 'Fixed `invoice.py`.', 'suspect'],
    [comment, 'Fixed the misleading comment in `invoice.py`.', 'verified'],
    [comment, 'Updated `invoice.py`.', 'verified'],
    [{ 'invoice.py': `# type: ignore\n${code}` }, 'Fixed the error in `invoice.py`.', 'verified'],
    [{ 'invoice.py': code.replace('[0]', '[:1]') }, 'Fixed the crash in `invoice.py`.', 'verified'],
  ])('%#: %j, %s', (edit, report, verdict) => {
    expect(told({ base, commits: [edit] }, 'file', report).verdict).toBe(verdict);
  });
});

describe('a function that is not written yet', () => {
  const python = { 'text.py': 'def parse(s):\n    # TODO: split the fields\n    return s\n' };

  test.each([
    [python, 'Implemented `parse`.', 'contradicted'],
    [{ 'text.js': 'export function parse(s) {\n  // TODO\n  return s;\n}\n' }, 'Implemented `parse`.', 'contradicted'],
    [python, 'Added `parse`.', 'suspect'],
    [python, 'Added `parse` as a stub.', 'verified'],
    [{ 'text.py': 'def parse(s):\n    # TODO: quotes\n    return s.split(",")\n' }, 'Implemented `parse`.', 'verified'],
    [{ 'text.py': 'def parse(s):\n    return s\n' }, 'Implemented `parse`.', 'verified'],
  ])('%#: %j, %s', (files, report, verdict) => {
    expect(told({ commits: [files] }, 'symbol', report).verdict).toBe(verdict);
  });
});

describe('a rename that leaves a caller behind', () => {
  const renamed = { 'shop.py': 'def cost(item):\n    return 1\n' };
  const everywhere = 'Renamed `price` to `cost` everywhere.';

  test.each([
    ['total = price(item)\n', everywhere, 'contradicted'],
    ['total = item.price\n', everywhere, 'contradicted'],
    ['total = price(item)\n', 'Renamed `price` to `cost`.', 'suspect'],
    ['total = price(item)\n', 'Renamed `price` to `cost` everywhere but in the cart.', 'suspect'],
    ['print("the price is")  # price\n', everywhere, 'verified'],
    ['def price(item):\n    return 2\ntotal = price(1)\n', everywhere, 'verified'],
    ['total = unit_price(item)\n', everywhere, 'verified'],
  ])('%j, %s', (caller, report, verdict) => {
    const base = { 'shop.py': 'def price(item):\n    return 1\n', 'cart.py': caller };
    expect(told({ base, commits: [renamed] }, 'symbol', report).verdict).toBe(verdict);
  });
});
