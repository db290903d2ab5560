import { SpectralLdaError } from '@spectral-lda/core';
import { CR, LF, lineBlocks } from '../bytes/lines.ts';
import type { Source } from '../bytes/source.ts';
import { LIMITS } from '../limits.ts';
import { quote } from '../messages.ts';
import type { Reading } from '../options.ts';
import { refuseCounts } from './rows.ts';

/** What a Matrix Market or UCI file says before its entries. */
export interface Header {
  readonly documents: number;
  readonly terms: number;
  readonly entries: number;
  /** Entries have no count, and stand for 1. */
  readonly pattern: boolean;
  /** The header's own length. */
  readonly bytes: number;
  readonly lines: number;
}

function isPattern(name: string, line: number, banner: string): boolean {
  const kind = banner.toLowerCase().split(/\s+/).slice(1).join(' ');
  if (!/^matrix coordinate (real|double|(unsigned-)?integer|pattern) general$/.test(kind)) {
    refuseCounts(
      name,
      line,
      `the matrix is ${quote(kind)}. Write it as a sparse "coordinate" matrix of real or ` +
        'integer counts, with symmetry "general".',
    );
  }
  return kind.includes('pattern');
}

/** Both formats give documents, terms and entries: UCI on three lines, Matrix Market on one. */
export async function readHeader(source: Source, reading: Reading): Promise<Header> {
  const { name } = source;
  const sizes: number[] = [];
  let [pattern, bytes, lines] = [false, 0, 0];
  for await (const block of lineBlocks(source, reading)) {
    for (let at = 0, start = 0; at < block.length; start = at) {
      while (block[at] !== LF && block[at] !== CR) at++;
      const line = new TextDecoder().decode(block.subarray(start, at)).trim();
      at += block[at] === CR && block[at + 1] === LF ? 2 : 1;
      bytes += at - start;
      lines++;
      if (/^%%?MatrixMarket/i.test(line)) pattern = isPattern(name, lines, line);
      if (line === '' || line.startsWith('%')) continue;
      if (!/^\d+(\s+\d+\s+\d+)?$/.test(line) || sizes.push(...line.split(/\s+/).map(Number)) > 3) {
        refuseCounts(
          name,
          lines,
          `expected the numbers of documents, terms and entries, but found ${quote(line)}. ` +
            'Check the format.',
        );
      }
      if (sizes.length < 3) continue;
      const [documents, terms, entries] = sizes;
      if (documents > LIMITS.documents || terms > LIMITS.terms) {
        throw new SpectralLdaError(
          'INPUT_TOO_LARGE',
          `${name} declares ${documents} documents and ${terms} terms; the limits are ` +
            `${LIMITS.documents} and ${LIMITS.terms}. Check its header, or drop rare terms.`,
        );
      }
      if (documents > 2 ** 24 + 100 * entries) {
        const problem = `${documents} documents cannot have just ${entries} entries`;
        refuseCounts(name, lines, `${problem}. Check the header.`);
      }
      return { documents, terms, entries, pattern, bytes, lines };
    }
  }
  return refuseCounts(name, lines, 'the file ends inside its header. Write it again.');
}
