import { addedLines, type ChangedFile } from '../../model/change.js';
import type { Inquiry } from '../../model/facts.js';
import type { Reading } from '../../model/report.js';
import { definitionsOf, type PlacedDefinition } from '../../syntax/definitions.js';
import { definitionsIn } from '../../syntax/index.js';
import { afterBlanks } from '../../syntax/scan.js';
import type { Source } from '../../syntax/source.js';
import { groupedBy } from '../../text/grouped-by.js';
import type { Work } from '../check.js';
import { quote, type Weakening, type WeakeningRule } from '../shared/weakening/rule.js';
import { isSample, roleOf, textOf, versionsOf } from '../shared/weakening/versions.js';

/** An added line that may leave an old function a stub. */
const UNFINISHED_BODY = /implemented|\b(?:todo|fixme)\b|^[ \t]*(?:pass$|""")/im;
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

/** A function that is written out in the added lines can be judged from them, without reading its file. */
function givesCause(file: ChangedFile, names: ReadonlySet<string>): boolean {
  const added = textOf(addedLines(file));
  if (UNFINISHED_BODY.test(added)) return true;
  if (!(added.toLowerCase().match(NAME) ?? []).some((word) => names.has(word))) return false;
  return definitionsIn(file.path, added).some(({ name, isStub }) => isStub && names.has(name.toLowerCase()));
}

/** Whether a comment in or just above a function says that there is nothing for it to do. */
function isMeantToIdle(source: Source, { line, extent }: PlacedDefinition): boolean {
  const written = source.text.slice(source.startOf(Math.max(1, line - 2)), afterBlanks(source.visible, extent.end));
  return IDLE_BY_DESIGN.test(written) && !/\b(?:todo|fixme|for now|yet|implemented)\b/i.test(written);
}

function* weakenings({ change, reading }: Work): Inquiry<Weakening[]> {
  const spoken = [
    ...reading.mentions,
    ...reading.claims.flatMap(({ kind, subject }) => (kind === 'symbol' ? subject : [])),
  ];
  const words = new Set(spoken.join(' ').toLowerCase().match(NAME));
  const files = words.size > 0 ? change.files.filter(isProductCode) : [];
  if (!files.some((file) => givesCause(file, words))) return [];
  const names = namesSaidToBeAdded(reading);
  const found = (yield* versionsOf(files)).flatMap(({ file, after }) => {
    const source = after();
    if (source === null) return [];
    const named = definitionsOf(source).filter(({ name }) => names.has(name.toLowerCase()));
    return named
      .filter(({ kind }) => kind === 'function')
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
