import { mixBits } from '@spectral-lda/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Scanner } from './scanner.ts';
import { tokenize } from './tokenize.ts';

const shared = new Scanner();

function wordsOf(document, scanner = shared) {
  scanner.clear();
  scanner.scan(document);
  const words = scanner.readWords();
  return Array.from(scanner.viewRows().tokens, (token) => words[token >> 1]);
}

test.each([
  ['Кошка пьёт молоко', 'кошка пьёт молоко'],
  ['książka, Straße; İstanbul', 'książka straße istanbul'],
  ['ιστορία «Ιταλία» é/C++', 'ιστορία ιταλία c++'],
  ['café cafe\u0301 CAFÉ caf&eacute; caf&#233;', 'café café café café café'],
  ['हिन्दी भाषा', 'हिन्दी भाषा'],
  ['مُحَمَّد שָׁלוֹם 한국어', 'مُحَمَّد שָׁלוֹם 한국어'.normalize('NFC')],
  ['猫喜欢喝牛奶', '猫 喜欢 喝 牛奶'],
  ['新款iPhone手机，见https://a.cn/x价格', '新 款 iphone 手机 见 价格'],
  ['แมวดื่มน้ำ', 'แมว ดื่ม น้ำ'],
  ["don't don’t DON&#39;T don&rsquo;t", "don't don't don't don't"],
  ["the dog's 'bone' dogs' l’eau O'Brien", "the dog bone dogs eau o'brien"],
  ['ﬁne Ｗｉｄｅ hy\u00adphen', 'fine wide hyphen'],
  ['C++ and C#, U.S. law', 'c++ and c# u.s. law'],
  ['1,200.50 in 1990s: 21st mp3 3D covid-19 ٣٤ x', 'in mp3 3d covid'],
  ['see https://en.example.org/wiki/Cat_(animal)?a=b,c now', 'see now'],
  ['(www.example.de) example.com/page bit.ly/abc ok', 'ok'],
  ['mail <jo.ann+x@mail.example.fr>, josé@correo.es today', 'mail today'],
  ['<p class="big lead">one<br/>two&nbsp;&amp;&lt;br /&gt;three</p>', 'one two three'],
  ['one<script>var x</script><style>p{color:red}</style><!-- hid -->two', 'one two'],
  ['an open <script> tag and </script', 'an open tag and script'],
  ['if cost <limit and size> zero', 'if cost limit and size zero'],
  [
    '# Head\n**bold** _it_ [link](docs/page.md) ![alt](http://a.b/c.png)\n```js\ncode\n```',
    'head bold it link alt code',
  ],
  [`begin\nM${'AX>'.repeat(20)}\nend`, 'begin end'],
  [`begin\nM${'AX>'.repeat(20)}\n${'AX>'.repeat(17)} 0D\r\nMORE 3D\nend`, 'begin more 3d end'],
  [`begin\n${`M${'0D) '.repeat(15)}\n`.repeat(3)}mp3 h2o covid19`, 'begin mp3 h2o covid19'],
  [
    `so\n${`${'MY PRINTER JAMS'.padEnd(61, '!')}\n`.repeat(2)}`,
    'so my printer jams my printer jams',
  ],
  ['&lt;a href=&quot;x.html&quot;&gt;link&lt;/a&gt; cost&lt;limit', 'link cost limit'],
  ['good👍job', 'good job'],
])('%s', (text, expected) => {
  expect(wordsOf(text).join(' ')).toBe(expected);
});

/** Each token's word, gap, start and end, from `tokenize` alone. For texts with no markup. */
function tokensByDefinition(text) {
  let last = 0;
  return [...text.matchAll(/[^\s'’.,\-_:@/()\]](?:\S*[^\s.,\-_:@/()\]])?/g)]
    .flatMap(({ 0: piece, index }) =>
      tokenize(piece).map(({ word, start, end }) => [word, index + start, index + end]),
    )
    .map(([word, start, end], i) => {
      const isJoined = i > 0 && /^(?: *|-)$/.test(text.slice(last, start));
      last = end;
      return [word, isJoined ? 0 : 1, start, end];
    });
}

function scannedTokens(text) {
  shared.clear(true);
  shared.scan(text);
  const words = shared.readWords();
  const spans = shared.arena.list(Int32Array, 'spans');
  return Array.from(shared.viewRows().tokens, (token, i) => [
    words[token >> 1],
    token & 1,
    spans[2 * i],
    spans[2 * i + 1],
  ]);
}

test('the shortcuts agree with the tokenizer on every piece', () => {
  const parts = [
    ..."abAZsl'’.,-_:@/(]+#19é猫😀   ",
    'com',
    'abcdefghijk',
    'x'.repeat(31),
    'http://',
  ];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...parts), maxLength: 14 }), (text) => {
      expect(scannedTokens(text)).toEqual(tokensByDefinition(text));
    }),
    { seed: 1, numRuns: 10_000 },
  );
});

