import type { Comparison } from '../change/comparison.js';
import { type JudgedWork, type Judgement, unverifiable, type Work } from '../checks/check.js';
import { rememberContradictions } from '../checks/findings/withdrawn-claim/remember.js';
import { judge } from '../checks/index.js';
import type { Change } from '../model/change.js';
import type { Claim } from '../model/claim.js';
import { emptyHistory } from '../model/history.js';
import type { Finding, Result } from '../model/result.js';
import { readReport } from '../prose/index.js';
import { once } from '../text/once.js';
import { conclude, listClaims, tempered } from './conclusion.js';
import { openContract } from './contract.js';
import { gitProviders, runProviders } from './providers.js';
import { pursue } from './pursue.js';
import { refuseLongReport, reportPaths } from './report-file.js';
import type { GateRequest } from './request.js';
import { uncheckedIn } from './unchecked.js';
import { findAll, judgeEarlier, mildestJudgements, type View } from './views.js';

async function changeOf(comparison: Comparison, { settings, texts, runs }: GateRequest): Promise<Change> {
  const [{ files }, resultFiles] = await Promise.all([comparison.change(), runs.resultFiles()]);
  const own = new Set([...reportPaths(settings), ...texts.map(({ path }) => path), ...resultFiles]);
  return { files: files.filter(({ path }) => !own.has(path)) };
}

async function gatherWork(request: GateRequest): Promise<Work> {
  const { comparison, settings, texts } = request;
  for (const { text } of texts) refuseLongReport(Buffer.byteLength(text), 'The report');
  return { change: await changeOf(comparison, request), texts, reading: readReport(texts), settings };
}

function otherViews(request: GateRequest, { work, providers }: View): Promise<View[]> {
  const viewOf = async (other: Comparison): Promise<View> => ({
    work: { ...work, change: await changeOf(other, request) },
    providers: { ...providers, ...gitProviders(other) },
  });
  return Promise.all((request.otherBases ?? []).map(viewOf));
}

function paired(claims: readonly Claim[], judgements: readonly (Judgement | null)[]): JudgedWork['judged'] {
  return claims.flatMap((claim, index) => {
    const judgement = judgements[index];
    return judgement ? [{ claim, judgement: tempered(claim, judgement) }] : [];
  });
}

function resultOf(
  { comparison, settings }: GateRequest,
  work: Work,
  judged: JudgedWork['judged'],
  findings: Finding[],
): Result {
  const claims = listClaims(judged, settings);
  const { conclusion, waiver } = conclude(claims, findings, settings);
  const unchecked = uncheckedIn(work.reading, judged);
  const change = { base: comparison.base.id, head: comparison.headCommit, files: work.change.files.length };
  return {
    schema: 1,
    conclusion,
    claims,
    unchecked,
    findings,
    tests: null,
    notices: [],
    change,
    waiver,
    contract: null,
  };
}

/** Reads the report, gathers the facts that its claims need, and judges them. Every entry comes through here. */
export async function runGate(request: GateRequest): Promise<Result> {
  const { comparison, settings, runs } = request;
  const [work, history] = await Promise.all([gatherWork(request), request.history?.load() ?? emptyHistory()]);
  const modelReview = settings.review === 'always' ? await import('./statement-review.js') : null;
  // Before any command is run or CI awaited.
  modelReview?.requireReviewer(request);
  const contract = await openContract(request, work, history);
  const claims = [...work.reading.claims, ...contract.claims].filter(({ kind }) => settings.levels[kind] !== 'off');
  const pursuit = pursue(claims.map((claim) => judge(claim, work)));

  const announce = once((): void => {
    const waiting = unverifiable('Waiting for test runs and commands.');
    const soFar = pursuit.values.map((held) => (held ? held.value : waiting));
    request.onInterim?.(resultOf(request, work, paired(claims, soFar), []));
  });
  const providers = { ...gitProviders(comparison), ...runProviders(runs, announce), ...contract.providers };
  const own: View = { work, providers };
  const others = await otherViews(request, own);

  const judgements = await mildestJudgements(claims, await pursuit.finish(providers), others);
  for (const [index, claim] of claims.entries()) {
    const judgement = judgements[index];
    if (judgement && request.reconsider) judgements[index] = await request.reconsider(claim, judgement, own);
  }
  const judged = paired(claims, judgements);
  const ruled: JudgedWork = { ...work, judged, earlier: await judgeEarlier(history.contradicted, own, others) };
  const model = await modelReview?.reviewOpenStatements(request, ruled, history.statements);
  const findings = await findAll({ ...ruled, review: model?.review }, providers, others);
  const { totals } = await runs.tests('at-hand');
  const { summary, remembered, notices } = contract.close();
  await request.history?.save({
    ...history,
    ...remembered,
    ...(model?.history && { statements: model.history }),
    contradicted: rememberContradictions(ruled),
  });
  return {
    ...resultOf(request, work, judged, findings),
    tests: totals,
    notices: [...runs.notices(), ...notices, ...(model?.notices ?? [])],
    ...(model && { review: model.review }),
    contract: summary,
    ...(request.explain && { explanation: await (await import('./explanation.js')).explainReading(own) }),
  };
}
