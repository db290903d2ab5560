import type { UserConfig } from 'tsdown';

// Everything is bundled, and from the siblings' sources, so that a run loads a few small files.
export default {
  entry: ['src/main.ts'],
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
  dts: false,
  minify: true,
  logLevel: 'warn',
  deps: { onlyBundle: false },
  inputOptions: { resolve: { conditionNames: ['@spectral-lda/source', 'node', 'default'] } },
} satisfies UserConfig;
