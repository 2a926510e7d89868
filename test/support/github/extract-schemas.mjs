// Writes test/fixtures/github/request-schemas.json from an unpacked @octokit/openapi package, which is too large to
// depend on: `npm pack @octokit/openapi`, unpack it, then `node test/support/github/extract-schemas.mjs FOLDER`.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const ROUTES = [
  'POST /repos/{owner}/{repo}/check-runs',
  'PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}',
  'POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews',
  'PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}',
  'POST /repos/{owner}/{repo}/statuses/{sha}',
  'POST /repos/{owner}/{repo}/issues/{issue_number}/comments',
];
const READS = [
  'actions/runs',
  'actions/runs/{run_id}/jobs',
  'actions/runs/{run_id}/artifacts',
  'actions/jobs/{job_id}/logs',
  'branches/{branch}',
  'check-runs/{check_run_id}',
  'collaborators/{username}/permission',
  'commits/{commit_sha}/pulls',
  'commits/{ref}/check-runs',
  'commits/{ref}/statuses',
  'compare/{basehead}',
  'issues/{issue_number}/comments',
  'issues/{issue_number}/events',
  'pulls',
  'pulls/{pull_number}',
  'pulls/{pull_number}/reviews',
  'rules/branches/{branch}',
].map((path) => `/repos/{owner}/{repo}/${path}`);
const PROSE = new Set(['description', 'example', 'discriminator']);

const read = (path) => readFileSync(join(process.argv[2], path), 'utf8');
const { paths, components } = JSON.parse(read('generated/api.github.com.json'));

/** A key of `properties` is a field's name, even if it reads `description`. */
function withoutProse(node, isFieldMap = false) {
  if (Array.isArray(node)) return node.map((item) => withoutProse(item));
  if (typeof node !== 'object' || node === null) return node;
  const kept = Object.entries(node).filter(([key]) => isFieldMap || !PROSE.has(key));
  return Object.fromEntries(kept.map(([key, value]) => [key, withoutProse(value, key === 'properties')]));
}

const schemas = ROUTES.map((route) => {
  const [method, path] = route.split(' ');
  return [route, withoutProse(paths[path][method.toLowerCase()].requestBody.content['application/json'].schema)];
});
const queries = READS.map((path) => {
  const parameters = paths[path].get.parameters
    .map((one) => (one.$ref ? components.parameters[one.$ref.split('/').at(-1)] : one))
    .filter((one) => one.in === 'query');
  const properties = Object.fromEntries(parameters.map(({ name, schema }) => [name, withoutProse(schema)]));
  return [`GET ${path}`, { type: 'object', properties }];
});
const extract = {
  source: `GitHub's REST API description, from @octokit/openapi ${JSON.parse(read('package.json')).version}`,
  license: read('LICENSE'),
  schemas: Object.fromEntries([...schemas, ...queries]),
};
const target = new URL('../../fixtures/github/request-schemas.json', import.meta.url);
writeFileSync(target, `${JSON.stringify(extract, null, 2)}\n`);
