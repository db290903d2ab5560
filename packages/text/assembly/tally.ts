import { SPARE_COPY } from './copies';
import { get } from './memory';

@unmanaged
class WordSums {
  tokens: f64;
  documents: u32;
  /** The last document to hold a word of which this one is the first form. */
  mark: u32;
}

function sumsOf(sums: usize, id: u32): WordSums {
  return changetype<WordSums>(sums + id * offsetof<WordSums>());
}

/**
 * Adds the documents that are trained on and hold a word to each word's sums. It takes the number
 * of those so far, and returns the new one. Words with one entry in `firstForms`, if that is given,
 * count a document once between them.
 */
export function tallyWords(
  sums: usize,
  firstForms: usize,
  tokens: usize,
  starts: usize,
  copies: usize,
  documents: u32,
  trained: u32,
): u32 {
  for (let d: u32 = 0; d < documents; d++) {
    const end = get(starts, d + 1);
    if (load<u8>(copies + d) === SPARE_COPY || get(starts, d) === end) continue;
    trained++;
    for (let at = get(starts, d); at < end; at++) {
      const id = get(tokens, at) >> 1;
      const word = sumsOf(sums, id);
      const first = firstForms ? sumsOf(sums, get(firstForms, id)) : word;
      word.tokens++;
      word.documents += <u32>(first.mark !== trained);
      first.mark = trained;
    }
  }
  return trained;
}
