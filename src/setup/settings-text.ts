import { type Document, isMap, isScalar, parseDocument, stringify, YAMLMap } from 'yaml';
import { appended, lineEndOf } from './line-ends.js';

export interface NewSetting {
  key: string;
  value: string | boolean;
  comment: string;
}

const HEADER = [
  '# Settings of claimcheck. They are read from the base branch, so a change cannot loosen them.',
  'version: 1',
];

function linesOf({ key, value, comment }: NewSetting): string[] {
  return [
    `# ${comment}`,
    ...stringify({ [key]: value }, { lineWidth: 0 })
      .trimEnd()
      .split('\n'),
  ];
}

function documentOf(text: string): Document {
  return parseDocument(text.replace(/\r(?!\n)/g, '\n').replace(/[\u00A0\u202F]/g, ' '));
}

export function hasSetting(text: string, key: string): boolean {
  return documentOf(text).has(key);
}

/** Adds the settings whose keys the file lacks. What it has stays as it is. */
export function withSettings(text: string, settings: readonly NewSetting[]): string {
  const document = documentOf(text);
  const missing = settings.filter(({ key }) => !document.has(key));
  if (missing.length === 0) return text;
  const start = text.trim() === '' ? appended('', HEADER) : text;
  const extended = missing.reduce((all, setting) => appended(all, linesOf(setting)), start);
  const isFlow = isMap(document.contents) && document.contents.flow === true;
  const isIndented = /^ /.test(text.split(/[\r\n]/).find((line) => /^\s*[^\s#-]/.test(line)) ?? '');
  const isNull = isScalar(document.contents) && document.contents.source !== '';
  if (!isFlow && !isIndented && !isNull && !/^\.\.\./m.test(text)) return extended;
  // Lines cannot simply be added to these forms; the library keeps their comments, if not their spacing.
  if (!isMap(document.contents)) document.contents = new YAMLMap();
  for (const { key, value } of missing) document.set(key, value);
  return document.toString({ lineWidth: 0 }).replaceAll('\n', lineEndOf(text));
}
