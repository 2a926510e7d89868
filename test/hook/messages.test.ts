import { expect, it } from 'vitest';
import { feedbackFor, handOver, remarksOn } from '../../src/hook/messages.js';
import { claim, result } from '../render/results.js';

const RETRY = { number: 1, of: 3, reportFile: 'report.md', hasMessage: true };
const unchecked = ['a', 'b', 'c', 'd'].map((text) => ({ text: `Did ${text}`, line: 1, origin: 'message' as const }));

it('tells the agent and the person of suspects, and of what was not checked', () => {
  const failing = result({ claims: [claim(), claim({ verdict: 'unverifiable', suspect: true })], unchecked });
  for (const message of [feedbackFor(failing, RETRY), handOver(failing, 3, null)]) {
    expect(message).toContain('Named, but not in this change. Was it meant to be part of it?');
    expect(message).toContain('Not checked: "Did a", "Did b", "Did c" and 1 more.');
  }
});

it('stays silent on a report that passes with nothing else to note', () => {
  expect(remarksOn(result({ claims: [claim({ verdict: 'verified' })], unchecked }))).toBeNull();
});
