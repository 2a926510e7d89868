import { withoutComments } from '../../../syntax/index.js';

/** Something that others may rely on. */
export interface PublicName {
  what: 'export' | 'flag' | 'route';
  name: string;
}

const MAX_LINE_LENGTH = 400;
const ANY = /./;

/** The first group holds one name, or a list of them. */
const FORMS: readonly (readonly [what: PublicName['what'], files: RegExp, line: RegExp])[] = [
  [
    'flag',
    ANY,
    /\b(?:add_argument|add_option|option|addOption|Option|on)\((?:["']-\w["'], ?)?["'](?:-\w, ?)?(--[\w-]+)/,
  ],
  ['flag', /\.go$/, /\b(?:flag|Flags\(\))\.(?:String|Bool|Int|Duration|Float)\w*\((?:&[\w.]+, )?"([\w-]+)"/],
  [
    'route',
    ANY,
    /(?:@\w+|\b(?:app|router|server|mux))\.(?:get|post|put|patch|delete|route|HandleFunc)\(["'](\/[^"'\n]+)["']/i,
  ],
  ['route', ANY, /(?:@(?:Get|Post|Put|Patch|Delete)Mapping|\.Map(?:Get|Post|Put|Patch|Delete))\("(\/[^"\n]+)"/],
  [
    'export',
    /\.[cm]?[jt]sx?$/,
    /^export (?:async |abstract )?(?:function\*?|const|let|class|enum|interface|type) ([\w$]+)/,
  ],
  ['export', /\.[cm]?[jt]sx?$/, /^(?:export (?:type )?|module\.exports = )\{([^{}]{1,20000})\}/],
  ['export', /\.[cm]?js$/, /^(?:module\.)?exports\.([\w$]+) =/],
  ['export', /\.py$/, /^(?:async )?(?:def|class) ([A-Za-z]\w*)/],
  ['export', /__init__\.py$/, /^from \.[\w.]* import \(?((?<=\()[^)]{1,20000}|[\w, ]+$)/],
  ['export', /\.go$/, /^(?:func|type|const|var) ([A-Z]\w*)/],
  ['export', /\.rs$/, /^pub (?:async )?(?:fn|struct|enum|trait|type|const|mod) (\w+)/],
  ['export', /\.(?:java|cs)$/, /^[ \t]*public (?!override)(?:[\w<>[\],.?]+ )+(\w+)(?:\(| ?\{?$)/],
];

/** Of `a`, `a as b` and `a: b`, the name that is seen from outside. */
function namesIn(list: string): string[] {
  return list.split(',').flatMap((entry) => /[\w$]+$/.exec(entry.replace(/[:(].*/s, '').trim())?.[0] ?? []);
}

/** The exports, flags and routes that a file declares. */
export function publicNamesIn(path: string, text: string): PublicName[] {
  const code = withoutComments(path, text)
    .map((line) => line.slice(0, MAX_LINE_LENGTH))
    .join('\n');
  return FORMS.filter(([, files]) => files.test(path)).flatMap(([what, , { source, flags }]) =>
    [...code.matchAll(new RegExp(source, `${flags}gm`))].flatMap(([, found = '']) =>
      (what === 'export' ? namesIn(found) : [found]).map((name) => ({ what, name })),
    ),
  );
}
