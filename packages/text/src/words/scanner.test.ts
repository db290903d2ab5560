import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Scanner } from './scanner.ts';
import { tokenize } from './tokenize.ts';

function wordsOf(text, scanner = new Scanner()) {
  scanner.size = 0;
  scanner.scan(text);
  return Array.from(scanner.tokens.subarray(0, scanner.size), (token) => scanner.words[token >> 1]);
}

test.each([
  ['Кошка пьёт молоко', 'кошка пьёт молоко'],
  ['książka, Straße; İstanbul', 'książka straße istanbul'],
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

test('the shortcuts agree with the tokenizer on every piece', () => {
  const parts = [..."abAZsl'’.,-_:@/+#19é猫  \n", 'com', 'abcdefghijk', 'http://'];
  const scanner = new Scanner();
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...parts), maxLength: 14 }), (text) => {
      const expected = text
        .split(/\s/)
        .flatMap((piece) => tokenize(piece.replace(/^['’.,\-_:@/]+|[.,\-_:@/]+$/g, '')));
      expect(wordsOf(text, scanner)).toEqual(expected.map(({ word }) => word));
    }),
    { seed: 1, numRuns: 3000 },
  );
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
  expect(Array.from(scanner.tokens.subarray(4, scanner.size), (t) => t >> 1)).toEqual([3, 2, 1, 0]);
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
