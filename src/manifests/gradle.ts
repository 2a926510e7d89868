import { parse } from 'smol-toml';
import { entriesAt, textAt } from './document.js';
import { type Declaration, type Ecosystem, reference, shortLines, tool, type Use, variable } from './ecosystem.js';

const MANIFEST =
  /\.gradle(\.kts)?$|\.versions\.toml$|(^|\/)(gradle(-wrapper)?\.properties|(Dependencies|Versions)\.kt)$/;
const COORDINATES = /["']([a-z][\w.-]*:[a-z][\w.-]*)(?::([^"':@]+)[^"']*)?["']/i;
const NAMED_COORDINATES =
  /group\s*[:=]\s*["']([\w.-]+)["'],\s*name\s*[:=]\s*["']([\w.-]+)["'](?:,\s*version\s*[:=]\s*["']([^"']+))?/;
const CATALOGUE_ALIAS = /^\w+[ (](?:\w+\()?libs\.([\w.]+)/;
const PLUGIN = /^(?:id|kotlin)[ (]+["']([\w.-]+)["']\)? version[ (]+["']([^"']+)/;
const VERSION_VARIABLE = /([\w.]+)["']?\]?\s*[=:]\s*["'](\d[\w.+-]*)["']/;
const PROPERTY = /^([\w.-]+)\s*=\s*(\d[\w.+-]*)$/;
const WRAPPER = /^distributionUrl=.*gradle-(\d[\w.-]*)-(?:bin|all)/;

function library(name: string, version: string | undefined, line: string): Declaration[] {
  const [section = ''] = line.split(/\W/, 1);
  const use: Use = section === 'classpath' ? 'tool' : /test|debug/i.test(section) ? 'development' : 'runtime';
  return [{ name, version: version?.replace(/\$([\w.]+)/, (_, key: string) => reference(key)) ?? null, section, use }];
}

function readScriptLine(line: string): Declaration[] {
  if (/^(\/\/|\/?\*)/.test(line)) return [];
  const plugin = PLUGIN.exec(line);
  if (plugin) return tool(line.startsWith('kotlin') ? `kotlin.${plugin[1]}` : (plugin[1] ?? ''), plugin[2] ?? null);
  const named = NAMED_COORDINATES.exec(line);
  if (named) return library(`${named[1]}:${named[2]}`, named[3], line);
  const [, name, version] = COORDINATES.exec(line) ?? CATALOGUE_ALIAS.exec(line) ?? [];
  if (name !== undefined) return library(name, version, line);
  const [, key, value = null] = VERSION_VARIABLE.exec(line) ?? [];
  return key === undefined ? [] : variable(key.replace(/^ext\./, ''), value);
}

function readProperty(line: string): Declaration[] {
  const [, key, value = null] = PROPERTY.exec(line) ?? [];
  return key === undefined ? tool('gradle', WRAPPER.exec(line)?.[1] ?? null) : variable(key, value);
}

function versionOf(value: unknown): string | null {
  const key = textAt(value, 'ref');
  if (key !== null) return reference(key);
  return textAt(value) ?? textAt(value, 'strictly') ?? textAt(value, 'require') ?? textAt(value, 'prefer');
}

/** An entry is `"group:name:version"` or a table, and goes by its alias as well as by its coordinates. */
function catalogueEntry([alias, value]: [string, unknown], use: Use): Declaration[] {
  const parts = textAt(value)?.split(':') ?? [];
  const written = use === 'tool' ? parts.slice(0, 1) : parts.slice(0, 2);
  const pair = [textAt(value, 'group'), textAt(value, 'name')].filter((part) => part !== null);
  const name = textAt(value, 'module') ?? textAt(value, 'id') ?? [...written, ...pair].join(':');
  const version = parts[written.length] ?? versionOf(new Map(entriesAt(value)).get('version'));
  return [{ name, version, section: 'catalogue', use }, ...variable(`libs.${alias}`, version)];
}

function readCatalogue(text: string): Declaration[] {
  const root = parse(text);
  return [
    ...entriesAt(root, 'versions').flatMap(([name, value]) => variable(name, versionOf(value))),
    ...entriesAt(root, 'libraries').flatMap((entry) => catalogueEntry(entry, 'runtime')),
    ...entriesAt(root, 'plugins').flatMap((entry) => catalogueEntry(entry, 'tool')),
  ];
}

export const gradle: Ecosystem = {
  isManifest: (path) => MANIFEST.test(path),
  read(text, path) {
    if (path.endsWith('.toml')) return readCatalogue(text);
    return shortLines(text).flatMap(path.endsWith('.properties') ? readProperty : readScriptLine);
  },
};
