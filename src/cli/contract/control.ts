import { compare } from '../../change/comparison.js';
import { openRepository } from '../../change/repository.js';
import { hashesIn } from '../../contract/breach.js';
import { chooseContract } from '../../contract/choose.js';
import { readForm } from '../../contract/form.js';
import { noContractAt, refuseFaults, resolveContract } from '../../contract/resolve.js';
import { readGivenReport } from '../../gate/given-report.js';
import { findReportFile, reportPaths } from '../../gate/report-file.js';
import { type Contract, DEFAULT_CONTRACT_PATH } from '../../model/contract.js';
import type { ReportText } from '../../model/report.js';
import { inertLine } from '../../render/inert.js';
import { inertJson } from '../../render/json.js';
import { contractArchive } from '../../review/archive.js';
import { reviewerOf } from '../../review/backends/index.js';
import { writeBrief } from '../../review/brief.js';
import { putToControl } from '../../review/control.js';
import { redactionNotices } from '../../review/redaction.js';
import { loadSettings } from '../../settings/index.js';
import { secretsFromEnvironment } from '../../settings/secrets.js';
import { CannotRunError } from '../../text/errors.js';
import { code } from '../../text/phrases.js';
import { CHANGE_FLAGS } from '../change-flags.js';
import { EXIT } from '../exit-code.js';
import { parseCommandLine } from '../flags.js';
import { TEXT_OR_JSON_FLAG } from '../output.js';
import { showProgress } from '../progress.js';
import type { Usage } from '../usage.js';

const USAGE: Usage<keyof typeof CHANGE_FLAGS | 'format'> = {
  synopsis: 'contract control [options]',
  about:
    'Plants a syntax error, a TODO and a one-word edit of the contract in a copy of the work, and has it reviewed. ' +
    'Exits 0 if the reviewer finds all three, 1 if it does not.',
  flags: { ...CHANGE_FLAGS, format: TEXT_OR_JSON_FLAG },
  settings: ['contract'],
};

/** Stands in before there is a report, so that a reviewer can be tried before the work starts. */
function allPassReport({ hash, criteria }: Contract): ReportText {
  return {
    origin: 'text',
    path: null,
    text: [`Contract: ${hash}`, ...criteria.map(({ id }) => `- ${id} PASS`)].join('\n'),
  };
}

export async function run(args: readonly string[]): Promise<number> {
  const line = await parseCommandLine(USAGE, args);
  if (line === null) return EXIT.pass;
  const { flags, overrides } = line;
  const repository = await openRepository(flags.repo ?? '.');
  const comparison = await compare(repository, flags);
  const settings = await loadSettings(comparison.baseTip, overrides);
  const secrets = secretsFromEnvironment();
  const reviewer = reviewerOf(settings, secrets, true);
  if (reviewer === null)
    throw new CannotRunError('There is no reviewer to test. Give --reviewer or --reviewer-command.');
  if (reviewer.obstacle) throw new CannotRunError(reviewer.obstacle);

  const contract =
    (await chooseContract({ comparison, settings, texts: [], change: { files: [] }, bound: undefined })).contract ??
    (await resolveContract({ comparison, settings: { ...settings, contract: DEFAULT_CONTRACT_PATH }, texts: [] }));
  if (contract === null) throw noContractAt(DEFAULT_CONTRACT_PATH);
  refuseFaults(contract.path, readForm(contract.text).faults);
  const report = await (flags.report === undefined
    ? findReportFile(comparison, settings)
    : readGivenReport(flags.report, repository.root, settings));
  const texts = [report && hashesIn(report.text).includes(contract.hash) ? report : allPassReport(contract)];
  const own = [...reportPaths(settings), report?.path];
  const change = { files: (await comparison.change()).files.filter(({ path }) => !own.includes(path)) };

  const brief = await writeBrief({
    comparison,
    change,
    contract,
    texts,
    evidence: new Map(),
    runs: new Map(),
    secrets,
  });
  for (const { message } of await redactionNotices(comparison, change, secrets)) process.stderr.write(`${message}\n`);
  const archive = await contractArchive({ comparison, secrets }, contract.hash, null);
  const { passed, demands, attempt, file } = await showProgress('Testing the reviewer on planted faults', () =>
    putToControl(brief, { reviewer, settings, secrets }, archive),
  );
  const name = code(reviewer.name);
  const verdict =
    'failure' in attempt
      ? `FAIL  ${name} gave no usable answer, so it has not passed the negative control. ${attempt.failure}`
      : passed
        ? `PASS  ${name} passed the negative control.`
        : `FAIL  ${name} failed the negative control, and cannot approve.`;
  const lines = [
    ...demands.map(({ demand, met }) => `${met ? '✓ met   ' : '✗ missed'}  The reviewer ${demand}.`),
    `Full answer: ${file}`,
    verdict,
  ];
  const failure = 'failure' in attempt ? attempt.failure : null;
  const outcome = { schema: 1, conclusion: passed ? 'pass' : 'fail', reviewer: reviewer.name, demands, failure, file };
  process.stdout.write(flags.format === 'json' ? inertJson(outcome) : `${lines.map(inertLine).join('\n')}\n`);
  return passed ? EXIT.pass : EXIT.fail;
}
