import { entriesAt, textAt } from './document.js';
import { type Declaration, type Ecosystem, ownVersion, type Use } from './ecosystem.js';

export const composer: Ecosystem = {
  isManifest: (path) => /(^|\/)composer\.json$/.test(path),
  read(text) {
    const manifest: unknown = JSON.parse(text);
    // A name without a vendor is PHP itself or one of its extensions.
    const listed = (section: string, use: Use): Declaration[] =>
      entriesAt(manifest, section).map(([name, value]) => ({
        name,
        version: textAt(value),
        section,
        use: name.includes('/') ? use : 'tool',
      }));
    return [
      ...listed('require', 'runtime'),
      ...listed('require-dev', 'development'),
      ...ownVersion(textAt(manifest, 'name'), textAt(manifest, 'version')),
    ];
  },
};
