// The ids of words.
import { List } from './list';
import { avalanche, LONGEST_KEY, StringTable } from './strings';
import { units } from './text';

/** Longer runs of letters are encoded data, not words. */
export const LONGEST_WORD: u32 = 64;
const LOWER_CASE = memory.data(2 * LONGEST_WORD);

export let words = changetype<StringTable>(0);
/** Two hashes for each word. */
export let wordHashes = changetype<List<i32>>(0);
/** A line for each new word: its ASCII, or nothing if TypeScript gave the word. */
export let newWords = changetype<List<u8>>(0);

export function openWords(): void {
  words = StringTable.create();
  wordHashes = List.create<i32>();
  newWords = List.create<u8>();
}

export function clearNewWords(): void {
  newWords.size = 0;
}

/** Two unrelated FNV-1a hashes. Fingerprints rest on them, and so does the sample of the texts. */
function addHashes(word: usize, length: u32): void {
  let low = avalanche(1);
  let high = avalanche(2);
  for (let i: u32 = 0; i < length; i++) {
    low = (low ^ load<u16>(word + 2 * i)) * 0x01000193;
    high = (high ^ load<u16>(word + 2 * i)) * 0x01000193;
  }
  wordHashes.push(<i32>avalanche(low) >> 1);
  wordHashes.push(<i32>avalanche(high) >> 1);
}

function noteNewWord(word: usize, length: u32, isGiven: bool): void {
  addHashes(word, length);
  for (let i: u32 = 0; !isGiven && i < length; i++) newWords.push(load<u8>(word + 2 * i));
  newWords.push(10);
}

/** The id of the word with these UTF-16 code units. */
export function idOfUnits(word: usize, length: u32, isGiven: bool): u32 {
  const known = words.size;
  const id = words.idOf(word, length);
  if (id === known) noteNewWord(word, length, isGiven);
  return id;
}

/** The id of a word of ASCII letters and digits in the text, in any case. */
export function idOfAscii(start: u32, length: u32): u32 {
  for (let at: u32 = 0; at < length * 2; at += 16) {
    v128.store(LOWER_CASE + at, v128.or(v128.load(units + 2 * start + at), i16x8.splat(32)));
  }
  return idOfUnits(LOWER_CASE, length, false);
}

/** The id of the word whose key is at this address. */
export function idOfKey(key: usize): u32 {
  const known = words.size;
  const id = words.idOfKey(load<u64>(key), load<u32>(key, 8));
  if (id < known) return id;
  let length: u32 = 0;
  for (; length < LONGEST_KEY && load<u8>(key + length); length++) {
    store<u16>(LOWER_CASE + 2 * length, load<u8>(key + length));
  }
  noteNewWord(LOWER_CASE, length, false);
  return id;
}
