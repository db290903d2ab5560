// Passes over sparse counts that prepare the moments. Offsets into the entries are in bytes.

function startOf(rowStart: usize, d: i32): usize {
  return load<usize>(rowStart + <usize>d * 4) << 2;
}

function tokensIn(values: usize, start: usize, end: usize): f64 {
  let tokens = 0.0;
  for (let j = start; j < end; j += 4) tokens += <f64>load<f32>(values + j);
  return tokens;
}

/** The length to the power 0 or 1, if there are `order` tokens to choose. */
function documentWeight(length: f64, order: i32, lengthPower: bool): f64 {
  if (length < <f64>order) return 0;
  return lengthPower ? length : 1;
}

/** A document's weight over its number of ordered choices of `order` tokens. */
function tupleWeight(length: f64, order: i32, lengthPower: bool): f64 {
  let weight = documentWeight(length, order, lengthPower);
  for (let n = 0; weight > 0 && n < order; n++) weight /= length - <f64>n;
  return weight;
}

/** out[d] = the tuple weight of document d, in float32. An item is a document. */
export function weighTuples(
  from: i32,
  to: i32,
  _thread: i32,
  out: usize,
  rowStart: usize,
  values: usize,
  order: i32,
  lengthPower: bool,
): void {
  for (let d = from; d < to; d++) {
    const length = tokensIn(values, startOf(rowStart, d), startOf(rowStart, d + 1));
    store<f32>(out + <usize>d * 4, <f32>tupleWeight(length, order, lengthPower));
  }
}

/**
 * Row v of parts[p] gets Σ C[d,v]·(w¹, w², w³), the tuple weights, over the documents from cuts[p] up
 * to cuts[p+1], and one row after the last term gets their weights. An item is a float64 part.
 */
export function sumByTerm(
  from: i32,
  to: i32,
  _thread: i32,
  parts: usize,
  terms: usize,
  cuts: usize,
  rowStart: usize,
  termIds: usize,
  values: usize,
  lengthPower: bool,
): void {
  for (let p = <usize>from; p < <usize>to; p++) {
    const part = parts + p * (terms + 1) * 24;
    for (let d = load<i32>(cuts + p * 4); d < load<i32>(cuts + p * 4, 4); d++) {
      const start = startOf(rowStart, d);
      const end = startOf(rowStart, d + 1);
      const length = tokensIn(values, start, end);
      const w1 = tupleWeight(length, 1, lengthPower);
      const w2 = tupleWeight(length, 2, lengthPower);
      const w3 = tupleWeight(length, 3, lengthPower);
      for (let n = 0, sum = part + terms * 24; n < 3; n++, sum += 8) {
        store<f64>(sum, load<f64>(sum) + documentWeight(length, n + 1, lengthPower));
      }
      for (let j = start; j < end; j += 4) {
        const row = part + load<usize>(termIds + j) * 24;
        const count = <f64>load<f32>(values + j);
        store<f64>(row, load<f64>(row) + w1 * count);
        store<f64>(row, load<f64>(row, 8) + w2 * count, 8);
        store<f64>(row, load<f64>(row, 16) + w3 * count, 16);
      }
    }
  }
}

/**
 * Renumbers terms by `idOf`, drops those that it maps to −1, and cuts each count to at most
 * 1 + ⌊length·rates[term]⌋. An item is a run of documents, from cuts[p] up to cuts[p+1], whose
 * entries close up towards the run's first. `ends` gets where each document now ends, and `tokens`
 * the sum of each run.
 */
export function condenseRuns(
  from: i32,
  to: i32,
  _thread: i32,
  ends: usize,
  tokens: usize,
  cuts: usize,
  rowStart: usize,
  termIds: usize,
  values: usize,
  idOf: usize,
  rates: usize,
): void {
  for (let p = <usize>from; p < <usize>to; p++) {
    const first = load<i32>(cuts + p * 4);
    const last = load<i32>(cuts + p * 4, 4);
    let filled = startOf(rowStart, first);
    let total = 0.0;
    for (let d = first; d < last; d++) {
      const start = startOf(rowStart, d);
      const end = startOf(rowStart, d + 1);
      const length = tokensIn(values, start, end);
      const begun = filled;
      for (let j = start; j < end; j += 4) {
        const term = load<usize>(termIds + j);
        const id = load<i32>(idOf + term * 4);
        const most = f32x4.splat(<f32>(1 + floor(length * load<f64>(rates + term * 8))));
        v128.store32_lane(values + filled, f32x4.pmin(v128.load32_zero(values + j), most), 0);
        store<i32>(termIds + filled, id);
        // Counted without a branch, which would be unpredictable.
        filled += 4 & ~(id >> 31);
      }
      total += tokensIn(values, begun, filled);
      store<usize>(ends + <usize>d * 4, filled >> 2);
    }
    store<f64>(tokens + p * 8, total);
  }
}

/** Closes the gaps that `condenseRuns` left between its runs, and rewrites `rowStart`. One item. */
export function joinRuns(
  _from: i32,
  _to: i32,
  _thread: i32,
  ends: usize,
  runs: usize,
  cuts: usize,
  rowStart: usize,
  termIds: usize,
  values: usize,
): void {
  let start: usize = 0;
  for (let p: usize = 0; p < runs; p++) {
    const first = load<i32>(cuts + p * 4);
    const last = load<i32>(cuts + p * 4, 4);
    if (first === last) continue;
    const nextStart = startOf(rowStart, last);
    const filled = startOf(rowStart, first);
    const bytes = startOf(ends, last - 1) - start;
    memory.copy(termIds + filled, termIds + start, bytes);
    memory.copy(values + filled, values + start, bytes);
    for (let at = <usize>first * 4; at < <usize>last * 4; at += 4) {
      store<usize>(rowStart + at, load<usize>(ends + at) - ((start - filled) >> 2), 4);
    }
    start = nextStart;
  }
}
