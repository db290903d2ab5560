import { type Matrix, SpectralLdaError } from '@spectral-lda/core';

/**
 * For each row, a column of its own, so that the chosen entries have the largest sum; −1 for rows
 * left over. The Hungarian method by shortest augmenting paths, O(n³).
 */
export function bestAssignment({ rows, columns, data }: Matrix): Int32Array {
  if (!data.every(Number.isFinite)) {
    throw new SpectralLdaError(
      'INVALID_TOPICS',
      'A topic holds a negative or missing probability. Give rows that sum to 1.',
    );
  }
  // Columns of zeros take the rows left over; the last column is where each search starts.
  const n = Math.max(rows, columns);
  const rowOf = new Int32Array(n + 1).fill(-1);
  const rowPrice = new Float64Array(rows);
  const columnPrice = new Float64Array(n + 1);
  const cameFrom = new Int32Array(n);
  for (let start = 0; start < rows; start++) {
    const slack = new Float64Array(n).fill(Infinity);
    const reached = new Uint8Array(n + 1);
    let column = n;
    rowOf[n] = start;
    while (rowOf[column] >= 0) {
      reached[column] = 1;
      const row = rowOf[column];
      let next = -1;
      for (let j = 0; j < n; j++) {
        if (reached[j]) continue;
        const cost = (j < columns ? -data[row * columns + j] : 0) - rowPrice[row] - columnPrice[j];
        if (cost < slack[j]) {
          slack[j] = cost;
          cameFrom[j] = column;
        }
        if (next < 0 || slack[j] < slack[next]) next = j;
      }
      const step = slack[next];
      for (let j = 0; j <= n; j++) {
        if (reached[j]) {
          rowPrice[rowOf[j]] += step;
          columnPrice[j] -= step;
        } else slack[j] -= step;
      }
      column = next;
    }
    for (; column !== n; column = cameFrom[column]) rowOf[column] = rowOf[cameFrom[column]];
  }
  const columnOf = new Int32Array(rows).fill(-1);
  for (let j = 0; j < columns; j++) if (rowOf[j] >= 0) columnOf[rowOf[j]] = j;
  return columnOf;
}
