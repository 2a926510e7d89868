import type { AnyClaimCheck } from '../check.js';
import { allowingForPages } from '../shared/retelling.js';
import { buildCheck } from './build.js';
import { citationCheck } from './citation.js';
import { commandCheck } from './command.js';
import { commitCheck } from './commit.js';
import { compatibilityCheck } from './compatibility/index.js';
import { coverageCheck } from './coverage.js';
import { criterionCheck } from './criterion.js';
import { dependencyCheck } from './dependency/index.js';
import { documentationCheck } from './documentation.js';
import { fileCheck } from './file/index.js';
import { lintCheck } from './lint.js';
import { numberCheck } from './number/index.js';
import { preExistingCheck } from './pre-existing.js';
import { scopeCheck } from './scope/index.js';
import { snippetCheck } from './snippet.js';
import { symbolCheck } from './symbol/index.js';
import { testCountCheck } from './test-count.js';
import { testsAddedCheck } from './tests-added/index.js';
import { testsPassCheck } from './tests-pass.js';
import { typecheckCheck } from './typecheck.js';
import { usageCheck } from './usage.js';
import { valueCheck } from './value/index.js';

export const CLAIM_CHECKS: readonly AnyClaimCheck[] = [
  allowingForPages(fileCheck),
  allowingForPages(symbolCheck),
  allowingForPages(testsAddedCheck),
  testsPassCheck,
  testCountCheck,
  preExistingCheck,
  lintCheck,
  typecheckCheck,
  buildCheck,
  commandCheck,
  criterionCheck,
  allowingForPages(dependencyCheck),
  allowingForPages(valueCheck),
  numberCheck,
  snippetCheck,
  scopeCheck,
  documentationCheck,
  compatibilityCheck,
  usageCheck,
  commitCheck,
  coverageCheck,
  citationCheck,
];
