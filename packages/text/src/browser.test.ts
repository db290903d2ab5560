import { fileURLToPath } from 'node:url';
import { findChromium, launchChromium } from '@spectral-lda/testkit';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { countTexts } from './index.ts';

const CASES = [
  [['Zebra Äpfel apple éclair Ünal, caf&eacute; don’t <b>bold</b>', 'zoo ångström'], {}],
  [['Die Katzen sind nicht im Garten', 'Eine Katze ist auf dem Sofa'], { stem: true }],
  [['我们的猫喜欢喝牛奶'], {}],
];

test.skipIf(!findChromium())('a browser gives the model that Node gives', async () => {
  const entry = fileURLToPath(new URL('index.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { conditions: ['@spectral-lda/source'] },
    build: { write: false, minify: false, lib: { entry, name: 'text', formats: ['iife'] } },
  });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ locale: 'sv-SE' });
    await page.addScriptTag({ content: output[0].code });
    for (const [texts, options] of CASES) {
      const seen = await page.evaluate(
        async (input) => {
          const { vocabulary, settings } = await globalThis.text.countTexts(...input);
          return { vocabulary, settings };
        },
        [texts, options],
      );
      const { vocabulary, settings } = await countTexts(texts, options);
      expect(seen).toEqual({ vocabulary, settings });
    }
  } finally {
    await browser.close();
  }
});
