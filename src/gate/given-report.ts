import { createReadStream, existsSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ReportText } from '../model/report.js';
import type { Settings } from '../model/settings.js';
import { CannotRunError } from '../text/errors.js';
import { code } from '../text/phrases.js';
import { decodeReport, pathWithin, refuseLongReport, reportPaths } from './report-file.js';

async function readStream(stream: NodeJS.ReadableStream, name: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    refuseLongReport(size, name);
    chunks.push(Buffer.from(chunk));
  }
  return Buffer.concat(chunks);
}

/** The report that `--report` names: standard input, or a file from here or from the repository's root. */
export async function readGivenReport(given: string, root: string | null, settings: Settings): Promise<ReportText> {
  if (given === '-') {
    const name = 'Standard input';
    return { origin: 'text', path: null, text: decodeReport(await readStream(process.stdin, name), name) };
  }
  const name = code(given);
  const file = [resolve(given), resolve(root ?? '', given)].find((candidate) => existsSync(candidate));
  if (file === undefined)
    throw new CannotRunError(`There is no report at ${name}. Give a file, or - for standard input.`);
  const stats = statSync(file);
  if (stats.isDirectory()) throw new CannotRunError(`${name} is a folder. Give the report's file with --report.`);
  // A pipe, as from the shell's `<(...)`, has neither a size nor a place in the repository.
  if (!stats.isFile()) {
    return { origin: 'text', path: null, text: decodeReport(await readStream(createReadStream(file), name), name) };
  }
  refuseLongReport(stats.size, name);
  const path = root === null ? null : pathWithin(root, file);
  const origin = path !== null && reportPaths(settings).includes(path) ? 'report-file' : 'text';
  return { origin, path, text: decodeReport(readFileSync(file), name) };
}
