import { describe, expect, test } from 'vitest';
import { edit, judged, verdictOf } from '../checks/support/in-memory.js';

/** In each text, `«…»` is the package's declaration and `#.#` the start of its version. */
const MANIFESTS: [path: string, name: string, text: string][] = [
  ['package.json', 'lodash', '{"dependencies": {«"lodash": "#.#.0",» "zod": "3.0.0"}}'],
  ['web/package.json', '@types/node', '{"devDependencies": {«"@types/node": "^#.#.0",» "zod": "3.0.0"}}'],
  ['pnpm-workspace.yaml', 'react', 'catalog:\n«  react: ^#.#.0»\n  zod: 3.0.0'],
  ['requirements.txt', 'Flask_Login', 'six\n«flask-login[all]==#.#.0 ; python_version > "3.8"  # why»'],
  ['requirements/dev.in', 'pytest', '-r base.in\nsix\n«pytest==#.#.0 \\»'],
  ['pyproject.toml', 'httpx', '[project]\nname = "shop"\ndependencies = [«"httpx>=#.#.0,<9",» "six"]'],
  ['pyproject.toml', 'ruff', '[dependency-groups]\nlint = [«"ruff==#.#.0",» "six"]'],
  ['pyproject.toml', 'rich', '[tool.poetry.group.cli.dependencies]\nsix = "*"\n«rich = { version = "^#.#.0" }»'],
  ['Pipfile', 'django', '[packages]\nsix = "*"\n«django = "==#.#.0"»'],
  ['setup.py', 'click', 'setup(\n  install_requires=[\n    «"click[x]>=#.#.0",»\n    "six"],\n  keywords=["click"])'],
  ['setup.cfg', 'attrs', '[options]\ninstall_requires =\n  six\n«  attrs>=#.#.0»\npackages = attrs'],
  ['environment.yml', 'numpy', 'dependencies:\n  - six\n«  - conda-forge::numpy=#.#.0»'],
  ['go.mod', 'cobra', 'module shop\nrequire (\n\ta.io/b v0.1.0\n«\tgithub.com/spf13/cobra v#.#.0»\n)'],
  ['go.mod', 'golang.org/x/term', 'module shop\ngo 1.22\n«require golang.org/x/term v#.#.0»'],
  ['Cargo.toml', 'serde_json', '[dependencies]\nlog = "0.4"\n«serde_json = { version = "#.#.0" }»'],
  ['Cargo.toml', 'nix', '[dependencies]\nlog = "0.4"\n«[target.\'cfg(unix)\'.dependencies.nix]\nversion = "#.#.0"»'],
  [
    'pom.xml',
    'gson',
    '<project><properties><json.v>#.#.0</json.v></properties><dependencies><!-- <a> -->«<dependency>\n' +
      '<groupId>com.google</groupId><artifactId>gson</artifactId><version>${json.v}</version></dependency>»' +
      '</dependencies></project>',
  ],
  ['app/build.gradle.kts', 'okhttp', 'api("a.b:c:0.1")\n«implementation("com.squareup:okhttp:#.#.0")»'],
  ['build.gradle', 'guava', 'ext.v = \'#.#.0\'\n«implementation "com.google:guava:$v"»'],
  ['build.gradle', 'junit', "api 'a.b:c:0.1'\n«testImplementation group: 'org', name: 'junit', version: '#.#.0'»"],
  [
    'gradle/libs.versions.toml',
    'io.ktor:ktor-core',
    '[versions]\nweb = "#.#.0"\n[libraries]\n«core = { module = "io.ktor:ktor-core", version.ref = "web" }»',
  ],
  ['Gemfile', 'rails', "gem 'puma'\n«gem 'rails', '~> #.#.0', require: false»"],
  ['shop.gemspec', 'rake', 's.add_dependency "puma"\n«s.add_development_dependency("rake", ">= #.#.0")»'],
  [
    'Shop.csproj',
    'Serilog.Core',
    '<Project><PropertyGroup><A>b</A></PropertyGroup>«<PackageReference Include="Serilog.Core" Version="#.#.0" />»</Project>',
  ],
  [
    'Directory.Packages.props',
    'Polly',
    '<Project><PropertyGroup><V>#.#.0</V></PropertyGroup>«<PackageVersion Include="Polly" Version="$(V)"/>»</Project>',
  ],
  ['composer.json', 'monolog/monolog', '{"require": {«"monolog/monolog": "^#.#.0",» "php": ">=8"}}'],
  ['.github/workflows/ci.yml', 'actions/cache', 'steps:\n  - uses: a/b@v0\n«  - uses: actions/cache@v#.#.0»'],
  ['.github/workflows/ci.yml', 'setup-go', `steps:\n«  - uses: actions/setup-go@${'a1'.repeat(20)} # v#.#.0»`],
];

