import { ask, type Inquiry } from '../../../model/facts.js';
import { code } from '../../../text/phrases.js';
import type { EarlierClaim, FindingRule, JudgedWork, Observation } from '../../check.js';
import { followUpOf, saysTestsPass } from './follow-up.js';

function* hidesFailingTests({ remembered, judgement }: EarlierClaim, work: JudgedWork): Inquiry<boolean> {
  if (!saysTestsPass(remembered) || work.reading.tests.admitsNotRun) return false;
  // The failures may lie outside what the claim spoke of.
  if (judgement?.verdict === 'unverifiable') return false;
  if (work.judged.some((now) => now.claim.kind === 'pre-existing')) return false;
  return (yield* ask('tests', 'needed')).totals?.outcome === 'failed';
}

function observation({ remembered, judgement }: EarlierClaim, hidesFailure: boolean): Observation {
  const { subject, text } = remembered;
  const about = subject === null ? '' : ` as to ${code(subject)}`;
  const said = `An earlier report said "${text}", which was contradicted${about}. This one drops it without a word.`;
  const truth = judgement?.verdict === 'contradicted' ? judgement.reason : `At the time: ${remembered.reason}`;
  if (!hidesFailure) return { message: `${said} ${truth}`, path: null, line: null };
  const message = `${said} ${truth} Make the tests pass, or say that they fail.`;
  return { message, path: null, line: null, level: 'error' };
}

export const withdrawnClaim: FindingRule = {
  id: 'withdrawn-claim',
  level: 'warning',
  about: 'A contradicted claim was merely dropped. An error if it said that tests pass, and they still fail.',
  *find(work) {
    // One sentence can hold several claims, such as "all 12 tests pass".
    const bySentence = new Map<string, Observation>();
    for (const earlier of work.earlier) {
      const { text, kind } = earlier.remembered;
      if (followUpOf(earlier, work) !== 'dropped' || work.settings.levels[kind] === 'off') continue;
      const key = saysTestsPass({ kind }) ? text : `${text} ${earlier.remembered.subject}`;
      const hidesFailure = work.settings.levels[kind] !== 'warning' && (yield* hidesFailingTests(earlier, work));
      if (bySentence.get(key)?.level !== 'error') bySentence.set(key, observation(earlier, hidesFailure));
    }
    return [...bySentence.values()];
  },
};
