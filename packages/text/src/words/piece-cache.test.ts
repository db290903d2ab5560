import { expect, test } from 'vitest';
import { ABSENT } from './pair-table.ts';
import { PieceCache } from './piece-cache.ts';

test('pieces with one hash and one length are told apart', () => {
  // A birthday search among random pieces, with the hash that the cache uses.
  const hash = (piece) =>
    [...piece].reduce((h, c) => Math.imul(h ^ c.charCodeAt(0), 0x01000193), 0);
  const seen = new Map();
  let piece = '';
  for (let n = 1; !seen.has(hash(piece)); n++) {
    seen.set(hash(piece), piece);
    piece = (Math.imul(n, 0x9e3779b1) >>> 0).toString(36).padStart(7, '_');
  }
  const twin = seen.get(hash(piece));
  const cache = new PieceCache();
  const entry = cache.add(twin, [5, 6]);

  expect(twin).not.toBe(piece);
  expect(cache.find(`a ${twin}`, 2, 9)).toBe(entry);
  expect([...cache.data.subarray(entry, entry + 3)]).toEqual([2, 5, 6]);
  expect(cache.find(piece, 0, 7)).toBe(ABSENT);
});
