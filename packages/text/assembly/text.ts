// The text that is being scanned, as UTF-16 and as an outline: one ASCII byte for each code unit.
import { standInFor } from './characters';
import { allocate } from './memory';

/** Spaces follow an outline, so that its readers need not check for its end. */
const PADDING: u32 = 32;

export let units: usize = 0;
export let outline: usize = 0;
let capacity: u32 = 0;
let filled: u32 = 0;

export function openText(): void {
  capacity = filled = 0;
}

export function codeAt(at: u32): u32 {
  return load<u8>(outline + at);
}

function append(unit: u32): void {
  store<u16>(units + 2 * filled, unit);
  store<u8>(outline + filled++, standInFor(unit));
}

/** Appends a character that is not ASCII, and returns where its bytes end. */
function appendCharacter(utf8: usize): usize {
  const lead: u32 = load<u8>(utf8);
  const bytes = clz(~(lead << 24));
  let point = lead & (0x7f >> bytes);
  for (let i: u32 = 1; i < bytes; i++) point = (point << 6) | (load<u8>(utf8 + i) & 0x3f);
  if (point > 0xffff) {
    append(0xd7c0 + (point >> 10));
    point = 0xdc00 + (point & 0x3ff);
  }
  append(point);
  return utf8 + bytes;
}

/** Takes the next whole characters of a text of `length` code units; true if they are its last. */
export function readUtf8(utf8: usize, bytes: u32, length: u32): bool {
  if (capacity < length + PADDING) {
    capacity = max(length + PADDING, 2 * capacity);
    units = allocate(2 * capacity);
    outline = allocate(capacity);
  }
  for (const end = utf8 + bytes; utf8 < end; ) {
    if (load<i8>(utf8) < 0) {
      utf8 = appendCharacter(utf8);
      continue;
    }
    const lanes = v128.load(utf8);
    v128.store(outline + filled, lanes);
    v128.store(units + 2 * filled, i16x8.extend_low_i8x16_u(lanes));
    v128.store(units + 2 * filled, i16x8.extend_high_i8x16_u(lanes), 16);
    const ascii = min(ctz(i8x16.bitmask(lanes) | 0x10000), <i32>(end - utf8));
    filled += ascii;
    utf8 += ascii;
  }
  if (filled < length) return false;
  v128.store(outline + length, i8x16.splat(32));
  filled = 0;
  return true;
}
