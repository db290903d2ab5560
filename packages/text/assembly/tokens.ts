// What scanning gives. A token is 2·id + gap, as src/words/scanner.ts explains.
import { List } from './list';
import { idOfUnits, words } from './words';

/** Document d is tokens[starts[d]] up to tokens[starts[d + 1]]; texts[d] is 0 for a token list. */
export let tokens = changetype<List<u32>>(0);
export let starts = changetype<List<u32>>(0);
export let texts = changetype<List<bool>>(0);
/** The start and end of each token of a text, if they are kept. */
export let spans = changetype<List<u32>>(0);
let keepsSpans = false;

export function openRows(): void {
  tokens = List.create<u32>();
  starts = List.create<u32>();
  texts = List.create<bool>();
  spans = List.create<u32>();
  clearRows(false);
}

export function clearRows(keepSpans: bool): void {
  tokens.size = starts.size = texts.size = spans.size = 0;
  starts.push(0);
  keepsSpans = keepSpans;
}

export function emit(id: u32, gap: bool, start: u32, end: u32): void {
  tokens.push(2 * id + <u32>gap);
  if (!keepsSpans) return;
  spans.push(start);
  spans.push(end);
}

/** Takes the next word of a token list, and says whether it is new. */
export function addToken(units: usize, length: u32): bool {
  const known = words.size;
  tokens.push(2 * idOfUnits(units, length, true));
  return words.size > known;
}

/** Returns the number of tokens so far. */
export function endDocument(isText: bool): u32 {
  starts.push(tokens.size);
  texts.push(isText);
  return tokens.size;
}
