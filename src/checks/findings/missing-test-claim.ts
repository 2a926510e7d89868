import { ask } from '../../model/facts.js';
import { fileRole } from '../../syntax/index.js';
import { codeList } from '../../text/phrases.js';
import type { FindingRule } from '../check.js';

const ADVICE =
  'State the command and its result, as in "`npm test`: 42 passed", or write "Tests were not run" and why.';

export const missingTestClaim: FindingRule = {
  id: 'missing-test-claim',
  level: 'warning',
  about: "Source code changed and the report says nothing about tests. In the repository's report file it is an error.",
  *find({ change, texts, reading }) {
    // Where there is no report at all, `missing-report` says so.
    const written = texts.filter(({ origin, text }) => origin !== 'title' && text.trim() !== '');
    const source = change.files.map(({ path }) => path).filter((path) => fileRole(path) === 'source');
    if (written.length === 0 || source.length === 0 || reading.tests.mentioned) return [];
    const file = written.find(({ origin }) => origin === 'report-file');
    const message = `Source code changed (${codeList(source, 2)}), but the report says nothing about tests. ${ADVICE}`;
    // A contract gives the report a form of its own, which has no line for tests.
    const isOwed = file !== undefined && (yield* ask('contract', null)) === null;
    return [{ message, path: file?.path ?? null, line: null, level: isOwed ? 'error' : 'warning' }];
  },
};
