import { parse } from 'smol-toml';
import { at, entriesAt, textAt } from './document.js';
import { type Declaration, type Ecosystem, ownVersion, tool, type Use } from './ecosystem.js';

const SECTIONS: Readonly<Record<string, Use>> = {
  dependencies: 'runtime',
  'build-dependencies': 'development',
  'dev-dependencies': 'development',
};

function crates(owner: unknown): Declaration[] {
  return Object.entries(SECTIONS).flatMap(([section, use]) =>
    entriesAt(owner, section).flatMap(([key, value]) =>
      // A renamed crate goes by both of its names.
      [...new Set([key, textAt(value, 'package') ?? key])].map((name) => ({
        name,
        version: textAt(value) ?? textAt(value, 'version') ?? textAt(value, 'tag') ?? textAt(value, 'rev'),
        section,
        use: textAt(value, 'path') ? 'local' : use,
      })),
    ),
  );
}

export const cargo: Ecosystem = {
  isManifest: (path) => /(^|\/)Cargo\.toml$/.test(path),
  read(text) {
    const root = parse(text);
    const targets = entriesAt(root, 'target').map(([, target]) => target);
    return [
      ...[root, at(root, 'workspace'), ...targets].flatMap(crates),
      ...[at(root, 'package'), at(root, 'workspace', 'package')].flatMap((own) => [
        ...ownVersion(textAt(own, 'name'), textAt(own, 'version')),
        ...tool('rust', textAt(own, 'rust-version')),
      ]),
    ];
  },
};
