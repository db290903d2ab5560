import { checkPositive } from '@spectral-lda/core';
import { checkMatrix, checkShape, largestMagnitude, precisionOf } from '../checks.ts';
import { addMultipleInto, transposeInto } from '../linear/matrices.ts';
import type { ImplicitTensor } from '../types.ts';
import type { Form } from './form.ts';

/** The trace and a slice together cost two batches of `size` vectors; so does a slice at any order. */
export function implicitForm(tensor: ImplicitTensor): Form {
  const { size, order } = checkShape(tensor);
  let { precision = Number.EPSILON } = tensor;
  checkPositive('precision', precision);
  let scale = 0;

  const contractRows = (data: Float64Array): Float64Array => {
    const rows = data.length / size;
    const result = tensor.contract({ rows, columns: size, data });
    checkMatrix('contract(vectors)', result, rows, size);
    precision = tensor.precision ?? precisionOf(result.data);
    const images = new Float64Array(result.data);
    scale ||= largestMagnitude(images);
    for (let at = 0; scale > 0 && at < images.length; at++) images[at] /= scale;
    return images;
  };

  /** Contracts u + step·eᵢ for every i. */
  const around = (u: Float64Array, step: number): Float64Array => {
    const rows = new Float64Array(size * size);
    for (let i = 0; i < size; i++) {
      rows.set(u, i * size);
      rows[i * size + i] += step;
    }
    return contractRows(rows);
  };

  let onAxes: Float64Array | undefined;
  const axisImages = (): Float64Array => (onAxes ??= around(new Float64Array(size), 1));

  return {
    size,
    order,
    get precision() {
      return precision;
    },
    get scale() {
      return scale;
    },
    contractInto(out, vectors) {
      const rows = new Float64Array(vectors.data.length);
      transposeInto(rows, vectors);
      transposeInto(out.data, { rows: vectors.columns, columns: size, data: contractRows(rows) });
    },
    trace() {
      const trace = new Float64Array(size);
      for (let i = 0; i < size; i++) addMultipleInto(trace, 1, axisImages().subarray(i * size));
      return trace;
    },
    slice(u) {
      if (order > 3) {
        // The slice is the derivative of the contraction at u; this step balances its two errors.
        const step = Math.cbrt(precision);
        const slice = around(u, step);
        addMultipleInto(slice, -1, around(u, -step));
        return slice;
      }
      // 2·T(I,e,u) = T(I,u+e,u+e) − T(I,e,e) − T(I,u,u)
      const slice = around(u, 1);
      addMultipleInto(slice, -1, axisImages());
      const image = contractRows(u.slice());
      for (let i = 0; i < size; i++)
        addMultipleInto(slice.subarray(i * size, (i + 1) * size), -1, image);
      return slice;
    },
  };
}
