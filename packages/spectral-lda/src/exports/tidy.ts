import { type CsvRow, csvChunks } from '@spectral-lda/io';
import type { Documents } from '../documents.ts';
import type { Model } from '../model/model.ts';
import { type ResultBatch, type ResultOptions, resultBatches } from '../outputs/results.ts';

/** A row for every topic and term: `topic`, `name`, `term`, `probability`. */
export function tidyTermsCsv(model: Model): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const { alpha, topicWord, vocabulary, topicNames } = model;
  function* rows(): Generator<CsvRow> {
    for (const topic of alpha.keys()) {
      for (const [v, term] of vocabulary.entries()) {
        const probability = topicWord[topic * vocabulary.length + v];
        yield [topic, topicNames?.[topic], term, Number(probability.toPrecision(7))];
      }
    }
  }
  return csvChunks(['topic', 'name', 'term', 'probability'], [rows()]);
}

/** A row for every document and topic: `id`, `status`, `topic`, `name`, `share`. */
export function tidyDocumentsCsv(
  model: Model,
  documents: Documents,
  options: ResultOptions = {},
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const k = model.alpha.length;
  function* rowsOf({ rows, status, docTopic }: ResultBatch): Generator<CsvRow> {
    for (const [d, { id }] of rows.entries()) {
      for (let topic = 0, at = d * k; topic < k; topic++, at++)
        yield [id, status[d], topic, model.topicNames?.[topic], docTopic.data.subarray(at, at + 1)];
    }
  }
  async function* batches(): AsyncGenerator<Iterable<CsvRow>> {
    for await (const batch of resultBatches(model, documents, options)) yield rowsOf(batch);
  }
  return csvChunks(['id', 'status', 'topic', 'name', 'share'], batches());
}
