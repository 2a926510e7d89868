/** The languages whose files are parsed in contract mode. `javascript` includes TypeScript. */
export type ScriptLanguage = 'javascript' | 'json' | 'python' | 'shell' | 'yaml';

const SIGNS: readonly { language: ScriptLanguage; name: RegExp; program?: RegExp }[] = [
  { language: 'javascript', name: /\.(?:[cm]?[jt]s|[jt]sx)$/i, program: /[/ ]node\b/ },
  { language: 'python', name: /\.py[iw]?$/i, program: /[/ ]python(?:3[.\d]*)?(?:\s|$)/ },
  { language: 'shell', name: /\.(?:sh|bash)$/i, program: /[/ ](?:ba|da)?sh\b/ },
  { language: 'json', name: /\.jsonc?$/i },
  { language: 'yaml', name: /\.ya?ml$/i },
];

export function hasExtension(path: string): boolean {
  return /[^/]\.[^./]+$/.test(path.slice(-40));
}

/** By the file's extension, or without one by its `#!` line. */
export function scriptLanguage(path: string, text: string = ''): ScriptLanguage | null {
  const shebang = hasExtension(path) ? '' : (/^#!.{0,200}/.exec(text)?.[0] ?? '');
  return SIGNS.find(({ name, program }) => name.test(path) || program?.test(shebang))?.language ?? null;
}
