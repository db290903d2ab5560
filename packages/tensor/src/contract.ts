import { checkInteger } from '@spectral-lda/core';
import { checkDense, checkVector } from './checks.ts';
import { inner } from './linear/matrices.ts';
import type { DenseTensor } from './types.ts';

/** Sums the last `modes` modes of row-major `data` against `vector`. */
export function contractModes(
  data: Float64Array,
  vector: Float64Array,
  modes: number,
): Float64Array {
  const size = vector.length;
  const out = new Float64Array(data.length / size);
  for (let i = 0; i < out.length; i++)
    out[i] = inner(data.subarray(i * size, (i + 1) * size), vector);
  return modes > 1 ? contractModes(out, vector, modes - 1) : out;
}

export interface ContractOptions {
  /** How many of the last modes to contract. Default order − 1. */
  readonly modes?: number;
}

/**
 * T(I,v,…,v): out[i] = Σ T[i,j,…,l]·v[j]⋯v[l]. With `modes`, the size^(order − modes) row-major
 * entries that remain. O(size^order).
 */
export function contract(
  tensor: DenseTensor,
  vector: ArrayLike<number>,
  options: ContractOptions = {},
): Float64Array {
  const { size, order, data } = checkDense(tensor);
  const { modes = order - 1 } = options;
  checkVector('vector', vector, size);
  checkInteger('modes', modes, 1, order);
  return contractModes(data, Float64Array.from(vector), modes);
}
