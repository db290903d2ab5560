// Where documents mix many topics, a token's topic is mostly unknown. Expected counts then blur the
// topics, α₀ falls to make up for it, and refinement is slow. This measures how far that is so.
import type { Counts } from '@spectral-lda/core';
import type { CorpusSummary } from '@spectral-lda/kernels';

/** The mean α at which long documents count as half mixed. */
const HALF_MIXED_ALPHA = 0.12;
/** With this many tokens a term, η heeds half of the mixing. Rarer terms gain from a high η. */
const HALF_TRUSTED_TOKENS = 25;
/** About this many documents of each shard are looked at. */
const SURVEYED_DOCUMENTS = 1000;

/** What the counts alone say. The sums are over documents of length L. */
export interface Survey {
  /** The tokens of the average term that occurs. */
  readonly tokensATerm: number;
  /** Σ L */
  tokens: number;
  /** Σ L² */
  squares: number;
  /** Σ L times how much likelier than by chance two of the document's tokens are one term. */
  repeats: number;
}

export interface Mixing {
  /** E[(θ/π)²]: how strongly a document's words single out its topics, from 1 to k. */
  readonly sharpness: number;
  /** From 0, where expected counts serve as they are, to 1. */
  readonly mixing: number;
  /** The part of `mixing` that the estimate of η allows for. */
  readonly etaMixing: number;
}

export const UNMIXED: Mixing = { sharpness: 1, mixing: 0, etaMixing: 0 };

/** A survey of no documents yet. */
export function createSurvey({ termTotals, tokens }: CorpusSummary): Survey {
  let used = 0;
  for (let v = 0; v < termTotals.length; v++) used += termTotals[v] > 0 ? 1 : 0;
  return { tokensATerm: tokens / used, tokens: 0, squares: 0, repeats: 0 };
}

export function surveyInto(
  survey: Survey,
  shard: Counts,
  { termTotals, tokens }: CorpusSummary,
): void {
  const { documents, rowStart, termIds, values } = shard;
  const step = Math.ceil(documents / SURVEYED_DOCUMENTS);
  for (let d = 0; d < documents; d += step) {
    let length = 0;
    let pairs = 0;
    for (let j = rowStart[d]; j < rowStart[d + 1]; j++) {
      length += values[j];
      if (values[j] > 1) pairs += (values[j] * (values[j] - 1)) / termTotals[termIds[j]];
    }
    survey.tokens += step * length;
    survey.squares += step * length ** 2;
    if (length > 1) survey.repeats += (step * tokens * pairs) / (length - 1);
  }
}

export function measureMixing(
  { tokensATerm, tokens, squares, repeats }: Survey,
  k: number,
  alpha0: number,
): Mixing {
  if (tokens === 0) return UNMIXED;
  const observed = squares / (squares + alpha0 * tokens);
  const odds = (alpha0 / k / observed / HALF_MIXED_ALPHA) ** 2;
  // Topics can explain at most this many repeats. More are bursts, which the model takes for
  // independent evidence. The blur offsets that, so it is then best left in.
  const explained = Math.min(1, ((alpha0 + k) / (alpha0 + 1)) * (tokens / repeats));
  const mixing = (explained * odds) / (1 + odds);
  return {
    sharpness: 1 + (observed * (k - 1)) / (alpha0 + 1),
    mixing,
    etaMixing: mixing / (1 + (HALF_TRUSTED_TOKENS / tokensATerm) ** 4),
  };
}
