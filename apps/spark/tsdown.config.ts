import type { UserConfig } from 'tsdown';
import { notices } from '../../tooling/config/notices.ts';

// One script with nothing to install, as Spark ships it to every executor; the driver goes beside it.
export default {
  entry: { 'spectral-lda-spark': 'src/main.ts' },
  copy: ['python/*.py'],
  platform: 'node',
  target: 'node20.19',
  dts: false,
  minify: true,
  logLevel: 'warn',
  // spectral-lda is listed as a dependency only so that its releases bump this package.
  deps: { alwaysBundle: [/^spectral-lda(\/|$)/], onlyBundle: false },
  plugins: [notices],
  inputOptions: { resolve: { conditionNames: ['@spectral-lda/source', 'node', 'default'] } },
  outputOptions: { codeSplitting: false },
} satisfies UserConfig;
