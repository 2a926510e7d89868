import type { FileContent } from '../../../model/change.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { cachedBy } from '../../../text/cached-by.js';
import { groupedBy } from '../../../text/grouped-by.js';
import type { Work } from '../../check.js';
import { testsDefinedIn } from './added-tests.js';
import { loadFailures } from './base-failures.js';
import { wouldList } from './coverage.js';
import type { PlacedCase, Survey } from './survey.js';
import { casesNamed, casesOfTest, type DefinedTest, hasPlaceholder, plainName, unplacedCases } from './test-names.js';

/** What became of a test in a run. `unloaded`: its file failed as a whole. `absent`: it was never collected. */
export type CaseOutcome = 'passed' | 'failed' | 'skipped' | 'unloaded' | 'absent' | 'unknown';

export interface TestWithOutcome extends DefinedTest {
  outcome: CaseOutcome;
  /** Its definition switches it off, whatever the machine. */
  isSwitchedOff: boolean;
  /** The marks of the project's own in its file, by which pytest selects tests. */
  marks: readonly string[];
  cases: readonly PlacedCase[];
}

const RENAMES_TESTS = /DisplayName|TestDox|@testdox|TestName ?=/i;
const CONDITIONAL_SKIP = /skip_?(if|unless)|runIf|(Enabled|Disabled)(If|On|For)|importorskip|cfg_attr/i;

const OWN_MARK = /(?<=pytest\.mark\.)(?!parametrize|skip|xfail|usefixtures|filterwarnings|asyncio|anyio|unit)\w+/g;
/** How far above a test its decorators may stand. */
const DECORATOR_LINES = 6;

function outcomeOfCases(cases: readonly PlacedCase[]): CaseOutcome {
  if (cases.some(({ status }) => status === 'failed')) return 'failed';
  return cases.some(({ status }) => status === 'passed') ? 'passed' : 'skipped';
}

/** pytest's summary gives a skipped test's line, or its decorator's, in place of its name. */
function skipsByLine(test: DefinedTest, inFile: readonly PlacedCase[], content: FileContent | undefined): PlacedCase[] {
  const defined = testsDefinedIn(test.path, content);
  const ownerOf = (line: number): number | undefined => defined.find(({ endLine }) => line <= endLine)?.line;
  return inFile.filter(
    ({ name, status, line }) =>
      status === 'skipped' && name === '(skipped)' && (line === null || line <= 1 || ownerOf(line) === test.line),
  );
}

const allNames = cachedBy((cases: readonly PlacedCase[]) => cases.map(({ name }) => plainName(name)).join(' '));

/** Whether the evidence holds a case that may be this test under a name that we cannot foresee. */
function* mayBeDisguised(test: DefinedTest, content: FileContent | undefined, survey: Survey): Inquiry<boolean> {
  const defined = testsDefinedIn(test.path, content);
  const inFile = survey.byPlace.get(test.path) ?? [];
  const explained = new Set(defined.flatMap(({ name }) => casesNamed(name, inFile)));
  if (inFile.some((other) => !explained.has(other) && other.name !== '(skipped)')) return true;

  const unplaced = unplacedCases(test.path, survey);
  const isParameterised = defined.some(({ line, parameterised }) => line === test.line && parameterised);
  const isGenerated = hasPlaceholder(test.name) || (isParameterised && !/^test/i.test(test.name));
  const isRenamed = content?.state === 'text' && RENAMES_TESTS.test(content.text);
  if (unplaced.length > 0 && (isGenerated || isRenamed)) return true;
  if (allNames(unplaced).includes(plainName(test.name).replace(/^test/, ''))) return true;

  // A test of a base class, or of shared examples, is reported under the file that takes it in.
  const hosts = [...new Set(casesNamed(test.name, survey.cases).map(({ place }) => place))];
  const paths = hosts.flatMap((place) => (place?.type === 'file' ? [place.path] : []));
  const files = yield* ask('files', { side: 'head', paths });
  return paths.some((path) => !testsDefinedIn(path, files.get(path)).some(({ name }) => name === test.name));
}

function isSwitchedOff(test: DefinedTest, content: FileContent | undefined): boolean {
  if (content?.state !== 'text') return false;
  const definition = testsDefinedIn(test.path, content).find(({ line }) => line === test.line);
  const head = content.text.split('\n').slice(Math.max(test.line - DECORATOR_LINES, 0), test.line);
  return definition?.skipped === true && !CONDITIONAL_SKIP.test(head.join('\n'));
}

/** Looks each test up in the evidence. */
export function* outcomesOf(tests: readonly DefinedTest[], survey: Survey, work: Work): Inquiry<TestWithOutcome[]> {
  const byFile = groupedBy(tests, ({ path }) => path);
  const files = yield* ask('files', { side: 'head', paths: [...byFile.keys()] });
  const tracked: TestWithOutcome[] = [];
  for (const [path, own] of byFile) {
    const content = files.get(path);
    const inFile = survey.byPlace.get(path) ?? [];
    const isUnloaded = [inFile, unplacedCases(path, survey)].some((cases) => loadFailures(cases).length > 0);
    const marks = content?.state === 'text' ? [...new Set(content.text.match(OWN_MARK))] : [];
    let isCovered: boolean | undefined;
    for (const test of own) {
      const named = casesOfTest(test, survey);
      const cases = named.length > 0 ? named : skipsByLine(test, inFile, content);
      let outcome: CaseOutcome = cases.length > 0 ? outcomeOfCases(cases) : isUnloaded ? 'unloaded' : 'unknown';
      if (outcome === 'unknown' && content?.state === 'text') {
        isCovered ??= yield* wouldList(path, content.text, survey, work);
        if (isCovered && !(yield* mayBeDisguised(test, content, survey))) outcome = 'absent';
      }
      tracked.push({
        ...test,
        outcome,
        cases,
        marks,
        isSwitchedOff: outcome === 'skipped' && isSwitchedOff(test, content),
      });
    }
  }
  return tracked;
}
