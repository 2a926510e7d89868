import { changedPaths } from '../../checks/shared/paths/index.js';
import type { LocalSourceOptions } from '../../commands/source-options.js';
import type { Reconsider } from '../../gate/request.js';
import { once } from '../../text/once.js';
import { code, shortened } from '../../text/phrases.js';
import { byTranscript } from '../transcript/reconsider.js';
import type { ReadTurn } from './read-turn.js';

const LONGEST_QUOTE = 80;

export interface TurnEvidence {
  reconsider: Reconsider | undefined;
  /** What to tell the person of the claims that stay unchecked. Filled while the gate runs. */
  unchecked: readonly string[];
}

export function transcriptEvidence(turn: ReadTurn, { secrets, forbidden }: LocalSourceOptions): TurnEvidence {
  const { position, comparisons, session, settings, transcript } = turn;
  const unchecked: string[] = [];
  // The agent's commands ran on a working tree, which need not be what a commit holds.
  if (transcript === undefined || position.headCommit !== null) return { reconsider: undefined, unchecked };
  const scene = once(async () => {
    const [{ paths }, ...changes] = await Promise.all([
      comparisons.whole.head.tree(),
      comparisons.whole.change(),
      comparisons.turn.change(),
    ]);
    return { root: position.root, changed: changes.flatMap(changedPaths), turnStart: session.run.start.at, paths };
  });
  const reconsider = byTranscript({
    read: transcript,
    scene,
    settings: forbidden === undefined ? settings : null,
    secrets,
    onUnchecked({ kind, text }, gap) {
      const setting = code(`${kind.startsWith('test') ? 'test' : kind}-command`);
      const why = `the agent's transcript ${gap ?? 'does not settle it'}`;
      const message = `"${shortened(text, LONGEST_QUOTE)}" was not checked, since ${why}. Set ${setting} to have such claims checked. This is said once in a session.`;
      unchecked.push(message);
    },
  });
  return { reconsider, unchecked };
}
