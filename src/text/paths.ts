const MAX_ALTERNATIVES = 256;

const INNERMOST_BRACES = /\{([^{}]*)\}/;
const CHARACTER_CLASS = /\[([^[\]/]{1,12})\]/;

/** The form in which two spellings of a name are equal, whatever their letter case or accent encoding. */
export function folded(text: string): string {
  return text.normalize('NFC').toLowerCase();
}

/** Forward slashes, and no `./` in front. */
export function tidied(written: string): string {
  const segments = written.trim().replaceAll('\\', '/').split('/');
  return segments.filter((part, index) => part !== '.' && (part !== '' || index === 0)).join('/');
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Empty for a file at the root. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}

/** Without the last extension. A leading dot belongs to the name. */
export function withoutExtension(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') + 1 ? path.slice(0, dot) : path;
}

function expanded(written: string, group: RegExp, choicesIn: (inside: string) => string[]): string[] {
  const done = new Set<string>();
  const open = [written];
  // Each group multiplies the alternatives, so the steps are counted, not the results.
  for (let steps = 0; steps < 2 * MAX_ALTERNATIVES; steps += 1) {
    const text = open.shift();
    if (text === undefined) return [...done];
    const found = group.exec(text);
    if (found === null) {
      done.add(text);
      continue;
    }
    const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
    open.push(...choicesIn(found[1] ?? '').map((choice) => before + choice + after));
  }
  return [];
}

function charactersIn(characterClass: string): string[] {
  const spelled = characterClass.replace(/(\w)-(\w)/g, (_, first: string, last: string) => {
    const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
    return String.fromCharCode(...Array.from({ length: Math.max(to - from + 1, 0) }, (_, step) => from + step));
  });
  return [...spelled];
}

/** `src/{a,b}.ts` as two paths. Empty if there are too many to be meant as a list. */
export function braceAlternatives(written: string): string[] {
  return expanded(written, INNERMOST_BRACES, (inside) => inside.split(',').map((choice) => choice.trim()));
}

/** `*.[jt]s` as two globs. Empty if there are too many. */
export function classAlternatives(written: string): string[] {
  return expanded(written, CHARACTER_CLASS, charactersIn);
}
