// The numbers behind the pictures, taken from what the stages returned.
import {
  type Counts,
  type FloatArray,
  type Matrix,
  sum,
  type Topics,
  topIndices,
} from '@spectral-lda/core';
import type { Moments } from '@spectral-lda/moments';
import { transform } from '@spectral-lda/tensor';
import type { estimate } from './stages.ts';

type Stages = ReturnType<typeof estimate>;

/** The pictures of counts and moments show three terms each of this many topics. */
const SHOWN_TOPICS = 6;
const SHOWN_DOCUMENTS = 60;
const SHOWN_SLICES = 6;
const TERMS_A_TOPIC = 6;

function tabulate(rows: number, columns: number, at: (i: number, j: number) => number): Matrix {
  const entry = (_: number, n: number): number => at(Math.floor(n / columns), n % columns);
  return { rows, columns, data: new Float64Array(rows * columns).map(entry) };
}

export function rowOf({ topicWord, alpha }: Topics, topic: number): Float64Array {
  const terms = topicWord.length / alpha.length;
  return topicWord.subarray(topic * terms, (topic + 1) * terms);
}

/** Terms that are frequent in a topic and rare outside it, topic after topic. */
function tellingTerms({ topics, moments }: Stages): number[] {
  const chosen = topIndices(topics.alpha, SHOWN_TOPICS).flatMap((topic) => {
    const scores = rowOf(topics, topic).map((p, v) =>
      moments.first[v] > 0 ? (p * p) / moments.first[v] : 0,
    );
    return topIndices(scores, 3);
  });
  return [...new Set(chosen)];
}

function countsAt({ documents, rowStart, termIds, values }: Counts, terms: number[]): Matrix {
  const columns = Math.min(SHOWN_DOCUMENTS, documents);
  return tabulate(terms.length, columns, (i, j) => {
    const d = Math.floor((j * documents) / columns);
    const at = termIds.subarray(rowStart[d], rowStart[d + 1]).indexOf(terms[i]);
    return at < 0 ? 0 : values[rowStart[d] + at];
  });
}

/** BᵀH₂B, for a terms × n block B. */
function secondBetween({ second }: Moments, { rows, columns, data }: Matrix<FloatArray>): Matrix {
  const image = new Float32Array(data.length);
  second.applyInto(
    { rows, columns, data: image },
    { rows, columns, data: Float32Array.from(data) },
  );
  return tabulate(columns, columns, (i, j) => {
    let total = 0;
    for (let v = 0; v < rows; v++) total += data[v * columns + i] * image[v * columns + j];
    return total;
  });
}

function slicesOf({ size, data }: { size: number; data: ArrayLike<number> }): Matrix[] {
  return Array.from({ length: Math.min(size, SHOWN_SLICES) }, (_, slice) =>
    tabulate(size, size, (i, j) => data[(slice * size + i) * size + j]),
  );
}

export interface TopicFigure {
  readonly alpha: number;
  readonly terms: readonly { term: string; probability: number; truth?: number }[];
  readonly trueAlpha?: number;
}

/** `truth` is the planted model, in the order of the estimate's topics. */
export function figuresOf(
  counts: Counts,
  vocabulary: readonly string[],
  stages: Stages,
  truth?: Topics,
) {
  const { moments, spectrum, projection, tensor, components, topics } = stages;
  const terms = tellingTerms(stages);
  const picks = tabulate(counts.terms, terms.length, (v, j) =>
    v === terms[j] ? moments.first[v] ** -0.5 : 0,
  );
  const basis = tabulate(tensor.size, components.rank, (i, j) => components.vectors[j][i]);
  const topicFigure = (topic: number): TopicFigure => ({
    alpha: topics.alpha[topic],
    trueAlpha: truth?.alpha[topic],
    terms: topIndices(rowOf(truth ?? topics, topic), TERMS_A_TOPIC).map((v) => ({
      term: vocabulary[v],
      probability: rowOf(topics, topic)[v],
      truth: truth && rowOf(truth, topic)[v],
    })),
  });
  return {
    k: tensor.size,
    size: { documents: counts.documents, terms: counts.terms, entries: counts.values.length },
    tokens: sum(counts.values),
    labels: terms.map((v) => vocabulary[v]),
    counts: countsAt(counts, terms),
    first: terms.map((v) => moments.first[v]),
    second: secondBetween(moments, picks),
    eigenvalues: [...spectrum.values],
    whitened: secondBetween(moments, projection),
    before: slicesOf(tensor),
    after: slicesOf(transform(tensor, basis)),
    steps: components.convergence.iterations,
    unexplained: components.relativeResidual,
    clipped: sum(topics.clippedMass) / components.rank,
    topics: topIndices(topics.alpha).map(topicFigure),
  };
}
