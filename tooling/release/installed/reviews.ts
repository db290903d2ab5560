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

const PRODUCTS = ['Speaker', 'Tablet', 'Clock'];

/** Reviews with ids from `first`, each mixing two themes. */
function reviews(first: number, count: number): Record<string, string | number>[] {
  const random = createRandom(first);
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];
  return Array.from({ length: count }, (_, i) => {
    const themes = [pick(THEMES), pick(THEMES)];
    return {
      id: first + i,
      date: new Date(Date.UTC(2024, 0, 1 + (i % 365))).toISOString().slice(0, 10),
      product: pick(PRODUCTS),
      text: Array.from({ length: 20 }, () => pick(pick(themes))).join(' '),
    };
  });
}

function csv(rows: Record<string, string | number>[]): string {
  return `${[Object.keys(rows[0]), ...rows.map(Object.values)].join('\n')}\n`;
}

/** Writes the inputs that the docs' examples name. */
export function writeReviews(folder: string, count: number): void {
  const rows = reviews(1, count);
  const lines = rows.map((row) => `${JSON.stringify(row)}\n`);
  writeFileSync(join(folder, 'reviews.csv'), csv(rows));
  writeFileSync(join(folder, 'reviews.jsonl.gz'), gzipSync(lines.join('')));
  writeFileSync(join(folder, 'new-reviews.csv'), csv(reviews(count + 1, 200)));
}
