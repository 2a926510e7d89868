import { appendFileSync, writeFileSync } from 'node:fs';

/** Writes examples for `fit.py`: their signals as numbers in `NAME.bin`, and all else in `NAME.json`. */
export function dataset(stem) {
  const indices = new Map();
  const rows = [];
  writeFileSync(`${stem}.bin`, '');
  const indexOf = (signal) => indices.get(signal) ?? indices.set(signal, indices.size).size - 1;
  return {
    /** `repository` is null for the project's own sentences. */
    add(repository, examples) {
      appendFileSync(`${stem}.bin`, Int32Array.from(examples.flatMap(({ signals }) => signals.map(indexOf))));
      for (const { signals, ...row } of examples)
        rows.push(JSON.stringify({ ...row, repository, length: signals.length }));
    },
    close: () =>
      writeFileSync(`${stem}.json`, `{"signals":${JSON.stringify([...indices.keys()])},"rows":[${rows.join()}]}`),
  };
}
