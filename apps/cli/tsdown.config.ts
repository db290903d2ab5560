import type { Rolldown, UserConfig } from 'tsdown';
import { noticesFor } from './notices.ts';

const companions: Rolldown.Plugin = {
  name: 'companions',
  generateBundle(_, bundle) {
    const moduleIds = Object.values(bundle).flatMap((file) =>
      file.type === 'chunk' ? file.moduleIds : [],
    );
    const files = {
      'package.json': '{ "type": "commonjs" }\n',
      'THIRD_PARTY_NOTICES.md': noticesFor(moduleIds),
    };
    for (const [fileName, source] of Object.entries(files)) {
      this.emitFile({ type: 'asset', fileName, source });
    }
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
  plugins: [companions],
  inputOptions: { resolve: { conditionNames: ['@spectral-lda/source', 'node', 'default'] } },
  outputOptions: { dynamicImportInCjs: false },
} satisfies UserConfig;
