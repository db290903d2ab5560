/// <reference path="../modules.d.ts" />
import natural from 'natural/lib/natural/tokenizers/regexp_tokenizer.js';
import { blankMarkup } from './markup.ts';

/** A word in its normal form, and where it stands in the text it was cut from. */
export interface Word {
  readonly word: string;
  readonly start: number;
  readonly end: number;
}

/** Longer runs of letters are encoded data, not words. */
const LONGEST_WORD = 64;

/** Thai, Lao, Burmese, Khmer, kana and Han. */
const UNSPACED = String.raw`\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3041-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f\u{20000}-\u{323af}`;
const LETTER = String.raw`[^\P{L}${UNSPACED}]`;
const INSIDE = String.raw`(?:${LETTER}|[\p{M}\p{N}\u00ad\u200c\u200d])`;
/** C++, C# and U.S. */
const LETTER_NAME = String.raw`[A-Za-z](?:\+\+|#|(?:\.[A-Za-z]){1,4})(?![A-Za-z\d\u00c0-\u036f])`;
/** Intl.Segmenter is worse than linear, so it is given 256 characters at most. */
const WORD = String.raw`[${UNSPACED}]{1,256}|${LETTER_NAME}|(?:${LETTER}|\p{N})${INSIDE}*(?:['’ʼ]\u00ad*${LETTER}${INSIDE}*)*`;
/** The same for ASCII alone, which compiles and runs far faster than the Unicode classes. */
const ASCII_WORD = String.raw`${LETTER_NAME}|[a-z\d]+(?:'[a-z][a-z\d]*)*`;

const NOT_ASCII = /[^\0-\x7f]/;
/** Latin and Cyrillic letters that need nothing but lower case. */
const PLAIN = /^[A-Za-zÀ-ÖØ-öø-\u012f\u0131-\u024f\u0400-\u0481]{2,64}$/;
/** Lower-case ASCII, and Han and kana, which have one form only. */
const NORMAL = /^[a-z\d\u3041-\u3096\u30a1-\u30fc\u4e00-\u9fff]+$/;
const ELISION =
  /^(?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu|un|quest|(?:a|da|de|ne|su)ll)'(?=[aeiouyhà-ÿœ])/;
const COMMON_LETTER = /[a-zа-я\u4e00-\u9fff]/;
/** 1990, 1990s, 21st and 10km, but not 3d or 5g. */
const NUMBER = /^(?!\d[dgk]$)\d+(?:[a-zºª]{0,2}|ème)$/;

function createPatterns() {
  return {
    ascii: new natural.RegexpTokenizer({ pattern: new RegExp(ASCII_WORD, 'gi'), gaps: false }),
    // Ignoring case would shut out iota, as a mark that is no letter folds to it.
    unicode: new natural.RegexpTokenizer({ pattern: new RegExp(WORD, 'gu'), gaps: false }),
    unspaced: new RegExp(`^[${UNSPACED}]`, 'u'),
  };
}

let patterns: ReturnType<typeof createPatterns> | undefined;
let segmenter: Intl.Segmenter | undefined;

function foldLetters(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return (
    text
      // Ligatures, full-width and mathematical letters only: NFKC would take Thai vowels apart.
      .replace(/[\ufb00-\ufeff\uff00-\uffef\u{1d400}-\u{1d7ff}]+/gu, (run) => run.normalize('NFKC'))
      .replace(/\u00ad|\ufe0f/g, '')
      .replace(/[’ʼ]/g, "'")
      .normalize('NFC')
      .replaceAll('İ', 'i')
      .toLowerCase()
  );
}

function foldPunctuation(word: string): string {
  if (word.indexOf('.', 1) === 1 && !word.endsWith('.')) return `${word}.`;
  return word.includes("'") ? word.replace(/'s$/, '').replace(ELISION, '') : word;
}

/** Lower case in NFC, with one kind of apostrophe and without "'s" or an elided article (l'eau). */
export function normalizeWord(raw: string): string {
  if (NORMAL.test(raw)) return raw;
  return PLAIN.test(raw) ? raw.toLowerCase() : foldPunctuation(foldLetters(raw));
}

/** Numbers are not words, nor are single letters, unless they are ideographs or syllables. */
function isWord(word: string): boolean {
  if (word.length < 2) return word >= '\u3400' && word <= '\ud7a3';
  if (word.length > LONGEST_WORD || (word.charCodeAt(0) <= 57 && NUMBER.test(word))) return false;
  return COMMON_LETTER.test(word) || /\p{L}/u.test(word);
}

/** The words of a piece of text that holds no space. The scanner's short cut agrees with it. */
export function tokenize(piece: string): Word[] {
  if (PLAIN.test(piece)) return [{ word: piece.toLowerCase(), start: 0, end: piece.length }];
  patterns ??= createPatterns();
  const text = blankMarkup(piece);
  const isAscii = !NOT_ASCII.test(text);
  const words: Word[] = [];
  const add = (raw: string, start: number): void => {
    const word = normalizeWord(raw);
    if (isWord(word)) words.push({ word, start, end: start + raw.length });
  };
  let from = 0;
  for (const run of (isAscii ? patterns.ascii : patterns.unicode).tokenize(text) ?? []) {
    const start = text.indexOf(run, from);
    from = start + run.length;
    if (isAscii || !patterns.unspaced.test(run)) {
      add(run, start);
      continue;
    }
    // A fixed locale, so that the machine's own cannot change the result.
    segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
    for (const { segment, index } of segmenter.segment(run)) add(segment, start + index);
  }
  return words;
}
