import { gzipSync } from 'node:zlib';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';
import { notices } from '../../tooling/config/notices.ts';
// By path, so that Vite compiles it along with this file.
import { samplePassages } from '../../tooling/sample/src/index.ts';
import { ISOLATION_HEADERS } from './isolation.ts';

const sample: Plugin = {
  name: 'sample',
  generateBundle() {
    const lines = samplePassages().map((passage) => `${JSON.stringify(passage)}\n`);
    this.emitFile({ type: 'asset', fileName: 'sample.jsonl.gz', source: gzipSync(lines.join('')) });
  },
};

export default defineConfig({
  base: './',
  appType: 'mpa',
  plugins: [sample],
  resolve: { conditions: ['@spectral-lda/source', ...defaultClientConditions] },
  worker: { format: 'es', plugins: () => [notices] },
  build: { target: 'es2023', modulePreload: { polyfill: false }, reportCompressedSize: false },
  preview: { host: '127.0.0.1', headers: ISOLATION_HEADERS },
});
