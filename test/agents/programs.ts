// How each real agent is started against the scripted model, and what its tools are called.

export const PORT = 8400;
const ADDRESS = `http://127.0.0.1:${PORT}`;
const KEY = 'made-up';

/** One answer of the model. */
export interface Step {
  say?: string;
  tool?: { name: string; namespace?: string; input: object | string };
}

/** Paths are absolute. */
export interface Tools {
  run(command: string): Step;
  create(file: string, line: string): Step;
  edit(file: string, line: string, replacement: string): Step[];
  delegate(task: string, isInBackground?: boolean): Step;
  /** How a subagent ends. */
  report(text: string): Step;
}

export interface AgentProgram {
  /** Its id for `claimcheck init`, and the name of its program. */
  id: string;
  args(prompt: string): string[];
  env: Record<string, string>;
  home: Record<string, string>;
  tools: Tools;
}

const call = (name: string, input: object | string): Step => ({ tool: { name, input } });
const say = (text: string): Step => ({ say: text });
const patch = (...lines: string[]) => call('apply_patch', ['*** Begin Patch', ...lines, '*** End Patch'].join('\n'));

export const CLAUDE: AgentProgram = {
  id: 'claude',
  args: (prompt) => ['-p', prompt, '--permission-mode', 'acceptEdits', '--allowedTools', 'Bash'],
  env: { ANTHROPIC_BASE_URL: ADDRESS, ANTHROPIC_API_KEY: KEY, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' },
  home: {},
  tools: {
    run: (command) => call('Bash', { command }),
    create: (file_path, content) => call('Write', { file_path, content }),
    edit: (file_path, old_string, new_string) => [
      call('Read', { file_path }),
      call('Edit', { file_path, old_string, new_string }),
    ],
    delegate: (prompt, run_in_background = false) =>
      call('Agent', { description: 'Help', prompt, subagent_type: 'general-purpose', run_in_background }),
    report: say,
  },
};

export const CODEX: AgentProgram = {
  id: 'codex',
  // The last flag stands in for a person who trusts our hook with `/hooks`.
  args: (prompt) => ['exec', '--trust', '--sandbox', 'workspace-write', '--dangerously-bypass-hook-trust', prompt],
  env: { SCRIPTED_KEY: KEY },
  home: {
    '.codex/config.toml': [
      'model = "gpt-5.5"',
      'model_provider = "scripted"',
      '[model_providers.scripted]',
      'name = "scripted"',
      `base_url = "${ADDRESS}/v1"`,
      'env_key = "SCRIPTED_KEY"',
      'wire_api = "responses"',
    ].join('\n'),
  },
  tools: {
    run: (cmd) => call('exec_command', { cmd, yield_time_ms: 120_000 }),
    create: (file, line) => patch(`*** Add File: ${file}`, `+${line}`),
    edit: (file, line, replacement) => [patch(`*** Update File: ${file}`, '@@', `-${line}`, `+${replacement}`)],
    delegate: (message) => ({ tool: { name: 'spawn_agent', namespace: 'multi_agent_v1', input: { message } } }),
    report: say,
  },
};

export const GEMINI: AgentProgram = {
  id: 'gemini',
  args: (prompt) => ['--model', 'gemini-2.5-pro', '--yolo', '--prompt', prompt],
  env: { GOOGLE_GEMINI_BASE_URL: ADDRESS, GEMINI_API_KEY: KEY, GEMINI_CLI_TRUST_WORKSPACE: 'true' },
  home: { '.gemini/settings.json': JSON.stringify({ security: { auth: { selectedType: 'gemini-api-key' } } }) },
  tools: {
    run: (command) => call('run_shell_command', { command }),
    create: (file_path, content) => call('write_file', { file_path, content }),
    edit: (file_path, old_string, new_string) => [
      call('replace', { file_path, old_string, new_string, instruction: 'Replace the line.' }),
    ],
    delegate: (prompt) => call('invoke_agent', { agent_name: 'generalist', prompt }),
    report: (response) => call('complete_task', { result: { response } }),
  },
};

export const COPILOT: AgentProgram = {
  id: 'copilot',
  args: (prompt) => ['--trust-folder', '--allow-all-tools', '--prompt', prompt],
  env: { COPILOT_PROVIDER_BASE_URL: `${ADDRESS}/v1`, COPILOT_MODEL: 'gpt-4.1', COPILOT_OFFLINE: 'true' },
  home: {},
  tools: {
    run: (command) => call('bash', { command, description: 'Run', initial_wait: 120 }),
    create: (path, file_text) => call('create', { path, file_text }),
    edit: (path, old_str, new_str) => [call('edit', { path, old_str, new_str })],
    delegate: (prompt) => call('task', { name: 'help', description: 'Help', prompt, agent_type: 'general-purpose' }),
    report: say,
  },
};
