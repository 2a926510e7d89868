import type { Secrets } from '../model/settings.js';
import { maskSecrets, secretValues } from '../text/mask-secrets.js';

const WITHHELD = [
  /^(INPUT|STATE|CLAIMCHECK)_/i,
  /^(GH|GITHUB)_(ENTERPRISE_)?TOKEN$/i,
  /^ACTIONS_(RUNTIME|ID_TOKEN|CACHE|RESULTS)_/i,
  // Through these files a command could set our outputs, or the environment of later steps.
  /^GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$/i,
  // Git sets these for its hooks; they would point a command in a scratch worktree at the user's repository.
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)$/i,
  // These mark a process as part of a test; `node --test` would then run nothing.
  /^(NODE_TEST_CONTEXT|PYTEST_CURRENT_TEST)$/i,
];

const SECRET_NAME = /TOKEN|SECRET|PASSW(OR)?D|CREDENTIAL|_KEY$/i;

/** A shorter value may be part of another by chance. */
const TELLING_LENGTH = 8;

/** Our own environment, less every secret that we were given, under whatever name it stands. */
export function commandEnvironment(secrets: Secrets): Record<string, string> {
  const values = secretValues(secrets);
  const holdsSecret = (value: string): boolean =>
    values.some((secret) => (secret.length < TELLING_LENGTH ? value === secret : value.includes(secret)));
  const kept = Object.entries(process.env).flatMap(([name, value]) =>
    value === undefined || holdsSecret(value) || WITHHELD.some((pattern) => pattern.test(name)) ? [] : [[name, value]],
  );
  // The marker keeps a stop hook inside the command from starting claimcheck again.
  return { ...Object.fromEntries(kept), CLAIMCHECK_ACTIVE: '1' };
}

/** Also hides the user's own secrets, which commands do get since tests may need them. */
export function outputMask(secrets: Secrets): (text: string) => string {
  const others = Object.entries(process.env).flatMap(([name, value = '']) =>
    SECRET_NAME.test(name) && value.length >= TELLING_LENGTH ? [value] : [],
  );
  return (text) => maskSecrets(text, secrets, others);
}
