import { posix } from 'node:path';
import type { ChangedFile } from '../model/change.js';
import type { TestCase, TestEvidence } from '../model/test-run.js';
import { isSameFailure } from '../runs/same-failure.js';
import { codeList } from '../text/phrases.js';
import { changedPaths, runInScratch, type ScratchRun } from './base-run.js';
import type { SourceContext } from './source-options.js';

/** By file name and test, since the folder differs between the checkout and a scratch worktree. */
function failuresIn({ runs }: TestEvidence): Map<string, TestCase> {
  const failures = runs.flatMap(({ cases }) => cases.filter(({ status }) => status === 'failed'));
  return new Map(failures.map((test) => [`${test.file?.split(/[\\/]/).at(-1)}\n${test.suite}\n${test.name}`, test]));
}

/** The tests that fail in only one of two runs, or in both but differently. */
function differences(one: TestEvidence, other: TestEvidence): string[] {
  const [here, there] = [failuresIn(one), failuresIn(other)];
  const isAlike = (key: string): boolean =>
    here.has(key) && there.has(key) && isSameFailure(here.get(key)?.message ?? null, there.get(key)?.message ?? null);
  return [...new Map([...here, ...there])].flatMap(([key, { name }]) => (isAlike(key) ? [] : [name]));
}

/** The changed Python files that the failing tests import by name, and so may take from an installed copy instead. */
async function importedModules(failures: readonly TestCase[], { comparison }: SourceContext): Promise<string[]> {
  const { files } = await comparison.change();
  const testFiles = [...new Set(failures.flatMap(({ file }) => (file?.endsWith('.py') ? [file] : [])))];
  const texts = [...(await comparison.head.files(testFiles)).values()].map((file) =>
    file.state === 'text' ? file.text : '',
  );
  const imported = new Set(
    texts.flatMap((text) => [...text.matchAll(/^(?:from|import) ([\w.]+)/gm)].map(([, name]) => name)),
  );
  return files.flatMap(({ path, status }) => {
    const module = posix.basename(path) === '__init__.py' ? posix.dirname(path) : path.replace(/\.py$/, '');
    const dotted = `.${module.replaceAll('/', '.')}`;
    return status === 'modified' && module !== path && [...imported].some((name) => dotted.endsWith(`.${name}`))
      ? [path]
      : [];
  });
}

/** What declares the packages that a scratch worktree borrows from the checkout. */
const LENT_PACKAGES =
  /^(?:package(?:-lock)?\.json|pnpm-lock\.yaml|(?:yarn|bun|uv|poetry|pdm|pixi|Pipfile|composer|Gemfile)\.lock|pyproject\.toml|.*requirements.*\.txt)$/;

/** Whether the base asks for other versions of what is installed than the head does. */
function replacesPackages({ path, content, hunks }: ChangedFile): boolean {
  const isOwnVersion = (text: string): boolean => !path.includes('lock') && /^\W*version\b/.test(text);
  const lines = LENT_PACKAGES.test(posix.basename(path)) ? hunks.flatMap(({ removed }) => removed) : [];
  return content === 'submodule' || lines.some(({ text }) => /\d/.test(text) && !isOwnVersion(text));
}

/** Why the failures in a scratch worktree may be the worktree's, and not the base's; null if nothing says so. */
async function doubtAbout(
  base: TestEvidence,
  head: TestEvidence,
  run: ScratchRun,
  context: SourceContext,
): Promise<string | null> {
  const replaced = (await context.comparison.change()).files.filter(replacesPackages).map(({ path }) => path);
  if (replaced.length > 0)
    return `with the head's dependencies, which differ in ${codeList(replaced)}. Give \`base-test-results\``;
  const overlay = { from: context.comparison.head, paths: await changedPaths(context) };
  const copy = await runInScratch({ ...run, on: 'a copy of the head', overlay }, context);
  const unlike = differences(head, copy);
  if (unlike.length > 0) {
    return `the head's code behaves differently there than in your checkout (${codeList(unlike)}). Set \`build-command\`, or give \`base-test-results\``;
  }
  const broken =
    differences(head, base).length > 0 ? [] : await importedModules([...failuresIn(head).values()], context);
  if (broken.length === 0) return null;
  const isNoticed =
    differences(base, await runInScratch({ ...run, on: 'broken base code', broken }, context)).length > 0;
  return isNoticed
    ? null
    : `its tests do not import ${codeList(broken)} from there. Install the project as editable, or give \`base-test-results\``;
}

/** Runs the tests on the code that the checkout has without this change. `head` is their run in the checkout. */
export async function runBase(
  command: string,
  userRoot: string,
  head: TestEvidence,
  context: SourceContext,
): Promise<TestEvidence> {
  const { comparison, checkoutIsMerge } = context;
  const commit = checkoutIsMerge ? comparison.baseTip : comparison.base;
  const run = { command, userRoot, on: 'the base', commit, overlay: null };
  const base = await runInScratch(run, context);
  const old = failuresIn(base);
  if (![...failuresIn(head).keys()].some((key) => old.has(key))) return base;
  const doubt = await doubtAbout(base, head, run, context);
  return doubt === null ? base : { ...base, failureCaveat: `The base ran in a scratch worktree, and ${doubt}.` };
}
