import { z } from 'zod';
import type { Parse, Script } from '../../model/contract.js';
import { askInterpreter } from './interpreter.js';

const PROGRAM = `
import ast, json, sys
def fault(text):
    try:
        ast.parse(text)
    except SyntaxError as error:
        return [error.lineno, error.msg]
    except (ValueError, RecursionError, MemoryError):
        pass
texts = json.loads(sys.stdin.buffer.read().decode())
print(json.dumps({"minor": sys.version_info[1], "faults": [fault(text) for text in texts]}))
`;

const answerSchema = z.object({
  minor: z.int(),
  faults: z.array(z.tuple([z.int().nullable(), z.string()]).nullable()),
});

/** What each version of Python 3 added. An older interpreter's complaint about such a line proves nothing. */
const ADDITIONS: readonly { minor: number; line: RegExp }[] = [
  { minor: 10, line: /^\s*(?:match .*:|case |with \()/ },
  { minor: 11, line: /except\s?\*|\[\*/ },
  { minor: 12, line: /^\s*(?:type \w+|(?:async def|def|class) \w+\[)/ },
  // An f-string whose field holds its own quote, a backslash, a comment or a line break.
  { minor: 12, line: /\b(?:f|rf|fr)(?:'''|"{3}|(["'])(?:(?!\1).)*\{(?:(?!\1)[^{}])*(?:\1|[\\#]|$))/i },
  { minor: 13, line: /^\s*(?:type|async def|def|class) \w+\[/ },
  { minor: 14, line: /\b(?:t|rt|tr)["']|^\s*except\*? [\w.]+,/i },
  { minor: 15, line: /^\s*lazy (?:import|from) / },
];

async function ask(scripts: readonly Script[]): Promise<z.infer<typeof answerSchema> | null> {
  const input = JSON.stringify(scripts.map(({ text }) => text));
  for (const program of ['python3', 'python']) {
    const exit = await askInterpreter(program, ['-I', '-S', '-W', 'ignore', '-c', PROGRAM], input);
    if (exit.succeeded && exit.stdout.startsWith('{')) return answerSchema.parse(JSON.parse(exit.stdout));
  }
  return null;
}

export async function parsePython(scripts: readonly Script[]): Promise<Parse[]> {
  const answer = await ask(scripts);
  return scripts.map(({ text }, index): Parse => {
    if (answer === null) return { state: 'unchecked' };
    const [line, message] = answer.faults[index] ?? [];
    if (message === undefined) return { state: 'parses' };
    const source = text.split('\n')[(line ?? 0) - 1] ?? '';
    const isNewer =
      (answer.minor < 12 && message.startsWith('f-string')) ||
      ADDITIONS.some((added) => added.minor > answer.minor && added.line.test(source));
    return isNewer ? { state: 'unchecked' } : { state: 'fails', line: line || null, message };
  });
}
