import { type Declaration, type Ecosystem, shortLines, tool, withoutHashComment } from './ecosystem.js';

const GEM = /^(?:gem|\w+\.add_(?:runtime_|development_)?dependency)[ (]+["']([\w.-]+)["']((?:,\s*["'][^"']*["'])*)/;
const RUBY = /^(?:ruby|\w+\.required_ruby_version\s*=)[ (]+["']([^"']+)/;

export const bundler: Ecosystem = {
  isManifest: (path) => /(^|\/)(Gemfile(?![\w.-]*\.lock$)[\w.-]*|gems\.rb)$|\.(gemspec|gemfile)$/.test(path),
  read(text) {
    let group = '';
    return shortLines(text)
      .map(withoutHashComment)
      .flatMap((line): Declaration[] => {
        if (line.startsWith('group') || line === 'end') group = line === 'end' ? '' : line;
        const [whole = '', name, bounds = ''] = GEM.exec(line) ?? [];
        if (name === undefined) return tool('ruby', RUBY.exec(line)?.[1] ?? null);
        const options = line.slice(whole.length);
        const isDevelopment = /development|test/.test(group + options) || line.includes('add_development');
        const use = /\bpath\b/.test(options) ? 'local' : isDevelopment ? 'development' : 'runtime';
        return [{ name, version: bounds.replace(/^,\s*|["']/g, '') || null, section: use, use }];
      });
  },
};
