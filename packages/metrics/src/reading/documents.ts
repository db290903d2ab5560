import { checkInteger, topIndices } from '@spectral-lda/core';
import { checkShares, type Shares } from '../shapes.ts';

export interface DocumentOptions {
  /** Default 10. */
  readonly count?: number;
}

export interface TopDocument<Item> {
  /** The document's position among all that were added, from 0. */
  readonly document: number;
  readonly share: number;
  readonly item: Item;
}

export interface TopDocuments<Item> {
  /**
   * `describe` is asked, once, for what to keep of each row that enters a list.
   * Rows whose `lengths` entry is 0 are passed over: their shares are only the prior.
   */
  add(shares: Shares, describe: (row: number) => Item, lengths?: ArrayLike<number>): void;
  /** For each topic, its documents with the largest share first; ties go to the earlier one. */
  result(): TopDocument<Item>[][];
}

/** Finds the documents behind each topic, batch by batch, in O(k·count) memory. */
export function createTopDocuments<Item>(
  k: number,
  { count = 10 }: DocumentOptions = {},
): TopDocuments<Item> {
  checkInteger('k', k, 1);
  checkInteger('count', count, 1);
  const lists = Array.from({ length: k }, () => [] as { document: number; share: number }[]);
  const bars = new Float64Array(k).fill(-1);
  let items = new Map<number, Item>();
  let seen = 0;

  function enter(topic: number, document: number, share: number): void {
    const list = lists[topic];
    list.splice(list.findLastIndex((entry) => entry.share >= share) + 1, 0, { document, share });
    if (list.length > count) list.pop();
    if (list.length === count) bars[topic] = list[count - 1].share;
  }

  return {
    add(shares, describe, lengths) {
      checkShares(shares, k, { lengths });
      const { rows, data } = shares;
      for (let d = 0; d < rows; d++) {
        if (lengths?.[d] === 0) continue;
        for (let i = 0, at = d * k; i < k; i++, at++) {
          if (data[at] > bars[i]) enter(i, seen + d, data[at]);
        }
      }
      const earlier = items;
      items = new Map();
      for (const { document } of lists.flat()) {
        if (items.has(document)) continue;
        const item = document < seen ? (earlier.get(document) as Item) : describe(document - seen);
        items.set(document, item);
      }
      seen += rows;
    },
    result: () =>
      lists.map((list) =>
        list.map((entry) => ({ ...entry, item: items.get(entry.document) as Item })),
      ),
  };
}

export interface SimilarDocument {
  readonly document: number;
  /** Σᵢ √(pᵢ·qᵢ) of the two documents' shares: 1 when equal, 0 with no topic in common. */
  readonly similarity: number;
}

/**
 * The rows most like `query`, nearest first. The query is a list of k topic shares, or the number
 * of a row, which is then left out of the answer.
 */
export function similarDocuments(
  shares: Shares,
  query: number | ArrayLike<number>,
  { count = 10 }: DocumentOptions = {},
): SimilarDocument[] {
  const { rows, columns: k, data } = shares;
  checkInteger('count', count, 1);
  if (typeof query === 'number') checkInteger('document', query, 0, rows - 1);
  const wanted = typeof query === 'number' ? data.subarray(query * k, (query + 1) * k) : query;
  checkShares(shares, wanted.length);
  const similarities = new Float64Array(rows);
  for (let d = 0; d < rows; d++) {
    for (let i = 0; i < k; i++) similarities[d] += Math.sqrt(data[d * k + i] * wanted[i]);
  }
  return topIndices(similarities, count + 1)
    .filter((document) => document !== query)
    .slice(0, count)
    .map((document) => ({ document, similarity: similarities[document] }));
}
