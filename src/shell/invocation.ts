import { type PlacedCommand, placedCommands } from './control-flow.js';
import { simpleCommands } from './shell-words.js';

/** One program of a command line, without what merely starts it: `uv run python -m pytest -q` is `pytest -q`. */
export interface Invocation {
  /** `npm` stands for every JavaScript package manager that runs a script, whose name is then the first argument. */
  tool: string;
  args: string[];
  /** The folder or workspace package that it is confined to. */
  within: string | null;
}

const words = (list: string): string[] => list.split(/\s+/);

const WRAPPERS = words(`$ > npx pnpx bunx uvx time env sudo nice nohup exec command cross-env dotenv xvfb-run c8 nyc
  timeout retry php bash sh pwsh corepack uv+run poetry+run pipenv+run pdm+run hatch+run pixi+run rye+run pipx+run
  conda+run mise+exec bundle+exec composer+exec coverage+run go+tool`);
const WRAPPER_OPTIONS_WITH_VALUE = new Set(
  words('--with --extra --group --python --source --env --name -n -e -p --reporter --data-file'),
);
const PLACE_OPTIONS = new Set(words('--filter -F --workspace --prefix --cwd --dir --directory -C --project --package'));
const PACKAGE_MANAGERS = new Set(words('npm pnpm yarn bun'));
const SHELL_HOUSEKEEPING = new Set(
  words('echo set export source . true : tee tail head cat grep popd mkdir printf sleep break exit [ [['),
);
const ALIASES = new Map(Object.entries({ gradlew: 'gradle', mvnw: 'mvn', 'py.test': 'pytest', gmake: 'make' }));
export const RETRY_SCRIPT: RegExp = /(?:^|[/_-])retry(?:\.\w+)?$/;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const PYTHON = /^(python[\d.]*|py)$/;

function toolName(program: string): string {
  const name = (program.split(/[\\/]/).at(-1) ?? '').toLowerCase().replace(/\.(exe|cmd|bat)$|(?<=.)@[\w.^~-]+$/, '');
  return ALIASES.get(name) ?? name;
}

/** Drops leading options, and gives the folder or package that one of them names. */
function takeOptions(rest: string[], placeOptions: ReadonlySet<string> = PLACE_OPTIONS): string | null {
  let place: string | null = null;
  while (rest[0]?.startsWith('-')) {
    const [name = '', attached] = (rest.shift() ?? '').split('=');
    if (placeOptions.has(name)) place = attached ?? rest.shift() ?? null;
    else if (attached === undefined && WRAPPER_OPTIONS_WITH_VALUE.has(name)) rest.shift();
  }
  return place;
}

function packageScript(manager: string, rest: string[], folder: string | null): Invocation | null {
  const placeOptions = manager === 'npm' ? new Set([...PLACE_OPTIONS, '-w']) : PLACE_OPTIONS;
  let within = takeOptions(rest, placeOptions) ?? folder;
  if (rest[0] === 'workspace') within = rest.splice(0, 2)[1] ?? within;
  if (manager === 'bun' && rest[0] === 'test') return { tool: 'bun', args: rest, within };
  if (['exec', 'dlx', 'x'].includes(rest[0] ?? '')) return unwrap(['npx', ...rest.slice(1)], within);
  if (rest[0] === 'run' || rest[0] === 'run-script') rest.shift();
  within = takeOptions(rest, placeOptions) ?? within;
  const [script = 'install', ...args] = rest;
  const place = manager === 'npm' ? args.findIndex((arg) => /^(-w|--workspace|--prefix)(=|$)/.test(arg)) : -1;
  if (place >= 0)
    within =
      args
        .splice(place, args[place]?.includes('=') ? 1 : 2)
        .join('=')
        .split('=')[1] ?? within;
  return { tool: 'npm', args: [script === 't' ? 'test' : script, ...args.filter((arg) => arg !== '--')], within };
}

function unwrap(command: readonly string[], folder: string | null): Invocation | null {
  const rest = [...command];
  let within = folder;
  for (let program = rest.shift(); program !== undefined; program = rest.shift()) {
    if (ASSIGNMENT.test(program)) continue;
    const tool = RETRY_SCRIPT.test(program) ? 'retry' : toolName(program);
    if (tool === 'node' && RETRY_SCRIPT.test(rest[0] ?? '')) continue;
    if (PACKAGE_MANAGERS.has(tool)) return packageScript(tool, rest, within);
    if (WRAPPERS.includes(`${tool}+${rest[0]}`)) rest.shift();
    else if (!WRAPPERS.includes(tool) && !PYTHON.test(tool)) return { tool, args: rest, within };
    within = takeOptions(rest) ?? within;
    if (tool === 'timeout' || (tool === 'retry' && /^\d+$/.test(rest[0] ?? ''))) rest.shift();
    if (rest.length === 1 && /\s/.test(rest[0] ?? '')) rest.push(...(simpleCommands(rest.pop() ?? '')[0]?.words ?? []));
  }
  return null;
}

/** The programs that a command line runs. */
export function invocationsOf(line: string, shellOptions: string = ''): (Invocation & { command: PlacedCommand })[] {
  let folder: string | null = null;
  return placedCommands(line, shellOptions).flatMap((command) => {
    const invocation = unwrap(command.words, folder);
    if (invocation === null || SHELL_HOUSEKEEPING.has(invocation.tool)) return [];
    if (invocation.tool !== 'cd' && invocation.tool !== 'pushd') return [{ ...invocation, command }];
    const [target = '.'] = invocation.args;
    // An absolute folder is the author's own checkout, wherever that lay.
    folder = /^(\.{1,2}\/?$|[/~$-]|[A-Za-z]:)/.test(target) ? null : [folder, target].filter(Boolean).join('/');
    return [];
  });
}
