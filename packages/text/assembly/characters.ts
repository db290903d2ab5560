// Kinds of ASCII character.
export const OTHER: u8 = 0;
export const LETTER: u8 = 1;
const APOSTROPHE: u8 = 2;
/** Ignored at either end of a piece, but part of it within: "end." and "example.com". */
export const PUNCTUATION: u8 = 3;
/** This kind and the next end a piece. */
export const BOUNDARY: u8 = 4;
export const SPACE: u8 = 5;

const KINDS = memory.data(128);
/** For each UTF-16 code unit, an ASCII character of the same kind, or 0 if it has none. */
const STAND_INS = memory.data(65536);
const NOT_ASCII: u8 = 127;

function mark(table: usize, characters: string, value: u8): void {
  for (let i = 0; i < characters.length; i++) store<u8>(table + characters.charCodeAt(i), value);
}

export function classifyCharacters(): void {
  memory.fill(KINDS, SPACE, 33);
  memory.fill(KINDS + 65, LETTER, 26);
  memory.fill(KINDS + 97, LETTER, 26);
  mark(KINDS, "'", APOSTROPHE);
  mark(KINDS, '!$%()*,-./:;=?@[\\]^_`{|}~', PUNCTUATION);
  mark(KINDS, '<>"', BOUNDARY);
  mark(STAND_INS, '’', 39);
  mark(STAND_INS, '“”„‘«»…–—•¿¡。，、；：！？（）「」『』《》【】・\u2028\u2029', 34);
  mark(STAND_INS, '\u0085\u00a0\u202f\u3000\ufeff', 32);
  memory.fill(STAND_INS + 0x2000, 32, 12);
}

export function kindOf(code: u32): u8 {
  return load<u8>(code, KINDS);
}

/** The ASCII character that takes the place of any other in an outline. */
export function standInFor(unit: u32): u8 {
  return load<u8>(unit, STAND_INS) || NOT_ASCII;
}
