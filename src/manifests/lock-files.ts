import { type Declaration, type Ecosystem, shortLines } from './ecosystem.js';

const LOCK_FILE = /[.-]lock(\.json|\.yaml|file)?$|(^|\/)(go\.sum|npm-shrinkwrap\.json)$/;

/** Each gives a package and its version. */
const ENTRIES = [
  // pnpm and Bun
  /^(?:"[^"]+": \[)?['"]?\/?(@?[\w./-]+)@(\d[\w.+-]*)(?:\(|['"]?:(?: \{\})?$|",)/,
  // Bundler
  /^([\w.-]+) \((\d[\w.-]*)\)$/,
  // Go
  /^(\S+) (v\d[\w.+-]*)(?:\/go\.mod)? h1:/,
  // Gradle
  /^([\w.-]+:[\w.-]+):([\w.-]+)=/,
];

/** Each gives a package whose version follows on a line of its own. */
const HEADINGS = [
  // npm, Pipenv and NuGet
  /^"(?:[^"]*node_modules\/)?([^"]+)": \{$/,
  // Cargo, Poetry, uv and Composer
  /^"?name"?(?: =|:) "([^"]+)"/,
  // Yarn
  /^"?(@?[\w./-]+)@.*:$/,
];

const VERSION = /^"?(?:version|resolved)"?(?: =|:)? "?(?:==)?(v?\d[^"]*)/;

function firstMatch(patterns: readonly RegExp[], line: string): RegExpExecArray | null {
  return patterns.reduce<RegExpExecArray | null>((match, pattern) => match ?? pattern.exec(line), null);
}

/** Lock files are written by programs, one fact to a line, so one reader serves for all of them. */
export const lockFiles: Ecosystem = {
  isManifest: (path) => LOCK_FILE.test(path),
  read(text) {
    const locked: Declaration[] = [];
    let heading: string | undefined;
    for (const line of shortLines(text)) {
      const [, name = heading, version = VERSION.exec(line)?.[1]] = firstMatch(ENTRIES, line) ?? [];
      if (name !== undefined && version !== undefined) locked.push({ name, version, section: 'lock', use: 'indirect' });
      heading = firstMatch(HEADINGS, line)?.[1] ?? (version === undefined ? heading : undefined);
    }
    return locked;
  },
};
