import { SpectralLdaError } from './errors.ts';

/**
 * A documents × terms matrix in compressed sparse rows. Document d holds term termIds[j]
 * values[j] times, for rowStart[d] ≤ j < rowStart[d + 1]. A term stands at most once in a row,
 * in any order; a row may be empty.
 */
export interface Counts {
  readonly documents: number;
  readonly terms: number;
  readonly rowStart: Uint32Array;
  readonly termIds: Uint32Array;
  readonly values: Float32Array;
}

/** Past 2²⁴, float32 no longer holds every whole number. */
export const MAX_COUNT = 2 ** 24;

function refuse(message: string): never {
  throw new SpectralLdaError('INVALID_COUNTS', message);
}

/** Refuses a malformed matrix, naming the first entry at fault. O(non-zeros). */
export function checkCounts({ documents, terms, rowStart, termIds, values }: Counts): void {
  const entries = termIds.length;
  const framed = rowStart.length === documents + 1 && rowStart[0] === 0;
  if (!framed || rowStart[documents] !== entries || values.length !== entries) {
    refuse(
      `The counts of ${documents} documents have ${rowStart.length} row starts, ${entries} term ` +
        `ids and ${values.length} values. Give ${documents + 1} row starts that run from 0 to ` +
        'the number of entries, and one term id for each value.',
    );
  }
  const lastSeenIn = new Int32Array(terms).fill(-1);
  for (let d = 0; d < documents; d++) {
    const end = rowStart[d + 1];
    if (end < rowStart[d]) refuse(`Document ${d} ends before it starts. Sort the row starts.`);
    for (let j = rowStart[d]; j < end; j++) {
      const term = termIds[j];
      if (!(values[j] >= 0 && values[j] <= MAX_COUNT)) {
        refuse(
          `Document ${d} has the count ${values[j]} for term ${term}. ` +
            `Give numbers of occurrences, from 0 to ${MAX_COUNT}.`,
        );
      }
      if (!(term >= 0 && term < terms)) {
        refuse(`Document ${d} uses term ${term}. Number the ${terms} terms from 0.`);
      }
      if (lastSeenIn[term] === d) {
        refuse(`Document ${d} lists term ${term} twice. Add the two counts together.`);
      }
      lastSeenIn[term] = d;
    }
  }
}

/** Counts from one dense row a document. */
export function countsFromRows(rows: readonly ArrayLike<number>[]): Counts {
  const rowStart = new Uint32Array(rows.length + 1);
  const termIds: number[] = [];
  const values: number[] = [];
  let terms = 0;
  rows.forEach((row, d) => {
    terms = Math.max(terms, row.length);
    for (let v = 0; v < row.length; v++) {
      if (row[v] === 0) continue;
      termIds.push(v);
      values.push(row[v]);
    }
    rowStart[d + 1] = values.length;
  });
  return {
    documents: rows.length,
    terms,
    rowStart,
    termIds: Uint32Array.from(termIds),
    values: Float32Array.from(values),
  };
}

/** Documents `from` up to `to`, sharing the entries of `counts`. */
export function sliceDocuments(counts: Counts, from: number, to: number): Counts {
  const [first, last] = [counts.rowStart[from], counts.rowStart[to]];
  const rowStart = counts.rowStart.slice(from, to + 1);
  for (let d = 0; first > 0 && d < rowStart.length; d++) rowStart[d] -= first;
  return {
    documents: to - from,
    terms: counts.terms,
    rowStart,
    termIds: counts.termIds.subarray(first, last),
    values: counts.values.subarray(first, last),
  };
}

/** A copy of the chosen documents, in the order given; one may be chosen several times. */
export function selectDocuments(counts: Counts, chosen: ArrayLike<number>): Counts {
  const rowStart = new Uint32Array(chosen.length + 1);
  for (let i = 0; i < chosen.length; i++) {
    rowStart[i + 1] = rowStart[i] + counts.rowStart[chosen[i] + 1] - counts.rowStart[chosen[i]];
  }
  const termIds = new Uint32Array(rowStart[chosen.length]);
  const values = new Float32Array(termIds.length);
  for (let i = 0; i < chosen.length; i++) {
    const [from, to] = [counts.rowStart[chosen[i]], counts.rowStart[chosen[i] + 1]];
    termIds.set(counts.termIds.subarray(from, to), rowStart[i]);
    values.set(counts.values.subarray(from, to), rowStart[i]);
  }
  return { documents: chosen.length, terms: counts.terms, rowStart, termIds, values };
}

/** The documents of every part, one part after another. */
export function concatenateCounts(parts: readonly Counts[]): Counts {
  if (parts.length === 1) return parts[0];
  const documents = parts.reduce((sum, part) => sum + part.documents, 0);
  const terms = parts.reduce((most, part) => Math.max(most, part.terms), 0);
  const rowStart = new Uint32Array(documents + 1);
  const termIds = new Uint32Array(parts.reduce((sum, part) => sum + part.termIds.length, 0));
  const values = new Float32Array(termIds.length);
  let d = 0;
  for (const part of parts) {
    const offset = rowStart[d];
    termIds.set(part.termIds, offset);
    values.set(part.values, offset);
    for (let i = 1; i <= part.documents; i++) rowStart[++d] = offset + part.rowStart[i];
  }
  return { documents, terms, rowStart, termIds, values };
}

/** The number of tokens in each document. */
export function documentLengths({ documents, rowStart, values }: Counts): Float64Array {
  const lengths = new Float64Array(documents);
  for (let d = 0; d < documents; d++) {
    let length = 0;
    for (let j = rowStart[d]; j < rowStart[d + 1]; j++) length += values[j];
    lengths[d] = length;
  }
  return lengths;
}

/** The number of times each term occurs. */
export function termTotals({ terms, termIds, values }: Counts): Float64Array {
  const totals = new Float64Array(terms);
  for (let j = 0; j < values.length; j++) totals[termIds[j]] += values[j];
  return totals;
}
