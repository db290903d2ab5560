import type { Rolldown, UserConfig } from 'tsdown';
import { notices } from '../../tooling/config/notices.ts';

const markCommonJs: Rolldown.Plugin = {
  name: 'mark-commonjs',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

// Everything is bundled, and from the siblings' sources, so that a run loads a few small files.
// They are CommonJS, which starts about 10 ms sooner than ES modules.
export default {
  entry: ['src/main.ts'],
  format: 'cjs',
  platform: 'node',
  target: 'node20.19',
  outExtensions: () => ({ js: '.js' }),
  dts: false,
  minify: true,
  logLevel: 'warn',
  checks: { legacyCjs: false },
  deps: { onlyBundle: false },
  plugins: [markCommonJs, notices],
  inputOptions: { resolve: { conditionNames: ['@spectral-lda/source', 'node', 'default'] } },
  outputOptions: { dynamicImportInCjs: false },
} satisfies UserConfig;
