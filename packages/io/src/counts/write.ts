import { type Counts, checkCounts, SpectralLdaError } from '@spectral-lda/core';
import { CHUNK_BYTES } from '../bytes/source.ts';
import { quote } from '../messages.ts';
import { COUNTS_FORMATS, type CountsFormat } from '../options.ts';
import { ByteWriter } from '../output/byte-writer.ts';

function writeDocument(out: ByteWriter, counts: Counts, d: number, number?: number): void {
  const { rowStart, termIds, values } = counts;
  const ldac = number === undefined;
  if (ldac) out.number(rowStart[d + 1] - rowStart[d]);
  for (let j = rowStart[d]; j < rowStart[d + 1]; j++) {
    if (!ldac) out.number(number);
    out.mark(' ');
    out.number(termIds[j] + (ldac ? 0 : 1));
    out.mark(ldac ? ':' : ' ');
    out.number(values[j]);
    if (!ldac) out.mark('\n');
  }
  if (ldac) out.mark('\n');
}

/** A counts file. `batches` is called twice: first to check and measure, then to write. */
export async function* countsChunks(
  format: CountsFormat,
  batches: () => Iterable<Counts> | AsyncIterable<Counts>,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  if (!COUNTS_FORMATS.includes(format)) {
    throw new SpectralLdaError(
      'INVALID_OPTION',
      `Counts cannot be written as ${quote(format)}. Give one of ${COUNTS_FORMATS.join(', ')}.`,
    );
  }
  let [documents, terms, entries, whole] = [0, 0, 0, true];
  for await (const counts of batches()) {
    checkCounts(counts);
    documents += counts.documents;
    terms = Math.max(terms, counts.terms);
    entries += counts.values.length;
    whole &&= counts.values.every(Number.isInteger);
  }
  if (!whole && format !== 'mtx') {
    throw new SpectralLdaError(
      'INVALID_COUNTS',
      `Some counts are fractions, which the ${format} format cannot hold. Write them as mtx.`,
    );
  }
  const out = new ByteWriter();
  if (format === 'mtx') {
    out.text(`%%MatrixMarket matrix coordinate ${whole ? 'integer' : 'real'} general\n`);
  }
  if (format !== 'ldac') {
    out.text(`${[documents, terms, entries].join(format === 'mtx' ? ' ' : '\n')}\n`);
  }
  let written = 0;
  for await (const counts of batches()) {
    for (let d = 0; d < counts.documents; d++) {
      written++;
      writeDocument(out, counts, d, format === 'ldac' ? undefined : written);
      if (out.length >= CHUNK_BYTES) yield out.take();
    }
  }
  if (written !== documents) {
    throw new SpectralLdaError(
      'INVALID_COUNTS',
      `The batches held ${documents} documents, then ${written}. Give the same ones each time.`,
    );
  }
  yield out.take();
}
