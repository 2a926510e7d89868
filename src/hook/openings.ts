// How the texts that send an agent back begin.
export const OPENING = 'claimcheck compared your report with the repository';
export const OPENING_WITHOUT_REPORT = 'claimcheck has no report of yours to compare with the repository';

/** Some agents submit the feedback as if the person had typed it. */
export function isFeedback(prompt: string): boolean {
  return prompt.includes(OPENING) || prompt.includes(OPENING_WITHOUT_REPORT);
}
