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
  [`stripe('sk_live_${'a1'.repeat(12)}')`, "stripe('***')"],
  [`aws_secret_access_key = ${'aB3/'.repeat(10)}`, 'aws_secret_access_key = ***'],
  [`"apiKey": "${'0f'.repeat(16)}",`, '"apiKey": "***",'],
  ['redis://:hunter2@localhost', 'redis://:***@localhost'],
  [
    `-----BEGIN RSA PRIVATE KEY-----\n${'Ab1+'.repeat(16)}\nAb1+Ab==\n-----END RSA PRIVATE KEY-----\nrest`,
    '-----BEGIN RSA PRIVATE KEY-----\n***\n***\n-----END RSA PRIVATE KEY-----\nrest',
  ],
])('masks %s', (text, masked) => {
  expect(maskSecrets(text, secrets)).toBe(masked);
});

it.each([
  'TOKEN=$(read_token --quiet)',
  'connect(API_KEY=os.environ["API_KEY"])',
  'curl -H "Authorization: Bearer $TOKEN"',
  'postgres://app:{password}@localhost/db',
  "if (text.startsWith('-----BEGIN PRIVATE KEY-----')) return parseKey(text);",
  'const token = readTokenFromTheEnvironment;',
])('leaves code that only says where a secret comes from: %s', (text) => {
  expect(maskSecrets(text, secrets)).toBe(text);
});
