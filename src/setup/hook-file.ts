import { applyEdits, modify, type ParseError, parse, printParseErrorCode, visit } from 'jsonc-parser';
import * as z from 'zod/mini';
import type { HookCommand, Installation } from '../hook/agents/protocol.js';
import { CannotRunError } from '../text/errors.js';
import { code } from '../text/phrases.js';
import { lineEndOf } from './line-ends.js';

/** Time for the tests, the linter and a review, each of which has a limit of its own. */
const TIMEOUT_SECONDS = 1800;

const OUR_COMMAND = /claimcheck\S* hook\b/;

const fileSchema = z.looseObject({ hooks: z.nullish(z.record(z.string(), z.unknown())) });

function readHookFile(text: string, path: string): z.infer<typeof fileSchema> {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error !== undefined) {
    const line = text.slice(0, error.offset).split('\n').length;
    throw new CannotRunError(
      `${code(path)} is not valid JSON (${printParseErrorCode(error.error)} in line ${line}). Mend it. Nothing was written.`,
    );
  }
  const file = fileSchema.safeParse(value === undefined ? {} : value);
  if (file.success) return file.data;
  throw new CannotRunError(`${code(path)} and its \`hooks\` must be JSON objects. Mend it. Nothing was written.`);
}

/** An edit would go to the first of two like keys, and a reader takes the last. */
function refuseRepeatedKeys(text: string, path: string): void {
  const seen = new Set<string>();
  visit(text, {
    onObjectProperty(key, _offset, _length, _line, _column, parents) {
      const name = [...parents(), key].join('.');
      if (seen.has(name) && /^hooks(\.\w+)?$/.test(name))
        throw new CannotRunError(`${code(path)} has ${code(name)} twice. Join the two. Nothing was written.`);
      seen.add(name);
    },
  });
}

function ourCommandIn(value: unknown): string | undefined {
  if (typeof value === 'string') return OUR_COMMAND.test(value) ? value : undefined;
  return typeof value === 'object' && value !== null ? Object.values(value).map(ourCommandIn).find(Boolean) : undefined;
}

/** Adds our entry to each event that lacks one. Comments and all other entries stay. */
export function withHooks(text: string, installation: Installation, command: HookCommand): string {
  const file = readHookFile(text, installation.file);
  refuseRepeatedKeys(text, installation.file);
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const eol = lineEndOf(text);
  const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length, eol };
  let merged = text;
  const set = (path: (string | number)[], value: unknown): void => {
    merged = applyEdits(merged, modify(merged, path, value, { formattingOptions }));
  };

  for (const [key, value] of Object.entries(installation.header)) if (!(key in file)) set([key], value);
  if (!file.hooks) set(['hooks'], {});
  // A command that a person has tuned, with flags or a path, serves the other events too.
  const posix = ourCommandIn(file.hooks) ?? command.posix;
  for (const [event, entry] of Object.entries(installation.entries({ ...command, posix }, TIMEOUT_SECONDS))) {
    const entries = file.hooks?.[event] ?? null;
    if (entries !== null && !Array.isArray(entries)) {
      throw new CannotRunError(
        `In ${code(installation.file)}, \`hooks.${event}\` must be a list. Nothing was written.`,
      );
    }
    if (entries === null) set(['hooks', event], [entry]);
    else if (ourCommandIn(entries) === undefined) set(['hooks', event, -1], entry);
  }
  return text.trim() === '' ? merged.trim() + eol : merged;
}
