import { expect, it } from 'vitest';
import { isSecretFile } from '../../src/text/secret-files.js';

it.each([
  ...['.env', 'api/.env.production', '.ENV', '.env-old', '.envrc', 'deploy/prod.env', '.envs/.local/.django'],
  ...['tls/server.key', 'server.pem.bak', 'id_ed25519', 'home/.ssh/deploy', '.npmrc', '.aws/credentials'],
  ...['config/secrets.yml', 'secrets.prod.json', 'gcp-credentials.json', 'service-account-1.json', 'prod.tfvars'],
])('%s holds secrets', (path) => {
  expect(isSecretFile(path)).toBe(true);
});

it.each([
  'src/env.ts',
  'src/secrets.ts',
  'credentials.py',
  'docs/secrets.md',
  'id_rsa.pub',
  '.environment.md',
  'key.js',
])('%s does not', (path) => {
  expect(isSecretFile(path)).toBe(false);
});
