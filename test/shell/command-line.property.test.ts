import fc from 'fast-check';
import { expect, it } from 'vitest';
import { includesCommand, isNarrowed, rolesOf, sameCommand } from '../../src/shell/command-line.js';
import { maskSecrets } from '../../src/text/mask-secrets.js';
import { NO_SECRETS } from '../support/gate.js';
import { PROPERTY } from '../support/property.js';

const WORDS = `npm yarn run exec workspace -w --filter= cd .. && | ; ( " ' # > 2>&1 -- -m -k python bash -c pytest test make -C A=1 timeout \\ \n`;
const lines = fc
  .array(fc.oneof(fc.constantFrom(...WORDS.split(' ')), fc.string({ unit: 'binary' })))
  .map((words) => words.join(' '));

it('reads any line, and finds in it what it has a role for', () => {
  fc.assert(
    fc.property(lines, lines, (one, other) => {
      expect(sameCommand(one, other)).toBe(sameCommand(other, one));
      if (rolesOf(one).length > 0) expect(includesCommand(one, one)).toBe(true);
      if (isNarrowed(one)) expect(rolesOf(one)).toContain('test');
    }),
    PROPERTY,
  );
});

it('masks a secret wherever it stands', () => {
  fc.assert(
    fc.property(fc.string(), fc.stringMatching(/^[\w+/-]{8,40}$/), fc.string(), (before, githubToken, after) => {
      expect(maskSecrets(before + githubToken + after, { ...NO_SECRETS, githubToken })).not.toContain(githubToken);
    }),
    PROPERTY,
  );
});
