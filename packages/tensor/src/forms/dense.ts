import type { Workspace } from '@spectral-lda/kernels';
import type { CheckedTensor } from '../checks.ts';
import { contractModes } from '../contract.ts';
import type { Form } from './form.ts';
import { pack } from './pack.ts';

/** Vectors that the kernel takes at a time. */
const STRIP = 8;

/** A contraction costs 2·size^order / order! multiplications a vector. */
export function denseForm(workspace: Workspace, tensor: CheckedTensor): Form {
  const { size, order, data } = tensor;
  const scale = tensor.largest || 1;
  const { middles, blocks, squaredNorm } = pack(workspace, tensor, scale);
  const scratch = workspace.allocate(Float64Array, workspace.threads * STRIP * (3 * size + 2));
  const places = order - 2;
  return {
    size,
    order,
    scale,
    precision: tensor.precision,
    squaredNorm,
    contractInto(out, { columns, data: vectors }) {
      workspace.run(
        'tensorContract',
        Math.ceil(columns / STRIP),
        2 * blocks.length * columns,
        out.data,
        vectors,
        size,
        columns,
        blocks,
        middles,
        middles.length / places,
        places,
        scratch,
      );
    },
    trace() {
      const trace = new Float64Array(size);
      for (let i = 0; i < size; i++) {
        for (let j = 0; j < size; j++) trace[j] += data[i * (size + 1) * size + j] / scale;
      }
      return trace;
    },
    slice: (direction) => contractModes(data, direction, places),
  };
}
