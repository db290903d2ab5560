import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { findChromium, largestDifference, launchChromium } from '@spectral-lda/testkit';
import { build, type Rolldown } from 'vite';
import { beforeAll, expect, test } from 'vitest';

let bundle: Rolldown.OutputChunk;

beforeAll(async () => {
  const entry = fileURLToPath(new URL('index.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { conditions: ['@spectral-lda/source'] },
    build: { write: false, lib: { entry, formats: ['iife'], name: 'tensor' } },
  });
  [bundle] = output;
});

test('the whole package bundles to at most 40 kB gzip, from three packages', () => {
  expect(gzipSync(bundle.code).length).toBeLessThanOrEqual(40_000);
  const files = bundle.moduleIds.filter((id) => !id.startsWith('\0'));
  const packages = new Set(files.map((id) => id.match(/packages\/(\w+)\/src/)?.[1] ?? id));
  expect([...packages].sort()).toEqual(['core', 'kernels', 'tensor']);
});

test.skipIf(!findChromium())('the bundle decomposes synchronously in a plain page', async () => {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: bundle.code });
    const weights = await page.evaluate(`[...tensor.decompose(
      tensor.compose({ weights: [2, 3], vectors: [[0.6, 0.8], [-0.8, 0.6]] })).weights]`);
    expect(largestDifference(weights, [3, 2])).toBeLessThan(1e-14);
  } finally {
    await browser.close();
  }
});
