import { configDefaults, defineConfig } from 'vitest/config';
import { findChromium } from './tooling/testkit/src/chromium.ts';

// Tests import sibling packages from their sources, so an edit needs no rebuild.
const conditions = ['@spectral-lda/source', 'node'];

if (!findChromium()) {
  console.warn('Browser tests are skipped: put chromium on the PATH, or name it in CHROMIUM.');
}

export default defineConfig({
  ssr: { resolve: { conditions } },
  test: {
    include: ['{packages,apps,tooling}/**/*.test.ts'],
    exclude: [...configDefaults.exclude, 'tooling/release/installed/**'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
