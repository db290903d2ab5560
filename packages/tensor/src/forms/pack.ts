import type { Workspace } from '@spectral-lda/kernels';
import type { CheckedTensor } from '../checks.ts';

/** The distinct entries of a symmetric tensor, as the kernel `tensorContract` reads them. */
export interface Packed {
  /** Every sorted choice of all indices but the first and the last, one after another. */
  readonly middles: Int32Array;
  /** Each entry times its number of copies, over the order: the gradient is then T(I,v,…,v). */
  readonly blocks: Float64Array;
  readonly squaredNorm: number;
}

/** The number of sorted lists of `length` indices below `size`. */
function countSorted(size: number, length: number): number {
  let count = 1;
  for (let i = 1; i <= length; i++) count = (count * (size + i - 1)) / i;
  return count;
}

/** Steps to the next sorted list of indices. */
function advance(indices: Int32Array, size: number): void {
  const place = indices.findLastIndex((index) => index < size - 1);
  if (place >= 0) indices.fill(indices[place] + 1, place);
}

/** Packs T / scale into about 1/order! of its memory. */
export function pack(workspace: Workspace, tensor: CheckedTensor, scale: number): Packed {
  const { size, order, data } = tensor;
  const places = order - 2;
  const middles = workspace.allocate(Int32Array, countSorted(size, places) * places);
  const blocks = workspace.allocate(Float64Array, countSorted(size, order));
  const stride = data.length / size;
  const middle = new Int32Array(places);
  let squaredNorm = 0;
  let at = 0;

  const packRow = (from: number, to: number, firstCopies: number, laterCopies: number): number => {
    let squares = 0;
    let next = at;
    for (let l = from, copies = firstCopies; l < to; l++, copies = laterCopies) {
      const value = data[l] / scale;
      squares += copies * value * value;
      blocks[next++] = (copies / order) * value;
    }
    at = next;
    return squares;
  };

  for (let m = 0; m < middles.length; m += places, advance(middle, size)) {
    middles.set(middle, m);
    // An entry has order! / Π run! copies, over the runs of equal indices.
    let copies = order * (order - 1);
    let offset = 0;
    let run = 0;
    for (let q = 0; q < places; q++) {
      run = q > 0 && middle[q] === middle[q - 1] ? run + 1 : 1;
      copies = (copies * (q + 1)) / run;
      offset = (offset + middle[q]) * size;
    }
    const first = middle[0];
    const last = middle[places - 1];
    for (let i = 0; i <= first; i++) {
      const inRow = i === first ? copies / (middle.lastIndexOf(first) + 2) : copies;
      const start = i * stride + offset;
      squaredNorm += packRow(
        start + last,
        start + size,
        inRow / (run + (i === last ? 2 : 1)),
        inRow,
      );
    }
  }
  return { middles, blocks, squaredNorm };
}
