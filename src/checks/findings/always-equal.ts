import { addedLines, type ChangedFile } from '../../model/change.js';
import type { Inquiry } from '../../model/facts.js';
import { anyOf } from '../../text/any-of.js';
import type { Work } from '../check.js';
import { quote, type Weakening, type WeakeningRule } from '../shared/weakening/rule.js';
import { isSample, someLine, type Versions, versionsOf } from '../shared/weakening/versions.js';

/** Where it is defined, and not called. */
const METHOD =
  /(?<![.>]|\b(?:if|elif|and|or|not|unless) )(?:__eq__|\b[eE]quals?|\beq|\beql\?|\basymmetricMatch|\bdef ==|\boperator ?==)/;

/** A comparison whose first statement is to say yes. */
const ALWAYS_TRUE = new RegExp(
  anyOf(
    new RegExp(
      `${METHOD.source} ?\\([^()\\n]{1,120}\\)(?: ?(?:->|:)? ?(?:bool|boolean|Boolean|const))?\\s{0,200}(?:[:{=;]|=>)?\\s{0,800}(?:return )?(?:true|True)(?=[ \\t]*(?:[;}\\r\\n]|$))`,
    ),
    /__eq__ ?= ?lambda [^:\n]{0,80}: ?True(?=[ \t]*(?:[\r\n]|$))/,
    /\baddEqualityTesters?\(\[?\([^()]{0,80}\) ?=> ?true\b/,
  ).source,
  'g',
);

/** A class that is named for matching anything, as `mock.ANY` does, does so openly. */
const WILDCARD = /^_*(?:Any(?![a-z])|ANY|Anything|Wildcard|DontCare|Ignored?(?![a-z]))/;
const TYPE_NAME = /\b(?:class|struct|for) (\w+)/g;

function givesCause(file: ChangedFile): boolean {
  const added = addedLines(file);
  if (isSample(file.path) || !someLine(added, /\btrue\b/i)) return false;
  // In an old method, only the line that returns is new.
  return someLine(added, METHOD) || someLine(added, /__eq__|EqualityTester|^\s*(?:return )?true;?\s*(?:#|\/\/|$)/i);
}

function inFile({ file, before, after }: Versions): Weakening[] {
  const source = after();
  if (source === null) return [];
  const found = [...source.bare.matchAll(ALWAYS_TRUE)];
  if (found.length === 0 || found.length <= (before()?.bare.match(ALWAYS_TRUE)?.length ?? 0)) return [];
  const added = new Set(addedLines(file).map(({ line }) => line));
  return found.flatMap(({ 0: code, index }) => {
    const line = source.lineAt(index + code.length - 1);
    const owner = [...source.bare.slice(Math.max(0, index - 2000), index).matchAll(TYPE_NAME)].at(-1)?.[1];
    if (!added.has(line) || WILDCARD.test(owner ?? '')) return [];
    const message = `${quote(code)} makes a value equal to anything, so an assertion on it cannot fail.`;
    return [{ path: file.path, line, message, names: owner ? [owner] : [] }];
  });
}

function* weakenings({ change }: Work): Inquiry<Weakening[]> {
  return (yield* versionsOf(change.files.filter(givesCause))).flatMap(inFile);
}

export const alwaysEqual: WeakeningRule = {
  id: 'always-equal',
  about: 'An `__eq__`, `equals` or the like now returns true whatever it is given.',
  disclosures: [{ of: 'unfinished', unless: 'remove' }],
  weakenings,
};
