import { nameOf } from '../../text/paths.js';
import type { ProgrammingLanguage } from '../language.js';
import { c } from './c.js';
import { csharp } from './csharp.js';
import { dart } from './dart.js';
import { elixir } from './elixir.js';
import { go } from './go.js';
import { java } from './java.js';
import { javascript, typescript } from './javascript.js';
import { kotlin } from './kotlin.js';
import { lua } from './lua.js';
import { css, html, sass, xml } from './markup.js';
import { php } from './php.js';
import { python } from './python.js';
import { ruby } from './ruby.js';
import { rust } from './rust.js';
import { scala } from './scala.js';
import { groovy, json, lineSettings, terraform, toml, yaml } from './settings.js';
import { shell } from './shell.js';
import { sql } from './sql.js';
import { swift } from './swift.js';

const LANGUAGES: readonly ProgrammingLanguage[] = [
  ...[python, javascript, typescript, go, rust, java, kotlin, csharp, ruby, php],
  ...[shell, c, swift, elixir, dart, scala, lua, sql],
  ...[html, xml, css, sass, yaml, toml, json, lineSettings, terraform, groovy],
];

const BY_FILE = new Map(LANGUAGES.flatMap((language) => language.files.map((file) => [file, language] as const)));

const BY_INTERPRETER: ReadonlyMap<string, ProgrammingLanguage> = new Map(
  Object.entries({ sh: shell, bash: shell, zsh: shell, bats: shell, node: javascript, python, ruby, php }),
);

/** By the file's name; for a script without an extension, by the first line of its text. */
export function languageOf(path: string, text: string = ''): ProgrammingLanguage | null {
  const name = nameOf(path).toLowerCase();
  const interpreter = /^#!\S*\/(?:env +)?([a-z]+)[\d.]*\s/.exec(text.slice(0, 80))?.[1] ?? '';
  const byName = BY_FILE.get(name.includes('.') ? name.slice(name.lastIndexOf('.') + 1) : '') ?? BY_FILE.get(name);
  return BY_INTERPRETER.get(name.includes('.') ? '' : interpreter) ?? byName ?? null;
}
