// JSON.stringify leaves C1 controls and `##[` as they are, and a terminal or a workflow's log would obey them.
const ACTIVE = /[\u007F-\u009F\u2028\u2029\u202A-\u202E\u2066-\u2069]|(?<=##)\[/g;

export function inertJson(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, null, 2).replace(ACTIVE, escaped)}\n`;
}
