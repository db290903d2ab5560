import { expect, test } from 'vitest';
import { smallReport } from '../../test/fixtures.ts';
import { aboutDocuments, aboutFit, aboutQuality } from './plain-words.ts';

const cautions = (findings) => findings.filter(({ caution }) => caution).map(({ text }) => text);

test('says nothing of a fit that it was told nothing of', () => {
  expect(aboutFit(smallReport())).toEqual([]);
  expect(cautions(aboutQuality(smallReport()))).toEqual([]);
});

test('warns of a stage that stopped, an unstable topic and a lost comparison', () => {
  const data = smallReport({
    stages: { whitening: { converged: true }, refining: { converged: false, iterations: 30 } },
    stability: Float64Array.of(0.9, 0.2),
    heldOut: { perplexity: 1200, baseline: 1100 },
  });
  expect(cautions(aboutFit(data))).toEqual([expect.stringMatching(/refining.*30 steps/)]);
  expect(cautions(aboutQuality(data))).toEqual([
    expect.stringMatching(/no better.*1,200 against 1,100/),
    expect.stringMatching(/resampled: 1\./),
  ]);
});

test('explains statuses and the language', () => {
  const data = smallReport({ statuses: { ok: 17, short: 2, odd: 1 }, language: 'de' });
  const text = aboutDocuments(data).map((finding) => finding.text);
  expect(text).toContain('2 rows had just one or two usable words. 1 row had the status “odd”.');
  expect(text).toContain('The text was treated as German.');
});
