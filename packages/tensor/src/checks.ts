import { checkInteger, type FloatArray, type Matrix, SpectralLdaError } from '@spectral-lda/core';
import type { DenseTensor, Shape } from './types.ts';

const DEFAULT_ORDER = 3;
/** At size 2 this order already has 2²⁸ entries. */
const MAX_ORDER = 28;
/** 4 GiB of float64. */
const MAX_ENTRIES = 2 ** 29;

export function checkShape(shape: Shape): Required<Shape> {
  if (typeof shape !== 'object' || shape === null) {
    throw new SpectralLdaError(
      'INVALID_TENSOR',
      `The tensor is ${shape}. Give { size, data } or { size, contract }.`,
    );
  }
  const { size, order = DEFAULT_ORDER } = shape;
  checkInteger('size', size, 1);
  checkInteger('order', order, 3, MAX_ORDER);
  return { size, order };
}

/** size^order, if a dense tensor may have that many entries. */
export function countEntries(size: number, order: number): number {
  let entries = 1;
  for (let mode = 0; mode < order; mode++) entries *= size;
  if (entries <= MAX_ENTRIES) return entries;
  throw new SpectralLdaError(
    'TENSOR_TOO_LARGE',
    `A dense tensor of size ${size} and order ${order} needs ${(entries / 2 ** 27).toPrecision(3)} ` +
      'GiB, and the limit is 4 GiB. Reduce the size, or decompose it as { size, contract }.',
  );
}

/** Writes a position in `data` as T[i,j,…]. */
export function entryName({ size, order }: Required<Shape>, at: number): string {
  const indices = Array.from({ length: order }, (_, mode) => Math.floor(at / size ** mode) % size);
  return `T[${indices.reverse()}]`;
}

export interface CheckedTensor extends Required<DenseTensor<Float64Array>> {
  /** The largest magnitude of an entry. */
  readonly largest: number;
  /** The relative rounding error of the entries as they were given. */
  readonly precision: number;
}

/** Checks the shape and that every entry is finite. A Float64Array is not copied. */
export function checkDense(tensor: DenseTensor): CheckedTensor {
  const shape = checkShape(tensor);
  const entries = countEntries(shape.size, shape.order);
  const given = tensor.data;
  if (given?.length !== entries) {
    throw new SpectralLdaError(
      'INVALID_TENSOR',
      `A tensor of size ${shape.size} and order ${shape.order} has ${entries} entries, but data ` +
        `has ${given?.length ?? 'none'}. Give them all in one flat row-major array, and check order.`,
    );
  }
  const data =
    given instanceof Float64Array
      ? given
      : Float64Array.from(given, (x) => (typeof x === 'number' ? x : Number.NaN));
  const largest = largestMagnitude(data);
  if (!Number.isFinite(largest)) {
    const at = data.findIndex((x) => !Number.isFinite(x));
    const seen = typeof given[at] === 'string' ? JSON.stringify(given[at]) : given[at];
    throw new SpectralLdaError(
      'NOT_FINITE',
      `${entryName(shape, at)} is ${seen}. Every entry must be a finite number.`,
    );
  }
  return { ...shape, data, largest, precision: precisionOf(given) };
}

export function precisionOf(values: ArrayLike<number>): number {
  return values instanceof Float32Array ? 2 ** -23 : Number.EPSILON;
}

/** NaN if a value is NaN. */
export function largestMagnitude(values: FloatArray): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++) {
    const magnitude = Math.abs(values[i]);
    if (magnitude <= largest) continue;
    if (Number.isNaN(magnitude)) return magnitude;
    largest = magnitude;
  }
  return largest;
}

export function checkVector(name: string, values: ArrayLike<number>, length: number): void {
  if (values?.length !== length) {
    throw new SpectralLdaError(
      'SHAPE_MISMATCH',
      `${name} has ${values?.length ?? 'no'} entries. Give ${length}.`,
    );
  }
  for (let i = 0; i < length; i++) {
    if (Number.isFinite(values[i])) continue;
    throw new SpectralLdaError(
      'NOT_FINITE',
      `${name}[${i}] is ${values[i]}. Every entry must be a finite number.`,
    );
  }
}

/** Refuses anything but a finite matrix of this shape. */
export function checkMatrix(
  name: string,
  matrix: Matrix<FloatArray>,
  rows: number,
  columns: number,
): void {
  if (matrix?.rows !== rows || matrix.columns !== columns) {
    throw new SpectralLdaError(
      'SHAPE_MISMATCH',
      `${name} has ${matrix?.rows} rows and ${matrix?.columns} columns. ` +
        `Give { rows: ${rows}, columns: ${columns}, data }.`,
    );
  }
  checkVector(`${name}.data`, matrix.data, rows * columns);
}
