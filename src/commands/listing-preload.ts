/**
 * Loaded into every Node process of a test command. Where that process is jest or vitest, it adds the flags for a
 * JSON report in the folder `CLAIMCHECK_LISTING`, unless they could displace a report that the user asked for.
 */
export const LISTING_PRELOAD: string = String.raw`
const fs = require('node:fs');
const path = require('node:path');
const { argv, env } = process;
const args = argv.slice(2);
const has = (pattern) => args.some((arg) => pattern.test(arg));
const valuesOf = (pattern) =>
  args.flatMap((arg, index) => (pattern.test(arg) ? [arg.includes('=') ? arg.split('=')[1] : args[index + 1]] : []));

function jestFlags(file) {
  if (has(/^--(json|outputFile|listTests|showConfig|version|help|clearCache|init)\b/)) return [];
  return ['--json', '--outputFile=' + file];
}

function vitestSettings() {
  const folder = valuesOf(/^(--root|-r)(=|$)/)[0] ?? '.';
  const usual = fs.readdirSync(folder).filter((name) => /^vite(st)?\.(config|workspace|shared)\./.test(name));
  const files = [...valuesOf(/^(--config|-c)(=|$)/), ...usual];
  return files.map((name) => fs.readFileSync(path.resolve(folder, name), 'utf8')).join('\n');
}

// A reporter on the command line replaces the configured ones, so those are repeated, if they can be read.
function configuredReporters(settings) {
  const mentions = settings.match(/\breporters\b/g) ?? [];
  if (mentions.length === 0) return ['default'];
  const literal = /\breporters:\s*(\[[\s\w'",-]*\]|['"][\w-]+['"])\s*[,}\n]/.exec(settings);
  const isPlain = literal !== null && !/\w/.test(literal[1].replace(/['"][\w-]+['"]/g, ''));
  return mentions.length === 1 && isPlain ? literal[1].match(/[\w-]+/g) : null;
}

function vitestFlags(file) {
  if (/^(list|bench|init)$/.test(args[0]) || has(/^--(outputFile(\.json)?(=|$)|merge-?[rR]eports|version|help)/)) return [];
  const settings = vitestSettings();
  const given = valuesOf(/^--reporters?(=|$)/);
  const reporters = given.length > 0 ? given : configuredReporters(settings);
  if (reporters === null || reporters.includes('json') || /\boutputFile\b(?!:\s*\{)/.test(settings)) return [];
  const repeated = given.length > 0 ? [] : reporters;
  return [...repeated, 'json'].map((name) => '--reporter=' + name).concat('--outputFile.json=' + file);
}

try {
  const folder = env.CLAIMCHECK_LISTING;
  const script = argv[1] ? fs.realpathSync(argv[1]).replaceAll('\\', '/') : '';
  const isJest = /\/node_modules\/jest(-cli)?\/bin\/jest\.js$/.test(script);
  const isVitest = /\/node_modules\/vitest\/vitest\.mjs$/.test(script);
  // A runner that a test starts is the test's own affair.
  if (folder && (isJest || isVitest) && !env.NODE_TEST_CONTEXT && !env.PYTEST_CURRENT_TEST) {
    delete env.CLAIMCHECK_LISTING;
    const file = path.join(folder, Date.now() + '-' + process.pid + '.json');
    const flags = env.CLAIMCHECK_OWN_REPORT ? [] : isJest ? jestFlags(file) : vitestFlags(file);
    const kept = args.filter((arg) => !isJest || !/^(-f|--onlyFailures|--only-failures)$/.test(arg));
    const end = kept.includes('--') ? kept.indexOf('--') : kept.length;
    argv.splice(2, args.length, ...kept.slice(0, end), ...flags, ...kept.slice(end));
  }
} catch {}
`;
