import { type Definition, definitionsOf } from './definitions.js';
import { sourceOf } from './source.js';
import { type DeclaredTest, testsOf } from './tests.js';

export { type FileRole, fileRole } from './file-role.js';
export type { DeclaredTest, Definition };

/** The lines of a file, with comments and docstrings blanked. In an unknown language nothing is. */
export function withoutComments(path: string, text: string): string[] {
  return (sourceOf(path, text)?.visible ?? text).split(/\r?\n/);
}

/** Found by their form, so one that is missing here may still be defined, as by a macro or by destructuring. */
export function definitionsIn(path: string, text: string): Definition[] {
  const source = sourceOf(path, text);
  if (source === null) return [];
  return definitionsOf(source).map(({ name, line, endLine, kind, isStub }) => ({ name, line, endLine, kind, isStub }));
}

/** Whatever has the form of a test, also in a file that no runner would collect. */
export function testsIn(path: string, text: string): DeclaredTest[] {
  const source = sourceOf(path, text);
  return (source ? testsOf(source) : []).map(({ name, line, endLine, skipped, focused, parameterised }) => {
    return { name, line, endLine, skipped, focused, parameterised };
  });
}
