// biome-ignore-all lint/suspicious/noControlCharactersInRegex: terminal escapes are made of control characters.

const ESCAPE_SEQUENCE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[()][0-B]|[=>78])/g;

/** `gh run view --log` writes the escape character as these two. */
const SPELLED_ESCAPE = /\^\[(?=\[[\d;?]*[A-Za-z]|\(B|\]8;)/g;

/** A carriage return, or a move to the first column: what follows is written over what came before. */
const OVERWRITE = /\r|\x1b\[[01]?G/;

/** The time that Actions or Jenkins puts on each line. */
const STAMP = /^\uFEFF?\[?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z\]?(?: |$)/;

/** The job and the step, which `gh run view --log` puts before that. */
const COLUMNS = /^[^\t]+\t[^\t]+\t(?=\uFEFF?\d{4}-\d\d-\d\dT)/;

/** A line as a terminal would show it, without its time stamp. */
export function cleanLine(raw: string): string {
  const line = (raw.includes('\t') ? raw.replace(COLUMNS, '') : raw).replace(STAMP, '').replace(SPELLED_ESCAPE, '\x1b');
  if (!/[\x1b\r\uFEFF]/.test(line)) return line.trimEnd();
  const layers = line.split(OVERWRITE).map((layer) =>
    layer
      .replace(ESCAPE_SEQUENCE, '')
      .replace(/^\uFEFF/, '')
      .trimEnd(),
  );
  return layers.findLast((layer) => layer !== '') ?? '';
}
