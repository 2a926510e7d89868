import { SaxesParser } from 'saxes';
import { caseList, detached } from '../case-list.js';
import { MAX_LINE_LENGTH, refuseDeepNesting } from '../limits.js';
import { type DocumentReader, type Input, parsedRun } from '../reading.js';
import type { XmlDialect, XmlVisitor } from './dialect.js';
import { junit } from './junit.js';
import { nunit } from './nunit.js';
import { trx } from './trx.js';
import { xunit } from './xunit.js';

const DIALECTS: readonly XmlDialect[] = [junit, trx, nunit, xunit];

const ROOT = new RegExp(`<(?:\\w+:)?(?:${DIALECTS.flatMap(({ roots }) => roots).join('|')})(?:[\\s/>]|$)`);

/** Faults that runners commit and that hide no element. Entities beyond XML's own five are left as they stand. */
const HARMLESS = /disallowed character\.|undefined entity|malformed character entity|XML declaration|"\]\]>"|comment/;

/** saxes gathers a CDATA section, comment or attribute whole, and has no setting that limits this. */
function dropLongText(parser: SaxesParser): void {
  const gathering = parser as unknown as { text: string };
  if (gathering.text.length > MAX_LINE_LENGTH) gathering.text = detached(gathering.text);
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** Null unless a test report begins in `head`. No entity is expanded and no other file is opened. */
export function openXml(head: string, { source, allowance }: Input): DocumentReader | null {
  const isLongProlog = head.length > MAX_LINE_LENGTH && /<!DOCTYPE\s+test/i.test(head);
  if (!ROOT.test(head) && !isLongProlog) return null;
  const parser = new SaxesParser();
  const cases = caseList(allowance);
  let dialect: XmlDialect | undefined;
  let visitor: XmlVisitor | undefined;
  let depth = 0;
  let text = '';
  let written = 0;
  let endsAt: number | null = null;
  let isDamaged = false;
  let isWrapped = false;

  const onText = (more: string): void => {
    if (text.length < MAX_LINE_LENGTH) text += more;
  };
  parser.on('text', onText);
  parser.on('cdata', onText);
  parser.on('comment', (comment) => endsAt === null && visitor?.comment?.(comment));
  parser.on('error', (error) => {
    if (visitor && endsAt === null && !HARMLESS.test(error.message)) isDamaged = true;
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (endsAt !== null) return;
    depth += 1;
    refuseDeepNesting(depth, source);
    const tag = localName(name);
    if (visitor === undefined) isWrapped = depth > 1;
    dialect ??= DIALECTS.find(({ roots }) => roots.includes(tag));
    visitor ??= dialect?.visit(cases);
    visitor?.open(tag, attributes);
    text = '';
  });
  parser.on('closetag', ({ name }) => {
    if (endsAt !== null) return;
    visitor?.close(localName(name), text);
    text = '';
    depth -= 1;
    if (depth === 0) endsAt = parser.position;
  });

  return {
    write(piece) {
      parser.write(piece);
      dropLongText(parser);
      if (endsAt !== null) return piece.slice(endsAt - written);
      written += piece.length;
      return null;
    },
    end() {
      // PHPUnit's settings have test suites too, inside another element.
      if (isWrapped && cases.kept.length === 0) return null;
      const isCutOff = endsAt === null || isDamaged;
      const observed = visitor?.end() ?? (isCutOff ? { runner: 'junit' } : null);
      return (
        observed &&
        parsedRun(dialect === undefined || dialect === junit ? 'junit' : 'native', { ...observed, cases, isCutOff })
      );
    },
  };
}
