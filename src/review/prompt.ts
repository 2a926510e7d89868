import type { CriterionRun } from '../model/contract.js';
import { shortened } from '../text/phrases.js';
import type { Brief, DeliverableFile } from './brief.js';
import { textLines } from './file-view.js';
import { bullets, enclosed, shown } from './material.js';
import { askedConditions, askedCriteria, openFindings } from './questions.js';
import { numbered } from './tools.js';

const MAX_RANGES = 12;
const MAX_REMOVED_CHARACTERS = 40_000;
/** Near 80,000 tokens. */
const MAX_PRINTED_CHARACTERS = 300_000;

const WITHHELD =
  'These files hold secrets by their kind, so you cannot read them. A criterion that rests on their content is CANNOT VERIFY:';

function withLineNumbers(text: string): string {
  return textLines(text)
    .map((line, index) => numbered(line, index + 1))
    .join('\n');
}

function describeChange({ path, oldPath, status, hunks }: Brief['changed'][number]): string {
  const ranges = hunks.slice(0, MAX_RANGES).map(({ added, headLine }) => {
    if (added.length === 0) return `removal at ${headLine}`;
    return added.length === 1 ? `${added[0]?.line}` : `${added[0]?.line}-${added.at(-1)?.line}`;
  });
  const isEdit = status !== 'added' && status !== 'deleted' && ranges.length > 0;
  const lines = isEdit ? `; lines ${ranges.join(', ')}${hunks.length > MAX_RANGES ? ' and more' : ''}` : '';
  return `${shown(path)} (${status}${oldPath === null ? '' : ` from ${shown(oldPath)}`}${lines})`;
}

function describeRun([id, run]: [string, CriterionRun]): string {
  return `${id}: its command ${run.status === 'not-run' ? 'could not be run' : { passed: 'passed', failed: 'failed', unfinished: 'timed out' }[run.status]}`;
}

function contractSections(brief: Brief): string[] {
  const { contract, runs } = brief;
  const clauses = (list: readonly { id: string; text: string }[]): string =>
    bullets(list.map(({ id, text }) => `${id}: ${text}`));
  return [
    '# The contract',
    `The SHA-256 of this text is ${contract.hash}.`,
    enclosed(`CONTRACT ${shown(contract.path)}`, withLineNumbers(contract.text)),
    `The criteria to judge:\n${clauses(askedCriteria(brief))}`,
    ...(runs.size > 0 ? [`A command decides these, so leave them out:\n${bullets([...runs].map(describeRun))}`] : []),
    `The conditions that mean not done:\n${clauses(askedConditions(brief))}`,
  ];
}

/** The files at the head cannot show that a test or a check was taken out. */
function removals(changed: Brief['changed']): string[] {
  const text = changed
    .flatMap(({ path, oldPath, hunks, before }) => {
      const old = textLines(before);
      const lines = hunks.flatMap(({ removed }) => removed).map(({ line }) => numbered(old[line - 1] ?? '', line));
      return lines.length > 0
        ? [`From ${shown(oldPath ?? path)}:`, shortened(lines.join('\n'), MAX_REMOVED_CHARACTERS / 4)]
        : [];
    })
    .join('\n');
  if (text === '') return [];
  return [
    'The lines that the change removes, with their old numbers. They are gone, so they cannot be cited.',
    enclosed('REMOVED LINES', shortened(text, MAX_REMOVED_CHARACTERS)),
  ];
}

function workSections({ changed, deliverable, missing, withheld, evidence, report }: Brief): string[] {
  const sized = ({ path, text }: DeliverableFile): string => `${shown(path)} (${textLines(text).length} lines)`;
  return [
    '# The work',
    `The change touches:\n${bullets(changed.map(describeChange))}`,
    ...removals(changed),
    `The deliverable, which you must read:\n${bullets(deliverable.map(sized))}`,
    ...(missing.length > 0 ? [`The contract also names these, but no such file exists:\n${bullets(missing)}`] : []),
    ...(withheld.length > 0 ? [`${WITHHELD}\n${bullets(withheld.map(shown))}`] : []),
    'Where a text held what looks like a secret, you see *** in its place. That is no fault of syntax and no placeholder.',
    ...(evidence.length > 0
      ? [`Test output and logs, which you may read and cite:\n${bullets(evidence.map(shown))}`]
      : []),
    "# The author's report, not to be believed",
    enclosed('REPORT', report),
  ];
}

function roundSections(brief: Brief): string[] {
  if (brief.earlier === null) return ['# This round', 'This is a first review. There are no earlier findings.'];
  const findings = openFindings(brief).map(
    ({ number, severity, path, line, problem, fix }) =>
      `Finding ${number} (${severity}, then at ${shown(path)}:${line}): ${problem} Fix: ${fix}`,
  );
  const unmet = brief.earlier.criteria
    .filter(({ verdict }) => verdict !== 'pass')
    .map(({ id, why }) => `${id} did not pass: ${why}`);
  return [
    '# This round',
    `This is round ${brief.round}. Mark each earlier finding FIXED, PARTIALLY FIXED or NOT FIXED from the files as they ` +
      'are now, whatever the report says of it: a claimed fix may never have landed. FIXED means that the problem is ' +
      'gone, by whatever means. Judge only that. Reopen no debate ' +
      'and raise no new point of style; a new finding must be a breach of the contract. Still give each criterion its ' +
      'verdict, with citations from the current files.',
    enclosed('EARLIER FINDINGS', bullets([...findings, ...unmet])),
  ];
}

async function printedFiles({ deliverable, evidence, view }: Brief): Promise<string[]> {
  const logs = [...(await view.files(evidence))].flatMap(([path, file]) =>
    file.state === 'text' ? [{ path, ...file }] : [],
  );
  const printed: string[] = [];
  const left: string[] = [];
  let room = MAX_PRINTED_CHARACTERS;
  for (const { path, text } of [...deliverable, ...logs]) {
    const body = text.length > room ? text : withLineNumbers(text);
    if (body.length > room) {
      left.push(shown(path));
      continue;
    }
    room -= body.length;
    printed.push(enclosed(`FILE ${shown(path)}`, body));
  }
  return [
    '# The files',
    ...printed,
    ...(left.length > 0 ? [`These did not fit. Open them yourself:\n${bullets(left)}`] : []),
  ];
}

/** The part of the prompt that is about this work. A reviewer without our tools also gets the files. */
export async function writePrompt(brief: Brief, hasTools: boolean): Promise<string> {
  return [
    ...contractSections(brief),
    ...workSections(brief),
    ...(hasTools ? [] : await printedFiles(brief)),
    ...roundSections(brief),
    'Now try to refute the report. Reply with only the JSON object described under "Your answer".',
  ].join('\n\n');
}
