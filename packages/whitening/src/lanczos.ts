import type {
  Convergence,
  FloatArray,
  Matrix,
  Random,
  Steps,
  SymmetricOperator,
} from '@spectral-lda/core';
import {
  adoptMatrix,
  allocateMatrix,
  type Block,
  columnExtremes,
  columnsOf,
  copyRowsInto,
  multiplyInto,
  rowsOf,
  type Workspace,
} from '@spectral-lda/kernels';
import { type Arithmetic, zeros } from './arithmetic.ts';
import { orthonormalizeInto, projectOutInto } from './orthonormalize.ts';
import { smallEigen } from './small-eigen.ts';

export interface LanczosSettings {
  readonly count: number;
  readonly blockSize: number;
  readonly tolerance: number;
  readonly maxIterations: number;
  readonly random: Random;
}

export interface RitzPairs {
  /** All that the last basis gave, largest first. */
  readonly values: Float64Array;
  /** The first `count` vectors as columns, in the workspace. */
  readonly vectors: Block;
  readonly convergence: Convergence;
}

/** Eigenvalues within this many roundings of the operator's norm cannot be told from zero. */
export const ROUNDINGS = 100;

/** The columns kept at a restart, and the most that the basis holds. */
export function basisSizes(count: number, blockSize: number): { kept: number; most: number } {
  const kept = count + Math.max(8, Math.ceil(count / 5));
  return { kept, most: kept + blockSize * Math.max(4, Math.ceil((0.8 * count) / blockSize)) };
}

export function normOf(values: Float64Array): number {
  return Math.max(Math.abs(values[0]), Math.abs(values[values.length - 1]));
}

/** ‖A·x − θ·x‖ for a Ritz pair is ‖Z·s‖, with s its last block of coordinates and Z the remainder. */
function residualNorms(
  workspace: Workspace,
  { rows, columns, data }: Matrix,
  count: number,
  gram: Matrix<FloatArray>,
): Float64Array {
  return workspace.scope(() => {
    const tail = { rows: gram.rows, columns, data: data.subarray((rows - gram.rows) * columns) };
    const last = columnsOf(adoptMatrix(workspace, Float64Array, tail), 0, count);
    const image = allocateMatrix(workspace, Float64Array, gram.rows, count);
    multiplyInto(workspace, image, adoptMatrix(workspace, Float64Array, gram), last);
    return new Float64Array(count).map((_, i) => {
      let square = 0;
      for (let p = 0; p < gram.rows; p++)
        square += last.data[p * columns + i] * image.data[p * count + i];
      return Math.sqrt(Math.max(square, 0));
    });
  });
}

/** basis[:, :count] = basis·rotation[:, :count], a band of rows at a time to spare a second basis. */
function rotateInto(arithmetic: Arithmetic, basis: Block, rotation: Matrix, count: number): void {
  const { workspace, type } = arithmetic;
  const band = 4096;
  workspace.scope(() => {
    const leading = columnsOf(adoptMatrix(workspace, type, rotation), 0, count);
    const scratch = zeros(arithmetic, Math.min(band, basis.rows), count);
    for (let top = 0; top < basis.rows; top += band) {
      const rows = rowsOf(basis, top, Math.min(top + band, basis.rows));
      const rotated = rowsOf(scratch, 0, rows.rows);
      multiplyInto(workspace, rotated, rows, leading);
      copyRowsInto(workspace, columnsOf(rows, 0, count), rotated);
    }
  });
}

/**
 * Block Lanczos with full reorthogonalisation and thick restarts (Wu and Simon, 2000): grow a
 * Krylov basis Q a block at a time, solve the small problem QᵀAQ, keep its best Ritz vectors, and
 * go on. An iteration is one block product. The operator must be larger than the basis.
 */
export function* lanczos(
  arithmetic: Arithmetic,
  operator: SymmetricOperator,
  settings: LanczosSettings,
): Steps<RitzPairs> {
  const { workspace, epsilon } = arithmetic;
  const { count, blockSize, tolerance, maxIterations, random } = settings;
  const { kept, most } = basisSizes(count, blockSize);
  const basis = zeros(arithmetic, operator.size, most);
  const projected = allocateMatrix(workspace, Float64Array, most, most);
  let block = zeros(arithmetic, operator.size, blockSize);
  let image = zeros(arithmetic, operator.size, blockSize);
  const gram = zeros(arithmetic, blockSize, blockSize);
  workspace.scope(() => orthonormalizeInto(arithmetic, block, columnsOf(basis, 0, 0), 0, random));

  let norm = 0;
  for (let iterations = 1, width = 0, coupledFrom = 0; ; iterations++) {
    const start = width;
    width += blockSize;
    copyRowsInto(workspace, columnsOf(basis, start, width), block);
    operator.applyInto(image, block);
    workspace.scope(() => {
      // In exact arithmetic only the coupled columns matter; the second pass removes rounding.
      for (const from of [coupledFrom, 0]) {
        const along = projectOutInto(arithmetic, image, columnsOf(basis, from, width));
        const window = columnsOf(rowsOf(projected, from, width), start, width);
        copyRowsInto(workspace, window, adoptMatrix(workspace, Float64Array, along), { add: true });
        norm = Math.max(norm, ...columnExtremes(workspace, along).map(Math.abs));
      }
      gram.data.set(
        orthonormalizeInto(arithmetic, image, columnsOf(basis, 0, width), epsilon * norm, random)
          .data,
      );
    });
    [block, image] = [image, block];
    coupledFrom = start;
    yield { stage: 'whitening', done: iterations, total: maxIterations };

    const exhausted = iterations >= maxIterations && width >= count;
    if (width + blockSize <= most && !exhausted) continue;
    const ritz = smallEigen(workspace, columnsOf(rowsOf(projected, 0, width), 0, width));
    const floor = (ROUNDINGS * epsilon * normOf(ritz.values)) / tolerance;
    const norms = residualNorms(workspace, ritz.vectors, count, gram);
    let residual = 0;
    for (let i = 0; i < count; i++) {
      residual = Math.max(residual, norms[i] / Math.max(Math.abs(ritz.values[i]), floor) || 0);
    }
    const converged = residual <= tolerance;
    const done = converged || exhausted;
    rotateInto(arithmetic, columnsOf(basis, 0, width), ritz.vectors, done ? count : kept);
    if (done) {
      return {
        values: ritz.values,
        vectors: columnsOf(basis, 0, count),
        convergence: { converged, iterations, residual },
      };
    }
    projected.data.fill(0);
    for (let i = 0; i < kept; i++) projected.data[i * most + i] = ritz.values[i];
    width = kept;
    coupledFrom = 0;
  }
}
