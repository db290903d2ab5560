import { type Matrix, type Random, SpectralLdaError } from '@spectral-lda/core';
import { multiplyInto, symmetricEigen, type Workspace } from '@spectral-lda/kernels';
import { largestMagnitude } from '../checks.ts';
import type { Form } from '../forms/form.ts';
import {
  columnOf,
  fromColumns,
  normalizeInto,
  randomDirection,
  zeros,
} from '../linear/matrices.ts';
import { orthonormalizeInto } from '../linear/polar.ts';

/** Eigenvalues closer than this, against the slice's largest entry, do not separate their vectors. */
const TIE = 1e-8;
/**
 * Over size², a wider tie that distinct eigenvalues still seldom come within. It catches the ties
 * of a small tensor that was summed in float32, whose eigenvectors would be a saddle of the fit.
 */
const SMALL_TIE = 1e-4;

/**
 * The eigenvectors of a slice T(I,I,u,…,u) = Σ λᵢ (u·vᵢ)^(order − 2) vᵢvᵢᵀ, as columns: the
 * components themselves if the tensor is decomposable. At order 3, u is the trace Σ λᵢvᵢ, which
 * turns with the tensor and needs no seed. Where that leaves ties, and at other orders, u is random.
 */
export function basisFromSlice(workspace: Workspace, form: Form, random: Random): Matrix {
  const basis = zeros(workspace, form.size, form.size);
  /** Fills the basis, and says whether the slice told all its vectors apart. */
  const separates = (direction: Float64Array): boolean => {
    const data = form.slice(direction);
    const { values, vectors } = symmetricEigen(workspace, { ...basis, data });
    basis.data.set(vectors.data);
    const gap = Math.max(TIE, SMALL_TIE / form.size ** 2, form.precision) * largestMagnitude(data);
    return values.every((value, i) => i === 0 || values[i - 1] - value > gap);
  };
  if (form.order === 3) {
    const trace = form.trace();
    normalizeInto(trace);
    if (separates(trace)) return basis;
  }
  separates(randomDirection(random, form.size));
  return basis;
}

/** The orthonormal columns nearest to the rows of `start`, then a basis of what they leave out. */
export function basisFromStart(workspace: Workspace, start: Matrix, random: Random): Matrix {
  const { rows, columns: size } = start;
  const vectors = Array.from({ length: rows }, (_, i) => startVector(start, i));
  const given = fromColumns(workspace, size, vectors);
  if (!orthonormalizeInto(workspace, given)) {
    throw new SpectralLdaError(
      'INVALID_OPTION',
      'The rows of start are linearly dependent. Give independent vectors, or leave start out.',
    );
  }
  if (rows === size) return given;

  const draws = Array.from({ length: size - rows }, () => randomDirection(random, size));
  const rest = fromColumns(workspace, size, draws);
  const overlap = zeros(workspace, rows, size - rows);
  // The second pass removes what orthonormalising magnified.
  for (let pass = 0; pass < 2; pass++) {
    multiplyInto(workspace, overlap, given, rest, { transposeA: true });
    multiplyInto(workspace, rest, given, overlap, { scale: -1, add: true });
    orthonormalizeInto(workspace, rest);
  }
  const columns = Array.from({ length: size }, (_, j) =>
    j < rows ? columnOf(given, j) : columnOf(rest, j - rows),
  );
  return fromColumns(workspace, size, columns);
}

/** Row i of `start`, at unit length. */
export function startVector({ columns, data }: Matrix, i: number): Float64Array {
  const vector = new Float64Array(data.slice(i * columns, (i + 1) * columns));
  normalizeInto(vector);
  return vector;
}
