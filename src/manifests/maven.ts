import { type Declaration, type Ecosystem, ownVersion, type Use, variable } from './ecosystem.js';
import { type Element, elementsOf, field } from './xml.js';

function useOf(element: Element): Use {
  if (element.name !== 'dependency') return 'tool';
  if (element.parent?.parent?.name === 'dependencyManagement') return 'indirect';
  if (field(element, 'groupId')?.includes('project.groupId')) return 'local';
  return field(element, 'scope') === 'test' ? 'development' : 'runtime';
}

function declarationsOf(element: Element): Declaration[] {
  if (element.parent?.name === 'properties') return variable(element.name, element.text);
  const [artifact, version] = [field(element, 'artifactId'), field(element, 'version')];
  if (element.name === 'project') return ownVersion(artifact, version);
  if (artifact === null || element.name === 'exclusion') return [];
  const group = field(element, 'groupId');
  const use = useOf(element);
  return [{ name: group === null ? artifact : `${group}:${artifact}`, version, section: use, use }];
}

export const maven: Ecosystem = {
  isManifest: (path) => /(^|\/)pom\.xml$/.test(path),
  read: (text) => elementsOf(text).flatMap(declarationsOf),
};
