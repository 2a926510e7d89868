import { type Git, tryGit } from '../change/git.js';
import { code } from '../text/phrases.js';
import type { Project } from './project.js';
import { workflowsOf } from './workflow.js';

/** Where the repository's pull requests are, as far as its remote and its files tell. */
export interface Host {
  /** Whether to write GitHub's workflows. In doubt they are. */
  mayBeGitHub: boolean;
  /** What is left for a person, to have pull requests checked there. */
  steps: string[];
}

interface Service {
  title: string;
  file: string;
  /** Set for one that hosts repositories, and so is no CI of a repository on GitHub. */
  host?: RegExp;
  /** The variables of its jobs that hold the target branch and, if one does, the description. */
  target: string;
  description?: string;
}

const SERVICES: readonly Service[] = [
  {
    title: 'GitLab CI',
    file: '.gitlab-ci.yml',
    host: /gitlab/,
    target: 'CI_MERGE_REQUEST_TARGET_BRANCH_NAME',
    description: 'CI_MERGE_REQUEST_DESCRIPTION',
  },
  {
    title: 'Bitbucket Pipelines',
    file: 'bitbucket-pipelines.yml',
    host: /bitbucket/,
    target: 'BITBUCKET_PR_DESTINATION_BRANCH',
  },
  { title: 'Forgejo Actions', file: '.forgejo', host: /codeberg|forgejo/, target: 'GITHUB_BASE_REF' },
  { title: 'Gitea Actions', file: '.gitea', host: /gitea/, target: 'GITHUB_BASE_REF' },
  {
    title: 'Azure Pipelines',
    file: 'azure-pipelines.yml',
    host: /dev\.azure\.com|visualstudio\.com/,
    target: 'SYSTEM_PULLREQUEST_TARGETBRANCH',
  },
  { title: 'Jenkins', file: 'Jenkinsfile', target: 'CHANGE_TARGET' },
  { title: 'Buildkite', file: '.buildkite', target: 'BUILDKITE_PULL_REQUEST_BASE_BRANCH' },
];

const REQUIRE =
  "Make the check required: in the repository's Settings on GitHub, under Rules, require the status check `claimcheck`.";

/** The host of `origin`, or else of the first remote. It leaves out the user and the password. */
async function remoteHost(git: Git): Promise<string | null> {
  const lines = (await tryGit(git, ['remote', '--verbose'])).stdout.split('\n');
  const url = (lines.find((line) => line.startsWith('origin\t')) ?? lines[0])?.split(/\s/)[1] ?? '';
  const match = /^[\w+]+:\/\/(?:[^/]*@)?([\w.-]+)/.exec(url) ?? /^(?:[^/]*@)?([\w.-]{2,}):(?!\/\/)/.exec(url);
  return match?.[1]?.toLowerCase() ?? null;
}

function verifyStep(opening: string, service: Service | undefined): string {
  const report = service?.description
    ? `printf '%s\\n' "$${service.description}"`
    : 'git log -1 --no-merges --format=%B';
  const source = service?.description ? '' : " It takes the last commit's message as the report.";
  return [
    `${opening} run this in ${service?.title ?? 'your CI'}, in a clone with the whole history and with claimcheck installed.${source}`,
    `git fetch origin "$${service?.target ?? 'TARGET_BRANCH'}"`,
    `${report} | claimcheck verify --base FETCH_HEAD --report -`,
  ].join('\n');
}

export async function detectHost(project: Project, git: Git): Promise<Host> {
  const host = await remoteHost(git);
  const isGitHub = host !== null && (/github|\.ghe\.com$/.test(host) || host === process.env.GH_HOST?.toLowerCase());
  const byHost = SERVICES.find((service) => service.host?.test(host ?? ''));
  const byFile = SERVICES.find(({ file }) => project.has(file));
  if (isGitHub || (!byHost && workflowsOf(project).length > 0)) return { mayBeGitHub: true, steps: [REQUIRE] };
  // Azure Pipelines also builds repositories that are on GitHub.
  if (byHost || (byFile?.host && byFile.file !== 'azure-pipelines.yml')) {
    const opening = 'This repository is not on GitHub, so no workflow was written. To check merge requests,';
    return { mayBeGitHub: false, steps: [verifyStep(opening, byFile ?? byHost)] };
  }
  const doubt =
    host === null ? 'No remote shows that this repository is on GitHub' : `${code(host)} may not be a GitHub server`;
  return {
    mayBeGitHub: true,
    steps: [REQUIRE, verifyStep(`${doubt}. If it is not, delete the workflows and`, byFile)],
  };
}
