import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import type { Roots } from './installed-files.js';
import { pathInRepository } from './result-file.js';

// Python loads this at start-up. Whatever would import a module from the user's checkout (an editable install of
// any make, a path file) is sent to the same place in the scratch worktree. The environment's own hook runs after.
const SITE_CUSTOMIZE = `
import os
import sys
from importlib.machinery import PathFinder

USER, SCRATCH = os.environ["CLAIMCHECK_USER_ROOT"], os.environ["CLAIMCHECK_SCRATCH_ROOT"]


def moved(path):
    real = os.path.realpath(path)
    installed = any(part in ("site-packages", "dist-packages") for part in real.split(os.sep))
    in_interpreter = os.path.realpath(sys.base_prefix).startswith(USER + os.sep) and real.startswith(os.path.realpath(sys.base_prefix))
    if installed or in_interpreter or not (real + os.sep).startswith(USER + os.sep):
        return path
    return SCRATCH + real[len(USER):]


class Redirect:
    def __init__(self, finders):
        self.finders = finders

    def find_spec(self, name, path=None, target=None):
        for finder in self.finders:
            spec = finder.find_spec(name, path, target)
            if spec is not None and spec.origin and moved(spec.origin) != spec.origin:
                folder = os.path.dirname(moved(spec.origin))
                found = PathFinder.find_spec(name, [os.path.dirname(folder) if spec.submodule_search_locations else folder])
                if found is None:
                    raise ModuleNotFoundError("No module named %r" % name, name=name)
                return found
        return None


sys.path[:] = [moved(path) if path else path for path in sys.path]
editable = [
    finder
    for finder in sys.meta_path
    if hasattr(finder, "find_spec") and any(word in repr(finder).lower() for word in ("editable", "redirect"))
]
if editable:
    sys.meta_path.insert(min(map(sys.meta_path.index, editable)), Redirect(editable))

following = PathFinder.find_spec("sitecustomize", [path for path in sys.path if path != os.path.dirname(__file__)])
if following is not None and following.origin and following.origin != __file__:
    with open(following.origin, "rb") as source:
        exec(compile(source.read(), following.origin, "exec"), {"__name__": "sitecustomize", "__file__": following.origin})
`;

const SEARCH_PATHS = ['PYTHONPATH', 'NODE_PATH', 'RUBYLIB', 'PERL5LIB', 'CLASSPATH'];

/** The environment in which tests import the scratch worktree's code, not the user's. */
export function importEnvironment(folder: string, roots: Roots): Record<string, string> {
  const hooks = join(folder, 'python');
  mkdirSync(hooks);
  writeFileSync(join(hooks, 'sitecustomize.py'), SITE_CUSTOMIZE);
  const moved = (path: string): string => {
    const inner = isAbsolute(path) ? pathInRepository(path, roots.user) : null;
    return inner === null ? path : join(roots.scratch, inner);
  };
  const env: Record<string, string> = {};
  for (const name of SEARCH_PATHS) {
    const value = process.env[name];
    if (value) env[name] = value.split(delimiter).map(moved).join(delimiter);
  }
  return {
    ...env,
    PYTHONPATH: [hooks, env.PYTHONPATH].filter(Boolean).join(delimiter),
    CLAIMCHECK_USER_ROOT: roots.user,
    CLAIMCHECK_SCRATCH_ROOT: roots.scratch,
    // The installed packages are the user's own, so nothing may bring them into line with the base.
    UV_NO_SYNC: '1',
    pnpm_config_verify_deps_before_run: 'false',
  };
}
