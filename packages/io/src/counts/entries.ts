import { MAX_COUNT } from '@spectral-lda/core';
import { CR, LF, lineBlocks } from '../bytes/lines.ts';
import type { Source } from '../bytes/source.ts';
import { quote } from '../messages.ts';
import type { Reading } from '../options.ts';
import type { Header } from './header.ts';
import { parseCount, refuseCounts } from './rows.ts';

/** Some `document term count` lines, numbered from 0. The arrays are reused for the next ones. */
export interface Entries {
  readonly docIds: Int32Array;
  readonly termIds: Uint32Array;
  readonly values: Float32Array;
  length: number;
  /** The place in the block being parsed. */
  at: number;
}

/** Small enough to stay in the cache, and to have the parser compiled after a few calls. */
const CAPACITY = 2 ** 14;
const [SPACE, POINT, ZERO] = [32, 46, 48];

/**
 * Takes lines of three plain numbers, each after one space or tab, and stops before any other.
 * This loop is the whole cost of reading a large file.
 */
function parsePlainLines(bytes: Uint8Array, out: Entries, header: Header): void {
  const { docIds, termIds, values } = out;
  const { documents, terms, pattern } = header;
  const end = bytes.length;
  let { at: start, length } = out;
  while (start < end && length < CAPACITY) {
    let at = start;
    let doc = 0;
    let byte = bytes[at++];
    for (; (byte - ZERO) >>> 0 < 10; byte = bytes[at++]) doc = (doc * 10 + byte - ZERO) | 0;
    // Nine digits cannot overflow; longer numbers take the general path.
    if ((byte !== SPACE && byte !== 9) || at - start > 10) break;
    let mark = at;
    let term = 0;
    byte = bytes[at++];
    for (; (byte - ZERO) >>> 0 < 10; byte = bytes[at++]) term = (term * 10 + byte - ZERO) | 0;
    if (at - mark > 10) break;
    let count = 1;
    if (!pattern) {
      if (byte !== SPACE && byte !== 9) break;
      mark = at;
      count = 0;
      byte = bytes[at++];
      for (; (byte - ZERO) >>> 0 < 10; byte = bytes[at++]) count = (count * 10 + byte - ZERO) | 0;
      if (at - mark > 10 || at - mark < 2) break;
      if (byte === POINT) {
        // Whole numbers as real matrices hold them: 2.0 and 2.000000e+00.
        for (byte = bytes[at++]; byte === ZERO; ) byte = bytes[at++];
        if ((byte | 32) === 101 && bytes[at] === 43 && bytes[at + 1] === ZERO) {
          for (at++, byte = bytes[at++]; byte === ZERO; ) byte = bytes[at++];
        }
      }
    }
    if (byte !== LF) {
      if (byte !== CR) break;
      if (at < end && bytes[at] === LF) at++;
    }
    if (doc === 0 || doc > documents || term === 0 || term > terms || count > MAX_COUNT) break;
    docIds[length] = doc - 1;
    termIds[length] = term - 1;
    values[length++] = count;
    start = at;
  }
  out.at = start;
  out.length = length;
}

/** Takes one line in any notation, or says what is wrong with it. */
function parseLine(name: string, line: number, text: string, out: Entries, header: Header): void {
  if (text === '' || text.startsWith('%')) return;
  const fields = text.split(/\s+/);
  const [doc, term] = fields.map(Number);
  const { documents, terms, pattern } = header;
  if (fields.length !== (pattern ? 2 : 3) || !Number.isInteger(doc) || !Number.isInteger(term)) {
    const wanted = pattern ? 'a document and a term' : 'a document, a term and a count';
    refuseCounts(name, line, `expected ${wanted}, but found ${quote(text)}. Mend that line.`);
  }
  if (doc < 1 || doc > documents || term < 1 || term > terms) {
    refuseCounts(
      name,
      line,
      `document ${doc}, term ${term} is outside the ${documents} documents and ${terms} terms ` +
        'of the header. Number both from 1.',
    );
  }
  out.docIds[out.length] = doc - 1;
  out.termIds[out.length] = term - 1;
  out.values[out.length++] = pattern ? 1 : parseCount(name, line, fields[2]);
}

/** Every entry after the header, checked against it, in the file's order. */
export async function* readEntries(
  source: Source,
  reading: Reading,
  header: Header,
): AsyncGenerator<Entries> {
  const { name } = source;
  const decoder = new TextDecoder();
  const out: Entries = {
    docIds: new Int32Array(CAPACITY),
    termIds: new Uint32Array(CAPACITY),
    values: new Float32Array(CAPACITY),
    length: 0,
    at: header.bytes,
  };
  let [line, seen] = [header.lines, 0];
  const refuseTotal = (problem: string): never =>
    refuseCounts(name, line, `${problem} ${header.entries} entries. Write the file again.`);
  for await (const block of lineBlocks(source, reading)) {
    while (out.at < block.length) {
      const before = out.length;
      parsePlainLines(block, out, header);
      line += out.length - before;
      if (out.length < CAPACITY && out.at < block.length) {
        let end = out.at;
        while (block[end] !== LF && block[end] !== CR) end++;
        parseLine(name, ++line, decoder.decode(block.subarray(out.at, end)).trim(), out, header);
        out.at = end + (block[end] === CR && block[end + 1] === LF ? 2 : 1);
      }
      seen += out.length - before;
      if (seen > header.entries) refuseTotal("by here the file has more than its header's");
      if (out.length < CAPACITY) continue;
      yield out;
      out.length = 0;
    }
    out.at -= block.length;
  }
  if (seen < header.entries) refuseTotal(`the file is cut short after ${seen} of its`);
  yield out;
}
