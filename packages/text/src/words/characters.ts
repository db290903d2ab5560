// Kinds of character. The ASCII letters of either case are 1 to 26.
export const APOSTROPHE = 27;
export const OTHER = 28;
/** Ignored at either end of a piece, but part of it within: "end." and "example.com". */
export const PUNCTUATION = 29;
/** This kind and the next end a piece. */
export const BOUNDARY = 30;
export const SPACE = 31;

let kinds: Uint8Array | undefined;

/** The kind of each UTF-16 code unit. */
export function characterKinds(): Uint8Array {
  if (kinds) return kinds;
  const table = new Uint8Array(2 ** 16).fill(OTHER).fill(SPACE, 0, 33).fill(SPACE, 0x2000, 0x200c);
  const mark = (characters: string, kind: number): void => {
    for (let i = 0; i < characters.length; i++) table[characters.charCodeAt(i)] = kind;
  };
  for (let letter = 1; letter <= 26; letter++) table[64 + letter] = table[96 + letter] = letter;
  mark("'’", APOSTROPHE);
  mark('!$%()*,-./:;=?@[\\]^_`{|}~', PUNCTUATION);
  mark('<>"“”„‘«»…–—•¿¡。，、；：！？（）「」『』《》【】・\u2028\u2029', BOUNDARY);
  mark('\u0085\u00a0\u202f\u3000\ufeff', SPACE);
  kinds = table;
  return table;
}

/** Leaves out trailing punctuation, except the semicolon that may close an entity. */
export function findPieceEnd(text: string, start: number): number {
  const table = characterKinds();
  let end = start + 1;
  for (let at = end; at < text.length; at++) {
    const code = text.charCodeAt(at);
    // An escaped tag ends a piece as a real one does.
    if (table[code] >= BOUNDARY || (code === 38 && text.startsWith('lt;', at + 1))) break;
    if (table[code] !== PUNCTUATION || code === 59) end = at + 1;
  }
  return end;
}

/** False for ASCII digits and signs alone, which hold no word unless they are an entity. */
export function mayHoldWord(text: string, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code > 64 || code === 38) return true;
  }
  return false;
}
