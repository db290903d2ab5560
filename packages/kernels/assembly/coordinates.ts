const TAB = 9;
const LF = 10;
const CR = 13;
const SPACE = 32;
const PLUS = 43;
const POINT = 46;
const ZERO = 48;
const LOWER_E = 101;
/** Nine digits cannot overflow, and three such numbers lie within two vectors. */
const MOST_DIGITS: usize = 9;

/** One bit for each of 16 bytes that is not a digit. */
function nonDigits(at: usize): u32 {
  return i8x16.bitmask(
    i8x16.ge_u(i8x16.sub(v128.load(at), i8x16.splat(<i8>ZERO)), i8x16.splat(10)),
  );
}

/** Whether the text from `start` up to `end` has from one to nine digits. */
function isPlain(start: usize, end: usize): bool {
  return end - start - 1 < MOST_DIGITS;
}

function twice(half: u64): u64 {
  return (half << 32) | half;
}

/** The value of a plain number. Up to 8 digits are joined in pairs, fours and eights at once. */
function readNumber(start: usize, end: usize): u32 {
  const leading = end - start > 8 ? (<u32>load<u8>(start++) - ZERO) * 100_000_000 : 0;
  let digits = load<u64>(start) << (<u64>(64 - 8 * (end - start)));
  digits = ((digits & twice(0x0f0f0f0f)) * (1 + (10 << 8))) >> 8;
  digits = ((digits & twice(0x00ff00ff)) * (1 + (100 << 16))) >> 16;
  return leading + <u32>(((digits & twice(0xffff)) * (1 + ((<u64>10_000) << 32))) >> 32);
}

function isGap(at: usize): bool {
  return load<u8>(at) === SPACE || load<u8>(at) === TAB;
}

function skipZeros(at: usize): usize {
  while (load<u8>(at) === ZERO) at++;
  return at;
}

/** Skips the end of a whole number as real matrices hold it: 2.0 or 2.000000e+00. */
function skipFraction(point: usize): usize {
  const at = skipZeros(point + 1);
  const hasExponent =
    (load<u8>(at) | 32) === LOWER_E && load<u8>(at, 1) === PLUS && load<u8>(at, 2) === ZERO;
  return hasExponent ? skipZeros(at + 2) : at;
}

/**
 * Takes lines of `document term count`, plain numbers in range with one space or tab between them,
 * and stops before any other. A `pattern` has no counts. The text ends with a line's end. `cursor`
 * holds the place in the text and the number of entries, and both move on. There is one item.
 */
export function parseCoordinates(
  _from: i32,
  _to: i32,
  _thread: i32,
  cursor: usize,
  text: usize,
  textBytes: usize,
  docIds: usize,
  termIds: usize,
  values: usize,
  capacity: usize,
  documents: u32,
  terms: u32,
  mostCount: u32,
  pattern: bool,
): void {
  const end = text + textBytes;
  let start = text + load<usize>(cursor);
  let length = load<usize>(cursor, 4);
  for (; start < end && length < capacity; length++) {
    let stops = inline.always(nonDigits(start)) | (inline.always(nonDigits(start + 16)) << 16);
    const first = start + ctz(stops);
    stops &= stops - 1;
    const second = start + ctz(stops);
    if (!isPlain(start, first) || !isGap(first) || !isPlain(first + 1, second)) break;
    let at = second;
    let count: u32 = 1;
    if (!pattern) {
      at = start + ctz(stops & (stops - 1));
      if (!isGap(second) || !isPlain(second + 1, at)) break;
      count = at - second === 2 ? <u32>load<u8>(second, 1) - ZERO : readNumber(second + 1, at);
      if (load<u8>(at) === POINT) at = skipFraction(at);
    }
    if (load<u8>(at) !== LF) {
      if (load<u8>(at) !== CR) break;
      if (at + 1 < end && load<u8>(at, 1) === LF) at++;
    }
    const doc = inline.always(readNumber(start, first)) - 1;
    const term = inline.always(readNumber(first + 1, second)) - 1;
    if (doc >= documents || term >= terms || count > mostCount) break;
    store<u32>(docIds + length * 4, doc);
    store<u32>(termIds + length * 4, term);
    store<f32>(values + length * 4, <f32>(<i32>count));
    start = at + 1;
  }
  store<usize>(cursor, start - text);
  store<usize>(cursor, length, 4);
}
