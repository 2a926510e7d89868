import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

const read = (file) => readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
const manifestOf = (folder) => JSON.parse(read(join(folder, 'package.json')));

function installed(name, from) {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return folder;
  return from === dirname(from) ? [] : installed(name, dirname(from));
}

function notice(folder) {
  const { name, version, license } = manifestOf(folder);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.sort().map((file) => read(join(folder, file)).trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** The licences of the packages that these files belong to, and of their dependencies, which some have built in. */
export function licenceNotices(files) {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  for (const folder of folders) {
    const names = Object.keys(manifestOf(folder).dependencies ?? {});
    for (const dependency of names.flatMap((name) => installed(name, folder))) folders.add(dependency);
  }
  const notices = new Set([...folders].map(notice));
  return `${[...notices].sort().join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
