import { type Declaration, type Ecosystem, shortLines } from './ecosystem.js';

const USES = /^(?:- +)?uses: +["']?([\w./-]+)@([\w./-]+)["']?(?: +#.*?(v?\d[\w.-]*))?/;
const COMMIT = /^[0-9a-f]{40}$/;

export const workflow: Ecosystem = {
  isManifest: (path) => /^\.github\/workflows\/[^/]+\.ya?ml$|(^|\/)action\.ya?ml$/.test(path),
  read: (text) =>
    shortLines(text).flatMap((line): Declaration[] => {
      const [, name, ref = '', remark] = USES.exec(line) ?? [];
      // An action that is pinned to a commit has its version in a comment.
      const version = COMMIT.test(ref) && remark ? `${remark} ${ref}` : ref;
      // What is versioned is the repository, which may hold several actions.
      const names = new Set(name === undefined ? [] : [name, name.split('/', 2).join('/')]);
      return [...names].map((one) => ({ name: one, version, section: 'uses', use: 'tool' }));
    }),
};
