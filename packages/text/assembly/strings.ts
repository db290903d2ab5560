import { List } from './list';
import { allocateZeros } from './memory';

/** An ASCII string up to this long, with no NUL, is its own key: its bytes, then zeros. */
export const LONGEST_KEY: u32 = 12;
/** Set in the head of any other string, and in that of no key. */
const NO_KEY = (<u64>1) << 63;
const FIRST_SLOT_BITS = 9;

/** The finaliser of MurmurHash3: every bit of the input reaches every bit of the output. */
export function avalanche(value: u32): u32 {
  value = (value ^ (value >> 16)) * 0x85ebca6b;
  value = (value ^ (value >> 13)) * 0xc2b2ae35;
  return value ^ (value >> 16);
}

/** A quick hash, whose high bits are the best. */
function fold(a: u64, b: u64): u32 {
  const golden = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;
  return <u32>(((a + b * golden) * golden) >> 32);
}

/** Zeroes all but the first `count` bytes, of at most 16. */
export function firstBytes(bytes: v128, count: u32): v128 {
  const places = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  return v128.and(bytes, i8x16.lt_s(places, i8x16.splat(<i8>count)));
}

/** The 16 bytes at `at` of a string of `bytes`, with zeros past its end. */
function chunkAt(string: usize, at: u32, bytes: u32): v128 {
  return firstBytes(v128.load(string + at), min(bytes - at, 16));
}

function hashOf(string: usize, bytes: u32): u32 {
  let hash: u32 = 0;
  for (let at: u32 = 0; at < bytes; at += 16) {
    const chunk = chunkAt(string, at, bytes);
    hash = avalanche(fold(i64x2.extract_lane(chunk, 0), fold(i64x2.extract_lane(chunk, 1), hash)));
  }
  return hash;
}

function isEqual(a: usize, b: usize, bytes: u32): bool {
  for (let at: u32 = 0; at < bytes; at += 16) {
    if (v128.any_true(v128.xor(chunkAt(a, at, bytes), chunkAt(b, at, bytes)))) return false;
  }
  return true;
}

/** Holds a key, so that finding it takes one read; or a size, a hash and where a string is kept. */
@unmanaged
class Slot {
  head: u64;
  tail: u32;
  /** The id plus one, or 0 if the slot is free. */
  rank: u32;
}

/** Numbers strings from 0, as they first appear. A new string gets the id `size`. */
@unmanaged
export class StringTable {
  size: u32;
  private slots: usize;
  private bits: u32;
  /** The UTF-16 of the strings that are no keys. */
  private kept: List<u32>;

  static create(): StringTable {
    const table = changetype<StringTable>(allocateZeros(offsetof<StringTable>()));
    table.bits = FIRST_SLOT_BITS;
    table.slots = allocateZeros(16 << table.bits);
    table.kept = List.create<u32>();
    return table;
  }

  /** Where the search for a key starts. */
  @inline
  home(head: u64, tail: u32): Slot {
    return changetype<Slot>(this.slots + (fold(head, tail) >> (32 - this.bits)) * 16);
  }

  @inline
  idOfKey(head: u64, tail: u32): u32 {
    let slot = this.home(head, tail);
    while (((slot.head ^ head) | (slot.tail ^ tail)) !== 0 && slot.rank) slot = this.after(slot);
    return slot.rank ? slot.rank - 1 : this.insert(slot, head, tail);
  }

  /** The id of any string of UTF-16 code units. */
  idOf(string: usize, length: u32): u32 {
    if (length <= LONGEST_KEY) {
      const most = i16x8.splat(255);
      const low = i16x8.min_u(v128.load(string), most);
      const high = i16x8.min_u(v128.load(string, 16), most);
      const key = firstBytes(i8x16.narrow_i16x8_u(low, high), length);
      const ascii: u32 = popcnt(i8x16.bitmask(i8x16.gt_s(key, i8x16.splat(0))));
      if (ascii === length)
        return this.idOfKey(i64x2.extract_lane(key, 0), i32x4.extract_lane(key, 2));
    }
    const bytes = length * 2;
    const kept = this.kept;
    const head = NO_KEY | ((<u64>length) << 32) | hashOf(string, bytes);
    let slot = this.home(head, 0);
    for (; slot.rank; slot = this.after(slot)) {
      if (slot.head === head && isEqual(kept.address + 4 * slot.tail, string, bytes))
        return slot.rank - 1;
    }
    const start = kept.size;
    for (let at: u32 = 0; at < bytes; at += 4) kept.push(load<u32>(string + at));
    return this.insert(slot, head, start);
  }

  clear(): void {
    memory.fill(this.slots, 0, 16 << this.bits);
    this.size = this.kept.size = 0;
  }

  @inline
  private after(slot: Slot): Slot {
    const next = changetype<usize>(slot) + 16 - this.slots;
    return changetype<Slot>(this.slots + (next & ((16 << this.bits) - 1)));
  }

  private insert(slot: Slot, head: u64, tail: u32): u32 {
    slot.head = head;
    slot.tail = tail;
    slot.rank = ++this.size;
    if (this.size >> (this.bits - 1)) this.grow();
    return this.size - 1;
  }

  private grow(): void {
    const old = this.slots;
    const bytes = (<usize>16) << this.bits;
    // Small tables take larger strides, since moving entries costs more than their memory.
    this.bits += this.bits < 15 ? 2 : 1;
    this.slots = allocateZeros(16 << this.bits);
    for (let at = old; at < old + bytes; at += 16) {
      const from = changetype<Slot>(at);
      if (!from.rank) continue;
      let to = this.home(from.head, from.head & NO_KEY ? 0 : from.tail);
      while (to.rank) to = this.after(to);
      v128.store(changetype<usize>(to), v128.load(at));
    }
  }
}
