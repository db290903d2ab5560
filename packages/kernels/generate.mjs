// Compiles the kernels and the worker's script into one module of strings, which every bundler
// and runtime loads with no configuration.
import { mkdirSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';
import { buildSync } from 'esbuild';

const flags =
  '-O3 --runtime stub --noAssert --importMemory --sharedMemory --initialMemory 1 ' +
  '--maximumMemory 65536 --enable simd,threads --use abort=';

let binary;
const { error } = await asc.main(['assembly/index.ts', '-o', 'kernels.wasm', ...flags.split(' ')], {
  stderr: process.stderr,
  writeFile: (_name, contents) => {
    binary = contents;
  },
});
if (error) throw error;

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
export const WASM_BASE64: string = '${Buffer.from(binary).toString('base64')}';
export const WORKER_SOURCE: string = ${JSON.stringify(worker.text)};
`,
);
