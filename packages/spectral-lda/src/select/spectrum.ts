import { type Counts, createRandom, type Steps } from '@spectral-lda/core';
import type { Corpus, LocalCorpus } from '@spectral-lda/kernels';
import { createCondenser, shuffleTokens } from '@spectral-lda/moments';
import { type Eigenpairs, findSignal, type Signal, TAIL } from '@spectral-lda/whitening';
import { findSpectrum } from '../pipeline/estimator.ts';
import type { Training } from '../pipeline/training.ts';
import { MOST_CHOICE_ENTRIES } from '../scale/plan.ts';
import { sampleOf, shardsOf } from './sample.ts';

/** A strength of ½ evens out the noise across terms, which gives it a sharp edge. */
const SETTINGS = { alpha0: 1, strength: 0.5, tolerance: 0.05, tensorIterations: 1 };
const TERMS = 5000;
const FLOOR_ITERATIONS = 8;

export interface SpectrumReading extends Signal {
  /** Of the scaled second moment, largest first. */
  readonly eigenvalues: number[];
  /** The largest that noise gives: the second eigenvalue once the tokens are shuffled. */
  readonly floor: number;
}

/** Looks at as many eigenvalues as each of `counts` in turn, until some lie below the floor. */
function* read(
  { workspace, sample, open }: Training,
  counts: readonly number[],
  seed?: number,
): Steps<SpectrumReading> {
  const documents = yield* sampleOf(sample, MOST_CHOICE_ENTRIES);
  const { condense } = createCondenser(sample.termTotals, TERMS);
  const load = (given: Counts): LocalCorpus => open(shardsOf(condense(given)));
  function* solve(corpus: Corpus, count: number, eigenIterations: number): Steps<Eigenpairs> {
    const steps = findSpectrum(corpus, count, { ...SETTINGS, seed, eigenIterations });
    return (yield* workspace.scopeSteps(steps)).eigenpairs;
  }

  const shuffled = shuffleTokens(documents, createRandom(seed));
  const [mean, noise = 0] = (yield* solve(load(shuffled), 2, FLOOR_ITERATIONS)).values;
  // A handful of terms can shuffle to no positive noise at all.
  const floor = Math.max(noise, mean / 1000);
  const corpus = load(documents);
  for (let stage = 0; ; stage++) {
    const count = counts[stage];
    const { values } = yield* solve(corpus, count, 4 + Math.ceil(count / 8));
    const signal = findSignal(values, floor, count >= corpus.terms);
    // The last eigenvalues of a short run are underestimates, so only a break or a wide margin ends it.
    const hasEnded = signal.rank !== undefined || signal.above <= TAIL || count >= corpus.terms;
    if (hasEnded || stage === counts.length - 1)
      return { ...signal, eigenvalues: [...values], floor };
  }
}

/** Holds the spectrum of the documents against that of the same documents with no topics. */
export function readSpectrum(
  training: Training,
  counts: readonly number[],
  seed?: number,
): Steps<SpectrumReading> {
  return training.workspace.scopeSteps(read(training, counts, seed));
}
