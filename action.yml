name: claimcheck
description: Checks what a coding agent says it did against the pull request's diff and real test runs.

branding:
  icon: check-square
  color: green

inputs:
  github-token:
    description: Reads the pull request and publishes the result.
    default: ${{ github.token }}
  reviewer-api-key:
    description: The key of the reviewer's API. Pass a secret.
  signing-key:
    description: Signs the reviewer's stored approvals, so that they can be reused. Pass a secret.
  mention-token:
    description: Mentions the agent that `mention` names. Pass a secret of an account that the agent obeys.
  commit-status:
    description: Post the result as the commit status `claimcheck`, and leave it pending in place of waiting for CI. true or false.
  # The rest override .github/claimcheck.yml. They have no defaults here, since a default would override it too.
  report-file:
    description: The report's path in the repository, in place of .agent/report.md and COMPLETION_REPORT.md.
  report-only:
    description: Show the result, but never fail the gate. true or false.
  fail-on-unverifiable:
    description: Also fail the gate on an unverifiable claim. true or false.
  levels:
    description: "The level of a claim kind or finding rule: error, warning or off. One ID=LEVEL per line."
  ignore:
    description: Files that a report need not account for. One per line.
  test-results:
    description: Test reports or logs of the head. One per line.
  base-test-results:
    description: Test reports or logs of the base, which settle whether a failure is pre-existing. One per line.
  test-command:
    description: Runs the tests afresh.
  lint-command:
    description: Decides lint claims by its exit code. Its failure fails the gate.
  typecheck-command:
    description: Decides type check claims by its exit code.
  build-command:
    description: Decides build claims by its exit code.
  commands:
    description: Other commands that may be run when a report says that they passed. One per line.
  command-timeout:
    description: The time limit of each command, in seconds.
  prove-tests:
    description: Run new tests on the base code, where a test that guards a fix must fail. true or false.
  label:
    description: The label of the pull requests to check.
  detect-agents:
    description: Also check unlabelled pull requests that are an agent's by author, branch or marker. true or false.
  agent-authors:
    description: More logins that mark a pull request as an agent's. One per line.
  agent-branches:
    description: More branch patterns that mark a pull request as an agent's. One per line.
  agent-markers:
    description: More texts that mark a pull request as an agent's when its body holds one. One per line.
  override-label:
    description: The label with which a person accepts a failing result.
  arbiters:
    description: The only people who may override. If empty, anyone with write access may. One per line.
  allow-self-override:
    description: Let the pull request's author override, for a one-person project. true or false.
  ci-evidence:
    description: Read the head commit's other jobs when no test input or command settles a claim. true or false.
  ci-jobs:
    description: The jobs that count as evidence. If empty, the required checks, else every job that ran tests. One per line.
  ci-grace:
    description: How long other jobs may take to appear, in seconds.
  ci-timeout:
    description: How long to wait for other jobs to finish, in seconds.
  require-ci:
    description: Fail the gate if a claim needs CI, and CI is held, broken, too slow or closed to the token. true or false.
  max-retries:
    description: How often an agent is sent back before it may stop.
  contract:
    description: The contract's path in the repository, in place of CONTRACT.md.
  contract-hash:
    description: The SHA-256 that locks the contract.
  reviewer:
    description: "The reviewer's API: anthropic, openai or openai-compatible."
  reviewer-model:
    description: The reviewer's model, which should not be the author's.
  reviewer-url:
    description: The base URL of the reviewer's API.
  reviewer-command:
    description: A reviewer that takes the prompt on standard input and prints its answer.
  reviewer-timeout:
    description: The time limit of one review, in seconds.
  reviewer-token-budget:
    description: The most tokens that one review may spend, not counting those read from the cache.
  reviewer-control:
    description: Trust a reviewer's first approval only once it has passed the negative control. true or false.
  max-rounds:
    description: The number of review rounds after which a person takes over.
  fail-on-suspect:
    description: "Also fail the gate on a suspect: something that the report names and the change does not bear out. true or false."
  issue-contracts:
    description: Take the acceptance criteria of the issue that a pull request closes as its contract. true or false.
  require-contract:
    description: Fail a change that no contract binds. true or false.
  review:
    description: "When the reviewer is asked: under a contract, or always, about the statements that the rules left open."
  reviewer-oidc:
    description: The ids under which the reviewer's API takes the workflow's OIDC token in place of a key. One per line.
  mention:
    description: The agent to mention when the gate fails, such as copilot, or auto for the one that wrote the pull request.

outputs:
  conclusion:
    description: pass, fail (also after a fault), skipped, or pending while a commit status waits for CI.
  verified:
    description: The number of verified claims.
  contradicted:
    description: The number of contradicted claims.
  unverifiable:
    description: The number of unverifiable claims.
  suspects:
    description: How many of the unverifiable claims are suspects, such as a file that is named but not in the change.
  unchecked:
    description: The number of statements, or parts of them, that no claim covers.
  errors:
    description: The number of findings of level error.
  warnings:
    description: The number of findings of level warning.
  result-file:
    description: The path of the JSON result. Empty if there is no result.
  review-folder:
    description: The folder that holds the contract reviewer's full answers, for a later step to upload. Empty without a contract.

runs:
  using: node24
  main: dist/action/index.js
