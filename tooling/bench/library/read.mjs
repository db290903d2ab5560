// Times reading a file, and counting unless `alone`, as a process's first call. Usage: FILE [alone]
import { prepare } from '../../../packages/spectral-lda/dist/index.js';
import { openPaths } from '../../../packages/spectral-lda/dist/node.js';
import { seconds } from './shared.mjs';

const [path, alone] = process.argv.slice(2);

async function work() {
  const input = await openPaths(path);
  if (alone) for await (const _ of input.batches());
  else await prepare(input);
}
console.log(JSON.stringify({ seconds: await seconds(work) }));
