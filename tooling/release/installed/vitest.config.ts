import { defineConfig } from 'vitest/config';

// These tests install the product outside the checkout, so they need tarballs/ and a registry.
export default defineConfig({
  test: { globalSetup: 'setup.ts', testTimeout: 120_000, hookTimeout: 600_000 },
});
