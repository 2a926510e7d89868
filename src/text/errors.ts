/** claimcheck cannot do its job. The message names the cause and the fix, and is shown without a stack trace. */
export class CannotRunError extends Error {
  override readonly name = 'CannotRunError';
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(thrown: unknown): string | null {
  return thrown instanceof Error && 'code' in thrown && typeof thrown.code === 'string' ? thrown.code : null;
}
