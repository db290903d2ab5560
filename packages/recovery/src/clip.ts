import { type Matrix, SpectralLdaError } from '@spectral-lda/core';
import type { Workspace } from '@spectral-lda/kernels';

/**
 * Makes a distribution of the heavier sign's entries in each row of `topics`, which is in the
 * workspace. Returns the share of each row's mass that was dropped.
 */
export function clipInto(workspace: Workspace, { rows, columns, data }: Matrix): Float64Array {
  const masses = workspace.reserve(Float64Array, 2 * rows);
  workspace.run('clipRows', rows, 16 * data.length, data, 8 * columns, masses);
  return Float64Array.from({ length: rows }, (_, i) => {
    const absolute = masses[2 * i];
    if (absolute > 0 && absolute < Infinity) return 1 - masses[2 * i + 1] / absolute;
    throw new SpectralLdaError(
      'INVALID_EIGENPAIRS',
      `A topic came out with a total mass of ${absolute}. Give the map back of the whitening that the tensor was made with.`,
    );
  });
}
