import type { Settings } from '../model/settings.js';
import { literalPattern } from '../text/literal-pattern.js';

/** What is known of a pull request or commit. */
export interface Authorship {
  /** A login, or a commit's `Name <address>`. */
  author?: string | null | undefined;
  branch?: string | null | undefined;
  /** The body or the commit message. */
  text?: string | null | undefined;
}

/** A team's own signs. */
type OwnSigns = Partial<Pick<Settings, 'agentAuthors' | 'agentBranches' | 'agentMarkers'>>;

export interface Recognition {
  agent: string;
  /** What gave it away, as a phrase such as "the branch claude/fix". */
  sign: string;
}

interface AgentSigns {
  agent: string;
  /** Logins, names and addresses, of an author or a co-author. */
  identities: readonly string[];
  branches?: readonly string[];
  markers?: readonly string[];
}

// Bare first names such as "Claude", "Devin" and "Jules" are left out, because people bear them too.
const AGENTS: readonly AgentSigns[] = [
  {
    agent: 'Claude',
    identities: [
      'claude[bot]',
      'anthropic-code-agent[bot]',
      'claude@users.noreply.github.com',
      'claude code',
      'noreply@anthropic.com',
    ],
    branches: ['claude/*'],
    markers: ['Generated with [Claude Code]', 'Generated with Claude Code', 'claude.ai/code/session_'],
  },
  {
    agent: 'Copilot',
    identities: ['copilot', 'copilot-swe-agent', 'copilot-swe-agent[bot]', 'copilot@github.com'],
    branches: ['copilot/*'],
    markers: ['<!-- START COPILOT'],
  },
  {
    agent: 'Codex',
    identities: ['chatgpt-codex-connector[bot]', 'codex', 'openai codex', 'codex@openai.com', 'noreply@openai.com'],
    branches: ['codex/*'],
    markers: ['chatgpt.com/codex/tasks/', 'chatgpt.com/codex/cloud/tasks/'],
  },
  {
    agent: 'Cursor',
    identities: ['cursor[bot]', 'cursor agent', 'cursoragent', 'cursoragent@cursor.com'],
    branches: ['cursor/*'],
    markers: ['<!-- CURSOR_AGENT_PR_BODY_BEGIN', 'Made-with: Cursor'],
  },
  {
    agent: 'Devin',
    identities: ['devin-ai-integration[bot]', 'devin ai'],
    markers: ['app.devin.ai/sessions/'],
  },
  { agent: 'Jules', identities: ['google-labs-jules[bot]'], markers: ['jules.google.com/task/'] },
  { agent: 'OpenHands', identities: ['openhands', 'openhands-agent', 'openhands@all-hands.dev'] },
  { agent: 'Aider', identities: ['aider@aider.chat', 'noreply@aider.chat', '(aider)'] },
];

const CO_AUTHOR = 'co-authored-by:';

/** The name, the address, the login inside a GitHub no-reply address, and a bracketed suffix of the name. */
function identitiesIn(person: string): string[] {
  const [name = '', address = ''] = person
    .toLowerCase()
    .split(/[<>]/)
    .map((part) => part.trim());
  const [mailbox = '', host] = address.split('@');
  const login = host === 'users.noreply.github.com' ? mailbox.replace(/^\d+\+/, '') : '';
  return [name, address.replace(/^\d+\+/, ''), login, name.slice(name.lastIndexOf(' (') + 1)].filter(
    (identity) => identity !== '',
  );
}

/** In a branch pattern `*` stands for any characters. */
function fitsPattern(pattern: string, branch: string): boolean {
  return new RegExp(`^${pattern.split(/\*+/).map(literalPattern).join('.*')}$`).test(branch);
}

function coAuthorsIn(text: string): string[] {
  const lines = text.split('\n').map((line) => line.trim());
  return lines
    .filter((line) => line.toLowerCase().startsWith(CO_AUTHOR))
    .map((line) => line.slice(CO_AUTHOR.length).trim());
}

/** Which coding agent wrote this, if any. A hint only: markers can be edited, and local agents use a person's login. */
export function recogniseAgent({ author, branch, text }: Authorship, own: OwnSigns = {}): Recognition | null {
  const { agentAuthors = [], agentBranches: branches = [], agentMarkers: markers = [] } = own;
  const agents = [
    ...AGENTS,
    { agent: 'Other', identities: agentAuthors.map((name) => name.toLowerCase()), branches, markers },
  ];
  const lowered = text?.toLowerCase() ?? '';
  const recognised = (sign: string, shows: (signs: AgentSigns) => boolean | undefined): Recognition | null => {
    const agent = agents.find(shows)?.agent;
    return agent === undefined ? null : { agent, sign };
  };
  const byPerson = (role: string, person: string): Recognition | null =>
    recognised(`the ${role} ${person}`, ({ identities }) =>
      identitiesIn(person).some((one) => identities.includes(one)),
    );
  const byMarker = (marker: string): Recognition | null =>
    marker !== '' && lowered.includes(marker.toLowerCase())
      ? recognised(`the marker "${marker}"`, ({ markers }) => markers?.includes(marker))
      : null;
  const recognitions = [
    author ? byPerson('author', author) : null,
    branch
      ? recognised(`the branch ${branch}`, ({ branches }) => branches?.some((one) => fitsPattern(one, branch)))
      : null,
    ...agents.flatMap(({ markers = [] }) => markers.map(byMarker)),
    ...coAuthorsIn(text ?? '').map((person) => byPerson('co-author', person)),
  ];
  return recognitions.find((recognition) => recognition !== null) ?? null;
}
