import { type Block, strideOf } from './dense.ts';
import type { Workspace } from './workspace.ts';

/** Rows summed in float32 before a flush into float64; they also stay in the cache. */
const SLAB_ROWS = 4096;
const KERNEL_BLOCK_ROWS = 128;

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
  workspace.scope(() => {
    const scratch = workspace.allocate(
      Float32Array,
      workspace.threads * (KERNEL_BLOCK_ROWS + size) * stride,
    );
    for (let top = 0; top < rows; top += SLAB_ROWS) {
      const depth = Math.min(SLAB_ROWS, rows - top);
      const [first, s, b, t, c] = [a, ...pairs.flat()].map(({ data }) =>
        data.subarray(top * stride),
      );
      workspace.run(
        'addCubes',
        size,
        (depth * size ** 3) / 8,
        out,
        size,
        depth,
        4 * stride,
        first,
        s,
        b,
        t ?? 0,
        c ?? 0,
        scratch,
      );
    }
  });
}
