import { documentLengths, type FloatArray, SpectralLdaError } from '@spectral-lda/core';
import type { Documents } from '../documents.ts';
import type { Model } from '../model/model.ts';
import type { Prepared } from '../prepare.ts';
import { type TransformOptions, transformBatches } from '../transform.ts';

const listOf = (values: FloatArray): string =>
  `[${Array.from(values, (value) => Number(value.toPrecision(7)))}]`;

/** ASCII alone, since Python's `open` takes the system's encoding by default. */
const asciiJson = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

async function* pieces(
  model: Model,
  documents: Documents | Prepared,
  options: TransformOptions,
): AsyncGenerator<string> {
  const [k, terms] = [model.alpha.length, model.vocabulary.length];
  yield `{"vocab":${asciiJson(model.vocabulary)},\n"topic_term_dists":[`;
  for (let i = 0; i < k; i++)
    yield `${i ? ',' : ''}\n${listOf(model.topicWord.subarray(i * terms, (i + 1) * terms))}`;

  yield '],\n"doc_topic_dists":[';
  const lengths: string[] = [];
  const frequencies = new Float64Array(terms);
  for await (const { counts, docTopic } of transformBatches(model, documents, options)) {
    if (counts.documents === 0) continue;
    const rows = Array.from({ length: counts.documents }, (_, d) =>
      listOf(docTopic.data.subarray(d * k, (d + 1) * k)),
    );
    yield `${lengths.length ? ',' : ''}\n${rows.join(',\n')}`;
    lengths.push(documentLengths(counts).join());
    for (const [j, term] of counts.termIds.entries()) frequencies[term] += counts.values[j];
  }
  if (!frequencies.some(Boolean)) {
    throw new SpectralLdaError(
      'NO_DOCUMENTS',
      'No document has a word that the model knows. Give the documents that it was fitted to.',
    );
  }
  yield `],\n"doc_lengths":[${lengths}],\n"term_frequency":[${frequencies}]}\n`;
}

/** A JSON file of the five arguments of `pyLDAvis.prepare(**data)`. */
export async function* ldavisJson(
  model: Model,
  documents: Documents | Prepared,
  options: TransformOptions = {},
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const encoder = new TextEncoder();
  for await (const piece of pieces(model, documents, options)) yield encoder.encode(piece);
}
