import { defineConfig } from 'vitest/config';

// Tests import sibling packages from their sources, so an edit needs no rebuild.
const conditions = ['@spectral-lda/source', 'node'];

export default defineConfig({
  ssr: { resolve: { conditions } },
  test: {
    include: ['{packages,apps,tooling}/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
