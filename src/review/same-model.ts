import type { Comparison } from '../change/comparison.js';
import { tryGit } from '../change/git.js';
import type { ReportText } from '../model/report.js';
import type { Notice } from '../model/result.js';
import { code } from '../text/phrases.js';
import type { Reviewer } from './backends/index.js';

/** A line in which an agent signs its work. */
const BYLINE =
  /^\W{0,8}(?:(?:co-authored|assisted|generated|written|authored)[ -](?:by|with)\b|(?:agent |author )?model\W{0,4}:|author:)/i;
const FAMILIES: readonly { name: string; sign: RegExp }[] = [
  { name: 'Claude', sign: /\bclaude(?: code| opus| sonnet| haiku|\[bot\]|-)|^claude\b|@anthropic\.com/i },
  { name: 'GPT', sign: /\bgpt-?\d|\bcodex\b|@openai\.com/i },
  { name: 'Gemini', sign: /\bgemini\b/i },
];

function wordsOf(text: string): string {
  return ` ${
    text
      .toLowerCase()
      .match(/[a-z]+|\d+/g)
      ?.join(' ') ?? ''
  } `;
}

function namesModel(line: string, model: string): boolean {
  const name = wordsOf(model.replace(/^.*\//, '').replace(/[-:@](?:\d{8}|\d{4}-\d\d-\d\d|latest)$/, ''));
  const [, after] = wordsOf(line).split(name);
  // Version 5 is not version 5.5, but "(1M context)" is no version.
  return name.trim() !== '' && after !== undefined && !/^\d{1,2} (?![mk] )/.test(after);
}

/** Says so where the commits or the report show the author to be the reviewer's model, or one of its family. */
export async function sameModelNotice(
  { repository, base, headCommit, checkedOut }: Comparison,
  texts: readonly ReportText[],
  { model, name }: Reviewer,
): Promise<Notice | null> {
  const range = `${base.id}..${headCommit ?? checkedOut ?? base.id}`;
  const log = await tryGit(repository.git, [
    'log',
    '--no-show-signature',
    '-100',
    '--format=Author: %an <%ae>%n%B',
    range,
  ]);
  const bylines = [log.stdout, ...texts.map(({ text }) => text)]
    .flatMap((text) => text.split('\n'))
    .filter((line) => BYLINE.test(line));
  const advice = "A model tends to miss its own mistakes, so choose a reviewer that is not the author's.";
  if (model !== null && bylines.some((line) => namesModel(line, model))) {
    return { message: `The reviewer, ${code(model)}, is evidently the author's own model. ${advice}`, prominent: true };
  }
  const family = FAMILIES.find(({ sign }) => sign.test(name) && bylines.some((line) => sign.test(line)));
  return family
    ? {
        message: `The author and the reviewer are both ${family.name}, and may be the same model. ${advice}`,
        prominent: false,
      }
    : null;
}
