// Short words wait here for their ids. Looked up one by one, each rare word would stall the scan
// on a read from memory; together, those reads overlap.
import { get, set } from './memory';
import { firstBytes } from './strings';
import { outline } from './text';
import { tokens } from './tokens';
import { idOfKey, words } from './words';

const QUEUE_BYTES = 4096;
/** For each word, 12 bytes of key and the place of its token. */
const QUEUE = memory.data(QUEUE_BYTES);
/** Takes what was read ahead, or the compiler would drop the reads. */
const SINK = memory.data(4);

let filled: usize = 0;

export function openQueue(): void {
  filled = 0;
}

/** Queues the word of the last token, which has its gap but no id yet. */
export function enqueue(start: u32, length: u32): void {
  const entry = QUEUE + filled;
  v128.store(entry, firstBytes(v128.or(v128.load(outline + start), i8x16.splat(32)), length));
  store<u32>(entry, tokens.size - 1, 12);
  filled += 16;
  if (filled === QUEUE_BYTES) settleQueue();
}

export function settleQueue(): void {
  const end = QUEUE + filled;
  filled = 0;
  for (let entry = QUEUE; entry < end; entry += 16) {
    store<u32>(SINK, words.home(load<u64>(entry), load<u32>(entry, 8)).rank);
  }
  const list = tokens.address;
  for (let entry = QUEUE; entry < end; entry += 16) {
    const place = load<u32>(entry, 12);
    set(list, place, get(list, place) + 2 * idOfKey(entry));
  }
}
