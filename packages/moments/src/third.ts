// H₃(W,W,W) = Σ_d w³·y⊗y⊗y + Σ_v sym(W_v⊗W_v⊗g_v) + sym(S⊗m), where sym adds the three places
// of the last factor. The second sum removes a token's pairings with itself, and the third is the
// Dirichlet correction of theorem 3.5 in Anandkumar et al. (2014), with m = WᵀM₁.
import {
  dot,
  type FloatArray,
  type Matrix,
  runSteps,
  SpectralLdaError,
  type Steps,
} from '@spectral-lda/core';
import {
  addCubesInto,
  adoptMatrix,
  allocateMatrix,
  allocatePanels,
  type Block,
  copyRowsInto,
  multiplyEntriesInto,
  multiplyInto,
} from '@spectral-lda/kernels';
import { powerProduct, projectedSums } from './passes.ts';
import type { Statistics } from './statistics.ts';

export interface DenseMoment {
  readonly size: number;
  /** size³, row-major. */
  readonly data: Float64Array;
}

export interface ImplicitMoment {
  readonly size: number;
  /** T(I,v,v) for each row v. Each call is one pass over the corpus. */
  contract(vectors: Matrix): Matrix;
}

interface Parts {
  readonly w: Block<Float32Array>;
  readonly g: Block<Float32Array>;
  readonly s: Float64Array;
  readonly m: Float64Array;
  /** What multiplies the unnormalised w³. */
  readonly factor: number;
}

function* gatherParts(
  statistics: Statistics,
  projection: Matrix<FloatArray>,
  cubes: Float64Array,
): Steps<Parts> {
  const { corpus, alpha0, lengthPower, weights, byTerm } = statistics;
  const { workspace, terms } = corpus;
  const k = projection.columns;
  if (projection.rows !== terms || projection.data.length !== terms * k) {
    throw new SpectralLdaError(
      'INVALID_PROJECTION',
      `The projection has ${projection.rows} rows and ${projection.data.length} entries. Give one row of ${k} for each of the ${terms} terms.`,
    );
  }
  const scale = (alpha0 * (alpha0 + 1) * (alpha0 + 2)) / 2;
  const factor = scale / weights[2];
  const perTerm = (values: Float64Array, times: number): Float32Array =>
    workspace.copy(
      Float32Array,
      values.map((value) => times * value),
    );

  const [w, g] = [allocatePanels(workspace, terms, k), allocatePanels(workspace, terms, k)];
  const pairs = allocateMatrix(workspace, Float32Array, k, k);
  const mean = allocateMatrix(workspace, Float32Array, 1, k);
  workspace.scope(() => {
    copyRowsInto(workspace, w, adoptMatrix(workspace, Float32Array, projection));
    multiplyInto(workspace, mean, { rows: 1, columns: terms, data: perTerm(byTerm[0], 1) }, w);
    copyRowsInto(workspace, g, w, { weights: perTerm(byTerm[1], -1) });
    multiplyInto(workspace, pairs, w, g, { transposeA: true });
    copyRowsInto(workspace, g, w, { weights: perTerm(byTerm[2], (-2 / 3) * scale) });
  });
  const input = { lengthPower, factor, pairFactor: 1 / weights[1], columns: k, projection: w.data };
  yield* corpus.sum(projectedSums, input, { pairs: pairs.data, byTerm: g.data, cubes }, 'moments');
  copyRowsInto(workspace, g, g, { weights: workspace.allocate(Float32Array, terms).fill(-1) });

  const m = Float64Array.from(mean.data);
  const s = Float64Array.from(pairs.data, (pair, at) => {
    const outer = m[Math.floor(at / k)] * m[at % k];
    return (alpha0 ** 3 * outer) / 3 - (alpha0 ** 2 * (alpha0 + 1) * pair) / 2;
  });
  return { w, g, s, m, factor };
}

/** O((documents + 2·terms)·k³/6) time and one pass. */
export function* denseThirdMoment(
  statistics: Statistics,
  projection: Matrix<FloatArray>,
): Steps<DenseMoment> {
  const { workspace } = statistics.corpus;
  const k = projection.columns;
  const cubes = workspace.allocate(Float64Array, k ** 3);
  const { w, g, s, m } = yield* gatherParts(statistics, projection, cubes);
  addCubesInto(workspace, cubes, w, [w, g], [g, w]);
  addCubesInto(workspace, cubes, g, [w, w]);
  return { size: k, data: completeCube(cubes, s, m) };
}

/** Adds sym(S⊗m) to the sixth that was summed, and mirrors it. */
function completeCube(cubes: Float64Array, s: Float64Array, m: Float64Array): Float64Array {
  const k = m.length;
  const data = new Float64Array(k ** 3);
  for (let j = 0; j < k; j++) {
    for (let i = 0; i <= j; i++) {
      for (let l = j; l < k; l++) {
        const value =
          cubes[(j * k + i) * k + l] +
          s[i * k + j] * m[l] +
          s[i * k + l] * m[j] +
          s[j * k + l] * m[i];
        data[(i * k + j) * k + l] = value;
        data[(i * k + l) * k + j] = value;
        data[(j * k + i) * k + l] = value;
        data[(j * k + l) * k + i] = value;
        data[(l * k + i) * k + j] = value;
        data[(l * k + j) * k + i] = value;
      }
    }
  }
  return data;
}

/** O(non-zeros + terms·k) time for each vector, and no k³ memory. */
export function* implicitThirdMoment(
  statistics: Statistics,
  projection: Matrix<FloatArray>,
): Steps<ImplicitMoment> {
  const { corpus, lengthPower } = statistics;
  const { workspace, terms } = corpus;
  const k = projection.columns;
  const { w, g, s, m, factor } = yield* gatherParts(
    statistics,
    projection,
    workspace.allocate(Float64Array, 0),
  );

  function contract({ rows: count, data: vectors }: Matrix): Matrix {
    const n = allocateMatrix(workspace, Float32Array, k, count);
    n.data.set(n.data.map((_, at) => vectors[(at % count) * k + Math.floor(at / count)]));
    const [z, h] = [w, g].map((factorMatrix) => {
      const along = allocateMatrix(workspace, Float32Array, terms, count);
      multiplyInto(workspace, along, factorMatrix, n);
      return along;
    });
    multiplyEntriesInto(workspace, h.data, z.data, 2);
    const input = { order: 3, lengthPower, factor, columns: count, projection: z.data };
    runSteps(corpus.sum(powerProduct, input, { product: h.data }, 'moments'));
    multiplyEntriesInto(workspace, z.data, z.data);
    const image = allocateMatrix(workspace, Float32Array, count, k);
    multiplyInto(workspace, image, h, w, { transposeA: true });
    multiplyInto(workspace, image, z, g, { transposeA: true, add: true });

    const rows = { rows: count, columns: k, data: workspace.copy(Float64Array, vectors) };
    const bent = allocateMatrix(workspace, Float64Array, count, k);
    multiplyInto(workspace, bent, rows, {
      rows: k,
      columns: k,
      data: workspace.copy(Float64Array, s),
    });
    const data = Float64Array.from(image.data);
    for (let at = 0; at < data.length; at += k) {
      const [v, sv] = [vectors.subarray(at, at + k), bent.data.subarray(at, at + k)];
      const [mv, vsv] = [dot(m, v), dot(v, sv)];
      for (let i = 0; i < k; i++) data[at + i] += 2 * mv * sv[i] + vsv * m[i];
    }
    return { rows: count, columns: k, data };
  }
  return { size: k, contract: (vectors) => workspace.scope(() => contract(vectors)) };
}
