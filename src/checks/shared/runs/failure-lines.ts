import { ask, type Inquiry } from '../../../model/facts.js';
import { testsDefinedIn } from './added-tests.js';
import { MOST_EVIDENCE } from './run-phrases.js';
import type { PlacedCase } from './survey.js';
import { casesNamed } from './test-names.js';

/** Gives the failures that will be shown the lines of their definitions, where the runner gave none. */
export function* withLines(failures: readonly PlacedCase[]): Inquiry<PlacedCase[]> {
  const shown = failures.slice(0, MOST_EVIDENCE);
  const paths = shown.flatMap(({ place, line }) => (place?.type === 'file' && line === null ? [place.path] : []));
  const files = yield* ask('files', { side: 'head', paths });
  const lined = shown.map((test) => {
    const path = test.place?.path ?? '';
    const alone = [test];
    const definitions = testsDefinedIn(path, files.get(path)).filter(({ name }) => casesNamed(name, alone).length > 0);
    return { ...test, line: test.line ?? (definitions.length === 1 ? (definitions[0]?.line ?? null) : null) };
  });
  return [...lined, ...failures.slice(MOST_EVIDENCE)];
}
