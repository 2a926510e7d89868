import type { Tree } from '../../../model/change.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import type { TestCase, TestEvidence, TestRun } from '../../../model/test-run.js';
import type { ToolFamily } from '../../../shell/command-tools.js';
import { cachedBy } from '../../../text/cached-by.js';
import { groupedBy } from '../../../text/grouped-by.js';
import { matchPaths, withoutExtension } from '../paths/index.js';
import { ecosystemOfPath, knownRunner, separateKinds } from './ecosystems.js';
import { placeOf, type TestLocation } from './places.js';

export interface PlacedCase extends TestCase {
  place: TestLocation | null;
  run: TestRun;
}

export interface SurveyedRun {
  run: TestRun;
  cases: PlacedCase[];
  /** Some of its cases were found in the repository. */
  isPlaced: boolean;
  /** Empty if neither the runner nor its cases tell. */
  ecosystems: ReadonlySet<ToolFamily>;
}

/** Test evidence, with each case tied to its file in the repository. */
export interface Survey {
  evidence: TestEvidence;
  /** Of the head. */
  paths: readonly string[];
  runs: SurveyedRun[];
  cases: PlacedCase[];
  failures: PlacedCase[];
  byPlace: ReadonlyMap<string, readonly PlacedCase[]>;
}

function surveyRun(run: TestRun, paths: readonly string[]): SurveyedRun {
  const places = new Map<string, TestLocation | null>();
  const cases = run.cases.map((test): PlacedCase => {
    const key = `${test.file}\0${test.suite}`;
    if (!places.has(key)) places.set(key, placeOf(test, run.source, paths));
    // V8 copies an object several times faster when the spread comes last.
    return { place: places.get(key) ?? null, run, ...test };
  });
  const ofPlaces = [...places.values()].map((place) =>
    place?.type === 'package' ? 'go' : ecosystemOfPath(place?.path ?? ''),
  );
  const told = ofPlaces.filter((ecosystem) => ecosystem !== null);
  const ofRunner = knownRunner(run.runner)?.ecosystem;
  const isPlaced = [...places.values()].some((place) => place !== null && place.type !== 'written');
  return { run, cases, isPlaced, ecosystems: new Set(ofRunner ? [ofRunner, ...told] : told) };
}

const surveyIn = cachedBy(({ paths }: Tree) =>
  cachedBy((evidence: TestEvidence): Survey => {
    const runs = evidence.runs.map((run) => surveyRun(run, paths));
    const cases = runs.flatMap((surveyed) => surveyed.cases);
    return {
      evidence,
      paths,
      runs,
      cases,
      failures: cases.filter(({ status }) => status === 'failed'),
      byPlace: groupedBy(cases, ({ place }) => place?.path),
    };
  }),
);

export function* surveyOf(evidence: TestEvidence): Inquiry<Survey> {
  return surveyIn(yield* ask('tree', 'head'))(evidence);
}

/** Whether a run failed of something other than the tests that it names. */
export const hasNamelessFailure: (surveyed: SurveyedRun) => boolean = cachedBy(
  ({ run, cases }) =>
    run.outcome === 'failed' && cases.filter(({ status }) => status === 'failed').length < (run.failed || 1),
);

/** The runs that may hold tests in a file's language. */
export function runsOfLanguage(path: string, { runs }: Survey): SurveyedRun[] {
  return runs.filter(({ ecosystems }) => ecosystems.size === 0 || ecosystems.has(ecosystemOfPath(path) ?? 'other'));
}

const placeNames = cachedBy(({ byPlace }: Survey) => {
  const places = [...byPlace.keys()];
  const byStem = groupedBy(places, withoutExtension);
  return { places, byStem, stems: [...byStem.keys()] };
});

/** The cases in a file, folder, glob, module or class, as a report or a command writes it. */
export function casesIn(survey: Survey, written: string): PlacedCase[] {
  const { places, byStem, stems } = placeNames(survey);
  const asModule = ecosystemOfPath(written) ? withoutExtension(written) : written.replaceAll('.', '/');
  const direct = matchPaths(written, places);
  const byName = (name: string): string[] => matchPaths(name, stems).flatMap((stem) => byStem.get(stem) ?? []);
  // With its extension given, a name is a namesake of no other known file.
  const loose = byName(asModule).filter((place) => !ecosystemOfPath(written) || !ecosystemOfPath(place));
  const scoped = written.startsWith('@') ? matchPaths(written.slice(written.indexOf('/') + 1), places) : [];
  const found = [direct, loose, scoped].find((tier) => tier.length > 0) ?? [];
  // A Go package is itself a place, and has others below it.
  const isPackage = found.some((place) => survey.byPlace.get(place)?.[0]?.place?.type === 'package');
  const below = isPackage ? matchPaths(`${written}/**`, places) : [];
  return [...new Set([...found, ...below])].flatMap((place) => survey.byPlace.get(place) ?? []);
}

/** The kinds of separately run test, such as end-to-end, of which the evidence shows any sign. */
export const kindsShown: (survey: Survey) => ReadonlySet<string> = cachedBy((survey: Survey) => {
  const ofRuns = survey.runs.flatMap(({ run }) => [run.runner, run.source, run.command ?? '']);
  const suites = new Set(survey.cases.map(({ suite }) => suite ?? ''));
  return new Set([...ofRuns, ...survey.byPlace.keys(), ...suites].flatMap(separateKinds));
});
