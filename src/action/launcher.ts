import { exec } from '@actions/exec';
import type { Launcher } from '../commands/launcher.js';

export const execLauncher: Launcher = ({ program, args, directory, env, input, onStdout, onStderr }) =>
  // `exec` splits its first argument into words, and Node's path may hold a space.
  exec(`"${program}"`, args, {
    cwd: directory,
    env,
    input,
    silent: true,
    ignoreReturnCode: true,
    listeners: { stdout: onStdout, stderr: onStderr },
  });
