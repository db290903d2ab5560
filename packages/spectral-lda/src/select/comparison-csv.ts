import { csvChunks } from '@spectral-lda/io';
import type { Comparison } from './compare.ts';

const HEADER = [
  'k',
  'eigenvalue',
  'noise_floor',
  'perplexity',
  'baseline_perplexity',
  'npmi',
  'exclusivity',
];

/** A row for each k that was compared. */
export function comparisonCsv(comparison: Comparison): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const { scores, eigenvalues, floor, baseline } = comparison;
  const rows = scores.map(({ k, perplexity, npmi, exclusivity }) =>
    [k, eigenvalues[k - 1], floor, perplexity, baseline.perplexity, npmi, exclusivity].map(
      (value) => value && Number(value.toPrecision(6)),
    ),
  );
  return csvChunks(HEADER, [rows]);
}
