import { countsFromRows, createRandom } from '@spectral-lda/core';
import { largestDifference, randomArray } from '@spectral-lda/testkit';
import { describe, expect, test } from 'vitest';
import { estimateMoments } from './moments.ts';

const V = 7;
const random = createRandom(5);
// Lengths 0 to 8, so some documents are too short for some moments, and words repeat.
const documents = Array.from({ length: 40 }, (_, d) =>
  Array.from({ length: d % 9 }, () => Math.floor(V * random() ** 2)),
);
const counts = countsFromRows(
  documents.map((words) =>
    Array.from({ length: V }, (_, v) => words.filter((w) => w === v).length),
  ),
);

/** The frequency of each tuple of words at distinct positions, by listing them all. */
function enumerate(order, weighting) {
  const moment = new Float64Array(V ** order);
  let total = 0;
  for (const words of documents.filter(({ length }) => length >= order)) {
    let tuples = [[]];
    for (let i = 0; i < order; i++) {
      tuples = tuples.flatMap((used) =>
        [...words.keys()].filter((p) => !used.includes(p)).map((p) => [...used, p]),
      );
    }
    const weight = weighting === 'length' ? words.length : 1;
    total += weight;
    for (const tuple of tuples)
      moment[tuple.reduce((at, p) => at * V + words[p], 0)] += weight / tuples.length;
  }
  return moment.map((sum) => sum / total);
}

/** Applies a V×k matrix to the last mode and makes that mode the first. */
function projectMode(tensor, { columns: k, data }) {
  const rest = tensor.length / V;
  return new Float64Array(rest * k).map((_, at) => {
    let sum = 0;
    for (let v = 0; v < V; v++)
      sum += tensor[(at % rest) * V + v] * data[v * k + Math.floor(at / rest)];
    return sum;
  });
}

// The kernels are float32 and the entries are of size 0.1 to 1.
const slack = 3e-6;

describe.each([
  ['length', 0.7, 3],
  ['equal', 2, 19],
])('weighting %s, α₀ = %d, %i columns', (weighting, a, k) => {
  const moments = estimateMoments(counts, { alpha0: a, weighting });
  const [m, pairs, triples] = [1, 2, 3].map((order) => enumerate(order, weighting));
  const w = { rows: V, columns: k, data: randomArray(V * k, 2) };
  const h3 = triples.map((triple, at) => {
    const [i, j, l] = [Math.floor(at / V / V), Math.floor(at / V) % V, at % V];
    const mixed = pairs[i * V + j] * m[l] + pairs[i * V + l] * m[j] + pairs[j * V + l] * m[i];
    const m3 =
      triple - (a / (a + 2)) * mixed + ((2 * a * a) / ((a + 1) * (a + 2))) * m[i] * m[j] * m[l];
    return ((a * (a + 1) * (a + 2)) / 2) * m3;
  });
  const projected = projectMode(projectMode(projectMode(h3, w), w), w);

  test('M₁ is the frequency of each word', () => {
    expect(largestDifference(moments.first, m)).toBeLessThan(1e-15);
  });

  test('H₂ equals the enumeration of pairs', () => {
    const h2 = pairs.map(
      (pair, at) => a * (a + 1) * pair - a * a * m[Math.floor(at / V)] * m[at % V],
    );
    const transposed = projectMode(h2, w);
    const expected = w.data.map((_, at) => transposed[(at % k) * V + Math.floor(at / k)]);
    const out = { ...w, data: new Float64Array(V * k).fill(9) };
    moments.second.applyInto(out, w);
    expect(largestDifference(out.data, expected)).toBeLessThan(slack);
  });

  test('the projected H₃ equals the enumeration of triples', () => {
    expect(largestDifference(moments.third(w).data, projected)).toBeLessThan(slack);
  });

  test('its implicit form contracts to the same', () => {
    const vectors = { rows: 2, columns: k, data: randomArray(2 * k, 3) };
    const expected = vectors.data.map((_, at) => {
      const v = vectors.data.subarray(at - (at % k));
      let sum = 0;
      for (let p = 0; p < k * k; p++)
        sum += projected[(at % k) * k * k + p] * v[Math.floor(p / k)] * v[p % k];
      return sum;
    });
    expect(
      largestDifference(moments.implicitThird(w).contract(vectors).data, expected),
    ).toBeLessThan(k * slack);
  });
});

test('refuses a corpus with no document of three words', () => {
  expect(() => estimateMoments(countsFromRows([[1, 1], [2]]))).toThrow(/3 or more counted words/);
});

test.each([Number.NaN, -1])('refuses the count %d, naming where it is', (count) => {
  expect(() => estimateMoments(countsFromRows([[3], [1, count]]))).toThrow(/Document 1 .* term 1/);
});
