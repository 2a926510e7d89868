import type { ProgrammingLanguage } from '../language.js';
import { type CodeToken, type LexicalRules, lexicon } from '../scan.js';
import { blockComment, lineComment, literal, quoted, STAR_COMMENT } from '../tokens.js';
import { typescript } from './javascript.js';

const STYLE_TOKENS = [literal(/url\([^"')\n]{0,2000}\)/), STAR_COMMENT, quoted(/["']/)];

export const css: ProgrammingLanguage = {
  files: ['css'],
  lexicon: lexicon(...STYLE_TOKENS),
  definitions: [
    { kind: 'variable', pattern: /^((?:--|[$@])[\w-]+) ?:/ },
    { kind: 'function', pattern: /^@(?:mixin|function|keyframes) ([\w-]+)/ },
    { kind: 'class', pattern: /^\.([\w-]+)[^;]*[{,]\s*$/ },
  ],
};

export const sass: ProgrammingLanguage = {
  ...css,
  files: ['scss', 'sass', 'less'],
  lexicon: lexicon(...STYLE_TOKENS, lineComment(/(?<!\S)\/\//)),
};

/** An element whose content is in another language. */
function embedded(tag: string, inner: LexicalRules): CodeToken {
  return {
    opener: new RegExp(`<${tag}\\b[^<>]{0,400}>`),
    read({ text, mark }, start, opener) {
      const from = start + opener.length;
      const closer = text.indexOf(`</${tag}`, from);
      const end = closer < 0 ? text.length : closer;
      for (const span of inner(text.slice(from, end))) mark(span.kind, from + span.start, from + span.end);
      return end;
    },
  };
}

const MARKUP_TOKENS = [
  blockComment(/<!--/, () => '-->'),
  quoted(/<!\[CDATA\[/, { multiline: true, raw: true, closer: () => ']]>' }),
  quoted(/(?<==)"/, { raw: true }),
];

export const html: ProgrammingLanguage = {
  files: ['html', 'htm', 'vue', 'svelte', 'astro'],
  lexicon: lexicon(...MARKUP_TOKENS, embedded('script', typescript.lexicon), embedded('style', css.lexicon)),
  definitions: typescript.definitions,
};

export const xml: ProgrammingLanguage = {
  files: ['xml', 'svg', 'xaml', 'csproj', 'fsproj', 'props', 'targets', 'runsettings', 'plist', 'phpunit.xml.dist'],
  lexicon: lexicon(...MARKUP_TOKENS),
};
