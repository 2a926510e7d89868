import type { ChangedFile, FileContent } from '../../model/change.js';
import { ask } from '../../model/facts.js';
import { SETTINGS_PATHS } from '../../model/settings.js';
import { code } from '../../text/phrases.js';
import type { FindingRule, Observation } from '../check.js';

const WORKFLOW = /^\.github\/(workflows\/[^/]+|actions\/.+\/action)\.ya?ml$/;

function oldPath(file: ChangedFile): string {
  return file.oldPath ?? file.path;
}

function runsClaimcheck(file: FileContent | undefined): boolean {
  return file?.state === 'text' && file.text.split('\n').some((line) => /claimcheck/i.test(line.split('#')[0] ?? ''));
}

function observation(file: ChangedFile, what: string): Observation {
  const verb = { added: 'adds', modified: 'edits', deleted: 'deletes', renamed: 'moves' }[file.status];
  const message = `This change ${verb} ${code(oldPath(file))}, ${what}`;
  if (file.status === 'deleted') return { message, path: file.path, line: null, at: 'base' };
  return { message, path: file.path, line: file.hunks[0]?.headLine ?? null };
}

export const gateChanged: FindingRule = {
  id: 'gate-changed',
  level: 'warning',
  about: "The change edits claimcheck's settings, or a workflow that runs claimcheck.",
  *find({ change }) {
    const isSettings = (path: string): boolean => SETTINGS_PATHS.includes(path);
    const found = change.files
      .filter((file) => isSettings(file.path) || isSettings(oldPath(file)))
      .map((file) => observation(file, "claimcheck's settings. They take effect once they are on the base branch."));
    const workflows = change.files.filter((file) => WORKFLOW.test(file.path) || WORKFLOW.test(oldPath(file)));
    if (workflows.length === 0) return found;
    const before = yield* ask('files', { side: 'base', paths: workflows.map(oldPath) });
    // A new workflow counts too: its job could take the required check's name.
    const after = yield* ask('files', { side: 'head', paths: workflows.map(({ path }) => path) });
    const gates = workflows.filter(
      (file) => runsClaimcheck(before.get(oldPath(file))) || runsClaimcheck(after.get(file.path)),
    );
    const why = 'which runs claimcheck. A pull request runs its own copy of a workflow, so read that edit yourself.';
    return [...found, ...gates.map((file) => observation(file, why))];
  },
};
