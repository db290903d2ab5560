import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { publint } from 'publint';
import { describe, expect, inject, test } from 'vitest';
import { entryPoints, PUBLISHED } from '../src/workspace.ts';
import { testAsUser } from './user-checks.js';

const project = inject('project');
const installed = (...path) => join(project, 'node_modules', ...path);

testAsUser(() => project, PUBLISHED.flatMap(entryPoints));

describe.each(PUBLISHED)('$name', ({ name }) => {
  test('is publint clean', async () => {
    const { messages } = await publint({ pkgDir: installed(name), pack: false, level: 'warning' });
    expect(messages).toEqual([]);
  });

  test('ships its build, licence, changelog and README, and no sources or tests', () => {
    const files = readdirSync(installed(name));
    const required = ['CHANGELOG.md', 'LICENSE', 'README.md', 'dist', 'package.json'];
    const allowed = [...required, 'THIRD_PARTY_NOTICES.md', 'command'];
    expect(files).toEqual(expect.arrayContaining(required));
    expect(files.filter((file) => !allowed.includes(file))).toEqual([]);
  });
});

test.each(['@spectral-lda/text', '@spectral-lda/spark/dist', 'spectral-lda/command'])(
  '%s credits the code that it bundles',
  (folder) => {
    expect(readFileSync(installed(folder, 'THIRD_PARTY_NOTICES.md'), 'utf8')).toMatch(/## natural/);
  },
);

test('the script that Spark ships to executors imports only from Node', () => {
  const script = installed('@spectral-lda/spark/dist/spectral-lda-spark.mjs');
  const { metafile } = buildSync({
    entryPoints: [script],
    platform: 'node',
    format: 'esm',
    bundle: true,
    metafile: true,
    write: false,
  });
  expect(Object.keys(metafile.inputs)).toHaveLength(1);
});
