// Compiles the kernels and the worker's script into one module of strings, which every bundler
// and runtime loads with no configuration.
import { mkdirSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';
import { buildSync } from 'esbuild';
import { compileAssembly } from '../../tooling/config/assembly.mjs';

const binary = await compileAssembly(
  asc,
  '--importMemory --sharedMemory --initialMemory 1 --maximumMemory 65536 --enable simd,threads',
);

const names = WebAssembly.Module.exports(new WebAssembly.Module(binary))
  .filter(({ kind }) => kind === 'function')
  .map(({ name }) => name);

const [worker] = buildSync({
  entryPoints: ['src/threads/worker.ts'],
  bundle: true,
  minify: true,
  write: false,
}).outputFiles;

mkdirSync('src/generated', { recursive: true });
writeFileSync(
  'src/generated/embedded.ts',
  `export const KERNEL_NAMES = ${JSON.stringify(names)} as const;
export const WASM_BASE64: string = '${binary.toString('base64')}';
export const WORKER_SOURCE: string = ${JSON.stringify(worker.text)};
`,
);
