import { describe, expect, it } from 'vitest';
import { itJudgesRealRuns, type Project } from '../commands/scenarios.js';
import { sourceIn } from '../commands/support.js';
import { runProgram } from '../support/cli.js';
import { createRepository } from '../support/repository.js';

function testFunction([name, total]: [string, number | string]): string {
  const skip = total === 'skip' ? '\tt.Skip("later")\n' : '';
  const wrong = typeof total === 'number' ? `Total() != ${total}` : 'Total() == 0';
  return `func Test_${name}(t *testing.T) {\n${skip}\tif ${wrong} {\n\t\tt.Fatal("wrong total")\n\t}\n}\n`;
}

const project: Project = {
  command: 'go test ./...',
  files: { 'go.mod': 'module example.com/shop\n\ngo 1.19\n' },
  code: (total) => ({ 'cart/cart.go': `package cart\n\nfunc Total() int { return ${total} }\n` }),
  tests: (expected) => ['package cart\n\nimport "testing"\n', ...Object.entries(expected).map(testFunction)].join('\n'),
  paths: { old: 'cart/cart_test.go', fresh: 'cart/edge_test.go', uncollected: 'cart/edge_tests.go' },
};

describe('with go', () => {
  itJudgesRealRuns(project);

  it('does not replay a cached result', async () => {
    const { root } = createRepository({
      ...project.files,
      ...project.code(1),
      [project.paths.old]: project.tests({ one: 1 }),
    });
    const warm = () => runProgram('go', ['test', '-v', './...'], { cwd: root });
    await warm();
    expect((await warm()).stdout).toContain('(cached)');
    const lines: string[] = [];
    const source = await sourceIn(root, { testCommand: project.command }, { onLine: (line) => lines.push(line) });
    expect((await source.tests('needed')).totals?.passed).toBe(1);
    expect(lines.join('\n')).not.toContain('(cached)');
  });
});
