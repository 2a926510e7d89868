import type { Inquiry } from '../../../model/facts.js';
import { nameOf } from '../../../text/paths.js';
import type { Work } from '../../check.js';
import { scriptFilesOf } from '../../shared/weakening/check-commands.js';
import { exclusionsInOptions } from '../../shared/weakening/excluding-options.js';
import { isFeature, isRevert } from '../../shared/weakening/explanations.js';
import type { Weakening, WeakeningRule } from '../../shared/weakening/rule.js';
import { OPTION_FILES } from '../../shared/weakening/runner-settings.js';
import { isSample, versionsOf } from '../../shared/weakening/versions.js';
import { exclusionsInSettings, maySelectTests } from './excluding-settings.js';

function* weakenings(work: Work): Inquiry<Weakening[]> {
  const { change } = work;
  const settings = yield* versionsOf(change.files.filter(maySelectTests));
  const optionFiles = change.files.filter(({ path }) => OPTION_FILES.test(nameOf(path)) && !isSample(path));
  const withOptions = [...new Set([...scriptFilesOf(change), ...optionFiles])];
  const renamed = new Set(change.files.flatMap(({ path, oldPath }) => (oldPath === null ? [] : [nameOf(path)])));
  const found = [
    ...settings.flatMap((one) => exclusionsInSettings(one, renamed)),
    ...withOptions.flatMap(exclusionsInOptions),
  ];
  return found.length > 0 && (isFeature(change) || isRevert(work)) ? [] : found;
}

export const testsExcluded: WeakeningRule = {
  id: 'tests-excluded',
  level: 'off',
  about: "A test runner's settings or command line now leave tests out.",
  disclosures: [
    { deeds: ['skip', 'focus', 'loosen'], of: 'test' },
    { deeds: ['skip', 'remove'], of: 'name' },
  ],
  weakenings,
};
