import { fileURLToPath } from 'node:url';
import { findChromium, launchChromium } from '@spectral-lda/testkit';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { fit, topTerms } from './index.ts';

// Both topics weigh the same, and so do the terms of each. Swedish sorts ä after z, English before.
const TIED = Array(10)
  .fill([
    ['zebra', 'äpple', 'Cat'],
    ['tax', 'öre', 'bank'],
  ])
  .flat();
const termsOf = (topics) => topics.map((terms) => terms.map(({ term }) => term));

test.skipIf(!findChromium())(
  'tied weights keep their order in a browser',
  async () => {
    const entry = fileURLToPath(new URL('index.ts', import.meta.url));
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'error',
      resolve: { conditions: ['@spectral-lda/source', 'browser'] },
      build: { write: false, minify: false, lib: { entry, name: 'lda', formats: ['iife'] } },
    });
    const browser = await launchChromium();
    try {
      const page = await browser.newPage({ locale: 'sv-SE' });
      await page.addScriptTag({ content: output[0].code });
      const options = { k: 2, refine: 0, alpha0: 1 };
      const seen = await page.evaluate(
        async (input) => globalThis.lda.topTerms(await globalThis.lda.fit(...input)),
        [TIED, options],
      );
      const wanted = topTerms(await fit(TIED, options));
      expect(new Set(wanted[0].map(({ probability }) => probability)).size).toBeLessThan(6);
      expect(termsOf(seen)).toEqual(termsOf(wanted));
    } finally {
      await browser.close();
    }
  },
  60_000,
);
