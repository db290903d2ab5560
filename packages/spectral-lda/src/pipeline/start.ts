import {
  SpectralLdaError,
  type Steps,
  sampleDocuments,
  sum,
  type Topics,
} from '@spectral-lda/core';
import {
  deleteShards,
  deriveShards,
  type LocalCorpus,
  type StoredShards,
} from '@spectral-lda/kernels';
import { createCondenser, type MomentCorpus } from '@spectral-lda/moments';
import { type Estimate, estimateTopics, findSpectrum, type Spectrum } from './estimator.ts';

/** A start need not be unbiased or exact, only in the right place whatever the seed. */
const SETTINGS = {
  alpha0: 1,
  strength: 0.45,
  floorTokens: 150,
  stretch: true,
  tolerance: 0.005,
  tensorIterations: 30,
  tensorPasses: 12,
};
/** Rarer terms cost time, and spend topics on small groups of near-identical documents. */
const TERMS_A_TOPIC = 200;
const TERMS_RANGE = [5000, 20_000];
/** The moments of a larger corpus are taken from a sample of about this many entries. */
export const MOST_START_ENTRIES = 2 ** 22;
/** α₀ for the first rounds of refinement, before any stretch. */
const FIRST_ALPHA0 = { aTopic: 0.06, most: 6 };
const EVEN_SHARE = 0.3;

const MOST_UNCONDENSED_ENTRIES = 2 ** 18;
const LACKING = ['RANK_DEFICIENT', 'DOCUMENTS_TOO_SHORT'];

/** One eigendecomposition, from which refinement can start at any k up to its size. */
export interface Starter {
  readonly spectrum: Spectrum;
  startAt(k: number): Steps<Estimate>;
}

export function mostStartTerms(k: number): number {
  return Math.max(TERMS_RANGE[1], 10 * k);
}

function widen({ topicWord, alpha }: Topics, kept: readonly number[], terms: number): Topics {
  const k = alpha.length;
  const wide = new Float64Array(k * terms);
  for (let i = 0; i < k; i++) {
    for (let id = 0; id < kept.length; id++)
      wide[i * terms + kept[id]] = topicWord[i * kept.length + id];
  }
  const total = sum(alpha);
  const first = (Math.min(FIRST_ALPHA0.aTopic, FIRST_ALPHA0.most / k) * total) / SETTINGS.alpha0;
  // A weak component claims a large α, so part of the prior is shared out evenly.
  return {
    topicWord: wide,
    alpha: alpha.map((share) => first * ((1 - EVEN_SHARE) * ((k * share) / total) + EVEN_SHARE)),
  };
}

/** Runs `body` with the spectrum of a condensed copy of the corpus, which `open` puts in a workspace. */
export function* withStarter<Result>(
  shards: StoredShards,
  open: (shards: StoredShards) => LocalCorpus,
  { count, seed }: { count: number; seed?: number },
  body: (starter: Starter) => Steps<Result>,
): Steps<Result> {
  const size = Math.min(Math.max(TERMS_A_TOPIC * count, TERMS_RANGE[0]), mostStartTerms(count));
  const { kept, condenseInto } = createCondenser(shards.termTotals, size);
  const fraction = MOST_START_ENTRIES / shards.entries;
  const sample =
    fraction < 1
      ? yield* deriveShards(shards, 'start', (shard) => sampleDocuments(shard, fraction))
      : undefined;
  try {
    const settings = {
      ...SETTINGS,
      seed,
      eigenIterations: Math.max(28, 12 + Math.ceil(count / 6)),
    };
    const starterOn = function* (corpus: MomentCorpus, ids: readonly number[]): Steps<Starter> {
      const spectrum = yield* findSpectrum(corpus, count, settings);
      return {
        spectrum,
        *startAt(k) {
          const estimate = yield* estimateTopics(spectrum, k);
          return { ...estimate, ...widen(estimate, ids, shards.terms) };
        },
      };
    };
    const condensed = condenseInto(open(sample ?? shards));
    try {
      return yield* body(yield* starterOn(condensed, kept));
    } catch (error) {
      // In a small corpus, a topic can lie wholly in the rare terms or the repeats that were cut.
      const lacking = error instanceof SpectralLdaError && LACKING.includes(error.code);
      if (
        !lacking ||
        shards.entries > MOST_UNCONDENSED_ENTRIES ||
        condensed.tokens === shards.tokens
      )
        throw error;
      return yield* body(yield* starterOn(open(shards), [...shards.termTotals.keys()]));
    }
  } finally {
    if (sample) deleteShards(sample);
  }
}
