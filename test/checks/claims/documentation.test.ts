import { expect, test } from 'vitest';
import { told } from '../support/in-memory.js';

const base = { 'CHANGELOG.md': '# Changes\n', 'README.md': 'Shop\n', 'cart.py': 'SIZE = 1\n' };
const verdictOf = (report: string, more = {}) =>
  told({ base, commits: [{ 'cart.py': 'SIZE = 2\n', ...more }] }, 'documentation', report).verdict;

test.each([
  'Added a changelog entry.',
  'Fixed the size and updated the changelog.',
  '- [x] Update CHANGELOG file',
  '- [x] Documentation updated',
  'I also updated the docs.',
  'Actualicé la documentación.',
  'Đã cập nhật tài liệu.',
  '已更新相关文档。',
  'ドキュメントを更新しました。',
])('contradicts "%s" where no such file changed', (report) => {
  expect(verdictOf(report)).toBe('contradicted');
});

test.each([
  '- [x] Documentation updated (if applicable)',
  '- [x] Updated the changelog, or this change needs none',
  '- [ ] Documentation updated',
  '- [x] ~Update documentation~',
  'I have not updated the docs.',
  'The release task updates the changelog.',
  'Updated the changelog parser.',
  'Update changelog and release workflows',
  'Should I update the docs?',
])('reads no claim in "%s"', (report) => {
  expect(verdictOf(report)).toBe('no claim');
});

test.each([
  ['Added a changelog entry.', { 'CHANGELOG.md': '# Changes\nSize\n' }, 'verified'],
  ['Added a changelog entry.', { '.changeset/red-fox.md': 'Size\n' }, 'verified'],
  ['Added a changelog entry.', { 'scripts/changelog.py': 'A = 1\n' }, 'contradicted'],
  ['Updated the documentation.', { 'README.md': 'The shop\n' }, 'verified'],
  ['Updated the documentation.', { 'cart.py': '# How many fit.\nSIZE = 2\n' }, 'unverifiable'],
])('%s with %j', (report, more, verdict) => {
  expect(verdictOf(report, more)).toBe(verdict);
});
