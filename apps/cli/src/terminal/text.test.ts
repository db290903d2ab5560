import { expect, test } from 'vitest';
import { printable, whole, widthOf, wrapList } from './text.ts';

test('wide letters fill two columns and combining marks none', () => {
  expect(['cat', '猫咪', 'cafe\u0301', 'ﾈｺ'].map(widthOf)).toEqual([3, 4, 4, 2]);
});

test('wraps by columns, not by characters', () => {
  expect(wrapList(['猫咪', '小狗', 'ab', 'much-too-long'], 10)).toEqual([
    '猫咪,',
    '小狗, ab,',
    'much-too-long',
  ]);
});

test('neutralises escapes, line breaks and direction overrides, and keeps joiners', () => {
  expect(printable('a\x1b[0m\n\x9b\u202eb\u200c')).toBe('a\ufffd[0m\ufffd\ufffd\ufffdb\u200c');
});

test('groups thousands', () => {
  expect([0, 999, 1000, 1234567.4].map(whole)).toEqual(['0', '999', '1,000', '1,234,567']);
});
