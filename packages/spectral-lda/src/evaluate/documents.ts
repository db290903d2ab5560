import { checkInteger, documentLengths, SpectralLdaError, topIndices } from '@spectral-lda/core';
import { createTopDocuments, similarDocuments } from '@spectral-lda/metrics';
import type { Documents } from '../documents.ts';
import type { Model } from '../model/model.ts';
import { type ResultBatch, type ResultOptions, resultBatches } from '../outputs/results.ts';
import { transform } from '../transform.ts';

export interface RankingOptions extends ResultOptions {
  /** Documents in a list. Default 10. */
  readonly count?: number;
}

export interface FoundDocument {
  /** Its position in the input, from 0. */
  readonly document: number;
  /** Outside a table, its number from 1. */
  readonly id: string;
  readonly text: string;
}

/** A new text, or the id of one of the documents, which are then read twice. */
export type Query = { readonly text: string } | { readonly id: string };

function foundAt({ rows, offset }: ResultBatch, row: number): FoundDocument {
  return { document: offset + row, id: rows[row].id, text: rows[row].text };
}

/** For each topic, the documents that have the largest share of it. */
export async function topDocuments(
  model: Model,
  documents: Documents,
  options: RankingOptions = {},
): Promise<(FoundDocument & { share: number })[][]> {
  const lists = createTopDocuments<FoundDocument>(model.alpha.length, options);
  for await (const batch of resultBatches(model, documents, options))
    lists.add(batch.docTopic, (row) => foundAt(batch, row), documentLengths(batch.counts));
  return lists.result().map((list) => list.map(({ item, share }) => ({ ...item, share })));
}

function refuseWordless(what: string): never {
  throw new SpectralLdaError(
    'NO_KNOWN_WORDS',
    `${what} has no word that the model knows, so nothing can be like it. Give another.`,
  );
}

async function resolve(
  model: Model,
  documents: Documents,
  query: Query,
  options: RankingOptions,
): Promise<{ shares: Float32Array; document?: number }> {
  if ('text' in query) {
    const { docTopic, status } = await transform(model, [query.text], { threads: 1 });
    if (status[0] !== 'ok' && status[0] !== 'short') refuseWordless('The text');
    return { shares: docTopic.data };
  }
  const [k, id] = [model.alpha.length, String(query.id)];
  for await (const { rows, counts, docTopic, offset } of resultBatches(model, documents, options)) {
    const row = rows.findIndex((other) => other.id === id);
    if (row < 0) continue;
    if (documentLengths(counts)[row] === 0) refuseWordless(`Document ${JSON.stringify(id)}`);
    return { shares: docTopic.data.slice(row * k, (row + 1) * k), document: offset + row };
  }
  throw new SpectralLdaError(
    'DOCUMENT_NOT_FOUND',
    `No document has the id ${JSON.stringify(id)}. Give one from the id column of documents.csv.`,
  );
}

/** The documents whose topic shares are most like the query's, nearest first; similarity is at most 1. */
export async function findSimilar(
  model: Model,
  documents: Documents,
  query: Query,
  options: RankingOptions = {},
): Promise<(FoundDocument & { similarity: number })[]> {
  const { count = 10 } = options;
  checkInteger('count', count, 1);
  if (!('text' in Object(query) || 'id' in Object(query)))
    throw new SpectralLdaError(
      'INVALID_OPTION',
      'The query is not usable. Give { text } or { id }.',
    );
  if ('id' in query && 'next' in Object(documents)) {
    throw new SpectralLdaError(
      'INVALID_DOCUMENT',
      'A query by id reads the documents twice, which an iterator does not allow. Give an array, or the text.',
    );
  }
  const wanted = await resolve(model, documents, query, options);
  let best: (FoundDocument & { similarity: number })[] = [];
  for await (const batch of resultBatches(model, documents, options)) {
    const lengths = documentLengths(batch.counts);
    // A document with no known word has the average shares, which say nothing about it.
    const wordless = lengths.filter((length) => length === 0).length;
    const near = similarDocuments(batch.docTopic, wanted.shares, { count: count + wordless + 1 })
      .filter(({ document: row }) => lengths[row] > 0 && batch.offset + row !== wanted.document)
      .map(({ document: row, similarity }) => ({ ...foundAt(batch, row), similarity }));
    const all = [...best, ...near];
    best = topIndices(
      all.map(({ similarity }) => similarity),
      count,
    ).map((at) => all[at]);
  }
  return best;
}
