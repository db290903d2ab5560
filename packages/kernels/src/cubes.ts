import { type Block, strideOf } from './dense.ts';
import type { Workspace } from './workspace.ts';

/** Rows that are packed at a time, a whole number of the kernel's blocks. */
const SLAB_ROWS = 2048;
const KERNEL_BLOCK_ROWS = 512;

type Factor = Block<Float32Array>;

/**
 * out[j,i,l] += Σᵣ a[r,i]·Σ s[r,j]·b[r,l] for i ≤ j ≤ l only, summed over one or two pairs (s, b).
 * The factors have one shape and come from `allocatePanels`; `out` is columns³. O(rows·columns³/6).
 */
export function addCubesInto(
  workspace: Workspace,
  out: Float64Array,
  a: Factor,
  ...pairs: [Factor, Factor][]
): void {
  const { rows, columns: size } = a;
  const stride = strideOf(a);
  const strips = Math.ceil(size / 4);
  const factors = [a, ...pairs.flat()];
  const distinct = [...new Set(factors)];
  workspace.scope(() => {
    const scratch = workspace.reserve(Float32Array, workspace.threads * 2 * KERNEL_BLOCK_ROWS);
    const packed = distinct.map(() => workspace.reserve(Float32Array, SLAB_ROWS * 4 * strips));
    const [first, s, b, t = 0, c = 0] = factors.map((factor) => packed[distinct.indexOf(factor)]);
    for (let top = 0; top < rows; top += SLAB_ROWS) {
      const depth = Math.min(SLAB_ROWS, rows - top);
      for (const [i, { data }] of distinct.entries()) {
        const args = [packed[i], data.subarray(top * stride), 4 * stride, depth, strips];
        workspace.run('packFactor', Math.ceil(depth / 4), 4 * depth * size, ...args);
      }
      const cost = (depth * size ** 3) / 8;
      workspace.run('addCubes', size, cost, out, size, depth, first, s, b, t, c, scratch);
    }
  });
}
