import { type FloatArray, type Matrix, SpectralLdaError, type Topics } from '@spectral-lda/core';

/** Documents × k; each row is one document's topic shares. */
export type Shares = Matrix<FloatArray>;

export function refuseShape(message: string): never {
  throw new SpectralLdaError('SHAPE_MISMATCH', message);
}

/** k and V, refusing a model whose arrays do not fit together. */
export function shapeOf({ topicWord, alpha }: Topics): { k: number; terms: number } {
  const k = alpha.length;
  const terms = topicWord.length / k;
  if (!(Number.isInteger(terms) && terms > 0)) {
    refuseShape(
      `topicWord has ${topicWord.length} entries and alpha ${k}. ` +
        'Give one row of term probabilities for each entry of alpha.',
    );
  }
  return { k, terms };
}

/** Each topic's term probabilities, sharing the model's memory. */
export function topicRows(topics: Topics): Float64Array[] {
  const { k, terms } = shapeOf(topics);
  return Array.from({ length: k }, (_, i) => topics.topicWord.subarray(i * terms, (i + 1) * terms));
}

export function checkSameTerms(terms: number, other: number, name: string): void {
  if (terms === other) return;
  refuseShape(`The model has ${terms} terms and ${name} ${other}. Use one vocabulary for both.`);
}

/** Refuses shares that are not documents × k, or a list that has not one entry a document. */
export function checkShares(
  { rows, columns, data }: Shares,
  k: number,
  lists: Readonly<Record<string, ArrayLike<unknown> | undefined>> = {},
): void {
  if (columns !== k || data.length !== rows * k) {
    refuseShape(
      `The shares are ${rows}×${columns} with ${data.length} entries. Give ${k} for each document.`,
    );
  }
  for (const [name, list] of Object.entries(lists)) {
    if (list === undefined || list.length === rows) continue;
    refuseShape(`There are ${list.length} ${name} for ${rows} documents. Give one for each.`);
  }
}
