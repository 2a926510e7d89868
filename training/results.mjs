// Examples of what is said about runs. No diff can label these, so `labels/results.tsv` does: it is model-labelled,
// and holds only where in which commit's message each word of success or failure stands.
import { readFileSync } from 'node:fs';
import { outlineOf } from './build/prose/outline.js';
import { outcomesOf, runSentenceOf } from './build/prose/runs/outcomes.js';
import { outcomeSignals } from './build/prose/runs/signals.js';
import { expanded, randomFrom } from './written.mjs';

/** For each table, the labels that mean yes, and those that it is asked about if not all. */
const QUESTIONS = {
  'check-passed': { yes: ['suite', 'part', 'check'] },
  'tests-passed': { yes: ['suite', 'part'] },
  'whole-suite': { yes: ['suite'], among: ['suite', 'part'] },
  'tests-failed': { yes: ['failure'] },
  'tests-not-run': { yes: ['not-run'] },
};

const SAMPLES_PER_LINE = 30;
/** The examples are few, and `fit.py` holds weights down as it would for a hundred times as many. */
const WEIGHT = 6;
const WRITTEN_WEIGHT = 4;
const ID_LENGTH = 12;

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const rows = read('labels/results.tsv')
  .trim()
  .split('\n')
  .slice(1)
  .map((row) => row.split('\t'));
const labels = new Map(rows.map((row) => [row.slice(0, -1).join(' '), row.at(-1)]));
const labelled = new Set(rows.map(([repository, id]) => `${repository} ${id}`));

function outcomesIn(text, origin) {
  return outlineOf(text, origin).sentences.flatMap((sentence) => outcomesOf(runSentenceOf(sentence)));
}

const lineOf = ({ sentence, token }) => sentence.line + token.row;
/** Counted in the line's text without its Markdown. */
const offsetOf = ({ sentence, token }) => token.start - sentence.source.lastIndexOf('\n', token.start) - 1;

function examplesOf(outcome, label, commit, weight) {
  const signals = outcomeSignals(outcome);
  return Object.entries(QUESTIONS)
    .filter(([, { among }]) => among?.includes(label) ?? true)
    .map(([kind, { yes }]) => ({ kind, commit, label: yes.includes(label), weight, signals }));
}

/** `repository` is `owner/name`. Each example's `kind` is the name of its table. */
export function resultExamples(repository, commits) {
  return commits.flatMap(({ id, message }) => {
    const commit = `${repository} ${id.slice(0, ID_LENGTH)}`;
    return (labelled.has(commit) ? outcomesIn(message, 'body') : []).flatMap((outcome) => {
      const label = labels.get(`${commit} ${lineOf(outcome)} ${offsetOf(outcome)}`);
      return label ? examplesOf(outcome, label, id, WEIGHT) : [];
    });
  });
}

/** The project's own sentences. The head of `sentences/results.txt` gives their form. */
export function writtenResultExamples() {
  const pick = randomFrom(1);
  const file = read('sentences/results.txt');
  const parts = new Map([...file.matchAll(/^([A-Z]+) = (.*)/gm)].map(([, name, choices]) => [name, choices]));
  const filled = (template) =>
    template.replace(/\{([A-Z]+)\}/g, (_, name) => filled(pick(parts.get(name).split(' ¦ '))));
  return [...file.matchAll(/^([a-z,-]+): (.*)/gm)].flatMap(([, names, template], line) =>
    Array.from({ length: SAMPLES_PER_LINE }, () => {
      const text = expanded(filled(`{ABOVE}${template}`.replace(/^\{ABOVE\}(?=.*\\n)/, '')), pick);
      const own = outcomesIn(text, pick(['body', 'message'])).filter((one) => lineOf(one) === text.split('\n').length);
      const wanted = names.split(',');
      return own.flatMap((one, at) => examplesOf(one, wanted[at] ?? wanted.at(-1), `results ${line}`, WRITTEN_WEIGHT));
    }).flat(),
  );
}
