import { expect, test } from 'vitest';
import { passagePieces } from './excerpt.ts';

const marksIn = (text) =>
  [...text.matchAll(/cat|dog|pet/g)].map(({ 0: word, index: start }) => {
    return { start, end: start + 3, term: word.charCodeAt(0) };
  });

test('finds the stretch with the most distinct words, and starts at its sentence', () => {
  const filler = 'and so on '.repeat(100);
  const text = `cat cat cat cat ${filler}. A cat,\n\na dog, a pet ${filler}`;
  const pieces = passagePieces(text, marksIn(text));
  expect(pieces.slice(0, 6)).toEqual(['…A ', 'cat', ', a ', 'dog', ', a ', 'pet']);
  expect(pieces.join('').length).toBeLessThan(430);
  expect(pieces[6]).toMatch(/ (and|so|on)…$/);
});

test.each(['', '一'])('never cuts a character in two (offset by "%s")', (offset) => {
  const text = `${'😀'.repeat(400)}${offset}cat${offset}dog${'😀'.repeat(400)}`;
  const pieces = passagePieces(text, marksIn(text));
  expect(pieces).toContain('dog');
  expect(pieces.every((piece) => piece.isWellFormed())).toBe(true);
});
