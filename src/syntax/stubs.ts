import { squeezed } from '../text/phrases.js';
import type { Extent } from './extent.js';
import type { Head } from './heads.js';
import type { DefinitionKind } from './language.js';
import type { Source } from './source.js';

/** What must be known of a definition to tell whether it is a stub. */
interface Candidate {
  kind: DefinitionKind;
  name: string;
  head: Head;
  extent: Extent;
  parent: Candidate | null;
}

/** A longer body does some work, whatever else it holds. */
const MAX_STUB_LENGTH = 4000;
const MAX_STUB_CODE = 240;

const NOTHING = /^(?:pass|\.\.\.|:|\(\)|Unit|return;?)?$/;
const CONSTANT = /^(?:return )?(?:None|null|nil|undefined|true|false|0(?:\.0)?|"¤*|\[\]|\{\}|Ok\(\(\)\)|, )+;?$/i;
const EMPTY_ANSWER = /^(?:return )?(?:None|null|nil|undefined|true|false|0|"¤|\[\]|\{\})(?:, nil)?;?$/i;
/** A parameter other than the receiver, and not one that is marked as unused. */
const TAKES_INPUT = /(?<!^func )\((?:&?(?:mut )?self, ?)?(?!&?(?:mut )?self\b)[a-zA-Z$]/;
const PLACEHOLDER = /^(?:(?:todo|unimplemented)! ?\(|TODO\(|\?\?\?)/;
const FAILURE = /^(?:raise|throw|panic!?|fail|fatalError|error|return (?:\w+, )*(?:errors\.New|fmt\.Errorf)|Err)\b/;
const UNFINISHED =
  /not[ _]?(?:yet[ _]?)?implemented|unimplemented|\b(?:todo|fixme|stub|placeholder)\b|implement (?:me|this|later)/i;
const UNSUPPORTED = /^throw (?:new )?UnsupportedOperationException\(\);?$/;

/** Marks of a member that is meant to have no body of its own. */
const ABSTRACT = /\babstract|\boverload\b|\b(?:Protocol|ABC|ABCMeta|Interface)\b|\bsubclass/i;
/** A hook that is there to be overridden, or a group of commands, is complete without a body. */
const HOOK = /(?:Hooks?|Listener|Observer|Visitor|Callbacks?)(?:Base)?\b|@\w+\.group\b|@hookspec\b/;
const CONSTRUCTOR = /^(?:constructor|__construct|__init__|initialize|init)$/;

export function isStub(source: Source, { kind, name, head, extent: { body }, parent }: Candidate): boolean {
  if (kind !== 'function' || body === null || body.end - body.start > MAX_STUB_LENGTH) return false;
  // These braces are the default of a type parameter.
  if (source.bare.startsWith('= {', body.start - 3) && /^\}[>,]/.test(source.bare.slice(body.end, body.end + 2)))
    return false;
  const code = squeezed(source.bare.slice(body.start, body.end));
  if (code.length > MAX_STUB_CODE) return false;
  const written = source.text.slice(body.start, body.end);
  const heads = [head, parent?.head].map((one) => (one ? source.bare.slice(one.start, one.word) + one.code : ''));
  if (ABSTRACT.test(heads.join('\n')) || /\bsubclass/i.test(written)) return false;
  const mayBeEmpty = CONSTRUCTOR.test(name) || name === parent?.name || HOOK.test(heads.join('\n'));
  if (NOTHING.test(code)) return UNFINISHED.test(written) || !mayBeEmpty;
  if (PLACEHOLDER.test(code) || UNSUPPORTED.test(code)) return true;
  if (FAILURE.test(code)) return UNFINISHED.test(written);
  if (EMPTY_ANSWER.test(code) && TAKES_INPUT.test(head.code) && !/\boverride\b/i.test(heads[0] ?? '')) return true;
  // A returned string may hold such a word for any reason; in a comment it is about the code.
  return (
    CONSTANT.test(code) && UNFINISHED.test(written) && !UNFINISHED.test(source.visible.slice(body.start, body.end))
  );
}
