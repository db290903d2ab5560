// A piece is text between spaces and tags. Its words are three numbers each: id, start and end.
import { BOUNDARY, kindOf, LETTER, PUNCTUATION } from './characters';
import { tokenize } from './host';
import { List } from './list';
import { StringTable } from './strings';
import { codeAt, outline, units } from './text';
import { emit } from './tokens';
import { idOfAscii, idOfUnits, LONGEST_WORD, words } from './words';

const LONGEST_KEPT_PIECE: u32 = 32;
const MOST_KEPT_PIECES: u32 = 1 << 17;
/** The bytes of "&lt;". */
const ESCAPED_TAG = 0x3b746c26;

/** The words of piece i are found[firstFound[i]] up to found[firstFound[i + 1]]. */
let pieces = changetype<StringTable>(0);
let found = changetype<List<u32>>(0);
let firstFound = changetype<List<u32>>(0);

export function openPieces(): void {
  pieces = StringTable.create();
  found = List.create<u32>();
  firstFound = List.create<u32>();
  firstFound.push(0);
}

/** Leaves out trailing punctuation, except the semicolon that may close an entity. */
export function findPieceEnd(start: u32): u32 {
  let end = start + 1;
  // An escaped tag ends a piece as a real one does.
  for (
    let at = end;
    kindOf(codeAt(at)) < BOUNDARY && load<i32>(outline + at) !== ESCAPED_TAG;
    at++
  ) {
    if (kindOf(codeAt(at)) !== PUNCTUATION || codeAt(at) === 59) end = at + 1;
  }
  return end;
}

/** False for ASCII digits and signs alone, which hold no word unless they are an entity. */
export function mayHoldWord(start: u32, end: u32): bool {
  for (let at = start; at < end; at++) {
    if (codeAt(at) > 64 || codeAt(at) === 38) return true;
  }
  return false;
}

function addFound(id: u32, start: u32, end: u32): void {
  found.push(id);
  found.push(start);
  found.push(end);
}

/** Takes a word of the piece that is being tokenized, and says whether it is new. */
export function addPieceWord(word: usize, length: u32, start: u32, end: u32): bool {
  const known = words.size;
  addFound(idOfUnits(word, length, true), start, end);
  return words.size > known;
}

function isDigit(code: u32): bool {
  return code - 48 < 10;
}

/**
 * Whether a piece is ASCII words and signs that can only part them, as in "on/off" and "utf-8".
 * A word that starts with a digit may be a number, and any of . : ] may belong to an address.
 */
function isPlain(start: u32, end: u32): bool {
  let hasLetter = false;
  for (let at = start; at < end; at++) {
    const code = codeAt(at);
    if (kindOf(code) === LETTER) {
      if (!hasLetter && at > start && isDigit(codeAt(at - 1))) return false;
      hasLetter = true;
    } else if (!isDigit(code)) {
      if (kindOf(code) !== PUNCTUATION || code === 46 || code === 58 || code === 93) return false;
      hasLetter = false;
    }
  }
  return true;
}

function findPlainWords(start: u32, end: u32): void {
  for (let at = start; at < end; at++) {
    if (kindOf(codeAt(at)) !== LETTER) continue;
    const first = at;
    while (at < end && kindOf(codeAt(at)) !== PUNCTUATION) at++;
    const length = at - first;
    if (length < 2 || length > LONGEST_WORD) continue;
    addFound(idOfAscii(first, length), first - start, at - start);
  }
}

/** Emits the words found[from] up to found[to], and says whether a gap follows the last. */
function emitFound(from: u32, to: u32, start: u32, end: u32, gap: bool): bool {
  let last = start;
  for (let i = from; i < to; i += 3) {
    const first = start + found.at(i + 1);
    const isJoined = first === last || (first === last + 1 && codeAt(last) === 45);
    last = start + found.at(i + 2);
    emit(found.at(i), gap || !isJoined, first, last);
    gap = false;
  }
  return last < end;
}

/** Emits the words of a piece, and says whether a gap follows. A short piece is cut only once. */
export function scanPiece(start: u32, end: u32, gap: bool): bool {
  if (pieces.size === MOST_KEPT_PIECES) {
    pieces.clear();
    firstFound.size = 1;
  }
  const known = pieces.size;
  const isKept = end - start <= LONGEST_KEPT_PIECE;
  const id = isKept ? pieces.idOf(units + 2 * start, end - start) : known;
  const from = firstFound.at(id);
  if (id < known) return emitFound(from, firstFound.at(id + 1), start, end, gap);
  found.size = from;
  if (isPlain(start, end)) findPlainWords(start, end);
  else tokenize(start, end);
  if (isKept) firstFound.push(found.size);
  return emitFound(from, found.size, start, end, gap);
}
