import { bundler } from './bundler.js';
import { cargo } from './cargo.js';
import { composer } from './composer.js';
import type { Declaration, Ecosystem } from './ecosystem.js';
import { go } from './go.js';
import { gradle } from './gradle.js';
import { lockFiles } from './lock-files.js';
import { maven } from './maven.js';
import { npm } from './npm.js';
import { nuget } from './nuget.js';
import { python } from './python.js';
import { workflow } from './workflow.js';

export type { Declaration } from './ecosystem.js';

const ECOSYSTEMS: readonly Ecosystem[] = [npm, python, go, cargo, maven, gradle, bundler, nuget, composer, workflow];

export function isManifest(path: string): boolean {
  return ECOSYSTEMS.some((ecosystem) => ecosystem.isManifest(path));
}

export function isLockFile(path: string): boolean {
  return lockFiles.isManifest(path);
}

/** Null if the manifest or lock file is not well formed, and so proves nothing. */
export function declarationsIn(path: string, text: string): Declaration[] | null {
  try {
    return [lockFiles, ...ECOSYSTEMS].find((ecosystem) => ecosystem.isManifest(path))?.read(text, path) ?? [];
  } catch {
    return null;
  }
}