test('a text of many windows keeps the characters of every width in place', () => {
  const parts = ['plain', 'naïve', 'кошка', 'हिन्दी', '𐐨𐐩𐐪', 'lone\ud800half', 'on/off'];
  const text = Array.from({ length: 30_000 }, (_, i) => parts[mixBits(i) % 7]).join(' ');
  expect(scannedTokens(text)).toEqual(tokensByDefinition(text));
});

test('a single line break joins words, and a blank line parts them', () => {
  const gaps = scannedTokens('aa\nbb\r\ncc\n\ndd\r\n\r\nee<br>ff').map((token) => token[1]);
  expect(gaps).toEqual([1, 0, 0, 1, 1, 1]);
});

test('words stay apart when tables grow, hashes collide and the kept pieces overflow', () => {
  // Among 300,000 strings of one length, about ten pairs share a hash of 32 bits.
  const stems = Array.from(
    { length: 300_000 },
    (_, i) => `w${mixBits(i).toString(36).padStart(7, '0')}`,
  );
  const words = stems.flatMap((stem) => [stem, `${stem}andthensome`]);
  const scanner = new Scanner();
  const text = words.join(' ');
  expect(wordsOf(`${text} ${text}`, scanner).join(' ') === `${text} ${text}`).toBe(true);
  expect(scanner.readWords().length).toBe(words.length);
});

test('any string is a token of its own', () => {
  const tokens = [
    '',
    '\0',
    'a',
    'a\0',
    'A',
    'š',
    '\n',
    'a\nb',
    '\ud800',
    '\ud801',
    'x'.repeat(70_000),
  ];
  const scanner = new Scanner();
  expect(wordsOf([...tokens, ...tokens], scanner)).toEqual([...tokens, ...tokens]);
  expect(scanner.readWords()).toEqual(tokens);
});

test('words that differ only far from their end stay apart', () => {
  const words = ['abcdefghijkl', 'bbcdefghijkl', 'aabcdefghijkl', 'qabcdefghijkl', 'bcdefghijkl'];
  expect(wordsOf(words.join(' '))).toEqual(words);
});

test('a letter changed at any place of a short word makes another word', () => {
  const words = [...'abcdefghijklmnopqrstuvwxyz'].flatMap((letter) =>
    Array.from({ length: 13 }, (_, i) => `${'m'.repeat(i)}${letter}`.padEnd(12, 'm')),
  );
  expect(wordsOf(words.join(' ').toUpperCase())).toEqual(words);
});

test('a text and a token list share their words', () => {
  const scanner = new Scanner();
  scanner.scan(['ox', 'zebra', 'wolverine', 'hippopotamus']);
  scanner.scan('Hippopotamus… “wolverine” ZEBRA[ ox@');
  expect(Array.from(scanner.viewRows().tokens.subarray(4), (t) => t >> 1)).toEqual([3, 2, 1, 0]);
});

// Anything quadratic would need hours for these, and so meet the runner's time limit.
test.each([
  'a',
  'a.',
  'a@',
  '<a ',
  '<a b=',
  '<!--',
  '&lt;a b=',
  '<script>',
  '&',
  '](',
  "a'",
  '`',
  '.',
  'é',
  '猫',
])('a long run of %s leaves the next word intact', (unit) => {
  expect(wordsOf(`${unit.repeat(unit === '猫' ? 50_000 : 300_000)} last`).at(-1)).toBe('last');
});

test.each([[null], [7], [{}], [['cat', 1]]])('refuses the document %j', (document) => {
  expect(() => new Scanner().scan(document)).toThrow(/Give a string or an array of strings/);
});
