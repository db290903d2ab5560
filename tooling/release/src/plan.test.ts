import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import assembleReleasePlan from '@changesets/assemble-release-plan';
import { read } from '@changesets/config';
import { expect, test } from 'vitest';
import { PUBLISHED, ROOT, WORKSPACE } from './workspace.ts';

const config = await read(ROOT, WORKSPACE);

/** What changesets would bump for one change, by the packages' short names. */
function bumps(name, type) {
  const change = { id: 'change', summary: 'A change', releases: [{ name, type }] };
  const { releases } = assembleReleasePlan([change], WORKSPACE, config, undefined);
  return Object.fromEntries(
    releases
      .filter((release) => release.type !== 'none')
      .map((release) => [release.name.replace('@spectral-lda/', ''), release.type]),
  );
}

test.each(['patch', 'minor', 'major'])(
  'a %s of tensor bumps it and its dependants only',
  (type) => {
    expect(bumps('@spectral-lda/tensor', type)).toEqual({
      tensor: type,
      'spectral-lda': 'patch',
      cli: 'patch',
      spark: 'patch',
    });
  },
);

test('a patch of any library bumps the bundles that hold a copy of it', () => {
  for (const { name } of PUBLISHED.filter(({ exports }) => exports)) {
    expect(bumps(name, 'patch'), name).toMatchObject({ cli: 'patch', spark: 'patch' });
  }
});

test('a change to the command releases the package that ships it', () => {
  expect(bumps('@spectral-lda/cli', 'minor')).toEqual({
    cli: 'minor',
    'spectral-lda': 'minor',
    spark: 'patch',
  });
});

test('a change to the Spark app bumps nothing else', () => {
  expect(bumps('@spectral-lda/spark', 'minor')).toEqual({ spark: 'minor' });
});

test.each(PUBLISHED)('the changelog of $name covers its version', ({ folder, version }) => {
  expect(readFileSync(join(folder, 'CHANGELOG.md'), 'utf8')).toContain(`\n## ${version}\n`);
});
