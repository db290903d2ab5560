import { MAX_COUNT } from '@spectral-lda/core';
import { Workspace } from '@spectral-lda/kernels';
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
}

/** Small enough to stay in the cache, and to have the parser compiled after a few calls. */
const CAPACITY = 2 ** 14;
/** Lines in a row that are not plain, after which a file is taken to hold fractions or the like. */
const PATIENCE = 16;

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

async function* parseEntries(
  workspace: Workspace,
  source: Source,
  reading: Reading,
  header: Header,
): AsyncGenerator<Entries> {
  const { name } = source;
  const decoder = new TextDecoder();
  const out: Entries = {
    docIds: workspace.reserve(Int32Array, CAPACITY),
    termIds: workspace.reserve(Uint32Array, CAPACITY),
    values: workspace.reserve(Float32Array, CAPACITY),
    length: 0,
  };
  const cursor = workspace.reserve(Uint32Array, 2);
  const { documents, terms, pattern } = header;
  const settings = [
    out.docIds,
    out.termIds,
    out.values,
    CAPACITY,
    documents,
    terms,
    MAX_COUNT,
    pattern,
  ];
  let text = workspace.reserve(Uint8Array, 0);
  let [at, line, seen, misses] = [header.bytes, header.lines, 0, 0];
  const refuseTotal = (problem: string): never =>
    refuseCounts(name, line, `${problem} ${header.entries} entries. Write the file again.`);
  for await (const block of lineBlocks(source, reading)) {
    if (block.length > text.length) text = workspace.reserve(Uint8Array, 2 * block.length);
    text.set(block);
    while (at < block.length) {
      const before = out.length;
      // The kernel takes the plain lines. Where it keeps finding none, it is asked less often.
      if (misses < PATIENCE || misses % PATIENCE === 0) {
        cursor[0] = at;
        cursor[1] = before;
        workspace.run('parseCoordinates', 1, 0, cursor, text, block.length, ...settings);
        at = cursor[0];
        out.length = cursor[1];
        line += out.length - before;
      }
      misses = out.length > before ? 0 : misses + 1;
      if (out.length < CAPACITY && at < block.length) {
        let end = at;
        while (block[end] !== LF && block[end] !== CR) end++;
        parseLine(name, ++line, decoder.decode(block.subarray(at, end)).trim(), out, header);
        at = end + (block[end] === CR && block[end + 1] === LF ? 2 : 1);
      }
      seen += out.length - before;
      if (seen > header.entries) refuseTotal("by here the file has more than its header's");
      if (out.length < CAPACITY) continue;
      yield out;
      out.length = 0;
    }
    at -= block.length;
  }
  if (seen < header.entries) refuseTotal(`the file is cut short after ${seen} of its`);
  yield out;
}

/** Every entry after the header, checked against it, in the file's order. */
export async function* readEntries(
  source: Source,
  reading: Reading,
  header: Header,
): AsyncGenerator<Entries> {
  const workspace = Workspace.open(1);
  try {
    yield* parseEntries(workspace, source, reading, header);
  } finally {
    workspace.close();
  }
}
