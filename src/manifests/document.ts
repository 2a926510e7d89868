// A manifest is read for the parts that have the expected shape, and whatever else it holds is passed over.

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function at(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((held, key) => (isTable(held) && Object.hasOwn(held, key) ? held[key] : undefined), value);
}

export function textAt(value: unknown, ...keys: string[]): string | null {
  const held = at(value, ...keys);
  return typeof held === 'string' ? held : null;
}

export function entriesAt(value: unknown, ...keys: string[]): [string, unknown][] {
  const held = at(value, ...keys);
  return isTable(held) ? Object.entries(held) : [];
}

export function textsAt(value: unknown, ...keys: string[]): string[] {
  const held = at(value, ...keys);
  return Array.isArray(held) ? held.filter((item) => typeof item === 'string') : [];
}
