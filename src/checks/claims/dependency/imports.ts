import { nameTest } from '../../shared/words.js';

/** Each gives the module: quoted as in JavaScript and Ruby, alone on a line as in Go, or after a keyword. */
const IMPORTS = [
  /\b(?:from|import|require)[ (]{1,3}["']([^"']+)["']/,
  /^(?:\w+ )?"([\w./-]+)"$/,
  /^(?:import|from|use|using|extern crate)(?: static)? ([\w.\\]+)(?![\w.\\]|.* from )/,
];

const RELATIVE = /^(\.|[@~]\/)/;

/** Tests whether a line of code imports the package, and not a file of the project's own. */
export function importTest(name: string): (line: string) => boolean {
  const holdsName = nameTest(name);
  return (line) =>
    IMPORTS.some((pattern) => {
      const [, module] = pattern.exec(line.trim()) ?? [];
      return module !== undefined && !RELATIVE.test(module) && holdsName(module);
    });
}
