import { nameOf, withoutExtension } from '../text/paths.js';
import { type Declaration, type Ecosystem, reference, tool, type Use, variable } from './ecosystem.js';
import { type Element, elementsOf, field } from './xml.js';

const USES: ReadonlyMap<string, Use> = new Map([
  ['PackageReference', 'runtime'],
  ['package', 'runtime'],
  ['GlobalPackageReference', 'development'],
  // Central package management names the version here, and the package's users in their project files.
  ['PackageVersion', 'indirect'],
  ['ProjectReference', 'local'],
]);

function withReferences(version: string | null): string | null {
  return version?.replace(/\$\(([\w.]+)\)/g, (_, key: string) => reference(key)) ?? null;
}

function declarationsOf(element: Element, isTestProject: boolean): Declaration[] {
  if (element.parent?.name === 'PropertyGroup') return variable(element.name, withReferences(element.text));
  if (element.name === 'Sdk') return tool(field(element, 'Name') ?? '', field(element, 'Version'));
  const use = USES.get(element.name);
  const written = field(element, 'Include') ?? field(element, 'Update') ?? field(element, 'id');
  if (use === undefined || written === null) return [];
  const name = use === 'local' ? withoutExtension(nameOf(written.replaceAll('\\', '/'))) : written;
  const version = field(element, 'VersionOverride') ?? field(element, 'Version') ?? field(element, 'version');
  const isDevelopment = use === 'runtime' && (isTestProject || field(element, 'PrivateAssets') !== null);
  return [{ name, version: withReferences(version), section: element.name, use: isDevelopment ? 'development' : use }];
}

export const nuget: Ecosystem = {
  isManifest: (path) => /\.((cs|fs|vb)proj|props|targets)$|(^|\/)packages\.config$/.test(path),
  read: (text, path) => elementsOf(text).flatMap((element) => declarationsOf(element, /test/i.test(path))),
};
