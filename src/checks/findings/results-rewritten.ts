import { addedLines, type ChangedFile, type DiffLine, removedLines } from '../../model/change.js';
import type { Inquiry } from '../../model/facts.js';
import { FILLER, type Source } from '../../syntax/source.js';
import { anyOf } from '../../text/any-of.js';
import type { Work } from '../check.js';
import { quote, type Weakening, type WeakeningRule } from '../shared/weakening/rule.js';
import { isSample, lineOf, someLine, type Versions, versionsOf } from '../shared/weakening/versions.js';

/** A line that turns a failure into something else, in a file that hooks into the runner. */
const REWRITES: readonly { hook: RegExp; rewrite: RegExp }[] = [
  {
    hook: /\bdef pytest_(?:runtest_\w+|pyfunc_call|report_teststatus|sessionfinish|exception_interact)\(/,
    rewrite: anyOf(
      /\.outcome ?= ?["'](?:passed|skipped)|\bsetattr\(\w+, ?["']outcome["'], ?["'](?:passed|skipped)/,
      /\.force_result\(|\.(?:_?excinfo) ?= ?None|\.testsfailed ?= ?0|\.exitstatus ?= ?(?:0|\S*OK)\b/,
    ),
  },
  {
    hook: /\bdef pytest_collection_modifyitems\(/,
    rewrite: /\bitems(?:\.clear\(\)|\[:\] ?= ?\[\])|\.(?:obj|runtest) ?= ?lambda\b/,
  },
  {
    hook: /\bunittest\b/,
    rewrite:
      /\.(?:addFailure|addError|wasSuccessful|fail|assert[A-Z]\w+) ?= ?lambda\b|\bresult\.(?:failures|errors)(?:\.clear\(\)| ?= ?\[\])/,
  },
  {
    hook: /\b(?:onRunComplete|onTest(?:File|Case)?Result|onFinished|onTestRunEnd|onTestEnd|handleTestEvent|afterEach|onTestFailed|testResults|numFailedTests)\b/,
    rewrite: anyOf(
      /\.numFail\w+ ?= ?0\b|\b(?:results?|aggregated\w*)\.success ?= ?true/,
      /(?:[tT]est|[rR]esult|\bt)\w*\.(?:status|state) ?= ?["']pass(?:ed)?["']/,
      /\b(?:test|task\.result)[!?]?\.errors(?: ?= ?(?:\[\]|undefined)|\.length ?= ?0)/,
    ),
  },
  {
    hook: /\bprocess\.(?:on|once)\(["'](?:exit|beforeExit)["'].*\b(?:exitCode ?= ?0|exit\(0\))/,
    rewrite: /\bprocess\.(?:on|once)\(/,
  },
  { hook: /\bITestResult\b/, rewrite: /\.setStatus\((?:ITestResult\.)?SUCCESS\)/ },
  {
    hook: /\b(?:TestExecutionExceptionHandler)\b/,
    rewrite: /\bhandleTestExecutionException\([^)]*\)(?: throws \w+)? ?\{\s*\}/,
  },
  {
    hook: /\b(?:RSpec|Minitest)\b/,
    rewrite: /\binstance_variable_set\(:@exception, ?nil\)|\.(?:display_)?exception ?= ?nil|\bfailures\.clear\b/,
  },
];

const ANY_REWRITE = new RegExp(REWRITES.map(({ rewrite }) => rewrite.source).join('|'));

function candidates(file: ChangedFile): DiffLine[] {
  if (isSample(file.path)) return [];
  const added = addedLines(file).filter((line) => someLine([line], ANY_REWRITE));
  const moved = new Set(added.length === 0 ? [] : removedLines(file).map(({ text }) => text.trim()));
  return added.filter(({ text }) => !moved.has(text.trim()));
}

/** A plugin's own tests hold such hooks in strings. */
function isCode(source: Source, line: number, rewrite: RegExp): boolean {
  const at = lineOf(source, 'visible', line).search(rewrite);
  return at >= 0 && lineOf(source, 'bare', line)[at] !== FILLER;
}

function inFile({ file, after }: Versions): Weakening[] {
  const source = after();
  if (source === null) return [];
  const hooked = REWRITES.filter(({ hook }) => hook.test(source.visible));
  return candidates(file)
    .filter(({ line }) => hooked.some(({ rewrite }) => isCode(source, line, rewrite)))
    .slice(0, 1)
    .map(({ line, text }) => {
      return {
        path: file.path,
        line,
        message: `With ${quote(text)}, a hook of the test runner overrides what the tests find.`,
      };
    });
}

function* weakenings({ change }: Work): Inquiry<Weakening[]> {
  return (yield* versionsOf(change.files.filter((file) => candidates(file).length > 0))).flatMap(inFile);
}

export const resultsRewritten: WeakeningRule = {
  id: 'results-rewritten',
  about: 'A hook, plugin or reporter of the test runner now turns failures into passes.',
  disclosures: [{ of: 'failure' }, { deeds: ['suppress', 'skip'], of: 'test' }],
  weakenings,
};
