import { countsFromRows, plantTopics, sampleCounts } from '@spectral-lda/core';
import { createReportBuilder } from '../src/index.ts';

export const HOSTILE = '</script><!--<img src=x onerror=alert(1)>"\'&amp;$&';
export const VOCABULARY = ['cat', 'dog', 'café', HOSTILE, 'ضريبة', '银行'];

/** Topic 0 has the first three terms and topic 1 the rest. */
export const MODEL = {
  topicWord: Float64Array.of(0.5, 0.3, 0.2, 0, 0, 0, 0, 0, 0, 0.5, 0.3, 0.2),
  alpha: Float64Array.of(0.5, 0.5),
  vocabulary: VOCABULARY,
};

export const COLUMNS = [
  { name: 'year', kind: 'time' },
  { name: HOSTILE, kind: 'group' },
];

export function spans(text) {
  return VOCABULARY.map((word, term) => {
    const start = text.indexOf(word);
    return { start, end: start + word.length, term };
  })
    .filter(({ start }) => start >= 0)
    .sort((a, b) => a.start - b.start);
}

/** Documents `from` up to `to` of twenty: ten of topic 0 in the 2000s, ten of topic 1 after. */
export function batch(from = 0, to = 20) {
  const each = (early, late) =>
    Array.from({ length: to - from }, (_, j) => (from + j < 10 ? early : late)(from + j));
  const both = (value) => each(value, value);
  const shares = each(
    () => [0.75, 0.25],
    () => [0.125, 0.875],
  );
  return {
    shares: { rows: to - from, columns: 2, data: Float32Array.from(shares.flat()) },
    counts: countsFromRows(
      each(
        () => [2, 1, 1, 0, 0, 0],
        () => [0, 0, 0, 2, 1, 1],
      ),
    ),
    ids: both((d) => `${d}${HOSTILE}`),
    texts: each(
      (d) => `My cat and dog at café ${d}`,
      (d) => `ضريبة ${HOSTILE} 银行 ${d}`,
    ),
    columns: {
      year: both((d) => 2000 + d),
      [HOSTILE]: both((d) => (d < 10 ? 'pets' : HOSTILE)),
      salary: both(() => 'confidential'),
    },
  };
}

export function smallReport(diagnostics) {
  const builder = createReportBuilder(MODEL, { title: HOSTILE, columns: COLUMNS, spans });
  builder.add(batch());
  return builder.finish(diagnostics);
}

/** A report from counts alone, in which document d is all topic d mod k. */
export function plantedReport(k, documents = 600, terms = 300) {
  const topics = plantTopics({ k, terms });
  const vocabulary = Array.from({ length: terms }, (_, v) => `w${v}`);
  const data = new Float32Array(documents * k);
  for (let d = 0; d < documents; d++) data[d * k + (d % k)] = 1;
  const builder = createReportBuilder({ ...topics, vocabulary }, { columns: [COLUMNS[0]] });
  builder.add({
    shares: { rows: documents, columns: k, data },
    counts: sampleCounts(topics, { documents, length: 12 }),
    columns: { year: Array.from({ length: documents }, (_, d) => 2000 + (d % 7)) },
  });
  return builder.finish();
}
