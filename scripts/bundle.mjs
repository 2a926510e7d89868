// Builds dist/ from src/. The result is committed, so it must not depend on the machine or on the checkout's path.
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';
import { licenceNotices } from './licences.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/**
 * V8 reads ASCII several times faster than other UTF-8, into half the memory. An escape means the same as its
 * character everywhere but after a backslash, and in `String.raw`, which here holds only patterns and JavaScript.
 */
const asciiOnly = {
  name: 'ascii-only',
  generateBundle(_, chunks) {
    for (const chunk of Object.values(chunks)) {
      chunk.code = chunk.code.replace(/(?<!\\)(\\*)([\x80-\uFFFF])/g, (_, backslashes, character) => {
        if (backslashes.length % 2 === 1) throw new Error(`${chunk.fileName} has a backslash before ${character}.`);
        return `${backslashes}\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
      });
    }
  },
};

/**
 * Each file costs time to load, so what is always needed together becomes one chunk: these modules, with all that they
 * import and that is not in an earlier one.
 */
const CLI_CHUNKS = {
  start: /src.cli.(main|verify)\.ts$/,
  prose: /src.prose.index\.ts$/,
  gate: /src.gate.gate\.ts$/,
  results: /src.commands.given-results\.ts$/,
  hook: /src.cli.hook\.ts$/,
};

/** Returns the files that went in. */
async function bundle(entry, dir, { plugins, chunks = {} } = {}) {
  const { output } = await build({
    input: { index: entry },
    platform: 'node',
    plugins,
    transform: { target: 'node20' },
    // The main file of jsonc-parser hides its imports from a bundler.
    resolve: { extensionAlias: { '.js': ['.ts', '.js'] }, alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
    experimental: { attachDebugInfo: 'none' },
    checks: { pluginTimings: false, ineffectiveDynamicImport: false },
    // CommonJS starts faster, and V8 can cache it.
    output: {
      dir,
      format: 'cjs',
      strict: true,
      dynamicImportInCjs: false,
      chunkFileNames: '[name].js',
      comments: false,
      externalLiveBindings: false,
      codeSplitting: { groups: Object.entries(chunks).map(([name, test]) => ({ name, test })) },
    },
  });
  return output.flatMap(({ moduleIds }) => moduleIds);
}

rmSync('dist', { recursive: true, force: true });
const bundled = [
  ...(await bundle('src/action/index.ts', 'dist/action')),
  ...(await bundle('src/cli/index.ts', 'dist/cli/bundle', { plugins: [asciiOnly], chunks: CLI_CHUNKS })),
  ...(await bundle('src/cli/launcher.cts', 'dist/cli')),
];
chmodSync('dist/cli/index.js', 0o755);
for (const entry of ['action', 'cli']) writeFileSync(`dist/${entry}/package.json`, '{\n  "type": "commonjs"\n}\n');
writeFileSync('dist/licenses.txt', licenceNotices(bundled));
