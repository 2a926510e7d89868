import { caseList } from '../case-list.js';
import { type DocumentReader, type Input, parsedRun } from '../reading.js';
import type { JsonFormat } from './format.js';
import { jest } from './jest.js';
import { mocha } from './mocha.js';
import { playwright } from './playwright.js';
import { rspec } from './rspec.js';
import { scanJson } from './scanner.js';

const FORMATS: readonly JsonFormat[] = [playwright, jest, mocha, rspec];

/** Null unless a test report begins in `head`. The event streams of go and dart are read as logs. */
export function openJson(head: string, { source, allowance }: Input): DocumentReader | null {
  // In a log whose lines are JSON, only the first line is the head of this document.
  const start = /^\s*\{.*\}\r?\n/.exec(head)?.[0] ?? head;
  const format = FORMATS.find(({ sign }) => sign.test(start));
  if (format === undefined) return null;
  const { runner } = format;
  const cases = caseList(allowance);
  const visitor = format.visit(cases);
  const scanner = scanJson({ source, keys: new Set(format.keys), onItem: visitor.item });
  return {
    write: scanner.write,
    end() {
      const observed = scanner.isWhole() ? visitor.end(scanner.root) : { isCutOff: true };
      return observed && parsedRun('native', { runner, ...observed, cases });
    },
  };
}
