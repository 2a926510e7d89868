import { RED_RESULT_PAGE } from '../model/project.js';
import { shortened } from '../text/phrases.js';
import { markdownProse, markdownText } from './inert.js';
import { type Links, safeUrl } from './links.js';

const MAX_CAUSE = 2000;

function page(heading: string, text: string, links: Links | null): string {
  const url = links?.runUrl ? safeUrl(links.runUrl) : null;
  return `### ${heading}\n\n${text}\n${url === null ? '' : `\n<sub>[Run](${url})</sub>\n`}`;
}

/** Takes the place of a result when claimcheck could not do its job. */
export function renderFault(cause: string, links: Links | null): string {
  const text = `${markdownProse(shortened(cause, MAX_CAUSE))}\n\nNothing was verified, so the check fails. [What to do](${RED_RESULT_PAGE}#claimcheck-could-not-run)`;
  return page('❌ claimcheck: could not run', text, links);
}

/** Takes the place of a result once the pull request is no longer checked. */
export function renderWithdrawn(why: string, lastHeadline: string | null, links: Links): string {
  const last = lastHeadline === null ? '' : `\n\nThe last result was: ${markdownText(lastHeadline)}.`;
  return page('➖ claimcheck: withdrawn', markdownProse(why) + last, links);
}
