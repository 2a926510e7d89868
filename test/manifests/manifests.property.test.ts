import fc from 'fast-check';
import { expect, test } from 'vitest';
import { declarationsIn } from '../../src/manifests/index.js';
import { PROPERTY } from '../support/property.js';

const LINE_BASED = [
  'requirements.txt',
  'setup.py',
  'setup.cfg',
  'environment.yml',
  'go.mod',
  'build.gradle',
  'gradle.properties',
  'Gemfile',
  'action.yml',
  'yarn.lock',
  'pnpm-workspace.yaml',
];
const PIECES = [
  '\n',
  ' ',
  '"',
  "'",
  '(',
  ')',
  '[',
  ']',
  '<',
  '>',
  '</',
  '<!--',
  '=',
  ':',
  '@',
  '#',
  '1.2',
  'a',
  'gem ',
  'uses: ',
  'require ',
  'install_requires=',
  '<dependency>',
  '<artifactId>',
  'version',
];

// A reader that throws makes its file count as unread, which would silently excuse every claim about it.
test('the readers that need no well-formed file take any text', () => {
  const text = fc.array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ maxLength: 3 })), {
    maxLength: 80,
    size: 'max',
  });
  fc.assert(
    fc.property(text, (pieces) => {
      for (const path of LINE_BASED) expect(declarationsIn(path, pieces.join(''))).not.toBeNull();
    }),
    PROPERTY,
  );
});

test('a JSON manifest of any shape is read', () => {
  const manifest = fc.dictionary(
    fc.constantFrom('name', 'dependencies', 'overrides', 'require', 'pnpm'),
    fc.jsonValue(),
  );
  fc.assert(
    fc.property(manifest, fc.constantFrom('package.json', 'composer.json'), (value, path) => {
      expect(declarationsIn(path, JSON.stringify(value))).not.toBeNull();
    }),
    PROPERTY,
  );
});
