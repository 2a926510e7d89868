import { readAnswer } from './answer.js';
import { type Assessed, assess } from './assess.js';
import type { Brief } from './brief.js';
import { converse, type ReviewLog, type ReviewSetup, startSession } from './conversation.js';
import { instructions } from './instructions.js';
import { writePrompt } from './prompt.js';
import { gapsIn } from './questions.js';

export type Attempt = ReviewLog & ({ assessed: Assessed } | { failure: string });

/** One review under a contract. A failure is no approval. */
export async function askReviewer(brief: Brief, setup: ReviewSetup): Promise<Attempt> {
  const session = startSession(setup);
  const { hasTools } = setup.reviewer;
  const outcome = await converse<Assessed>(session, {
    instructions: instructions(hasTools),
    prompt: await writePrompt(brief, hasTools),
    view: brief.view,
    async check(reply, seen) {
      const read = readAnswer(reply);
      if ('faults' in read) return read;
      const faults = gapsIn(read.answer, brief);
      return faults.length > 0 ? { faults } : assess(brief, read.answer, seen, session.mask);
    },
  });
  return { ...session.log, ...outcome };
}
