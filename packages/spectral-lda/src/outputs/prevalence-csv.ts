import { csvChunks } from '@spectral-lda/io';
import type { Prevalence } from '@spectral-lda/metrics';

/** prevalence.csv: a row for each column, bin and topic, with the mean share and its 95% interval. */
export function prevalenceCsv(
  prevalences: readonly Prevalence[],
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  function* batches() {
    for (const { name, bins } of prevalences) {
      for (const { label, documents, mean, low, high } of bins) {
        yield Array.from(mean, (share, topic) => [
          name,
          label,
          documents,
          topic,
          Float64Array.of(share, low[topic], high[topic]),
        ]);
      }
    }
  }
  return csvChunks(['column', 'value', 'documents', 'topic', 'share', 'low', 'high'], batches());
}
