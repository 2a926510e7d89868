import { isSeq, parseDocument } from 'yaml';
import { CHECK_NAME, STATUS_NAME } from '../github/check-name.js';
import { parseWorkflow } from '../github/ci/workflow.js';
import { ACTION_REFERENCE } from '../model/project.js';
import type { Project } from './project.js';

const FOLDER = '.github/workflows';
const OWN_NAME = 'claimcheck';
/** The events whose runs can test a pull request's head. */
const EVENTS = ['pull_request', 'pull_request_target', 'push'];

const PERMISSIONS = `permissions:
  contents: read
  pull-requests: write
  checks: write
  actions: read
  statuses: write
  issues: read`;

const STEPS = `    runs-on: ubuntu-latest
    steps:
      - uses: ${ACTION_REFERENCE}
        with:
          commit-status: true`;

const FIRST = `name: ${OWN_NAME}

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled, ready_for_review]
  merge_group:

${PERMISSIONS}

jobs:
  claimcheck-diff:
${STEPS}
`;

/** A file of its own, since a workflow cannot follow itself, and a fork's first run cannot post. */
function follower(patterns: readonly string[]): string {
  return `name: ${OWN_NAME} after CI

on:
  workflow_run:
    # After adding or renaming a workflow, run \`claimcheck init\` again.
    workflows: [${patterns.map(quoted).join(', ')}]
    types: [completed]
  status:
  check_run:
    types: [completed]

${PERMISSIONS}

jobs:
  claimcheck-ci:
    if: >-
      github.event.state != 'pending' &&
      github.event.context != '${STATUS_NAME}' &&
      github.event.check_run.name != '${CHECK_NAME}' &&
      github.event.workflow_run.event != 'merge_group' &&
      (startsWith(github.event.workflow_run.event, 'pull_request') ||
      github.event.workflow_run.head_branch != github.event.repository.default_branch)
    concurrency: claimcheck-\${{ github.event.workflow_run.head_sha || github.event.check_run.head_sha || github.event.sha }}
${STEPS}
`;
}

export interface WorkflowEdit {
  path: string;
  purpose: string;
  change(text: string): string;
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

function runsClaimcheck(workflow: string): boolean {
  return workflow.split(/[\r\n]/).some((line) => /^[\s-]*uses:\s*\S+\/claimcheck@/.test(line));
}

export function workflowsOf(project: Project): string[] {
  return project.list(FOLDER).flatMap((name) => (/\.ya?ml$/.test(name) ? `${FOLDER}/${name}` : []));
}

function freePath(project: Project, stem: string): string {
  for (let number = 1; ; number += 1) {
    const path = `${FOLDER}/${stem}${number === 1 ? '' : `-${number}`}.yml`;
    if (!project.has(path)) return path;
  }
}

/** GitHub reads these names as patterns, so an unescaped "C++" breaks the workflow. A nameless one goes by its path. */
function patternsToFollow(project: Project): string[] {
  return workflowsOf(project).flatMap((path) => {
    const { name, events } = parseWorkflow(project.text(path));
    return events.some((event) => EVENTS.includes(event)) ? (name ?? path).replace(/[\\*?+[\]!]/g, '\\$&') : [];
  });
}

/** Puts the missing patterns at the start of the list, which leaves its comments and layout as they are. */
function following(text: string, patterns: readonly string[]): string {
  const { follows } = parseWorkflow(text);
  const list = parseDocument(text).getIn(['on', 'workflow_run', 'workflows'], true);
  if (!isSeq(list) || !list.range || follows.some((pattern) => /^\*+$/.test(pattern))) return text;
  const at = list.range[0] + Number(list.flow === true);
  const lineStart = /\r?\n[ \t]*$/.exec(text.slice(0, at))?.[0] ?? '\n';
  const added = [...new Set(patterns)]
    .filter((pattern) => !follows.includes(pattern))
    .map((pattern) => (list.flow ? `${quoted(pattern)}, ` : `- ${quoted(pattern)}${lineStart}`));
  return text.slice(0, at) + added.join('') + text.slice(at);
}

/** A workflow that runs claimcheck as a job that waits is kept as it is: the required check may be that job. */
export function workflowEdits(project: Project): WorkflowEdit[] {
  const own = workflowsOf(project).filter((path) => runsClaimcheck(project.text(path)));
  const withStatus = own.filter((path) => /^\s*commit-status:\s*['"]?true/im.test(project.text(path)));
  const isFollower = (path: string): boolean => parseWorkflow(project.text(path)).events.includes('workflow_run');
  const first = own.find((path) => !isFollower(path)) ?? own[0] ?? freePath(project, 'claimcheck');
  const checks = { path: first, purpose: 'checks pull requests', change: (text: string) => text || FIRST };
  if (own.length > 0 && withStatus.length === 0) return [checks];
  const patterns = [...new Set([...(own.length > 0 ? [] : [OWN_NAME]), ...patternsToFollow(project)])];
  const finishes = {
    path: withStatus.find(isFollower) ?? freePath(project, 'claimcheck-after-ci'),
    purpose: 'finishes the check when CI ends',
    change: (text: string) => (text ? following(text, patterns) : follower(patterns)),
  };
  return finishes.path === first ? [finishes] : [checks, finishes];
}
