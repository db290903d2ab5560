import {
  BOUNDARY,
  classifyCharacters,
  kindOf,
  LETTER,
  OTHER,
  PUNCTUATION,
  SPACE,
} from './characters';
import { skipAttachment, skipMarkup } from './host';
import { findPieceEnd, mayHoldWord, openPieces, scanPiece } from './pieces';
import { enqueue, openQueue, settleQueue } from './queue';
import { LONGEST_KEY } from './strings';
import { codeAt, openText, outline, readUtf8 } from './text';
import { emit, endDocument, openRows } from './tokens';
import { idOfAscii, openWords } from './words';

const LONGEST_PIECE: u32 = 1 << 16;

/** Whether anything but spaces stands before the next token. */
let gap = true;

/** Starts with no words and no documents. */
export function openScanner(): void {
  classifyCharacters();
  openText();
  openWords();
  openPieces();
  openRows();
  openQueue();
}

/** How many of the 16 characters at `start` are letters before any other. */
function countLetters(start: u32): u32 {
  const lower = v128.or(v128.load(outline + start), i8x16.splat(32));
  const letters = v128.and(i8x16.gt_s(lower, i8x16.splat(96)), i8x16.lt_s(lower, i8x16.splat(123)));
  return ctz(~i8x16.bitmask(letters));
}

/** Takes pieces that are one ASCII word, which is most of the work, and returns where they end. */
function scanWords(start: u32): u32 {
  let at = start;
  let isApart = gap;
  for (let length = countLetters(at); length > 0; length = countLetters(at)) {
    const end = at + length;
    let next = end;
    let kind = kindOf(codeAt(next));
    while (kind === PUNCTUATION) kind = kindOf(codeAt(++next));
    if (kind < BOUNDARY) break;
    if (length > LONGEST_KEY) emit(idOfAscii(at, length), isApart, at, end);
    else if (length > 1) {
      inline.always(emit(0, isApart, at, end));
      enqueue(at, length);
    }
    isApart = next > end || length === 1;
    at = next;
    if (codeAt(next) !== 32) break;
    at++;
  }
  gap = isApart;
  return at;
}

/** Takes a line break, and any attachment after it. */
function scanLineBreak(at: u32): u32 {
  // A single line break may be mere wrapping; a blank line ends a phrase.
  if (codeAt(at + 1) === 10 || codeAt(at + 2) === 10) gap = true;
  // An attachment's lines start with "M", and have no lower case.
  return codeAt(at + 1) === 77 && codeAt(at + 2) < 97 ? skipAttachment(at + 1) : at + 1;
}

/** Takes one sign, piece of markup or piece of text, and returns where it ends. */
function scanOther(at: u32): u32 {
  const code = codeAt(at);
  // Markup opens with <, & or a backtick.
  const markupEnd = code === 60 || code === 38 || code === 96 ? skipMarkup(at) : at;
  if (markupEnd > at || (kindOf(code) !== LETTER && kindOf(code) !== OTHER)) {
    gap = true;
    return max(markupEnd, at + 1);
  }
  const end = findPieceEnd(at);
  if (!mayHoldWord(at, end)) gap = true;
  else {
    for (let from = at; from < end; from += LONGEST_PIECE) {
      gap = scanPiece(from, min(end, from + LONGEST_PIECE), gap);
    }
  }
  return end;
}

/**
 * Takes the next bytes of a text of `length` code units. With the last of them, it scans the text
 * and returns the number of tokens so far.
 */
export function addText(utf8: usize, bytes: u32, length: u32): u32 {
  if (!readUtf8(utf8, bytes, length)) return 0;
  gap = true;
  for (let at: u32 = 0; at < length; ) {
    const code = codeAt(at);
    if (kindOf(code) === SPACE) at = code === 10 ? scanLineBreak(at) : at + 1;
    else {
      const end = kindOf(code) === LETTER ? scanWords(at) : at;
      at = end > at ? end : scanOther(at);
    }
  }
  settleQueue();
  return endDocument(true);
}