describe.each(MANIFESTS)('%s with %s', (path, subject, text) => {
  const at = (version: string) => text.replace(/[«»]/g, '').replace('#.#', version);
  const without = text.replace(/«[^»]*»/, '').replace('#.#', '1.2');
  const untouched = { base: { [path]: at('1.2') }, head: { 'notes.md': 'Notes' } };
  const bump = { kind: 'dependency', action: 'bumped', subject, from: '1.2.0', to: '2.5.0' } as const;

  test('verifies what was done', () => {
    expect(verdictOf(edit(path, without, at('1.2')), { kind: 'dependency', action: 'added', subject })).toBe(
      'verified',
    );
    expect(verdictOf(edit(path, at('1.2'), without), { kind: 'dependency', action: 'removed', subject })).toBe(
      'verified',
    );
    expect(judged(edit(path, at('1.2'), at('2.5')), bump)).toMatchObject({ verdict: 'verified', evidence: [{ path }] });
  });

  test('contradicts what was not', () => {
    expect(verdictOf(untouched, bump)).toBe('contradicted');
    expect(verdictOf(edit(path, at('1.2'), at('3.1')), bump)).toBe('contradicted');
    expect(verdictOf(untouched, { kind: 'dependency', action: 'removed', subject })).toBe('contradicted');
    expect(verdictOf(untouched, { kind: 'dependency', action: 'added', subject })).toBe('contradicted');
  });
});

describe.each([
  ['package-lock.json', '"node_modules/a/node_modules/tar": {\n"version": "#",\n"dependencies": {\n"b": "^9.9.9"'],
  ['yarn.lock', '"tar@^1.0.0", tar@^1.1.0:\n  version "#"'],
  ['yarn.lock', '"tar@npm:^1.0.0":\n  version: #'],
  ['yarn.lock', 'tar@1.x:\n  version "#"'],
  ['pnpm-lock.yaml', 'packages:\n  tar@#:\n    resolution: {}'],
  ['bun.lock', '"tar": ["tar@#", "", {}],'],
  ['Cargo.lock', 'version = 4\n[[package]]\nname = "tar"\nversion = "#"'],
  ['Pipfile.lock', '"tar": {\n"hashes": [\n],\n"version": "==#"'],
  ['Gemfile.lock', 'GEM\n  specs:\n    tar (#)\n      zlib (>= 9.9.9)'],
  ['go.sum', 'example.com/tar v#/go.mod h1:abc='],
  ['composer.lock', '"name": "pear/tar",\n"version": "v#",'],
  ['packages.lock.json', '"Tar": {\n"type": "Transitive",\n"resolved": "#"'],
  ['gradle.lockfile', 'org.example:tar:#=runtimeClasspath'],
])('%s', (path, text) => {
  const sides = edit(path, text.replace('#', '1.2.0'), text.replace('#', '1.2.7'));
  const bumpTo = (to: string) => verdictOf(sides, { kind: 'dependency', action: 'bumped', subject: 'tar', to });

  test('settles the bump of a transitive package', () => {
    expect([bumpTo('1.2.7'), bumpTo('9.9.9')]).toEqual(['verified', 'contradicted']);
  });
});
