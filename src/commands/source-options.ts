import type { Comparison } from '../change/comparison.js';
import type { Progress } from '../model/ports.js';
import type { Notice } from '../model/result.js';
import type { Secrets, Settings } from '../model/settings.js';
import type { Launcher } from './launcher.js';

export interface LocalSourceOptions {
  comparison: Comparison;
  settings: Settings;
  /** Kept out of the commands' environment, and masked in their output. */
  secrets: Secrets;
  /** Where relative globs are looked up first. */
  directory: string;
  progress: Progress;
  /** Starts the commands, in place of Node's own `spawn`. */
  launcher?: Launcher | undefined;
  /** Why no command may run, as a sentence. Result files are still read. */
  forbidden?: string | undefined;
  /** Gets each line that a command prints, with secrets masked. */
  onLine?: ((line: string) => void) | undefined;
  /**
   * Set, to either value, for a CI job's checkout, whose files earlier steps may have rewritten.
   * True if it is the merge of the head into the base branch.
   */
  checkoutIsMerge?: boolean | undefined;
}

export interface SourceContext extends LocalSourceOptions {
  notify(notice: Notice): void;
}
