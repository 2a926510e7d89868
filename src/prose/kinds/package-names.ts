import { isVersion } from '../grammar/amounts.js';
import { is, type Token } from '../grammar/tokens.js';
import { hasCue } from '../languages/index.js';
import { nameText } from './names.js';

const PACKAGE = /^(?:@[\w.-]+\/(?:\*$)?)?(?:[A-Za-z][\w.:/-]*(?:\[[\w,-]+\])?)?$/;
/** After a colon, a number is as often a port or a value of CSS, unless it has three parts or follows `group:name`. */
const PINNED =
  /^(@?[A-Za-z][\w.:/-]*?(?<!:))(?:[@ ]|:(?=v?\d+\.\d+\.)|(?<=:[\w.-]{1,100}):|==|>=|~=| = ")([\^~]?v?\d[\w.+-]*)"?$/;
const MANIFEST =
  /(?:package\.json|pyproject\.toml|requirements[\w-]*\.txt|go\.mod|Cargo\.toml|pom\.xml|\.gradle(?:\.kts)?|Gemfile|\.csproj|composer\.json)$/;

export interface Package {
  name: string;
  /** The version in `name@1.2` or `name==1.2`. */
  pinned: string | null;
  /** Its form or its backticks show that it is a name, and not just a word. */
  isMarked: boolean;
}

export function packageAt(token: Token): Package | null {
  const { text, senses, verb, name, shape } = token;
  const isTool = is(token, 'lint', 'typecheck') && !/^(?:lint|type)/i.test(text);
  // `requests` and `click` are verbs too.
  const isUnused =
    token.count === null &&
    senses.size === 0 &&
    (!verb || (verb.action === 'observe' && /^(?:base|present)$/.test(verb.form)));
  const isFree = shape === 'code' || (shape === 'word' && (isUnused || isTool) && !hasCue(text, 'quality', 'registry'));
  const isFile = name?.type === 'path' && (name.isFile || text.endsWith('/'));
  if (
    !isFree ||
    isFile ||
    isVersion(token) ||
    hasCue(text, 'manifest-list') ||
    !(PACKAGE.test(text) || PINNED.test(text))
  )
    return null;
  const [, own = text, pinned = null] = PINNED.exec(text) ?? [];
  return { name: own, pinned, isMarked: shape === 'code' || /[^A-Za-z]/.test(own) || pinned !== null };
}

export function manifestIn(tokens: readonly Token[]): string | null {
  const manifest = tokens.find((token) => token.name?.type === 'path' && MANIFEST.test(token.name.path));
  return manifest ? nameText(manifest) : null;
}
