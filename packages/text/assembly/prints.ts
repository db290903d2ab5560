// A document's fingerprint is two integers that depend on its words and their order alone.
import { get, set } from './memory';
import { avalanche } from './strings';
import { starts, texts, tokens } from './tokens';
import { wordHashes } from './words';

/** Writes the fingerprint of each scanned document. With `gapsMatter`, punctuation counts too. */
export function fingerprint(prints: usize, gapsMatter: bool): void {
  const hashes = wordHashes.address;
  const list = tokens.address;
  for (let d: u32 = 0; d < texts.size; d++) {
    let low = 1;
    let high = 1;
    for (let at = starts.at(d), end = starts.at(d + 1); at < end; at++) {
      const token = get(list, at);
      low = (low ^ (low >>> 15) ^ get(hashes, token & ~1)) * 0x85ebca6b;
      high =
        ((high ^ (high >>> 13) ^ get(hashes, token | 1)) + (token & <i32>gapsMatter)) * 0xc2b2ae35;
    }
    set(prints, 2 * d, avalanche(low));
    set(prints, 2 * d + 1, avalanche(high));
  }
}

function rankAt(lowest: usize, i: u32): f64 {
  return load<f64>(lowest + 16 * i);
}

/**
 * Lists the scanned texts that have words and the `most` lowest distinct ranks under `bar`, and
 * returns their number. A rank is 52 bits of a fingerprint. `lowest` gets pairs of floats, rank and
 * document, in rising order, and needs room for one more.
 */
export function lowestPrints(lowest: usize, most: u32, prints: usize, bar: f64): u32 {
  let size: u32 = 0;
  for (let d: u32 = 0; d < texts.size; d++) {
    const rank = <f64>get(prints, 2 * d) * 0x100000 + <f64>(get(prints, 2 * d + 1) >>> 12);
    if (rank >= bar || !texts.at(d) || starts.at(d) === starts.at(d + 1)) continue;
    let place: u32 = 0;
    for (let end = size; place < end; ) {
      const middle = (place + end) / 2;
      if (rankAt(lowest, middle) > rank) end = middle;
      else place = middle + 1;
    }
    if (place > 0 && rankAt(lowest, place - 1) === rank) continue;
    const pair = lowest + 16 * place;
    memory.copy(pair + 16, pair, 16 * (size - place));
    store<f64>(pair, rank);
    store<f64>(pair, d, 8);
    size = min(size + 1, most);
    if (size === most) bar = rankAt(lowest, most - 1);
  }
  return size;
}
