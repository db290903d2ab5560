import { type FloatArray, type Matrix, normal, type Random } from '@spectral-lda/core';
import { allocateMatrix, type Workspace } from '@spectral-lda/kernels';

/** A matrix of zeros in the workspace. */
export function zeros(workspace: Workspace, rows: number, columns: number): Matrix {
  return allocateMatrix(workspace, Float64Array, rows, columns);
}

export function transposeInto(
  out: Float64Array,
  { rows, columns, data }: Matrix<FloatArray>,
): void {
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) out[j * rows + i] = data[i * columns + j];
  }
}

export function columnOf({ rows, columns, data }: Matrix, j: number): Float64Array {
  const column = new Float64Array(rows);
  for (let i = 0; i < rows; i++) column[i] = data[i * columns + j];
  return column;
}

function setColumn({ rows, columns, data }: Matrix, j: number, values: Float64Array): void {
  for (let i = 0; i < rows; i++) data[i * columns + j] = values[i];
}

/** A matrix in the workspace with these columns. */
export function fromColumns(workspace: Workspace, size: number, columns: Float64Array[]): Matrix {
  const matrix = zeros(workspace, size, columns.length);
  for (const [j, column] of columns.entries()) setColumn(matrix, j, column);
  return matrix;
}

/** y += a·x */
export function addMultipleInto(y: Float64Array, a: number, x: Float64Array): void {
  for (let i = 0; i < y.length; i++) y[i] += a * x[i];
}

export function scaleInto(values: Float64Array, factor: number): void {
  for (let i = 0; i < values.length; i++) values[i] *= factor;
}

// Core's `dot` sees every kind of array in a program; this one stays compiled for one kind.
export function inner(x: Float64Array, y: Float64Array): number {
  let total = 0;
  for (let i = 0; i < x.length; i++) total += x[i] * y[i];
  return total;
}

/** Scales to unit length, unless it is zero, and returns the length that it had. */
export function normalizeInto(vector: Float64Array): number {
  const length = Math.sqrt(inner(vector, vector));
  if (length > 0) scaleInto(vector, 1 / length);
  return length;
}

/** A uniform draw from the unit sphere. */
export function randomDirection(random: Random, size: number): Float64Array {
  const vector = new Float64Array(size).map(() => normal(random));
  normalizeInto(vector);
  return vector;
}
