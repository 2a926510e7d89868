import { type Declaration, type Ecosystem, shortLines, tool } from './ecosystem.js';

export const go: Ecosystem = {
  isManifest: (path) => /(^|\/)go\.mod$/.test(path),
  read(text) {
    let block: string | null = null;
    return shortLines(text).flatMap((line): Declaration[] => {
      const words = line
        .replace(/\/\/.*/, '')
        .trim()
        .split(/\s+/);
      if (words[1] === '(' || words[0] === ')') {
        block = words[1] === '(' ? (words[0] ?? null) : null;
        return [];
      }
      const [directive, name = '', ...rest] = block === null ? words : [block, ...words];
      const version = rest.at(-1) ?? null;
      if (directive === 'go' || directive === 'toolchain') return tool('go', name.replace(/^go/, ''));
      if (version === null || (directive !== 'require' && directive !== 'replace')) return [];
      const isDirect = directive === 'require' && !line.includes('// indirect');
      return [{ name, version, section: isDirect ? 'require' : 'indirect', use: isDirect ? 'runtime' : 'indirect' }];
    });
  },
};
