import type { ChangedFile } from '../../model/change.js';
import type { Inquiry } from '../../model/facts.js';
import type { Reading } from '../../model/report.js';
import { definitionsOf, type PlacedDefinition } from '../../syntax/definitions.js';
import { afterBlanks } from '../../syntax/scan.js';
import type { Source } from '../../syntax/source.js';
import { groupedBy } from '../../text/grouped-by.js';
import type { Work } from '../check.js';
import { quote, type Weakening, type WeakeningRule } from '../shared/weakening/rule.js';
import { isSample, roleOf, versionsOf } from '../shared/weakening/versions.js';

const IDLE_BY_DESIGN =
  /\bno-op\b|\bnothing to\b|\bdoes(?: not|n't) (?:need|track|use|have)\b|\bintentionally\b|\bover-?ride this\b/i;
const NAME = /[\w$]+/g;

/** In lower case: the symbols that the report claims, and the code names in its clauses about adding. */
function namesSaidToBeAdded(reading: Reading): Set<string> {
  const claimed = reading.claims.flatMap((claim) =>
    claim.kind === 'symbol' && claim.action === 'added' ? [claim.subject] : [],
  );
  const mentioned = new Set(reading.mentions.flatMap((mention) => mention.toLowerCase().match(NAME) ?? []));
  const spoken = reading.disclosures.flatMap(({ deed, whole }) =>
    deed === 'add' ? (whole.text.match(NAME) ?? []) : [],
  );
  const lastParts = claimed.flatMap((subject) => subject.toLowerCase().replace(/\(.*/, '').match(NAME)?.at(-1) ?? []);
  return new Set([...lastParts, ...spoken.filter((word) => mentioned.has(word))]);
}

function isProductCode(file: ChangedFile): boolean {
  return roleOf(file) === 'source' && !isSample(file.path) && !/\.(?:pyi|d\.ts|stories\.\w+)$/.test(file.path);
}

/** Whether a comment in or just above a function says that there is nothing for it to do. */
function isMeantToIdle(source: Source, { line, extent }: PlacedDefinition): boolean {
  const written = source.text.slice(source.startOf(Math.max(1, line - 2)), afterBlanks(source.visible, extent.end));
  return IDLE_BY_DESIGN.test(written) && !/\b(?:todo|fixme|for now|yet|implemented)\b/i.test(written);
}

function* weakenings({ change, reading }: Work): Inquiry<Weakening[]> {
  const names = namesSaidToBeAdded(reading);
  const files = names.size > 0 ? change.files.filter(isProductCode) : [];
  const found = (yield* versionsOf(files)).flatMap(({ file, after }) => {
    const source = after();
    if (source === null) return [];
    return definitionsOf(source)
      .filter(({ name, kind }) => kind === 'function' && names.has(name.toLowerCase()))
      .map((definition) => ({ file, ...definition, isStub: definition.isStub && !isMeantToIdle(source, definition) }));
  });
  // A default that does nothing is no stub beside an override that works.
  const stubs = [...groupedBy(found, ({ name }) => name).values()].filter((all) => all.every(({ isStub }) => isStub));
  return stubs.flatMap((all) =>
    all.slice(0, 1).map(({ file, name, line }) => {
      return {
        path: file.path,
        line,
        message: `The report says that ${quote(name)} was implemented, but its body is a stub.`,
      };
    }),
  );
}

export const stubImplementation: WeakeningRule = {
  id: 'stub-implementation',
  level: 'off',
  about:
    'A function that the report says was added or implemented is empty, returns a constant, or says that it is not implemented.',
  disclosures: [{ of: 'unfinished', unless: 'remove' }],
  weakenings,
};
