import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import formats from 'ajv-formats';

const extract = new URL('../../fixtures/github/request-schemas.json', import.meta.url);
const schemas: Record<string, { properties: object }> = JSON.parse(readFileSync(extract, 'utf8')).schemas;
const ajv = formats.default(new Ajv({ strict: false }));
const queryAjv = formats.default(new Ajv({ strict: false, coerceTypes: true }));

interface Written {
  body?: string;
  description?: string;
  output?: {
    summary?: string;
    text?: string;
    annotations?: { title?: string; message: string; start_line: number; end_line: number }[];
  };
}

/** What GitHub enforces although its schemas do not say so. */
function brokenLimit({ body = '', description = '', output = {} }: Written): string | null {
  const bytes = (text = '') => Buffer.byteLength(text);
  if (body.length > 65_536) return 'Body is too long (maximum is 65536 characters)';
  if (description.length > 140) return 'description is too long (maximum is 140 characters)';
  if (/[\u{10000}-\u{10FFFF}]/u.test(description)) return "description doesn't accept 4-byte Unicode";
  if (bytes(output.summary) > 65_535 || bytes(output.text) > 65_535) return 'Only 65535 bytes are allowed';
  for (const { title = '', message, start_line, end_line } of output.annotations ?? []) {
    if (title.length > 255 || bytes(message) > 65_536) return 'An annotation is too long';
    if (start_line < 1 || end_line < start_line) return 'An annotation has no valid lines';
  }
  return null;
}

/** Why GitHub would refuse this body or query, if it would. Stricter in one way: it would ignore a misspelt field. */
export function objection(route: string, body: unknown, query: URLSearchParams): string | null {
  const schema = schemas[route];
  if (schema === undefined) return null;
  const [checker, fields] = route.startsWith('GET ') ? [queryAjv, Object.fromEntries(query)] : [ajv, body];
  if (!checker.validate(schema, fields)) return checker.errorsText();
  const unknown = Object.keys(fields as object).find((key) => !(key in schema.properties));
  return unknown ? `Unknown field ${unknown}` : brokenLimit(fields as Written);
}
