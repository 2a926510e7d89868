import { expect, it } from 'vitest';
import { declarationsIn } from '../../src/manifests/index.js';

const pom = (version: string) =>
  `<?xml version="1.0"?><project><name>S&oslash;ren</name><dependencies><dependency><artifactId>a</artifactId><version>${version}</version></dependency></dependencies></project>`;

it.each(['<![CDATA[1.2]]>', '\n  <!-- pinned -->\n  1.2\n', '1&#46;2'])('reads the version %j', (version) => {
  expect(declarationsIn('pom.xml', pom(version))).toMatchObject([{ name: 'a', version: '1.2' }]);
});

it('reads an element whose attribute holds a bracket', () => {
  const project = `<Project><PackageReference Condition="$(Level) > 7" Include="A" Version="2" /></Project>`;
  expect(declarationsIn('app.csproj', project)).toMatchObject([{ name: 'A', version: '2' }]);
});

it('takes a manifest that is cut off for no evidence', () => {
  expect(declarationsIn('pom.xml', pom('1.2').slice(0, -30))).toBeNull();
});
