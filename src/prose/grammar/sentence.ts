import type { ReportOrigin } from '../../model/report.js';
import type { Topic } from '../languages/language.js';
import type { Token } from './tokens.js';

/** One of the author's sentences, list entries, headings or table rows, with what stands above it. */
export interface Sentence {
  tokens: readonly Token[];
  /** The text of its passage, which the tokens point into. */
  source: string;
  /** The line on which its passage starts. */
  line: number;
  origin: ReportOrigin;
  /** `entry` is the first sentence of a list item, or a line with a label. */
  place: 'heading' | 'entry' | 'row' | 'prose';
  /** It follows a ticked box. */
  isChecked: boolean;
  /** How many list items it lies in. */
  depth: number;
  /** The line on which its list, table or paragraph starts. */
  list: number;
  /** The nearest heading above it; empty if there is none. */
  heading: readonly Token[];
  /** What introduces it: a label in its paragraph, the item or the sentence above its list, or its table's head. */
  leadIn: readonly Token[];
  /** What its label, lead-ins and headings say that it is about. The nearest that says anything counts. */
  topic: Topic | null;
  /** It lies in a list of commits, as GitHub writes for a squash, and these may have undone one another. */
  isInCommitList: boolean;
}
