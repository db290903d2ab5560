import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createRandom } from '../../../packages/core/src/random.ts';

export const THEMES = [
  'battery charge charger cable power hours drain plug outlet adapter',
  'sound speaker bass volume music loud audio song treble playlist',
  'delivery shipping package arrived courier box late parcel tracking warehouse',
  'price cheap expensive money discount sale bargain cost deal budget',
  'alarm clock timer morning wake snooze bedside reminder night sleep',
  'screen display bright video picture pixels glare movie colour resolution',
  'wifi router network signal connection bluetooth pairing password modem range',
  'support refund warranty agent return replacement email complaint repair receipt',
].map((words) => words.split(' '));

type Review = Record<string, string | number>;

const PRODUCTS = ['Speaker', 'Tablet', 'Clock'];

const SYLLABLES = 'ba de fi go ku la me ni po ru sa te'.split(' ');

/** 144 small themes of made-up words, with which a corpus supports 100 topics. */
export const NICHES = SYLLABLES.flatMap((first) =>
  SYLLABLES.map((second) => ['ron', 'vex', 'zil'].map((third) => first + second + third)),
);

/** Reviews with ids from `first`, each mixing one of THEMES with one of `others`. */
function reviews(first: number, count: number, others: string[][]): Review[] {
  const random = createRandom(first);
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];
  return Array.from({ length: count }, (_, i) => {
    const themes = [pick(THEMES), pick(others)];
    return {
      id: first + i,
      date: new Date(Date.UTC(2024, 0, 1 + (i % 365))).toISOString().slice(0, 10),
      product: pick(PRODUCTS),
      text: Array.from({ length: 20 }, () => pick(pick(themes))).join(' '),
    };
  });
}

function csv(rows: Review[]): string {
  return `${[Object.keys(rows[0]), ...rows.map(Object.values)].join('\n')}\n`;
}

/** Writes the inputs that the docs' examples name. */
export function writeReviews(folder: string, count: number, others = THEMES): void {
  const rows = reviews(1, count, others);
  const lines = rows.map((row) => `${JSON.stringify(row)}\n`);
  writeFileSync(join(folder, 'reviews.csv'), csv(rows));
  writeFileSync(join(folder, 'reviews.jsonl.gz'), gzipSync(lines.join('')));
  writeFileSync(join(folder, 'new-reviews.csv'), csv(reviews(count + 1, 200, others)));
}
