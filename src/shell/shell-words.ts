const TOKEN = /(\d?>&\d|[\d&]?>>?|<)|(&&|\|\|?|[;&\n()])|((?:"[^"]*"|'[^']*'|[^\s"'&|;<>()])+)/g;
const QUOTED = /"([^"]*)"|'([^']*)'/g;

/** No real command is longer, and the rest of such a line is not read. */
const LONGEST_LINE = 8000;

/** The simple commands of a shell line or script, as words without quotes, comments and redirections. */
export function simpleCommands(line: string): string[][] {
  const commands: string[][] = [[]];
  let skipping: 'target' | 'comment' | null = null;
  const joined = line.slice(0, LONGEST_LINE).replace(/\\\r?\n/g, ' ');
  for (const [, redirection, separator, word] of joined.matchAll(TOKEN)) {
    if (skipping === 'comment' && separator !== '\n') continue;
    if (word === undefined) {
      skipping = redirection !== undefined && !redirection.includes('>&') ? 'target' : null;
      if (separator !== undefined) commands.push([]);
    } else if (word.startsWith('#')) {
      skipping = 'comment';
    } else if (skipping === 'target') {
      skipping = null;
    } else {
      commands.at(-1)?.push(word.replace(QUOTED, '$1$2'));
    }
  }
  return commands.filter((words) => words.length > 0);
}
