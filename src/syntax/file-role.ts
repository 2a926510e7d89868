import { anyOf } from '../text/any-of.js';

export type FileRole = 'source' | 'test' | 'docs' | 'manifest' | 'lock' | 'ci' | 'config' | 'generated' | 'asset';

interface Convention {
  role: FileRole;
  /** Matched against the file's name. */
  names?: readonly RegExp[];
  /** Matched against the folders, written as `/a/b/`. */
  folders?: readonly RegExp[];
}

const CODE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kts?|cs|rb|php|swift|exs?|dart|scala|lua|c|cc|cpp|h|sh|vue|svelte)$/;

/** The environment or the command that is called "test". */
const NAMESAKE = /\/(?:environments|commands)\/test\.[a-z]{2,3}$/;

/** The first that matches decides. */
const CONVENTIONS: readonly Convention[] = [
  {
    role: 'generated',
    folders: [/\/(?:node_modules|__pycache__|__generated__|\.next|\.yarn|Pods)\//, /^\/(?:vendor|third[-_]party)\//],
  },
  { role: 'test', folders: [/\/(?:__fixtures__|__snapshots__|testdata|(?:tests?|spec|__tests__)\/fixtures)\//] },
  {
    role: 'lock',
    names: [
      /\.(?:lock|lockb|lockfile)$|[-.]lock\.(?:json|yaml|hcl|toml)$/,
      /^(?:npm-shrinkwrap\.json|go\.(?:work\.)?sum|Package\.resolved)$/,
    ],
  },
  {
    role: 'manifest',
    names: [
      /^(?:package|composer|deno|jsr|bower|vcpkg)\.jsonc?$|^(?:pnpm-workspace|pubspec|environment)\.ya?ml$/,
      anyOf(
        /^(?:pyproject\.toml|setup\.(?:py|cfg)|Pipfile)$/,
        /^(?:(?:[\w.-]*[-_.])?(?:requirements|constraints)[\w.-]*\.(?:txt|in))$/,
      ),
      /^(?:go\.(?:mod|work)|Cargo\.toml|Gemfile|Podfile|mix\.exs|Package\.swift|pom\.xml|build\.sbt|conanfile\.\w+)$/,
      /^(?:(?:build|settings)\.gradle(?:\.kts)?|packages\.config|Directory\.(?:Packages|Build)\.props)$/,
      /\.(?:gemspec|podspec|[cf]sproj|vbproj|nuspec|cabal|rockspec|versions\.toml)$/,
    ],
  },
  {
    role: 'ci',
    folders: [/^\/\.(?:github|gitea|forgejo)\/(?:workflows|actions)\//, /^\/\.(?:circleci|buildkite|woodpecker|ci)\//],
    names: [
      /^\.(?:gitlab-ci|travis|drone|cirrus|woodpecker)\.ya?ml$|^Jenkinsfile/,
      /^\.?(?:azure-pipelines[\w.-]*|bitbucket-pipelines|appveyor|cloudbuild)\.ya?ml$/,
    ],
  },
  {
    role: 'generated',
    folders: [/\/(?:dist|generated)\//],
    names: [
      anyOf(
        /\.(?:min\.(?:js|css)|(?:js|css)\.map|pb\.\w+|g\.(?:cs|dart)|[Dd]esigner\.cs)$/,
        /[._](?:generated|gen|pb2\w*)\.\w+$/,
      ),
    ],
  },
  { role: 'docs', names: [/^(?:README|CHANGELOG|CONTRIBUTING|AGENTS|CLAUDE|SKILL)\b.*\.(?:mdx?|rst|txt)$/i] },
  {
    role: 'test',
    folders: [
      /\/(?:tests?|testing|testsuite|__tests?__|__mocks__|e2e|cypress|step_definitions)\//i,
      /\/(?:unit|integration|e2e|functional|acceptance|smoke|system|ui)[-_]?tests?\/|[-_.](?:tests|e2e)_*\//i,
      /\/test[-_]?(?:utils?|helpers?|support|fixtures|data|suites?|cases)\//i,
      /\/src\/\w+Test\/|\w(?:\.Test|Tests|\.Specs)\//,
    ],
    names: [
      /^[^.].*(?:[._-]test|[._](?:e2e-)?spec|\.e2e|\.cy|\.test-(?:d|utils?|helpers?))\.[cm]?[jt]sx?$/,
      /^tests?(?:[-_.][\w.-]+)?\.[cm]?[jt]sx?$/,
      /^(?:test_.*|tests?|conftest)\.py$|^test_.*\.(?:rb|c|cc|cpp|sh|lua|R)$|^(?:tests\.rs|tests?\.sh)$/,
      anyOf(
        /_(?:tests?|spec|unittest)\.(?:py|go|rs|rb|exs|dart|lua|c|cc|cpp|sh|php|clj|zig)$/,
        /\.(?:test|spec)\.(?:sh|py|lua)$/,
      ),
      anyOf(
        /(?:[a-z\d](?:Tests?|TestCase|IT)|[A-Z]Tests?)\.(?:java|kt|scala|groovy|cs|fs|vb|php|swift|m)$/,
        /Spec\.(?:scala|groovy)$/,
      ),
      /\.(?:bats|feature|snap|Tests\.ps1)$/,
    ],
  },
  {
    role: 'docs',
    names: [
      /\.(?:md|mdx|mdc|markdown|rst|adoc|asciidoc|rdoc|org|tex|[1-8])$/i,
      /^(?:README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CHANGELOG|CHANGES|HISTORY|CONTRIBUTORS)(?:[-_][A-Z\d.]+)?(?:\.txt)?$/,
    ],
  },
  // Outside Ruby and Jasmine, a folder of this name as often holds a specification or the code that models one.
  { role: 'test', folders: [/^(?!.*\/(?:src|lib|docs?)\/).*\/spec\//] },
  {
    role: 'asset',
    names: [
      /\.(?:png|jpe?g|gif|svg|ico|icns|webp|avif|bmp|psd|pdf|mp[34]|wav|ogg|webm|mov|woff2?|[ot]tf|eot)$/i,
      /\.(?:zip|gz|tgz|jar|wasm|bin|dll|so|exe|csv|tsv|parquet|xlsx?|docx?|pptx?)$/i,
    ],
  },
  {
    role: 'config',
    names: [
      /^\.|\.(?:jsonc?|json5|ya?ml|toml|ini|cfg|conf|env|properties|xml|plist|props|targets|slnx?|runsettings|dist)$/,
      anyOf(
        /\.(?:config|conf|workspace)\.[cm]?[jt]s$/,
        /^(?:Dockerfile|Containerfile|docker-compose)/,
        /\.(?:dockerfile|mk|cmake)$/,
      ),
      /^(?:(?:GNUm|M|m)akefile|[Jj]ustfile|Rakefile|Procfile|Brewfile|CODEOWNERS|CMakeLists\.txt|noxfile\.py)$/,
    ],
  },
];

/** No convention needs more of a name than this, and the bound keeps the patterns cheap. */
const MAX_NAME = 255;

function roleByConvention(path: string): FileRole {
  const slash = path.lastIndexOf('/');
  const name = path.slice(slash + 1).slice(-MAX_NAME);
  const folder = `/${path.slice(0, slash + 1)}`;
  if (NAMESAKE.test(folder.slice(-MAX_NAME) + name)) return 'source';
  const role = CONVENTIONS.find(
    ({ names, folders }) => names?.some((one) => one.test(name)) || folders?.some((one) => one.test(folder)),
  )?.role;
  if (role !== undefined && role !== 'asset') return role;
  return /\/(?:docs?|documentation)\//i.test(folder) && !CODE.test(name) ? 'docs' : (role ?? 'source');
}

/** Many checks ask about each changed file, and an answer takes some forty patterns. */
const known = new Map<string, FileRole>();

/** What a file is for, going by its path alone. A test's helpers and fixtures are `test` too. */
export function fileRole(path: string): FileRole {
  const role = known.get(path) ?? roleByConvention(path);
  known.set(path, role);
  return role;
}
