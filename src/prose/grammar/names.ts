import { squeezed } from '../../text/phrases.js';
import { unicodePattern } from '../../text/unicode-pattern.js';

export interface PathName {
  type: 'path';
  path: string;
  /** It has the extension or the name of a file. Otherwise it may be a folder, or no path at all. */
  isFile: boolean;
  lines: { first: number; last: number } | null;
  /** The test or symbol after `::`. */
  member: string | null;
}

export interface SymbolName {
  type: 'symbol';
  name: string;
  isCalled: boolean;
  /** No ordinary word or product is spelled like this. */
  isCodeLike: boolean;
}

export type Name = PathName | SymbolName | { type: 'command'; line: string };

const MAX_NAME_LENGTH = 400;

const EXTENSIONS = new Set(
  `ts tsx mts cts js jsx mjs cjs json jsonc json5 jsonl py pyi pyx ipynb go mod sum rs java kt kts scala groovy gradle
  cs csproj fs fsproj vb sln slnx props targets razor cshtml xaml rb rbs rake gemspec erb haml php swift m mm c h cc cpp
  hpp cxx cu ex exs heex erl hs ml clj lua dart zig nim jl r pl sh bash zsh fish nu bat cmd ps1 psm1 bats sql prisma
  graphql gql proto html htm css scss sass less vue svelte astro md mdx mdc rst adoc txt tex yml yaml toml ini cfg conf
  xml plist properties lock csv tsv svg png jpg jpeg gif ico webp pdf tf tfvars hcl nix kdl pkl cmake mk bzl bazel j2
  jinja jinja2 mustache handlebars gotmpl jsonnet hbs ejs tmpl tpl tera snap po pot resx sol wasm dockerfile example sample template patch pbxproj
  xcstrings bicep feature liquid twig wxml wxss webmanifest mmd puml editorconfig desktop nuspec ejs njk pug sbt cabal elm gd tscn glsl wgsl
  lean ino nsi fsx mli asmdef runsettings vcxproj slnf entitlements ndjson cff neon xlsx`.split(/\s+/),
);
const FILES_WITHOUT_EXTENSION =
  /^(?:Makefile|Dockerfile|Containerfile|Gemfile|Rakefile|Procfile|Justfile|justfile|Jenkinsfile|Pipfile|Podfile|Caddyfile|Vagrantfile|Brewfile|CODEOWNERS|LICENSE|README|CHANGELOG)$|^Dockerfile\.\w+$/;
const DOTFILE = /^\.(?:[\w-]*(?:ignore|rc|config|attributes|modules|keep|version|versions)|env(?:\.[\w.-]+)?)$/;
const PRODUCT =
  /^(?:node|next|nuxt|vue|react|nest|express|three|chart|d3|ember|angular|alpine|solid|moment|highlight|pdf|video|p5|discord|auth|day|scala|vis|anime|pixi|babylon|hls|transformers|tesseract)\.js$/i;
const USER_NAME = /^@[a-z\d_]+$/;
/** iMessage, gRPC. */
const BRAND = /^[a-z][A-Z][A-Za-z]*$/;
const NAME_OF_A_SPELLING = /^(?:camel|pascal|snake|screaming_snake|upper|lower)_?case$/i;
const MEMBER_OF_OBJECT =
  /^(?:res|req|response|request|resp|r|this|self|ctx|console|process|import\.meta|express|c)\.(?:json|html|txt|conf|config|lock|properties)$/;
