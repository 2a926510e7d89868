import { parse } from 'smol-toml';
import { at, entriesAt, textAt, textsAt } from './document.js';
import {
  type Declaration,
  type Ecosystem,
  ownVersion,
  shortLines,
  tool,
  type Use,
  withoutHashComment,
} from './ecosystem.js';

const PROJECT_FILE = /(^|\/)(pyproject\.toml|Pipfile|setup\.(py|cfg)|environment[\w-]*\.ya?ml)$/;
const REQUIREMENTS_FILE = /(requirements|constraints)[\w.-]{0,60}(\/[\w.-]+)?\.(txt|in)$/;
const REQUIREMENT = /^([a-z0-9][\w.-]*)\s*(?:\[[^\]]*\]\s*)?(?:([(<>=!~@][^;]*)|;|$)/i;
const SETUP_LIST = /\b(install_requires|setup_requires|tests_require|extras_require)\s*=/;

function requirements(lines: readonly string[], section: string, use: Use): Declaration[] {
  return lines.flatMap((line): Declaration[] => {
    const [, name, version] = REQUIREMENT.exec(line) ?? [];
    return name === undefined ? [] : [{ name, version: version?.trim() ?? null, section, use }];
  });
}

/** Poetry's and Pipenv's form: `name = "^1"` or `name = { version = "^1" }`. */
function table(entries: unknown, section: string, use: Use): Declaration[] {
  return entriesAt(entries).map(([name, value]) => ({
    name,
    version: textAt(value) ?? textAt(value, 'version') ?? textAt(value, 'tag'),
    section,
    use: name === 'python' ? 'tool' : textAt(value, 'path') ? 'local' : use,
  }));
}

function readToml(text: string): Declaration[] {
  const root = parse(text);
  const poetry = at(root, 'tool', 'poetry');
  const own = at(root, 'project') ?? poetry;
  const list = (use: Use, ...keys: string[]): Declaration[] =>
    requirements(textsAt(root, ...keys), keys.join('.'), use);
  const groups = (...keys: string[]): Declaration[] =>
    entriesAt(root, ...keys).flatMap(([group]) => list('development', ...keys, group));
  return [
    ...list('runtime', 'project', 'dependencies'),
    ...list('tool', 'build-system', 'requires'),
    ...list('development', 'tool', 'uv', 'dev-dependencies'),
    ...list('indirect', 'tool', 'uv', 'constraint-dependencies'),
    ...list('indirect', 'tool', 'uv', 'override-dependencies'),
    ...groups('project', 'optional-dependencies'),
    ...groups('dependency-groups'),
    ...groups('tool', 'pdm', 'dev-dependencies'),
    ...entriesAt(root, 'tool', 'hatch', 'envs').flatMap(([env]) =>
      list('development', 'tool', 'hatch', 'envs', env, 'dependencies'),
    ),
    ...table(at(poetry, 'dependencies'), 'dependencies', 'runtime'),
    ...table(at(poetry, 'dev-dependencies'), 'dev-dependencies', 'development'),
    ...entriesAt(poetry, 'group').flatMap(([name, group]) => table(at(group, 'dependencies'), name, 'development')),
    ...table(at(root, 'packages'), 'packages', 'runtime'),
    ...table(at(root, 'dev-packages'), 'dev-packages', 'development'),
    ...tool('python', textAt(root, 'project', 'requires-python')),
    ...ownVersion(textAt(own, 'name'), textAt(own, 'version')),
  ];
}

/** The strings in the arguments that list requirements, up to the bracket that closes each. */
function readSetupScript(lines: readonly string[]): Declaration[] {
  let section: string | null = null;
  let depth = 0;
  return lines.flatMap((line) => {
    const start = SETUP_LIST.exec(line);
    if (start) [section, depth] = [start[1] ?? null, 0];
    const found: Declaration[] = [];
    for (const [token, , quoted, isKey] of line.slice(start?.index).matchAll(/(["'])(.*?)\1(\s*:)?|[[\]{}()]/g)) {
      if (section === null) break;
      if (quoted === undefined) depth += '[{('.includes(token) ? 1 : -1;
      else if (!isKey)
        found.push(...requirements([quoted], section, section === 'install_requires' ? 'runtime' : 'development'));
      if (depth <= 0) section = null;
    }
    if (depth <= 0) section = null;
    return found;
  });
}

function readSetupConfig(text: string): Declaration[] {
  let [heading, key] = ['', ''];
  return text.split('\n').flatMap((line) => {
    const [entry = ''] = shortLines(line).map(withoutHashComment);
    const isContinued = /^\s/.test(line);
    if (entry.startsWith('[')) heading = entry;
    else if (!isContinued && entry !== '') key = entry.split('=')[0]?.trim() ?? '';
    if (entry.startsWith('[') || !(key.endsWith('_requires') || heading.includes('extras_require'))) return [];
    const listed = isContinued ? entry : entry.slice(entry.indexOf('=') + 1).trim();
    return requirements([listed], key, key === 'install_requires' ? 'runtime' : 'development');
  });
}

function readConda(lines: readonly string[]): Declaration[] {
  const start = lines.indexOf('dependencies:');
  const end = lines.indexOf('channels:', start);
  const items = lines.slice(start, end < 0 ? undefined : end).filter((line) => line.startsWith('- '));
  return requirements(
    items.map((item) => item.replace(/^- +([\w-]+::)?/, '')),
    'dependencies',
    'runtime',
  );
}

export const python: Ecosystem = {
  isManifest: (path) => PROJECT_FILE.test(path) || REQUIREMENTS_FILE.test(path),
  read(text, path) {
    if (path.endsWith('.toml') || path.endsWith('Pipfile')) return readToml(text);
    if (path.endsWith('.cfg')) return readSetupConfig(text);
    const lines = shortLines(text).map(withoutHashComment);
    if (path.endsWith('.py')) return readSetupScript(lines);
    if (/\.ya?ml$/.test(path)) return readConda(lines);
    // pip-compile writes every transitive package into the file, and says of each what asked for it.
    const isCompiled = text.includes('# via') || path.includes('constraints');
    const use = isCompiled ? 'indirect' : /dev|test|doc|lint/.test(path) ? 'development' : 'runtime';
    return requirements(
      lines.map((line) => line.replace(/ (\\|--hash.*)$/, '')),
      'requirements',
      use,
    );
  },
};
