import { openJson } from '../json/index.js';
import { MAX_LINE_LENGTH } from '../limits.js';
import type { DocumentReader, Input, ParsedRun } from '../reading.js';
import { openXml } from '../xml/index.js';
import { openSteps } from './actions.js';
import { cleanLine } from './clean-line.js';
import { readEpilogue } from './epilogue.js';

export interface LogReader {
  write(text: string): void;
  end(): ParsedRun[];
}

function openDocument(line: string, input: Input): DocumentReader | null {
  if (line.startsWith('<')) return openXml(line, input);
  return line.startsWith('{') ? openJson(line, input) : null;
}

/** Reads console output, and XML or JSON reports that were written into it. `before` is the report that it follows. */
export function openLog(input: Input, before: ParsedRun | null): LogReader {
  const steps = openSteps(input);

  let document: DocumentReader | null = null;
  let previous = '';
  /** The report that ended just before the line that is being read. */
  let ended = before;
  /** The start of the line that is being read. */
  let pending = '';
  let isPastLimit = false;

  function closeDocument(): void {
    ended = document?.end() ?? null;
    if (ended) steps.addReport(ended);
    document = null;
  }

  function toDocument(text: string): void {
    if (document !== null && document.write(text) !== null) closeDocument();
  }

  function readLine(raw: string, ending: string): void {
    const line = cleanLine(raw);
    const opening = previous === '{' ? `{${line}` : line;
    previous = line;
    if (ended !== null && line !== '') {
      readEpilogue(ended, line);
      ended = null;
    }
    // Every line is also read as console output, in case a report that a test printed never ends.
    steps.read(line);
    if (!steps.isInOutput()) return;
    const isInDocument = document !== null;
    document ??= openDocument(opening, input);
    toDocument((isInDocument ? line : opening) + ending);
  }

  function readPart(part: string, ending: string): void {
    if (isPastLimit) {
      toDocument(part + ending);
    } else if (ending !== '' || pending.length + part.length > MAX_LINE_LENGTH) {
      const line = pending + part;
      isPastLimit = line.length > MAX_LINE_LENGTH;
      pending = '';
      readLine(line.slice(0, MAX_LINE_LENGTH), isPastLimit ? '' : ending);
      if (isPastLimit) toDocument(line.slice(MAX_LINE_LENGTH) + ending);
    } else {
      pending += part;
    }
    if (ending !== '') isPastLimit = false;
  }

  return {
    write(text) {
      const parts = text.split('\n');
      for (const [index, part] of parts.entries()) readPart(part, index < parts.length - 1 ? '\n' : '');
    },
    end() {
      if (pending.trim() !== '') readLine(pending, '');
      closeDocument();
      return steps.end();
    },
  };
}
