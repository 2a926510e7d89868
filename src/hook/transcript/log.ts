// What an agent's transcript says, in terms that are the same for every agent.

import { resolve } from 'node:path';
import * as z from 'zod/mini';
import { nameWords } from '../../shell/command-line.js';

/** The output of the latest commands is kept, up to this many characters in all. */
const MAX_OUTPUT = 4_000_000;

/** Older commands are forgotten, and so may have run anything. */
const MAX_COMMANDS = 1000;

const RUNNING_WORDS =
  /\b(?:tests?|run|exec(?:ute)?|bash|sh|shell|terminal|command|checks?|lint|build|diagnostics?|ci|pipelines?|workflows?|monitor|repl|script)\b/;

const CHANGING_WORDS = /\b(?:create|write|edit|update|replace|insert|add|delete|remove|rename|move|apply|post|merge)\b/;
/** The agent's own notes. */
const PLANNING_WORDS = /\b(?:todos?|tasks?|plan|topic)\b/;

export interface Ending {
  at: number;
  exit: number | 'stopped' | 'unknown';
  output: string;
  /** Holds the whole output, if the agent put it aside. */
  outputFile?: string | undefined;
}

export interface ShellCommand {
  line: string;
  folder: string;
  startedAt: number;
  /** Null while it runs, or if the transcript does not say how it ended. */
  ending: Ending | null;
}

/** A call of one of the agent's tools for editing files. */
export interface FileEdit {
  file: string;
  at: number;
  hasFailed: boolean;
}

export class Log {
  /** Where commands start and relative paths lead, until the transcript names another folder. */
  folder: string;
  /** Nobody sees what a hook says to the person, as under `claude -p`. */
  isHeadless = false;
  /** When the person spoke. */
  readonly prompts: number[] = [];
  /** By the id of the tool call. */
  readonly commands = new Map<string, ShellCommand>();
  readonly edits: FileEdit[] = [];
  /** When something happened that may have run checks out of our sight, by any id. */
  readonly unseen = new Map<string, number>();
  /** When a tool that we do not read last changed something, going by its name. */
  lastToolEffect: number | null = null;
  /** The ids of the subagents that have transcripts of their own. */
  readonly subagents = new Set<string>();
  /** The agent's latest words since the person spoke. */
  message: string | null = null;
  /** The agent has answered, and nothing has happened since. Null until it has said or done anything. */
  isAtRest: boolean | null = null;

  private readonly withOutput = new Set<Ending>();
  private outputLength = 0;

  constructor(folder: string) {
    this.folder = folder;
  }

  prompted(at: number): void {
    this.prompts.push(at);
    this.resumed();
  }

  /** The agent was given something new to answer. */
  resumed(): void {
    this.message = null;
    this.isAtRest &&= false;
  }

  said(text: string | null | undefined, callsTools: boolean): void {
    if (this.isAtRest === null && this.prompts.length === 0) this.unseen.set('the beginning', 0);
    if (text?.trim()) this.message = text;
    this.isAtRest = !callsTools;
  }

  started(id: string, line: string, at: number, folder?: string | null): void {
    this.commands.set(id, { line, folder: resolve(this.folder, folder ?? ''), startedAt: at, ending: null });
    for (const [oldest, { startedAt }] of this.commands) {
      if (this.commands.size <= MAX_COMMANDS) break;
      this.commands.delete(oldest);
      this.unseen.set('forgotten commands', startedAt);
    }
  }

  ended(id: string, ending: Ending): void {
    const command = this.commands.get(id);
    if (command === undefined) return;
    command.ending = ending;
    this.withOutput.add(ending);
    this.outputLength += ending.output.length;
    for (const oldest of this.withOutput) {
      if (this.outputLength <= MAX_OUTPUT) break;
      this.outputLength -= oldest.output.length;
      this.withOutput.delete(oldest);
      Object.assign(oldest, { exit: 'unknown', output: '' });
    }
  }

  edited(paths: readonly string[], at: number, hasFailed: boolean): void {
    for (const path of paths) this.edits.push({ file: resolve(this.folder, path), at, hasFailed });
  }

  /** A tool that we do not read, such as an MCP server's. Its name or its input tells whether it may run programs. */
  usedOtherTool(id: string, name: string, input: unknown, at: number): void {
    const takesCode = typeof input === 'object' && ['command', 'cmd', 'code'].some((key) => key in (input ?? {}));
    const words = nameWords(name).join(' ');
    if (takesCode || RUNNING_WORDS.test(words)) this.unseen.set(id, at);
    if (CHANGING_WORDS.test(words) && !PLANNING_WORDS.test(words)) this.lastToolEffect = at;
  }
}

export type Row = Readonly<Record<string, unknown>>;

export interface TranscriptFormat {
  /** Gives a function that takes the rows of one file in order. It throws if a row that it needs has another shape. */
  reader(log: Log): (row: Row) => void;
  /** Where a subagent's transcript lies, given that of its parent. */
  subagentFile?(parent: string, id: string): string | undefined;
}

/** An ISO date, as milliseconds. */
export const timeSchema = z.pipe(
  z.pipe(
    z.string(),
    z.transform((text) => Date.parse(text)),
  ),
  z.number(),
);
