import type { FloatArray, Matrix, Random } from '@spectral-lda/core';
import {
  adoptMatrix,
  type Block,
  convertInto,
  copyRowsInto,
  multiplyInto,
} from '@spectral-lda/kernels';
import { type Arithmetic, innerProducts, zeros } from './arithmetic.ts';
import { smallEigen } from './small-eigen.ts';

/** Takes the part along the orthonormal `basis` out of `block`, and returns basisᵀ·block. */
export function projectOutInto(
  arithmetic: Arithmetic,
  block: Block,
  basis: Block,
): Matrix<FloatArray> {
  const along = innerProducts(arithmetic, basis, block);
  multiplyInto(arithmetic.workspace, block, basis, along, { scale: -1, add: true });
  return along;
}

/** Random signs, as a unit vector; one draw gives 30 of them. */
function randomizeColumnInto(
  { rows, columns, data }: Matrix<FloatArray>,
  j: number,
  random: Random,
): void {
  const entries = Float64Array.of(-1, 1).map((sign) => sign / Math.sqrt(rows));
  for (let i = 0, bits = 0; i < rows; i++, bits >>= 1) {
    if (i % 30 === 0) bits = Math.floor(random() * 2 ** 30);
    data[i * columns + j] = entries[bits & 1];
  }
}

const MAX_REPEATS = 6;
/** Scaling a direction up by more than √(1/this) magnifies its rounding errors enough to repeat. */
const WELL_CONDITIONED = 1e-2;

/**
 * Replaces `block`, from which `basis` was projected out already, with orthonormal columns of the
 * same span, through the eigenvectors of its Gram matrix (Stathopoulos and Wu's SVQB, 2002).
 * Directions no longer than `noise` are rounding errors and become random ones.
 * Returns the Gram matrix that the block had.
 */
export function orthonormalizeInto(
  arithmetic: Arithmetic,
  block: Matrix<FloatArray>,
  basis: Block,
  noise: number,
  random: Random,
): Matrix<FloatArray> {
  const { workspace, epsilon } = arithmetic;
  const { rows, columns } = block;
  const firstGram = innerProducts(arithmetic, block, block);
  const [rotation, rotated] = [
    zeros(arithmetic, columns, columns),
    zeros(arithmetic, rows, columns),
  ];
  for (let repeat = 0, gram = firstGram; repeat < MAX_REPEATS; repeat++) {
    const { values, vectors } = smallEigen(workspace, gram);
    const floor = repeat === 0 ? noise ** 2 : epsilon ** 2;
    const live = values[0] > floor;
    // A direction that the Gram matrix cannot resolve is scaled up part of the way, and tried again.
    const least = Math.max(floor, epsilon * values[0]);
    const scales = values.map((value) => (live ? Math.max(value, least) ** -0.5 : 0));
    convertInto(workspace, rotation, adoptMatrix(workspace, Float64Array, vectors), {
      byColumn: scales,
    });
    multiplyInto(workspace, rotated, block, rotation);
    copyRowsInto(workspace, block, rotated);

    const reference = repeat === 0 ? Math.max(values[0], floor / epsilon) : 1;
    if (live && values[columns - 1] > WELL_CONDITIONED * reference) break;
    for (let j = 0; j < columns; j++) {
      if (values[j] > floor && (repeat === 0 || values[j] > least)) continue;
      randomizeColumnInto(block, j, random);
    }
    projectOutInto(arithmetic, block, basis);
    gram = innerProducts(arithmetic, block, block);
  }
  return firstGram;
}
