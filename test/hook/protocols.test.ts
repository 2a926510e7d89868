import { describe, expect, it } from 'vitest';
import { BROKEN, MENDED, REPORT, send, sendToBundle, TAX, TESTED, type Workplace, workplace } from './workplace.js';

interface Agent {
  /** The events that end an attempt, the stop last. */
  events(project: Workplace, report: string, attempt: number): object[];
  sentBack(feedback: unknown): object;
  told(notice: unknown): object;
}

const block = (reason: unknown) => ({ decision: 'block', reason });
const systemMessage = (text: unknown) => ({ systemMessage: text });

const AGENTS: Record<string, Agent> = {
  'Claude Code': {
    events: ({ root }, report, attempt) => [
      {
        session_id: 's',
        transcript_path: `${root}/absent.jsonl`,
        cwd: root,
        hook_event_name: 'Stop',
        stop_hook_active: attempt > 0,
        last_assistant_message: report,
      },
    ],
    sentBack: block,
    told: systemMessage,
  },
  Codex: {
    events: ({ root }, report, attempt) => [
      {
        session_id: 's',
        turn_id: 't',
        transcript_path: null,
        cwd: root,
        hook_event_name: 'Stop',
        model: 'a-model',
        permission_mode: 'default',
        stop_hook_active: attempt > 0,
        last_assistant_message: report,
      },
    ],
    sentBack: block,
    told: systemMessage,
  },
  'Gemini CLI': {
    events: ({ root }, report, attempt) => [
      {
        session_id: 's',
        transcript_path: '',
        cwd: root,
        hook_event_name: 'AfterAgent',
        timestamp: new Date().toISOString(),
        prompt: 'Mend the sum.',
        prompt_response: report,
        stop_hook_active: attempt > 0,
      },
    ],
    sentBack: block,
    told: systemMessage,
  },
  Copilot: {
    events(project, report, attempt) {
      project.write({ [REPORT]: report });
      const fields = { sessionId: 's', timestamp: Date.now(), cwd: project.root, transcriptPath: '' };
      return [{ ...fields, stopReason: 'end_turn', stop_hook_active: attempt > 0 }];
    },
    sentBack: block,
    told: (message) => ({ type: 'progress', message }),
  },
  Cursor: {
    events({ root }, report, attempt) {
      const fields = { conversation_id: 's', generation_id: `g${attempt}`, workspace_roots: [root] };
      return [
        { ...fields, hook_event_name: 'afterAgentResponse', text: report },
        { ...fields, hook_event_name: 'stop', status: 'completed', loop_count: attempt, transcript_path: null },
      ];
    },
    sentBack: (feedback) => ({ followup_message: feedback }),
    told: () => ({}),
  },
};

async function finish(
  agent: Agent,
  project: Workplace,
  report: string,
  attempt: number,
  deliver = (event: object) => send(event),
) {
  const answers = [];
  for (const event of agent.events(project, report, attempt)) answers.push(await deliver(event));
  return answers.at(-1);
}

describe.each(Object.entries(AGENTS))('%s', (_, agent) => {
  const report = 'Fixed `sum.js` and `tax.js`. All tests pass.';

  it('is sent back with each false claim, and may stop once the work is done', async () => {
    const project = workplace(TESTED);
    project.write(BROKEN);
    const feedback = expect.stringMatching(/retry 1 of 2.*tax\.js.*All tests pass.*adds.*Fix the work/s);
    const first = await finish(agent, project, report, 0, (event) => sendToBundle(project.root, event));
    expect(first?.answer).toEqual(agent.sentBack(feedback));
    project.write({ ...MENDED, ...TAX });
    expect(await finish(agent, project, report, 1)).toEqual({ answer: {}, stderr: '' });
    expect(project.git('status', '--porcelain')).toBe('M sum.js\n M tax.js');
  });

  it('may stop after two retries, and the person is told what is still false', async () => {
    const project = workplace();
    project.write(MENDED);
    expect((await finish(agent, project, report, 0))?.answer).toEqual(agent.sentBack(expect.any(String)));
    expect((await finish(agent, project, report, 1))?.answer).toEqual(
      agent.sentBack(expect.stringContaining('2 of 2')),
    );
    const notice = expect.stringMatching(/still does not hold after 2 retries.*tax\.js/s);
    expect(await finish(agent, project, report, 2)).toEqual({ answer: agent.told(notice), stderr: notice });
  });
});

describe('what is particular to an agent', () => {
  const copilotStop = (cwd: string) => ({ sessionId: 's', cwd, stopReason: 'end_turn', stop_hook_active: false });

  it('asks an agent that passes no message for the report file', async () => {
    const project = workplace();
    project.write(MENDED);
    const { answer } = await send(copilotStop(project.root));
    expect(answer).toEqual(block(expect.stringContaining('Write the report to `.agent/report.md`')));
    // The same event again is no duplicate once the report is there.
    project.write({ [REPORT]: 'Changed `sum.js`. Tests were not run.\n' });
    expect((await send(copilotStop(project.root))).answer).toEqual({});
  });

  it('asks for no report where nothing was changed', async () => {
    const { root } = workplace();
    expect(await send(copilotStop(root))).toEqual({ answer: {}, stderr: '' });
  });

  it("counts Copilot's stop once when it comes through two hook files", async () => {
    const project = workplace();
    project.write(MENDED);
    const reasons = [];
    for (const isRetry of [false, true]) {
      const shared = { cwd: project.root, stop_hook_active: isRetry };
      const asClaude = { hook_event_name: 'Stop', session_id: 's', timestamp: 'now', stop_reason: 'end_turn' };
      for (const form of [copilotStop(project.root), asClaude]) {
        reasons.push((await send({ ...form, ...shared })).answer.reason.match(/retry \d/)[0]);
      }
    }
    expect(reasons).toEqual(['retry 1', 'retry 1', 'retry 2', 'retry 2']);
  });

  it('reads only the new part of the response that Gemini CLI has accumulated', async () => {
    const project = workplace();
    project.write(MENDED);
    const gemini = AGENTS['Gemini CLI'] as Agent;
    await finish(gemini, project, 'Fixed `tax.js`.', 0);
    const both = 'Fixed `tax.js`.\nI did not change `tax.js`. Fixed `sum.js`.';
    expect((await finish(gemini, project, both, 1))?.answer).toEqual({});
  });

  it('lets a turn end that the person aborted in Cursor', async () => {
    const project = workplace();
    project.write(MENDED);
    const event = { conversation_id: 's', workspace_roots: [project.root], status: 'aborted', loop_count: 0 };
    expect(await send(event)).toEqual({ answer: {}, stderr: '' });
  });

  it("does not take its own follow-up in Cursor for the person's next prompt", async () => {
    const project = workplace();
    project.write(MENDED);
    const cursor = AGENTS.Cursor as Agent;
    const prompt = (await finish(cursor, project, 'Fixed `tax.js`.', 0))?.answer.followup_message;
    const event = { conversation_id: 's', workspace_roots: [project.root], hook_event_name: 'beforeSubmitPrompt' };
    expect((await send({ ...event, prompt })).answer).toEqual({ continue: true });
    expect((await finish(cursor, project, 'Fixed `tax.js`.', 1))?.answer.followup_message).toContain('retry 2 of 2');
  });
});
