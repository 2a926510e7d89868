import { expect, test } from 'vitest';
import { filesOf, flagged, lastLines } from '../support/contract.js';

test('TODOs and placeholders are errors', async () => {
  const files = filesOf([
    ['a.js', '// TODO handle errors'],
    ['a.js', 'run(); // TODO'],
    ['a.ts', '/* FIXME(ann): slow */'],
    ['a.js', '// Works for now. TODO: retry'],
    ['a.js', '// todo: retry'],
    ['a.js', '// TODO.'],
    ['a.py', '# todo implement the retry'],
    ['a.py', 'run()  # handle errors - TODO'],
    ['a.js', '// Retries (TODO)'],
    ['a.js', 'return 0; // placeholder'],
    ['a.js', '// ... rest of the code'],
    ['a.js', 'throw new Error("Not implemented");'],
    ['a.js', 'const reply = "TODO: write this";'],
    ['a.test.js', 'test.todo("retries");'],
    ['a.py', '# your code here'],
    ['a.py', 'def load():\n    """Loads."""\n    raise NotImplementedError'],
    ['a.py', 'def load():\n    """TODO"""'],
    ['a.rs', 'fn load() {\n    todo!()'],
    ['a.sh', 'echo "TODO: verify"'],
    ['a.yml', 'owner: <placeholder>'],
    ['a.unknown', '# TODO later'],
    ['a.md', 'TODO: describe the flags'],
    ['a.md', '- TODO describe the flags'],
    ['a.md', 'Limits: TBD'],
    ['a.md', '<!-- TODO -->'],
    ['src/templates/a.js', '// TODO: escape'],
  ]);
  expect(await flagged('placeholder', files)).toEqual(lastLines(files));
});

test('words about TODOs and placeholders are not', async () => {
  const files = filesOf([
    ['a.js', 'const TODO_LIST = todos.filter((todo) => todo.status === Status.TODO);'],
    ['a.js', 'const status = "TODO";'],
    ['a.js', 'const LABELS = { TODO: "To do" };'],
    ['a.js', 'const marker = "// TODO: x";'],
    ['a.js', 'if (line.startsWith("TODO:")) count += 1;'],
    ['a.js', '// Finds TODO comments and placeholders.'],
    ['a.js', '// TODO.md lists the plans.'],
    ['a.js', '// todo items are sorted'],
    ['a.js', '// One of DONE, DOING, TODO'],
    ['a.js', '// placeholder text is grey'],
    ['a.js', '// Formats as XXX-XXX-XXXX'],
    ['a.jsx', 'const input = <input placeholder="Name" />;'],
    ['a.py', 'kind = None  # TODO, FIXME or XXX'],
    ['a.go', 'ctx := context.TODO()'],
    ['a.py', 'class Base:\n    def load(self):\n        raise NotImplementedError'],
    ['a.test.js', 'const fake = () => { throw new Error("not implemented"); };'],
    ['a.json', '{ "status": "TODO" }'],
    ['a.md', 'Lines such as `// TODO: x` are counted. No TODO is left.'],
    ['a.md', '# TODO app'],
    ['a.md', '```js\n// TODO: a line that the tool finds\n```'],
    ['test/fixtures/a.js', '// TODO: sample'],
    ['dist/a.js', '// TODO: bundled'],
  ]);
  expect(await flagged('placeholder', files)).toEqual([]);
});

test('a TODO that was there before is not added by moving it or editing its line', async () => {
  const base = { 'a.js': 'one(); // TODO: speed up\n// TODO: old\n', 'b.js': 'two();\n// FIXME: moved\n' };
  const head = { 'a.js': 'one(2); // TODO: speed up\n// TODO: old\n  // FIXME: moved\n', 'b.js': 'two();\n' };
  expect(await flagged('placeholder', head, base)).toEqual([]);
});
