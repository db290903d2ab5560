import { plantTopics, sampleCounts } from '@spectral-lda/core';

const spell = (term: number): string =>
  `zq${[...term.toString(26)].map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26))).join('')}é`;

/** Texts from five planted topics. One is empty, and one comes 300 times in two spellings. */
export function plantedTexts(documents: number): string[] {
  const topics = plantTopics({ k: 5, terms: 400 });
  const { rowStart, termIds, values } = sampleCounts(topics, { documents, length: 40 });
  const texts = Array.from({ length: documents }, (_, d) => {
    let text = '';
    for (let j = rowStart[d]; j < rowStart[d + 1]; j++)
      text += `${spell(termIds[j])} `.repeat(values[j]);
    return text;
  });
  for (let copy = 1; copy < 300; copy++)
    texts[3 * copy] = copy % 2 ? texts[0].toUpperCase() : texts[0];
  texts[1] = '';
  return texts;
}
