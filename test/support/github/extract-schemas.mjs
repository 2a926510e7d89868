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
const PROSE = new Set(['description', 'example', 'discriminator']);

const read = (path) => readFileSync(join(process.argv[2], path), 'utf8');
const { paths } = JSON.parse(read('generated/api.github.com.json'));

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
const extract = {
  source: `GitHub's REST API description, from @octokit/openapi ${JSON.parse(read('package.json')).version}`,
  license: read('LICENSE'),
  schemas: Object.fromEntries(schemas),
};
const target = new URL('../../fixtures/github/request-schemas.json', import.meta.url);
writeFileSync(target, `${JSON.stringify(extract, null, 2)}\n`);
