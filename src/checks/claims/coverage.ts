import type { CoverageClaim } from '../../model/claim.js';
import type { Coverage } from '../../model/coverage.js';
import { ask, type Inquiry } from '../../model/facts.js';
import { code } from '../../text/phrases.js';
import { type ClaimCheck, contradicted, type Judgement, suspect, unverifiable, verified, type Work } from '../check.js';
import { corrected, sentenceOf } from '../shared/sentences.js';

/** Percentage points by which two honest runs differ, as on two platforms. */
const NOISE = 2;

function fits({ percent, precision }: CoverageClaim, measured: number): boolean {
  const said = Number(percent);
  if (precision === 'at-least') return measured >= said;
  // A figure may be rounded or cut off at its last digit.
  const step = precision === 'about' ? NOISE : 10 ** -(percent.split('.')[1]?.length ?? 0);
  return Math.abs(measured - said) < step;
}

function* judge(claim: CoverageClaim, { reading }: Work): Inquiry<Judgement> {
  const { runs } = yield* ask('tests', 'needed');
  const printed = runs.flatMap(({ source, coverage }) => (coverage ? [{ ...coverage, source, isCurrent: true }] : []));
  const reports = [...printed, ...(yield* ask('coverageReports', null))];
  const placeOf = ({ source }: Coverage): Judgement['evidence'] => [{ path: source, line: null, at: 'run' }];
  const figuresOf = ({ totals, parts }: Coverage): number[] => [...totals, ...(claim.isOfPart ? parts : [])];
  for (const report of reports) {
    const figure = figuresOf(report).find((measured) => fits(claim, measured));
    const isShown = figure !== undefined && report.totals.includes(figure) && report.isCurrent;
    if (isShown) return verified(`${code(report.source)} gives a coverage of ${figure}%.`, placeOf(report));
    if (figure !== undefined) {
      return unverifiable(`${code(report.source)} has ${figure}%, but perhaps for other code.`, placeOf(report));
    }
  }
  const report = reports.find(({ isCurrent }) => isCurrent) ?? reports[0];
  const [total] = report?.totals ?? [];
  if (report === undefined || total === undefined) {
    return unverifiable('No coverage was measured. Have the test run print it, or write a coverage report.');
  }
  const reason = `${code(report.source)} gives a coverage of ${total}%, not ${claim.percent}%.`;
  const isNear = report.totals.some((one) => Math.abs(one - Number(claim.percent)) <= NOISE);
  if (claim.isOfPart || isNear) return unverifiable(reason, placeOf(report));
  if (!report.isCurrent) return suspect(`${reason} It may not be from a run of this change.`, placeOf(report));
  // Each of several runs covers only what its own tests reach.
  const isOfAll = new Set(runs.map(({ source }) => source)).size <= 1 || printed.length === 0;
  if (!isOfAll) return suspect(`${reason} It is one of several runs.`, placeOf(report));
  const correction = corrected(sentenceOf(claim, reading), claim.percent, String(total));
  return { ...contradicted(reason, placeOf(report)), ...correction };
}

export const coverageCheck: ClaimCheck<'coverage'> = {
  kind: 'coverage',
  about: 'A stated percentage of coverage is what the test run or a coverage report gives.',
  judge,
};
