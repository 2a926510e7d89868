import type { WeighedSignal } from '../../model/report.js';
import { once } from '../../text/once.js';

/** A leaf's value, or a signal's index with the branches for its absence and its presence. */
type Tree = number | [signal: number, absent: Tree, present: Tree];

/** What `training/fit.py` writes: boosted trees, and a linear model where that helps. Values are log-odds in hundredths. */
interface Table {
  bias: number;
  signals: string[];
  weights: number[];
  trees: Tree[];
}

export interface Classifier {
  probability(signals: readonly string[]): number;
  /** The signals that move the result most, in either direction. */
  heaviest(signals: readonly string[], count: number): WeighedSignal[];
}

/** The table is parsed when it is first used. Its sums are whole numbers, so every machine gets the same. */
export function classifier(json: string): Classifier {
  const load = once(() => {
    const table = JSON.parse(json) as Table;
    return { ...table, indices: new Map(table.signals.map((signal, index) => [signal, index])) };
  });

  function logOdds(signals: readonly string[]): number {
    const { bias, weights, trees, indices } = load();
    const isPresent = new Uint8Array(indices.size);
    let sum = bias;
    for (const signal of signals) {
      const index = indices.get(signal);
      if (index === undefined || isPresent[index]) continue;
      isPresent[index] = 1;
      sum += weights[index] ?? 0;
    }
    for (let node of trees) {
      while (typeof node !== 'number') node = isPresent[node[0]] ? node[2] : node[1];
      sum += node;
    }
    return sum / 100;
  }

  return {
    probability: (signals) => 1 / (1 + Math.exp(-logOdds(signals))),
    heaviest(signals, count) {
      const known = [...new Set(signals)].filter((signal) => load().indices.has(signal));
      const whole = logOdds(known);
      return known
        .map((signal) => ({
          signal,
          weight: Number((whole - logOdds(known.filter((other) => other !== signal))).toFixed(2)),
        }))
        .sort((one, other) => Math.abs(other.weight) - Math.abs(one.weight))
        .slice(0, count);
    },
  };
}
