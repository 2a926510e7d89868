import { z } from 'zod';
import { shortened } from '../text/phrases.js';
import type { ToolCall, ToolResult, ToolSpec } from './backends/chat.js';
import { type FileView, textLines } from './file-view.js';

const MAX_LISTED = 500;
const MAX_HITS = 100;
const MAX_PAGE_CHARACTERS = 60_000;
const MAX_LINE_CHARACTERS = 4000;

/** The lines that the reviewer was shown, by file. */
export type Seen = Map<string, Set<number>>;

interface ToolContext {
  view: FileView;
  seen: Seen;
}

interface Tool extends ToolSpec {
  use(input: unknown, context: ToolContext): Promise<string>;
}

class Refusal extends Error {}

export function tidyPath(path: string): string {
  return path.trim().replace(/^(?:\.\/)+/, '');
}

export function numbered(text: string, line: number): string {
  return `${line}| ${shortened(text, MAX_LINE_CHARACTERS)}`;
}

function tool<Input>(
  name: string,
  description: string,
  schema: z.ZodType<Input>,
  use: (input: Input, context: ToolContext) => Promise<string>,
): Tool {
  const { $schema: _, ...parameters } = z.toJSONSchema(schema, { io: 'input' });
  return {
    name,
    description,
    parameters: { ...parameters, type: 'object' },
    use(input, context) {
      const parsed = schema.safeParse(input);
      if (!parsed.success) throw new Refusal(`The arguments are not valid. ${z.prettifyError(parsed.error)}`);
      return use(parsed.data, context);
    },
  };
}

function within(folder: string | null | undefined): (path: string) => boolean {
  const name = tidyPath(folder ?? '').replace(/^\.$|\/$/, '');
  return (path) => name === '' || path === name || path.startsWith(`${name}/`);
}

const folderSchema = z.string().nullish().describe('A folder, from the root of the repository. Leave out for all.');

const listFiles = tool(
  'list_files',
  'Lists the files of the repository, or of one folder.',
  z.object({ folder: folderSchema }),
  async ({ folder }, { view }) => {
    const paths = (await view.paths()).filter(within(folder));
    if (paths.length === 0) throw new Refusal('There is no such folder in the repository.');
    const rest = paths.length - MAX_LISTED;
    return [...paths.slice(0, MAX_LISTED), ...(rest > 0 ? [`(${rest} more. List a narrower folder.)`] : [])].join('\n');
  },
);

const readFile = tool(
  'read_file',
  'Reads a file as it is after the change, with line numbers. A long file comes in pages.',
  z.object({
    path: z.string().describe('From the root of the repository.'),
    first_line: z.int().positive().nullish().describe('Where to start. Leave out for line 1.'),
  }),
  async (input, { view, seen }) => {
    const path = tidyPath(input.path);
    if (view.isWithheld(path)) throw new Refusal('Files of this kind hold secrets, and are withheld.');
    const content = (await view.files([path])).get(path);
    if (content?.state === 'symlink')
      throw new Refusal(`This is a symlink to ${content.target}, which is not followed.`);
    if (content?.state !== 'text') {
      const state = content?.state ?? 'absent';
      throw new Refusal(
        state === 'absent' ? 'There is no such file in the repository.' : `This is not a text file: ${state}.`,
      );
    }
    const lines = textLines(content.text);
    const shown = seen.get(path) ?? new Set();
    const page: string[] = [];
    let next = input.first_line ?? 1;
    for (let room = MAX_PAGE_CHARACTERS; next <= lines.length && room > 0; next += 1) {
      page.push(numbered(lines[next - 1] ?? '', next));
      room -= page.at(-1)?.length ?? 0;
      seen.set(path, shown.add(next));
    }
    const end =
      next <= lines.length
        ? `(${lines.length} lines in all. Go on with first_line ${next}.)`
        : `(End of the file, at line ${lines.length}.)`;
    return [...page, end].join('\n');
  },
);

const searchFiles = tool(
  'search_files',
  'Finds the lines that hold a text, in any letter case. It is no regular expression. A hit does not count as reading the file.',
  z.object({ text: z.string().min(1).max(200), folder: folderSchema }),
  async ({ text, folder }, { view }) => {
    const found = await view.search(text);
    const isWithin = within(folder);
    const hits = found.hits.filter(({ path }) => isWithin(path));
    const lines = hits.slice(0, MAX_HITS).map((hit) => `${hit.path}:${hit.line}| ${shortened(hit.text, 300)}`);
    const hasMore = found.hasMore || hits.length > MAX_HITS;
    return [...lines, hasMore ? '(There may be more. Search for a longer text.)' : `(${hits.length} in all.)`].join(
      '\n',
    );
  },
);

/** All that a reviewer can do. Each reads git objects; none writes, runs or fetches anything. */
export const TOOLS: readonly Tool[] = [listFiles, readFile, searchFiles];

export async function useTool({ id, name, input }: ToolCall, context: ToolContext): Promise<ToolResult> {
  try {
    const called = TOOLS.find((candidate) => candidate.name === name);
    if (!called)
      throw new Refusal(`There is no such tool. The tools are ${TOOLS.map((each) => each.name).join(', ')}.`);
    return { id, text: await called.use(input, context), isError: false };
  } catch (error) {
    if (error instanceof Refusal) return { id, text: error.message, isError: true };
    throw error;
  }
}
