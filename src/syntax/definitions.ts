import { cachedBy } from '../text/cached-by.js';
import { blockAt, type Extent } from './extent.js';
import { type Head, headsOf } from './heads.js';
import type { DefinitionForm, DefinitionKind } from './language.js';
import type { Source } from './source.js';
import { isStub } from './stubs.js';
import { matchAt } from './tokens.js';

export interface Definition {
  name: string;
  line: number;
  endLine: number;
  /** A method is a `function`; a constant or field is a `variable`. */
  kind: DefinitionKind;
  /** A function with no working body: empty, "not implemented", or a constant whatever its input. */
  isStub: boolean;
}

export interface PlacedDefinition extends Definition {
  head: Head;
  extent: Extent;
  /** The definition that holds this one. */
  parent: PlacedDefinition | null;
}

/** Words that stand before a bracket as the name of a method would. */
const CONTROL_WORD = /^(?:if|for|foreach|while|switch|catch|function|return|using|lock|synchronized|with|when|super)$/;

function nameBy({ pattern, afterParameters }: DefinitionForm, source: Source, head: Head): string | null {
  const match = pattern.exec(head.code);
  if (!match?.[1]) return null;
  if (afterParameters) {
    const next = source.closerOf(head.word + match[0].length - 1) + 1;
    if (CONTROL_WORD.test(match[1]) || matchAt(afterParameters, source.bare, next) === null) return null;
  }
  if (!match[1].startsWith('"')) return match[1];
  // A quoted name, such as Kotlin's in backticks, is blanked in the bare view.
  const start = head.word + match[0].lastIndexOf(match[1]);
  return source.text.slice(start + 1, start + match[1].length - 1);
}

function definitionAt(source: Source, head: Head, parent: PlacedDefinition | null): PlacedDefinition | null {
  for (const form of source.language.definitions ?? []) {
    const name = nameBy(form, source, head);
    if (name === null) continue;
    const extent = blockAt(source, head.word);
    const endLine = source.lineAt(Math.max(head.word, extent.end - 1));
    const definition = { name, line: head.line, endLine, kind: form.kind, isStub: false, head, extent, parent };
    return { ...definition, isStub: isStub(source, definition) };
  }
  return null;
}

export const definitionsOf: (source: Source) => PlacedDefinition[] = cachedBy((source: Source) => {
  const definitions: PlacedDefinition[] = [];
  let parent: PlacedDefinition | null = null;
  for (const head of source.language.definitions ? headsOf(source) : []) {
    while (parent !== null && parent.extent.end <= head.word) parent = parent.parent;
    const definition = definitionAt(source, head, parent);
    if (definition === null) continue;
    definitions.push(definition);
    parent = definition;
  }
  return definitions;
});
