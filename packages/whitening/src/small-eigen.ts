import { SpectralLdaError } from '@spectral-lda/core';
import { type Block, type Eigen, symmetricEigen, type Workspace } from '@spectral-lda/kernels';

export function refuseNotFinite(value: number): never {
  throw new SpectralLdaError(
    'NOT_FINITE',
    `A product with the operator held ${value}. Check its entries, and scale it down if they are huge.`,
  );
}

/** All eigenpairs of the symmetric matrix with the upper triangle of `matrix`. O(size³). */
export function smallEigen(workspace: Workspace, matrix: Block): Eigen {
  const found = symmetricEigen(workspace, matrix, { upper: true });
  return Number.isFinite(found.values[0]) ? found : refuseNotFinite(found.values[0]);
}
