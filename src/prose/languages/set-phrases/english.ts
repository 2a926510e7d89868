import { anyOf } from '../../../text/any-of.js';
import type { SetPhrases } from './set-phrase.js';

/** "Updated the X" or "X updated" at the start of a clause. In the middle of one it tells what a program does. */
function updated(thing: RegExp, more: RegExp): RegExp {
  const start = /(?:^\W*|\b(?:I|we|I've|we've|I have|we have|also|this (?:PR|change)) )/.source;
  const verb = /(?:updated?|updates|added|adds?|wrote)/.source;
  const filler = /(?:(?:the|an?|new|relevant|corresponding|necessary|project|user|API) )*/.source;
  const passive = /(?:entry |file )?(?:(?:is|was|are|were|has been|have been) )?(?:updated|added)\b/.source;
  const end =
    /(?=\W*$|\s*[,;(]| (?:and (?:\w+ed|(?:the )?(?:docs|documentation|readme|changelog|tests|examples))|for|to|with|accordingly|entry|entries|file|note)\b)/
      .source;
  const active = `(?:${start}${verb}|(?<=\\band )(?:updated|added))(?: ?(?:/|or|and) ?${verb})? ${filler}${thing.source}${end}`;
  return new RegExp(`${active}|^\\W*${filler}${thing.source} ${passive}|${more.source}`);
}

export const english: SetPhrases = {
  'changelog-updated': updated(
    /(?:change ?log|changeset)/,
    /\b(?:added|recorded|noted) (?:an? (?:entry|note|line)|it|this|the change) (?:to|in) the change ?log\b/,
  ),
  'docs-updated': updated(
    /(?:docs|documentation)/,
    /\bI have made (?:the )?corresponding changes to the documentation/,
  ),
  'no-breaking-change': anyOf(
    /\b(?:no|without(?: any)?|not a|not (?:introduce|contain|include)(?: any| a)?) (?:API[ -])?breaking(?: API)? changes?\b/,
    /\bbreaking changes?\W{1,6}(?:none|no)\W*$|\bno (?:changes? to the public API|public API changes?)\b/,
    /(?:^\W*|\b(?:this|it|changes?|PR) (?:is|are|remains?) )(?:fully |100% )?backwards?[ -]compatible\W*$/,
  ),
  'nothing-changed': anyOf(
    /\b(?:I|we) (?:did not|didn't|have not|haven't) (?:change|modif|edit|touch)\w* (?:any files?|anything)(?=\W*$|[;,])/,
    /^\W*no files? (?:(?:was|were|has been|have been) )?(?:changed|modified|edited|touched)(?=\W*$|[;,])/,
    /\b(?:I|we) (?:have )?(?:made no (?:file )?(?:changes|edits)|changed (?:nothing|no files))(?=\W*$|[;,])/,
    /^\W*no (?:file )?(?:changes|edits) (?:were|have been) made(?=\W*$|[;,])/,
  ),
  'no-migration':
    /\bno (?:new |database |DB |schema )*migrations?(?=\W*$|[,;]| (?:(?:is|are|was|were) )?(?:needed|required|necessary|created|added|included)\b)/,
  committed: anyOf(
    /(?:^\W*|\b(?:I|I've|I have|and|then) )committed(?: and pushed)?(?: (?:it|them|this|everything|(?:the|all|my)(?: the)? (?:changes?|fix|work)))?(?=\W*$| (?:as|in|to|on|with|and pushed)\b|[:(,]| [(`])/,
    /\b(?:changes?|fix|work|everything) (?:is|are|was|were|has been|have been) (?:now |all )?committed\b/,
  ),
  'now-uses': /\bnow (?:uses?|calls?|relies on|goes through|delegates to) (?:the |a )?(?:new |shared |existing )?/,
  'coverage-is':
    /\bcoverage\b(?:[ :]+(?:is|now|at|of|has|stands|remains|stays|went|rose|reaches|increased|improved|up|to|from [\d.]+ ?%|[\d.]+ ?% ?(?:→|->)|about|around|over|above|at least))*[ :~>≥]*(?=[\d.]+ ?%(?! ?(?:→|->|to \d)))|(?=\b[\d.]+ ?% (?:test |line |code |statement )?coverage\b)/,

  'has-value':
    /^(?:\s?(?:constant|option|setting|flag|env(?:ironment)? var(?:iable)?|parameter))?[\s(,:=—–]*(?:is |of |(?:which )?defaults? ?(?:to|of|is|value)?|with a default of|set to|now|currently)*[\s:=`]*$/,
  default: /\bdefault/,
  limit:
    /\b(?:timeout|limit|max(?:imum)?|min(?:imum)?|at most|up to|cap(?:ped|s)?|threshold|interval|ttl|delay|every)\b/,
  'other-number':
    /\b(?:from|was|were|previous(?:ly)?|old|than|instead of|not|e\.g\.?|example|like|say|line|step|phase|issue|PR|version)\W{0,3}$/,
  about: /(?:\b(?:about|around|roughly|approximately|nearly|almost)|[~≈])\s?$/,
  'at-least': /(?:\b(?:over|above|at least|more than)|[>≥])\s?$/,
  unit: /^[ -]?(?:ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|[kmg]i?b|k)\b|^ ?%/,
  tests:
    /^ (?:(?!of |more |other |existing |failing |old |remaining )[\w`-]+ ){0,3}?(?:tests|cases|specs)\b(?! (?:files|suites))/,
  'files-changed': /^ files (?:were )?(?:changed|modified|touched)\b/,
  new: /\b(?:new|add(?:s|ed)?|wrote|introduc\w+)\b/,

  undone: anyOf(
    /\b(?:revert\w*|restor\w+|undo|undid|undone|roll(?:ed)? back|back(?:ed)? out|supersede\w*|abandon\w*)\b/,
    /\b(?:temporar\w+|originally|initially|at first|tried|experiment\w*)\b/,
    /\b(?:earlier|previous|first|initial|original|prior) (?:commit|version|revision|iteration|approach|attempt|draft)/,
  ),
  removed:
    /\b(?:remov\w+|delet\w+|drop(?:s|ped|ping)?|eliminat\w+|strip(?:s|ped)?|clean(?:s|ed)? ?up|inlin\w+|gone|unused|dead)\b/,
  former:
    /\b(?:instead|rather than|no longer|previous(?:ly)?|former(?:ly)?|old|legacy|was|were|used to|replac\w+|renam\w+|mov(?:e[ds]?|ing)|switch\w*|migrat\w+|merged?|consolidat\w+|avoid\w*|alternativ\w+|unlike|vs)\b|→|->/,
  'left-alone':
    /\b(?:unchanged|untouched|unmodified|unaffected|as[ -]is|already|existing|see|per|specified|described|according|based on|from the|point\w* (?:to|at)|same|like|mirror\w*|match\w*|follow\w*|keeps?|kept|leaves?|left|stays?|remains?|still)\b/,
  'other-work': /(?:#|\/(?:pull|issues|commit)\/)\d+(?!\d*\)$)/,
  denied:
    /\b(?:no|not|never|without|neither|nor|none|omit\w*|absent|lacks?|left out|deferred|declined|unnecessary|out of scope)\b|n't\b/,
  proviso:
    /\b(?:if|where|when|as) (?:applicable|necessary|needed|appropriate|relevant|required|any)\b|\bN\/A\b|\b(?:if|or) |~~/,
  narrowed:
    /\b(?:except|apart from|other than|besides|but|unless|otherwise|repo(?:sitory)?|submodule|for (?!users|callers)\w+|in (?:this|that) (?:turn|step))\b/,
  part: /\b(?:for|on|in|new|changed|patch|diff|module|package|file|class|function|component)\b/,
  everywhere:
    /\b(?:everywhere|throughout|across the (?:code ?base|repo\w*|project)|(?:all|every) (?:\w+ )?(?:callers?|call ?sites?|usages?|uses|references?|occurrences?))\b/,
  fixed: /\b(?:fix(?:e[ds])?|resolved?|repaired|patched|handled?)\b/,
  database: /sql|\b(?:quer(?:y|ies)|database|db|schema|migrations?|columns?|tables?|postgres\w*)\b/,
  fault:
    /\b(?:crash\w*|bugs?|errors?|exceptions?|leaks?|race|deadlock|hangs?|overflow|regression|off-by-one|failures?|panics?)\b/,
  implemented: /\bimplement(?:s|ed)?\b/,
  uncommitted: /\b(?:uncommitted|unstaged|untracked|not (?:yet |been )?committed)\b|(?:n't|not) commit\b/,
  cosmetic:
    /comment|docs?\b|document|docstring|typo|spell|grammar|wording|format|indent|white ?space|new ?line|blank|lint|style|clippy|prettier|warning|\btodo|\blinks?\b|licen[cs]e|header|annotation|example|reference|description|\bnote|stale/,
  unfinished:
    /\b(?:stub\w*|placeholders?|skeletons?|scaffold\w*|todo|no-?op|for now|not (?:yet )?implemented|follow-up|later)\b/,
};
