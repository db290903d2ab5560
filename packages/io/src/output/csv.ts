import type { FloatArray } from '@spectral-lda/core';
import { CHUNK_BYTES } from '../bytes/source.ts';
import { ByteWriter } from './byte-writer.ts';

/** A typed array fills one cell for each of its shares, to eight decimals; undefined is empty. */
export type CsvCell = string | number | FloatArray | undefined;
export type CsvRow = readonly CsvCell[];

/** How a formula starts. Apostrophes count too, so that the one we add can be told apart. */
const FORMULA = /^'*\s*[=+\-@＝＋－＠]/;
/** A signed number in any locale, or dashes for "no answer". Neither can call a function. */
const HARMLESS = /^\s*(?:[+-]\p{Sc}?[\d.,\s]*(?:e[+-]?\d+)?[%\p{Sc}]?|-+)$/iu;
const NEEDS_QUOTES = /[",;\t\r\n]|^\s|\s$|^0\d/;

function escapeCell(value: string): string {
  const safe = FORMULA.test(value) && !HARMLESS.test(value) ? `'${value}` : value;
  return NEEDS_QUOTES.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function writeRow(out: ByteWriter, row: CsvRow): void {
  for (let i = 0; i < row.length; i++) {
    const cell = row[i];
    if (i > 0) out.mark(',');
    if (typeof cell === 'number') out.number(cell);
    else if (typeof cell === 'object') {
      for (let j = 0; j < cell.length; j++) {
        if (j > 0) out.mark(',');
        out.share(cell[j]);
      }
    } else if (cell) out.text(escapeCell(cell));
    // A lone empty cell would be a blank line, which readers skip.
    else if (row.length === 1) out.text('""');
  }
  out.mark('\r');
  out.mark('\n');
}

/**
 * A CSV file (RFC 4180) from batches of rows, in UTF-8 with the byte-order mark that Excel needs.
 * Text that a spreadsheet would run as a formula gets an apostrophe in front.
 */
export async function* csvChunks(
  header: readonly string[],
  batches: Iterable<Iterable<CsvRow>> | AsyncIterable<Iterable<CsvRow>>,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const out = new ByteWriter();
  out.text('\ufeff');
  writeRow(out, header);
  for await (const rows of batches) {
    for (const row of rows) {
      writeRow(out, row);
      if (out.length >= CHUNK_BYTES) yield out.take();
    }
  }
  yield out.take();
}
