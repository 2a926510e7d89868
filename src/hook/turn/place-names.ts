import { relative, sep } from 'node:path';
import type { ReportText } from '../../model/report.js';
import { literalPattern } from '../../text/literal-pattern.js';
import type { WorkLocation } from './other-places.js';
import type { Position } from './position.js';

/** Matches the folder's absolute path, or the way to it from `root`, at the start of a written path. */
function folderPattern(folder: string, root: string): string {
  // A way that only leads upward, such as `..`, stands in too many texts.
  const ways = [folder, relative(root, folder)].filter((way) => /[^./\\]/.test(way));
  const spellings = ways.map((way) => way.split(sep).map(literalPattern).join(String.raw`[/\\]`));
  return String.raw`(?<![\w./\\-])(?:\./)?(?:${spellings.join('|')})`;
}

function branchPattern(branch: string): string {
  const name = literalPattern(branch);
  if (/[^a-z]/i.test(branch)) return String.raw`(?<![\w./-])${name}(?![\w/-])`;
  return String.raw`\`${name}\`|\b(?:branch|worktree) ${name}\b|\b${name} (?:branch|worktree)\b`;
}

export function namesPlace(texts: readonly ReportText[], { folder, branch }: WorkLocation, own: Position): boolean {
  // Reports name the base branch for many reasons, and the folder that holds the agent's own in every path.
  const isBase = `/${own.baseName}`.endsWith(`/${branch}`);
  const isOuter = folder !== null && own.root.startsWith(folder + sep);
  const patterns = [
    ...(folder === null || isOuter ? [] : [String.raw`${folderPattern(folder, own.root)}(?![\w-])`]),
    ...(branch === null || isBase ? [] : [branchPattern(branch)]),
  ];
  return patterns.some((pattern) => texts.some(({ text }) => new RegExp(pattern).test(text)));
}

/** The texts with each path that leads into `folder` written as a path of the repository. */
export function seenFrom(folder: string | null, texts: readonly ReportText[], { root }: Position): ReportText[] {
  if (folder === null || root.startsWith(folder + sep)) return [...texts];
  const way = new RegExp(String.raw`${folderPattern(folder, root)}[/\\](?=[\w.])`, 'g');
  return texts.map((report) => ({ ...report, text: report.text.replace(way, '') }));
}
