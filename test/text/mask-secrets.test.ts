import { expect, it } from 'vitest';
import { maskSecrets } from '../../src/text/mask-secrets.js';
import { NO_SECRETS } from '../support/gate.js';

const secrets = { ...NO_SECRETS, githubToken: 'open/sesame+42' };

it.each([
  ['the token is open/sesame+42.', 'the token is ***.'],
  ['?key=open%2Fsesame%2B42', '?key=***'],
  [btoa('x-access-token:open/sesame+42').replace(/=+$/, ''), '***'],
  [`ghp_${'a'.repeat(36)} leaked`, '*** leaked'],
  ['Authorization: Bearer abc.def', 'Authorization: Bearer ***'],
  ['postgres://app:hunter2@localhost/db', 'postgres://app:***@localhost/db'],
  ['DB_PASSWORD=correct-horse', 'DB_PASSWORD=***'],
  ['test_token_is_refused FAILED at task-runner.js:12', 'test_token_is_refused FAILED at task-runner.js:12'],
])('masks %s', (text, masked) => {
  expect(maskSecrets(text, secrets)).toBe(masked);
});
