import { appended } from './line-ends.js';

const MARKER = '<!-- claimcheck -->';

function section(reportFile: string): string[] {
  return [
    MARKER,
    '## Reporting your work',
    '',
    'claimcheck holds your final message and pull request description against the diff and real test runs.',
    `When you have changed something, write your summary to \`${reportFile}\` too. Do not commit that file.`,
    '',
    '- Name each file that you changed by its path, in backticks, and say what you did to it.',
    '- Report what you did, not what you meant to do. Say what is left undone.',
    '- Give the test command and the result of its last run. If tests fail or you did not run them, say so.',
    '- If a claim is contradicted, fix the work or say what is really so. Do not just delete the claim.',
  ];
}

/** A section that is there already is left alone, since a person may have edited it. */
export function withInstructions(text: string, reportFile: string): string {
  return text.includes(MARKER) ? text : appended(text, section(reportFile));
}

/** A new file for an agent that does not read AGENTS.md by itself. */
export const AGENTS_FILE_IMPORT = '@./AGENTS.md\n';

/** Claude Code and Gemini CLI take in another file through `@path`. */
export function importsAgentsFile(text: string): boolean {
  return /(^|\s)@(\.\/)?AGENTS\.md\b/.test(text);
}
