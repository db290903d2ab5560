// Runs the stages in a worker, on the open documents or on a planted model, and times them.
import {
  type Counts,
  concatenateCounts,
  plantTopics,
  sampleCounts,
  sliceDocuments,
  sum,
  type Topics,
} from '@spectral-lda/core';
import { withWorkspace } from '@spectral-lda/kernels';
import { matchTopics } from '@spectral-lda/metrics';
import type { Corpus, Settings } from '../data.ts';
import { inputOf } from '../worker/documents.ts';
import { figuresOf, rowOf } from './figures.ts';
import { PLANTED, SIZES } from './planted.ts';
import { ALPHA0, count, estimate } from './stages.ts';

export interface ErrorPoint {
  readonly documents: number;
  /** The mean L1 distance from a topic to its truth, from 0 to 2. */
  readonly topics: number;
  /** The L1 distance from α to its truth. */
  readonly alpha: number;
}

export interface Explanation extends ReturnType<typeof figuresOf> {
  /** One for each of the five stages. */
  readonly milliseconds: readonly number[];
  /** For a planted model, at each size. */
  readonly errors?: readonly ErrorPoint[];
}

interface Counted {
  readonly counts: Counts;
  readonly vocabulary: readonly string[];
}

/** The planted topics in the order of those found. */
function alignedWith(found: Topics, truth: Topics): Topics {
  const partners = [...matchTopics(found, truth).partner];
  return {
    topicWord: Float64Array.from(partners.flatMap((topic) => [...rowOf(truth, topic)])),
    alpha: Float64Array.from(partners, (topic) => truth.alpha[topic]),
  };
}

function explain(
  { counts, vocabulary }: Counted,
  k: number,
  start: number,
  truth?: Topics,
): Explanation {
  const times = [start, performance.now()];
  return withWorkspace({}, (workspace) => {
    const stages = estimate(counts, k, workspace, () => void times.push(performance.now()));
    return {
      ...figuresOf(counts, vocabulary, stages, truth && alignedWith(stages.topics, truth)),
      milliseconds: times.slice(1).map((time, stage) => time - times[stage]),
    };
  });
}

export async function explainCorpus(request: {
  corpus: Corpus;
  settings: Settings;
}): Promise<Explanation> {
  const { k = 1, ...textOptions } = request.settings;
  const input = await inputOf(request.corpus);
  if (input.kind === 'counts') {
    const start = performance.now();
    const counts = concatenateCounts(await Array.fromAsync(input.batches()));
    const vocabulary = input.vocabulary ?? Array.from({ length: input.terms }, (_, v) => String(v));
    return explain({ counts, vocabulary }, k, start);
  }
  const texts = (await Array.fromAsync(input.batches())).flat().map(({ text }) => text);
  const start = performance.now();
  return explain(await count(texts, textOptions), k, start);
}

const distance = (a: Float64Array, b: Float64Array): number =>
  sum(a.map((x, i) => Math.abs(x - b[i])));

function errorsOf(truth: Topics): ErrorPoint[] {
  const all = sampleCounts(truth, { documents: Math.max(...SIZES), length: PLANTED.length });
  return SIZES.map((documents) => {
    const counts = sliceDocuments(all, 0, documents);
    const found = withWorkspace({}, (workspace) => estimate(counts, PLANTED.k, workspace).topics);
    const { topicWord, alpha } = alignedWith(found, truth);
    const topics = distance(found.topicWord, topicWord) / PLANTED.k;
    return { documents, topics, alpha: distance(found.alpha, alpha) };
  });
}

let errors: ErrorPoint[] | undefined;

export function explainPlanted(documents: number): Explanation {
  const truth = plantTopics({ ...PLANTED, alpha0: ALPHA0 });
  errors ??= errorsOf(truth);
  const start = performance.now();
  const counts = sampleCounts(truth, { documents, length: PLANTED.length });
  const vocabulary = Array.from({ length: PLANTED.terms }, (_, v) => `w${v}`);
  return { ...explain({ counts, vocabulary }, PLANTED.k, start, truth), errors };
}