const PATH_CHARACTERS = unicodePattern(String.raw`^(?:[A-Za-z]:(?=[\\/]))?[\p{L}\p{N}\p{M}_.@$+~*?\-/\\{},[\]() …]+$`);
const LETTER = unicodePattern(String.raw`\p{L}`);
const PLACE_IN_FILE = /(?:(?::L?|#L)(\d{1,7})(?:[-–]L?(\d{1,7})|:\d{1,4})?|(?:::?|#)([A-Za-z_][\w:.[\]-]*)(?:\(\))?)$/;

const DECLARATION_WORDS =
  /^(?:(?:pub|public|private|protected|internal|static|async|export|default|const|let|var|val|def|fn|fun|func|function|class|struct|enum|interface|type|trait) +)+/;
const IDENTIFIER = /^[@$:.<#]?[A-Za-z_$][\w$]*(?:(?:\.|::|#|->|-|:(?=[a-z]))[A-Za-z_$\d][\w$]*)*/;
const AFTER_IDENTIFIER = /^(?:$|[?!]?(?:$|[(<[:=])| *(?:=|\{|\/?>$|\())/;
const WITH_ARITY = /^[\w.?!]+\/\d$/;
const FLAG = /^--?[A-Za-z][\w-]*(?=$|[ =])/;
const ROUTE = /^(?:(?:GET|POST|PUT|PATCH|DELETE) +)?(\/[\w{}:<>[\]*./-]+)(?:\?\S*)?$/;
const CODE_LIKE = /_|^[^A-Z]*[a-z\d][A-Z][a-z]|^--|(?:[A-Z]+[a-z\d]+){3}|^[A-Z]{3,}[a-z]+[A-Z]|^@/;
const HUMPED = /^[A-Z][A-Za-z\d]*[a-z\d][A-Z][a-z]\w*$|^[A-Z]{2,}[a-z]{2}\w*$/;
const DOTTED = /^@?[A-Za-z_]\w+(?:(?:\.|::|#)[A-Za-z_]\w+)+$/;

function isFileName(path: string): boolean {
  const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  if (FILES_WITHOUT_EXTENSION.test(name) || DOTFILE.test(name)) return true;
  const dot = name.lastIndexOf('.');
  const extension = name.slice(dot + 1).replace(/^\{|[,}].*$/g, '');
  if (dot < 1 || !EXTENSIONS.has(/^(?:R|MD|TXT|RST)$/.test(extension) ? extension.toLowerCase() : extension))
    return false;
  return (
    name !== path || !(PRODUCT.test(name) || MEMBER_OF_OBJECT.test(name) || /^(?:org|com|io|net)\.\w+\./.test(name))
  );
}

/** `docs/user guide.md` is one path; `cat docs/guide.md` and `a.ts b.ts` are not. */
function isOneSpacedPath(path: string): boolean {
  const words = path.replace(/, /g, ',').split(' ');
  if (words.length === 1) return true;
  if (words.length > 6 || words.slice(0, -1).some(isFileName) || words.some((word) => /^-\S/.test(word))) return false;
  return isFileName(path) && (/[^.][\\/]|^[^a-z.]/.test(words[0] ?? '') || !/^[a-z\d-]+$/.test(words[0] ?? ''));
}

function pathName(written: string): PathName | null {
  const place = PLACE_IN_FILE.exec(written);
  const path = place ? written.slice(0, place.index) : written;
  if (path.startsWith('@/') || !PATH_CHARACTERS(path).test(path) || !LETTER(path).test(path) || !isOneSpacedPath(path))
    return null;
  const isFile = isFileName(path);
  if (!isFile && (place !== null || !/[\\/]|^\.[a-z][a-z-]{5,}$/.test(path) || /^[@/]|\(\)/.test(path))) return null;
  const [, first, last = first, member = null] = place ?? [];
  return { type: 'path', path, isFile, lines: first ? { first: Number(first), last: Number(last) } : null, member };
}

function symbolName(name: string, isCalled: boolean): SymbolName {
  return { type: 'symbol', name, isCalled, isCodeLike: isCalled || CODE_LIKE.test(name) };
}

/** What stands between backticks. */
export function nameInCode(span: string): Name | null {
  if (span.length > MAX_NAME_LENGTH) return null;
  // Hard wrapping breaks a long path after a slash or a hyphen.
  const text = squeezed(span.replace(/(?<=\w[/-])\n */g, ''));
  const route = ROUTE.exec(text)?.[1];
  if (route && (route !== text || !isFileName(route))) return symbolName(route, false);
  const path = pathName(text);
  if (path && !WITH_ARITY.test(text)) return path;
  const flag = FLAG.exec(text)?.[0];
  if (flag) return symbolName(flag, false);
  const declared = text.replace(DECLARATION_WORDS, '').replace(/\/\d$/, '()');
  const identifier = IDENTIFIER.exec(declared)?.[0];
  const rest = declared.slice(identifier?.length ?? 0);
  if (identifier && AFTER_IDENTIFIER.test(rest) && !/^[A-Z_]+=\S* \w/.test(text)) {
    const ending = /^[?!](?=$|\()/.exec(rest)?.[0] ?? '';
    return symbolName(identifier.replace(/^[<:.#]/, '') + ending, /^[?!]?\(/.test(rest));
  }
  return /^(?:\$ )?[\w./=-]+ \S/.test(text) ? { type: 'command', line: text.replace(/^\$ /, '') } : null;
}

/** A word of running text, which is a name only if its spelling says so. */
export function nameInProse(word: string): Name | null {
  if (word.length > MAX_NAME_LENGTH || (/^[A-Z]?[a-z]*$/.test(word) && !FILES_WITHOUT_EXTENSION.test(word)))
    return null;
  const path = pathName(word);
  if (path)
    return path.isFile ||
      /^\.|\/$|\*|^[a-z\d_-]+(?:\/[a-z\d_-]+){2,}$|^(?:src|lib|docs|tests?|apps?|packages)\//.test(word)
      ? path
      : null;
  if (/^\/[a-z][\w{}:/-]*\/[\w{}:-]+$/.test(word) || /^--[a-z]/.test(word)) return nameInCode(word);
  const isCalled = word.endsWith('()');
  const name = (isCalled ? word.slice(0, -2) : word).replace(/=.*/, '');
  if (
    IDENTIFIER.exec(name)?.[0] !== name ||
    PRODUCT.test(name) ||
    USER_NAME.test(word) ||
    (BRAND.test(name) && !isCalled) ||
    NAME_OF_A_SPELLING.test(name)
  )
    return null;
  const isName = isCalled || DOTTED.test(name) || (!name.includes('-') && (CODE_LIKE.test(name) || HUMPED.test(name)));
  return isName ? symbolName(name, isCalled) : null;
}
