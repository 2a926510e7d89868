import { PROJECT_ROOT } from '../support/cli.js';
import { repositoryAt, temporaryFolder } from '../support/repository.js';

/** The last commit, as a user gets it: without node_modules or anything else that git does not hold. */
export function bareCopy(): string {
  const copy = repositoryAt(temporaryFolder());
  copy.git('init', '--quiet');
  copy.git('fetch', '--quiet', '--depth=1', PROJECT_ROOT, 'HEAD');
  copy.git('checkout', '--quiet', 'FETCH_HEAD');
  return copy.root;
}
