import { SpectralLdaError, type Topics } from '@spectral-lda/core';

/** Topic numbers are kept in 16 bits. */
const MAX_TOPICS = 65_535;

/** Refuses topics that do not fit counts over `terms` terms. O(k); the entries are checked as read. */
export function checkTopics({ topicWord, alpha }: Topics, terms: number): void {
  const k = alpha.length;
  if (k === 0 || k > MAX_TOPICS || !alpha.every((share) => share > 0 && share < Infinity)) {
    throw new SpectralLdaError(
      'INVALID_TOPICS',
      `alpha is not usable. Give 1 to ${MAX_TOPICS} finite numbers above 0, one a topic.`,
    );
  }
  if (topicWord.length !== k * terms) {
    throw new SpectralLdaError(
      'VOCABULARY_MISMATCH',
      `The counts have ${terms} terms and the topics ${topicWord.length / k}. Count with the vocabulary that the model was fitted with.`,
    );
  }
}

export function refuseProbability(term: number): never {
  throw new SpectralLdaError(
    'INVALID_TOPICS',
    `Term ${term} has a negative or missing probability. Give topics whose rows are distributions.`,
  );
}
