// Kinds of ASCII character.
export const LETTER = 0;
export const OTHER = 1;
const APOSTROPHE = 2;
/** Ignored at either end of a piece, but part of it within: "end." and "example.com". */
export const PUNCTUATION = 3;
/** This kind and the next two end a piece. */
export const BOUNDARY = 4;
export const SPACE = 5;
export const LINE_BREAK = 6;

function mark(table: Uint8Array, characters: string, value: number): void {
  for (let i = 0; i < characters.length; i++) table[characters.charCodeAt(i)] = value;
}

function createKinds(): Uint8Array {
  const kinds = new Uint8Array(128).fill(OTHER).fill(SPACE, 0, 33);
  kinds.fill(LETTER, 65, 91).fill(LETTER, 97, 123);
  mark(kinds, "'", APOSTROPHE);
  mark(kinds, '!$%()*,-./:;=?@[\\]^_`{|}~', PUNCTUATION);
  mark(kinds, '<>"', BOUNDARY);
  mark(kinds, '\n', LINE_BREAK);
  return kinds;
}

export const KINDS: Uint8Array = /* @__PURE__ */ createKinds();

/** For each UTF-16 code unit, an ASCII character of the same kind. */
function createStandIns(): Uint8Array {
  const table = new Uint8Array(2 ** 16).fill(127).fill(32, 0x2000, 0x200c);
  for (let code = 0; code < 128; code++) table[code] = code;
  mark(table, '’', 39);
  mark(table, '“”„‘«»…–—•¿¡。，、；：！？（）「」『』《》【】・\u2028\u2029', 34);
  mark(table, '\u0085\u00a0\u202f\u3000\ufeff', 32);
  return table;
}

let encoder: InstanceType<typeof TextEncoder> | undefined;
let standIns: Uint8Array | undefined;

/** Spaces follow an outline, so that its readers need not check for its end. */
export const OUTLINE_PADDING = 12;

/** Writes a text's outline: one ASCII byte for each code unit, which reads far faster than a string. */
export function writeOutline(text: string, outline: Uint8Array): void {
  const { length } = text;
  encoder ??= new TextEncoder();
  const { read, written } = encoder.encodeInto(text, outline);
  if (read !== length || written !== length) writeStandIns(text, outline);
  for (let at = length; at < length + OUTLINE_PADDING; at++) outline[at] = 32;
}

function writeStandIns(text: string, outline: Uint8Array): void {
  standIns ??= createStandIns();
  const table = standIns;
  for (let at = 0, { length } = text; at < length; at++) outline[at] = table[text.charCodeAt(at)];
}

/** Whether "lt;" follows. */
const isEscapedTag = (outline: Uint8Array, at: number): boolean =>
  outline[at + 1] === 108 && outline[at + 2] === 116 && outline[at + 3] === 59;

/** Leaves out trailing punctuation, except the semicolon that may close an entity. */
export function findPieceEnd(outline: Uint8Array, start: number): number {
  let end = start + 1;
  for (let at = end; ; at++) {
    const code = outline[at];
    // An escaped tag ends a piece as a real one does.
    if (KINDS[code] >= BOUNDARY || (code === 38 && isEscapedTag(outline, at))) return end;
    if (KINDS[code] !== PUNCTUATION || code === 59) end = at + 1;
  }
}

/** False for ASCII digits and signs alone, which hold no word unless they are an entity. */
export function mayHoldWord(outline: Uint8Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    if (outline[at] > 64 || outline[at] === 38) return true;
  }
  return false;
}
