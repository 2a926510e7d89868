"use strict";
const require_start = require("./start.js");
const TEMPLATE = `# Contract: <the task in a few words>

This file defines "done" for one task. It is locked before the work starts, and must not be edited by whoever does the work.

<!-- In .github/contracts/, it binds the branch that it is named after, or what a line such as "Branch: fix/login", "Pull request: #12" or "Issue: #34" names. -->

## Criteria (binary)

<!--
Each criterion is true or false, and can be decided from the files. Say what must hold, not how to get there.
A criterion with "Command:" is decided by that command's exit code, if this file is on the base branch or locked locally.
-->

- C1 <A behaviour that must hold, with its boundary cases.>
- C2 <What must happen on bad input or on an error.>
- C3 A test fails if the behaviour of C1 or C2 is removed.

## Conditions that mean NOT done

- A placeholder, a TODO or commented-out verification.
- A test that was deleted, skipped or weakened.

## Deliverable

<!-- Optional. List the paths, folders or globs that the reviewer must read, each between backticks. Without any, it reads the changed files. -->

## How to report

End the work with a report that holds the SHA-256 of this file and one line for each criterion, with the place that shows it.
Mark a criterion FAIL if it is not met, and say how the tests went.

\`\`\`
Contract: <SHA-256 of this file>
- C1 PASS src/example.js:12
- C2 FAIL <what is missing>
Tests: <the command and its result, or why they were not run>
\`\`\`
`;
const USAGE = {
	synopsis: "contract template > CONTRACT.md",
	about: "Prints a contract to start from.",
	flags: {},
	settings: []
};
async function run(args) {
	if (await require_start.parseCommandLine(USAGE, args) !== null) process.stdout.write(TEMPLATE);
	return require_start.EXIT.pass;
}
exports.run = run;
