import { ABSENT, PairTable } from './pair-table.ts';

const LONGEST_CACHED_PIECE = 32;
const MOST_CACHED_PIECES = 2 ** 17;

function hashOf(text: string, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/**
 * Remembers a few numbers for each short piece of text, and finds them without making a string.
 * An entry e is the count data[e] and then its numbers; the piece's characters stand before it.
 */
export class PieceCache {
  data = new Int32Array(1024);
  private filled = 0;
  private entries = new PairTable();

  find(text: string, start: number, end: number): number {
    if (end - start > LONGEST_CACHED_PIECE) return ABSENT;
    const entry = this.entries.get(hashOf(text, start, end), end - start);
    if (entry === ABSENT) return ABSENT;
    const { data } = this;
    for (let at = start; at < end; at++) {
      if (data[entry - end + at] !== text.charCodeAt(at)) return ABSENT;
    }
    return entry;
  }

  /** The entry of a long piece lasts only until the next call. */
  add(piece: string, numbers: readonly number[]): number {
    if (this.entries.size === MOST_CACHED_PIECES) {
      this.entries = new PairTable();
      this.filled = 0;
    }
    const { length } = piece;
    const entry = this.filled + length;
    const end = entry + 1 + numbers.length;
    if (end > this.data.length) {
      const larger = new Int32Array(2 * end);
      larger.set(this.data);
      this.data = larger;
    }
    const { data } = this;
    data[entry] = numbers.length;
    for (let i = 0; i < numbers.length; i++) data[entry + 1 + i] = numbers[i];
    if (length > LONGEST_CACHED_PIECE) return entry;
    for (let i = 0; i < length; i++) data[this.filled + i] = piece.charCodeAt(i);
    this.entries.set(hashOf(piece, 0, length), length, entry);
    this.filled = end;
    return entry;
  }
}
