/** Percentages of the code that tests ran. */
export interface CoverageFigures {
  /** Of all the code: lines or statements first, then branches and functions. */
  totals: number[];
  /** Of single files and packages. */
  parts: number[];
}

export interface Coverage extends CoverageFigures {
  /** The result file, command, CI job or coverage report that gives them. */
  source: string;
  /** False for a report that was written before the last edit, or that is committed. */
  isCurrent: boolean;
}
