import { SpectralLdaError } from '@spectral-lda/core';
import type { Shares } from '@spectral-lda/metrics';

/** How much each topic is used, summed over the documents so far. */
export interface Usage {
  documents: number;
  emptyDocuments: number;
  readonly tokens: Float64Array;
  /** Documents in which the topic is the largest. */
  readonly leads: Float64Array;
}

export function emptyUsage(k: number): Usage {
  const [tokens, leads] = [new Float64Array(k), new Float64Array(k)];
  return { documents: 0, emptyDocuments: 0, tokens, leads };
}

export function addUsageInto(usage: Usage, shares: Shares, lengths: Float64Array): void {
  const { rows, columns: k, data } = shares;
  const { tokens, leads } = usage;
  for (let d = 0; d < rows; d++) {
    const length = lengths[d];
    if (length === 0) {
      usage.emptyDocuments++;
      continue;
    }
    let lead = 0;
    let largest = 0;
    for (let i = 0; i < k; i++) {
      const share = data[d * k + i];
      tokens[i] += length * share;
      if (share > largest) {
        largest = share;
        lead = i;
      }
    }
    leads[lead]++;
    usage.documents++;
  }
  if (tokens.every(Number.isFinite)) return;
  throw new SpectralLdaError(
    'INVALID_SHARES',
    "A document's topic shares or counts are not all numbers. Give shares that sum to 1.",
  );
}
