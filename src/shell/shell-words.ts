/** One program or keyword of a shell line, with its arguments. */
export interface SimpleCommand {
  /** Without quotes and redirections. */
  words: string[];
  /** What joins it to the next command. A line break is `;`. */
  joint: string;
  /** The file that its standard output goes to. */
  output: string | null;
}

const TOKEN = /(\d?>&\d|[\d&]?>>?|<+)|(&&|\|[|&]?|[;&\n()])|((?:"[^"]*"|'[^']*'|[^\s"'&|;<>()])+)/g;
const QUOTED = /"([^"]*)"|'([^']*)'/g;
const HERE_DOCUMENT = /<<-? ?['"]?(\w+)['"]?(.*)\n[\s\S]*?^\s*\1$/gm;
const TO_FILE = /^[1&]?>>?$/;

/** No real command is longer, and the rest of such a line is not read. */
const LONGEST_LINE = 8000;

/** The simple commands of a shell line or script, without comments and here-documents. */
export function simpleCommands(line: string): SimpleCommand[] {
  const commands: SimpleCommand[] = [];
  let open: SimpleCommand | null = null;
  let redirection: string | null = null;
  let isInComment = false;
  const script = line
    .slice(0, LONGEST_LINE)
    .replace(/\\\r?\n/g, ' ')
    .replace(HERE_DOCUMENT, '$2');
  for (const [, arrow, separator, word] of script.matchAll(TOKEN)) {
    isInComment = (isInComment && separator !== '\n') || Boolean(word?.startsWith('#'));
    if (isInComment) continue;
    const text = word?.replace(QUOTED, '$1$2');
    if (separator !== undefined) {
      const last = commands.at(-1);
      // After a bracket, the operator that follows it joins the command.
      if (last?.joint === ';' && !'();\n'.includes(separator)) last.joint = separator === '|&' ? '|' : separator;
      open = null;
    } else if (text !== undefined && redirection !== null) {
      if (open !== null && TO_FILE.test(redirection)) open.output = text;
    } else if (text !== undefined) {
      open ??= { words: [], joint: ';', output: null };
      if (open.words.push(text) === 1) commands.push(open);
    }
    redirection = arrow === undefined || arrow.includes('>&') ? null : arrow;
  }
  return commands;
}
