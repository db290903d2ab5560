import { SpectralLdaError } from '@spectral-lda/core';

/** Makes a distribution of the heavier sign's entries, and returns the share of the mass dropped. */
export function clipInto(topic: Float64Array): number {
  let signed = 0;
  let absolute = 0;
  for (let v = 0; v < topic.length; v++) {
    signed += topic[v];
    absolute += Math.abs(topic[v]);
  }
  if (!(absolute > 0 && absolute < Infinity)) {
    throw new SpectralLdaError(
      'INVALID_EIGENPAIRS',
      `A topic came out with a total mass of ${absolute}. Give the map back of the whitening that the tensor was made with.`,
    );
  }
  const kept = (absolute + Math.abs(signed)) / 2;
  const factor = (signed < 0 ? -1 : 1) / kept;
  for (let v = 0; v < topic.length; v++) {
    const value = topic[v] * factor;
    topic[v] = (value + Math.abs(value)) / 2;
  }
  return 1 - kept / absolute;
}
