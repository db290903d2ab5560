import type { Rolldown, UserConfig } from 'tsdown';
import { noticesFor } from '../cli/notices.ts';

const notices: Rolldown.Plugin = {
  name: 'notices',
  generateBundle() {
    const source = noticesFor([...this.getModuleIds()]);
    this.emitFile({ type: 'asset', fileName: 'THIRD_PARTY_NOTICES.md', source });
  },
};

// One script with nothing to install, as Spark ships it to every executor; the driver goes beside it.
export default {
  entry: { 'spectral-lda-spark': 'src/main.ts' },
  copy: ['python/*.py'],
  platform: 'node',
  target: 'node20.19',
  dts: false,
  minify: true,
  logLevel: 'warn',
  deps: { onlyBundle: false },
  plugins: [notices],
  inputOptions: { resolve: { conditionNames: ['@spectral-lda/source', 'node', 'default'] } },
  outputOptions: { codeSplitting: false },
} satisfies UserConfig;
