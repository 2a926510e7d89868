import { at, entriesAt, textAt } from './document.js';
import { type Declaration, type Ecosystem, ownVersion, shortLines, tool, type Use } from './ecosystem.js';

const SECTIONS: readonly (readonly [keys: string[], use: Use])[] = [
  [['dependencies'], 'runtime'],
  [['optionalDependencies'], 'runtime'],
  [['peerDependencies'], 'runtime'],
  [['devDependencies'], 'development'],
  [['overrides'], 'indirect'],
  [['resolutions'], 'indirect'],
  [['pnpm', 'overrides'], 'indirect'],
  [['catalog'], 'indirect'],
  [['workspaces', 'catalog'], 'indirect'],
  [['engines'], 'tool'],
];

const LOCAL = /^(workspace|file|link|portal):/;
const CATALOGUE_ENTRY = /^['"]?(@?[\w./-]+)(?:@[^'":]*)?['"]?:\s+['"]?([\^~>=]*\d[^'"#]*)/;

/** An override's key may carry a range, as in `tar@<7`. */
function packageName(key: string): string {
  const range = key.indexOf('@', 1);
  return range < 0 ? key : key.slice(0, range);
}

function readPackage(text: string): Declaration[] {
  const manifest: unknown = JSON.parse(text);
  const [manager = '', managerVersion = null] = textAt(manifest, 'packageManager')?.split(/[@+]/) ?? [];
  const listed = SECTIONS.flatMap(([keys, use]) =>
    entriesAt(at(manifest, ...keys)).map(([key, value]): Declaration => {
      const version = textAt(value);
      return {
        name: packageName(key),
        version,
        section: keys.join('.'),
        use: LOCAL.test(version ?? '') ? 'local' : use,
      };
    }),
  );
  return [
    ...listed,
    ...tool(manager, managerVersion),
    ...ownVersion(textAt(manifest, 'name'), textAt(manifest, 'version')),
  ];
}

function readWorkspace(text: string): Declaration[] {
  return shortLines(text).flatMap((line): Declaration[] => {
    const [, name, version = ''] = CATALOGUE_ENTRY.exec(line) ?? [];
    return name === undefined ? [] : [{ name, version: version.trim(), section: 'catalog', use: 'indirect' }];
  });
}

export const npm: Ecosystem = {
  isManifest: (path) => /(^|\/)(package\.json|pnpm-workspace\.yaml)$/.test(path),
  read: (text, path) => (path.endsWith('.json') ? readPackage(text) : readWorkspace(text)),
};
