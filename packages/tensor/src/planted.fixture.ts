import { createRandom, dot, normal } from '@spectral-lda/core';
import { expect } from 'vitest';
import { symmetrize } from './symmetrize.ts';
import type { DenseTensor, ImplicitTensor } from './types.ts';

/** Random orthonormal vectors, by Gram and Schmidt's method run twice. */
export function orthonormal(count: number, size: number, seed: number): Float64Array[] {
  const random = createRandom(seed + 1000);
  const vectors: Float64Array[] = [];
  while (vectors.length < count) {
    let v = Float64Array.from({ length: size }, () => normal(random));
    for (const u of [...vectors, ...vectors]) {
      const overlap = dot(u, v);
      v = v.map((x, i) => x - overlap * u[i]);
    }
    const length = Math.hypot(...v);
    vectors.push(v.map((x) => x / length));
  }
  return vectors;
}

/** A dense tensor from a formula for its entries. */
export function tabulate(size: number, order: number, entry: (indices: number[]) => number) {
  const data = Float64Array.from({ length: size ** order }, (_, at) =>
    entry(Array.from({ length: order }, (_, m) => Math.floor(at / size ** (order - 1 - m)) % size)),
  );
  return { size, order, data };
}

/** Σ λ v⊗…⊗v, from the definition. */
export function plant(weights: number[], vectors: ArrayLike<number>[], order = 3) {
  return tabulate(vectors[0].length, order, (indices) =>
    weights.reduce((sum, w, r) => sum + indices.reduce((x, i) => x * vectors[r][i], w), 0),
  );
}

/** For each planted vector, the distance to the nearest one found, up to sign. */
export function distances(planted: ArrayLike<number>[], found: Float64Array[]): number[] {
  return planted.map((v) =>
    Math.min(
      ...found.flatMap((u) => [1, -1].map((s) => Math.hypot(...u.map((x, i) => s * x - v[i])))),
    ),
  );
}

/** Adds symmetric Gaussian noise of this relative Frobenius norm. */
export function withNoise(tensor: DenseTensor<Float64Array>, share: number, seed: number) {
  const random = createRandom(seed);
  const noise = symmetrize({ ...tensor, data: tensor.data.map(() => normal(random)) }).data;
  const factor = share * Math.sqrt(dot(tensor.data, tensor.data) / dot(noise, noise));
  return { ...tensor, data: tensor.data.map((x, at) => x + factor * noise[at]) };
}

/** Σ λ v⊗…⊗v as a contraction function. */
export function plantImplicit(
  weights: number[],
  vectors: Float64Array[],
  order = 3,
): ImplicitTensor {
  const size = vectors[0].length;
  return {
    size,
    order,
    contract: (points) => ({
      ...points,
      data: points.data.map((_, at) => {
        const u = points.data.subarray(at - (at % size));
        return vectors.reduce(
          (sum, v, r) => sum + weights[r] * dot(v, u) ** (order - 1) * v[at % size],
          0,
        );
      }),
    }),
  };
}

export function asRows(vectors: ArrayLike<number>[]) {
  const data = Float64Array.from(vectors.flatMap((v) => Array.from(v)));
  return { rows: vectors.length, columns: vectors[0].length, data };
}

/** Matches an error by its code and part of its message. */
export function refusal(code: string, words = '') {
  return expect.objectContaining({ code, message: expect.stringContaining(words) });
}
