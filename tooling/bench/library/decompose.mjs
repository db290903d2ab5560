// Decomposes a raw float64 tensor of order 3 with the built package and default options.
// Writes the vectors, one a row, and prints the seconds of that first, cold call.
import { readFileSync, writeFileSync } from 'node:fs';
import { decompose } from '../../../packages/tensor/dist/index.js';

const [input, output, sizeText] = process.argv.slice(2);
if (sizeText === undefined) {
  console.error('Usage: node decompose.mjs IN.f64 OUT.f64 SIZE');
  process.exit(2);
}
const size = Number(sizeText);
const bytes = readFileSync(input);
const data = new Float64Array(bytes.buffer, bytes.byteOffset, bytes.byteLength / 8);

const start = performance.now();
const { vectors, convergence } = decompose({ size, data });
const seconds = (performance.now() - start) / 1000;

// A component that was not found stays a row of zeros, and scores as lost.
const rows = new Float64Array(size * size);
for (const [i, vector] of vectors.entries()) rows.set(vector, i * size);
writeFileSync(output, rows);
console.log(JSON.stringify({ seconds, ...convergence }));
