import { type Counts, SpectralLdaError } from '@spectral-lda/core';
import type { Watched } from '../bytes/source.ts';
import type { Reading } from '../options.ts';
import { type Entries, readEntries } from './entries.ts';
import { RowGatherer } from './gather.ts';
import type { Header } from './header.ts';

/** Entries and documents held at once. A file within both is one batch, read in one pass. */
const WINDOW = 2 ** 23;

/** Sorting takes 20 bytes an entry for two windows; this keeps that to a sixth of the memory. */
function windowFor({ maxMemory = Infinity }: Reading): number {
  return Math.min(WINDOW, 2 ** Math.max(16, Math.floor(Math.log2(maxMemory / 256))));
}

/** A run of documents that is gathered at once. */
interface Span {
  readonly from: number;
  to: number;
  entries: number;
}

/** Cuts the documents into spans of about `most` entries, from a pass that counts them. */
async function survey(
  all: AsyncIterable<Entries>,
  { documents }: Header,
  most: number,
): Promise<{ spans: Span[]; sorted: boolean }> {
  // Documents are counted in at most 2²⁰ groups, so memory does not grow with the file.
  const shift = Math.max(0, 12 - Math.clz32(documents));
  const totals = new Float64Array((documents >> shift) + 1);
  let [sorted, last] = [true, 0];
  const count = ({ docIds, length }: Entries): void => {
    for (let j = 0; j < length; j++) {
      totals[docIds[j] >> shift]++;
      if (docIds[j] < last) sorted = false;
      last = docIds[j];
    }
  };
  for await (const entries of all) count(entries);
  const spans: Span[] = [{ from: 0, to: 0, entries: 0 }];
  totals.forEach((entries, group) => {
    const span = spans[spans.length - 1];
    const to = Math.min(documents, (group + 1) * 2 ** shift);
    const full = span.entries + entries > most || to - span.from > most;
    if (full && span.to > span.from && to > span.to) spans.push({ from: span.to, to, entries });
    else Object.assign(span, { to, entries: span.entries + entries });
  });
  return { spans, sorted };
}

/** Adds the entries that belong to the span, a run at a time. */
function addWithin(rows: RowGatherer, entries: Entries, { from, to }: Span): void {
  const { docIds, length } = entries;
  for (let end = 0; end < length; end++) {
    const start = end;
    while (end < length && docIds[end] >= from && docIds[end] < to) end++;
    if (end > start) rows.add(entries, start, end);
  }
}

/** Streams a file that is sorted by document, in batches of about `size` entries. */
async function* sortedBatches(
  name: string,
  all: AsyncIterable<Entries>,
  { documents, terms }: Header,
  size: number,
): AsyncGenerator<Counts> {
  // A batch ends between documents, so there is room for one more of full length.
  const capacity = size + 2 * terms + 2 ** 16;
  let [from, last] = [0, 0];
  let rows = new RowGatherer(0, size, capacity);
  function* finishBefore(next: number): Generator<Counts> {
    do {
      const count = Math.min(size, next - from);
      yield rows.finish(name, terms, count);
      from += count;
      rows = new RowGatherer(from, from + size, capacity);
    } while (next - from >= (next === documents ? 1 : size));
  }
  for await (const entries of all) {
    const { docIds, length } = entries;
    for (let start = 0, end = 0; start < length; start = end) {
      const doc = docIds[start];
      while (end < length && docIds[end] === doc) end++;
      if (doc > last && (rows.length >= size || doc - from >= size)) yield* finishBefore(doc);
      if (doc < last || rows.length + end - start > capacity) {
        throw new SpectralLdaError(
          'INVALID_COUNTS',
          `${name} is too large to reorder as it streams in (at document ${doc + 1}). Save it ` +
            'as a file, or write it sorted by document with repeats added up.',
        );
      }
      rows.add(entries, start, end);
      last = doc;
    }
  }
  yield* finishBefore(documents);
}

/** Whether the first entries, few enough to read again from a pipe, are sorted by document. */
async function startsSorted(all: AsyncIterable<Entries>, enough: number): Promise<boolean> {
  let [last, seen] = [0, 0];
  for await (const { docIds, length } of all) {
    for (let j = 0; j < length; last = docIds[j++]) if (docIds[j] < last) return false;
    seen += length;
    if (seen >= enough) break;
  }
  return true;
}

/**
 * The rows of a Matrix Market or UCI file. A large file is first scanned for its order: if sorted
 * by document it streams, and otherwise it is read once for each span of documents.
 */
export async function* coordinateBatches(
  watched: Watched,
  reading: Reading,
  header: Header,
  window = windowFor(reading),
): AsyncGenerator<Counts> {
  const { name, once } = watched();
  const pass = (stage?: string): AsyncIterable<Entries> =>
    readEntries(watched(stage), reading, header);
  const { documents, terms, entries } = header;
  let spans: Span[] = [{ from: 0, to: documents, entries }];
  if (entries > window || documents > window) {
    const plan = once
      ? { spans, sorted: await startsSorted(pass('scanning'), window / 8) }
      : await survey(pass('scanning'), header, 2 * window);
    if (plan.sorted) return yield* sortedBatches(name, pass(), header, window / 8);
    if (once && Math.max(entries, documents) > 16 * window) {
      throw new SpectralLdaError(
        'INPUT_TOO_LARGE',
        `${name} is not sorted by document, and too large to sort from a pipe. Save it as a file.`,
      );
    }
    spans = plan.spans;
  }
  for (const span of spans) {
    const rows = new RowGatherer(span.from, span.to, span.entries);
    for await (const some of pass()) {
      if (spans.length === 1) rows.add(some, 0, some.length);
      else addWithin(rows, some, span);
    }
    yield rows.finish(name, terms);
  }
}
