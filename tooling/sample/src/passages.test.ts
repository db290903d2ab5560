import { expect, test } from 'vitest';
import { samplePassages } from './addresses.ts';
import { cutPassages } from './passages.ts';

test('cuts between sentences, not after titles or initials', () => {
  const text = 'We met Mr. Adams. So did John Q. Public. Was it late? "It was." Yes.';
  expect(cutPassages(text, 3)).toEqual([
    'We met Mr. Adams.',
    'So did John Q. Public.',
    'Was it late?',
    '"It was." Yes.',
  ]);
});

test('joins a short remainder to the last passage', () => {
  expect(cutPassages('One two three four. Five.', 4)).toEqual(['One two three four. Five.']);
  expect(cutPassages(' ')).toEqual([]);
});

test('the sample has thousands of passages, each with an id of its own', () => {
  const passages = samplePassages();
  expect(passages.length).toBeGreaterThan(5000);
  expect(new Set(passages.map(({ id }) => id)).size).toBe(passages.length);
  expect(passages[0]).toMatchObject({ id: '1790-p1', year: 1790, president: 'George Washington' });
});
