import { mixBits } from '@spectral-lda/core';
import { expect, test } from 'vitest';
import { openIntake } from './counter.ts';
import { LIMITS } from './spool.ts';

function hashOf(word, seed) {
  let hash = mixBits(seed);
  for (const letter of word) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return mixBits(hash) >> 1;
}

/** The first 52 bits of a document's fingerprint. */
function rankOf(words) {
  let [low, high] = [1, 1];
  for (const word of words) {
    low = Math.imul(low ^ (low >>> 15) ^ hashOf(word, 1), 0x85ebca6b);
    high = Math.imul(high ^ (high >>> 13) ^ hashOf(word, 2), 0xc2b2ae35);
  }
  return (mixBits(low) | 0) * 2 ** 20 + (mixBits(high) >>> 12);
}

test.each([
  [0, LIMITS.block],
  [7, LIMITS.block],
  [3001, LIMITS.block],
  [3001, 5000],
])('of %i texts in blocks of %i, the 400 with the lowest fingerprints are sampled', (n, block) => {
  const texts = Array.from({ length: n }, (_, d) =>
    Array.from({ length: d % 90 }, (_, i) => `w${mixBits((d % 1800) + i) % 500}`).join(' '),
  );
  const intake = openIntake({}, { ...LIMITS, block });
  for (const text of texts) {
    intake.add(text);
    intake.add(['tokens', text]);
  }

  const expected = [...new Set(texts)]
    .filter(Boolean)
    .map((text) => text.split(' '))
    .sort((a, b) => rankOf(a) - rankOf(b));
  expect(intake.close()).toEqual(expected.slice(0, 400).map((words) => words.slice(0, 80)));
});
