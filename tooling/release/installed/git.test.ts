import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { entryPoints, PUBLISHED, ROOT } from '../src/workspace.ts';
import { installInNewProject } from './project.ts';
import { testAsUser } from './user-checks.js';

// npm clones the repository, so this tests the last commit and not the working tree.
let project = '';
beforeAll(() => {
  project = installInNewProject([`git+${pathToFileURL(ROOT)}`]);
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

testAsUser(() => project, entryPoints(PUBLISHED.find(({ name }) => name === 'spectral-lda')));

test.each(['apps/cli/dist', 'dist/node', 'dist/browser'])('%s credits what it bundles', (path) => {
  const notices = join(project, 'node_modules/spectral-lda', path, 'THIRD_PARTY_NOTICES.md');
  expect(readFileSync(notices, 'utf8')).toMatch(/## hyparquet/);
});
