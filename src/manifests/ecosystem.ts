/**
 * What a declaration is for. `indirect` only pins a version for a package that something else asks for, `local` lies
 * in this repository, `tool` is a language, plug-in or action, and `variable` is a name that stands for a version.
 */
export type Use = 'runtime' | 'development' | 'indirect' | 'local' | 'tool' | 'variable';

export interface Declaration {
  name: string;
  /** As written, with `${name}` for a reference to a variable. */
  version: string | null;
  /** The list in which it stands, so that a move between two lists shows. */
  section: string;
  use: Use;
}

export interface Ecosystem {
  isManifest(path: string): boolean;
  /** May throw on a file that is not well formed. */
  read(text: string, path: string): Declaration[];
}

export function reference(variable: string): string {
  return `\${${variable}}`;
}

export function variable(name: string, version: string | null): Declaration[] {
  return version === null ? [] : [{ name, version, section: 'variables', use: 'variable' }];
}

/** A project's own version, which reports call by the project's name or just "version". */
export function ownVersion(name: string | null, version: string | null): Declaration[] {
  return [...variable('version', version), ...(name === null ? [] : variable(name, version))];
}

export function tool(name: string, version: string | null): Declaration[] {
  return version === null ? [] : [{ name, version, section: 'tools', use: 'tool' }];
}

const MAX_LINE_LENGTH = 500;

/** Trimmed. No declaration is longer than the limit, which keeps every pattern's work on a line small. */
export function shortLines(text: string): string[] {
  return text.split('\n').map((line) => line.trim().slice(0, MAX_LINE_LENGTH));
}

export function withoutHashComment(line: string): string {
  return line.replace(/(^|\s)#.*/, '').trim();
}
