import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { PROJECT_ROOT } from '../support/cli.js';

const MANUAL = readdirSync(join(PROJECT_ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const prose = (page: string) => readFileSync(join(PROJECT_ROOT, page), 'utf8').replace(/^```.*?^```/gms, '');

function anchors(page: string) {
  const headings = [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, text = '']) => text.toLowerCase());
  return headings.map((text) => text.replace(/[^\w -]/g, '').replaceAll(' ', '-'));
}

it.each(['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', ...MANUAL])('%s links only to what exists', (page) => {
  const links = [
    ...prose(page)
      .replace(/`[^`\n]*`/g, '')
      .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
  ];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(PROJECT_ROOT, target)) || (anchor && !anchors(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

it('lists every page in the README', () => {
  expect(MANUAL.filter((page) => !prose('README.md').includes(`(${page})`))).toEqual([]);
});
