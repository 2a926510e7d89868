import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { temporaryFolder, writeFiles } from '../support/repository.js';
import { claude, REPORT, TAX, workplace } from './workplace.js';

const CONTRACT = '## Criteria\n- C1 The tax rate is a quarter.\n';
const HASH = createHash('sha256').update(CONTRACT).digest('hex');
const DONE = { [REPORT]: `Contract: ${HASH}\n\n- C1 PASS tax.js:1\n\nTests were not run.\n` };

/** A reviewer that always finds the rate wrong. */
function reviewerFlags(): string[] {
  const folder = temporaryFolder();
  const citation = { file: 'tax.js', line: 1, quote: 'exports.rate = 0.2' };
  const answer = {
    hashMatches: true,
    criteria: [{ id: 'C1', verdict: 'FAIL', why: 'The rate is a fifth.', citations: [citation] }],
    findings: [{ ...citation, severity: 'major', problem: 'The rate is a fifth.', fix: 'Make it 0.25.' }],
    filesRead: ['tax.js'],
    verdict: 'NOT DONE',
  };
  writeFiles(folder, {
    'reviewer.cjs': `const earlier = require('node:fs').existsSync(__filename + '.ran') ? [{ number: 1, status: 'NOT FIXED', citations: [${JSON.stringify(citation)}] }] : [];
      require('node:fs').writeFileSync(__filename + '.ran', '');
      console.log(JSON.stringify({ ...${JSON.stringify(answer)}, earlier }));`,
  });
  return ['--reviewer-command', `node "${join(folder, 'reviewer.cjs')}"`, '--max-rounds', '2'];
}

describe('the hook under a contract', () => {
  it('sends the agent back for a completion report, but not for an answer that cites a file', async () => {
    const project = workplace({ 'CONTRACT.md': CONTRACT });
    const agent = claude(project);
    expect(await agent.stop('The rate is set in `tax.js:1`.')).toEqual({});
    project.write(TAX);
    expect((await agent.stop('Updated `tax.js`.')).reason).toContain('contract-hash');
    project.write(DONE);
    expect((await agent.stopAgain('Updated `tax.js`.')).decision).toBeUndefined();
  });

  it('checks a completion report that is all that a turn wrote', async () => {
    const project = workplace({ 'CONTRACT.md': CONTRACT });
    project.write(TAX);
    const agent = claude(project);
    await agent.prompt();
    project.write({ [REPORT]: `Contract: ${HASH}\n\n- C1 FAIL\n` });
    expect((await agent.stop('Here it is.')).reason).toContain('contract-unmet');
  });

  describe('on the default branch', () => {
    function onMain(files = {}) {
      const project = workplace(files);
      project.git('checkout', '--quiet', 'main');
      return project;
    }
    const EARLIER = { 'CONTRACT.md': '## Criteria\n- C1 The fee is waived.\n' };

    it('is bound by a contract that was committed a moment before the work', async () => {
      const project = onMain();
      project.commit({ 'CONTRACT.md': CONTRACT });
      project.write(TAX);
      expect((await claude(project).stop('Updated `tax.js`.')).reason).toContain("does not carry the contract's hash");
      project.write(DONE);
      expect(await claude(project).stopAgain('Updated `tax.js`.')).toEqual({});
    });

    it("takes the next task's contract, committed between two turns", async () => {
      const project = onMain(EARLIER);
      const agent = claude(project);
      await agent.prompt();
      await agent.stop('What is next?');
      project.commit({ 'CONTRACT.md': CONTRACT });
      await agent.prompt();
      project.write({ ...TAX, ...DONE });
      expect(await agent.stop('Done.')).toEqual({});
    });

    it.each([
      ['came with the work', {}, [{ 'CONTRACT.md': CONTRACT, ...TAX }]],
      ['came after the work', {}, [TAX, { 'CONTRACT.md': CONTRACT }]],
      ['replaces the locked one', EARLIER, [{ 'CONTRACT.md': CONTRACT }, TAX]],
    ])('does not take a contract that %s', async (_, files, commits) => {
      const project = onMain(files);
      for (const commit of commits) project.commit(commit);
      project.write(DONE);
      expect((await claude(project).stop('Done.')).reason).toContain('contract-hash');
    });
  });

  it('counts rounds across sessions, and hands over at their cap without spending the retries', async () => {
    const project = workplace({ 'CONTRACT.md': CONTRACT });
    const flags = reviewerFlags();
    project.write({ ...TAX, ...DONE });
    expect((await claude(project, {}, flags).stop('Done.')).reason).toContain('Make it 0.25.');
    project.write({ 'tax.js': 'exports.rate = 0.26;\n', ...DONE });
    const answer = await claude(project, { session_id: 'two' }, flags).stop('Done.');
    expect(answer).toEqual({ systemMessage: expect.stringMatching(/does not hold, so.*2 rounds/s) });
  });
});
