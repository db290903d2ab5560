import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { PUBLISHED, ROOT } from './workspace.ts';

const STAGES = ['text', 'moments', 'whitening', 'tensor', 'recovery'];

test.each(STAGES)('%s reaches no other stage', async (stage) => {
  const { metafile } = await build({
    absWorkingDir: join(ROOT, 'packages'),
    entryPoints: [`${stage}/src/index.ts`],
    conditions: ['@spectral-lda/source'],
    platform: 'node',
    bundle: true,
    metafile: true,
    write: false,
  });
  const reached = Object.keys(metafile.inputs).map((path) => path.split('/')[0]);
  expect(STAGES.filter((name) => reached.includes(name))).toEqual([stage]);

  const { dependencies } = PUBLISHED.find(({ name }) => name === `@spectral-lda/${stage}`);
  expect(STAGES.filter((name) => `@spectral-lda/${name}` in dependencies)).toEqual([]);
});
