// Times reading and counting a file, as the first call of a process. Usage: FILE
import { prepare } from '../../../packages/spectral-lda/dist/index.js';
import { openPaths } from '../../../packages/spectral-lda/dist/node.js';
import { seconds } from './shared.mjs';

const work = async () => prepare(await openPaths(process.argv[2]));
console.log(JSON.stringify({ seconds: await seconds(work) }));
