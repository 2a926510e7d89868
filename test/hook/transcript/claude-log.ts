import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Files, type TestRepository, temporaryFolder } from '../../support/repository.js';
import { claude } from '../workplace.js';

/** A session of Claude Code that also writes its transcript. */
export function recorded(project: TestRepository, fields: object = {}, entrypoint = 'cli') {
  const file = join(temporaryFolder(), 'session.jsonl');
  let calls = 0;
  const row = (type: string, content: unknown) => {
    const written = { type, message: { content }, timestamp: new Date(), cwd: project.root, entrypoint };
    appendFileSync(file, `${JSON.stringify(written)}\n`);
  };
  const use = (name: string, input: object, act: () => string) => {
    const id = `call ${calls++}`;
    row('assistant', [{ type: 'tool_use', id, name, input }]);
    row('user', [{ type: 'tool_result', tool_use_id: id, content: act() }]);
  };
  const agent = claude(project, { transcript_path: file, ...fields });
  const saying = (stop: typeof agent.stop) => (text: string) => {
    row('assistant', [{ type: 'text', text }]);
    return stop(text);
  };
  return {
    /** The person speaks, and no prompt event tells of it. */
    hear: () => row('user', 'Go on.'),
    prompt() {
      row('user', 'Go on.');
      return agent.prompt();
    },
    write(files: Files, place: TestRepository = project) {
      for (const [path, content] of Object.entries(files)) {
        use('Write', { file_path: join(place.root, path) }, () => String(place.write({ [path]: content })));
      }
    },
    ran: (command: string, output: string) => use('Bash', { command }, () => output),
    stop: saying(agent.stop),
    stopAgain: saying(agent.stopAgain),
  };
}
