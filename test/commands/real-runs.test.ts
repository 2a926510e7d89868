import { describe } from 'vitest';
import { itJudgesRealRuns, javaScriptProject } from './scenarios.js';
import { installVitest, VITEST } from './support.js';

const header = (runner: string) =>
  `import assert from 'node:assert';\nimport { test } from '${runner}';\nimport { total } from '../cart.cjs';\n`;

describe('with vitest', () => {
  itJudgesRealRuns({ ...javaScriptProject(VITEST, header('vitest'), 'mjs'), install: installVitest });
});

describe('with node:test', () => {
  itJudgesRealRuns(javaScriptProject('node --test', header('node:test'), 'mjs'));
});
