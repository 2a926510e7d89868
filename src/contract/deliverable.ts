import picomatch from 'picomatch';

/** Those of the paths that a contract means by a file, folder or glob of its deliverable. */
export function matching(written: string, paths: readonly string[]): string[] {
  const name = written.replace(/\/$/, '');
  const exact = paths.filter((path) => path === name || path.startsWith(`${name}/`));
  if (exact.length > 0 || name === '') return exact;
  const matches = picomatch(name === '.' ? '**' : name, { dot: true, basename: !name.includes('/') });
  return paths.filter((path) => matches(path));
}
