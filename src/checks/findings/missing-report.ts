import type { ReportText } from '../../model/report.js';
import { DEFAULT_REPORT_FILES } from '../../model/settings.js';
import { code } from '../../text/phrases.js';
import type { FindingRule } from '../check.js';

/** A template's comments, left as they are, say nothing. */
function isBlank(text: string): boolean {
  return !/[^\s\u200B\uFEFF]/.test(text.replace(/<!--[\s\S]*?(?:-->|$)/g, ''));
}

export function hasReport(texts: readonly ReportText[]): boolean {
  return texts.some(({ origin, text }) => origin !== 'title' && !isBlank(text));
}

export const missingReport: FindingRule = {
  id: 'missing-report',
  level: 'error',
  about: 'There is no pull request body and no report file.',
  find({ texts, settings }) {
    if (hasReport(texts)) return [];
    const file = code(settings.reportFile ?? DEFAULT_REPORT_FILES[0]);
    const isPullRequest = texts.some(({ origin }) => origin === 'title');
    const place = isPullRequest ? `the pull request's body or in ${file}` : `${file}, or give a report with --report`;
    const lack = texts.length > 0 && !isPullRequest ? 'The report is empty' : 'This change has no report';
    return [{ message: `${lack}. Say what was changed and how it was tested, in ${place}.`, path: null, line: null }];
  },
};
