import { type ChangedFile, removedLines } from '../../../model/change.js';

/** Something that others may rely on, in a removed line. */
export interface PublicName {
  what: 'export' | 'flag' | 'route';
  name: string;
  file: ChangedFile;
  line: number;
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
    /(?:@\w+|\b(?:app|router|server|mux))\.(?:get|post|put|patch|delete|route|HandleFunc)\(["'](\/[^"']+)["']/i,
  ],
  ['route', ANY, /(?:@(?:Get|Post|Put|Patch|Delete)Mapping|\.Map(?:Get|Post|Put|Patch|Delete))\("(\/[^"]+)"/],
  [
    'export',
    /\.[cm]?[jt]sx?$/,
    /^export (?:async |abstract )?(?:function\*?|const|let|class|enum|interface|type) ([\w$]+)/,
  ],
  ['export', /\.[cm]?[jt]sx?$/, /^(?:export (?:type )?|module\.exports = )\{([^}]+)\}/],
  ['export', /\.[cm]?js$/, /^(?:module\.)?exports\.([\w$]+) =/],
  ['export', /\.py$/, /^(?:async )?(?:def|class) ([A-Za-z]\w*)/],
  ['export', /__init__\.py$/, /^from \.[\w.]* import ([\w, ]+)$/],
  ['export', /\.go$/, /^(?:func|type|const|var) ([A-Z]\w*)/],
  ['export', /\.rs$/, /^pub (?:async )?(?:fn|struct|enum|trait|type|const|mod) (\w+)/],
  ['export', /\.(?:java|cs)$/, /^\s*public (?!override)(?:[\w<>[\],.?]+ )+(\w+)(?:\(| ?\{?$)/],
];

/** The exports, flags and routes that the removed lines of a file declare. */
export function publicNamesIn(file: ChangedFile): PublicName[] {
  const forms = FORMS.filter(([, files]) => files.test(file.path));
  return removedLines(file).flatMap(({ line, text }) =>
    forms.flatMap(([what, , pattern]) => {
      const names = pattern.exec(text.slice(0, MAX_LINE_LENGTH))?.[1]?.split(',') ?? [];
      return names
        .flatMap(
          (entry) =>
            /[^\s:]+$/.exec(what === 'route' ? '' : entry.replace(/:.*/, '').trim())?.[0] ??
            (what === 'route' ? entry : []),
        )
        .map((name) => ({ what, name, file, line }));
    }),
  );
}
